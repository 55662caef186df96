"""The place of every figure. Reinforcements are whatever is neither on the map nor dead, so they always add up."""

from typing import Annotated

from msgspec import Struct, field
from msgspec.structs import replace

from redbook.rules.core.objections import Invalid
from redbook.rules.core.schema import one_of
from redbook.rules.wotr.content.characters import CAST
from redbook.rules.wotr.content.nations import NATIONS, Side, side_of
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.content.setup import BOX, SET_UP
from redbook.rules.wotr.state.hosts import Character, Host, Nation, Troops, host_of

Region = Annotated[str, one_of(REGIONS)]


def _set_up() -> dict[str, dict[str, Troops]]:
    return {region: {nation: Troops(*figures)} for region, nation, figures in SET_UP}


class Board(Struct, frozen=True):
    """While it isn't followed, it is what the app remembers: the set-up, and whatever it was told since."""

    followed: bool | None = None  # None: the table hasn't said
    figures: dict[Region, dict[Nation, Troops]] = field(default_factory=_set_up)
    characters: dict[Character, Region] = field(default_factory=dict)  # those in play whose place is known
    casualties: dict[Nation, Troops] = field(default_factory=dict)  # the Shadow's return to its reinforcements

    def host(self, region: str, side: str) -> Host:
        """All of the side's figures in the region. A garrison and its besiegers are told apart by their sides."""
        troops = {nation: each for nation, each in self.figures.get(region, {}).items() if side_of(nation) == side}
        names = [name for name, place in self.characters.items() if place == region and CAST[name].side == side]
        return host_of(troops, names)

    def units(self, region: str, side: str) -> int:
        return sum(each.units for nation, each in self.figures.get(region, {}).items() if side_of(nation) == side)

    def armies(self, side: str) -> list[str]:
        """The regions where the side has units."""
        return sorted(region for region in self.figures if self.units(region, side))

    def sides_in(self, region: str) -> list[Side]:
        return sorted({side_of(nation) for nation, each in self.figures.get(region, {}).items() if each.units})

    def on_map(self, nation: str) -> Troops:
        return sum((there[nation] for there in self.figures.values() if nation in there), Troops())

    def dead(self, nation: str) -> Troops:
        return self.casualties.get(nation, Troops())

    def pool(self, nation: str) -> Troops:
        return Troops(*BOX[nation]) - self.on_map(nation) - self.dead(nation)

    def with_troops(self, region: str, troops: dict[str, Troops]) -> "Board":
        """The nations named have just these figures there."""
        there = host_of(self.figures.get(region, {}) | troops).troops
        figures = self.figures | {region: there}
        return replace(self, figures={place: each for place, each in figures.items() if each})

    def with_dead(self, nation: str, dead: Troops) -> "Board":
        return replace(self, casualties=host_of(self.casualties | {nation: dead}).troops)

    def plus(self, region: str, host: Host) -> "Board":
        there = Host(self.figures.get(region, {}))
        board = self.with_troops(region, {nation: there.of(nation) + each for nation, each in host.troops.items()})
        return replace(board, characters=self.characters | dict.fromkeys(host.characters, region))

    def minus(self, region: str, host: Host) -> "Board":
        there = Host(self.figures.get(region, {}))
        board = self.with_troops(region, {nation: there.of(nation) - each for nation, each in host.troops.items()})
        return board.without(*host.characters)

    def cleared(self, region: str, side: str) -> "Board":
        """Of the side's units and Leaders there."""
        return self.minus(region, Host(self.host(region, side).troops))

    def without(self, *names: str) -> "Board":
        return replace(self, characters={name: place for name, place in self.characters.items() if name not in names})


def check(board: Board) -> None:
    for nation in NATIONS:
        if extra := board.on_map(nation) + board.dead(nation) - Troops(*BOX[nation]):
            surplus = host_of({nation: extra}).in_words
            raise Invalid(f"board: the map and the casualties hold {surplus} more than the box does.")
