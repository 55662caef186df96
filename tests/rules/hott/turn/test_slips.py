"""Dice that are entered again, armies that aren't named, and who may seat the players."""

import pytest

from redbook.rules import Refusal
from support import Table

DENETHOR = ("bearer 1", "ring denethor", "turn", "turn")


def test_a_six_entered_twice_counts_once():
    assert Table("hott", *DENETHOR, "pips gondor 6", "pips gondor 6")["sixes"] == 1


def test_a_corrected_second_six_spares_the_wraiths():
    table = Table("hott", *DENETHOR, "pips gondor 6", *["turn"] * 4, "pips gondor 6", "pips gondor 2")
    assert table["sixes", "element.witch-king", "destroyed-by.nazgul"] == (1, "on-table", None)
    assert table["element.hobbits-1"] == "removed"


def test_a_second_reinforcement_die_gives_no_fresh_allowance():
    table = Table("hott", "turn", "reinforce saruman 3 points=3", "recruit saruman warband", "reinforce saruman 3")
    assert table["reinforce.left"] == 1 and table.warnings


def test_without_turns_an_unnamed_attacker_starts_no_war():
    table = Table("hott")
    assert "enter the attack too" in table.do("combat warband edoras") and table["wars"] == []


@pytest.mark.parametrize("line", ["players 3", "!players 3", "set players 3", "!set players 3"])
def test_no_seat_reseats_the_players(line):
    table = Table("hott", "bearer 1")
    with pytest.raises(Refusal, match="main screen"):
        table.game.apply(table.state, line, None, table.game.seat(table.state, "gondor"))
    table.do(line)
    assert table["players"] == 3
