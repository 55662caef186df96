"""The Hunt Box, the pool tile by tile, and the cards on the table."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.content import Content

from redbook.rules.dice import spell_target
from redbook.rules.parsing import spell
from redbook.rules.wotr import hunt_box, pool
from redbook.rules.wotr.state import Hunt, Roll, State
from redbook.tui.widgets.ink import FAINT, FREE, MUTED, SHADOW, WARN, Part, apart, at_most, clickable, flow, ink
from redbook.tui.widgets.pane import Pane
from redbook.tui.wotr.style import tile_chip


class HuntView(NamedTuple):
    hunt: Hunt
    limits: tuple[int, int]
    target: int | None  # None in Mordor, where nothing is rolled
    stronghold: bool
    pool: tuple[str, ...]
    waiting: tuple[str, ...]
    cards: tuple[str, ...]


class HuntPane(Pane[State, HuntView]):
    heading = "Hunt"

    def look(self, state: State) -> HuntView:
        target = None if state.in_mordor else hunt_box.hunt_roll(state, Roll()).target
        limits, stronghold = hunt_box.allocation_limits(state), hunt_box.in_shadow_stronghold(state)
        return HuntView(state.hunt, limits, target, stronghold, state.pool, state.waiting, state.cards)

    def caption(self, view: HuntView) -> Part:
        return f"{len(view.pool)} tiles in the pool"

    def draw(self, view: HuntView, width: int, height: int) -> Iterable[Part]:
        roomy = height >= 9
        chips = [clickable("@tiles", tile_chip(tile, roomy)) for tile in view.pool]
        piles = [("Waiting", view.waiting), ("Drawn", view.hunt.drawn), ("Out", view.hunt.removed)]
        cards = [clickable(spell("@card", card), (pool.title(card), WARN)) for card in view.cards]
        on_table = at_most(flow([("Cards", MUTED), *cards], width), 3 if roomy else 2, width) if cards else []
        aside = [part for title, tiles in piles if tiles for part in _pile(title, tiles)]
        lines = [self._box(view, width), *[ink()] * roomy, *flow(chips, width, " "), *[ink()] * roomy]
        return lines + at_most(flow(aside, width, " "), max(1, height - len(lines) - len(on_table)), width) + on_table

    def _box(self, view: HuntView, width: int) -> Content:
        hunt = view.hunt
        dice = ink(("◉" * hunt.shadow_dice, SHADOW), ("◇" * hunt.moves, f"bold {FREE}"))
        least, most = view.limits
        empty = ink(("empty" if hunt.entered else f"allocate {least}–{most}", FAINT))
        box = clickable("@box", "Box ", dice or empty)
        if view.target is None:
            return apart(box, (f"an Eye is worth {hunt.shadow_dice + hunt.moves}", MUTED), width)
        toggles = [
            clickable(f"hunters {who}", (f" ■{label}", SHADOW) if getattr(hunt, who) else (f" □{label}", FAINT))
            for who, label in (("nazgul", "Nazgûl"), ("army", "army"))
        ]
        walls = (" ■Stronghold" if width > 50 else " ■hold") * view.stronghold
        return apart(
            ink(box, (f" on {spell_target(view.target)}" * bool(dice), MUTED)), ink(*toggles, (walls, SHADOW)), width
        )


def _pile(title: str, tiles: tuple[str, ...]) -> list[Content]:
    shown = [tile_chip(tile) if title == "Waiting" else ink(tile) for tile in tiles]
    return [clickable("@tiles", part) for part in (ink((title, MUTED)), *shown)]
