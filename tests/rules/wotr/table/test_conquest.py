"""The ways to a conquest, as a front end is given them."""

import pytest

from redbook.rules.core.deeds import Shows
from redbook.rules.core.words import percent
from redbook.rules.wotr.table import atlas, battle_counsel, conquest
from redbook.rules.wotr.table.views import Odds
from seating import sight_of
from support import Table

FAR_AWAY = "!set captured grey-havens,rivendell,woodland-realm,dale"


def sight(table, seat=None):
    return sight_of(table.game, table.state, seat)


def report(table, side):
    return conquest.report(next(front for front in conquest.fronts(sight(table)) if front.side == side))


def cells(way):
    return [(row.note, row.label, *row.figures[:2]) for row in way.rows]


def test_the_free_peoples_ways_from_the_set_up():
    found = report(Table("wotr", "board on"), "free")
    assert (found.title, found.note) == ("Free Peoples: 0 of 4 points", "")
    # Only the Elves are active. Dol Guldur and Moria are each three regions from an Elven army.
    cheapest, *_, safest = found.ways
    assert cheapest.title == "9 actions: 3 politics (Elves), 2 marching (4 moves), 4 attacks"
    assert cells(cheapest) == [
        ("Lórien 1/2/1", "Dol Guldur +2", "2", "siege, assault"),
        ("Rivendell 0/2/1", "Moria +2", "2", "siege, assault"),
    ]
    assert found.summary.rows[0][:2] == ("Dol Guldur, Moria", ("9", "<1%"))
    assert min(row.chance for row in safest.rows) == found.summary.rows[-1].chance >= 0.5
    assert "siege, 3 assaults" in [row.figures[1] for row in safest.rows]
    assert [int(row.figures[0]) for row in found.summary.rows] == [9, 10, 10, 12]


def test_a_way_lists_each_battle_with_the_odds_that_the_map_gives():
    table = Table("wotr", "board on", FAR_AWAY, "advance isengard", "enter saruman", "place edoras rohan:0/0/0")
    found = report(table, "shadow")
    way = found.ways[0]
    assert (found.title, way.title) == ("Shadow: 7 of 10 points", "5 actions: 2 marching (2 moves), 3 attacks")
    assert cells(way) == [
        ("Orthanc 4/1/0", "Fords of Isen", "–", "battle"),
        ("then", "Helm's Deep +2", "–", "siege, assault"),
        ("then", "Edoras +1", "2", "undefended"),
    ]
    (chance,) = battle_counsel.attack_chances(tuple(atlas.attacks(sight(table), "orthanc", "shadow").values()))
    assert (way.rows[0].chance, way.rows[0].figures[2]) == (pytest.approx(chance), percent(chance))
    assert (way.rows[2].chance, way.rows[2].figures[2]) == (None, "–")


def test_a_siege_under_way_is_one_assault():
    table = Table("wotr", "board on", FAR_AWAY + ",edoras", "advance sauron", "besiege sauron:5/2/2 1/2/1 lorien")
    way = report(table, "shadow").ways[0]
    assert (way.title, cells(way)) == ("1 action: 1 attack", [("Lórien 5/2/2", "Lórien +2", "–", "assault")])


@pytest.mark.parametrize(
    ("commands", "note"),
    [
        (["!set captured moria,orthanc"], "That is enough"),
        (["set active isengard,sauron,southrons"], "While passive, Dwarves, Elves, Gondor, North and Rohan can't"),
    ],
)
def test_where_there_is_no_way_it_says_why(commands, note):
    found = report(Table("wotr", "board on", *commands), "free")
    assert note in found.note and not found.ways and not found.summary.rows


@pytest.mark.parametrize(("seat", "first"), [(None, "shadow"), ("shadow", "shadow"), ("free", "free")])
def test_a_seats_own_side_comes_first(seat, first):
    fronts = conquest.fronts(sight(Table("wotr", "board on"), seat))
    assert fronts[0].side == first and {front.side for front in fronts} == {"free", "shadow"}


def test_a_front_changes_only_with_the_war():
    table = Table("wotr", "board on")
    before = {*conquest.fronts(sight(table))}
    table.do("corruption +3")
    assert {*conquest.fronts(sight(table))} == before
    table.do("march nurn gorgoroth")
    assert not {*conquest.fronts(sight(table))} & before


@pytest.mark.parametrize(
    ("commands", "why", "likely"),
    [
        ([], "isn't following the board", False),
        (["board on", "odds no"], "hidden", False),
        (["board on", "corruption +12"], "over", True),
    ],
)
def test_the_page_says_why_it_has_nothing(commands, why, likely):
    table = Table("wotr", *commands)
    assert conquest.fronts(sight(table)) == () and why in conquest.why_not(sight(table))
    deed = next(deed for deed in table.game.deeds(sight(table)) if deed.key == "V")
    assert (deed.intent, deed.likely) == (Shows(Odds.WAR), likely)


def test_a_side_that_has_its_points_needs_no_way():
    table = Table("wotr", "board on", "!set captured moria,orthanc")
    found = report(table, "free")
    assert (found.title, found.ways) == ("Free Peoples: 4 of 4 points", ()) and "That is enough" in found.note
    assert "enough" not in report(table, "shadow").note
    table = Table("wotr", "board on", f"{FAR_AWAY},lorien,edoras")
    assert "That is enough" in report(table, "shadow").note


def test_a_siege_that_stands_needs_only_its_assault():
    siege = "place minas-tirith gondor:1/0/0+sauron:8/2/4"
    table = Table("wotr", "board on", f"{FAR_AWAY},edoras", "advance sauron", siege)
    way = report(table, "shadow").ways[0]
    assert (way.title, cells(way)) == (
        "1 action: 1 attack",
        [("Minas Tirith 8/2/4", "Minas Tirith +2", "–", "assault")],
    )
