"""The TOML data that ships inside the package."""

from importlib import import_module
from typing import Any

import tomli


def shipped(package: str, name: str) -> dict[str, Any]:
    # What pkgutil.get_data does, without the time that importing pkgutil takes.
    module: Any = import_module(package)
    return tomli.loads(module.__spec__.loader.get_data(f"{module.__path__[0]}/{name}").decode())
