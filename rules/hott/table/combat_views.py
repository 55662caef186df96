"""What the combat page shows, as plain data."""

from typing import NamedTuple

from msgspec.structs import replace

from redbook.rules.core.combat import Role
from redbook.rules.core.seats import Sight
from redbook.rules.hott.combat import fighting, outcomes, totals
from redbook.rules.hott.content.factors import FACTOR_RULES
from redbook.rules.hott.state.players_tables import RESULTS
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table.deeds import factor_key
from redbook.rules.hott.war import ring


class Toggle(NamedTuple):
    factor: str
    key: str
    times: int
    most: int
    term: totals.Term  # what it is worth, or would be


class Side(NamedTuple):
    role: Role
    label: str
    bonus: int
    base: totals.Term
    toggles: tuple[Toggle, ...]
    derived: totals.Term | None
    ring: bool
    die: int | None


def _side(state: State, role: Role) -> Side | None:
    if not (fought := state.combat):
        return None
    toggles = []
    for factor in fighting.usable(state, fought, role):
        times, each = fought.has(role, factor), totals.term(fought, role, factor)
        worth = each._replace(amount=each.amount * max(1, times))
        toggles.append(Toggle(factor, factor_key(role, factor), times, FACTOR_RULES[factor].most, worth))
    fighter, bonus, base = fought.fighter(role), totals.bonus(fought, role), totals.base(fought, role)
    derived = totals.into_bad_going(fought, role)
    return Side(role, fighter.label, bonus, base, tuple(toggles), derived, fought.ring == role, fighter.die)


def attacker(sight: Sight[State]) -> Side | None:
    return _side(sight.state, "attacker")


def defender(sight: Sight[State]) -> Side | None:
    return _side(sight.state, "defender")


class Line(NamedTuple):
    outcome: str
    effect: str
    sure: bool
    ways: int  # out of 36
    with_ring: int | None
    command: str  # corrects that cell of the table


class Outcomes(NamedTuple):
    manner: str = "melee"
    lines: tuple[Line, ...] = ()
    rolled: str | None = None
    odds: bool = False


def chances(sight: Sight[State]) -> Outcomes:
    state = sight.state
    if not (fought := state.combat):
        return Outcomes()
    role = fighting.ring_role(state, fought) if sight.advised(ring.KEEPER) else None
    ways, ringed = outcomes.ways(fought), outcomes.ways(replace(fought, ring=role)) if role else {}
    lines = []
    for name, lost in outcomes.OUTCOMES.items():
        effect, sure, command = "both die on an odd total" if outcomes.deadly_tie(fought) else "no effect", True, ""
        if lost:
            fate, (own, enemy, _, _) = outcomes.fate(fought, state.tables, *lost), fought.stance(lost[0])
            effect, sure = f"{fought.fighter(fate.role).label}: {RESULTS[fate.result]}", fate.sure
            command = f"outcome {own} {lost[1]} {enemy}"
        lines.append(Line(name, effect, sure, ways[name], ringed.get(name), command))
    return Outcomes(fought.manner, tuple(lines), outcomes.rolled_outcome(fought), state.odds)


PANES = (attacker, defender, chances)
