"""What is left of the decks, as plain data for whichever front end draws the page."""

from typing import NamedTuple

from msgspec import Struct

from redbook.rules.core.deeds import Deed, Intent, Menu, Shows, opens
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.battle import card_play, stepper
from redbook.rules.wotr.cards import resolving, wording
from redbook.rules.wotr.content.combat_cards import CARDS
from redbook.rules.wotr.content.events import DECKS, EVENTS
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import card_menus
from redbook.rules.wotr.turn import decks, table_cards


class CardsLeft(Struct, frozen=True):
    """The page."""


class Row(NamedTuple):
    name: str
    title: str
    side: str
    deck: str
    die: str
    combat: str
    seen: bool
    ready: bool  # to be played now: in a battle, as its Combat card
    held: bool  # in the hand that this seat has noted
    status: str
    text: str
    intent: Intent

    @property
    def tags(self) -> tuple[str, ...]:
        """What a search finds it by, besides its title."""
        flags = ["played" if self.seen else "unseen", "playable" if self.ready else "", "hand" if self.held else ""]
        return (SIDES[self.side], self.deck, self.die, self.combat, *flags)


def counts(state: State, side: str) -> str:
    left = [f"{label} {decks.to_draw(state, side, d)}" for d, label in DECKS.items()]
    unsure = f", less {either} from either" if (either := decks.drawn(state, side, "either")) else ""
    return f"hand {decks.held(state, side)} of {decks.limit(state, side)} · to draw: {', '.join(left)}{unsure}"


def _status(state: State, name: str, seen: bool, fitting: set[str] | None) -> tuple[bool, str]:
    to_come = not seen or name in table_cards.with_rule(state, "ambushes")
    if fitting and to_come and EVENTS[name].combat in fitting:
        return True, "fits this battle"
    if seen:
        return False, "on the table" if name in state.cards else "played"
    if fitting is not None:
        return False, "no use here"
    if why_not := card_menus.unplayable(state, name):
        return False, why_not.removeprefix("it ")
    on_trust = resolving.taken_on_trust(state, name)
    return True, f"with {on_trust}" if on_trust else "playable now"


def rows(sight: Sight[State]) -> list[Row]:
    """By side and deck; in a battle, the cards that could apply come first."""
    state, found, shown, battle = sight.state, [], decks.seen(sight.state), stepper.fought(sight.state)
    for side in SIDES:
        held, fitting = decks.noted(state, side), None
        if battle and (role := battle.role_of(side)):
            left = () if card_play.barred(state, battle, role) else decks.copies_left(state, side)
            fitting = {combat for combat in left if card_play.playable(state, battle, role, combat)}
        for name in decks.cards_of(state, side):
            card, (ready, status) = EVENTS[name], _status(state, name, name in shown, fitting)
            facts = (card.title, side, DECKS[card.deck], card.die.title(), CARDS[card.combat])
            text = f"{card.die.title()} die. {wording.in_full(name)}"
            found.append(
                Row(name, *facts, name in shown, ready, name in held, status, text, opens(card_menus.card, name))
            )
    return sorted(found, key=lambda row: not row.ready) if battle else found


def as_menu(sight: Sight[State]) -> Menu:
    deeds = [
        Deed(row.intent, row.title, f"{'in your hand · ' if row.held else ''}{row.status} · {row.combat}")
        for row in rows(sight)
    ]
    about = " ".join(f"{label}: {counts(sight.state, side)}." for side, label in SIDES.items())
    return Menu("What is left of the decks", deeds, about)


PAGE = Shows(CardsLeft(), opens(as_menu))
