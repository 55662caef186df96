"""A link as a QR code for a terminal."""

from functools import lru_cache

import segno

_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


@lru_cache(maxsize=16)
def rows(link: str, border: int = 4) -> tuple[str, ...]:
    """Two modules to a character, with the dark ones as ink: it must be drawn black on white."""
    modules = [[*row] for row in segno.make_qr(link, error="L").matrix_iter(border=border)]
    modules.append([0] * len(modules))  # a code's side is always odd
    pairs = zip(modules[::2], modules[1::2], strict=True)
    return tuple("".join(_BLOCKS[cell] for cell in zip(upper, lower, strict=True)) for upper, lower in pairs)
