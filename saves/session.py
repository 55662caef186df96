"""An open game. Every command passes through `Session.do`, so none can miss the history or the save."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from redbook.rules import catalogue
from redbook.rules.core import limits
from redbook.rules.core.commands import Command
from redbook.rules.core.game import Game
from redbook.rules.core.objections import Invalid, Refusal
from redbook.rules.core.parsing import parse
from redbook.rules.core.ruleset import Table
from redbook.rules.core.seats import Seat, Sight
from redbook.saves import amending, backups, changes, disk, format, hand_edits
from redbook.saves.errors import SaveError, Unsaved, reason
from redbook.saves.history import Entry, Record, said, warnings
from redbook.saves.reading import MOST_BYTES, read_bytes
from redbook.saves.remembering import Remembering

StrPath = str | os.PathLike[str]
MOST_SEED = 2**128 - 1


class Session:
    def __init__(self, path: Path, record: Record, read_only: bool = False) -> None:
        """Internal: use `create`, `open` or `read`."""
        self.path, self.record, self.read_only = path, record, read_only
        self.trouble: str | None = None  # why the file is behind the game
        self.notices: list[str] = []  # what the players should hear about the file; whoever shows them clears them
        self.warnings: list[str] = []  # of the last command
        self._remembering = Remembering(record.game.memory, self.notices)
        self._lock: disk.Lock | None = None
        self._writer = format.Writer()
        self._on_disk: list[bytes] = []  # in pieces, as last read or written
        self._stamp: object = None  # of the file as we wrote it; while that holds, it needn't be read
        self._to_keep: list[tuple[backups.Sort, bytes]] = []
        self._jumped = False
        self._to_back_up: list[bytes] = []
        # Internal. The save never waits, but its backup may: the app writes that once the screen is painted.
        self.soon: Callable[[Callable[[], None]], object] = lambda work: work()

    @classmethod
    def create(cls, game: str, path: StrPath, *, title: str = "", seed: int | None = None) -> Self:
        """Starts a game in a new file."""
        rules = catalogue.game(catalogue.GAMES.find(game))
        if seed is not None and not 0 <= seed <= MOST_SEED:
            raise Invalid(f"A seed is a whole number from 0 to {MOST_SEED}.")
        state = rules.new(int.from_bytes(os.urandom(16)) if seed is None else seed)
        session = cls(disk.resolved(path), Record(rules, _title(title) or rules.title, state))
        session.record.state = rules.read_state(changes.plain(session._remembering.begin(state)))
        session.save_as(path)
        return session

    @classmethod
    def begin(cls, record: Record, path: StrPath) -> Self:
        session = cls(disk.resolved(path), record)
        session.save_as(path)
        return session

    @classmethod
    def open(cls, path: StrPath) -> Self:
        """Resumes a game, as its only writer until `close`."""
        path, lock = disk.resolved(path), None
        if os.path.isfile(path):
            with suppress(OSError):  # in a read-only folder play goes on, and saving says why it can't
                lock = disk.Lock(path)
        try:
            raw = read_bytes(path)
            record, edit, migrated = format.load(raw, path)
        except BaseException:
            if lock:
                lock.release()
            raise
        session = cls(path, record)
        session._lock, session._on_disk = lock, [raw]
        if lock:
            with suppress(OSError):
                backups.retire(path, unless_of=raw)
        if migrated:
            session._to_keep.append(("migrated", raw))
        if edit:
            session._take(edit)
            with suppress(Unsaved):
                session.save()
        return session

    @classmethod
    def read(cls, path: StrPath) -> Self:
        """The game as it stands, without locking or writing anything."""
        path = disk.resolved(path)
        record, edit, _ = format.load(read_bytes(path), path)
        if edit:
            record.add(record.entry_for(hand_edits.COMMAND, edit.events, edit.state), edit.state)
        return cls(path, record, read_only=True)

    @property
    def game(self) -> Game[Any]:
        return self.record.game

    @property
    def state(self) -> Any:
        return self.record.state

    @property
    def title(self) -> str:
        return self.record.title

    @property
    def table(self) -> Table:
        return self.table_for(None)

    def sight(self, seat: str | None = None) -> Sight[Any]:
        """Internal. All that a front end is given."""
        sitting, record = self.game.seat(self.state, seat), self.record
        kept = self._remembering.recall(sitting)
        return Sight(self.game.view(self.state, sitting), sitting, "", kept, record.done < len(record.entries))

    def sight_before(self, entry: int) -> Sight[Any]:
        """Internal. The main screen's, as that entry of the log found the game."""
        state = self.record.flattened().state_at(entry - 1)
        return replace(self.sight(), state=self.game.view(state, self.game.seat(state)))

    def table_for(self, seat: str | None) -> Table:
        """The table as that seat may see it."""
        return self.game.table(self.game.view(self.state, self.game.seat(self.state, seat)))

    def do(self, command: str, seat: str | None = None, *, meanwhile: Callable[[], None] | None = None) -> str:
        """Carries out a table command, saves, and says what happened, as that seat may hear it.

        A Refusal changes nothing. After Unsaved the command has taken effect, but only in memory.
        Internal: `meanwhile` is called while the disk is waited for, and must acknowledge nothing.
        """
        self.warnings = []
        self._before_changing()
        sitting = self.game.seat(self.state, seat)
        call = parse(command, self.game.commands)
        self.game.permit(sitting, call.command)
        verb = call.command.verb
        if verb in ("undo", "redo"):
            told = self._step(verb == "undo", sitting)
        elif verb == "amend":
            entry, state, told, self.warnings = amending.amend(self.record, call, sitting)
            self._add(entry, state)
        else:
            state, events, kept = self.game.apply(self.state, command, self._with_files, sitting)
            self._add(self.record.entry_for(kept, events, state), state)
            heard = sitting.hears(events)
            told, self.warnings = said(heard), warnings(heard)
        self._guarded(lambda: self._write(meanwhile))
        return told

    def jump(self, done: int) -> None:
        """Goes to the moment after that many entries. Nothing is dropped until play goes on from there."""
        self._before_changing()
        done, record = min(max(done, 0), len(self.record.entries)), self.record
        if any(min(entry.rewrites) <= done for entry in record.entries[done : record.done] if entry.rewrites):
            # The log shows that moment as amended, so going there must not undo the amendment.
            self._to_keep.append(("abandoned", format.dump(record)))
            self.record = record.flattened()
        self._go(done)
        self._jumped = True
        self.save()

    def rename(self, title: str) -> None:
        """The title is only text in the file; the file stays where it is."""
        self._before_changing()
        self.record.title = _title(title) or self.game.title
        self.save()

    def save(self) -> None:
        self._guarded(self._write)

    def save_as(self, path: StrPath) -> None:
        """Goes on in a new file. It never overwrites."""
        target, lock = disk.resolved(path), None
        try:
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                lock = disk.Lock(target)
            if not lock or target.exists():
                raise FileExistsError(0, "It exists already, and is never overwritten")
            content = self._writer.pieces(self.record)
            backups.retire(target)
            stamp = disk.write(target, content, disk.sidecar(target) / "save.tmp")
        except OSError as error:
            if lock:
                lock.release()
            raise SaveError(target, f"it can't be made: {reason(error)}.") from None
        self._unlock()
        self.path, self._lock = target, lock
        self._saved(content, stamp)

    def notice_outside_edit(self) -> None:
        """Takes a figure edited in the file meanwhile. Any other version of the file is kept beside ours."""
        if self._changed_outside():
            self._guarded(self._merge)

    def close(self) -> None:
        if self._lock:
            with suppress(SaveError, OSError):
                self.notice_outside_edit()
        self._unlock()
        self.read_only = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _with_files(self, command: Command) -> Callable[..., None]:
        twins: Mapping[object, Callable[..., None]] = import_module(f"redbook.saves.{self.game.key}.commands").TWINS
        return twins[command.run]

    def _unlock(self) -> None:
        self._back_up()
        if self._lock:
            self._lock.release()
        self._lock = None

    def _before_changing(self) -> None:
        if self.read_only:
            raise Invalid("This game is open for reading only.")
        with suppress(Unsaved):
            self.notice_outside_edit()

    def _step(self, back: bool, seat: Seat) -> str:
        entries, done = self.record.entries, self.record.done
        if done == (0 if back else len(entries)):
            raise Invalid(f"There is nothing to {'undo' if back else 'redo'}.")
        amending.permit_undoing(self.game, entries[done - back], seat)
        self._go(done - 1 if back else done + 1)
        return f"{'Undone' if back else 'Redone'}: {entries[done - back].label(seat)}"

    def _go(self, done: int) -> None:
        state = self.record.state_at(done)
        self._remembering.learn(self.state, state, undone=done < self.record.done)
        self.record.state, self.record.done = state, done

    def _add(self, entry: Entry, state: Any) -> None:
        # One command undone is a slip, and the rolling backups hold it. More is a line of play.
        if len(self.record.entries) - self.record.done > (not self._jumped):
            last = len(self.record.entries)
            line = Record(self.game, self.title, self.state, self.record.entries, self.record.done)
            with suppress(Refusal):
                line.state, line.done = line.state_at(last), last
            self._to_keep.append(("abandoned", format.dump(line)))
        self._jumped = False
        self._remembering.learn(self.state, state)
        self.record.add(entry, state)

    def _take(self, edit: hand_edits.Edit) -> None:
        self._add(self.record.entry_for(hand_edits.COMMAND, edit.events, edit.state), edit.state)
        self.notices.append(said(edit.events))

    def _guarded(self, write: Callable[[], None]) -> None:
        try:
            if self.read_only:
                raise SaveError(self.path, "it is open for reading only.")
            self._lock = self._lock or disk.Lock(self.path)
            write()
        except (OSError, SaveError) as error:
            self.trouble = f"{reason(error)}." if isinstance(error, OSError) else error.problem
            raise Unsaved(self.path, f"not saved: {self.trouble}") from None
        except BaseException:
            self.trouble = "saving was interrupted."  # so that the game is rescued
            raise

    def _changed_outside(self) -> bool:
        try:
            return disk.stamp(self.path) != self._stamp and read_bytes(self.path) != b"".join(self._on_disk)
        except (OSError, SaveError):
            return True

    def _merge(self) -> None:
        try:
            raw = read_bytes(self.path)
            theirs, edit, _ = format.load(raw, self.path)
        except SaveError as error:
            theirs = None
            if self.path.exists() and not self.trouble:
                self.notices.append(f"An edit of the file was not taken: {error.problem}")
        ours = self.record
        if not theirs or (theirs.state, theirs.done, theirs.entries) != (ours.state, ours.done, ours.entries):
            self._write()
            return
        self._on_disk, self._stamp, ours.title = [raw], None, theirs.title
        if edit:
            self._take(edit)
            self._write()

    def _write(self, meanwhile: Callable[[], None] | None = None) -> None:
        content = self._writer.pieces(self.record)
        if sum(map(len, content)) > MOST_BYTES:
            raise SaveError(self.path, f"it would pass {MOST_BYTES // 2**20} MB, the limit for a file.")
        disk.sidecar(self.path).mkdir(parents=True, exist_ok=True)
        while self._to_keep:
            backups.keep(self.path, *self._to_keep[0])
            del self._to_keep[0]
        scratch = disk.sidecar(self.path) / "save.tmp"
        stamp = disk.write(self.path, content, scratch, self._keep_what_is_replaced, meanwhile)
        self._saved(content, stamp)

    def _saved(self, content: list[bytes], stamp: object) -> None:
        self._on_disk, self._stamp, self._to_back_up, self.trouble = content, stamp, content, None
        self.soon(self._back_up)

    def _back_up(self) -> None:
        content, self._to_back_up = self._to_back_up, []
        if content:
            with suppress(OSError):  # a backup is never worth a failed save
                backups.keep(self.path, "backup", b"".join(content))
            with suppress(OSError):
                self._replaced.unlink()

    @property
    def _replaced(self) -> Path:
        """A second name for the last version, until the backup is written: freeing a long file takes time."""
        return disk.sidecar(self.path) / "replaced.tmp"

    def _keep_what_is_replaced(self) -> None:
        with suppress(OSError):
            os.link(self.path, self._replaced)
        if not self.path.exists():
            self.notices.append("The file had gone, and was written again.")
        elif self._changed_outside():
            kept = backups.keep(self.path, "outside")
            self.notices.append(f"The file was changed outside Redbook. That version is kept as {kept}.")


def _title(text: str) -> str:
    return limits.check_text(text, "A title", limits.NAME).strip()
