"""The heroes and adversaries that a Loremaster keeps for other saves, and a few foes to start with."""

from msgspec import Struct

from redbook.rules.core.data import shipped
from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.schema import build
from redbook.rules.tor.sheets import Foe, Hero
from redbook.saves import memory
from redbook.saves.errors import SaveError

_FILE = "tor-library"


class Library(Struct, frozen=True):
    heroes: tuple[Hero, ...] = ()
    adversaries: tuple[Foe, ...] = ()


def kept() -> list[Hero | Foe]:
    try:
        library = memory.recall(Library, _FILE)
    except SaveError as error:
        raise Invalid(str(error)) from None
    return [*library.heroes, *library.adversaries]


def examples() -> tuple[Foe, ...]:
    return build(Library, shipped("redbook.saves.tor", "foes.toml")).adversaries


def replace_entry(name: str, entry: Hero | Foe | None) -> None:
    entries = [each for each in kept() if fold(each.name) != fold(name)] + [entry]
    heroes = tuple(each for each in entries if isinstance(each, Hero))
    try:
        memory.remember(_FILE, Library(heroes, tuple(each for each in entries if isinstance(each, Foe))))
    except SaveError as error:
        raise Invalid(str(error)) from None
