"""Writing a file so that it is whole at every instant, and by one process at a time."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from redbook.saves.errors import Busy

if TYPE_CHECKING:
    from concurrent.futures import Executor

_PATIENCE = (0.01, 0.02, 0.05, 0.1, 0.2)  # seconds
_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP)  # there, a second writer is met as an outside edit


def resolved(path: str | os.PathLike[str]) -> Path:
    """Through links, so that every name of a save has the same lock."""
    return Path(os.path.realpath(path))


def expanded(typed: str) -> Path:
    """With `~` as the home folder. Where it names nobody's, as in `~friday.toml`, it is a letter."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111  (Path's own raises there)


def stamp(path: Path) -> object:
    """It differs once the file has been written or replaced."""
    facts = path.stat()
    return facts.st_ino, facts.st_mtime_ns, facts.st_size


@lru_cache(maxsize=8)  # a save asks for it several times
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


@cache
def _syncer() -> "Executor":
    from concurrent.futures import ThreadPoolExecutor  # only the app needs it, and has it already

    return ThreadPoolExecutor(1)


def _fill(scratch: Path, content: bytes | Sequence[bytes]) -> object:
    with scratch.open("wb") as file:
        file.writelines([content] if isinstance(content, bytes) else content)
        file.flush()
        written = _backdated(scratch)
        _sync(file.fileno())
    return written


def _fill_during(scratch: Path, content: bytes | Sequence[bytes], work: Callable[[], None]) -> object:
    filling = _syncer().submit(_fill, scratch, content)
    try:
        work()
    finally:
        written = filling.result()
    return written


def _backdated(path: Path) -> object:
    """Its stamp, once it is dated a tick earlier: even a write in the same instant will then change that."""
    with suppress(OSError):
        written = path.stat().st_mtime_ns
        os.utime(path, ns=(written, written - 1))
        if path.stat().st_mtime_ns < written:
            return stamp(path)
    return None


def write(
    path: Path,
    content: bytes | Sequence[bytes],
    scratch: Path,
    before_replacing: Callable[[], None] = lambda: None,
    meanwhile: Callable[[], None] | None = None,
) -> object:
    """Returns a stamp that the file keeps until it is written to, or None where the file system gives none."""
    existing = path.exists()
    if existing and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    try:
        written = _fill_during(scratch, content, meanwhile) if meanwhile else _fill(scratch, content)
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
    return written


def twin(path: Path, copy: Path) -> None:
    """A second name for the file as it is now, at no cost where links exist."""
    try:
        os.link(path, copy)
    except OSError:
        copy.write_bytes(path.read_bytes())


class Lock:
    """The system holds it for the process, so it ends with the process however that ends."""

    def __init__(self, path: Path) -> None:
        import filelock  # slow to import, and only a writer needs it

        sidecar(path).parent.mkdir(exist_ok=True)
        sidecar(path).mkdir(exist_ok=True)
        # Kept on release and never a marker file: deleting or leaving one could let in, or shut out, the next writer.
        self._lock = filelock.FileLock(
            sidecar(path) / "lock", blocking=False, thread_local=False, preserve_lock_file=True
        )
        try:
            self._lock.acquire()
        except filelock.Timeout:
            raise Busy(
                path, "it is open in another Redbook. Close it there, or follow it with `redbook watch`."
            ) from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> "Lock":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
