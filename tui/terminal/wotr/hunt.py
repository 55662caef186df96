"""The Hunt Box, the pool tile by tile, and the cards on the table."""

from collections.abc import Iterable
from functools import lru_cache

from textual.content import Content

from redbook.rules.core.deeds import Shows, opens
from redbook.rules.core.dice import spell_target
from redbook.rules.core.words import count
from redbook.rules.wotr.fellowship import pool
from redbook.rules.wotr.odds import hunt_odds, ring_odds
from redbook.rules.wotr.state.position import Damage, State
from redbook.rules.wotr.table import menus, views
from redbook.rules.wotr.table.views import (
    HuntView,
    Odds,
)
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
)
from redbook.tui.terminal.widgets.pane import Pane
from redbook.tui.terminal.wotr.odds_page import move_line, move_table, ring_lines
from redbook.tui.terminal.wotr.style import tile_chip, tile_face

_TILES, _ODDS = opens(menus.tiles), Shows(Odds.HUNT)


class HuntPane(Pane[State, HuntView]):
    heading = "Hunt"
    verbs = ("allocate", "eyes", "tile", "hits", "special", "undraw", "remove", "redraw", "discard")

    def __init__(self) -> None:
        super().__init__(views.hunt)
        self.ring_odds = BackgroundOdds(self, ring_odds.chances)

    def caption(self, view: HuntView) -> Part:
        tiles, hint = f"{count(len(view.pool), 'tile')} in the pool", self.hint("O", "odds", _ODDS)
        return ink(tiles, " · ", hint) if hint and view.position else tiles

    def draw(self, view: HuntView, width: int, height: int) -> Iterable[Part]:
        roomy = height >= 9
        piles = [("Waiting", view.waiting), ("Drawn", view.hunt.drawn), ("Out", view.hunt.removed)]
        cards = [clickable(opens(menus.card, card), (pool.title(card), WARN)) for card in view.cards]
        aside = [part for title, tiles in piles if tiles for part in _pile(title, tiles)]
        on_table = flow([("Cards", MUTED), *cards], width) if cards else []
        if len(on_table) > (3 if roomy else 1):
            on_table = flow([clipped(card, max(4, (width + 1) // len(cards) - 1)) for card in cards], width, " ")[:1]
        # On a small screen the piles give way first, and then the odds shrink; the pool and the cards stay in view.
        spare = height - 1 - len(_chips(view.pool, width, roomy)) - len(on_table)
        odds = [clickable(_ODDS, line) for line in self._odds(view, width, roomy, spare)]
        room = height - len(odds) - len(on_table)
        box, below, faces = self._box(view, width), flow(aside, width, " "), _faces(view.pool, width)
        tiles = faces if roomy and 1 + len(faces) + len(below) <= room else _chips(view.pool, width, roomy)
        lines = [box, *tiles, *at_most(below, room - 1 - len(tiles), width)] if room > 1 + len(tiles) else [box, *tiles]
        lines = at_most(lines, room, width)
        return [*lines, *on_table, *[ink()] * (room - len(lines)), *odds]

    def _odds(self, view: HuntView, width: int, roomy: bool, spare: int) -> list[Content]:
        state = view.position
        at_tile = bool(state and view.advised and isinstance(state.hunt_step, Damage))
        if not state or not (state.in_mordor or at_tile):
            # The Ring's odds are heavy, so before Mordor they wait for a tile or for their page.
            if not self.host.dialogs:
                self.ring_odds.cancel()
            return [] if not state else move_table(state, width) if roomy else [move_line(state)]
        chances = self.ring_odds.get(hunt_odds.climb(state))
        ring = ring_lines(state, chances, width, brief=not (roomy or state.in_mordor), advised=view.advised)
        if len(ring) > spare:
            return ring_lines(state, chances, width, brief=True, advised=view.advised)
        table = move_table(state, width) if roomy and not at_tile else []
        return table + ring if len(table + ring) <= spare else ring

    def _box(self, view: HuntView, width: int) -> Content:
        held = view.hunt
        dice = ink(("◉" * held.shadow_dice, SHADOW), ("◇" * held.moves, f"bold {FREE}"))
        least, most = view.limits
        empty = ink(("empty" if held.entered else f"allocate {least}–{most}", FAINT))
        box = clickable(opens(menus.box), "Box ", dice or empty)
        if view.target is None:
            return apart(box, (f"an Eye is worth {held.shadow_dice + held.moves}", MUTED), width)
        toggles = [
            clickable(
                _ODDS if view.mapped else f"hunters {who}",
                (f" ■{label}", SHADOW) if getattr(held, who) else (f" □{label}", FAINT),
            )
            for who, label in (("nazgul", "Nazgûl"), ("army", "army"))
        ]
        walls = (" ■Stronghold" if width > 50 else " ■hold") if view.stronghold else ""
        return apart(
            ink(box, (f" on {spell_target(view.target)}" if dice else "", MUTED)), ink(*toggles, (walls, SHADOW)), width
        )


@lru_cache(maxsize=4)  # the pane is drawn far more often than the pool changes
def _chips(tiles: tuple[str, ...], width: int, roomy: bool) -> list[Content]:
    return flow([clickable(_TILES, tile_chip(tile, roomy)) for tile in tiles], width, " ")


@lru_cache(maxsize=4)
def _faces(tiles: tuple[str, ...], width: int) -> list[Content]:
    faces, across = [tile_face(tile) for tile in tiles], width // 5
    rows = [faces[start : start + across] for start in range(0, len(faces), across)]
    return [clickable(_TILES, *parts) for row in rows for parts in zip(*row, strict=True)]


def _pile(title: str, tiles: tuple[str, ...]) -> list[Content]:
    shown = [tile_chip(tile) if title == "Waiting" else ink(tile) for tile in tiles]
    return [clickable(_TILES, part) for part in (ink((title, MUTED)), *shown)]
