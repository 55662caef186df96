"""The TOML data that ships inside the package."""

import pkgutil
from typing import Any

import tomli


def shipped(package: str, name: str) -> dict[str, Any]:
    return tomli.loads((pkgutil.get_data(package, name) or b"").decode())  # importlib.resources is slow to import
