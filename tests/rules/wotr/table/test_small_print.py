"""When each command is taken, the numbers that it takes, and what its pickers offer."""

import pytest
from arda import MISSES, MIXED, SIEGE, mapped, rolled, standing, typed, wotr

from redbook.rules import catalogue
from redbook.rules.core.deeds import Deed, opens
from redbook.rules.wotr.table import army_menus, battle_counsel, card_counsel, muster_menus, travel_menus
from screenless import open_ids


def test_what_waits_for_the_open_question():
    fellowship = "declare draw hunt mordor move reveal deal event"
    war = "assault attack battle board fly march muster place relieve sortie travel upgrade"
    commands = catalogue.game("wotr").commands
    assert {verb for verb, each in commands.items() if each.starts} == {"turn", *f"{fellowship} {war}".split()}
    assert commands["done"].after_end and {*commands["characters"].answers} == {"dice", "left", "next"}


@pytest.mark.parametrize(
    ("limits", "lines"),
    [
        ((0, 12), ["allocate ", "eyes "]),
        ((0, 5), ["move rerolls=", "hits 1 rerolled=", "hits 1 ones="]),
        ((0, 20), ["hits ", "battle 1/0 1/0 field nazgul=", "card attacker none spend="]),
        ((1, 6), ["tile 3 die="]),
        ((1, 8), ["fly nurn bree "]),
        ((1, 10), ["upgrade orthanc "]),
        ((1, 40), ["reduce "]),
        ((2, 4), ["players "]),
        ((-10, 10), ["modify attacker dice="]),
        ((-12, 12), ["corruption "]),
    ],
)
def test_the_numbers_that_a_command_takes(limits, lines):
    assert {line: wotr().limits(f"{line}?") for line in lines} == dict.fromkeys(lines, limits)


def test_the_pickers_of_the_fellowship():
    table = wotr("set progress 1", "set companions gandalf,strider,gimli", "set hunt.must-allocate yes")
    assert table.notes("declare") == {
        "fords-of-bruinen": "9 to Mordor",
        "trollshaws": "9 to Mordor",
        "rivendell": "10 to Mordor, heals 1",
    }
    assert (
        table.words("guide") == ["gandalf", "strider"]
        and table.notes("guide")["strider"] == "any die can hide the Fellowship"
    )
    assert table.notes("separate") == {"gandalf": "Level 3, Guide", "strider": "Level 3", "gimli": "Level 2"}
    assert table.words("allocate") == [*"123"] and table.after("allocate 3").words("eyes") == [*"01234"]
    assert table.notes("kill")["merry"] == "on the map" and table.words("kill gimli to=?") == []
    assert [*wotr().notes("kill merry to=?").values()] == ["1 away", "1 away", "0 away"]
    assert next(iter(wotr("set progress 3").notes("separate strider to=?").items())) == (
        "the-shire",
        "4 away, activates North",
    )
    table = wotr("set mordor 0")
    assert table.words("declare") == table.words("separate gimli to=?") == table.words("kill merry to=?") == []
    assert wotr("set dice.shadow 12").words("eyes")[-1] == "9"


def test_the_pickers_of_tiles_and_cards():
    table = wotr("special 0", "special 3s", "set hunt.drawn 2r")
    assert sorted(table.words("special")) == ["-1", "-2", "0", "1rs", "Ds", "Ers"]
    assert (
        table.notes("special")["Ers"] == "Eye, Reveal, Stop"
        and table.choices("special")[0].label == "Elven Cloaks or Elven Rope"
    )
    assert table.words("undraw") == table.words("remove drawn=yes") == ["2r"] and table.words("remove")[-2:] == [
        "0",
        "3s",
    ]
    assert len(table.words("play")) == 14 and "Horn of Gondor" not in table.after("play horn", "play flocks").words(
        "play"
    )
    assert table.words("weary ?") == ["horn-of-gondor"] and table.words("discard") == [
        "horn-of-gondor",
        "flocks-of-crebain",
    ]
    assert table.after("play a-power").words("discard a-power ransom=?") == ["cards"]
    assert "athelas" in table.words("event") and not {"wormtongue", "horn-of-gondor"} & {*table.words("event")}
    assert wotr("set progress 1", "event cruel").words("at") == ["fords-of-bruinen", "trollshaws"]


