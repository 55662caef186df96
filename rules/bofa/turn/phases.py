"""The turn: action dice, the Fate track and the Great Bats."""

from typing import Annotated

from redbook.rules.bofa.content.pieces import CHARACTERS, FATED, Side
from redbook.rules.bofa.state.armies import MOST_UNITS
from redbook.rules.bofa.state.position import FATE_END, State
from redbook.rules.bofa.turn import endings
from redbook.rules.core.arguments import SWITCH, Change, Choice, Given, Number, digits
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count


def dice_due(state: State, side: Side) -> int:
    if side == "free":
        return 5 + ("thorin" in state.in_play or "beorn" in state.in_play)
    return 6 + (bool(state.two_in_a_territory) and len(state.captured) > 1)


def territory_in_doubt(state: State) -> bool:
    return state.two_in_a_territory is None and len(state.captured) > 1


def move_on(play: Play[State]) -> None:
    """Play has left the last battle behind, and with it the chance to advance."""
    if play.state.battle and play.state.battle.just_ended:
        play.change_in("battle", just_ended=False)


@command("End the turn, with its victory check, and begin the next.", starts=True)
def turn(play: Play[State]) -> None:
    move_on(play)
    over = play.state.victory
    endings.settle(play, turn_ends=True)
    if play.state.victory and not over:
        return
    play.change(turn=play.state.turn + 1)
    play.change_in("tokens", bats=None)
    state = play.state
    play.record(Began(f"Turn {state.turn} begins.", f"Turn {state.turn}"))
    play.tell(f"Action dice: Free Peoples {dice_due(state, 'free')}, Shadow {dice_due(state, 'shadow')}.")
    if territory_in_doubt(state):
        play.remind("The Shadow takes 7 if two of its settlements lie in one territory.")


def available(state: State) -> list[str]:
    """Those whom the Fate marker has reached and who are not on the board."""
    spaces = {name: state.printed.figure(name) for name in FATED if name not in state.in_play + state.eliminated}
    return [name for name, space in spaces.items() if space is not None and space <= state.fate]


@command("Move the Fate marker: by the last tile drawn, or by a card.")
def fate(play: Play[State], spaces: Annotated[int, Change(FATE_END), "By how many spaces?"]) -> None:
    before = play.state
    reached = min(FATE_END, max(0, before.fate + spaces))
    if reached == before.fate:
        raise Invalid(f"The Fate marker is at the {'end' if reached else 'start'} of its track.")
    move_on(play)
    play.change(fate=reached, fate_moved=before.turn)
    play.tell(f"Fate {'advances' if spaces > 0 else 'goes back'} to {reached}.")
    if arrived := [name for name in available(play.state) if name not in available(before)]:
        play.remind(f"{CHARACTERS.listed(arrived)} can now enter play.")


def _bat_counts(state: State, given: Given) -> list[Choice]:
    dice = dice_due(state, "shadow")
    return digits(0, dice, lambda bats: f"and {count(dice - bats, 'Leadership token')}")


@command("How many Great Bats the Shadow places this turn.")
def bats(play: Play[State], number: Annotated[int, Number(0, MOST_UNITS, _bat_counts), "How many Great Bats?"]) -> None:
    dice = dice_due(play.state, "shadow")
    play.require(number <= dice, f"Great Bats and Leadership tokens come to {dice}, the Shadow's action dice.")
    play.change_in("tokens", bats=number)
    tokens = count(max(0, dice - number), "Leadership token")
    play.tell(f"The Shadow places {count(number, 'Great Bat')} and {tokens}.")


@command("Whether two of the Shadow's settlements lie in one territory, which earns it a seventh die.")
def territory(play: Play[State], two: Annotated[bool, SWITCH, "Does the Shadow hold two in one territory?"]) -> None:
    if two and len(play.state.captured) < 2:
        raise Invalid("The Shadow holds fewer than two settlements. Enter its captures first.")
    play.change(two_in_a_territory=two)
    play.tell(f"The Shadow is due {dice_due(play.state, 'shadow')} action dice.")
