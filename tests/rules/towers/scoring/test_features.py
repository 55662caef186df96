"""Every row of the scoring tables, with the sums worked by hand."""

import pytest

from redbook.rules import Illegal, Invalid
from support import Table

EVERYTHING = "modules inns,cathedrals,pigs,herds,sieges,goods,barns,shrines,tower"
SCORES = ("score.Ann", "score.Bob")


def game(*commands):
    return Table("towers", "players Ann Bob", EVERYTHING, *commands)


@pytest.mark.parametrize(
    ("feature", "completed", "unfinished"),
    [
        ("road 5 Ann", 5, 5),
        ("road 5 Ann inn", 10, 0),
        ("city 5 Ann pennants=2", 14, 7),
        ("city 5 Ann pennants=2 cathedral", 21, 0),
        ("city 5 Ann pennants=2 besieged", 7, 0),
        ("city 5 Ann pennants=2 besieged cathedral", 14, 0),
        ("city 2 Ann", 4, 2),
    ],
)
def test_roads_and_cities(feature, completed, unfinished):
    assert game(feature)[SCORES] == (completed, 0)
    assert game(f"{feature} unfinished")[SCORES] == (unfinished, 0)


@pytest.mark.parametrize("place", ["cloister", "shrine"])
@pytest.mark.parametrize(("around", "points"), [("", 9), ("neighbours=8", 9), ("neighbours=4", 5), ("neighbours=0", 1)])
def test_cloisters_and_shrines(place, around, points):
    assert game(f"{place} Ann {around}")["score.Ann"] == points


@pytest.mark.parametrize(
    ("field", "ann", "bob"),
    [
        ("farm 1 Ann Bob", 3, 3),
        ("farm 1 Ann Bob pig=Ann", 4, 3),
        ("farm 1 Ann Bob pig=Ann,Bob", 4, 4),
        ("farm 1 Ann:2 Bob pig=Bob", 3, 0),
        ("farm 1 Ann Bob herd", 4, 4),
        ("farm 1 Ann Bob pig=Ann herd", 5, 4),
        ("farm 1 Ann Bob barn", 3, 3),
        ("farm 1 Ann Bob barn pig=Ann herd", 5, 4),
        ("farm 1 Ann Bob joined", 1, 1),
        ("farm 1 Ann Bob joined pig=Ann herd", 3, 2),
        ("barn 1 Ann", 4, 0),
        ("barn 3 Ann:2 Bob", 12, 12),
        ("farm 1 Ann Bob besieged=1 pig=Bob", 6, 8),
        ("farm 1 Ann besieged=1 pig=Ann herd", 10, 0),
        ("farm 3 Ann besieged=1", 12, 0),
        ("barn 1 Ann besieged=1", 8, 0),
        ("farm 0 Ann", 0, 0),
    ],
)
def test_farms_and_barns(field, ann, bob):
    assert game(field)[SCORES] == (ann, bob)


@pytest.mark.parametrize(
    ("who", "scores"),
    [("Ann Bob", (6, 6)), ("Ann:2 Bob", (6, 0)), ("Ann:2 Bob:2", (6, 6)), ("Ann:0 Bob", (0, 6)), ("Ann:0", (0, 0))],
)
def test_majorities(who, scores):
    assert game(f"city 3 {who}")[SCORES] == scores


@pytest.mark.parametrize(
    ("finished", "scores"), [("neither", (0, 0)), ("cloister", (9, 0)), ("shrine", (0, 9)), ("both", (9, 9))]
)
def test_challenges(finished, scores):
    assert game(f"challenge Ann Bob finished={finished}")[SCORES] == scores


def test_one_player_can_be_on_both_sides_of_a_challenge():
    assert game("challenge Ann Ann finished=shrine")["score.Ann"] == 9
    assert game("challenge Ann Ann finished=both")["score.Ann"] == 18


def test_the_most_of_each_good_scores_ten_and_ties_in_full():
    table = game("goods Ann wine=2 grain=1", "goods Bob wine=1 grain=1", "goods Ann wine=1")
    assert table["goods.wine.Ann", "score.Ann"] == (3, 0)
    table.do("set stage over")
    assert table[SCORES] == (20, 10)


@pytest.mark.parametrize(("players", "pieces"), [(2, 10), (3, 9), (4, 7), (5, 6), (6, 5)])
def test_tower_pieces_by_players(players, pieces):
    table = Table("towers", "players A B", f"players {' '.join('ABCDEF'[:players])}", "use tower")
    assert {table[f"towers.{name}"] for name in table["players"]} == {pieces}


def test_building_prisoners_and_ransom():
    table = game("build Ann captures=Bob", "build Ann captures=Bob", "build Ann captures=Ann")
    assert table["towers.Ann", "prisoners.Ann"] == (7, ["Bob", "Bob"])
    assert "swap" in table.do("build Bob captures=Ann")
    assert table["prisoners.Ann", "prisoners.Bob"] == (["Bob"], [])
    table.refuses("ransom Bob Ann", Illegal, "can't afford")
    table.do("points Bob 3", "ransom Bob Ann", "set towers.Ann 0")
    assert table["score.Ann", "score.Bob", "prisoners.Ann"] == (3, 0, [])
    table.refuses("build Ann", Illegal, "no tower piece left")


def test_the_sum_is_spelled_out():
    table = game("map Bob road 2 bonus=5")
    assert table.do("road 3 Ann Bob inn") == "Road of 3, inn: 3 × 2 = 6. Ann +6 → 6. Bob +11 (map +5) → 11."


@pytest.mark.parametrize(
    ("entry", "saying"),
    [
        ("cloister Ann neighbours=9", "from 0 to 8"),
        ("road 3 Cy", 'no player "Cy"'),
        ("road 3 Cy:2", 'no player "Cy"'),
        ("road 0 Ann", "from 1 to"),
        ("road 3", "WHO is missing"),
        ("road 3 Ann Ann", "named twice"),
        ("road 3 Ann:-1", "not a strength"),
        ("road 3 Ann:1.5", "not a strength"),
        ("farm 2 Ann besieged=3", "can't be 3"),
        ("farm 2 Ann pig=Cy", 'no player "Cy"'),
        ("farm 2 Ann barn joined", "Either"),
        ("goods Ann", "which goods"),
        ("ransom Ann Ann", "another player"),
        ("map Ann castle 1", "no type"),
    ],
)
def test_nonsense_is_refused_even_when_forced(entry, saying):
    game().refuses(f"!{entry}", Invalid, saying)


@pytest.mark.parametrize(
    "entry",
    [
        "road 3 Ann inn",
        "city 3 Ann cathedral",
        "city 3 Ann besieged",
        "farm 1 Ann pig=Ann",
        "farm 1 Ann herd",
        "farm 1 Ann joined",
        "barn 1 Ann",
        "shrine Ann",
        "goods Ann honey=1",
        "build Ann",
    ],
)
def test_a_module_that_is_off_is_offered(entry):
    table = Table("towers", "players Ann Bob", "modules none")
    assert table.do(table.refuses(entry, Illegal, "not in use").first.command, entry)


@pytest.mark.parametrize("line", ["farm 2 ann pig=bob", "city 1 ann", "road 1 ann"])
def test_what_cannot_be_on_the_board_is_warned_of(line):
    assert Table("towers", "players Ann Bob", line).warnings
