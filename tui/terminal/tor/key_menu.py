"""A menu in which every item has a key of its own."""

from collections.abc import Sequence

from textual.content import Content

from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.widgets.ink import Part, window


class KeyMenu(Picker):
    """Letters are keys here, so none filters, and the room that a search line takes goes to the items."""

    def press(self, key: str) -> None:
        super().press(key)
        if self.line.text:
            self.line.set("")

    def draw(self, width: int, height: int) -> Sequence[Part]:
        labels = min(width - 4, max(Content(choice.label).cell_length for choice in self.choices))
        return [self._row(n, row, labels, width) for n, row in window([*enumerate(self.choices)], self.cursor, height)]
