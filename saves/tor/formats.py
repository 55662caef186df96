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


def _in_troops(retinue: Data) -> Data:
    flat = {"leader": {"pool": "leader_endurance"}, "minion": {"pool": "pool", "headcount": "headcount"}}
    troops = {}
    for part, own in flat.items():
        keys = own | {"foe": part, "wounds": f"{part}_wounds", "attacks": f"{part}_attacks"}
        troop = {new: retinue.pop(old) for new, old in keys.items() if old in retinue}
        troops[part] = None if troop.get("foe") is None else troop
    return retinue | {"leader": troops["leader"], "minions": [troops["minion"]] if troops["minion"] else []}


def _tables(holder: Data, key: str) -> list[Data]:
    """A hand edit may have left anything there, and reading it will say what is wrong."""
    found = holder.get(key)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def _mix_the_minions(state: Data) -> Data:
    """A retinue's leader and minions become troops, wherever it stands or waits."""
    for field in (state, *_tables(state, "encounters")):
        held = [cue["retinue"] for cue in _tables(field, "cues") if isinstance(cue.get("retinue"), dict)]
        for retinue in (*_tables(field, "retinues"), *held):
            retinue.update(_in_troops(retinue))
    return state


STEPS = [_stack_the_rolls, _add_the_campaign, _mix_the_minions]
