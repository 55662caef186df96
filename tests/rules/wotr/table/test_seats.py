import pytest

from redbook.rules import Illegal
from redbook.rules.core import offering
from redbook.rules.core.play import UNSEEN
from redbook.rules.wotr.table import battle_counsel, views
from seating import assert_twins_look_alike, sight_of
from support import Table

HUNT = ("allocate 3", "move")
BATTLE = ("battle 5/2/1 3/2/1 helms-deep",)


@pytest.mark.parametrize("played", [HUNT, (*HUNT, "dice 611"), (*HUNT, "dice 611", "tile 3"), BATTLE])
def test_the_next_roll_cannot_be_read_from_any_seat(played):
    one, other = (Table("wotr", *played, seed=seed) for seed in (1, 2))
    assert one.game.apply(one.state, "auto").events != one.game.apply(other.state, "auto").events
    seats = [None, "free", "shadow", "watch"]
    assert_twins_look_alike(one.game, one.state, other.state, seats, ["3", "2r", "4/1/1"], ["auto"], tries=40)
    sight = sight_of(one.game, one.state)
    assert sight.state.seed == UNSEEN and one.game.preview(sight, "auto") is None


@pytest.mark.parametrize(
    ("played", "seat"),
    [
        (("move",), "shadow"),
        (HUNT, "shadow"),
        ((*HUNT, "dice 611"), "shadow"),
        ((*HUNT, "dice 611", "tile 3"), "free"),
        ((*HUNT, "dice 611", "tile 0r"), "free"),
        (BATTLE, "shadow"),
        ((*BATTLE, "hits 0"), "free"),
        ((*BATTLE, "hits 0", "hits 1"), "shadow"),
        ((*BATTLE, "hits 0", "hits 0"), "shadow"),
    ],
)
def test_whose_each_question_is(played, seat):
    table = Table("wotr", *played)
    assert table.game.question(table.state).seat == seat


def test_another_seats_question_is_answered_only_by_force():
    table = Table("wotr", *HUNT)
    game, free = table.game, table.game.seat(table.state, "free")
    for line in ("dice 111", "auto"):
        with pytest.raises(Illegal, match="shadow"):
            game.apply(table.state, line, None, free)
    assert game.table(game.apply(table.state, "!dice 111", None, free).state)["asks"] is None


def test_a_seat_keeps_its_own_answers_to_anothers_question():
    table = Table("wotr", *BATTLE)
    sight = sight_of(table.game, table.state, "free")
    question = offering.question_for(table.game, sight)
    assert [answer.intent for answer in question.answers] == ["inside"] and question.typed is None
    assert table.game.table(table.game.apply(table.state, "inside", None, sight.seat).state)["sieges"] == ["helms-deep"]


@pytest.mark.parametrize(
    ("seat", "roles"),
    [(None, ["attacker", "defender"]), ("shadow", ["attacker"]), ("free", ["defender"]), ("watch", [])],
)
def test_advice_is_for_its_own_side(seat, roles):
    battle, hunt = Table("wotr", *BATTLE), Table("wotr", *HUNT, "hits 1", "tile 3")
    assert [hand.role for hand in battle_counsel.hands(sight_of(battle.game, battle.state, seat))] == roles
    assert views.hunt(sight_of(hunt.game, hunt.state, seat)).odds.topics == (("damage",) if "defender" in roles else ())


def test_a_side_is_offered_its_own_deeds():
    table = Table("wotr")
    free, shadow = (
        {deed.id for deed in offering.open_deeds(table.game, sight_of(table.game, table.state, seat))}
        for seat in ("free", "shadow")
    )
    assert {"wotr.move", "wotr.hide"} <= free - shadow and "wotr.box" in shadow - free and "undo" in free & shadow


def test_a_deed_that_the_rules_would_refuse_says_why():
    table = Table("wotr", "set hidden no")
    sight = sight_of(table.game, table.state)
    reasons = {
        d.id: d.why_not for d in offering.with_reasons(table.game, sight, offering.open_deeds(table.game, sight))
    }
    assert (reasons["wotr.move"], reasons["wotr.hide"]) == ("A revealed Fellowship can't move.", "")
