"""The eight quest tiles: which take part, and what each does under the modules in use."""

from redbook.rules.core.names import Names
from redbook.rules.towers.state import State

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

# Each rule with the modules that give it a meaning; with none listed it always applies.
_RULES: dict[str, list[tuple[str, str]]] = {
    "dead-marshes": [("pigs herds", "In its farm, pigs and herds count for nobody, at the end or when a barn comes.")],
    "black-gate": [("outposts", "It has an ordinary outpost.")],
    "ithilien": [("wells", "Its well works as usual."), ("lavender", "Its lavender works as usual.")],
    "henneth-annun": [("dragon-hunters", "Its tower is a dragon hunter.")],
    "fangorn": [("forests", "It has two forests, and each earns the guild bonus.")],
    "edoras": [("chivalry", "Its chivalry icon counts.")],
    "helms-deep": [("sieges", "Its city is besieged."), ("reservoirs", "Its reservoir can be claimed.")],
    "isengard": [
        ("", "It needn't be enclosed, but must touch a tile's edge and obey the arrow."),
        ("tower", "It is a tower base."),
        ("black-tower", "Only black pieces may be built on it."),
    ],
}


def label(tile: str) -> str:
    return TILES.get(tile, tile)


def left_out(state: State) -> list[str]:
    return [tile for tile, module in NEEDS.items() if not state.uses(module)]


def has_spring(state: State) -> bool:
    return state.uses("river") and not state.uses("fishermen")


def own_rule(state: State, tile: str) -> str:
    if tile not in TILES:
        return "It is from another part: see that part's rules."
    rules = [rule for modules, rule in _RULES[tile] if not modules or any(map(state.uses, modules.split()))]
    return " ".join(rules)
