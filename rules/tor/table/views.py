"""What each pane shows, as plain data."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from redbook.rules.core.seats import Sight
from redbook.rules.core.veil import unveil
from redbook.rules.tor.conflict import blows, boosts
from redbook.rules.tor.content.rolls import Chances
from redbook.rules.tor.field import engagement, modifiers, powers, throws
from redbook.rules.tor.field.throws import Items, Throw
from redbook.rules.tor.state.position import LOREMASTER, Attack, Effect, LastRoll, State, retinue_names
from redbook.rules.tor.state.sheets import Hero, Retinue
from redbook.rules.tor.table import rolling, tale


class Race(NamedTuple):
    company: int
    enemy: int
    phase: str
    company_purpose: str
    enemy_purpose: str
    secret: bool


def race(sight: Sight[State]) -> Race:
    """The main screen is in everyone's sight, so only the Loremaster's own seat has a secret purpose written out."""
    state, secret = sight.state, bool(sight.state.secret_purpose)
    told = secret and sight.seat.name == LOREMASTER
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
    bands = tuple(
        Band(r, _names(engagement.engaging(state, r)), any(engagement.weary(state, r, part) for part in r.parts))
        for r in state.standing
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
        view = view._replace(chances=throw.chances(), spendable=point, with_a_point=throw.chances(1).success)
        tried = [
            (each.ability.name, replace(step, extras=(*step.extras, each.extra)))
            for each in powers.offered(state, step)
        ]
        view = view._replace(
            with_abilities=tuple((name, throws.throw(state, so).chances().success) for name, so in tried)
        )
    return view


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


class InPlay(NamedTuple):
    effects: tuple[Effect, ...]
    modifiers: tuple[Lasting, ...]
    abilities: tuple[Ability, ...]


def in_play(sight: Sight[State]) -> InPlay:
    state, groups = sight.state, dict[tuple[str, str], list[str]]()
    for each in state.modifiers:
        groups.setdefault((each.source, modifiers.describe(each, state.round)), []).append(each.who or "the Company")
    lasting = [
        Lasting(source, tuple(bearers), does, any(name in bearers for name in retinue_names(state)))
        for (source, does), bearers in groups.items()
    ]
    fell = [Ability(foes.name, text, True) for foes in state.standing for text in foes.abilities]
    virtues = [Ability(hero.name, text, False) for hero in state.fighters for text in hero.virtues]
    return InPlay(() if state.result else state.effects, tuple(lasting), (*fell, *virtues))


PANES = (race, tale.tale, company, enemy, roll, in_play)
