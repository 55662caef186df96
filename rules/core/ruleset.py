"""What each game declares. `game` has what is done with it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from types import ModuleType
from typing import Any, Generic

from msgspec.structs import replace

from redbook.rules.core.deeds import Deed
from redbook.rules.core.figures import Figure
from redbook.rules.core.memory import Memory
from redbook.rules.core.names import Names
from redbook.rules.core.play import UNSEEN, Frame, Play, S
from redbook.rules.core.procedures import Procedure
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.schema import build
from redbook.rules.core.seats import WATCH, Seat, Sight

Table = dict[str, int | float | bool | str | list[str] | None]


class Ruleset(ABC, Generic[S]):
    key: str
    title: str
    state_type: type[S]
    modules: tuple[ModuleType, ...]  # where its commands are declared
    procedures: Mapping[type[Frame], Procedure[S]]
    panes: tuple[Callable[[Sight[S]], object], ...]  # each gives what one pane shows, as plain frozen data
    memory: Memory[S, Any] | None = None
    sources: Mapping[str, str] = {}  # for a derived table key, or its first part: what to correct instead
    host: str = WATCH  # the seat whose secrets the main screen shows
    sides: Mapping[str, str] = {"free": "Free Peoples", "shadow": "Shadow"}  # as the chronicle names them
    levels: tuple[str, ...] = ()  # the charts whose lines begin at their first value, not at 0
    _last_asked: tuple[S | None, Question | None] = None, None

    # The state

    def new(self, seed: int) -> S:
        return self.state_type(seed=str(seed))

    def read_state(self, data: Any) -> S:
        state = build(self.state_type, data)
        self.check(state)
        return state

    def check(self, state: S) -> None:
        """Raises Invalid if figures that are each in range contradict one another."""

    def settle(self, play: Play[S]) -> None:
        """Draws the consequences of the state, after every command, hand edit and step of a procedure."""

    @abstractmethod
    def figures(self, state: S) -> Sequence[Figure]:
        """Every figure that isn't derived from others."""

    @abstractmethod
    def ending(self, state: S) -> str | None:
        """How the game ended, if it has."""

    def verdict(self, state: S) -> str | None:
        """The ending as the log announces it."""
        return self.ending(state)

    def standings(self, state: S) -> Sequence[str]:
        """What the log adds to the verdict."""
        return ()

    def question(self, state: S) -> Question | None:
        """The last is kept, since every seat and pane asks, and most have the same view."""
        if not state.top:
            return None
        if (last := self._last_asked)[0] != state:
            last = self._last_asked = state, self.procedures[type(state.top)].question(state)
        return last[1]

    # Seats

    @abstractmethod
    def seats(self, state: S) -> Names:
        """See `seats.seated`."""

    def parts(self, state: S, seat: str) -> Collection[str]:
        """Those that the seat plays."""
        return (seat,)

    def conceal(self, state: S, seat: Seat) -> S:
        """The state without the secrets that the seat doesn't know. The seed is taken out afterwards."""
        return state

    def seat(self, state: S, name: str | None = None) -> Seat:
        found = self.host if name is None else self.seats(state).find(name)
        parts = frozenset(() if found == WATCH else self.parts(state, found))
        return Seat(None if name is None else found, parts)

    def view(self, state: S, seat: Seat) -> S:
        """What the seat may see. Never the seed, which foretells every roll."""
        return replace(self.conceal(state, seat), seed=UNSEEN)

    # What the table is shown and offered

    @abstractmethod
    def keys(self, state: S) -> Table:
        """The game's own part of the table."""

    def table(self, state: S) -> Table:
        question = self.question(state)
        return {"game": self.key, "asks": question.name if question else None, **self.keys(state)}

    @abstractmethod
    def headline(self, state: S) -> str:
        """Where the game stands, in a few words."""

    @abstractmethod
    def deeds(self, sight: Sight[S]) -> Sequence[Deed]:
        """The game's own, each with an id and a group. `offering` adds those of every game."""

    def offers(self, state: S) -> Sequence[Answer]:
        """Likely next entries, shown while no question is open."""
        return ()

    def reminders(self, state: S) -> Sequence[str]:
        """What people forget and applies now, most pressing first."""
        return ()

    @abstractmethod
    def pages(self, state: S) -> Sequence[str]:
        """Those that there are to flip through now, the usual one first."""

    def page_for(self, before: S | None, after: S, page: str) -> str:
        """The page to turn to after a change, or on opening, where `page` is in view."""
        called = self.page_called_for(after)
        return page if before and called == self.page_called_for(before) else called

    def page_called_for(self, state: S) -> str:
        """It is turned to whenever it changes; until then the players' own choice stands."""
        return self.pages(state)[0]

    def large(self, state: S) -> Sequence[tuple[str, int]]:
        """The few figures that spectators see in tall digits, where the panes have none of their own."""
        return ()

    def charts(self, state: S) -> Mapping[tuple[str, str], int]:
        """The figures worth a chart, by chart and line. Each change becomes a Tracked event, which all may hear."""
        return {}

    def colours(self, state: S) -> Mapping[str, str]:
        """The charted lines that have a colour of their own at the table."""
        return {"Shadow": "red", "Enemy": "red"}
