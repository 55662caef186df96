"""Advice as a small table, for whichever front end draws it."""

from typing import NamedTuple

from redbook.rules.core.deeds import Intent

NO_FIGURE = "–"


class Row(NamedTuple):
    label: str
    figures: tuple[str, ...]  # ready to print, one for each column
    chance: float | None = None  # for a bar
    intent: Intent = ""  # what choosing it does, if it is this seat's to choose
    starred: bool = False
    note: str = ""
    side: str = ""  # whose colour it has


class Comparison(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    note: str = ""
