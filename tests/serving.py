"""A game served on loopback, and a seat's stream of updates without a browser."""

import asyncio
import json
import ssl
import subprocess
from contextlib import asynccontextmanager, contextmanager

import httpx

from redbook.saves import Session
from support import REDBOOK

LOOPBACK = "127.0.0.1"
# No proxy, and no time spent on loading certificates.
_CLIENT = {"trust_env": False, "timeout": 30, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


class Served:
    """`redbook serve` in a process of its own."""

    def __init__(self, path):
        self.path, self.client, self.process = path, httpx.Client(**_CLIENT), None

    def start(self, program=REDBOOK):
        words = [*program, "serve", str(self.path), "--host", LOOPBACK, "--port", "0", "--json"]
        self.process = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
        self.urls = json.loads(self.process.stdout.readline())["seats"]

    def stop(self, kill=False):
        """Returns whatever else it printed."""
        if self.process.stdout.closed:
            return ""
        (self.process.kill if kill else self.process.terminate)()
        return self.process.communicate(timeout=30)[0]

    def do(self, seat, command, **more):
        return self.client.post(f"{self.urls[seat]}/do", json={"command": command, **more}).json()

    def table(self, seat):
        return self.client.get(f"{self.urls[seat]}/table").json()


@contextmanager
def served(path, program=REDBOOK):
    table = Served(path)
    try:
        table.start(program)
        yield table
    finally:
        table.stop()
        table.client.close()


class Phones:
    """Requests to a server on this event loop."""

    def __init__(self, server):
        self.server, self.client = server, httpx.AsyncClient(**_CLIENT)

    async def do(self, seat, command, **more):
        return (await self.client.post(f"{self.server.links[seat]}/do", json={"command": command, **more})).json()

    async def table(self, seat):
        return (await self.client.get(f"{self.server.links[seat]}/table")).json()

    @asynccontextmanager
    async def stream(self, seat):
        """Gives each event as its name and its data."""

        async def events(lines):
            async for line in lines:
                if line.startswith("event: "):
                    yield line.removeprefix("event: "), json.loads((await anext(lines)).removeprefix("data: "))

        async with self.client.stream("GET", f"{self.server.links[seat]}/events") as response:
            yield events(response.aiter_lines())


def serve(path, play):
    """Runs `async play(phones)` against a server in this process."""
    from redbook.tui.phone.server import Server

    async def run():
        with Session.open(path) as session:
            phones = Phones(Server(session, LOOPBACK, 0))
            try:
                return await asyncio.wait_for(play(phones), 60)
            finally:
                await phones.client.aclose()
                phones.server.stop()
                await phones.server.stopped()

    return asyncio.run(run())
