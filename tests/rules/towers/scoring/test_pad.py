"""Striking out, and the lines that follow from other figures."""

from redbook.rules import Invalid
from support import Table

SCORES = ("score.Ann", "score.Bob")
WHOLE_MAP = ["map Ann city 1", "map Ann road 2", "map Ann farm 3", "map Ann cloister 4"]


def game(*commands):
    return Table("towers", "players Ann Bob", *commands)


def test_striking_out_leaves_what_followed():
    table = game("road 3 Ann Bob", "map Bob road 0 bonus=5", "road 2 Bob", "points Ann -4")
    assert table.do("strike 1") == "Struck out entry 1: Road of 3 (Ann +3, Bob +3). Now Ann -4 and Bob 7."
    table.refuses("strike 1", Invalid, "struck out already")
    table.refuses("strike 4", Invalid, "has 3 entries")
    table.do("restore 1")
    assert table[SCORES] == (-1, 10)


def test_a_corrected_score_is_a_line_of_the_pad():
    table = game("road 3 Ann", "set score.Ann 20", "road 2 Ann")
    assert table["score.Ann", "points.road.Ann", "points.other.Ann"] == (22, 5, 17)


def test_the_whole_map_follows_corrections():
    table = game(*WHOLE_MAP, "set road.number.Ann -2")
    assert table["score.Ann"] == 6
    table.do("unmap Ann city")
    assert table["score.Ann", "gift.1"] == (0, ["road", "farm", "cloister"])
    table.do("map Ann city 5", "strike 1", "points Ann 1")
    assert table["score.Ann"] == 1
