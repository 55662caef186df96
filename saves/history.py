"""A game's history: every command, what it made happen, and how to take it back."""

import json
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct, field

from redbook.rules.core.events import Event, Reminded
from redbook.rules.core.game import Game
from redbook.saves import changes

_EVENTS = msgspec.json.Decoder(tuple[Event, ...])


def ascii_json(data: object) -> str:
    """The app's own data is ASCII, so that no editor's choice of encoding can alter it."""
    return json.dumps(data, separators=(",", ":"))


def literal(text: str) -> str:
    """JSON as a TOML literal string, which parses many times faster than nested tables."""
    return "'''" + text.replace("''", "'\\u0027") + "'''"


def said(events: Iterable[Event]) -> str:
    return " ".join(event.text for event in events if event.text)


class Entry(Struct, frozen=True, dict=True):
    command: str
    events: tuple[Event, ...]
    change: str  # JSON; see `changes`

    @classmethod
    def between(cls, command: str, events: Iterable[Event], old: dict[str, Any], new: dict[str, Any]) -> "Entry":
        return cls(command, tuple(events), ascii_json(changes.difference(old, new)))

    @classmethod
    def read(cls, command: str, events: str, change: str) -> "Entry":
        return cls(command, _EVENTS.decode(events), change)

    @cached_property
    def toml(self) -> bytes:
        """Kept, since an entry never changes: saving a long game is then mostly a join."""
        events = literal(msgspec.json.encode(self.events).decode())
        command = msgspec.json.encode(self.command).decode()  # printable text is quoted alike in JSON and TOML
        return f"\n[[history]]\ncommand = {command}\nevents = {events}\nchange = {literal(self.change)}\n".encode()

    @property
    def label(self) -> str:
        """What undo and redo call it."""
        return next((e.text for e in self.events if e.text and not isinstance(e, Reminded)), self.command)

    def applied(self, data: dict[str, Any], backwards: bool = False) -> dict[str, Any]:
        return changes.apply(data, msgspec.json.decode(self.change), backwards)


class Record(Struct):
    """All that a save holds."""

    game: Game[Any]
    title: str
    state: Any
    entries: list[Entry] = field(default_factory=list)
    done: int = 0  # the entries after this many were undone

    def add(self, command: str, events: Iterable[Event], state: Any) -> None:
        entry = Entry.between(command, events, changes.plain(self.state), changes.plain(state))
        self.entries[self.done :] = [entry]
        self.state, self.done = state, self.done + 1

    def state_at(self, done: int) -> Any:
        data = changes.plain(self.state)
        for entry in reversed(self.entries[done : self.done]):
            data = entry.applied(data, backwards=True)
        for entry in self.entries[self.done : done]:
            data = entry.applied(data)
        return self.game.read_state(data)
