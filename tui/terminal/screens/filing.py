"""The table's dialogs about files: the chronicle, saving elsewhere, and leaving a game that isn't saved."""

from collections.abc import Callable

from redbook.rules.core.arguments import Choice
from redbook.saves import SaveError, disk, shelf
from redbook.tui.terminal.dialogs.dialog import Line, Table
from redbook.tui.terminal.dialogs.picker import Picker


def export(table: Table) -> None:
    from redbook.saves.chronicle.export import write_beside

    def write(format: str) -> None:
        try:
            table.say(f"The chronicle is in {write_beside(table.session.path, table.session.record, format)}")
        except SaveError as error:
            table.say(str(error))

    table.open(Picker("Write the chronicle as", [Choice("html", "A web page"), Choice("md", "Markdown")], write))


def save_as(table: Table) -> None:
    session = table.session

    def save(text: str) -> None:
        try:
            session.save_as(disk.expanded(text))
            table.say(f"Saving in {session.path}.")
        except SaveError as error:
            table.say(str(error))

    path = shelf.new_path(session.game.key)
    if session.trouble and path.parent == session.path.parent:
        path = shelf.free_path(shelf.rescued(), path.stem)
    table.open(Picker("Save as", [], save, hint="a new file", line=Line(str(path))))


def leave_unsaved(table: Table, leave: Callable[[], object]) -> None:
    def go(way: str) -> None:
        if way == "leave":
            leave()
        elif way == "save":
            save_as(table)

    ways = [Choice("stay", "Stay"), Choice("save", "Save as…"), Choice("leave", "Leave without saving")]
    table.open(Picker("This game is not saved", ways, go, about=f"It can't be written: {table.session.trouble}"))
