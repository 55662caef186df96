"""The rules of combat, one by one, in the order of play."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Rolled
from support import Table


def fight(armies, *commands):
    return Table("bofa", f"battle {armies}", *commands)


def test_each_side_plays_one_card_of_its_own_a_round():
    table = fight("3/0/0/0 3/0/0/0", "card attacker wargs", "card attacker orcs", "card defender event")
    table.refuses("card defender wargs", Invalid, "no card of the Free Peoples")
    table.refuses("card defender veterans", Illegal, "no Dwarf Veterans")
    table.do("hits 0", "hits 0")
    assert table.refuses("card attacker wargs", Illegal, "over").first.command == "fight"
    table.do("fight")
    assert table["out.attacker", "out.defender", "card.attacker"] == (["orcs"], [], None)
    table.refuses("card attacker orcs", Illegal, "out until")


def test_regroup_brings_back_every_unit_card():
    quiet = ("hits 0", "hits 0", "fight")
    table = fight("3/0/0/0 3/0/0/0", "card attacker orcs", *quiet, "card attacker wargs", *quiet)
    assert table["out.attacker"] == ["orcs", "wargs"]
    table.do("card attacker regroup", *quiet, "card attacker orcs")
    assert table["out.attacker"] == ["orcs"]


def test_vampire_like_spends_a_bat_for_one_more_damage():
    table = fight("3/0/0/0 3/0/0/0", "bats 2", "hits 0", "hits 1")
    table.refuses("vampire", Illegal, "dealt damage")
    table.do("take", "fight", "hits 1", "hits 0", "vampire")
    table.refuses("!vampire", Invalid, "already")
    table.do("take")
    assert table["battle.defender", "tokens.bats"] == ("3/0/0/2", 1)
    fight("3/0/0/0 3/0/0/0", "bats 0", "hits 1", "hits 0").refuses("vampire", Illegal, "No Great Bat")


@pytest.mark.parametrize(("where", "targets"), [("roll", (4, 5)), ("reroll", (5, 4)), ("none", (5, 5))])
def test_mighty_strokes_helps_one_throw(where, targets):
    table = fight("2/0/1/0 2/0/0/0 side=free thorin", f"strokes {where}")
    first = table["roll.target"]
    table.do("dice 11")
    assert (first, table["roll.target"]) == targets
    table.refuses("strokes roll", Illegal, "before")
    table.do("dice 1")
    assert table["roll.target"] == 5


def test_five_and_six_hit():
    assert fight("5/0/0/0 5/0/0/0", "dice 23456", "dice 11144")["damage.defender", "damage.attacker"] == (2, 0)


@pytest.mark.parametrize(
    ("ground", "first", "second"),
    [
        ("fortification=1", ["fortification"], ["fortification"]),
        ("ford", ["ford"], []),
        ("uphill", ["mountain"], ["mountain"]),
        ("ford uphill fortification=1", ["fortification", "ford", "mountain"], ["fortification", "mountain"]),
    ],
)
def test_only_the_attacker_needs_a_six(ground, first, second):
    table = fight(f"2/0/0/0 2/0/0/0 {ground}")
    assert table["roll.target", "roll.reasons"] == (6, first)
    table.do("dice 55")
    assert table["roll.target", "roll.reasons"] == (5, [])
    table.do("hits 0", "fight")
    assert table["roll.target", "roll.reasons"] == (6 if second else 5, second)


def test_five_dice_at_most():
    table = fight("7/0/0/0 5/3/0/0", "modify attacker dice=+1")
    assert table["roll.dice"] == 5
    table.refuses("hits 6", Invalid)
    table.refuses("dice 666666", Invalid)
    table.do("hits 0")
    assert table["roll.dice"] == 5


@pytest.mark.parametrize(("army", "dice"), [("1/0", 1), ("1/1", 2), ("3/1", 4), ("2/2", 4)])
def test_great_orcs_and_veterans_roll_two_dice(army, dice):
    assert fight(f"{army} 1")["roll.dice"] == dice


@pytest.mark.parametrize(("faces", "again"), [("1111", 3), ("6511", 2)])
def test_leadership_rerolls_misses_once(faces, again):
    table = fight("4/0/3/0 1/0/0/0", f"dice {faces}")
    assert table["roll.dice"] == again
    assert "scores" in table.do("dice " + "1" * again)


def test_a_black_hit_triggers_the_maneuver_once():
    table = fight("4/2/0/0 5/0/0/0", "card attacker great-orcs")
    assert table["roll.dice", "roll.black"] == (5, 2)
    table.do("dice 55111", "hits 2", "maneuver attacker hits=+1 cancels=1")
    table.refuses("maneuver attacker", Illegal, "once")
    assert table["damage.defender", "damage.attacker"] == (3, 1)


@pytest.mark.parametrize(
    ("throws", "allowed"),
    [
        (["dice 1166", "dice 1"], False),
        (["dice 1116", "dice 5"], True),  # a black miss is re-rolled first, and stays black
        (["hits 1"], True),  # only the table saw which die it was
        (["hits 0"], False),
    ],
)
def test_white_hits_trigger_nothing(throws, allowed):
    table = fight("4/0/1/0 5/0/0/0", "card attacker orcs black=2", *throws, "hits 1")
    if allowed:
        assert "triggers the Orcs maneuver" in table.do("maneuver attacker")
    else:
        table.refuses("maneuver attacker", Illegal, "black die")


def test_bilbo_leaves_the_board_to_prevent_two():
    table = fight("5/0/0/0 4/0/0/1 bilbo fortification=1", "set tokens.ring 2", "hits 3", "hits 0", "bilbo", "take")
    assert table["battle.defender", "battle.fortification", "tokens.ring"] == ("4/0/0/1", 0, 1)
    assert "bilbo" not in table["in-play"] + table["eliminated"]
    table.do("fight", "hits 2", "hits 0")
    table.refuses("bilbo", Illegal, "not in this battle")


def test_the_ring_heals_no_old_damage():
    assert fight("2 4/0/0/3 bilbo", "hits 1", "hits 0", "bilbo", "take")["battle.defender"] == "4/0/0/3"


def test_the_bodyguard_prevents_everything():
    table = fight("3/0/0/1 5 bolg", "hits 1", "hits 5", "bodyguard tokens=1", "take")
    assert table["battle.attacker", "battle.defender", "tokens.bodyguard"] == ("3/0/0/1", "5/0/0/1", 0)
    table.do("fight", "hits 0", "hits 1")
    table.refuses("bodyguard", Illegal, "No Bodyguard token")
    fight("3 5", "hits 1", "hits 1").refuses("bodyguard", Illegal, "not in this battle")


def test_hits_wear_down_the_fortification_first():
    table = fight("5 5 fortification=3", "hits 2", "hits 1", "take")
    assert table["battle.fortification", "battle.defender", "battle.attacker"] == (1, "5/0/0/0", "5/0/0/1")


def test_a_fallen_fortification_no_longer_raises_the_target():
    assert fight("5 5 fortification=2", "hits 2", "hits 0", "take", "fight")["roll.target"] == 5


def test_the_remainder_goes_on_the_army():
    assert fight("5 5 fortification=1", "hits 4", "hits 0", "take")["battle.defender"] == "5/0/0/3"


def test_a_chosen_casualty_cancels_two():
    table = fight("5 4/1/0/0", "hits 3", "hits 0", "lose defender veterans", "take")
    assert table["battle.defender"] == "3/0/0/1"
    table.refuses("lose defender two-dice", Invalid)
    table.do("lose defender ordinary")
    assert table["battle.defender"] == "2/0/0/0"


@pytest.mark.parametrize(
    ("army", "hits", "left"),
    [
        ("5/0/0/3", 3, "4/0/0/4"),
        ("3/1/2/0", 5, "1/1/2/1"),
        ("2/0/1/0", 4, "0/0/0/0"),
        ("1/0/0/0", 2, "0/0/0/0"),
        ("4/0/0/0", 4, "4/0/0/4"),
    ],
)
def test_casualties_are_forced_while_damage_exceeds_units(army, hits, left):
    assert fight(f"5 {army}", f"hits {hits}", "hits 0", "take")["battle.defender"] == left


def test_losses_are_simultaneous():
    assert fight("1/0/0/1 1/0/0/1", "hits 1", "hits 1", "take")["battle.result", "asks"] == ("both-destroyed", None)


def test_the_attacker_may_withdraw():
    table = fight("3 3", "card attacker orcs", "hits 0", "hits 0", "cease")
    assert table["battle.result", "asks"] == ("ceased", None)
    table.refuses("advance", Illegal)


def test_a_retreat_needs_regroup_and_a_rout_costs_units():
    assert fight("3 3", "card defender regroup", "hits 0", "hits 0", "retreat")["battle.result"] == "retreated"
    assert fight("3 3", "hits 0", "hits 0", "retreat")["battle.result"] == "retreated"
    table = fight("3 3/0/0/3", "card defender dwarves", "hits 0", "hits 0")
    table.refuses("retreat", Illegal, "Regroup")
    table.do("rout cost=1")
    assert table["battle.result", "battle.defender", "printed.rout"] == ("routed", "2/0/0/1", 1)


@pytest.mark.parametrize(("army", "expected"), [("5/0/0", 1.667), ("5/0/2", 2.317), ("5/0/5", 2.778)])
def test_luck_is_measured_against_the_mean(army, expected):
    table = Table("bofa", f"battle {army} 1", "hits 4")
    (rolled,) = [event for event in table.events if isinstance(event, Rolled)]
    assert (rolled.side, rolled.got, rolled.expected) == ("shadow", 4, pytest.approx(expected, abs=5e-4))
