"""What is in each box: its Characters, standard Hunt tiles and Event cards. An expansion is one more file here."""

from collections.abc import Iterator
from glob import glob
from typing import Any

from redbook.rules.core.data import shipped
from redbook.rules.core.names import Names

BASE = "base"
_FILES = sorted(file.removesuffix(".toml") for file in glob("*.toml", root_dir=__path__[0]))  # noqa: PTH207
BOXES = {box: shipped(__name__, f"{box}.toml") for box in dict.fromkeys([BASE, *_FILES])}
EXPANSIONS = Names("expansion", {box: contents["title"] for box, contents in BOXES.items() if box != BASE})


def listed_in(section: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each entry of every box under that heading, by its name, saying which box it is from."""
    for box, contents in BOXES.items():
        for name, entry in contents.get(section, {}).items():
            yield name, entry | {"box": box}
