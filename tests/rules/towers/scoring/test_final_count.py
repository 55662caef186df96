"""The final count and the end."""

import pytest

from redbook.rules import Illegal
from redbook.rules.core.events import Ended
from support import Table

SCORES = ("score.Ann", "score.Bob")


def game(*commands):
    return Table("towers", "players Ann Bob", *commands)


def test_goods_of_a_module_that_is_switched_off_score_nothing():
    gathered = ("modules goods,honey", "goods Ann wine=1", "goods Bob honey=1")
    assert game(*gathered, "use honey off", "set stage over")[SCORES] == (10, 0)
    assert game(*gathered, "modules none", "set stage over")[SCORES] == (0, 0)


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


@pytest.mark.parametrize("before", ["play", "farms", "over"])
@pytest.mark.parametrize(("stage", "asks"), [("play", None), ("roads", "count"), ("barns", "count"), ("over", None)])
def test_setting_the_stage_keeps_the_stack_right(before, stage, asks):
    table = game(f"set stage {before}", f"set stage {stage}")
    assert table["stage", "asks"] == (stage, asks) and len(table.state.stack) == bool(asks)


def test_the_end_and_its_lifting_are_each_said_once():
    table = game("points Ann 2")
    assert table.do("set stage over").endswith("was play. Standings: Ann 2, Bob 0. Ann wins with 2.")
    assert table.do("set score.Bob 3").endswith("Bob wins with 3.")
    assert table.do("set stage play").endswith("was over. The game goes on.")
