"""Every figure that can be checked against the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from redbook.rules.core.arguments import SWITCH, Kind, Name, Number, OrNone, Several
from redbook.rules.core.figures import Figure, stored
from redbook.rules.core.play import Play
from redbook.rules.hott import recruiting, ring
from redbook.rules.hott.armies import ARMIES, FORCES, PHASES, PIP_ROLLERS, PLAYER_TURNS, ROLLERS, VICTORS
from redbook.rules.hott.cast import ELEMENTS, HOBBITS, LANDMARKS, STRONGHOLDS
from redbook.rules.hott.state import (
    CHALLENGED,
    CONDITIONS,
    GONDOR_GENERALS,
    LAST_TURN,
    ONCE_A_TURN,
    STATUSES,
    WARS,
    State,
)
from redbook.rules.hott.tables import MOST, Entry


def _bearer(play: Play[State], name: str | None) -> None:
    if name:
        play.change_in("ring", bearer=name)
    elif known := play.state.ring.bearer:
        ring.conceal(play, known)


def _credit(field: str, name: str, play: Play[State], by: str | None) -> None:
    credits = getattr(play.state, field) | {name: by}
    play.change(**{field: {each: army for each, army in credits.items() if army}})


def _gollum(play: Play[State], there: bool) -> None:
    play.change(elements=play.state.elements | {"gollum": "on-table" if there else "waiting"})


def _in_play(army: str, entry: Entry, play: Play[State], number: int) -> None:
    recruiting.restock(play, army, entry, in_play=number, lost=False)


def figures(state: State) -> list[Figure]:
    found: list[Figure] = []

    def add(group: str, key: str, label: str, kind: Kind, path: str = "") -> None:
        found.append(stored(state, key, group, label, kind, path or key.replace("-", "_")))

    def worked(group: str, key: str, label: str, kind: Kind, value: object, put: Callable[..., Any]) -> None:
        found.append(Figure(key, group, label, kind, value, put))

    def credit(group: str, field: str, name: str, label: str) -> None:
        key, by = f"{field.replace('_', '-')}.{name}", getattr(state, field).get(name)
        worked(group, key, label, OrNone(Name(VICTORS)), by, partial(_credit, field, name))

    add("Turn", "turn", "Turn", Number(1, LAST_TURN))
    add("Turn", "player-turn", "Player turn", Name(PLAYER_TURNS))
    add("Turn", "phase", "Phase", Name(PHASES))
    add("Turn", "challenged", "Challenged by Galadriel", Several(CHALLENGED))
    add("Turn", "done-this-turn", "Done this turn", Several(ONCE_A_TURN))
    for roller in (each for each in ROLLERS if each in state.reinforcements):
        for part, kind in (("points", OrNone(Number(0, MOST))), ("spent", Number(0, MOST))):
            add("Turn", f"{part}.{roller}", f"{FORCES[roller]}, {part}", kind, f"reinforcements.{roller}.{part}")
    for roller in (each for each in PIP_ROLLERS if each in state.pips):
        add("Turn", f"pips.{roller}", f"{FORCES[roller]}, PIPs", Number(1, 6), f"pips.{roller}")
    add("War", "wars", "Wars begun", Several(WARS))
    add("War", "gondor-east", "Gondor east of the Anduin", SWITCH)
    add("War", "entered", "Places entered", Several(LANDMARKS))
    add("War", "general.gondor", "Gondor's general", Name(GONDOR_GENERALS), "gondor_general")
    worked("War", "gollum", "Gollum in play", SWITCH, state.on_table("gollum"), _gollum)
    worked("Ring", "bearer", "Bearer, if revealed", OrNone(Name(HOBBITS)), state.ring.bearer, _bearer)
    add("Ring", "ring.with-denethor", "With Denethor", SWITCH)
    add("Ring", "ring.denethor-mobile", "Denethor can move", SWITCH)
    add("Ring", "sixes", "Denethor's sixes", Number(0, 3), "ring.sixes")
    for name, label in STRONGHOLDS.items():
        add("Strongholds", f"stronghold.{name}", label, Name(CONDITIONS), f"strongholds.{name}")
        if state.fallen(name):
            credit("Strongholds", "taken_by", name, f"{label}, taken by")
    for name, label in ELEMENTS.items():
        add("Named elements", f"element.{name}", label, Name(STATUSES), f"elements.{name}")
        if state.dead(name):
            credit("Named elements", "destroyed_by", name, f"{label}, destroyed by")
    for army, label in ARMIES.items():
        for entry in state.tables.lists.get(army, ()):
            if not recruiting.element_of(entry):
                held, put = recruiting.stock(state, army, entry).in_play, partial(_in_play, army, entry)
                worked(f"{label} in play", f"troops.{army}.{entry.name}", entry.name, Number(0, 999), held, put)
    add("Settings", "players", "Players", Number(2, 5))
    add("Settings", "free-peoples-die", "Free Peoples have their own PIP die", SWITCH)
    add("Settings", "five-player-defection", "Rohan joins Saruman with 5 players too", SWITCH)
    return found
