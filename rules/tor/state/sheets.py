"""Heroes and retinues. Field names are the keys of the save; None is a figure not known yet."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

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
Occasion = Literal["council", "combat", "journey"]
_FOLK = {"dwarf": "dwar|durin", "elf": r"\bel[fv]|lindon"}
Part = Literal["leader", "minion", "minion2", "minion3", "minion4"]
KINDS: tuple[Part, ...] = ("minion", "minion2", "minion3", "minion4")  # of minions, in the order that they are struck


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
    focus: str = ""  # the hero who is this one's Fellowship Focus
    poison: Literal["moderate", "severe", "grievous"] | None = None
    song: Occasion | None = None  # sung in this venture, so Weariness is ignored while it lasts
    heir: str = ""
    heir_points: Points = 0

    def is_of(self, folk: str) -> bool:
        """However the sheet names the culture."""
        return bool(re.search(_FOLK.get(folk, folk), self.culture, re.IGNORECASE))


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
            "poisoned": bool(self.poison) and not self.dead,
            "weary": self.weary and self.endurance != 0,
            "miserable": self.miserable and not self.dead,
            "surprised": self.surprised,
            "knocked-back": self.knocked_back and self.standing,
            "seized": self.seized and self.standing,
        }
        return [name for name, holds in found.items() if holds]


class Troop(Struct, frozen=True):
    """A retinue's leader, or its minions of one kind."""

    foe: Foe = Foe()
    pool: Annotated[int, within(0, 99_999)] | None = None  # the Endurance that is left
    headcount: Small | None = None  # of minions, until their Endurance is known
    wounds: Small = 0  # of the one who is being struck
    attacks: Large = 0  # made this round


class Retinue(Struct, frozen=True):
    name: str
    objective: Slot = 0
    hate: Large | None = None  # None: the table counts it
    leader_fell: Round | None = None
    frozen_for_good: bool = False
    fled: bool = False
    surprised: bool = False
    weary: bool = False  # it began the round without Hate
    advanced: bool = False  # this and the next are of this round
    working: bool = False
    purpose: str = ""  # where it is not the whole enemy's
    secretive: bool = False  # that purpose is hidden from the players
    leader: Troop | None = None
    minions: Annotated[tuple[Troop, ...], Meta(max_length=len(KINDS))] = ()

    @property
    def troops(self) -> dict[Part, Troop]:
        """The fallen too."""
        head: dict[Part, Troop] = {"leader": self.leader} if self.leader else {}
        return head | dict(zip(KINDS, self.minions, strict=False))

    def troop(self, part: Part) -> Troop:
        return self.troops.get(part, Troop(pool=0))

    def with_troop(self, part: Part, /, **fields: object) -> "Retinue":
        troops = self.troops | {part: replace(self.troops[part], **fields)}
        return replace(self, leader=troops.pop("leader", None), minions=tuple(troops.values()))

    def foe(self, part: Part) -> Foe:
        return self.troop(part).foe

    def number(self, part: Part) -> int | None:
        """How many stand, if that is known."""
        troop = self.troop(part)
        if part == "leader" or troop.pool == 0:
            return int(troop.pool != 0)
        return -(-troop.pool // troop.foe.endurance) if troop.pool and troop.foe.endurance else troop.headcount

    @property
    def parts(self) -> list[Part]:
        return [part for part in self.troops if self.number(part) != 0]

    @property
    def kinds(self) -> list[Part]:
        """Of the minions that stand."""
        return [part for part in self.parts if part != "leader"]

    @property
    def front(self) -> Part:
        """Whom a blow strikes, unless it is aimed."""
        return (self.kinds or self.parts)[0]

    @property
    def guarded(self) -> bool:
        """It takes a Called Shot to reach the leader."""
        return "leader" in self.parts and bool(self.kinds)

    @property
    def headcount(self) -> int | None:
        return total(self.number(part) for part in self.kinds)

    @property
    def members(self) -> int | None:
        return total(self.number(part) for part in self.parts)

    @property
    def gone(self) -> bool:
        return self.fled or not self.parts

    @property
    def frozen(self) -> bool:
        return bool(self.leader_fell) or self.frozen_for_good

    @property
    def has_attacked(self) -> bool:
        return any(troop.attacks for troop in self.troops.values())

    @property
    def drive(self) -> str:
        return "Resolve" if next(iter(self.troops.values()), Troop()).foe.resolve else "Hate"

    @property
    def abilities(self) -> list[str]:
        return [*dict.fromkeys(text for part in self.parts for text in self.foe(part).abilities)]

    def label(self, part: Part) -> str:
        return self.foe(part).name or part

    def called(self, part: Part) -> str:
        return f"{self.name} ({self.label(part)})" if self.minions and self.label(part) != self.name else self.name


def total(figures: Iterable[int | None]) -> int | None:
    """Not known if any is not."""
    given = [*figures]
    return None if None in given else sum(filter(None, given))


def headcount_key(part: Part) -> str:
    """Its name for `set`: `headcount`, `headcount2` and so on."""
    return part.replace("minion", "headcount")
