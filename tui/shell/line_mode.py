"""`redbook do` on a terminal: a line at a time, with each question said in words, for screen readers."""

import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from redbook.rules import Invalid, Refusal
from redbook.rules.core.commands import Parameter
from redbook.rules.core.parsing import Call, intended, split
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Answer
from redbook.rules.core.words import listed, sentence
from redbook.saves import Session, Unsaved
from redbook.tui.shell import script

_MOST_SAID = 12  # a longer list of choices is no help read aloud


def converse(session: Session) -> bool:
    with suppress(ImportError):
        import readline  # noqa: F401  (importing it gives `input` editing and history)
    script.tell_notices(session)
    click.echo(f"{session.title}. {session.game.headline(session.state).rstrip('.')}.")
    click.echo("Type a command, help for the list, show for the table, or quit.")
    while True:
        if asks := _asks(session):
            click.echo(asks)
        try:
            line = input("> ").strip()
        except (EOFError, KeyboardInterrupt):
            line = "quit"
        if line.lower() in ("quit", "exit", "q"):
            return not session.trouble
        click.echo(_reply(session, line))
        script.tell_notices(session)
        sys.stdout.flush()


def _answers(session: Session) -> Sequence[Answer]:
    question = session.game.question(session.state)
    answers = question.answers if question else session.game.offers(session.state)
    return [answer for answer in answers if not answer.command.startswith("@")]


def _word(answer: Answer) -> str:
    """What is typed for it: its key on the screen, unless that is the space bar."""
    return "auto" if answer.key == "space" else answer.key or answer.label


def _asks(session: Session) -> str:
    question = session.game.question(session.state)
    ways = [question.typed.label.lower()] if question and question.typed else []
    for answer in _answers(session):
        word = "Enter" if answer.default else _word(answer)
        ways.append(word if answer.label in ("", word) else f"{word}, {answer.label.rstrip('?')}")
    lead = f"{question.prompt} Answers" if question else "Next"
    return f"{lead}: {'; '.join(ways)}." if ways else question.prompt if question else ""


def _intent(session: Session, line: str) -> str:
    """An answer to the open question as its command. Anything else is a command already."""
    for answer in _answers(session):
        if line == _word(answer) or (not line and answer.default):
            return answer.command
    question, words = session.game.question(session.state), line.lstrip("! ").lower().split()
    if words and words[0] not in session.game.commands and question and question.typed:
        labelled = {answer.label.lower(): answer.command for answer in question.answers}
        if line.lower() in labelled or set(line) <= {*question.typed.letters, *"0123456789 ,:"}:
            return labelled.get(line.lower()) or f"{question.typed.verb} {line}"
    return {"u": "undo", "U": "redo"}.get(line, line)


def _reply(session: Session, line: str) -> str:
    commands, intent = session.game.commands, _intent(session, line)
    match intent.lower().split():
        case ["show"]:
            return script.table_text(session)
        case ["help" | "?", verb] if verb in commands:
            return f"{commands[verb].usage}\n{commands[verb].help}"
        case ["help" | "?", *_] | []:
            question = session.game.question(session.state)
            verbs = f"Commands: {', '.join(sorted(commands))}. `help VERB` explains one."
            rule = question.rule if question else ""
            return f"{rule}\n{verbs}".strip() if intent or not rule else rule
    try:
        return session.do(_completed(session, intent, as_typed=intent == line))
    except Refusal as refusal:
        return script.refused(refusal)
    except Unsaved as error:
        return f"{error} The command is held in memory, and the next one tries again."


def _completed(session: Session, intent: str, as_typed: bool) -> str:
    line, call, wanted, _ = intended(intent, session.game.commands, marked=not as_typed)
    if not wanted:
        return line
    session.game.admit(Play(session.state, forced=True), call.command)
    for parameter in wanted:
        word = _ask(session, call, parameter)
        if word:
            call.words[parameter.name] = [each.text for each in split(word)] if parameter.many else [word]
        elif parameter.required:
            raise Invalid("Nothing was entered.")
    return call.line()


def _ask(session: Session, call: Call, parameter: Parameter) -> str:
    """A secret is read unseen, and stays out of the line editor's history."""
    from getpass import getpass

    given = call.read(session.state, partly=True)
    kind = parameter.kind.resolve(given, session.state)
    words = [choice.word for choice in kind.choices(session.state, given)]
    hint = listed(words, "or") if 0 < len(words) <= _MOST_SAID else kind.hint
    prompt = f"{parameter.help or sentence(parameter.word)} ({hint}{'; unseen' * parameter.secret}) "
    with suppress(EOFError, KeyboardInterrupt):
        return (getpass if parameter.secret else input)(prompt).strip()
    return ""
