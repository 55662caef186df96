"""The Political Track and the victory points."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.content import Content

from redbook.rules.wotr import sieges
from redbook.rules.wotr.board import MAP, REGIONS
from redbook.rules.wotr.endings import POINTS_TO_WIN
from redbook.rules.wotr.nations import NATIONS, side_of
from redbook.rules.wotr.state import Siege, State
from redbook.tui.widgets.ink import FAINT, MUTED, WARN, Part, at_most, clickable, fit, flow, ink, track
from redbook.tui.widgets.pane import Pane
from redbook.tui.wotr.style import SIDE_STYLES

Standings = tuple[tuple[str, int, bool], ...]


class PoliticsPane(Pane[State, Standings]):
    heading = "Political Track"

    def look(self, state: State) -> Standings:
        return tuple((nation, state.steps[nation], nation in state.active) for nation in NATIONS)

    def draw(self, view: Standings, width: int, height: int) -> Iterable[Part]:
        link = ink(("─" * max(1, min(6, (width - 24) // 3)), FAINT))
        for number, (nation, steps, active) in enumerate(view, 1):
            style = SIDE_STYLES[side_of(nation)]
            marker = ink(("●" if active else "○", f"bold {style}"))
            boxes = link.join(marker if box == steps else ink((str(box or "W"), FAINT)) for box in (3, 2, 1, 0))
            standing = (
                ("AT WAR", f"bold reverse {style}") if not steps else ("active", "") if active else ("passive", MUTED)
            )
            if number == 6 and height > len(view):
                yield ""
            yield clickable(
                f"@nation {nation}", (f"{number} ", FAINT), fit((NATIONS[nation], style), 10), boxes, " ", standing
            )


class Conquests(NamedTuple):
    sides: tuple[tuple[str, int, tuple[str, ...]], ...]
    sieges: tuple[Siege, ...]


class VictoryPane(Pane[State, Conquests]):
    heading = "Victory"

    def look(self, state: State) -> Conquests:
        return Conquests(
            tuple((side, state.points(side), state.conquests(side)) for side in POINTS_TO_WIN), state.sieges
        )

    def draw(self, view: Conquests, width: int, height: int) -> Iterable[Part]:
        roomy = height >= 7
        held = [
            [_held(region, side) for region in sorted(regions, key=lambda r: -MAP[r].points)]
            for side, _, regions in view.sides
        ]
        besieged = [
            clickable(
                f"@siege {siege.region or ''}".strip(),
                (f"Siege of {sieges.name(siege)}", WARN),
                (f" {siege.besieger} v {siege.garrison}" * roomy, MUTED),
            )
            for siege in view.sieges
        ]
        lines: list[Content] = []
        for (side, points, _), names in zip(view.sides, held, strict=True):
            goal, style = POINTS_TO_WIN[side], SIDE_STYLES[side]
            boxes = track(points, goal, style, gap=" " * (width >= 34))
            lines.append(
                clickable("capture", fit((side.title(), style), 7), boxes, (f" {points}", "bold"), (f"/{goal}", MUTED))
            )
            lines += at_most(flow(names, width), 2, width) if roomy else []
        rest = flow(besieged if roomy else besieged + held[0] + held[1], width)
        return at_most(lines + rest, height, width)


def _held(region: str, side: str) -> Content:
    return clickable("retake", (REGIONS[region], SIDE_STYLES[side] if MAP[region].points else MUTED))
