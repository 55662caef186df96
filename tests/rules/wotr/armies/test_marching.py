import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.armies import marching, mustering
from redbook.rules.wotr.armies.terms import Marching, Recruiting
from redbook.rules.wotr.state.hosts import Troops, host_of
from support import Table

WAR = [f"set steps.{nation} 0" for nation in ("sauron", "isengard", "gondor")]


def board(*commands):
    return Table("wotr", "board on", *commands)


@pytest.mark.parametrize(
    ("played", "line", "saying"),
    [
        ([], "march orthanc gap-of-rohan isengard:0/0/0", "at least one figure"),
        ([], "march orthanc gap-of-rohan 5/1", "Orthanc lacks 1 Isengard Regular"),
        ([], "march barad-dur gorgoroth 0/0/1", "needs a Regular or an Elite, and this is only 1 Nazgûl"),
        ([], "march barad-dur nurn", "Nurn is 2 regions from Barad-dûr"),
        ([], "march hollin moria", "Hollin has no army"),
        ([], "march osgiliath minas-tirith rohan:1/0/0", "lacks 1 Rohan Regular"),
        ([], "march minas-tirith osgiliath 3/1/0", "strands 1 Gondor Leader"),
        ([], "march orthanc fords-of-isen", "can only be attacked, and Fords of Isen has Rohan 2/0/1"),
        ([], "march erebor dale", "The Dwarves are not At War, so 1 Dwarven Regular, 2 Dwarven Elites"),
        ([*WAR, "enter saruman"], "march orthanc gap-of-rohan 1/0/0+saruman", "Saruman has Level 0"),
        (["place nurn southrons:2/0/0"], "march nurn gorgoroth 3/0/0", "Say which nation's 3/0/0 it is"),
        ([], "muster orthanc 1/0/0", "Isengard is not At War"),
        (WAR, "muster osgiliath gondor:1/0/0", "Osgiliath is not Gondor's"),
        (WAR, "muster nurn 0/0/1", "Nazgûl muster in Sauron's Strongholds"),
        (WAR, "muster lamedon 0/0/1", "Leader needs a unit"),
        ([*WAR, "capture lamedon"], "muster lamedon 1/0/0", "Lamedon is captured"),
        (WAR, "muster orthanc 1/0/0 north-dunland 1/0/0 south-dunland 1/0/0", "needs him in play"),
        (WAR, "muster orthanc 1/0/0 lamedon 1/0/0", "not all of one side"),
        (WAR, "muster orthanc 1/0/0 nurn", "Say what is mustered in Nurn"),
        ([], "fly morannon lorien", "a Free Peoples Stronghold that is not besieged"),
        ([], "fly morannon hollin 2", "Morannon has 1 Nazgûl"),
        ([], "place hollin isengard:7/0/0", "reinforcements lack 1 Isengard Regular"),
        ([], "place bree sauron:1/0/0", "only a siege allows that"),
        ([], "place hollin rohan:0/0/1", "Leader needs a unit"),
        ([], "place hollin gimli", "Gimli is not in play"),
        ([], "place nurn 9/2/0", "10 units at most, and Nurn would have 11"),
        ([], "capture dale", "only when undefended"),
        ([], "battle 1/0/0 1/0/0 dale", "takes its armies from the map"),
        ([], "hunters army", "reads its re-rolls from the map"),
        ([], "set casualties.elves 3/0/0", "1 Elven Regular more than the box"),
    ],
)
def test_a_refusal_names_the_rule_and_the_figure(played, line, saying):
    board(*played).refuses(line, saying=saying)


def test_the_map_is_not_moved_until_it_is_followed():
    refusal = Table("wotr").refuses("march nurn gorgoroth", Invalid)
    assert refusal.first.command == "board on"


def test_a_nation_not_at_war_keeps_to_its_own_land_and_the_wild():
    table = board("set steps.sauron 0", "place gorgoroth southrons:1/0/0", "march erebor withered-heath")
    table.refuses("march gorgoroth minas-morgul", Illegal, "1 Southron Regular can't cross the border of Sauron")
    table.do("march gorgoroth minas-morgul sauron:3/0/0")
    assert table["army.gorgoroth", "army.minas-morgul"] == (["southrons:1/0/0"], ["sauron:8/0/1"])


def test_nazgul_cross_any_border_with_an_army_at_war():
    table = board("set steps.isengard 0", "place fords-of-isen rohan:0/0/0", "fly morannon orthanc")
    table.do("march orthanc fords-of-isen")
    assert table["army.fords-of-isen"] == ["isengard:4/1/0", "sauron:0/0/1"]


def test_a_settlement_is_retaken_by_entering_it():
    table = board(*WAR, "place pelargir gondor:0/0/0", "place west-harondor sauron:1/0/0")
    table.do("march west-harondor pelargir", "march pelargir west-harondor")
    assert table["captured", "vp.shadow"] == (["pelargir"], 1)
    table.do("march osgiliath pelargir")
    assert table["captured", "vp.shadow"] == ([], 0)


def test_a_forced_march_loses_the_leader_that_it_strands():
    table = board("!march dale northern-rhovanion 1/0/0")
    assert table["army.dale", "casualties.north", "pool.north"] == ([], "0/0/1", "6/4/3")


