"""The pad as pictures: the scores over the game, the standings by kind of feature, and its last lines."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.towers.state.position import KINDS, State
from redbook.rules.towers.table import menus
from redbook.rules.towers.table.views import Chart, PadLine, Standings
from redbook.tui.terminal.towers.pages import pad_row
from redbook.tui.terminal.towers.style import INKS, MARKS, badge
from redbook.tui.terminal.widgets.ink import BLANK, FAINT, GOLD, MUTED, Part, chip, clickable, clipped, fit, ink
from redbook.tui.terminal.widgets.pane import Pane

Cell = tuple[str, str]
_EMPTY = ("Nothing is scored yet.", FAINT)


def _row(cells: Iterable[Cell]) -> Content:
    return ink(*(("".join(glyph for glyph, _ in run), style) for style, run in groupby(cells, lambda cell: cell[1])))


class ChartPane(Pane[State, Chart]):
    heading = "Scores over the game"

    def caption(self, view: Chart) -> Part:
        kinds = KINDS.ordered(entry.kind for entry in view.entries)
        return Content(" ").join(ink(MARKS[kind], f" {KINDS[kind].lower()}") for kind in kinds)

    def draw(self, view: Chart, width: int, height: int) -> Iterable[Part]:
        if not (entries := view.entries):
            return [_EMPTY][:height]
        if height < 3:
            return []
        totals = [dict.fromkeys(view.colours, 0)]
        for entry in entries:
            totals.append({name: score + entry.points.get(name, 0) for name, score in totals[-1].items()})
        values = [0, *(score for moment in totals for score in moment.values())]
        low, high = min(values), max(*values, 1)
        margin, rows = max(len(str(low)), len(str(high))), height - 1
        columns = max(2, width - margin - 1 - 2 * len(view.colours))
        # How many entries had been made by each column.
        done = [min(len(entries), (x + 1) * (len(entries) + 1) // columns) for x in range(columns)]
        grid = [[(" ", "")] * columns for _ in range(rows)]
        ends: list[list[Content]] = [[] for _ in range(rows)]
        for digit, name in sorted(enumerate(view.colours, 1), key=lambda each: totals[-1][each[1]]):
            heights = [round((totals[n][name] - low) * (rows - 1) / (high - low)) for n in (0, *done)]
            self._trace(grid, heights, INKS[view.colours[name]], str(digit))
            ends[heights[-1]].insert(0, chip(str(digit), INKS[view.colours[name]]))
        scale = {0: low, (rows - 1) // 2: round(low + (high - low) * ((rows - 1) // 2) / (rows - 1)), rows - 1: high}
        lines = [
            ink(
                (f"{scale.get(y, ''):>{margin}}", MUTED),
                ("┤" if y in scale else "│", FAINT),
                _row(grid[y]),
                " ",
                Content(" ").join(ends[y]),
            )
            for y in reversed(range(rows))
        ]
        axis = [MARKS[entries[n - 1].kind] if n > m else ("─", FAINT) for m, n in pairwise([0, *done])]
        return [*lines, ink(" " * margin, ("╰", FAINT), _row(axis))]

    def _trace(self, grid: list[list[Cell]], heights: list[int], style: str, digit: str) -> None:
        """A stepped line, with the player's digit after each rise so that it reads without colour."""
        for x, (old, new) in enumerate(pairwise(heights)):
            for y in range(min(old, new), max(old, new)):
                grid[y][x] = ("│", style)
            grid[old][x] = ("─" if old == new else "╯" if new > old else "╮", style)
            if new != old:
                grid[new][x] = (digit, f"bold {style}")


class StandingsPane(Pane[State, Standings]):
    def title(self, view: Standings) -> Part:
        return "Final standings" if view.final else "Standings, by kind of feature"

    def draw(self, view: Standings, width: int, height: int) -> Iterable[Part]:
        shown = KINDS.ordered(kind for row in view.rows for kind in row.kinds)
        names = min(20, max((Content(row.name).cell_length for row in view.rows), default=0) + 4)
        spare = width - names - 9
        wordings = [[KINDS[kind] for kind in shown], [*map(str.title, shown)], [kind[:3].title() for kind in shown]]
        words = next((each for each in wordings if sum(len(word) + 1 for word in each) <= spare), wordings[-1])
        cells = {kind: len(word) + 1 for kind, word in zip(shown, words, strict=True)}
        room = spare - sum(cells.values()) - 2
        titles = [(f" {word}", MARKS[kind][1]) for kind, word in zip(shown, words, strict=True)]
        lines = [ink(" " * (names + 3), (" Total", "bold"), *titles)]
        most = max([1, *(sum(max(0, points) for points in row.kinds.values()) for row in view.rows)])
        for place, digit, name, colour, total, own in view.rows:
            line = ink(
                (f"{place}. ", f"bold {GOLD}" if place == 1 else MUTED),
                fit(badge(digit, name, colour), names),
                (f"{total:>6}", "bold"),
                *((f"{own.get(kind, '·'):>{cells[kind]}}", "" if kind in own else FAINT) for kind in shown),
                ink("  ", self._bar(own, room / most)) if room >= 8 else BLANK,
            )
            lines.append(line)
        return [clickable(opens(menus.pad_lines), clipped(line, width)) for line in lines][:height]

    def _bar(self, own: dict[str, int], scale: float) -> Content:
        """A stretch for each kind, lettered so that it reads without colour."""
        parts, so_far = [], 0
        for kind in KINDS.ordered(kind for kind in own if own[kind] > 0):
            length = round((so_far + own[kind]) * scale) - round(so_far * scale)
            so_far += own[kind]
            parts.append(chip(f"{MARKS[kind][0]:^{length}}"[:length], MARKS[kind][1]))
        return ink(*parts)


class PadPane(Pane[State, tuple[PadLine, ...]]):
    heading = "The pad"

    def caption(self, view: tuple[PadLine, ...]) -> Part:
        return self.hint("z", "strikes an entry out") if view else ""

    def draw(self, view: tuple[PadLine, ...], width: int, height: int) -> Iterable[Part]:
        last = view[max(0, len(view) - height) :]
        return [clickable(opens(menus.pad_lines, line.number), pad_row(line, width)) for line in last] or [_EMPTY]
