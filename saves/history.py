"""A game's history: every command, what it made happen, and how to take it back.

Entries never change. An amendment is one more entry, which carries new versions of the earlier ones that it
altered; `as_amended` lays those over them. So undo takes an amendment back like any other command.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from redbook.rules.core.events import Event, Reminded, Warned
from redbook.rules.core.game import Game
from redbook.rules.core.objections import Invalid, Refusal
from redbook.rules.core.seats import Seat
from redbook.saves import changes

STRUCK = "(struck out)"
_EVENTS = msgspec.json.Decoder(tuple[Event, ...])


def ascii_json(data: object) -> str:
    """The app's own data is ASCII, so that no editor's choice of encoding can alter it."""
    text = msgspec.json.encode(data).decode()
    return text if text.isascii() else json.dumps(data, separators=(",", ":"))


def literal(text: str) -> str:
    """JSON as a TOML literal string, which parses many times faster than nested tables."""
    return "'''" + text.replace("''", "'\\u0027") + "'''"


def said(events: Iterable[Event]) -> str:
    return " ".join(event.text for event in events if event.text and not isinstance(event, Warned))


def warnings(events: Iterable[Event]) -> list[str]:
    return [event.text.removeprefix("Warning: ") for event in events if isinstance(event, Warned)]


class Entry(Struct, frozen=True, dict=True, omit_defaults=True):
    command: str
    events: tuple[Event, ...]
    change: str  # JSON; see `changes`
    rewrites: dict[int, "Entry"] = {}  # an amendment's, by entry number
    first_die: int | None = None  # where an amended entry's dice begin, if not where the entry before left off

    @classmethod
    def between(cls, command: str, events: Iterable[Event], old: dict[str, Any], new: dict[str, Any]) -> "Entry":
        return cls(command, tuple(events), ascii_json(changes.difference(old, new)))

    @classmethod
    def read(cls, command: str, events: str, change: str, rewrites: str | None = None) -> "Entry":
        rewritten = {} if rewrites is None else msgspec.json.decode(rewrites, type=dict[int, Entry])
        return cls(command, _EVENTS.decode(events), change, rewritten)

    @cached_property
    def toml(self) -> bytes:
        """Kept, since an entry never changes: saving a long game is then mostly a join."""
        events = literal(msgspec.json.encode(self.events).decode())
        command = msgspec.json.encode(self.command).decode()  # printable text is quoted alike in JSON and TOML
        text = f"\n[[history]]\ncommand = {command}\nevents = {events}\nchange = {literal(self.change)}\n"
        if self.rewrites:
            text += f"rewrites = {literal(msgspec.json.encode(self.rewrites).decode())}\n"
        return text.encode()

    @property
    def is_amendment(self) -> bool:
        return self.command.startswith(("amend ", "!amend "))

    def label(self, seat: Seat) -> str:
        """What undo and redo call it."""
        return next((e.text for e in seat.hears(self.events) if e.text and not isinstance(e, Reminded)), "an entry")

    def applied(self, data: dict[str, Any], backwards: bool = False) -> dict[str, Any]:
        return changes.apply(data, msgspec.json.decode(self.change), backwards)


def as_amended(entries: Sequence[Entry], skipped: int = 0) -> list[Entry]:
    """The same number of entries, which lead from the same first state to the same last one."""
    line = [*entries]
    for entry in entries:
        if entry.rewrites:
            for number, rewritten in entry.rewrites.items():
                if number > skipped:
                    line[number - skipped - 1] = rewritten
    return line


def amending(amendment: Entry, old: Sequence[Entry], new: Sequence[Entry]) -> Entry:
    """The amendment with what turns the old line into the new one, which ends in its own place there."""
    rewrites = {n: entry for n, entry in enumerate(new, 1) if n > len(old) or entry != old[n - 1]}
    return replace(amendment, rewrites=rewrites)


class Record(Struct):
    """All that a save holds."""

    game: Game[Any]
    title: str
    state: Any
    entries: list[Entry] = field(default_factory=list)
    done: int = 0  # the entries after this many were undone

    @property
    def log(self) -> list[Entry]:
        """What was played, as amended."""
        return self.latest(self.done)

    def latest(self, count: int) -> list[Entry]:
        """The end of the log. An amendment only rewrites what came before it, so the rest needn't be read."""
        skipped = max(0, self.done - count)
        return as_amended(self.entries[skipped : self.done], skipped)

    def entry_for(self, command: str, events: Iterable[Event], state: Any) -> Entry:
        return Entry.between(command, events, changes.plain(self.state), changes.plain(state))

    def add(self, entry: Entry, state: Any) -> None:
        self.entries[self.done :] = [entry]
        self.state, self.done = state, self.done + 1

    def state_at(self, done: int) -> Any:
        data = changes.plain(self.state)
        try:
            for entry in reversed(self.entries[done : self.done]):
                data = entry.applied(data, backwards=True)
            for entry in self.entries[self.done : done]:
                data = entry.applied(data)
            return self.game.read_state(data)
        except (changes.Mismatch, msgspec.MsgspecError, Refusal):
            raise Invalid("The history is damaged there, so the game can't go to that point.") from None

    def flattened(self) -> "Record":
        """As if the amended entries had been made that way."""
        return replace(self, entries=self.log + self.entries[self.done :])
