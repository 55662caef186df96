"""The figures by which a battle's choices are judged, as plain results that a worker can hand over."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.wotr.battle import effects
from redbook.rules.wotr.battle.round_replay import keeps_dice, replayed, standing
from redbook.rules.wotr.battle.round_state import nazgul_leadership, opening
from redbook.rules.wotr.odds.attrition import TIE, Future, Pause, no_pause
from redbook.rules.wotr.odds.battle_odds import Forecast, Result, Spread, chance_for
from redbook.rules.wotr.state.armies import GARRISON, Army, cut_to
from redbook.rules.wotr.state.combat import Battle, Played, other

ATTACKS = (1, 2, 3)
NEARLY = 0.02  # chances that differ by no more than this share of the best are as good as tied
# Where no siege is at hand, an army is measured against these.
USUAL_GARRISON, USUAL_BESIEGER = Army(2, 1, 1), Army(5, 1, 1)
T = TypeVar("T")


class Outlook(NamedTuple):
    result: Result
    hits: dict[Role, Spread]  # of this round
    survivors: dict[Role, Spread]
    last_round: Spread
    taken: tuple[float, ...]  # in a siege: the Stronghold, within each number of attacks


class CardWorth(NamedTuple):
    """For the side that plays it."""

    chance: float  # to win or to hold
    lead: float  # in units when the battle ends, with an Elite as two
    scores: float  # hits this round
    takes: float
    escapes: bool


def average(spread: Spread) -> float:
    return sum(value * chance for value, chance in spread.items())


def as_begun(battle: Battle) -> Battle:
    """With the choice that Gandalf the White makes by default as a battle begins."""
    plain = replace(battle, white_rider=False)
    rides = "gandalf-white" in battle.force(battle.role_of("free")).army.characters
    return replace(battle, white_rider=rides and nazgul_leadership(opening(plain)) > 1)


def taken_within(assault: Battle, pause: Pause = no_pause) -> tuple[float, ...]:
    forecast = Forecast(assault, pause)
    return tuple(forecast.worth(attacks).real for attacks in ATTACKS)


def outlook(battle: Battle, pause: Pause = no_pause) -> Outlook:
    forecast = Forecast(battle, pause)
    return Outlook(
        forecast.result,
        {role: forecast.hits(role) for role in ROLES},
        {role: forecast.survivors(role) for role in ROLES},
        forecast.last_round(),
        taken_within(battle, pause) if battle.kind == "siege" else (),
    )


def siege_goes_on(battle: Battle) -> bool:
    return battle.kind == "siege" and all(standing(battle, role).units for role in ROLES)


def will_besiege(battle: Battle, role: Role) -> bool:
    """Whether the army's next siege is likelier to be fought from outside the walls."""
    return role == ("defender" if battle.kind in ("sortie", "relief") else "attacker")


def next_siege(battle: Battle, role: Role, pause: Pause = no_pause) -> float:
    """What the army is good for after this battle.

    In a siege that goes on, that is its chance over this attack and the next. Anywhere else it is its chance, as it
    stands, in one assault on the usual garrison or against the usual besieger.
    """
    if siege_goes_on(battle):
        return chance_for(role, Forecast(battle, pause).worth(2))
    army, future = standing(battle, role), Future(pause)
    if not army.units:
        return 0.0
    if will_besiege(battle, role):
        return future.assault(army, USUAL_GARRISON).real
    return future.assault(USUAL_BESIEGER, cut_to(army, GARRISON)).imag


def chance(battle: Battle, role: Role, pause: Pause = no_pause) -> float:
    return chance_for(role, Forecast(battle, pause).worth())


def best_of(chances: Mapping[T, float], afterwards: Callable[[T], float]) -> T:
    """The likeliest choice; or one that nearly ties with it, and gains more afterwards than it gives up now."""
    top = max(chances.values())
    near = [option for option, each in chances.items() if each >= top * (1 - NEARLY) - TIE]
    if len(near) == 1:
        return near[0]
    scores = {option: chances[option] + afterwards(option) for option in near}
    return next(option for option, score in scores.items() if score >= max(scores.values()) - TIE)


def card_worths(
    battle: Battle, role: Role, cards: Collection[str], pause: Pause = no_pause
) -> dict[Played | None, CardWorth]:
    """No card, and each way to play each of the cards, against the enemy's card.

    A play for which dice would be asked again has no worth that can be known, and is left out. If no card is
    such a play, the round as it stands takes its place.
    """
    scene = opening(battle)
    worths: dict[Played | None, CardWorth] = {}
    for played in [None, *(way for name in cards for way in effects.ways_to_play(scene, role, name))]:
        pause()
        if not keeps_dice(battle, changed := replayed(battle, role, card=played)):
            if played:
                continue
            changed = battle
        forecast = Forecast(changed, pause)
        lead = forecast.margin() if role == "attacker" else -forecast.margin()
        scores, takes = average(forecast.hits(role)), average(forecast.hits(other(role)))
        escapes = forecast.halt.scene[role].withdraws
        worths[played] = CardWorth(chance_for(role, forecast.worth()), lead, scores, takes, escapes)
    return worths
