"""What each pane shows, as plain data."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from redbook.rules.core.names import fold
from redbook.rules.core.seats import Sight
from redbook.rules.core.veil import unveil
from redbook.rules.tor.conflict import blows, boosts
from redbook.rules.tor.content.abilities import SCENES, named
from redbook.rules.tor.content.rolls import Chances
from redbook.rules.tor.field import engagement, modifiers, powers, throws
from redbook.rules.tor.field.throws import Items, Throw
from redbook.rules.tor.state.campaign import Effect
from redbook.rules.tor.state.position import LOREMASTER, Attack, Extra, LastRoll, State, Trial, retinue_names
from redbook.rules.tor.state.sheets import Hero, Retinue
from redbook.rules.tor.table import rolling, tale


class Race(NamedTuple):
    company: int
    enemy: int
    phase: str
    company_purpose: str
    enemy_purpose: str
    secret: bool


def _in_private(sight: Sight[State]) -> bool:
    """The main screen is taken to be in everyone's sight, unless the Loremaster has said that it isn't."""
    return sight.seat.name == LOREMASTER or (sight.seat.name is None and sight.state.rules.screened)


def race(sight: Sight[State]) -> Race:
    state, secret = sight.state, bool(sight.state.secret_purpose)
    told = secret and _in_private(sight)
    purpose = unveil(state.secret_purpose, state.seed) if told else state.enemy_purpose
    return Race(state.company, state.enemy, state.phase, state.company_purpose, purpose, secret)


class Fighter(NamedTuple):
    hero: Hero
    number: int  # as the Company was entered
    key: str  # of the hero's menu, on the main screen
    formation: str | None
    comrades: tuple[str, ...]  # its members, in the order of action
    bonus: int


class Company(NamedTuple):
    fighters: tuple[Fighter, ...]  # in the order of action, with the fallen last
    fighting: bool
    over: bool
    up_next: str
    to_act: tuple[str, ...]
    to_defend: tuple[str, ...]
    travelling: bool  # Fatigue and Shadow matter more than the fight does


def _names(heroes: list[Hero]) -> tuple[str, ...]:
    return tuple(hero.name for hero in heroes)


def _to_act(state: State) -> tuple[str, ...]:
    return _names(engagement.to_act(state)) if state.fighting and not (state.result or tale.is_told(state)) else ()


def _up_next(state: State) -> str:
    return state.stack[-1].hero if state.stack else next(iter(_to_act(state)), "")


def company(sight: Sight[State]) -> Company:
    state, fighters = sight.state, []
    for hero in engagement.in_order(state.fighters) + [hero for hero in state.heroes if not hero.standing]:
        formation, comrades = engagement.formation(state, hero), engagement.in_order(engagement.comrades(state, hero))
        bonus = engagement.bonus(state, hero, formation) if formation else 0
        number = state.heroes.index(hero) + 1
        key = str(number) if number <= 9 and not sight.seat.name else ""
        fighters.append(Fighter(hero, number, key, formation, _names(comrades), bonus))
    told = tale.is_told(state)
    attacked = tuple(dict.fromkeys(threat.hero for threat in engagement.due(state)))
    return Company(
        tuple(fighters),
        state.fighting and not told,
        bool(state.result),
        _up_next(state),
        _to_act(state),
        attacked,
        told,
    )


class Band(NamedTuple):
    retinue: Retinue
    engaged_by: tuple[str, ...]
    weary: bool


class Enemy(NamedTuple):
    bands: tuple[Band, ...]
    gone: tuple[str, ...]
    fighting: bool
    screened: bool  # their figures are hidden
    in_focus: str  # the one that is struck, or is about to be


def enemy(sight: Sight[State]) -> Enemy:
    state, up_next = sight.state, _up_next(sight.state)
    shown = [replace(r, purpose="") if r.secretive and not _in_private(sight) else r for r in state.standing]
    bands = tuple(
        Band(r, _names(engagement.engaging(state, r)), any(engagement.weary(state, r, part) for part in r.parts))
        for r in shown
    )
    gone = tuple(each.name for each in state.retinues if each.gone)
    focus = state.top.retinue if isinstance(state.top, Attack) else up_next and state.hero(up_next).target
    return Enemy(bands, gone, state.fighting, bool(state.screen), focus)


class OpenRoll(NamedTuple):
    title: str
    step: str = ""  # empty while none is open
    last: LastRoll | None = None
    attack: bool = False
    waiting: bool = False  # for a figure
    throw: Throw | None = None  # None too where it is an adversary's, and hidden
    damage: Items = ()
    injury: int | None = None
    chances: Chances | None = None
    spendable: str = ""  # Hope or Hate
    with_a_point: float = 0  # the chance of success if that is spent
    with_abilities: tuple[tuple[str, float], ...] = ()


def roll(sight: Sight[State]) -> OpenRoll:
    state = sight.state
    if not state.stack:
        return OpenRoll(state.last.title if state.last else "The roll", last=state.last)
    step, throw, waiting = state.stack[-1], throws.open_throw(state), bool(rolling.wanted_key(state))
    view = OpenRoll(throws.title(state, step), step.step, state.last, isinstance(step, Attack), waiting, throw)
    if isinstance(step, Attack) and not step.escape and not (step.by_foe and state.screen):
        with suppress(throws.Unknown):
            view = view._replace(damage=tuple(blows.loss_items(state, step)))
            view = view._replace(injury=throws.injury_of(state, step))
    if throw and throw.target_items and sight.advised(throws.roller(step)):
        point = boosts.spendable(state, step)
        boosted = _chance(state, step, Extra("Hate" if throws.foe_rolls(step) else "Hope", 1))
        view = view._replace(chances=throw.chances(), spendable=point, with_a_point=boosted)
        view = view._replace(with_abilities=_with_abilities(state, step, throw.chances().success))
    return view


def _chance(state: State, step: Attack | Trial, extra: Extra) -> float:
    return throws.throw(state, replace(step, extras=(*step.extras, extra))).chances().success


def _with_abilities(state: State, step: Attack | Trial, plain: float) -> tuple[tuple[str, float], ...]:
    """Each that changes the chance: now, or by a second roll after a failure."""
    found = [(p.ability.name, _chance(state, step, powers.extra(state, p))) for p in powers.offered(state, step)]
    failed = replace(step, step="unprotected" if step.step == "protection" else "failed")
    found += [
        (each.ability.name, plain + (1 - plain) * _chance(state, step, powers.extra(state, each)))
        for each in powers.offered(state, failed)
        if "reroll" in each.ability.does
    ]
    return tuple((name, chance) for name, chance in found if chance != plain)


class Lasting(NamedTuple):
    """The modifiers of one source."""

    source: str
    bearers: tuple[str, ...]
    does: str
    enemy: bool


class Ability(NamedTuple):
    owner: str
    text: str
    fell: bool
    does: str = ""  # empty for a reminder


class InPlay(NamedTuple):
    effects: tuple[Effect, ...]
    modifiers: tuple[Lasting, ...]
    abilities: tuple[Ability, ...]
    scene: tuple[str, ...] = ()


def in_play(sight: Sight[State]) -> InPlay:
    state, groups = sight.state, dict[tuple[str, str], list[str]]()
    for each in state.modifiers:
        groups.setdefault((each.source, modifiers.describe(each, state.round)), []).append(each.who or "the Company")
    lasting = [
        Lasting(source, tuple(bearers), does, any(name in bearers for name in retinue_names(state)))
        for (source, does), bearers in groups.items()
    ]
    acting = {(each.owner, fold(each.ability.name)): each for each in powers.of_all(state)}

    def ability(owner: str, text: str, fell: bool) -> Ability:
        power = acting.get((owner, fold(named(text)[0])))
        does = "" if not power else "used up" if power.ability.spent else power.ability.in_full(power.drive)
        return Ability(owner, text, fell, does)

    fell = [ability(foes.name, text, True) for foes in state.standing for text in foes.abilities]
    virtues = [ability(hero.name, text, False) for hero in state.fighters for text in hero.virtues]
    scene = tuple(SCENES[tag] for tag in state.scene)
    return InPlay(() if state.result else state.effects, tuple(lasting), (*fell, *virtues), scene)


PANES = (race, tale.tale, company, enemy, roll, in_play)
