"""A battle's odds against the stepper itself, which is given every way that the dice can fall."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from arda import wotr
from assumed import likeliest_casualties
from msgspec.structs import replace

from redbook.rules.core.combat import ROLES
from redbook.rules.core.play import Play
from redbook.rules.wotr.battle import casualties, rolling, stepper
from redbook.rules.wotr.battle.round_replay import next_round, progress, standing
from redbook.rules.wotr.content.combat_cards import DECK
from redbook.rules.wotr.odds.battle_odds import Forecast
from redbook.rules.wotr.state.combat import Terms, destruction, other

ARMIES = {"attacker": "1/2/1+witch-king 1/0/1+merry", "defender": "2/0/1+mouth 0/1/1+aragorn+merry"}
CARDS = [
    [f"battle {ARMIES[role]} field", f"card {role} {name}"]
    for name, card in DECK.items()
    for role in ["attacker" if card.side == "shadow" else "defender"]
]
OTHERS = [
    ["battle 1/2/1 1/1/0 siege", "card attacker onslaught spend=2", "card defender charge"],
    ["battle 0/2/0+isengard 1/1/0 city"],
    ["battle 2/0/2 2/0/1+gimli fortification", "card attacker black-breath", "card defender heroic-death", "dice 61"],
    ["battle 2/0 2/0 field", "modify attacker hits=1 roll=1", "modify defender hits=-1", "dice 11"],
    ["battle 2/0 2/0 field", "modify defender hits=1", "card defender confusion"],
    ["battle 0/2/0+isengard 1/1/1 sortie"],
    ["battle 1/1 0/2+isengard field side=free", "card attacker charge", "hits 1", "left 1/1"],
]


def begun(*commands):
    return wotr("set calculator yes", *commands).state.battle


@cache
def falls(dice, target, ones):
    """Faces that stand for all that are read alike, with their chances."""
    read = {face: 6 if face >= target else 2 if ones and face > 1 else 1 for face in range(1, 7)}
    ways = Counter(tuple(sorted(map(read.get, faces))) for faces in product(read, repeat=dice))
    return [(faces, number / 6**dice) for faces, number in ways.items()]


def ends_of_the_round(battle, share=1):
    now = progress(battle)
    if now.asks == "next":
        yield battle, share
    elif now.asks == "left":
        yield from ends_of_the_round(casualties.left_with(battle, likeliest_casualties(battle)), share)
    else:
        for faces, likelihood in falls(*now.throw, now.scene[now.role].backfires):
            rolling.roll_faces(play := Play(replace(wotr().state, battle=battle)), faces)
            yield from ends_of_the_round(stepper.current(play.state), share * likelihood)


@cache
def endings(battle):
    """By result and the units that each army keeps. In the field, round 2 stands for every later one."""
    found, onward = Counter(), Counter()
    for over, share in ends_of_the_round(battle):
        armies = [standing(over, role) for role in ROLES]
        spent = over.kind == "siege" and not (over.free_round or armies[0].elites)
        result = "retreated" if progress(over).withdrawn else destruction(*armies) or (spent and "held")
        if result:
            found[result, armies[0].units, armies[1].units] += share
        else:
            onward[next_round(over) if over.kind == "siege" else replace(next_round(over), round=2)] += share
    again = onward.pop(battle, 0)
    for later, share in onward.items():
        found.update({ending: share * each for ending, each in endings(later).items()})
    return {ending: share / (1 - again) for ending, share in found.items()}


def summed(pairs):
    spread = Counter()
    for value, share in pairs:
        spread[value] += share
    return {value: share for value, share in spread.items() if share > 1e-12}


def assert_agrees(battle):
    forecast, ends, first_round = Forecast(battle), endings(battle).items(), [*ends_of_the_round(battle)]
    results = summed((result.replace("-", "_"), share) for (result, _, _), share in ends)
    assert summed(forecast.result._asdict().items()) == pytest.approx(results)
    assert forecast.worth() == pytest.approx(complex(results.get("won", 0), results.get("held", 0)))
    assert sum(forecast.last_round().values()) == pytest.approx(1, abs=1e-4)
    for place, role in enumerate(ROLES, 1):
        hits = summed((progress(over).scene[other(role)].taken, share) for over, share in first_round)
        assert summed(forecast.hits(role).items()) == pytest.approx(hits)
        assert summed(forecast.survivors(role).items()) == pytest.approx(summed((end[place], p) for end, p in ends))


@pytest.mark.parametrize("commands", CARDS + OTHERS, ids=lambda commands: " ".join(commands[1:]) or commands[0])
def test_the_odds_are_those_of_every_fall_of_the_dice(commands):
    assert_agrees(begun(*commands))


@pytest.mark.parametrize(
    ("armies", "terms"),
    [
        ("battle 1/1/1 2/0 siege", Terms(rounds=3)),
        ("battle 2/0 1/1 relief side=free", Terms(fewer=3)),
        ("battle 3/0 2/0 field", Terms(fewer=1)),
        ("battle 2/1 2/0 siege", Terms(fewer=1)),
    ],
)
def test_the_odds_count_an_event_cards_terms(armies, terms):
    assert_agrees(replace(begun(armies), terms=terms))
    assert Forecast(replace(begun(armies), terms=terms)).result != Forecast(begun(armies)).result