def test_the_pickers_of_the_war():
    table = typed("besiege 3/0 1/0 lorien", "capture dale", *standing("gimli@dale", "mouth@nurn"))
    assert table.words("capture")[:2] == ["lorien", "dol-amroth"] and len(table.words("capture")) == 35
    assert table.notes("retake") == {"dale": "North City, 1 VP"} and table.notes("assault ?") == {
        "lorien": "3/0/0 against 1/0/0"
    }
    assert table.notes("advance")["sauron"] == "At War" and table.notes("arrive") == {"gimli": "Dale"}
    assert (
        next(iter(table.notes("arrive gimli").items())) == ("erebor", "activates Dwarves")
        and len(table.words("arrive gimli")) == 11
    )
    assert table.words("battle 1/0 1/0")[6:8] == ["relief", "barad-dur"] and table.words(
        "battle 1/0 1/0 field with=?"
    ) == ["gimli", "mouth"]
    assert [note[:9] for note in table.notes("enter").values()] == ["needs Str", "needs the", "can enter", "needs Sau"]
    assert table.words("march dale") == table.words("attack orthanc") == [] and table.notes("enter saruman at=?") == {
        "orthanc": ""
    }
    table = mapped(SIEGE)
    assert table.notes("march")["minas-tirith"] == "Gondor 3/1/1; Sauron 4/2/1" and len(table.words("march")) == 35
    assert table.words("march orthanc") == ["gap-of-rohan"] and table.notes("attack orthanc") == {
        "fords-of-isen": "Rohan 2/0/1"
    }
    assert (
        table.words("march bree") == ["buckland", "north-downs", "south-downs", "weather-hills"]
        and table.words("march hollin") == []
    )
    assert table.words("attack minas-tirith") == ["minas-tirith", "osgiliath"] and table.words("upgrade") == ["orthanc"]
    assert len(table.words("muster")) == 16 and table.notes("muster")["umbar"] == "Southrons"
    assert table.notes("fly")["morannon"] == "1 Nazgûl" and table.words("fly morannon bree ?") == ["1"]
    assert len(table.words("fly morannon")) == 105 - 7 and table.after(*rolled()).words("roll") == ["free", "shadow"]


def test_the_pickers_of_a_battle():
    table = typed(*standing("gimli@dale", "saruman@orthanc"), "kill boromir", "battle 3/1/2 2/0/1+gimli dale")
    assert len(table.words("card attacker")) == 17 + 1 and table.notes("card defender")["charge"] == "needs an Elite"
    assert table.words("card attacker dread spend=?") == ["1", "2"] and table.words(
        "card attacker relentless spend=?"
    ) == [*"012"]
    assert table.words("card defender heroic who=?") == ["leader", "gimli", "nobody"] and table.words(
        "card attacker words who=?"
    ) == ["gimli"]
    assert table.words("card attacker swarm event=?") == ["the-shadow-is-moving", "return-of-the-witch-king"]
    assert table.words("characters")[:3] == ["gimli", "saruman", "isengard"] and "boromir" not in table.words(
        "characters"
    )
    assert table.notes("characters")["merry"] == "not on the map" and table.words("finish 1/0 1/0 fallen=?") == [
        "gimli"
    ]
    table = mapped(MIXED, "attack north-ithilien osgiliath", *MISSES)
    assert table.words("retreat ?") == [
        *("dead-marshes", "druadan-forest", "lossarnach", "minas-tirith", "pelargir", "south-ithilien", "west-harondor")
    ]


