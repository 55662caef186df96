"""A writer that dies, a disk that fails, and a second writer."""

import errno
import json
import os
import random
import signal
import subprocess
import sys
import time

import pytest

from redbook.saves import Busy, SaveError, Session, Unsaved, backups, disk, format, shelf
from redbook.saves.history import said
from redbook.tui.shell import script as shell_mode
from support import REDBOOK, saved, shell


def notes(path):
    record = Session.read(path).record
    return [said(entry.events) for entry in record.entries[: record.done]]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_writer_killed_at_200_moments_loses_nothing_acknowledged(tmp_path):
    rng = random.Random(200)
    for moment in range(200):
        path = saved(tmp_path / f"{moment}.toml", "wotr")
        heard, say = os.pipe()
        if not (writer := os.fork()):
            try:
                session = Session.open(path)
                for number in range(1000):
                    session.do(f"note {number}")
                    os.write(say, b".")
            finally:
                os._exit(0)
        os.close(say)
        with os.fdopen(heard, "rb", buffering=0) as acknowledgements:
            count = len(acknowledgements.read(1))
            time.sleep(rng.uniform(0, 0.01))
            os.kill(writer, signal.SIGKILL)
            os.waitpid(writer, 0)
            count += len(acknowledgements.readall())
        assert count and notes(path) in ([str(n) for n in range(count)], [str(n) for n in range(count + 1)])
        Session.open(path).close()  # the dead left no lock


def test_the_file_is_synced_before_it_replaces_the_save_and_the_folder_after(path, monkeypatch):
    with Session.create("wotr", path) as session:
        synced = []
        monkeypatch.setattr(os, "fsync", lambda _: synced.append(b"corruption = 1" in path.read_bytes()))
        session.do("corruption +1")
        assert synced == [False, True]


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda full: monkeypatch.setattr(os, "fsync", fail if full else lambda _: None)


def test_on_a_full_disk_play_goes_on_in_memory_until_a_retry(path, full_disk):
    with Session.create("wotr", path) as session:
        full_disk(True)
        with pytest.raises(Unsaved, match="no space left"):
            session.do("note one")
        assert session.trouble and notes(path) == []
        full_disk(False)
        session.save()
        assert not session.trouble and notes(path) == ["one"]


def test_do_acknowledges_nothing_that_it_did_not_save(path, full_disk, capsys):
    with Session.create("wotr", path) as session:
        full_disk(True)
        assert not shell_mode.apply(session, ["corruption +1", "corruption +1"], as_json=True, keep_going=True)
    (reply,) = map(json.loads, capsys.readouterr().out.splitlines())
    assert (reply["ok"], reply["table"]["corruption"]) == (False, 0)


def test_work_done_during_a_save_comes_before_it_stands_and_cannot_lose_it(path):
    with Session.create("wotr", path) as session:
        seen = []
        session.do("note one", meanwhile=lambda: seen.append(notes(path)))
        assert seen == [[]] and notes(path) == ["one"]
        with pytest.raises(ZeroDivisionError):
            session.do("note two", meanwhile=lambda: 1 / 0)
        shelf.rescue(session)
    assert notes(path) == ["one", "two"]


def test_a_sync_that_fails_behind_other_work_is_not_acknowledged(path, full_disk):
    with Session.create("wotr", path) as session:
        full_disk(True)
        with pytest.raises(Unsaved, match="no space left"):
            session.do("note one", meanwhile=lambda: None)
        assert notes(path) == []


@pytest.mark.parametrize("can_date", [True, False])
def test_an_edit_of_the_same_size_in_the_same_tick_of_the_clock_is_taken(path, monkeypatch, can_date):
    ticks, utime = [], os.utime

    def dating(file, ns):
        ticks.append(file.stat().st_mtime_ns)
        if can_date:
            utime(file, ns=ns)

    monkeypatch.setattr(os, "utime", dating)
    with Session.create("wotr", path) as session:
        path.write_bytes(path.read_bytes().replace(b"corruption = 0", b"corruption = 4"))
        utime(path, ns=(ticks[-1], ticks[-1]))
        session.do("corruption +1")
        assert session.table["corruption"] == 5


