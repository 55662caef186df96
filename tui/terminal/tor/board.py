"""The One Ring's table: its panes, and the keys that drive them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from redbook.rules import Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.parsing import spell, split
from redbook.rules.core.veil import unveil
from redbook.rules.tor import field, throws
from redbook.rules.tor.state import State
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.dialogs.dialog import Scroll
from redbook.tui.terminal.dialogs.pages import CheckPage
from redbook.tui.terminal.keys import Key
from redbook.tui.terminal.tor import menus
from redbook.tui.terminal.tor.key_menu import KeyMenu
from redbook.tui.terminal.tor.roll import OddsPage, PlayPane, RollPane, abilities, all_in_play, in_play
from redbook.tui.terminal.tor.sides import DETAILS, CompanyPane, EnemyPane, company_lines, enemy_lines
from redbook.tui.terminal.tor.stances import Stances
from redbook.tui.terminal.tor.tracker import TrackerPane
from redbook.tui.terminal.widgets.ink import GOLD, MUTED, Part, clickable

_TALL, _WIDE = 32, 110
_FULL_TRACKER, _BRIEF_TRACKER, _BORDER = 7, 2, 2


def _named(quoted: str) -> str:
    return split(quoted)[0].text if quoted else ""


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
        enemy = EnemyPane()
        enemy.secret = self.table.watching
        yield TrackerPane()
        yield Container(CompanyPane(), enemy, id="sides")
        yield Horizontal(RollPane(), PlayPane(), id="foot")

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._follow_size())

    def _follow_size(self) -> None:
        """A board of its own height gets no resize event when only the screen's height changes."""
        if self._laid_out_for != self.app.size:
            self.lay_out(self.state)

    def lay_out(self, state: State) -> None:
        """Shares out the rows: the sides first, then the roll, and what is left to detail and the tracker."""
        width, height = self._laid_out_for = self.app.size
        tall, beside = height >= _TALL, height >= _TALL and width >= _WIDE
        room = height - 10 - 4 * self.table.watching if tall else max(9, height - 8 - 2 * self.table.watching)
        shows_play = bool(in_play(state) or abilities(state))
        foot = (8 if height >= 44 else 7 if beside else 6 if tall else 4) * bool(
            state.pending or shows_play or (beside and state.fighting)
        )
        inner = (width * 4 // 7 - 4, width * 3 // 7 - 4) if beside else (width - 4, width - 4)
        for detail, tracker in [
            *((d, _FULL_TRACKER) for d in DETAILS if tall or not state.fighting),
            (0, _BRIEF_TRACKER),
        ]:
            company = _BORDER + max(1, len(company_lines(state, inner[0], detail)))
            enemy = _BORDER + max(1, len(enemy_lines(state, inner[1], detail, self.table.watching)))
            if (max(company, enemy) if beside else company + enemy) <= (left := room - tracker - foot):
                break
        if beside:
            # Each side then shows as much as it can, however little the other does.
            fullest = enemy_lines(state, inner[1], DETAILS[0], self.table.watching)
            company = enemy = min(left, max(company, _BORDER + len(fullest)))
        elif company + enemy > left:
            if not state.pending:
                left, foot = left + foot, 0
            enemy = min(enemy, max(_BORDER + 1, left - company))
            company = min(company, max(_BORDER + 1, left - enemy))
        sides = company if beside else company + enemy
        heights = {"TrackerPane": tracker, "CompanyPane": company, "EnemyPane": enemy, "#sides": sides, "#foot": foot}
        for selector, rows in heights.items():
            self.query_one(selector).styles.height = rows
        self.query_one(TrackerPane).set_class(tracker == _BRIEF_TRACKER, "-brief")
        self.query_one("#sides").set_class(beside, "-beside")
        self.query_one("#foot").display = bool(foot)
        self.query_one(RollPane).display = bool(state.pending) or (beside and state.fighting)
        self.query_one(PlayPane).display = beside or not state.pending

    def status(self, state: State) -> Part:
        moment = f"Volley ({state.volleys} left) " if state.volleys else f"Round {state.round} "
        conflict = f"Conflict {state.conflict}, " * (state.conflict > 1)
        return clickable(
            "set round", (conflict, MUTED), (moment, "bold"), ((state.result or state.phase).title(), GOLD)
        )

    def large(self, state: State) -> Sequence[tuple[str, int]]:
        return [("Round", state.round), ("The Company", state.company), ("The enemy", state.enemy)]

    def keys(self, state: State) -> Sequence[Key]:
        live = not state.result
        foes, fighting = live and bool(state.standing), live and state.fighting
        calm, rolling, pressed = live and not fighting, bool(throws.open_throw(state)), state.enemy >= 3
        gathering = calm and state.round == 1 and not pressed
        return [
            Key("stances", "s", "stances", "@stances", foes and bool(state.heroes), "stances and targets"),
            Key("attack", "a", "attack", "@attack", fighting, "any hero's attack"),
            Key(
                "actions",
                "m",
                "modify" if rolling else "actions",
                "@actions",
                fighting or rolling,
                "actions, or modify the roll",
                rolling,
            ),
            Key("defend", "d", "defend", "@defend", fighting, "an adversary's attack"),
            Key("up", "+", "Company", "objective company +1", live, "the Company's objective up"),
            Key("down", "-", "back", "objective company -1", False, "the Company's objective down"),
            Key("enemy-up", "]", "enemy", "objective enemy +1", foes and calm, "the furthest retinue up"),
            Key("enemy-down", "[", "back", "objective enemy -1", False, "the furthest retinue down"),
            Key("surge", "g", "surge", "@one surge", foes, "spend Hate to advance"),
            Key("work", "w", "work", "@one work", foes and calm, "an unengaged retinue advances"),
            Key("foe", "f", "foe", "@retinue", foes, "a retinue: leader, command, rout"),
            Key("hate", "H", "Hate", "@hate", fighting, "spend Hate on a Fell Ability", fighting),
            Key("effect", "c", "complication", "@effects", foes and pressed, "complications and advantages"),
            Key("purpose", "p", "purpose", "@purposes", gathering, "each side's purpose"),
            Key("hero", "h", "hero", "hero ...", gathering, "add a hero"),
            Key("retinue", "r", "retinue", "@muster", calm, "add a retinue"),
            Key("prepare", "i", "import", "@prepare", calm and not foes, "import, library and adversaries"),
            Key("battle", "b", "battle" if live else "rest, next conflict", "@battle", about="onset, rest, rulings"),
            Key("round", "t", "round", "round", live, "the next round or volley"),
            Key("in-play", "I", "in play", "@in_play", False, "modifiers and abilities in full"),
            Key("chances", "O", "odds", "@chances", rolling and state.odds, "the odds in full", rolling),
            *(
                Key(f"hero-{n}", str(n), hero.name, spell("@hero", hero.name), False, f"actions of {hero.name}")
                for n, hero in enumerate(state.heroes[:9], 1)
            ),
        ]

    def menu(self, title: str, items: Sequence[Choice], about: str = "") -> None:
        if self.table.watching:
            self.table.say("This game is being watched, not played.")
        elif items and all(item.key for item in items):
            self.table.open(KeyMenu(title, items, self.table.start))
        elif items:
            super().menu(title, items, about)
        else:
            self.table.say(f"{title} There is none to choose now.")

    def _with_retinue(self, opener: str, quoted: str, then: Callable[[str], None]) -> None:
        names = [_named(quoted)] if quoted else [each.name for each in self.state.standing]
        if len(names) == 1:
            then(names[0])
        else:
            self.menu("Which retinue?", [Choice(spell(opener, name), name) for name in names])

    def open_one(self, verb: str) -> None:
        self._with_retinue(verb, "", lambda name: self.table.start(spell(verb, name)))

    def open_retinue(self, quoted: str = "") -> None:
        state = self.state
        self._with_retinue("@retinue", quoted, lambda name: self.menu(name, menus.retinue(state, state.retinue(name))))

    def open_hate(self, quoted: str = "") -> None:
        self._with_retinue("@hate", quoted, lambda name: self.menu(name, menus.hate(self.state.retinue(name))))

    def open_hero(self, quoted: str) -> None:
        hero = self.state.hero(_named(quoted))
        self.menu(hero.name, menus.hero(self.state, hero))

    def open_actions(self) -> None:
        if throws.open_throw(self.state):
            self.menu("Modify this roll", menus.modify(self.state))
        elif waiting := field.to_act(self.state) * self.state.fighting:
            self.open_hero(spell("", waiting[0].name))
        else:
            self.menu("Which hero?", [Choice(spell("@hero", hero.name), hero.name) for hero in self.state.heroes])

    def open_secondary(self, quoted: str) -> None:
        self.menu("Secondary action", menus.secondary(self.state.hero(_named(quoted))))

    def open_sheet(self, quoted: str) -> None:
        self.menu(_named(quoted), menus.sheet(_named(quoted)))

    def open_figures(self, quoted: str) -> None:
        page = CheckPage(self.table)
        page.search.set(f"{_named(quoted)} ")
        self.table.open(page)

    def open_stances(self, quoted: str = "") -> None:
        if self.state.fighters and not self.table.watching:
            self.table.open(Stances(self.table, _named(quoted)))
        else:
            self.menu("Whose stance?", [])

    def open_attack(self) -> None:
        self.menu("Which attack?", menus.keyed(menus.attacks(self.state)))

    def open_defend(self, quoted: str = "") -> None:
        self.menu("Which attack?", menus.keyed(menus.defences(self.state, _named(quoted))))

    def open_opening(self) -> None:
        self.menu("Who makes the Battle roll?", [Choice(spell("opening", h.name), h.name) for h in self.state.fighters])

    def open_battle(self) -> None:
        self.menu("The conflict", menus.battle(self.state))

    def open_prepare(self) -> None:
        self.menu("Heroes and adversaries", menus.prepare(self.state))

    def open_muster(self) -> None:
        if self.state.adversaries:
            ways = [Choice("muster ...", "Of the adversaries entered"), Choice("retinue ...", "By the short form")]
            self.menu("Add a retinue", ways)
        else:
            self.table.start("retinue ...")

    def open_rulings(self) -> None:
        self.menu("Rulings", menus.rulings(self.state))

    def open_import(self) -> None:
        from redbook.tui.terminal.tor import importing

        importing.choose_file(self.table, Path.cwd())

    def open_library(self, verb: str = "fetch") -> None:
        from redbook.tui.terminal.tor import importing

        try:
            self.menu("Who, from your library?", importing.library_items(verb))
        except Refusal as refusal:
            self.table.say(str(refusal))

    def open_purposes(self) -> None:
        items = [
            Choice("purpose company", "The Company's"),
            Choice("purpose enemy", "The enemy's"),
            Choice("secret", "The enemy's, in secret"),
        ]
        secret = [Choice("@peek", "Look at the secret"), Choice("reveal", "Reveal the secret")]
        self.menu("Purposes", items + secret * bool(self.state.secret_purpose))

    def open_peek(self) -> None:
        self.table.say(f"Until the next key: {unveil(self.state.secret_purpose, self.state.seed)}")

    def open_effects(self) -> None:
        if self.state.effects or self.state.modifiers:
            self.menu("Complications and advantages", [Choice("effect ...", "Add one"), Choice("clear", "End one")])
        else:
            self.table.start("effect ...")

    def open_in_play(self) -> None:
        self.table.open(Scroll("In play", partial(all_in_play, self.state)))

    def open_chances(self) -> None:
        throw = throws.open_throw(self.state)
        if not self.state.odds:
            self.table.say(f"Odds are hidden. {self.table.key_for('o')} shows them.")
        elif throw and throw.target_items:
            self.table.open(OddsPage(throw))
        else:
            self.table.say("The odds are those of a roll, and none is open.")


BOARD = TorBoard
