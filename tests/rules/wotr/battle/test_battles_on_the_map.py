from redbook.rules import Illegal, Invalid
from support import Table

WAR = [f"set steps.{nation} 0" for nation in ("sauron", "isengard", "southrons")]
MIXED = "place north-ithilien sauron:3/1/2+southrons:2/1/0"
SIEGE = "besiege sauron:4/2/1 3/1/1 minas-tirith"


def board(*commands):
    return Table("wotr", "board on", *WAR, *commands)


def test_a_battle_takes_its_armies_and_terrain_from_the_map_and_moves_the_defenders_politics():
    table = board(MIXED, "place osgiliath rohan:1/0/0", "attack north-ithilien osgiliath")
    assert table["battle.attacker", "battle.defender", "battle.kind"] == ("5/2/2", "3/0/0", "fortification")
    assert table["steps.gondor", "steps.rohan", "roll.target"] == (1, 2, 6)


def test_casualties_of_a_mixed_army_are_chosen_by_nation():
    table = board(MIXED, "attack north-ithilien osgiliath", "hits 0", "hits 1")
    table.refuses("left 4/2", Invalid, "Say whose figures are left")
    table.refuses("left sauron:3/1/2", Illegal, "After 1 hit")
    table.refuses("left sauron:3/1/0+southrons:1/1/0", Invalid, "2 Nazgûl must be among what is left")
    table.do("left sauron:3/1+southrons:3/0")
    assert table["army.north-ithilien", "pool.southrons"] == (["sauron:3/1/2", "southrons:3/0/0"], "7/3/0")


def test_a_free_peoples_elite_is_replaced_from_the_casualties_first():
    table = board(SIEGE, "set casualties.gondor 1/0/0", "assault", "hits 1", "hits 0", "left 4/0")
    assert table["casualties.gondor", "pool.gondor"] == ("0/1/0", "5/4/3")


def test_an_elite_that_no_regular_can_replace_is_lost():
    table = board("besiege sauron:4/2/1 0/2/1 rivendell", "place grey-havens 3/1/1", "assault", "hits 1", "hits 0")
    table.refuses("left 1/1", Invalid, "Elves has 0 Regulars to replace Elites")
    table.do("left 0/1")
    assert table["army.rivendell", "casualties.elves"] == (["elves:0/1/1", "sauron:4/2/1"], "0/1/0")


def test_a_siege_is_extended_with_the_elite_that_is_named():
    table = board(
        "enter saruman", "besiege isengard:2/1/0+sauron:1/1/0 1/0/0 helms-deep", "assault", "hits 0", "hits 0"
    )
    assert table["battle.attacker"] == "3/2/0+isengard:1"
    table.do("fight nation=isengard")
    assert table["battle.attacker", "army.helms-deep"] == ("4/1/0", ["isengard:3/0/0", "rohan:1/0/0", "sauron:1/1/0"])


def test_those_not_at_war_are_the_rearguard_and_never_advance():
    table = Table("wotr", "board on", "set steps.sauron 0", MIXED)
    table.refuses(
        "attack north-ithilien osgiliath southrons:2/0/0", Illegal, "Southrons are not At War, so 2 Southron Regulars"
    )
    table.do("attack north-ithilien osgiliath", "finish 3/1/2 0/0/0")
    table.refuses("follow southrons:1/0/0", Invalid, "The attacking army lacks 1 Southron Regular")
    table.do("follow")
    assert table["army.north-ithilien", "army.osgiliath"] == (["southrons:2/1/0"], ["sauron:3/1/2"])
    assert table["casualties.gondor"] == "2/0/0"


def test_a_rearguard_needs_a_unit():
    board(MIXED).refuses("attack north-ithilien osgiliath 5/2/1", Illegal, "this is only 1 Nazgûl")


def test_a_retreat_goes_to_a_free_neighbour_and_only_the_advance_captures():
    table = board("place west-harondor southrons:5/0/0", "capture lamedon", "attack west-harondor pelargir")
    table.do("hits 0", "hits 0", "retreat")
    table.refuses("at lamedon", Illegal, "enemy Settlement")
    table.refuses("at west-harondor", Invalid, "has an enemy army")
    table.do("at lossarnach", "follow none")
    assert table["army.lossarnach", "army.pelargir", "vp.shadow"] == (["gondor:1/0/0"], [], 0)


def test_a_cornered_army_fights_on():
    table = board("set steps.gondor 0", "place gorgoroth sauron:0/0/0+gondor:4/0/0", "attack gorgoroth barad-dur")
    table.do("hits 0", "hits 0")
    table.refuses("retreat", Illegal, "No region beside the defender is free")
    assert "retreat" not in [answer.intent for answer in table.game.question(table.state).answers]


