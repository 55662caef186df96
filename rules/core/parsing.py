"""From a typed line to a command and its arguments, and back."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct, field

from redbook.rules.core import limits
from redbook.rules.core.arguments import Choice, Text
from redbook.rules.core.commands import Command, Parameter
from redbook.rules.core.limits import check_text, shown
from redbook.rules.core.names import closeness, fold, nearest
from redbook.rules.core.objections import Invalid, Refusal

MASK = "•••"
# In a command that is handed to a front end: ask for this argument; open the form for all of them.
ASK, FORM = "?", "..."
# A quote opens a group only where a word or a value starts; elsewhere it is a letter. "" is a quote.
# Curly quotes group too. A count may follow the group: `"Mary Ann":2`.
_WORD = re.compile(
    r'(?:(?P<key>[A-Za-z][\w-]*)=)?(?:(?:"(?P<quoted>(?:[^"]|"")*+)(?P<closed>"?)|[“„](?P<curly>[^“”"]*+)[“”"](?![^\s:]))'
    r"(?P<count>:\d+)?|(?P<bare>\S*))"
)


class Word(NamedTuple):
    key: str | None
    text: str
    quoted: bool
    start: int
    end: int
    closed: bool


def split(line: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(line):
        if found[0]:
            group = found["curly"] if found["quoted"] is None else found["quoted"].replace('""', '"')
            text = found["bare"] if group is None else group + (found["count"] or "")
            words.append(Word(found["key"], text, group is not None, *found.span(), found["closed"] != ""))
    return words


def quote(text: str) -> str:
    """The text as one word of a command."""
    return (
        text if re.fullmatch(r'[^\s"=“„]+', text) and text not in (ASK, FORM) else '"' + text.replace('"', '""') + '"'
    )


def spell(verb: str, *words: object, **options: object) -> str:
    """A command line from its parts, quoted as needed."""
    parts = [verb, *(quote(str(word)) for word in words)]
    return " ".join(parts + [f"{key}={quote(str(value))}" for key, value in options.items() if value is not None])


class Call(Struct):
    """A command with the words typed for it so far, by parameter name."""

    command: Command
    words: dict[str, list[str]] = field(default_factory=dict)
    forced: bool = False

    @property
    def missing(self) -> list[Parameter]:
        return [p for p in self.command.parameters if p.required and not self.words.get(p.name)]

    def line(self, masked: bool = False) -> str:
        flags = {fold(p.word) for p in self.command.parameters if p.flag}
        parts = [f"!{self.command.verb}" if self.forced else self.command.verb]
        for p in self.command.parameters:
            for word in self.words.get(p.name, ()):
                text = word if p.rest else f'"{word}"' if fold(word) in flags else quote(word)
                text = MASK if masked and p.secret else text
                parts.append(p.word if p.flag and word == "yes" else f"{p.word}={text}" if p.option else text)
        return " ".join(parts)

    def read(self, state: Any, partly: bool = False) -> dict[str, Any]:
        """The typed values. `partly` passes over what is missing or wrong, for a call still being made."""
        if self.missing and not partly:
            lacking = self.missing[0]
            hint = lacking.kind.resolve(self.read(state, partly=True), state).hint
            raise Invalid(f"{lacking.word.upper()} is missing ({hint}). Usage: {self.command.usage}")
        given: dict[str, Any] = {}
        for p in self.command.parameters:
            try:
                if words := self.words.get(p.name):
                    values = [p.kind.resolve(given, state).read(word, state, given) for word in words]
                    given[p.name] = tuple(values) if p.many else values[0]
            except Refusal as refusal:
                if partly:
                    continue
                if p.secret:
                    raise Invalid(f"{p.word.upper()} must be {p.kind.hint}.") from None
                if p.option:
                    raise type(refusal)(f"{p.word}: {refusal}") from None
                raise
        return given


def parse(line: str, commands: Mapping[str, Command]) -> Call:
    # Between words a tab is a space; in a quoted name it is a control character.
    line = '"'.join(part if n % 2 else part.replace("\t", " ") for n, part in enumerate(line.split('"')))
    line = check_text(line, "A command", limits.COMMAND).strip()
    verb, rest, *_ = [*line.lstrip("! ").split(maxsplit=1), "", ""]
    if verb.lower() not in commands:
        problem = f"There is no command {shown(verb)}." if verb else "Type a command."
        raise Invalid(f"{problem} {nearest(verb, commands)}")
    call = Call(commands[verb.lower()], forced=line.startswith("!"))
    parameters, words = call.command.parameters, split(rest)
    if parameters and parameters[-1].rest:
        typed = rest.split(maxsplit=len(parameters) - 1)
        call.words = {p.name: [word] for p, word in zip(parameters, typed, strict=False)}
    elif len(parameters) == 1 and isinstance(parameters[0].kind, Text) and not parameters[0].many and words:
        # Free text alone is taken whole, with its quotes and equals signs.
        grouped = len(words) == 1 and words[0].quoted and words[0].closed and not words[0].key
        call.words[parameters[0].name] = [words[0].text if grouped else rest]
    else:
        _place(call, _take_options(call, words))
    return call


class Intended(NamedTuple):
    """A command that may be unfinished."""

    line: str  # without its marks
    call: Call
    wanted: list[Parameter]  # what to ask for
    form: bool  # it calls for the form instead


def intended(intent: str, commands: Mapping[str, Command], marked: bool = True) -> Intended:
    marks = [word for word in split(intent) if marked and word.text in (ASK, FORM) and not word.quoted]
    for word in reversed(marks):
        intent = intent[: word.start] + intent[word.end :]
    call = parse(intent, commands)
    unfilled = [p for p in call.command.parameters if p.name not in call.words]
    named = {word.key or next(p.word for p in unfilled if not p.option) for word in marks if word.text == ASK}
    wanted = [p for p in unfilled if p.required or p.word in named or (p.asked and call.missing)]
    return Intended(intent, call, wanted, any(word.text == FORM for word in marks) and bool(call.command.parameters))


def _take_options(call: Call, words: list[Word]) -> list[str]:
    options = {fold(p.word): p for p in call.command.parameters if p.option}
    needed = sum(p.required and not p.option for p in call.command.parameters)
    plain: list[str] = []
    for word in words:
        if not word.closed:
            raise Invalid('A double quote is not closed. Inside quotes, type "" for a quote.')
        option = options.get(fold(word.key or word.text))
        if word.key and not option:
            hint = nearest(word.key, (p.word for p in options.values())) if options else f"Usage: {call.command.usage}"
            raise Invalid(f"{call.command.verb} has no option {shown(word.key)}. {hint}")
        if option and (word.key or (option.flag and not word.quoted and len(plain) >= needed)):
            if option.name in call.words:
                raise Invalid(f"{option.word} is given twice.")
            call.words[option.name] = [word.text if word.key else "yes"]
        else:
            plain.append(word.text)
    return plain


def _place(call: Call, plain: list[str]) -> None:
    places = [p for p in call.command.parameters if not p.option]
    if plain and not places:
        raise Invalid(f"{shown(plain[0])} is one word too many. Usage: {call.command.usage}")
    for index, p in enumerate(places[: len(plain)]):
        # The last takes all that is left, so that `capture minas tirith` and `dice 6 5` need no quotes.
        taken = plain[index:] if p is places[-1] else [plain[index]]
        call.words[p.name] = taken if p.many else [" ".join(taken)]


def complete(line: str, commands: Mapping[str, Command], state: Any) -> tuple[int, list[Choice]]:
    """Where the word being typed starts, and what could stand there."""
    lead = len(line) - len(line.lstrip("! "))
    words = split(" " * lead + line[lead:])
    if not words or (words[-1].end < len(line)):
        words.append(Word(None, "", False, len(line), len(line), True))
    last = words[-1]
    if len(words) == 1:
        return last.start, [Choice(v, v, c.help) for v, c in commands.items() if v.startswith(last.text.lower())]
    try:
        call = parse(line[: last.start], commands)
    except Refusal:
        return last.start, []
    parameters, given = call.command.parameters, call.read(state, partly=True)
    unused = [p for p in parameters if p.name not in call.words or p.many]
    target = next((p for p in unused if (p.option and p.word == last.key if last.key else not p.option)), None)
    offered = target.kind.resolve(given, state).choices(state, given) if target and not target.secret else ()
    prefix = f"{last.key}=" if last.key else ""
    choices = [choice._replace(word=prefix + quote(choice.word)) for choice in offered]
    if not last.key and not (target and target.required and target.name not in call.words):
        choices += [Choice(p.word if p.flag else f"{p.word}=", p.word, p.help) for p in unused if p.option]
    return last.start, narrowed(choices, last.text)


def narrowed(choices: list[Choice], typed: str) -> list[Choice]:
    """The choices that a few letters fit, best first."""
    if not typed:
        return choices
    ranks = [[r for r in (closeness(typed, c.label), closeness(typed, c.word)) if r is not None] for c in choices]
    return [choices[index] for _, index in sorted((min(rank), index) for index, rank in enumerate(ranks) if rank)]
