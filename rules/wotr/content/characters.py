"""The Companions and Minions, as their cards rate them."""

from typing import NamedTuple

from redbook.rules.core.names import Names
from redbook.rules.wotr.content.nations import FREE_NATIONS, Side


class Character(NamedTuple):
    name: str
    side: Side
    level: int | None  # None: unlimited
    leadership: int
    activates: tuple[str, ...] = ()
    captain: bool = False
    brings_die: bool = False
    as_guide: str = ""


_HOBBIT = "may leave the Fellowship to take 1 off Hunt damage"
CAST = {
    "gandalf": Character(
        "Gandalf", "free", 3, 1, FREE_NATIONS, True, as_guide="after an Event die plays a card, draw from its deck"
    ),
    "strider": Character("Strider", "free", 3, 1, ("north",), True, as_guide="any die can hide the Fellowship"),
    "boromir": Character("Boromir", "free", 2, 1, ("gondor",), True),
    "legolas": Character("Legolas", "free", 2, 1, ("elves",), True),
    "gimli": Character("Gimli", "free", 2, 1, ("dwarves",), True),
    "merry": Character("Merry", "free", 1, 1, FREE_NATIONS, as_guide=_HOBBIT),
    "pippin": Character("Pippin", "free", 1, 1, FREE_NATIONS, as_guide=_HOBBIT),
    "aragorn": Character("Aragorn", "free", 3, 2, FREE_NATIONS, True, brings_die=True),
    "gandalf-white": Character("Gandalf the White", "free", 3, 1, FREE_NATIONS, brings_die=True),
    "saruman": Character("Saruman", "shadow", 0, 1, brings_die=True),
    "witch-king": Character("Witch-king", "shadow", None, 2, brings_die=True),
    "mouth": Character("Mouth of Sauron", "shadow", 3, 2, brings_die=True),
    "gollum": Character("Gollum", "free", 0, 0, as_guide="standard numbered tiles don't reveal"),
}
_EVERYONE = Names(
    "Character",
    {key: character.name for key, character in CAST.items()},
    aliases={"gandalf-grey": "gandalf", "gandalf the grey": "gandalf", "meriadoc": "merry", "peregrin": "pippin"},
)
CHARACTERS = _EVERYONE.only("Character", [*CAST][:-1])
COMPANIONS = _EVERYONE.only("Companion", [*CAST][:7])
LATECOMERS = _EVERYONE.only("Character who enters play", [*CAST][7:-1])
GUIDES = _EVERYONE.only("Guide", [*COMPANIONS, "gollum"])
HOBBITS = ("merry", "pippin")
MINIONS = ("saruman", "witch-king", "mouth")


def level(name: str) -> int:
    return CAST[name].level or 0


def highest(companions: tuple[str, ...]) -> list[str]:
    top = max(map(level, companions), default=0)
    return [name for name in companions if level(name) == top]
