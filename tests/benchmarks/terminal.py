"""The app under a real pseudo-terminal, against a Textual app with one Static. Linux only: it reads /proc."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from common import long_game, ms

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
COLUMNS, LINES = 120, 40
CORRUPTION = {b"+": "▸ Corruption rises", b"-": "▸ Corruption falls"}  # the log marks its newest line


class Terminal:
    def __init__(self, command, ready):
        self.screen, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", LINES, COLUMNS, 0, 0))
        environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": str(COLUMNS), "LINES": str(LINES)}
        start = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=environment)
        os.close(child)
        self.first_frame = 1000 * (self.until(ready) - start)

    def until(self, text):
        """The moment at which the text had arrived."""
        seen, words = b"", re.compile(rb"(?: |\x1b\[[\d;]*m)+".join(map(re.escape, text.encode().split())))
        while select.select([self.screen], [], [], 20)[0]:
            seen += os.read(self.screen, 65536)
            arrived = time.perf_counter()
            if words.search(seen):
                return arrived
        raise TimeoutError(f"{text} never showed")

    def key_to_paint(self, keys, text):
        start = time.perf_counter()
        os.write(self.screen, keys)
        return 1000 * (self.until(text) - start)

    def cpu(self):
        """The seconds that each thread has run, the main one first."""
        threads = sorted(Path(f"/proc/{self.process.pid}/task").iterdir(), key=lambda thread: int(thread.name))
        return [int((thread / "schedstat").read_text().split()[0]) / 1e9 for thread in threads]

    def watch(self, seconds):
        """The share of a core that the main thread and the others used meanwhile."""
        (main, *others), end = self.cpu(), time.perf_counter() + seconds
        while select.select([self.screen], [], [], max(0, end - time.perf_counter()))[0]:
            os.read(self.screen, 65536)
        main_now, *others_now = self.cpu()
        return (main_now - main) / seconds, (sum(others_now) - sum(others)) / seconds

    def rest(self):
        """Until the backup is written and the odds are in."""
        while sum(self.watch(0.08)) > 0.01:
            pass

    def megabytes(self):
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)


def opened(path):
    """The key bar is the last row of the frame."""
    return Terminal([REDBOOK, "open", path], "undo")


def first_frame(terminal):
    with terminal:
        return terminal.first_frame


def medians(runs, rounds):
    """The runs take turns, so that a busy moment hits all alike."""
    taken = [[run() for run in runs.values()] for _ in range(rounds)]
    return dict(zip(runs, map(median, zip(*taken, strict=True)), strict=True))


def starts(path, rounds=21):
    runs = {
        "bare Textual app": lambda: first_frame(Terminal(BARE, "ready")),
        "first frame, 500 commands": lambda: first_frame(opened(path)),
        "show, to its table": lambda: first_frame(Terminal([REDBOOK, "show", path], "vp.shadow")),
        "do, to its reply": lambda: first_frame(Terminal([REDBOOK, "do", path, "note saved"], "saved")),
        "do, to its exit": lambda: ms(
            lambda: subprocess.run([REDBOOK, "do", path, "note x"], capture_output=True, check=True)
        ),
    }
    times = medians(runs, rounds)
    for name, taken in times.items():
        print(f"{name}: {taken:.0f} ms, {taken / times['bare Textual app']:.2f} times the bare app")


def pressing(terminal, shown):
    """Each call presses the next key in turn, from rest."""
    keys = cycle(shown.items())

    def press():
        taken = terminal.key_to_paint(*next(keys))
        terminal.rest()
        return taken

    terminal.rest()
    return press


def keys(games, rounds=50):
    with ExitStack() as stack:
        apps = {"the counter": stack.enter_context(Terminal(BARE, "ready"))}
        apps |= {f"{commands} commands": stack.enter_context(opened(path)) for commands, path in games.items()}
        for app in apps.values():
            os.write(app.screen, b"+")
        runs = {
            name: pressing(app, CORRUPTION if "commands" in name else {b"+": "count"}) for name, app in apps.items()
        }
        times = medians(runs, rounds)
        for name, taken in times.items():
            ratios = (
                f"{taken / times['the counter']:.2f} times the counter, {taken / times['500 commands']:.2f} times 500"
            )
            print(f"key to paint, {name}: {taken:.2f} ms; {ratios}")
        for name, app in apps.items():
            print(f"{name}: {app.megabytes():.0f} MB; idle CPU {sum(app.watch(2)):.2%}")


def keys_during_odds(path, rounds=20):
    """A new turn number has the journey worked out afresh for every allocation. The key comes in the midst of that."""
    with opened(path) as app:
        resting, working, shares = [], [], []
        app.rest()
        for turn in range(1, rounds + 1):
            resting.append(app.key_to_paint(b"+", CORRUPTION[b"+"]))
            os.write(app.screen, b":set turn %d\r" % turn)
            app.watch(0.12)
            shares.append(app.watch(0.03)[1])
            working.append(app.key_to_paint(b"-", CORRUPTION[b"-"]))
            app.rest()
    for name, times in (("at rest", resting), (f"while odds use {median(shares):.0%} of a core", working)):
        print(f"key to paint, {name}: {median(times):.2f} ms, 90th centile {quantiles(times, n=10)[-1]:.2f} ms", end="")
        print(f"; {median(times) / median(resting):.2f} times at rest")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REDBOOK_SAVES"] = os.environ["REDBOOK_CONFIG"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed Redbook has its bytecode
        games = {commands: long_game(Path(folder, f"{commands}.toml"), commands) for commands in (500, 2000, 5000)}
        keys(games)
        keys_during_odds(games[2000])
        starts(long_game(Path(folder, "starts.toml"), 500))


if __name__ == "__main__":
    main()
