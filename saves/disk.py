"""Writing a file so that it is whole at every instant, and by one process at a time."""

import errno
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from redbook.saves.errors import Busy


def sidecar(path: Path) -> Path:
    """The folder of a save's lock and backups. Beside the save, so a rename within it is atomic."""
    return path.parent / ".redbook" / path.name


def write(path: Path, content: bytes, scratch: Path, before_replacing: Callable[[], None] = lambda: None) -> None:
    existing = path.exists()
    if existing and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    try:
        with scratch.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if existing:
            with suppress(OSError):  # some file systems have no modes
                shutil.copymode(path, scratch)
        before_replacing()
        scratch.replace(path)
    except OSError:
        with suppress(OSError):
            scratch.unlink()
        raise
    # Until its folder is synced, a power cut can undo the rename. Windows can't open a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def twin(path: Path, copy: Path) -> None:
    """A second name for the file as it is now, at no cost where links exist."""
    try:
        os.link(path, copy)
    except OSError:
        shutil.copy2(path, copy)


class Lock:
    """The system holds it for the process, so it ends with the process however that ends."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock, Timeout  # commands that only read don't pay for it

        sidecar(path).parent.mkdir(exist_ok=True)
        sidecar(path).mkdir(exist_ok=True)
        self._lock = FileLock(sidecar(path) / "lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise Busy(
                path, "it is open in another Redbook. Close it there, or follow it with `redbook watch`."
            ) from None

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> "Lock":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
