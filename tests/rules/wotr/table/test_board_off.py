"""What the app does with the facts that it has, at a table that doesn't follow the board."""

from redbook.rules.core import offering
from redbook.rules.core.deeds import opens
from redbook.rules.wotr.table import battle_menus
from seating import sight_of
from support import Table


def proposed(table, place):
    return offering.follow(
        table.game, sight_of(table.game, table.state), opens(battle_menus.new_battle, place)
    ).topic.line


def offered(table):
    return [offer.label for offer in table.game.offers(table.state)]


def test_a_battle_is_proposed_with_the_set_up_garrison_and_the_nearest_army():
    assert proposed(Table("wotr"), "lorien") == "battle 2/0/0 1/2/1 lorien side=shadow"
    assert proposed(Table("wotr"), "moria").endswith("2/0/0 moria side=free")


def test_the_last_survivors_and_the_places_told_are_proposed():
    table = Table("wotr", "advance isengard", "enter saruman", "separate gimli", "arrive gimli helms-deep")
    table.do("battle 6/2/1+isengard 2/0/1 fords-of-isen", "finish 4/2/1 1/0/1 retreated to=helms-deep")
    assert proposed(table, "helms-deep") == "battle 4/2/1 2/0/1 helms-deep side=shadow with=isengard,gimli"


def test_a_captured_settlement_has_lost_its_garrison():
    table = Table("wotr", "advance sauron", "battle 6/0/1 1/0/1 dale", "finish 5/0/1 0/0/0", "capture dale")
    assert proposed(table, "dale").endswith("5/0/1 dale side=free")
    assert proposed(table, "erebor").startswith("battle 5/0/1 1/2/1")


def test_a_new_game_offers_the_board_once_and_asks_nothing():
    table = Table("wotr")
    assert table["asks"] is None and "follow every army on the map" in offered(table)
    assert not offered(Table("wotr", "board off")) and not offered(Table("wotr", "allocate 1"))


def test_mordor_is_offered_as_soon_as_a_declaration_would_reach_it():
    table = Table("wotr", "set region dimrill-dale", "set progress 5")
    far = table["to-mordor"]
    table.do(f"set progress {far - 1}", "turn")
    assert not offered(table)
    table.do(f"set progress {far}")
    assert offered(table) == ["declare in Morannon and enter Mordor"]


def test_a_hobbit_lost_to_the_hunt_is_given_his_place_or_asked_for_it():
    hunt = ["allocate 1", "move", "dice 6", "tile 1"]
    assert Table("wotr", *hunt, "lose merry to=trollshaws").state.board.characters == {"merry": "trollshaws"}
    table = Table("wotr", *hunt, "lose merry")
    assert table["asks"] is None and offered(table) == ["say where Merry is"]


def test_the_saruman_reminder_leads_in_a_battle():
    table = Table("wotr", "advance isengard", "enter saruman", "battle 3/2/0 1/0/0 helms-deep")
    assert table.game.reminders(table.state)[0].startswith("Saruman is in play")


def test_besiegers_hunt_until_they_leave():
    table = Table("wotr", "advance sauron", "set region lorien", "besiege 4/0/0 2/0/0 lorien", "hunters army")
    assert table["hunt.nazgul", "hunt.army"] == (False, True)
    table.do("hunters army", "lift")
    assert table["hunt.army"] is False


def test_an_attack_by_a_side_at_war_is_not_warned_of():
    assert not Table("wotr", "advance sauron", "battle 3/0/1 2/0/0 lorien").warnings
