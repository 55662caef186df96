"""A Combat card or a modifier that is remembered after the dice, or after the battle."""

import pytest

from redbook.rules import Invalid
from redbook.rules.core.events import Rolled
from support import Table


def default(table):
    return [answer.intent for answer in table.game.question(table.state).answers if answer.default]


def test_a_card_after_the_end_brings_the_army_and_its_king_back():
    table = Table("wotr", "separate strider", "enter aragorn", "battle 5/0/0 2/0/0+aragorn dale", "hits 2", "hits 0")
    assert table["battle.result", "eliminated"] == ("won", ["aragorn"])
    assert "back to 2/0/0+aragorn" in table.do("note Wait", "card defender shield")
    assert table["battle.result", "asks", "battle.hits", "eliminated"] == (None, "left", 1, [])
    table.do("left 1/0", "cease", "turn")
    assert table["battle.defender", "dice.free", "steps.north"] == ("1/0/0+aragorn", 5, 2)


def test_a_card_that_changes_nothing_leaves_the_battle_ended():
    table = Table("wotr", "battle 5/0/0 1/0/0 dale", "hits 3", "hits 0", "card defender shield-wall")
    assert table["battle.result", "asks"] == ("won", None)
    assert [offer.intent for offer in table.game.offers(table.state)] == ["capture dale"]


def test_a_one_round_assault_is_scored_again_with_its_siege():
    table = Table("wotr", "besiege 5/0/0 2/0/0 erebor", "assault", "dice 65111", "dice 11", "left 1/0")
    assert table["battle.result", "garrison.erebor"] == ("held", "1/0/0")
    assert "now scores 2 hits, not 1" in table.do("card attacker desperate-battle")
    assert table["battle.result", "sieges"] == ("won", [])
    table.do("card attacker none")
    assert table["battle.result", "garrison.erebor"] == ("held", "1/0/0")
    table.do("modify attacker hits=-1")
    assert table["garrison.erebor"] == "2/0/0"


def test_a_card_after_a_retreat_takes_its_toll_first():
    table = Table("wotr", "battle 6/0/0 3/0/0 field", "hits 0", "hits 0", "retreat", "card attacker great-host")
    assert table["asks", "battle.hits"] == ("left", 1)


@pytest.mark.parametrize(
    "since",
    [
        ["cease", "advance elves"],
        ["cease", "turn"],
        ["cease", "set garrison.erebor 4/0/0"],
        ["cease", "lift"],
        ["cancel"],
        ["finish 5/1/0 1/0/0"],
    ],
)
def test_a_battle_is_closed_once_play_moves_on_or_the_table_has_had_its_word(since):
    table = Table("wotr", "besiege 5/1/0 2/0/0 erebor", "assault", "hits 0", "hits 0", *since)
    table.refuses("!card attacker great-host", Invalid, "closed")


@pytest.mark.parametrize(
    ("late", "again"),
    [
        ("card attacker desperate-battle", "hits 2"),  # the target
        ("card attacker they-are-terrible", "hits 2"),  # the re-roll
        ("card defender daylight", "hits 2"),  # the dice
        ("card defender confusion", "hits 2 ones=?"),
        ("card attacker black-breath", "hits 2 rerolled=?"),
        ("modify attacker roll=+1", "hits 2"),
    ],
)
def test_hits_without_faces_are_asked_again_when_their_dice_change(late, again):
    table = Table("wotr", "battle 5/0/2 4/0/1 field", "hits 2", "dice 1111", "dice 1", "left 2/0")
    said = table.do(late)
    assert "count them again" in said and "defender back to 4/0/1" in said
    assert table["asks"] == "dice" and default(table) == [again]
    table.do("hits 3")
    assert table["asks", "battle.hits"] == ("left", 3)
    assert not any(isinstance(event, Rolled) for event in table.events)


@pytest.mark.parametrize("late", ["card defender no-quarter", "card defender daylight", "modify attacker hits=+1"])
def test_hits_without_faces_stand_while_their_dice_do(late):
    assert Table("wotr", "battle 3/0/0 4/0/1 field", "hits 2", "hits 0", late)["asks"] == "left"


def test_taking_the_card_back_restores_the_hits():
    table = Table("wotr", "battle 5/0/0 4/0/0 field", "hits 2", "hits 0", "card attacker deadly", "card attacker none")
    assert table["asks", "battle.hits"] == ("left", 2)


def test_a_re_roll_given_as_hits_is_asked_again_alone():
    table = Table("wotr", "battle 3/0/2 4/0/0 field", "dice 611", "hits 2", "card attacker swarm")
    assert table["roll.dice", "roll.target"] == (2, 4) and default(table) == ["hits 2"]


def test_an_early_attack_entered_late_thins_the_dice_that_were_counted():
    table = Table("wotr", "battle 5/0/0 1/2/0 field", "hits 2", "card defender charge", "hits 2", "left 3/0")
    assert table["roll.dice"] == 3 and default(table) == ["hits 2"]
