"""War of the Ring's table: its panes, and the keys that drive them."""

from collections.abc import Sequence

from textual.app import ComposeResult

from redbook.rules import Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.game import Outcome
from redbook.rules.core.parsing import Call, quote, spell, split
from redbook.rules.wotr.battle import amendments, card_play, stepper
from redbook.rules.wotr.battle.round_replay import standing
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.nations import NATIONS, SIDES
from redbook.rules.wotr.fellowship import pool
from redbook.rules.wotr.state.armies import JOINERS
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import reminders
from redbook.rules.wotr.turn import politics
from redbook.rules.wotr.turn.phases import PHASES
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.dialogs.picker import TickList
from redbook.tui.terminal.keys import Key
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, Part, clickable, ink
from redbook.tui.terminal.wotr import menus
from redbook.tui.terminal.wotr.battle import BattlePage
from redbook.tui.terminal.wotr.battle_dialogs import BattleOddsPage, CardPicker, WayPicker
from redbook.tui.terminal.wotr.battle_outlook import OutlookPane
from redbook.tui.terminal.wotr.odds_page import OddsPage
from redbook.tui.terminal.wotr.turn import PHASE_NAMES
from redbook.tui.terminal.wotr.war import WarPage

_BESIDE_BATTLES = ("page", "move", "battle", "capture", "turn")  # all that the key bar lists under the battle page


