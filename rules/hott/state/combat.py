"""One combat and its two elements."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from redbook.rules.core.combat import OPPONENT, ROLES, Role
from redbook.rules.core.schema import one_of, within
from redbook.rules.hott.content.factors import FACTOR_RULES, FACTORS, FIGHTERS, MANNERS, Stance
from redbook.rules.hott.content.troops import ALL_TYPES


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
        return Stance(self.fighter(role).type, self.fighter(OPPONENT[role]).type, self.manner, role == "attacker")

    def has(self, role: Role, factor: str) -> int:
        rule = FACTOR_RULES[factor]
        return min(rule.most, self.fighter(role).factors.count(factor)) if rule.fits(self.stance(role)) else 0

    @property
    def rolled(self) -> bool:
        return bool(self.attacker.die and self.defender.die)
