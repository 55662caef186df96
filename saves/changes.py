"""The difference between two states as plain data, which can be applied either way.

A change is a list of edits. `[path, old, new]` replaces a value, and `[path, old, new, start]`
replaces a run of a list's items, so that a list that grows costs only what it gained.
"""

from typing import Any

from msgspec import json

Change = list[list[Any]]


class Mismatch(Exception):
    """The change was not made from this state."""


def plain(state: object) -> dict[str, Any]:
    data: dict[str, Any] = json.decode(json.encode(state))
    return data


def difference(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Change:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict) and (old.keys() == new.keys()):
        return [edit for key in old for edit in difference(old[key], new[key], (*path, key))]
    if not isinstance(old, list) or not isinstance(new, list):
        return [[[*path], old, new]]
    if len(old) == len(new) and isinstance(old[0], dict):
        return [edit for index, item in enumerate(old) for edit in difference(item, new[index], (*path, index))]
    shorter, start, tail = min(len(old), len(new)), 0, 0
    while start < shorter and old[start] == new[start]:
        start += 1
    while start + tail < shorter and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    return [[[*path], old[start : len(old) - tail], new[start : len(new) - tail], start]]


def apply(data: dict[str, Any], change: Any, backwards: bool = False) -> dict[str, Any]:
    """Edits the data in place. It takes over the change's values, so give it a fresh one."""
    root = [data]
    try:
        for path, old, new, *start in change:
            if backwards:
                old, new = new, old
            holder: Any = root
            steps: list[Any] = [0, *path]
            *parents, last = steps
            for part in parents:
                holder = holder[part]
            if start:
                holder, last = holder[last], slice(start[0], start[0] + len(old))
            if holder[last] != old:
                raise Mismatch
            holder[last] = new
    except (LookupError, TypeError, ValueError):
        raise Mismatch from None
    return root[0]
