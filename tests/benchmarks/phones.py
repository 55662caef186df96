"""What serving costs: a 500-command War of the Ring for four players, with 8 pages open. Needs Linux's /proc."""

import json
import os
import selectors
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

from common import TURN, long_game

from redbook.rules import Refusal
from redbook.saves import Session
from serving import served
from support import REDBOOK

PAGES, TURNS, IDLE_SECONDS = 8, 4, 20
BETWEEN = 0.25  # seconds; far less than at a table, so odds are often still being worked out
COMMANDS = [line.strip() for line in TURN.split(";")] * TURNS


def game(path):
    with Session.open(long_game(path, 499)) as session:
        session.do("!players 4")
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
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def unserved(path):
    """The memory of `redbook do` after the same commands."""
    with subprocess.Popen([*REDBOOK, "do", path, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for command in COMMANDS:
            process.stdin.write(f"{command}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["ok"]
        return megabytes(process)


def main(folder):
    with served(game(folder / "served.toml")) as table, Session.open(game(folder / "alone.toml")) as session:
        urls, step, streams = [*table.urls.values()], table.table("watch")["step"], []
        for url in (urls * 2)[:PAGES]:
            table.client.get(url).raise_for_status()
            streams.append(connect(url))
            streams[-1].sendall(request("GET", f"{url}/events"))
        await_step(streams, step)
        phone, done, pushed = connect(urls[0]), [], []
        for command in COMMANDS:
            time.sleep(BETWEEN)
            seat, taken = alone(session, command)
            done.append(taken)
            time.sleep(BETWEEN)
            body = json.dumps({"command": command, "id": str(step), "step": step}).encode()
            start, step = time.perf_counter(), step + 1
            phone.sendall(request("POST", f"{table.urls[seat]}/do", body))
            await_step(streams, step)
            pushed.append(1000 * (time.perf_counter() - start))
            assert b'"ok":true' in phone.recv(2**20)
        for name, times in (("Session.do alone", done), (f"sent to updated on {PAGES} pages", pushed)):
            print(f"{name}: median {median(times):.1f} ms, 90th centile {quantiles(times, n=10)[-1]:.1f} ms")
        print(f"ratio of medians: {median(pushed) / median(done):.2f}, over {len(COMMANDS)} commands")

        time.sleep(5)  # for the last odds
        before = cpu_seconds(table.process)
        time.sleep(IDLE_SECONDS)
        print(f"idle: {(cpu_seconds(table.process) - before) / IDLE_SECONDS:.2%} of a core")
        with_server, without = megabytes(table.process), unserved(game(folder / "unserved.toml"))
        print(f"memory: {with_server:.1f} MB, {with_server - without:.1f} MB more than `redbook do`")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REDBOOK_CONFIG"] = folder
        main(Path(folder))
