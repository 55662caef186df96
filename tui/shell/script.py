"""Playing without the screen: `do` for scripts, and `show`."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from io import BufferedIOBase
from pathlib import Path

import click

from redbook.rules import Refusal
from redbook.rules.core import limits, offering
from redbook.rules.core.figures import spell_value
from redbook.rules.core.objections import refused
from redbook.rules.core.words import listed, percent
from redbook.saves import SaveError, Session, Unsaved
from redbook.saves.reading import decode
from redbook.tui import settings

FILE = click.Path(path_type=Path, readable=False)
AS_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_LONGEST = 4 * limits.COMMAND  # of a line; it is refused whatever the rest says
_MOST_HELD = 2**20  # bytes
_LINE_ENDS = (b"\n", b"\r", b"\n\0", b"\r\0")


def lines(source: BufferedIOBase) -> Iterator[str]:
    """Each command as it arrives. Blank lines and # comments are passed over."""
    for raw in _arrivals(source):
        # A script may be joined from files of several encodings, but UTF-16 can't be cut at a byte.
        for part in [raw] if b"\0" in raw else raw.split(b"\n"):
            typed = (line.strip()[:_LONGEST] for line in decode(part).split("\n"))
            yield from (line for line in typed if line and not line.startswith("#"))


def _arrivals(source: BufferedIOBase) -> Iterator[bytes]:
    """Whole lines, as many as have come: a program may wait for a reply before it sends more."""
    held = bytearray()
    while chunk := source.read1(_MOST_HELD):
        if len(held) < _MOST_HELD or any(end in chunk for end in _LINE_ENDS):
            held += chunk
        if held.endswith(_LINE_ENDS):
            yield bytes(held)
            held.clear()
    yield bytes(held)


def tell_notices(session: Session) -> None:
    while session.notices:
        click.echo(session.notices.pop(0), err=True)


def tell_warnings(session: Session) -> None:
    for warning in session.warnings:
        click.echo(f"Warning: {warning}", err=True)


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
            table = table if session.trouble else session.table
            click.echo(json.dumps({"ok": ok, "said": said, "warnings": session.warnings, "table": table}))
        else:
            click.echo(said, err=not ok)
            tell_warnings(session)
        all_done &= ok
        if not ok and stop:
            return False
    if not as_json and (asks := question_text(session)):
        click.echo(asks)
    return all_done


def question_text(session: Session, seat: str | None = None) -> str:
    sight = session.sight(seat)
    if not (question := offering.question_for(session.game, sight)):
        return ""
    if not question.answers and not sight.seat.plays(question.seat):
        return question.prompt
    usages = [command.usage for command in session.game.commands.values() if question.name in command.answers]
    spelled = [each.intent for each in question.answers if isinstance(each.intent, str) and "?" not in each.intent]
    typed = [usage for usage in usages if question.typed and usage.split()[0] == question.typed.verb]
    return f"{question.prompt} Answer: {listed([*dict.fromkeys(typed + spelled or usages)], 'or')}."


def table_text(session: Session, seat: str | None = None) -> str:
    table = {
        key: spell_value(value).replace(",", ", ") if isinstance(value, list) else spell_value(value)
        for key, value in session.table_for(seat).items()
        if value is not None
    }
    width = min(24, max(map(len, table)))
    head = [session.title, session.game.headline(session.sight(seat).state), question_text(session, seat)]
    return "\n".join([*filter(None, head), "", *(f"{key:{width}}  {value}" for key, value in table.items())])


def print_odds(as_json: Mapping[str, object] | None, rows: Sequence[tuple[str, float]], assumed: str = "") -> None:
    """The JSON if there is any, or else a labelled bar for each chance."""
    if as_json is not None:
        click.echo(json.dumps(as_json))
        return
    plain = settings.Settings().plain
    with suppress(SaveError):  # the app says what is wrong with the settings
        plain = settings.recall().plain
    full, empty = "#." if plain else "█░"
    width = max(len(label) for label, _ in rows)
    for label, chance in rows:
        click.echo(f"{label:{width}}  {full * round(chance * 40):{empty}<40}  {percent(chance, 1):>6}")
    if assumed:
        click.echo(assumed)
