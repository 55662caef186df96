"""The map as one side's armies face it: what stands in their way, the roads between, and the odds of each battle."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from msgspec.structs import replace

from redbook.rules.wotr.armies import marching, stacking
from redbook.rules.wotr.battle import attacking
from redbook.rules.wotr.content.nations import NATIONS, Side, enemy_of, side_of
from redbook.rules.wotr.content.regions import MAP, STRONGHOLDS
from redbook.rules.wotr.odds.attrition import Pause
from redbook.rules.wotr.odds.battle_advice import ATTACKS, as_begun
from redbook.rules.wotr.odds.battle_odds import Forecast, within_reach
from redbook.rules.wotr.state.armies import GARRISON, STACK
from redbook.rules.wotr.state.combat import Battle, Force
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import table_cards

Road = tuple[str, ...]  # the regions that it enters


class Site(NamedTuple):
    """A region that has an enemy army, or points to win."""

    region: str
    bit: int  # a set of sites is the sum of theirs
    points: int
    held: Literal["empty", "field", "walls", "besieged"]


def strongest_five(defender: Host) -> Host:
    """Those who stay, by default, when a siege begins."""
    return stacking.ways_to_fit(defender, GARRISON)[0] if defender.units > GARRISON else defender


@lru_cache(maxsize=2048)
def _known(battle: Battle) -> dict[int, float]:
    """Its chance by the number of attacks. Most armies stand still from one position to the next."""
    return {}


class Theatre:
    def __init__(self, state: State, side: Side, pause: Pause) -> None:
        self.state, self.side, self.pause = state, side, pause
        self.closed = {region for region in MAP if table_cards.closure(state, region, side)}
        self.sites: dict[str, Site] = {}
        for region, place in MAP.items():
            points = place.points if place.owner != side and region not in state.captured else 0
            if state.board.units(region, enemy_of(side)):
                walled = region in STRONGHOLDS and state.holder(region) != side
                besieged = walled and state.board.units(region, side)
                site = Site(region, 1 << len(self.sites), points, "walls" if walled else "field")
                self.sites[region] = site._replace(held="besieged") if besieged else site
            elif points:
                self.sites[region] = Site(region, 1 << len(self.sites), points, "empty")
        self.targets = [site for site in self.sites.values() if site.points and site.region not in self.closed]
        self._columns: dict[tuple[str, str], Column] = {}

    def alliances(self) -> Iterator[tuple[str, ...]]:
        """Each set of nations that Muster dice can bring to war. A passive nation stops a step short."""
        state = self.state
        willing = [n for n in NATIONS if side_of(n) == self.side and n in state.active and not state.at_war(n)]
        for size in range(len(willing) + 1):
            yield from combinations(willing, size)

    def columns(self, joining: tuple[str, ...]) -> list["Column"]:
        """The armies, once those nations are At War too."""
        state, found = replace(self.state, steps=self.state.steps | dict.fromkeys(joining, 0)), []
        for region in state.board.armies(self.side):
            host = attacking.vanguard(state, state.board.host(region, self.side))
            if host.units and not marching.at_peace(state, host):
                found.append(self._columns.setdefault((region, str(host)), Column(self, region, host)))
        return found

    def chance(self, battle: Battle, attacks: int = 1) -> float:
        known = _known(replace(battle, region=None))
        if attacks not in known:
            self.pause()
            known[attacks] = Forecast(battle, self.pause).worth(attacks).real if within_reach(battle) else 0
        return known[attacks]


class Column:
    """An army that acts whole, and fights each battle as it stands now."""

    def __init__(self, theatre: Theatre, origin: str, host: Host) -> None:
        self.theatre, self.origin, self.host = theatre, origin, host
        self._roads: dict[str, list[tuple[Site, Road]]] = {}
        self._beaten: dict[tuple[str, float, bool], tuple[int, float] | None] = {}

    def roads(self, start: str) -> list[tuple[Site, Road]]:
        """A shortest way to each site that passes no other, and puts no region over its stacking limit."""
        if start not in self._roads:
            theatre, found = self.theatre, []
            ways: dict[str, Road] = {start: ()}
            queue = [start]
            for here in queue:
                for there in MAP[here].borders:
                    if there in ways or there in theatre.closed or self._crowds(there):
                        continue
                    ways[there] = (*ways[here], there)
                    if site := theatre.sites.get(there):
                        found.append((site, ways[there]))
                    else:
                        queue.append(there)
            self._roads[start] = found
        return self._roads[start]

    def _crowds(self, region: str) -> bool:
        board = self.theatre.state.board
        others = board.units(region, self.theatre.side) if region in board.figures and region != self.origin else 0
        return others > 0 and others + self.host.units > STACK

    def _battle(self, site: Site, from_home: bool) -> Battle:
        """Saruman leads an attack only from where he stands."""
        state, side = self.theatre.state, self.theatre.side
        host = self.host if from_home else marching.mobile(self.host)
        if site.held == "field":
            return attacking.battle_of(state, self.origin, site.region, side, host)
        garrison = strongest_five(state.board.host(site.region, enemy_of(side)))
        return as_begun(Battle("siege", side, Force(state.army(host)), Force(state.army(garrison))))

    def beats(self, site: Site, least: float, from_home: bool = False) -> tuple[int, float] | None:
        """The fewest attacks that give at least that chance against the site's army, and the chance."""
        if (key := (site.region, least, from_home)) not in self._beaten:
            battle = self._battle(site, from_home)
            tries = ((n, self.theatre.chance(battle, n)) for n in (ATTACKS if battle.kind == "siege" else (1,)))
            self._beaten[key] = next(((n, chance) for n, chance in tries if chance >= least and chance > 0), None)
        return self._beaten[key]
