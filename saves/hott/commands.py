"""Reading the players' army lists and chart into a game."""

from pathlib import Path

from redbook.rules.core.limits import printable
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.hott.muster import lists
from redbook.rules.hott.muster.memory import KeptLists
from redbook.rules.hott.state.players_tables import Tables
from redbook.rules.hott.state.position import State
from redbook.saves import disk, memory
from redbook.saves.errors import SaveError


def _read(play: Play[State], path: Path) -> None:
    try:
        tables = memory.read_as(Tables, path)
        tables.check()
    except SaveError as problem:
        raise Invalid(str(problem)) from None
    except Invalid as problem:
        raise Invalid(printable(f"{path}: {problem}")) from None
    if tables == Tables():
        raise Invalid(printable(f"{path}: it holds no lists, chart, types or outcomes."))
    lists.take(play, tables)
    play.tell(f"Loaded {lists.summary(tables)}.")


def load(play: Play[State], file: str) -> None:
    _read(play, disk.expanded(file))


def recall(play: Play[State]) -> None:
    path = memory.path_of(KeptLists.file)
    if not path.is_file():
        raise Invalid(printable(f"No lists have been kept yet. They would be in {path}."))
    _read(play, path)


TWINS = {lists.load: load, lists.recall: recall}
