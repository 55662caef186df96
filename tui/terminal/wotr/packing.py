"""The pack-up page: how to lay the game out again, with every line open to correction."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.wotr.table.packing import UNKNOWN, Item, items
from redbook.tui.terminal.dialogs.pages import SearchPage
from redbook.tui.terminal.widgets.ink import CHOSEN, GOLD, MUTED, Part, clickable, fit, ink, window, wrap

_GROUP, _LABEL = 12, 30


class PackingPage(SearchPage):
    title = "Pack up, lay out again, or join a game under way"
    help = UNKNOWN

    @property
    def items(self) -> list[Item]:
        return [item for item in items(self.table.state) if self.found(item.group, item.label)]

    def press(self, key: str) -> None:
        if key == "enter" and (found := self.items):
            self.search.fresh = True  # the next letters look for the next line
            self.table.start(found[self.clamp(len(found))].edit)
        else:
            super().press(key)

    def click(self, row: int) -> None:
        self.cursor = row
        self.press("enter")

    def draw(self, width: int, height: int) -> Sequence[Part]:
        found, lines, at, room = self.items, list[Content](), 0, width - _GROUP - _LABEL
        cursor = self.clamp(len(found))
        for index, item in enumerate(found):
            group = item.group if not index or found[index - 1].group != item.group or index == cursor else ""
            at = len(lines) if index == cursor else at
            for n, text in enumerate(wrap((item.value, "bold"), room)):
                row = ink(fit("" if n else item.label, _LABEL), fit(text, room))
                heading = fit(("" if n else group, f"bold {GOLD}"), _GROUP)
                lines.append(clickable(f"row:{index}", heading, row.stylize(CHOSEN) if index == cursor else row))
        search = self.search_line(width, "type to find a nation, a region or a track")
        return [search, *window(lines or [ink(("Nothing fits.", MUTED))], at, height - 1)]

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "correct"), ("up", ""), ("down", ""), ("pagedown", "move")]