def test_a_long_history_is_written_rightly_when_its_older_part_changes(path, monkeypatch):
    monkeypatch.setattr(format, "_BATCH", 3)
    with Session.create("wotr", path) as session:
        for line in [*(f"note {n}" for n in range(7)), "undo", "undo", "note five", "amend 1 note nought"]:
            session.do(line)
        assert [entry.command for entry in session.record.latest(2)] == ["note five", "amend 1 note nought"]
    assert notes(path)[:6] == ["0", "1", "2", "3", "4", "five"]
    assert not list(disk.sidecar(path).glob("*.tmp"))


def test_a_read_only_folder_opens_and_can_be_saved_elsewhere(path, tmp_path, monkeypatch):
    saved(path, "wotr", "note one")

    def denied(_):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:  # root ignores real permissions
        patch.setattr(disk, "Lock", denied)
        session = Session.open(path)
        with pytest.raises(Unsaved, match="permission denied"):
            session.do("note two")
    with pytest.raises(SaveError, match="never overwritten"):
        session.save_as(path)
    session.save_as(tmp_path / "elsewhere.toml")
    assert notes(tmp_path / "elsewhere.toml") == ["one", "two"] and notes(path) == ["one"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_one_writer_under_any_name_until_it_dies(path, tmp_path):
    saved(path, "wotr")
    (tmp_path / "link.toml").symlink_to(path)
    with subprocess.Popen([*REDBOOK, "do", path, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdin.write(b"note one\n")
        writer.stdin.flush()
        assert json.loads(writer.stdout.readline())["ok"]
        with pytest.raises(Busy):
            Session.open(tmp_path / "link.toml")
        second = shell("do", path, "note two")
        assert second.returncode == 1 and "open in another Redbook" in second.stderr
        writer.kill()
    with Session.open(tmp_path / "link.toml") as session:
        session.do("note three")
    assert notes(path) == ["one", "three"] and (tmp_path / "link.toml").is_symlink()


def test_an_edit_while_the_game_is_open_is_taken(path):
    with Session.create("wotr", path) as session:
        path.write_text(path.read_text("utf-8").replace("corruption = 0", "corruption = 4"), "utf-8")
        session.do("corruption +1")
        assert session.table["corruption"] == 5 and "corruption 4, was 0" in session.notices[0]


@pytest.mark.parametrize("then", ["note two", None])
@pytest.mark.parametrize("theirs", [lambda old: old.replace("turn = 1", "turn = 9"), lambda old: "not a save"])
def test_a_stale_or_broken_version_from_outside_is_kept_beside_ours(path, theirs, then):
    with Session.create("wotr", path) as session:
        text = theirs(path.read_text("utf-8"))
        session.do("note one")
        path.write_text(text, "utf-8")
        if then:
            session.do(then)
    assert notes(path) == ["one", "two"][: 1 + bool(then)]
    assert [backup.path.read_text("utf-8") for backup in backups.listed(path) if backup.sort == "outside"] == [text]


def test_a_file_deleted_in_mid_game_is_written_again(path):
    with Session.create("wotr", path) as session:
        path.unlink()
        session.do("note one")
    assert notes(path) == ["one"]


def test_a_file_that_a_reader_holds_for_a_moment_is_still_replaced(path, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "In use")] * 2, type(path).replace

    def as_on_windows(scratch, target):
        if refusals:
            raise refusals.pop()
        return replace(scratch, target)

    with Session.create("wotr", path) as session:
        monkeypatch.setattr(type(path), "replace", as_on_windows)
        session.do("note one")
    assert notes(path) == ["one"] and not refusals
