"""Where the journey's odds take the Ring-bearers, when they are revealed and when they declare."""

from functools import lru_cache
from typing import NamedTuple

from redbook.rules.wotr.content.regions import GATES_OF_MORDOR, MAP, STRONGHOLDS, fewest_passed, to_mordor, within

_SHADOW_STRONGHOLDS = frozenset(region for region in STRONGHOLDS if MAP[region].owner == "shadow")


class Country(NamedTuple):
    """The map, as it matters to the Fellowship."""

    captured: frozenset[str] = frozenset()
    hunters: frozenset[tuple[str, int]] = frozenset()  # re-rolls from Nazgûl and armies, by region

    @property
    def watchers(self) -> frozenset[str]:
        """The Strongholds that cost a revealed Fellowship a tile."""
        return _SHADOW_STRONGHOLDS - self.captured

    def is_haven(self, region: str) -> bool:
        return MAP[region].points > 0 and MAP[region].owner == "free" and region not in self.captured

    def is_shadow_stronghold(self, region: str) -> bool:
        return region in STRONGHOLDS and (region in _SHADOW_STRONGHOLDS) != (region in self.captured)

    def rerolls(self, region: str, followed_by: int = 0) -> int:
        """Hunters don't follow the Fellowship into a haven."""
        there = dict(self.hunters).get(region, 0)
        return self.is_shadow_stronghold(region) + max(there, 0 if self.is_haven(region) else followed_by)


@lru_cache(maxsize=1024)
def _strongholds_ahead(country: Country, region: str) -> int:
    """The fewest on a shortest way from there to Mordor."""
    onward = [there for there in MAP[region].borders if to_mordor(there) < to_mordor(region)]
    return (region in country.watchers) + min((_strongholds_ahead(country, there) for there in onward), default=0)


def _safety(country: Country, region: str) -> tuple[int, int, str]:
    return _strongholds_ahead(country, region), country.rerolls(region), region


def in_reach(country: Country, start: str, progress: int) -> list[str]:
    """The nearest to Mordor first; among those a haven, and then the safest."""
    return sorted(within(start, progress), key=lambda r: (to_mordor(r), not country.is_haven(r), _safety(country, r)))


@lru_cache(maxsize=2048)
def revealed(country: Country, start: str, progress: int) -> tuple[str, int]:
    """The region nearest to Mordor, where each Stronghold's tile counts as one region more; and those tiles."""
    tiles = {region: len(path) for region, path in fewest_passed(start, progress, country.watchers).items()}
    region = min(
        [region for region in tiles if not country.is_haven(region)] or [start],
        key=lambda region: (to_mordor(region) + tiles[region], to_mordor(region), _safety(country, region)),
    )
    return region, tiles[region]


@lru_cache(maxsize=2048)
def declared(country: Country, start: str, progress: int) -> str | None:
    """None where that would add a re-roll, and neither heal nor reach Mordor."""
    region = in_reach(country, start, progress)[0]
    safe = country.is_haven(region) or country.rerolls(region) <= country.rerolls(start)
    return region if safe or region in GATES_OF_MORDOR else None
