"""What two totals do to two elements, and the exact chance of each outcome."""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from redbook.rules.core.combat import OPPONENT, ROLES, Role
from redbook.rules.core.data import shipped
from redbook.rules.core.words import listed
from redbook.rules.hott.combat.totals import bonus, total
from redbook.rules.hott.content.troops import TROOPS
from redbook.rules.hott.state.combat import Combat
from redbook.rules.hott.state.players_tables import RESULTS, WINNERS, Tables

# From the attacker's side: who loses, and how badly.
OUTCOMES: dict[str, tuple[Role, str] | None] = {
    "doubles": ("defender", "doubled"),
    "wins": ("defender", "beaten"),
    "ties": None,
    "loses": ("attacker", "beaten"),
    "doubled": ("attacker", "doubled"),
}
_WHEN = {
    "contact": "in contact",
    "bad-going": "in bad going",
    "good-going": "in good going",
    "charged": "having just charged them",
    "ground-help": "with help from the ground",
}


class Row(NamedTuple):
    result: str
    by: tuple[str, ...] = ()
    when: str = ""
    sure: bool = True


class Case(NamedTuple):
    when: str
    result: str
    sure: bool = True
    ruled: bool = False  # by the players


class Fate(NamedTuple):
    role: Role
    result: str
    sure: bool = True


@cache
def _table() -> dict[str, dict[str, list[Row]]]:
    return {
        margin: {
            loser: [Row(**row | {"by": tuple(row.get("by", ()))}) for row in rows] for loser, rows in losers.items()
        }
        for margin, losers in shipped("redbook.rules.hott.content", "outcomes.toml").items()
    }


def _standard_rows(loser: str, margin: str) -> list[Row]:
    return _table()[margin].get(loser) or _table()[margin]["others"]


def cases(tables: Tables, loser: str, margin: str) -> list[Case]:
    """A type's row of the table in words, with the players' rulings on top."""
    found = [
        Case(f"by {WINNERS[each.winner].lower()}", RESULTS[each.result], ruled=True)
        for each in sorted(tables.outcomes, key=lambda each: each.winner == "any")
        if (each.loser, each.margin) == (loser, margin)
    ]
    for row in _standard_rows(loser, margin):
        when = " ".join(filter(None, [f"by {listed(row.by, 'or')}" if row.by else "", _WHEN.get(row.when)]))
        found.append(Case(when or ("otherwise" if found else "always"), RESULTS[row.result], row.sure))
    return found


def outcome(attacker: int, defender: int) -> str:
    if attacker == defender:
        return "ties"
    if attacker > defender:
        return "doubles" if attacker >= 2 * defender else "wins"
    return "doubled" if defender >= 2 * attacker else "loses"


def ways(fought: Combat) -> dict[str, int]:
    """Out of 36."""
    first, second = (bonus(fought, role) for role in ROLES)
    counts = Counter(outcome(first + a, second + b) for a, b in product(range(1, 7), repeat=2))
    return {name: counts[name] for name in OUTCOMES}


def rolled_outcome(fought: Combat) -> str | None:
    return outcome(*(total(fought, role) for role in ROLES)) if fought.rolled else None


def _kinds(troop: str) -> set[str]:
    return {troop, TROOPS[troop].arm, "hero" if troop == "aerial-hero" else troop}


def _ignores(fought: Combat, loser: Role) -> bool:
    own, enemy, manner, attacks = fought.stance(loser)
    if attacks and manner == "spell":
        return enemy not in ("magician", "god")
    if attacks and manner == "shooting":
        return not fought.has("defender", "shoots-back")
    return enemy == "sneakers" and own not in ("stronghold", "sneakers") and not fought.has(loser, "general")


def fate(fought: Combat, tables: Tables, loser: Role, margin: str) -> Fate:
    own, enemy, manner, _ = fought.stance(loser)
    if _ignores(fought, loser):
        return Fate(loser, "nothing")
    for winner in (enemy, "any"):
        for ruling in tables.outcomes:
            if (ruling.loser, ruling.margin, ruling.winner) == (own, margin, winner):
                return Fate(loser, ruling.result)
    bad_going = fought.has(loser, "bad-going")
    holds = {
        "": True,
        "contact": manner == "melee",
        "bad-going": bad_going,
        "good-going": not bad_going,
        "charged": fought.has(loser, "charged"),
        "ground-help": fought.has(OPPONENT[loser], "ground-help"),
    }
    row = next(
        row for row in _standard_rows(own, margin) if holds[row.when] and (not row.by or _kinds(enemy) & {*row.by})
    )
    return Fate(loser, row.result, row.sure)


def deadly_tie(fought: Combat) -> bool:
    """Whether an odd tie destroys both."""
    types = {fought.attacker.type, fought.defender.type}
    return fought.manner == "melee" and (types <= {"hero", "aerial-hero"} or types == {"paladin", "magician"})


def fates(fought: Combat, tables: Tables, attacker: int, defender: int) -> list[Fate]:
    if lost := OUTCOMES[outcome(attacker, defender)]:
        return [fate(fought, tables, *lost)]
    return [Fate(role, "destroyed") for role in ROLES if deadly_tie(fought) and attacker % 2]


def spell_fate(fought: Combat, fate: Fate) -> str:
    name = fought.fighter(fate.role).label
    if fought.attacker.name == fought.defender.name:
        name = f"The {fate.role}"
    return f"{name}: {RESULTS[fate.result]}{'' if fate.sure else ' (unconfirmed)'}"
