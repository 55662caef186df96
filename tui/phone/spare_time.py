"""Odds are worked out on the side: they stand still for commands, and are given up once the game has moved on."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")
HEAD_START = 0.05  # seconds that a command and its updates have before odds compete for the interpreter


class _Outdated(Exception):
    pass


class SpareTime:
    def __init__(self) -> None:
        # A long look at the war must not keep the next Hunt's advice from everyone.
        self._pushed, self._asked_for = ThreadPoolExecutor(1, "odds"), ThreadPoolExecutor(1, "sheet-odds")
        self._held_until, self._moment = 0.0, 0

    def give_way(self) -> None:
        """The odds wait for a moment, since something more pressing needs the interpreter."""
        self._held_until = time.monotonic() + HEAD_START

    def move_on(self) -> None:
        self._moment += 1
        self.give_way()

    def close(self) -> None:
        self.move_on()
        for worker in (self._pushed, self._asked_for):
            worker.shutdown(wait=False)

    def run(self, work: Callable[[Callable[[], None]], T], asked_for: bool = False) -> asyncio.Future[T | None]:
        """`work` is given a pause, to call often. The result is None if the game moved on first."""
        moment = self._moment

        def pause() -> None:
            while moment == self._moment and (wait := self._held_until - time.monotonic()) > 0:
                time.sleep(wait)
            if moment != self._moment:
                raise _Outdated

        def attempt() -> T | None:
            with suppress(_Outdated):
                pause()
                return work(pause)
            return None

        return asyncio.wrap_future((self._asked_for if asked_for else self._pushed).submit(attempt))
