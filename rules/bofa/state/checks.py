"""The figures that can't stand together."""

from redbook.rules.bofa.content.pieces import ANY_SIDES_CARDS, CARDS, SIDES, UNIT_CARDS
from redbook.rules.bofa.state.armies import check_army
from redbook.rules.bofa.state.combat import Battle
from redbook.rules.bofa.state.position import State
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.limits import shown
from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid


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
    if len(state.stack) != bool(state.fighting):
        raise Invalid('stack: a battle that has no result stands there once, as procedure = "battle".')
    if battle := state.battle:
        if battle.at is not None and battle.at not in state.places:
            raise Invalid(f"battle.at: {shown(battle.at)} is not among the settlements. Use one of their keys.")
        for role in ROLES:
            _check_force(battle, role)
