"""Earlier versions of a save: a few that roll over, and those kept because something would be lost."""

import os
import re
from pathlib import Path
from typing import Literal, NamedTuple

from redbook.rules.core.names import fold
from redbook.saves import disk, format, salvage
from redbook.saves.errors import Damaged, SaveError, reason
from redbook.saves.reading import decode, read_bytes

Sort = Literal["backup", "abandoned", "outside", "damaged", "migrated"]
RECENT, MILESTONES, MILESTONE_EVERY = 3, 3, 25


class Backup(NamedTuple):
    number: int
    sort: str
    path: Path


def listed(path: Path) -> list[Backup]:
    """Newest first."""
    try:
        names = [(re.fullmatch(r"(\d{1,9})-([a-z]+)\.toml", each.name), each) for each in disk.sidecar(path).iterdir()]
    except OSError:
        return []
    return sorted((Backup(int(found[1]), found[2], each) for found, each in names if found), reverse=True)


def keep(path: Path, sort: Sort, content: bytes | None = None) -> Path:
    """Keeps the content or, without any, the file as it stands."""
    earlier = listed(path)
    number = earlier[0].number + 1 if earlier else 1
    copy = disk.sidecar(path) / f"{number:05}-{sort}.toml"
    if content is None:
        disk.twin(path, copy)
    elif sort == "backup":
        copy.write_bytes(content)  # not synced: the save itself is, and a torn backup is passed over
    else:
        disk.write(copy, content, disk.sidecar(path) / "backup.tmp")
    older = [backup for backup in earlier if backup.sort == "backup"][RECENT - (sort == "backup") :]
    milestones = [backup for backup in older if backup.number % MILESTONE_EVERY == 0][:MILESTONES]
    for backup in older:
        if backup not in milestones:
            backup.path.unlink(missing_ok=True)
    return copy


def _game_in(content: bytes) -> list[str]:
    """What tells one game from another: which it is, its seed and its first command."""
    text = decode(content)
    found = (re.search(rf'(?im)^\s*{key}\s*=\s*"?([^"\n#]*)', text) for key in ("game", "seed", "command"))
    return [fold(each[1]) for each in found if each]


def retire(path: Path, unless_of: bytes | None = None) -> None:
    """Backups belong to a game. Another one under the same name must neither be offered them nor roll them over."""
    rolling = [backup for backup in listed(path) if backup.sort == "backup"]
    if rolling and unless_of:
        newest = rolling[0].path.read_bytes()
        if newest == unless_of or all(map(str.__eq__, _game_in(newest), _game_in(unless_of))):
            return
    for backup in rolling:
        backup.path.replace(backup.path.with_name(f"{backup.number:05}-former.toml"))


def newest_good(path: Path) -> tuple[Path, format.Loaded] | None:
    for backup in listed(path):
        if backup.sort == "backup":
            try:
                return backup.path, format.load(read_bytes(backup.path), backup.path)
            except SaveError:
                continue
    return None


def restore(path: Path) -> str:
    """Puts the newest good backup in place of a damaged or missing save, and says what was done."""
    path = disk.resolved(path)
    try:
        if os.path.lexists(path):
            format.load(read_bytes(path), path)
            raise SaveError(path, "it opens as it is, so nothing was restored. Undo goes back within a game.")
    except Damaged:
        pass
    if not (good := newest_good(path)):
        hint = " `redbook open` offers a copy of its position, without the history."
        raise SaveError(path, f"there is no good backup of it.{hint if salvage.position(path) else ''}")
    backup, (record, *_) = good
    try:
        with disk.Lock(path):
            content = backup.read_bytes()
            kept = keep(path, "damaged") if path.exists() else None
            disk.write(path, content, disk.sidecar(path) / "save.tmp")
    except OSError as error:
        raise SaveError(path, f"it can't be restored: {reason(error)}.") from None
    restored = f"Restored {path}: {record.game.headline(record.state).rstrip('.')}."
    return f"{restored} The damaged file is kept as {kept}." if kept else restored
