"""The nine armies, the five factions that they form, and who plays which."""

from redbook.rules.core.names import Names
from redbook.rules.core.words import sentence

ARMIES = Names(
    "army",
    {
        "mordor": "Mordor",
        "easterlings": "Easterlings",
        "southrons": "Southrons",
        "saruman": "Saruman",
        "gondor": "Gondor",
        "rohan": "Rohan",
        "elves": "Elves",
        "dwarves": "Dwarves",
        "companions": "Companions",
    },
)
FACTIONS = ARMIES.only("faction", ("mordor", "saruman", "gondor", "rohan", "companions"))
# Ents are Companions, but Isengard cares about the difference.
VICTORS = Names("army", {**ARMIES, "ents": "Ents"})
PAIRS = {"allies": ("easterlings", "southrons"), "free-peoples": ("elves", "dwarves")}
FORCES = Names("army", {**ARMIES, "allies": "Allies", "free-peoples": "Free Peoples"})
# Those who have a die of their own.
PIP_ROLLERS = FORCES.only("army", ("mordor", "allies", "saruman", "gondor", "rohan", "companions", "free-peoples"))
ROLLERS = FORCES.only("column of the chart", ("mordor", "allies", "saruman", "gondor", "rohan", "companions"))

PLAYER_TURNS = Names(
    "player turn",
    {"mordor": "Mordor", "saruman": "Saruman", "gondor-rohan": "Gondor/Rohan", "companions": "Companions"},
)
PHASES = Names(
    "phase",
    {
        "reinforcements": "Reinforce",
        "pips": "PIPs",
        "movement": "Move",
        "rohan-movement": "Rohan moves",
        "combat": "Fight",
    },
)
_PLURAL = ("easterlings", "southrons", "elves", "dwarves", "companions", "ents", *PAIRS)
_LEADERS = dict.fromkeys(("allies", *PAIRS["allies"]), "mordor") | dict.fromkeys(
    ("free-peoples", *PAIRS["free-peoples"], "ents"), "companions"
)
# By number of players: the factions that another faction's player runs.
_RUN_BY = {
    5: {},
    4: {"rohan": "companions"},
    3: {"rohan": "companions", "gondor": "companions"},
    2: {"rohan": "companions", "gondor": "companions", "saruman": "mordor"},
}


def faction_of(force: str) -> str:
    return _LEADERS.get(force, force)


def turn_of(force: str) -> str:
    return "gondor-rohan" if force in ("gondor", "rohan") else faction_of(force)


def phases_of(player_turn: str) -> list[str]:
    return [phase for phase in PHASES if phase != "rohan-movement" or player_turn == "gondor-rohan"]


def seat_of(faction: str, players: int) -> str:
    """A seat is called after its chief faction."""
    return _RUN_BY[players].get(faction, faction)


def seats(players: int) -> dict[str, list[str]]:
    return {
        seat: [faction for faction in FACTIONS if seat_of(faction, players) == seat]
        for seat in FACTIONS
        if seat not in _RUN_BY[players]
    }


def roller_of(force: str) -> str:
    """Whose reinforcement die it shares."""
    return "allies" if force in ("allies", *PAIRS["allies"]) else faction_of(force)


def the(force: str) -> str:
    label = FORCES.get(force) or VICTORS[force]
    return f"the {label}" if force in _PLURAL else label


def does(force: str, one: str, many: str) -> str:
    """The start of a sentence: "Rohan is", "The Elves are"."""
    return f"{sentence(the(force))} {many if force in _PLURAL else one}"
