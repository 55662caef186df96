"""Asking for what a command lacks, with a picker for each argument."""

from collections.abc import Callable

from redbook.rules import Invalid
from redbook.rules.core.arguments import Choice, Several
from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.figures import spell_value
from redbook.tui.terminal.dialogs.counters import Counters
from redbook.tui.terminal.dialogs.dialog import Line, Table
from redbook.tui.terminal.dialogs.picker import Picker, TickList


def complete(table: Table, draft: Draft) -> None:
    draft, wanted = draft.settled()
    if not wanted:
        if isinstance(refusal := table.send(draft.line), Invalid) and not refusal.first:
            table.say("")
            raise refusal  # nonsense is usually a typo, so the picker that took it stays open
        return

    def then(word: str) -> None:
        complete(table, draft.given(wanted, word))

    picker = table.picker(draft, wanted, then) or usual_picker(wanted, then)
    picker.help, picker.verbs = draft.call.command.help, (draft.call.command.verb,)
    table.open(picker)


def usual_picker(wanted: Wanted, then: Callable[[str], None]) -> Picker:
    p, title, kind, choices, others, value, first, _ = wanted
    if isinstance(kind, Several) or (p.many and kind.closed):
        ticked = [*value] if isinstance(value, tuple) else None if p.required else []
        return TickList(title, choices, then, ticked, p.many, first)
    text = spell_value(value) if not kind.closed and value is not None and not choices else ""
    return Picker(
        title,
        [_noted(choice, wanted) for choice in choices],
        then,
        others=others,
        hint=None if kind.closed else "" if choices and all(c.key for c in choices) else kind.hint,
        line=Counters(text, kind.counted) if kind.counted and not choices else Line(text, p.secret),
        skip=wanted.blank,
        at=spell_value(value) if value is not None else None if wanted.blank else first,
        numbered=False,
    )


def _noted(choice: Choice, wanted: Wanted) -> Choice:
    as_now = wanted.value is not None and choice.word == spell_value(wanted.value)
    return choice._replace(note="as it is now") if as_now else choice
