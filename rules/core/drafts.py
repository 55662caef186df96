"""A command that is being completed, one argument at a time, by whichever front end asks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from redbook.rules.core.arguments import Choice, Kind, Name
from redbook.rules.core.commands import Parameter
from redbook.rules.core.game import Game
from redbook.rules.core.objections import Invalid
from redbook.rules.core.parsing import Call, intended, split
from redbook.rules.core.play import Play
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import sentence


class Wanted(NamedTuple):
    parameter: Parameter
    title: str
    kind: Kind
    choices: Sequence[Choice]  # what makes sense now
    others: Sequence[Choice]  # all that can be read
    value: object = None  # the one that it replaces


class Draft(NamedTuple):
    game: Game[Any]
    sight: Sight[Any]
    call: Call
    line: str  # so far
    lacking: Sequence[Parameter]
    form: bool = False  # it calls for the form instead

    @classmethod
    def of(cls, game: Game[Any], sight: Sight[Any], intent: str, marked: bool = True) -> "Draft":
        line, call, lacking, form = intended(intent, game.commands, marked)
        if lacking or form:
            # Nobody should fill in a command that has no place now.
            game.admit(Play(sight.state, True, sight.seat), call.command)
        return cls(game, sight, call, line, lacking, form)

    def as_questions(self) -> "Draft":
        """For a front end that has no forms: every field that is still empty is asked for."""
        empty = [p for p in self.call.command.parameters if not any(self.call.words.get(p.name, ()))]
        return self._replace(lacking=empty, form=False)

    def wanted(self) -> Wanted | None:
        """The next thing to ask, passing over an optional one that has no choices."""
        state = self.sight.state
        given = self.call.read(state, partly=True)
        for p in self.lacking:
            kind = p.kind.resolve(given, state)
            title, value = p.help or sentence(p.word), kind.now(state)
            choices = kind.choices(state, given)
            if self.call.command.verb == "set" and "key" in given:
                figure = next(figure for figure in self.game.figures(state) if figure.key == given["key"])
                title, value = f"{figure.group}: {figure.label}", figure.value
            if choices or not kind.closed:
                return Wanted(p, title, kind, choices, kind.everything(state, given), value)
            if p.required:
                sort = kind.names(state).sort if isinstance(kind, Name) else p.word
                raise Invalid(f"{title} There is no {sort} to choose now.")
        return None

    def given(self, wanted: Wanted, word: str) -> "Draft":
        """With that answer, or a Refusal if it can't be read. The empty word leaves an optional one out."""
        p, state = wanted.parameter, self.sight.state
        words = [each.text for each in split(word)] if p.many else [word] if word else []
        if p.required and not words:
            raise Invalid("Nothing was entered.")
        for each in words:
            wanted.kind.read(each, state, self.call.read(state, partly=True))
        call = Call(self.call.command, self.call.words | {p.name: words}, self.call.forced)
        return self._replace(call=call, line=call.line(), lacking=self.lacking[self.lacking.index(p) + 1 :])
