"""The One Ring's table: how its panes share the screen, and its own dialogs."""

from collections.abc import Hashable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from redbook.rules.core.deeds import opens
from redbook.rules.core.seats import Sight
from redbook.rules.tor.state.position import State
from redbook.rules.tor.table import campaign_menus, tale, views
from redbook.rules.tor.table.library_menus import Shelf
from redbook.rules.tor.table.topics import FiguresOf, Page, SheetOf, Stances
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.dialogs.dialog import Dialog, Scroll
from redbook.tui.terminal.dialogs.pages import CheckPage
from redbook.tui.terminal.tor.roll import OddsPage, PlayPane, RollPane, all_in_play
from redbook.tui.terminal.tor.sheet import SheetPage
from redbook.tui.terminal.tor.sides import DETAILS, CompanyPane, EnemyPane, company_lines, enemy_lines
from redbook.tui.terminal.tor.stances import StancesPage
from redbook.tui.terminal.tor.tale import ROWS, TalePane
from redbook.tui.terminal.tor.tracker import TrackerPane
from redbook.tui.terminal.widgets.ink import GOLD, MUTED, Part, clickable

_TALL, _WIDE = 32, 110
_FULL_TRACKER, _BRIEF_TRACKER, _BORDER = 7, 2, 2


class TorBoard(Board[State]):
    DEFAULT_CSS = """
    TorBoard { height: auto; }
    TorBoard TrackerPane.-brief { border: none; }
    TorBoard #sides.-beside { layout: horizontal; }
    TorBoard #sides.-beside CompanyPane { width: 4fr; }
    TorBoard #sides.-beside EnemyPane { width: 3fr; }
    TorBoard RollPane { width: 4fr; }
    TorBoard PlayPane { width: 3fr; }
    .-short TorBoard #foot Pane { border: none; border-top: solid $rule; }
    """

    _laid_out_for = (0, 0)

    def compose(self) -> ComposeResult:
        yield TrackerPane(views.race)
        yield TalePane(tale.tale)
        yield Container(CompanyPane(views.company), EnemyPane(views.enemy), id="sides")
        yield Horizontal(RollPane(views.roll), PlayPane(views.in_play), id="foot")

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._follow_size())

    def _follow_size(self) -> None:
        """A board of its own height gets no resize event when only the screen's height changes."""
        if self._laid_out_for != self.app.size:
            self.lay_out(self.table.sight)

    def lay_out(self, sight: Sight[State]) -> None:
        """Shares out the rows: the sides first, then the roll, and what is left to detail and the tracker."""
        width, height = self._laid_out_for = self.app.size
        told = tale.is_told(sight.state)
        tall, beside = height >= _TALL, height >= _TALL and width >= _WIDE and not told
        state, ours, theirs = sight.state, views.company(sight), views.enemy(sight)
        digits = (4 if tall else 2) if self.table.watching else 0  # the spectators' large figures
        room = height - 10 - digits if tall else max(9, height - 8 - digits)
        foot = 8 if height >= 44 else 7 if beside else 6 if tall else 4
        if not (state.stack or any(views.in_play(sight)) or (beside and state.fighting)):
            foot = 0
        inner = (width * 4 // 7 - 4, width * 3 // 7 - 4) if beside else (width - 4, width - 4)
        ways = [*((d, _FULL_TRACKER) for d in DETAILS if tall or not state.fighting), (0, _BRIEF_TRACKER)]
        for detail, tracker in [(0, ROWS)] if told else ways:
            company = _BORDER + max(1, len(company_lines(ours, inner[0], detail)))
            enemy = 0 if told else _BORDER + max(1, len(enemy_lines(theirs, inner[1], detail)))
            if (max(company, enemy) if beside else company + enemy) <= (left := room - tracker - foot):
                break
        if beside:
            # Each side then shows as much as it can, however little the other does.
            fullest = enemy_lines(theirs, inner[1], DETAILS[0])
            company = enemy = min(left, max(company, _BORDER + len(fullest)))
        elif company + enemy > left:
            if not state.stack or state.screen:  # a watcher's prompt says enough of the roll
                left, foot = left + foot, 0
            enemy = min(enemy, max(_BORDER + 1, left - company))
            company = min(company, max(_BORDER + 1, left - enemy))
        sides = company if beside else company + enemy
        heights = {
            "TrackerPane": tracker,
            "TalePane": ROWS,
            "CompanyPane": company,
            "EnemyPane": enemy,
            "#sides": sides,
            "#foot": foot,
        }
        for selector, rows in heights.items():
            self.query_one(selector).styles.height = rows
        for pane, shown in ((TalePane, told), (TrackerPane, not told), (EnemyPane, not told)):
            self.query_one(pane).display = shown
        self.query_one(TrackerPane).set_class(tracker == _BRIEF_TRACKER, "-brief")
        self.query_one("#sides").set_class(beside, "-beside")
        self.query_one("#foot").display = bool(foot)
        self.query_one(RollPane).display = bool(state.stack) or (beside and state.fighting)
        self.query_one(PlayPane).display = beside or not state.stack

    def status(self, state: State) -> Part:
        if state.preparing:
            return clickable(opens(campaign_menus.prepared), ("Preparing ", MUTED), (f"{state.encounter} ", "bold"))
        if tale.is_told(state):
            session, day = f"Session {state.campaign.session}, ", f"day {state.campaign.day} "
            return clickable("set day", (session, MUTED), (day, "bold"))
        moment = f"Volley ({state.volleys} left) " if state.volleys else f"Round {state.round} "
        conflict = f"Conflict {state.conflict}, " if state.conflict > 1 else ""
        return clickable(
            "set round", (conflict, MUTED), (moment, "bold"), ((state.result or state.phase).title(), GOLD)
        )

    def dialog(self, topic: Hashable) -> Dialog | None:
        sight = self.table.sight
        match topic:
            case Stances(first):
                return StancesPage(self.table, first)
            case SheetOf(name):
                return SheetPage(self.table, name)
            case FiguresOf(name):
                page = CheckPage(self.table)
                page.search.set(f"{name} ")
                return page
            case Page.IN_PLAY:
                return Scroll("In play", partial(all_in_play, views.in_play(sight)))
            case Page.ODDS if throw := views.roll(sight).throw:
                return OddsPage(throw)
            case Page.FILES | Shelf():
                from redbook.tui.terminal.tor import importing  # the readers of other tools' files are slow to load

                return importing.dialog(self.table, topic)
        return None


BOARD = TorBoard
