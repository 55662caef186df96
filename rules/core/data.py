"""The TOML data that ships inside the package."""

from importlib import resources
from typing import Any

import tomli


def shipped(package: str, name: str) -> dict[str, Any]:
    return tomli.loads(resources.files(package).joinpath(name).read_text("utf-8"))
