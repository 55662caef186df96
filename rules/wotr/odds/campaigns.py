"""What one army can do towards a conquest, within a number of actions.

An Army die moves two armies, so costs are in halves of an action: one for a move, and two for an attack.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Literal, NamedTuple

from redbook.rules.wotr.content.regions import distances
from redbook.rules.wotr.odds.theatre import Column, Road, Site, Theatre


class Leg(NamedTuple):
    """A march to a site, or along none, and what is done there."""

    road: Road
    site: Site
    deed: Literal["march", "attack", "besiege", "assault", "sortie"]
    moves: int = 0  # an attack's advance is none: it is part of the attack
    attacks: int = 0
    chance: float = 1
    wins: bool = False  # the site is the side's from then on


class Campaign(NamedTuple):
    column: Column
    legs: tuple[Leg, ...] = ()
    entered: int = 0  # sites
    won: int = 0
    points: int = 0
    moves: int = 0
    attacks: int = 0
    chance: float = 1

    @property
    def halves(self) -> int:
        return self.moves + 2 * self.attacks

    def then(self, leg: Leg) -> "Campaign":
        site = leg.site
        return Campaign(
            self.column,
            (*self.legs, leg),
            self.entered | site.bit,
            self.won | site.bit if leg.wins else self.won,
            self.points + site.points if leg.wins else self.points,
            self.moves + leg.moves,
            self.attacks + leg.attacks,
            self.chance * leg.chance,
        )


class Bounds:
    """What the points still wanted must cost at the least, with those armies and no battle worse than `least`."""

    def __init__(self, theatre: Theatre, columns: list[Column], wanted: int, least: float) -> None:
        self.wanted, self.least, self._targets = wanted, least, theatre.targets
        self.scoring = sum(site.bit for site in theatre.targets)
        self._fights = {column: dict(self._fights_of(column)) for column in columns}
        self.cheapest: dict[Site, float] = dict.fromkeys(theatre.targets, inf)
        for column, fights in self._fights.items():
            theatre.pause()
            for site in fights:
                starts = [column.origin, *(other.region for other in fights if other != site)]
                self.cheapest[site] = min(self.cheapest[site], *(self._taking(column, at, site) for at in starts))
        self._legs: dict[tuple[Column, str, bool], list[tuple[Leg | None, Leg]]] = {}
        self._rest: dict[int, float] = {}
        self._onward: dict[tuple[Column, str, int], float] = {}

    def _fights_of(self, column: Column) -> Iterator[tuple[Site, int]]:
        """The targets that it can take, with the attacks that each needs once it is beside it."""
        for site in self._targets:
            beside = site.held == "field" and distances(column.origin)[site.region] == 1
            if site.held == "empty":
                yield site, 0
            elif beaten := column.beats(site, self.least) or (beside and column.beats(site, self.least, True)):
                yield site, beaten[0]

    def _taking(self, column: Column, start: str, site: Site) -> int:
        far = distances(start)[site.region]
        entry = {"field": -1, "walls": 1}.get(site.held, 0) if far else 0
        return far + entry + 2 * self._fights[column][site]

    def rest(self, won: int) -> float:
        """Once those sites are won."""
        if (least := self._rest.get(won := won & self.scoring)) is None:
            wanted = self.wanted - sum(site.points for site in self._targets if site.bit & won)
            cities, strongholds = (
                sorted(cost for site, cost in self.cheapest.items() if site.points == points and not site.bit & won)
                for points in (1, 2)
            )
            mixes = [(some, max(0, (wanted - some + 1) // 2)) for some in range(len(cities) + 1)]
            costs = [sum(cities[:some]) + sum(strongholds[:more]) for some, more in mixes if more <= len(strongholds)]
            least = self._rest[won] = min(costs, default=inf)
        return least

    def onward(self, column: Column, at: str, won: int) -> float:
        """If that army is to take another target."""
        if (least := self._onward.get(key := (column, at, won & self.scoring))) is None:
            sites = [site for site in self._fights[column] if not site.bit & won]
            costs = [self._taking(column, at, site) + self.rest(won | site.bit) for site in sites]
            least = self._onward[key] = min(costs, default=inf)
        return least

    def legs(self, column: Column, at: str, from_home: bool) -> list[tuple[Leg | None, Leg]]:
        """To each site that comes next: the way in while it is the enemy's, if there is one, and once it is won."""
        if (key := (column, at, from_home)) not in self._legs:
            self._legs[key] = [
                (_way_in(column, site, road, self.least, from_home), Leg(road, site, "march", len(road)))
                for site, road in column.roads(at)
            ]
        return self._legs[key]


def _way_in(column: Column, site: Site, road: Road, least: float, from_home: bool) -> Leg | None:
    if site.held == "empty" or (site.held == "besieged" and site.region != column.origin):
        return Leg(road, site, "march", len(road), wins=site.held == "empty")
    if site.held != "field":
        return Leg(road, site, "besiege", len(road) - 1, 1)  # the defenders go inside
    beaten = column.beats(site, least, from_home and len(road) == 1)
    return beaten and Leg(road, site, "attack", len(road) - 1, *beaten, wins=True)


def _next_legs(so_far: Campaign, at: str, bounds: Bounds) -> list[Leg]:
    column, won, found = so_far.column, so_far.won, []
    if (here := column.theatre.sites.get(at)) and here.held != "empty" and not here.bit & won:
        shut_in = here.held == "field"
        if (shut_in or here.points) and (beaten := column.beats(here, bounds.least, shut_in)):
            found.append(Leg((), here, "sortie" if shut_in else "assault", 0, *beaten, wins=True))
        if shut_in:
            return found
    from_home = not so_far.legs or so_far.legs[-1].deed == "sortie"
    legs = (through if through.site.bit & won else way_in for way_in, through in bounds.legs(column, at, from_home))
    return [*found, *filter(None, legs)]


def campaigns(column: Column, bounds: Bounds, budget: int) -> list[Campaign]:
    """All that end on a target, and that could be part of a conquest of so many halves."""
    theatre, found, order = column.theatre, [], count()
    home = theatre.sites.get(column.origin)
    queue = [(0, -1.0, next(order), Campaign(column, entered=home.bit if home else 0))]
    reached: dict[tuple[str, int, int], list[tuple[int, int]]] = {}
    while queue:
        halves, _, turn, so_far = heappop(queue)
        if not turn % 16:
            theatre.pause()
        last = so_far.legs[-1] if so_far.legs else None
        at, attacks, alone = last.site.region if last else column.origin, so_far.attacks, so_far.attacks + so_far.moves
        others = reached.setdefault((at, so_far.entered, so_far.won), [])
        if any(fewer <= attacks and sooner <= alone for fewer, sooner in others):
            continue
        others.append((attacks, alone))
        if last and last.wins and last.site.points:
            found.append(so_far)
        if so_far.points >= bounds.wanted or halves + bounds.onward(column, at, so_far.won) > budget:
            continue
        for leg in _next_legs(so_far, at, bounds):
            cost, won = halves + leg.moves + 2 * leg.attacks, so_far.won | leg.site.bit if leg.wins else so_far.won
            # Whoever else marches, this army's own moves and attacks each take an action.
            if cost + bounds.rest(won | leg.site.bit) > budget or 2 * (alone + leg.moves + leg.attacks) > budget:
                continue
            if (leg.wins and leg.site.points) or cost + bounds.onward(column, leg.site.region, won) <= budget:
                then = so_far.then(leg)
                heappush(queue, (cost, -then.chance, next(order), then))
    return found
