"""Where each region lies on our schematic. No two borders cross when they are drawn as straight lines."""

from math import hypot

from redbook.rules.core.data import shipped
from redbook.rules.wotr.content.regions import MAP

ASPECT = 1.17  # the board's width over its height
POINTS: dict[str, tuple[int, int]] = {
    region: (x, y) for region, (x, y) in shipped("redbook.rules.wotr.content", "layout.toml").items()
}
BORDERS = tuple((one, other) for one, region in MAP.items() for other in region.borders if one < other)


def toward(start: str, east: int, south: int) -> str:
    """The next region in that direction, or the same one at the edge of the map."""
    costs = {}
    for region, (x, y) in POINTS.items():
        dx, dy = x - POINTS[start][0], y - POINTS[start][1]
        ahead, aside = dx * east + dy * south, abs(dx * south + dy * east)
        if ahead > 0 and aside <= 2 * ahead:
            costs[region] = hypot(ahead, 2 * aside)
    return min(costs, key=costs.__getitem__, default=start)
