"""The decks and the hands, counted from what is entered anyway, and the hands that seats note in secret."""

from collections import Counter
from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import SWITCH, Name
from redbook.rules.core.commands import SECRET, command
from redbook.rules.core.events import Corrected
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.seats import Seat
from redbook.rules.core.words import count
from redbook.rules.wotr.content.events import DECKS, EVENTS, HAND_LIMIT, TEAM_HAND_LIMIT, TITLES, in_game
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.state.card_piles import Fought
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import teams

_MAIN_SCREEN = "main"  # among the names of the seats that have noted a hand


def cards_of(state: State, side: str, deck: str = "") -> list[str]:
    return [n for n in in_game(state.boxes) if EVENTS[n].side == side and deck in ("", EVENTS[n].deck)]


def seen(state: State) -> set[str]:
    fought = [each for side in SIDES for each in state.decks.of(side).fought]
    shown = {*state.decks.played, *(name for name in (*(f.event for f in fought), *state.cards) if name in EVENTS)}
    # Once every copy of a Combat card is gone, it doesn't matter which was which.
    for combat, untitled in Counter(each.combat for each in fought if not each.event).items():
        copies = {name for name in in_game(state.boxes) if EVENTS[name].combat == combat} - shown
        if len(copies) <= untitled:
            shown |= copies
    return shown


def unseen(state: State, side: str) -> list[str]:
    shown = seen(state)
    return [name for name in cards_of(state, side) if name not in shown]


def drawn(state: State, side: str, deck: str) -> int:
    """`either` counts those of which the app wasn't told the deck: after turn 1, all of a team's."""
    mates = len(teams.team(state, side))
    if deck == "either":
        return state.decks.of(side).either + (mates * (state.turn - 1) if mates > 1 else 0)
    by_turns = mates if mates > 1 else state.turn
    return min(len(cards_of(state, side, deck)), by_turns + int(getattr(state.decks.of(side), deck)))


def to_draw(state: State, side: str, deck: str) -> int:
    return len(cards_of(state, side, deck)) - drawn(state, side, deck)


def limit(state: State, side: str) -> int:
    mates = len(teams.team(state, side))
    return HAND_LIMIT if mates == 1 else mates * TEAM_HAND_LIMIT


def _uncapped(state: State, side: str) -> int:
    taken = min(len(cards_of(state, side)), sum(drawn(state, side, deck) for deck in (*DECKS, "either")))
    return taken - state.decks.of(side).gone


def held(state: State, side: str) -> int:
    return max(0, min(limit(state, side), _uncapped(state, side)))


def tally(play: Play[State], side: str, pile: str, by: int) -> None:
    piles = play.state.decks.of(side)
    play.change_in("decks", **{side: replace(piles, **{pile: max(-999, min(999, getattr(piles, pile) + by))})})


def hold_just(play: Play[State], side: str, cards: int) -> None:
    tally(play, side, "gone", _uncapped(play.state, side) - cards)


def draw(play: Play[State], side: str, deck: str, cards: int = 1) -> int:
    """How many there were to draw: an empty deck is not shuffled again."""
    before = drawn(play.state, side, deck)
    tally(play, side, deck, cards)
    return drawn(play.state, side, deck) - before


def show(play: Play[State], name: str) -> None:
    if name not in play.state.decks.played:
        play.change_in("decks", played=(*play.state.decks.played, name))


def play_from_hand(play: Play[State], name: str) -> None:
    if name not in seen(play.state):
        tally(play, EVENTS[name].side, "gone", 1)
    show(play, name)


def copies_left(state: State, side: str) -> Counter[str]:
    """Of each Combat card, those that may still come."""
    halves = Counter(EVENTS[name].combat for name in unseen(state, side))
    tabled = (EVENTS[name] for name in state.cards if name in EVENTS and EVENTS[name].side == side)
    halves.update(card.combat for card in tabled if card.table and card.table.rule == "ambushes")
    return halves - Counter(each.combat for each in state.decks.of(side).fought if not each.event)


