"""One combat: its two elements, the tactical factors that can apply to each, and their totals."""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from redbook.rules.core.names import Names
from redbook.rules.core.schema import one_of, within
from redbook.rules.hott.cast import ELEMENTS, STRONGHOLDS
from redbook.rules.hott.troops import ALL_TYPES, TROOPS, combat_factor

Role = Literal["attacker", "defender"]
ROLES: tuple[Role, Role] = ("attacker", "defender")
MANNERS = Names("manner", {"melee": "close combat", "shooting": "shooting", "spell": "a spell"})
CREATURES = {"goblins": "hordes", "spiders": "lurkers"}
FIGHTERS = Names("element", {**ALL_TYPES, **ELEMENTS, "goblins": "Goblins", "spiders": "Spiders", **STRONGHOLDS})
_AT_HOME_IN_BAD_GOING = ("shooters", "warband", "beasts", "lurkers")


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


class Fighter(Struct, frozen=True):
    name: Annotated[str, one_of(FIGHTERS)]
    type: Annotated[str, one_of(ALL_TYPES)]
    factors: Annotated[tuple[Annotated[str, one_of(FACTORS)], ...], Meta(max_length=30)] = ()
    die: Annotated[int, within(1, 6)] | None = None

    @property
    def label(self) -> str:
        return FIGHTERS[self.name]


class Combat(Struct, frozen=True):
    attacker: Fighter
    defender: Fighter
    manner: Annotated[str, one_of(MANNERS)] = "melee"
    ring: Role | None = None  # who gains by it
    ring_settled: bool = False  # used or declined
    over: bool = False

    def fighter(self, role: Role) -> Fighter:
        return self.attacker if role == "attacker" else self.defender

    def with_fighter(self, role: Role, **fields: object) -> "Combat":
        return replace(self, **{role: replace(self.fighter(role), **fields)})

    def role_of(self, name: str | None) -> Role | None:
        return next((role for role in ROLES if self.fighter(role).name == name), None)

    def stance(self, role: Role) -> Stance:
        return Stance(self.fighter(role).type, self.fighter(other(role)).type, self.manner, role == "attacker")

    def has(self, role: Role, factor: str) -> int:
        rule = FACTOR_RULES[factor]
        return min(rule.most, self.fighter(role).factors.count(factor)) if rule.fits(self.stance(role)) else 0

    @property
    def rolled(self) -> bool:
        return bool(self.attacker.die and self.defender.die)


class Term(NamedTuple):
    amount: int
    label: str
    sure: bool = True


def other(role: Role) -> Role:
    return "defender" if role == "attacker" else "attacker"


def term(fought: Combat, role: Role, factor: str) -> Term:
    """What one count of the factor is worth to that element."""
    rule, stance = FACTOR_RULES[factor], fought.stance(role)
    if factor == "bad-going" and stance.own in _AT_HOME_IN_BAD_GOING:
        return Term(0, rule.label)
    if factor == "rear-rank" and (stance.enemy == "stronghold" or fought.has(role, "bad-going")):
        return Term(0, rule.label, False)
    if factor == "woods" and fought.has(role, "warded"):
        return Term(rule.amount, rule.label, False)
    return Term(rule.amount, rule.label, rule.sure(stance))


def into_bad_going(fought: Combat, role: Role) -> Term | None:
    stance = fought.stance(role)
    charges = stance.melee and TROOPS[stance.own].arm in ("mounted", "aerial")
    if not charges or fought.has(role, "bad-going") or not fought.has(other(role), "bad-going"):
        return None
    return Term(0, "into bad going", False) if stance.own == "beasts" else Term(-2, "into bad going")


def terms(fought: Combat, role: Role) -> list[Term]:
    stance = fought.stance(role)
    found = [Term(combat_factor(stance.own, stance.enemy), ALL_TYPES[stance.own].lower())]
    found += [term(fought, role, factor) for factor in FACTORS for _ in range(fought.has(role, factor))]
    found += filter(None, [into_bad_going(fought, role)])
    return found + [Term(1, "the Ring")] * (fought.ring == role)


def bonus(fought: Combat, role: Role) -> int:
    return sum(each.amount for each in terms(fought, role))


def total(fought: Combat, role: Role) -> int:
    return (fought.fighter(role).die or 0) + bonus(fought, role)
