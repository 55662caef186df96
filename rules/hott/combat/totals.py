"""What each element adds to its die."""

from typing import NamedTuple

from redbook.rules.core.combat import OPPONENT, Role
from redbook.rules.hott.content.factors import AT_HOME_IN_BAD_GOING, FACTOR_RULES, FACTORS
from redbook.rules.hott.content.troops import ALL_TYPES, TROOPS, combat_factor
from redbook.rules.hott.state.combat import Combat


class Term(NamedTuple):
    amount: int
    label: str
    sure: bool = True


def term(fought: Combat, role: Role, factor: str) -> Term:
    """What one count of the factor is worth to that element."""
    rule, stance = FACTOR_RULES[factor], fought.stance(role)
    if factor == "bad-going" and stance.own in AT_HOME_IN_BAD_GOING:
        return Term(0, rule.label)
    if factor == "rear-rank" and (stance.enemy == "stronghold" or fought.has(role, "bad-going")):
        return Term(0, rule.label, False)
    if factor == "woods" and fought.has(role, "warded"):
        return Term(rule.amount, rule.label, False)
    return Term(rule.amount, rule.label, rule.sure(stance))


def into_bad_going(fought: Combat, role: Role) -> Term | None:
    stance = fought.stance(role)
    charges = stance.melee and TROOPS[stance.own].arm in ("mounted", "aerial")
    if not charges or fought.has(role, "bad-going") or not fought.has(OPPONENT[role], "bad-going"):
        return None
    return Term(0, "into bad going", False) if stance.own == "beasts" else Term(-2, "into bad going")


def base(fought: Combat, role: Role) -> Term:
    stance = fought.stance(role)
    return Term(combat_factor(stance.own, stance.enemy), ALL_TYPES[stance.own].lower())


def bonus(fought: Combat, role: Role) -> int:
    found = [term(fought, role, factor) for factor in FACTORS for _ in range(fought.has(role, factor))]
    found += filter(None, [base(fought, role), into_bad_going(fought, role)])
    return sum(each.amount for each in found) + (1 if fought.ring == role else 0)


def total(fought: Combat, role: Role) -> int:
    return (fought.fighter(role).die or 0) + bonus(fought, role)
