"""Bringing a save of an earlier format up to this one.

Any change to the shape of a game's state is a new format: raise FORMAT, and add to STEPS a function
that takes the game's key and a state of the old shape, as plain data, and returns one of the new.
"""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from redbook.saves.history import Entry

FORMAT = 1
Data = dict[str, Any]
STEPS: dict[int, Callable[[str, Data], Data]] = {}  # by the format that each starts from


def migrate_state(game: str, data: Data, version: int) -> Data:
    data = deepcopy(data)
    for step in range(version, FORMAT):
        data = STEPS[step](game, data)
    return data


def migrate_history(game: str, first: Data, entries: list[Entry], version: int) -> list[Entry]:
    """Rebuilds each state from the first, migrates it, and takes the differences again."""
    data, before, migrated = first, migrate_state(game, first, version), []
    for entry in entries:
        data = entry.applied(data)
        after = migrate_state(game, data, version)
        migrated.append(Entry.between(entry.command, entry.events, before, after))
        before = after
    return migrated
