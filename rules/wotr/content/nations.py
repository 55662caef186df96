"""The two sides and their eight nations."""

from typing import Literal

from redbook.rules.core.names import Names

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
FREE_NATIONS = ("dwarves", "elves", "gondor", "north", "rohan")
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


def acts(nation: str, singular: str, plural: str) -> str:
    """The nation with its verb: Gondor goes, the Elves go."""
    many = nation in ("dwarves", "elves", "southrons")
    return f"{'The ' if many or nation == 'north' else ''}{NATIONS[nation]} {plural if many else singular}"
