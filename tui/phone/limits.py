"""Bounds on what phones can ask, far above a real table's. docs/phones.md lists them."""

import time

BODY = 16 * 1024  # bytes
ID = 200  # characters
CONNECTIONS = 200  # below the 256 open files that macOS allows a process
CONNECTIONS_FROM_ONE = 100
PAGES_A_SEAT = 16
BURST, RATE = 600, 60  # a seat's requests at once, and a second from then on
PATIENCE = 10.0  # seconds for a request to arrive in full
SILENCE = 20  # seconds without an acknowledgement, after which a phone counts as gone
REPLIES = 1000  # of a seat, kept for its retries


class Allowance:
    """A token bucket."""

    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(BURST, self._left + (now - self._at) * RATE), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
