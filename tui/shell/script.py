"""Playing without the screen: `do` for scripts, and `show`."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import click

from redbook.rules import Illegal, Refusal
from redbook.rules.core import limits
from redbook.rules.core.figures import spell_value
from redbook.rules.core.words import listed, percent
from redbook.saves import SaveError, Session, Unsaved
from redbook.saves.reading import decode
from redbook.tui import settings

FILE = click.Path(path_type=Path, readable=False)
AS_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_LONGEST = 4 * limits.COMMAND + 8  # bytes


def lines(source: BinaryIO) -> Iterator[str]:
    """Each command as it arrives. Blank lines and # comments are passed over."""
    while raw := source.readline(_LONGEST):
        rest = raw
        while len(rest) == _LONGEST and not rest.endswith(b"\n"):
            rest = source.readline(_LONGEST)
        if (line := decode(raw).strip()) and not line.startswith("#"):
            yield line


def refused(refusal: Refusal) -> str:
    first = f" ({refusal.first.label}: `{refusal.first.command}`.)" if refusal.first else ""
    return f"{refusal}{first}{' A leading ! does it anyway.' * isinstance(refusal, Illegal)}"


def tell_notices(session: Session) -> None:
    while session.notices:
        click.echo(session.notices.pop(0), err=True)


def apply(session: Session, commands: Iterable[str], as_json: bool, keep_going: bool) -> bool:
    """Whether every command was accepted and saved. A reply is printed only once its command is on disk."""
    all_done = True
    for command in commands:
        table, ok, stop = session.table, False, not keep_going
        try:
            said, ok = session.do(command), True
        except Refusal as refusal:
            said = refused(refusal)
        except Unsaved as error:
            said, stop = str(error), True
        tell_notices(session)
        if as_json:
            click.echo(json.dumps({"ok": ok, "said": said, "table": table if session.trouble else session.table}))
        else:
            click.echo(said, err=not ok)
        all_done &= ok
        if not ok and stop:
            return False
    if not as_json and (asks := question_text(session)):
        click.echo(asks)
    return all_done


def question_text(session: Session) -> str:
    if not (question := session.game.question(session.state)):
        return ""
    usages = [command.usage for command in session.game.commands.values() if question.name in command.answers]
    spelled = [answer.command for answer in question.answers if "?" not in answer.command]
    typed = [usage for usage in usages if question.typed and usage.split()[0] == question.typed.verb]
    return f"{question.prompt} Answer: {listed([*dict.fromkeys(typed + spelled or usages)], 'or')}."


def table_text(session: Session) -> str:
    table = {
        key: spell_value(value).replace(",", ", ") if isinstance(value, list) else spell_value(value)
        for key, value in session.table.items()
        if value is not None
    }
    width = min(24, max(map(len, table)))
    head = [session.title, session.game.headline(session.state), question_text(session)]
    return "\n".join([*filter(None, head), "", *(f"{key:{width}}  {value}" for key, value in table.items())])


def print_odds(as_json: Mapping[str, object] | None, rows: Sequence[tuple[str, float]], assumed: str = "") -> None:
    """The JSON if there is any, or else a labelled bar for each chance."""
    if as_json is not None:
        click.echo(json.dumps(as_json))
        return
    plain = "utf" not in (sys.stdout.encoding or "").lower()
    with suppress(SaveError):  # the app says what is wrong with the settings
        plain = plain or settings.recall().plain
    full, empty = "#." if plain else "█░"
    width = max(len(label) for label, _ in rows)
    for label, chance in rows:
        click.echo(f"{label:{width}}  {full * round(chance * 40):{empty}<40}  {percent(chance, 1):>6}")
    if assumed:
        click.echo(assumed)
