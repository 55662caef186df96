"""The figures that `set` and the "check against the board" page can correct."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from msgspec import Struct
from msgspec import inspect as types
from msgspec.structs import replace

from redbook.rules.core import limits
from redbook.rules.core.arguments import SWITCH, Kind, Name, Number, OrNone, Several, Text
from redbook.rules.core.names import Names
from redbook.rules.core.parsing import spell
from redbook.rules.core.play import Play
from redbook.rules.core.schema import bounds, described

Put = Callable[[Play[Any], Any], None]


class Figure(Struct, frozen=True):
    key: str
    group: str
    label: str
    kind: Kind
    value: object
    put: Put
    seat: str = ""  # the part whose secret it is, if any

    def shown(self, state: Any) -> str:
        """Its value in the game's words."""
        parts = self.value if isinstance(self.value, tuple) and self.value else [self.value]
        return ", ".join(self.kind.label(spell_value(part), state) for part in parts)

    @property
    def correction(self) -> str:
        """The command that asks for its new value, or flips a switch."""
        return spell("set", self.key, *([spell_value(not self.value)] if isinstance(self.value, bool) else []))


class Figures(list[Figure]):
    """A game's list, in the order of the check page. Each is added under the last `heading`."""

    def __init__(self, state: Any) -> None:
        self.state, self._group, self._seat = state, "", ""

    def heading(self, group: str, seat: str = "") -> None:
        self._group, self._seat = group, seat

    def stored(self, path: str, label: str, key: str = "", *, kind: Kind | None = None, put: Put | None = None) -> None:
        """A place in the state, such as `rings.free` or `heroes.2.hope`. What it can be is read from its type."""
        parts = path.split(".")
        value, depth = self.state, 0
        field: tuple[type, str] = (type(value), "")
        for part in parts:
            field, depth = ((type(value), part), 0) if isinstance(value, Struct) else (field, depth + 1)
            value = _step(value, part)
        kind = kind or _kind_of_field(*field, depth)
        self.worked(key or path.replace("_", "-"), label, kind, value, put or partial(_put, parts))

    def worked(self, key: str, label: str, kind: Kind, value: object, put: Put) -> None:
        """One that is worked out from the state, and back."""
        self.append(Figure(key, self._group, label, kind, value, put, self._seat))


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


def _put(path: list[str], play: Play[Any], value: object) -> None:
    play.state = _with(play.state, path, value)


@cache
def _kind_of_field(struct: type, name: str, depth: int) -> Kind:
    """`depth` counts the dicts and tuples between the field and the figure."""
    held: Any = next(field.type for field in described(struct).fields if field.name == name)
    for _ in range(depth):
        held = held.value_type if isinstance(held, types.DictType) else held.item_type
    return _kind(held, name.replace("_", " "))


def _kind(held: types.Type, sort: str) -> Kind:
    match held:
        case types.Metadata(extra={"names": Names() as names}):
            return Name(names)
        case types.LiteralType():
            return Name(Names(sort, map(str, held.values)))
        case types.IntType():
            return Number(*bounds(held))
        case types.BoolType():
            return SWITCH
        case types.StrType():
            return Text(limit=held.max_length or limits.NAME)
        case types.VarTupleType() if isinstance(item := _kind(held.item_type, sort), Name):
            return Several(item.names)
        case types.UnionType(types=(inner, types.NoneType())):
            return OrNone(_kind(inner, sort))
    raise TypeError(f"{sort} needs a kind of its own.")
