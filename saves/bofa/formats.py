"""The steps from each save format of The Battle of Five Armies to the next."""

from redbook.saves.migrations import Data, with_stack


def _stack_the_battle(state: Data) -> Data:
    fighting = state.get("battle") and not state["battle"].get("result")
    return with_stack(state, {"procedure": "battle"}) if fighting else with_stack(state)


def _remember_armies_and_cards(state: Data) -> Data:
    return state | {"survivors": {}, "printed": {**state.get("printed", {}), "black": {}, "maneuvers": {}}}


STEPS = [_stack_the_battle, _remember_armies_and_cards]
