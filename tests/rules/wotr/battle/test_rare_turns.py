"""Turns of a battle or a siege that an ordinary game seldom takes."""

import pytest
from arda import MISSES, SIEGE, mapped, standing, typed, wotr

from redbook.rules import Illegal, Invalid
from redbook.rules.wotr.battle import round_replay
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.table import battle_counsel

AT_THE_FORDS = ("place gap-of-rohan isengard:4/0/0", "attack gap-of-rohan fords-of-isen")
TWO_SIEGES = ("besiege 5/1/1 2/0/0 lorien", "besiege 4/0/0 3/1/1 minas-tirith")


def test_a_cancelled_retreat_leaves_both_armies_where_they_stand():
    table = mapped(*AT_THE_FORDS, *MISSES, "retreat")
    assert "Both armies stay" in table.do("cancel") and table["asks"] is None
    assert table["army.gap-of-rohan", "army.fords-of-isen"] == (["isengard:4/0/0"], ["rohan:2/0/1"])


def test_a_nation_at_peace_may_retreat_abroad_and_must_leave_again():
    table = mapped("place eastemnet rohan:0/0/0+north:2/0/0", "place parth-celebrant sauron:3/0/0")
    table.do("set steps.north 3", "attack parth-celebrant eastemnet", *MISSES)
    assert "North must leave that nation" in table.do("retreat folde") and table["army.folde"] == ["north:2/0/0"]


def test_saruman_stays_behind_when_his_army_retreats():
    table = mapped(*standing("saruman@north-dunland"), "set steps.elves 0", "place hollin elves:2/1/0")
    table.do("attack hollin north-dunland", *MISSES)
    assert "Saruman stays behind" in table.do("retreat south-dunland") and table["where.saruman"] == "north-dunland"


def test_a_garrison_is_attacked_only_from_its_own_region():
    table = mapped(SIEGE, "place osgiliath gondor:0/0/0+sauron:3/0/0")
    table.refuses("attack osgiliath minas-tirith", Invalid, "march there first")
    table.refuses("lift minas-tirith", Invalid, "`march` away")


def test_casualties_cannot_add_to_an_army():
    table = mapped("place gap-of-rohan isengard:2/1/0+sauron:2/0/0", AT_THE_FORDS[1], "hits 0", "hits 1")
    table.refuses("left isengard:0/0/0+sauron:3/1/0", Invalid, "casualties can't make")


def test_an_army_typed_without_its_nations_can_sally_from_the_map():
    table = mapped(*standing("boromir@minas-tirith"), "set steps.gondor 0", SIEGE, "sortie army=2/1/1+boromir")
    assert table["battle.attacker"] == "2/1/1+boromir"


def test_of_two_sieges_a_battle_is_at_the_one_that_is_named():
    assert typed(*TWO_SIEGES, "relieve 2/0/0 minas-tirith")["battle.defender"] == "4/0/0"
    assert typed(*TWO_SIEGES, "relieve 2/0/0 lorien")["battle.defender"] == "5/1/1"
    table = typed(*TWO_SIEGES, "assault minas-tirith defenders=gondor,rohan")
    assert table["steps.gondor", "steps.rohan"] == (1, 2)


def test_a_region_that_a_card_closes_is_no_target():
    near = "place dimrill-dale sauron:3/0/0"
    assert mapped(near).words("attack dimrill-dale") == ["lorien"]
    assert mapped(near, "play a-power-too-great").words("attack dimrill-dale") == []


def test_a_round_that_is_corrected_takes_back_the_question_of_advancing():
    table = mapped(*AT_THE_FORDS, "hits 2", "hits 0")
    assert table["asks"] == "follow"
    assert table.after("modify attacker hits=-1")["asks"] == "left"
    assert len(table.state.stack) == 1


def test_the_roll_is_foreseen_as_if_an_early_attack_missed():
    table = wotr("set calculator yes", "battle 3/2/1 4/0/0 field side=free", "card attacker charge")
    assert round_replay.at_the_roll(table.state.battle)["defender"].army == Army(4, 0, 0)
    assert round_replay.at_the_roll(table.after("hits 1").state.battle)["defender"].army == Army(3, 0, 0)


def test_scouts_are_the_defenders_question_and_leave_no_odds():
    table = wotr("set calculator yes", "battle 5/0/0 2/0/0 field", "card defender scouts")
    assert table.question.seat == "free"
    (result, *_) = (each for each in battle_counsel.advice(battle_counsel.prospect(table.sight)) if not each.rows)
    assert "gets away" in result.note


@pytest.mark.parametrize(
    "commands",
    [
        ["battle 5/2/2 3/1/1 field", "hits 1", "hits 0", "left 2/1"],
        ["battle 3/1/1 5/0/0 field side=free", *MISSES],
        ["battle 5/2/2 3/1/1 siege", *MISSES],
        ["battle 6/1/2 6/1/1 stronghold"],
    ],
)
def test_each_row_of_advice_has_the_bar_of_its_figure_in_the_colour_of_who_chooses(commands):
    table = wotr("set calculator yes", *commands)
    battle, found = table.state.battle, battle_counsel.counsel(battle_counsel.prospect(table.sight).stakes)
    choosers = {"fight": "attacker", "cease": "attacker", "retreat": "defender", "inside": "defender"}
    for row in (row for each in found[1:] if each for row in each.rows if row.figures[0].endswith("%")):
        assert abs(100 * row.chance - float(row.figures[0].strip("<>%"))) <= 1, row
        assert row.intent not in choosers or row.side == battle.side_of(choosers[row.intent]), row
    assert found.result.rows


def test_a_battle_that_is_over_advises_only_on_the_next_assault():
    table = typed("besiege 5/0/2 3/0/0 lorien", "assault", *MISSES)
    assert [each.title for each in battle_counsel.advice(battle_counsel.prospect(table.sight))] == ["Stronghold taken"]


def test_only_regulars_that_stand_there_become_elites():
    table = mapped(*standing("saruman@orthanc"), "place orthanc isengard:1/1/0")
    table.refuses("!upgrade orthanc 2", Invalid, "Orthanc lacks")
    mapped(*standing("saruman@orthanc")).refuses("upgrade north-dunland 1", Illegal)
