"""The eight quest tiles: which take part, and what each does under the modules in use."""

from redbook.rules.core.names import Names

TILES = Names(
    "quest tile",
    {
        "dead-marshes": "the Dead Marshes",
        "black-gate": "the Black Gate",
        "ithilien": "Ithilien",
        "henneth-annun": "Henneth Annûn",
        "fangorn": "Fangorn",
        "edoras": "Edoras",
        "helms-deep": "Helm's Deep",
        "isengard": "Isengard",
    },
    {"marshes": "dead-marshes", "gate": "black-gate"},
)
SPRING = "henneth-annun"
NEEDS = {"black-gate": "mountains", "fangorn": "forests"}
IN_A_PART = 8
ARROWS = Names(
    "direction", ["up", "right", "down", "left"], {"north": "up", "east": "right", "south": "down", "west": "left"}
)
ARROW_GLYPHS = {"up": "↑", "right": "→", "down": "↓", "left": "←"}

# Each rule with the modules that give it a meaning; with none listed it always applies.
RULES: dict[str, list[tuple[tuple[str, ...], str]]] = {
    "dead-marshes": [
        (("pigs", "herds"), "In its farm, pigs and herds count for nobody, at the end or when a barn comes.")
    ],
    "black-gate": [(("outposts",), "It has an ordinary outpost.")],
    "ithilien": [(("wells",), "Its well works as usual."), (("lavender",), "Its lavender works as usual.")],
    "henneth-annun": [(("dragon-hunters",), "Its tower is a dragon hunter.")],
    "fangorn": [(("forests",), "It has two forests, and each earns the guild bonus.")],
    "edoras": [(("chivalry",), "Its chivalry icon counts.")],
    "helms-deep": [(("sieges",), "Its city is besieged."), (("reservoirs",), "Its reservoir can be claimed.")],
    "isengard": [
        ((), "It needn't be enclosed, but must touch a tile's edge and obey the arrow."),
        (("tower",), "It is a tower base."),
        (("black-tower",), "Only black pieces may be built on it."),
    ],
}


def label(tile: str) -> str:
    return TILES.get(tile, tile)
