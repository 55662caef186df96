"""Answering `dice`, for the Hunt and for a battle alike."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Faces, Given, Number, Offer, digits
from redbook.rules.core.combat import Throw
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.battle import rolling, stepper
from redbook.rules.wotr.battle.round_replay import progress
from redbook.rules.wotr.fellowship import hunt, hunt_box
from redbook.rules.wotr.state.card_piles import Resolving
from redbook.rules.wotr.state.position import Roll, State
from redbook.rules.wotr.table import card_questions


def throw_asked(state: State) -> Throw | None:
    if isinstance(step := hunt.asked(state), Roll):
        return hunt_box.throw_asked(state, step)
    if isinstance(state.top, Resolving):
        return card_questions.throw_asked(state)
    fought = None if state.hunting else stepper.fought(state)
    return progress(fought).throw if fought else None


def _possible(state: State) -> tuple[int, int]:
    if throw := card_questions.throw_asked(state):
        return 0, throw.dice
    return hunt.successes_possible(state) if state.hunting else rolling.hits_possible(state)


def _totals(state: State, given: Given) -> list[Choice]:
    least, most = _possible(state) if throw_asked(state) else (0, -1)
    labels = {n: f"{n - least} more, {n} in all" if least else str(n) for n in range(least, most + 1)}
    return [Choice(str(total), label, key=str(total - least)) for total, label in labels.items()]


def _detail(name: str) -> Offer:
    def offer(state: State, given: Given) -> list[Choice]:
        fought = stepper.fought(state)
        return digits(0, rolling.details(fought, given.get("total", 0)).get(name, 0)) if fought else []

    return offer


@command("The faces of the roll that is asked for.", answers="dice")
def dice(play: Play[State], faces: Faces) -> None:
    (hunt if play.state.hunting else rolling).roll_faces(play, faces)


@command("The hits or successes of roll and re-roll together.", answers="dice")
def hits(
    play: Play[State],
    total: Annotated[int, Number(0, 20, _totals), "How many, with any re-rolls?"],
    *,
    rerolled: Annotated[
        int | None, Number(0, 5, _detail("rerolled")), "How many of them came from the re-roll?"
    ] = None,
    ones: Annotated[int | None, Number(0, 5, _detail("ones")), "How many dice of the roll showed a 1?"] = None,
) -> None:
    least, most = _possible(play.state)
    if not least <= total <= most:
        raise Invalid(f"Roll and re-roll together can give {least} to {most} here, not {total}.")
    if not play.state.hunting:
        rolling.roll_hits(play, total, rerolled, ones)
    elif rerolled or ones:
        raise Invalid("rerolled and ones are for Combat cards, and this is a Hunt.")
    else:
        hunt.roll_hits(play, total)
