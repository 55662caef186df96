"""Changing a round that is under way or just over: it is scored again, and the table is told what that undoes."""

from typing import Annotated, Any

from msgspec.structs import asdict, replace

from redbook.rules.core.arguments import Name, Number
from redbook.rules.core.combat import ROLE_NAMES, ROLES, Modifier
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.battle.round_replay import hits_given, progress, replayed
from redbook.rules.wotr.battle.stepper import current, fought, rescore, who
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.fellowship import character_moves
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.manoeuvres import Following, Retreating
from redbook.rules.wotr.state.position import Fighting, State

_SHIFT = Number(-10, 10)


def amendable(state: State) -> Battle | None:
    """The battle being fought, or the one that has only just ended, as it was before its end."""
    battle = state.battle
    if not battle or not battle.result or not state.last_round or state.hunting:
        return fought(state)
    battle = battle.with_force("attacker", left=None).with_force("defender", left=None)
    return replace(battle, result=None, just_ended=False)


def reopen(play: Play[State]) -> Battle:
    """Takes back the end of the last battle, if need be. It ends again by itself if the change leaves it decided."""
    state, battle = play.state, amendable(play.state)
    if state.battle and not battle:
        raise Invalid("The last battle is closed. Undo back to it, or correct what it left.")
    if battle and state.last_round and not fought(state):
        fallen = tuple(name for name in state.last_round.fallen if name in state.eliminated)
        character_moves.relocate(play, fallen, "in_play")
        last = state.last_round
        play.change(battle=battle, sieges=last.sieges, survivors=last.survivors, last_round=None)
        play.change(stack=tuple(frame for frame in state.stack if not isinstance(frame, Following | Retreating)))
        if last.politics:
            play.change(**asdict(last.politics))
        play.push(Fighting())
        alive = f", with {CHARACTERS.listed(fallen)} alive" if fallen else ""
        play.tell(f"Back to round {battle.round}{alive}.")
    return current(play.state)


def score_again(play: Play[State], battle: Battle) -> None:
    before = current(play.state)
    rescore(play, battle)
    was, now = progress(before), progress(battle)
    for role in ROLES:
        if (hits := now.score(role)) is not None and was.score(role) not in (None, hits):
            play.tell(f"The {role} now scores {count(hits, 'hit')}, not {was.score(role)}.")
    if now.asks == "dice" and (now.role, now.halt.part) in was.thrown:
        if hits_given(now.halt, battle.force(now.role)) is None:
            play.remind(f"The {now.role} has another number of dice now, so enter them again.")
        else:
            play.remind("Hits without their faces can't be scored again, so count them again.")
    for role in ROLES:
        had, has = was.scene[role], now.scene[role]
        if has.army.hits_to_destroy > had.army.hits_to_destroy or {*had.fallen} - {*has.fallen}:
            play.remind(f"Put the {role} back to {has.army}.")


@command("Change an army's roll for this round, by hand. It replaces any earlier change.")
def modify(
    play: Play[State],
    role: Annotated[Any, Name(ROLE_NAMES), "Whose roll?"],
    *,
    dice: Annotated[int, _SHIFT, "Dice more or fewer"] = 0,
    roll: Annotated[int, _SHIFT, "Added to each die of the roll"] = 0,
    rerolls: Annotated[int, _SHIFT, "Re-rolls more or fewer"] = 0,
    reroll: Annotated[int, _SHIFT, "Added to each die of the re-roll"] = 0,
    hits: Annotated[int, _SHIFT, "Hits added or cancelled"] = 0,
) -> None:
    battle, modifier = reopen(play), Modifier(dice, roll, rerolls, reroll, hits)
    play.tell(f"{who(battle, role)} this round: {str(modifier) or 'no modifier'}.")
    score_again(play, replayed(battle, role, modifier=modifier))
