"""The dialogs for a quest tile as it is drawn, and for the whole pad."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.core.deeds import Menu
from redbook.rules.core.parsing import spell
from redbook.rules.towers.scoring import pad
from redbook.rules.towers.table import views
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Table
from redbook.tui.terminal.towers.editing import editor_of
from redbook.tui.terminal.towers.style import MARKS
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    CHOSEN,
    FAINT,
    GOLD,
    MUTED,
    Part,
    clickable,
    clipped,
    fit,
    flow,
    ink,
    key_hint,
    window,
    wrap,
)


class QuestDrawn(Dialog):
    """The menu of `tile_menus.placing`, whose keys are the arrows."""

    def __init__(self, table: Table, menu: Menu) -> None:
        self.table, self.menu, self.title = table, menu, menu.title

    def press(self, key: str) -> None:
        deed = next((deed for deed in self.menu.deeds if deed.key == key), None)
        if deed or key == "backspace":
            self.close()
        if deed:
            self.table.start(deed.intent)

    def draw(self, width: int, height: int) -> Sequence[Part]:
        rule, *ways = self.menu.about.split("\n")
        return [
            *wrap((rule, f"bold {GOLD}"), width),
            BLANK,
            *(line for way in ways for line in wrap(way, width, 2)),
            BLANK,
            *flow([("Its own arrow points", "bold"), *(key_hint(d.key, d.label) for d in self.menu.deeds)], width),
        ]

    def hints(self) -> list[tuple[str, str]]:
        return [("", "press the arrow key that matches the tile")]


def pad_row(line: views.PadLine, width: int) -> Content:
    entry, gains = line.entry, clipped(line.gains, width // 2)
    mark = ("✗", "bold") if entry.struck else MARKS[entry.kind]
    text = ink(fit(entry.what, width - 8 - gains.cell_length), " ", gains.stylize("bold"))
    return ink((f"{line.number:>4} ", MUTED), mark, " ", text.stylize(f"strike {FAINT}") if entry.struck else text)


class PadPage(Dialog):
    title = "The pad"
    place = "page"

    def __init__(self, table: Table, at: int) -> None:
        self.table, self.at = table, at

    @property
    def cursor(self) -> int:
        return max(0, min(self.at, len(self.table.state.pad) - 1))

    def press(self, key: str) -> None:
        entries = self.table.state.pad
        if key in MOVES or key in ("home", "end"):
            self.at = self.cursor + MOVES.get(key, len(entries) * (1 if key == "end" else -1))
        elif key in ("enter", "space") and entries:
            self.table.send(spell("restore" if entries[self.cursor].struck else "strike", self.cursor + 1))
        elif key == "e" and entries:
            self._edit()
        elif key in ("backspace", "z"):
            self.close()

    def _edit(self) -> None:
        if editor := editor_of(self.table, self.cursor):
            self.close()
            self.table.open(editor)
        else:
            self.table.say("Only a feature or plain points can be edited here. Strike this one out instead.")

    def click(self, row: int) -> None:
        if row == self.cursor:
            self.press("enter")
        self.at = row

    def draw(self, width: int, height: int) -> Sequence[Part]:
        state, rows = self.table.state, []
        head = flow([ink(clipped(name, 14), (f" {score}", "bold")) for name, score in pad.scores(state).items()], width)
        for index in window(range(len(state.pad)), self.cursor, height - len(head) - 1) if state.pad else ():
            line = pad_row(views.pad_line(state, index + 1), width)
            rows.append(clickable(f"row:{index}", (line.plain, CHOSEN) if index == self.cursor else line))
        return [*head, ("─" * width, FAINT), *(rows or [ink(("Nothing is scored yet.", MUTED))])]

    def hints(self) -> list[tuple[str, str]]:
        entries = self.table.state.pad
        verb = "restore" if entries and entries[self.cursor].struck else "strike out"
        return [("enter", verb), ("e", "edit"), ("up", ""), ("down", "move"), ("z", "close")]
