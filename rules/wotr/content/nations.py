"""The two sides and their eight nations."""

from typing import Literal

from redbook.rules.core.names import Names
from redbook.rules.core.words import sentence

Side = Literal["free", "shadow"]
SIDES = Names("side", {"free": "Free Peoples", "shadow": "Shadow"})
NATIONS = Names(
    "nation",
    {
        "dwarves": "Dwarves",
        "elves": "Elves",
        "gondor": "Gondor",
        "north": "North",
        "rohan": "Rohan",
        "isengard": "Isengard",
        "sauron": "Sauron",
        "southrons": "Southrons",
    },
    aliases={"the north": "north", "easterlings": "southrons", "southrons & easterlings": "southrons"},
)
ADJECTIVES = {**NATIONS, "dwarves": "Dwarven", "elves": "Elven", "southrons": "Southron"}
FREE_NATIONS = ("dwarves", "elves", "gondor", "north", "rohan")
_PEOPLES = ("dwarves", "elves", "southrons")
FIRST_STEPS = {
    "dwarves": 3,
    "elves": 3,
    "gondor": 2,
    "north": 3,
    "rohan": 3,
    "isengard": 1,
    "sauron": 1,
    "southrons": 2,
}
FIRST_ACTIVE = ("elves", "isengard", "sauron", "southrons")


def side_of(nation: str) -> Side:
    return "free" if nation in FREE_NATIONS else "shadow"


def enemy_of(side: str) -> Side:
    return "shadow" if side == "free" else "free"


def the(nation: str) -> str:
    return f"the {NATIONS[nation]}" if nation in (*_PEOPLES, "north") else NATIONS[nation]


def acts(nation: str, singular: str, plural: str) -> str:
    """The nation with its verb: Gondor goes, the Elves go."""
    return f"{sentence(the(nation))} {plural if nation in _PEOPLES else singular}"
