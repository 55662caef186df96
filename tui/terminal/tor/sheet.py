"""A hero's whole sheet on one page, where each figure is corrected in place."""

from collections.abc import Sequence

from redbook.rules.core.deeds import opens
from redbook.rules.core.figures import Figure
from redbook.rules.core.parsing import spell
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.abilities import named
from redbook.rules.tor.content.skills import RANKED
from redbook.rules.tor.state.sheets import Hero
from redbook.rules.tor.table import sheet_menus
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.widgets.ink import BLANK, CHOSEN, GOLD, MUTED, Part, clickable, fit, ink, window, wrap

_LABELS = {
    **RANKED,
    **{"max-endurance": "  when whole", "max-hope": "  when whole", "days": "Days to mend", "pack": "Baggage"},
    **{"points.skill": "Skill points", "points.adventure": "Adventure pts"},
}
_COLUMNS = [*sheet_menus.COLUMNS.values()]
_ROWS = len(_COLUMNS[0])
_STEPS = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1, "left": -_ROWS, "right": _ROWS}
_CELLS = [key for column in _COLUMNS for key in column]


def _notes(hero: Hero) -> dict[str, str]:
    pieces = [piece.name for piece in (hero.armour, hero.helm, hero.shield) if piece]
    notes = {
        "Gear": [*(f"{w.name} {gear.describe(w)}" for w in hero.weapons), *pieces, f"Load {hero.carried}"],
        "Virtues": [named(text)[0] for text in hero.virtues],
        "Features": [*hero.features],
        "Flaws": [*hero.flaws],
        "Focus": [hero.focus],
        "Heir": [f"{hero.heir or 'unnamed'}, {hero.heir_points} experience"] if hero.heir or hero.heir_points else [],
    }
    return {label: ", ".join(items) for label, items in notes.items()}


class SheetPage(Dialog):
    place = "page"

    def __init__(self, table: Table, name: str) -> None:
        self.table, self.name, self.cursor = table, name, 0
        self.title = " · ".join(filter(None, [name, self.hero.culture, self.hero.calling]))

    @property
    def hero(self) -> Hero:
        hero: Hero = self.table.state.hero(self.name)
        return hero

    def _figures(self) -> list[Figure]:
        found = {figure.key: figure for figure in self.table.game.figures(self.table.state)}
        return [found[f"{key}.{self.name}"] for key in _CELLS]

    def _set(self, key: str, value: str) -> None:
        self.problem = str(self.table.send(spell("set", key, value)) or "")

    def press(self, key: str) -> None:
        figure, cell, self.problem = self._figures()[self.cursor], _CELLS[self.cursor], ""
        if key in _STEPS:
            self.cursor = (self.cursor + _STEPS[key]) % len(_CELLS)
        elif key in ("+", "-"):
            now = figure.value if isinstance(figure.value, int) else 0
            self._set(figure.key, str(max(0, now + int(f"{key}1"))))
        elif key in tuple("0123456") and cell in RANKED:
            self._set(figure.key, key)
            self.cursor = (self.cursor + 1) % len(_CELLS)
        elif key == "f" and cell in RANKED:
            self._set(f"favoured.{self.name}", ",".join(sorted({*self.hero.favoured} ^ {cell})) or "none")
        elif key == "m":
            self.close()
            self.table.start(opens(sheet_menus.more, self.name))
        elif key == "enter":
            self.table.start(spell("set", figure.key))

    def click(self, row: int) -> None:
        self.cursor = row

    def _cell(self, index: int, figure: Figure, width: int) -> Part:
        key = _CELLS[index]
        label = _LABELS.get(key, key.title()) + (" ★" if key in self.hero.favoured else "")
        style = CHOSEN if index == self.cursor else f"bold {GOLD}" if key in sheet_menus.RATINGS else ""
        value = "·" if figure.value is None else str(figure.value)
        return clickable(f"row:{index}", fit((label, style), width - 5), (f"{value:>3}", style or "bold"), "  ")

    def draw(self, width: int, height: int) -> Sequence[Part]:
        cells = [self._cell(n, figure, min(24, width // len(_COLUMNS))) for n, figure in enumerate(self._figures())]
        foot = self.complaint(width)
        grid = window([ink(*cells[row::_ROWS]) for row in range(_ROWS)], self.cursor % _ROWS, height - len(foot))
        notes = [ink((f"{label} ", MUTED), text) for label, text in _notes(self.hero).items() if text]
        below = [BLANK, *(line for note in notes for line in wrap(note, width, 2))]
        return [*grid, *below[: max(0, height - len(grid) - len(foot))], *foot]

    def hints(self) -> list[tuple[str, str]]:
        ranks = [("0-6", "ranks"), ("f", "Favoured")] if _CELLS[self.cursor] in RANKED else []
        return [("+", ""), ("-", "change"), *ranks, ("enter", "type it"), ("m", "more")]
