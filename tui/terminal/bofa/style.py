"""How the pieces look."""

from textual.content import Content

from redbook.tui.terminal.widgets.ink import FAINT, WARN, ink

UNKNOWN = ("?", f"bold {WARN}")  # a figure that the players haven't given yet


def tokens(left: int | None, start: int | None, style: str, room: int) -> Content:
    """The number, and the tokens themselves where they fit."""
    if left is None:
        return ink(UNKNOWN)
    spent = max(0, (start or 0) - left)
    pieces = ink(" ", ("◉" * left, style), ("○" * spent, FAINT)) if left + spent + 3 <= room else ink()
    return ink((str(left), "bold"), pieces)
