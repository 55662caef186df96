"""The library's file, for the commands that read and write it."""

from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.state.library import Library, LibraryMemory
from redbook.rules.tor.state.sheets import Hero
from redbook.saves import memory
from redbook.saves.errors import SaveError


def kept() -> list[Hero | Foe]:
    try:
        return memory.recall(Library, LibraryMemory.file).entries
    except SaveError as error:
        raise Invalid(str(error)) from None


def replace_entry(name: str, entry: Hero | Foe | None) -> None:
    entries = [each for each in kept() if fold(each.name) != fold(name)] + [entry]
    heroes = tuple(each for each in entries if isinstance(each, Hero))
    try:
        memory.remember(LibraryMemory.file, Library(heroes, tuple(each for each in entries if isinstance(each, Foe))))
    except SaveError as error:
        raise Invalid(str(error)) from None
