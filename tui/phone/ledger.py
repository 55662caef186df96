"""What must outlive a restart and has no place in the save: secrets, the port, the step and replies.

It is an SQLite file in the user's own settings folder, since a save's folder may be shared or synced.
"""

import hashlib
import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from redbook.saves import Session, memory
from redbook.tui.phone import limits

_LETTERS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"  # no two that look alike
_LENGTH = 22  # 128.9 bits
_TABLES = """
    CREATE TABLE IF NOT EXISTS secrets (seat TEXT PRIMARY KEY, secret TEXT);
    CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value);
    CREATE TABLE IF NOT EXISTS receipts (seat TEXT, id TEXT, mark TEXT, reply BLOB, PRIMARY KEY (seat, id));
"""


def path_for(session: Session) -> Path:
    """A copy of the game has links of its own, and so has a new game in the same file."""
    whose = os.fsencode(session.path) + f"\0{session.game.key}\0{session.state.seed}".encode()
    return memory.folder() / "phones" / f"{hashlib.sha256(whose).hexdigest()[:32]}.sqlite"


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.parent.mkdir(parents=True, exist_ok=True)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    path.touch(mode=0o600)  # SQLite gives its other files the same mode
    store = sqlite3.connect(path, isolation_level=None, timeout=0)
    try:
        store.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; {_TABLES}")
    except sqlite3.Error:
        store.close()
        raise
    return store


def _in_memory() -> sqlite3.Connection:
    store = sqlite3.connect(":memory:", isolation_level=None)
    store.executescript(_TABLES)
    return store


class Ledger:
    """Play never stops for it: where its file can't be written it goes on in memory, and says so."""

    def __init__(self, path: Path, notices: list[str]) -> None:
        self.path, self._notices = path, notices
        try:
            self._store = self._open()
        except (OSError, sqlite3.Error) as error:
            self._store = _in_memory()
            self._complain(error)
        self.secrets: dict[str, str] = dict(self._run("SELECT seat, secret FROM secrets"))

    def _open(self) -> sqlite3.Connection:
        try:
            return _connect(self.path)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            self._notices.append("The file of the phones' links was damaged, so every seat has a new link.")
            self.path.unlink()
            return _connect(self.path)

    def _complain(self, error: Exception) -> None:
        why = getattr(error, "strerror", None) or str(error)
        self._notices.append(f"{self.path.parent} can't be written: {why.lower()}. Links may change at a restart.")

    def _run(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._store.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            self._complain(error)
            self._go_on_in(_in_memory())
            return self._store.execute(sql, values).fetchall()

    def _go_on_in(self, store: sqlite3.Connection) -> None:
        with suppress(sqlite3.Error), closing(self._store):
            self._store.backup(store)
        self._store = store

    def move(self, path: Path) -> None:
        """The game goes on in another file, and its links go with it."""
        old, self.path = self.path, path
        try:
            self._go_on_in(_connect(path))
            old.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            self._complain(error)

    def close(self) -> None:
        self._store.close()

    def __getitem__(self, name: str) -> Any:
        found = self._run("SELECT value FROM facts WHERE name = ?", name)
        return found[0][0] if found else None

    def __setitem__(self, name: str, value: int | str) -> None:
        self._run("REPLACE INTO facts VALUES (?, ?)", name, value)

    def _surely(self, sql: str, *values: object) -> None:
        """On the disk before it returns."""
        self._run("PRAGMA synchronous = FULL")
        self._run(sql, *values)
        self._run("PRAGMA synchronous = NORMAL")

    def renew(self, seat: str, secret: str = "") -> None:
        self.secrets[seat] = secret or "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        self._surely("REPLACE INTO secrets VALUES (?, ?)", seat, self.secrets[seat])

    def rename(self, old: str, new: str) -> None:
        """The link follows its player, and so do the replies."""
        secret = self.secrets[old]
        self.renew(old)
        self.renew(new, secret)
        self._run("UPDATE OR REPLACE receipts SET seat = ? WHERE seat = ?", new, old)

    def reply(self, seat: str, id: str) -> bytes | None:
        found = self._run("SELECT reply FROM receipts WHERE seat = ? AND id = ?", seat, id)
        return found[0][0] if found else None

    def begin(self, seat: str, id: str, mark: str) -> None:
        """Before the save is written, so that no command is ever in the save and unknown here."""
        self._surely("REPLACE INTO receipts VALUES (?, ?, ?, NULL)", seat, id, mark)

    def finish(self, seat: str, id: str, reply: bytes) -> None:
        self._run("REPLACE INTO receipts VALUES (?, ?, NULL, ?)", seat, id, reply)

    def forget(self, seat: str, id: str) -> None:
        self._run("DELETE FROM receipts WHERE seat = ? AND id = ?", seat, id)

    def unfinished(self) -> list[tuple[str, str, str]]:
        """The seat, id and mark of each command that was cut off."""
        return self._run("SELECT seat, id, mark FROM receipts WHERE reply IS NULL")

    def trim(self) -> None:
        ranked = "SELECT rowid AS row, row_number() OVER (PARTITION BY seat ORDER BY rowid DESC) AS age FROM receipts"
        self._run(f"DELETE FROM receipts WHERE rowid IN (SELECT row FROM ({ranked}) WHERE age > ?)", limits.REPLIES)
