"""The other expansions that a table may play with."""

from redbook.rules.core.names import Names

MODULES = Names(
    "module",
    {
        "inns": "Inns",
        "cathedrals": "Cathedrals",
        "pigs": "Pigs",
        "herds": "Pig herds",
        "sieges": "Siege or Cathars",
        "goods": "Trade goods",
        "barns": "Barns",
        "shrines": "Shrines",
        "tower": "The Tower",
        "river": "A River",
        "forests": "Forests",
        "mountains": "Mountains",
        "fishermen": "Fishermen",
        "outposts": "Outposts",
        "wells": "Wells",
        "lavender": "Lavender",
        "dragon-hunters": "Dragon hunters",
        "chivalry": "Chivalry",
        "reservoirs": "Reservoirs",
        "black-tower": "Black tower",
        "honey": "Honey",
        "part-1": "Part 1: Fellowship",
        "part-3": "Part 3: the King",
    },
)
USUAL = ("inns", "cathedrals", "pigs", "herds", "sieges")
OTHER_PARTS = {"part-1": "part 1", "part-3": "part 3"}  # of the same expansion, with quest tiles of their own
# Fan modules whose scoring is entered as plain points.
UNSCORED = (
    "forests",
    "mountains",
    "fishermen",
    "outposts",
    "wells",
    "lavender",
    "dragon-hunters",
    "chivalry",
    "reservoirs",
)
