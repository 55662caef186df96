"""What a Fell Ability, a Virtue or a Reward does, where the app can apply it. Its text is kept beside it."""

import re
from typing import Annotated

from msgspec import Struct

from redbook.rules.core.names import Names
from redbook.rules.core.schema import one_of, within
from redbook.rules.tor.content.skills import RANKED

ROLLS = {
    "attack": "Its attack",
    "attacked": "An attack on it",
    "protection": "Its Protection roll",
    "skill": "Its skill roll",
    "roll": "Any roll of its own",
    "opposed": "A hero's skill roll",
    "pierces": "The Protection roll against its blow",
    "severity": "A Wound's severity",
}
TRIGGERS = Names(
    "trigger",
    {
        **ROLLS,
        "hit": "When it hits",
        "struck": "When it is hit",
        "wounds": "When it Wounds",
        "wounded": "When it would be Wounded",
        "kill": "When it fells someone",
        "felled": "When it would drop to 0",
        "mortal": "When it would be Wounded or drop to 0",
        "intimidated": "When it is Intimidated",
        "round": "Each new round",
        "turn": "Its turn, or any time",
        "rest": "At a rest",
        "end": "When the fight ends",
    },
)
SCENES = Names("scene", {"dark": "Darkness", "sunlight": "Sunlight", "fire": "Fire", "underground": "Underground"})
_STATES = ("ranged", "close", "forward", "open", "defensive", "rearward", "weary", "miserable", "wounded")
FOLK = {
    "barding": "Bardings",
    "bree": "Men of Bree",
    "dwarf": "Dwarves",
    "elf": "Elves",
    "hobbit": "Hobbits",
    "ranger": "Rangers",
}
CONDITIONS = Names(
    "condition",
    {
        "always": "Always",
        "judged": "When the table says",
        **{name: name.title() for name in _STATES},
        **SCENES,
        "shield": "With a shield",
        "two-handed": "With both hands",
        "large": "Against a large foe",
        "mighty": "Against Might 2 or more",
        **{folk: f"Against {label}" for folk, label in FOLK.items()},
        "council": "In a Council",
        "event": "In a journey event",
        **{source: f"Against {source.title()}" for source in ("dread", "greed", "sorcery")},
        **RANKED,
    },
)
ON_A_ROLL = {
    "inspired": "Inspired",
    "succeeds": "succeeds",
    "keen": "pierces on 1 less",
    "weary": "Weary",
    "unwearied": "not Weary",
    "unhindered": "loses no dice",
    "hopeless": "no Hope can be spent",
}
INFLICTED = {"poison": "poison", "fire": "fire", "knockback": "knockback"}
BOONS = Names(
    "effect",
    {
        "reroll": "roll again",
        "survive": "survives",
        "cancel": "cancels it",
        "again": "one more action",
        "secondary": "a secondary action",
        "reach": "reaches Rearward",
        "piercing": "a Piercing Blow",
        **INFLICTED,
        **ON_A_ROLL,
        "moderate": "its harm is moderate",
        "grievous": "its harm is grievous",
        "sorcery": "its Shadow is Sorcery",
        "taint": "costs 1 Shadow",
    },
)
_ONLY_AT = {
    "reroll": ("attack", "protection", "skill", "roll"),
    "survive": ("felled", "wounded", "mortal"),
    "cancel": ("struck", "intimidated"),
    "secondary": ("skill",),
    "piercing": ("hit", "felled", "mortal"),
}
WHOM = Names(
    "target",
    {
        "self": "Itself",
        "opponent": "Its opponent",
        "engaged": "All who engage it",
        "allies": "Its whole side",
        "enemies": "The whole other side",
    },
)
SPANS = Names("span", {"roll": "One roll", "round": "The round", "fight": "The fight"})
LIMITS = Names(
    "limit",
    {
        "none": "No limit",
        "round": "a round",
        "fight": "a fight",
        "venture": "a fight, Council or journey",
        "session": "a session",
        "phase": "an Adventuring phase",
        "life": "a lifetime",
    },
)
FACTORS = Names(
    "factor",
    {
        "one": "1",
        "icons": "1 + icons",
        **{name: name.title() for name in ("strength", "heart", "wits", "valour", "wisdom", "might")},
        "level": "Attribute Level",
        "whole": "its whole Endurance",
        "half": "half its Endurance",
    },
)
AMOUNTS = ("dice", "tn", "damage", "injury", "endurance", "drive", "fatigue")
Boon = Annotated[str, one_of(BOONS)]
_Amount = Annotated[int, within(-999, 999)]


