"""What is remembered across games: libraries, and figures that were asked once.

A game takes what it uses into its own state, so a save is complete by itself.
"""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import tomli_w
from msgspec import Struct

from redbook.rules.core.objections import Refusal
from redbook.rules.core.schema import build
from redbook.saves import changes, disk
from redbook.saves.errors import Damaged, SaveError, reason
from redbook.saves.format import without_nulls
from redbook.saves.reading import read_toml

T = TypeVar("T", bound=Struct)


def folder() -> Path:
    if chosen := os.environ.get("REDBOOK_CONFIG"):
        return disk.expanded(chosen)
    from platformdirs import user_config_path

    return user_config_path("redbook", appauthor=False)


def path_of(name: str) -> Path:
    return folder() / f"{name}.toml"


def read_as(kind: type[T], path: Path) -> T:
    """A hand-written file, read as leniently as a save's state."""
    return built(kind, read_toml(path), path)


def built(kind: type[T], data: Any, path: Path) -> T:
    try:
        return build(kind, data)
    except Refusal as problem:
        raise Damaged(path, str(problem)) from None


def recall(kind: type[T], name: str) -> T:
    """Every field of `kind` needs a default, for the first time."""
    try:
        version = disk.stamp(path_of(name))
    except (FileNotFoundError, NotADirectoryError):
        return kind()
    except OSError as error:
        raise SaveError(path_of(name), f"it can't be read: {reason(error)}.") from None
    found: T = _read_once(kind, path_of(name), version)
    return found


@lru_cache(maxsize=4)  # every key asks for it
def _read_once(kind: type, path: Path, version: object) -> Any:
    return read_as(kind, path)


def remember(name: str, value: Struct) -> None:
    recall(type(value), name)  # a file that fails to load is never written over
    write(name, tomli_w.dumps(without_nulls(changes.plain(value))))


def write(name: str, text: str) -> None:
    path = path_of(name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write(path, text.encode(), path.with_name(f".{path.name}.{os.getpid()}.tmp"))
        _read_once.cache_clear()
    except OSError as error:
        raise SaveError(path, f"it can't be written: {reason(error)}.") from None
