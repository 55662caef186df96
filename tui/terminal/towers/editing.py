"""A line of the pad, back in the editor that wrote it."""

from bisect import bisect_right
from collections.abc import Sequence

from redbook.rules.core.parsing import parse
from redbook.rules.towers.state.position import Entry
from redbook.rules.towers.table.tallies import layout_of
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.towers.previewed import Earlier
from redbook.tui.terminal.towers.tally import Points, Tally

_DERIVED = ("map", "goods")


def _source(table: Table, index: int) -> Earlier | None:
    """The entry of the log that wrote it. A corrected map takes lines off the pad, so those aren't counted."""
    record, pad = table.session.record.flattened(), table.state.pad

    def entered(lines: Sequence[Entry]) -> int:
        return sum(line.kind not in _DERIVED for line in lines)

    number = bisect_right(range(record.done + 1), entered(pad[:index]), key=lambda n: entered(record.state_at(n).pad))
    if pad[index].kind in _DERIVED or not 0 < number <= record.done:
        return None
    command = record.log[number - 1].command
    if command.partition(" ")[0].removeprefix("!") not in table.game.commands:
        return None
    return Earlier(number, parse(command, table.game.commands), record.state_at(number - 1))


def editor_of(table: Table, index: int) -> Dialog | None:
    if not (earlier := _source(table, index)):
        return None
    if earlier.call.command.verb == "points":
        return Points(table, earlier.call.read(earlier.state)["player"], False, earlier)
    layout = layout_of(earlier.state, earlier.call)
    return Tally(table, layout, earlier) if layout else None
