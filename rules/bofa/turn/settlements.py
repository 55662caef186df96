"""Who holds each settlement, and what the last battle there left behind."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.bofa.content.pieces import ENEMY, GATE, SETTLEMENT_ALIASES, SETTLEMENTS, place
from redbook.rules.bofa.state.position import Settlement, State
from redbook.rules.bofa.turn.endings import GATE_RULES
from redbook.rules.bofa.turn.phases import move_on
from redbook.rules.core.arguments import Choice, Given, Name, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names, fold, nearest
from redbook.rules.core.objections import Ambiguous, Invalid
from redbook.rules.core.play import Play

MOST_SETTLEMENTS = 40


def names(state: State) -> Names:
    own = {name: name for name in state.places if name not in SETTLEMENTS}
    return Names("settlement", {**SETTLEMENTS, **own}, SETTLEMENT_ALIASES)


class AnySettlement(Text):
    """One that the game knows, or a new one: our list of them is unconfirmed."""

    def read(self, word: str, state: State, given: Given) -> str:
        typed, known = super().read(word, state, given), names(state)
        try:
            # One letter is more likely a table's own label than the start of a name.
            return known.find(typed) if len(fold(typed)) > 1 else known.exactly(typed) or typed
        except Ambiguous:
            raise
        except Invalid:
            return typed


def describe(state: State, name: str) -> str:
    settlement, walls = state.places[name], state.fortification(name)
    fortified = f", fortification {'?' if walls is None else walls}" if settlement.fortified else ""
    return f"{settlement.points} VP{fortified}"


def left_at(state: State, name: str) -> str:
    armies = [f"{side.title()} {army}" for side in ENEMY if (army := state.places[name].army(side))]
    return ", ".join([describe(state, name), *armies])


def offered(state: State, captured: bool | None = None) -> list[Choice]:
    wanted = [name for name, settlement in state.places.items() if captured in (None, settlement.captured)]
    return [Choice(name, place(name), describe(state, name)) for name in wanted]


def amend(play: Play[State], name: str, /, **fields: object) -> None:
    places = play.state.places
    if name not in places and len(places) >= MOST_SETTLEMENTS:
        raise Invalid(f"A game can have {MOST_SETTLEMENTS} settlements at most.")
    play.change(settlements=places | {name: replace(places.get(name, Settlement()), **fields)})


def hand_over(play: Play[State], name: str, captured: bool) -> None:
    amend(play, name, captured=captured)
    # A capture can't break up a pair in one territory, and a loss can't make one.
    if play.state.two_in_a_territory != captured:
        play.change(two_in_a_territory=None)


@command("The Shadow takes a settlement, by entering it or passing through.")
def capture(
    play: Play[State],
    name: Annotated[str, AnySettlement("a settlement", offer=lambda s, _: offered(s, False)), "Which settlement?"],
    *,
    fortified: Annotated[bool, "It is fortified, and worth 4 VP"] = False,
) -> None:
    known, others = play.state.places.get(name), names(play.state)
    if known and known.captured:
        raise Invalid(f"The Shadow already holds {place(name)}.")
    move_on(play)
    amend(play, name, fortified=fortified or bool(known and known.fortified), free=None)
    hand_over(play, name, True)
    state = play.state
    new = "" if known else ", new to this game,"
    play.tell(f"{place(name)}{new} is captured: +{state.places[name].points}, Shadow {state.vp} VP.")
    play.remind("Place a Control marker and clear the Recruit tokens there.")
    if not known and (meant := nearest(name, others.values())).startswith("Did you mean"):
        play.remind(f"{meant} If so, undo this.")
    if name == GATE:
        ruling = GATE_RULES.get(state.printed.gate or "")
        play.remind(f"At this table it {ruling}." if ruling else "Our sources differ: does the Gate win the game?")


@command("The Free Peoples take a settlement back, and the Shadow loses its points.")
def retake(
    play: Play[State], name: Annotated[str, Name(names, lambda s, _: offered(s, True)), "Which settlement?"]
) -> None:
    if name not in play.state.captured:
        raise Invalid(f"The Shadow doesn't hold {place(name)}.")
    move_on(play)
    amend(play, name, shadow=None)
    hand_over(play, name, False)
    play.tell(f"{place(name)} is retaken: Shadow {play.state.vp} VP.")
    play.remind("Take the Control marker off.")
