"""A menu of deeds, as a picker."""

from collections.abc import Callable

from redbook.rules.core.arguments import Choice
from redbook.rules.core.deeds import Deed, Intent, Menu
from redbook.tui.terminal.dialogs.picker import Picker


class MenuPicker(Picker):
    def __init__(self, menu: Menu, start: Callable[[Intent], None]) -> None:
        # The spaces keep two labels that are alike apart, and a search ignores them.
        words = [deed.label + " " * n for n, deed in enumerate(menu.deeds)]
        self.deeds: dict[str, Deed] = dict(zip(words, menu.deeds, strict=True))
        choices = [Choice(word, deed.label, deed.note, deed.key, deed.why_not) for word, deed in self.deeds.items()]
        at = None if menu.at is None else words[menu.at]
        super().__init__(menu.title, choices, lambda word: start(self.deeds[word].intent), about=menu.about, at=at)
        if all(deed.key for deed in menu.deeds):
            self.searched = self.takes_text = False
