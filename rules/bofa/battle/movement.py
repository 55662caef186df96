"""The two moves with a sum in them: stacking, and the advance after a battle."""

from typing import Annotated

from msgspec.structs import astuple

from redbook.rules.bofa.state.armies import ARMY, STACK, Army, Losses, removals
from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.turn import settlements
from redbook.rules.bofa.turn.phases import move_on
from redbook.rules.bofa.turn.printed import FEW
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count


def _summed(one: Army, other: Army, sign: int) -> Army:
    return Army(*(mine + sign * theirs for mine, theirs in zip(astuple(one), astuple(other), strict=True)))


@command("Merge armies and apply the stacking limit. Each unit removed cancels 2 damage.")
def stack(
    play: Play[State],
    army: Annotated[Army, ARMY, "The army, such as 6/1/1/2"],
    joining: Annotated[Army | None, ARMY, "An army that joins it, if any"] = None,
    *,
    mustering: Annotated[bool, "In a mustering region, which has no limit"] = False,
    two_dice: Annotated[int, FEW, "Two-dice units to remove before ordinary ones"] = 0,
) -> None:
    merged = _summed(army, joining or Army(), 1)
    excess = 0 if mustering else max(0, merged.units - STACK)
    if two_dice > min(excess, merged.two_dice):
        raise Invalid(f"{merged} is {excess} over the limit and has {count(merged.two_dice, 'two-dice unit')}.")
    stacked = merged.without(Losses(two_dice=two_dice)).less(excess - two_dice)
    if excess:
        cancelled = merged.damage - stacked.damage
        play.tell(f"{merged} is over the limit: remove {count(excess, 'unit')}, which cancels {cancelled} damage.")
    left = stacked.damaged()
    if forced := stacked.units - left.units:
        play.tell(f"Its damage exceeds its units, which costs {count(forced, 'casualty', 'casualties')}.")
    play.tell(f"The army stands at {left}.")


def may_advance(state: State) -> bool:
    battle = state.battle
    return bool(battle and battle.just_ended and battle.result in ("won", "retreated", "routed"))


@command("The attacker advances into the region that it cleared, whole or in part.", starts=True)
def advance(
    play: Play[State], part: Annotated[Army | None, ARMY, "Who advances, with their share of the damage?"] = None
) -> None:
    battle = play.state.battle
    if not battle or not battle.standing.attacker.units:
        raise Invalid("No attacker stands ready to advance.")
    play.require(may_advance(play.state), "An advance follows at once on the defender's retreat, rout or destruction.")
    army = battle.standing.attacker
    part = part or army
    rest = _summed(army, part, -1)
    if not part.units or min(*astuple(rest), rest.ordinary) < 0 or (rest.damage and not rest.units):
        raise Invalid(f"{part} is no part of {army}. Units and damage are shared out between the two parts.")
    play.require(part.units <= STACK, f"An army has {STACK} units at most, outside a mustering region.")
    move_on(play)
    play.tell(f"The attacker advances with {part}" + (f"; {rest} stays behind." if rest.units else "."))
    for each in (part, rest):
        if removed := removals(each, each.damaged(), battle.side):
            play.remind(f"{each} has more damage than units: remove {removed}, leaving {each.damaged()}.")
    if battle.at:
        settlements.amend(play, battle.at, **{battle.side: part.damaged() if part.damaged().units else None})
        if (battle.at in play.state.captured) != (battle.side == "shadow"):
            (settlements.capture if battle.side == "shadow" else settlements.retake)(play, battle.at)
