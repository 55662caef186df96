"""`redbook do` on a terminal: a line at a time, with each question said in words, for screen readers."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

import click
from msgspec.structs import replace

from redbook.rules import Invalid, Refusal
from redbook.rules.core import offering
from redbook.rules.core.common import STRIKE
from redbook.rules.core.deeds import Deed, Intent, Menu, Says, Shows, Steps
from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import refused
from redbook.rules.core.questions import Answer
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import listed
from redbook.saves import Session, Unsaved
from redbook.saves.history import said
from redbook.tui.shell import script

_MOST_SAID = 12  # a longer list of choices is no help read aloud


def converse(session: Session) -> bool:
    with suppress(ImportError):
        import readline  # noqa: F401  (importing it gives `input` editing and history)
    script.tell_notices(session)
    click.echo(f"{session.title}. {session.game.headline(_sight(session).state).rstrip('.')}.")
    click.echo("Type a command, keys for what can be done now, help for every command, show, log or quit.")
    while True:
        if asks := _asks(session):
            click.echo(asks)
        try:
            line = input("> ").strip()
        except (EOFError, KeyboardInterrupt):
            line = "quit"
        if line.lower() in ("quit", "exit", "q"):
            return not session.trouble
        try:
            _reply(session, line)
        except Refusal as refusal:
            click.echo(refused(refusal))
        except Unsaved as error:
            click.echo(f"{error} The command is held in memory, and the next one tries again.")
        script.tell_notices(session)
        sys.stdout.flush()


def _sight(session: Session) -> Sight[Any]:
    game, sight = session.game, session.sight()
    return replace(sight, page=game.page_for(None, sight.state, game.pages(sight.state)[0]))


def _spoken(intent: Intent) -> bool:
    """Whether it can do without a screen."""
    return not isinstance(intent, Shows) or intent.otherwise is not None


def _answers(session: Session) -> Sequence[Answer]:
    question = session.game.question(state := _sight(session).state)
    return [each for each in (question.answers if question else session.game.offers(state)) if _spoken(each.intent)]


def _deeds(session: Session) -> dict[str, Deed]:
    """By what is typed for each: its key or, if it has none, its id."""
    deeds = offering.open_deeds(session.game, _sight(session))
    return {deed.key if len(deed.key) == 1 else deed.id: deed for deed in deeds if _spoken(deed.intent)}


def _word(answer: Answer) -> str:
    """What is typed for it: its key on the screen, unless that is the space bar."""
    return "auto" if answer.key == "space" else answer.key or answer.label


def _asks(session: Session) -> str:
    question = session.game.question(_sight(session).state)
    ways = [question.typed.label.lower()] if question and question.typed else []
    for answer in _answers(session):
        word = "Enter" if answer.default else _word(answer)
        ways.append(word if answer.label in ("", word) else f"{word}, {answer.label.rstrip('?')}")
    lead = f"{question.prompt} Answers" if question else "Next"
    return f"{lead}: {'; '.join(ways)}." if ways else question.prompt if question else ""


def _intent(session: Session, line: str) -> Intent | None:
    """What an answer to the open question, or a deed's key, stands for. None for a command."""
    for answer in _answers(session):
        if line == _word(answer) or (not line and answer.default):
            return answer.intent
    question, words = session.game.question(_sight(session).state), line.lstrip("! ").lower().split()
    if not words or words[0] in session.game.commands:
        return None
    if question and question.typed:
        labelled = {answer.label.lower(): answer.intent for answer in question.answers}
        if line.lower() in labelled or set(line) <= {*question.typed.letters, *"0123456789 ,:"}:
            return labelled.get(line.lower()) or f"{question.typed.verb} {line}"
    return deed.leads_to if (deed := _deeds(session).get(line)) else None


