"""The chance that a Council or a Skill Endeavour succeeds, and of the race in an encounter."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce

from msgspec.structs import replace

from redbook.rules.tor.campaign import ventures
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.rolls import scores
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.field import powers, throws
from redbook.rules.tor.state.campaign import Encounter, Venture
from redbook.rules.tor.state.position import Extra, State, Trial
from redbook.rules.tor.state.sheets import LAST_SLOT

Scores = tuple[float, ...]  # the chance of 0, 1, 2 and so on


def scores_of(state: State, trial: Trial) -> Scores:
    """Empty while a figure is missing."""
    standing = powers.unasked(state, trial)
    try:
        throw = throws.throw(state, replace(trial, extras=(*trial.extras, *standing)))
    except throws.Unknown:
        return ()
    return scores(throw.dice, throw.target, throw.terms)


@lru_cache(maxsize=4096)
def reach(needed: int, rolls: int | None, each: Scores, foolish: bool = False) -> float:
    if needed <= 0 or (rolls is None and not foolish):
        return 1
    if rolls == 0:
        return 0
    after = rolls and rolls - 1
    return sum(p * reach(needed - n, after, each, foolish) for n, p in enumerate(each) if n or not foolish)


def _best(state: State, skills: Sequence[str]) -> tuple[Trial, Scores] | None:
    trials = [Trial(hero.name, "venture", skill) for hero in state.present for skill in skills if skill in hero.skills]
    known = [(trial, found) for trial in trials if (found := scores_of(state, trial))]
    return max(known, key=lambda pair: sum(n * p for n, p in enumerate(pair[1])), default=None)


def rounds_unopposed(encounter: Encounter) -> int:
    return LAST_SLOT - max((foes.objective for foes in encounter.retinues), default=0)


def _focusing(state: State, hero: str, skill: str, dice: int) -> Scores:
    return scores_of(replace(state, effects=()), Trial(hero, "skill", skill, extras=(Extra("engaged", dice),)))


def race(state: State, encounter: Encounter, hero: str) -> tuple[str, float, float] | None:
    """The hero's best skill, and the chances that Objective Focus with it wins first: unengaged, and engaged."""
    skills = [skill for skill in state.hero(hero).skills if skill in SKILLS]

    def chance(skill: str, dice: int) -> float:
        return reach(LAST_SLOT, rounds_unopposed(encounter), _focusing(state, hero, skill, dice))

    best = max(skills, key=lambda skill: chance(skill, 0), default="")
    return (best, chance(best, 0), chance(best, -2)) if best and chance(best, 0) else None


def _together(one: Scores, other: Scores) -> Scores:
    sums = range(len(one) + len(other) - 1)
    return tuple(sum(p * other[total - n] for n, p in enumerate(one) if 0 <= total - n < len(other)) for total in sums)


def joint_race(state: State, encounter: Encounter, skills: Mapping[str, str]) -> tuple[float, float]:
    """The same chances where all those heroes use Objective Focus in every round."""

    def chance(dice: int) -> float:
        each = reduce(_together, (_focusing(state, hero, skill, dice) for hero, skill in skills.items()))
        return reach(LAST_SLOT, rounds_unopposed(encounter), each)

    return chance(0), chance(-2)


def prospect(state: State, venture: Venture) -> tuple[float, Trial] | None:
    """With the roll that it assumes from here on: a Council's best, or an Endeavour's latest. Nobody spends Hope."""
    opened = state.top if isinstance(state.top, Trial) and state.top.aim == "venture" else None
    now = scores_of(state, opened) if opened else ()
    if venture.kind == "council":
        begun = replace(state, campaign=replace(state.campaign, venture=replace(venture, left=1)))
        usual = _best(begun, lore.INTERACTION)
    else:
        hero, skill = (opened.hero, opened.skill) if opened else (venture.hero, venture.skill)
        trial = Trial(hero, "venture", skill)
        usual = (trial, scores_of(state, trial)) if any(each.name == hero for each in state.heroes) else None
    if not (usual and usual[1]):
        return None
    (trial, each), needed, foolish = usual, venture.resistance - venture.score, venture.risk == "foolish"
    if venture.introducing:
        first = now or (best[1] if (best := _best(state, lore.INTRODUCTION)) else ())
        chances = [p * reach(needed, ventures.time_limit(state, venture, n), each) for n, p in enumerate(first)]
        return (sum(chances), trial) if first else None
    after = venture.left and venture.left - 1
    chances = [p * reach(needed - n, after, each, foolish) for n, p in enumerate(now or each) if n or not foolish]
    return sum(chances), trial