class Ability(Struct, frozen=True):
    name: str
    on: Annotated[str, one_of(TRIGGERS)] = "turn"
    when: Annotated[str, one_of(CONDITIONS)] = "always"
    cost: Annotated[int, within(0, 3)] = 0  # Hope, Hate or Resolve
    dice: _Amount = 0  # this and the next three bear on a roll
    favour: Annotated[int, within(-1, 1)] = 0
    tn: _Amount = 0
    damage: _Amount = 0
    endurance: _Amount = 0
    drive: _Amount = 0  # Hope, Hate or Resolve
    dread: Annotated[int, within(0, 9)] = 0  # Shadow for the heroes, after a test
    injury: _Amount = 0
    fatigue: _Amount = 0
    does: tuple[Boon, ...] = ()
    whom: Annotated[str, one_of(WHOM)] = "self"
    lasts: Annotated[str, one_of(SPANS)] = "roll"  # of what bears on a roll, where its moment is not one
    times: Annotated[str, one_of(FACTORS)] = "one"
    limit: Annotated[str, one_of(LIMITS)] = "none"
    uses: Annotated[int, within(1, 9)] = 1  # within the limit
    used: Annotated[int, within(0, 9)] = 0

    @property
    def on_a_roll(self) -> bool:
        return any([self.dice, self.favour, self.tn, self.damage, self.injury, ON_A_ROLL.keys() & self.does])

    @property
    def on_a_pool(self) -> bool:
        return any([self.endurance, self.drive, self.fatigue, self.dread])

    @property
    def acts(self) -> bool:
        return self.on_a_roll or self.on_a_pool or bool(self.does)

    @property
    def standing(self) -> bool:
        """It applies by itself, with no key."""
        if self.cost or self.when == "judged" or self.limit != "none" or self.on == "turn" or "taint" in self.does:
            return False
        return self.on not in ROLLS or not (self.on_a_pool or set(self.does) - {*ON_A_ROLL, "secondary"})

    @property
    def spent(self) -> bool:
        return self.limit != "none" and self.used >= self.uses

    @property
    def fault(self) -> str:
        """Why it could never act."""
        for boon in self.does:
            if self.on not in (moments := _ONLY_AT.get(boon, (self.on,))):
                return f'"{BOONS[boon]}" needs another moment: {TRIGGERS.listed(moments, "or").lower()}.'
        return ""

    def summary(self, drive: str) -> str:
        units = ("d", " TN", " damage", " Injury", " Endurance", f" {drive}", " Fatigue")
        times = "" if self.times == "one" else f" × {FACTORS[self.times]}"
        sizes = {unit: getattr(self, name) for name, unit in zip(AMOUNTS, units, strict=True)}
        refill = self.times in ("whole", "half") and self.endurance == 1 and sizes.pop(" Endurance")
        parts = [f"{size:+}{unit}{times}" for unit, size in sizes.items() if size]
        parts.append(f"regains {FACTORS[self.times]}" if refill else "")
        parts.append({1: "Favoured", -1: "Ill-favoured"}.get(self.favour, ""))
        parts.append(f"{'Sorcery' if 'sorcery' in self.does else 'Dread'} {self.dread}" if self.dread else "")
        parts += [BOONS[boon] for boon in self.does if boon != "sorcery"]
        parts.append("" if self.whom == "self" else f"on {WHOM[self.whom].lower()}")
        parts.append("" if self.lasts == "roll" else f"for {SPANS[self.lasts].lower()}")
        often = "once" if self.uses == 1 else f"{self.uses} times"
        limit = "" if self.limit == "none" else f", {often} {LIMITS[self.limit]}"
        return ", ".join(filter(None, parts)) + (f" for {self.cost} {drive}" if self.cost else "") + limit

    def in_full(self, drive: str) -> str:
        when = CONDITIONS[self.when]
        condition = "" if self.when == "always" else f" ({when[0].lower()}{when[1:]})"
        return f"{TRIGGERS[self.on]}{condition}: {self.summary(drive)}"


def named(text: str) -> tuple[str, str]:
    """An ability's name and its rule, whether a colon, a full stop or a dash parts them."""
    name, *rule = re.split(r":|\.(?:\s|$)|\s[-–—]\s", text, maxsplit=1)
    if len(name) > 60:
        return " ".join(name[:60].split()[:3]) or "An ability", text
    return name.strip() or "An ability", "".join(rule).strip()