def test_a_siege_begins_only_if_the_attacker_advances():
    table = board(
        "place lossarnach sauron:6/0/0", "place minas-tirith 6/1/1", "attack lossarnach minas-tirith", "inside"
    )
    stayed = Table("wotr")
    stayed.state = table.state
    stayed.do("follow none")
    assert stayed["sieges", "army.minas-tirith", "asks"] == ([], ["gondor:6/1/1"], None)
    table.do("follow 2/0/0", "left 4/1")
    assert table["army.minas-tirith", "casualties.gondor"] == (["gondor:4/1/1", "sauron:2/0/0"], "0/0/0")


def test_a_stronghold_falls_with_its_garrison_and_its_companions():
    table = board("set region minas-tirith", "separate boromir to=minas-tirith", SIEGE, "assault")
    table.do("finish 4/1/1 0/0/0")
    assert table["captured", "eliminated", "asks"] == (["minas-tirith"], ["boromir"], None)
    assert table["casualties.gondor", "army.minas-tirith"] == ("3/1/1", ["sauron:4/1/1"])


def test_if_both_die_control_stays():
    table = board(SIEGE, "assault", "finish 0/0/0 0/0/0")
    assert table["captured", "sieges", "army.minas-tirith", "pool.sauron"] == ([], [], [], "8/4/4")


def test_a_forgotten_card_takes_back_the_fall_of_a_stronghold():
    table = board("besiege sauron:5/0/0 1/0/0 helms-deep", "assault", "dice 61111", "dice 1")
    assert table["captured", "steps.rohan"] == (["helms-deep"], 1)
    table.do("card defender advantageous-position", "modify attacker hits=-1")
    assert table["captured", "steps.rohan", "casualties.rohan", "sieges"] == ([], 2, "0/0/0", ["helms-deep"])


def test_a_sortie_can_drive_the_besiegers_off():
    table = board(SIEGE, "set steps.gondor 0", "sortie army=2/1/1", "finish 2/1/1 1/0/1 retreated to=druadan-forest")
    assert table["sieges", "asks", "army.minas-tirith"] == ([], None, ["gondor:3/1/1"])
    assert table["army.druadan-forest"] == ["sauron:1/0/1"]


def test_a_relief_joins_the_garrison():
    table = board(SIEGE, "set steps.gondor 0", "attack osgiliath minas-tirith")
    assert table["battle.kind", "battle.defender"] == ("relief", "4/2/1")
    table.do("finish 2/0/0 0/0/0", "follow")
    assert table["sieges", "army.minas-tirith"] == ([], ["gondor:5/1/1"])


def test_a_besieger_who_advances_elsewhere_lifts_the_siege():
    table = board(SIEGE, "attack minas-tirith osgiliath", "finish 4/2/1 0/0/0")
    assert "siege of Minas Tirith is lifted" in table.do("follow")


def test_a_besieger_who_dies_elsewhere_ends_the_siege():
    table = board(SIEGE, "attack minas-tirith osgiliath")
    assert "siege of Minas Tirith is over" in table.do("finish 0/0/0 2/0/0") and table["sieges"] == []


def test_a_character_can_fall_though_his_army_lives():
    table = board(MIXED, "set steps.gondor 0", "enter witch-king at=north-ithilien", "attack north-ithilien osgiliath")
    table.do("finish sauron:3/1/2 1/0/0 fallen=witch-king")
    assert table["eliminated", "army.north-ithilien"] == (["witch-king"], ["sauron:3/1/2"])


def test_a_combat_card_needs_whom_the_map_shows():
    table = board(SIEGE, "assault")
    table.refuses("card attacker mumakil", Illegal, "needs")
    table.refuses("card defender anduril", Illegal, "needs")


def test_a_nation_typed_without_its_leaders_keeps_them_however_the_others_are_typed():
    for left in ("sauron:3/1+southrons:2/1/0", "3/1+southrons:2/1/0"):
        table = board(MIXED, "attack north-ithilien osgiliath", f"finish {left} 2/0")
        assert table["army.north-ithilien"] == ["sauron:3/1/2", "southrons:2/1/0"]
    table = board(MIXED, "attack north-ithilien osgiliath", "hits 0", "hits 1", "left sauron:3/1+southrons:1/1/0")
    assert table["army.north-ithilien"] == ["sauron:3/1/2", "southrons:1/1/0"]


def test_a_besiegers_last_unit_is_not_given_up_to_fight_on():
    table = board("besiege sauron:0/1/0 1/0/0 helms-deep", "assault", "hits 0", "hits 0")
    table.refuses("fight short", Invalid, "can give up an Elite to fight on.")


def test_a_leader_not_at_war_stays_behind_though_he_has_no_unit_of_his_own():
    placed = ("place osgiliath rohan:0/0/1+gondor:2/0/0", "place north-ithilien sauron:1/0/0")
    table = Table("wotr", "board on", "set steps.gondor 0", *placed)
    table.refuses("attack osgiliath north-ithilien", saying="Rohan is not At War")
    table.do("attack osgiliath north-ithilien gondor:1/0/0")
    assert table["battle.attacker"] == "1/0/0"
