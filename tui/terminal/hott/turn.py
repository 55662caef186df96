"""Whose turn it is, its dice, and what is due in it."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.content import Content

from redbook.rules.hott import duties, generals, reinforcements, turn
from redbook.rules.hott.armies import FORCES, PHASES, PIP_ROLLERS, PLAYER_TURNS, ROLLERS, phases_of, turn_of
from redbook.rules.hott.duties import Duty
from redbook.rules.hott.state import Allowance, State
from redbook.tui.terminal.hott.style import style_of
from redbook.tui.terminal.widgets.ink import CHOSEN, FAINT, GOOD, MUTED, WARN, Part, clickable, fit, ink, wrap
from redbook.tui.terminal.widgets.pane import Pane


class Dice(NamedTuple):
    roller: str
    recruits: Allowance | str  # its roll, or what stands in its place
    pips: int | None


class Turn(NamedTuple):
    number: int
    player_turn: str
    whose: str
    phase: str
    dice: tuple[Dice, ...]
    duties: tuple[Duty, ...]


def _dice(state: State, roller: str) -> Dice:
    plus = sum(amount for amount, _ in reinforcements.modifiers(state, roller))
    waiting = "none" if reinforcements.barred(state, roller) else f"[ ] {plus:+}" if plus else "[ ]"
    recruits = state.reinforcements.get(roller, waiting) if roller in ROLLERS else ""
    return Dice(roller, recruits, reinforcements.pips_of(state, roller))


class TurnPane(Pane[State, Turn]):
    def look(self, state: State) -> Turn:
        rollers = [
            name
            for name in PIP_ROLLERS
            if turn_of(name) == state.player_turn
            and name == reinforcements.pip_roller(state, name)
            and not generals.is_out(state, name)
        ]
        due = () if state.ending else tuple(duties.duties(state))
        dice = tuple(_dice(state, name) for name in rollers)
        return Turn(state.turn, state.player_turn, turn.whose(state), state.phase, dice, due)

    def title(self, view: Turn) -> Part:
        return ink(PLAYER_TURNS[view.player_turn], (f" · {view.whose}", f"not bold {MUTED}"))

    def caption(self, view: Turn) -> Part:
        return ink(self.key("w"), f" all {len(view.duties)} reminders") if len(view.duties) > 1 else ""

    def draw(self, view: Turn, width: int, height: int) -> Iterable[Part]:
        head = [self._phases(view, width), *map(self._row, view.dice)]
        head += [ink()] * (height > 8)
        room, lines = height - len(head), list[Content]()
        in_full = room > 4
        for duty in view.duties:
            rows = wrap(duty.text, width - 2) if in_full else []
            if not rows or len(lines) + len(rows) > room:
                rows, in_full = wrap(duty.brief, width - 2), False
            if len(lines) + len(rows) > room:
                break
            mark = ("✓ ", GOOD) if duty.done else ("▸ ", WARN) if duty.command else ("· ", FAINT)
            style = MUTED if duty.done else "$foreground"
            intent = duty.command if duty.command and not duty.done else "@due"
            lines += [clickable(intent, "  " if n else mark, row.stylize(style)) for n, row in enumerate(rows)]
        return [*head, *lines]

    def _phases(self, view: Turn, width: int) -> Content:
        phases = phases_of(view.player_turn)
        labels = dict(PHASES)
        if "rohan-movement" in phases:
            moves = " moves" * (width >= 60)
            labels |= {"movement": f"Gondor{moves}", "rohan-movement": f"Rohan{moves}"}
        at = phases.index(view.phase)
        return ink(("›", FAINT)).join(
            clickable(f"set phase {phase}", (f" {labels[phase]} ", CHOSEN if n == at else MUTED if n < at else ""))
            for n, phase in enumerate(phases)
        )

    def _row(self, dice: Dice) -> Content:
        recruits: Content = ink((dice.recruits, MUTED)) if isinstance(dice.recruits, str) else _allowance(dice.recruits)
        pips = (f"[{dice.pips}]", "bold") if dice.pips else ("[ ]", MUTED)
        return ink(
            fit((FORCES[dice.roller], style_of(dice.roller)), 13),
            clickable(f"reinforce {dice.roller}", fit(recruits, 25)),
            clickable(f"pips {dice.roller}", ("PIPs ", MUTED), pips),
        )


def _allowance(allowance: Allowance) -> Content:
    plus = allowance.roll - allowance.die
    left = "? points" if allowance.left is None else f"{allowance.left}/{allowance.points} left"
    return ink(
        (f"[{allowance.die}]", "bold"),
        f"{plus:+}={allowance.roll}" * bool(plus),
        (" → ", FAINT),
        "traded" if allowance.traded else left,
    )
