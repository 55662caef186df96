"""The reference card for movement, as a dialog and as a pane."""

from collections.abc import Iterable, Sequence
from functools import cache

from textual.content import Content

from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.table import menus, views
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.widgets.ink import GOLD, Part, at_most, clickable, fit, ink, wrap
from redbook.tui.terminal.widgets.pane import Pane

_MARGIN = 16


@cache
def _lines(card: views.Card, width: int) -> list[Content]:
    return [
        ink(fit(("" if index else topic, f"bold {GOLD}"), _MARGIN), line)
        for topic, rule in card
        for index, line in enumerate(wrap(rule, width - _MARGIN))
    ]


class MovementCard(Dialog):
    title = "Movement"

    def __init__(self, table: Table) -> None:
        self.table, self.deeds = table, {deed.key: deed for deed in menus.movement(table.sight).deeds}

    def draw(self, width: int, height: int) -> Sequence[Part]:
        return at_most(_lines(views.movement(self.table.sight), width), height, width)

    def press(self, key: str) -> None:
        self.close()
        if key in self.deeds:
            self.table.start(self.deeds[key].intent)

    def hints(self) -> list[tuple[str, str]]:
        return [(key, deed.label) for key, deed in self.deeds.items()]


class MovementPane(Pane[State, views.Card]):
    heading = "Movement"

    def draw(self, view: views.Card, width: int, height: int) -> Iterable[Part]:
        return [clickable(menus.MOVEMENT, line) for line in at_most(_lines(view, width), height, width)]
