"""What each entry tells the table, and both sides of each limit."""

import pytest

from redbook.rules import Ambiguous, Illegal, Invalid
from redbook.rules.core.events import Began
from redbook.rules.towers.content.modules import MODULES
from redbook.rules.towers.setup.modules import preparation
from redbook.rules.towers.state.arguments import spell_claim
from redbook.rules.towers.state.position import Piece
from redbook.rules.towers.tiles import maps
from screenless import Desk

EVERYTHING = "modules inns,cathedrals,pigs,herds,sieges,honey,barns,shrines,black-tower"
WINS = "map Ann cloister 0 wins-challenges"
THREE = ["map Ann road 1", "map Ann city 2", "map Ann farm 3"]
FIVE_QUESTS = [f"aside {tile}" for tile in ("marshes", "ithilien", "henneth", "edoras", "helms")]


def game(*commands):
    return Desk("towers", "players Ann Bob", EVERYTHING, *commands)


@pytest.mark.parametrize(
    ("commands", "said"),
    [
        (["road 3 Ann"], "Road of 3: 3. Ann +3 → 3."),
        (["road 3 Ann inn unfinished"], "Road of 3, inn, unfinished: 3 × 0 = 0. Ann +0 → 0."),
        (["road 3 Ann:0"], "Road of 3: 3. Nobody has any strength there, so nobody scores."),
        (["road 3 Ann:99 Bob"], "Road of 3: 3. Strength 99 beats Bob 1. Ann +3 → 3."),
        (
            ["map Bob road 0 strength bonus=-1 note=hi", "road 3 Ann Bob"],
            "Road of 3: 3. Strength 1.5, with the map, beats Ann 1. Bob +2 (map -1) → 2. Bob's map: hi",
        ),
        (
            ["city 2 Ann pennants=4 cathedral besieged"],
            "City of 2, 4 pennants, cathedral, besieged: 6 × 2 = 12. Ann +12 → 12.",
        ),
        (
            ["map Ann city 0 per-tile=1", "city 2 Ann pennants=1 unfinished"],
            "City of 2, 1 pennant, unfinished: 3. Ann +5 (map +2) → 5.",
        ),
        (["map Ann cloister 0 per-tile=2", "shrine Ann neighbours=1"], "Shrine, 1 neighbour: 2. Ann +6 (map +4) → 6."),
        ([WINS, "cloister Ann"], "Cloister: 9. Ann +9 → 9."),
        ([WINS, "use shrines off", "cloister Bob"], "Cloister: 9. Bob +9 → 9."),
        (
            ["map Ann farm 0 per-tile=1", "farm 2 Ann pig=Ann herd besieged=1"],
            "Farm with 2 cities, 1 besieged: 3 × 3 = 9. Ann +17 (pig +3, herd +3, map +2) → 17.",
        ),
        (
            ["farm 1 Ann:2 Bob herd marshes"],
            "Farm with 1 city, Dead Marshes: 1 × 3 = 3. Strength 2 beats Bob 1. Ann +3 → 3. "
            "The Dead Marshes cancel pigs and herds for Ann.",
        ),
        (
            ["map Ann farm 0 no-pigs", "farm 1 Ann herd joined"],
            "Farm with 1 city, joined to a barn: 1. Ann +1 → 1. The map cancels pigs and herds for Ann. "
            "The farmers and pigs go home.",
        ),
        (
            ["farm 1 Ann barn marshes besieged=1"],
            "Farm with 1 city, 1 besieged, barn placed, Dead Marshes: 2 × 3 = 6. Ann +6 → 6. "
            "The farmers and pigs go home.",
        ),
        (
            ["map Bob farm 0 bonus=1", "barn 2 Ann:2 Bob"],
            "Barn with 2 cities: 2 × 4 = 8. Ann +8 → 8. Bob +9 (map +1) → 9.",
        ),
        (["challenge Ann Bob"], "A challenge: Ann's cloister against Bob's shrine. The first finished scores 9."),
        (
            ["challenge Ann Bob finished=shrine"],
            "Shrine in a challenge: 9. Bob +9 → 9. Ann's cloister scores 0, and the follower goes home.",
        ),
        (
            ["challenge Ann Bob finished=both"],
            "Cloister in a challenge: 9. Ann +9 → 9. Shrine in a challenge: 9. Bob +9 → 9.",
        ),
        (
            [WINS, "challenge Bob Ann"],
            "Ann's map wins the challenge. The follower stays on the shrine, and scores as usual later. "
            "Bob's cloister scores 0, and the follower goes home.",
        ),
        (["points Ann -7 note=forest"], "Ann -7 (forest) → -7."),
        (["points Ann 2", "points Ann 5", "strike 1"], "Struck out entry 1: Points (Ann +2). Now Ann 5."),
        (["points Ann 2 note=well", "strike 1", "restore 1"], "Restored entry 1: well (Ann +2). Now Ann 2."),
        ([*THREE, "map Ann cloister 4"], "Ann draws a cloister piece, number 4: no effect. Whole map: Ann +10 → 10."),
        ([*THREE, "map Ann cloister 4", "!map Ann road 2"], "Whole map is now Ann +11."),
        (
            [*THREE, "map Ann cloister 4", "unmap Ann road"],
            "Ann's road piece is taken back. Whole map (Ann +10) comes off the pad.",
        ),
        (["goods Ann wine=1 grain=2 cloth=3 honey=4"], "Ann takes 1 wine, 2 grain, 3 cloth and 4 honey."),
        (["goods Ann wine=1", "set stage over", "set goods.wine.Bob 2"], "Most wine is now Bob +10."),
        (
            ["build Ann captures=Ann"],
            "Ann builds, and has 9 tower pieces left. It takes their own follower, which goes home.",
        ),
        (["surround Ann black=2", "build Ann black"], "Ann builds, and has 1 black tower piece left."),
        (["surround Ann black=1"], "gains 1 tower piece and 1 black tower piece."),
        (["surround Ann"], "gains 2 tower pieces. If"),
        (["colour Ann blue"], "Ann plays blue. Bob plays red."),
        (["use inns off"], "Inns: not in use."),
        (["quest edoras up"], "Quest tile: Edoras, pointing up. The next goes straight above Edoras, at any distance."),
        (["quest edoras right", "quest ithilien down", "unquest ithilien"], "straight right of Edoras"),
        (["quest edoras down", "aside ithilien"], "straight below Edoras"),
        ([*FIVE_QUESTS, "aside isengard"], "That was the last quest tile."),
        ([*FIVE_QUESTS, "use part-1", "aside isengard"], "The next goes anywhere"),
        (["use part-1", "quest Moria left"], "see that part's rules"),
        (["count", "cancel"], "Play goes on."),
        (["count", "next"], "Counting the unfinished cities."),
    ],
)
def test_the_log_shows_the_working(commands, said):
    assert said in game(*commands[:-1]).do(commands[-1])


