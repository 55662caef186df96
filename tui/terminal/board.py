"""What a game gives the table screen: its panes, laid out in pages, and any dialogs of its own."""

from collections.abc import Callable, Collection, Hashable, Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from textual.containers import Container
from textual.widget import Widget

from redbook.rules.core.deeds import Intent
from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.game import Outcome
from redbook.rules.core.parsing import Call
from redbook.rules.core.seats import Sight
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.widgets.ink import Part

S = TypeVar("S")


class Board(Container, Generic[S]):
    """A game's package has a module `board` whose BOARD is a subclass."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.SCOPED_CSS = False  # so that a board's rules can start with the screen's size class, such as `.-tall`

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table

    @property
    def state(self) -> S:
        state: S = self.table.sight.state
        return state

    def status(self, state: S) -> Part:
        """For the header, after the game's title."""
        return ""

    def always_shown(self) -> Collection[str]:
        """The pages that have a place of their own at this size, and so are not flipped to."""
        return ()

    def lay_out(self, sight: Sight[S]) -> None:
        """Shows the page in view: the child with its name as id."""
        for page in self.children:
            page.display = page.id == sight.page

    def dialog(self, topic: Hashable) -> Dialog | None:
        """For a deed that `Shows` one of the game's topics."""
        return None

    def picker(self, draft: Draft, wanted: Wanted, then: Callable[[str], None]) -> Dialog | None:
        """The game's own way to ask for an argument, in place of the usual list. `then` may raise a Refusal."""
        return None

    def starred(self, wait: bool) -> Intent | None:
        """The answer that advice worked out behind the screen stars, if any. Enter waits for it; drawing doesn't."""
        return None

    def preview(self, call: Call, outcome: Outcome | None, width: int) -> Sequence[Part]:
        """Lines under a form while it is typed. The outcome is None until the command would be accepted."""
        return ()

    def on_mount(self) -> None:
        for widget in self.walk_children(Widget, with_self=True):
            widget.BLANK = bool(widget.children)  # type: ignore[misc]  # these only arrange, and needn't be drawn
        self.watch(self.screen, "sight", self.lay_out)


def board_of(game: str) -> type[Board[Any]]:
    board: type[Board[Any]] = import_module(f"redbook.tui.terminal.{game}.board").BOARD
    return board
