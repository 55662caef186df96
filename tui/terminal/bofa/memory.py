"""The figures that the players gave in earlier games."""

from typing import Any

from msgspec.structs import asdict, replace

from redbook.rules.bofa.printed import known
from redbook.rules.bofa.state import Printed
from redbook.saves import memory

_FILE = "bofa"


def lacking(printed: Printed) -> dict[str, Any]:
    """What is remembered and this game doesn't know."""
    return {name: value for name, value in known(memory.recall(Printed, _FILE)).items() if name not in known(printed)}


def keep(before: Printed, after: Printed) -> None:
    """Only what has just changed, so that playing an old game doesn't bring back an old figure."""
    changed = {name: value for name, value in asdict(after).items() if value != getattr(before, name)}
    if changed and (kept := replace(old := memory.recall(Printed, _FILE), **changed)) != old:
        memory.remember(_FILE, kept)
