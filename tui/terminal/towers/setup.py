"""Setting up: the players with their colours, and the modules with the tiles that they call for."""

from collections.abc import Sequence

from msgspec.structs import replace
from textual.content import Content

from redbook.rules.core.parsing import spell
from redbook.rules.towers.content.box import COLOURS, SEATS
from redbook.rules.towers.content.modules import MODULES
from redbook.rules.towers.setup.modules import preparation
from redbook.rules.towers.table import menus
from redbook.tui.terminal.dialogs.dialog import MOVES, Line, Table
from redbook.tui.terminal.towers.previewed import Previewed
from redbook.tui.terminal.towers.style import INKS
from redbook.tui.terminal.widgets.ink import CHOSEN, FAINT, GOLD, MUTED, Part, at_most, chip, clickable, fit, ink, wrap

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_ROWS = 8


class Seating(Previewed):
    title = "Who plays?"
    takes_text = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        players = self.state.players
        self.names = [Line(player.name) for player in players] + [Line() for _ in range(SEATS - len(players))]
        self.colours = [*dict.fromkeys([*(player.colour for player in players), *COLOURS])]
        self.at = min(len(players), SEATS - 1)

    def press(self, key: str) -> None:
        objected, self.objected, self.problem = self.objected, False, ""
        last = not self.names[self.at].text.strip() or self.at == SEATS - 1
        if (key == "enter" and last) or (key == "!" and objected):
            self._seat(forced=key == "!")
        elif key == "enter" or key in MOVES:
            self.at = (self.at + MOVES.get(key, 1)) % SEATS
        elif key in ("left", "right"):
            self._recolour(1 if key == "right" else -1)
        else:
            self.names[self.at].press(key)

    def _recolour(self, by: int) -> None:
        """To the next colour that no named player has."""
        held = [colour for name, colour in zip(self.names, self.colours, strict=False) if name.text.strip()]
        mine = self.colours[self.at]
        free = [colour for colour in COLOURS if colour == mine or colour not in held]
        other = self.colours.index(free[(free.index(mine) + by) % len(free)])
        self.colours[self.at], self.colours[other] = self.colours[other], mine

    def _seat(self, forced: bool) -> None:
        table = [
            (line.text, colour) for line, colour in zip(self.names, self.colours, strict=False) if line.text.strip()
        ]
        if not table:
            self.problem = "Type a name for each player."
        else:
            self.submit(spell("players", *(n for n, _ in table), colours=",".join(c for _, c in table)), forced)

    def click(self, row: int) -> None:
        self.at = row % SEATS
        if row >= SEATS:
            self._recolour(1)

    def draw(self, width: int, height: int) -> Sequence[Part]:
        rows = []
        for seat, (line, colour) in enumerate(zip(self.names, self.colours, strict=False)):
            active = seat == self.at
            style = INKS[colour] if active or line.text else FAINT
            name = fit(
                line.draw(width - 20, "a name, or ⏎ if that is everyone" if active and seat > 1 else "", active),
                width - 18,
            )
            tint = clickable(f"row:{SEATS + seat}", (f"‹ {colour:^6} ›" if active else f"  {colour:^6}", style))
            rows.append(
                ink(
                    clickable(f"row:{seat}", ("▸ " if active else "  ", GOLD), chip(f" {seat + 1} ", style), " ", name),
                    tint,
                )
            )
        return [*rows, *self.verdict(None, width, "Two to six players. Each one's digit picks them from now on.")]

    def hints(self) -> list[tuple[str, str]]:
        enter = "next" if self.names[self.at].text.strip() and self.at < SEATS - 1 else "done"
        return [*self.forcing(), ("enter", enter), ("left", ""), ("right", "colour")]


class Modules(Previewed):
    title = "Modules in use"

    def __init__(self, table: Table, ticked: Sequence[str]) -> None:
        super().__init__(table)
        self.ticked, self.at = set(ticked), 0

    def press(self, key: str) -> None:
        steps = MOVES | {"left": -_ROWS, "right": _ROWS}
        self.problem = ""
        if key == "enter":
            self.submit(menus.spell_modules(self.ticked))
        elif key in steps:
            self.at = max(0, min(len(MODULES) - 1, self.at + steps[key]))
        elif key == "space":
            self.click(self.at)
        elif key == "backspace":
            self.close()
        elif len(key) == 1 and key in _LETTERS[: len(MODULES)]:
            self.click(_LETTERS.index(key))

    def click(self, row: int) -> None:
        self.at = row
        self.ticked ^= {[*MODULES][row]}

    def _cell(self, index: int, module: str, width: int) -> Content:
        used = module in self.ticked
        style = CHOSEN if index == self.at else "bold" if used else MUTED
        text = ink((_LETTERS[index], f"bold {GOLD}"), " ", (f"{'■' if used else '□'} {MODULES[module]}", style))
        return clickable(f"row:{index}", fit(text, width))

    def draw(self, width: int, height: int) -> Sequence[Part]:
        cells = [self._cell(index, module, width // 3) for index, module in enumerate(MODULES)]
        steps = preparation(replace(self.state, modules=tuple(self.ticked)))
        todo = [line for step in steps for line in wrap(ink(("· ", GOLD), step), width, 2)]
        grid = [ink(*cells[row::_ROWS]) for row in range(_ROWS)]
        return [*grid, ("─" * width, FAINT), *at_most(self.complaint(width) or todo, height - _ROWS - 1, width)]

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "done"), ("", "a letter or"), ("space", "tick")]
