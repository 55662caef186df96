"""The expansion's tiles on the table, and the steps of the final count."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from redbook.rules.core.words import sentence
from redbook.rules.towers import final_count, maps, quests
from redbook.rules.towers.quest_tiles import label, own_rule
from redbook.rules.towers.state import FEATURES, MAP_GIFTS, Gift, State
from redbook.tui.terminal.towers.pages import placing
from redbook.tui.terminal.towers.style import ARROW_GLYPHS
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


class QuestPane(Pane[State, State]):
    def look(self, state: State) -> State:
        return State(modules=state.modules, quests=state.quests)

    def title(self, view: State) -> Part:
        last = quests.last(view)
        if not last or not last.arrow:
            return "Quest"
        return ink("Quest: ", clipped(label(last.tile), 20), " ", chip(f" {ARROW_GLYPHS[last.arrow]} ", GOLD))

    def caption(self, view: State) -> Part:
        others = quests.others_to_come(view)
        return f"{len(view.quests)} out, {len(quests.to_come(view))} to come" + f", {others} of other parts" * bool(
            others
        )

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        more = quests.to_come(view) or quests.others_to_come(view)
        lines = placing(view, width) if more else [ink(("Every quest tile is out.", MUTED))]
        if len(lines) > height:
            short = quests.where(view)[0].partition(", at any")[0]
            lines = [clipped(ink(("Next ", MUTED), short), width), *lines[-2:]]
        out = [
            ink((ARROW_GLYPHS[q.arrow], GOLD), " ", label(q.tile)) if q.arrow else ink((f"✗ {label(q.tile)}", MUTED))
            for q in view.quests
        ]
        listing = flow([*out, *((f"· {label(tile)}", FAINT) for tile in quests.to_come(view))], width)
        last = quests.last(view)
        rule = []
        if last and (own := own_rule(view, last.tile)):
            rule = wrap((f"{sentence(label(last.tile))}: {own}", f"italic {MUTED}"), width)
        if len(lines) < height:
            lines += [BLANK] * (len(lines) + len(listing) < height) + listing
        if rule and len(lines) + len(rule) <= height:
            lines += [BLANK] * (len(lines) + len(rule) < height) + rule
        return [clickable("@quest", line) for line in at_most(lines, height, width)]


class Gifts(NamedTuple):
    tiles: tuple[Gift, ...]
    tower: bool | None  # whether it is surrounded; None while it gives nothing
    drawn: int


class GiftsPane(Pane[State, Gifts]):
    heading = "Map gift tiles"

    def look(self, state: State) -> Gifts:
        tower = state.tower_gift_taken if state.uses("tower") else None
        return Gifts(state.gifts, tower, sum(len(player.map) for player in state.players))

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
                else clickable(f"@side {side} {number}", " ", ("○", GOLD), side)
                for side in FEATURES
            ]
            lines.append(ink((str(number), "bold"), *sides))
        rule = wrap((maps.LINE_RULE, f"italic {MUTED}"), width)
        return lines + [BLANK, *rule] * (len(lines) + len(rule) < height)


class CountPane(Pane[State, State]):
    heading = "Final count"

    def look(self, state: State) -> State:
        return replace(state, pad=())

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        if not view.counting:
            return []
        steps = final_count.steps(view)
        at = steps.index(view.stage)
        marks = [
            clickable(
                f"set stage {step}",
                (f"✓ {step}", GOOD) if n < at else (f" ▸ {step} ", CHOSEN) if n == at else (f"○ {step}", MUTED),
            )
            for n, step in enumerate(steps)
        ]
        head, rule = flow(marks, width), wrap(final_count.guidance(view), width)
        return at_most(head + [BLANK] * (len(head) + len(rule) < height) + rule, height, width)
