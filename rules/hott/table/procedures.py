"""What drives each kind of frame on the stack."""

from collections.abc import Mapping

from redbook.rules.core.play import Frame
from redbook.rules.core.procedures import Procedure
from redbook.rules.hott.combat import fighting
from redbook.rules.hott.state.position import Check, Fighting, State, Succession
from redbook.rules.hott.table import questions, rolls
from redbook.rules.hott.war import generals, journeys

PROCEDURES: Mapping[type[Frame], Procedure[State]] = {
    Check: Procedure(questions.mountains, journeys.cancel, roll=rolls.mountain_die),
    Fighting: Procedure(questions.combat, fighting.cancel, roll=rolls.combat_dice),
    Succession: Procedure(questions.general, generals.put_off),
}
