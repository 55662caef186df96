"""Odds worked out behind the screen, so that they never delay a key."""

import asyncio
import time
from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar

from textual.worker import Worker, get_current_worker

from redbook.tui.terminal.widgets.pane import Sheet

K = TypeVar("K", bound=Hashable)
R = TypeVar("R")
_KEPT = 16  # so that undo finds its odds ready
_PAINT_SECONDS = 0.03
_painted_by = 0.0


def give_way() -> None:
    """All odds wait from now until the screen has had time to paint, since they compete for the interpreter."""
    global _painted_by
    _painted_by = time.monotonic() + _PAINT_SECONDS


class _Cancelled(Exception):
    pass


def _pause() -> None:
    while (wait := _painted_by - time.monotonic()) > 0:
        time.sleep(wait)
    if get_current_worker().is_cancelled:
        raise _Cancelled


class BackgroundOdds(Generic[K, R]):
    """Results by position. QuestionBar is by position too, so a stale result can't be shown.

    A thread can't be interrupted: `work` must call its second argument every few milliseconds,
    which lets a key through and ends the work once it is no longer wanted.
    """

    def __init__(self, widget: Sheet, work: Callable[[K, Callable[[], None]], R]) -> None:
        self._widget, self._work = widget, work
        self._results: dict[K, R] = {}
        self._running: tuple[K, Worker[None]] | None = None

    def get(self, position: K) -> R | None:
        """The result, or None while it is worked out; the widget and any dialog are then drawn again."""
        if self._running and self._running[0] != position:
            self.cancel()
        if position not in self._results and not self._running:
            self._running = position, self._widget.run_worker(partial(self._run, position), description="odds")
        return self._results.get(position)

    def cancel(self) -> None:
        if self._running:
            self._running[1].cancel()
        self._running = None

    async def _run(self, position: K) -> None:
        await asyncio.sleep(_PAINT_SECONDS)
        result = await asyncio.to_thread(self._work, position, _pause)
        self._results = dict([*self._results.items(), (position, result)][-_KEPT:])
        self._running = None
        self._widget.redraw()
        self._widget.host.redraw()
