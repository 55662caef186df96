"""War of the Ring's own dialogs, by their topics."""

from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

from textual.widget import Widget

from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.parsing import FORM
from redbook.rules.wotr.table import battle_menus
from redbook.rules.wotr.table.atlas import Browsing, OnMap
from redbook.rules.wotr.table.cards_left import CardsLeft
from redbook.rules.wotr.table.counting import Counting
from redbook.rules.wotr.table.packing import Packing
from redbook.rules.wotr.table.views import Odds
from redbook.tui.terminal.dialogs.complete_intent import usual_picker
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.dialogs.form import Form
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from redbook.tui.terminal.wotr import atlas
from redbook.tui.terminal.wotr.battle_dialogs import BattleOddsPage, HandPicker
from redbook.tui.terminal.wotr.battle_outlook import OutlookPane
from redbook.tui.terminal.wotr.cards_left import CardsLeftPage
from redbook.tui.terminal.wotr.conquest import ConquestPage
from redbook.tui.terminal.wotr.counting import CountingDialog
from redbook.tui.terminal.wotr.hunt import HuntPane
from redbook.tui.terminal.wotr.journey import advise_in
from redbook.tui.terminal.wotr.odds_page import OddsPage
from redbook.tui.terminal.wotr.packing import PackingPage

W = TypeVar("W", bound=Widget)


class Panes(Protocol):
    """The board, as its dialogs know it."""

    table: Table

    @property
    def attack_odds(self) -> atlas.AttackOdds: ...
    @property
    def conquests(self) -> BackgroundOdds[Any, Any]: ...

    def query_one(self, selector: type[W]) -> W: ...


def about(board: Panes, topic: Hashable) -> Dialog | None:
    match topic:
        case Odds.HUNT:
            return OddsPage(board.table, board.query_one(HuntPane).advice)
        case Odds.BATTLE:
            return BattleOddsPage(board.table, board.query_one(OutlookPane))
        case Odds.WAR:
            return ConquestPage(board.table, board.conquests)
        case battle_menus.Hand():
            return HandPicker(board.table, board.query_one(OutlookPane), topic)
        case Browsing():
            return atlas.MapPage(board.table, board.attack_odds)
        case OnMap():
            return atlas.menu_on_map(board.table, topic, board.attack_odds)
        case CardsLeft():
            return CardsLeftPage(board.table)
        case Packing():
            return PackingPage(board.table)
        case Counting():
            return CountingDialog(board.table, topic)
        case battle_menus.Proposal(line):
            form = Form(
                board.table,
                Draft.of(board.table.game, board.table.sight, f"{line} {FORM}").call,
                board.table.sight,
                board.table.send,
            )
            form.move(0)
            return form
    return None


def picker(board: Panes, draft: Draft, wanted: Wanted, then: Callable[[str], None]) -> Dialog | None:
    on_map = atlas.region_picker(board.table, wanted, then)
    if wanted.parameter.option or not (advice := board.query_one(HuntPane).advises_in(draft.call.command.verb)):
        return on_map
    picker = advise_in(on_map.picker if on_map else usual_picker(wanted, then), advice)
    return on_map or picker