def fight_with(play: Play[State], side: str, fought: Fought | None, instead: bool) -> None:
    """`instead` takes back the side's last one, which was entered wrongly."""
    earlier = play.state.decks.of(side).fought
    if instead and earlier:
        *kept, wrong = earlier
        earlier = tuple(kept)
        if wrong.tabled and wrong.event:
            play.change(cards=(*play.state.cards, wrong.event))
        else:
            tally(play, side, "gone", -1)
    if fought and not fought.tabled:
        tally(play, side, "gone", 1)
    now = (*earlier, fought) if fought else earlier
    play.change_in("decks", **{side: replace(play.state.decks.of(side), fought=now[-len(EVENTS) :])})


def noted(state: State, side: str) -> list[str]:
    """The side's cards in the hands that this view holds. One that is played stays noted, in case that was a slip."""
    cards = {name for hand in state.decks.hands.values() for name in hand}
    return [name for name in unseen(state, side) if name in cards] if cards else []


def conceal(state: State, seat: Seat) -> State:
    """A hand noted at the main screen is known there, and to its side."""
    if not (hands := state.decks.hands):
        return state
    shared = tuple(name for name in hands.get(_MAIN_SCREEN, ()) if seat.plays(EVENTS[name].side))
    own = {name: hand for name, hand in hands.items() if name == seat.name} | ({_MAIN_SCREEN: shared} if shared else {})
    return replace(state, decks=replace(state.decks, hands=own))


@command("Note a card in your hand, as a secret; or that it is gone.")
def hold(
    play: Play[State],
    card: Annotated[str, Name(TITLES), "Which card?", SECRET],
    *,
    gone: Annotated[bool, "It was discarded, or noted by mistake"] = False,
) -> None:
    state, side, noter = play.state, EVENTS[card].side, play.seat.name or _MAIN_SCREEN
    if not play.seat.plays(side) or card not in unseen(state, side):
        raise Invalid("A hand holds only cards of its own side that have not been played.")
    hands = {**state.decks.hands}
    for seat in (noter, _MAIN_SCREEN) if gone else (noter,):
        others = tuple(name for name in hands.get(seat, ()) if name != card)
        hands[seat] = others if gone else (*others, card)
    play.change_in("decks", hands={seat: hand for seat, hand in hands.items() if hand})
    told = f"The {SIDES[side]} hand is noted."
    play.record(Corrected(told, seat=side, overheard=told))


@command("Correct whether an Event card has been played.", verb="seen")
def mark(
    play: Play[State],
    card: Annotated[str, Name(TITLES), "Which card?"],
    played: Annotated[bool, SWITCH, "Has it been played?"],
) -> None:
    state, side = play.state, EVENTS[card].side
    if played == (card in seen(state)) or card in state.cards:
        raise Invalid(f"The app has {TITLES[card]} as {'' if card in seen(state) else 'not '}played.")
    fought = [*state.decks.of(side).fought]
    # A card that was played for its Combat half, without its title, is that one.
    was = Fought(EVENTS[card].combat, None if played else card)
    if was in fought:
        fought[fought.index(was)] = Fought(was.combat, card if played else None)
        play.change_in("decks", **{side: replace(state.decks.of(side), fought=tuple(fought))})
    elif played:
        show(play, card)
    else:
        play.change_in("decks", played=tuple(name for name in state.decks.played if name != card))
    if not played and card in seen(play.state):
        fought.remove(Fought(was.combat))  # one too many was entered
        play.change_in("decks", **{side: replace(state.decks.of(side), fought=tuple(fought))})
    play.record(Corrected(f"Corrected {TITLES[card]}: {'played' if played else 'not played'}."))


@command("Draw an Event card, besides those of each turn.", starts=True)
def deal(
    play: Play[State],
    side: Annotated[str, Name(SIDES), "Who draws?"],
    deck: Annotated[str, Name(DECKS), "From which deck?"],
) -> None:
    play.require(draw(play, side, deck), f"The {SIDES[side]} {DECKS[deck]} deck is empty.")
    play.tell(f"A {DECKS[deck]} card is drawn for the {SIDES[side]}.")


def settle(play: Play[State]) -> None:
    for side, label in SIDES.items():
        counted, kept = _uncapped(play.state, side), held(play.state, side)
        if counted != kept:
            hold_just(play, side, kept)
        # A table that enters no cards would hear this every turn.
        if counted > kept and (play.state.decks.played or play.state.decks.of(side).fought):
            cards = count(counted - kept, "card")
            play.remind(f"By the app's count the {label} hand is {cards} over its limit of {kept}: discard face down.")
