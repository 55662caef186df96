"""Finding a foe among the game's stat blocks, by its name or anything in it."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.core.arguments import Choice
from redbook.rules.core.deeds import Deed, Menu
from redbook.rules.core.names import fold
from redbook.rules.core.parsing import spell
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.table.listing import numbered
from redbook.tui.terminal.dialogs.dialog import Table
from redbook.tui.terminal.dialogs.menu import MenuPicker
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.widgets.ink import BLANK, GOLD, MUTED, Part, at_most, wrap


def _figures(foe: Foe) -> str:
    pools = {"Endurance": foe.endurance, "Resolve" if foe.resolve else "Hate": foe.hate}
    return ", ".join([*gear.stat_line(foe), *(f"{name} {n}" for name, n in pools.items() if n is not None)])


def stat_block(foe: Foe, width: int) -> list[Content]:
    parts: list[Part] = [(f"{foe.name}, large" if foe.large else foe.name, f"bold {GOLD}"), _figures(foe)]
    parts += ["; ".join(map(gear.spell_strike, foe.attacks)), *((text, MUTED) for text in foe.abilities)]
    parts += [(text, "italic") for text in (", ".join(foe.features), foe.description) if text]
    return [line for part in parts if part for line in wrap(part, width, 2)]


class Bestiary(Picker):
    place = "page"

    def __init__(self, table: Table) -> None:
        self.table = table
        self.foes = {foe.name: foe for foe in sorted(table.state.adversaries, key=lambda foe: fold(foe.name))}
        self.texts = {
            name: fold(
                " ".join([name, *map(gear.spell_strike, foe.attacks), *foe.abilities, *foe.features, foe.description])
            )
            for name, foe in self.foes.items()
        }
        choices = [Choice(name, name, f"Level {foe.level}" if foe.level else "") for name, foe in self.foes.items()]
        super().__init__("Bestiary", choices, self._chosen, numbered=False)

    @property
    def rows(self) -> list[Choice]:
        """Those that fit by name, and then by an attack, a feature or an ability."""
        named, words = super().rows, [*map(fold, self.line.text.split())]
        found = (choice for choice in self.choices if all(word in self.texts[choice.word] for word in words))
        return [*{choice.word: choice for choice in (*named, *found)}.values()]

    def draw(self, width: int, height: int) -> Sequence[Part]:
        rows, listing = self.rows, super().draw(width, height // 2)
        block = stat_block(self.foes[rows[self.cursor].word], width) if rows else []
        return [*listing, BLANK, *at_most(block, height - len(listing) - 1, width)]

    def _chosen(self, name: str) -> None:
        deeds = [
            Deed(f"{spell('muster', name, minions=name)} count=?", "Muster some, as minions", key="m"),
            Deed(f"{spell('muster', name, leader=name)} ...", "Muster it as a leader", key="l"),
            *numbered(
                Deed(spell("reinforce", foes.name, kind=name), f"Add some to {foes.name}")
                for foes in self.table.state.standing
            ),
            Deed(spell("keep", name), "Keep in your library", key="k"),
        ]
        self.table.open(MenuPicker(Menu(name, deeds), self.table.start))
