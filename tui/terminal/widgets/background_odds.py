"""Odds worked out behind the screen, so that they never delay a key."""

import time
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from textual.worker import Worker, get_current_worker

from redbook.tui.terminal.widgets.pane import Sheet

K = TypeVar("K", bound=Hashable)
R = TypeVar("R")
_KEPT = 16  # so that undo finds its odds ready


class _Cancelled(Exception):
    pass


class BackgroundOdds(Generic[K, R]):
    """Results by position. QuestionBar is by position too, so a stale result can't be shown.

    A thread can't be interrupted and competes for the interpreter: `work` must call its second argument
    every few milliseconds, which lets a key through and ends the work once it is no longer wanted.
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
            self._running = position, self._widget.run_worker(lambda: self._run(position), thread=True)
        return self._results.get(position)

    def cancel(self) -> None:
        if self._running:
            self._running[1].cancel()
        self._running = None

    def _run(self, position: K) -> None:
        worker = get_current_worker()

        def pause() -> None:
            time.sleep(0)
            if worker.is_cancelled:
                raise _Cancelled

        try:
            result = self._work(position, pause)
        except _Cancelled:
            return
        self._widget.call_later(self._finished, position, result)

    def _finished(self, position: K, result: R) -> None:
        self._results = dict([*self._results.items(), (position, result)][-_KEPT:])
        if self._running and self._running[0] == position:
            self._running = None
        self._widget.refresh()
        self._widget.host.redraw()
