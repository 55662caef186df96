"""Choosing what to import, and the report of how it went."""

import os
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from textual.content import Content

from redbook.rules import Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.limits import printable
from redbook.rules.core.parsing import spell
from redbook.rules.tor.conflict.gifts import unconfirmed
from redbook.rules.tor.table.ability_menus import CONFIRM
from redbook.rules.tor.table.library_menus import Shelf
from redbook.rules.tor.table.topics import IMPORT
from redbook.saves.disk import expanded
from redbook.saves.tor import commands
from redbook.saves.tor.haul import CHECK, GUESSED, SKIPPED, UNREAD
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Scroll, Table
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.tor.bestiary import Bestiary
from redbook.tui.terminal.tor.pasting import PasteBox
from redbook.tui.terminal.widgets.ink import BAD, GOLD, MUTED, ink, wrap

_SUFFIXES = (".toml", ".json", ".md", ".yaml", ".yml", ".txt")
_MOST_SHOWN = 500
_STYLES = {SKIPPED: BAD, CHECK: GOLD, GUESSED: MUTED, UNREAD: MUTED}


def dialog(table: Table, topic: Hashable) -> Dialog:
    if topic is Shelf.PASTE:
        return PasteBox(partial(_take_pasted, table))
    return Bestiary(table) if topic is Shelf.BESTIARY else file_picker(table, Path.cwd())


def _listing(folder: Path) -> list[Choice]:
    entries: list[Path] = []
    with suppress(OSError):
        entries = sorted(each for each in folder.iterdir() if each.name[0] != "." and printable(each.name) == each.name)
    files = [Choice(each.name, each.name) for each in entries if each.suffix.lower() in _SUFFIXES]
    folders = [Choice(each.name, f"{each.name}/") for each in entries[:_MOST_SHOWN] if os.path.isdir(each)]  # noqa: PTH112
    return [*files[:_MOST_SHOWN], *folders, Choice("..", "../")]


def file_picker(table: Table, folder: Path) -> Picker:
    def chosen(word: str) -> None:
        if os.path.isdir(path := folder / expanded(word)):  # noqa: PTH112
            table.open(file_picker(table, path.resolve()))
        else:
            _ask_first(table, path)

    return Picker("Import which file?", _listing(folder), chosen, hint="a name or a path", about=printable(str(folder)))


def _take_pasted(table: Table, text: str) -> None:
    with TemporaryDirectory() as folder:  # a stat block is longer than a command may be
        path = Path(folder, "pasted.txt")
        path.write_text(text, "utf-8", errors="replace")
        _import(table, spell("import", path))


def _ask_first(table: Table, path: Path) -> None:
    line = spell("import", path)
    with suppress(Refusal):  # the command itself will say what is wrong
        sheets, conditions = commands.changes_in(str(path), table.state)
        if sheets or conditions:
            table.open(_Differences(table, line, sheets, conditions))
            return
        if any(map(commands.untouched, commands.read_file(str(path))[0].heroes)):
            ways = [Choice("full", "Start at full"), Choice("as-is", "Keep them at 1")]
            about = "Endurance and Hope are both 1, as on a sheet that was never filled in."
            table.open(Picker("Endurance and Hope", ways, lambda way: _import(table, f"{line} {way}"), about=about))
            return
    _import(table, line)


class _Differences(Scroll):
    place = "page"

    def __init__(self, table: Table, line: str, sheets: list[str], conditions: list[str]) -> None:
        parts = {
            "The sheet differs:": sheets,
            "The condition differs, and stays as it is here unless you take it:": conditions,
        }

        def lines(width: int) -> list[Content]:
            said = [
                part for head, changes in parts.items() if changes for part in (ink((head, "bold")), *map(ink, changes))
            ]
            return [line for part in said for line in wrap(part, width, 2)]

        super().__init__("A newer sheet", lines)
        self.table, self.ways = table, {"enter": f"{line} update", "c": f"{line} condition", "l": line}

    def press(self, key: str) -> None:
        if key in self.ways:
            self.close()
            _import(self.table, self.ways[key])
        elif key in MOVES:
            super().press(key)

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "update"), ("c", "condition too"), ("l", "only the rest"), ("down", "scroll")]


class _Report(Scroll):
    place = "page"

    def __init__(self, table: Table, remarks: Sequence[str]) -> None:
        def styled(remark: str) -> Content:
            heading, colon, rest = remark.partition(":")
            return ink((heading + colon, _STYLES[heading]), rest) if heading in _STYLES else ink(remark)

        super().__init__("Imported", lambda width: [line for each in remarks for line in wrap(styled(each), width, 2)])
        self.table = table

    def press(self, key: str) -> None:
        super().press(key)
        if key == "i":
            self.table.start(IMPORT)
        elif key == "e" and unconfirmed(self.table.state):
            self.table.start(CONFIRM)
        elif key == "b" and self.table.state.adversaries:
            self.table.open(Bestiary(self.table))

    def hints(self) -> list[tuple[str, str]]:
        bestiary = [("b", "bestiary")] if self.table.state.adversaries else []
        effects = [("e", "confirm effects")] if unconfirmed(self.table.state) else []
        return [("enter", "done"), *effects, *bestiary, ("i", "import another"), ("down", "scroll")]


def _import(table: Table, line: str) -> None:
    if not table.send(line):
        table.open(_Report(table, [event.text for event in table.session.record.log[-1].events if event.text]))
