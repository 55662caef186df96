"""A game's main figures in tall digits, for those who watch from across the table."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from rich.segment import Segment
from rich.style import Style
from textual.renderables.digits import Digits

from redbook.tui.terminal.widgets.ink import GOLD, MUTED, Part, clipped, fit, ink
from redbook.tui.terminal.widgets.pane import Pane

Figures = Sequence[tuple[str, int]]
_PLAIN_DIGITS = (
    " _     _  _     _  _  _  _  _    ",
    "| |  | _| _||_||_ |_   ||_||_| _ ",
    "|_|  ||_  _|  | _||_|  ||_| _|   ",
)


def tall(number: int, plain: bool) -> list[str]:
    """Three rows, three cells to a digit."""
    if plain:
        places = [3 * "0123456789-".index(digit) for digit in str(number)]
        return ["".join(row[place : place + 3] for place in places) for row in _PLAIN_DIGITS]
    drawn = Digits(str(number)).render(Style())
    return "".join(part.text for part in drawn if isinstance(part, Segment)).split("\n")[:3]


class LargePane(Pane[Any, Figures]):
    def __init__(self, figures: Callable[[Any], Figures]) -> None:
        super().__init__(lambda sight: figures(sight.state))

    def draw(self, view: Figures, width: int, height: int) -> Iterable[Part]:
        column = width // max(1, len(view))
        drawn = [tall(value, self.host.plain) for _, value in view]
        for row in range(3):
            yield ("".join(f"{rows[row]:^{column}}" for rows in drawn), f"bold {GOLD}")
        labels = [clipped((label, MUTED), column - 1) for label, _ in view]
        yield ink(*(fit(ink(" " * ((column - label.cell_length) // 2), label), column) for label in labels))
