"""The page of a battle and the rows of an army's pane, the same in each Ares game."""

from collections.abc import Callable, Iterator

from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.widget import Widget

from redbook.rules.core.combat import ROLES, Role, Roll, Throw, Thrown
from redbook.rules.core.dice import spell_target
from redbook.tui.terminal.widgets.dice import rolled, unrolled
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, Part, fit, ink

LABELS = 11
NOTHING = ("–", FAINT)


class BattlePage(Container):
    """The two armies side by side, over the game's own panes. Its board gives `#armies` their height."""

    def __init__(self, army: Callable[[Role], Widget], below: Widget) -> None:
        super().__init__(id="battle")
        self._army, self._below = army, below

    def compose(self) -> ComposeResult:
        yield Horizontal(*map(self._army, ROLES), id="armies")
        yield self._below


def row(label: Part, *parts: Part) -> Content:
    return ink(fit(label, LABELS), *parts)


def figure_row(label: str, number: int, *parts: Part) -> Content:
    return row(label, (f"{number:>2} ", "bold"), *parts)


def _dice(throw: Throw, faces: tuple[int, ...], black: int, style: str) -> Content:
    def drawn(start: int, stop: int) -> Content:
        return rolled(faces[start:stop], throw.target) if faces else unrolled(stop - start, style)

    if not black:
        return drawn(0, throw.dice)
    return ink(("black ", MUTED), drawn(0, black), ("│" if throw.dice > black else "", MUTED), drawn(black, throw.dice))


def roll_rows(
    roll: Roll, thrown: Thrown, asked: bool, over: bool, black: tuple[int, int] = (0, 0)
) -> Iterator[Content]:
    """The Combat roll and the re-roll: their faces, or the dice still to throw, lit while they are asked for."""
    throws = [("Roll", roll.first, thrown.faces), ("Re-roll", roll.second(thrown), thrown.reroll)]
    for again, (label, throw, faces) in enumerate(throws):
        lit = f"bold {GOLD}" if asked and bool(again) == bool(thrown.faces) else ""
        to_come = throw.dice and thrown.hits is None and not over
        dice = _dice(throw, faces, black[again], lit or FAINT) if faces or to_come else NOTHING
        yield row((f"{label} {spell_target(throw.target)}", lit), dice)
