"""The final places, by player and by faction."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.hott.content.armies import FACTIONS
from redbook.rules.hott.content.endings import ENDINGS
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table.views import Result
from redbook.rules.hott.war import endings
from redbook.tui.terminal.hott.style import style_of
from redbook.tui.terminal.widgets.ink import BLANK, GOLD, MUTED, Part, chip, clipped, fit, ink, wrap
from redbook.tui.terminal.widgets.pane import Pane

_PLACES = ("1st", "2nd", "3rd", "4th", "5th")


class PlacesPane(Pane[State, Result]):
    heading = "Final places"

    def draw(self, view: Result, width: int, height: int) -> Iterable[Part]:
        if not view.ending:
            return []
        lines = [*wrap((f"Ending {view.ending}. {ENDINGS[view.ending].text}", "bold"), width), BLANK]
        for seat in view.standings:
            shared = "=" if sum(other.place == seat.place for other in view.standings) > 1 else " "
            badge = chip(f" {_PLACES[seat.place - 1]}{shared}", GOLD if seat.place == 1 else MUTED)
            lines.append(clipped(ink(badge, "  ", (seat.player, "bold")), width))
            lines += [line for name, place in seat.factions for line in _reason(name, place, width)]
            if 2 * len(view.standings) + 8 <= height:
                lines.append(BLANK)
        return lines[:height]


def _reason(faction: str, place: endings.Place, width: int) -> list[Content]:
    label = ink(" " * 7, fit((FACTIONS[faction], style_of(faction)), 11), (f"{_PLACES[place.place - 1]}  ", MUTED))
    first, *rest = wrap(place.reason, width - label.cell_length)
    return [ink(label, first), *(ink(" " * label.cell_length, line) for line in rest)]
