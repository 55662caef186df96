"""The Companions and Minions, as their cards rate them."""

from typing import Literal, NamedTuple

from redbook.rules.core.names import Names
from redbook.rules.wotr.content.nations import FREE_NATIONS, Side

# A Companion starts in the Fellowship, and a successor takes a Companion's place. Gollum is only ever a Guide.
Kind = Literal["companion", "successor", "minion", "guide"]


class Character(NamedTuple):
    name: str
    kind: Kind
    side: Side
    level: int | None  # None: unlimited
    leadership: int
    activates: tuple[str, ...] = ()
    captain: bool = False
    brings_die: bool = False
    as_guide: str = ""
    hobbit: bool = False
    replaces: str = ""
    aliases: tuple[str, ...] = ()


_HOBBIT = "may leave the Fellowship to take 1 off Hunt damage"
_DRAWS = "after an Event die plays a card, draw from its deck"
CAST = {
    "gandalf": Character(
        "Gandalf",
        "companion",
        "free",
        3,
        1,
        FREE_NATIONS,
        True,
        as_guide=_DRAWS,
        aliases=("gandalf-grey", "gandalf the grey"),
    ),
    "strider": Character(
        "Strider", "companion", "free", 3, 1, ("north",), True, as_guide="any die can hide the Fellowship"
    ),
    "boromir": Character("Boromir", "companion", "free", 2, 1, ("gondor",), True),
    "legolas": Character("Legolas", "companion", "free", 2, 1, ("elves",), True),
    "gimli": Character("Gimli", "companion", "free", 2, 1, ("dwarves",), True),
    "merry": Character(
        "Merry", "companion", "free", 1, 1, FREE_NATIONS, as_guide=_HOBBIT, hobbit=True, aliases=("meriadoc",)
    ),
    "pippin": Character(
        "Pippin", "companion", "free", 1, 1, FREE_NATIONS, as_guide=_HOBBIT, hobbit=True, aliases=("peregrin",)
    ),
    "aragorn": Character("Aragorn", "successor", "free", 3, 2, FREE_NATIONS, True, brings_die=True, replaces="strider"),
    "gandalf-white": Character(
        "Gandalf the White", "successor", "free", 3, 1, FREE_NATIONS, brings_die=True, replaces="gandalf"
    ),
    "saruman": Character("Saruman", "minion", "shadow", 0, 1, brings_die=True),
    "witch-king": Character("Witch-king", "minion", "shadow", None, 2, brings_die=True),
    "mouth": Character("Mouth of Sauron", "minion", "shadow", 3, 2, brings_die=True),
    "gollum": Character("Gollum", "guide", "free", 0, 0, as_guide="standard numbered tiles don't reveal"),
}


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
