import io
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from redbook.saves import Session, shelf
from redbook.tui.shell.cli import redbook
from redbook.tui.shell.line_mode import converse
from redbook.tui.shell.script import lines
from support import REDBOOK, saved, shell


def run(*words, stdin=None):
    return CliRunner().invoke(redbook, [*map(str, words)], input=stdin, catch_exceptions=False)


def test_new_prints_its_path_in_the_saves_folder_whatever_the_title():
    made = [run("new", "wotr", "--title", "../../up").stdout.strip() for _ in range(2)]
    assert sorted(made) == sorted(str(save.path) for save in shelf.saves()) and made[0] != made[1]
    assert str(shelf.folder()) in run("list").stdout and "../../up" in run("list").stdout


def test_do_stops_at_a_refusal_unless_told_to_go_on(path):
    saved(path, "wotr")
    result = run("do", path, "corruption +1", "advance narnia", "corruption +1")
    assert result.exit_code == 1 and "narnia" in result.stderr and Session.read(path).table["corruption"] == 1
    result = run("do", path, "--json", "--keep-going", stdin="\ufeffadvance narnia\r\n\n# comment\ncorruption +1")
    replies = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 1 and [(r["ok"], r["table"]["corruption"]) for r in replies] == [(False, 1), (True, 2)]


def test_show_prints_the_question_and_the_figures(path):
    shown = run("show", saved(path, "wotr", "allocate 2", "move")).stdout
    assert "roll 2 dice" in shown and "rivendell" in shown


@pytest.mark.parametrize(
    ("words", "status", "saying"),
    [
        (["new", "chess"], 2, "It can be wotr"),
        (["new", "wotr", "GAME"], 1, "never overwritten"),
        (["show", "missing.toml"], 1, "no such file"),
        (["do", "missing.toml", "turn"], 1, "no such file"),
        (["do", "x" * 300, "turn"], 1, "too long"),
        (["restore", "x" * 300], 1, "no good backup"),
        (["show", "."], 1, "not a file"),
        (["open", "GAME"], 1, "needs a terminal"),
        (["show"], 2, "Missing argument"),
        (["--version"], 0, "redbook 0."),
    ],
)
def test_exit_status(words, status, saying, path):
    before = saved(path, "wotr", "turn").read_bytes()
    result = run(*[path if word == "GAME" else word for word in words])
    assert result.exit_code == status and saying in result.output and path.read_bytes() == before


def test_a_damaged_save_points_to_restore(path):
    path.write_bytes(saved(path, "wotr", "turn").read_bytes()[:-30])
    assert "redbook restore" in run("show", path).stderr
    assert run("restore", path).exit_code == 0 and Session.read(path).table["turn"] == 2


def test_an_endless_line_is_one_refusal():
    first, second = lines(io.BytesIO(b"x" * 100_000 + b"\nturn\n"))
    assert 1000 < len(first) < 5000 and second == "turn"


def test_the_line_mode_says_each_question(path, monkeypatch, capsys):
    typed = iter(["move", "nonsense", "help eyes", "eyes 2", "quit"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    with Session.create("wotr", path) as session:
        assert converse(session)
    said = capsys.readouterr().out
    assert all(text in said for text in ("How many Shadow dice", "no command", "eyes DICE", "roll 2 dice"))


def test_the_line_mode_takes_bare_answers_and_asks_for_what_is_missing(path, monkeypatch, capsys):
    typed = iter(["advance", "gondor", "move", "2", "63", "2r", "", "2", "hide", "move", "s", "1", "1", "g", "quit"])
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt) or next(typed))
    with Session.create("wotr", path) as session:
        assert converse(session)
        table = session.table
    assert (table["steps.gondor"], table["corruption"], table["region"]) == (1, 2, "trollshaws")
    assert (table["guide"], table["asks"]) == ("strider", None)
    assert "Enter, take 2 Corruption" in capsys.readouterr().out


def test_the_line_mode_asks_for_a_secret_unseen(path, monkeypatch, capsys):
    typed = iter(["secret", "quit"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    monkeypatch.setattr("getpass.getpass", lambda _: "Sound the horn")
    with Session.create("tor", path) as session:
        converse(session)
        assert "horn" not in capsys.readouterr().out and "Sound the horn" in session.do("reveal")


def test_a_name_prints_in_any_encoding(path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert shell("do", saved(path, "tor"), "hero 日本").returncode == 0


def test_the_shell_commands_do_not_import_textual(path):
    code = f"import sys, atexit; atexit.register(lambda: print('textual' in sys.modules)); {REDBOOK[-1]}"
    printed = subprocess.check_output([sys.executable, "-c", code, "do", saved(path, "wotr"), "turn"], text=True)
    assert printed.split()[-1] == "False"
