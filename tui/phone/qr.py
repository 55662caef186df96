"""A link as a QR code for a terminal."""

from functools import lru_cache
from itertools import groupby

import segno

# The light modules are the ink, so that the code is right on a dark terminal even without colours.
_BLOCKS = {(1, 1): " ", (0, 1): "▀", (1, 0): "▄", (0, 0): "█"}


@lru_cache(maxsize=16)
def modules(link: str, border: int) -> list[list[int]]:
    """1 is dark."""
    return [[*row] for row in segno.make_qr(link, error="L").matrix_iter(border=border)]


def rows(link: str, border: int = 4) -> list[list[tuple[str, bool]]]:
    """Two modules to a character, in runs: white ink, and whether the paper is white too, or black.

    White on white closes the gaps that some fonts leave between lines.
    """
    square = modules(link, border)
    pairs = zip(square[::2], [*square[1::2], [0] * len(square)], strict=True)  # a code's side is always odd
    lines = ([_BLOCKS[cell] for cell in zip(upper, lower, strict=True)] for upper, lower in pairs)
    return [[("".join(run), white) for white, run in groupby(line, "█".__eq__)] for line in lines]
