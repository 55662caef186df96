"""Figures as they are typed, counted, placed, mustered and moved."""

import pytest
from arda import MISSES, MIXED, SIEGE, mapped, standing, typed, wotr
from msgspec import to_builtins

from redbook.rules import Illegal, Invalid
from redbook.rules.wotr.armies import losses, stacking
from redbook.rules.wotr.state.armies import Army, cut_to, joined, read_army, read_units
from redbook.rules.wotr.state.board import Board
from redbook.rules.wotr.state.hosts import Host, Troops, host_of, read_figures


def host(text):
    listed = read_figures(text)
    return host_of(listed.named, listed.characters)


@pytest.mark.parametrize(
    ("text", "army", "spelled", "strength", "leadership"),
    [
        ("4/2", Army(4, 2, 0, 0, (), 0), "4/2/0", 6, 0),
        (" 20/0/1/2", Army(20, 0, 1, 2), "20/0/1/2", 22, 1),
        ("1/0/1+meriadoc+gandalf-grey", Army(1, 0, 1, 0, ("gandalf", "merry")), "1/0/1+gandalf+merry", 2, 3),
        ("1/0+peregrin+aragorn", Army(1, 0, 0, 0, ("pippin", "aragorn")), "1/0/0+pippin+aragorn", 2, 3),
        ("1/3+saruman", Army(1, 3, 0, 0, ("saruman",), 3), "1/3/0+saruman", 4, 4),
        ("1/3+isengard", Army(1, 3, isengard=3), "1/3/0+isengard", 4, 3),
        ("1/3+isengard:3", Army(1, 3, isengard=3), "1/3/0+isengard", 4, 3),
        ("1/3+saruman+isengard:0", Army(1, 3, 0, 0, ("saruman",)), "1/3/0+saruman+isengard:0", 4, 1),
    ],
)
def test_an_army_in_bare_numbers(text, army, spelled, strength, leadership):
    assert (read_army(text), str(army), army.strength, army.all_leadership) == (army, spelled, strength, leadership)


@pytest.mark.parametrize("text", ["4", "1/1/1/1/1", "21/0", "a/1", "1/1+gimli:1", "1/1+isengard:2", "1/1+isengard:x"])
def test_what_is_no_army(text):
    with pytest.raises(Invalid, match="is not an army"):
        read_army(text)


def test_armies_are_joined_split_and_cut_down():
    one, other = read_army("3/2/1/1+gimli"), read_army("1/1/2+merry")
    assert str(joined(one, other)) == "4/3/3/1+gimli+merry" and joined(joined(one, other), other, -1) == one
    assert str(joined(read_army("1/2+isengard"), read_army("3/1"), -1)) == "0/1/0+isengard"
    assert [cut_to(one, units).figures for units in (5, 3, 1)] == ["3/2/1/1", "1/2/1/1", "0/1/1/1"]
    assert read_units("3/1") == (3, 1)
    with pytest.raises(Invalid):
        read_units("3/1/1")
    for twice in ("strider+aragorn", "gandalf+gandalf-white"):
        wotr("set calculator yes").refuses(f"battle 1/0 1/0+{twice} field", Invalid, "twice")
    wotr("set calculator yes").refuses("battle 1/0 1/1+isengard field", Invalid, "can't fight for")


def test_figures_by_nation():
    mixed = host("sauron:1/0/2 + easterlings:39/19 + witch-king")
    assert (str(mixed), mixed.units, mixed.nazgul, mixed.side) == (
        "sauron:1/0/2+southrons:39/19/0+witch-king",
        59,
        3,
        "shadow",
    )
    assert mixed.in_words == "1 Sauron Regular, 2 Nazgûl, 39 Southron Regulars, 19 Southron Elites and Witch-king"
    assert host("dwarves:0/1/2+elves:1/0").in_words == "1 Dwarven Elite, 2 Dwarven Leaders and 1 Elven Regular"
    assert (str(Host()), Host().in_brief, host("the north:1/0+gimli").in_brief) == (
        "0/0/0",
        "nobody",
        "North 1/0/0, Gimli",
    )
    for text in ("3", "40/0", "1/20", "1/1/1/1", "1/0+2/0", "north:1/0+north:2/0"):
        with pytest.raises(Invalid):
            read_figures(text)


