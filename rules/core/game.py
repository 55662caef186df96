"""What a game is, and the one function through which every command passes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from types import ModuleType
from typing import Any, Generic, NamedTuple

from msgspec import to_builtins

from redbook.rules.core.commands import Command, declared_in
from redbook.rules.core.common import common_commands
from redbook.rules.core.events import Event, Forced, Tracked
from redbook.rules.core.figures import Figure
from redbook.rules.core.objections import Illegal, Invalid, Refusal, Remedy
from redbook.rules.core.parsing import Call, parse
from redbook.rules.core.play import Play, S
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.schema import build
from redbook.rules.core.words import listed

Table = dict[str, int | float | bool | str | list[str] | None]
Files = Callable[[Command], Callable[..., None]]
_MOST_REMEDIES = 3


class Outcome(NamedTuple):
    state: Any
    events: tuple[Event, ...]
    command: str  # as the history keeps it, with secrets masked


class Game(ABC, Generic[S]):
    key: str
    title: str
    state_type: type[S]
    modules: tuple[ModuleType, ...]  # where its commands are declared
    sides: Mapping[str, str] = {"free": "Free Peoples", "shadow": "Shadow"}  # as the chronicle names them
    levels: tuple[str, ...] = ()  # the charts whose lines begin at their first value, not at 0

    @abstractmethod
    def keys(self, state: S) -> Table:
        """The game's own part of the table."""

    @abstractmethod
    def headline(self, state: S) -> str:
        """Where the game stands, in a few words."""

    @abstractmethod
    def figures(self, state: S) -> Sequence[Figure]:
        """Every figure that isn't derived from others."""

    @abstractmethod
    def ending(self, state: S) -> str | None:
        """How the game ended, if it has."""

    def question(self, state: S) -> Question | None:
        return None

    def roll_for(self, play: Play[S]) -> str | None:
        """The command that answers the open question with the app's own dice, if dice can."""
        return None

    def cancel(self, play: Play[S]) -> None:
        """Closes the open procedure where it stands."""

    def settle(self, play: Play[S]) -> None:
        """Draws the consequences of the state, endings above all, after every command and hand edit."""

    def check(self, state: S) -> None:
        """Raises Invalid if figures that are each in range contradict one another."""

    def offers(self, state: S) -> Sequence[Answer]:
        """Likely next entries, shown while no question is open."""
        return ()

    def reminders(self, state: S) -> Sequence[str]:
        """What people forget and applies now, most pressing first."""
        return ()

    def charts(self, state: S) -> Mapping[tuple[str, str], int]:
        """The figures worth a chart, by chart and line. Each change becomes a Tracked event."""
        return {}

    def colours(self, state: S) -> Mapping[str, str]:
        """The charted lines that have a colour of their own at the table."""
        return {"Shadow": "red", "Enemy": "red"}

    def public(self, state: S) -> S:
        """The state as a spectator may see it."""
        return state

    @cached_property
    def commands(self) -> dict[str, Command]:
        return declared_in(*self.modules) | common_commands(self)

    def new(self, seed: int) -> S:
        return self.state_type(seed=seed)

    def table(self, state: S) -> Table:
        question = self.question(state)
        return {"game": self.key, "asks": question.name if question else None, **self.keys(state)}

    def read_state(self, data: Any) -> S:
        state = build(self.state_type, data)
        self.check(state)
        return state

    def apply(self, state: S, line: str, files: Files | None = None) -> Outcome:
        """The next state and what happened, or a Refusal."""
        try:
            return self._apply(state, line, files)
        except Refusal as refusal:
            if refusal.first and (later := self._in_spite_of(refusal.first, state, line)):
                raise type(refusal)(f"{refusal} Besides that: {later}") from None
            raise

    def _in_spite_of(self, first: Remedy, state: S, line: str) -> Illegal | None:
        """The objection that would stand even after the missing entries. Nobody should end a turn for nothing."""
        for _ in range(_MOST_REMEDIES):
            try:
                state = self._apply(state, first.command).state
            except Refusal:
                return None
            try:
                self._apply(state, line)
                return None
            except Refusal as refusal:
                if not refusal.first:
                    return refusal if isinstance(refusal, Illegal) and not self.ending(state) else None
                first = refusal.first
        return None

    def _apply(self, state: S, line: str, files: Files | None = None) -> Outcome:
        call = parse(line, self.commands)
        run = files(call.command) if files and call.command.reads_files else None
        play = self.carry_out(state, lambda play: self.run(play, call, run), call.forced)
        secret = any(p.secret and p.name in call.words for p in call.command.parameters)
        return Outcome(play.state, tuple(play.events), call.line(masked=True) if secret else " ".join(line.split()))

    def carry_out(self, state: S, act: Callable[[Play[S]], None], forced: bool = False) -> Play[S]:
        play = Play(state, forced)
        act(play)
        self.settle(play)
        play.state = self.read_state(to_builtins(play.state))
        # What happened comes first; the overridden rule is its footnote.
        play.events.sort(key=lambda event: isinstance(event, Forced))
        before = self.charts(state)
        for (chart, line), value in self.charts(play.state).items():
            if value != before.get((chart, line), 0):
                play.record(Tracked("", chart, line, value))
        return play

    def run(self, play: Play[S], call: Call, instead: Callable[..., None] | None = None) -> None:
        command = call.command
        self.admit(play, command)
        given = call.read(play.state)
        words: list[Any] = []
        for p in command.parameters:
            if not p.option and p.name in given:
                words.extend(given.pop(p.name) if p.many else [given.pop(p.name)])
        (instead or command.run)(play, *words, **given)

    def admit(self, play: Play[S], command: Command) -> None:
        """Refuses a command that has no place now, whatever its arguments."""
        question = self.question(play.state) if command.answers or command.starts else None
        if question and question.name not in command.answers:
            # Several procedures ask for dice, and only this one's verbs will do.
            offered = [answer.command.split()[0] for answer in question.answers]
            answering = [c.verb for c in self.commands.values() if question.name in c.answers and not c.starts]
            verbs = [verb for verb in answering if verb in offered or (question.typed and verb == question.typed.verb)]
            raise Invalid(
                f"A question is open: {question.prompt} It takes {listed([*(verbs or answering), 'cancel'], 'or')}."
            )
        if not question and command.answers and not command.starts:
            raise Invalid(f"{command.verb} answers the question {listed(command.answers, 'or')}, and none is open.")
        if not command.after_end and not command.answers and (ending := self.ending(play.state)):
            play.require(False, f"The game is over. {ending}")
