"""The figures of a weapon, a piece of armour and an adversary. None is a figure not known yet."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from redbook.rules.core.schema import within
from redbook.rules.tor.content.abilities import Ability
from redbook.rules.tor.content.skills import MOST_RANKS

ABILITY_LENGTH = 900
Small = Annotated[int, within(0, 99)]
Rank = Annotated[int, within(0, MOST_RANKS)]
Abilities = Annotated[tuple[Annotated[str, Meta(max_length=ABILITY_LENGTH)], ...], Meta(max_length=40)]
Powers = Annotated[tuple[Ability, ...], Meta(max_length=40)]  # the abilities that act
Proficiency = Literal["axes", "bows", "spears", "swords", "brawling"]
Special = Literal["pierce", "break-shield", "seize"]


class Weapon(Struct, frozen=True):
    name: str
    proficiency: Proficiency
    damage: Small
    injury: Small = 0  # 0 never pierces
    load: Small = 0
    two_handed: bool = False  # as it is held now
    injury_two_handed: Small | None = None  # for a weapon that takes either grip
    thrown: bool = False
    keen: bool = False
    dropped: bool = False
    pierce: Annotated[int, within(1, 10)] | None = None  # the lowest Feat die that pierces, if not 10 or Keen's 9

    @property
    def injury_now(self) -> int:
        return (self.two_handed and self.injury_two_handed) or self.injury

    def suits(self, ranged: bool) -> bool:
        return not self.dropped and (self.thrown or (self.proficiency == "bows") == ranged)


class Piece(Struct, frozen=True):
    """Armour, a helm or a shield."""

    name: str
    rating: Rank  # Protection dice, or a shield's Parry
    load: Small = 0
    rewarded: bool = False  # such a shield can't be broken
    dropped: bool = False
    broken: bool = False


class Strike(Struct, frozen=True):
    """One of an adversary's ways to attack."""

    name: str
    rating: Rank | None = None
    damage: Small | None = None
    injury: Small | None = None
    special: tuple[Special, ...] = ()  # besides Heavy Blow, which all have
    ranged: bool = False
    favoured: bool = False


class Foe(Struct, frozen=True):
    """A stat block. One without a name came from a retinue's short form."""

    name: str = ""
    level: Small | None = None
    endurance: Annotated[int, within(1, 999)] | None = None
    might: Annotated[int, within(1, 20)] = 1
    hate: Small | None = None
    resolve: bool = False  # its Hate is called Resolve
    parry: Annotated[int, within(-20, 20)] = 0
    armour: Rank | None = None
    large: bool = False
    abilities: Abilities = ()
    attacks: Annotated[tuple[Strike, ...], Meta(max_length=20)] = ()
    favoured_protection: bool = False
    features: Abilities = ()
    description: Annotated[str, Meta(max_length=ABILITY_LENGTH)] = ""
    powers: Powers = ()
