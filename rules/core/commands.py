"""Declaring a command once: the parser, completion, forms, palette and help all read this.

    @command("Move a nation one step towards war.")
    def advance(play: Play[State], nation: Annotated[str, Name(NATIONS), "Which nation?"], *, back: bool = False)

Positional parameters are words, `*names` is one or more, keyword-only ones are `key=value` options,
and a keyword-only `bool` is a bare flag. A string in the annotation is the screen's wording for it.
"""

import inspect
from collections.abc import Callable
from enum import Enum
from functools import cached_property
from types import ModuleType
from typing import Any, TypeVar, get_args

from msgspec import Struct

from redbook.rules.core.arguments import SWITCH, Kind
from redbook.rules.core.words import sentence


class Mark(Enum):
    SECRET = "masked on screen, in the log and in the save's history"
    ASKED = "optional, but the screen asks for it along with the required ones"
    REST = "the rest of the line, as it was typed"


SECRET, ASKED, REST = Mark.SECRET, Mark.ASKED, Mark.REST


class Labelled(Struct, frozen=True):
    """A field's name in a form, where its name in a command is not the game's word."""

    label: str


class Parameter(Struct, frozen=True):
    name: str  # in Python
    kind: Kind
    help: str
    required: bool
    option: bool
    many: bool
    flag: bool
    secret: bool
    asked: bool
    rest: bool
    label: str

    @property
    def word(self) -> str:
        """Its name in a command."""
        return self.name.rstrip("_").replace("_", "-")

    @property
    def usage(self) -> str:
        if self.flag:
            return f"[{self.word}]"
        text = f"{self.word}=" if self.option else self.word.upper() + ("..." if self.many else "")
        return text if self.required else f"[{text}]"


class Command(Struct, frozen=True, dict=True):
    verb: str
    help: str
    run: Callable[..., None]
    answers: tuple[str, ...]  # the questions that it answers; it needs one of them open
    starts: bool  # it starts a procedure, so no question may be open
    after_end: bool  # it works when the game is over
    reads_files: bool  # rules can't, so the session runs its twin in `saves/<game>/commands.py`
    of_history: bool  # the session carries it out
    only: str  # the part that may enter it, if not any player

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        return tuple(map(_parameter, [*inspect.signature(self.run).parameters.values()][1:]))

    @property
    def usage(self) -> str:
        return " ".join([self.verb, *(parameter.usage for parameter in self.parameters)])


def _parameter(declared: inspect.Parameter) -> Parameter:
    base, *extras = get_args(declared.annotation) or (declared.annotation,)
    flag = base is bool and declared.kind is declared.KEYWORD_ONLY
    kind = SWITCH if flag else [extra for extra in extras if isinstance(extra, Kind)][-1]
    plain = declared.name.rstrip("_").replace("_", " ")
    return Parameter(
        name=declared.name,
        kind=kind,
        help=next((extra for extra in reversed(extras) if isinstance(extra, str)), ""),
        required=declared.default is declared.empty,
        option=declared.kind is declared.KEYWORD_ONLY,
        many=declared.kind is declared.VAR_POSITIONAL,
        flag=flag,
        secret=SECRET in extras,
        asked=ASKED in extras,
        rest=REST in extras,
        label=next((each.label for each in extras if isinstance(each, Labelled)), sentence(plain)),
    )


F = TypeVar("F", bound=Callable[..., None])


def command(
    help: str,
    *,
    verb: str = "",
    answers: str = "",
    starts: bool = False,
    after_end: bool = False,
    reads_files: bool = False,
    of_history: bool = False,
    only: str = "",
) -> Callable[[F], F]:
    """Marks a function as a table command, and leaves it callable by other rules."""

    def declare(run: F) -> F:
        name = verb or run.__name__.rstrip("_").replace("_", "-")
        asked = tuple(answers.split())
        run.__dict__["command"] = Command(name, help, run, asked, starts, after_end, reads_files, of_history, only)
        return run

    return declare


def declared_in(*modules: ModuleType) -> dict[str, Command]:
    commands: dict[str, Command] = {}
    for module in modules:
        for value in vars(module).values():
            found: Any = inspect.isfunction(value) and value.__dict__.get("command")
            if found and value.__module__ == module.__name__ and commands.setdefault(found.verb, found) is not found:
                raise TypeError(f"Two commands are called {found.verb}.")
    return commands
