"""The table of Sid's War of the Ring: its pages and its own dialogs."""

from collections.abc import Callable, Collection, Hashable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.seats import Sight
from redbook.rules.hott.content.armies import PLAYER_TURNS
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table import combat_views, deeds, views
from redbook.rules.hott.table.menus import Page
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.dialogs.dialog import Dialog, Scroll
from redbook.tui.terminal.hott import pages
from redbook.tui.terminal.hott.combat import FighterPane, OutcomesPane
from redbook.tui.terminal.hott.fighters import FighterPicker
from redbook.tui.terminal.hott.forces import ArmiesPane, MusterPane
from redbook.tui.terminal.hott.places import PlacesPane
from redbook.tui.terminal.hott.turn import TurnPane
from redbook.tui.terminal.hott.war import EndingsPane, RingPane, StrongholdsPane, WarsPane
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, Part, clickable, ink

_ROWS_FOR_BOTH, _COLUMNS_FOR_BOTH = 38, 110


class HottBoard(Board[State]):
    DEFAULT_CSS = """
    HottBoard { height: 16; }
    HottBoard #side { width: 29; }
    HottBoard #fronts { height: 8; }
    HottBoard WarsPane { width: 26; }
    HottBoard StrongholdsPane { height: 12; }
    HottBoard OutcomesPane { height: 7; }
    HottBoard #top, HottBoard #forces { height: 1fr; }
    HottBoard ArmiesPane { width: 3fr; }
    HottBoard MusterPane { width: 2fr; }
    .-wide HottBoard #side { width: 34; }
    .-vast HottBoard #side { width: 44; }
    .-wide HottBoard WarsPane, .-vast HottBoard WarsPane { width: 30; }
    .-tall HottBoard { height: 21; }
    .-tall HottBoard OutcomesPane { height: 11; }
    HottBoard.-both { height: 75vh; }
    HottBoard.-both #top { height: 16; }
    HottBoard.-both OutcomesPane { height: 7; }
    .-vast HottBoard.-both #top { height: 20; }
    """

    def compose(self) -> ComposeResult:
        fronts = Horizontal(WarsPane(views.fronts), EndingsPane(views.progress), id="fronts")
        side = Vertical(StrongholdsPane(views.strongholds), RingPane(views.the_ring), id="side")
        war = Horizontal(Vertical(TurnPane(views.turn), fronts), side, id="war")
        fighters = Horizontal(FighterPane(combat_views.attacker), FighterPane(combat_views.defender))
        fight = Vertical(fighters, OutcomesPane(combat_views.chances), id="combat")
        yield Vertical(war, fight, PlacesPane(views.places, id="places"), id="top")
        yield Horizontal(ArmiesPane(views.forces, id="armies"), MusterPane(views.musters, id="muster"), id="forces")

    def always_shown(self) -> Collection[str]:
        width, height = self.app.size
        if height < _ROWS_FOR_BOTH:
            return ()
        return ("armies", "muster") if width >= _COLUMNS_FOR_BOTH else ("armies",)

    def lay_out(self, sight: Sight[State]) -> None:
        always = self.always_shown()
        shown = {"war", "muster"} if sight.page == "muster" and always else {sight.page, *always}
        for half in self.children:
            for page in half.children:
                page.display = page.id in shown
            half.display = any(page.id in shown for page in half.children)
        self.set_class(bool(always), "-both")

    def status(self, state: State) -> Part:
        at = [*PLAYER_TURNS].index(state.player_turn)
        dots = ink(*(("●", GOLD) if n == at else ("○", FAINT) for n in range(len(PLAYER_TURNS))))
        return ink(
            clickable("set turn", (f"Turn {state.turn} ", "bold")),
            clickable("set player-turn", dots, (f" {PLAYER_TURNS[state.player_turn]}", MUTED)),
        )

    def picker(self, draft: Draft, wanted: Wanted, then: Callable[[str], None]) -> Dialog | None:
        fighter = draft.call.command.verb == "combat" and wanted.parameter.required
        return FighterPicker(wanted, then) if fighter else None

    def dialog(self, topic: Hashable) -> Dialog | None:
        state = self.state
        match topic:
            case Page.DUE:
                return Scroll("Due now", partial(pages.due, state))
            case Page.ENDINGS:
                return Scroll("The six endings", partial(pages.endings_in_full, state))
            case Page.OUTCOMES:
                return pages.OutcomeTable(self.table)
            case Page.CHANCES if state.combat and state.odds:
                chances = combat_views.chances(self.table.sight).lines
                return Scroll("All 36 rolls", partial(pages.every_roll, state.combat, chances))
            case Page.CHANCES:
                key, does = ("b", "sets one up") if state.odds else ("o", "shows them")
                self.table.say(f"{deeds.no_chances(state)} {self.table.key_for(key)} {does}.")
        return None


BOARD = HottBoard
