"""What each kind of effect tells `resolving` about itself."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from redbook.rules.core.arguments import Given
from redbook.rules.core.play import Play
from redbook.rules.wotr.state import card_frame, judging
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.position import State


def _always(state: State, effect: Any) -> bool:
    return True


def _wait(play: Play[State], effect: Any) -> None:
    return None


def aims(state: State, effect: Any) -> list[str]:
    """The regions that its `at` allows, and where it has not acted yet."""
    return [region for region in judging.regions(state, effect.at) if region not in opened(state).places]


class Kind(NamedTuple):
    act: Callable[[Play[State], Any], None] = _wait  # does what needs no answer, if anything
    takes: Mapping[str, Callable[[Play[State], Any, Given], None]] = {}  # the commands that it grants or asks for
    able: Callable[[State, Any], object] = _always  # whether any of it can be done now
    aims: Callable[[State, Any], list[str]] = aims
    needs_armies: bool = False  # so with the board off it is left to the table


def note_part(play: Play[State], place: str | None = None, parts: int = 1, **fields: object) -> None:
    """The open step has acted once more."""
    frame = opened(play.state)
    places = (*frame.places, place) if place else frame.places
    card_frame.update(play, parts=min(99, frame.parts + parts), places=places, aimed=False, hits=None, **fields)


def at_once(do: Callable[[Play[State], Any], None], **others: Any) -> Kind:
    """An effect without choices."""

    def act(play: Play[State], effect: Any) -> None:
        note_part(play, parts=effect.times)
        do(play, effect)

    return Kind(act, **others)


def target(state: State) -> str:
    region = opened(state).target
    assert region
    return region
