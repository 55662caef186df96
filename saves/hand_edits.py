"""Taking what a player changed under [state] as a correction."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from unicodedata import normalize

from redbook.rules.core.events import Corrected, Event
from redbook.rules.core.figures import spell_value
from redbook.rules.core.game import Game
from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid, Refusal
from redbook.rules.core.play import Play
from redbook.rules.core.schema import Misfit
from redbook.rules.core.seats import WATCH
from redbook.saves import changes

COMMAND = "(edited by hand)"


class Edit(NamedTuple):
    state: Any
    events: tuple[Event, ...]


def find(game: Game[Any], saved: Any, typed: Any) -> Edit | None:
    """None when the text spells the same game another way."""
    old = changes.plain(saved)
    try:
        known = {normalize("NFC", text): text for text in _texts(old)}
        new = _respelled(changes.plain(game.read_state(typed)), known)
        _check_nothing_dropped(old, new, typed, [])
        if old == new:
            return None
        edited = game.read_state(new)

        def correct(play: Play[Any]) -> None:
            play.state = edited
            # Spectators read the log, so it tells only what they may see.
            seen = [changes.plain(game.view(state, game.seat(state, WATCH))) for state in (saved, edited)]
            for text in _described(seen[0], seen[1], []) or ["a hidden figure"]:
                play.record(Corrected(f"Edited by hand: {text}."))

        play = game.carry_out(Play(saved), correct)
    except Misfit as misfit:
        raise Misfit(misfit.problem, "state", *misfit.path) from None
    except Refusal as refusal:
        raise Invalid(f"under [state], {refusal}") from None
    return Edit(play.state, tuple(play.events))


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _texts(part)


def _respelled(typed: Any, known: Mapping[str, str]) -> Any:
    """An editor may store an accent apart from its letter, or join them. The name is still the same name."""
    if isinstance(typed, dict):
        return {_respelled(key, known): _respelled(value, known) for key, value in typed.items()}
    if isinstance(typed, list):
        return [_respelled(item, known) for item in typed]
    return known.get(normalize("NFC", typed), typed) if isinstance(typed, str) else typed


def _check_nothing_dropped(old: Any, new: Any, typed: Any, path: list[str | int]) -> None:
    """A deleted line would quietly become its default. That is as likely a slip as a wish."""
    if isinstance(old, dict) and isinstance(new, dict) and isinstance(typed, Mapping):
        written = {fold(key): value for key, value in typed.items()}
        for key in [key for key in old if key in new and old[key] != new[key]]:
            if fold(key) in written:
                _check_nothing_dropped(old[key], new[key], written[fold(key)], [*path, key])
            elif new[key] is not None and not (new[key] == [] and isinstance(old[key][0], dict)):
                raise Misfit(f"it is missing. Put it back; it was {_spelled(old[key])}.", *path, key)
    elif all(isinstance(items, list) for items in (old, new, typed)) and len(old) == len(new):
        for index, items in enumerate(zip(old, new, typed, strict=True)):
            _check_nothing_dropped(*items, [*path, index])


def _spelled(value: Any) -> str:
    nested = isinstance(value, dict) or (isinstance(value, list) and any(isinstance(v, dict | list) for v in value))
    return "a table" if nested else spell_value(value)


def _described(old: Any, new: Any, path: list[str]) -> list[str]:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        return [text for key in old | new for text in _described(old.get(key), new.get(key), [*path, key])]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new) and isinstance(old[0], dict):
        return [text for n, item in enumerate(old) for text in _described(item, new[n], [*path, str(n + 1)])]
    key, now, was = ".".join(path), _spelled(new), _spelled(old)
    return [key if "a table" in (now, was) else f"{key} {now}, was {was}"]
