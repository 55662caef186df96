"""Procedures: a Hunt, a battle, a roll. Those under way are frames on the state's one stack.

Only the top frame asks. When it is popped the one beneath goes on, so any procedure can start any other.
"""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct

from redbook.rules.core.play import Play, S
from redbook.rules.core.questions import Question


def _nothing(play: object) -> None:
    return None


class Procedure(Struct, Generic[S], frozen=True):
    """What drives one kind of frame. Each function is called only while such a frame is on top."""

    question: Callable[[S], Question | None]
    cancel: Callable[[Play[S]], None]  # closes it where it stands
    # Does what needs no answer, and pops the frame once nothing is left. It is called until it changes nothing.
    resume: Callable[[Play[S]], None] = _nothing
    roll: Callable[[Play[S]], str | None] = _nothing  # the answer that the app's own dice give, if dice can
