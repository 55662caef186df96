"""Who can fight and how, and the tactical factors that can apply."""

from collections.abc import Callable
from string import ascii_lowercase
from typing import NamedTuple

from redbook.rules.core.names import Names
from redbook.rules.hott.content.cast import ELEMENTS, STRONGHOLDS
from redbook.rules.hott.content.troops import ALL_TYPES, TROOPS

MANNERS = Names("manner", {"melee": "close combat", "shooting": "shooting", "spell": "a spell"})
CREATURES = {"goblins": "hordes", "spiders": "lurkers"}
FIGHTERS = Names("element", {**ALL_TYPES, **ELEMENTS, "goblins": "Goblins", "spiders": "Spiders", **STRONGHOLDS})
AT_HOME_IN_BAD_GOING = ("shooters", "warband", "beasts", "lurkers")


class Stance(NamedTuple):
    """What decides whether a factor can apply to an element."""

    own: str
    enemy: str
    manner: str
    attacks: bool

    @property
    def melee(self) -> bool:
        return self.manner == "melee"

    @property
    def troops(self) -> bool:
        return self.own != "stronghold"

    def target_of(self, manner: str) -> bool:
        return self.manner == manner and not self.attacks


class Factor(NamedTuple):
    label: str
    amount: int  # 0 for one that changes only the outcome
    fits: Callable[[Stance], bool]
    most: int = 1
    sure: Callable[[Stance], bool] = lambda _: True


FACTOR_RULES = {
    "general": Factor("general", 1, lambda s: s.troops and (s.melee or not s.attacks)),
    "uphill": Factor("uphill or on a bank", 1, lambda s: s.melee and s.troops and TROOPS[s.enemy].arm != "aerial"),
    "rear-rank": Factor("like rear rank", 1, lambda s: s.melee and s.own in ("spears", "warband")),
    "inside": Factor("staying in a stronghold", 1, lambda s: s.troops and not s.attacks),
    "garrisoned": Factor("garrisoned", 1, lambda s: not s.troops),
    "denethor": Factor("Gondor, 600p from Denethor", 1, lambda s: s.troops),
    "woods": Factor("in woods", 2, lambda s: s.troops and not s.melee and not s.attacks),
    "warded": Factor("water, cleric or paladin", 2, lambda s: s.target_of("spell")),
    "overlap": Factor("overlap, flank or rear", -1, lambda s: s.melee and s.troops, 3),
    "outnumbered": Factor(
        "extra enemy joins", -1, lambda s: not s.troops or not (s.melee or s.attacks), 2, lambda s: not s.melee
    ),
    "bad-going": Factor("in bad going", -2, lambda s: s.troops),
    "near-stronghold": Factor(
        "target near its stronghold", -2, lambda s: s.manner == "spell" and s.attacks, sure=lambda _: False
    ),
    "charged": Factor(
        "just charged", 0, lambda s: s.melee and s.own == "knights" and s.enemy in ("shooters", "artillery", "magician")
    ),
    "shoots-back": Factor("shoots back", 0, lambda s: s.target_of("shooting") and s.own in ("shooters", "artillery")),
    "ground-help": Factor(
        "helped from the ground", 0, lambda s: s.melee and s.enemy == "stronghold" and TROOPS[s.own].arm == "aerial"
    ),
}
FACTORS = Names("factor", [*FACTOR_RULES])


def _two_letters() -> dict[str, str]:
    """Its first two where no earlier name has them, so that typing a name never passes through another's."""
    owners = {name[:2]: name for name in reversed([*FIGHTERS])}
    for name in [name for name in FIGHTERS if name not in owners.values()]:
        seconds = name.partition("-")[2][:1] + name[1:].replace("-", "") + ascii_lowercase
        owners[next(name[0] + second for second in seconds if name[0] + second not in owners)] = name
    return {name: letters for letters, name in owners.items()}


SHORT_NAMES = _two_letters()
