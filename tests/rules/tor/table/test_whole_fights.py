"""Fights played by what the screen offers, and states that a hand has spoiled."""

import random

import pytest

from redbook.rules import Refusal
from redbook.saves import changes, hand_edits
from support import Table

SHEET = "culture=barding strength=5 heart=4 wits=4 skill=2 armour=leather-corslet shield=buckler"
FIELD = [f"hero {name} {SHEET} weapon={weapon}" for name, weapon in (("Ann", "axe"), ("Bo", "spear"), ("Cy", "bow"))]
FIELD += [
    'retinue Orcs leader=20 minions=4x12 hate=4 parry=1 armour=2 level=4 attacks="Blade 3 5/16 seize; Bow 2 3/14"',
    'retinue Troll leader=40 might=2 hate=3 armour=3 level=7 attacks="Club 3 7/14 break-shield pierce"',
    *("stance Ann forward Orcs", "stance Bo defensive Troll", "stance Cy rearward Orcs"),
]


def offered_play(seed):
    """Yields the table before each entry. Whatever is offered must be accepted."""
    table, rng = Table("tor", *FIELD, seed=seed), random.Random(seed)
    for _ in range(600):
        if table["result"]:
            return
        yield table
        question = table.game.question(table.state)
        answers = [a.intent for a in (question.answers if question else table.game.offers(table.state))]
        table.do("auto" if "auto" in answers else rng.choice([line for line in answers if "?" not in line]))
    raise AssertionError("The fight never ended.")


@pytest.mark.parametrize("seed", range(4))
def test_the_offers_alone_lead_to_an_end(seed):
    *_, table = offered_play(seed)
    assert table["result"] in ("victory", "defeat") and table["round"] > 1


def spoil(data, rng):
    key = rng.choice([*data] if isinstance(data, dict) else range(len(data)))
    if isinstance(data[key], dict | list) and data[key] and rng.random() < 0.85:
        spoil(data[key], rng)
    else:
        data[key] = rng.choice([None, 0, 1, 99, True, [], "", "Ann", "Orcs", "minion", "icons", "severity", "damage"])


def test_no_hand_edit_in_mid_roll_crashes():
    rng, taken = random.Random(1), 0
    for table in offered_play(1):
        for _ in range(4 * bool(table.state.stack)):
            data = changes.plain(table.state)
            spoil(data[rng.choice(["heroes", "retinues", "stack"])], rng)
            try:
                edit = hand_edits.find(table.game, table.state, data)
            except Refusal:
                continue
            state = edit.state if edit else table.state
            table.game.offers(state)
            taken += bool(table.game.table(state))
    assert taken > 20
