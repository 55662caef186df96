"""All that the pages are drawn from."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.core.events import Event
from redbook.rules.core.game import Game
from redbook.rules.core.seats import Sight
from redbook.saves import Session
from redbook.saves.history import Entry


class Logged(NamedTuple):
    number: int
    events: tuple[Event, ...]


class Scene(Struct, frozen=True):
    """The game at one step, as one seat has it. It never changes, so any thread may read it."""

    game: Game[Any]
    sight: Sight[Any]
    title: str
    label: str  # the seat's
    step: int
    base: str  # the path of the seat's link
    trouble: str | None  # why the game isn't saved
    asked: Mapping[str, str]  # the query string
    _log: Sequence[Entry]  # with every seat's secrets: see `log`

    @classmethod
    def of(
        cls, session: Session, seat: str, step: int = 0, base: str = "", asked: Mapping[str, str] | None = None
    ) -> "Scene":
        game, sight, asked = session.game, session.sight(seat), asked or {}
        pages = game.pages(sight.state)
        page = asked["page"] if asked.get("page") in pages else game.page_for(None, sight.state, pages[0])
        label, sight = game.seats(sight.state)[sight.seat.name or seat], replace(sight, page=page)
        return cls(game, sight, session.title, label, step, base, session.trouble, asked, session.record.log)

    @property
    def entries(self) -> int:
        return len(self._log)

    def log(self, last: int | None = None) -> list[Logged]:
        """Oldest first, as the seat hears it. Commands are left out, since their words can be secret."""
        skipped = 0 if last is None else max(0, self.entries - last)
        numbered = enumerate(self._log[skipped:], skipped + 1)
        return [Logged(number, self.sight.seat.hears(entry.events)) for number, entry in numbered]
