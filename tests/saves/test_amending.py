"""An amended game is the game as it would have been entered."""

import random

import pytest

from redbook.rules import Illegal, Invalid, Refusal
from redbook.saves import Damaged, Session, backups
from redbook.saves.chronicle.export import chronicle
from redbook.saves.history import said
from support import accepted_commands, random_command, saved

PLAYED = ["corruption +2", "advance gondor", "allocate 2", "move", "dice 61", "tile 3", "take", "turn"]


def log(session):
    return [said(entry.events) for entry in session.record.log]


def entered(path, commands):
    return Session.read(saved(path.with_name(f"{random.random()}.toml"), "wotr", *commands))


def test_what_follows_is_worked_out_again(path):
    with Session.open(saved(path, "wotr", *PLAYED)) as session:
        told = session.do("amend 1 corruption +4")
    session, right = Session.read(path), entered(path, ["corruption +4", *PLAYED[1:]])
    assert session.table["corruption"] == 7 and session.state == right.state
    assert log(session) == [*log(right), "Entry 1 is amended."] and "rises to 4" in told
    assert chronicle(session.record, "md") == chronicle(right.record, "md")


def test_it_is_one_step_of_undo(path):
    with Session.open(saved(path, "wotr", *PLAYED)) as session:
        before = session.state, log(session)
        session.do("amend 6 tile 1")
        after = session.state, log(session)
    for verb, expected in (("undo", before), ("redo", after)):
        with Session.open(path) as session:
            session.do(verb)
            assert (session.state, log(session)) == expected


def test_an_entry_is_struck_out_and_keeps_its_number(path):
    with Session.open(saved(path, "wotr", *PLAYED)) as session:
        session.do("amend 2 none")
        assert session.state == entered(path, [PLAYED[0], *PLAYED[2:]]).state
        assert b"Gondor" not in chronicle(session.record, "md") and log(session)[1] == "Struck out."
        session.do("amend 6 tile 2")
        session.do("amend 2 advance rohan")
        assert (session.table["corruption"], session.table["steps.rohan"], session.table["steps.gondor"]) == (4, 2, 2)


@pytest.mark.parametrize(
    ("line", "sort", "saying"),
    [
        ("amend 3 allocate 3", Invalid, "Entry 5 (dice 61) would no longer fit"),
        ("amend 5 dice 11", Invalid, "Entry 6 (tile 3)"),
        ("amend 1 advance gondor", Illegal, "Entry 2 (advance gondor)"),
        ("amend 2 advance nowhere", Invalid, "no nation"),
        ("amend 9 turn", Invalid, "the log has 8 entries"),
        ("amend 0 turn", Invalid, "from 1"),
        ("amend 2 undo", Invalid, "can't stand in the log"),
        ("amend 2 amend 1 turn", Invalid, "can't stand in the log"),
        ("amend 2", Invalid, "COMMAND is missing"),
    ],
)
def test_all_or_nothing(path, line, sort, saying):
    before = saved(path, "wotr", *PLAYED).read_bytes()
    with Session.open(path) as session, pytest.raises(sort) as caught:
        session.do(line)
    assert saying in str(caught.value) and path.read_bytes() == before


def test_forcing_it_forces_the_later_entry(path):
    with Session.open(saved(path, "wotr", *PLAYED)) as session:
        session.do("!amend 1 advance gondor")
        assert session.table["steps.gondor"] == 0 and "Forced" in log(session)[1]


def test_its_command_is_taken_as_typed(path):
    with Session.open(saved(path, "wotr", "note x", "turn")) as session:
        session.do('amend 1 note a=b "c ? ...')
        assert log(session)[0] == 'a=b "c ? ...'
        session.do("amend 1 !separate gimli to=erebor")
        assert session.table["in-play"] == ["gimli"]
        with pytest.raises(Invalid, match="only amends entry 1"):
            session.do("amend 3 none")


def test_the_apps_dice_stay_as_they_fell(path):
    played = ["note x", "note y", "allocate 5", "move", "auto", "hunt", "hits 1", "auto"]
    with Session.open(saved(path, "wotr", *played)) as session:
        rolled, drawn = log(session)[4], session.table["hunt.drawn"]
        session.do("amend 1 roll free")  # it rolls dice of its own, before the others
        session.do(f"amend 2 remove {'3' if drawn != ['3'] else 'Er'}")  # the pool is another
        assert (log(session)[4], session.table["hunt.drawn"]) == (rolled, drawn)
        action_roll = log(session)[0]
        session.do("amend 2 none")
        session.do("amend 1 roll free")
        assert log(session)[0] == action_roll and session.state.dice_rolled == 5 + 1 + 4


def test_an_app_roll_of_another_number_of_dice_keeps_the_faces_that_it_had(path):
    with Session.open(saved(path, "wotr", "allocate 3", "move", "auto")) as session:
        faces = log(session)[2].split(".")[0]
        session.do("amend 1 allocate 5")
        assert log(session)[2].startswith(faces) and len(log(session)[2].split(".")[0]) == len(faces) + 4


