"""Reading a roll, and its chances."""

import csv
import json
from pathlib import Path

import icepool
import pytest
from click.testing import CliRunner

from redbook.rules import Invalid
from redbook.rules.tor.content.rolls import Terms, chances
from redbook.tui.shell.cli import redbook
from support import Table

READ = ("roll.total", "roll.success", "roll.icons", "roll.piercing")


@pytest.mark.parametrize(
    "row", csv.DictReader((Path(__file__).parent / "odds.csv").read_text("utf-8").splitlines()), ids=str
)
def test_reference_odds(row):
    printed = CliRunner().invoke(redbook, ["odds", *row["arguments"].split(), "--json"]).output
    assert json.loads(printed)[row["key"]] == pytest.approx(float(row["value"]), abs=1e-9)


@pytest.mark.parametrize(("favour", "weary", "bonus"), [(0, False, 0), (1, True, 2), (-1, False, 1)])
def test_the_chances_to_hit_and_to_pierce_against_icepool(favour, weary, bonus):
    plain = icepool.Die(range(12))  # 0 is the Eye and 11 the rune
    feat = plain.highest(2) if favour > 0 else plain.lowest(2) if favour < 0 else plain
    dice = 3 @ icepool.d6.map(lambda face: icepool.Vector([0 if weary and face < 4 else face, int(face == 6)]))

    def read(face, rest):
        value = min(10, face + bonus) if 0 < face < 11 else 0
        hit = face == 11 or value + rest[0] >= 16
        pierces = hit and (face == 11 or value == 10)
        return hit, pierces, pierces or (hit and value > 0 and value + 2 * rest[1] >= 10)

    oracle = icepool.map(read, feat, dice, star=False)
    found = chances(3, 16, Terms(favour, weary, pierce=10, feat_bonus=bonus), 2)
    assert found[:3] == pytest.approx([float(oracle.marginals[n].probability(True)) for n in range(3)], abs=1e-12)


@pytest.mark.parametrize(
    ("check", "read"),
    [
        ("10 11,2:66 favoured", (14, True, 2, False)),  # a Favoured roll never keeps the Eye for showing 11
        ("10 G,E:11 ill-favoured", (2, False, 0, False)),
        ("12 E:66", (12, True, 2, False)),  # the Eye is no failure by itself
        ("12 E:66 miserable", (12, False, 0, False)),
        ("30 G:6", (6, True, 1, True)),
        ("14 9:123456 weary", (24, True, 1, False)),
        ("20 9:66 pierce=9", (21, True, 2, True)),
        ("25 10:66", (22, False, 0, False)),
        ("5 G:11 foe", (2, False, 0, False)),
        ("20 G,E:1 foe favoured", (1, True, 0, True)),
        ("9 5 4 favoured ill-favoured", (9, True, 0, False)),  # they cancel to one die
        ("9 5:1,2,3", (11, True, 0, False)),
    ],
)
def test_reading(check, read):
    assert Table("tor", f"check {check}")[READ] == read


@pytest.mark.parametrize("roll", ["0:1", "13", "7:7", "1,2,3:4", "X:1", "3,9:1", "7:4 favoured"])
def test_nonsense_cannot_be_forced(roll):
    Table("tor").refuses(f"!check 10 {roll}", Invalid)


def rolling(dice, feats):
    """A skill roll of so many dice is open."""
    favoured = " favoured=awe" * (feats == 2)
    return Table("tor", f'hero Ann strength=5 skills="awe {dice}"{favoured}', "roll Ann awe")


@pytest.mark.parametrize(
    ("dice", "feats", "typed", "read"),
    [
        *((2, 1, typed, "7:46") for typed in ("746", "7 46", "7 4 6", "7,4,6", "7,46", "7: 4, 6")),
        (2, 1, "1046", "10:46"),
        (2, 1, "1146", "E:46"),
        (3, 1, "1146", "1:146"),
        (2, 1, "g46", "G:46"),
        (1, 1, "16", "1:6"),
        (0, 1, "12", "G"),
        *((2, 2, typed, "E,9:15") for typed in ("e915", "e,915", "e 9 15", "11915", "e9:15")),
        (1, 2, "11014", None),
        (1, 2, "1104", "1,10:4"),
        (0, 2, "7e", "7,E"),
        (2, 1, "74", None),
        (2, 1, "7461", None),
        (2, 1, "747", None),
        (2, 1, "11 4", None),  # the Eye and a die too few, not 1:14
        (1, 1, "12", None),  # the rune alone, or 1:2
        (2, 2, "12 46", None),  # a Feat die too few, not 1,2:46
        (1, 2, "7 46", None),
        (1, 2, "1124", None),  # 1,G:4 or E,2:4
    ],
)
def test_separators_can_be_left_out_where_the_number_of_dice_allows_one_reading(dice, feats, typed, read):
    table = rolling(dice, feats)
    if read:
        assert table.do(f"dice {typed}") and table.state.last.faces == read
    else:
        table.refuses(f"dice {typed}")


def test_a_roll_that_does_not_fit_is_told_what_would():
    rolling(3, 1).refuses("!dice 746", Invalid, "3 Success dice (1 to 6). Type it as 7 461.")