def test_the_voice_of_saruman():
    table = board(*WAR, "enter saruman", "muster orthanc 1/0/0 north-dunland 1/0/0 south-dunland 1/0/0")
    table.do("upgrade orthanc")
    assert table["army.orthanc", "army.north-dunland", "pool.isengard"] == (
        ["isengard:3/3/0"],
        ["isengard:2/0/0"],
        "5/3/0",
    )
    table.refuses("upgrade nurn", Illegal, "in Orthanc")


def test_a_muster_over_the_limit_asks_what_stays():
    table = board(*WAR, "place morannon 10/0/1", "muster morannon 0/1/0")
    table.refuses("left 8/1", Illegal, "Only the excess goes")
    table.do("left 9/1")
    assert table["army.morannon", "pool.sauron", "asks"] == (["sauron:9/1/1"], "4/3/4", None)


def test_a_card_can_move_and_recruit_on_its_own_terms():
    play = Play(board(*WAR, "place fords-of-isen rohan:0/0/0").state)
    marching.move(play, "orthanc", "folde", host_of({"isengard": Troops(2)}), Marching(steps=3))
    assert play.state.board.units("folde", "shadow") == 2 and "folde" in play.state.captured
    mustering.recruit(play, "hollin", host_of({"north": Troops(2, 1)}), Recruiting(at_war=False, at_home=False))
    assert str(play.state.board.pool("north")) == "4/3/3"


def test_companions_on_their_own():
    table = board("separate gandalf gimli merry to=hollin")
    table.refuses("travel dimrill-dale gimli", Illegal, "Gimli can't pass Moria")
    table.refuses("travel north-dunland gimli boromir", Invalid, "Boromir is not on the map")
    table.do("travel moria gimli merry", "travel lorien gimli merry")
    table.refuses("travel moria gandalf gimli", Illegal, "sets out from one region")
    assert table["where.gimli", "where.merry", "where.gandalf"] == ("lorien", "lorien", "hollin")


def test_shadowfax_carries_one_hobbit():
    table = board(*WAR, "enter saruman", "separate gandalf merry pippin to=hollin", "enter gandalf-white")
    table.refuses("travel fords-of-isen gandalf-white merry pippin", Illegal, "4 regions from Hollin")
    table.do("travel fords-of-isen gandalf-white merry")
    assert table["where.merry"] == "fords-of-isen" and "where.gandalf" not in table.game.table(table.state)


def test_a_companion_who_marches_into_his_city_activates_it():
    table = board("set region osgiliath", "separate boromir to=osgiliath", "march osgiliath minas-tirith")
    assert "gondor" in table["active"] and table["where.boromir"] == "minas-tirith"


def test_a_place_is_asked_unless_only_one_fits():
    table = board(*WAR, "kill gandalf", "enter saruman")
    assert table["asks", "where.saruman"] == (None, "orthanc")
    table.do("enter gandalf-white")
    table.refuses("at bree", Illegal, "Fangorn or an unconquered Elven Stronghold")
    table.do("at lorien", "separate strider")
    table.refuses("at lorien", Illegal, "Progress and Level give 3")
    table.do("at bree")
    table.refuses("enter aragorn", Illegal, "Strider is in Bree")


def test_a_hobbit_lost_to_the_hunt_is_placed_before_the_damage_goes_on():
    table = board("allocate 1", "move", "dice 6", "tile 3", "lose merry")
    assert table["asks"] == "region"
    table.do("at trollshaws")
    assert table["asks", "damage", "where.merry"] == ("damage", 2, "trollshaws")


def test_the_hunt_reads_the_map():
    table = board("set region moria", "fly morannon moria", "allocate 5", "move", "dice 11111")
    assert table["hunt.nazgul", "hunt.army", "roll.dice"] == (True, True, 3)


def test_the_board_is_taken_up_in_mid_game_from_what_was_told():
    table = Table("wotr", *WAR, "separate legolas", "capture dale", "besiege 4/1/2 1/1/0 lorien")
    table.do("battle 5/0/0 1/0/0 pelargir", "finish 3/0/0 0/0/0", "capture pelargir", "board on")
    assert table["asks"] == "region"
    table.do("at bree")
    assert table["army.dale", "army.lorien"] == ([], ["elves:1/1/0", "sauron:4/1/2"])
    assert table["sieges", "where.legolas"] == (["lorien"], "bree") and table["army.pelargir"][0].endswith(":3/0/0")


def test_the_board_can_be_left_and_taken_up_again():
    table = board(*WAR, "march nurn gorgoroth", "besiege sauron:3/0/1 2/1/1 lorien", "fly morannon trollshaws")
    before = table.game.table(table.state)
    table.do("board off")
    assert table["board", "sieges", "besieger.lorien"] == (False, ["lorien"], "3/0/1")
    table.do("board on")
    assert table.game.table(table.state) == before


def test_the_excess_of_a_first_move_does_not_hold_back_the_army_that_it_joined():
    table = Table("wotr", "board on", "place gorgoroth 8/0/0", "roll free cmhw", "roll shadow aaccmme", "use muster")
    table.do("march morannon gorgoroth by=army", "left 10/0")
    table.refuses("march gorgoroth nurn 9/0/0 by=same", saying="No figure moves twice")
    table.do("march gorgoroth nurn 8/0/0 by=same")
    assert table["army.gorgoroth", "army.nurn"] == (["sauron:2/0/1"], ["sauron:10/0/0"])