def test_a_hand_edit_stays_with_its_hero(path):
    heroes = [
        f"hero {name} culture=dwarf strength=6 heart={heart} wits=4"
        for name, heart in (("Ann", 3), ("Bob", 5), ("Cy", 4))
    ]
    text = saved(path, "tor", *heroes).read_text("utf-8")
    path.write_text(text.replace("\nhope = 13", "\nhope = 1", 1), "utf-8")
    with Session.open(path) as session:
        session.do("amend 1 none")
        assert (session.table["hope.Bob"], session.table["hope.Cy"]) == (1, 12)
        with pytest.raises(Invalid, match="Entry 4"):
            session.do("amend 2 none")


def test_no_file_is_touched_for_an_amendment(path):
    with Session.open(saved(path, "tor", "hero Bob", "keep Bob", "note x")) as session:
        with pytest.raises(Invalid, match="forget can't stand"):
            session.do("amend 3 forget Bob")
        assert [hero.name for hero in session.sight().memory.heroes] == ["Bob"]


def test_an_ending_that_does_not_stand_is_not_announced(path):
    with Session.open(saved(path, "wotr", "set corruption +2", "set corruption -1")) as session:
        assert "wins" not in session.do("amend 1 set corruption 12") and session.table["corruption"] == 11


@pytest.mark.parametrize("line", ["undo", "amend 2 none"])
def test_a_seat_takes_back_no_secret_of_another(line, path):
    with Session.open(saved(path, "hott", "players 4", "bearer 2")) as session:
        with pytest.raises(Invalid):
            session.do(line, "mordor")
        session.do(line, "companions")
        assert not session.table["ring.chosen"]


def test_a_hand_edit_is_carried_along(path):
    path.write_text(saved(path, "wotr", "advance gondor").read_text("utf-8").replace("turn = 1", "turn = 7"), "utf-8")
    with Session.open(path) as session:
        session.do("amend 1 advance rohan")
        assert (session.table["turn"], session.table["steps.gondor"]) == (7, 2)
        with pytest.raises(Invalid, match=r"Entry 2 .* would no longer fit"):
            session.do("amend 1 turn")


def test_an_ending_comes_and_goes_with_it(path):
    with Session.open(saved(path, "wotr", "corruption +8", "corruption +3")) as session:
        assert "The Shadow wins" in session.do("amend 1 corruption +9") and "The Shadow wins" in log(session)[1]
        assert "The game goes on" in session.do("amend 1 corruption +1") and "wins" not in " ".join(log(session))


def test_a_warning_that_it_brings_about_is_given(path):
    with Session.open(saved(path, "wotr", "note x", "eyes 0", "move")) as session:
        session.do("amend 1 set hunt.must-allocate yes")
        assert len(session.warnings) == 1 and "Warning" in str(session.record.log[2].events)


def test_going_back_in_the_log_keeps_what_the_log_showed(path):
    with Session.open(saved(path, "wotr", *PLAYED)) as session:
        session.do("amend 1 corruption +4")
        session.jump(2)
        assert session.table["corruption"] == 4
        session.jump(9)
    assert Session.read(path).table["corruption"] == 7
    assert [backup.sort for backup in backups.listed(path)].count("abandoned") == 1


def test_a_damaged_amendment_is_named(path):
    text = saved(path, "wotr", *PLAYED, "amend 1 corruption +4").read_text("utf-8")
    path.write_text(text.replace("rewrites = '''{\"1\"", "rewrites = '''{\"99\""), "utf-8")
    with pytest.raises(Damaged, match=r"history\[9\]"):
        Session.read(path)


@pytest.mark.parametrize("seed", range(3))
def test_any_amendments_give_the_game_entered_afresh(path, seed):
    rng, commands, taken = random.Random(seed), accepted_commands("wotr-recorded-game")[:40], 0
    with Session.open(saved(path, "wotr", *commands)) as session:
        states = [session.state]
        for _ in range(60):
            at = rng.randrange(len(commands))
            line = rng.choice(["none", random_command(session.game, session.sight_before(at + 1).state, rng, ["2"])])
            try:
                session.do(f"amend {at + 1} {line}")
            except Refusal:
                assert session.state == states[-1]
                continue
            states.append(session.state)
            if session.state.dice_rolled:
                session.do("undo")  # entered afresh, it would roll other dice
                states.pop()
                continue
            commands[at], taken = "note struck" if line == "none" else line, taken + 1
            state = session.game.new(1)
            for each in commands:
                state = session.game.apply(state, each).state
            assert state == session.state
    assert taken > 3
    with Session.open(path) as session:
        assert [session.do("undo") and session.state for _ in states[1:]] == states[-2::-1]
