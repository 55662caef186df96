"""What drives each kind of frame on the stack."""

from collections.abc import Mapping

from redbook.rules.bofa.battle import scoring, stepper
from redbook.rules.bofa.state.position import Fighting, State
from redbook.rules.bofa.table import questions
from redbook.rules.core.dice import spell_faces
from redbook.rules.core.play import Frame, Play
from redbook.rules.core.procedures import Procedure


def _roll(play: Play[State]) -> str | None:
    awaited = scoring.awaited(stepper.current(play.state))
    return f"dice {spell_faces(play.roll(awaited.throw.dice))}" if awaited else None


PROCEDURES: Mapping[type[Frame], Procedure[State]] = {
    Fighting: Procedure(questions.question, stepper.cancel, stepper.resume, _roll),
}
