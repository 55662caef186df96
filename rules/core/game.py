"""The one reducer through which every command of every game passes."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from redbook.rules.core.commands import Command, declared_in
from redbook.rules.core.common import common_commands
from redbook.rules.core.deeds import verb_of
from redbook.rules.core.events import Began, Ended, Event, Forced, Tracked, Warned
from redbook.rules.core.objections import Illegal, Invalid, Refusal, Remedy, Unseen
from redbook.rules.core.parsing import Call, parse
from redbook.rules.core.play import MAIN, Play, S
from redbook.rules.core.questions import Question
from redbook.rules.core.ruleset import Ruleset
from redbook.rules.core.schema import data_of
from redbook.rules.core.seats import WATCH, Seat, Sight
from redbook.rules.core.words import listed

Files = Callable[[Command], Callable[..., None]]
_MOST_REMEDIES = 3


class Outcome(NamedTuple):
    state: Any
    events: tuple[Event, ...]
    command: str  # as the history keeps it, with secrets masked


def _answered_by(question: Question, command: Command) -> list[str]:
    """A command that suits several steps is any player's, unless the question offers it."""
    offered = [a.seat or question.seat for a in question.answers if verb_of(a.intent) == command.verb]
    typed = question.typed and question.typed.verb == command.verb
    return offered or [question.seat if typed or len(command.answers) == 1 else ""]


class Game(Ruleset[S]):
    @cached_property
    def commands(self) -> dict[str, Command]:
        return declared_in(*self.modules) | common_commands(self, self._run_line)

    def apply(self, state: S, line: str, files: Files | None = None, seat: Seat = MAIN) -> Outcome:
        """The next state and what happened, or a Refusal. A seat's refusal is made from its view alone."""
        try:
            return self._attempt(state, line, files, seat)
        except Refusal:
            if seat.name is None:
                raise
        self._attempt(self.view(state, seat), line, None, seat)
        raise Unseen

    def preview(self, sight: Sight[S], line: str) -> Outcome | None:
        """What the command would do, or None where that turns on the app's dice, a secret or a file."""
        command = parse(line, self.commands).command
        try:
            outcome = None if command.reads_files else self._attempt(sight.state, line, None, sight.seat)
        except Unseen:
            return None
        if not outcome or any(p.secret for p in command.parameters):
            return None
        return outcome._replace(events=sight.seat.hears(outcome.events))

    def _attempt(self, state: S, line: str, files: Files | None, seat: Seat) -> Outcome:
        try:
            return self._apply(state, line, files, seat)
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

    def _apply(self, state: S, line: str, files: Files | None = None, seat: Seat = MAIN) -> Outcome:
        call = parse(line, self.commands)
        run = files(call.command) if files and call.command.reads_files else None
        play = self.carry_out(Play(state, call.forced, seat), lambda play: self.run(play, call, run))
        secret = any(p.secret and p.name in call.words for p in call.command.parameters)
        return Outcome(play.state, tuple(play.events), call.line(masked=True) if secret else " ".join(line.split()))

    def carry_out(self, play: Play[S], act: Callable[[Play[S]], None]) -> Play[S]:
        """The act, and everything that follows from it."""
        before = play.before
        act(play)
        self.settle(play)
        while (stood := play.state).top:
            self.procedures[type(stood.top)].resume(play)
            if play.state == stood:
                break
            self.settle(play)
        play.state = self.read_state(data_of(play.state, before))
        self._announce(play, before)
        # What happened comes first; the rule that it broke is its footnote.
        play.events.sort(key=lambda event: isinstance(event, Forced | Warned))
        charted = self.charts(before)
        for (chart, line), value in self.charts(play.state).items():
            if value != charted.get((chart, line), 0):
                play.record(Tracked("", chart, line, value))
        return play

    def _announce(self, play: Play[S], before: S) -> None:
        if (ending := self.ending(play.state)) == self.ending(before):
            return
        if ending:
            play.record(Ended(self.verdict(play.state) or ending))
            for line in self.standings(play.state):
                play.tell(line)
        elif not any(isinstance(event, Began) for event in play.events):
            play.tell("The game goes on.")

    def _run_line(self, play: Play[S], line: str) -> None:
        self.run(play, parse(line, self.commands))

    def run(self, play: Play[S], call: Call, instead: Callable[..., None] | None = None) -> None:
        command = call.command
        self.admit(play, command)
        given = call.read(play.state)
        words: list[Any] = []
        for p in command.parameters:
            if not p.option and p.name in given:
                words.extend(given.pop(p.name) if p.many else [given.pop(p.name)])
        (instead or command.run)(play, *words, **given)

    def permit(self, seat: Seat, command: Command) -> None:
        """Refuses a command that is never this seat's. That can't be forced."""
        if seat.name == WATCH:
            raise Invalid("Spectators can enter nothing.")
        if seat.name and command.reads_files:
            raise Invalid(f"{command.verb} reads or writes files, so it is for the main screen only.")
        if not seat.plays(command.only):
            raise Invalid(f"{command.verb} is only for whoever plays {command.only}.")

    def admit(self, play: Play[S], command: Command) -> None:
        """Refuses a command that has no place now, whatever its arguments."""
        self.permit(play.seat, command)
        question = self.question(play.state) if command.answers or command.starts else None
        if question and question.name not in command.answers:
            # Several procedures ask for dice, and only this one's verbs will do.
            offered = [verb_of(answer.intent) for answer in question.answers]
            answering = [c.verb for c in self.commands.values() if question.name in c.answers and not c.starts]
            verbs = [verb for verb in answering if verb in offered or (question.typed and verb == question.typed.verb)]
            raise Invalid(
                f"A question is open: {question.prompt} It takes {listed([*(verbs or answering), 'cancel'], 'or')}."
            )
        if question:
            parts = _answered_by(question, command)
            play.require(any(map(play.seat.plays, parts)), f"That answer is for whoever plays {parts[0]}.")
        if not question and command.answers and not command.starts:
            raise Invalid(f"{command.verb} answers the question {listed(command.answers, 'or')}, and none is open.")
        if not command.after_end and not command.answers and (ending := self.ending(play.state)):
            play.require(False, f"The game is over. {ending}")
