"""Turning an intent into a whole command, by asking for what it lacks.

An intent is a command that may be unfinished. Missing arguments are asked for one at a time; `key=?`, or a
bare `?` for the next word, asks for an optional one too; and a last word `...` opens the form instead.
"""

from typing import TYPE_CHECKING

from redbook.rules.core.arguments import Choice, Name, Several
from redbook.rules.core.commands import Parameter
from redbook.rules.core.figures import spell_value
from redbook.rules.core.parsing import Call, intended, split
from redbook.rules.core.play import Play
from redbook.rules.core.words import sentence
from redbook.tui.terminal.dialogs.dialog import Line
from redbook.tui.terminal.dialogs.form import Form
from redbook.tui.terminal.dialogs.picker import Picker, TickList

if TYPE_CHECKING:
    from redbook.tui.terminal.screens.table import TableScreen


def begin(table: "TableScreen", intent: str) -> None:
    line, call, wanted, form = intended(intent, table.game.commands)
    if not wanted and not form:
        table.send(line)
        return
    # Nobody should fill in a command that has no place now.
    table.game.admit(Play(table.state, forced=True), call.command)
    if form:
        table.open(Form(call, table.game, table.state, table.send, table.board.preview))
    else:
        _ask(table, call, wanted)


def _ask(table: "TableScreen", call: Call, wanted: list[Parameter]) -> None:
    if not wanted:
        table.send(call.line())
        return
    p, *later = wanted
    state, given = table.state, call.read(table.state, partly=True)
    kind = p.kind.resolve(given, state)
    choices, title, value = kind.choices(state, given), p.help or sentence(p.word), None
    if call.command.verb == "set" and "key" in given:
        figure = next(figure for figure in table.game.figures(state) if figure.key == given["key"])
        title, value = f"{figure.group}: {figure.label}", figure.value

    def then(word: str) -> None:
        words = [each.text for each in split(word)] if p.many else [word] * bool(word)
        filled = Call(call.command, call.words | {p.name: words}, call.forced)
        for each in words:
            kind.read(each, state, given)
        _ask(table, filled, later)

    if kind.closed and not choices:
        if p.required:
            sort = kind.names(state).sort if isinstance(kind, Name) else p.word
            table.say(f"{title} There is no {sort} to choose now.")
        else:
            _ask(table, call, later)
    elif isinstance(kind, Several) or (p.many and kind.closed):
        ticked = [*value] if isinstance(value, tuple) else None if p.required else []
        table.open(TickList(title, choices, then, ticked, p.many))
    else:
        typed = not kind.closed and value is not None and not choices
        table.open(
            Picker(
                title,
                [_noted(choice, value) for choice in choices],
                then,
                others=kind.everything(state, given),
                hint=None if kind.closed else "" if choices and all(c.key for c in choices) else kind.hint,
                line=Line(spell_value(value) if typed else "", p.secret),
                skip="" if p.required else kind.blank,
                at=spell_value(value) if call.command.verb == "set" else None,
            )
        )


def _noted(choice: Choice, value: object) -> Choice:
    return choice._replace(note="as it is now") if value is not None and choice.word == spell_value(value) else choice
