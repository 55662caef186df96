"""Who sits at the table, and what one of them has before their eyes."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.core.events import Event, Told
from redbook.rules.core.names import Names

S = TypeVar("S")
WATCH = "watch"
MAIN_SCREEN = "at the main screen"  # a part that no seat plays


def seated(players: Mapping[str, str], aliases: Mapping[str, str] | None = None) -> Names:
    """The players' seats by name and label, and the spectators'."""
    return Names("seat", {**players, WATCH: "Spectators"}, aliases)


class Seat(Struct, frozen=True):
    """A question, deed, figure or event that is one seat's names a part: a side, an army or a hero."""

    name: str | None = None  # None: the main screen, where anyone may enter anything
    parts: frozenset[str] = frozenset()  # whose secrets it knows and, unless it is the main screen, for whom it acts

    def plays(self, part: str) -> bool:
        """Whether that part's deeds, questions and advice are its own. The empty part is any player's."""
        return self.name is None or (self.name != WATCH and self.knows(part))

    def knows(self, part: str) -> bool:
        return not part or part in self.parts

    def hears(self, events: Iterable[Event]) -> tuple[Event, ...]:
        heard = (each if self.knows(each.seat) else Told(each.overheard) for each in events)
        return tuple(replace(each, overheard="") if each.overheard else each for each in heard if each != _SILENCE)


_SILENCE = Told("")


class Sight(Struct, Generic[S], frozen=True):
    """All that a front end has of a game: panes, deeds, menus and previews are made from this alone."""

    state: S  # the seat's view
    seat: Seat = Seat()
    page: str = ""  # the one in view
    memory: Any = None  # what the game remembers from earlier ones
    undone: bool = False  # there is something to redo

    def advised(self, part: str = "") -> bool:
        """Whether to show that part's advice. Odds that help neither side need only `state.odds`."""
        state: Any = self.state
        return bool(state.odds) and self.seat.plays(part)
