"""The save file: the state for people to read and edit, then the history, then the app's own check."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
import tomli_w
from msgspec import Meta, Struct

from redbook.rules import catalogue
from redbook.rules.catalogue import GAMES
from redbook.rules.core.limits import printable
from redbook.rules.core.names import fold, nearest
from redbook.rules.core.objections import Refusal
from redbook.rules.core.schema import Misfit, build, one_of, within
from redbook.saves import changes, hand_edits, migrations
from redbook.saves.errors import Damaged, TooNew
from redbook.saves.history import Entry, Record, ascii_json, literal
from redbook.saves.reading import MOST_BYTES, decode, parse_toml

_HEAD = "# A Redbook game. You may edit the title and anything under [state]; the rest is the app's own.\n"
_PARTS = ("format", "game", "title", "state", "history", "end")
_BATCH = 100  # entries


class _Version(Struct):
    format: Annotated[int, within(1, 10**6)]


class _Heading(Struct):
    game: Annotated[str, one_of(GAMES)]
    title: str = ""


class _End(Struct):
    copy: Annotated[str, Meta(max_length=MOST_BYTES)]
    undone: Annotated[int, within(0, 10**7)]
    entries: Annotated[int, within(0, 10**7)]


class Loaded(NamedTuple):
    record: Record  # as the app last wrote it
    edit: hand_edits.Edit | None  # what has been changed by hand since
    migrated: bool


def without_nulls(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return [without_nulls(item) for item in data] if isinstance(data, list) else data


@lru_cache(maxsize=32)  # a command changes few of them
def _table(key: str, json: bytes) -> str:
    return "\n" + tomli_w.dumps({"state": {key: without_nulls(msgspec.json.decode(json))}})


def dump(record: Record) -> bytes:
    return b"".join(Writer().pieces(record))


class Writer:
    """Keeps the text of the older entries in one piece, so that a long game is as quickly laid out as a short one."""

    def __init__(self) -> None:
        self._older: list[Entry] = []
        self._text = b""

    def pieces(self, record: Record) -> list[bytes]:
        split = len(record.entries) // _BATCH * _BATCH
        if (older := record.entries[:split]) != self._older:
            self._older, self._text = older, b"".join(entry.toml for entry in older)
        top, end = _around_the_history(record)
        return [top.encode(), self._text, b"".join(entry.toml for entry in record.entries[split:]), end.encode()]


def _around_the_history(record: Record) -> tuple[str, str]:
    state = changes.plain(record.state)
    heading = {"format": migrations.format_of(record.game.key), "game": record.game.key, "title": record.title}
    tables = {key: value for key, value in state.items() if isinstance(value, dict)}
    figures = {key: value for key, value in state.items() if key not in tables}
    top = _HEAD + tomli_w.dumps(heading | {"state": without_nulls(figures)})
    top += "".join(_table(key, msgspec.json.encode(value)) for key, value in tables.items())
    undone, entries = len(record.entries) - record.done, len(record.entries)
    # The count comes last: a file cut anywhere lacks it, or has too few of its digits.
    return top, f"\n[end]\ncopy = {literal(ascii_json(state))}\nundone = {undone}\nentries = {entries}\n"


def load(raw: bytes, path: Path) -> Loaded:
    return _load(decode(raw), path)


def skim(raw: bytes, path: Path) -> Record:
    """The title and state alone, for a list of games, without the time that a long history takes."""
    text = decode(raw)
    top, *entries = text.split("\n[[history]]\n")
    try:
        loaded = _load(top + "\n[end]" + entries[-1].rpartition("\n[end]")[2], path, len(entries)) if entries else None
    except Damaged:
        loaded = None
    record, edit, _ = loaded or _load(text, path)
    return Record(record.game, record.title, edit.state if edit else record.state)


def _load(text: str, path: Path, skipped: int = 0) -> Loaded:
    found = parse_toml(text, path)
    parts = {fold(key): value for key, value in found.items()}
    try:
        if "format" not in parts:
            raise Misfit("it is missing, so this is no Redbook save, or one cut short.", "format")
        version = build(_Version, {"format": parts["format"]}).format
        game = GAMES.exactly(str(parts.get("game")).strip())
        if game and version > (known := migrations.format_of(game)):
            raise TooNew(path, f"it has format {version}, and this Redbook reads up to {known}. Upgrade it.")
        for key in found:
            if fold(key) not in _PARTS or sum(fold(key) == fold(other) for other in found) > 1:
                raise Misfit(f"this key is unknown or given twice. {nearest(key, _PARTS)}", key[:40])
        return _read(parts, version, skipped)
    except Refusal as problem:
        raise Damaged(path, str(problem)) from None


def _read(parts: dict[str, Any], version: int, skipped: int) -> Loaded:
    for part in ("end", "state"):
        if part not in parts:
            raise Misfit("it is missing, so the file was cut short.", part)
    heading = build(_Heading, {key: parts[key] for key in ("game", "title") if key in parts})
    game = catalogue.game(heading.game)
    try:
        end = build(_End, parts["end"])
    except Misfit as misfit:
        raise Misfit(f"{misfit.problem} The file may have been cut short.", "end", *misfit.path) from None
    entries = _entries(parts.get("history", []))
    if len(entries) + skipped != end.entries or end.undone > end.entries:
        raise Misfit(
            f"it has {len(entries)} entries and the end mark counts {end.entries}, so a part is lost.", "history"
        )
    done, typed, old = end.entries - end.undone, parts["state"], version < migrations.format_of(game.key)
    try:
        copy = written = msgspec.json.decode(end.copy, type=dict)
        first = _check_chain(end.copy, entries, done)
        if old:
            entries = migrations.migrate_history(game, first, entries, version)
            copy = migrations.migrate_state(game.key, written, version)
        state = game.read_state(copy)
    except (msgspec.MsgspecError, changes.Mismatch, RecursionError, LookupError, TypeError, AttributeError):
        raise Misfit("the app's copy of the state is damaged.", "end", "copy") from None
    record = Record(game, heading.title, state, entries, done)
    if typed == without_nulls(written):
        return Loaded(record, None, old)
    if old:
        try:
            typed = migrations.migrate_state(game.key, migrations.spelled_like(typed, written), version)
        except (LookupError, TypeError, AttributeError):
            raise Misfit("a table is missing from it, or is no table any more. Put it back.", "state") from None
    return Loaded(record, hand_edits.find(game, state, typed), old)


def _entries(history: Any) -> list[Entry]:
    entries = []
    for index, row in enumerate(history if isinstance(history, list) else [history]):
        try:
            row = {key.lower(): value for key, value in row.items()}
            entry = Entry.read(row["command"], row["events"], row["change"], row.get("rewrites"))
            versions = [entry, *entry.rewrites.values()]
            texts = [each.command + each.change for each in versions]
            text = "".join(texts + [event.text + event.overheard for each in versions for event in each.events])
            if printable(text) != text or not all(1 <= number <= index + 1 for number in entry.rewrites):
                raise ValueError
        except (msgspec.MsgspecError, AttributeError, KeyError, TypeError, ValueError, RecursionError):
            raise Misfit("this entry is damaged. The history is not for editing.", "history", index) from None
        entries.append(entry)
    return entries


def _check_chain(copy: str, entries: list[Entry], done: int) -> dict[str, Any]:
    """Walks from the current state to both ends of the history, and returns the first state."""
    for indexes, backwards in [(range(done, len(entries)), False), (range(min(done, len(entries)))[::-1], True)]:
        data: dict[str, Any] = msgspec.json.decode(copy)
        for index in indexes:
            try:
                data = entries[index].applied(data, backwards)
            except (changes.Mismatch, msgspec.MsgspecError, RecursionError):
                raise Misfit(
                    "this entry doesn't fit the game. The history is not for editing.", "history", index
                ) from None
    return data
