"""How the sides look."""

from textual.content import Content

from redbook.rules.hott.content.armies import faction_of
from redbook.tui.terminal.widgets.ink import FAINT, FREE, SHADOW, WARN, ink

_STYLES = {"mordor": SHADOW, "saruman": WARN}


def style_of(force: str) -> str:
    return _STYLES.get(faction_of(force), FREE)


def box(ticked: bool, style: str) -> Content:
    return ink(("■", style) if ticked else ("□", FAINT))
