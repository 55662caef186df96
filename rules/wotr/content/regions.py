"""The map: regions, settlements and distances."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from redbook.rules.core.data import shipped
from redbook.rules.core.names import Names
from redbook.rules.wotr.content.nations import Side, side_of

POINTS = {"stronghold": 2, "city": 1}
GATES_OF_MORDOR = ("morannon", "minas-morgul")


class Region(NamedTuple):
    name: str
    nation: str | None
    holds: str | None  # town, city, stronghold or fortification
    borders: tuple[str, ...]

    @property
    def points(self) -> int:
        return POINTS.get(self.holds or "", 0)

    @property
    def owner(self) -> Side | None:
        return side_of(self.nation) if self.nation else None


MAP = {
    key: Region(row["name"], row.get("nation"), row.get("holds"), tuple(row["borders"].split()))
    for key, row in shipped("redbook.rules.wotr.content", "map.toml").items()
}
REGIONS = Names("region", {key: region.name for key, region in MAP.items()}, aliases={"shire": "the-shire"})
SETTLEMENTS = REGIONS.only("settlement", (key for key, r in MAP.items() if r.holds in ("town", "city", "stronghold")))
STRONGHOLDS = REGIONS.only("Stronghold", (key for key, region in MAP.items() if region.holds == "stronghold"))


@cache
def distances(start: str) -> dict[str, int]:
    found = {start: 0}
    queue = [start]
    for here in queue:
        for there in MAP[here].borders:
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def to_mordor(region: str) -> int:
    return min(distances(gate)[region] for gate in GATES_OF_MORDOR)


def within(start: str, steps: int) -> list[str]:
    """The regions in reach, nearest to Mordor first."""
    return sorted((key for key, far in distances(start).items() if far <= steps), key=lambda key: (to_mordor(key), key))


def fewest_passed(start: str, steps: int, watchers: Collection[str]) -> dict[str, tuple[str, ...]]:
    """For each region in reach, the fewest of `watchers` that a path there must leave, cross or enter."""
    best: dict[str, tuple[str, ...]] = {start: (start,) if start in watchers else ()}
    for _ in range(steps):
        for here, passed in [*best.items()]:
            for there in MAP[here].borders:
                path = (*passed, there) if there in watchers else passed
                if there not in best or len(path) < len(best[there]):
                    best[there] = path
    return best
