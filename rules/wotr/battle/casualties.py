"""Choosing what an army loses to its hits."""

from redbook.rules.core.arguments import Choice, Given
from redbook.rules.core.combat import ROLE_NAMES
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.wotr.armies import losses
from redbook.rules.wotr.battle import on_map
from redbook.rules.wotr.battle.forces import as_army
from redbook.rules.wotr.battle.round_replay import casualty_options, progress, standing, units
from redbook.rules.wotr.battle.stepper import current, fought, rescore
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.combat import Battle, Casualties
from redbook.rules.wotr.state.hosts import Host, Listed
from redbook.rules.wotr.state.position import State


def in_words(before: Army, after: Army) -> str:
    """What to do with the figures on the board."""
    elites, regulars = before.elites - after.elites, before.regulars - after.regulars
    swapped = min(elites, max(0, -regulars))
    parts = [("reduce", swapped, "Elite"), ("remove", elites - swapped, "Elite"), ("remove", regulars, "Regular")]
    return ", ".join(f"{verb} {count(number, unit)}" for verb, number, unit in parts if number > 0)


def _unreplaced(before: Army, options: list[Army]) -> list[Army]:
    """Each Elite that is reduced without a Regular to replace it costs one Regular more."""
    return [
        before.reduced_to(legal.regulars - lacking, legal.elites)
        for legal in options
        for lacking in range(1, min(legal.regulars, before.elites - legal.elites) + 1)
    ]


def offered(state: State, given: Given) -> list[Choice]:
    battle = fought(state)
    if not battle or (now := progress(battle)).asks != "left":
        return []
    if state.engaged:
        host, ways = state.engaged.now.of(now.role), on_map.casualty_choices(state, battle)
        return [Choice(str(Host(way.troops)), Host(way.troops).in_brief, losses.in_words(host, way)) for way in ways]
    before, options = standing(battle, now.role), casualty_options(now.halt)
    options = _unreplaced(before, options) if given.get("short") else options
    return [Choice(f"{a.regulars}/{a.elites}", f"{a.regulars}/{a.elites}", in_words(before, a)) for a in options]


def _allowed(play: Play[State], battle: Battle, typed: Army, short: bool) -> Army:
    now = progress(battle)
    before = standing(battle, now.role)
    after, options = before.reduced_to(typed.regulars, typed.elites), casualty_options(now.halt)
    if after.elites > before.elites or after.units > before.units:
        raise Invalid(f"The army was {before.regulars}/{before.elites}, and casualties can't add to it.")
    unreplaced = short and after in _unreplaced(before, options)
    legal = listed((f"{army.regulars}/{army.elites}" for army in options), "or")
    play.require(after in options or unreplaced, f"After {count(now.wounds, 'hit')}, {before} can be left as {legal}.")
    return after


def left_with(battle: Battle, after: Army) -> Battle:
    """The battle once the army that is asked has taken its hits so."""
    now = progress(battle)
    before = standing(battle, now.role)
    kept = [each for each in battle.force(now.role).casualties if each.had != units(before)]
    usual = after.isengard == before.reduced_to(after.regulars, after.elites).isengard
    chosen = Casualties(units(before), now.wounds, units(after), None if usual else after.isengard)
    return battle.with_force(now.role, casualties=(*kept, chosen))


def take(play: Play[State], survivors: Listed, short: bool) -> None:
    state, battle = play.state, current(play.state)
    now = progress(battle)
    role, before = now.role, standing(battle, now.role)
    if state.engaged:
        host = on_map.chosen_survivors(play, battle, survivors)
        after, lost = state.army(host), losses.in_words(state.engaged.now.of(role), host)
        on_map.book(play, role, host)
    else:
        after = _allowed(play, battle, as_army(state, survivors), short)
        lost = in_words(before, after)
    play.tell(f"{ROLE_NAMES[role]} is left with {after}: {lost or 'no loss'}.")
    rescore(play, left_with(battle, after))
