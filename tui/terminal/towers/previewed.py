"""What the editors share: each shows what its command would do before it is sent."""

from textual.content import Content

from redbook.rules import Illegal, Refusal
from redbook.rules.core.game import Outcome
from redbook.rules.towers.state.position import State
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, at_most, ink, wrap
from redbook.tui.terminal.widgets.log import told


class Previewed(Dialog):
    """It sends its command only once that would be accepted."""

    def __init__(self, table: Table) -> None:
        self.table, self.objected = table, False

    @property
    def state(self) -> State:
        state: State = self.table.state
        return state

    def trial(self, line: str) -> Outcome | Refusal | None:
        try:
            return self.table.game.preview(self.table.sight, line)
        except Refusal as refusal:
            return refusal

    def submit(self, line: str, forced: bool = False) -> None:
        tried = self.trial(line := f"!{line}" if forced else line)
        if isinstance(tried, Refusal):
            self.problem, self.objected = str(tried), isinstance(tried, Illegal)
            return
        self.close()
        self.table.send(line)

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
