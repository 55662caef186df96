"""The turn: its phases follow what is entered."""

from typing import get_args

from msgspec.structs import replace

from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.objections import Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.content.characters import CAST
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.state.position import MOST_CORRUPTION, Dice, Phase, State
from redbook.rules.wotr.turn import endings, teams
from redbook.rules.wotr.turn.objections import insist

NEW_TURN = Remedy("New turn first", "turn")
PHASES: tuple[Phase, ...] = get_args(Phase)


def reach(play: Play[State], phase: Phase = "actions") -> None:
    """Play has come at least this far. An entry made late never moves the phase back."""
    play.change(phase=max(play.state.phase, phase, key=PHASES.index))
    if play.state.battle and play.state.battle.just_ended:
        play.change_in("battle", just_ended=False)
    play.change(last_round=None, granted=play.state.granted if play.state.stack else ())


def dice_due(state: State) -> Dice:
    extra = [CAST[name].side for name in state.in_play if CAST[name].brings_die]
    return Dice(Dice().free + extra.count("free"), Dice().shadow + extra.count("shadow"))


def idle_in_mordor(state: State) -> bool:
    return state.in_mordor and not state.moved_or_hid


@command("End the turn, with the Victory Check, and begin the next.", starts=True)
def turn(play: Play[State]) -> None:
    dice = play.state.action_dice
    if dice and (unspent := len(dice.unused("free") + dice.unused("shadow"))) and not play.state.victory:
        insist(play, False, f"A turn ends when every action die is used, and {count(unspent, 'is', 'are')} not.")
    reach(play, "victory")
    over = play.state.victory
    if idle_in_mordor(play.state) and not over:
        play.change(corruption=min(MOST_CORRUPTION, play.state.corruption + 1))
        play.tell(f"The Fellowship neither moved nor hid in Mordor: Corruption {play.state.corruption}.")
    endings.settle(play, victory_check=True)
    if over or not play.state.victory:
        _begin_turn(play)


def _begin_turn(play: Play[State]) -> None:
    state = play.state
    dice = dice_due(state)
    hunt = replace(state.hunt, allocated=None, eyes=None, moves=0, must_allocate=state.hunt.moves > 0)
    play.change(turn=state.turn + 1, phase="recovery", dice=dice, hunt=hunt, declared=False, moved_or_hid=False)
    play.change(rings=replace(state.rings, used=()), action_dice=None, rolls_entered=bool(state.action_dice))
    play.record(Began(f"Turn {state.turn + 1} begins.", f"Turn {state.turn + 1}"))
    if leads := teams.leads(play.state):
        play.tell(leads)
    for side, label in SIDES.items():
        if change := getattr(dice, side) - getattr(state.dice, side):
            gain = f"{'gained' if change > 0 else 'lost'} {count(abs(change), 'action die', 'action dice')}"
            play.tell(f"The {label} {gain}: {getattr(dice, side)} now.")
