"""Who plays, under any name."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.core.parsing import spell
from redbook.rules.towers.state.arguments import spell_claim
from support import Table

WHOLE_MAP = ["map Ann city 1", "map Ann road 2", "map Ann farm 3", "map Ann cloister 4"]


def game(*commands):
    return Table("towers", "players Ann Bob", *commands)


def test_seating():
    table = Table("towers")
    table.refuses("road 3 Ann", Invalid, "Name the players first")
    table.refuses("count", Invalid, "Name the players first")
    table.refuses("players Ann", Illegal, "two to six")
    table.refuses("players A B C D E F G", Invalid, "6 players")
    table.refuses("players Ann ann", Invalid, "both be called")
    table.refuses("players Ann Bob colours=red,red", Invalid, "both be red")
    table.refuses("players Ann Bob colours=red", Invalid, "one colour for each")
    table.do("players Ann Bob colours=green,red", "points Ann 4", "players Cy Ann Bob", "colour Bob green")
    assert table["score.Ann", "colour.Cy", "colour.Ann", "colour.Bob"] == (4, "blue", "red", "green")
    table.refuses("players Cy Bob", Invalid, "Ann is on the pad")
    table.do("strike 1", "players Cy Bob")
    assert table["players"] == ["Cy", "Bob"]


@pytest.mark.parametrize("name", ["Ann:2", "Dr: Who", "Bob[/]", "王 小明", "inn", "a=b", 'Say "hi"', "Ann, Jr", "?"])
def test_any_name_scores(name):
    table = Table("towers", spell("players", "Ann", name))
    claims = [spell_claim(table.state, "Ann", 2), spell_claim(table.state, name, 3)]
    table.do(spell("road", 3, name), spell("city", 2, *claims), spell("farm", 1, "Ann", name, pig=f"{name},Ann"))
    assert table["score.Ann", f"score.{name}"] == (4, 3 + 4 + 4)


def test_a_new_name_keeps_everything():
    table = game("use tower", "build Bob captures=Ann", *WHOLE_MAP, "rename Ann Anna")
    assert table["score.Anna", "prisoners.Bob", "entries"] == (10, ["Anna"], 1)
    table.refuses("rename Anna bob", Invalid, "both be called")


def test_seating_again_takes_the_new_spelling():
    assert game("road 3 Ann", "players ÁNN Bob")["players", "score.ÁNN"] == (["ÁNN", "Bob"], 3)


def test_a_quoted_name_takes_a_strength():
    table = Table("towers", 'players "Mary Ann" Bob', 'road 3 "Mary Ann":2 Bob')
    assert table["score.Mary Ann", "score.Bob"] == (3, 0)
