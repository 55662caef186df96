"""Counting out figures: a counter for each kind, a tick for each Character, and what the command would do."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules import Refusal
from redbook.rules.core.deeds import Intent
from redbook.rules.wotr.table.counting import Counting, Row
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Table
from redbook.tui.terminal.widgets.ink import CHOSEN, FAINT, GOLD, MUTED, Part, clickable, fit, ink, window, wrap
from redbook.tui.terminal.widgets.log import told

_STEPS = {"+": 1, "=": 1, "right": 1, "-": -1, "left": -1}
_LESS, _MORE = 100, 200  # a click on a sign is `row:` this and its row


class CountingDialog(Dialog):
    """A digit sets a row and goes on to the next."""

    def __init__(self, table: Table, topic: Counting) -> None:
        self.table, self.topic, self.title, self.cursor = table, topic, topic.title, 0
        self.counts = topic.counts
        self.rows = [*self.counts]

    @property
    def intent(self) -> Intent:
        return self.topic.intent(self.counts)

    def _put(self, count: int) -> None:
        row = self.rows[self.cursor]
        self.counts[row] = max(0, min(row.most, count))

    def press(self, key: str) -> None:
        row = self.rows[self.cursor]
        if key == "enter":
            self.close()
            self.table.start(self.intent)
        elif key == "backspace":
            self.close()
        elif key in MOVES:
            self.cursor = (self.cursor + MOVES[key]) % len(self.rows)
        elif key in _STEPS:
            self._put(self.counts[row] + _STEPS[key])
        elif key == "space":
            self._put(0 if self.counts[row] else row.most)
        elif key in ("a", "n"):
            self.counts = {each: each.most if key == "a" else 0 for each in self.rows}
        elif key.isdecimal():
            self._put(int(key))
            self.cursor = min(self.cursor + 1, len(self.rows) - 1)

    def click(self, row: int) -> None:
        self.cursor = row % _LESS
        if row >= _LESS:
            self.press("+" if row >= _MORE else "-")
        elif not self.rows[self.cursor].rank:
            self.press("space")

    def _row(self, index: int, row: Row) -> Content:
        count, style = self.counts[row], CHOSEN if index == self.cursor else "bold" if self.counts[row] else MUTED
        if not row.rank:
            return clickable(f"row:{index}", fit((f"   {'■' if count else '□'}   {row.label}", style), 26))
        less, more = (
            clickable(f"row:{base + index}", (sign, f"bold {GOLD}")) for base, sign in ((_LESS, "- "), (_MORE, " +"))
        )
        label = clickable(f"row:{index}", " ", fit((row.label, style), 19), (f" of {row.most}", FAINT))
        return ink(less, (f"{count:>2}", style), more, label)

    def _outcome(self, width: int) -> list[Content]:
        try:
            outcome = self.table.game.preview(self.table.sight, self.intent) if isinstance(self.intent, str) else None
        except Refusal as refusal:
            return wrap((str(refusal), MUTED), width, 2)[:3]
        return wrap(ink(("→ ", GOLD), told(outcome.events)), width, 2)[:3] if outcome else []

    def draw(self, width: int, height: int) -> Sequence[Part]:
        rows = [self._row(index, row) for index, row in enumerate(self.rows)]
        return [*window(rows, self.cursor, max(2, height - 4)), ("─" * width, FAINT), *self._outcome(width)]

    def hints(self) -> list[tuple[str, str]]:
        return [
            ("enter", "done"),
            ("0-9", ""),
            ("+", ""),
            ("-", "count"),
            ("space", "tick"),
            ("a", "all"),
            ("n", "none"),
        ]
