"""Everything that the screen shows of a battle's odds, as plain results that a worker can hand over."""

from collections.abc import Callable
from typing import NamedTuple

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.wotr.battle import effects
from redbook.rules.wotr.battle.round_replay import keeps_dice, next_round, progress, replayed
from redbook.rules.wotr.battle.round_state import bare, has, opening
from redbook.rules.wotr.content.combat_cards import DECK, cards_of
from redbook.rules.wotr.odds.attrition import Future, extended
from redbook.rules.wotr.odds.battle_odds import Forecast, Result, Spread, chance_for
from redbook.rules.wotr.state.armies import GARRISON, Army, cut_to
from redbook.rules.wotr.state.combat import Battle, Played, other

ATTACKS = (1, 2, 3)
Pause = Callable[[], None]


class Outlook(NamedTuple):
    result: Result
    hits: dict[Role, Spread]  # of this round or, once it is over, of the next
    survivors: dict[Role, Spread]
    last_round: Spread
    taken: tuple[float, ...]  # a Stronghold, within each number of attacks
    taken_if_ceased: tuple[float, ...]  # where the besieger may extend now
    casualties: dict[Army, float]


class CardWorth(NamedTuple):
    """For the side that plays it."""

    chance: float  # to win or to hold
    scores: float  # hits this round
    takes: float
    escapes: bool

    @property
    def net(self) -> float:
        return self.scores - self.takes


def average(spread: Spread) -> float:
    return sum(value * chance for value, chance in spread.items())


def taken_within(future: Future, besieger: Army, garrison: Army) -> tuple[float, ...]:
    return tuple(future.assault(besieger, garrison, attacks).real for attacks in ATTACKS)


def next_attacks(battle: Battle, pause: Pause = lambda: None) -> tuple[float, ...]:
    """The chances against the Stronghold if the defender, as it stands, is or goes inside."""
    besieger, defender = (bare(progress(battle).scene, role) for role in ROLES)
    return taken_within(Future(pause), besieger, cut_to(defender, GARRISON))


def outlook(battle: Battle, pause: Pause = lambda: None, most_rounds: int | None = None) -> Outlook:
    now, future = progress(battle), Future(pause)
    forecast = Forecast(battle, future, most_rounds)
    between = now.asks == "next" and not now.withdrawn
    coming = Forecast(next_round(battle), future) if between else forecast
    taken: tuple[float, ...] = ()
    ceased: tuple[float, ...] = ()
    besieger, garrison = (bare(now.scene, role) for role in ROLES)
    if battle.kind == "siege" and between and besieger.elites:
        taken, ceased = (
            taken_within(future, extended(besieger), garrison),
            (0, *taken_within(future, besieger, garrison)[:-1]),
        )
    elif battle.kind == "siege":
        taken = tuple(Forecast(battle, future).worth(attacks).real for attacks in ATTACKS)
    elif battle.kind == "stronghold" and (now.untouched or now.asks == "next"):
        taken = next_attacks(battle, pause)
    return Outlook(
        forecast.result,
        {role: coming.hits(role) for role in ROLES},
        {role: forecast.survivors(role) for role in ROLES},
        forecast.last_round(),
        taken,
        ceased,
        forecast.casualties() if now.asks == "left" else {},
    )


def card_worths(battle: Battle, role: Role, pause: Pause = lambda: None) -> dict[Played | None, CardWorth]:
    """No card, and each way to play each card that the army has the figures for, against the enemy's card.

    A play for which dice would be asked again has no worth that can be known, and is left out. If no card is
    such a play, the round as it stands takes its place.
    """
    future, scene = Future(pause), opening(battle)
    names = [name for name in cards_of(battle.side_of(role)) if has(scene, role, DECK[name].needs)]
    worths: dict[Played | None, CardWorth] = {}
    for played in [None, *(way for name in names for way in effects.ways_to_play(scene, role, name))]:
        if not keeps_dice(battle, changed := replayed(battle, role, card=played)):
            if played:
                continue
            changed = battle
        forecast = Forecast(changed, future)
        scores, takes = average(forecast.hits(role)), average(forecast.hits(other(role)))
        worths[played] = CardWorth(
            chance_for(role, forecast.worth()), scores, takes, forecast.halt.scene[role].withdraws
        )
    return worths
