"""What a game gives the table screen: its panes and its keys."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from textual.containers import Container

from redbook.rules.core.arguments import Choice
from redbook.rules.core.game import Outcome
from redbook.rules.core.parsing import Call
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.keys import Key
from redbook.tui.terminal.widgets.ink import Part

if TYPE_CHECKING:
    from redbook.tui.terminal.screens.table import TableScreen

S = TypeVar("S")


class Board(Container, Generic[S]):
    """A game's package has a module `board` whose BOARD is a subclass, and a `reference.toml` of rules."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.SCOPED_CSS = False  # so that a board's rules can start with the screen's size class, such as `.-tall`

    def __init__(self, table: "TableScreen") -> None:
        super().__init__()
        self.table = table

    @property
    def state(self) -> S:
        state: S = self.table.state
        return state

    def keys(self, state: S) -> Sequence[Key]:
        raise NotImplementedError

    def status(self, state: S) -> Part:
        """For the header, after the game's title."""
        return ""

    def large(self, state: S) -> Sequence[tuple[str, int]]:
        """The few figures that spectators see in tall digits, where the panes have none of their own."""
        return ()

    def lay_out(self, state: S) -> None:
        """Shows the panes that the state calls for."""

    def preview(self, call: Call, outcome: Outcome | None, width: int) -> Sequence[Part]:
        """Lines under a form while it is typed. The outcome is None until the command would be accepted."""
        return ()

    def accepted(self, before: S, after: S) -> None:
        """After each command, to remember something for later games."""

    def menu(self, title: str, items: Sequence[Choice], about: str = "") -> None:
        """Each item's word is an intent."""
        self.table.open(Picker(title, items, self.table.start, about=about))

    def on_mount(self) -> None:
        self.watch(self.screen, "state", self.lay_out)


def board_of(game: str) -> type[Board[Any]]:
    board: type[Board[Any]] = import_module(f"redbook.tui.terminal.{game}.board").BOARD
    return board
