"""Noticing that a file has changed, by a glance at it now and then."""

from contextlib import suppress
from pathlib import Path

from redbook.saves import disk


class Glances:
    def __init__(self) -> None:
        self._seen: object = ()
        self._acted_on: object = ()

    def changed(self, path: Path, at_once: bool) -> bool:
        """Unless at once, only when whoever writes it has had a moment to finish."""
        stamp = None
        with suppress(OSError):
            stamp = disk.stamp(path)
        settled, self._seen = stamp == self._seen, stamp
        if stamp == self._acted_on or not (settled or at_once):
            return False
        self._acted_on = stamp
        return True
