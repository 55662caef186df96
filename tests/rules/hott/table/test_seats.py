"""Who sits where, and who may know the Ringbearer."""

import pytest

from redbook.rules import Invalid, Refusal
from redbook.rules.core import offering
from redbook.rules.hott.table import combat_views, views
from redbook.saves import Session
from seating import assert_twins_look_alike, sight_of
from support import Table, shell

TELLING = [
    *("bearer 1", "!bearer 2", "ring use", "ring denethor", "claim hobbits-1", "claim hobbits-2", "stand"),
    *("destroy hobbits-1 by=mordor", "destroy hobbits-1 by=ents", "capture mount-doom by=companions"),
    *("set bearer hobbits-1", "set bearer none", "set element.hobbits-2 destroyed", "set ring.with-denethor yes"),
]


def seat_does(table, seat, line):
    return table.game.apply(table.state, line, None, table.game.seat(table.state, seat))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_faction_finds_the_seat_that_the_table_names(players):
    table = Table("hott", f"players {players}", "bearer 2")
    assert len(table.game.seats(table.state)) == players + 1
    for faction in ("mordor", "saruman", "gondor", "rohan", "companions"):
        sight = sight_of(table.game, table.state, faction)
        assert sight.seat.name == table[f"seat.{faction}"] and faction in sight.seat.parts
        known = "hobbits-2" if sight.seat.name == "companions" else None
        assert table.game.table(sight.state)["bearer"] == known
        assert views.the_ring(sight).holder == ("Hobbits 2" if known else "Hobbits ?")


@pytest.mark.parametrize(
    "later",
    [
        (),
        ("ensorcel hobbits-1",),
        ("combat hobbits-1 mount-doom", "dice 61"),
        ("combat hobbits-1 mount-doom", "dice 61", "stand"),
    ],
)
def test_twins_that_differ_in_the_bearer_look_alike(later):
    one, other = (Table("hott", f"bearer {n}", *later) for n in (1, 2))
    seats = [None, "watch", "mordor", "gondor"]
    assert_twins_look_alike(one.game, one.state, other.state, seats, ["1", "2", "43"], TELLING, tries=30)


def test_only_the_companions_seat_is_told_and_never_by_the_log(path):
    with Session.create("hott", path) as session:
        assert "obbits" not in session.do("bearer 2", "companions") + repr(session.record.log[0].events)
        assert session.table_for("companions")["bearer"] == "hobbits-2"
        assert session.table["bearer"] is session.table_for("watch")["bearer"] is None
    assert "hobbits-2" in shell("show", "--seat", "companions", path).stdout.partition("bearer")[2][:40]


@pytest.mark.parametrize("line", ["bearer 1", "!bearer 1", "ring use", "claim hobbits-1", "set bearer hobbits-1"])
def test_no_other_seat_chooses_or_uses_the_ring(line):
    table = Table("hott", "players 4", *(() if line == "bearer 1" else ("bearer 2",)))
    with pytest.raises(Invalid, match="only for whoever plays companions"):
        seat_does(table, "gondor", line)
    assert seat_does(table, "rohan", line).state != table.state


@pytest.mark.parametrize(
    ("lines", "seat", "answer"),
    [
        (["destroy denethor by=mordor"], "gondor", "general faramir"),
        (["mountains misty"], "companions", "dice 1"),
        (["combat hobbits-1 blades", "dice 34"], "companions", "stand"),
    ],
)
def test_each_question_is_its_own_seats(lines, seat, answer):
    table = Table("hott", "bearer 1", *lines)
    assert not offering.question_for(table.game, sight_of(table.game, table.state, "mordor")).answers
    with pytest.raises(Refusal, match=f"whoever plays {seat}"):
        seat_does(table, "mordor", answer)
    assert not seat_does(table, seat, answer).state.stack


def test_the_odds_with_the_ring_are_the_companions_advice():
    table = Table("hott", "bearer 1", "combat hobbits-2 blades")
    for seat, advised in ((None, True), ("companions", True), ("mordor", False), ("watch", False)):
        assert bool(combat_views.chances(sight_of(table.game, table.state, seat)).lines[0].with_ring) == advised
