"""What drives each kind of frame on the stack."""

from collections.abc import Mapping

from redbook.rules.core.dice import spell_faces
from redbook.rules.core.play import Frame, Play
from redbook.rules.core.procedures import Procedure
from redbook.rules.wotr.armies import stacking
from redbook.rules.wotr.battle import aftermath, stepper
from redbook.rules.wotr.cards import resolving
from redbook.rules.wotr.fellowship import hunt, whereabouts
from redbook.rules.wotr.state.card_piles import Resolving
from redbook.rules.wotr.state.manoeuvres import Following, Placing, Retreating, Trimming
from redbook.rules.wotr.state.position import Damage, Draw, Fighting, Hunting, State
from redbook.rules.wotr.table import battle_questions, card_questions, hunt_questions, map_questions, rolls


def _roll_dice(play: Play[State]) -> str | None:
    throw = rolls.throw_asked(play.state)
    return f"dice {spell_faces(play.roll(throw.dice))}" if throw else None


def _roll_or_draw(play: Play[State]) -> str | None:
    state, step = play.state, hunt.asked(play.state)
    if isinstance(step, Draw) and state.pool:
        return f"tile {play.pick(state.pool)}"
    if isinstance(step, Damage) and state.companions:
        return f"lose {play.pick(state.companions)}"
    return _roll_dice(play)


PROCEDURES: Mapping[type[Frame], Procedure[State]] = {
    Hunting: Procedure(hunt_questions.question, hunt.cancel, hunt.resume, _roll_or_draw),
    Fighting: Procedure(battle_questions.question, stepper.cancel, stepper.resume, _roll_dice),
    Trimming: Procedure(map_questions.stacking_question, stacking.cancel, stacking.resume),
    Retreating: Procedure(map_questions.retreat_question, aftermath.cancel_retreat, aftermath.resume_retreat),
    Following: Procedure(map_questions.follow_question, aftermath.stay, aftermath.resume_following),
    Resolving: Procedure(card_questions.question, resolving.cancel, resolving.resume, card_questions.roll),
    Placing: Procedure(map_questions.place_question, whereabouts.cancel, whereabouts.resume),
}
