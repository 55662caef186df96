"""How War of the Ring's pieces look."""

from textual.content import Content

from redbook.rules.wotr.content import tiles
from redbook.tui.terminal.widgets.ink import FREE, MUTED, SHADOW, chip, ink


def _style(tile: str) -> str:
    return (
        FREE if tile in tiles.BLUE else SHADOW if tile in tiles.RED else "$foreground" if tiles.is_eye(tile) else MUTED
    )


def tile_face(tile: str) -> list[Content]:
    """A tile with its edges, three rows high."""
    edge, style = "─" * max(3, len(tile)), _style(tile)
    return [
        ink((f"╭{edge}╮", style)),
        ink(("│", style), (f"{tile:^3}", f"bold {style}"), ("│", style)),
        ink((f"╰{edge}╯", style)),
    ]


def tile_chip(tile: str, roomy: bool = False) -> Content:
    return chip(f" {tile} " if roomy else tile, _style(tile))
