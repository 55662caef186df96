"""The score pad. A score is the sum of its lines, so any line can be struck out alone."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Number, Text
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.towers.state.arguments import Who
from redbook.rules.towers.state.position import NOTE, Entry, State

LAP = 50
MOST_POINTS = 9999


def scores(state: State) -> dict[str, int]:
    return {name: sum(kinds.values()) for name, kinds in by_kind(state).items()}


def by_kind(state: State) -> dict[str, dict[str, int]]:
    totals: dict[str, dict[str, int]] = {player.name: {} for player in state.players}
    for entry in state.pad:
        if not entry.struck:
            for name, points in entry.points.items():
                totals[name][entry.kind] = totals[name].get(entry.kind, 0) + points
    return totals


def places(totals: Mapping[str, int]) -> dict[str, int]:
    """Best first. Equal scores share a place, as nothing breaks a tie."""
    ranked = sorted(totals, key=lambda name: -totals[name])
    return {name: 1 + sum(score > totals[name] for score in totals.values()) for name in ranked}


def leaders(totals: Mapping[str, int]) -> list[str]:
    return [name for name, place in places(totals).items() if place == 1]


def standings(state: State) -> str:
    totals = scores(state)
    return ", ".join(f"{name} {totals[name]}" for name in places(totals))


def gains(state: State, entry: Entry) -> str:
    return ", ".join(f"{p.name} {entry.points[p.name]:+}" for p in state.players if p.name in entry.points) or "nobody"


def write(play: Play[State], entry: Entry, why: Mapping[str, str] | None = None) -> None:
    """Adds the line, and says where each marker goes."""
    play.change(pad=(*play.state.pad, entry))
    for name, score in scores(play.state).items():
        if name in entry.points:
            reason = f" ({why[name]})" if why and why.get(name) else ""
            play.tell(f"{name} {entry.points[name]:+}{reason} → {score}.")


def keep_in_step(play: Play[State], kind: str, due: list[Entry]) -> None:
    """Makes the lines of a kind that follows from other figures match them, so that corrections carry through."""

    def title(entry: Entry) -> tuple[str, ...]:
        return (entry.what, *entry.points) if kind == "map" else (entry.what,)

    waiting, kept = {title(entry): entry for entry in due}, []
    for entry in play.state.pad:
        if entry.kind != kind:
            kept.append(entry)
        elif now := waiting.pop(title(entry), None):
            kept.append(replace(entry, points=now.points))
            if now.points != entry.points:
                play.tell(f"{entry.what} is now {gains(play.state, now)}.")
        else:
            play.tell(f"{entry.what} ({gains(play.state, entry)}) comes off the pad.")
    play.change(pad=tuple(kept))
    for entry in waiting.values():
        play.tell(f"{entry.what}:")
        write(play, entry)


def correct(play: Play[State], score: int, name: str) -> None:
    if change := score - scores(play.state)[name]:
        play.change(pad=(*play.state.pad, Entry("other", "Correction", {name: change})))


@command("Plain points, won or lost.")
def points(
    play: Play[State],
    player: Who,
    points: Annotated[int, Number(-MOST_POINTS, MOST_POINTS), "How many points?"],
    *,
    note: Annotated[str, Text("a few words", NOTE), "What for"] = "",
) -> None:
    write(play, Entry("other", note or "Points", {player: points}), {player: note})


class _Line(Number):
    numbers = "pad"

    def __init__(self, struck: bool) -> None:
        super().__init__(1, 10**6)
        self.hint, self.struck = "an entry's number on the pad", struck

    def read(self, word: str, state: Any, given: Given) -> int:
        number = super().read(word, state, given)
        if number > len(state.pad):
            raise Invalid(f"There is no entry {number}: the pad has {count(len(state.pad), 'entry', 'entries')}.")
        if state.pad[number - 1].struck != self.struck:
            raise Invalid(f"Entry {number} is {'not struck out' if self.struck else 'struck out already'}.")
        return number

    def everything(self, state: Any, given: Given) -> list[Choice]:
        lines = [(n, entry) for n, entry in enumerate(state.pad, 1) if entry.struck == self.struck]
        return [Choice(str(n), f"{n} {entry.what}", gains(state, entry)) for n, entry in reversed(lines)]


def _mark(play: Play[State], number: int, struck: bool) -> None:
    pad, entry = play.state.pad, play.state.pad[number - 1]
    play.change(pad=(*pad[: number - 1], replace(entry, struck=struck), *pad[number:]))
    play.tell(f"{'Struck out' if struck else 'Restored'} entry {number}: {entry.what} ({gains(play.state, entry)}).")
    if now := [f"{name} {score}" for name, score in scores(play.state).items() if name in entry.points]:
        play.tell(f"Now {listed(now)}.")


@command("Strike out an entry of the pad. What followed it stays.", after_end=True)
def strike(play: Play[State], entry: Annotated[int, _Line(struck=False), "Which entry?"]) -> None:
    _mark(play, entry, True)


@command("Make a struck entry count again.", after_end=True)
def restore(play: Play[State], entry: Annotated[int, _Line(struck=True), "Which entry?"]) -> None:
    _mark(play, entry, False)
