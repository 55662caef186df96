"""What the editors share: each shows what its command would do before it is sent."""

from typing import NamedTuple

from msgspec.structs import replace
from textual.content import Content

from redbook.rules import Illegal, Refusal
from redbook.rules.core.game import Outcome
from redbook.rules.core.parsing import Call
from redbook.rules.towers.state.position import State
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, at_most, ink, wrap
from redbook.tui.terminal.widgets.log import told


class Earlier(NamedTuple):
    """An entry of the log that is being edited, and the game as it stood before it."""

    number: int
    call: Call
    state: State


class Previewed(Dialog):
    """It sends its command only once that would be accepted."""

    def __init__(self, table: Table, earlier: Earlier | None = None) -> None:
        self.table, self.earlier, self.objected = table, earlier, False

    @property
    def state(self) -> State:
        state: State = self.earlier.state if self.earlier else self.table.state
        return state

    def trial(self, line: str) -> Outcome | Refusal | None:
        try:
            return self.table.game.preview(replace(self.table.sight, state=self.state), line)
        except Refusal as refusal:
            return refusal

    def submit(self, line: str, forced: bool = False) -> None:
        tried = self.trial(line := f"!{line}" if forced else line)
        if isinstance(tried, Refusal):
            self.problem, self.objected = str(tried), isinstance(tried, Illegal)
            return
        self.close()
        if self.earlier:
            line = f"{'!' if forced else ''}amend {self.earlier.number} {line.removeprefix('!')}"
        if not self.table.send(line):
            self.sent()

    def sent(self) -> None:
        """Its command was accepted."""

    def forcing(self) -> list[tuple[str, str]]:
        return [("!", "do it anyway")] if self.objected else []

    def verdict(self, tried: Outcome | Refusal | None, width: int, otherwise: str = "") -> list[Content]:
        if self.problem:
            lines = self.complaint(width)
        elif isinstance(tried, Outcome):
            lines = wrap(ink(("→ ", GOLD), told(tried.events)), width, 2)
        else:
            lines = wrap((str(tried or otherwise), MUTED), width)
        return [ink(("─" * width, FAINT)), *at_most(lines, 4, width)]
