"""How players, kinds of score and arrows are drawn."""

from textual.content import Content

from redbook.tui.terminal.widgets.ink import GOLD, MUTED, chip, ink

# Middle tones, which show on both themes. Black takes the theme's own ink.
INKS = {
    "red": "#e0564c",
    "blue": "#4a90e0",
    "green": "#4fa35a",
    "yellow": "#c9a000",
    "black": "$foreground",
    "grey": "#8f8f8f",
    "pink": "#d96fb0",
}
# Each kind's letter is the key that scores it.
MARKS = {
    "road": ("r", "#a89070"),
    "city": ("c", "#d9803f"),
    "cloister": ("m", "#b07fd0"),
    "farm": ("f", "#6fa84f"),
    "barn": ("b", "#3fa39a"),
    "goods": ("d", "#5f9fd8"),
    "map": ("g", GOLD),
    "other": ("+", MUTED),
}


def badge(digit: int, name: str, colour: str) -> Content:
    """A player with the digit that picks them everywhere."""
    return ink(chip(f" {digit} ", INKS[colour]), " ", (name, "bold"))
