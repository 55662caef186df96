"""The Hunt Box, the pool tile by tile, and the cards on the table."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from textual.content import Content

from redbook.rules.core.dice import spell_target
from redbook.rules.core.parsing import spell
from redbook.rules.core.words import count
from redbook.rules.wotr.fellowship import hunt, hunt_box, pool
from redbook.rules.wotr.odds import hunt_odds, ring_odds
from redbook.rules.wotr.state.position import Damage, Hunt, Roll, State
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from redbook.tui.terminal.widgets.ink import (
    FAINT,
    FREE,
    MUTED,
    SHADOW,
    WARN,
    Part,
    apart,
    at_most,
    clickable,
    clipped,
    flow,
    ink,
    key_hint,
)
from redbook.tui.terminal.widgets.pane import Pane
from redbook.tui.terminal.wotr.odds_page import move_line, move_table, ring_lines
from redbook.tui.terminal.wotr.style import tile_chip, tile_face

_POSITION = (
    "hunt",
    "corruption",
    "hidden",
    "region",
    "mordor",
    "guide",
    "companions",
    "captured",
    "cards",
    "assumed_eye",
)


class HuntView(NamedTuple):
    hunt: Hunt
    limits: tuple[int, int]
    target: int | None  # None in Mordor, where nothing is rolled
    stronghold: bool
    pool: tuple[str, ...]
    waiting: tuple[str, ...]
    cards: tuple[str, ...]
    position: State | None  # what the odds are read from; None while they are hidden


class HuntPane(Pane[State, HuntView]):
    heading = "Hunt"

    def __init__(self) -> None:
        super().__init__()
        self.worked = BackgroundOdds(self, ring_odds.chances)

    def look(self, state: State) -> HuntView:
        target = None if state.in_mordor else hunt_box.hunt_roll(state, Roll()).target
        limits, stronghold = hunt_box.allocation_limits(state), hunt_box.in_shadow_stronghold(state)
        position = (
            State(**{name: getattr(state, name) for name in _POSITION}) if state.odds and not state.victory else None
        )
        return HuntView(state.hunt, limits, target, stronghold, state.pool, state.waiting, state.cards, position)

    def caption(self, view: HuntView) -> Part:
        return ink(
            f"{count(len(view.pool), 'tile')} in the pool",
            ink(" · ", key_hint(self.desk.key_for("O"), "odds", "@chances")) if view.position else "",
        )

    def draw(self, view: HuntView, width: int, height: int) -> Iterable[Part]:
        roomy = height >= 9
        piles = [("Waiting", view.waiting), ("Drawn", view.hunt.drawn), ("Out", view.hunt.removed)]
        cards = [clickable(spell("@card", card), (pool.title(card), WARN)) for card in view.cards]
        aside = [part for title, tiles in piles if tiles for part in _pile(title, tiles)]
        odds = [clickable("@chances", line) for line in self._odds(view.position, width, roomy)]
        on_table = flow([("Cards", MUTED), *cards], width) if cards else []
        if len(on_table) > 1 + 2 * roomy:
            on_table = flow([clipped(card, max(4, (width + 1) // len(cards) - 1)) for card in cards], width, " ")[:1]
        # On a small screen the piles give way first, and then the pool; the cards stay in view.
        room = height - len(odds) - len(on_table)
        box, below, faces = self._box(view, width), flow(aside, width, " "), _faces(view.pool, width)
        tiles = faces if roomy and 1 + len(faces) + len(below) <= room else _chips(view.pool, width, roomy)
        lines = at_most([box, *tiles, *below], room, width)
        return [*lines, *on_table, *[ink()] * (room - len(lines)), *odds]

    def _odds(self, state: State | None, width: int, roomy: bool) -> list[Content]:
        at_tile = bool(state and isinstance(hunt.asked(state), Damage))
        if not state or not (state.in_mordor or at_tile):
            # The Ring's odds are heavy, so before Mordor they wait for a tile or for their page.
            if not self.desk.dialogs:
                self.worked.cancel()
            return [] if not state else move_table(state, width) if roomy else [move_line(state)]
        ring = ring_lines(state, self.worked.get(hunt_odds.climb(state)), width, brief=not (roomy or state.in_mordor))
        return move_table(state, width) * (roomy and not at_tile) + ring

    def _box(self, view: HuntView, width: int) -> Content:
        held = view.hunt
        dice = ink(("◉" * held.shadow_dice, SHADOW), ("◇" * held.moves, f"bold {FREE}"))
        least, most = view.limits
        empty = ink(("empty" if held.entered else f"allocate {least}–{most}", FAINT))
        box = clickable("@box", "Box ", dice or empty)
        if view.target is None:
            return apart(box, (f"an Eye is worth {held.shadow_dice + held.moves}", MUTED), width)
        toggles = [
            clickable(f"hunters {who}", (f" ■{label}", SHADOW) if getattr(held, who) else (f" □{label}", FAINT))
            for who, label in (("nazgul", "Nazgûl"), ("army", "army"))
        ]
        walls = (" ■Stronghold" if width > 50 else " ■hold") * view.stronghold
        return apart(
            ink(box, (f" on {spell_target(view.target)}" * bool(dice), MUTED)), ink(*toggles, (walls, SHADOW)), width
        )


@lru_cache(maxsize=4)  # the pane is drawn far more often than the pool changes
def _chips(tiles: tuple[str, ...], width: int, roomy: bool) -> list[Content]:
    return flow([clickable("@tiles", tile_chip(tile, roomy)) for tile in tiles], width, " ")


@lru_cache(maxsize=4)
def _faces(tiles: tuple[str, ...], width: int) -> list[Content]:
    faces, across = [tile_face(tile) for tile in tiles], width // 5
    rows = [faces[start : start + across] for start in range(0, len(faces), across)]
    return [clickable("@tiles", *parts) for row in rows for parts in zip(*row, strict=True)]


def _pile(title: str, tiles: tuple[str, ...]) -> list[Content]:
    shown = [tile_chip(tile) if title == "Waiting" else ink(tile) for tile in tiles]
    return [clickable("@tiles", part) for part in (ink((title, MUTED)), *shown)]
