"""The element types of Hordes of the Things."""

from typing import NamedTuple

from redbook.rules.core.names import Names


class Troop(NamedTuple):
    arm: str
    cost: int
    against_foot: int  # and against strongholds
    against_others: int


TROOPS = {
    "god": Troop("aerial", 4, 6, 6),
    "dragon": Troop("aerial", 4, 6, 6),
    "airboat": Troop("aerial", 3, 5, 3),
    "flyers": Troop("aerial", 2, 2, 2),
    "aerial-hero": Troop("aerial", 6, 5, 5),
    "hero": Troop("mounted", 4, 5, 5),
    "paladin": Troop("mounted", 4, 6, 6),
    "knights": Troop("mounted", 2, 3, 4),
    "riders": Troop("mounted", 2, 3, 3),
    "behemoth": Troop("mounted", 4, 4, 5),
    "beasts": Troop("mounted", 2, 3, 4),
    "blades": Troop("foot", 2, 5, 3),
    "spears": Troop("foot", 2, 4, 4),
    "shooters": Troop("foot", 2, 3, 4),
    "warband": Troop("foot", 2, 3, 3),
    "artillery": Troop("foot", 3, 4, 4),
    "hordes": Troop("foot", 1, 2, 2),
    "lurkers": Troop("foot", 1, 2, 2),
    "sneakers": Troop("foot", 3, 5, 3),
    "magician": Troop("foot", 4, 4, 4),
    "cleric": Troop("foot", 3, 4, 4),
    "stronghold": Troop("stronghold", 0, 6, 6),
}
ALL_TYPES = Names("element type", {name: name.replace("-", " ").capitalize() for name in TROOPS})
TYPES = ALL_TYPES.only("element type", (name for name in TROOPS if name != "stronghold"))


def combat_factor(own: str, enemy: str) -> int:
    troop = TROOPS[own]
    return troop.against_others if TROOPS[enemy].arm in ("mounted", "aerial") else troop.against_foot
