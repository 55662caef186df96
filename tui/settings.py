"""The user's `settings.toml`."""

from typing import Literal

from msgspec import Struct, field


class Settings(Struct, frozen=True):
    theme: Literal["dark", "light"] = "dark"
    ascii: bool = False
    keys: dict[str, str] = field(default_factory=dict)  # by each key's id
