"""The page of what is left of the decks."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.table.cards_left import Row, counts, rows
from redbook.tui.terminal.dialogs.pages import SearchPage
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    CHOSEN,
    FAINT,
    GOLD,
    GOOD,
    MUTED,
    SIDE_STYLES,
    Part,
    at_most,
    clickable,
    fit,
    ink,
    window,
    wrap,
)

_TITLE, _DIE, _COMBAT, _DECK = 31, 10, 22, 10
_TEXT_LINES = 4


class CardsLeftPage(SearchPage):
    title = "What is left of the decks"
    help = "● can be played now   ○ unseen   ✕ played   ♠ noted in your hand"

    @property
    def rows(self) -> list[Row]:
        """A title that fits comes before a card that only mentions it."""
        found = [row for row in rows(self.table.sight) if self.found(row.title, *row.tags)]
        return sorted(found, key=lambda row: not self.found(row.title))

    def press(self, key: str) -> None:
        if key == "enter" and (found := self.rows):
            self.search.fresh = True  # the next letters look for the next card
            self.table.start(found[self.clamp(len(found))].intent)
        else:
            super().press(key)

    def click(self, row: int) -> None:
        self.cursor = row
        self.press("enter")

    def _line(self, row: Row, width: int, chosen: bool) -> Content:
        mark = ("♠", GOLD) if row.held else ("●", GOOD) if row.ready else ("✕" if row.seen else "○", FAINT)
        title = fit((row.title, FAINT if row.seen and not row.ready else SIDE_STYLES[row.side]), _TITLE)
        columns = [(row.deck, _DECK), (row.die, _DIE)] if width >= 110 else []
        facts = [fit((text, MUTED), room) for text, room in (*columns, (row.combat, _COMBAT))]
        line = fit(ink(mark, " ", title, " ", *facts, " ", (row.status, GOOD if row.ready else FAINT)), width)
        return line.stylize(CHOSEN) if chosen else line

    def draw(self, width: int, height: int) -> Sequence[Part]:
        found, state = self.rows, self.table.state
        cursor = self.clamp(len(found))
        head = [
            ink(fit((label, f"bold {SIDE_STYLES[side]}"), 14), counts(state, side)) for side, label in SIDES.items()
        ]
        head.append(self.search_line(width, "type a title, a Combat card, a side, a deck, or playable, unseen, hand"))
        lines = [clickable(f"row:{n}", self._line(row, width, n == cursor)) for n, row in enumerate(found)]
        room = max(1, height - len(head) - _TEXT_LINES - 1)
        listed = window(lines or [ink(("Nothing fits.", MUTED))], cursor, room)
        about = at_most(wrap(found[cursor].text, width), _TEXT_LINES, width) if found else []
        return [*head, *listed, *[BLANK] * (room - len(listed)), ("─" * width, FAINT), *about]

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "play, note or correct"), ("up", ""), ("down", ""), ("pagedown", "move")]
