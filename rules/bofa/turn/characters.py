"""Who is in play: characters enter and fall."""

from typing import Annotated

from redbook.rules.bofa.content.pieces import CHARACTERS, FATED, GENERALS
from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.turn.phases import available, dice_due, move_on
from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play


def whereabouts(state: State, name: str) -> str:
    if name in state.in_play or name in state.eliminated:
        return "in play" if name in state.in_play else "eliminated"
    if name in FATED:
        space = state.printed.figure(name)
        return "can enter" if name in available(state) else f"at Fate {'?' if space is None else space}"
    return "off the board" if name in GENERALS else "not yet"


def relocate(play: Play[State], name: str, to: str | None) -> None:
    """To `in_play`, `eliminated` or neither. Whoever leaves the board leaves the battle too."""
    for where in ("in_play", "eliminated"):
        others = [each for each in getattr(play.state, where) if each != name]
        play.change(**{where: CHARACTERS.ordered([*others, name] if where == to else others)})
    if (battle := play.state.fighting) and to != "in_play":
        play.change_in("battle", characters=tuple(each for each in battle.characters if each != name))
    if name == "beorn" and not to:
        play.change(vp_at_beorn=None)


def _waiting(state: State, given: Given) -> list[Choice]:
    absent = [name for name in CHARACTERS if name not in state.in_play + state.eliminated]
    return [Choice(name, CHARACTERS[name], whereabouts(state, name)) for name in absent]


def _on_the_board(state: State, given: Given) -> list[Choice]:
    return [Choice(name, CHARACTERS[name]) for name in state.in_play]


@command("A character enters play. Beorn's coming can decide the game.")
def enter(play: Play[State], name: Annotated[str, Name(CHARACTERS, _waiting), "Who enters?"]) -> None:
    state, label = play.state, CHARACTERS[name]
    if name in state.in_play:
        raise Invalid(f"{label}: already in play.")
    play.require(name not in state.eliminated, f"{label}: eliminated, and so out of the game.")
    space = state.printed.figure(name) if name in FATED else None
    play.require(state.fate >= (space or 0), f"{label} can enter at Fate {space}, and the marker is at {state.fate}.")
    play.require(name != "bolg" or state.captured, "Bolg enters once the Shadow has taken a settlement on the plain.")
    move_on(play)
    relocate(play, name, "in_play")
    play.tell("The Eagles enter play." if name == "eagles" else f"{label} enters play.")
    if name == "beorn" and state.vp_at_beorn is None:
        play.change(vp_at_beorn=state.vp)
    if dice_due(play.state, "free") > dice_due(state, "free"):
        play.tell(f"The Free Peoples are due {dice_due(play.state, 'free')} action dice from the next turn.")


@command("A character is eliminated. If it is Bolg, the Free Peoples win.")
def kill(play: Play[State], name: Annotated[str, Name(CHARACTERS, _on_the_board), "Who falls?"]) -> None:
    label = CHARACTERS[name]
    if name in play.state.eliminated:
        raise Invalid(f"{label}: already eliminated.")
    play.require(name in play.state.in_play, f"{label}: not in play.", Remedy("Enter play first", f"enter {name}"))
    relocate(play, name, "eliminated")
    play.tell("The Eagles are eliminated." if name == "eagles" else f"{label} is eliminated.")
