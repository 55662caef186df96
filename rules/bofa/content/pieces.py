"""The sides, characters, cards and settlements that the app knows by name."""

from typing import Literal

from redbook.rules.core.names import Names

Side = Literal["free", "shadow"]
SIDES = Names("side", {"shadow": "Shadow", "free": "Free Peoples"})
ENEMY: dict[Side, Side] = {"free": "shadow", "shadow": "free"}

FATE_TILES = (1, 2, 3)
GENERALS = {"gandalf": "Gandalf", "bard": "Bard", "dain": "Dain", "thranduil": "Thranduil"}
FATED = {"bilbo": "Bilbo", "thorin": "Thorin", "eagles": "Eagles", "beorn": "Beorn"}  # marked on the Fate track
CHARACTERS = Names("character", FATED | {"bolg": "Bolg"} | GENERALS)
TOKEN_OF = {"bilbo": "ring", "bolg": "bodyguard"}
COMBATANTS = CHARACTERS.only("character with a part in combat", ("bilbo", "bolg", "thorin"))

UNIT_CARDS: dict[Side, dict[str, str]] = {
    "shadow": {
        "orcs": "Orcs",
        "great-orcs": "Great Orcs",
        "goblins": "Goblins",
        "wargs": "Wargs",
        "great-bats": "Great Bats",
    },
    "free": {
        "elven-archers": "Elven Archers",
        "elven-spearmen": "Elven Spearmen",
        "dwarves": "Dwarves",
        "dwarf-veterans": "Dwarf Veterans",
        "lake-men": "Lake-men",
        "eagles": "Eagles",
    },
}
ANY_SIDES_CARDS = {"regroup": "Regroup", "event": "Event"}
CARDS = Names(
    "card",
    ANY_SIDES_CARDS | UNIT_CARDS["shadow"] | UNIT_CARDS["free"],
    aliases={
        "archers": "elven-archers",
        "spearmen": "elven-spearmen",
        "veterans": "dwarf-veterans",
        "bats": "great-bats",
    },
)
TWO_DICE: dict[Side, str] = {"shadow": "great-orcs", "free": "dwarf-veterans"}

GATE = "front-gate"
FORTIFIED = {"eastern-spur": "Eastern Spur", "ravenhill": "Ravenhill", GATE: "Front Gate"}
_UNFORTIFIED = {
    "ruins-of-dale": "Ruins of Dale",
    "camp": "Camp",
    "fallen-bridge": "Fallen Bridge",
    "lower-slopes": "Lower Slopes",
}
SETTLEMENT_ALIASES = {"dale": "ruins-of-dale", "gate": GATE}
SETTLEMENTS = Names("settlement", FORTIFIED | _UNFORTIFIED, SETTLEMENT_ALIASES)


def side_of(character: str) -> Side:
    return "shadow" if character == "bolg" else "free"


def place(settlement: str) -> str:
    """A settlement's label. One that the players named is shown as typed."""
    return SETTLEMENTS.get(settlement, settlement)
