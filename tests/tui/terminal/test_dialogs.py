"""The shared dialogs and the question bar, one habit at a time."""

import pytest

from redbook.rules.core.arguments import Choice
from redbook.tui.terminal.dialogs.counters import Counters
from redbook.tui.terminal.dialogs.picker import Picker
from support import drive, keystrokes, saved, snapshot_of

BATTLE = "battle 4/2/2 3/2/1 pelargir"


def play_keys(path, commands, *steps):
    """Each step is keys, and a function of the player that must then hold."""

    async def play(player):
        for keys, holds in steps:
            await player.press(keys)
            assert holds(player), f"{keys}\n{player.text}"

    drive(saved(path, "wotr", *commands), play)


def test_a_companion_keeps_his_digit_and_one_who_has_left_is_dimmed_with_the_reason(path):
    play_keys(
        path,
        ["separate gandalf"],
        ("s", lambda p: "✗ Gandalf is not in the Fellowship" in p.text and p.app.screen.dialogs[-1].cursor == 1),
        ("5 enter enter", lambda p: p["in-play"] == ["gandalf", "gimli"]),
    )


def test_a_box_that_invites_typing_takes_typing():
    choices = [Choice("move", "Move", key="m"), *(Choice(f"mor{n}", f"Mordor {n}") for n in range(9))]
    picker = Picker("", choices, pytest.fail)
    for key in "mor":
        picker.press(key)
    assert picker.line.text == "mor" and len(picker.rows) == 9


def test_a_spare_enter_takes_no_casualties(path):
    play_keys(
        path,
        [BATTLE, "hits 0"],
        ("s 1 enter", lambda p: p["asks"] == "left" and "needed no Enter" in p.text),
        ("enter", lambda p: p["asks"] == "next"),
    )


def test_an_enter_after_an_entry_that_needed_one_is_meant(path):
    play_keys(path, [BATTLE, "hits 0"], ("'61111 enter 1 enter enter", lambda p: p["asks"] == "next"))


def test_an_enter_after_a_click_and_an_arrow_is_meant(path):
    async def play(player):
        await player.click("no hit")
        await player.press("right enter")
        assert player["asks"] == "next"

    drive(saved(path, "wotr", BATTLE, "hits 1"), play)


def test_an_argument_with_one_answer_is_not_asked(path):
    play_keys(path, ["capture pelargir"], ("C", lambda p: p["captured"] == [] and not p.app.screen.dialogs))


def test_a_typo_keeps_its_picker_and_the_steps_after_it(path):
    play_keys(
        path,
        ["allocate 1"],
        ("w 'camw enter", lambda p: "The Free Peoples roll: 4 dice" in p.text and "no Army face" in p.text),
        ("ctrl+u 'chmw enter", lambda p: len(p["unused.free"]) == 4 and "The Shadow roll: 6 dice" in p.text),
    )


def test_a_key_that_does_nothing_says_why(path):
    play_keys(
        path,
        [],
        ("J", lambda p: "J does nothing here" in p.text),
        ("escape", lambda p: "does nothing" not in p.text),
        ("a up", lambda p: "nothing further" in p.text),
        ("down", lambda p: "nothing further" not in p.text and "towards war" in p.text),
    )


@pytest.mark.parametrize(
    ("start", "keys", "text"),
    [
        ("", "+ + right + right right -", "1/1/0"),
        ("4/2/2+isengard", "right -", "4/1/2+isengard"),
        ("4/2/2", "right 3 0", "4/3/0"),
        ("4/2/2", "'5/1/0+isengard", "5/1/0+isengard"),
        ("", "-", "0/0/0"),
    ],
)
def test_counters_count_and_still_take_their_notation(start, keys, text):
    line = Counters(start, ["Regulars", "Elites", "Leadership"])
    for key in keystrokes(keys):
        line.press(key)
    assert line.text == text


@pytest.mark.parametrize(("keys", "text"), [("+ +", "2"), ("- -", "-2"), ("- 3", "-3"), ("+ 3", "3"), ("1 0", "10")])
def test_a_signed_number_is_counted_or_typed(keys, text):
    line = Counters("", [""], -10, 10)
    for key in keystrokes(keys):
        line.press(key)
    assert line.text == text


def test_a_field_is_one_key_away_and_the_result_is_previewed(path):
    play_keys(
        path,
        [BATTLE],
        ("b 1 ctrl+t + +", lambda p: "+2 hits" in p.text and "Attacker" in p.text and p["asks"] == "dice"),
        ("enter", lambda p: p.app.session.state.battle.attacker.modifier.hits == 2),
    )


def test_looks(path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "wotr", BATTLE), "b 1 ctrl+t + +")
