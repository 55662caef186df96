"""The expansion's own rules, one by one, with the rulings that go with them."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.towers.tiles import quests
from support import Table

TYPES = ["city", "road", "farm", "cloister"]
SCORES = ("score.Ann", "score.Bob")


def game(*commands, modules=""):
    return Table("towers", "players Ann Bob", *(f"use {module}" for module in modules.split()), *commands)


def prepared(modules):
    return game().do(f"modules {modules}")


def test_01_contents():
    said = prepared("forests,mountains,honey")
    assert all(
        part in said for part in ("8 quest tiles", "4 gift tiles: 1 tower, 3 map", "20 map", "honey token joins")
    )
    assert "honey token stays out" in prepared("none")
    assert game("goods Bob honey=1", "set stage over", modules="honey")[SCORES] == (0, 10)


@pytest.mark.parametrize(
    ("modules", "out"),
    [
        ("", ["black-gate", "fangorn"]),
        ("forests", ["black-gate"]),
        ("mountains", ["fangorn"]),
        ("forests mountains", []),
    ],
)
def test_02_tiles_left_out(modules, out):
    table = game(modules=modules)
    assert table["left-out"] == out and len(table["quests.to-come"]) == 8 - len(out)
    for tile in out:
        table.refuses(f"quest {tile} up", Illegal, "left out")


def test_03_the_spring():
    table = game(modules="river")
    assert table["spring"] == "henneth-annun" and "Henneth Annûn is the spring" in prepared("river")
    table.refuses("quest edoras up", Illegal, "first quest tile")
    assert game("quest edoras up", modules="river fishermen")["spring"] is None
    assert "6 quest tiles, Henneth Annûn among them" in prepared("river,fishermen")


def test_04_piles_and_other_parts():
    assert "four piles by type" in prepared("none") and "part 1 and part 3" in prepared("part-1,part-3")
    game().refuses("quest Moria up", Invalid, "switch that part on")
    table = game("quest edoras up", modules="part-1")
    assert "left of The Shire" in table.do('quest "The Shire" west')
    table.refuses("quest theshire up", Invalid, "out already")
    table.do(*(f"aside Tile{n}" for n in range(7)))
    table.refuses("quest Moria up", Illegal, "8 quest tiles")


def test_05_the_first_goes_anywhere():
    assert quests.where(game().state) == ["anywhere that it fits"]


def test_06_each_follows_the_last_arrow_and_may_point_anywhere():
    table = game()
    assert "straight left of Edoras, at any distance" in table.do("quest edoras left")
    assert "straight right of Isengard" in table.do("quest isen right")
    assert table["arrow", "quests"] == ("right", ["edoras", "isengard"])
    table.do("unquest isengard")
    assert table["arrow"] == "left"


def test_07_failing_that_in_its_row_or_column():
    assert "row or column" in quests.where(game("quest edoras left").state)[1]


def test_08_failing_that_it_is_set_aside_and_the_arrow_stands():
    table = game("quest edoras left")
    assert "set it aside" in quests.where(table.state)[2]
    assert "Draw another tile. The next goes straight left of Edoras" in table.do("aside ithilien")
    assert table["arrow", "quests.aside"] == ("left", ["ithilien"])
    table.refuses("!quest ithilien up", Invalid, "out already")


@pytest.mark.parametrize(
    ("farm", "points"),
    [("pig=Ann herd marshes", 6), ("marshes", 6), ("barn pig=Ann marshes", 6), ("joined herd marshes", 2), ("herd", 8)],
)
def test_09_the_dead_marshes_cancel_pigs_in_their_own_farm(farm, points):
    assert game("quest marshes up", f"farm 2 Ann Bob {farm}", modules="barns")[SCORES] == (points, points)


@pytest.mark.parametrize(
    ("tile", "module", "rule"),
    [
        pytest.param("black-gate", "outposts", "outpost", id="10"),
        pytest.param("ithilien", "wells", "Its well", id="11-well"),
        pytest.param("ithilien", "lavender", "lavender", id="11-lavender"),
        pytest.param("henneth-annun", "dragon-hunters", "dragon hunter", id="12"),
        pytest.param("fangorn", "forests", "two forests, and each earns the guild bonus", id="13"),
        pytest.param("edoras", "chivalry", "chivalry icon", id="14"),
        pytest.param("helms-deep", "sieges", "besieged", id="15-siege"),
        pytest.param("helms-deep", "reservoirs", "reservoir", id="15-reservoir"),
        pytest.param("isengard", "tower", "tower base", id="17-base"),
        pytest.param("isengard", "black-tower", "Only black pieces", id="17-black"),
    ],
)
def test_10_to_17_a_tiles_rule_is_told_only_with_its_module(tile, module, rule):
    assert rule in game(f"modules mountains,{module}").do(f"quest {tile} up")
    assert rule not in game("modules mountains").do(f"!quest {tile} up")


def test_16_isengard_need_not_be_enclosed():
    assert "needn't be enclosed, but must touch a tile's edge and obey the arrow" in game().do("quest isengard up")


@pytest.mark.parametrize(("black", "pieces"), [(0, (12, 0)), (1, (11, 1)), (2, (10, 2))])
def test_18_the_tower_gift(black, pieces):
    table = game(f"surround Bob black={black}", modules="black-tower")
    assert table["towers.Bob", "black-towers.Bob"] == pieces and table["towers.Ann"] == 10
    table.refuses("surround Ann", Illegal, "surrounded already")


def test_18_the_tower_gift_needs_its_modules():
    game(modules="tower").refuses("surround Bob black=1", Illegal, "Black tower")
    assert game("surround Bob", "use tower")["towers.Bob"] == 10


def test_19_pieces_may_come_from_an_uncapped_tower():
    assert "uncapped tower" in game(modules="tower").do("surround Ann")


def test_20_a_gift_tile_has_four_sides():
    table = game("gift", "map Ann field 1", "map Bob city 1", "side road", "side cloister")
    assert table["gifts", "gift.1"] == (1, TYPES)
    table.refuses("map Ann city 1 tile=1", Illegal, "finished already")


def test_21_only_the_dragon_may_stand_on_it():
    said = game().do("gift")
    assert all(part in said for part in ("Only the dragon", "magic gate", "City of Carcassonne", "move the fairy"))


def test_22_a_side_takes_a_line_of_five():
    table = game("gift")
    table.refuses("map Ann road 1 line=4", Illegal, "line of 5")
    table.refuses("side road line=4", Illegal, "line of 5")
    table.do("map Ann road 1 line=5", "map Ann city 1 line=7")
    assert table["gift.1"] == ["city", "road"]


def test_23_there_are_five_pieces_of_a_type():
    table = Table("towers", "players A B C D E F", *(f"map {name} road 1" for name in "ABC"))
    assert not table.warnings
    for name in "DE":
        table.do(f"map {name} road 1")
        assert "All 3 road sides were finished already" in table.warnings[0] and table[f"map.{name}"] == ["road"]
    table.refuses("map F road 1", Illegal, "There are 5 road pieces")


def test_24_an_effect_is_the_holders_alone_from_then_on():
    table = game("road 2 Ann Bob", "map Ann road 0 bonus=5")
    assert table[SCORES] == (2, 2)
    table.do("road 2 Ann Bob", "road 2 Ann Bob", "city 2 Ann Bob")
    assert table[SCORES] == (20, 10)


def test_25_one_of_each_type_and_no_swapping():
    table = game("map Ann road 1 bonus=-2")
    table.refuses("map Ann road 2 bonus=5", Illegal, "no swapping")
    table.do("side road")
    assert table["piece.road.Ann", "gift.1", "gift.2"] == ("-2 on each road", ["road"], ["road"])


@pytest.mark.parametrize(("last", "total"), [(5, 7), (-9, -7)])
def test_26_the_fourth_piece_scores_the_sum_once_and_effects_go_on(last, total):
    table = game("map Ann road 4 bonus=5", "map Ann city -3", "map Ann farm 1")
    assert table["score.Ann"] == 0
    table.do(f"map Ann cloister {last}")
    assert table["score.Ann"] == total
    table.do("road 2 Ann")
    assert table["score.Ann"] == total + 7


@pytest.mark.parametrize(
    ("entry", "scores"),
    [
        ("city 2 Ann Bob", (4, 0)),
        ("city 2 Ann:2 Bob:3", (0, 4)),
        ("city 2 Ann:4 Bob:5", (0, 4)),
        ("city 2 Ann:0 Bob:0", (0, 0)),
        ("road 2 Ann Bob", (2, 2)),
    ],
)
def test_27_half_a_follower_counts_once(entry, scores):
    assert game("map Ann city 0 strength", entry)[SCORES] == scores


@pytest.mark.parametrize(
    ("entry", "points"),
    [
        ("road 3 Ann", 8),
        ("road 3 Ann inn", 11),
        ("road 3 Ann unfinished", 8),
        ("road 3 Ann inn unfinished", 0),
        ("road 3 Ann Bob:2", 0),
        ("city 3 Ann", 6),
        ("farm 2 Ann pig=Ann herd", 6),
    ],
)
def test_28_the_example_map(entry, points):
    pieces = ["road 1 bonus=5", "cloister -1 wins-challenges", "city 2", "farm -2 no-pigs"]
    assert game(*(f"map Ann {piece}" for piece in pieces), entry)["score.Ann"] == points


@pytest.mark.parametrize(
    ("ruling", "finished", "scores"),
    [
        ("later", "neither", (0, 0)),
        ("later", "shrine", (0, 0)),
        ("later", "both", (9, 0)),
        ("at-once", "neither", (9, 0)),
        ("at-once", "shrine", (9, 0)),
    ],
)
def test_28_a_piece_wins_a_challenge_unfinished(ruling, finished, scores):
    table = game("map Ann cloister 0 wins-challenges", f"set challenge-winner {ruling}", modules="shrines")
    assert "Bob's shrine scores 0" in table.do(f"challenge Ann Bob finished={finished}")
    assert table[SCORES] == scores


def test_28_a_rival_who_scores_is_reminded_of_that_piece():
    table = game("map Ann cloister 0 wins-challenges")
    assert "challenge" not in table.do("cloister Bob") + table.do("use shrines", "cloister Ann")
    assert all("In a challenge with Ann" in table.do(f"{place} Bob") for place in ("cloister", "shrine"))


def test_29_twelve_draws_at_most():
    table = Table("towers", "players A B C D", *(f"map {name} {each} 0" for name in "ABC" for each in TYPES))
    table.refuses("map D road 0", Illegal, "12 pieces at most")
    table.refuses("!gift", Invalid, "3 map gift tiles")
    table.refuses("side road", Invalid, "finished already")


def test_points_a_tile_and_a_note():
    table = game('map Ann city 0 per-tile=1 note="Draw again"', "map Ann farm 0 per-tile=-1", modules="barns")
    assert "Ann's map: Draw again" in table.do("city 3 Ann pennants=1")
    assert table["score.Ann"] == 8 + 3
    table.do("barn 2 Ann")
    assert table["score.Ann"] == 11 + 8 - 2
