"""The map as plain data, for whichever front end draws it."""

from typing import NamedTuple

from msgspec import Struct

from redbook.rules.core.deeds import Opens, Shows
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import sentence
from redbook.rules.wotr.battle import attacking
from redbook.rules.wotr.content.layout import BORDERS, POINTS
from redbook.rules.wotr.content.nations import NATIONS, SIDES, enemy_of
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.odds.battle_odds import within_reach
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.position import State


class Browsing(Struct, frozen=True):
    """The map page."""


class OnMap(Struct, frozen=True):
    """A menu to draw beside the map. Those of its deeds that stand for a region have it as their id."""

    menu: Opens
    origin: str = ""  # where the map stays centred
    side: str = ""  # whose whole army there is being given orders


def on_map(menu: Opens, origin: str = "", side: str = "") -> Shows:
    return Shows(OnMap(menu, origin, side), menu)


class Stack(NamedTuple):
    side: str
    units: int  # none, for Nazgûl or Characters on their own
    figures: str


class Place(NamedTuple):
    name: str
    x: int
    y: int
    nation: str | None
    holds: str | None
    holder: str | None
    captured: bool
    besieged: bool
    fellowship: bool
    stacks: tuple[Stack, ...]  # a garrison before its besiegers

    @property
    def about(self) -> str:
        facts = [
            " ".join(filter(None, [NATIONS[self.nation] if self.nation else "", (self.holds or "").title()])),
            f"captured by the {SIDES[self.holder]}" if self.captured and self.holder else "",
            "under siege" if self.besieged else "",
        ]
        return ", ".join(filter(None, facts))


class Atlas(NamedTuple):
    places: dict[str, Place]
    borders: tuple[tuple[str, str], ...]
    followed: bool  # if not, the only armies are those of the sieges
    fellowship: str  # where and how it is, in words


def _stacks(state: State, region: str) -> tuple[Stack, ...]:
    first = state.holder(region) or "free"
    if state.board.followed:
        hosts = [(side, state.board.host(region, side)) for side in (first, enemy_of(first))]
        return tuple(Stack(side, host.units, host.in_brief) for side, host in hosts if host)
    siege = state.siege_of(region)
    armies = [(enemy_of(siege.side), siege.garrison), (siege.side, siege.besieger)] if siege else []
    return tuple(Stack(side, army.units, str(army)) for side, army in armies)


def ring_region(state: State) -> str:
    """The Mordor Track is no region, and is printed over Gorgoroth."""
    return "gorgoroth" if state.in_mordor else state.region


def place(state: State, name: str) -> Place:
    region = MAP[name]
    return Place(
        region.name,
        *POINTS[name],
        nation=region.nation,
        holds=region.holds,
        holder=state.holder(name),
        captured=name in state.captured,
        besieged=bool(state.siege_of(name)),
        fellowship=name == ring_region(state),
        stacks=_stacks(state, name),
    )


def atlas(state: State) -> Atlas:
    places = {name: place(state, name) for name in MAP}
    where = f"in {REGIONS[state.region]}, Progress {state.progress}"
    where = f"on step {state.mordor} of the Mordor Track" if state.in_mordor else where
    return Atlas(
        places, BORDERS, bool(state.board.followed), sentence(f"{'hidden' if state.hidden else 'revealed'} {where}")
    )


def attacks(sight: Sight[State], origin: str, side: str) -> dict[str, Battle]:
    """The whole army's battles, by region, where this seat is to be given their odds."""
    state = sight.state
    if not (state.board.followed and state.odds and sight.advised(side)):
        return {}
    battles = {to: attacking.battle_of(state, origin, to, side) for to in attacking.targets(state, origin, side)}
    return {region: battle for region, battle in battles.items() if within_reach(battle)}
