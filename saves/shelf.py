"""The folder of saved games: listing, naming, copying, and deleting with a way back."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from redbook.rules.catalogue import GAMES
from redbook.rules.core import limits
from redbook.saves import disk, format, memory
from redbook.saves.errors import SaveError, reason
from redbook.saves.reading import read_bytes
from redbook.saves.session import Session

EXAMPLES = Path(__file__).with_name("examples")


class Shelved(NamedTuple):
    path: Path
    modified: float
    title: str
    game: str = ""  # its title
    headline: str = ""
    problem: str = ""  # why it can't be opened


def folder() -> Path:
    if chosen := os.environ.get("REDBOOK_SAVES"):
        return disk.expanded(chosen)
    from platformdirs import user_data_path

    return user_data_path("redbook", appauthor=False) / "saves"


def rescued() -> Path:
    """For a game that could be written nowhere else when the app had to stop."""
    return memory.folder() / "rescued"


def rescue(session: Session) -> str:
    """Makes sure that the last good state is on disk somewhere, and says where."""
    import tempfile  # slow to import, for the shell's commands

    for place in (None, folder(), rescued(), Path(tempfile.gettempdir())):
        with suppress(SaveError):
            if session.trouble and place:
                session.save_as(free_path(place, f"rescued-{session.game.key}"))
            elif session.trouble:
                session.save()
    if session.trouble:
        return f"The game could not be saved: {session.trouble}"
    return f"Your game is saved in {session.path}"


def _bin() -> Path:
    return folder() / ".redbook" / "deleted"


def look_at(path: Path) -> Shelved:
    modified = 0.0
    try:
        raw = read_bytes(path)
        modified = path.stat().st_mtime
        record = format.skim(raw, path)
    except (SaveError, OSError) as error:
        problem = error.problem if isinstance(error, SaveError) else reason(error)
        return Shelved(path, modified, limits.printable(path.name), problem=problem)
    return Shelved(path, modified, record.title, record.game.title, record.game.headline(record.state))


def _listed(*places: Path) -> list[Shelved]:
    found: list[Shelved] = []
    for place in places:
        try:
            files = sorted(path for path in place.iterdir() if not path.name.startswith("."))
            found += [look_at(path) for path in files if path.suffix == ".toml" or disk.sidecar(path).is_dir()]
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            found.append(Shelved(place, 0, limits.printable(str(place)), problem=f"it can't be read: {reason(error)}."))
    return sorted(found, key=lambda save: -save.modified)


def saves() -> list[Shelved]:
    """Newest first. One that can't be read is listed with its problem."""
    return _listed(folder(), rescued())


def deleted() -> list[Shelved]:
    return _listed(_bin())


def examples() -> list[Shelved]:
    return [look_at(EXAMPLES / f"{game}.toml") for game in GAMES]


def free_path(place: Path, stem: str, suffix: str = ".toml") -> Path:
    names: Iterator[Path] = (place / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in names if not os.path.lexists(path))


def new_path(game: str) -> Path:
    """From the game and the date, never from a title: players' text chooses no path."""
    return free_path(folder(), f"{game}-{date.today()}")


def duplicate(path: Path, suffix: str = "") -> Session:
    """A copy on the shelf, history and all, to play on from."""
    record = Session.read(path).record
    record.title = record.title[: limits.NAME - len(suffix)] + suffix
    return Session.begin(record, new_path(record.game.key))


def _move(path: Path, place: Path) -> Path:
    try:
        with disk.Lock(path):
            place.mkdir(parents=True, exist_ok=True)
            target = free_path(place, path.name.removesuffix(".toml"))
            path.rename(target)
            if disk.sidecar(target).exists():
                disk.sidecar(target).rename(free_path(disk.sidecar(target).parent, f"former-{path.stem}"))
        disk.sidecar(target).parent.mkdir(exist_ok=True)
        disk.sidecar(path).rename(disk.sidecar(target))
    except OSError as error:
        raise SaveError(path, f"it can't be moved: {reason(error)}.") from None
    return target


def delete(path: Path) -> Path:
    """Only moves it, with its backups. Nothing here ever erases a game."""
    return _move(path, _bin())


def undelete(path: Path) -> Path:
    return _move(path, folder())


def calculator() -> Path:
    """The one save behind the battle calculator, so that a lone battle can be resumed too."""
    path = folder() / "battle-calculator.toml"
    if not path.exists():
        with Session.create("wotr", path, title="Battle calculator") as session:
            session.record.state = session.game.apply(session.state, "set calculator yes").state
            session.save()
    return path
