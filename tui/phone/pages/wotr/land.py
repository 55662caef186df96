"""The shape of each region: the ground that is nearer to its middle than to any other's."""

from math import cos, hypot, pi, sin
from typing import NamedTuple

from redbook.rules.wotr.content.layout import ASPECT, BORDERS, POINTS

Point = tuple[float, float]
Outline = list[tuple[Point, str]]  # each corner, and the region beyond the edge that starts there

HEIGHT = 1000
WIDTH = round(HEIGHT * ASPECT)
MIDDLES: dict[str, Point] = {name: (x * WIDTH / 100, y * HEIGHT / 100) for name, (x, y) in POINTS.items()}
_REACH, _CORNERS = 78, 14  # of a region with no neighbour on that side
_SHORTEST = 9  # a border shorter than this could be missed


class Land(NamedTuple):
    outlines: dict[str, list[Point]]
    barriers: list[tuple[Point, Point]]  # between regions that touch here, but not on the board
    ways: list[tuple[Point, Point]]  # between those that touch on the board, but not here


def _cut(outline: Outline, own: Point, name: str) -> Outline:
    """Without what is nearer to that region."""
    other = MIDDLES[name]

    def beyond(p: Point) -> float:
        return (p[0] - own[0]) ** 2 + (p[1] - own[1]) ** 2 - (p[0] - other[0]) ** 2 - (p[1] - other[1]) ** 2

    kept: Outline = []
    for (a, neighbour), (b, _) in zip(outline, [*outline[1:], outline[0]], strict=True):
        start, end = beyond(a), beyond(b)
        if start <= 0:
            kept.append((a, neighbour))
        if (start <= 0) != (end <= 0):
            share = start / (start - end)
            crossing = (a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1]))
            kept.append((crossing, name if start <= 0 else neighbour))
    return kept


def _outline(name: str) -> Outline:
    x, y = own = MIDDLES[name]
    turns = (2 * pi * n / _CORNERS for n in range(_CORNERS))
    outline = [((x + _REACH * cos(turn), y + _REACH * sin(turn)), "") for turn in turns]
    for other, (east, south) in MIDDLES.items():
        if other != name and hypot(east - x, south - y) < 2 * _REACH:
            outline = _cut(outline, own, other)
    return outline


def land() -> Land:
    outlines = {name: _outline(name) for name in MIDDLES}
    edges = {
        (name, other): (a, b)
        for name, outline in outlines.items()
        for (a, other), (b, _) in zip(outline, [*outline[1:], outline[0]], strict=True)
        if name < other
    }
    plain = {pair for pair, (a, b) in edges.items() if hypot(a[0] - b[0], a[1] - b[1]) >= _SHORTEST}
    return Land(
        {name: [corner for corner, _ in outline] for name, outline in outlines.items()},
        [edge for pair, edge in edges.items() if pair not in BORDERS],
        [(MIDDLES[one], MIDDLES[other]) for one, other in BORDERS if (one, other) not in plain],
    )
