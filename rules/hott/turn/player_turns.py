"""Seats, and the passing of phases and player turns."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, NewName, Number, digits
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.seats import MAIN_SCREEN
from redbook.rules.core.words import listed
from redbook.rules.hott.content.armies import ARMIES, FACTIONS, PLAYER_TURNS, phases_of, seat_of, seats, turn_of
from redbook.rules.hott.muster import reinforcements
from redbook.rules.hott.state.position import LAST_TURN, ONCE_A_TURN, State
from redbook.rules.hott.turn import duties
from redbook.rules.hott.war import endings, generals, losses, ring


def _sharing(players: int) -> str:
    shared = [FACTIONS.listed(factions) for factions in seats(players).values() if len(factions) > 1]
    return "; ".join(f"one plays {each}" for each in shared) or "a faction each"


@command("Say how many are playing.", only=MAIN_SCREEN)
def players(
    play: Play[State], number: Annotated[int, Number(2, 5, lambda *_: digits(2, 5, _sharing)), "How many players?"]
) -> None:
    play.change(players=number)
    play.tell(f"{number} players: {_sharing(number)}.")


def _seats(state: State, given: Given) -> list[Choice]:
    return [Choice(seat, FACTIONS.listed(own), state.names.get(seat, "")) for seat, own in seats(state.players).items()]


@command("Name the player of a faction.", after_end=True)
def seat(
    play: Play[State],
    faction: Annotated[str, Name(FACTIONS, _seats), "Which seat?"],
    name: Annotated[NewName, "The player's name"],
) -> None:
    chair = seat_of(faction, play.state.players)
    play.change(names=play.state.names | {chair: name})
    play.tell(f"{name} plays {FACTIONS.listed(seats(play.state.players)[chair])}.")


def active(state: State, player_turn: str) -> list[str]:
    """The factions that take that player turn."""
    return [name for name in FACTIONS if turn_of(name) == player_turn and name not in state.knocked_out]


def seated(state: State) -> list[str]:
    return [*dict.fromkeys(seat_of(name, state.players) for name in active(state, state.player_turn))]


def whose(state: State) -> str:
    own = seated(state)
    if len(own) > 1 and not any(seat in state.names for seat in own):
        return f"{FACTIONS.listed(own)} players"
    return listed(endings.player(state, seat) for seat in own) if own else "nobody"


def phase_label(state: State, phase: str) -> str:
    shared = state.player_turn == "gondor-rohan" and phase == "movement"
    return "Gondor's movement" if shared else {"rohan-movement": "Rohan's movement", "pips": "PIPs"}.get(phase, phase)


def settle(play: Play[State]) -> None:
    state = play.state
    if state.phase not in phases_of(state.player_turn):
        play.change(phase="movement")
    if state.last_roller not in state.reinforcements:
        play.change(last_roller=None)


@command("Go on to the next phase of this player turn.")
def phase(play: Play[State], *, back: Annotated[bool, "To the one before instead"] = False) -> None:
    phases = phases_of(play.state.player_turn)
    at = phases.index(play.state.phase) + (-1 if back else 1)
    if at not in range(len(phases)):
        raise Invalid("This is the first phase." if back else "This is the last phase; `turn` ends the player turn.")
    play.change(phase=phases[at])
    play.tell(f"Phase: {phase_label(play.state, phases[at])}.")


@command("The Southrons lose the element that the Paths of the Dead cost them each Mordor turn.")
def desert(play: Play[State], *, general: Annotated[bool, "It is their general"] = False) -> None:
    state = play.state
    play.require("paths-of-the-dead" in state.entered, "The Southrons lose nothing until Aragorn takes the Paths.")
    play.require("southrons" not in state.knocked_out, "The Southrons are out of the game.")
    play.require("southron-loss" not in state.done_this_turn, "The Southrons have lost this turn's element already.")
    play.change(done_this_turn=ONCE_A_TURN.ordered([*state.done_this_turn, "southron-loss"]))
    play.tell(f"The Southrons remove {'their general' if general else 'one element'} from play.")
    if general:
        losses.put(play, "southron-general", "removed")


def _close(play: Play[State]) -> None:
    state = play.state
    for army in ARMIES:
        if state.knocked_out.get(army) == "leaving":
            play.tell(f"{generals.clearing(state, army)}.")
    play.change(
        knocked_out=dict.fromkeys(state.knocked_out, "cleared"),
        challenged=tuple(army for army in state.challenged if army != state.player_turn),
        gondor_east=state.gondor_east and "gondor" not in state.knocked_out,
        reinforcements={},
        pips={},
        pips_spent={},
        pips_passed=0,
        before_six=None,
        earlier_combat=state.combat or state.earlier_combat,
        done_this_turn=(),
        combat=None,
    )
    if state.ring.with_denethor and play.state.status("denethor") == "removed":
        play.change_in("ring", with_denethor=False)
        lost = ring.bearer_gone(state)
        play.tell("The Ring leaves the game with Denethor." if lost else "The Ring stays with its bearer.")


@command("End this player turn and open the next.", starts=True)
def turn(play: Play[State]) -> None:
    _close(play)
    order = [*PLAYER_TURNS]
    later = [each for each in order[order.index(play.state.player_turn) + 1 :] if active(play.state, each)]
    if not later:
        number = min(LAST_TURN, play.state.turn + 1)
        play.change(turn=number)
        play.record(Began(f"Turn {number}.", f"Turn {number}"))
    play.change(player_turn=[*later, "mordor"][0], phase="reinforcements")
    if play.state.player_turn == "companions":
        play.change(groups=tuple(replace(group, checked=False) for group in play.state.groups), encounter=None)
    play.tell(f"{PLAYER_TURNS[play.state.player_turn]} to play ({whose(play.state)}).")
    for duty in duties.opening(play.state):
        play.remind(duty.text)
    reinforcements.follow_phase(play)
