"""Seats, striking out, corrections and the final count."""

import pytest
from msgspec import to_builtins

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Ended, Tracked
from redbook.rules.core.parsing import spell
from redbook.rules.towers.seats import spell_claim
from support import Table, play_at_random

SCORES = ("score.Ann", "score.Bob")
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


def test_goods_of_a_module_that_is_switched_off_score_nothing():
    gathered = ("modules goods,honey", "goods Ann wine=1", "goods Bob honey=1")
    assert game(*gathered, "use honey off", "set stage over")[SCORES] == (10, 0)
    assert game(*gathered, "modules none", "set stage over")[SCORES] == (0, 0)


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


def test_the_count_visits_only_the_modules_in_use():
    def stages(table):
        seen = []
        while table["asks"] == "count":
            seen.append(table["stage"])
            table.do("next")
        return seen

    assert stages(game("count")) == ["roads", "cities", "cloisters", "farms"]
    assert stages(game("modules barns,wells,goods", "count"))[4:] == ["barns", "others", "goods"]
    assert game("count", "next", "back")["stage"] == "roads"
    assert game("count", "road 2 Ann unfinished", "cancel")["stage", "score.Ann"] == ("play", 2)


def test_the_end_and_going_back():
    table = game("use goods", "goods Bob cloth=1", "points Ann 10", "count", *["next"] * 5)
    assert Ended("Ann and Bob share the win with 10.") in table.events
    assert table["winners", "place.Ann", "place.Bob"] == (["Ann", "Bob"], 1, 1)
    table.refuses("road 2 Ann", Illegal, "The game is over")
    table.do("set goods.cloth.Ann 2")
    assert table["winners", "score.Ann", "score.Bob"] == (["Ann"], 20, 0)
    table.do("reopen")
    assert table["stage", "score.Ann"] == ("goods", 10)
    table.do("next")
    assert table["score.Ann"] == 20


def test_charts_follow_each_kind():
    tracked = [event for event in game("road 3 Ann", "city 2 Ann").events if isinstance(event, Tracked)]
    assert tracked == [Tracked("", "Scores", "Ann", 7), Tracked("", "Ann, by kind of feature", "Cities", 4)]


@pytest.mark.parametrize(
    ("edit", "saying"),
    [
        ({"pad": [{"kind": "road", "what": "Road", "points": {"Cy": 1}}]}, "not one of the players"),
        ({"players": [], "stage": "over"}, "no players"),
        ({"players": [{"name": "Ann", "colour": "red", "prisoners": ["Cy"]}]}, "not one of the players"),
        ({"quests": [{"tile": "edoras"}, {"tile": "Edoras"}]}, "name of its own"),
    ],
)
def test_hand_edits_that_contradict_are_refused(edit, saying):
    table = game()
    with pytest.raises(Invalid, match=saying):
        table.game.read_state(to_builtins(table.state) | edit)


def test_hand_edits_may_spell_names_loosely():
    table = game()
    edit = {"pad": [{"kind": "Roads", "what": "", "points": {"ÁNN": 3}}], "quests": [{"tile": "Helm's Deep"}]}
    table.state = table.game.read_state(to_builtins(table.state) | edit)
    assert table["score.Ann", "quests.aside"] == (3, ["helms-deep"])


@pytest.mark.parametrize("seed", range(3))
def test_random_play(seed, path):
    def kinds_add_up(table):
        for name in table["players"]:
            kinds = [v for key, v in table.items() if key.startswith("points.") and key.split(".", 2)[2] == name]
            assert sum(kinds) == table[f"score.{name}"]

    setup = ["players Ann Bob Cy", "modules inns,pigs,goods,barns,shrines,black-tower,part-1", *WHOLE_MAP[:3]]
    samples = ["Ann", "Bob:2", "Cy", "Dee", "Ann,Bob", "red", "Moria"]
    assert len(play_at_random(path, "towers", seed, samples, setup[: seed * 5], kinds_add_up)) > 10


def test_a_quoted_name_takes_a_strength():
    table = Table("towers", 'players "Mary Ann" Bob', 'road 3 "Mary Ann":2 Bob')
    assert table["score.Mary Ann", "score.Bob"] == (3, 0)
