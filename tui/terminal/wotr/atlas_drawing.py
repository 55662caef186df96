"""The map as a schematic in a grid of cells: a token for each region, borders as lines, and the names that fit."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby

from textual.content import Content

from redbook.rules.wotr.content.regions import MAP
from redbook.rules.wotr.table.atlas import Atlas, Place
from redbook.tui.terminal.widgets.ink import CHOSEN, FAINT, FREE, GOLD, MUTED, SHADOW, SIDE_STYLES, clickable, ink

Run = tuple[str, str]
Projection = Callable[[Place], tuple[float, float]]

WHOLE = (112, 26)  # the least room for all of Middle-earth
ORDER = tuple(MAP)  # a click on a region is on the row FIRST_ROW + its place here
FIRST_ROW = 1000
_GLYPHS = {"stronghold": "■", "city": "▲", "town": "○", "fortification": "="}
_BRACKETS = {"free": "({})", "shadow": "[{}]"}  # so that colour is not the only cue
_BRAILLE = ((1, 8), (2, 16), (4, 32), (64, 128))
_NUDGES = sorted(((x, y) for x in range(-9, 10) for y in range(-3, 4)), key=lambda by: abs(by[0]) + 3.5 * abs(by[1]))
_MARK = f"bold reverse {GOLD}"
LEGEND = [
    ink(("◆", f"bold {GOLD}"), (" Fellowship", MUTED)),
    ink(("(3)", FREE), ("[3]", SHADOW), (" Free, Shadow", MUTED)),
    *(ink(glyph, (f" {holds.title()}", MUTED)) for holds, glyph in _GLYPHS.items()),
    ink(("[*]", SHADOW), (" no units", MUTED)),
    ink(("×", "bold"), (" siege", MUTED)),
    ink(("!", "bold"), (" captured", MUTED)),
]


def _token(place: Place, mark: str, plain: bool) -> list[Run]:
    style = SIDE_STYLES.get(place.holder or "", MUTED)
    runs = [(mark, _MARK)] if mark else []
    runs += [("◆", f"bold reverse {GOLD}")] if place.fellowship else []
    if place.holds or not (runs or place.stacks):
        runs.append((_GLYPHS.get(place.holds or "", "+" if plain else "•"), style))
    runs += [("!", f"bold reverse {style}")] if place.captured else []
    for n, stack in enumerate(place.stacks):
        runs += [("×", "bold")] if n and place.besieged else []
        look = f"bold {'reverse ' if place.besieged else ''}{SIDE_STYLES[stack.side]}"
        runs.append((_BRACKETS[stack.side].format(stack.units or "*"), look))
    return runs


def _names(name: str) -> list[str]:
    """Longest first."""
    *first, last = name.removeprefix("The ").split()
    if not first or "of" in first:
        return [name, last if first else f"{last[:5]}."]
    return [name, "".join(f"{word[0]}." for word in first) + last]


class _Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells: dict[tuple[int, int], tuple[str, str, str]] = {}  # a character, its style and its region
        self.dots: dict[tuple[int, int], int] = {}
        self.lit: set[tuple[int, int]] = set()

    def write(self, x: int, y: int, runs: Sequence[Run], region: str) -> bool:
        """Whether there was room, with a cell to spare from any other region's text."""
        letters = [(letter, style, region) for text, style in runs for letter in text]
        end = x + len(letters)
        if x < 0 or end > self.width or not 0 <= y < self.height:
            return False
        if any((at, y) in self.cells for at in range(x, end)):
            return False
        if any(self.cells[at, y][2] != region for at in (x - 1, end) if (at, y) in self.cells):
            return False
        self.cells |= {(at, y): cell for at, cell in enumerate(letters, x)}
        return True

    def line(self, start: tuple[float, float], end: tuple[float, float], lit: bool) -> None:
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        steps = max(1, round(max(abs(dx) * 2, abs(dy) * 4)))
        for step in range(steps + 1):
            column, across = divmod(int((x + 0.5 + dx * step / steps) * 2 // 1), 2)
            row, down = divmod(int((y + 0.5 + dy * step / steps) * 4 // 1), 4)
            self.dots[column, row] = self.dots.get((column, row), 0) | _BRAILLE[down][across]
            if lit:
                self.lit.add((column, row))

    def _cell(self, at: tuple[int, int], plain: bool) -> tuple[str, str, str]:
        if at in self.cells or at not in self.dots:
            return self.cells.get(at, (" ", "", ""))
        if plain:  # a dot a cell is too coarse for every border
            return ("." if at in self.lit else " "), GOLD, ""
        return chr(0x2800 + self.dots[at]), f"bold {GOLD}" if at in self.lit else "$rule", ""

    def rows(self, plain: bool) -> Iterator[Content]:
        for y in range(self.height):
            parts: list[Content | Run] = []
            cells = (self._cell((x, y), plain) for x in range(self.width))
            for (style, region), same in groupby(cells, key=lambda cell: cell[1:]):
                run = "".join(cell[0] for cell in same), style
                parts.append(clickable(f"row:{FIRST_ROW + ORDER.index(region)}", run) if region else run)
            yield ink(*parts)


def _fitting(places: Sequence[Place], width: int, height: int, margin: tuple[int, int]) -> Projection:
    west, east = min(place.x for place in places), max(place.x for place in places)
    north, south = min(place.y for place in places), max(place.y for place in places)
    across = min(4.0, (width - 1 - 2 * margin[0]) / max(1, east - west))
    down = min(1.0, (height - 1 - 2 * margin[1]) / max(1, south - north))
    return lambda place: (
        (width - 1) / 2 + (place.x - (west + east) / 2) * across,
        (height - 1) / 2 + (place.y - (north + south) / 2) * down,
    )


def drawn(
    atlas: Atlas, size: tuple[int, int], centre: str, chosen: str, marks: Mapping[str, str], whole: bool, plain: bool
) -> list[Content]:
    """All of the map, or the neighbourhood of the centre. `marks` stand before their regions' tokens."""
    places, canvas, near = atlas.places, _Canvas(*size), {centre, *MAP[centre].borders}
    if whole:
        project = _fitting([*places.values()], *size, (2, 0))
    else:
        project = _fitting([places[key] for key in near], *size, (max(5, size[0] // 5), size[1] // 6))

    def rank(key: str) -> tuple[object, ...]:
        place = places[key]
        return not whole and key not in near, -MAP[key].points, not place.stacks, not place.holds

    points, spans = {key: project(place) for key, place in places.items()}, {}
    for key in sorted(places, key=rank):
        x, y = map(round, points[key])
        if not (0 <= x < canvas.width and 0 <= y < canvas.height):
            continue
        token = _token(places[key], marks.get(key, ""), plain)
        token = [(text, CHOSEN) for text, _ in token] if key == chosen else token
        length = sum(len(text) for text, _ in token)
        for dx, dy in _NUDGES:
            if canvas.write(left := x + dx - length // 2, y + dy, token, key):
                points[key], spans[key] = (x + dx, y + dy), (left, y + dy, length)
                break
    for one, other in atlas.borders:
        if one in spans or other in spans:
            canvas.line(points[one], points[other], centre in (one, other))
    for key in sorted(spans, key=lambda key: (key != chosen, rank(key))):
        place = places[key]
        if not whole or key == chosen or MAP[key].points or place.fellowship or place.stacks:
            salient = MAP[key].points if whole else key in near
            style = CHOSEN if key == chosen else "$foreground" if salient else MUTED if whole else FAINT
            _label(canvas, key, place.name, spans[key], style)
    return [*canvas.rows(plain)]


def _label(canvas: _Canvas, region: str, name: str, span: tuple[int, int, int], style: str) -> None:
    x, y, length = span
    for text in _names(name):
        middle = x + (length - len(text)) // 2
        spots = [(x + length, y, f" {text}"), (x - len(text) - 1, y, f"{text} ")]
        spots += [(at, y + dy, text) for at in (middle, x, x + length - len(text)) for dy in (1, -1)]
        if any(canvas.write(at, row, [(words, style)], region) for at, row, words in spots):
            return
