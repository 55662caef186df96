"""Whose turn it is, its dice, and what is due in it."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.deeds import Shows
from redbook.rules.hott.content.armies import FORCES, PHASES, PLAYER_TURNS, phases_of
from redbook.rules.hott.state.position import Allowance, State
from redbook.rules.hott.table.menus import Page
from redbook.rules.hott.table.views import Dice, Turn
from redbook.tui.terminal.hott.style import style_of
from redbook.tui.terminal.widgets.ink import CHOSEN, FAINT, GOOD, MUTED, WARN, Part, clickable, fit, ink, wrap
from redbook.tui.terminal.widgets.pane import Pane


class TurnPane(Pane[State, Turn]):
    verbs = ("pips", "reinforce", "points", "spend", "pass", "trade")

    def title(self, view: Turn) -> Part:
        return ink(PLAYER_TURNS[view.player_turn], (f" · {view.whose}", f"not bold {MUTED}"))

    def caption(self, view: Turn) -> Part:
        return self.hint("w", f"all {len(view.duties)} reminders") if len(view.duties) > 1 else ""

    def draw(self, view: Turn, width: int, height: int) -> Iterable[Part]:
        head = [self._phases(view, width), *map(self._row, view.dice)]
        if height > 8:
            head.append(ink())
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
            intent = duty.command if duty.command and not duty.done else Shows(Page.DUE)
            lines += [clickable(intent, "  " if n else mark, row.stylize(style)) for n, row in enumerate(rows)]
        return [*head, *lines]

    def _phases(self, view: Turn, width: int) -> Content:
        phases = phases_of(view.player_turn)
        labels = dict(PHASES)
        if "rohan-movement" in phases:
            moves = " moves" if width >= 60 else ""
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
            clickable(f"reinforce {dice.roller}", fit(recruits, 21)),
            clickable(f"pips {dice.roller}", ("PIPs ", MUTED), pips),
            clickable(f"spend {dice.roller}", f" →{dice.pips_left}") if dice.pips_left != (dice.pips or 0) else "",
        )


def _allowance(allowance: Allowance) -> Content:
    plus = allowance.roll - allowance.die
    left = "? points" if allowance.left is None else f"{allowance.left}/{allowance.points} left"
    return ink(
        (f"[{allowance.die}]", "bold"),
        f"{plus:+}={allowance.roll}" if plus else "",
        (" → ", FAINT),
        "traded" if allowance.traded else left,
    )