@pytest.mark.parametrize(
    ("before", "line", "sort", "saying"),
    [
        ([], "city 2 Ann pennants=5", Illegal, "can't hold"),
        ([], "road 2 Ann:100", Invalid, "0 to 99"),
        ([], "road 2 Cy:x", Invalid, "no player"),
        (["goods Ann wine=99"], "goods Ann wine=1", Invalid, "99"),
        ([], "goods Ann", Invalid, "which goods"),
        (["modules goods"], "goods Ann honey=1", Illegal, "Honey"),
        (["modules tower"], "build Ann black", Illegal, "Black tower"),
        ([], "build Ann black", Illegal, "no black tower piece"),
        (["points Ann 2"], "ransom Ann Bob", Illegal, "afford"),
        ([], "ransom Ann Ann", Invalid, "another player"),
        (["points Ann 1"], "strike 2", Invalid, "has 1 entry"),
        (["points Ann 1"], "strike 0", Invalid, "number on the pad"),
        (["points Ann 1"], "restore 1", Invalid, "not struck"),
        (["points Ann 1", "strike 1"], "strike 1", Invalid, "already"),
        (["side road tile=2"], "map Ann road 1 tile=2", Illegal, "finished already"),
        (["side road"] * 3, "side road", Invalid, "All 3"),
        ([], "side road line=4", Illegal, "line of 5"),
        ([], "unmap Ann road", Invalid, "holds no"),
        ([], "quest Moria up", Invalid, "switch that part on"),
        (["use part-3"], "quest he up", Ambiguous, "could be"),
        (["use part-3", "aside Moria"], "quest moria up", Invalid, "out already"),
        (["use part-3", *(f"aside x{n}" for n in range(8))], "aside Moria", Illegal, "8 quest tiles"),
        ([], "players Ann", Illegal, "two to six"),
        ([], "players Ann Bob colours=red", Invalid, "one colour"),
        ([], "rename Ann bob", Invalid, "both be called"),
        *(
            ([entry], "players Ann Cy", Invalid, "can't leave")
            for entry in ("map Bob road 1", "goods Bob wine=1", "build Bob captures=Ann", "build Ann captures=Bob")
        ),
        ([], "forget road 1", Invalid, "saved game"),
    ],
)
def test_what_cannot_be_done(before, line, sort, saying):
    game(*before).refuses(line, sort, saying)


@pytest.mark.parametrize(
    ("line", "module"),
    [
        ("road 2 Ann inn", "inns"),
        ("city 2 Ann cathedral", "cathedrals"),
        ("city 2 Ann besieged", "sieges"),
        ("farm 2 Ann besieged=1", "sieges"),
        ("farm 2 Ann pig=Ann", "pigs"),
        ("farm 2 Ann herd", "herds"),
        ("farm 2 Ann joined", "barns"),
        ("farm 2 Ann barn", "barns"),
        ("barn 2 Ann", "barns"),
        ("shrine Ann", "shrines"),
        ("challenge Ann Bob", "shrines"),
        ("goods Ann wine=1", "goods"),
        ("build Ann", "tower"),
        ("ransom Ann Bob", "tower"),
        ("quest gate up", "mountains"),
    ],
)
def test_each_extra_needs_its_module(line, module):
    assert game("points Ann 3", "modules none").refuses(line, Illegal).first.command == f"use {module}"


