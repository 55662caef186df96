"""Whose each question, answer and deed is. The seed is the only secret."""

import pytest
from msgspec.structs import replace

from redbook.rules import Illegal, Invalid
from redbook.rules.core import offering
from redbook.rules.core.deeds import Steps
from seating import assert_twins_look_alike, reachable, sight_of
from support import Table

BEGUN = ("battle 4/1/0/0 3 bilbo bolg thorin", "card attacker orcs", "card defender dwarves")
ROLLED = (*BEGUN, "dice 66111", "dice 611")


def answers(table, seat):
    return [answer.key for answer in offering.question_for(table.game, sight_of(table.game, table.state, seat)).answers]


def enter(table, seat, line):
    table.state = table.game.apply(table.state, line, None, table.game.seat(table.state, seat)).state


@pytest.mark.parametrize(
    ("commands", "shadow", "free"),
    [
        (BEGUN, ["0", "s", "space"], ["m"]),
        (ROLLED, ["t", "m", "y", "v"], ["t", "M", "r", "v"]),
        ((*ROLLED, "take"), ["f", "c", "v"], ["R", "v"]),
    ],
)
def test_each_side_is_offered_its_own_answers(commands, shadow, free):
    table = Table("bofa", *commands)
    assert [answers(table, seat) for seat in ("shadow", "free", "watch")] == [shadow, free, []]


@pytest.mark.parametrize(
    ("commands", "line", "owner", "other"),
    [
        (BEGUN, "auto", "shadow", "free"),
        (BEGUN, "card defender regroup", "free", "shadow"),
        (ROLLED, "maneuver defender hits=+1", "free", "shadow"),
        (ROLLED, "lose attacker ordinary", "shadow", "free"),
        (ROLLED, "bodyguard", "shadow", "free"),
        ((*ROLLED, "take"), "rout", "free", "shadow"),
    ],
)
def test_a_side_makes_only_its_own_choices(commands, line, owner, other):
    table = Table("bofa", *commands)
    with pytest.raises(Illegal, match="whoever plays"):
        enter(table, other, line)
    enter(table, owner, line)


@pytest.mark.parametrize("commands", [(), BEGUN, ROLLED])
def test_no_seat_can_foresee_the_dice(commands):
    table = Table("bofa", *commands)
    twin, seats = replace(table.state, seed="2"), [None, "free", "shadow", "watch"]
    assert_twins_look_alike(table.game, table.state, twin, seats, ["3/1", "66111"], ["auto"], tries=30)


@pytest.mark.parametrize(
    ("commands", "first"),
    [((), "learn ravenhill=?"), (BEGUN, "card attacker event"), ((*ROLLED, "take"), "fight")],
)
def test_a_flow_is_steps_that_any_front_end_can_follow(commands, first):
    table = Table("bofa", *commands)
    led = reachable(table.game, sight_of(table.game, table.state)).values()
    assert first in [each.intents[0] for each in led if isinstance(each, Steps) and each.intents]


def test_the_stack_holds_the_battle_exactly_while_it_is_fought():
    table = Table("bofa", *BEGUN)
    with pytest.raises(Invalid, match="stack"):
        table.game.check(replace(table.state, stack=()))
    table.do("set battle.defender 0")
    assert (table["battle.result"], table.state.stack) == ("won", ())
