"""The steps from each save format of Sid's War of the Ring to the next."""

from redbook.rules.core.names import fold
from redbook.saves.migrations import Data, with_stack


def _stack_the_three_questions(state: Data) -> Data:
    frames: list[Data] = []
    if state.get("combat") and not state["combat"].get("over"):
        frames.append({"procedure": "combat"})
    if check := state.pop("check", None):
        frames.append({"procedure": "mountains", **check})
    succession = fold(str(state.get("succession")))
    if succession == "asked":
        frames.append({"procedure": "succession"})
    if succession in ("asked", fold("put-off")):
        state["succession"] = "vacant"
    return with_stack(state, *frames)


def _count_pips(state: Data) -> Data:
    return state | {"pips_spent": {}, "pips_passed": 0}


STEPS = [_stack_the_three_questions, _count_pips]
