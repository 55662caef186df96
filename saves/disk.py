"""Writing a file so that it is whole at every instant, and by one process at a time."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from redbook.saves.errors import Busy

_PATIENCE = (0.01, 0.02, 0.05, 0.1, 0.2)  # seconds


def resolved(path: str | os.PathLike[str]) -> Path:
    """Through links, so that every name of a save has the same lock."""
    return Path(os.path.realpath(path))


def sidecar(path: Path) -> Path:
    """The folder of a save's lock and backups. Beside the save, so a rename within it is atomic."""
    return path.parent / ".redbook" / path.name


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # there, fsync stops at the drive's cache; not every file system can do more
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _replace(scratch: Path, path: Path) -> None:
    """Windows refuses while another process has the file open, as a spectator or a virus scanner briefly does."""
    for pause in _PATIENCE:
        with suppress(PermissionError):
            scratch.replace(path)
            return
        time.sleep(pause)
    scratch.replace(path)


def write(path: Path, content: bytes, scratch: Path, before_replacing: Callable[[], None] = lambda: None) -> None:
    existing = path.exists()
    if existing and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    try:
        with scratch.open("wb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        if existing:
            with suppress(OSError):  # some file systems have no modes
                scratch.chmod(stat.S_IMODE(path.stat().st_mode))
        before_replacing()
        _replace(scratch, path)
    except OSError:
        with suppress(OSError):
            scratch.unlink()
        raise
    # Until its folder is synced, a power cut can undo the rename. Windows can't open a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def twin(path: Path, copy: Path) -> None:
    """A second name for the file as it is now, at no cost where links exist."""
    try:
        os.link(path, copy)
    except OSError:
        copy.write_bytes(path.read_bytes())


class Lock:
    """The system holds it for the process, so it ends with the process however that ends.

    These are the two calls that the filelock package makes; importing that takes a sixth of a `redbook do`.
    """

    def __init__(self, path: Path) -> None:
        sidecar(path).parent.mkdir(exist_ok=True)
        sidecar(path).mkdir(exist_ok=True)
        self._file = (sidecar(path) / "lock").open("ab")
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(self._file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            self.release()
            raise Busy(
                path, "it is open in another Redbook. Close it there, or follow it with `redbook watch`."
            ) from None
        except OSError:
            pass  # a file system without locks: a second writer is then met as an outside edit

    def release(self) -> None:
        self._file.close()

    def __enter__(self) -> "Lock":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
