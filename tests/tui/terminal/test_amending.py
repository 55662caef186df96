"""Changing the log in place, and warnings, by keys."""

import pytest

from support import drive, saved, snapshot_of

PLAYED = ("corruption +2", "advance gondor", "allocate 2", "move", "dice 61", "tile 3", "take")
TO_THE_TILE, TO_THE_FIRST = "l up right", "l home down right"


def test_an_entry_is_changed_in_a_form_and_the_log_stays_open(path):
    async def play(player):
        await player.press(f"{TO_THE_TILE} c 1")
        assert "Tile drawn: 1" in player.text, "the form shows what it would have done then"
        await player.press("enter")
        assert player["corruption"] == 3 and "The log" in player.text and "Tile drawn: 3" not in player.text
        await player.press("escape u")
        assert player["corruption"] == 5 and "Tile drawn: 3" in (await player.press("l") and player.text)

    drive(saved(path, "wotr", *PLAYED), play)


def test_an_entry_is_struck_out_or_retyped(path):
    async def play(player):
        await player.press(f"{TO_THE_FIRST} s")
        assert player["corruption"] == 3 and "Struck out." in player.text
        await player.press("right t 'advance_roh tab enter")
        assert player["corruption", "steps.rohan"] == (3, 2)

    drive(saved(path, "wotr", *PLAYED), play)


def test_what_no_longer_fits_is_named_in_the_form_and_can_be_forced(path):
    async def play(player):
        await player.press(f"{TO_THE_FIRST} c 'gondor enter")
        assert "Entry 2 (advance gondor) would no longer fit" in player.text and player["steps.rohan"] == 2
        await player.press("!")
        assert player["steps.rohan", "steps.gondor"] == (3, 0)

    drive(saved(path, "wotr", "advance rohan", "advance gondor"), play)


def test_by_mouse(path):
    async def play(player):
        await player.click("Corruption rises")
        await player.click("Gondor advances")
        await player.click("change or strike out")
        await player.click("Strike it out")
        assert player["steps.gondor"] == 2

    drive(saved(path, "wotr", *PLAYED), play)


def test_a_warning_shows_until_the_next_key_and_stays_in_the_log(path):
    async def play(player):
        await player.press("m")
        assert " Warning  The" in player.text and "Warning: " not in player.text
        await player.press("+")
        assert " Warning  The" not in player.text and "Warning: The" in player.text

    drive(saved(path, "wotr", "set hunt.must-allocate yes", "eyes 0"), play, (120, 40))


@pytest.mark.parametrize(
    ("played", "keys"),
    [(PLAYED, TO_THE_TILE), (PLAYED, f"{TO_THE_TILE} c 1 enter"), (("set hunt.must-allocate yes", "eyes 0"), "m")],
    ids=["choice", "amended", "warning"],
)
def test_looks(played, keys, path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "wotr", *played), keys)
