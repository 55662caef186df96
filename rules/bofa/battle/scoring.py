"""What follows from a round as it was entered: targets, dice, damage and the next question."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from redbook.rules.bofa.content.pieces import UNIT_CARDS
from redbook.rules.bofa.state.armies import Army
from redbook.rules.bofa.state.combat import Battle, Force, Maneuver, Standing, Strokes
from redbook.rules.core.combat import OPPONENT, ROLES, Modifier, Role, Roll, Throw
from redbook.rules.core.dice import hits_in

RING_CANCELS = 2


class Awaited(NamedTuple):
    role: Role
    throw: Throw
    again: bool  # it is the re-roll
    black: int


def obstacles(battle: Battle) -> list[str]:
    """Why the attacker needs a 6 this round. They don't add up, and none hinders the defender."""
    present = {"fortification": battle.fortification, "ford": battle.ford and battle.round == 1}
    return [name for name, hinders in (present | {"mountain": battle.uphill}).items() if hinders]


def strokes_of(battle: Battle, role: Role) -> Strokes:
    return battle.strokes if "thorin" in battle.characters and battle.side_of(role) == "free" else "none"


def roll_with(army: Army, hindered: bool, strokes: Strokes, modifier: Modifier) -> Roll:
    if strokes != "none":
        modifier = replace(modifier, **{strokes: getattr(modifier, strokes) + 1})
    return Roll.of(army.strength, army.leadership, 6 if hindered else 5, modifier)


def roll_of(battle: Battle, role: Role) -> Roll:
    force, hindered = battle.force(role), role == "attacker" and bool(obstacles(battle))
    return roll_with(force.army, hindered, strokes_of(battle, role), force.modifier)


def black_dice(battle: Battle, role: Role) -> tuple[int, int]:
    """In the roll and in the re-roll. They come first among the faces, and their misses are re-rolled first."""
    force, roll = battle.force(role), roll_of(battle, role)
    black = min(force.black, roll.dice)
    return black, min(black - hits_in(force.thrown.faces[:black], roll.target), roll.second(force.thrown).dice)


def black_hit(battle: Battle, role: Role) -> bool | None:
    """Whether a black die has hit. None if only the table can tell, because it gave a total and no faces."""
    thrown, roll = battle.force(role).thrown, roll_of(battle, role)
    black, again = black_dice(battle, role)
    if hits_in(thrown.faces[:black], roll.target) or hits_in(thrown.reroll[:again], roll.reroll_target):
        return True
    unseen = (thrown.hits or 0) - hits_in(thrown.faces, roll.target)
    dice, black = (roll.second(thrown).dice, again) if thrown.faces else (roll.dice, black)
    if unseen <= 0 or not black:
        return False
    return True if unseen > dice - black else None


def awaited(battle: Battle) -> Awaited | None:
    for role in () if battle.left or battle.result else ROLES:
        thrown = battle.force(role).thrown
        if throw := roll_of(battle, role).awaited(thrown):
            return Awaited(role, throw, bool(thrown.faces), black_dice(battle, role)[bool(thrown.faces)])
    return None


def asks(battle: Battle) -> Literal["dice", "damage", "next"]:
    return "next" if battle.left else "dice" if awaited(battle) else "damage"


def damage_pending(battle: Battle) -> bool:
    return not battle.result and asks(battle) == "damage"


def rolled(battle: Battle, role: Role) -> int:
    return roll_of(battle, role).hits(battle.force(role).thrown)


def scored(battle: Battle, role: Role, hits: int | None = None) -> int:
    """The damage that the army deals before any is prevented, from its own dice or from that many hits."""
    force = battle.force(role)
    hits = (rolled(battle, role) if hits is None else hits) + force.modifier.hits + (force.maneuver or Maneuver()).hits
    return max(0, hits + (hits > 0 and "vampire" in battle.used and battle.side_of(role) == "shadow"))


def incoming(battle: Battle, role: Role, hits: int | None = None) -> int:
    """The damage that gets through to the army and its fortification."""
    damage = scored(battle, OPPONENT[role], hits) - (battle.force(role).maneuver or Maneuver()).cancels
    if battle.side_of(role) == "shadow":
        return 0 if "bodyguard" in battle.used else max(0, damage)
    return max(0, damage - RING_CANCELS if "bilbo" in battle.used else damage)


def after_damage(battle: Battle, role: Role, damage: int) -> tuple[Army, int]:
    """The army, and what stands of its fortification."""
    force, walls = battle.force(role), battle.walls(role)
    return force.army.damaged(max(0, damage - walls), force.chosen), max(0, walls - damage)


def outcome(battle: Battle) -> Standing:
    """What taking the damage as it stands would leave. Losses are simultaneous."""
    (attacker, _), (defender, walls) = (after_damage(battle, role, incoming(battle, role)) for role in ROLES)
    return Standing(attacker, defender, walls)


def cards_out(battle: Battle, role: Role) -> tuple[str, ...]:
    """The unit cards that the army can't play next round."""
    force = battle.force(role)
    played = [card for card in UNIT_CARDS[battle.side_of(role)] if card in force.out or card == force.card]
    return () if force.card == "regroup" else tuple(played)


def next_round(battle: Battle) -> Battle:
    attacker, defender = (Force(battle.standing.army(role), cards_out(battle, role)) for role in ROLES)
    begun = replace(battle, round=battle.round + 1, used=(), left=None)
    return replace(begun, attacker=attacker, defender=defender, fortification=battle.standing.fortification)