@pytest.mark.parametrize(
    ("figures", "left"),
    [
        ("5/2/0", ["sauron:0/0/2"]),
        ("0/0/2+southrons:1/0/0", ["sauron:3/1/0", "southrons:1/1/0"]),
        ("1/0+southrons:2/0", ["sauron:2/1/2", "southrons:0/1/0"]),
    ],
)
def test_a_part_without_its_nation_is_understood_where_there_is_one_way(figures, left):
    assert mapped(MIXED, f"march north-ithilien dagorlad {figures}")["army.north-ithilien"] == left


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        (
            "march north-ithilien dagorlad 1/0",
            "Say which nation's 1/0/0 it is: Sauron or Southrons. For example, sauron:1/0/0.",
        ),
        ("march nurn gorgoroth 3/0", "lacks 1 Sauron Regular"),
        ("march nurn gorgoroth 0/0", "at least one"),
        ("march nurn gorgoroth sauron:1/0+gimli", "not all of one side"),
        ("march hollin moria", "Hollin has no army"),
        ("march nurn gorgoroth side=free", "no Free Peoples army"),
        ("march nurn nurn", "already"),
        ("!march orthanc fords-of-isen", "only be attacked"),
        ("place hollin 1/0/0", "it is. For example, gondor"),
        ("place hollin gimli", "not in play"),
        ("place hollin dwarves:3/0/0", "lack 1 Dwarven Regular"),
        ("!place nurn gondor:1/0/0", "only a siege"),
        ("muster nurn 1/0/0 moria", "Say what"),
        ("muster nurn mouth", "comes by `enter`"),
        ("!muster umbar 0/0/1", "lack"),
        ("!upgrade lamedon", "lacks 1 Gondor Regular"),
        ("!upgrade near-harad 4", "lacks 1"),
        ("fly nurn bree", "no Nazgûl"),
        ("fly morannon bree 2", "has 1 Nazgûl"),
        ("fly morannon morannon", "already"),
        ("attack morannon dagorlad", "no enemy army"),
        ("attack north-ithilien osgiliath sauron:0/0/1", "needs a Regular"),
        ("board on", "on already"),
        ("hunters army", "from the map"),
        ("besiege gondor:1/0/0 sauron:1/0/0 lorien", "Name the besieger first"),
    ],
)
def test_what_makes_no_sense_on_the_map(line, saying):
    mapped(MIXED).refuses(line, Invalid, saying)


@pytest.mark.parametrize(
    ("steps", "line", "saying"),
    [
        ([], "place hollin gondor:0/0/1", "needs a unit"),
        ([], "place nurn sauron:10/1/0", "A region holds 10 units at most, and Nurn would have 11"),
        ([SIEGE], "place minas-tirith gondor:5/1/1", "A besieged Stronghold holds 5"),
        ([], "march nurn morannon via=gorgoroth", "2 regions from Nurn by Gorgoroth, and an army moves 1"),
        (["event shadow-lengthens"], "march morannon minas-morgul via=dagorlad", "3 regions"),
        ([], "muster nurn 0/0/1", "Strongholds"),
        ([], "muster gorgoroth 1/0/0", "own Towns"),
        (["set captured moria"], "muster moria 1/0/0", "captured"),
        ([], "muster nurn 2/0/0", "one figure to a Settlement"),
        ([], "muster nurn 1/0/0 nurn 1/0/0", "one figure to a Settlement"),
        ([], "muster nurn 0/1/0 moria 1/0/0", "whole Muster die"),
        ([], "muster nurn 1/0/0 pelargir 1/0/0", "one side"),
        ([], "muster nurn 1/0/0 moria 1/0/0 umbar 1/0/0", "two figures"),
        ([], "muster orthanc 1/0/0 north-dunland 1/0/0 south-dunland 1/0/0", "needs him in play"),
        (["enter saruman", "besiege rohan:1/0/0 4/1/0 orthanc"], "upgrade orthanc", "not besieged"),
        (["enter saruman"], "upgrade orthanc 3", "no others"),
        (["enter saruman"], "upgrade north-dunland", "no others"),
        ([], "fly morannon erebor", "not besieged"),
        ([], "attack nurn osgiliath", "not beside"),
        (
            ["set steps.gondor 0", SIEGE, "place lossarnach sauron:1/0/0"],
            "attack minas-tirith lossarnach side=free",
            "only its besiegers",
        ),
        (standing("gimli@dale", "merry@bree"), "travel erebor gimli merry", "apart"),
        (standing("gimli@dale"), "travel bree gimli", "can go 2"),
        (standing("gimli@hollin"), "travel dimrill-dale gimli", "can't pass Moria"),
        ([SIEGE, *standing("gimli@osgiliath")], "travel minas-tirith gimli", "can't enter Minas Tirith while"),
        ([SIEGE, *standing("gimli@minas-tirith")], "travel osgiliath gimli", "can't leave"),
        (standing("mouth@osgiliath"), "travel minas-tirith mouth", "a Free Peoples Stronghold"),
        (standing("witch-king@nurn"), "travel erebor witch-king", "Nazgûl can't enter"),
        (standing("saruman@orthanc"), "travel gap-of-rohan saruman", "Level 0"),
        ([], "capture dale", "only when undefended"),
    ],
)
def test_what_the_rules_forbid_on_the_map(steps, line, saying):
    mapped(*steps).refuses(line, Illegal, saying)


