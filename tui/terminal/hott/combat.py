"""A combat: each element with its factors as toggles, and the five outcomes."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace
from textual.content import Content

from redbook.rules.core.words import percent
from redbook.rules.hott import combat, outcomes
from redbook.rules.hott.factors import (
    FACTOR_RULES,
    MANNERS,
    ROLES,
    Combat,
    Role,
    Term,
    bonus,
    into_bad_going,
    term,
    terms,
    total,
)
from redbook.rules.hott.state import State
from redbook.rules.hott.tables import RESULTS
from redbook.tui.terminal.hott.style import box
from redbook.tui.terminal.widgets.ink import (
    BAD,
    CHOSEN,
    FAINT,
    GOLD,
    GOOD,
    MUTED,
    WARN,
    Part,
    apart,
    clickable,
    fit,
    ink,
)
from redbook.tui.terminal.widgets.odds import bar
from redbook.tui.terminal.widgets.pane import Pane

# The attacker's; the defender's are the capitals. Factors that share a letter never apply together.
_LETTERS = {
    "general": "g",
    "uphill": "h",
    "rear-rank": "r",
    "inside": "i",
    "garrisoned": "g",
    "denethor": "a",
    "woods": "w",
    "warded": "p",
    "overlap": "v",
    "outnumbered": "v",
    "bad-going": "d",
    "near-stronghold": "m",
    "charged": "j",
    "shoots-back": "y",
    "ground-help": "y",
}
OUTCOME_STYLES = {"doubles": GOOD, "wins": GOOD, "ties": MUTED, "loses": BAD, "doubled": BAD}


def factor_key(role: Role, factor: str) -> str:
    return _LETTERS[factor] if role == "attacker" else _LETTERS[factor].upper()


class Side(NamedTuple):
    fought: Combat | None
    factors: tuple[str, ...] = ()


class FighterPane(Pane[State, Side]):
    def __init__(self, role: Role) -> None:
        super().__init__()
        self.role = role

    def look(self, state: State) -> Side:
        return Side(state.combat, tuple(combat.usable(state, state.combat, self.role))) if state.combat else Side(None)

    def title(self, view: Side) -> Part:
        if not view.fought:
            return ""
        label = view.fought.fighter(self.role).label
        return ink((f"{self.role.title()} ", f"not bold {MUTED}"), f"{label} {bonus(view.fought, self.role):+}")

    def caption(self, view: Side) -> Part:
        if not (fought := view.fought):
            return ""
        base, die = terms(fought, self.role)[0], fought.fighter(self.role).die
        sums = f"{base.label} {base.amount}{', Ring +1' * (fought.ring == self.role)}"
        return ink(sums, (f"  [{die}] → {total(fought, self.role)}", f"bold {GOLD}") if die else "")

    def draw(self, view: Side, width: int, height: int) -> Iterable[Part]:
        if not (fought := view.fought):
            return
        for factor in view.factors:
            times, each = fought.has(self.role, factor), term(fought, self.role, factor)
            boxes = ink(*(box(n < times, GOLD) for n in range(FACTOR_RULES[factor].most)))
            key = (" " if fought.rolled else factor_key(self.role, factor), f"bold {GOLD}")
            row = _row(ink(key, " ", fit(boxes, 4)), each._replace(amount=each.amount * max(1, times)), times, width)
            yield row if fought.rolled else clickable(f"factor {self.role} {factor}", row)
        if derived := into_bad_going(fought, self.role):
            yield _row(ink("  ✓   "), derived, 1, width)


def _row(lead: Content, each: Term, applies: int, width: int) -> Content:
    amount = f"{each.amount:+}" if each.amount else "·"
    right = ink((amount, "bold" if applies else FAINT), (" " if each.sure else "?", WARN))
    return apart(ink(lead, (each.label, "" if applies else MUTED)), right, min(width, 48))


class Line(NamedTuple):
    outcome: str
    effect: str
    sure: bool
    ways: int
    with_ring: int | None
    intent: str


class Outcomes(NamedTuple):
    manner: str = "melee"
    lines: tuple[Line, ...] = ()
    rolled: str | None = None
    odds: bool = False


def outcome_lines(state: State, fought: Combat) -> list[Line]:
    role = combat.ring_role(state, fought)
    ways, ringed = outcomes.ways(fought), outcomes.ways(replace(fought, ring=role)) if role else {}
    lines = []
    for name, lost in outcomes.OUTCOMES.items():
        effect, sure, intent = "both die on an odd total" if outcomes.deadly_tie(fought) else "no effect", True, ""
        if lost:
            fate, (own, enemy, _, _) = outcomes.fate(fought, state.tables, *lost), fought.stance(lost[0])
            effect, sure = f"{fought.fighter(fate.role).label}: {RESULTS[fate.result]}", fate.sure
            intent = f"outcome {own} {lost[1]} {enemy}"
        lines.append(Line(name, effect, sure, ways[name], ringed.get(name), intent))
    return lines


class OutcomesPane(Pane[State, Outcomes]):
    def look(self, state: State) -> Outcomes:
        if not (fought := state.combat):
            return Outcomes()
        rolled = outcomes.outcome(*(total(fought, role) for role in ROLES)) if fought.rolled else None
        return Outcomes(fought.manner, tuple(outcome_lines(state, fought)), rolled, state.odds)

    def title(self, view: Outcomes) -> Part:
        return f"In {MANNERS[view.manner]}, the attacker…"

    def caption(self, view: Outcomes) -> Part:
        ringed = view.odds and any(line.with_ring is not None for line in view.lines)
        return ink("◎ with the Ring  " * ringed, ("?", WARN), " unconfirmed  ", self.key("Z"), " edit")

    def draw(self, view: Outcomes, width: int, height: int) -> Iterable[Part]:
        for line in view.lines:
            style, came = OUTCOME_STYLES[line.outcome], line.outcome == view.rolled
            name = "is doubled" if line.outcome == "doubled" else line.outcome
            row = ink(
                fit((f"{'▸' if came else ' '}{name} ", CHOSEN if came else style), 13),
                fit(ink((line.effect, "bold" * came), (" ?" * (not line.sure), WARN)), 34),
            )
            if view.odds:
                ringed = "" if line.with_ring is None else f" ◎{percent(line.with_ring / 36):>4}"
                room = max(1, width - row.cell_length - 11 - len(ringed))
                figures = (f"{percent(line.ways / 36):>5}", "bold"), (f"{line.ways:>3}/36", MUTED), (ringed, GOLD)
                row = ink(row, bar(line.ways / 36, room, style), *figures)
            yield clickable(line.intent, row) if line.intent else row
            if height >= 9 and line is not view.lines[-1]:
                yield ""
