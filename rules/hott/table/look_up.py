"""Elements, moves, ranges and PIP costs, as one list to search. A ? marks what no rulebook confirmed."""

from redbook.rules.core.deeds import Deed, Menu, Says
from redbook.rules.core.seats import Sight
from redbook.rules.hott.content.troops import TROOPS, TYPES
from redbook.rules.hott.state.position import State

# In paces: by road, in good going, in bad going, and across a river.
_MOVES = {
    name: paces
    for names, paces in {
        "god dragon flyers aerial-hero": (1200, 1200, 1200, 1200),
        "airboat": (500, 500, 500, 500),
        "hero paladin riders magician": (500, 500, 200, 100),
        "knights behemoth": (400, 300, 200, 100),
        "beasts": (400, 400, 400, 100),
        "blades spears warband hordes cleric": (400, 200, 200, 100),
        "shooters sneakers": (400, 300, 300, 100),
        "artillery": (300, 200, 0, 100),
        "lurkers": (200, 200, 200, 100),
    }.items()
    for name in names.split()
}
_DOUBTS = {"shooters": "; some sheets give 200 off road", "warband": "; some sheets give 300 off road"}
_FACTS = {
    "Range: shooters": "200p, in either side's turn",
    "Range: artillery": "500p, in its own turn, if it didn't move",
    "Range: spell": "600p, if the magician didn't move",
    "Range: command": "1200p from the general, or 600p out of sight",
    "PIPs: move": "1 for an element or group",
    "PIPs: no command": "1 more out of range, or with the general lost ?",
    "PIPs: magic, air": "1 more to move with a magician or aerial ?",
    "PIPs: march": "1 more, or 2 with a magician or aerial",
    "PIPs: spell": "2 ?",
    "PIPs: desorcel": "6, to free a hero or magician",
    "PIPs: hordes": "1 to replace one ?",
    "PIPs: lurkers": "1, 2, then 3 for each appearance ?",
    "PIPs: god, dragon": "6 to bring on ?",
    "PIPs: combat": "none, for shooting or close combat",
}


def _element(name: str) -> str:
    troop, moves = TROOPS[name], "/".join(map(str, _MOVES[name]))
    return (
        f"{troop.cost} AP  +{troop.against_foot}/+{troop.against_others}  {moves}  {troop.arm}{_DOUBTS.get(name, '')}"
    )


def look_up(sight: Sight[State]) -> Menu:
    facts = {label: _element(name) for name, label in TYPES.items()} | _FACTS
    about = "Factors v foot/others. Paces by road/good going/bad going/river. A ? is unconfirmed."
    deeds = [Deed(Says(f"{label}: {fact}"), label, fact) for label, fact in facts.items()]
    return Menu("Elements, ranges and PIPs", deeds, about)
