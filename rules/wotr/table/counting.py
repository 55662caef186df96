"""Counting out some of a host's figures for a command."""

from msgspec import Struct

from redbook.rules.core.deeds import Intent, Opens, Shows
from redbook.rules.core.parsing import ASK
from redbook.rules.wotr.state.hosts import Host, Troops, host_of

Counts = tuple[tuple[str, Troops], ...]


class Counting(Struct, frozen=True):
    """A front end draws it as counters and ticks."""

    title: str
    then: str | Opens  # a command with {} for the figures, or a menu that takes them as its last argument
    most: Counts
    start: Counts
    characters: tuple[str, ...]
    ticked: tuple[str, ...]
    every_nation: bool = False  # one with no figures is named all the same

    def intent(self, troops: dict[str, Troops], characters: tuple[str, ...]) -> Intent:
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
