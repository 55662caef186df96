"""The state of the war: who fights whom, the strongholds, the Ring and the endings."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.deeds import Shows, opens
from redbook.rules.hott.content.armies import ARMIES, FACTIONS, FORCES, PAIRS, VICTORS
from redbook.rules.hott.content.cast import MAP, STRONGHOLDS
from redbook.rules.hott.content.endings import ENDINGS
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table import menus
from redbook.rules.hott.table.menus import Page
from redbook.rules.hott.table.views import ENEMIES, Endings, Hold, TheRing, Wars
from redbook.tui.terminal.hott.style import box, style_of
from redbook.tui.terminal.widgets.ink import (
    BAD,
    FAINT,
    GOLD,
    MUTED,
    Part,
    apart,
    chip,
    clickable,
    fit,
    ink,
    track,
    wrap,
)
from redbook.tui.terminal.widgets.pane import Pane

# Each begins the full name, so that a list finds what the pane shows.
_SHORT = {"gates-of-mordor": "Gates", "thranduils-caves": "Thranduil's"}
_BRIEF = {"Gandalf the White": "Gandalf", "Minas Morgul": "Morgul", "Gates of Mordor": "Gates"}


class WarsPane(Pane[State, Wars]):
    verbs = ("attack", "cross")
    heading = "Wars"

    def draw(self, view: Wars, width: int, height: int) -> Iterable[Part]:
        labels = 11 if width >= 26 else width - 14
        yield ink(" " * labels, *(fit((FACTIONS[enemy], style_of(enemy)), 7) for enemy in ENEMIES))
        for name in ("gondor", "rohan", "companions", "mordor"):
            label = FACTIONS[name] if len(FACTIONS[name]) < labels else "Compan."
            yield ink(fit((label, style_of(name)), labels), *(self._cell(view, name, enemy) for enemy in ENEMIES))
        yield self._out(view, "allies")

    def caption(self, view: Wars) -> Part:
        return self._out(view, "free-peoples")

    def _out(self, view: Wars, pair: str) -> Content:
        """The grid has no rows for the four lesser armies."""
        gone = [army for army in PAIRS[pair] if army in view.out]
        return ink((f"{FORCES[pair if len(gone) > 1 else gone[0]]} out", BAD)) if gone else ink()

    def _cell(self, view: Wars, name: str, enemy: str) -> Content:
        if name == enemy or name in view.out or enemy in view.out:
            return fit(("" if name == enemy else "out", FAINT), 7)
        if (name, enemy) in view.fought:
            return clickable("set wars", fit(chip(" WAR ", BAD), 7))
        return clickable(opens(menus.peace, enemy, name), fit(("peace", MUTED), 7))


class StrongholdsPane(Pane[State, tuple[Hold, ...]]):
    verbs = ("capture",)
    heading = "Strongholds"

    def draw(self, view: tuple[Hold, ...], width: int, height: int) -> Iterable[Part]:
        roomy = width >= 38
        for name, condition, by in view:
            label, owner = STRONGHOLDS[name], MAP[name].army
            if not roomy and (condition != "held" or len(f"■ {label} {ARMIES[owner]}") > width):
                label = _SHORT.get(name, label)
            if condition == "held":
                left, right = ink(("■ ", style_of(owner)), label), ink((ARMIES[owner], FAINT))
            else:
                razed = condition == "razed"
                left = ink(("✗ " if razed else "◇ ", BAD), (label, f"strike {MUTED}" if razed else "italic"))
                fate = (f"{condition}: " if roomy else "", MUTED)
                right = ink(fate, (VICTORS[by][: width - 15], style_of(by))) if by else ink((condition, MUTED))
            yield clickable(opens(menus.stronghold, name), apart(left, right, width))


class RingPane(Pane[State, TheRing]):
    verbs = ("ring", "bearer")
    heading = "The Ring"

    def draw(self, view: TheRing, width: int, height: int) -> Iterable[Part]:
        yield clickable(opens(menus.the_ring), ("◎ ", f"bold {GOLD}"), (view.holder, "bold"))
        if view.sixes is None:
            yield clickable(opens(menus.the_ring), (view.note, MUTED))
            return
        yield clickable("set sixes", "PIP sixes ", track(view.sixes, 3, BAD, gap=" "), f"{view.sixes}/3")
        if view.note and len(next_six := wrap((f"At the next, {view.note}.", MUTED), width)) <= height - 2:
            yield from next_six


class EndingsPane(Pane[State, Endings]):
    heading = "Endings"

    def caption(self, view: Endings) -> Part:
        return ink(("S", style_of("saruman")), " by Saruman") if view.sarumans else self.hint("v", "in full")

    def draw(self, view: Endings, width: int, height: int) -> Iterable[Part]:
        for number, each in view.progress.items():
            style = style_of("mordor" if ENDINGS[number].shadow_wins else "gondor")
            marks = [
                ("S", f"bold {style_of('saruman')}") if name in view.sarumans else box(done, style)
                for name, done in each.steps
            ]
            boxes = ink(("shut", FAINT)) if each.closed else ink(*marks)
            left = [_BRIEF.get(name, name) for name, done in each.steps if not done]
            to_go = [f"  {len(left)} to go", ""]
            wordings = to_go if each.counted else [f"  {', '.join(left)}", *to_go]
            listed = len(each.steps) > 1 and left and not each.closed
            detail = (next(text for text in wordings if len(text) <= max(0, width - 21)) if listed else "", MUTED)
            name = fit((ENDINGS[number].name, f"strike {FAINT}" if each.closed else ""), 15)
            yield clickable(Shows(Page.ENDINGS), fit(ink((f"{number} ", style), name, fit(boxes, 4), detail), width))
