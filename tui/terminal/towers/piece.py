"""A new map piece that gives points: what it gives, then its number, with the result shown."""

from collections.abc import Sequence

from redbook.rules.core.parsing import quote
from redbook.rules.towers.table.editors import ScoringPiece
from redbook.tui.terminal.dialogs.counters import Counters
from redbook.tui.terminal.dialogs.dialog import MOVES, Table
from redbook.tui.terminal.towers.previewed import Previewed
from redbook.tui.terminal.widgets.ink import GOLD, Part, clickable, fit, ink


class NewPiece(Previewed):
    title, takes_text = "A map piece", True
    help = "The centre numbers score together, once all four pieces are held."

    def __init__(self, table: Table, piece: ScoringPiece) -> None:
        super().__init__(table)
        self.piece, self.at = piece, 0
        self.fields = [Counters("", [""], -99), Counters("", [""], -99)]

    def line(self) -> str | None:
        points, number = (field.text.strip() for field in self.fields)
        return f"{self.piece.start} {quote(number)} {self.piece.option}={quote(points)}" if points and number else None

    def press(self, key: str) -> None:
        objected, self.objected, self.problem = self.objected, False, ""
        if (line := self.line()) and (key == "enter" or (key == "!" and objected)):
            self.submit(line, forced=key == "!")
        elif key in MOVES or (key == "enter" and self.fields[self.at].text):
            self.at = 1 - self.at
        elif key == "backspace" and not any(field.text for field in self.fields):
            self.close()
        else:
            self.fields[self.at].press(key)

    def click(self, row: int) -> None:
        self.at = row

    def draw(self, width: int, height: int) -> Sequence[Part]:
        rows = [
            ink(
                clickable(f"row:{n}", ("▸ " if n == self.at else "  ", GOLD), fit(label, 37)),
                self.fields[n].draw(12, active=n == self.at),
            )
            for n, label in enumerate((self.piece.label, "The number in its centre"))
        ]
        line = self.line()
        return [*rows, *self.verdict(self.trial(line) if line else None, width, "Either may have a minus.")]

    def hints(self) -> list[tuple[str, str]]:
        return [*self.forcing(), ("enter", "take it" if self.line() else "next"), ("tab", "other figure")]
