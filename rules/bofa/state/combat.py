"""A battle as data. A round stores only what was entered, so a modifier entered late scores it again."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.bofa.content.pieces import CARDS, COMBATANTS, ENEMY, SIDES, Side, place
from redbook.rules.bofa.state.armies import Army, Few, Losses
from redbook.rules.core.combat import MOST_DICE, Modifier, Role, Shift, Thrown
from redbook.rules.core.schema import one_of, within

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
        effects = {f"{self.hits:+} hits": self.hits, f"cancels {self.cancels}": self.cancels}
        return ", ".join(text for text, size in effects.items() if size)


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

    def walls(self, role: Role) -> int:
        return self.fortification if role == "defender" else 0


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

    def walls(self, role: Role) -> int:
        """The fortification that shields the army this round."""
        return self.fortification if role == "defender" else 0

    def who(self, role: Role) -> str:
        return f"{role.title()} ({SIDES[self.side_of(role)]})"

    @property
    def title(self) -> str:
        return f"Battle at {place(self.at)}" if self.at else "Battle"

    @property
    def standing(self) -> Standing:
        return self.left or Standing(self.attacker.army, self.defender.army, self.fortification)
