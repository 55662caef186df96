"""The terms on which a deed is granted. The defaults are an action die's; a card grants others."""

from msgspec import Struct


class Marching(Struct, frozen=True):
    steps: int = 1  # 0: straight there, from any distance
    garrisons: bool = False  # a besieged army can go


class Recruiting(Struct, frozen=True):
    at_war: bool = True  # only a nation At War recruits
    at_home: bool = True  # only in its own free Settlements, and Nazgûl only in a Stronghold
    garrisons: bool = False  # a besieged army can be reinforced
    retakes: bool = False  # even in an empty Settlement that the enemy holds


ONE_STEP = Marching()
BY_MUSTER = Recruiting()
