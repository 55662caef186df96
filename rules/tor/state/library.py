"""The heroes and adversaries that a Loremaster keeps for other saves, and a few foes to start with."""

from functools import cache

from msgspec import Struct

from redbook.rules.core.data import shipped
from redbook.rules.core.memory import Memory
from redbook.rules.core.schema import build
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.state.position import LOREMASTER, State
from redbook.rules.tor.state.sheets import Hero


class Library(Struct, frozen=True):
    heroes: tuple[Hero, ...] = ()
    adversaries: tuple[Foe, ...] = ()

    @property
    def entries(self) -> list[Hero | Foe]:
        return [*self.heroes, *self.adversaries]


class LibraryMemory(Memory[State, Library]):
    """It learns nothing from play: only `keep` and `forget` write to it."""

    file = "tor-library"
    kind = Library
    seat = LOREMASTER


@cache
def examples() -> tuple[Foe, ...]:
    return build(Library, shipped("redbook.rules.tor.content", "foes.toml")).adversaries
