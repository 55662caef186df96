"""The app under a real pseudo-terminal, against a Textual app with one Static. Linux only: it reads /proc."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path
from statistics import median

from common import long_game, ms

from redbook.saves import Session

REDBOOK = str(Path(sys.executable).with_name("redbook"))
COUNTER = """
from textual.app import App
from textual.widgets import Static

class Counter(App):
    count = 0
    def compose(self):
        yield Static("ready")
    def on_key(self):
        self.count += 1
        self.query_one(Static).update(f"count {self.count}")

Counter().run()
"""
BARE = [sys.executable, "-c", COUNTER]


class Terminal:
    def __init__(self, command, ready):
        self.screen, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", 30, 100, 0, 0))
        environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "100", "LINES": "30"}
        start = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=environment)
        os.close(child)
        self.until(ready)
        self.first_frame = 1000 * (time.perf_counter() - start)

    def until(self, text):
        seen = b""
        while text not in seen:
            if not select.select([self.screen], [], [], 20)[0]:
                raise TimeoutError(f"{text} never showed")
            seen += os.read(self.screen, 65536)

    def rest(self, seconds=0.08):
        while select.select([self.screen], [], [], seconds)[0]:
            os.read(self.screen, 65536)

    def key_to_paint(self, key, text):
        self.rest(0)
        taken = ms(lambda: (os.write(self.screen, key), self.until(text)))
        self.rest()
        return taken

    def megabytes(self):
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024

    def idle_cpu(self, seconds=5):
        def ticks():
            return sum(map(int, Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]))

        self.rest(1)
        before = ticks()
        time.sleep(seconds)
        return (ticks() - before) / os.sysconf("SC_CLK_TCK") / seconds

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)


def first_frame(command, ready):
    with Terminal(command, ready) as terminal:
        return terminal.first_frame


def starts(path):
    """Interleaved, so that a busy moment hits all alike."""
    runs = {
        "bare Textual app": lambda: first_frame(BARE, b"ready"),
        "first frame, 500 commands": lambda: first_frame([REDBOOK, "open", path], b"Southrons"),
        "show, to its table": lambda: first_frame([REDBOOK, "show", path], b"vp.shadow"),
        "do, to its reply": lambda: first_frame([REDBOOK, "do", path, "note saved"], b"saved"),
        "do, to its exit": lambda: ms(
            lambda: subprocess.run([REDBOOK, "do", path, "note x"], capture_output=True, check=True)
        ),
    }
    rounds = [[run() for run in runs.values()] for _ in range(21)]
    times = [median(column) for column in zip(*rounds, strict=True)]
    for name, taken in zip(runs, times, strict=True):
        print(f"{name}: {taken:.0f} ms, {taken / times[0]:.2f} times the bare app")


def keys(commands, path):
    """The two take keys in turn, for the same reason."""
    with Terminal(BARE, b"ready") as counter, Terminal([REDBOOK, "open", path], b"Southrons") as app:
        rounds = [(counter.key_to_paint(key, b"count"), app.key_to_paint(key, b"/12")) for key in [b"+", b"-"] * 40]
        bare, ours = map(median, zip(*rounds, strict=True))
        print(f"key to paint, {commands} commands: {ours:.1f} ms; the counter {bare:.1f} ms; {ours / bare:.1f} times")
        for name, terminal in (("the app", app), ("the counter", counter)):
            print(f"  {name}: {terminal.megabytes():.0f} MB; idle CPU {terminal.idle_cpu():.1%}")


def ring(path):
    with Session.create("wotr", path) as session:
        session.do("set hunt.specials 0,0,-1,-2,Ds,Ers,3s,1rs")
        session.do("set mordor 0")
    with Terminal([REDBOOK, "open", path], b"Ring destroyed") as terminal:
        print(f"the app after the Ring's odds for 24 tiles and seven Companions: {terminal.megabytes():.0f} MB at most")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REDBOOK_SAVES"] = os.environ["REDBOOK_CONFIG"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed Redbook has its bytecode
        games = {commands: long_game(Path(folder, f"{commands}.toml"), commands) for commands in (500, 5000)}
        starts(games[500])
        for commands, path in games.items():
            keys(commands, path)
        ring(Path(folder, "ring.toml"))


if __name__ == "__main__":
    main()
