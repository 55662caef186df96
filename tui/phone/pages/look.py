"""What a game gives the page: which blocks show each of its views, and any sheets of its own."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple

from redbook.rules.core.deeds import Intent
from redbook.rules.core.drafts import Wanted
from redbook.rules.core.game import Game
from redbook.rules.core.play import S
from redbook.rules.core.questions import Typed
from redbook.rules.core.seats import WATCH, Seat, Sight
from redbook.tui.phone.pages.blocks import Block, Button, Chip, Pad, Sheet, Tab

Shown = Sheet | Tab | Intent | None
_ANYONE = Seat(WATCH)
Pause = Callable[[], None]
MAP = "map"  # a tab beside the game's pages, where there is one. Its one pane is "pieces".


class Pane(NamedTuple):
    """It is drawn again only when its view changes, and once for all seats that have the same."""

    id: str
    view: Callable[[Sight[Any]], Any]
    draw: Callable[[Any], Iterable[Block | None]]
    own: bool = False  # its view is told whose it is; any other is worked out once for all who see the same state

    def sight(self, sight: Sight[Any]) -> Sight[Any]:
        return sight if self.own else Sight(sight.state, _ANYONE, memory=sight.memory)


class Advice(NamedTuple):
    """A pane that takes a while, and so follows the update."""

    id: str
    draw: Callable[[Game[Any], Sight[Any], Pause], Iterable[Block | None]]


class Counsel(NamedTuple):
    about: str  # what the figures are
    figures: Mapping[str, str]  # by the word that they are for


class Entered(NamedTuple):
    """What has been put into a sheet so far."""

    fields: Mapping[str, Sequence[str]] | None = None  # None while it is untouched
    done: bool = False
    pause: Pause | None = None  # given once there is time for odds

    def words(self, name: str) -> list[str]:
        return [word for each in (self.fields or {}).get(name, ()) if (word := each.strip())]

    def word(self, name: str, untouched: object = "") -> str:
        return str(untouched) if self.fields is None else next(iter(self.words(name)), "")


class Look(Generic[S]):
    """A game's module has a subclass's instance as LOOK."""

    pages: ClassVar[Mapping[str, Sequence[Pane | Advice]]]  # by the names of `Game.pages`
    labels: ClassVar[Mapping[str, str]] = {}  # of the pages whose names won't do
    fixed: tuple[Intent, ...] = ()  # those of the backdrop
    reminds = True  # unless a pane already shows what is due

    def tabs(self, game: Game[S], sight: Sight[S]) -> Sequence[str]:
        return game.pages(sight.state)

    def backdrop(self) -> str:
        """The part of the map that never changes, as HTML."""
        return ""

    def dressed(self, button: Button) -> Button:
        """An answer or a choice as the piece that it stands for."""
        return button

    def asked(self, wanted: Wanted) -> Wanted:
        """An argument as it is best asked for on a screen of one's own."""
        return wanted

    def counsel(self, game: Game[S], sight: Sight[S], verb: str) -> Callable[[Pause], Counsel] | None:
        """For the picker of that command's word, if there is advice on it."""
        return None

    def pad(self, sight: Sight[S], typed: Typed) -> Pad:
        digits = [letter for letter in typed.letters if letter.isdecimal()]
        faces = digits == [*"123456"]
        return Pad(typed.verb, tuple(Chip(digit, shape="die" if faces else "key") for digit in digits))

    def sheet(self, game: Game[S], sight: Sight[S], topic: Hashable, entered: Entered) -> Shown:
        """For a deed that `Shows` one of the game's topics. None leaves it to the deed's `otherwise`."""
        return None


@cache
def look_of(game: str) -> Look[Any]:
    look: Look[Any] = import_module(f"redbook.tui.phone.pages.{game}").LOOK
    return look
