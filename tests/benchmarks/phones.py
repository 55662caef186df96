"""What serving costs: a 500-command War of the Ring for four players, with 8 pages open. Needs Linux's /proc."""

import json
import os
import select
import selectors
import socket
import subprocess
import tempfile
import termios
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

import httpx
from common import TURN, long_game

from redbook.rules import Refusal
from redbook.saves import Session
from redbook.tui.phone.ledger import Ledger, path_for
from serving import LOOPBACK, served
from support import REDBOOK

PAGES, TURNS, IDLE_SECONDS = 8, 2, 4
BETWEEN = 0.2  # seconds; far less than at a table, so odds are often still being worked out
# With four players Saruman makes Leaders of the Southron Elites too.
COMMANDS = [line.strip() for line in TURN.replace("dice 14;", "dice 1413;").split(";")] * TURNS


def game(path, odds):
    with Session.open(long_game(path, 498)) as session:
        session.do("!players 4")
        session.do(f"odds {'yes' if odds else 'no'}")
    return path


def connect(url):
    line = socket.create_connection((urlsplit(url).hostname, urlsplit(url).port))
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return line


def request(method, url, body=b""):
    return (
        f"{method} {urlsplit(url).path} HTTP/1.1\r\nHost: table\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
    )


def await_step(streams, step):
    """Until the whole of that step's update has come down each of them."""
    heard, wanted = dict.fromkeys(streams, b""), b'data: {"step":%d,' % step
    with selectors.DefaultSelector() as waiting:
        for stream in streams:
            waiting.register(stream, selectors.EVENT_READ)
        while waiting.get_map():
            for key, _ in waiting.select():
                heard[key.fileobj] += key.fileobj.recv(2**20)
                if b"\n\n" in heard[key.fileobj].partition(wanted)[2]:
                    waiting.unregister(key.fileobj)


def alone(session, command):
    """The seat that may enter it, and how long `Session.do` takes."""
    for seat in ("shadow", "free"):
        with suppress(Refusal):
            start = time.perf_counter()
            session.do(command, seat)
            return seat, 1000 * (time.perf_counter() - start)
    raise AssertionError(command)


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def cpu_seconds(process):
    return sum(int(each.read_text().split()[0]) for each in Path(f"/proc/{process.pid}/task").glob("*/schedstat")) / 1e9


def open_pages(urls):
    streams = []
    for url in (urls * 2)[:PAGES]:
        httpx.get(url, trust_env=False).raise_for_status()
        streams.append(connect(url))
        streams[-1].sendall(request("GET", f"{url}/events"))
    return streams


def idle(process):
    time.sleep(3)  # for the last odds
    before = cpu_seconds(process)
    time.sleep(IDLE_SECONDS)
    return (cpu_seconds(process) - before) / IDLE_SECONDS


def without_a_screen(folder, odds):
    with served(game(folder / "served", odds)) as table, Session.open(game(folder / "alone", odds)) as session:
        step, streams = table.table("watch")["step"], open_pages([*table.urls.values()])
        await_step(streams, step)
        phone, done, pushed = connect(table.urls["free"]), [], []
        for command in COMMANDS:
            time.sleep(BETWEEN)
            seat, taken = alone(session, command)
            done.append(taken)
            body = json.dumps({"command": command, "id": str(step), "step": step}).encode()
            time.sleep(BETWEEN)
            start, step = time.perf_counter(), step + 1
            phone.sendall(request("POST", f"{table.urls[seat]}/do", body))
            await_step(streams, step)
            pushed.append(1000 * (time.perf_counter() - start))
            assert b'"ok":true' in phone.recv(2**20)
        print(f"redbook serve, odds {'shown' if odds else 'hidden'}, {len(COMMANDS)} commands")
        for name, times in (("Session.do alone", done), (f"from sending to the update at {PAGES} pages", pushed)):
            print(f"  {name}: median {median(times):.1f} ms, 90th centile {quantiles(times, n=10)[-1]:.1f} ms")
        print(f"  ratio of the medians: {median(pushed) / median(done):.2f}")
        print(f"  idle: {idle(table.process):.2%} of a core")
        memory = megabytes(table.process)
        print(f"  memory: {memory:.1f} MB, {memory - unserved(game(folder / 'do', odds)):.1f} more than `redbook do`")


def unserved(path):
    with subprocess.Popen([*REDBOOK, "do", path, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for command in COMMANDS:
            process.stdin.write(f"{command}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["ok"]
        return megabytes(process)


def in_the_app(path, serving):
    """The app's memory and idle CPU, once the commands have been typed at it."""
    ours, its = os.openpty()
    termios.tcsetwinsize(its, (24, 80))
    with subprocess.Popen([*REDBOOK, "open", path], stdin=its, stdout=its, stderr=its) as process:

        def press(keys, seconds=BETWEEN):
            os.write(ours, keys.encode())
            time.sleep(seconds)

        streams = [ours]
        threading.Thread(target=drain, args=[streams], daemon=True).start()
        press("", 3)
        if serving:
            press("@", 3)
            press("@")
            ledger = Ledger(path_for(Session.read(path)), [])
            pages = open_pages([f"http://{LOOPBACK}:{ledger['port']}/{each}" for each in ledger.secrets.values()])
            streams += [page.fileno() for page in pages]
        for command in COMMANDS:
            press(f":{command}\r")
        found = idle(process), megabytes(process)
        assert Session.read(path).record.done == 500 + len(COMMANDS)
        streams.clear()
        process.kill()
    return found


def drain(descriptors):
    with suppress(OSError):
        while descriptors:
            for ready in select.select(descriptors, [], [], 0.1)[0]:
                os.read(ready, 2**20)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ |= {"REDBOOK_CONFIG": name, "REDBOOK_HOST": LOOPBACK, "TERM": "xterm-256color"}
        for odds in (True, False):
            without_a_screen(folder / str(odds), odds)
        (idle_before, before), (idle_after, after) = (in_the_app(game(folder / str(n), True), n) for n in (0, 1))
        print(f"the app, odds shown: {before:.1f} MB and {idle_before:.2%} idle")
        print(f"  serving {PAGES} pages: {after - before:.1f} MB more, and {idle_after:.2%} idle")
