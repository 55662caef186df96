"""The Battle of Five Armies' table: its two pages, and the keys that drive them."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from redbook.rules.bofa import printed, rounds
from redbook.rules.bofa.endings import VP_TO_WIN
from redbook.rules.bofa.pieces import CHARACTERS, FORTIFIED, place
from redbook.rules.bofa.state import FATE_END, State
from redbook.rules.core.arguments import Choice
from redbook.rules.core.combat import Role
from redbook.rules.core.game import Outcome
from redbook.rules.core.parsing import FORM, Call, split
from redbook.saves import SaveError
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.bofa import memory, menus
from redbook.tui.terminal.bofa.battle import BattlePage
from redbook.tui.terminal.bofa.movement import STACK_FORM, MovementCard
from redbook.tui.terminal.bofa.odds import OddsPage, OddsPane, outcome_rows
from redbook.tui.terminal.bofa.valley import ValleyPage
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.keys import Key
from redbook.tui.terminal.widgets.ink import FREE, SHADOW, Part, clickable, ink


def _battle_is_on(state: State) -> bool:
    return bool(state.fighting or (state.battle and state.battle.just_ended))


class BofaBoard(Board[State]):
    DEFAULT_CSS = """
    BofaBoard { height: 16; max-height: 100%; }
    .-tall BofaBoard { height: 26; }
    """

    # Whether a battle was on when the other page was asked for. The choice lapses as one begins or is left behind.
    _turned_at: bool | None = None

    def compose(self) -> ComposeResult:
        yield ValleyPage()
        yield BattlePage()

    def on_mount(self) -> None:
        self.call_later(self._recall)

    def _recall(self) -> None:
        """A new game starts with the remembered figures. One under way is only offered them."""
        figures = {} if self.table.watching else self._remembered()
        if figures and self.table.session.record.entries:
            self.table.say(
                f"Earlier games gave figures that this one lacks. Press {self.table.key_for('P')} to take them."
            )
        elif figures:
            self.table.send(printed.learning(figures))
        self.table.redraw()

    def _remembered(self) -> dict[str, Any]:
        try:
            return memory.lacking(self.state.printed)
        except SaveError as problem:
            self.table.say(str(problem))
            return {}

    def accepted(self, before: State, after: State) -> None:
        try:
            memory.keep(before.printed, after.printed)
        except SaveError as problem:
            self.table.say(f"This game has the figure, but later ones won't. {problem}")

    def _on_battle_page(self, state: State) -> bool:
        battle_is_on = _battle_is_on(state)
        if self._turned_at != battle_is_on:
            self._turned_at = None
        return bool(state.battle) and battle_is_on == (self._turned_at is None)

    def lay_out(self, state: State) -> None:
        self.query_one(BattlePage).display = shown = self._on_battle_page(state)
        self.query_one(ValleyPage).display = not shown
        self.query_one(OddsPane).display = bool(state.odds and state.fighting)

    def status(self, state: State) -> Part:
        return ink(
            clickable("set turn", (f"Turn {state.turn}", "bold")),
            clickable("@fate", (f" Fate {state.fate}", FREE)),
            clickable("@victory", (f" VP {state.vp}", SHADOW)),
        )

    def large(self, state: State) -> Sequence[tuple[str, int]]:
        return [("Turn", state.turn), (f"Fate, of {FATE_END}", state.fate), (f"Shadow VP, of {VP_TO_WIN}", state.vp)]

    def keys(self, state: State) -> Sequence[Key]:
        page, fighting = self._on_battle_page(state), bool(state.fighting)
        in_battle = [
            Key("attacker", "a", "card", "@card attacker", False, "the attacker's card"),
            Key("defender", "d", "card", "@card defender", False, "the defender's card"),
            Key("battle", "b", "modify, finish", "@battle", about="modify, correct or finish", asking=True),
            Key("chances", "O", "odds", "@chances", state.odds, "the odds in full", True),
        ]
        between_battles = [
            Key("battle", "b", "battle", "@battle", about="begin a battle"),
            Key("fate", "a", "Fate", "@fate", about="advance Fate by a tile"),
        ]
        unknown = len(printed.known(state.printed)) < len(printed.LABELS) and not state.victory
        return [
            Key(
                "page", "tab", "board" if page else "battle", "@page", page or fighting, "the board or the battle", True
            ),
            *(in_battle if fighting else between_battles),
            Key("capture", "c", "capture", "capture", about="capture a settlement"),
            Key("retake", "C", "retake", "retake", bool(state.captured), "retake a settlement"),
            Key("settlements", "s", "settlements", "@settlement", False, "a settlement's figures"),
            Key("bats", "g", "Bats", "bats", about="place the Great Bats"),
            Key("characters", "f", "figures", "@characters", about="characters enter or fall; tokens"),
            Key("movement", "m", "moves", "@movement", about="the movement card"),
            Key("stack", "S", "stack", STACK_FORM, False, "work out the stacking limit"),
            Key("victory", "v", "victory", "@victory", about="every victory condition"),
            Key("setup", "P", "set-up", "@printed", unknown, "figures from your own copy"),
            Key("turn", "t", "end turn", "turn", not state.victory),
            Key("forward", "+", "Fate up", "fate +1", False),
            Key("back", "-", "Fate down", "fate -1", False),
        ]

    def preview(self, call: Call, outcome: Outcome | None, width: int) -> Sequence[Part]:
        battle = outcome.state.fighting if outcome and self.state.odds else None
        return outcome_rows(battle, width) if battle else ()

    def open_page(self) -> None:
        self._turned_at = _battle_is_on(self.state) if self._turned_at is None else None
        self.lay_out(self.state)

    def open_chances(self) -> None:
        if self.state.fighting and self.state.odds:
            self.table.open(OddsPage(self.state.fighting))
        else:
            self.table.say("Odds and advice are hidden." if self.state.fighting else "No battle is being fought.")

    def open_fate(self) -> None:
        self.menu("The last Fate tile drawn", menus.fate(self.state))

    def open_characters(self) -> None:
        self.menu("Characters", menus.characters(self.state))

    def open_character(self, name: str) -> None:
        self.menu(CHARACTERS[name], menus.character(self.state, name))

    def open_victory(self) -> None:
        self.menu("Victory", menus.victory(self.state), self.table.game.headline(self.state))

    def open_movement(self) -> None:
        self.table.open(MovementCard())

    def open_printed(self) -> None:
        self.table.start(f"{printed.learning(printed.known(self.state.printed) | self._remembered())} {FORM}")

    def open_settlement(self, quoted: str = "") -> None:
        if quoted:
            name = split(quoted)[0].text
            self.menu(place(name), menus.settlement(self.state, name))
        else:
            self.menu("Settlements", menus.settlement_list(self.state, "settlement"))

    def open_battle(self) -> None:
        if battle := self.state.fighting:
            self.menu("Battle", menus.in_battle(battle))
        else:
            self.menu("Where is the battle?", menus.battlefields(self.state))

    def open_attack(self, quoted: str) -> None:
        name = split(quoted)[0].text

        def begin(strength: str = "") -> None:
            if strength:
                self.table.send(printed.learning({name: printed.FEW.read(strength, self.state, {})}))
            self.table.start(menus.attack(self.state, name))

        if name in FORTIFIED and self.state.fortification(name) is None and not self.state.fighting:
            about = "Read it off your board. The app asks once, and remembers."
            self.table.open(Picker(printed.LABELS[name], [], begin, hint=printed.FEW.hint, about=about))
        else:
            begin()

    def open_again(self) -> None:
        if last := self.state.battle:
            self.table.start(menus.again(self.state, last))

    def open_card(self, role: Role) -> None:
        if (battle := self.state.fighting) and battle.left:
            # The next round's card, most likely, from someone who hasn't said that the fight goes on.
            ways = [
                Choice(f"@next_card {role}", "Fight on, and play a card"),
                Choice(f"@hand {role}", f"Enter or correct the card of round {battle.round}"),
            ]
            self.menu(f"Round {battle.round} is over", ways)
        else:
            self.open_hand(role)

    def open_hand(self, role: Role) -> None:
        if battle := self.state.fighting:
            self.menu(f"{battle.who(role)} reveals", menus.cards(self.state, role))

    def open_next_card(self, role: Role) -> None:
        self.table.start("fight")
        self.open_card(role)

    def open_event(self, role: Role) -> None:
        self.table.start(menus.card(self.state, f"{role} event"))
        if not self.table.refusal:
            self.open_modify(role)

    def open_black(self, words: str) -> None:
        role, name = words.split()
        counts = rounds.black_counts(self.state, {"role": role, "name": name})
        line = menus.card(self.state, words)
        picker = Picker("How many dice are black?", counts, lambda black: self.table.start(f"{line} black={black}"))
        picker.cursor = next((index for index, choice in enumerate(counts) if choice.note), 0)
        self.table.open(picker)

    def open_modify(self, role: Role) -> None:
        if battle := self.state.fighting:
            self.table.start(menus.modifier(battle, role))


BOARD = BofaBoard
