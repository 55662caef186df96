"""An army in battle, and the ways in which it can take hits."""

import re
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.arguments import Parsed
from redbook.rules.limits import shown
from redbook.rules.objections import Invalid
from redbook.rules.schema import within

MOST_DICE = 5
STACK = 10
GARRISON = 5
Figures = Annotated[int, within(0, 40)]


class Army(Struct, frozen=True):
    regulars: Figures = 0
    elites: Figures = 0
    leadership: Figures = 0
    captains: Figures = 0

    def __str__(self) -> str:
        return f"{self.regulars}/{self.elites}/{self.leadership}" + f"/{self.captains}" * bool(self.captains)

    @property
    def units(self) -> int:
        return self.regulars + self.elites

    @property
    def strength(self) -> int:
        return self.units + self.captains

    @property
    def hits_to_destroy(self) -> int:
        return self.regulars + 2 * self.elites

    def reduced_to(self, regulars: int, elites: int) -> "Army":
        """Leaders and Characters fall with the last unit."""
        return replace(self, regulars=regulars, elites=elites) if regulars + elites else Army()


def _numbers(text: str, most: int, form: str) -> list[int]:
    parts = text.strip().split("/")
    if not 2 <= len(parts) <= most or not all(re.fullmatch("[0-9]{1,2}", part) and int(part) <= 20 for part in parts):
        raise Invalid(f"{shown(text)} is not an army. Type {form}, each from 0 to 20.")
    return [int(part) for part in parts]


def read_army(text: str) -> Army:
    return Army(*_numbers(text, 4, "regulars/elites/leadership, such as 4/2/1, with Captains as a fourth figure"))


def read_units(text: str) -> tuple[int, int]:
    regulars, elites, *_ = _numbers(text, 2, "regulars/elites, such as 3/1")
    return regulars, elites


def after_hits(army: Army, hits: int) -> list[Army]:
    """Every legal result of taking the hits, from the most units left to the most Elites left."""
    if hits >= army.hits_to_destroy:
        return [Army()]
    options = [(army.regulars + 2 * lost - hits, army.elites - lost) for lost in range(min(hits, army.elites), -1, -1)]
    return [army.reduced_to(regulars, elites) for regulars, elites in options if regulars >= 0]


def cut_to(army: Army, units: int) -> Army:
    """The strongest part of the army that fits."""
    elites = min(army.elites, units)
    return army.reduced_to(min(army.regulars, units - elites), elites)


def joined(one: Army, other: Army, sign: int = 1) -> Army:
    """Two armies as one or, with a sign of -1, what stays when the other marches off."""
    return Army(*(max(0, getattr(one, part) + sign * getattr(other, part)) for part in Army.__struct_fields__))


ARMY = Parsed("regulars/elites/leadership[/captains]", read_army)
