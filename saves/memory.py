"""What is remembered across games: libraries, and figures that were asked once.

It enters a game only through commands, so a save is complete by itself.
"""

import os
from pathlib import Path
from typing import TypeVar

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
        return Path(chosen).expanduser()
    from platformdirs import user_config_path

    return user_config_path("redbook", appauthor=False)


def path_of(name: str) -> Path:
    return folder() / f"{name}.toml"


def read_as(kind: type[T], path: Path) -> T:
    """A hand-written file, read as leniently as a save's state."""
    try:
        return build(kind, read_toml(path))
    except Refusal as problem:
        raise Damaged(path, str(problem)) from None


def recall(kind: type[T], name: str) -> T:
    """Every field of `kind` needs a default, for the first time."""
    return read_as(kind, path_of(name)) if path_of(name).exists() else kind()


def remember(name: str, value: Struct) -> None:
    recall(type(value), name)  # a file that fails to load is never written over
    write(name, tomli_w.dumps(without_nulls(changes.plain(value))))


def write(name: str, text: str) -> None:
    path = path_of(name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write(path, text.encode(), path.with_name(f".{path.name}.{os.getpid()}.tmp"))
    except OSError as error:
        raise SaveError(path, f"it can't be written: {reason(error)}.") from None
