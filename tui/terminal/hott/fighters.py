"""Picking who fights."""

from collections.abc import Callable

from redbook.rules.core.arguments import Choice
from redbook.rules.core.drafts import Wanted
from redbook.rules.hott.content.factors import SHORT_NAMES
from redbook.tui.terminal.dialogs.picker import Picker


class FighterPicker(Picker):
    """The two letters beside a name always put it first."""

    def __init__(self, wanted: Wanted, then: Callable[[str], None]) -> None:
        choices = [choice._replace(figure=SHORT_NAMES[choice.word]) for choice in wanted.choices]
        super().__init__(wanted.title, choices, then, others=wanted.others, numbered=False)

    @property
    def rows(self) -> list[Choice]:
        meant = [choice for choice in self.choices if choice.figure == self.line.text.lower()]
        return meant + [row for row in super().rows if row not in meant]
