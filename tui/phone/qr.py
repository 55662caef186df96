"""A link as a QR code for a terminal."""

from functools import lru_cache

import segno

# The light modules are the ink, so that the code is right on a dark terminal even without colours.
_BLOCKS = {(1, 1): " ", (0, 1): "▀", (1, 0): "▄", (0, 0): "█"}


@lru_cache(maxsize=16)
def modules(link: str, border: int) -> list[list[int]]:
    """1 is dark."""
    return [[*row] for row in segno.make_qr(link, error="L").matrix_iter(border=border)]


def rows(link: str, border: int = 4) -> list[str]:
    """Two modules to a character, to be drawn white on black."""
    square = modules(link, border)
    pairs = zip(square[::2], [*square[1::2], [0] * len(square)], strict=True)  # a code's side is always odd
    return ["".join(_BLOCKS[cell] for cell in zip(upper, lower, strict=True)) for upper, lower in pairs]
