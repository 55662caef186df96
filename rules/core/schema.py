"""Building a state from plain data, leniently where the meaning is clear and with exact complaints where not.

Every state passes through here after a command and on loading, so the app never writes what it can't open.
A state is made of frozen Structs (tagged, if in a union), tuples, dicts with string keys, bounded ints,
bools, strings and Literals. A field that can be None defaults to None, since TOML has no null.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import Meta, Struct, structs, to_builtins
from msgspec import inspect as types

from redbook.rules.core import limits
from redbook.rules.core.arguments import SWITCH
from redbook.rules.core.limits import check_text, shown
from redbook.rules.core.names import Names, fold, nearest
from redbook.rules.core.objections import Invalid

T = TypeVar("T", bound=Struct)
Reader = Callable[[Any], Any]


class Misfit(Invalid):
    """A value that can't stand where it is."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.problem, self.path = problem, [*path]

    def __str__(self) -> str:
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return limits.printable(f"{key.lstrip('.')}: {self.problem}" if key else self.problem)


def within(low: int, high: int) -> Meta:
    return Meta(ge=low, le=high)


def one_of(names: Names) -> Meta:
    return Meta(extra={"names": names})


class _Read(Struct, frozen=True):
    """A value that has been through its reader already."""

    value: Any


def data_of(state: Struct, before: Struct) -> dict[str, Any]:
    """For `build`, which then reads only the fields that are not the very ones of a state that it built before."""
    fields = zip(state.__struct_fields__, structs.astuple(state), structs.astuple(before), strict=True)
    return {name: _Read(now) if now is was else to_builtins(now) for name, now, was in fields}


def build(kind: type[T], data: Any) -> T:
    built: T = _reader_of(kind)(data)
    return built


@cache
def described(struct: type) -> types.StructType:
    return cast(types.StructType, types.type_info(struct))


def bounds(kind: types.IntType) -> tuple[int, int]:
    return -(10**9) if kind.ge is None else kind.ge, 10**9 if kind.le is None else kind.le


@cache
def _reader_of(struct: type) -> Reader:
    return _reader(described(struct))


def _reader(kind: types.Type) -> Reader:
    match kind:
        case types.Metadata(extra={"names": Names() as names}):
            return lambda value: _name(value, names)
        case types.Metadata():
            return _reader(kind.type)
        case types.LiteralType():
            words = Names("value", map(str, kind.values))
            return lambda value: _name(value, words)
        case types.IntType():
            low, high = bounds(kind)
            return lambda value: value if type(value) is int and low <= value <= high else _number(value, low, high)
        case types.BoolType():
            return _switch
        case types.StrType():
            return lambda value: _text(value, kind.max_length or limits.NAME)
        case types.VarTupleType():
            item = _reader(kind.item_type)
            return lambda value: _items(value, item, kind.max_length or limits.LIST)
        case types.DictType():
            key, entry = _reader(kind.key_type), _reader(kind.value_type)
            return lambda value: _entries(value, key, lambda _: entry)
        case types.StructType():
            return _struct_reader(kind)
        case types.UnionType():
            return _union_reader(kind)
    raise TypeError(f"A state can't hold {kind}.")


def _name(value: Any, names: Names) -> str:
    if isinstance(value, (str, int)) and (name := names.exactly(str(value).strip())) is not None:
        return name
    raise Misfit(f"{shown(value)} is no {names.sort}. {nearest(str(value), names)}")


def _number(value: Any, low: int, high: int) -> int:
    number = value
    if isinstance(value, str | float) and (found := re.fullmatch(r"([+-]?[0-9]{1,18})(\.0)?", str(value).strip())):
        number = int(found[1])
    if type(number) is not int or not low <= number <= high:
        raise Misfit(f"{shown(value)} is not a whole number from {low} to {high}.")
    return number


def _switch(value: Any) -> bool:
    try:
        return value if isinstance(value, bool) else SWITCH.read(str(value), None, {})
    except Invalid:
        raise Misfit(f"{shown(value)} is not true or false.") from None


def _text(value: Any, limit: int) -> str:
    if not isinstance(value, str):
        raise Misfit(f"{shown(value)} is not text in quotes.")
    try:
        return check_text(value, "it", limit).strip()
    except Invalid as refusal:
        raise Misfit(str(refusal)) from None


def _at(part: str | int, read: Reader, value: Any) -> Any:
    try:
        return value.value if type(value) is _Read else read(value)
    except Misfit as misfit:
        misfit.path.insert(0, part)
        raise


def _items(value: Any, read: Reader, limit: int) -> tuple[Any, ...]:
    if not isinstance(value, list | tuple):
        raise Misfit(f"{shown(value)} is not a list in [brackets].")
    if len(value) > limit:
        raise Misfit(f"there can be {limit:,} at most, not {len(value):,}.")
    return tuple([_at(index, read, item) for index, item in enumerate(value)])


def _entries(value: Any, read_key: Reader, reader_for: Callable[[str], Reader]) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise Misfit(f"{shown(value)} is not a table of keys.")
    if len(value) > limits.LIST:
        raise Misfit(f"there can be {limits.LIST:,} keys at most, not {len(value):,}.")
    entries = {}
    for spelled, item in value.items():
        key = read_key(spelled)
        if key in entries:
            raise Misfit("it is given twice, in two spellings. Keep one.", key)
        entries[key] = _at(key, reader_for(key), item)
    return entries


def _struct_reader(kind: types.StructType) -> Reader:
    readers = {field.name: _reader(field.type) for field in kind.fields}
    required = [field.name for field in kind.fields if field.required]
    if kind.tag_field:
        readers[kind.tag_field] = str
    keys = Names("key here", [*readers])

    def read(value: Any) -> Any:
        if type(value) is dict and value.keys() <= readers.keys():  # as the app spells them
            fields = {key: _at(key, readers[key], item) for key, item in value.items()}
        else:
            fields = _entries(value, lambda key: _name(key, keys), readers.__getitem__)
        fields.pop(kind.tag_field or "", None)
        for name in required:
            if name not in fields:
                raise Misfit("it is missing.", name)
        return kind.cls(**fields)

    return read


def _union_reader(kind: types.UnionType) -> Reader:
    members = [member for member in kind.types if not isinstance(member, types.NoneType)]
    read = _reader(members[0]) if len(members) == 1 else _tagged_reader(members)
    return (lambda value: None if value is None else read(value)) if kind.includes_none else read


def _tagged_reader(members: list[types.Type]) -> Reader:
    structs = [member for member in members if isinstance(member, types.StructType)]
    readers = {str(struct.tag): _struct_reader(struct) for struct in structs}
    tag_field, tags = str(structs[0].tag_field), Names("value", [*readers])

    def read(value: Any) -> Any:
        keys = value if isinstance(value, Mapping) else {}
        tag = next((item for key, item in keys.items() if fold(key) == fold(tag_field)), "")
        return readers[_at(tag_field, lambda word: _name(word, tags), tag)](value)

    return read
