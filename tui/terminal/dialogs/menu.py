"""A menu of deeds, as a picker."""

from collections.abc import Callable

from redbook.rules import Invalid
from redbook.rules.core.arguments import Choice
from redbook.rules.core.deeds import Deed, Intent, Menu, verb_of
from redbook.tui.terminal.dialogs.picker import Picker


class MenuPicker(Picker):
    def __init__(self, menu: Menu, start: Callable[[Intent], None]) -> None:
        # The spaces keep two labels that are alike apart, and a search ignores them.
        words = [deed.label + " " * n for n, deed in enumerate(menu.deeds)]
        self.deeds: dict[str, Deed] = dict(zip(words, menu.deeds, strict=True))
        choices = [Choice(word, deed.label, deed.note, deed.key, deed.why_not) for word, deed in self.deeds.items()]
        at = None if menu.at is None else words[menu.at]
        super().__init__(menu.title, choices, self._chosen, about=menu.about, at=at)
        self.start, self.verbs = start, {verb for deed in menu.deeds if (verb := verb_of(deed.intent))}

    def _chosen(self, word: str) -> None:
        deed = self.deeds[word]
        if deed.barred:
            raise Invalid(deed.why_not)
        self.start(deed.intent)
