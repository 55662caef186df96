"""The things that people forget, when they apply."""

from redbook.rules.core.words import count
from redbook.rules.wotr.battle import stepper
from redbook.rules.wotr.battle.round_replay import progress
from redbook.rules.wotr.content.characters import CAST
from redbook.rules.wotr.content.nations import NATIONS, SIDES, side_of
from redbook.rules.wotr.content.regions import GATES_OF_MORDOR, REGIONS, within
from redbook.rules.wotr.fellowship import hunt_box
from redbook.rules.wotr.state import combat
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import teams
from redbook.rules.wotr.turn.endings import has_conquered
from redbook.rules.wotr.turn.phases import idle_in_mordor


def may_enter_mordor(state: State) -> bool:
    return not state.in_mordor and state.region in GATES_OF_MORDOR and state.phase != "actions"


def reminders(state: State) -> list[str]:
    if fought := stepper.fought(state):
        return _in_battle(state, fought)
    if state.victory or state.hunting or state.calculator:
        return []
    found = [
        f"The {SIDES[side]} will win at the Victory Check." for side in ("shadow", "free") if has_conquered(state, side)
    ]
    if state.phase == "actions":
        return found[:1] + _in_actions(state)
    if state.phase == "recovery":
        found.append(_recovery(state))
    if state.phase in ("recovery", "fellowship") and not state.in_mordor:
        havens = [region for region in within(state.region, state.progress) if state.is_haven(region)]
        if may_enter_mordor(state):
            found.insert(0, "The Fellowship may enter Mordor now.")
        elif havens and state.hidden and state.corruption and not state.declared:
            found.insert(0, f"Declaring in {REGIONS.listed(havens[:2], 'or')} would heal 1 Corruption.")
    if not state.hunt.entered:
        least, most = hunt_box.allocation_limits(state)
        found.append(f"The Shadow allocates {least} to {most} dice to the Hunt.")
    elif state.hunt.eyes is None:
        found.append("Every Eye rolled goes straight into the Hunt Box.")
    return found


def _recovery(state: State) -> str:
    if state.players == 2:
        return "Each side takes back its dice and draws a card from each deck; hands hold 6."
    draws = "a card from each deck" if state.turn == 1 else "one card"
    return f"{teams.leads(state)} Team-mates each draw {draws}, hold 4, and may swap one unseen."


def _in_actions(state: State) -> list[str]:
    found = []
    if idle_in_mordor(state):
        found.append("Unless the Fellowship moves or hides this turn, it takes 1 Corruption.")
    if not state.hidden:
        die = "any die, with Strider" if state.guide == "strider" else "a Character die"
        found.append(f"Revealed: hiding takes {die}, and doesn't also move.")
    elif state.hunt.moves and not state.in_mordor:
        found.append(
            f"After {count(state.hunt.moves, 'move')}, each Hunt die gets +{state.hunt.moves}; a 1 still fails."
        )
    if ability := CAST[state.guide].as_guide:
        found.append(f"{CAST[state.guide].name} guides: {ability}.")
    return found


def _in_battle(state: State, fought: combat.Battle) -> list[str]:
    stage = progress(fought)
    if stage.untouched:
        shadow = fought.force(fought.role_of("shadow")).army
        unled = "saruman" in state.in_play and shadow.elites and not shadow.isengard
        saruman = ["Saruman is in play, so any Isengard Elites are Leaders: tick them among the Characters."]
        return [
            *(saruman if unled and not state.engaged else []),
            "Combat cards come first: the attacker commits, then the defender.",
        ]
    peaceful = [n for n in NATIONS if side_of(n) == fought.side_of("defender") and not state.at_war(n)]
    if stage.asks == "next" and peaceful and fought.kind != "siege" and not state.calculator:
        return ["A nation not At War may retreat into another, but must leave with its next move."]
    king = fought.force(fought.role_of("shadow"))
    if stage.asks == "next" and fought.round == 1 and king.card and "witch-king" in king.army.characters:
        return ["After a first-round Combat card, the Witch-king may draw from that card's deck."]
    if stage.asks == "left" and fought.side_of(stage.role) == "free":
        return ["Free Peoples casualties, reduced Elites too, are gone for good."]
    return []
