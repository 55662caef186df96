"""The expansion's tiles on the table, and the steps of the final count."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.core.words import sentence
from redbook.rules.towers.content.box import FEATURES, MAP_GIFTS
from redbook.rules.towers.content.quest_tiles import ARROW_GLYPHS, label
from redbook.rules.towers.state.position import State
from redbook.rules.towers.table import tile_menus
from redbook.rules.towers.table.views import Chain, Gifts, Progress
from redbook.rules.towers.tiles import maps
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    CHOSEN,
    FAINT,
    GOLD,
    GOOD,
    MUTED,
    Part,
    at_most,
    chip,
    clickable,
    clipped,
    flow,
    ink,
    wrap,
)
from redbook.tui.terminal.widgets.pane import Pane


def _spaced(above: list[Content], below: list[Content], height: int) -> list[Content]:
    """With a blank line between them, where there is room."""
    return [*above, BLANK, *below] if len(above) + len(below) < height else above + below


class QuestPane(Pane[State, Chain]):
    verbs = ("quest", "aside", "unquest")

    def title(self, view: Chain) -> Part:
        if not view.last or not view.last.arrow:
            return "Quest"
        return ink("Quest: ", clipped(label(view.last.tile), 20), " ", chip(f" {ARROW_GLYPHS[view.last.arrow]} ", GOLD))

    def caption(self, view: Chain) -> Part:
        others = f", {view.others_to_come} of other parts" if view.others_to_come else ""
        return f"{len(view.out)} out, {len(view.to_come)} to come{others}"

    def draw(self, view: Chain, width: int, height: int) -> Iterable[Part]:
        lines = [ink(("Every quest tile is out.", MUTED))]
        if view.to_come or view.others_to_come:
            ways = zip(("Next ", "else ", "else "), view.where, strict=False)
            lines = [line for lead, way in ways for line in wrap(ink((lead, MUTED), way), width, 0)]
        if len(lines) > height:
            short = view.where[0].partition(", at any")[0]
            lines = [clipped(ink(("Next ", MUTED), short), width), *lines[-2:]]
        out = [
            ink((ARROW_GLYPHS[q.arrow], GOLD), " ", label(q.tile)) if q.arrow else ink((f"✗ {label(q.tile)}", MUTED))
            for q in view.out
        ]
        if len(lines) < height:
            lines = _spaced(lines, flow([*out, *((f"· {label(t)}", FAINT) for t in view.to_come)], width), height)
        if view.last and view.rule:
            rule = wrap((f"{sentence(label(view.last.tile))}: {view.rule}", f"italic {MUTED}"), width)
            if len(lines) + len(rule) <= height:
                lines = _spaced(lines, rule, height)
        return [clickable(opens(tile_menus.quest_tiles), line) for line in at_most(lines, height, width)]


class GiftsPane(Pane[State, Gifts]):
    verbs = ("gift", "side")
    heading = "Map gift tiles"

    def caption(self, view: Gifts) -> Part:
        if view.tower is None:
            return f"a line of {maps.LINE} draws"
        return f"tower gift {'taken' if view.tower else 'still to win'}"

    def draw(self, view: Gifts, width: int, height: int) -> Iterable[Part]:
        lines = []
        for number in range(1, MAP_GIFTS + 1):
            if number > len(view.tiles):
                lines.append(clickable("gift", (f"{number} not laid yet", FAINT)))
                continue
            sides = [
                clickable(f"set gift.{number}", (f" ✓{side}", FAINT))
                if side in view.tiles[number - 1].finished
                else clickable(opens(tile_menus.side, side, number), " ", ("○", GOLD), side)
                for side in FEATURES
            ]
            lines.append(ink((str(number), "bold"), *sides))
        rule = wrap((maps.LINE_RULE, f"italic {MUTED}"), width)
        return [*lines, BLANK, *rule] if len(lines) + len(rule) < height else lines


class CountPane(Pane[State, Progress | None]):
    heading = "Final count"

    def draw(self, view: Progress | None, width: int, height: int) -> Iterable[Part]:
        if not view:
            return []
        at = view.steps.index(view.step)
        marks = [
            clickable(
                f"set stage {step}",
                (f"✓ {step}", GOOD) if n < at else (f" ▸ {step} ", CHOSEN) if n == at else (f"○ {step}", MUTED),
            )
            for n, step in enumerate(view.steps)
        ]
        return at_most(_spaced(flow(marks, width), wrap(view.guidance, width), height), height, width)
