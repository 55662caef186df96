"""The figures that `set` and the "check against the board" page can correct."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.core.arguments import Kind
from redbook.rules.core.play import Play


class Figure(Struct, frozen=True):
    key: str
    group: str
    label: str
    kind: Kind
    value: object
    put: Callable[[Play[Any], Any], None]


def spell_value(value: object) -> str:
    """A value as `set` would take it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple | list):
        return ",".join(map(str, value)) or "none"
    return "none" if value is None else str(value)


def _step(holder: Any, part: str) -> Any:
    if isinstance(holder, tuple):
        return holder[int(part)]
    return holder[part] if isinstance(holder, dict) else getattr(holder, part)


def _with(holder: Any, path: list[str], value: object) -> Any:
    if not path:
        return value
    part, inner = path[0], _with(_step(holder, path[0]), path[1:], value)
    if isinstance(holder, tuple):
        return (*holder[: int(part)], inner, *holder[int(part) + 1 :])
    return holder | {part: inner} if isinstance(holder, dict) else replace(holder, **{part: inner})


def stored(state: Any, key: str, group: str, label: str, kind: Kind, path: str = "") -> Figure:
    """A figure that is just a place in the state, such as `rings.free` or `heroes.2.hope`."""
    parts = (path or key).split(".")
    value = state
    for part in parts:
        value = _step(value, part)

    def put(play: Play[Any], new: object) -> None:
        play.state = _with(play.state, parts, new)

    return Figure(key, group, label, kind, value, put)
