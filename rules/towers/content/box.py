"""The features, the colours, the goods and the counts of things."""

from redbook.rules.core.names import Names

FEATURES = Names("type", ["city", "road", "farm", "cloister"], {"field": "farm"})
COLOURS = Names("colour", ["red", "blue", "green", "yellow", "black", "grey", "pink"], {"gray": "grey"})
GOODS = Names("trade good", ["wine", "grain", "cloth", "honey"])

SEATS = 6
TOWER_PIECES = {1: 10, 2: 10, 3: 9, 4: 7, 5: 6, 6: 5}  # for each player, by the number of players
MAP_GIFTS = 3  # the gift tiles that give map pieces, one from each side
OF_A_TYPE = 5  # map pieces
