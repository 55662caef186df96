"""The players' army lists and chart: reading them into a game, and keeping them for the next."""

from pathlib import Path

from msgspec.structs import asdict

from redbook.rules.core.limits import printable
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.hott import lists
from redbook.rules.hott.state import State
from redbook.rules.hott.tables import Tables, carry_over
from redbook.saves import memory
from redbook.saves.errors import SaveError

KEPT = "hott-lists"


class _Sparse(Tables, frozen=True, omit_defaults=True):
    """Written without empty parts, which would clash with ones that a player adds by hand."""


def anything_kept() -> bool:
    return memory.path_of(KEPT).is_file()


def keep(before: Tables, after: Tables) -> None:
    """Only the change is carried over, so a game that never recalled the lists can't wipe them."""
    memory.remember(KEPT, _Sparse(**asdict(carry_over(memory.recall(Tables, KEPT), before, after))))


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
    try:
        path = Path(file).expanduser()
    except RuntimeError:
        raise Invalid(f"{file}: there is no such home folder.") from None
    _read(play, path)


def recall(play: Play[State]) -> None:
    if not anything_kept():
        raise Invalid(printable(f"No lists have been kept yet. They would be in {memory.path_of(KEPT)}."))
    _read(play, memory.path_of(KEPT))
