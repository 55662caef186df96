"""Every figure that can be checked against the board."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from redbook.rules.bofa.battle.rounds import STROKES, rescore
from redbook.rules.bofa.battle.stepper import current
from redbook.rules.bofa.content.pieces import CARDS, CHARACTERS, SIDES, UNIT_CARDS, place
from redbook.rules.bofa.state.armies import ARMY
from redbook.rules.bofa.state.combat import Battle
from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.turn import printed, settlements
from redbook.rules.bofa.turn.characters import relocate
from redbook.rules.bofa.turn.endings import GATE_RULES
from redbook.rules.bofa.turn.printed import FEW
from redbook.rules.core.arguments import SWITCH, Kind, Name, Number, OrNone, Several
from redbook.rules.core.combat import ROLES
from redbook.rules.core.figures import Figures
from redbook.rules.core.play import Play


def _on_the_board(part: str, play: Play[State], value: Any) -> None:
    """An army or the fortification, before this round's damage or after it."""
    battle = current(play.state)
    if battle.left:
        play.change_in("battle", left=replace(battle.left, **{part: value}))
    elif part == "fortification":
        play.change_in("battle", fortification=value)
    else:
        play.change_in("battle", **{part: replace(getattr(battle, part), army=value)})


def _circumstance(part: str, play: Play[State], value: Any) -> None:
    rescore(play, replace(current(play.state), **{part: value}))
    for name in value if part == "characters" else ():
        relocate(play, name, "in_play")


def _battle(found: Figures, battle: Battle) -> None:
    found.heading("Battle")
    for part, kind in (("attacker", ARMY), ("defender", ARMY), ("fortification", FEW)):
        found.worked(f"battle.{part}", part.title(), kind, getattr(battle.standing, part), partial(_on_the_board, part))
    labels = {"round": "Round", "ford": "Across a ford", "uphill": "Up into mountains", "characters": "Characters"}
    for part, label in labels.items():
        found.stored(f"battle.{part}", label, put=partial(_circumstance, part))
    found.stored("battle.strokes", "Mighty Strokes", kind=Name(STROKES), put=partial(_circumstance, "strokes"))
    for role in ROLES:
        cards = Several(CARDS.only("unit card", UNIT_CARDS[battle.side_of(role)]))
        found.stored(f"battle.{role}.out", f"{role.title()}'s earlier cards", f"out.{role}", kind=cards)
        found.stored(f"battle.{role}.black", f"{role.title()}'s black dice", f"black.{role}")


def _characters(where: str, play: Play[State], names: tuple[str, ...]) -> None:
    for name in CHARACTERS:
        if (name in names) != (name in getattr(play.state, where)):
            relocate(play, name, where if name in names else None)


def _captured(play: Play[State], names: tuple[str, ...]) -> None:
    for name, settlement in play.state.places.items():
        if settlement.captured != (name in names):
            settlements.hand_over(play, name, name in names)


def _settlement(name: str, part: str, play: Play[State], value: Any) -> None:
    settlements.amend(play, name, **{part: value})
    if part == "fortification" and play.state.fighting and play.state.fighting.at == name:
        _on_the_board(part, play, (play.state.full_strength(name) or 0) if value is None else value)


def _settlements(found: Figures, state: State) -> None:
    found.heading("Settlements")
    found.worked("captured", "Captured", Several(settlements.names(state)), tuple(state.captured), _captured)
    found.stored("two_in_a_territory", "Two in one territory", "territory")
    for name, settlement in state.places.items():
        parts: list[tuple[str, str, Kind, object]] = [("fortified", "fortified", SWITCH, settlement.fortified)]
        if settlement.fortified:
            parts.append(("fortification", "fortification", OrNone(FEW), state.fortification(name)))
        parts += [(side, SIDES[side], OrNone(ARMY), army) for side in SIDES if (army := getattr(settlement, side))]
        for part, label, kind, value in parts:
            found.worked(f"{part}.{name}", f"{place(name)}: {label}", kind, value, partial(_settlement, name, part))


def _printed(name: str, play: Play[State], value: Any) -> None:
    printed.put(play, name, value)


def figures(state: State) -> Figures:
    found = Figures(state)
    if state.fighting:
        _battle(found, state.fighting)
    found.heading("Turn")
    found.stored("turn", "Turn")
    found.stored("fate", "Fate")
    found.heading("Tokens")
    for token, label in (("ring", "Ring tokens"), ("bodyguard", "Bodyguard tokens"), ("bats", "Great Bats")):
        found.stored(f"tokens.{token}", label)
    found.heading("Characters")
    for where, label in (("in_play", "In play"), ("eliminated", "Eliminated")):
        found.stored(where, label, put=partial(_characters, where))
    _settlements(found, state)
    found.heading("Victory")
    found.stored("vp_at_beorn", "VP when Beorn entered", "vp.at-beorn", kind=OrNone(Number(0, 99)))
    found.stored("annihilated", "No Shadow army left")
    found.heading("Your copy")
    for name, label in printed.LABELS.items():
        kind = OrNone(Name(GATE_RULES)) if name == "gate" else None
        found.stored(f"printed.{name.replace('-', '_')}", label, kind=kind, put=partial(_printed, name))
    return found
