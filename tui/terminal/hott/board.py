"""The table of Sid's War of the Ring: its pages, and the keys that drive them."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from redbook.rules.core.arguments import Choice
from redbook.rules.hott import combat, endings, losses, ring
from redbook.rules.hott.armies import ARMIES, FACTIONS, PLAYER_TURNS, the
from redbook.rules.hott.cast import ELEMENTS, STRONGHOLDS
from redbook.rules.hott.factors import FACTOR_RULES, MANNERS, ROLES, Combat
from redbook.rules.hott.state import STATUSES, State
from redbook.rules.hott.tables import Tables
from redbook.saves.errors import SaveError
from redbook.saves.hott import commands as kept
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.dialogs.dialog import Scroll
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.hott import menus, pages
from redbook.tui.terminal.hott.combat import FighterPane, OutcomesPane, factor_key
from redbook.tui.terminal.hott.forces import ArmiesPane, MusterPane
from redbook.tui.terminal.hott.places import PlacesPane
from redbook.tui.terminal.hott.turn import TurnPane
from redbook.tui.terminal.hott.war import EndingsPane, RingPane, StrongholdsPane, WarsPane
from redbook.tui.terminal.keys import Key
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, Part, clickable, ink

_PAGES = ("war", "armies", "muster", "combat", "places")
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

    _page = "war"
    _seen: State | None = None
    _fitted: Sequence[str] = ()

    def compose(self) -> ComposeResult:
        fronts = Horizontal(WarsPane(), EndingsPane(), id="fronts")
        war = Horizontal(Vertical(TurnPane(), fronts), Vertical(StrongholdsPane(), RingPane(), id="side"), id="war")
        fight = Vertical(Horizontal(*map(FighterPane, ROLES)), OutcomesPane(), id="combat")
        yield Vertical(war, fight, PlacesPane(id="places"), id="top")
        yield Horizontal(ArmiesPane(id="armies"), MusterPane(id="muster"), id="forces")

    def _always_shown(self) -> list[str]:
        width, height = self.app.size
        return [] if height < _ROWS_FOR_BOTH else ["armies", *["muster"] * (width >= _COLUMNS_FOR_BOTH)]

    def _pages(self, state: State) -> list[str]:
        absent = self._always_shown() + ["combat"] * (not state.combat) + ["places"] * (not state.ending)
        return [page for page in _PAGES if page not in absent]

    def _follow(self, state: State) -> None:
        """Turns to what has just happened. A finished combat stays in view until the next entry."""
        seen, self._seen = self._seen, state
        if state.ending and not (seen and seen.ending):
            self._page = "places"
        elif combat.open_combat(state) if seen is None else state.combat and state.combat != seen.combat:
            self._page = "combat"
        elif self._page == "combat" and state != seen and not combat.open_combat(state):
            self._page = "war"

    def lay_out(self, state: State) -> None:
        self._follow(state)
        if self._page not in self._pages(state):
            self._page = "war"
        shown = {self._page, *self._always_shown()}
        if self._page == "muster" and self._always_shown():
            shown = {"war", "muster"}
        for page in _PAGES:
            self.query_one(f"#{page}").display = page in shown
        self.query_one("#top").display = bool(shown - {"armies", "muster"})
        self.query_one("#forces").display = bool(shown & {"armies", "muster"})
        self.set_class(bool(self._always_shown()), "-both")

    def on_mount(self) -> None:
        # The board's own size doesn't change with the screen's height, so it gets no Resize for that.
        self.screen.screen_layout_refresh_signal.subscribe(self, self._refit)

    def _refit(self, _: object) -> None:
        if self._fitted != self._always_shown():
            self._fitted = self._always_shown()
            self.lay_out(self.state)

    def status(self, state: State) -> Part:
        at = [*PLAYER_TURNS].index(state.player_turn)
        dots = ink(*(("●", GOLD) if n == at else ("○", FAINT) for n in range(len(PLAYER_TURNS))))
        return ink(
            clickable("set turn", (f"Turn {state.turn} ", "bold")),
            clickable("set player-turn", dots, (f" {PLAYER_TURNS[state.player_turn]}", MUTED)),
        )

    def large(self, state: State) -> Sequence[tuple[str, int]]:
        done = {number: each.done for number, each in endings.progress(state).items()}
        return [("Turn", state.turn), ("of 4 lords", done[2]), ("of 3 citadels", done[3]), ("of Mordor's 3", done[6])]

    def accepted(self, before: State, after: State) -> None:
        if before.tables != after.tables:
            try:
                kept.keep(before.tables, after.tables)
            except SaveError as error:
                self.table.say(f"This game has it, but it isn't kept for later ones. {error}")

    def _next_page(self, state: State) -> str:
        order = self._pages(state)
        return order[(order.index(self._page) + 1) % len(order)] if self._page in order else "war"

    def keys(self, state: State) -> Sequence[Key]:
        fought, playing = combat.open_combat(state), not state.ending
        paged = len(self._pages(state)) > 1
        always = [
            Key("page", "tab", self._next_page(state), "@page", paged, "the next page", True),
            Key("chances", "O", "odds", "@chances", bool(fought) and state.odds, "a combat's odds in full", True),
            Key("outcomes", "Z", "outcomes", "@outcomes", bool(fought), "the combat outcome table", True),
        ]
        if fought and not fought.rolled and self._page == "combat":
            return always + _combat_keys(state, fought)
        fresh = state.turn == 1 and state.player_turn == "mordor"
        recall = state.tables == Tables() and fresh and kept.anything_kept()
        return [
            Key("destroy", "d", "destroy", "destroy", playing, "a named element is destroyed"),
            Key("capture", "c", "capture", "capture garrison=?", playing, "a stronghold is taken"),
            Key("war", "a", "attack", "@war", playing, "an attack or a crossing"),
            Key("enter", "e", "enter", "enter", playing, "a Companion enters a place"),
            Key("mountains", "m", "mountains", "@mountains", playing, "a mountain check"),
            Key("ring", "R", "Ring", "@ring", playing, "use the Ring, give it or take it back"),
            Key("combat", "b", "combat", "combat", playing, "the combat helper"),
            Key("pips", "p", "PIPs", "pips", playing and not fresh, "any army's PIP die"),
            Key("turn", "t", "end turn", "turn", playing, "end this player turn"),
            Key("reinforce", "r", "reinforce", "reinforce", playing and not fresh, "any army's reinforcement die"),
            Key("recruit", "y", "recruit", "recruit", False, "spend reinforcement points"),
            Key("elements", "f", "figures", "@element", False, "named elements arrive or are freed"),
            Key("setup", "P", "set-up", "@setup", playing and fresh, "players, lists and settings"),
            Key(
                "lists",
                "L",
                "your lists" if recall else "lists",
                "@lists",
                playing and fresh,
                "army lists and the chart",
            ),
            Key("due", "w", "due", "@due", False, "all that is due now"),
            Key("endings", "v", "endings", "@endings", False, "the endings, and who would win"),
            Key("next-phase", "+", "next phase", "phase", False),
            Key("last-phase", "-", "phase before", "phase back", False),
            *always,
        ]

    def open_page(self) -> None:
        self._page = self._next_page(self.state)
        self.lay_out(self.state)

    def open_due(self) -> None:
        self.table.open(Scroll("Due now", partial(pages.due, self.state)))

    def open_endings(self) -> None:
        self.table.open(Scroll("The six endings", partial(pages.endings_in_full, self.state)))

    def open_chances(self) -> None:
        if not self.state.odds:
            self.table.say(f"Odds are hidden. {self.table.key_for('o')} shows them.")
        elif fought := self.state.combat:
            self.table.open(Scroll("All 36 rolls", partial(pages.every_roll, self.state, fought)))
        else:
            self.table.say("Odds belong to a combat. b sets one up.")

    def open_outcomes(self) -> None:
        self.table.open(pages.OutcomeTable(self.table))

    def open_war(self) -> None:
        self.menu("War", menus.WAR)

    def open_peace(self, between: str) -> None:
        enemy, other = between.split()
        begun = Choice(f"attack {enemy} {other}", f"{FACTIONS[enemy]} attacks {the(other)}")
        self.menu("War", [begun, *menus.WAR[1:4] * (enemy == "saruman"), Choice("set wars", "Correct the wars")])

    def open_mountains(self) -> None:
        self.menu("Where is the group?", menus.mountains(self.state))

    def open_ring(self) -> None:
        self.menu("The Ring", menus.the_ring(self.state) or [Choice("set bearer", "Correct who bears it")])

    def open_reveal(self, deed: str) -> None:
        """Undo can't make the table forget, so no stray `u` or Enter may do this."""
        items = [Choice("", "Keep the secret", key="n"), Choice(f"ring {deed}", ring.DEEDS[deed], "reveals him", "y")]
        self.table.open(Picker("Reveal the Ringbearer?", items, lambda line: self.table.start(line) if line else None))

    def open_setup(self) -> None:
        self.menu("Setting up", menus.setup(self.state, kept.anything_kept()))

    def open_lists(self) -> None:
        about = "The scenario's own are lost. What you enter here is kept for later games."
        self.menu("Army lists and chart", menus.lists(self.state, kept.anything_kept()), about)

    def open_chart(self) -> None:
        self.menu("Whose column?", menus.chart(self.state))

    def open_list(self, army: str = "") -> None:
        if army:
            self.menu(ARMIES[army], menus.army_list(self.state, army))
        else:
            self.menu("Whose list?", menus.armies(self.state))

    def open_element(self, name: str = "") -> None:
        if not name:
            self.menu("Which named element?", menus.elements(self.state))
            return
        status = self.state.status(name)
        why = losses.unbuyable(self.state, name) if status == "waiting" else None
        self.menu(f"{ELEMENTS[name]}, {STATUSES[status]}", menus.element(self.state, name), why[0] if why else "")

    def open_stronghold(self, name: str) -> None:
        self.menu(STRONGHOLDS[name], menus.stronghold(self.state, name))


def _combat_keys(state: State, fought: Combat) -> list[Key]:
    keys = [
        Key(
            f"{role}.{name}",
            factor_key(role, name),
            f"{role}: {FACTOR_RULES[name].label}",
            f"factor {role} {name}",
            False,
        )
        for role in ROLES
        for name in combat.usable(state, fought, role)
    ]
    if other := next((manner for manner in combat.manners(fought) if manner != fought.manner), None):
        keys.append(Key("manner", "z", MANNERS[other], f"manner {other}", asking=True))
    return keys


BOARD = HottBoard
