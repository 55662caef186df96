"""The user's `settings.toml`."""

import os
import re
from typing import Literal

from msgspec import Struct, field

from redbook.saves import memory
from redbook.saves.reading import decode, read_bytes

NAME = "settings"


class Settings(Struct, frozen=True):
    theme: Literal["dark", "light"] = "dark"
    ascii: bool = False
    keys: dict[str, str] = field(default_factory=dict)  # by each key's id

    @property
    def plain(self) -> bool:
        """Whether to draw in ASCII alone."""
        asked = os.environ.get("REDBOOK_ASCII", "").lower()
        return asked not in ("0", "no", "false", "off") if asked else self.ascii


def recall() -> Settings:
    return memory.recall(Settings, NAME)


def remember_theme(theme: str) -> None:
    """Changes that one value, since the rest of the file is the player's, comments and all."""
    recall()  # a file that fails to load is never written over
    path = memory.path_of(NAME)
    text = decode(read_bytes(path)) if path.exists() else ""
    top, *tables = re.split(r"(?m)^(?=\s*\[)", text)
    top, found = re.subn(r"""(?im)^(\s*["']?theme["']?\s*=\s*)[^#\n]*[^#\s]""", rf'\1"{theme}"', top, count=1)
    memory.write(NAME, "".join([f'theme = "{theme}"\n' * (not found), top, *tables]))
