"""Everyday slips give a message or the right result, and lose nothing."""

import errno
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from redbook.saves import Session, backups, memory, shelf
from redbook.tui.shell import cli
from support import REDBOOK, Table, drive, saved, shell


@pytest.mark.parametrize("name", ["“Mary Ann”", "„Mary Ann“", '“Mary Ann"'])
def test_curly_quotes_group_words(name):
    assert Table("towers", f"players {name} Bob")["players"] == ["Mary Ann", "Bob"]


def test_curly_quotes_inside_the_players_text_stay():
    assert Table("wotr").do("note She said “fly” – and “now") == "She said “fly” – and “now"
    assert Table("towers", "players “Ann Bob")["players"] == ["“Ann", "Bob"]


@pytest.mark.parametrize("dash", "–—−‑")
def test_any_dash_is_a_minus_or_a_hyphen(dash):
    lines = ("corruption +4", f"corruption {dash}1", f"set corruption {dash}1", f"capture minas{dash}tirith")
    assert Table("wotr", *lines)["corruption", "captured"] == (2, ["minas-tirith"])


def test_a_game_copied_over_another_leaves_its_backups(path, tmp_path):
    saved(path, "wotr", "note first game")
    shutil.copy(saved(tmp_path / "other.toml", "wotr", "note second game"), path)
    for _ in range(5):
        with Session.open(path) as session:
            session.do("turn")
    assert [b.sort for b in backups.listed(path) if b"first game" in b.path.read_bytes()] == ["former"]
    assert [b.sort for b in backups.listed(path)].count("backup") == backups.RECENT


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk(path):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*REDBOOK, "export", saved(path, "wotr")], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: input or output: no space left on device.\n")


@pytest.mark.skipif(os.name == "nt", reason="needs fork")
def test_closed_standard_input(path):
    done = shell("do", saved(path, "wotr"), preexec_fn=lambda: os.close(0))
    assert done.returncode == 2 and "standard input is closed" in done.stderr


def denying(monkeypatch, method, folder):
    """Root may enter any folder, so the system's refusal is played."""
    real = getattr(Path, method)

    def refuse(self, *args, **options):
        if folder in (self, self.parent):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(self, *args, **options)

    monkeypatch.setattr(Path, method, refuse)


def test_a_saves_folder_that_cannot_be_read_is_not_an_empty_one(path, monkeypatch):
    denying(monkeypatch, "iterdir", saved(path, "wotr").parent)
    assert [save.problem for save in shelf.saves()] == ["it can't be read: permission denied."]
    assert CliRunner().invoke(cli.redbook, ["list"]).exit_code == 1


def test_a_settings_folder_that_cannot_be_entered(path, monkeypatch):
    async def play(player):
        assert "permission denied" in " ".join(player.text.split())
        await player.press("+ T")
        assert player["corruption"] == 1

    saved(path, "wotr")
    denying(monkeypatch, "stat", memory.folder())
    drive(path, play)


def test_a_tilde_that_names_nobody_is_a_letter(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    drive(saved(path, "wotr"), lambda player: player.press("ctrl+s '~friday.toml enter"))
    assert (tmp_path / "~friday.toml").is_file()


def test_a_watched_file_that_goes_and_comes_back_as_another_game(path, tmp_path):
    async def play(player):
        path.unlink()
        player.app.screen.glance()
        await player.settle()
        assert "OUT OF TOUCH" in player.lines[0] and "no such file" in player.text
        shutil.copy(saved(tmp_path / "other.toml", "towers", "players Ann Bob"), path)
        player.app.screen.glance()
        await player.press("l escape")
        assert "Ann" in player.text and "watching" in player.lines[0]

    drive(saved(path, "wotr"), play, watch=True)
