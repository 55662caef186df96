"""The app under a real pseudo-terminal, with the bytes that each kind of terminal sends."""

import os
import re
import select
import signal
import struct
import subprocess
import time

import pytest

from redbook.saves import Session, shelf
from support import REDBOOK, saved

pty, fcntl, termios = (pytest.importorskip(name) for name in ("pty", "fcntl", "termios"))
PATIENCE = 60  # seconds; only a failing test waits that long
KITTY_SHIFT, KITTY_BANG = b"\x1b[57441;2u", b"\x1b[49;2;33u"


class Terminal:
    def __init__(self, path, stderr=None, **environment):
        self.screen, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        env = os.environ | {"TERM": "xterm-256color"} | environment
        self.path, self.seen = path, b""
        self.process = subprocess.Popen(
            [*REDBOOK, "open", path], stdin=child, stdout=child, stderr=stderr or child, env=env
        )
        os.close(child)

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, self.seen[-2000:]
            if select.select([self.screen], [], [], 0.05)[0]:
                try:
                    self.seen += os.read(self.screen, 65536)
                except OSError:
                    self.process.wait()

    def send(self, keys, expecting):
        start = len(self.seen)
        os.write(self.screen, keys)
        self.until(lambda: expecting in self.seen[start:])

    def end(self, keys=b"\x03"):
        os.write(self.screen, keys)
        self.until(lambda: self.process.poll() is not None)
        return self.process.returncode

    @property
    def table(self):
        return Session.read(self.path).table

    @property
    def commands(self):
        return [entry.command for entry in Session.read(self.path).record.log]


@pytest.fixture
def terminal(path):
    started = []

    def start(*commands, ready=b"saved", **options):
        started.append(each := Terminal(saved(path, "wotr", *commands), **options))
        each.until(lambda: ready in each.seen)
        return each

    yield start
    for each in started:
        each.process.kill()
        each.process.wait()
        os.close(each.screen)


@pytest.mark.parametrize(
    ("term", "bang"), [("xterm-kitty", KITTY_SHIFT + KITTY_BANG), ("xterm-256color", b"!"), ("linux", b"!")]
)
def test_a_refusal_is_forced(term, bang, terminal):
    app = terminal("set hidden no", "eyes 0", TERM=term)
    app.send(b"m", b"anyway")
    app.send(bang, b"Forced")
    assert app.end() == 0 and app.table["progress"] == 1


def test_escape_before_a_quick_key_and_alt(terminal):
    app = terminal("corruption +1", "corruption +1", TERM="linux")
    app.send(b"\x1b[[A", b"Help")  # the console's F1
    app.send(b"\x1bu", b"Undone")
    app.send(b"\x1bu", b"does nothing")
    app.send(b"+\x1b[117;3u", b"does nothing")
    assert app.end() == 0 and app.table["corruption"] == 2


@pytest.mark.parametrize(("key", "opened"), [(b"b", b"attle"), (b"f", b"Eliminate"), (b"+", b"rises")])
def test_escape_closes_a_dialog_and_the_quick_key_after_it_is_taken(key, opened, terminal):
    app = terminal()
    app.send(b"nmine", b"mine")
    app.send(b"\x1b" + key, opened)
    app.send(b"\x1b:note other\r", b"other")
    app.until(lambda: "note other" in app.commands)
    assert app.end() == 0 and not any("mine" in command for command in app.commands)


@pytest.mark.parametrize("stray", [b"\xff", b"\xe9"])  # never valid; Latin-1's e acute, which could begin a letter
def test_a_byte_that_is_not_utf_8_is_named_and_costs_no_other_key(stray, terminal):
    app = terminal()
    app.send(b"+" + stray, b"isn't UTF-8")
    app.send(b"nZo" + stray + "ë\r+".encode(), b"rises to 2")
    assert app.end() == 0 and app.commands[1] == "note Zo\ufffdë"


def test_kitty_keys_with_shift_still_down_or_with_details(terminal):
    app = terminal(TERM="xterm-kitty")
    shifted_space, shifted_backspace, shifted_enter = b"\x1b[32;2u", b"\x1b[127;2u", b"\x1b[13;2u"
    app.send(b"nI" + shifted_space + b"goo" + shifted_backspace + shifted_enter, b"I go")
    pressed, released = b"\x1b[61:43;2:1;43u", b"\x1b[61:43;2:3u"
    app.send(pressed + released + b"\x1b[117;1:3u", b"rises")
    app.send(b"+", b"rises to 2")
    assert app.end() == 0 and app.commands[0] == 'note "I go"' and len(app.commands) == 3


@pytest.mark.parametrize("name", ["SIGTERM", "SIGQUIT", "SIGHUP"])
def test_a_game_that_is_only_in_memory_is_rescued_when_the_app_is_stopped(name, terminal, path):
    app = terminal()
    (path.parent / ".redbook" / path.name / "save.tmp").mkdir()  # nothing can be written there now
    app.send(b"+", b"NOT SAVED")
    app.process.send_signal(getattr(signal, name))
    app.until(lambda: b"rescued-wotr.toml" in app.seen or name == "SIGHUP")
    app.until(lambda: app.process.poll() is not None)
    assert app.process.returncode != 0
    assert Session.read(shelf.folder() / "rescued-wotr.toml").table["corruption"] == 1


def test_with_errors_sent_to_a_file_no_colour_and_a_wrong_exported_size(terminal, tmp_path):
    with (tmp_path / "errors").open("wb") as errors:
        app = terminal(stderr=errors, NO_COLOR="1", COLUMNS="200", LINES="60", COLORTERM="truecolor")
        app.send(b"+", b"rises")
        assert app.end() == 0
    assert not re.search(rb"[\[;][34]8;[25];", app.seen) and (tmp_path / "errors").read_bytes() == b""
    assert max(int(row) for row in re.findall(rb"\x1b\[(\d+);\d+H", app.seen)) <= 24


def test_an_output_that_is_not_utf_8_gets_ascii(terminal):
    app = terminal(ready=b"Political", PYTHONIOENCODING="latin-1")
    assert app.end() == 0 and b"\\u25" not in app.seen


def test_a_dumb_terminal_is_pointed_to_the_line_mode(terminal):
    assert terminal(ready=b"line by line", TERM="dumb").process.wait() == 1
