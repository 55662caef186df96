"""Choosing a file to import."""

import os
from contextlib import suppress
from pathlib import Path

from redbook.rules import Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.deeds import NOTHING, Deed, Menu
from redbook.rules.core.limits import printable
from redbook.rules.core.parsing import spell
from redbook.rules.tor.table.topics import IMPORT
from redbook.saves.history import said
from redbook.saves.tor import commands
from redbook.tui.terminal.dialogs.dialog import Table
from redbook.tui.terminal.dialogs.menu import MenuPicker
from redbook.tui.terminal.dialogs.picker import Picker

_SUFFIXES = (".toml", ".json", ".md", ".yaml", ".yml")
_MOST_SHOWN = 500
_REPORT = 640  # characters that leave room for the choices at 80x24; the log has it all


def _listing(folder: Path) -> list[Choice]:
    entries: list[Path] = []
    with suppress(OSError):
        entries = sorted(each for each in folder.iterdir() if each.name[0] != "." and printable(each.name) == each.name)
    files = [Choice(each.name, each.name) for each in entries if each.suffix.lower() in _SUFFIXES]
    folders = [Choice(each.name, f"{each.name}/") for each in entries[:_MOST_SHOWN] if os.path.isdir(each)]  # noqa: PTH112
    return [*files[:_MOST_SHOWN], *folders, Choice("..", "../")]


def file_picker(table: Table, folder: Path) -> Picker:
    def chosen(word: str) -> None:
        path = folder / os.path.expanduser(word)  # noqa: PTH111  (pathlib's raises on an unknown ~name)
        if os.path.isdir(path):  # noqa: PTH112
            table.open(file_picker(table, path.resolve()))
            return
        line = spell("import", path)
        with suppress(Refusal):  # the command itself will say what is wrong
            if any(map(commands.untouched, commands.read_file(str(path))[0].heroes)):
                ways = [Choice("full", "Start at full"), Choice("as-is", "Keep them at 1")]
                about = "Endurance and Hope are both 1, as on a sheet that was never filled in."
                table.open(Picker("Endurance and Hope", ways, lambda way: _import(table, f"{line} {way}"), about=about))
                return
        _import(table, line)

    return Picker("Import which file?", _listing(folder), chosen, hint="a name or a path", about=printable(str(folder)))


def _import(table: Table, line: str) -> None:
    if table.send(line):
        return
    report = said(table.session.record.log[-1].events)
    report = report if len(report) <= _REPORT else f"{report[:_REPORT]}… The log has the rest."
    ways = [Deed(NOTHING, "Done"), Deed(IMPORT, "Import another")]
    if table.state.adversaries:
        ways.append(Deed("muster ...", "Muster a retinue"))
    table.open(MenuPicker(Menu("Imported", ways, report), table.start))
