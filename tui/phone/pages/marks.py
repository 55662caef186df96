"""How a page names an intent that is no command: by a digest, good only for what that seat was offered."""

from collections import OrderedDict
from collections.abc import Iterator
from hashlib import blake2b
from threading import Lock

from msgspec import Struct
from msgspec.structs import astuple

from redbook.rules.core.deeds import Intent, Opens, Says, Shows, Steps

_MOST_KEPT = 20_000


def _spelled(value: object) -> str:
    """Without addresses, so that it is the same after a restart."""
    if isinstance(value, Struct):
        return type(value).__name__ + _spelled(astuple(value))
    if isinstance(value, tuple):
        return f"({','.join(map(_spelled, value))})"
    name = getattr(value, "__qualname__", None)
    return f"{value.__module__}.{name}" if name else repr(value)


def mark_of(intent: Intent) -> str:
    return blake2b(_spelled(intent).encode(), digest_size=8).hexdigest()


def intents_in(value: object) -> Iterator[Intent]:
    if isinstance(value, Opens | Shows | Steps | Says):
        yield value
    elif isinstance(value, Struct | tuple | list):
        for each in astuple(value) if isinstance(value, Struct) else value:
            yield from intents_in(each)


class Offered:
    """The intents on each seat's latest sheets. They outlast the step, so an update closes no menu."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, str], Intent] = OrderedDict()
        self._lock = Lock()

    def keep(self, link: str, offered: object) -> None:
        marked = {(link, mark_of(intent)): intent for intent in intents_in(offered)}
        with self._lock:
            for key, intent in marked.items():
                self._kept[key] = intent
                self._kept.move_to_end(key)
            while len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)

    def find(self, link: str, mark: str) -> Intent | None:
        with self._lock:
            return self._kept.get((link, mark))


OFFERED = Offered()
