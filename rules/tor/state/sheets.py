"""Heroes and retinues. Field names are the keys of the save; None is a figure not known yet."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from redbook.rules.core.schema import one_of, within
from redbook.rules.tor.content.skills import RANKED
from redbook.rules.tor.content.statistics import Abilities, Foe, Piece, Powers, Rank, Small, Weapon

LAST_SLOT = 7
Slot = Annotated[int, within(0, LAST_SLOT)]
Round = Annotated[int, within(1, 999)]
Large = Annotated[int, within(0, 999)]
Attribute = Annotated[int, within(1, 20)]
Target = Annotated[int, within(1, 40)]
Skill = Annotated[str, one_of(RANKED)]
Stance = Literal["forward", "open", "defensive", "rearward"]
Points = Annotated[int, within(0, 99_999)]
Role = Literal["guide", "hunter", "look-out", "scout"]
Part = Literal["leader", "minion"]
PARTS: tuple[Part, ...] = ("leader", "minion")


class Sheet(Struct, frozen=True):
    """All of a hero that outlasts a fight."""

    name: str
    ally: bool = False  # a Loremaster character
    strength: Attribute | None = None
    heart: Attribute | None = None
    wits: Attribute | None = None
    strength_tn: Target | None = None  # only where it isn't 20 less the attribute
    heart_tn: Target | None = None
    wits_tn: Target | None = None
    endurance: Large | None = None
    max_endurance: Large | None = None
    hope: Small | None = None  # None: the table counts it
    max_hope: Small | None = None
    shadow: Small = 0  # points, without Scars
    load: Large | None = None  # with all gear on and without Fatigue; None: the sum of the gear
    fatigue: Small = 0
    parry: Small | None = None  # without the shield
    protection_bonus: Small = 0
    skill: Rank | None = None  # with a weapon that has yet to be named
    favoured: tuple[Skill, ...] = ()
    virtues: Abilities = ()
    wounded: bool = False
    days: Large = 0  # until the Wound mends; 0 is a Moderate one
    first_aid: Literal["given", "failed"] | None = None
    dying: bool = False
    dead: bool = False
    skills: dict[Skill, Rank] = {}
    armour: Piece | None = None
    helm: Piece | None = None
    shield: Piece | None = None
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=20)] = ()  # the first is in hand
    favoured_protection: bool = False
    powers: Powers = ()
    pack: Large = 0  # the Load of treasure and other things that aren't war gear
    scars: Small = 0
    culture: str = ""
    calling: str = ""
    age: Large | None = None
    treasure: Points = 0
    features: Abilities = ()
    flaws: Abilities = ()
    skill_points: Points = 0
    adventure_points: Points = 0
    trained: tuple[Skill, ...] = ()  # in this Fellowship phase
    roles: tuple[Role, ...] = ()
    vigour: Small = 0  # of the mount
    absent: bool = False  # the player is


class Hero(Sheet, frozen=True):
    """A hero on the field."""

    stance: Stance | None = None
    target: str = ""
    alone: bool = False
    surprised: bool = False
    knocked_back: bool = False
    seized: bool = False
    away: bool = False  # escaped or carried off
    acted: bool = False  # this and the next four are of this round
    secondary: bool = False
    attacked: Large = 0
    gave_ground: bool = False
    seized_moment: bool = False

    @property
    def standing(self) -> bool:
        return self.endurance != 0 and not (self.dying or self.dead or self.away or self.absent)

    @property
    def gear(self) -> list[Weapon | Piece]:
        return [*self.weapons, *(piece for piece in (self.armour, self.helm, self.shield) if piece)]

    @property
    def carried(self) -> int:
        full = sum(item.load for item in self.gear) if self.load is None else self.load
        return max(0, full - sum(item.load for item in self.gear if item.dropped)) + self.pack + self.fatigue

    @property
    def weary(self) -> bool:
        return self.endurance is not None and self.endurance <= self.carried

    @property
    def miserable(self) -> bool:
        return self.hope is not None and self.shadow + self.scars >= self.hope

    @property
    def overcome(self) -> bool:
        """Shadow has reached the maximum of Hope, which makes every roll Ill-favoured."""
        return bool(self.max_hope) and self.shadow + self.scars >= (self.max_hope or 0)

    @property
    def shield_parry(self) -> int:
        both_hands = any(weapon.two_handed and not weapon.dropped for weapon in self.weapons[:1])
        return (
            self.shield.rating if self.shield and not (self.shield.dropped or self.shield.broken or both_hands) else 0
        )

    @property
    def conditions(self) -> list[str]:
        found = {
            "dead": self.dead,
            "dying": self.dying,
            "unconscious": self.endurance == 0 and not self.dead,
            "absent": self.absent,
            "away": self.away,
            "wounded": self.wounded and not self.dead,
            "weary": self.weary and self.endurance != 0,
            "miserable": self.miserable and not self.dead,
            "surprised": self.surprised,
            "knocked-back": self.knocked_back and self.standing,
            "seized": self.seized and self.standing,
        }
        return [name for name, holds in found.items() if holds]


class Retinue(Struct, frozen=True):
    name: str
    objective: Slot = 0
    hate: Large | None = None  # None: the table counts it
    leader_endurance: Large | None = None
    pool: Annotated[int, within(0, 99_999)] | None = None  # the minions' Endurance
    headcount: Small | None = None  # of minions, until their Endurance is known
    leader_wounds: Small = 0
    minion_wounds: Small = 0  # of the one who is being struck
    leader_fell: Round | None = None
    frozen_for_good: bool = False
    fled: bool = False
    surprised: bool = False
    weary: bool = False  # it began the round without Hate
    advanced: bool = False  # this and the next three are of this round
    working: bool = False
    leader_attacks: Large = 0
    minion_attacks: Large = 0
    leader: Foe | None = None
    minion: Foe | None = None
    purpose: str = ""  # where it is not the whole enemy's

    def foe(self, part: Part) -> Foe:
        return (self.leader if part == "leader" else self.minion) or Foe()

    def number(self, part: Part) -> int | None:
        """How many stand, if that is known."""
        if part == "leader":
            return int(bool(self.leader) and self.leader_endurance != 0)
        if not self.minion or self.pool == 0:
            return 0
        return -(-self.pool // self.minion.endurance) if self.pool and self.minion.endurance else self.headcount

    @property
    def parts(self) -> list[Part]:
        return [part for part in PARTS if self.number(part) != 0]

    @property
    def members(self) -> int | None:
        minions = self.number("minion")
        return None if minions is None else minions + (self.number("leader") or 0)

    @property
    def gone(self) -> bool:
        return self.fled or not self.parts

    @property
    def frozen(self) -> bool:
        return bool(self.leader_fell) or self.frozen_for_good

    @property
    def drive(self) -> str:
        return "Resolve" if (self.leader or self.minion or Foe()).resolve else "Hate"

    @property
    def abilities(self) -> list[str]:
        return [*dict.fromkeys(text for part in self.parts for text in self.foe(part).abilities)]

    def called(self, part: Part) -> str:
        label = self.foe(part).name or part
        return f"{self.name} ({label})" if self.minion and label != self.name else self.name
