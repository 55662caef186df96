"""The pad as pictures: the scores over the game, the standings by kind of feature, and its last lines."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from textual.content import Content

from redbook.rules.towers import pad
from redbook.rules.towers.state import KINDS, State
from redbook.tui.terminal.towers.pages import pad_line
from redbook.tui.terminal.towers.style import INKS, MARKS, seated
from redbook.tui.terminal.widgets.ink import BLANK, FAINT, GOLD, MUTED, Part, chip, clickable, clipped, fit, ink
from redbook.tui.terminal.widgets.pane import Pane

Cell = tuple[str, str]
_EMPTY = ("Nothing is scored yet.", FAINT)


def _row(cells: Iterable[Cell]) -> Content:
    return ink(*(("".join(glyph for glyph, _ in run), style) for style, run in groupby(cells, lambda cell: cell[1])))


class _OfThePad(Pane[State, State]):
    def look(self, state: State) -> State:
        return State(stage=state.stage, players=state.players, pad=state.pad)


class ChartPane(_OfThePad):
    heading = "Scores over the game"

    def caption(self, view: State) -> Part:
        kinds = KINDS.ordered(entry.kind for entry in view.pad if not entry.struck)
        return Content(" ").join(ink(MARKS[kind], f" {KINDS[kind].lower()}") for kind in kinds)

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        entries = [entry for entry in view.pad if not entry.struck]
        if not entries or height < 3:
            return [_EMPTY] * (not entries and height > 0)
        totals = [dict.fromkeys((player.name for player in view.players), 0)]
        for entry in entries:
            totals.append({name: score + entry.points.get(name, 0) for name, score in totals[-1].items()})
        values = [0, *(score for moment in totals for score in moment.values())]
        low, high = min(values), max(*values, 1)
        margin, rows = max(len(str(low)), len(str(high))), height - 1
        columns = max(2, width - margin - 1 - 2 * len(view.players))
        # How many entries had been made by each column.
        done = [min(len(entries), (x + 1) * (len(entries) + 1) // columns) for x in range(columns)]
        grid = [[(" ", "")] * columns for _ in range(rows)]
        ends: list[list[Content]] = [[] for _ in range(rows)]
        for seat, player in sorted(enumerate(view.players), key=lambda each: totals[-1][each[1].name]):
            heights = [round((totals[n][player.name] - low) * (rows - 1) / (high - low)) for n in (0, *done)]
            self._trace(grid, heights, INKS[player.colour], str(seat + 1))
            ends[heights[-1]].insert(0, chip(str(seat + 1), INKS[player.colour]))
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


class StandingsPane(_OfThePad):
    def title(self, view: State) -> Part:
        return "Final standings" if view.stage == "over" else "Standings, by kind of feature"

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        totals, kinds = pad.scores(view), pad.by_kind(view)
        shown = KINDS.ordered(kind for own in kinds.values() for kind in own)
        names = min(20, max((Content(name).cell_length for name in totals), default=0) + 4)
        spare = width - names - 9
        wordings = [[KINDS[kind] for kind in shown], [*map(str.title, shown)], [kind[:3].title() for kind in shown]]
        words = next((each for each in wordings if sum(len(word) + 1 for word in each) <= spare), wordings[-1])
        cells = {kind: len(word) + 1 for kind, word in zip(shown, words, strict=True)}
        room = spare - sum(cells.values()) - 2
        titles = [(f" {word}", MARKS[kind][1]) for kind, word in zip(shown, words, strict=True)]
        lines = [ink(" " * (names + 3), (" Total", "bold"), *titles)]
        most = max([1, *(sum(max(0, points) for points in own.values()) for own in kinds.values())])
        for name, place in pad.places(totals).items():
            player, own = view.player(name), kinds[name]
            line = ink(
                (f"{place}. ", f"bold {GOLD}" if place == 1 else MUTED),
                fit(seated(view.players.index(player), name, player.colour), names),
                (f"{totals[name]:>6}", "bold"),
                *((f"{own.get(kind, '·'):>{cells[kind]}}", "" if kind in own else FAINT) for kind in shown),
                ink("  ", self._bar(own, room / most)) if room >= 8 else BLANK,
            )
            lines.append(line)
        return [clickable("@pad", clipped(line, width)) for line in lines][:height]

    def _bar(self, own: dict[str, int], scale: float) -> Content:
        """A stretch for each kind, lettered so that it reads without colour."""
        parts, so_far = [], 0
        for kind in KINDS.ordered(kind for kind in own if own[kind] > 0):
            length = round((so_far + own[kind]) * scale) - round(so_far * scale)
            so_far += own[kind]
            parts.append(chip(f"{MARKS[kind][0]:^{length}}"[:length], MARKS[kind][1]))
        return ink(*parts)


class PadPane(_OfThePad):
    heading = "The pad"

    def caption(self, view: State) -> Part:
        return f"{self.desk.key_for('z')} strikes an entry out" if view.pad else ""

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        last = range(max(0, len(view.pad) - height), len(view.pad))
        return [clickable(f"@pad {index}", pad_line(view, index, width)) for index in last] or [_EMPTY]
