import csv
import json
import random
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import ring_recursion
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.odds import hunt_odds, ring_odds
from redbook.tui.shell.cli import redbook
from support import Table, saved

REFERENCE = [
    *csv.DictReader((Path(__file__).parents[3] / "odds" / "hunt-and-ring.csv").read_text("utf-8").splitlines())
]


def odds(arguments):
    return CliRunner().invoke(redbook, ["odds", *shlex.split(arguments)], catch_exceptions=False)


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["arguments"][:40])
def test_reference_values(row):
    found = json.loads(odds(row["arguments"] + " --json").stdout)[row["key"]]
    expected = [*map(float, row["value"].split())]
    assert (found if isinstance(found, list) else [found]) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("seed", range(25))
def test_the_ring_agrees_with_a_plain_recursion(seed):
    rng = random.Random(seed)
    pool = rng.sample(tiles.STANDARD + tiles.SPECIAL, rng.choice([1, 2, 5, 9]))  # the small ones run out
    levels = tuple(sorted(rng.sample([3, 3, 2, 2, 2, 1, 1], rng.randrange(4)), reverse=True))
    step, corruption, eye, gollum = (
        rng.randrange(1, 5),
        rng.randrange(4, 12),
        rng.choice([0, 1, 2, 3, 14]),
        seed % 2 == 0,
    )
    table = ring_odds.chances(ring_odds.Climb(tuple(pool), levels, step, eye, gollum))
    assert table[levels][corruption] == pytest.approx(
        ring_recursion.destroyed(pool, levels, step, corruption, eye, gollum), abs=1e-12
    )


def test_a_save_is_read_as_if_entering_now(path):
    saved(path, "wotr", "set companions gimli", "set corruption 6", "set hunt.drawn 3,3,2,1,1,1r,Er,Er", "special 3s")
    pool = ["3", "2", "2r", "1r", "0r", "0r", "Er", "Er", "Er", "Er", "3s"]
    found = json.loads(odds(f"ring --save '{path}' --eye 2 --json").stdout)["destroyed"]
    assert found == pytest.approx(ring_recursion.destroyed(pool, [2], 0, 6, 2, gollum=True))


@pytest.mark.parametrize(
    ("companions", "entries", "chance"),
    [
        # At 10 Corruption, all but 1 of the damage must be taken off.
        ("gimli,pippin", "move; tile 3", 1),
        ("merry,pippin", "move; tile 3", 0),
        ("pippin", "move; tile 3", 1),
        ("pippin", "set hidden no; !move; tile 3", 0),
        ("gimli,pippin", "!guide pippin; move; tile 3", 0.5),
        ("gimli,pippin", "move; tile 3; lose pippin", 0),
        ("none", "move; tile 2r", 1),
        ("none", "move; tile 3; gollum", 0),
        ("gimli", "!draw bane; tile 2", 0),
    ],
)
def test_open_damage_is_met_in_the_best_way(companions, entries, chance):
    last_step = (f"set companions {companions}", "set corruption 10", "set mordor 4", "eyes 1")
    state = Table("wotr", *last_step, *entries.split("; ")).state
    assert hunt_odds.ring(state, ring_odds.chances(hunt_odds.climb(state))) == chance


def test_the_next_moves():
    # The numbered tiles add up to 19, and 9 of the 16 reveal. With one die, an Eye is worth 1.
    state = Table("wotr", "allocate 1").state
    for later, found in enumerate([1 / 6, 2 / 6, 3 / 6]):
        assert hunt_odds.move(state, later) == pytest.approx((found, found * 9 / 16, 0, found * (19 + 4) / 16))
    state = Table("wotr", "allocate 1", "hunters army", "set companions none").state
    assert hunt_odds.move(state)[:2] == pytest.approx((11 / 36, 11 / 36 * 4 / 16))
    state = Table("wotr", "set mordor 0", "special 3s", "eyes 2").state
    assert hunt_odds.move(state, 1) == pytest.approx((1, 9 / 17, 1 / 17, (19 + 3 + 4 * 3) / 17))


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        ('ring --pool "3 3 3 3"', "not that many tiles"),
        ('ring --pool "7"', "no Hunt tile"),
        ('ring --pool ""', "at least one"),
        ('ring --companions "3 3 3"', "3 3 2 2 2 1 1"),
        ("ring --step 6", "0<=x<=5"),
    ],
)
def test_impossible_positions(arguments, saying):
    result = odds(arguments)
    assert result.exit_code and saying in result.stderr


def test_bars_without_json():
    assert "16.7%" in odds("hunt 1").stdout


def test_the_moving_die_does_not_help_its_own_hunt_while_the_box_is_asked():
    assert hunt_odds.move(Table("wotr", "move").state, dice=1).found == pytest.approx(1 / 6)
