"""The turn, the characters and every victory."""

import pytest

from redbook.rules import Illegal, Invalid
from support import Table


def offered(table):
    return [answer.intent for answer in table.game.offers(table.state)]


def test_bolgs_fall_is_not_forgotten_after_an_advance():
    table = Table("bofa", "battle 3 1 side=free bolg", "hits 2", "hits 0", "take", "advance")
    assert "Bolg lost his army" in table.game.reminders(table.state)[0]


def test_the_turns_reminder_moves_on_from_fate_to_the_bats():
    table = Table("bofa")
    for command, first in (("fate +1", "Great Bats come to 6"), ("turn", "only the last counts")):
        table.do(command)
        assert first in table.game.reminders(table.state)[0]


def test_dice_due():
    table = Table("bofa", "capture camp")
    table.refuses("territory yes", Invalid)
    table.do("capture dale")
    assert table["dice.free", "dice.shadow"] == (5, 6) and offered(table) == ["territory yes", "territory no"]
    table.do("territory yes", "capture lower", "enter thorin", "enter beorn")
    assert "Free Peoples 6, Shadow 7" in table.do("turn")
    table.refuses("bats 8", Illegal)
    assert "3 Great Bats and 4 Leadership tokens" in table.do("bats 3")
    table.do("retake dale")
    assert table["dice.shadow"] == 6 and offered(table) == ["territory yes", "territory no"]


def test_characters_wait_for_fate():
    table = Table("bofa", "learn bilbo=2 thorin=4")
    table.refuses("enter bilbo", Illegal, "Fate 2")
    table.refuses("enter bolg", Illegal, "settlement")
    assert "Bilbo can now enter" in table.do("fate +3") and table["available"] == ["bilbo"]


@pytest.mark.parametrize(
    ("commands", "winner", "victory"),
    [
        (["capture ravenhill", "capture eastern", "capture camp"], "shadow", "points"),
        (["capture gate", "learn gate=at-once"], "shadow", "gate"),
        (["learn gate=turn-end", "capture gate", "turn"], "shadow", "gate"),
        (["set fate 13", "fate +3"], "free", "fate"),
        (["battle 1/0/0/1 3 bolg", "hits 0", "hits 1", "take", "kill bolg"], "free", "bolg"),
        (["capture ravenhill", "enter beorn"], "free", "beorn"),
        (["annihilate"], "free", "annihilation"),
    ],
)
def test_every_victory(commands, winner, victory):
    table = Table("bofa", *commands[:-1])
    assert table["winner"] is None
    table.do(commands[-1])
    assert table["winner", "victory"] == (winner, victory)
    table.refuses("turn", Illegal, "over")


def test_beorn_counts_the_points_only_as_he_enters():
    assert Table("bofa", "capture ravenhill", "capture camp", "enter beorn", "retake camp")["winner"] is None


def test_the_table_is_asked_about_the_gate():
    table = Table("bofa", 'capture "Front Gate" fortified')
    assert table["asks", "winner"] == (None, None)
    assert offered(table) == ["learn gate=at-once", "learn gate=turn-end", "learn gate=points"]
    table.do("learn gate=points", "turn")
    assert table["winner", "vp.shadow"] == (None, 4) and not offered(table)
    assert Table("bofa", "learn gate=turn-end", "capture gate", "retake gate", "turn")["winner"] is None