def test_a_walker_is_offered_no_way_through_an_enemy_stronghold_but_his_own_side_is():
    companion = mapped(*standing("gimli@hollin")).follow(opens(travel_menus.journey, ("gimli",)))
    minion = mapped(*standing("mouth@hollin")).follow(opens(travel_menus.journey, ("mouth",)))
    assert "moria" in open_ids(companion) and "dimrill-dale" not in open_ids(companion)
    assert "dimrill-dale" in open_ids(minion) and "rivendell" not in open_ids(minion)


def test_a_settlement_that_cannot_muster_says_why():
    table = mapped("place orthanc isengard:4/6/0", "place north-dunland isengard:7/0/0")
    dimmed = {deed.id: deed.why_not for deed in table.follow(opens(muster_menus.settlements, "shadow")).deeds}
    assert "Isengard" in dimmed["orthanc"] and not dimmed["barad-dur"]
    assert all(deed.why_not for deed in muster_menus.figure(table.sight, "orthanc").deeds)


def test_the_check_page_has_each_character_where_he_stands_and_each_nations_dead():
    table = mapped(*standing("gimli@erebor"), "set casualties.rohan 2/1/0")
    figures = {figure.key: str(figure.value) for figure in table.game.figures(table.state)}
    assert [figures[key] for key in ("where.gimli", "casualties.rohan", "casualties.elves")] == [
        "erebor",
        "2/1/0",
        "0/0/0",
    ]


def test_the_pickers_of_an_army_a_die_and_a_companions_way():
    assert "barad-dur" in mapped().words("march") and "gorgoroth" in mapped().words("march")
    assert "eastemnet" not in mapped().words("march")
    assert {*wotr(*rolled("ceew", "aaahee")).words("hide by=?")} >= {"character", "will"}
    assert {*wotr().words("separate merry to=?")} == {"rivendell", "fords-of-bruinen", "trollshaws"}


def test_a_card_says_what_it_changes():
    table = wotr("set calculator yes", "battle 5/0/0 3/0/0 field")
    (hand,) = (each for each in battle_counsel.prospect(table.sight).hands if each.role == "attacker")
    valued = card_counsel.valued(hand)
    # Five dice hit on 5+, or on 3+ in a Deadly Strife; and so do the defender's three.
    assert valued.changes(valued.best["deadly-strife"]).endswith("scores 1.7 → 3.3 · takes 1.0 → 2.0")
    deeds = [Deed("", "", id="deadly-strife"), Deed("", "", id="none")]
    assert valued.for_menu(deeds) == [valued.best["deadly-strife"], None]


def test_the_hits_of_a_re_roll_are_counted_on_top_of_the_rolls():
    table = wotr("set calculator yes", "battle 3/0/1 3/0/0 field")
    assert [choice.label for choice in table.choices("hits")] == [*"0123"]
    assert [choice.label for choice in table.after("dice 611").choices("hits")] == [
        "0 more, 1 in all",
        "1 more, 2 in all",
    ]


def test_an_army_names_its_targets_and_only_the_shadow_is_shown_the_ring_bearers_first():
    table = mapped("place north-ithilien sauron:3/0/0", "place dead-marshes gondor:1/0/0", "set region bree")
    noted = {deed.id: deed.note for deed in table.follow(opens(army_menus.armies, "cheapest", True, "shadow")).deeds}
    assert noted["north-ithilien"].endswith("can attack Dead Marshes or Osgiliath")
    assert table.follow(opens(travel_menus.landing, "barad-dur", 1)).deeds[0].id == "bree"
    table.do(*standing("gimli@weather-hills"))
    assert table.follow(opens(travel_menus.journey, ("gimli",))).deeds[0].id != "bree"


def test_a_region_with_too_many_units_states_its_own_limit():
    table = mapped("place osgiliath gondor:0/0/0+sauron:8/0/0", "place minas-tirith gondor:5/2/1")
    table.do("attack osgiliath minas-tirith", "inside", "follow")
    assert "5" in table.question.rule and "10" not in table.question.rule
    assert [answer.key for answer in table.question.answers][:2] == ["1", "2"]
