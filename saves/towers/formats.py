"""The steps from each save format of The Two Towers to the next."""

from redbook.rules.core.names import fold
from redbook.saves.migrations import Data, with_stack


def _stack_the_final_count(state: Data) -> Data:
    stage = state.pop("stage", "play")
    spelled = fold(str(stage))  # a hand edit may have capitals
    frames = [] if spelled in ("play", "over") else [{"procedure": "count", "step": stage}]
    return with_stack(state | {"over": spelled == "over"}, *frames)


STEPS = [_stack_the_final_count]
