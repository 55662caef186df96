import json

import pytest
from click.testing import CliRunner

from redbook.rules import Invalid
from redbook.saves import Session
from redbook.tui.shell.cli import redbook
from redbook.tui.shell.line_mode import converse
from support import saved


def run(*words):
    return CliRunner().invoke(redbook, [*map(str, words)], catch_exceptions=False)


def test_every_reply_has_warnings(path):
    lines = ("set hunt.must-allocate yes", "eyes 0", "move", "nonsense")
    replies = [json.loads(line) for line in run("do", saved(path, "wotr"), "--json", *lines).stdout.splitlines()]
    assert [(reply["ok"], len(reply["warnings"])) for reply in replies] == [(True, 0), (True, 0), (True, 1), (False, 0)]
    assert "at least 1" in replies[2]["warnings"][0]
    assert run("do", path, "move").stderr.startswith("Warning: ")


def test_show_says_the_answers_to_the_seat_that_has_them(path):
    saved(path, "wotr", "allocate 1", "move")
    shown = {seat: run("show", path, "--seat", seat).stdout for seat in ("shadow", "Free", "watch")}
    assert [seat for seat, text in shown.items() if "Answer:" in text] == ["shadow"]
    assert all("Hunt: roll 1 die" in text for text in shown.values())
    assert json.loads(run("show", path, "--seat", "free", "--json").stdout) == Session.read(path).table


@pytest.mark.parametrize("call", ["show", "watch"])
def test_an_unknown_seat_is_refused_with_the_known_ones(call, path):
    result = run(call, saved(path, "wotr"), "--seat", "elves")
    assert result.exit_code == 1 and "free, shadow or watch" in result.stderr


@pytest.mark.parametrize("line", ["turn", "!turn", "undo", "amend 1 none"])
def test_a_spectator_enters_nothing(line, path):
    with Session.open(saved(path, "wotr", "turn")) as session, pytest.raises(Invalid, match="Spectators"):
        session.do(line, seat="watch")


def test_new_seeds_have_128_bits(tmp_path):
    seeds = []
    for n in range(8):
        with Session.create("wotr", tmp_path / f"{n}.toml") as session:
            seeds.append(int(session.state.seed))
    assert len({*seeds}) == 8 and 2**120 < max(seeds) < 2**128
    assert run("new", "wotr", tmp_path / "x.toml", "--seed", 2**128 - 1).exit_code == 0


def talk(path, monkeypatch, *typed):
    lines = iter([*typed, "quit"])
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt) or next(lines))
    with Session.open(path) as session:
        assert converse(session)
        return session.table


def test_the_line_mode_lists_the_open_deeds_and_takes_their_keys(path, monkeypatch, capsys):
    table = talk(saved(path, "wotr"), monkeypatch, "keys", "v", "rohan", "3", "+", "e", "2")
    assert (table["steps.rohan"], "rohan" in table["active"], table["corruption"], table["hunt.eyes"]) == (
        2,
        True,
        1,
        2,
    )
    said = capsys.readouterr().out
    assert "Fellowship: m, move the Fellowship;" in said and "hide the Fellowship" not in said


def test_the_line_mode_follows_steps_and_fills_in_a_form(path, monkeypatch):
    battle = ["b", "pelargir", "3/0/0", *[""] * 7, "a", "desperate"]
    table = talk(saved(path, "wotr", "allocate 1", "move", "hits 0"), monkeypatch, "e", "1", "2", *battle)
    assert (table["turn"], table["hunt.eyes"], table["battle.card.attacker"]) == (2, 2, "desperate-battle")
    assert (table["battle.attacker"], table["battle.defender"]) == ("3/0/0", "1/0/0"), "the set-up garrison is kept"


def test_the_line_mode_numbers_the_log_and_amends_a_secret_unseen(path, monkeypatch, capsys):
    monkeypatch.setattr("getpass.getpass", lambda _: "1")
    talk(saved(path, "hott", "players 5", "bearer 2", "note x"), monkeypatch, "log", "amend 2 bearer")
    assert "3. x" in capsys.readouterr().out and Session.read(path).table_for("companions")["bearer"] == "hobbits-1"
