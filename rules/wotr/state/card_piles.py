"""The Event cards' part of the state: what has left the decks and the hands, and the card that is being played."""

from typing import Annotated, Literal

from msgspec import Struct, field

from redbook.rules.core.play import Frame
from redbook.rules.core.schema import one_of, within
from redbook.rules.wotr.content.characters import COMPANIONS
from redbook.rules.wotr.content.combat_cards import CARDS
from redbook.rules.wotr.content.effects import Effect
from redbook.rules.wotr.content.events import EVENTS, TITLES
from redbook.rules.wotr.content.tiles import TILES
from redbook.rules.wotr.state.board import Region
from redbook.rules.wotr.state.hosts import Host, Nation

EventCard = Annotated[str, one_of(TITLES)]
Tally = Annotated[int, within(-999, 999)]


class Fought(Struct, frozen=True):
    """A card that was played for its Combat half."""

    combat: Annotated[str, one_of(CARDS)]
    event: EventCard | None = None  # if the app knows which it was
    tabled: bool = False  # it came from the table, and not from the hand


class Piles(Struct, frozen=True):
    """One side's. The draws of each turn follow from the turn, so these are the others."""

    character: Tally = 0
    strategy: Tally = 0
    either: Tally = 0  # the app wasn't told from which deck
    gone: Tally = 0  # from the hand
    fought: tuple[Fought, ...] = ()


class Decks(Struct, frozen=True):
    free: Piles = Piles()
    shadow: Piles = Piles()
    played: tuple[EventCard, ...] = ()  # as Events, or seen otherwise
    # Each is the secret of the seat that noted it, by that seat's name.
    hands: dict[str, tuple[EventCard, ...]] = field(default_factory=dict)

    def of(self, side: str) -> Piles:
        return self.free if side == "free" else self.shadow


class Resolving(Frame, frozen=True, tag="card"):
    """An Event card that is being played."""

    card: EventCard
    todo: tuple[Annotated[int, within(0, 20)], ...] = ()  # its steps by their places; the first is open
    declined: bool = False  # whatever is optional
    # What its steps hand on:
    target: Region | None = None
    former: Region | None = None  # the target before that
    nation: Nation | None = None
    number: Annotated[int, within(0, 40)] = 0  # what a tile showed
    tiles: tuple[Annotated[str, one_of(TILES)], ...] = ()
    # The open step:
    holds: bool | None = None  # its `when`, once that is judged
    way: Literal["first", "second"] | None = None  # of its alternatives, once one is begun
    aimed: bool = False
    parts: Annotated[int, within(0, 99)] = 0
    places: tuple[Region, ...] = ()  # where it has acted
    arrived: dict[Region, Host] = field(default_factory=dict)
    hits: Annotated[int, within(0, 6)] | None = None
    lot: Annotated[str, one_of(COMPANIONS)] | None = None

    @property
    def side(self) -> str:
        return EVENTS[self.card].side

    @property
    def step(self) -> Effect | None:
        return EVENTS[self.card].steps[self.todo[0]] if self.todo else None
