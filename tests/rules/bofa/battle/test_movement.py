"""Moves and the stacking limit."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.core.data import shipped
from support import Table


def fight(armies, *commands):
    return Table("bofa", f"battle {armies}", *commands)


@pytest.mark.parametrize(
    ("topic", "facts"),
    [
        ("Move", ["neighbouring", "Beorn", "enemy army", "impassable", "river border"]),
        ("Strategic move", ["Two armies", "one move each", "before anything else"]),
        ("Fast move", ["Split only where it starts", "merge only where it ends"]),
    ],
)
def test_the_card_gives_each_kind_of_move(topic, facts):
    card = shipped("redbook.rules.bofa", "reference.toml")[topic]
    assert [fact for fact in facts if fact not in card] == []


def test_an_army_has_five_units_except_in_a_mustering_region():
    assert Table("bofa").do("stack 4/1/1/0 3/0/0/0").endswith("stands at 5/1/1/0.")
    assert Table("bofa").do("stack 4/1/1/0 3/0/0/0 mustering") == "The army stands at 7/1/1/0."
    assert "mustering" in Table("bofa").do("battle 2/0/0/0 6/0/0/0")


def test_each_excess_unit_cancels_two_damage():
    table = Table("bofa")
    assert table.do("stack 4/1/0/3 3/0/1/2").endswith("cancels 4 damage. The army stands at 5/1/1/1.")
    assert table.do("stack 6/2/0/1 two-dice=1").endswith("cancels 1 damage. The army stands at 5/1/0/0.")
    assert table.do("stack 2/0/0/3").endswith("1 casualty. The army stands at 1/0/0/1.")
    table.refuses("stack 5/2/0/0 two-dice=1", Invalid)


@pytest.mark.parametrize("way", ["retreat", "rout", "finish 4/1/1/2 0"])
def test_the_attacker_may_advance_whole_or_in_part(way):
    table = fight("4/1/1/2 2 at=camp", "hits 0", "hits 0", way)
    table.refuses("advance 2/2/0/0", Invalid, "no part")
    table.refuses("advance 4/1/1/0", Invalid, "no part")
    assert "3/0/1/2 stays behind" in table.do("advance 1/1/0/0")
    assert table["captured", "shadow.camp", "vp.shadow"] == (["camp"], "1/1/0/0", 2)
    table.refuses("advance", Illegal)
