"""The two races to the seventh slot, and who runs them."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.content import Content

from redbook.rules.parsing import spell
from redbook.rules.tor.state import LAST_SLOT, Effect, Hero, Retinue, State
from redbook.tui.widgets.ink import (
    FAINT,
    FREE,
    GOLD,
    MUTED,
    SHADOW,
    WARN,
    Part,
    apart,
    at_most,
    chip,
    clickable,
    fit,
    flow,
    ink,
    track,
)
from redbook.tui.widgets.pane import Pane


class Race(NamedTuple):
    company: int
    enemy: int
    phase: str
    company_purpose: str
    enemy_purpose: str
    secret: bool


class TrackerPane(Pane[State, Race]):
    heading = "Objectives"

    def look(self, state: State) -> Race:
        return Race(
            state.company,
            state.enemy,
            state.phase,
            state.company_purpose,
            state.enemy_purpose,
            bool(state.secret_purpose),
        )

    def draw(self, view: Race, width: int, height: int) -> Iterable[Part]:
        cell = max(3, min(13, (width - 22) // LAST_SLOT - 1))
        unset = ("no purpose named", FAINT)
        yield self._track("company", view.company, FREE, cell)
        yield clickable("purpose company", " " * 9, (view.company_purpose, "italic") if view.company_purpose else unset)
        yield self._track("enemy", view.enemy, SHADOW, cell)
        spans = {"opening": 2, "escalation": 3, "climax": 1}
        phases = [
            fit((name.title(), f"bold {GOLD}" if name == view.phase else FAINT), slots * (cell + 1))
            for name, slots in spans.items()
        ]
        yield ink(" " * 9, *phases, ("Defeat", FAINT))
        purpose = ("a secret purpose", f"italic {MUTED}") if view.secret else (view.enemy_purpose, "italic")
        yield clickable("@purposes", " " * 9, purpose if purpose[0] else unset)

    def _track(self, side: str, value: int, style: str, cell: int) -> Content:
        slots = [
            chip(f"{n:^{cell}}", style) if n <= value else ink((f"[{n:^{cell - 2}}]", FAINT))
            for n in range(1, LAST_SLOT + 1)
        ]
        nudges = [clickable(f"objective {side} {sign}1", (f" {sign} ", f"bold {GOLD}")) for sign in "-+"]
        return ink(
            fit((side.title(), f"bold {style}"), 9),
            Content(" ").join(slots),
            (f"  {value}/{LAST_SLOT}", "bold"),
            *nudges,
        )


class Retinues(NamedTuple):
    standing: tuple[Retinue, ...]


class RetinuesPane(Pane[State, Retinues]):
    heading = "Retinues"

    def look(self, state: State) -> Retinues:
        return Retinues(tuple(state.standing))

    def draw(self, view: Retinues, width: int, height: int) -> Iterable[Part]:
        rows = [clickable(spell("@retinue", each.name), self._row(each, width)) for each in view.standing]
        return at_most(rows, height, width) or [clickable("retinue", ("None yet: r adds one.", FAINT))]

    def _row(self, retinue: Retinue, width: int) -> Content:
        note = ("frozen", WARN) if retinue.leader_fell else ("advanced" * retinue.advanced, MUTED)
        hate = "" if retinue.hate is None else f"Hate {retinue.hate}"
        figures = ink(
            track(retinue.objective, LAST_SLOT, SHADOW), (f" {retinue.objective} ", "bold"), fit(hate, 8), fit(note, 8)
        )
        return apart((retinue.name, SHADOW), figures, width)


class Company(NamedTuple):
    heroes: tuple[Hero, ...]
    effects: tuple[Effect, ...]


class CompanyPane(Pane[State, Company]):
    heading = "The Company"

    def look(self, state: State) -> Company:
        return Company(state.heroes, state.effects)

    def draw(self, view: Company, width: int, height: int) -> Iterable[Part]:
        heroes = flow([(hero.name, FREE) for hero in view.heroes], width) or [
            clickable("hero", ("Nobody yet: h adds a hero.", FAINT))
        ]
        effects = [
            clickable("clear", (f"{e.dice:+}d " * bool(e.dice), f"bold {WARN}"), (e.text, WARN)) for e in view.effects
        ]
        return at_most(heroes + effects, height, width)
