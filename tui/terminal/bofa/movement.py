"""The reference card for movement. The app holds no map, so this is all that it knows of a move."""

from collections.abc import Iterable, Sequence
from functools import cache

from textual.content import Content

from redbook.rules.bofa.state import State
from redbook.rules.core.data import shipped
from redbook.tui.terminal.dialogs.dialog import Dialog
from redbook.tui.terminal.widgets.ink import GOLD, Part, at_most, clickable, fit, ink, wrap
from redbook.tui.terminal.widgets.pane import Pane

_TOPICS = ("Move", "Strategic move", "Fast move", "Stacking", "Settlements")
_MARGIN = 16
STACK_FORM = "stack ..."


@cache
def _card(width: int) -> list[Content]:
    rules = shipped("redbook.rules.bofa", "reference.toml")
    return [
        ink(fit(("" if index else topic, f"bold {GOLD}"), _MARGIN), line)
        for topic in _TOPICS
        for index, line in enumerate(wrap(" ".join(rules[topic].split()), width - _MARGIN))
    ]


class MovementCard(Dialog):
    title = "Movement"

    def draw(self, width: int, height: int) -> Sequence[Part]:
        return at_most(_card(width), height, width)

    def press(self, key: str) -> None:
        self.close()
        if intent := {"s": STACK_FORM, "c": "capture"}.get(key):
            self.desk.start(intent)

    def hints(self) -> list[tuple[str, str]]:
        return [("s", "work out a stack"), ("c", "capture")]


class MovementPane(Pane[State, bool]):
    heading = "Movement"

    def look(self, state: State) -> bool:
        return True

    def draw(self, view: bool, width: int, height: int) -> Iterable[Part]:
        return [clickable("@movement", line) for line in at_most(_card(width), height, width)]
