"""Counting out some of a host's figures for a command."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from redbook.rules.core.deeds import Intent, Opens, Shows
from redbook.rules.core.parsing import ASK
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.state.hosts import RANKS, Host, Troops, host_of, rank_name

Counts = tuple[tuple[str, Troops], ...]


class Row(NamedTuple):
    name: str  # a nation, or a Character
    rank: str  # empty for a Character
    most: int

    @property
    def label(self) -> str:
        return rank_name(self.name, self.rank) if self.rank else CHARACTERS[self.name]


class Counting(Struct, frozen=True):
    """A front end draws it as counters and ticks."""

    title: str
    then: str | Opens  # a command with {} for the figures, or a menu that takes them as its last argument
    most: Counts
    start: Counts
    characters: tuple[str, ...]
    ticked: tuple[str, ...]
    every_nation: bool = False  # one with no figures is named all the same

    @property
    def counts(self) -> dict[Row, int]:
        """Its rows, and what each starts at."""
        return {
            Row(nation, rank, getattr(most, rank)): getattr(start, rank)
            for (nation, most), (_, start) in zip(self.most, self.start, strict=True)
            for rank in RANKS
            if getattr(most, rank)
        } | {Row(name, "", 1): int(name in self.ticked) for name in self.characters}

    def intent(self, counts: Mapping[Row, int]) -> Intent:
        troops = {
            nation: Troops(**{row.rank: count for row, count in counts.items() if row.name == nation})
            for nation, _ in self.most
        }
        characters = tuple(row.name for row, count in counts.items() if count and not row.rank)
        empty = [f"{nation}:{each}" for nation, each in troops.items() if not each and self.every_nation]
        host = host_of(troops, characters)
        figures = "+".join([*empty, *([str(host)] if host or not empty else [])])
        return (
            self.then.format(figures)
            if isinstance(self.then, str)
            else Opens(self.then.lead, (*self.then.about, figures))
        )


def counted(
    title: str, then: str | Opens, whole: Host, start: Host, reducible: bool = False, every_nation: bool = False
) -> Shows:
    """Where Elites are `reducible`, there can be more Regulars than there were."""
    most = [(n, each + Troops(each.elites) if reducible else each) for n, each in whole.troops.items()]
    first = tuple((nation, start.of(nation)) for nation in whole.troops)
    counting = Counting(title, then, tuple(most), first, whole.characters, start.characters, every_nation)
    return Shows(counting, then.format(ASK) if isinstance(then, str) else None)
