"""Every figure that can be checked against the board, and the figures that can't stand together."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from redbook.rules.bofa import printed, settlements
from redbook.rules.bofa.armies import ARMY, check_army
from redbook.rules.bofa.battle import current
from redbook.rules.bofa.combat import Battle
from redbook.rules.bofa.endings import GATE_RULES
from redbook.rules.bofa.pieces import ANY_SIDES_CARDS, CARDS, CHARACTERS, COMBATANTS, FATED, SIDES, UNIT_CARDS, place
from redbook.rules.bofa.printed import FEW, SPACE
from redbook.rules.bofa.rounds import STROKES, rescore
from redbook.rules.bofa.state import State
from redbook.rules.bofa.turn import relocate
from redbook.rules.core.arguments import SWITCH, Kind, Name, Number, OrNone, Several
from redbook.rules.core.combat import MOST_DICE, ROLES, Role
from redbook.rules.core.figures import Figure, stored
from redbook.rules.core.limits import shown
from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid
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


def _battle(state: State, battle: Battle) -> Iterator[Figure]:
    for part, kind in (("attacker", ARMY), ("defender", ARMY), ("fortification", FEW)):
        value = getattr(battle.standing, part)
        yield Figure(f"battle.{part}", "Battle", part.title(), kind, value, partial(_on_the_board, part))
    circumstances: list[tuple[str, str, Kind]] = [
        ("round", "Round", Number(1, 999)),
        ("ford", "Across a ford", SWITCH),
        ("uphill", "Up into mountains", SWITCH),
        ("characters", "Characters", Several(COMBATANTS)),
        ("strokes", "Mighty Strokes", Name(STROKES)),
    ]
    for part, label, sort in circumstances:
        yield Figure(f"battle.{part}", "Battle", label, sort, getattr(battle, part), partial(_circumstance, part))
    for role in ROLES:
        cards = Several(CARDS.only("unit card", UNIT_CARDS[battle.side_of(role)]))
        yield stored(state, f"out.{role}", "Battle", f"{role.title()}'s earlier cards", cards, f"battle.{role}.out")
        label, path = f"{role.title()}'s black dice", f"battle.{role}.black"
        yield stored(state, f"black.{role}", "Battle", label, Number(0, MOST_DICE), path)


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


def _settlements(state: State) -> Iterator[Figure]:
    held = tuple(state.captured)
    yield Figure("captured", "Settlements", "Captured", Several(settlements.names(state)), held, _captured)
    yield stored(state, "territory", "Settlements", "Two in one territory", OrNone(SWITCH), "two_in_a_territory")
    for name, settlement in state.places.items():
        parts: list[tuple[str, str, Kind, object]] = [("fortified", "fortified", SWITCH, settlement.fortified)]
        if settlement.fortified:
            parts.append(("fortification", "fortification", OrNone(FEW), state.fortification(name)))
        parts += [(side, SIDES[side], OrNone(ARMY), army) for side in SIDES if (army := getattr(settlement, side))]
        for part, label, kind, value in parts:
            put = partial(_settlement, name, part)
            yield Figure(f"{part}.{name}", "Settlements", f"{place(name)}: {label}", kind, value, put)


def _printed(name: str, play: Play[State], value: Any) -> None:
    printed.put(play, name, value)


def figures(state: State) -> Iterator[Figure]:
    if state.fighting:
        yield from _battle(state, state.fighting)
    yield stored(state, "turn", "Turn", "Turn", Number(1, 999))
    yield stored(state, "fate", "Turn", "Fate", SPACE)
    for token, label in (("ring", "Ring tokens"), ("bodyguard", "Bodyguard tokens"), ("bats", "Great Bats")):
        yield stored(state, f"tokens.{token}", "Tokens", label, OrNone(FEW))
    for where, label in (("in_play", "In play"), ("eliminated", "Eliminated")):
        key, put = where.replace("_", "-"), partial(_characters, where)
        yield Figure(key, "Characters", label, Several(CHARACTERS), getattr(state, where), put)
    yield from _settlements(state)
    yield stored(state, "vp.at-beorn", "Victory", "VP when Beorn entered", OrNone(Number(0, 99)), "vp_at_beorn")
    yield stored(state, "annihilated", "Victory", "No Shadow army left", SWITCH)
    for name, label in printed.LABELS.items():
        kind = OrNone(Name(GATE_RULES) if name == "gate" else SPACE if name in FATED else FEW)
        yield Figure(f"printed.{name}", "Your copy", label, kind, state.printed.figure(name), partial(_printed, name))


def _check_force(battle: Battle, role: Role) -> None:
    force, side = battle.force(role), battle.side_of(role)
    check_army(force.army, f"battle.{role}.army")
    check_army(battle.standing.army(role), f"battle.left.{role}")
    for key, cards, allowed in (
        ("out", force.out, UNIT_CARDS[side]),
        ("card", [force.card] if force.card else [], ANY_SIDES_CARDS | UNIT_CARDS[side]),
    ):
        if strangers := [card for card in cards if card not in allowed]:
            raise Invalid(
                f'battle.{role}.{key}: "{strangers[0]}" can\'t be there. It can be {CARDS.listed(allowed, "or")}.'
            )


def check(state: State) -> None:
    placed = state.in_play + state.eliminated
    if twice := next((name for name in placed if placed.count(name) > 1), None):
        raise Invalid(f'in_play and eliminated: "{twice}" is there twice, and can be in one of them, once.')
    spellings: dict[str, str] = {}
    for name, settlement in state.places.items():
        if not name:
            raise Invalid("settlements: one has no name. Name it or remove it.")
        if (first := spellings.setdefault(fold(name), name)) != name:
            raise Invalid(f"settlements: {shown(name)} is {shown(first)} in another spelling. Keep {shown(first)}.")
        for side in SIDES:
            if army := getattr(settlement, side):
                check_army(army, f"settlements.{name}.{side}")
    if battle := state.battle:
        if battle.at is not None and battle.at not in state.places:
            raise Invalid(f"battle.at: {shown(battle.at)} is not among the settlements. Use one of their keys.")
        for role in ROLES:
            _check_force(battle, role)
