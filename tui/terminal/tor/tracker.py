"""The two races to the seventh slot."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.tor.state.position import State
from redbook.rules.tor.state.sheets import LAST_SLOT
from redbook.rules.tor.table import menus
from redbook.rules.tor.table.views import Race
from redbook.tui.terminal.widgets.ink import FAINT, FREE, GOLD, MUTED, SHADOW, Part, chip, clickable, clipped, fit, ink
from redbook.tui.terminal.widgets.pane import Pane

_SLOTS_OF = {"opening": 2, "escalation": 3, "climax": 1}


def _track(side: str, value: int, style: str, cell: int, signs: str) -> Content:
    slots = [
        chip(f"{n:^{cell}}", style) if n <= value else ink((f"[{n:^{cell - 2}}]", FAINT))
        for n in range(1, LAST_SLOT + 1)
    ]
    nudges = [clickable(f"objective {side} {sign}1", (f" {sign}", f"bold {GOLD}")) for sign in signs]
    figure = (f" {value}/{LAST_SLOT}", "bold")
    return ink(fit((side.title(), f"bold {style}"), 9), Content(" ").join(slots), figure, *nudges)


class TrackerPane(Pane[State, Race]):
    """Five lines where there is room, and otherwise two without a border."""

    heading = "Objectives"
    verbs = ("objective", "purpose", "secret", "effect")

    def draw(self, view: Race, width: int, height: int) -> Iterable[Part]:
        signs = "" if self.host.watching else "-+"
        unset = ("no purpose named", FAINT)
        ours = clickable("purpose company", (view.company_purpose, "italic") if view.company_purpose else unset)
        purpose = (view.enemy_purpose, "italic")
        if view.secret:
            purpose = (
                f"in secret: {view.enemy_purpose}" if view.enemy_purpose else "a secret purpose",
                f"italic {MUTED}",
            )
        theirs = clickable(opens(menus.purposes), purpose if purpose[0] else unset)
        if height < 5:
            yield clipped(ink(_track("company", view.company, FREE, 3, signs), "  ", ours), width)
            yield clipped(ink(_track("enemy", view.enemy, SHADOW, 3, signs), "  ", theirs), width)
            return
        cell = max(3, min(21, (width - 17) // LAST_SLOT - 1))
        phases = [
            fit((name.title(), f"bold {GOLD}" if name == view.phase else FAINT), slots * (cell + 1))
            for name, slots in _SLOTS_OF.items()
        ]
        yield _track("company", view.company, FREE, cell, signs)
        yield clipped(ink(" " * 9, ours), width)
        yield _track("enemy", view.enemy, SHADOW, cell, signs)
        yield ink(" " * 9, *phases, ("Defeat", FAINT))
        yield clipped(ink(" " * 9, theirs), width)
