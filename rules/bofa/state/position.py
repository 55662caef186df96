"""The position: the whole state of a game, and the frame of its stack."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from redbook.rules.bofa.content.pieces import CHARACTERS, FORTIFIED, GENERALS, SETTLEMENTS, Side
from redbook.rules.bofa.state.armies import Army, Few
from redbook.rules.bofa.state.combat import Battle, Card, Maneuver
from redbook.rules.core.combat import MOST_DICE
from redbook.rules.core.play import Frame, GameState
from redbook.rules.core.schema import one_of, within

FATE_END = 15
ARMIES_KEPT = 4  # of each side
GateRule = Literal["at-once", "turn-end", "points"]
Victory = Literal["points", "gate", "fate", "bolg", "beorn", "annihilation"]
Space = Annotated[int, within(0, FATE_END)]
Character = Annotated[str, one_of(CHARACTERS)]


class Printed(Struct, frozen=True):
    """What the players' own copy of the game says and our sources don't. None until they tell us."""

    ring: Few | None = None  # tokens at the start
    bodyguard: Few | None = None
    rout: Few | None = None  # units lost
    gate: GateRule | None = None
    bilbo: Space | None = None  # where each arrives on the Fate track
    thorin: Space | None = None
    eagles: Space | None = None
    beorn: Space | None = None
    eastern_spur: Few | None = None  # each fortification's full strength
    ravenhill: Few | None = None
    front_gate: Few | None = None
    black: dict[Card, Annotated[int, within(0, MOST_DICE)]] = {}  # each unit card's dice, as last entered
    maneuvers: dict[Card, Maneuver] = {}

    def figure(self, name: str) -> int | None:
        value: int | None = getattr(self, name.replace("-", "_"))
        return value


class Tokens(Struct, frozen=True):
    """None while the count is unknown; spending one is then taken on trust."""

    ring: Few | None = None
    bodyguard: Few | None = None
    bats: Few | None = None  # on the board this turn


class Settlement(Struct, frozen=True):
    fortified: bool = False
    captured: bool = False
    fortification: Few | None = None  # as the last battle left it; None: unworn
    free: Army | None = None  # each side's army, as the last battle here left it
    shadow: Army | None = None

    @property
    def points(self) -> int:
        return 4 if self.fortified else 2

    def army(self, side: Side) -> Army | None:
        return self.free if side == "free" else self.shadow


class Fighting(Frame, frozen=True, tag="battle"):
    """`State.battle` has the armies, since they are shown after it too."""


def _unspoiled() -> dict[str, Settlement]:
    return {name: Settlement(fortified=name in FORTIFIED) for name in SETTLEMENTS}


class State(GameState, frozen=True, kw_only=True):
    turn: Annotated[int, within(1, 999)] = 1
    fate: Space = 0
    fate_moved: Annotated[int, within(1, 999)] | None = None  # the turn in which it last did
    in_play: tuple[Character, ...] = tuple(GENERALS)
    eliminated: tuple[Character, ...] = ()
    two_in_a_territory: bool | None = None  # of the Shadow's settlements; None until the table says
    vp_at_beorn: Annotated[int, within(0, 9999)] | None = None  # the Shadow's, when Beorn entered
    annihilated: bool = False  # no Shadow army is left
    victory: Victory | None = None
    tokens: Tokens = Tokens()
    printed: Printed = Printed()
    settlements: dict[str, Settlement] = field(default_factory=_unspoiled)
    # As battles left them. Each keeps its place, so one that is gone leaves an empty army.
    survivors: dict[Side, Annotated[tuple[Army, ...], Meta(max_length=ARMIES_KEPT)]] = field(default_factory=dict)
    battle: Battle | None = None
    stack: tuple[Fighting, ...] = ()

    @property
    def places(self) -> dict[str, Settlement]:
        """The known settlements in their usual order, then those that the players named."""
        return _unspoiled() | dict(sorted(self.settlements.items()))

    @property
    def captured(self) -> list[str]:
        return [name for name, settlement in self.places.items() if settlement.captured]

    @property
    def vp(self) -> int:
        return sum(settlement.points for settlement in self.settlements.values() if settlement.captured)

    @property
    def fighting(self) -> Battle | None:
        return None if not self.battle or self.battle.result else self.battle

    def full_strength(self, name: str) -> int | None:
        return self.printed.figure(name) if name in FORTIFIED else None

    def fortification(self, name: str) -> int | None:
        """What stands of it now; None if nobody has said."""
        if self.fighting and self.fighting.at == name:
            return self.fighting.standing.fortification
        settlement = self.places.get(name, Settlement())
        if not settlement.fortified:
            return 0
        return self.full_strength(name) if settlement.fortification is None else settlement.fortification
