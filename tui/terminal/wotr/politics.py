"""The Political Track and the victory points."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.wotr.battle import sieges
from redbook.rules.wotr.content.nations import NATIONS, side_of
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_menus, menus
from redbook.rules.wotr.table.views import (
    Conquests,
    Standing,
)
from redbook.rules.wotr.turn.endings import POINTS_TO_WIN
from redbook.tui.terminal.widgets.ink import (
    FAINT,
    MUTED,
    SIDE_STYLES,
    WARN,
    Part,
    at_most,
    clickable,
    fit,
    flow,
    ink,
    track,
)
from redbook.tui.terminal.widgets.pane import Pane


class PoliticsPane(Pane[State, tuple[Standing, ...]]):
    heading = "Political Track"
    verbs = ("advance", "activate", "attacked")

    def draw(self, view: tuple[Standing, ...], width: int, height: int) -> Iterable[Part]:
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
                opens(menus.nation, nation),
                (f"{number} ", FAINT),
                fit((NATIONS[nation], style), 10),
                boxes,
                " ",
                standing,
            )


class VictoryPane(Pane[State, Conquests]):
    heading = "Victory"
    verbs = ("capture", "retake")

    def caption(self, view: Conquests) -> Part:
        besieged = ", ".join(sieges.name(siege) for siege in view.sieges)
        return clickable(opens(battle_menus.battles), (f"Siege: {besieged}", WARN)) if besieged else ""

    def draw(self, view: Conquests, width: int, height: int) -> Iterable[Part]:
        lines: list[Content] = []
        # The Shadow comes last, where its many conquests can run on beneath it.
        for side, points, regions in reversed(view.sides):
            goal, style = POINTS_TO_WIN[side], SIDE_STYLES[side]
            boxes = track(points, goal, style, gap=" " if width >= 34 else "")
            score = clickable(
                "capture", fit((side.title(), style), 7), boxes, (f" {points}", "bold"), (f"/{goal}", MUTED)
            )
            names = [_held(region, side) for region in sorted(regions, key=lambda region: -MAP[region].points)]
            room = height - len(lines) if side == "shadow" else max(1, (height - 2) // 2)
            lines += at_most(flow([score, *names], width), room, width)
        armies = [
            clickable(
                opens(battle_menus.siege, s.region),
                (sieges.name(s), WARN),
                (f" {s.besieger} against {s.garrison}", MUTED),
            )
            for s in view.sieges
        ]
        return (lines + flow(armies, width))[:height]


def _held(region: str, side: str) -> Content:
    return clickable("retake", (REGIONS[region], SIDE_STYLES[side] if MAP[region].points else MUTED))
