"""An army in battle, and the ways in which it can take hits."""

import re
from collections.abc import Collection
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.core.arguments import Parsed
from redbook.rules.core.combat import MOST_DICE
from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.schema import one_of, within
from redbook.rules.core.words import count
from redbook.rules.wotr.content.characters import CAST, CHARACTERS
from redbook.rules.wotr.content.nations import SIDES, Side

STACK = 10
GARRISON = 5
Figures = Annotated[int, within(0, 40)]
_COUNTED = ("regulars", "elites", "leadership", "captains", "isengard")
ISENGARD = "isengard"
JOINERS = Names(
    "Character",
    {**CHARACTERS, ISENGARD: "Isengard Elites"},
    aliases={"gandalf-grey": "gandalf", "meriadoc": "merry", "peregrin": "pippin"},
)


class Army(Struct, frozen=True, cache_hash=True):
    regulars: Figures = 0
    elites: Figures = 0
    leadership: Figures = 0  # this and `captains` leave out the Characters who are named
    captains: Figures = 0
    characters: tuple[Annotated[str, one_of(CHARACTERS)], ...] = ()
    isengard: Figures = 0  # the Elites that Saruman makes Leaders

    def __str__(self) -> str:
        names = [*self.characters]
        if self.isengard != (self.elites if "saruman" in names else 0):
            names.append(ISENGARD if self.isengard == self.elites else f"{ISENGARD}:{self.isengard}")
        return "+".join([self.figures, *names])

    @property
    def figures(self) -> str:
        return f"{self.regulars}/{self.elites}/{self.leadership}" + (f"/{self.captains}" if self.captains else "")

    @property
    def units(self) -> int:
        return self.regulars + self.elites

    @property
    def strength(self) -> int:
        return self.units + self.captains + sum(CAST[name].captain for name in self.characters)

    @property
    def all_leadership(self) -> int:
        return self.leadership + self.isengard + sum(CAST[name].leadership for name in self.characters)

    @property
    def hits_to_destroy(self) -> int:
        return self.regulars + 2 * self.elites

    @property
    def joiners(self) -> tuple[str, ...]:
        return (*self.characters, ISENGARD) if self.isengard else self.characters

    def reduced_to(self, regulars: int, elites: int) -> "Army":
        """Leaders and Characters fall with the last unit. Of the Elites, Isengard's go last."""
        if not regulars + elites:
            return Army()
        return replace(self, regulars=regulars, elites=elites, isengard=min(self.isengard, elites))

    def joined_by(self, names: Collection[str]) -> "Army":
        """With just those Characters. Saruman's Elites are taken to be Isengard's."""
        led = ISENGARD in names or ("saruman" in names and "saruman" not in self.characters)
        return replace(self, characters=CHARACTERS.ordered(names), isengard=(self.isengard or self.elites) * led)


def side_of_joiner(name: str) -> Side:
    return "shadow" if name == ISENGARD else CAST[name].side


def check_army(army: Army, side: str, key: str) -> None:
    for name in army.joiners:
        if side_of_joiner(name) != side:
            raise Invalid(f"{key}: {JOINERS[name]} can't fight for the {SIDES[side]}.")
    people = [{"aragorn": "strider", "gandalf-white": "gandalf"}.get(name, name) for name in army.characters]
    if twice := [name for name in people if people.count(name) > 1]:
        raise Invalid(f"{key}: {CHARACTERS[twice[0]]} is there twice.")
    if army.isengard > army.elites:
        raise Invalid(f"{key}: it has {count(army.elites, 'Elite')}, so {army.isengard} can't be Isengard's.")


def _numbers(text: str, most: int, form: str) -> list[int]:
    parts = text.strip().split("/")
    if not 2 <= len(parts) <= most or not all(re.fullmatch("[0-9]{1,2}", part) and int(part) <= 20 for part in parts):
        raise Invalid(f"{shown(text)} is not an army. Type {form}, each from 0 to 20.")
    return [int(part) for part in parts]


def read_army(text: str) -> Army:
    """`4/2/1`, `4/2/1/1`, `4/2/1+aragorn+gimli`, or `4/3/0+isengard:2` where only some Elites are Isengard's."""
    figures, *words = text.split("+")
    form = "regulars/elites/leadership, such as 4/2/1, with Captains as a fourth figure"
    regulars, elites, leadership, captains = [*_numbers(figures, 4, form), 0, 0][:4]
    named = {JOINERS.find(name.strip()): some for name, _, some in (word.partition(":") for word in words)}
    army = Army(regulars, elites, leadership, captains).joined_by(named)
    for name, some in named.items():
        if some and (name != ISENGARD or not re.fullmatch("[0-9]{1,2}", some) or int(some) > elites):
            raise Invalid(f"{shown(text)} is not an army. Only isengard takes a number, of the army's {elites} Elites.")
    return replace(army, isengard=int(named[ISENGARD])) if named.get(ISENGARD) else army


def read_units(text: str) -> tuple[int, int]:
    regulars, elites, *_ = _numbers(text, 2, "regulars/elites, such as 3/1")
    return regulars, elites


def after_hits(army: Army, hits: int) -> list[Army]:
    """Every legal result of taking the hits, from the most units left to the most Elites left."""
    if hits >= army.hits_to_destroy:
        return [Army()]
    options = [(army.regulars + 2 * lost - hits, army.elites - lost) for lost in range(min(hits, army.elites), -1, -1)]
    return [army.reduced_to(regulars, elites) for regulars, elites in options if regulars >= 0]


def casualty_options(army: Army, hits: int, besieging: bool) -> list[Army]:
    """By rule of thumb, best first. Units are dice, so Elites are reduced first; but a besieger's Elites buy rounds."""
    options = after_hits(army, hits)
    if besieging:
        options.sort(key=lambda left: (-min(left.strength, MOST_DICE), -left.elites))
    return options


def cut_to(army: Army, units: int) -> Army:
    """The strongest part of the army that fits."""
    elites = min(army.elites, units)
    return army.reduced_to(min(army.regulars, units - elites), elites)


def joined(one: Army, other: Army, sign: int = 1) -> Army:
    """Two armies as one or, with a sign of -1, what stays when the other marches off."""
    parts = {part: max(0, getattr(one, part) + sign * getattr(other, part)) for part in _COUNTED}
    names = {*one.characters, *other.characters} if sign > 0 else {*one.characters} - {*other.characters}
    parts["isengard"] = min(parts["isengard"], parts["elites"])
    return replace(Army(characters=CHARACTERS.ordered(names)), **parts)


ARMY = Parsed(
    "regulars/elites/leadership[/captains][+character]",
    read_army,
    counted=("Regulars", "Elites", "Leadership", "Captains"),
)
