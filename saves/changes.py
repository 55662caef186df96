"""The difference between two states as plain data, which can be applied either way.

A change is a list of edits. `[path, old, new]` replaces a value. `[path, old, new, start]` replaces a run of a
list's items or of a table's keys, so that one that grows costs only what it gained.
"""

from typing import Any

from msgspec import json

Change = list[list[Any]]
Path = tuple[str | int, ...]


class Mismatch(Exception):
    """The change was not made from this state."""


def plain(state: object) -> dict[str, Any]:
    data: dict[str, Any] = json.decode(json.encode(state))
    return data


def difference(old: Any, new: Any, path: Path = ()) -> Change:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        return _of_tables(old, new, path)
    if isinstance(old, list) and isinstance(new, list):
        return _of_lists(old, new, path)
    return [[[*path], old, new]]


def _of_tables(old: dict[str, Any], new: dict[str, Any], path: Path) -> Change:
    changed = [edit for key in old if key in new for edit in difference(old[key], new[key], (*path, key))]
    lost = [[[*path], {key: old[key]}, {}, at] for at, key in enumerate(old) if key not in new]
    gained = [[[*path], {}, {key: new[key]}, at] for at, key in enumerate(new) if key not in old]
    return changed + lost[::-1] + gained


def _of_lists(old: list[Any], new: list[Any], path: Path) -> Change:
    if len(old) == len(new) and isinstance(old[0], dict):
        runs = [(0, len(old), 0, len(new))]
    elif old == new[: len(old)]:
        runs = [(len(old), len(old), len(old), len(new))]
    else:
        from difflib import SequenceMatcher  # most commands get by without it

        matcher = SequenceMatcher(None, [*map(json.encode, old)], [*map(json.encode, new)])
        runs = [(i, j, k, m) for how, i, j, k, m in matcher.get_opcodes() if how != "equal"]
    edits: Change = []
    for start, stop, first, last in reversed(runs):  # from the end, so that each edit finds its place unmoved
        was, now = old[start:stop], new[first:last]
        paired = min(len(was), len(now)) if was and isinstance(was[0], dict) else 0
        if was[paired:] or now[paired:]:
            edits.append([[*path], was[paired:], now[paired:], start + paired])
        edits += [edit for n in range(paired) for edit in difference(was[n], now[n], (*path, start + n))]
    return edits


def apply(data: dict[str, Any], change: Any, backwards: bool = False) -> dict[str, Any]:
    """Edits the data in place. It takes over the change's values, so give it a fresh one."""
    root = [data]
    try:
        for path, old, new, *start in reversed(change) if backwards else change:
            if backwards:
                old, new = new, old
            holder: Any = root
            steps: list[Any] = [0, *path]
            *parents, last = steps
            for part in parents:
                holder = holder[part]
            if start and isinstance(holder[last], dict):
                holder[last] = _with_keys(holder[last], old, new, start[0])
                continue
            if start:
                holder, last = holder[last], slice(start[0], start[0] + len(old))
            if holder[last] != old:
                raise Mismatch
            holder[last] = new
    except (LookupError, TypeError, ValueError, AttributeError):
        raise Mismatch from None
    return root[0]


def _with_keys(table: dict[str, Any], old: dict[str, Any], new: dict[str, Any], start: int) -> dict[str, Any]:
    if any(table[key] != value for key, value in old.items()) or table.keys() & new.keys():
        raise Mismatch
    items = [item for item in table.items() if item[0] not in old]
    return dict([*items[:start], *new.items(), *items[start:]])
