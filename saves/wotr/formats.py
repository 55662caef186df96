"""The steps from each save format of War of the Ring to the next."""

from redbook.rules.wotr.state.board import Board
from redbook.saves.changes import plain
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
    """Every new key is written out, since the history's changes must fit the state as the app writes it."""
    if state.get("action_dice"):
        nobody: Data = {"nations": [], "mixed": []}
        state["action_dice"] |= {"action": None, "messenger": False, "leaders_next": []}
        state["action_dice"] |= {"acted": nobody, "acted_before": {**nobody}}
    if state.get("last_round"):
        state["last_round"] |= {"survivors": [], "politics": None}
    unknown: Data = {"survivors": [], "engaged": None, "rolls_entered": False, "players": 2, "captors": {}}
    return state | unknown | {"board": plain(Board())}


def _count_the_event_cards(state: Data) -> Data:
    """The decks, a card's terms in battle and the Shadow's habits all begin at their defaults."""
    return state


STEPS = [_stack_the_hunt_and_the_battle, _remember_the_set_up, _count_the_event_cards]
