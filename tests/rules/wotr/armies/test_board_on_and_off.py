import pytest

from support import Table

TAKEN = ["place minas-tirith gondor:0/0/0+sauron:2/0/0+southrons:1/1/0", "capture minas-tirith"]


def test_the_besiegers_of_a_captured_stronghold_keep_their_nations():
    table = Table("wotr", "board on", *TAKEN, "place minas-tirith rohan:3/1/1+north:1/0/0", "board off", "board on")
    assert table["army.minas-tirith"] == ["north:1/0/0", "rohan:3/1/1", "sauron:2/0/0", "southrons:1/1/0"]


def test_a_settlement_retaken_with_the_board_off_has_lost_its_invaders():
    table = Table("wotr", "board on", *TAKEN, "board off", "retake minas-tirith", "board on")
    assert table["army.minas-tirith", "pool.sauron"] == ([], "8/4/4")


def test_retaking_a_settlement_does_not_bring_back_its_first_garrison():
    assert Table("wotr", "capture dale", "retake dale", "board on")["army.dale"] == []


def test_a_siege_takes_what_the_reinforcements_lack_from_the_nearest_armies_of_the_set_up():
    table = Table("wotr", "besiege 10/0/2 3/1/1 minas-tirith")
    assert "took from Minas Morgul." in table.do("board on")
    assert table["army.minas-tirith", "army.minas-morgul"] == (["gondor:3/1/1", "sauron:10/0/2"], ["sauron:3/0/1"])
    table = Table("wotr", "besiege 8/0/2 3/1/1 minas-tirith", "besiege 7/1/3 1/2/1 lorien", "board on")
    assert table["army.minas-tirith"] == ["gondor:3/1/1", "sauron:8/0/2"]
    assert table["army.lorien", "pool.sauron"] == (["elves:1/2/1", "sauron:7/1/3"], "0/3/0")


def test_a_free_peoples_leader_whose_units_are_taken_is_no_casualty():
    table = Table("wotr", "besiege 3/0/0 5/0/1 lorien", "place rivendell 1/0/1", "place grey-havens 0/1/1", "board on")
    assert table["army.lorien"][0] == "elves:5/0/1"
    assert table["army.rivendell", "casualties.elves"] == ([], "0/0/0")


def test_a_siege_that_named_no_region_is_not_dropped_silently():
    table = Table("wotr", "battle 6/0/2 3/1/1 stronghold", "inside")
    assert "The siege of 6/0/2 against 3/1/1 is not on the map" in table.do("board on")


def test_besiegers_stop_hunting_when_they_leave_after_the_board_is_turned_off():
    table = Table("wotr", "board on", "set region lorien", "besiege sauron:4/2/1 1/2/1 lorien", "board off")
    assert table["hunt.nazgul", "hunt.army"] == (True, True)
    table.do("lift")
    assert table["hunt.nazgul", "hunt.army"] == (False, False)


def test_the_board_takes_over_from_the_hunters_that_were_typed():
    table = Table("wotr", "hunters army", "hunters nazgul", "board on", "board off")
    assert table["hunt.nazgul", "hunt.army"] == (False, False)
    assert not Table("wotr", "hunters army", "board on").state.hunt.army


@pytest.mark.parametrize(("before", "begun"), [([], False), (["advance gondor"], True), (["turn"], True)])
def test_a_game_that_has_begun_is_told_to_correct_its_armies(before, begun):
    assert ("correct those that have moved" in Table("wotr", *before).do("board on")) == begun


def test_a_correction_replaces_only_that_regions_survivors():
    battle = ["battle 5/0/0 2/0/0 osgiliath", "hits 1", "hits 0", "left 1/0", "cease"]
    assert Table("wotr", *battle, "place dale north:2/0/0", "board on")["army.osgiliath"] == ["gondor:1/0/0"]
    assert Table("wotr", *battle, "place osgiliath gondor:4/0/0", "board on")["army.osgiliath"] == ["gondor:4/0/0"]
