"""The final places, by player and by faction."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.content import Content

from redbook.rules.hott import endings
from redbook.rules.hott.armies import FACTIONS, seats
from redbook.rules.hott.state import State
from redbook.tui.terminal.hott.style import style_of
from redbook.tui.terminal.widgets.ink import BLANK, GOLD, MUTED, Part, chip, clipped, fit, ink, wrap
from redbook.tui.terminal.widgets.pane import Pane

_PLACES = ("1st", "2nd", "3rd", "4th", "5th")


class Seat(NamedTuple):
    place: int
    player: str
    factions: tuple[tuple[str, endings.Place], ...]


class Result(NamedTuple):
    ending: int | None
    seats: tuple[Seat, ...] = ()


class PlacesPane(Pane[State, Result]):
    heading = "Final places"

    def look(self, state: State) -> Result:
        if not state.ending:
            return Result(None)
        places, own = endings.places(state, state.ending), seats(state.players)
        return Result(
            state.ending,
            tuple(
                Seat(place, endings.player(state, seat), tuple(each for each in places.items() if each[0] in own[seat]))
                for seat, place in endings.player_places(state, state.ending).items()
            ),
        )

    def draw(self, view: Result, width: int, height: int) -> Iterable[Part]:
        if not view.ending:
            return []
        lines = [*wrap((f"Ending {view.ending}. {endings.ENDINGS[view.ending]}", "bold"), width), BLANK]
        for seat in view.seats:
            shared = "=" if sum(other.place == seat.place for other in view.seats) > 1 else " "
            badge = chip(f" {_PLACES[seat.place - 1]}{shared}", GOLD if seat.place == 1 else MUTED)
            lines.append(clipped(ink(badge, "  ", (seat.player, "bold")), width))
            lines += [line for name, place in seat.factions for line in _reason(name, place, width)]
            lines += [BLANK] * (2 * len(view.seats) + 8 <= height)
        return lines[:height]


def _reason(faction: str, place: endings.Place, width: int) -> list[Content]:
    label = ink(" " * 7, fit((FACTIONS[faction], style_of(faction)), 11), (f"{_PLACES[place.place - 1]}  ", MUTED))
    first, *rest = wrap(place.reason, width - label.cell_length)
    return [ink(label, first), *(ink(" " * label.cell_length, line) for line in rest)]
