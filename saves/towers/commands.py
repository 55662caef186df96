"""The command of The Two Towers that changes the library's file."""

from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.towers.state.position import State
from redbook.rules.towers.table import library
from redbook.saves import memory
from redbook.saves.errors import SaveError


def forget(play: Play[State], type_: str, number: int, *, effect: str = "") -> None:
    file = library.LibraryMemory.file
    try:
        memory.remember(file, library.without(memory.recall(library.Library, file), type_, number, effect))
    except SaveError as problem:
        raise Invalid(str(problem)) from None
    play.tell(f"The {type_} piece with the number {number} is no longer offered.")


TWINS = {library.forget: forget}
