"""The Event cards."""

from functools import cache
from typing import Literal

from msgspec import Struct, convert

from redbook.rules.core.names import Names, slug
from redbook.rules.wotr.content.boxes import listed_in
from redbook.rules.wotr.content.conditions import Condition
from redbook.rules.wotr.content.effects import Deck, Effect, Lasting, Special
from redbook.rules.wotr.content.nations import Side

DECKS = Names("deck", {"character": "Character", "strategy": "Strategy"})
HAND_LIMIT, TEAM_HAND_LIMIT = 6, 4


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: str
    side: Side
    deck: Deck
    die: Literal["character", "army", "muster"]
    combat: str  # its other half
    box: str
    replaces: str = ""  # a card of another box
    needs: Condition | None = None
    steps: tuple[Effect, ...] = ()
    table: Lasting | None = None

    @property
    def tile(self) -> str | None:
        return next((step.tile for step in self.steps if isinstance(step, Special)), None)


def _read() -> dict[str, Card]:
    rows = {
        slug(title): {"title": title, "side": side, "deck": deck, "die": deck} | row
        for side in ("free", "shadow")
        for deck in DECKS
        for title, row in listed_in(f"{side}-{deck}")
    }
    # A card that is `like` another says only what differs.
    whole = {name: rows[slug(row.pop("like"))] | row if "like" in row else row for name, row in rows.items()}
    return convert(whole, dict[str, Card])


EVENTS = _read()
WITHOUT_ARTICLES = {name.partition("-")[2]: name for name in EVENTS if name.startswith(("the-", "a-"))}
TITLES = Names("Event card", {name: card.title for name, card in EVENTS.items()}, WITHOUT_ARTICLES)
TABLE_CARDS = TITLES.only("card", (name for name, card in EVENTS.items() if card.table))


@cache
def in_game(boxes: tuple[str, ...]) -> tuple[str, ...]:
    cards = {name: card for name, card in EVENTS.items() if card.box in boxes}
    replaced = {card.replaces for card in cards.values()}
    return tuple(name for name in cards if name not in replaced)
