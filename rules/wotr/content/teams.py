"""The players of a game for three or four."""

from redbook.rules.core.names import Names

PLAYERS = Names("player", {"gondor": "Gondor", "rohan": "Rohan", "witch-king": "Witch-king", "saruman": "Saruman"})
TEAMS = {"free": ("gondor", "rohan"), "shadow": ("witch-king", "saruman")}  # the first leads on turn 1
PLAYED_BY = {
    "dwarves": "rohan",
    "elves": "gondor",
    "gondor": "gondor",
    "north": "rohan",
    "rohan": "rohan",
    "isengard": "saruman",
    "sauron": "witch-king",
    "southrons": "saruman",
}
MINIONS_OF = {"saruman": "saruman", "witch-king": "witch-king", "mouth": "witch-king"}