def test_the_entry_that_is_missing_is_offered():
    for steps, line, first in [
        (["board on"], "muster nurn 1/0/0", "advance sauron"),
        (["board on"], "attack orthanc fords-of-isen", "advance isengard"),
        (["board on"], "muster umbar 1/0/0", None),
        (["board on", "set steps.north 1"], "muster bree 1/0/0", None),
        ([], "enter saruman", "advance isengard"),
        (["set steps.gondor 0"], "enter witch-king", "advance sauron"),
        ([], "battle 1/0 1/0+gimli field", "separate gimli"),
        (["advance isengard"], "battle 1/0+saruman 1/0 field", "enter saruman"),
        ([], "arrive gimli erebor", "separate gimli"),
        ([], "march nurn gorgoroth", "board on"),
    ]:
        remedy = wotr(*steps).refuses(line).first
        assert (remedy and remedy.command) == first, line


def test_an_upgrade_takes_two_regulars_or_as_many_as_it_can():
    assert mapped("enter saruman", "upgrade orthanc")["army.orthanc"] == ["isengard:2/3/0"]
    assert mapped("enter saruman", "place orthanc 1/5/0", "upgrade orthanc")["army.orthanc"] == ["isengard:0/6/0"]
    assert mapped("enter saruman", "place orthanc 4/5/0", "upgrade orthanc")["army.orthanc"] == ["isengard:3/6/0"]
    assert mapped("!upgrade osgiliath 1")["army.osgiliath", "casualties.gondor"] == (["gondor:1/1/0"], "1/0/0")
    assert mapped("place lamedon sauron:1/0/0", "place lamedon 2/0/0")["army.lamedon"] == ["sauron:2/0/0"]
    assert mapped("place lamedon 2/0/0", "!muster hollin sauron:1/0/0")["army.lamedon", "army.hollin"] == (
        ["gondor:2/0/0"],
        ["sauron:1/0/0"],
    )


def test_what_stays_of_a_stack_and_what_can_be_left_of_hits():
    ways = stacking.ways_to_fit(host("isengard:1/0+sauron:2/1/1+mouth"), 2)
    assert [*map(str, ways)] == [
        *(
            "isengard:1/0/0+sauron:0/1/1+mouth",
            "sauron:1/1/1+mouth",
            "isengard:1/0/0+sauron:1/0/1+mouth",
            "sauron:2/0/1+mouth",
        )
    ]
    table = mapped("place gorgoroth sauron:6/1/0", "march barad-dur gorgoroth")
    table.refuses("left 9/2", Illegal, "10 units at most")
    for needless in ("7/2", "8/2/0"):
        table.refuses(f"left {needless}", Illegal, "Only the excess")
    table.refuses("left 0/0/1", Invalid, "At least one")
    assert table.after("left 9/1")["army.gorgoroth", "pool.sauron"] == (["sauron:9/1/1"], "6/4/4")
    before = host("gondor:1/2/1+rohan:1/0")
    assert (
        losses.in_words(before, host("gondor:2/0/0"))
        == "reduce 1 Gondor Elite, remove 1 Gondor Elite, remove 1 Gondor Leader, remove 1 Rohan Regular"
    )
    assert {*map(str, losses.after_taking(Board(), host("gondor:1/1/1"), 2))} == {"gondor:1/0/1"}
    assert losses.after_taking(Board(), host("gondor:1/1/1"), 3) == [Host()]


