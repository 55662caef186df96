"""The commands that every game has."""

from typing import TYPE_CHECKING, Annotated, Any

from redbook.rules.core import limits
from redbook.rules.core.arguments import SWITCH, Given, Kind, Name, Text
from redbook.rules.core.commands import Command, command
from redbook.rules.core.events import Corrected, Noted
from redbook.rules.core.figures import Figure, spell_value
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.parsing import parse
from redbook.rules.core.play import Play

if TYPE_CHECKING:
    from redbook.rules.core.game import Game


@command("Add a line to the log.", after_end=True)
def note(play: Play[Any], text: Annotated[str, Text("the note", limits.COMMAND), "A note for the log"]) -> None:
    play.record(Noted(text))


@command("Show or hide all odds and advice.", after_end=True)
def odds(play: Play[Any], shown: Annotated[bool, SWITCH, "Show odds and advice?"]) -> None:
    play.change(odds=shown)
    play.tell(f"Odds and advice are {'shown' if shown else 'hidden'}.")


# These two are declared for help and completion. The history is the session's, so it carries them out.
@command("Take back the last command.", after_end=True)
def undo(play: Play[Any]) -> None:
    raise Invalid("There is nothing to undo.")


@command("Do again what was undone.", after_end=True)
def redo(play: Play[Any]) -> None:
    raise Invalid("There is nothing to redo.")


def common_commands(game: "Game[Any]") -> dict[str, Command]:
    def figures(state: Any) -> dict[str, Figure]:
        return {figure.key: figure for figure in game.figures(state)}

    class Key(Name):
        def read(self, word: str, state: Any, given: Given) -> str:
            if self.names(state).exactly(word) is None and word.lower() in game.table(state):
                raise Invalid(f"{word.lower()} can't be set: it follows from other figures, so correct those.")
            return super().read(word, state, given)

    class Value(Text):
        def resolve(self, given: Given, state: Any) -> Kind:
            return figures(state)[given["key"]].kind if "key" in given else self

    any_key = Key(lambda state: Names("figure", [*figures(state)]))
    any_value = Value("its new value")

    @command("Correct a figure to match the board.", after_end=True)
    def set_(play: Play[Any], key: Annotated[str, any_key, "Which figure?"], value: Annotated[Any, any_value]) -> None:
        figure = figures(play.state)[key]
        play.record(Corrected(f"Corrected {key}: {spell_value(value)}, was {spell_value(figure.value)}."))
        figure.put(play, value)

    @command("Let the app roll or draw for the open question.", after_end=True)
    def auto(play: Play[Any]) -> None:
        question = game.question(play.state)
        if not question:
            raise Invalid("No question is open, so there is nothing to roll or draw.")
        answer = game.roll_for(play)
        if answer is None:
            raise Invalid(f"Dice can't answer this: {question.prompt}")
        game.run(play, parse(answer, game.commands))

    @command("Close the open procedure where it stands.", after_end=True)
    def cancel(play: Play[Any]) -> None:
        if not game.question(play.state):
            raise Invalid("No question is open, so there is nothing to cancel.")
        game.cancel(play)

    declared = [run.__dict__["command"] for run in (undo, redo, set_, auto, cancel, note, odds)]
    return {each.verb: each for each in declared}
