"""Which commands mean something only at the moment for which they were made."""

from collections.abc import Collection
from typing import Any

from redbook.rules.core.commands import Command
from redbook.rules.core.deeds import Steps, verb_of
from redbook.rules.core.game import Game


def answering(game: Game[Any], state: Any) -> frozenset[str]:
    """The verbs that answer the open question, if there is one."""
    if not (question := game.question(state)):
        return frozenset()
    intents = [answer.intent for answer in question.answers]
    offered = [verb_of(each.intents[0] if isinstance(each, Steps) and each.intents else each) for each in intents]
    return frozenset([*offered, *(verb for verb, each in game.commands.items() if question.name in each.answers)])


def goes_stale(command: Command, answers: Collection[str]) -> bool:
    """`answers` are the verbs that answered a question when it was made, or that do so now."""
    only_answers = bool(command.answers) and not command.starts
    return only_answers or command.of_history or command.verb in ("auto", "cancel", *answers)


def moved_on(command: Command) -> str:
    what = f"that {command.verb} was meant for an earlier moment" if command.of_history else "that question has gone"
    return f"The game has moved on, and {what}. Nothing was entered."
