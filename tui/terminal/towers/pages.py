"""The dialogs for a quest tile as it is drawn, and for the whole pad."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.content import Content

from redbook.rules.core.parsing import spell
from redbook.rules.core.words import sentence
from redbook.rules.towers import pad, quests
from redbook.rules.towers.quest_tiles import label, own_rule
from redbook.rules.towers.state import State
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog
from redbook.tui.terminal.towers.style import ARROW_GLYPHS, MARKS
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

if TYPE_CHECKING:
    from redbook.tui.terminal.screens.table import TableScreen


def placing(state: State, width: int) -> list[Content]:
    """Where the next quest tile goes, and the fallbacks."""
    ways = zip(("Next ", "else ", "else "), quests.where(state), strict=False)
    return [line for lead, way in ways for line in wrap(ink((lead, MUTED), way), width, 0)]


class QuestDrawn(Dialog):
    def __init__(self, table: "TableScreen", tile: str) -> None:
        self.table, self.tile, self.title = table, tile, sentence(label(tile))

    def press(self, key: str) -> None:
        if key in (*ARROW_GLYPHS, "s", "backspace"):
            self.close()
        if key in ARROW_GLYPHS:
            self.table.send(spell("quest", self.tile, key))
        elif key == "s":
            self.table.send(spell("aside", self.tile))

    def draw(self, width: int, height: int) -> Sequence[Part]:
        state = self.table.state
        first, *fallbacks = quests.where(state)
        ways = [f"Place it: {first}.", *(f"If it can't go there: {way}." for way in fallbacks)]
        arrows = [key_hint(key, key) for key in ARROW_GLYPHS]
        return [
            *wrap(
                (own_rule(state, self.tile) or "It has no rule of its own with the modules in use.", f"bold {GOLD}"),
                width,
            ),
            BLANK,
            *(line for way in ways for line in wrap(way, width, 2)),
            BLANK,
            *flow([("Its own arrow points", "bold"), *arrows, key_hint("s", "set aside")], width),
        ]

    def hints(self) -> list[tuple[str, str]]:
        return [("", "press the arrow key that matches the tile")]


def pad_line(state: State, index: int, width: int) -> Content:
    entry = state.pad[index]
    gains = clipped(pad.gains(state, entry), width // 2)
    mark = ("✗", "bold") if entry.struck else MARKS[entry.kind]
    text = ink(fit(entry.what, width - 8 - gains.cell_length), " ", gains.stylize("bold"))
    return ink((f"{index + 1:>4} ", MUTED), mark, " ", text.stylize(f"strike {FAINT}") if entry.struck else text)


class PadPage(Dialog):
    title = "The pad"
    place = "page"

    def __init__(self, table: "TableScreen", at: int) -> None:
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
        elif key in ("backspace", "z"):
            self.close()

    def click(self, row: int) -> None:
        if row == self.cursor:
            self.press("enter")
        self.at = row

    def draw(self, width: int, height: int) -> Sequence[Part]:
        state, rows = self.table.state, []
        head = flow([ink(clipped(name, 14), (f" {score}", "bold")) for name, score in pad.scores(state).items()], width)
        for index in window(range(len(state.pad)), self.cursor, height - len(head) - 1) if state.pad else ():
            line = pad_line(state, index, width)
            rows.append(clickable(f"row:{index}", (line.plain, CHOSEN) if index == self.cursor else line))
        return [*head, ("─" * width, FAINT), *(rows or [ink(("Nothing is scored yet.", MUTED))])]

    def hints(self) -> list[tuple[str, str]]:
        entries = self.table.state.pad
        verb = "restore" if entries and entries[self.cursor].struck else "strike out"
        return [("enter", verb), ("up", ""), ("down", "move"), ("z", "close")]
