"""A command that is being completed, one argument at a time, by whichever front end asks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from redbook.rules.core.arguments import Choice, Kind, Name
from redbook.rules.core.commands import Parameter
from redbook.rules.core.game import Game
from redbook.rules.core.objections import Invalid, Refusal
from redbook.rules.core.offering import objection
from redbook.rules.core.parsing import Call, intended, quote, split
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
    first: str | None = None  # the likeliest choice
    only: str | None = None  # the answer, if there is just one

    @property
    def blank(self) -> str:
        """What leaving it out means, if it may be left out."""
        return "" if self.parameter.required else self.kind.blank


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
        """For a front end that has no forms: every field is asked for, and keeps what it holds unless answered."""
        return self._replace(lacking=self.call.command.parameters, form=False)

    def held(self, wanted: Wanted) -> list[str]:
        return [word for word in self.call.words.get(wanted.parameter.name, ()) if word]

    def wanted(self) -> Wanted | None:
        """The next thing to ask, passing over an optional one that has no choices."""
        state = self.sight.state
        given = self.call.read(state, partly=True)
        for p in self.lacking:
            kind = p.kind.resolve(given, state)
            title, value = kind.title(state, given) or p.help or sentence(p.word), kind.now(state)
            choices = kind.choices(state, given)
            if self.call.command.verb == "set" and "key" in given:
                figure = next(figure for figure in self.game.figures(state) if figure.key == given["key"])
                title, value = f"{figure.group}: {figure.label}", figure.value
            if choices or not kind.closed:
                wanted = Wanted(p, title, kind, choices, kind.everything(state, given), value)
                return self._steady(wanted) if kind.closed else wanted
            if p.required:
                sort = kind.names(state).sort if isinstance(kind, Name) else p.word
                raise Invalid(f"{title} There is no {sort} to choose now.")
        return None

    def _steady(self, wanted: Wanted) -> Wanted:
        """A short list is given whole and numbered, so that each choice keeps its key as others come and go."""
        p, offered = wanted.parameter, {choice.word: choice for choice in wanted.choices}
        alone = len(offered) == 1 and p.required and not p.secret and wanted.value is None
        wanted = wanted._replace(first=wanted.choices[0].word, only=wanted.choices[0].word if alone else None)
        whole = {each.word: each for each in wanted.others} | offered
        if len(whole) > 9 or any(each.key or each.label[:1] in "-0123456789" for each in whole.values()):
            return wanted
        numbered = [
            each._replace(key=str(n), why_not=each.why_not if word in offered else self._why_not(wanted, word))
            for n, (word, each) in enumerate(whole.items(), 1)
        ]
        return wanted._replace(choices=numbered)

    def _why_not(self, wanted: Wanted, word: str) -> str:
        try:
            draft = self.given(wanted, quote(word) if wanted.parameter.many else word)
        except Refusal as refusal:
            return str(refusal)
        return "not now" if draft.call.missing else objection(self.game, self.sight, draft.line)

    def settled(self) -> tuple["Draft", Wanted | None]:
        """With every argument filled in that has only one answer, and the next thing to ask."""
        wanted = self.wanted()
        if not wanted or wanted.only is None or self.held(wanted):
            return self, wanted
        return self.given(wanted, quote(wanted.only) if wanted.parameter.many else wanted.only).settled()

    def given(self, wanted: Wanted, word: str) -> "Draft":
        """With that answer, or a Refusal if it can't be read. The empty word leaves an optional one out."""
        p, state = wanted.parameter, self.sight.state
        words = [each.text for each in split(word)] if p.many else [word] if word else []
        words = words or self.held(wanted)
        if p.required and not words:
            raise Invalid("Nothing was entered.")
        for each in words:
            wanted.kind.read(each, state, self.call.read(state, partly=True))
        call = Call(self.call.command, self.call.words | {p.name: words}, self.call.forced)
        return self._replace(call=call, line=call.line(), lacking=self.lacking[self.lacking.index(p) + 1 :])
