"""Choosing a file to import, or an entry of the library."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from redbook.rules import Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.limits import printable
from redbook.rules.core.parsing import spell
from redbook.rules.tor.sheets import Foe
from redbook.saves.history import said
from redbook.saves.tor import commands, library
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.tor.sides import stat_line

if TYPE_CHECKING:
    from redbook.tui.terminal.screens.table import TableScreen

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


def choose_file(table: "TableScreen", folder: Path) -> None:
    def chosen(word: str) -> None:
        path = folder / os.path.expanduser(word)  # noqa: PTH111  (pathlib's raises on an unknown ~name)
        if os.path.isdir(path):  # noqa: PTH112
            choose_file(table, path.resolve())
            return
        line = spell("import", path)
        with suppress(Refusal):  # the command itself will say what is wrong
            if any(map(commands.untouched, commands.read_file(str(path))[0].heroes)):
                ways = [Choice("full", "Start at full"), Choice("as-is", "Keep them at 1")]
                about = "Endurance and Hope are both 1, as on a sheet that was never filled in."
                table.open(Picker("Endurance and Hope", ways, lambda way: _import(table, f"{line} {way}"), about=about))
                return
        _import(table, line)

    table.open(
        Picker("Import which file?", _listing(folder), chosen, hint="a name or a path", about=printable(str(folder)))
    )


def _import(table: "TableScreen", line: str) -> None:
    table.send(line)
    if table.refusal:
        return
    record = table.session.record
    report = said(record.entries[record.done - 1].events)
    report = report if len(report) <= _REPORT else f"{report[:_REPORT]}… The log has the rest."
    ways = [Choice("", "Done"), Choice("@import", "Import another")]
    ways += [Choice("muster ...", "Muster a retinue")] * bool(table.state.adversaries)
    table.open(Picker("Imported", ways, lambda way: table.start(way) if way else None, about=report))


def library_items(verb: str) -> list[Choice]:
    own = library.kept()
    examples = [foe for foe in library.examples() if verb == "fetch" and all(foe.name != each.name for each in own)]
    return [
        Choice(spell(verb, each.name), each.name, ", ".join(stat_line(each)) if isinstance(each, Foe) else "a hero")
        for each in (*own, *examples)
    ]