def test_only_a_finished_feature_of_one_tile_is_doubted():
    lines = ["road 1 Ann", "city 1 Ann", "road 2 Ann", "road 1 Ann unfinished", "city 1 Ann unfinished"]
    assert [" ".join(game(line).warnings)[:15] for line in lines] == ["A finished road", "A finished city", "", "", ""]


@pytest.mark.parametrize(
    ("modules", "words"),
    [
        ("none", ["the Black Gate and Fangorn", "Shuffle in 6 quest tiles and", "20 map", "stays out"]),
        ("forests,mountains,river", ["the spring", "Shuffle in 7 quest tiles and", "20 map", "stays out"]),
        ("forests,mountains,river,fishermen,honey", ["8 quest tiles, Henneth Annûn among", "20 map", "joins"]),
        (
            "forests,part-1,part-3,tower",
            ["out the Black Gate.", "in 7", "20 map", "part 1 and part 3", "10 tower", "stays out"],
        ),
    ],
)
def test_how_the_tiles_are_prepared(modules, words):
    steps = preparation(game(f"modules {modules}").state)
    assert len(steps) == len(words) and all(map(str.__contains__, steps, words))


def test_the_preparation_is_told_only_before_play():
    assert ["Shuffle" in game(*before).do("modules none") for before in ([], ["points Ann 1"], ["aside edoras"])] == [
        True,
        False,
        False,
    ]
    assert "tower pieces" not in Desk("towers").do("modules tower")
    assert game("modules " + ",".join(MODULES))["modules"] == [*MODULES]


def test_players_come_and_go_with_their_colours_and_tower_pieces():
    table = Desk("towers", "use tower", "players Ann Bob colours=gray,red")
    assert [event.chapter for event in table.happened(Began)] == ["Play"]
    table.do("build Ann", "set towers.Bob 0", "players Ann Bob Cy Di Ed Flo")
    assert [(p.colour, p.towers) for p in table.state.players] == [
        ("grey", 4),
        ("red", 0),
        *((c, 5) for c in ("blue", "green", "yellow", "black")),
    ]
    assert not table.happened(Began) and table.do("colour Ann pink") == table.do("colour Ann pink") == "Ann plays pink."
    assert table.after("points Cy 1", "strike 1", "!players Ann")["towers.Ann", "entries"] == (9, 1)
    assert table.after("rename Ann ANN", "set towers.ANN 0", "!build ANN")["towers.ANN"] == 0


def test_a_prisoner_follows_a_new_name_and_a_ransom_frees_one():
    table = game("build Ann captures=Bob", "build Ann captures=Bob", "rename Bob Cy", "points Cy 3", "ransom Cy Ann")
    assert table["prisoners.Ann", "score.Cy", "points.other.Ann"] == (["Cy"], 0, 3)


def test_a_piece_gives_its_side_back_and_a_swap_uses_none():
    table = game("map Ann road 1 tile=2", "side city tile=2", "!map Ann road 2")
    assert table["gifts", "gift.1", "gift.2"] == (2, [], ["city", "road"]) and not table.warnings
    assert table.after("unmap Ann road")["gift.2"] == ["city"]
    assert table.after("map Ann road 1 tile=2", "set gifts 1", "unmap Ann road")["gifts"] == 1


def test_two_whole_maps_have_a_line_each():
    pieces = [
        f"map {name} {feature} {number}"
        for name, number in (("Ann", 1), ("Bob", 2))
        for feature in ("road", "city", "farm", "cloister")
    ]
    assert game(*pieces)["score.Ann", "score.Bob", "entries"] == (4, 8, 2)


def test_a_pieces_effects_in_short():
    assert maps.effects("farm", Piece(0, 5, -1, True, True, True, "hi"), True) == "+5, -1/city, +0.5, no pigs, wins, hi"
    assert [maps.effects("road", piece, True) for piece in (Piece(3), Piece(3, per_tile=2))] == ["blank", "+2/tile"]


def test_the_pad_offers_its_newest_lines_first():
    table = game("road 2 Ann", "road 3 Bob", "road 4 Ann", "strike 2")
    assert (table.notes("strike"), table.words("strike"), table.words("restore")) == (
        {"3": "Ann +4", "1": "Ann +2"},
        ["3", "1"],
        ["2"],
    )
    assert (
        table.words("road 2") == ["Ann", "Bob"] and table.after("count").happened(Began)[0].chapter == "The final count"
    )


def test_a_claim_is_spelled_so_that_it_reads_back():
    state = Desk("towers", "players Ann Ann:2 Ann:02").state
    assert [spell_claim(state, "Ann", strength) for strength in (1, 2, 3)] == ["Ann", "Ann:002", "Ann:3"]
    table = Desk("towers", 'players A B "A,B"', 'farm 1 A B "A,B" pig=A,B,B')
    assert table["score.A", "score.B", "score.A,B"] == (3, 4, 4)
