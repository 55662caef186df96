"""How War of the Ring's pieces look."""

from textual.content import Content

from redbook.rules.wotr import tiles
from redbook.tui.widgets.ink import FREE, MUTED, SHADOW, chip

SIDE_STYLES = {"free": FREE, "shadow": SHADOW}


def tile_chip(tile: str, roomy: bool = False) -> Content:
    style = (
        FREE if tile in tiles.BLUE else SHADOW if tile in tiles.RED else "$foreground" if tiles.is_eye(tile) else MUTED
    )
    return chip(f" {tile} " if roomy else tile, style)
