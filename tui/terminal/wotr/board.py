"""War of the Ring's table: its two pages and its own dialogs."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any

from textual.app import ComposeResult

from redbook.rules import Refusal
from redbook.rules.core.deeds import Intent, opens
from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.game import Outcome
from redbook.rules.core.parsing import FORM, Call
from redbook.rules.wotr.battle import stepper
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_counsel, battle_menus
from redbook.rules.wotr.table.atlas import Browsing, OnMap
from redbook.rules.wotr.table.cards_left import CardsLeft
from redbook.rules.wotr.table.counting import Counting
from redbook.rules.wotr.table.packing import Packing
from redbook.rules.wotr.table.views import (
    Odds,
)
from redbook.rules.wotr.turn.phases import PHASES
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.dialogs.complete_intent import usual_picker
from redbook.tui.terminal.dialogs.dialog import Dialog
from redbook.tui.terminal.dialogs.form import Form
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from redbook.tui.terminal.widgets.combat import BattlePage
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, Part, clickable, ink
from redbook.tui.terminal.wotr import atlas
from redbook.tui.terminal.wotr.battle import ArmyPane
from redbook.tui.terminal.wotr.battle_dialogs import BattleOddsPage, HandPicker
from redbook.tui.terminal.wotr.battle_outlook import OutlookPane
from redbook.tui.terminal.wotr.counting import CountingDialog
from redbook.tui.terminal.wotr.hunt import HuntPane
from redbook.tui.terminal.wotr.journey import advise_in
from redbook.tui.terminal.wotr.odds_page import OddsPage
from redbook.tui.terminal.wotr.packing import PackingPage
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
        match topic:
            case Odds.HUNT:
                return OddsPage(self.table, self.query_one(HuntPane).advice)
            case Odds.BATTLE:
                return BattleOddsPage(self.table, self.query_one(OutlookPane))
            case Odds.WAR:
                from redbook.tui.terminal.wotr.conquest import ConquestPage

                return ConquestPage(self.table, self.conquests)
            case battle_menus.Hand():
                return HandPicker(self.table, self.query_one(OutlookPane), topic)
            case Browsing():
                return atlas.MapPage(self.table, self.attack_odds)
            case OnMap():
                return atlas.menu_on_map(self.table, topic, self.attack_odds)
            case CardsLeft():
                from redbook.tui.terminal.wotr.cards_left import CardsLeftPage

                return CardsLeftPage(self.table)
            case Packing():
                return PackingPage(self.table)
            case Counting():
                return CountingDialog(self.table, topic)
            case battle_menus.Proposal(line):
                form = Form(
                    self.table,
                    Draft.of(self.table.game, self.table.sight, f"{line} {FORM}").call,
                    self.table.sight,
                    self.table.send,
                )
                form.move(0)
                return form
        return None

    @cached_property
    def attack_odds(self) -> atlas.AttackOdds:
        return BackgroundOdds(self.query_one(OutlookPane), battle_counsel.attack_chances)

    @cached_property
    def conquests(self) -> BackgroundOdds[Any, Any]:
        from redbook.rules.wotr.table.conquest import report

        return BackgroundOdds(self.query_one(OutlookPane), report)

    def picker(self, draft: Draft, wanted: Wanted, then: Callable[[str], None]) -> Dialog | None:
        on_map = atlas.region_picker(self.table, wanted, then)
        if wanted.parameter.option or not (advice := self.query_one(HuntPane).advises_in(draft.call.command.verb)):
            return on_map
        picker = advise_in(on_map.picker if on_map else usual_picker(wanted, then), advice)
        return on_map or picker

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
