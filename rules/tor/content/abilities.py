"""What a Fell Ability, a Virtue or a Reward does, where the app can apply it. Its text is kept beside it."""

import re
from typing import Annotated, Literal

from msgspec import Struct

from redbook.rules.core.names import Names
from redbook.rules.core.schema import one_of, within
from redbook.rules.tor.content.skills import SKILLS

Trigger = Literal["attack", "attacked", "protection", "skill", "round", "turn"]
TRIGGERS = Names(
    "trigger",
    {
        "attack": "Its attack",
        "attacked": "An attack on it",
        "protection": "Its Protection roll",
        "skill": "Its skill roll",
        "round": "Each new round",
        "turn": "Whenever it is used",
    },
)
_STATES = ("ranged", "close", "forward", "open", "defensive", "rearward", "weary", "miserable", "wounded")
CONDITIONS = Names(
    "condition", {"always": "Always", "judged": "When the table says", **{s: s.title() for s in _STATES}, **SKILLS}
)
_Amount = Annotated[int, within(-20, 20)]


class Ability(Struct, frozen=True):
    name: str
    on: Trigger = "turn"
    when: Annotated[str, one_of(CONDITIONS)] = "always"
    cost: Annotated[int, within(0, 3)] = 0  # Hope, Hate or Resolve
    dice: _Amount = 0  # this and the next three bear on the roll, whoever makes it
    favour: Annotated[int, within(-1, 1)] = 0
    tn: _Amount = 0
    damage: _Amount = 0
    endurance: _Amount = 0  # the bearer's own
    drive: _Amount = 0  # the bearer's own Hope, Hate or Resolve
    dread: Annotated[int, within(0, 9)] = 0  # Shadow for every hero, after a test

    @property
    def on_a_roll(self) -> bool:
        return bool(self.dice or self.favour or self.tn or self.damage)

    @property
    def on_a_pool(self) -> bool:
        return bool(self.endurance or self.drive or self.dread)

    @property
    def standing(self) -> bool:
        """It applies by itself, with no key."""
        if self.cost or self.when == "judged":
            return False
        return self.on == "round" or (self.on != "turn" and not self.on_a_pool)

    def does(self, drive: str) -> str:
        sizes = {"d": self.dice, " TN": self.tn, " damage": self.damage, " Endurance": self.endurance}
        parts = [f"{size:+}{unit}" for unit, size in (sizes | {f" {drive}": self.drive}).items() if size]
        parts += [{1: "Favoured", -1: "Ill-favoured"}.get(self.favour, ""), f"Dread {self.dread}" if self.dread else ""]
        return ", ".join(filter(None, parts)) + (f" for {self.cost} {drive}" if self.cost else "")


def named(text: str) -> tuple[str, str]:
    """An ability's name and its rule, whether a colon, a full stop or a dash parts them."""
    name, *rule = re.split(r":|\.(?:\s|$)|\s[-–—]\s", text, maxsplit=1)
    if len(name) > 60:
        return " ".join(name[:60].split()[:3]) or "An ability", text
    return name.strip() or "An ability", "".join(rule).strip()
