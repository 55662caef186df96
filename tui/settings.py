"""The user's `settings.toml`."""

import os
import re
import sys
from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct, field

from redbook.saves import memory
from redbook.saves.reading import decode, read_bytes, read_toml

NAME = "settings"


class Settings(Struct, frozen=True):
    theme: Literal["dark", "light"] = "dark"
    ascii: bool = False
    keys: dict[str, str] = field(default_factory=dict)  # by each key's id

    @property
    def plain(self) -> bool:
        """Whether to draw in ASCII alone."""
        asked = os.environ.get("REDBOOK_ASCII", "").lower()
        if asked:
            return asked not in ("0", "no", "false", "off")
        return self.ascii or "utf" not in (getattr(sys.__stdout__, "encoding", None) or "utf-8").lower()


def recall() -> Settings:
    """A key's id may be written `wotr.turn`, which TOML reads as a table, and its name in any case."""
    if not os.path.lexists(path := memory.path_of(NAME)):
        return memory.recall(Settings, NAME)
    data = {key.lower(): value for key, value in read_toml(path).items()}
    if isinstance(data.get("keys"), dict):
        data["keys"] = dict(_dotted(data["keys"]))
    return memory.built(Settings, data, path)


def _dotted(keys: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, key in keys.items():
        if isinstance(key, dict):
            yield from _dotted(key, f"{prefix}{name}.")
        else:
            yield (prefix + name).lower(), "".join(key.lower().split()) if isinstance(key, str) and key[1:] else key


def remember_theme(theme: str) -> None:
    """Changes that one value, since the rest of the file is the player's, comments and all."""
    recall()  # a file that fails to load is never written over
    path = memory.path_of(NAME)
    text = decode(read_bytes(path)) if os.path.isfile(path) else ""
    top, *tables = re.split(r"(?m)^(?=\s*\[)", text)
    top, found = re.subn(r"""(?im)^(\s*["']?theme["']?\s*=\s*)[^#\n]*[^#\s]""", rf'\1"{theme}"', top, count=1)
    memory.write(NAME, "".join(["" if found else f'theme = "{theme}"\n', top, *tables]))
