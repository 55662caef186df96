"""The seats of two, three or four players, and whose each question is."""

from functools import cache

from msgspec.structs import replace

from redbook.rules.core.names import Names
from redbook.rules.core.questions import Question
from redbook.rules.core.seats import seated
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.content.teams import TEAMS
from redbook.rules.wotr.state.manoeuvres import Following, Retreating
from redbook.rules.wotr.state.position import Damage, Eyes, Fighting, State
from redbook.rules.wotr.turn import teams


@cache
def _seats(players: tuple[str, ...]) -> Names:
    return seated({**SIDES, **{player: teams.name(player) for player in players}})


def seats(state: State) -> Names:
    """A side's own seat stays, for a team that shares one screen."""
    return _seats(tuple(teams.everyone(state)))


def parts(seat: str) -> tuple[str, ...]:
    if seat in TEAMS:
        return (seat, *TEAMS[seat])
    return (seat, *(side for side, mates in TEAMS.items() if seat in mates))


def _decider(state: State, side: str) -> str:
    if isinstance(state.hunt_step, Damage | Eyes):
        return teams.leader(state, side)
    if state.engaged and state.battle and isinstance(state.top, Fighting | Following | Retreating):
        return teams.commander(state, state.engaged.now.of(state.battle.role_of(side)), side)
    return side


def addressed(state: State, question: Question) -> Question:
    """Hunt damage is the leader's to meet, and a battle the army's commander's to fight."""
    if state.players == 2:
        return question
    deciders = {side: _decider(state, side) for side in SIDES}
    answers = tuple(replace(answer, seat=deciders.get(answer.seat, answer.seat)) for answer in question.answers)
    seat = deciders.get(question.seat, question.seat)
    prompt = question.prompt if seat == question.seat else f"{teams.name(seat)} player. {question.prompt}"
    return replace(question, prompt=prompt, answers=answers, seat=seat)
