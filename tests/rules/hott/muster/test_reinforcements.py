"""Rules 16 to 28 of the scenario's 79: reinforcements."""

import pytest

from redbook.rules import Illegal, Invalid
from support import Table


def game(*commands):
    return Table("hott", "bearer 1", *commands)


def test_16_points_are_a_limit_and_are_not_kept():
    table = game("reinforce mordor 2 points=3", "recruit mordor warband")
    table.refuses("recruit mordor warband", Illegal, "1 point is left")
    table.refuses("recruit easterlings hordes", Illegal, "not rolled")
    table.do("turn")
    table.refuses("recruit mordor hordes", Illegal, "not rolled")


def test_17_the_allies_split_a_die_without_mordors_modifiers():
    table = game("reinforce southrons 3 points=4", "recruit easterlings riders", "recruit southrons spears")
    assert table["reinforce.army", "reinforce.roll", "reinforce.left"] == ("allies", 3, 0)


def test_18_nothing_arrives_at_a_fallen_stronghold():
    table = game("capture edoras by=mordor", "reinforce rohan 5")
    table.refuses("recruit rohan riders at=edoras", Illegal, "razed")
    assert "at Edoras" in table.do("!recruit rohan riders at=edoras")
    table.do("recruit rohan riders at=helms-deep", "capture helms-deep by=mordor")
    table.refuses("recruit rohan riders", Illegal, "no stronghold left")


@pytest.mark.parametrize(
    ("events", "roll", "modified"),
    [
        ("", "mordor 3", 4),
        ("", "mordor 3 east", 2),
        ("east yes", "mordor 3", 2),
        ("east yes;capture minas-tirith by=mordor;turn", "mordor 3", 4),
        ("capture osgiliath by=mordor", "mordor 6", 8),
        ("capture dol-guldur by=elves", "mordor 1 east", -1),
        ("capture osgiliath by=mordor", "gondor 1", 0),
        ("ring denethor", "gondor 6", 8),
        ("", "rohan 3", 2),
        ("attack mordor rohan", "rohan 3", 3),
        ("capture edoras by=mordor", "rohan 3", 1),
        ("capture helms-deep by=mordor", "rohan 3", 2),
        ("enter edoras;capture isengard by=rohan", "rohan 6", 7),
        ("enter edoras;enter fangorn;capture isengard by=ents", "rohan 3", 4),
        ("set stronghold.edoras razed;set stronghold.helms-deep razed", "rohan 1", -3),
    ],
)
def test_19_to_21_modifiers(events, roll, modified):
    assert game(*filter(None, events.split(";")), f"reinforce {roll}")["reinforce.roll"] == modified


def test_modifiers_are_itemised():
    said = game("capture osgiliath by=mordor").do("reinforce mordor 3 east")
    assert "3 (+1 Dol Guldur held, +1 Osgiliath taken, -2 Gondor east of the Anduin) makes 3" in said


def test_22_a_natural_six_buys_one_element_of_any_cost():
    table = game("reinforce rohan 6 points=2", "recruit rohan behemoth")
    table.refuses("recruit rohan hordes", Illegal, "0 points")
    game("reinforce mordor 5 points=2").refuses("recruit mordor behemoth", Illegal)  # a modified 6 is not one


def test_23_the_six_is_traded_once_and_instead():
    game("reinforce companions 5").refuses("trade eagles", Illegal, "unspent 6")
    game("reinforce elves 6 points=4", "recruit elves shooters").refuses("trade eagles", Illegal)
    table = game("reinforce companions 6", "trade eagles")
    table.refuses("trade eagles", Illegal)
    table.refuses("recruit dwarves blades", Illegal)


def test_24_gandalf_the_white():
    table = game("reinforce companions 6")
    table.refuses("trade gandalf-white", Illegal, "after Gandalf the Grey")
    said = table.do("destroy gandalf-grey by=mordor", "trade gandalf-white")
    assert "at Minas Tirith, at Edoras or where Gandalf the Grey fell" in said
    assert table["element.gandalf-white"] == "on-table"


def test_25_galadriels_challenge():
    table = game("set player-turn companions", "reinforce companions 6")
    table.refuses("trade challenge-sauron", Illegal, "not in play")
    assert "no reinforcements and 1 PIP" in table.do("enter lorien", "trade challenge-sauron", "turn")
    table.refuses("reinforce mordor 4", Illegal, "challenge")
    table.do("reinforce allies 4", "pips mordor 5", "pips allies 5")
    assert table["pips.mordor", "pips.allies"] == (1, 5)
    table.do("turn")
    assert table["challenged"] == []


def test_26_eagles():
    assert "airboat, for 1 PIP" in game("reinforce companions 6").do("trade eagles")


def test_27_ents_come_one_at_a_time():
    table = game("reinforce companions 6")
    table.refuses("trade ent", Illegal, "Fangorn")
    table.do("enter fangorn")
    table.refuses("recruit companions ents-1", Illegal, "only in exchange")
    table.do("trade ent")
    assert table["element.ents-1", "element.ents-2"] == ("on-table", "waiting")
    table.do("reinforce companions 6", "trade ent", "reinforce companions 6")
    table.refuses("trade ent", Illegal, "No Ent is left")


def test_28_rangers():
    assert "woods south and north-east" in game("reinforce gondor 3").do("recruit gondor lurkers")


def test_the_free_peoples_die_is_a_setting():
    assert game("pips dwarves 2")["pips.free-peoples", "pips.companions"] == (2, None)
    assert game("set free-peoples-die no", "pips dwarves 2")["pips.free-peoples", "pips.companions"] == (None, 2)


def test_nonsense_dice():
    for command in ("!reinforce mordor 7", "!pips gondor 0", "!players 6", "!points 3"):
        game().refuses(command, Invalid)
    assert 1 <= game("pips gondor auto")["pips.gondor"] <= 6
