"""A card or a modifier that is entered after the dice."""

import pytest

from redbook.rules.core.events import Rolled
from support import Table


def test_a_late_modifier_scores_the_round_again():
    table = Table("bofa", "battle 3 3", "dice 441", "dice 111")
    assert table["asks"] == "next"
    table.do("modify attacker roll=+1")
    assert table["asks", "damage.defender"] == ("damage", 2)
    table.do("take", "modify attacker hits=+1", "take")
    assert table["battle.defender"] == "3/0/0/1"
    table.do("modify defender dice=-1")
    assert table["asks", "roll.dice"] == ("dice", 2)


@pytest.mark.parametrize(
    ("late", "role", "hits"),
    [
        ("modify attacker roll=+1", "attacker", 3),
        ("set battle.ford yes", "attacker", 3),
        ("set battle.characters thorin", "defender", 1),
    ],
)
def test_hits_without_faces_are_asked_again_when_their_dice_change(late, role, hits):
    table = Table("bofa", "battle 4 3/0/0/2 fortification=1" if "ford" not in late else "battle 4 3/0/0/1")
    table.do("hits 3", "hits 1", "take")
    before = table["battle.defender", "battle.fortification"]
    said = table.do(late)
    assert f"The {role}'s hits came without their faces" in said and "Put the defender back to 3/0/0/" in said
    assert [a.intent for a in table.game.question(table.state).answers if a.default] == [f"hits {hits}"]
    table.do(f"hits {hits}")
    assert not any(isinstance(event, Rolled) for event in table.events)
    table.do("take")
    assert table["battle.defender", "battle.fortification"] == before


@pytest.mark.parametrize("late", ["modify attacker hits=+1", "modify attacker reroll=+1", "modify attacker dice=+1"])
def test_hits_without_faces_stand_while_their_dice_do(late):
    assert Table("bofa", "battle 5 5", "hits 2", "hits 1", late)["asks"] == "damage"


def test_a_card_is_entered_late_corrected_or_taken_back():
    table = Table("bofa", "battle 3 3", "dice 611")
    assert "6 1 are taken to be black" in table.do("card attacker orcs black=2")
    table.do("card defender dwarves", "hits 0", "maneuver attacker hits=+1", "take")
    table.do("card defender regroup late")
    assert table["asks", "out.defender", "battle.defender"] == ("next", [], "3/0/0/2")
    table.do("card attacker none", "take", "retreat")
    assert table["out.attacker", "battle.defender"] == ([], "3/0/0/1")


def test_vampire_like_beside_another_unit_card_is_warned_of():
    assert Table("bofa", "battle 3 3", "card attacker orcs", "hits 1", "hits 0", "vampire").warnings
    assert Table("bofa", "battle 3 3", "hits 1", "hits 0", "vampire", "card attacker orcs").warnings
    assert not Table("bofa", "battle 3 3", "card attacker great-bats", "hits 1", "hits 0", "vampire").warnings
