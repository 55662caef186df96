"""Figures by nation, as they stand on the map. A battle counts them as an `Army`."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Struct, field

from redbook.rules.core.limits import shown
from redbook.rules.core.objections import Invalid
from redbook.rules.core.schema import one_of
from redbook.rules.core.words import count, listed
from redbook.rules.wotr.content.characters import CAST, CHARACTERS
from redbook.rules.wotr.content.nations import ADJECTIVES, NATIONS, Side, side_of
from redbook.rules.wotr.state.armies import Figures

Nation = Annotated[str, one_of(NATIONS)]
Character = Annotated[str, one_of(CHARACTERS)]
RANKS = ("regulars", "elites", "leaders")


class Troops(Struct, frozen=True):
    """Of one nation. Sauron's Leaders are the Nazgûl, without the Witch-king."""

    regulars: Figures = 0
    elites: Figures = 0
    leaders: Figures = 0

    def __str__(self) -> str:
        return f"{self.regulars}/{self.elites}/{self.leaders}"

    def __bool__(self) -> bool:
        return any(self.counts)

    def __add__(self, other: "Troops") -> "Troops":
        return Troops(self.regulars + other.regulars, self.elites + other.elites, self.leaders + other.leaders)

    def __sub__(self, other: "Troops") -> "Troops":
        """What this has more of than the other."""
        return Troops(*(max(0, mine - theirs) for mine, theirs in zip(self.counts, other.counts, strict=True)))

    @property
    def counts(self) -> tuple[int, int, int]:
        return self.regulars, self.elites, self.leaders

    @property
    def units(self) -> int:
        return self.regulars + self.elites


class Host(Struct, frozen=True):
    """Figures of one side that stand or act together. With a unit among them they are an army."""

    troops: dict[Nation, Troops] = field(default_factory=dict)
    characters: tuple[Character, ...] = ()

    def __str__(self) -> str:
        """As commands take it."""
        return (
            "+".join([*(f"{nation}:{troops}" for nation, troops in self.troops.items()), *self.characters]) or "0/0/0"
        )

    def __bool__(self) -> bool:
        return bool(self.troops or self.characters)

    def __add__(self, other: "Host") -> "Host":
        troops = {nation: self.of(nation) + other.of(nation) for nation in self.troops | other.troops}
        return host_of(troops, self.characters + other.characters)

    def __sub__(self, other: "Host") -> "Host":
        troops = {nation: troops - other.of(nation) for nation, troops in self.troops.items()}
        return host_of(troops, {*self.characters} - {*other.characters})

    def of(self, nation: str) -> Troops:
        return self.troops.get(nation, Troops())

    @property
    def total(self) -> Troops:
        return sum(self.troops.values(), Troops())

    @property
    def units(self) -> int:
        return sum(troops.units for troops in self.troops.values())

    @property
    def sides(self) -> set[Side]:
        return {*map(side_of, self.troops), *(CAST[name].side for name in self.characters)}

    @property
    def side(self) -> Side:
        return "free" if "free" in self.sides else "shadow"

    @property
    def nazgul(self) -> int:
        return self.of("sauron").leaders + ("witch-king" in self.characters)

    @property
    def in_words(self) -> str:
        """Such as: 2 Gondor Regulars, 1 Gondor Leader and Boromir."""
        parts = [
            figures_in_words(number, nation, rank)
            for nation, troops in self.troops.items()
            for rank, number in zip(RANKS, troops.counts, strict=True)
            if number
        ]
        return listed([*parts, *(CHARACTERS[name] for name in self.characters)])

    @property
    def in_brief(self) -> str:
        """Such as: Gondor 2/0/1, Boromir."""
        parts = [f"{NATIONS[nation]} {troops}" for nation, troops in self.troops.items()]
        return ", ".join([*parts, *(CHARACTERS[name] for name in self.characters)]) or "nobody"


def host_of(troops: Mapping[str, Troops], characters: Iterable[str] = ()) -> Host:
    """In the usual order and without empty nations, so that equal hosts compare equal."""
    return Host(
        {n: troops[n] for n in sorted(troops) if troops[n]}, CHARACTERS.ordered(characters) if characters else ()
    )


def rank_name(nation: str, rank: str) -> str:
    return "Nazgûl" if (nation, rank) == ("sauron", "leaders") else f"{ADJECTIVES[nation]} {rank.title()[:-1]}"


def figures_in_words(number: int, nation: str, rank: str) -> str:
    name = rank_name(nation, rank)
    return count(number, name, name if name == "Nazgûl" else "")


class Listed(Struct, frozen=True):
    """FIGURES as they were typed: one part may have left its nation out."""

    named: dict[str, Troops]  # a nation typed as 0/0/0 is among them
    characters: tuple[str, ...] = ()
    unnamed: Troops | None = None
    leaders_given: bool = True  # in any part
    uncounted: tuple[str, ...] = ()  # the parts typed without their Leaders, by nation or ""

    def unsaid_leaders(self, host: Host) -> Host:
        """The host's Leaders that were left out of the count, and so stay with it."""
        parts = {nation: nation if nation in self.named else "" for nation in host.troops}
        nations = [nation for nation, part in parts.items() if not self.leaders_given or part in self.uncounted]
        return host_of({nation: Troops(leaders=host.of(nation).leaders) for nation in nations})


def read_figures(text: str) -> Listed:
    """`sauron:5/1/2+isengard:2/0/0+witch-king`, or `3/1` where the nation and the Leaders go without saying."""
    named: dict[str, Troops] = {}
    characters, uncounted = [], []
    for part in map(str.strip, text.split("+")):
        word, _, numbers = (each.strip() for each in part.rpartition(":"))
        if not word and part[:1].isalpha():
            characters.append(CHARACTERS.find(part))
            continue
        if not re.fullmatch(r"([0-9]|1[0-9]|[2-3][0-9])(/([0-9]|1[0-9])){1,2}", numbers):
            raise Invalid(f"{shown(part)} is not NATION:REGULARS/ELITES/LEADERS, such as gondor:3/1/1, or a Character.")
        if (nation := NATIONS.find(word) if word else "") in named:
            raise Invalid(f"{shown(text)} needs a different nation for each part, as in sauron:3/0/1+isengard:2/0/0.")
        named[nation] = Troops(*map(int, numbers.split("/")))
        if numbers.count("/") == 1:
            uncounted.append(nation)
    leaders_given = len(uncounted) < len(named)
    unnamed = named.pop("", None)
    return Listed(named, CHARACTERS.ordered(characters), unnamed, leaders_given, tuple(uncounted))
