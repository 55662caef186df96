"""What is under way on the map: a battle's figures, the questions that follow a deed, and the open action."""

from typing import Literal

from msgspec import Struct, field

from redbook.rules.core.combat import Role
from redbook.rules.core.play import Frame
from redbook.rules.wotr.content.nations import Side
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.board import Region
from redbook.rules.wotr.state.hosts import Character, Host, Nation, Troops


class Trimming(Frame, frozen=True, tag="stacking"):
    """An army is over its limit, and its owner says what stays."""

    region: Region
    side: Side


class Retreating(Frame, frozen=True, tag="retreat"):
    region: Region
    side: Side


class Following(Frame, frozen=True, tag="follow"):
    """The attackers may advance."""

    garrison: Host | None = None  # what the defender keeps, if that begins a siege


class Placing(Frame, frozen=True, tag="place"):
    """Characters who are in play, but not yet in a region."""

    names: tuple[Character, ...]
    cause: Literal["leaves", "enters", "unknown"]


class Hosts(Struct, frozen=True):
    attacker: Host
    defender: Host

    def of(self, role: Role) -> Host:
        return self.attacker if role == "attacker" else self.defender


class Engagement(Struct, frozen=True):
    """Which of the map's figures are in the battle. The others in the attacker's region are its rearguard."""

    origin: Region
    region: Region
    now: Hosts
    # A late card scores a round again, so losses are booked from how things stood as it began.
    began: Hosts
    casualties: dict[Nation, Troops] = field(default_factory=dict)

    def place(self, role: Role) -> str:
        return self.origin if role == "attacker" else self.region


class Survivors(Struct, frozen=True):
    """What a battle left, at a table that doesn't follow the board."""

    region: Region
    side: Side
    army: Army
    stands: bool = True  # in that region, and not somewhere beside it
