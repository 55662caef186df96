"""The topics that a front end may draw as editors of its own. `tallies` has one more."""

from msgspec import Struct


class Seats(Struct, frozen=True):
    """The players' names and colours."""


class ModuleList(Struct, frozen=True):
    ticked: tuple[str, ...]


class PlainPoints(Struct, frozen=True):
    player: str
    lost: bool


class PadLines(Struct, frozen=True):
    at: int  # the entry to start on


class DrawnQuest(Struct, frozen=True):
    tile: str


class OtherQuest(Struct, frozen=True):
    """The name of another part's quest tile."""


class ScoringPiece(Struct, frozen=True):
    """A new map piece that gives points."""

    start: str  # the command, up to its number
    option: str
    label: str
