"""Amended games, and saves of the release."""

from pathlib import Path

import pytest

from redbook.rules.towers.table.library import Library
from redbook.saves import SaveError, Session, memory
from redbook.saves.chronicle.story import story_of
from support import saved

FROZEN = Path(__file__).parents[1] / "frozen" / "1-towers-count.toml"
LATER = ["map Ann road 0 bonus=5", "forget road 0", "road 2 Ann", "strike 2", "road 5 Ann Bob", "count", "next"]


@pytest.mark.parametrize("right", ["road 4 Ann", "city 6 Bob pennants=1"])
def test_an_amended_game_is_the_game_entered_rightly(right, path):
    rightly = saved(path.with_name("right.toml"), "towers", "players Ann Bob", right, *LATER, "city 2 Bob")
    amended = saved(path, "towers", "players Ann Bob", "road 3 Ann", *LATER, f"amend 2 {right}", "city 2 Bob")
    one, other = Session.read(amended), Session.read(rightly)
    assert one.state == other.state and one.table["stage"] == "cities"
    assert story_of(one.record) == story_of(other.record)
    assert not memory.recall(Library, "two-towers").pieces.get("road")


def edited(path, stage):
    path.parent.mkdir()
    path.write_text(FROZEN.read_text("utf-8").replace('stage = "cloisters"', f"stage = {stage}", 1), "utf-8")
    return Session.read(path).table


@pytest.mark.parametrize(("typed", "stage"), [("Farms", "farms"), ("PLAY", "play"), ("over", "over")])
def test_a_stage_edited_by_hand_under_the_release_is_taken(typed, stage, path):
    assert edited(path, f'"{typed}"')["stage"] == stage


@pytest.mark.parametrize("typed", ['"castles"', "3", "[]"])
def test_one_that_is_no_stage_is_named(typed, path):
    with pytest.raises(SaveError, match="no step of the final count"):
        edited(path, typed)


def test_a_strike_follows_its_line_when_an_earlier_one_is_amended_away(path):
    saved(path, "towers", "players Ann Bob", "road 3 Ann", "road 4 Bob", "road 5 Ann", "strike 2", "amend 2 none")
    table = Session.read(path).table
    assert (table["score.Ann"], table["score.Bob"]) == (5, 0)
