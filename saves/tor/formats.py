"""The steps from each save format of The One Ring to the next."""

from redbook.saves.migrations import Data, with_stack


def _stack_the_rolls(state: Data) -> Data:
    """Of those that were pending, the first was open."""
    pending = state.pop("pending", [])
    frames = [{"procedure" if key == "kind" else key: value for key, value in roll.items()} for roll in pending]
    return with_stack(state, *reversed(frames))


def _add_the_campaign(state: Data) -> Data:
    """Every new field has a default. Scars that were entered as Shadow stay points."""
    return state


STEPS = [_stack_the_rolls, _add_the_campaign]
