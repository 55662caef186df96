"""The commands that every game has."""

from collections.abc import Callable
from typing import Annotated, Any

from redbook.rules.core import limits
from redbook.rules.core.arguments import SWITCH, Choice, Given, Kind, Name, Number, OrNone, Text
from redbook.rules.core.commands import REST, Command, command
from redbook.rules.core.events import Corrected, Noted
from redbook.rules.core.figures import Figure, spell_value
from redbook.rules.core.names import DASHES, Names
from redbook.rules.core.objections import Illegal, Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.ruleset import Ruleset

STRIKE = "none"  # in place of an amendment's command


@command("Add a line to the log.", after_end=True)
def note(play: Play[Any], text: Annotated[str, Text("the note", limits.COMMAND), "A note for the log"]) -> None:
    play.record(Noted(text))


@command("Show or hide all odds and advice.", after_end=True)
def odds(play: Play[Any], shown: Annotated[bool, SWITCH, "Show odds and advice?"]) -> None:
    play.change(odds=shown)
    play.tell(f"Odds and advice are {'shown' if shown else 'hidden'}.")


# These three are declared for help and completion. The history is the session's, so it carries them out.
@command("Take back the last command.", after_end=True, of_history=True)
def undo(play: Play[Any]) -> None:
    raise Invalid("There is nothing to undo.")


@command("Do again what was undone.", after_end=True, of_history=True)
def redo(play: Play[Any]) -> None:
    raise Invalid("There is nothing to redo.")


@command("Replace an entry of the log, and work out again what follows it.", after_end=True, of_history=True)
def amend(
    play: Play[Any],
    entry: Annotated[int, Number(1, 10**7), "Which entry of the log?"],
    command: Annotated[str, Text(f"a command, or {STRIKE} to strike it out", limits.COMMAND), "What was it?", REST],
) -> None:
    raise Invalid("There is nothing to amend.")


class _Shiftable(Kind):
    """A count, or +N or -N from what it is. A figure that can be negative has no such spelling."""

    def __init__(self, figure: Figure, count: Number) -> None:
        super().__init__(figure.kind.hint, figure.kind.offer)
        self.figure, self.count = figure, count

    def read(self, word: str, state: Any, given: Given) -> Any:
        if word.strip().translate(DASHES)[:1] not in ("+", "-"):
            return self.figure.kind.read(word, state, given)
        now = self.figure.value if isinstance(self.figure.value, int) else 0
        value = now + Number(-(10**9), 10**9).read(word, state, given)
        if not self.count.low <= value <= self.count.high:
            raise Invalid(f"{self.figure.key} is {now}, and {word.strip()} makes {value}. It is {self.count.hint}.")
        return value

    def everything(self, state: Any, given: Given) -> list[Choice]:
        return [*self.figure.kind.everything(state, given)]


def _value_kind(figure: Figure) -> Kind:
    count = figure.kind.kind if isinstance(figure.kind, OrNone) else figure.kind
    return _Shiftable(figure, count) if isinstance(count, Number) and count.low >= 0 else figure.kind


def common_commands(game: Ruleset[Any], run: Callable[[Play[Any], str], None]) -> dict[str, Command]:
    def figures(state: Any) -> dict[str, Figure]:
        return {figure.key: figure for figure in game.figures(state)}

    class Key(Name):
        def read(self, word: str, state: Any, given: Given) -> str:
            keys = () if self.names(state).exactly(word) else game.table(state)
            if key := next((key for key in keys if key.lower() == word.lower()), None):
                source = game.sources.get(key) or game.sources.get(key.partition(".")[0])
                raise Invalid(f"{key} can't be set: it follows from {source or 'other figures, so correct those'}.")
            return super().read(word, state, given)

    class Value(Text):
        def resolve(self, given: Given, state: Any) -> Kind:
            return _value_kind(figures(state)[given["key"]]) if "key" in given else self

    any_key = Key(lambda state: Names("figure", [*figures(state)]))
    any_value = Value("its new value")

    @command("Correct a figure to match the board. +N or -N adds to a count.", after_end=True)
    def set_(play: Play[Any], key: Annotated[str, any_key, "Which figure?"], value: Annotated[Any, any_value]) -> None:
        figure = figures(play.state)[key]
        if not play.seat.plays(figure.seat):
            raise Invalid(f"{key} is only for whoever plays {figure.seat}.")
        told = f"Corrected {key}: {spell_value(value)}, was {spell_value(figure.value) or 'none'}."
        play.record(Corrected(told, seat=figure.seat, overheard="Corrected a hidden figure." if figure.seat else ""))
        figure.put(play, value)

    @command("Let the app roll or draw for the open question.", after_end=True)
    def auto(play: Play[Any]) -> None:
        run(play, rolled_answer(game, play))

    @command("Close the open procedure where it stands.", after_end=True)
    def cancel(play: Play[Any]) -> None:
        if not play.state.top:
            raise Invalid("No question is open, so there is nothing to cancel.")
        game.procedures[type(play.state.top)].cancel(play)

    declared = [run.__dict__["command"] for run in (undo, redo, amend, set_, auto, cancel, note, odds)]
    return {each.verb: each for each in declared}


def rolled_answer(game: Ruleset[Any], play: Play[Any]) -> str:
    """The command that answers the open question with the app's own dice."""
    if not (question := game.question(play.state)):
        raise Invalid("No question is open, so there is nothing to roll or draw.")
    if not play.seat.plays(question.seat) and not play.forced:
        raise Illegal(f"That roll is for whoever plays {question.seat}.")
    if not (answer := game.procedures[type(play.state.top)].roll(play)):
        raise Invalid(f"Dice can't answer this: {question.prompt}")
    return answer
