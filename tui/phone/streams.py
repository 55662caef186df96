"""The stream of updates to each open page.

A page has no queue. Whenever it can take more, it is sent what differs from what it has, so a slow one skips
steps and holds up nothing.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from functools import partial

import msgspec

from redbook.tui.phone import limits, pages
from redbook.tui.phone.host import Host
from redbook.tui.phone.scene import Scene
from redbook.tui.phone.spare_time import HEAD_START, SpareTime

BEAT_SECONDS = 5.0
_BEAT = b"event: beat\ndata: {}\n\n"
_NO_SEAT = "This link is no longer in use. Ask for a new one at the main screen."
STOPPED = "The game is no longer being served."
_CROWDED = "This seat has too many pages open, and this one was the oldest."


def _event(name: str, data: object) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), msgspec.json.encode(data))


class _Listener:
    def __init__(self, secret: str, asked: Mapping[str, str]) -> None:
        self.secret, self.asked = secret, asked
        self.woken = asyncio.Event()
        self.crowded_out = False


class Streams:
    def __init__(self, host: Host, on_company: Callable[[], None], on_fault: Callable[[BaseException], None]) -> None:
        self._host, self._on_company, self._on_fault = host, on_company, on_fault
        self._listeners: list[_Listener] = []
        self._drawn: dict[object, dict[str, str]] = {}  # the parts as the game stands, by seat and query
        self.spare_time = SpareTime()
        self.closed = False
        host.on_change = self._changed

    @property
    def connected(self) -> Counter[str]:
        """How many pages each seat has open."""
        return Counter(filter(None, (self._host.seat_of(each.secret) for each in self._listeners)))

    def close(self) -> None:
        self.closed = True
        self._changed()
        self.spare_time.close()

    def _changed(self) -> None:
        self._drawn = {}
        self.spare_time.move_on()
        self._wake()

    def _wake(self) -> None:
        for listener in self._listeners:
            listener.woken.set()

    async def events(self, secret: str, asked: Mapping[str, str]) -> AsyncIterator[bytes]:
        listener = _Listener(secret, asked)
        self._admit(listener)
        has: dict[str, str] = {}
        step = None
        try:
            while not (self.closed or listener.crowded_out) and (seat := self._host.seat_of(secret)):
                listener.woken.clear()
                parts = self._parts(seat, asked)
                news = {id: html for id, html in parts.items() if has.get(id) != html}
                news |= dict.fromkeys(has.keys() - parts.keys(), "")
                if news or step != self._host.step:
                    has, step = parts, self._host.step
                    yield _event("update", {"step": step, "parts": news})
                while not await _set_within(listener.woken, BEAT_SECONDS):
                    yield _BEAT
            yield _event("gone", {"said": STOPPED if self.closed else _CROWDED if listener.crowded_out else _NO_SEAT})
        finally:
            self._listeners.remove(listener)
            self._on_company()

    def _admit(self, listener: _Listener) -> None:
        """The oldest gives way, since it is most likely a phone that went to sleep: one that wakes always gets in."""
        self._listeners.append(listener)
        for old in [each for each in self._listeners if each.secret == listener.secret][: -limits.PAGES_A_SEAT]:
            old.crowded_out = True
            old.woken.set()
        self._on_company()

    def _parts(self, seat: str, asked: Mapping[str, str]) -> dict[str, str]:
        key = seat, *sorted(asked.items())
        if key not in self._drawn:
            if len(self._drawn) > limits.CONNECTIONS:  # most are for pages that have gone
                self._changed()
            scene = self._host.scene(seat, asked)
            self._drawn[key] = pages.parts(scene)
            self.spare_time.give_way()
            asyncio.get_running_loop().call_later(HEAD_START, self._work_out, self._drawn, key, scene)
        return self._drawn[key]

    def _work_out(self, drawn: dict[object, dict[str, str]], key: object, scene: Scene) -> None:
        """Adds the slow parts, unless the game moves on first."""

        def finished(job: asyncio.Future[dict[str, str] | None]) -> None:
            if job.cancelled():
                return
            if fault := job.exception():
                self._on_fault(fault)
            elif slow := job.result():
                drawn[key] = drawn[key] | slow
                self._wake()

        if drawn is self._drawn:
            self.spare_time.run(partial(pages.later, scene)).add_done_callback(finished)


async def _set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