def _reply(session: Session, line: str) -> None:
    commands = session.game.commands
    if (intent := _intent(session, line)) is not None:
        _follow(session, intent)
        return
    match line.lower().split():
        case ["show"]:
            click.echo(script.table_text(session))
        case ["log", *words]:
            click.echo(_log(session, words))
        case ["amend" | "!amend" as verb, number, _, *_] if number.isdecimal() and line.split()[2].lower() != STRIKE:
            sight = session.sight_before(min(max(1, int(number[:9])), session.record.done + 1))
            _send(session, Draft.of(session.game, sight, line.split(maxsplit=2)[2], marked=False), f"{verb} {number} ")
        case ["keys"]:
            click.echo(_keys(session))
        case ["help" | "?", verb] if verb in commands:
            click.echo(f"{commands[verb].usage}\n{commands[verb].help}")
        case ["help" | "?", *_] | []:
            question = session.game.question(_sight(session).state)
            verbs = f"Commands: {', '.join(sorted(commands))}. `help VERB` explains one."
            rule = question.rule if question else ""
            click.echo(f"{rule}\n{verbs}".strip() if line or not rule else rule)
        case _:
            _send(session, Draft.of(session.game, _sight(session), line, marked=False))


def _log(session: Session, words: list[str]) -> str:
    """The last entries that hold those words, with the numbers that `amend` takes."""
    seat = _sight(session).seat
    lines = [f"{n}. {said(seat.hears(entry.events))}" for n, entry in enumerate(session.record.log, 1)]
    return "\n".join([line for line in lines if all(fold(w) in fold(line) for w in words)][-_MOST_SAID:]) or "No entry."


def _keys(session: Session) -> str:
    deeds = _deeds(session)
    reasoned = zip(deeds, offering.with_reasons(session.game, _sight(session), deeds.values()), strict=True)
    now = sorted(((word, deed) for word, deed in reasoned if not deed.why_not), key=lambda each: each[1].group)
    return "\n".join(
        f"{group}: {'; '.join(f'{word}, {deed.note or deed.label}' for word, deed in each)}."
        for group, each in groupby(now, lambda each: each[1].group)
    )


def _follow(session: Session, intent: Intent) -> None:
    match led := offering.follow(session.game, _sight(session), intent):
        case Menu():
            _follow(session, _choose(led).intent)
        case Says(text):
            click.echo(text)
        case Steps(intents):
            for each in intents:
                _follow(session, each)
        case Shows(_, otherwise):
            _follow(session, otherwise or Says("That needs the screen."))
        case str():
            _send(session, Draft.of(session.game, _sight(session), led))


def _choose(menu: Menu) -> Deed:
    deeds = {deed.key or f"{n}.": deed for n, deed in enumerate(menu.deeds, 1) if _spoken(deed.intent)}
    click.echo(f"{menu.title} {menu.about}".strip())
    typed = _read(f"A few letters, or ? to hear all {len(deeds)}: ") if len(deeds) > 2 * _MOST_SAID else "?"
    if typed == "?":
        for word, deed in deeds.items():
            aside = f"not now: {deed.why_not}" if deed.why_not else deed.note
            click.echo(f"{word} {deed.label}{f' ({aside})' if aside else ''}")
        typed = _read("> ")
    if not typed:
        raise Invalid("Nothing was entered.")
    labels = Names("choice", {word: deed.label for word, deed in deeds.items()})
    return deeds.get(typed) or deeds.get(f"{typed}.") or deeds[labels.find(typed)]


def _send(session: Session, draft: Draft, lead: str = "") -> None:
    if draft.form:
        draft = draft.as_questions()
    draft, wanted = draft.settled()
    while wanted:
        draft, wanted = draft.given(wanted, _ask(wanted, draft.held(wanted))).settled()
    click.echo(session.do(lead + draft.line))
    script.tell_warnings(session)


def _ask(wanted: Wanted, held: list[str]) -> str:
    p, words = wanted.parameter, [choice.word for choice in wanted.choices if not choice.why_not]
    hints = [listed(words, "or") if 0 < len(words) <= _MOST_SAID else wanted.kind.hint]
    if held or wanted.blank:
        hints.append(f"Enter, {' '.join(held) or wanted.blank}")
    if p.secret:
        hints.append("unseen")
    return _read(f"{wanted.title} ({'; '.join(hints)}) ", p.secret)


def _read(prompt: str, secret: bool = False) -> str:
    """A secret is read unseen, and stays out of the line editor's history."""
    from getpass import getpass

    try:
        return (getpass if secret else input)(prompt).strip()
    except (EOFError, KeyboardInterrupt):
        raise Invalid("Nothing was entered.") from None
