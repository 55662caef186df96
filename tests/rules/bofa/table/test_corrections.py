"""Corrections, bad input and random play."""

import random

import pytest
from msgspec import to_builtins

from redbook.rules import Invalid, Refusal
from redbook.rules.core.play import Play
from support import Table, play_at_random

ASSAULT = ("battle 4/1/1/0 3/0/0/0 at=ravenhill fortification=3", "hits 2", "hits 2", "take")


@pytest.mark.parametrize(
    ("won", "correction"),
    [("set fate 15", "set fate 14"), ("enter beorn", "set in-play none"), ("!kill bolg", "set eliminated none")],
)
def test_a_correction_reopens_the_game(won, correction):
    table = Table("bofa", won)
    assert table["winner"] == "free"
    table.do(correction)
    assert table["winner"] is None


def test_correcting_the_starting_tokens_keeps_what_was_spent():
    table = Table("bofa", "learn ring=3", "battle 2 2 bilbo", "hits 1", "hits 0", "bilbo", "learn ring=2")
    assert table["tokens.ring"] == 1


@pytest.mark.parametrize("armies", ["2/3/0/0 1", "0 1", "1/0/0/0/0 1", "21 1", "-1 1", "x 1", "1 1 fortification=-1"])
def test_nonsense_cannot_be_forced(armies):
    Table("bofa").refuses(f"!battle {armies}", Invalid)


def test_no_edit_of_one_figure_breaks_the_game():
    table = Table("bofa", *ASSAULT, "fight", "card attacker orcs", "dice 61111", "set battle.characters bilbo,thorin")
    game, rng = table.game, random.Random(1)

    def places(holder):
        for key, value in holder.items():
            yield holder, key
            yield from places(value) if isinstance(value, dict) else ()

    accepted = 0
    for holder, key in [*places(data := to_builtins(table.state))]:
        kept = holder[key]
        for holder[key] in (0, 5, 20, True, None, "free", "won", "eagles", [6], ["wargs"], {}):
            try:
                table.state = game.carry_out(Play(game.read_state(data)), lambda play: None).state
            except Refusal:
                continue
            accepted += 1
            for _ in range(3):
                assert game.table(table.state) and game.figures(table.state)
                if question := game.question(table.state):
                    table.do(rng.choice([a.intent for a in question.answers if a.default or a.key == "space"]))
        holder[key] = kept
    assert accepted > 100


@pytest.mark.parametrize("seed", range(4))
def test_random_play(seed, path):
    def invariant(table):
        assert table["roll.dice"] in (None, 1, 2, 3, 4, 5)
        assert table["winner"] or (table["vp.shadow"] < 10 and table["fate"] < 15)
        assert not (table["asks"] and table["battle.result"])

    samples = ["4/1/1/0", "5/2/2/3", "1/1/0/1", "7/0/1", "2/0/0/4", "Bob[/]", 'a.b "c"', "65", "123", "6"]
    setup = ["battle 5/1/1/0 5/1/1/0 at=ravenhill fortification=3 bilbo bolg thorin"]
    assert len(play_at_random(path, "bofa", seed, samples, setup, invariant)) > 30
