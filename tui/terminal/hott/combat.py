"""A combat: each element with its factors as toggles, and the five outcomes."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.words import percent
from redbook.rules.hott.combat.totals import Term
from redbook.rules.hott.content.factors import MANNERS
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table.combat_views import Outcomes, Side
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

OUTCOME_STYLES = {"doubles": GOOD, "wins": GOOD, "ties": MUTED, "loses": BAD, "doubled": BAD}


class FighterPane(Pane[State, Side | None]):
    verbs = ("factor", "manner")

    def title(self, view: Side | None) -> Part:
        return ink((f"{view.role.title()} ", f"not bold {MUTED}"), f"{view.label} {view.bonus:+}") if view else ""

    def caption(self, view: Side | None) -> Part:
        if not view:
            return ""
        sums = f"{view.base.label} {view.base.amount}{', Ring +1' if view.ring else ''}"
        return ink(sums, (f"  [{view.die}] → {view.die + view.bonus}", f"bold {GOLD}") if view.die else "")

    def draw(self, view: Side | None, width: int, height: int) -> Iterable[Part]:
        if not view:
            return
        for toggle in view.toggles:
            boxes = ink(*(box(n < toggle.times, GOLD) for n in range(toggle.most)))
            command = f"factor {view.role} {toggle.factor}"
            key = "" if view.die else self.hint(toggle.key, "", command)
            row = _row(ink(key or " ", " ", fit(boxes, 4)), toggle.term, toggle.times, width)
            yield clickable(command, row)
        if view.derived:
            yield _row(ink("  ✓   "), view.derived, 1, width)


def _row(lead: Content, each: Term, applies: int, width: int) -> Content:
    amount = f"{each.amount:+}" if each.amount else "·"
    right = ink((amount, "bold" if applies else FAINT), (" " if each.sure else "?", WARN))
    return apart(ink(lead, (each.label, "" if applies else MUTED)), right, min(width, 48))


class OutcomesPane(Pane[State, Outcomes]):
    def title(self, view: Outcomes) -> Part:
        return f"In {MANNERS[view.manner]}, the attacker…"

    def caption(self, view: Outcomes) -> Part:
        ringed = view.odds and any(line.with_ring is not None for line in view.lines)
        return ink("◎ with the Ring  " if ringed else "", ("?", WARN), " unconfirmed  ", self.hint("Z", "edit"))

    def draw(self, view: Outcomes, width: int, height: int) -> Iterable[Part]:
        for line in view.lines:
            style, came = OUTCOME_STYLES[line.outcome], line.outcome == view.rolled
            name = "is doubled" if line.outcome == "doubled" else line.outcome
            row = ink(
                fit((f"{'▸' if came else ' '}{name} ", CHOSEN if came else style), 13),
                fit(ink((line.effect, "bold" if came else ""), ("" if line.sure else " ?", WARN)), 34),
            )
            if view.odds:
                ringed = "" if line.with_ring is None else f" ◎{percent(line.with_ring / 36):>4}"
                room = max(1, width - row.cell_length - 11 - len(ringed))
                figures = (f"{percent(line.ways / 36):>5}", "bold"), (f"{line.ways:>3}/36", MUTED), (ringed, GOLD)
                row = ink(row, bar(line.ways / 36, room, style), *figures)
            yield clickable(line.command, row) if line.command else row
            if height >= 9 and line is not view.lines[-1]:
                yield ""
