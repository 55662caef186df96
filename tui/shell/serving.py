"""`redbook serve`: the game is held for phones, with no screen but a few lines."""

import asyncio
import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import click

from redbook.rules.core.limits import printable
from redbook.rules.core.words import listed
from redbook.saves import Session, Unsaved, shelf
from redbook.saves.glances import Glances
from redbook.saves.reading import decode
from redbook.tui.phone import qr
from redbook.tui.phone.network import CannotListen
from redbook.tui.phone.server import Server
from redbook.tui.shell import script

_GLANCE_SECONDS = 1.0
_BACKUP_SECONDS = 0.05
_WHITE, _BLACK = 231, 16  # no terminal's theme changes these two
_KEYS = "Enter: next seat.  r Enter: renew its link.  :COMMAND: enter one.  q Enter: stop."


def hold(session: Session, host: str | None, port: int | None, as_json: bool, on_terminal: bool) -> None:
    """Until it is told to stop."""
    try:
        asyncio.run(_Holder(session, host, port, as_json, on_terminal and not as_json).run())
    except CannotListen as error:
        raise click.ClickException(str(error)) from None
    finally:
        session.soon = lambda work: work()
    if session.trouble:
        raise click.ClickException(f"The last entries could not be written. {shelf.rescue(session)}")


class _Holder:
    def __init__(self, session: Session, host: str | None, port: int | None, as_json: bool, talking: bool) -> None:
        self.session, self.where, self.as_json, self.talking = session, (host, port), as_json, talking
        self.at = 0  # the seat whose code is shown
        self.links: dict[str, str] = {}
        self.company: list[str] = []
        self.trouble: str | None = None
        self.ended, self.glances = asyncio.Event(), Glances()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        endings = [signal.SIGINT, signal.SIGTERM]
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
            endings.append(signal.SIGHUP)
        for ending in endings:
            signal.signal(ending, lambda *_: loop.call_soon_threadsafe(self.ended.set))
        self.session.soon = lambda work: loop.call_later(_BACKUP_SECONDS, work)
        self.server = Server(self.session, *self.where)
        self.server.on_news = self._tell_news
        try:
            self._begin(lambda line: loop.call_soon_threadsafe(self._take, line))
            while not self.ended.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.ended.wait(), _GLANCE_SECONDS)
                self._glance()
        finally:
            self.server.stop()
            await self.server.stopped()

    def _begin(self, take: Callable[[str], object]) -> None:
        self.links = self.server.links
        if self.as_json:
            click.echo(json.dumps({"seats": self.links}))
        elif self.talking:
            self._show()
            threading.Thread(target=_read_lines, args=[take], daemon=True).start()
        else:
            click.echo("\n".join(f"{seat}: {link}" for seat, link in self.links.items()))
        if len(self.links) == 1:
            self.session.notices.append("Only spectators have a seat yet. Each player gets one once they are entered.")
        self._tell_news()

    def _glance(self) -> None:
        with suppress(Unsaved):
            if self.session.trouble:
                self.session.save()
            elif self.glances.changed(self.session.path, at_once=False):
                self.session.notice_outside_edit()
        self.server.host.notice()
        self._tell_news()

    def _tell_news(self) -> None:
        server, news = self.server, self.session.notices
        if self.trouble != self.session.trouble:
            self.trouble = self.session.trouble
            news.append(f"NOT SAVED: {self.trouble} Phones can enter nothing." if self.trouble else "Saved again.")
        company = [label for seat, label in server.host.seats.items() if seat in server.connected]
        if company != self.company and not self.as_json:
            news.append(f"Connected: {listed(company) if company else 'nobody'}.")
        old, self.links, self.company = self.links, server.links, company
        if not self.talking:
            news += [f"{seat}: {link}" for seat, link in self.links.items() if old.get(seat) != link]
        elif old != self.links:
            self._show()
        try:
            script.tell_notices(self.session)
        except OSError:  # nobody reads them any more, which is no reason to stop the game
            news.clear()

    @property
    def seat(self) -> str:
        return [*self.links][self.at % len(self.links)]

    def _show(self) -> None:
        """One at a time, so that nobody scans another's."""
        link, label = self.links[self.seat], self.server.host.seats[self.seat]
        click.clear()
        for row in qr.rows(link) if "utf" in sys.stdout.encoding.lower() else ():
            click.echo("".join(click.style(run, fg=_WHITE, bg=_WHITE if white else _BLACK) for run, white in row))
        click.echo(printable(f"{label} ({self.at % len(self.links) + 1} of {len(self.links)}): {link}"))
        click.echo(_KEYS)
        if others := [each for each in self.server.addresses if each != self.server.address]:
            click.echo(f"a Enter: use {listed(others, 'or')} instead.")
        self.company = []  # so that it is told again

    def _take(self, line: str) -> None:
        if line == "q":
            self.ended.set()
        elif line == "r":
            self.server.host.renew(self.seat)
        elif line == "a" and len(self.server.addresses) > 1:
            self.server.next_address()
        elif line.startswith(":"):
            script.apply(self.session, [line[1:]], as_json=False, keep_going=False)
            self.server.host.notice()
        elif line:
            click.echo(_KEYS)
        else:
            self.at += 1
            self._show()
        self._tell_news()


def _read_lines(take: Callable[[str], object]) -> None:
    """Unbuffered: a thread that waits in `sys.stdin` would hold its lock as Python ends."""
    with suppress(OSError, RuntimeError):
        while raw := os.read(sys.stdin.fileno(), 4096):
            take(decode(raw).strip())
        take("q")
