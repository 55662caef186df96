"""The One Ring's table: its panes, and the keys that drive them."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal

from redbook.rules.arguments import Choice
from redbook.rules.parsing import spell, split
from redbook.rules.tor.state import State
from redbook.rules.veil import unveil
from redbook.tui.board import Board, Key
from redbook.tui.tor.tracker import CompanyPane, RetinuesPane, TrackerPane
from redbook.tui.widgets.ink import GOLD, Part, clickable


class TorBoard(Board[State]):
    DEFAULT_CSS = """
    TorBoard { height: 14; }
    TorBoard TrackerPane { height: 7; }
    TorBoard RetinuesPane { width: 3fr; }
    TorBoard CompanyPane { width: 2fr; }
    .-tall TorBoard { height: 22; }
    """

    def compose(self) -> ComposeResult:
        yield TrackerPane()
        yield Horizontal(CompanyPane(), RetinuesPane())

    def status(self, state: State) -> Part:
        return clickable("set round", (f"Round {state.round} ", "bold"), (state.phase.title(), GOLD))

    def keys(self, state: State) -> Sequence[Key]:
        foes = bool(state.standing)
        return [
            Key("up", "+", "Company", "objective company +1", about="the Company's objective up"),
            Key("down", "-", "back", "objective company -1", False, "the Company's objective down"),
            Key("enemy-up", "]", "enemy", "objective enemy +1", foes, "the furthest retinue up"),
            Key("enemy-down", "[", "back", "objective enemy -1", False, "the furthest retinue down"),
            Key(
                "opening",
                "b",
                "Battle roll",
                "opening ...",
                not state.opened and bool(state.heroes),
                "the opening Battle roll",
            ),
            Key("surge", "s", "surge", "surge", foes, "spend Hate to advance"),
            Key("work", "w", "work", "work", foes, "an unengaged retinue advances"),
            Key("foe", "f", "foe", "@retinue", foes, "a retinue: leader, command, rout"),
            Key("effect", "c", "complication", "@effects", foes, "complications and advantages"),
            Key("purpose", "p", "purpose", "@purposes", about="each side's purpose"),
            Key("hero", "h", "hero", "hero", about="add a hero"),
            Key("retinue", "r", "retinue", "retinue", about="add a retinue"),
            Key("round", "t", "next round", "round"),
        ]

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
        if self.state.effects:
            self.menu("Complications and advantages", [Choice("effect", "Add one"), Choice("clear", "End one")])
        else:
            self.table.start("effect")

    def open_retinue(self, quoted: str = "") -> None:
        if not quoted:
            self.menu("Which retinue?", [Choice(spell("@retinue", r.name), r.name) for r in self.state.standing])
            return
        retinue = self.state.retinue(split(quoted)[0].text)
        leader = ("command", "Another seizes command") if retinue.leader_fell else ("slay", "Its leader is slain")
        verbs = [
            ("surge", "Surge, for 1 Hate"),
            ("work", "Work, if unengaged"),
            ("objective", "Move its tracker"),
            leader,
            ("rout", "Destroyed or fled"),
        ]
        items = [Choice(spell(verb, retinue.name), label) for verb, label in verbs]
        self.menu(retinue.name, [*items, Choice(spell("set", f"hate.{retinue.name}"), "Correct its Hate")])


BOARD = TorBoard