@pytest.mark.parametrize(
    ("had", "army", "former", "now"),
    [
        ("isengard:0/2+sauron:1/1", "2/2", "", "isengard:0/2/0+sauron:2/0/0"),
        ("isengard:1/0+sauron:3/0/2", "3/0/1", "", "isengard:1/0/0+sauron:2/0/1"),
        ("isengard:1/0+sauron:1/0", "1/1", "isengard:0/1+sauron:1/0", "isengard:0/1/0+sauron:1/0/0"),
        ("isengard:1/0", "2/1/1", "", "isengard:2/1/0+sauron:0/0/1"),
        ("rohan:1/0", "2/0/1", "gondor:1/0+rohan:1/0", "gondor:1/0/0+rohan:1/0/1"),
    ],
)
def test_bare_numbers_are_shared_among_the_nations(had, army, former, now):
    nation = losses.main_nation(host(had))
    assert str(losses.fitted(host(had), read_army(army), host(former) if former else Host(), nation)) == now


def test_taking_up_the_board_and_leaving_it():
    assert "last knew" not in wotr("board on").said
    assert all("last knew" in wotr(played, "board on").said for played in ("turn", "advance elves"))
    table = typed("hunters army", "battle 4/0 2/0/1 fords-of-isen", *MISSES, "retreat westemnet", "board on")
    assert table["army.fords-of-isen", "army.westemnet", "hunt.army"] == ([], ["rohan:2/0/1"], False)
    assert table.state.survivors == ()
    table = mapped("set region morannon", SIEGE, "board off")
    assert table["hunt.army", "hunt.nazgul", "besieger.minas-tirith"] == (True, True, "4/2/1")
    assert "took from" in typed("besiege 10/0 1/0 helms-deep", "board on").said
    assert "took from" not in typed("besiege 2/0 1/0 helms-deep", "board on").said


def test_a_save_cannot_hold_more_than_the_box_or_a_battle_without_its_frame():
    def refused(table, edit, saying):
        edit(data := to_builtins(table.state))
        with pytest.raises(Invalid, match=saying):
            table.game.read_state(data)

    refused(mapped(), lambda data: data["steps"].pop("rohan"), "steps.rohan")
    refused(mapped(), lambda data: data.update(in_play=["gimli"]), "twice")
    refused(mapped(), lambda data: data.update(captured=["dale", "dale"]), "twice")
    refused(mapped(), lambda data: data["rings"].update(shadow=1), "3 Elven Rings")
    refused(mapped(), lambda data: data["hunt"].update(specials=["3s", "3s"]), "Too many: 3s")
    refused(mapped(), lambda data: data["hunt"].update(drawn=["2r"], removed=["2r"]), "Too many: 2r")
    refused(mapped(), lambda data: data["board"]["casualties"].update(elves={"leaders": 1}), "1 Elven Leader more")
    refused(mapped(), lambda data: data["board"]["figures"]["nurn"].update(north={"regulars": 1}), "both sides")
    refused(mapped(), lambda data: data.update(stack=[{"procedure": "follow"}]), "needs the battle")
    refused(typed("battle 1/0 1/0 field"), lambda data: data.update(stack=[]), "stands there once")
    refused(typed("event athelas"), lambda data: data["stack"][0].update(todo=[1]), "no such step")
    refused(
        typed("battle 1/0 1/0 field"),
        lambda data: data["battle"]["attacker"].update(card={"name": "charge"}),
        "not a card of",
    )
    refused(
        typed("battle 1/0 1/0 field"), lambda data: data["battle"]["attacker"]["army"].update(isengard=1), "0 Elites"
    )
    refused(
        typed("besiege 1/0 1/0 lorien"),
        lambda data: data["sieges"][0]["garrison"].update(characters=["mouth"]),
        "garrison.lorien",
    )
    assert Troops(1, 2, 3) - Troops(2, 1, 0) == Troops(0, 1, 3)
