"""The Battle of Five Armies' table: its two pages and its own dialogs."""

from collections.abc import Hashable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal

from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.table import menus, views
from redbook.rules.bofa.table.views import Page
from redbook.rules.core.deeds import opens
from redbook.rules.core.game import Outcome
from redbook.rules.core.parsing import Call
from redbook.rules.core.seats import Sight
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.bofa.battle import ArmyPane, GroundPane
from redbook.tui.terminal.bofa.movement import MovementCard
from redbook.tui.terminal.bofa.odds import OddsPage, OddsPane, outcome_rows
from redbook.tui.terminal.bofa.valley import ValleyPage
from redbook.tui.terminal.dialogs.dialog import Dialog
from redbook.tui.terminal.widgets.combat import BattlePage
from redbook.tui.terminal.widgets.ink import FREE, SHADOW, Part, clickable, ink


class BofaBoard(Board[State]):
    DEFAULT_CSS = """
    BofaBoard { height: 16; max-height: 100%; }
    .-tall BofaBoard { height: 26; }
    BofaBoard #armies { height: 10; }
    .-tall BofaBoard #armies { height: 14; }
    """

    def compose(self) -> ComposeResult:
        yield ValleyPage(id="board")
        yield BattlePage(ArmyPane, Horizontal(GroundPane(views.fight), OddsPane(views.chances)))

    def lay_out(self, sight: Sight[State]) -> None:
        super().lay_out(sight)
        self.query_one(OddsPane).display = bool(sight.state.odds and sight.state.fighting)

    def dialog(self, topic: Hashable) -> Dialog | None:
        if topic is Page.ODDS and self.state.fighting:
            return OddsPage(self.state.fighting)
        return MovementCard(self.table) if topic is Page.MOVEMENT else None

    def status(self, state: State) -> Part:
        return ink(
            clickable("set turn", (f"Turn {state.turn}", "bold")),
            clickable(opens(menus.fate), (f" Fate {state.fate}", FREE)),
            clickable(opens(menus.victory), (f" VP {state.vp}", SHADOW)),
        )

    def preview(self, call: Call, outcome: Outcome | None, width: int) -> Sequence[Part]:
        battle = outcome.state.fighting if outcome and self.state.odds else None
        return outcome_rows(battle, width) if battle else ()


BOARD = BofaBoard
