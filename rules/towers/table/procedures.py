"""What drives the one kind of frame on the stack: the final count."""

from collections.abc import Mapping

from redbook.rules.core.play import Frame
from redbook.rules.core.procedures import Procedure
from redbook.rules.core.questions import Answer, Question
from redbook.rules.towers.scoring import final_count
from redbook.rules.towers.state.position import STEPS, Counting, State


def _question(state: State) -> Question:
    order, following = final_count.steps(state), final_count.neighbour(state, 1)
    last = following == "over"  # Enter doesn't end the game
    answers = [Answer("t", "end the game" if last else f"on to {STEPS[following]}", "next", not last)]
    if state.stage != order[0]:
        answers.append(Answer("B", "back a step", "back"))
    prompt = f"Final count, step {order.index(state.stage) + 1} of {len(order)}: score the {STEPS[state.stage]}."
    return Question("count", prompt, tuple(answers), rule=final_count.guidance(state))


PROCEDURES: Mapping[type[Frame], Procedure[State]] = {Counting: Procedure(_question, final_count.cancel)}
