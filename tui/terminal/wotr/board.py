"""War of the Ring's table: its two pages, and the odds that its dialogs share."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any

from textual.app import ComposeResult

from redbook.rules import Refusal
from redbook.rules.core.deeds import Intent, opens
from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.game import Outcome
from redbook.rules.core.parsing import Call
from redbook.rules.wotr.battle import stepper
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_counsel, battle_menus
from redbook.rules.wotr.turn.phases import PHASES
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.dialogs.dialog import Dialog
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from redbook.tui.terminal.widgets.combat import BattlePage
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, Part, clickable, ink
from redbook.tui.terminal.wotr.battle import ArmyPane
from redbook.tui.terminal.wotr.battle_outlook import OutlookPane
from redbook.tui.terminal.wotr.hunt import HuntPane
from redbook.tui.terminal.wotr.turn import PHASE_NAMES
from redbook.tui.terminal.wotr.war import WarPage


class WotrBoard(Board[State]):
    DEFAULT_CSS = """
    WotrBoard { height: 16; }
    .-tall WotrBoard { height: 26; }
    WotrBoard #armies { height: 9; }
    .-tall WotrBoard #armies { height: 13; }
    """

    def compose(self) -> ComposeResult:
        yield WarPage(id="board")
        yield BattlePage(ArmyPane, OutlookPane())

    def on_mount(self) -> None:
        if self.state.calculator and not self.state.battle and not self.table.watching:
            self.table.start(opens(battle_menus.battles))

    def dialog(self, topic: Hashable) -> Dialog | None:
        from redbook.tui.terminal.wotr import dialogs  # the first frame does without them

        return dialogs.about(self, topic)

    @cached_property
    def attack_odds(self) -> BackgroundOdds[Any, Any]:
        return BackgroundOdds(self.query_one(OutlookPane), battle_counsel.attack_chances)

    @cached_property
    def conquests(self) -> BackgroundOdds[Any, Any]:
        from redbook.rules.wotr.table.conquest import report

        return BackgroundOdds(self.query_one(OutlookPane), report)

    def picker(self, draft: Draft, wanted: Wanted, then: Callable[[str], None]) -> Dialog | None:
        from redbook.tui.terminal.wotr import dialogs

        return dialogs.picker(self, draft, wanted, then)

    def starred(self, wait: bool) -> Intent | None:
        return self.query_one(HuntPane).starred(wait)

    def status(self, state: State) -> Part:
        if state.calculator:
            return ""
        at = PHASES.index(state.phase)
        dots = ink(("●" * (at + 1), GOLD), ("○" * (len(PHASES) - at - 1), FAINT))
        return clickable("set turn", (f"Turn {state.turn} ", "bold"), dots, (f" {PHASE_NAMES[state.phase]}", MUTED))

    def preview(self, call: Call, outcome: Outcome | None, width: int) -> Sequence[Part]:
        """The odds of a battle that is being typed: in the field, until a place is given."""
        if not self.state.odds or call.command.verb not in ("battle", "assault", "sortie", "relieve", "modify"):
            return ()
        if not outcome:
            words = {"place": ["field"]} | call.words if call.command.verb == "battle" else call.words
            try:
                outcome = self.table.game.preview(self.table.sight, Call(call.command, words, forced=True).line())
            except Refusal:
                return ()
        if not outcome or not stepper.fought(outcome.state):
            return ()
        return self.query_one(OutlookPane).preview(outcome.state, width)


BOARD = WotrBoard
