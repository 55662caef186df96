"""Asking for what a command lacks, with a picker for each argument."""

from redbook.rules.core.arguments import Choice, Several
from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.figures import spell_value
from redbook.tui.terminal.dialogs.dialog import Line, Table
from redbook.tui.terminal.dialogs.picker import Picker, TickList


def complete(table: Table, draft: Draft) -> None:
    if not (wanted := draft.wanted()):
        table.send(draft.line)
        return
    p, title, kind, choices, others, value = wanted

    def then(word: str) -> None:
        complete(table, draft.given(wanted, word))

    if isinstance(kind, Several) or (p.many and kind.closed):
        ticked = [*value] if isinstance(value, tuple) else None if p.required else []
        table.open(TickList(title, choices, then, ticked, p.many))
        return
    typed = not kind.closed and value is not None and not choices
    table.open(
        Picker(
            title,
            [_noted(choice, wanted) for choice in choices],
            then,
            others=others,
            hint=None if kind.closed else "" if choices and all(c.key for c in choices) else kind.hint,
            line=Line(spell_value(value) if typed else "", p.secret),
            skip="" if p.required else kind.blank,
            at=spell_value(value) if draft.call.command.verb == "set" else None,
        )
    )


def _noted(choice: Choice, wanted: Wanted) -> Choice:
    as_now = wanted.value is not None and choice.word == spell_value(wanted.value)
    return choice._replace(note="as it is now") if as_now else choice
