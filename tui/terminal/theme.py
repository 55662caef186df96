"""Ink and gold on a dark binding, or on parchment; and plain ASCII for terminals that want it."""

import re
from itertools import islice

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

DARK = Theme(
    name="redbook-dark",
    dark=True,
    primary="#d9a94a",
    secondary="#a8433a",
    foreground="#e9dfc8",
    background="#17130f",
    surface="#241d17",
    panel="#3a1c19",
    success="#8fbf6f",
    warning="#e3b96b",
    error="#f0796a",
    variables={"muted": "#a89c84", "faint": "#766b5a", "rule": "#5c4f3d", "free": "#7db4e6", "shadow": "#e8695a"},
)
LIGHT = Theme(
    name="redbook-light",
    dark=False,
    primary="#8a4b08",
    secondary="#8e2a22",
    foreground="#2b2118",
    background="#f5ecd7",
    surface="#eadfc3",
    panel="#e2cba6",
    success="#38691e",
    warning="#855400",
    error="#b0281a",
    variables={"muted": "#66594a", "faint": "#8f8269", "rule": "#b3a17e", "free": "#1b5794", "shadow": "#a8261a"},
)

_PLAIN = {
    "#": "█■▇▆",
    "*": "●★◉•▲",
    "@": "◆",
    "~": "…±",
    "o": "○◇◎",
    ".": "░□·▁",
    "-": "─━−–═▂▃╴╶╸╺",
    "=": "▄▅",
    "|": "│┃║╵╷╹╻",
    "+": "╭╮╰╯┏┓┗┛┌┐└┘├┤┬┴┼┣┫┳┻╋╔╗╚╝✓",
    ">": "▸›→⏎",
    "<": "←‹",
    "^": "↑",
    "v": "↓",
    "x": "✗×",
}
_TO_ASCII = {ord(glyph): plain for plain, glyphs in _PLAIN.items() for glyph in glyphs}
_BEFORE_A_WORD = re.compile(r"[○✗](?=[^\W\d])")  # as a letter, the mark would run into the word


class Ascii(LineFilter):
    """Swaps the glyphs that the app draws with. Letters, the players' among them, are left alone."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        letters = iter(_BEFORE_A_WORD.sub("-", "".join(segment.text for segment in segments)).translate(_TO_ASCII))
        return [Segment("".join(islice(letters, len(text))), style, control) for text, style, control in segments]