class WotrBoard(Board[State]):
    DEFAULT_CSS = """
    WotrBoard { height: 16; }
    .-tall WotrBoard { height: 26; }
    """

    _flipped = False
    _battle_called_for = False

    def compose(self) -> ComposeResult:
        yield WarPage(id="war")
        yield BattlePage(id="battle")

    def _shows_battle(self, state: State) -> bool:
        called_for = bool(state.battle and (state.battle.just_ended or not state.battle.result))
        if called_for != self._battle_called_for:
            self._battle_called_for, self._flipped = called_for, False
        return state.calculator or (called_for != self._flipped and bool(state.battle))

    def on_mount(self) -> None:
        if self.state.calculator and not self.state.battle and not self.table.watching:
            self.open_battle()

    def large(self, state: State) -> Sequence[tuple[str, int]]:
        points = [(f"{label} VP", state.points(side)) for side, label in SIDES.items()]
        return [] if state.calculator else [("Corruption", state.corruption), *points]

    def lay_out(self, state: State) -> None:
        shown = self._shows_battle(state)
        self.query_one("#battle").display, self.query_one("#war").display = shown, not shown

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
                outcome = self.table.game.apply(self.state, Call(call.command, words, forced=True).line())
            except Refusal:
                return ()
        fought = stepper.fought(outcome.state)
        return self.query_one(OutlookPane).preview(fought, width) if fought else ()

    def keys(self, state: State) -> Sequence[Key]:
        """The battle page's own keys hide those of the board that they share."""
        fighting, page = bool(stepper.fought(state)), self._shows_battle(state)
        label = "modify, finish" if fighting else "battle"
        keys = [
            Key("battle", "b", label, "@battle", about="battles and sieges", asking=fighting),
            Key("chances", "O", "odds", "@chances", fighting and page and state.odds, "the odds in full", True),
        ]
        if fighting and page:
            keys += [
                Key("attacker-card", "a", "card", "@hand attacker", False, "the attacker's Combat card"),
                Key("defender-card", "d", "card", "@hand defender", False, "the defender's Combat card"),
                Key("company", "w", "with", "@company", False, "Characters in the battle"),
            ]
        elif page and amendments.amendable(state):
            keys += [
                Key(
                    f"late-{role}-card", role[0].upper(), "card", f"@hand {role}", False, f"the {role}'s forgotten card"
                )
                for role in ROLES
            ]
        if state.calculator:
            return keys
        board = [key for key in self._board_keys(state, keys[0]) if key.key not in {own.key for own in keys[1:]}]
        if page:
            board = [key._replace(shown=key.shown and key.id in _BESIDE_BATTLES) for key in board]
        return board + keys[1:]

    def _board_keys(self, state: State, battles: Key) -> list[Key]:
        fighting = bool(stepper.fought(state))
        page, early, mordor = self._shows_battle(state), state.phase != "actions", state.in_mordor
        return [
            Key(
                "page", "tab", "board" if page else "battle", "@page", page or fighting, "the board or the battle", True
            ),
            Key("move", "m", "move", "move", state.hidden, "move the Fellowship"),
            Key("hide", "h", "hide", "hide", not state.hidden, "hide the Fellowship"),
            Key("declare", "d", "declare", "declare", early and state.hidden and not mordor, "declare the Fellowship"),
            Key("mordor", "M", "Mordor", "mordor", reminders.may_enter_mordor(state), "enter Mordor"),
            Key(
                "box",
                "e",
                "Eyes" if state.hunt.entered else "allocate",
                "@box",
                early or not state.hunt.entered,
                "allocate dice, then enter Eyes",
            ),
            Key("guide", "g", "guide", "guide", early and len(state.companions) > 1, "choose the Guide"),
            Key(
                "separate",
                "s",
                "separate",
                "separate",
                not early and bool(state.companions) and not mordor,
                "separate Companions",
            ),
            Key("advance", "a", "advance", "advance", about="advance a nation"),
            Key("nation", "v", "nation", "@nation", not early, "activate a nation, and more"),
            battles,
            Key("capture", "c", "capture", "capture", about="capture a settlement"),
            Key("retake", "C", "retake", "retake", False, "retake a settlement"),
            Key("card", "p", "card", "@cards", about="what an Event card does", asking=bool(state.hunt.steps)),
            Key("characters", "f", "figures", "@characters", about="Characters enter, arrive or fall"),
            Key("ring", "r", "Ring", "ring", not early, "use an Elven Ring"),
            Key("dice", "w", "dice", "@dice", about="the action dice, if you want them"),
            Key("turn", "t", "end turn", "@idle_turn" if state.phase == "recovery" and state.turn > 1 else "turn"),
            Key("corrupt", "+", "Corruption up", "corruption +1", False),
            Key("heal", "-", "Corruption down", "corruption -1", False),
            Key("nazgul", "z", "Nazgûl", "hunters nazgul", False, "Nazgûl with the Ring-bearers"),
            Key("army", "y", "army", "hunters army", False, "Shadow army with the Ring-bearers"),
        ]

    def open_page(self) -> None:
        self._flipped = not self._flipped
        self.lay_out(self.state)

    def open_chances(self) -> None:
        self.table.open((BattleOddsPage if self._shows_battle(self.state) else OddsPage)(self.table))

    def open_box(self) -> None:
        if self.state.hunt.allocated is not None and self.state.hunt.moves:
            # This is the first key of most turns, so the end of the last one may have been forgotten.
            self.menu("The Hunt Box", [Choice("@next_turn", "New turn first"), Choice("eyes", "More Eyes this turn")])
        else:
            self.table.start("eyes" if self.state.hunt.entered else "allocate")

    def open_next_turn(self) -> None:
        self.table.send("turn")
        if not self.table.refusal and not self.state.victory:
            self.table.start("allocate")

    def open_idle_turn(self) -> None:
        self.menu("Nothing was entered this turn", [Choice("turn", "End it all the same", key="y")])

    def open_nation(self, nation: str = "") -> None:
        if nation:
            about = f"{politics.standing(self.state, nation)}. {politics.limits(self.state, nation)}"
            self.menu(NATIONS[nation], menus.nation(nation), about)
        else:
            self.menu(
                "Which nation?", [Choice(f"@nation {n}", NATIONS[n], politics.standing(self.state, n)) for n in NATIONS]
            )

    def open_character(self, name: str) -> None:
        self.menu(CHARACTERS[name], menus.character(self.state, name))

    def open_characters(self) -> None:
        out = CHARACTERS.listed(self.state.in_play)
        self.menu("Characters", menus.CHARACTERS, f"On the map: {out}." * bool(self.state.in_play))

    def open_cards(self) -> None:
        self.menu("An Event card", menus.cards(self.state))

    def open_card(self, quoted: str) -> None:
        card = split(quoted)[0].text
        self.menu(pool.title(card), [Choice(f"discard {quote(card)}", "Discard it")])

    def open_tiles(self) -> None:
        self.menu("Hunt tiles", [*menus.TILES, Choice("set hunt.drawn", "Correct the drawn tiles")])

    def open_dice(self) -> None:
        dice = self.state.action_dice
        acting = f"{SIDES[dice.acting]} to act" if dice and dice.unused(dice.acting) else "Action dice"
        self.menu(acting, menus.dice(self.state))

    def open_battle(self) -> None:
        items = menus.battles(self.state)
        if len(items) == 1:
            self.table.start(items[0].word)
        else:
            self.menu("Battle", items)

    def open_siege(self, region: str | None = None) -> None:
        if siege := self.state.siege_of(region):
            self.menu("Siege", menus.siege(siege))

    def open_relieve(self, region: str = "") -> None:
        self.table.start(f'relieve "" {region} ...')

    def open_hand(self, role: Role) -> None:
        self.table.open(CardPicker(self.table, amendments.amendable(self.state) or stepper.current(self.state), role))

    def open_ways(self, words: str) -> None:
        role, card = words.split()
        fought = amendments.amendable(self.state) or stepper.current(self.state)
        self.table.open(WayPicker(self.table, fought, "attacker" if role == "attacker" else "defender", card))

    def open_company(self) -> None:
        present = card_play.joiners(stepper.current(self.state))
        offered = {choice.word: choice for choice in card_play.on_the_map(self.state, {})}
        absent = [Choice(name, JOINERS[name], "not on the map") for name in JOINERS if name not in offered]
        choices = [*offered.values(), *(choice for choice in absent if choice.word not in self.state.eliminated)]
        title = "Who is with the armies?"
        self.table.open(TickList(title, choices, lambda names: self.table.start(f"characters {names}"), present, False))

    def open_finish(self) -> None:
        fought = stepper.current(self.state)
        self.table.start(spell("finish", *(standing(fought, role) for role in ROLES)) + " ...")


BOARD = WotrBoard
