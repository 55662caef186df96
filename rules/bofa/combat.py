"""A battle as data, and what follows from it: targets, dice, damage and the next question.

A round stores only what was entered. All else is derived, so a modifier entered late scores it again.
"""

from typing import Annotated, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.bofa.armies import Army, Few, Losses
from redbook.rules.bofa.pieces import CARDS, COMBATANTS, ENEMY, SIDES, UNIT_CARDS, Side, place
from redbook.rules.core.combat import MOST_DICE, OPPONENT, ROLES, Modifier, Role, Roll, Shift, Throw, Thrown
from redbook.rules.core.dice import hits_in
from redbook.rules.core.schema import one_of, within

RING_CANCELS = 2
Result = Literal["won", "held", "both-destroyed", "ceased", "retreated", "routed"]
Strokes = Literal["roll", "reroll", "none"]
Use = Literal["vampire", "bilbo", "bodyguard"]
Card = Annotated[str, one_of(CARDS)]
RESULTS: dict[Result, str] = {
    "won": "The attacker wins",
    "held": "The defender holds",
    "both-destroyed": "Both armies are destroyed",
    "ceased": "The attacker withdraws",
    "retreated": "The defender retreats",
    "routed": "The defender is routed",
}


class Maneuver(Struct, frozen=True):
    """A unit card's ability, once it is triggered."""

    hits: Shift = 0
    cancels: Annotated[int, within(0, 10)] = 0

    def __str__(self) -> str:
        effects = [f"{self.hits:+} hits"] * bool(self.hits) + [f"cancels {self.cancels}"] * bool(self.cancels)
        return ", ".join(effects)


class Force(Struct, frozen=True):
    army: Army  # as the round began
    out: tuple[Card, ...] = ()  # unit cards played in earlier rounds
    card: Card | None = None
    black: Annotated[int, within(0, MOST_DICE)] = 0
    modifier: Modifier = Modifier()
    thrown: Thrown = Thrown()
    recount: Annotated[int, within(0, MOST_DICE)] | None = None  # hits given without faces, before the dice changed
    maneuver: Maneuver | None = None
    chosen: Losses = Losses()  # casualties picked before the damage is taken


class Standing(Struct, frozen=True):
    """What is on the board."""

    attacker: Army
    defender: Army
    fortification: Few = 0

    def army(self, role: Role) -> Army:
        return self.attacker if role == "attacker" else self.defender


class Battle(Struct, frozen=True):
    side: Side  # the attacker's
    attacker: Force
    defender: Force
    at: str | None = None  # a settlement
    round: Annotated[int, within(1, 999)] = 1
    fortification: Few = 0  # as the round began
    ford: bool = False
    uphill: bool = False
    characters: tuple[Annotated[str, one_of(COMBATANTS)], ...] = ()
    strokes: Strokes = "roll"
    used: tuple[Use, ...] = ()  # this round
    left: Standing | None = None  # once the round's damage is taken
    result: Result | None = None
    just_ended: bool = False

    def force(self, role: Role) -> Force:
        return self.attacker if role == "attacker" else self.defender

    def amended(self, role: Role, **fields: object) -> "Battle":
        return replace(self, **{role: replace(self.force(role), **fields)})

    def side_of(self, role: Role) -> Side:
        return ENEMY[self.side] if role == "defender" else self.side

    def role_of(self, side: Side) -> Role:
        return "attacker" if side == self.side else "defender"

    def who(self, role: Role) -> str:
        return f"{role.title()} ({SIDES[self.side_of(role)]})"

    @property
    def title(self) -> str:
        return f"Battle at {place(self.at)}" if self.at else "Battle"

    @property
    def standing(self) -> Standing:
        return self.left or Standing(self.attacker.army, self.defender.army, self.fortification)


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
    return max(0, damage - RING_CANCELS * ("bilbo" in battle.used))


def after_damage(battle: Battle, role: Role, damage: int) -> tuple[Army, int]:
    """The army, and what stands of its fortification."""
    force, walls = battle.force(role), battle.fortification * (role == "defender")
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
