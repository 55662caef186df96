"""Each step of a battle as a question to the table, and what is offered after it."""

from redbook.rules.dice import spell_target
from redbook.rules.questions import AUTO, FACES, Answer, Question
from redbook.rules.words import count
from redbook.rules.wotr import combat
from redbook.rules.wotr.armies import Army
from redbook.rules.wotr.battle import fought, hits_possible, losses, may_go_inside, who
from redbook.rules.wotr.board import REGIONS, SETTLEMENTS
from redbook.rules.wotr.combat import Battle, Stage
from redbook.rules.wotr.nations import enemy_of
from redbook.rules.wotr.politics import NOT_AT_WAR
from redbook.rules.wotr.state import State

_INSIDE = Answer("i", "defender goes inside", "inside")


def question(state: State) -> Question | None:
    if not (battle := fought(state)):
        return None
    stage = combat.stage(battle)
    if stage.asks == "dice":
        return _dice(battle, stage, hits_possible(state)[0])
    return _left(battle, stage) if stage.asks == "left" else _next(battle)


def _dice(battle: Battle, stage: Stage, so_far: int) -> Question:
    throw = combat.throw_asked(battle)
    assert throw
    dice = f"{count(throw.dice, 'die', 'dice')}, {spell_target(throw.target)} hits"
    rerolls = 0 if stage.reroll else combat.leader_reroll(battle, stage.role).dice
    prompt = f"{who(battle, stage.role)}: {'re-roll' if stage.reroll else 'roll'} {dice}"
    answers = [Answer("0", "no more" if so_far else "no hit", f"hits {so_far}"), Answer("s", "hits", "hits"), AUTO]
    rule = (
        "Roll a die for each unit and Captain, 5 at most; then re-roll misses up to the Leadership. A 5 or 6 hits. "
        "The attacker needs 6 all through a siege, and in the first round against a City or Fortification. "
        "Whatever the modifiers, a 1 misses and a 6 hits."
    )
    prompt += f", {count(rerolls, 're-roll')}." if rerolls else "."
    return Question("dice", prompt, (*answers, *[_INSIDE] * may_go_inside(battle)), FACES, rule)


def _left(battle: Battle, stage: Stage) -> Question:
    before = battle.force(stage.role).army
    answers = [
        Answer(key, f"{a.regulars}/{a.elites}: {losses(before, a)}", f"left {a.regulars}/{a.elites}", key == "1")
        for key, a in zip("123456789", combat.casualty_options(battle, stage.role), strict=False)
    ]
    if before.elites:
        answers.append(Answer("s", "short of Regulars", "left short=yes"))
    rule = (
        "A hit removes a Regular or reduces an Elite to a Regular of its nation; two hits may remove an Elite. "
        "With no Regular among the casualties or reinforcements, a reduced Elite is simply lost."
    )
    hits = count(combat.hits_against(battle, stage.role), "hit")
    return Question("left", f"{who(battle, stage.role)} takes {hits}. What is left?", tuple(answers), rule=rule)


def _next(battle: Battle) -> Question:
    siege = battle.kind == "siege"
    answers = [
        Answer("f", "reduce an Elite and fight on" if siege else "fight on", "fight", True),
        Answer("c", "back inside" if battle.kind == "sortie" else "attacker ceases", "cease"),
        *[Answer("r", "defender retreats", "retreat")] * (not siege),
        *[_INSIDE] * may_go_inside(battle),
    ]
    rule = (
        "A siege battle lasts one round, and one more for each Elite that the attacker reduces."
        if siege
        else "The attacker may cease. If he doesn't, the defender may retreat to an adjacent free region. "
        f"A nation not At War {NOT_AT_WAR}."
    )
    return Question("next", f"Round {battle.round} is over.", tuple(answers), rule=rule)


def offers(state: State) -> list[Answer]:
    """The capture, when the battle that has just ended leaves a settlement open."""
    battle = state.battle
    if not battle or not battle.just_ended or state.calculator or not (region := battle.region):
        return []
    if region not in SETTLEMENTS or state.siege_of(region):
        return []
    besieger_wins = battle.kind == "sortie" and battle.result == "held" and not (battle.rearguard or Army()).units
    opened = battle.kind not in ("sortie", "relief") and battle.result in ("won", "retreated")
    victor = enemy_of(battle.side) if besieger_wins else battle.side
    if not (besieger_wins or opened) or state.holder(region) == victor:
        return []
    verb = "retake" if region in state.captured else "capture"
    return [Answer("", f"{verb} {REGIONS[region]}", f"{verb} {region}", True)]
