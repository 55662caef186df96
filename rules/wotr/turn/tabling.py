"""Putting a card on the table by hand, and taking one off."""

from contextlib import suppress
from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.content.events import EVENTS, TABLE_CARDS
from redbook.rules.wotr.content.nations import SIDES, enemy_of
from redbook.rules.wotr.state import judging
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import decks, elven_rings, table_cards
from redbook.rules.wotr.turn.objections import insist
from redbook.rules.wotr.turn.table_cards import title

# These named one card each when the app knew fewer.
_FIRST_MEANINGS = {"wor": "wormtongue", "the": "the-last-battle"}
_RANSOMS = Names("ransom", [way for card in TABLE_CARDS for way in table_cards.ransoms(card)])


class _Tabled(Name):
    """A table that enters each discard itself may name a card that has just left without it."""

    def read(self, word: str, state: State, given: Given) -> str:
        try:
            return self.names(state).find(word)
        except Invalid:
            with suppress(Invalid):
                return TABLE_CARDS.only("card", (c for c in state.decks.played if c in TABLE_CARDS)).find(word)
            raise


TABLED = _Tabled(table_cards.on_table)


def _known_cards(state: State, given: Given) -> list[Choice]:
    cards = [EVENTS[name] for side in SIDES for name in decks.unseen(state, side)]
    return [Choice(card.title, card.title, card.table.say) for card in cards if card.table]


@command("Put a card on the table, without its other effects: one that the app knows, or any text.", verb="play")
def put_down(play: Play[State], card: Annotated[str, Text("a card", offer=_known_cards), "Which card?"]) -> None:
    with suppress(Invalid):
        card = _FIRST_MEANINGS.get(card.lower()) or (TABLE_CARDS.find(card) if len(card) > 2 else card)
    if card in play.state.cards:
        raise Invalid(f"{title(card)} is on the table already.")
    if card in TABLE_CARDS:
        needs = EVENTS[card].needs
        insist(play, table_cards.in_force(play.state, card), f"{title(card)} needs {needs.say if needs else ''}.")
        decks.play_from_hand(play, card)
    play.change(cards=(*play.state.cards, card))
    play.tell(f"{title(card)} is on the table.")


def ransom_objection(state: State, card: str, way: str) -> str | None:
    ransom, side = table_cards.ransoms(card)[way], enemy_of(EVENTS[card].side)
    if judging.holds(state, ransom.when) is False:
        return f"That takes {ransom.say}."
    return elven_rings.objection(state, side) if ransom.ring else None


def buy_off(play: Play[State], card: str, way: str) -> None:
    """All of the ransom but its die."""
    if way not in (ways := table_cards.ransoms(card)):
        offered = f"It takes {' or '.join(each.say for each in ways.values())}." if ways else "Nothing buys it off."
        raise Invalid(f"That is not how {title(card)} is removed. {offered}")
    rule, side = ransom_objection(play.state, card, way), enemy_of(EVENTS[card].side)
    play.require(not rule, rule or "")
    play.tell(f"It is bought off with {ways[way].say}.")
    if ways[way].ring:
        play.tell(f"An Elven Ring is used, and {elven_rings.give_up(play, side)}.")
    decks.tally(play, side, "gone", ways[way].cards)


def _ways(state: State, given: Given) -> list[Choice]:
    return [Choice(way, ransom.say) for way, ransom in table_cards.ransoms(given.get("card", "")).items()]


@command("Take a card off the table, or buy it off.")
def discard(
    play: Play[State],
    card: Annotated[str, TABLED, "Which card is discarded?"],
    *,
    ransom: Annotated[str | None, Name(_RANSOMS, _ways), "What the enemy pays for it"] = None,
) -> None:
    if card not in play.state.cards:
        play.tell(f"{title(card)} has left the table already.")
        return
    table_cards.spend(play, card)
    if ransom:
        buy_off(play, card, ransom)


def of_deck(state: State, side: str, deck: str = "character") -> list[str]:
    """The side's cards on the table."""
    return [card for card in decks.cards_of(state, side, deck) if card in state.cards]


_WEARIED = Name(table_cards.on_table, lambda state, _: [Choice(c, title(c)) for c in of_deck(state, "free")])
_WEARIED.blank = "one from the hand, at random"


@command("After a casualty, Worn with Sorrow and Toil discards a Character card: from the hand, unless one is named.")
def weary(play: Play[State], card: Annotated[str | None, _WEARIED, "Which Character card?"] = None) -> None:
    state, worn = play.state, table_cards.granted(play.state, "wearies")
    play.require(worn, "That needs Worn with Sorrow and Toil on the table, and a casualty just taken.")
    play.require(play.seat.plays("shadow"), "That is for whoever plays the Shadow.")
    play.change(granted=tuple(other for other in state.granted if other != worn))
    if card:
        play.require(card in of_deck(state, "free"), f"{title(card)} is no Free Peoples Character card.")
        table_cards.spend(play, card)
    else:
        decks.tally(play, "free", "gone", 1)
        play.tell("The Free Peoples discard a Character card from their hand, at random.")
