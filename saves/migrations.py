"""Bringing a save of an earlier format up to its game's present one.

Each game has a module `saves/<game>/formats.py`, whose STEPS take a state of one format, as plain data, to the
next. The first starts from format 1. Any change to the shape of a game's state needs one more.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any

from msgspec.structs import replace

from redbook.rules.core.game import Game
from redbook.rules.core.names import fold
from redbook.rules.core.schema import build
from redbook.saves import changes
from redbook.saves.history import Entry, amending, as_amended

Data = dict[str, Any]
Step = Callable[[Data], Data]
_SIGNED_SET = re.compile(r"(?i)^([! ]*set .+ )\+(?=\d+$)")


def _steps(game: str) -> Sequence[Step]:
    steps: Sequence[Step] = import_module(f"redbook.saves.{game}.formats").STEPS
    return steps


def format_of(game: str) -> int:
    return len(_steps(game)) + 1


def with_stack(state: Data, *frames: Data) -> Data:
    """What format 2 brought to every game: the seed as text, and the open procedures, of which the last asks."""
    seed = {"seed": str(state["seed"]).strip()} if "seed" in state else {}
    return state | seed | {"stack": [*frames]}


def migrate_state(game: str, data: Data, version: int) -> Data:
    data = changes.plain(data)
    for step in _steps(game)[version - 1 :]:
        data = step(data)
    return data


def migrate_history(game: Game[Any], first: Data, entries: list[Entry], version: int) -> list[Entry]:
    """Rebuilds each state from the first, migrates it, and takes the differences again."""

    def whole(data: Data) -> Data:
        """With the fields that a step left to their defaults, or the changes would not fit the state as it is read."""
        return changes.plain(build(game.state_type, migrate_state(game.key, data, version)))

    def retraced(line: list[Entry]) -> list[Entry]:
        data, before, migrated = changes.plain(first), whole(first), []
        for entry in line:
            after = whole(data := entry.applied(data))
            migrated.append(replace(entry, change=Entry.between("", (), before, after).change))
            before = after
        return migrated

    if version == 1:  # then `set KEY +N` set it to N, as an amendment must when it plays the entry again
        entries = [replace(entry, command=_SIGNED_SET.sub(r"\1", entry.command)) for entry in entries]
    history = retraced(entries)
    for at, entry in enumerate(entries):
        if entry.rewrites:
            history[at] = amending(history[at], as_amended(history[:at]), retraced(as_amended(entries[: at + 1])))
    return history


def spelled_like(typed: Any, written: Any) -> Any:
    """A state as an editor left it, in the app's own spelling wherever it says the same, for the steps to read."""
    if isinstance(typed, Mapping) and isinstance(written, Mapping):
        keys = {fold(key): key for key in written}
        named = {key if key in written else keys.get(fold(key), key): value for key, value in typed.items()}
        if len(named) < len(typed):
            return typed  # a key is given twice, which reading it will say
        return {key: spelled_like(value, written.get(key)) for key, value in named.items()}
    if isinstance(typed, list) and isinstance(written, list):
        return [spelled_like(item, written[n] if n < len(written) else None) for n, item in enumerate(typed)]
    same = isinstance(written, int) and str(typed).strip().lower() == str(written).lower()
    return written if same else typed
