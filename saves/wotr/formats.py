"""The steps from each save format of War of the Ring to the next."""

from msgspec import to_builtins

from redbook.rules.wotr.state.board import Board
from redbook.saves.migrations import Data, with_stack


def _stack_the_hunt_and_the_battle(state: Data) -> Data:
    steps, moving_die = state["hunt"].pop("steps", []), state["hunt"].pop("moving_die", False)
    frames: list[Data] = []
    if state.get("battle") and not state["battle"].get("result"):
        frames.append({"procedure": "battle"})
    if steps:
        frames.append({"procedure": "hunt", "steps": steps, "moving_die": moving_die})
    return with_stack(state, *frames)


def _remember_the_set_up(state: Data) -> Data:
    return state | {"board": to_builtins(Board())}


STEPS = [_stack_the_hunt_and_the_battle, _remember_the_set_up]
