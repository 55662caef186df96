"""The odds against brute force: every face of every die, in fractions, with none of the app's rules."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from redbook.rules.bofa.battle.odds import battle_odds, trigger_chance
from support import Table

D6 = range(1, 7)


@cache
def throws(dice, target, leadership, reroll_target):
    chances = Counter()
    for faces in product(D6, repeat=dice):
        chances[sum(face >= target for face in faces)] += Fraction(1, 6**dice)
    totals = Counter()
    for hits, chance in chances.items():
        again = min(leadership, dice - hits)
        for more, then in throws(again, reroll_target, 0, 0).items() if again else [(0, 1)]:
            totals[hits + more] += chance * then
    return totals


def hits_of(army, target, strokes=None):
    units, two_dice, leadership, _ = army
    return throws(min(5, units + two_dice), target - (strokes == "roll"), leadership, target - (strokes == "reroll"))


def hurt(army, hits):
    units, two_dice, leadership, damage = army
    damage += hits
    while units and damage > units:
        units, damage = units - 1, damage - 2
    return units, min(two_dice, units), leadership, damage


@cache
def brute(attacker, defender, walls=0, ford=False, uphill=False, strokes=None):
    """The chance of each (attacking units, defending units, walls standing) at the end. Thorin defends."""
    if not attacker[0] or not defender[0]:
        return {(attacker[0], defender[0], walls > 0): Fraction(1)}
    ends, again = Counter(), 0
    blows, answers = hits_of(attacker, 6 if walls or ford or uphill else 5), hits_of(defender, 5, strokes)
    for (dealt, one), (suffered, other) in product(blows.items(), answers.items()):
        if not (dealt or suffered or ford):
            again = one * other
            continue
        after = hurt(attacker, suffered), hurt(defender, max(0, dealt - walls)), max(0, walls - dealt)
        for end, chance in brute(*after, False, uphill, strokes).items():
            ends[end] += one * other * chance
    return {end: chance / (1 - again) for end, chance in ends.items()}


def mixed(weighted):
    ends = Counter()
    for weight, each in weighted:
        ends.update({end: weight * chance for end, chance in each.items()})
    return ends


def agrees(table, ends):
    def chance(holds):
        return pytest.approx(float(sum(p for end, p in ends.items() if holds(*end))), abs=1e-12)

    odds = battle_odds(table.state.battle)
    assert odds.won == chance(lambda a, d, walls: a)
    assert odds.held == chance(lambda a, d, walls: d)
    assert odds.both_destroyed == chance(lambda a, d, walls: not a and not d)
    assert odds.breached == chance(lambda a, d, walls: not walls)
    for units in range(1, 7):
        assert odds.attacker_left.get(units, 0) == chance(lambda a, d, walls, units=units: a == units)
        assert odds.defender_left.get(units, 0) == chance(lambda a, d, walls, units=units: d == units)


def typed(army):
    return "/".join(map(str, army))


ARMIES = [(1, 0, 0, 0), (1, 1, 1, 1), (2, 1, 0, 1), (3, 0, 2, 0)]
GROUNDS = {"": {}, "ford": {"ford": True}, "uphill": {"uphill": True}, "fortification=2": {"walls": 2}}


@pytest.mark.parametrize("ground", GROUNDS)
def test_small_armies(ground):
    for attacker, defender in product(ARMIES, repeat=2):
        table = Table("bofa", f"battle {typed(attacker)} {typed(defender)} {ground}")
        agrees(table, brute(attacker, defender, **GROUNDS[ground]))


@pytest.mark.parametrize("strokes", ["roll", "reroll"])
def test_full_armies_with_thorin(strokes):
    table = Table("bofa", "battle 6/2/2/1 4/1/1/0 thorin ford fortification=1", f"strokes {strokes}")
    agrees(table, brute((6, 2, 2, 1), (4, 1, 1, 0), 1, ford=True, strokes=strokes))


def test_one_against_one_by_hand():
    # Each falls to one hit, at 1 in 3. A round that decides is a win 2 : a loss 2 : both 1.
    assert battle_odds(Table("bofa", "battle 1/0/0/1 1/0/0/1").state.battle)[:3] == pytest.approx((0.4, 0.4, 0.2))


def test_the_odds_follow_each_step_of_a_round():
    attacker, defender = (3, 0, 1, 0), (3, 1, 0, 1)

    def after(dealt, suffered):
        return brute(hurt(attacker, suffered), hurt(defender, dealt))

    table = Table("bofa", "battle 3/0/1/0 3/1/0/1 bilbo", "modify attacker hits=+1", "dice 611")
    rolls = product(throws(1, 5, 0, 0).items(), hits_of(defender, 5).items())
    agrees(table, mixed((one * other, after(2 + more, suffered)) for (more, one), (suffered, other) in rolls))
    table.do("dice 5", "hits 2")
    agrees(table, after(3, 2))
    table.do("bilbo")
    agrees(table, after(1, 2))
    table.do("lose defender two-dice", "take")
    agrees(table, brute((3, 0, 1, 2), (2, 0, 0, 0)))


def test_the_chance_of_a_maneuver():
    # Two black dice and one re-roll of a black miss: three tries at a 6.
    table = Table("bofa", "battle 4/2/1/0 3 uphill", "card attacker great-orcs")
    assert trigger_chance(table.state.battle, "attacker") == pytest.approx(1 - (5 / 6) ** 3)
