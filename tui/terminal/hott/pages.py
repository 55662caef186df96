"""Pages over the table: what is due, the endings, the outcome table, and a combat's 36 rolls."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.core.combat import ROLES
from redbook.rules.core.words import percent
from redbook.rules.hott.combat import outcomes
from redbook.rules.hott.combat.totals import bonus
from redbook.rules.hott.content.armies import FACTIONS
from redbook.rules.hott.content.endings import ENDINGS
from redbook.rules.hott.content.troops import ALL_TYPES, TROOPS
from redbook.rules.hott.state.combat import Combat
from redbook.rules.hott.state.players_tables import MARGINS
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table.combat_views import Line
from redbook.rules.hott.turn import duties
from redbook.rules.hott.war import endings
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Table
from redbook.tui.terminal.hott.combat import OUTCOME_STYLES
from redbook.tui.terminal.hott.style import box
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    CHOSEN,
    FAINT,
    GOLD,
    GOOD,
    MUTED,
    WARN,
    Part,
    clickable,
    fit,
    flow,
    ink,
    wrap,
)


def due(state: State, width: int) -> list[Content]:
    lines = []
    for duty in duties.duties(state):
        text = wrap(ink(("✓ ", GOOD) if duty.done else ("· ", FAINT), duty.text), width, 2)
        lines += [clickable(duty.command, line) if duty.command else line for line in text]
    return lines or [ink(("Nothing is due.", MUTED))]


def endings_in_full(state: State, width: int) -> list[Content]:
    lines = []
    for number, each in endings.progress(state).items():
        lines += wrap(ink((f"{number} ", GOLD), (ENDINGS[number].text, "bold")), width, 2)
        steps: list[Part] = [ink(box(done, GOLD), f" {name}") for name, done in each.steps if len(each.steps) > 1]
        if each.closed:
            steps.append(("It can no longer happen.", MUTED))
        lines += [ink("  ", line) for line in flow(steps, width - 2)]
    lines.append(BLANK)
    for label, number in (("1-4", 1), ("5", 5), ("6", 6)):
        order = ", ".join(f"{each.place} {FACTIONS[name]}" for name, each in endings.places(state, number).items())
        lines += wrap(ink((f"If {label} came now: ", MUTED), order), width, 2)
    lords, citadels = map(len, endings.saruman_credit(state))
    claim = f"Saruman passes Mordor by killing the bearer, two lords (has {lords}) or two citadels (has {citadels})."
    return lines + wrap((claim, MUTED), width)


def every_roll(fought: Combat, chances: Sequence[Line], width: int) -> list[Content]:
    first, second = (bonus(fought, role) for role in ROLES)
    heads = "".join(f"{f'[{face}] {face + second}':<9}" for face in range(1, 7))
    lines = [ink((f"{fought.attacker.label} down, {fought.defender.label} across: [die] and total", MUTED))]
    lines.append(ink(" " * 9, (heads, "bold")))
    for own in range(1, 7):
        names = [outcomes.outcome(own + first, face + second) for face in range(1, 7)]
        lines.append(ink(fit((f"[{own}] {own + first}", "bold"), 9), *(fit((n, OUTCOME_STYLES[n]), 9) for n in names)))
    lines.append(BLANK)
    for line in chances:
        chance = f"{line.ways:>2}/36 {percent(line.ways / 36, 1):>6}  "
        unsure = ("" if line.sure else " (unconfirmed)", WARN)
        lines += wrap(ink(fit((line.outcome, OUTCOME_STYLES[line.outcome]), 9), chance, line.effect, unsure), width)
    return lines


class OutcomeTable(Dialog):
    """One type's row of the outcome table at a time, with the players' rulings on top."""

    title = "Combat outcomes"

    def __init__(self, table: Table) -> None:
        self.table, self.types = table, [*ALL_TYPES]
        fought = table.state.combat
        self.cursor = self.types.index(fought.defender.type) if fought else 0

    def press(self, key: str) -> None:
        if step := MOVES.get(key) or {"left": -1, "right": 1}.get(key):
            self.cursor = (self.cursor + step) % len(self.types)
        elif key == "enter":
            self.table.start(f"outcome {self.types[self.cursor]}")
        elif key == "backspace":
            self.close()
        elif starting := [n for n, name in enumerate(self.types) if name[0] == key]:
            self.cursor = next((n for n in starting if n > self.cursor), starting[0])

    def click(self, row: int) -> None:
        self.cursor = row

    def draw(self, width: int, height: int) -> Sequence[Part]:
        loser = self.types[self.cursor]
        chips = [
            clickable(f"row:{n}", (ALL_TYPES[t], CHOSEN if t == loser else MUTED)) for n, t in enumerate(self.types)
        ]
        troop = TROOPS[loser]
        facts = "" if loser == "stronghold" else f"{troop.arm}, {troop.cost} AP, "
        facts += f"+{troop.against_foot} against foot, +{troop.against_others} against others"
        lines = [*flow(chips, width), BLANK, ink((ALL_TYPES[loser], "bold"), (f"  {facts}", MUTED))]
        for margin in MARGINS:
            rows = map(_case, outcomes.cases(self.table.state.tables, loser, margin))
            wrapped = [line for row in rows for line in wrap(row, width - 9)]
            lines += [ink(fit(("" if n else margin.title(), GOLD), 9), line) for n, line in enumerate(wrapped)]
        return lines

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "correct or confirm"), ("left", ""), ("right", "type, or its first letter")]


def _case(case: outcomes.Case) -> Content:
    note = ("  your ruling", GOOD) if case.ruled else ("" if case.sure else "  unconfirmed", WARN)
    return ink(f"{case.when}: ", (case.result, "bold"), note)
