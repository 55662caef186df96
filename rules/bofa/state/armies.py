"""An army, and what damage and casualties make of it."""

import re
from typing import Annotated, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.bofa.content.pieces import Side
from redbook.rules.core.arguments import Parsed
from redbook.rules.core.limits import shown
from redbook.rules.core.objections import Invalid
from redbook.rules.core.schema import within
from redbook.rules.core.words import count, listed

STACK = 5
MOST_UNITS = 20  # a mustering region has no limit, but the box does
CANCELLED_BY_A_UNIT = 2
Few = Annotated[int, within(0, MOST_UNITS)]
_NOTATION = "units/of which Great Orcs or Veterans/Leadership/damage"
_COUNTED = ("units", "of two dice", "Leadership", "damage")
_TWO_DICE = {"shadow": "Great Orc", "free": "Dwarf Veteran"}


class Losses(Struct, frozen=True):
    ordinary: Few = 0
    two_dice: Few = 0


class Army(Struct, frozen=True):
    units: Few = 0
    two_dice: Few = 0  # how many of the units are Great Orcs or Dwarf Veterans
    leadership: Few = 0
    damage: Few = 0

    def __str__(self) -> str:
        return f"{self.units}/{self.two_dice}/{self.leadership}/{self.damage}"

    @property
    def ordinary(self) -> int:
        return self.units - self.two_dice

    @property
    def strength(self) -> int:
        return self.units + self.two_dice

    def without(self, losses: Losses) -> "Army":
        two_dice = min(losses.two_dice, self.two_dice)
        removed = min(losses.ordinary, self.ordinary) + two_dice
        damage = max(0, self.damage - CANCELLED_BY_A_UNIT * removed)
        left = Army(self.units - removed, self.two_dice - two_dice, self.leadership, damage)
        return left if left.units else Army()

    def less(self, units: int) -> "Army":
        """Ordinary units go first, since they roll fewer dice."""
        return self.without(Losses(units, max(0, units - self.ordinary)))

    def damaged(self, damage: int = 0, chosen: Losses | None = None) -> "Army":
        """After the damage, the casualties that its owner chose, and those that are then still forced."""
        army = replace(self, damage=self.damage + damage).without(chosen or Losses())
        while army.damage > army.units:
            army = army.less(1)
        return army


class Entered(NamedTuple):
    """An army as typed. Damage that was left out may be filled in from an earlier battle."""

    army: Army
    with_damage: bool


def read_entered(text: str) -> Entered:
    if not re.fullmatch("[0-9]{1,2}(/[0-9]{1,2}){0,3}", text.strip()):
        raise Invalid(f"{shown(text)} is not an army. Type {_NOTATION}, such as 4/1/1/0.")
    figures = [int(part) for part in text.split("/")]
    if max(figures) > MOST_UNITS:
        raise Invalid(f"Each figure of an army can be {MOST_UNITS} at most, not {max(figures)}.")
    check_army(army := Army(*figures))
    return Entered(army, len(figures) == 4)


def check_army(army: Army, key: str = "") -> None:
    if army.two_dice > army.units:
        where = f"{key}: " if key else ""
        raise Invalid(f"{where}{army} has more two-dice units than units. They count among the units, as in 4/1.")


def unit_name(side: Side, two_dice: bool) -> str:
    return _TWO_DICE[side] if two_dice else "ordinary unit"


def removals(before: Army, after: Army, side: Side) -> str:
    """What to take off the board; empty if nothing."""
    gone = {False: before.ordinary - after.ordinary, True: before.two_dice - after.two_dice}
    names = [count(number, unit_name(side, kind)) for kind, number in gone.items() if number > 0]
    return listed(names) if names else ""


ARMY = Parsed(_NOTATION, lambda text: read_entered(text).army, counted=_COUNTED)
ENTERED = Parsed(_NOTATION, read_entered, counted=_COUNTED)
