"""The TOML data that ships inside the package."""

import pkgutil
import tomllib
from typing import Any


def shipped(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads((pkgutil.get_data(package, name) or b"").decode())
