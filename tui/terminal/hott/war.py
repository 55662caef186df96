"""The state of the war: who fights whom, the strongholds, the Ring and the endings."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.content import Content

from redbook.rules.hott import endings, ring, wars
from redbook.rules.hott.armies import ARMIES, FACTIONS, FORCES, PAIRS, VICTORS
from redbook.rules.hott.cast import ELEMENTS, HOBBITS, MAP, STRONGHOLDS
from redbook.rules.hott.state import State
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

_ENEMIES = ("mordor", "saruman")
_SHORT = {"gates-of-mordor": "Mordor Gates", "thranduils-caves": "Elven caves"}
_BRIEF = {"Gandalf the White": "Gandalf", "Minas Morgul": "Morgul", "Gates of Mordor": "Gates"}
_ENDINGS = ("Bearer slain", "Four lords", "Three citadels", "Denethor", "Mount Doom", "Mordor falls")


class Wars(NamedTuple):
    fought: frozenset[str]
    out: tuple[str, ...]


class WarsPane(Pane[State, Wars]):
    heading = "Wars"

    def look(self, state: State) -> Wars:
        fought = (wars.war(one, other) for one in FACTIONS for other in _ENEMIES if wars.at_war(state, one, other))
        return Wars(frozenset(fought), ARMIES.ordered(state.knocked_out))

    def draw(self, view: Wars, width: int, height: int) -> Iterable[Part]:
        labels = 11 if width >= 26 else width - 14
        yield ink(" " * labels, *(fit((FACTIONS[enemy], style_of(enemy)), 7) for enemy in _ENEMIES))
        for name in ("gondor", "rohan", "companions", "mordor"):
            label = FACTIONS[name] if len(FACTIONS[name]) < labels else "Compan."
            yield ink(fit((label, style_of(name)), labels), *(self._cell(view, name, enemy) for enemy in _ENEMIES))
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
        if wars.war(name, enemy) in view.fought:
            return clickable("set wars", fit(chip(" WAR ", BAD), 7))
        return clickable(f"@peace {enemy} {name}", fit(("peace", MUTED), 7))


Holds = tuple[tuple[str, str, str | None], ...]


class StrongholdsPane(Pane[State, Holds]):
    heading = "Strongholds"

    def look(self, state: State) -> Holds:
        return tuple((name, state.strongholds[name], state.taken_by.get(name)) for name in MAP)

    def draw(self, view: Holds, width: int, height: int) -> Iterable[Part]:
        roomy = width >= 38
        for name, condition, by in view:
            label, owner = STRONGHOLDS[name] if roomy else _SHORT.get(name, STRONGHOLDS[name]), MAP[name].army
            if condition == "held":
                left, right = ink(("■ ", style_of(owner)), label), ink((ARMIES[owner], FAINT))
            else:
                razed = condition == "razed"
                left = ink(("✗ " if razed else "◇ ", BAD), (label, f"strike {MUTED}" if razed else "italic"))
                fate = (f"{condition}: " * roomy, MUTED)
                right = ink(fate, (VICTORS[by][: width - 15], style_of(by))) if by else ink((condition, MUTED))
            yield clickable(f"@stronghold {name}", apart(left, right, width))


class TheRing(NamedTuple):
    holder: str
    note: str
    sixes: int | None


class RingPane(Pane[State, TheRing]):
    heading = "The Ring"

    def look(self, state: State) -> TheRing:
        held = state.ring
        if held.with_denethor:
            return TheRing("Denethor, a hero", ring.SIXES[held.sixes] if held.sixes < 3 else "", held.sixes)
        if held.bearer:
            gone = ring.bearer_gone(state)
            return TheRing(HOBBITS[held.bearer], state.status(held.bearer) if gone else "revealed; +1 at will", None)
        return TheRing("Hobbits ?", "the bearer is secret", None) if held.chosen else TheRing("No bearer yet", "", None)

    def draw(self, view: TheRing, width: int, height: int) -> Iterable[Part]:
        yield clickable("@ring", ("◎ ", f"bold {GOLD}"), (view.holder, "bold"))
        if view.sixes is None:
            yield clickable("@ring", (view.note, MUTED))
            return
        yield clickable("set sixes", "PIP sixes ", track(view.sixes, 3, BAD, gap=" "), f"{view.sixes}/3")
        if view.note and len(next_six := wrap((f"At the next, {view.note}.", MUTED), width)) <= height - 2:
            yield from next_six


class Endings(NamedTuple):
    progress: tuple[endings.Progress, ...]
    sarumans: frozenset[str]  # the steps that he has the credit for


class EndingsPane(Pane[State, Endings]):
    heading = "Endings"

    def look(self, state: State) -> Endings:
        lords, citadels = endings.saruman_credit(state)
        his = [ELEMENTS[name] for name in lords] + [STRONGHOLDS[name] for name in citadels]
        return Endings(tuple(endings.progress(state).values()), frozenset(his))

    def caption(self, view: Endings) -> Part:
        return ink(("S", style_of("saruman")), " by Saruman") if view.sarumans else ink(self.key("v"), " in full")

    def draw(self, view: Endings, width: int, height: int) -> Iterable[Part]:
        for number, (label, each) in enumerate(zip(_ENDINGS, view.progress, strict=True), 1):
            style = style_of("mordor" if number < 5 else "gondor")
            marks = [
                ("S", f"bold {style_of('saruman')}") if name in view.sarumans else box(done, style)
                for name, done in each.steps
            ]
            boxes = ink(("shut", FAINT)) if each.closed else ink(*marks)
            left = [_BRIEF.get(name, name) for name, done in each.steps if not done]
            wordings = [f"  {', '.join(left)}"] * (number != 4) + [f"  {len(left)} to go", ""]
            listed = len(each.steps) > 1 and left and not each.closed
            detail = (next(text for text in wordings if len(text) <= max(0, width - 21)) if listed else "", MUTED)
            name = fit((label, f"strike {FAINT}" if each.closed else ""), 15)
            yield clickable("@endings", fit(ink((f"{number} ", style), name, fit(boxes, 4), detail), width))
