"""A battle as data, and what follows from it: dice, targets, hits and the next question.

A round stores only what was entered. All else is derived, so a modifier entered late scores it again.
"""

from typing import Annotated, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.dice import hits_in, needed
from redbook.rules.schema import one_of, within
from redbook.rules.wotr.armies import MOST_DICE, Army, Figures, after_hits
from redbook.rules.wotr.board import REGIONS
from redbook.rules.wotr.nations import Side, enemy_of

Kind = Literal["field", "city", "fortification", "stronghold", "siege", "sortie", "relief"]
Result = Literal["won", "held", "both-destroyed", "ceased", "retreated"]
Role = Literal["attacker", "defender"]
ROLES: tuple[Role, Role] = ("attacker", "defender")
Faces = tuple[Annotated[int, within(1, 6)], ...]
Shift = Annotated[int, within(-10, 10)]


class Modifier(Struct, frozen=True):
    dice: Shift = 0
    roll: Shift = 0
    rerolls: Shift = 0
    reroll: Shift = 0
    hits: Shift = 0


class Force(Struct, frozen=True):
    army: Army  # as the round began
    modifier: Modifier = Modifier()
    faces: Faces = ()
    reroll: Faces = ()
    hits: Annotated[int, within(0, MOST_DICE)] | None = None  # when given instead of faces
    left: Army | None = None  # once casualties are chosen


class Battle(Struct, frozen=True):
    kind: Kind
    side: Side  # the attacker's
    attacker: Force
    defender: Force
    region: Annotated[str, one_of(REGIONS)] | None = None
    round: Annotated[int, within(1, 999)] = 1
    nazgul: Figures | None = None  # None: all the Shadow's Leadership
    rearguard: Army | None = None  # what stays inside during a sortie
    result: Result | None = None
    just_ended: bool = False

    def force(self, role: Role) -> Force:
        return self.attacker if role == "attacker" else self.defender

    def with_force(self, role: Role, **fields: object) -> "Battle":
        return replace(self, **{role: replace(self.force(role), **fields)})

    def side_of(self, role: Role) -> Side:
        return self.side if role == "attacker" else enemy_of(self.side)


class Throw(NamedTuple):
    dice: int
    target: int


class Stage(NamedTuple):
    asks: Literal["dice", "left", "next"]
    role: Role = "attacker"
    reroll: bool = False


def other(role: Role) -> Role:
    return "defender" if role == "attacker" else "attacker"


def base_target(battle: Battle, role: Role) -> int:
    walled = battle.kind == "siege" or (battle.kind in ("city", "fortification") and battle.round == 1)
    return 6 if role == "attacker" and walled else 5


def combat_roll(battle: Battle, role: Role) -> Throw:
    force = battle.force(role)
    dice = min(MOST_DICE, max(1, min(MOST_DICE, force.army.strength) + force.modifier.dice))
    return Throw(dice, needed(base_target(battle, role), force.modifier.roll))


def leader_reroll(battle: Battle, role: Role) -> Throw:
    """As many dice as the roll so far leaves to re-roll."""
    force, roll = battle.force(role), combat_roll(battle, role)
    misses = roll.dice - hits_in(force.faces, roll.target)
    dice = max(0, min(misses, force.army.leadership + force.modifier.rerolls))
    return Throw(dice, needed(base_target(battle, role), force.modifier.reroll))


def rolled_hits(battle: Battle, role: Role) -> int:
    force = battle.force(role)
    if force.hits is not None:
        return force.hits
    first = hits_in(force.faces, combat_roll(battle, role).target)
    return first + hits_in(force.reroll, leader_reroll(battle, role).target)


def hits_against(battle: Battle, role: Role) -> int:
    return max(0, rolled_hits(battle, other(role)) + battle.force(other(role)).modifier.hits)


def awaited_roll(battle: Battle) -> Stage | None:
    for role in ROLES:
        force = battle.force(role)
        if force.hits is None and (not force.faces or (leader_reroll(battle, role).dice and not force.reroll)):
            return Stage("dice", role, reroll=bool(force.faces))
    return None


def stage(battle: Battle) -> Stage:
    if awaited := awaited_roll(battle):
        return awaited
    for role in ROLES:
        force = battle.force(role)
        if force.left is None and 0 < hits_against(battle, role) < force.army.hits_to_destroy:
            return Stage("left", role)
    return Stage("next")


def throw_asked(battle: Battle) -> Throw | None:
    if not (awaited := awaited_roll(battle)):
        return None
    return (leader_reroll if awaited.reroll else combat_roll)(battle, awaited.role)


def standing(battle: Battle, role: Role) -> Army:
    """The army as it is on the board now."""
    force = battle.force(role)
    if force.left is not None:
        return force.left
    destroyed = not awaited_roll(battle) and hits_against(battle, role) >= force.army.hits_to_destroy
    return Army() if destroyed else force.army


def casualty_options(battle: Battle, role: Role) -> list[Army]:
    """Best first. Units are dice, so Elites are reduced first; but a besieger's Elites buy its rounds."""
    options = after_hits(battle.force(role).army, hits_against(battle, role))
    if battle.kind == "siege" and role == "attacker":
        options.sort(key=lambda army: (-min(army.strength, MOST_DICE), -army.elites))
    return options


def rescored(before: Battle, battle: Battle) -> Battle:
    """The changed battle without the dice and casualties that no longer fit it, which are asked again."""
    for role in ROLES:
        force, dice = battle.force(role), combat_roll(battle, role).dice
        if (force.faces and len(force.faces) != dice) or (force.hits or 0) > dice:
            battle = battle.with_force(role, faces=(), reroll=(), hits=None)
        elif force.reroll and len(force.reroll) != leader_reroll(battle, role).dice:
            battle = battle.with_force(role, reroll=())
    for role in ROLES:
        if awaited_roll(battle) or hits_against(battle, role) != hits_against(before, role):
            battle = battle.with_force(role, left=None)
    return battle
