"""The score pad's table: its panes, and its own dialogs."""

from collections.abc import Hashable

from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from redbook.rules.core.arguments import Choice
from redbook.rules.core.seats import Sight
from redbook.rules.towers.state.position import State
from redbook.rules.towers.table import editors, tile_menus, views
from redbook.rules.towers.table.tallies import Layout
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.dialogs.dialog import Dialog
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.towers.charts import ChartPane, PadPane, StandingsPane
from redbook.tui.terminal.towers.pages import PadPage, QuestDrawn
from redbook.tui.terminal.towers.piece import NewPiece
from redbook.tui.terminal.towers.scores import ScoresPane
from redbook.tui.terminal.towers.setup import Modules, Seating
from redbook.tui.terminal.towers.tally import Points, Tally
from redbook.tui.terminal.towers.tiles import CountPane, GiftsPane, QuestPane
from redbook.tui.terminal.widgets.ink import GOLD, Part


class TowersBoard(Board[State]):
    DEFAULT_CSS = """
    TowersBoard { height: 16; }
    TowersBoard ScoresPane { height: 11; }
    TowersBoard #tiles { layout: horizontal; }
    TowersBoard GiftsPane { width: 33; }
    TowersBoard #charts, TowersBoard PadPane { display: none; }
    TowersBoard PadPane { width: 42; }
    .-vast TowersBoard PadPane { width: 52; }

    .-tall TowersBoard { height: 5fr; }
    .-tall TowersBoard #tiles { layout: vertical; width: 46; }
    .-tall TowersBoard GiftsPane { width: 1fr; height: 5; }
    .-tall TowersBoard #charts { display: block; }
    .-tall.-narrow TowersBoard StandingsPane { display: none; }
    .-tall.-vast TowersBoard GiftsPane { height: 10; }
    .-tall.-vast TowersBoard PadPane, .-wide TowersBoard.-charts PadPane, .-vast TowersBoard.-charts PadPane {
        display: block;
    }

    TowersBoard.-charts #tiles, .-short TowersBoard.-charts ScoresPane { display: none; }
    TowersBoard.-charts #charts, .-tall.-narrow TowersBoard.-charts StandingsPane { display: block; }
    .-tall.-narrow TowersBoard.-charts ScoresPane { display: none; }
    """

    def compose(self) -> ComposeResult:
        yield ScoresPane(views.cards)
        yield Horizontal(
            Container(CountPane(views.progress), QuestPane(views.chain), GiftsPane(views.gifts), id="tiles"),
            Container(StandingsPane(views.standings), ChartPane(views.chart), id="charts"),
            PadPane(views.last_lines),
        )

    def lay_out(self, sight: Sight[State]) -> None:
        state = sight.state
        self.set_class(sight.page == "chart", "-charts")
        self.query_one(Horizontal).display = bool(state.players)
        self.query_one(CountPane).display = bool(state.stack)
        self.query_one(QuestPane).display = self.query_one(GiftsPane).display = not state.stack
        self.query_one(StandingsPane).styles.height = len(state.players) + 3

    def status(self, state: State) -> Part:
        return ("Final count" if state.stack else "Game over" if state.over else "", f"bold {GOLD}")

    def dialog(self, topic: Hashable) -> Dialog | None:
        table = self.table
        match topic:
            case Layout():
                return Tally(table, topic)
            case editors.PlainPoints(player, lost):
                return Points(table, player, lost)
            case editors.ScoringPiece():
                return NewPiece(table, topic)
            case editors.Seats():
                return Seating(table)
            case editors.ModuleList(ticked):
                return Modules(table, ticked)
            case editors.PadLines(at):
                return PadPage(table, at - 1)
            case editors.DrawnQuest(tile):
                return QuestDrawn(table, tile_menus.placing(table.sight, tile))
            case editors.OtherQuest():
                known, title = [Choice(t, t) for t in tile_menus.named_before(table.sight)], "Another part's quest tile"
                return Picker(title, known, lambda name: table.start(tile_menus.drawn(name)), hint="its name")
        return None


BOARD = TowersBoard
