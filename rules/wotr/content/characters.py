"""The Companions and Minions, as their cards rate them."""

from typing import Literal

from msgspec import Struct, convert

from redbook.rules.core.names import Names
from redbook.rules.wotr.content.boxes import listed_in
from redbook.rules.wotr.content.conditions import Condition, Where
from redbook.rules.wotr.content.nations import Side

# A Companion starts in the Fellowship, and a successor takes a Companion's place. Gollum is only ever a Guide.
Kind = Literal["companion", "successor", "minion", "guide"]


class Character(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    kind: Kind
    side: Side
    box: str
    key: str = ""  # in menus
    level: int | None = None  # None: unlimited
    leadership: int
    activates: tuple[str, ...] = ()
    rallies: Where | None = None  # while he stands there, any die advances that nation
    captain: bool = False
    brings_die: bool = False
    as_guide: str = ""
    draws_as_guide: bool = False
    hobbit: bool = False
    replaces: str = ""
    enters: Where | None = None
    needs: Condition | None = None  # to enter play
    aliases: tuple[str, ...] = ()


CAST = convert(dict(listed_in("characters")), dict[str, Character])


def of_kinds(cast: dict[str, Character], sort: str, *kinds: Kind) -> Names:
    chosen = {key: each for key, each in cast.items() if each.kind in kinds}
    aliases = {alias: key for key, each in chosen.items() for alias in each.aliases}
    return Names(sort, {key: each.name for key, each in chosen.items()}, aliases)


CHARACTERS = of_kinds(CAST, "Character", "companion", "successor", "minion")
COMPANIONS = of_kinds(CAST, "Companion", "companion")
LATECOMERS = of_kinds(CAST, "Character who enters play", "successor", "minion")
MINIONS = of_kinds(CAST, "Minion", "minion")
GUIDES = of_kinds(CAST, "Guide", "companion", "guide")
HOBBITS = tuple(key for key, each in CAST.items() if each.hobbit)


def level(name: str) -> int:
    return CAST[name].level or 0


def highest(companions: tuple[str, ...]) -> list[str]:
    top = max(map(level, companions), default=0)
    return [name for name in companions if level(name) == top]
