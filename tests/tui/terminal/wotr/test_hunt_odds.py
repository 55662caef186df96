"""The Ring's chance on the screen: in the Hunt pane, on its page and in the pickers."""

import re
import threading

import pytest

from redbook.rules.wotr.table import journey_advice
from redbook.saves import Session
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from support import drive, saved, snapshot_of

LATE = ("set companions gimli,pippin", "set corruption 7", "set mordor 2", "allocate 2")
NEAR = ("set companions gimli,pippin", "set corruption 6", "set region eastern-emyn-muil", "set progress 1")
CHANCE = r"(\d+\.\d%)"


async def shown(player, keys=""):
    await player.press(keys)
    await player.app.workers.wait_for_complete()
    await player.settle()
    assert not player.cut_off()
    return player.text


def beside(label, text):
    return re.findall(rf"{label}[ ▇▁:]+{CHANCE}", text)[0]


@pytest.mark.parametrize(
    ("position", "label", "tabs", "opening", "in_picker", "taking"),
    [
        ((*LATE, "move", "tile 2"), "lose Gimli", "", "", "", "g"),
        (LATE, "wait", "", "", "", "t"),
        ((*NEAR, "allocate 1"), "move", "", "", "", "m"),
        ((*NEAR, "reveal"), "Dagorlad", "", "a", "Dagorlad", "'dag enter"),
        (NEAR, "Dagorlad", "", "d", "Dagorlad", "'dag enter"),
        (LATE[:-1], "2 dice", "", "e", " 2", "2"),
        ((*NEAR, "allocate 1"), "Pippin", "right", "s", "Pippin", "7 enter enter"),
    ],
    ids=["damage", "wait", "move", "revealed", "declare", "allocate", "separate"],
)
def test_a_choice_has_one_chance_on_every_page_and_once_it_is_taken(
    position, label, tabs, opening, in_picker, taking, path
):
    async def play(player):
        board, page = await shown(player), await shown(player, f"O {tabs}")
        promised = beside(label, page)
        assert beside("Ring destroyed", board) == beside("Ring destroyed", page)
        assert tabs or beside(label, board) == promised
        picker = await shown(player, f"escape {opening}")
        assert not opening or beside(in_picker, picker) == promised
        assert beside("Ring destroyed", await shown(player, taking)) == promised

    drive(saved(path, "wotr", *position), play, (120, 40))


def test_the_habits_are_set_by_keys_and_one_key_hides_it_all(path):
    async def play(player):
        before = float(beside("Ring destroyed", await shown(player, "O"))[:-1])
        assert float(beside("Ring destroyed", await shown(player, "- -"))[:-1]) > before
        await player.press("up + up -")
        await player.click("Re-rolls from")
        await player.press("+ escape H 5 '20 enter")
        habits = Session.read(path).state.habits
        assert (habits.in_mordor, habits.allocates, habits.pace, habits.rerolls, habits.war) == (0, 2, 1, 2, 20)
        assert "%" not in (await shown(player, "o")).replace("in %", "")

    drive(saved(path, "wotr", *LATE), play)


def test_enter_shows_a_star_that_was_not_yet_drawn_before_it_takes_it(path, monkeypatch):
    async def play(player):
        await player.press("m s 1 3 enter enter")
        assert player["damage"] == 3 and "Press Enter again for: lose Gandalf" in player.text
        await player.press("enter")
        assert player["corruption", "guide"] == (0, "strider")

    monkeypatch.setattr(BackgroundOdds, "get", lambda *_: None)
    drive(saved(path, "wotr", "allocate 1"), play)


def test_slow_odds_neither_delay_a_key_nor_show_stale(path, monkeypatch):
    go, advise = threading.Event(), journey_advice.advise

    def slow(game, asked, topic, pause):
        while topic == "damage" and not go.wait(0.002):
            pause()
        return advise(game, asked, topic, pause)

    async def play(player):
        assert "Ring destroyed" in await shown(player)
        await player.press("m 3 enter")
        assert player["damage"] == 3 and "Working out" in player.text and "%" not in player.text
        go.set()
        assert beside("lose by lot", await shown(player))

    monkeypatch.setattr(journey_advice, "advise", slow)
    drive(saved(path, "wotr", *LATE), play)


def test_looks(path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "wotr", *LATE), "m 3 enter")


def test_the_page_looks(path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "wotr", *NEAR), "O")
