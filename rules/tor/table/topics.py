"""The pages and editors that a front end may draw in its own way."""

from enum import Enum, auto

from msgspec import Struct

from redbook.rules.core.deeds import Shows


class Page(Enum):
    IN_PLAY = auto()
    ODDS = auto()
    FILES = auto()  # to choose one to import


class Stances(Struct, frozen=True):
    first: str = ""  # the hero to start on


class SheetOf(Struct, frozen=True):
    name: str


class FiguresOf(Struct, frozen=True):
    name: str


IMPORT = Shows(Page.FILES, "import ...")
