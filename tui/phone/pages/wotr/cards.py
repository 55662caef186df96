"""A seat's own hand of Event cards, and what is left of the decks."""

from collections.abc import Iterator

from msgspec import Struct

from redbook.rules.core.deeds import Shows, opens
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.content.combat_cards import CARDS
from redbook.rules.wotr.content.events import EVENTS
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import card_menus, cards_left
from redbook.rules.wotr.turn import decks
from redbook.tui.phone.pages.blocks import Block, Button, Buttons, Chip, Row, Sheet, card, chips, joined
from redbook.tui.phone.pages.reading import grouped


class Noting(Struct, frozen=True):
    """The seat's unseen cards, each noted in its hand or dropped from it by one tap."""


def _held(state: State, name: str) -> Row:
    event = EVENTS[name]
    note = joined(card_menus.unplayable(state, name) or "playable now", CARDS[event.combat])
    return Row(event.title, note=note, tone=event.side, intent=opens(card_menus.card, name))


def held(sight: Sight[State]) -> tuple[Row, ...] | None:
    """None for a spectator."""
    state, sides = sight.state, [*filter(sight.seat.plays, SIDES)]
    return tuple(_held(state, name) for side in sides for name in decks.noted(state, side)) if sides else None


def hand(view: tuple[Row, ...] | None) -> Iterator[Block]:
    if view is not None:
        ways = chips("", Chip("Note cards", "gold", Shows(Noting())), Chip("What is left", "gold", cards_left.PAGE))
        yield card("Your hand", *view, ways, aside="only you see it")


def noting(sight: Sight[State]) -> Sheet:
    rows = [row for row in cards_left.rows(sight) if sight.seat.plays(row.side) and not row.seen]
    each = (
        Button(f"✓ {row.title}", f"hold {row.name} gone", shape="lit")
        if row.held
        else Button(row.title, f"hold {row.name}")
        for row in sorted(rows, key=lambda row: row.title)
    )
    return Sheet(
        "Your hand", (Buttons(tuple(each), listed=True),), "Tap each card that you hold.", stays=True, search=True
    )


def left(sight: Sight[State]) -> Sheet:
    def line(row: cards_left.Row) -> Row:
        note = joined("in your hand" if row.held else "", row.status, row.die, row.combat)
        return Row(row.title, "●" if row.ready else "", note, "muted" if row.seen else row.side, row.intent)

    counts = (Row(label, note=cards_left.counts(sight.state, side), tone=side) for side, label in SIDES.items())
    rows = grouped((f"{SIDES[row.side]}: {row.deck}", line(row)) for row in cards_left.rows(sight))
    return Sheet("What is left of the decks", (*counts, *rows), stays=True, search=True)
