"""The exact chance to destroy the Ring, with the best choice made at every tile.

Only the tiles left matter, not the order in which the others came. So the pools are walked a draw at a
time, and each layer is solved backwards for every Fellowship and every Corruption at once.
"""

from collections import Counter
from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.state.position import CRACK_OF_DOOM, MOST_CORRUPTION

Levels = tuple[int, ...]  # of the Companions, highest first
Chances = dict[Levels, list[float]]  # for each Fellowship that could be left, by Corruption
_RADIX = 16  # a pool is one integer, with a digit for each kind of tile


class Climb(NamedTuple):
    pool: tuple[str, ...]
    levels: Levels
    step: int
    eye: int
    gollum: bool = False
    refill: tuple[str, ...] = tiles.STANDARD  # what returns if the pool runs out


class _Kind(NamedTuple):
    """Tiles that are alike on the Mordor Track."""

    damages: tuple[int, ...]  # equally likely
    stops: bool
    gollum_helps: bool


def gollum_can_reveal(tile: str) -> bool:
    return not tiles.reveals(tile) or (tile in tiles.STANDARD and not tiles.is_eye(tile))


def _kind(tile: str, climb: Climb) -> _Kind:
    damages = tuple(range(1, 7)) if tiles.is_die(tile) else (tiles.damage_of(tile, climb.eye),)
    return _Kind(damages, tiles.stops(tile), climb.gollum and gollum_can_reveal(tile) and damages[-1] > 0)


def without_one(levels: Levels, level: int) -> Levels:
    at = levels.index(level)
    return levels[:at] + levels[at + 1 :]


def _fellowships(levels: Levels) -> list[Levels]:
    """Every part of the Fellowship, the empty one first."""
    counts = sorted(Counter(levels).items(), reverse=True)
    parts = product(*([(level,) * n for n in range(most + 1)] for level, most in counts))
    return [tuple(level for run in part for level in run) for part in parts]


def chances(climb: Climb, pause: Callable[[], None] = lambda: None) -> Chances:
    import numpy as np

    fellowships = _fellowships(climb.levels)
    if climb.step >= CRACK_OF_DOOM:
        return {fellowship: [1.0] * MOST_CORRUPTION for fellowship in fellowships}
    kinds = [*dict.fromkeys(_kind(tile, climb) for tile in climb.pool + climb.refill)]
    digits = {kind: _RADIX**place for place, kind in enumerate(kinds)}
    one_step = _RADIX ** len(kinds)
    start, refill = (sum(digits[_kind(tile, climb)] for tile in pile) for pile in (climb.pool, climb.refill))

    layers, positions = [], np.array([(start or refill) + climb.step * one_step])
    while len(positions):
        counts = {kind: positions // digit % _RADIX for kind, digit in digits.items()}
        total = np.maximum(1, sum(counts.values()))
        draws = []
        for kind, count in counts.items():
            (where,) = count.nonzero()
            after = positions[where] - digits[kind] + (0 if kind.stops else one_step)
            after += refill * (after % one_step == 0)
            draws.append((kind, where, count[where] / total[where], after))
        layers.append((positions, draws))
        positions = np.unique(np.concatenate([after for *_, after in draws] or [positions[:0]]))
        positions = positions[positions < CRACK_OF_DOOM * one_step]

    meet = _Choices(fellowships)
    # The last column stands for every position at the Crack of Doom, which sorts after all others.
    later = np.ones((len(fellowships), MOST_CORRUPTION, 1))
    for here, draws in reversed(layers):
        values = np.zeros((len(fellowships), MOST_CORRUPTION, len(here) + 1))
        values[..., -1] = 1
        for kind, where, chance, after in draws:
            reached = later.take(np.searchsorted(positions, after), axis=2)
            worth = 0
            for damage in kind.damages:
                pause()
                worth += meet.best(reached, damage, kind.gollum_helps)
            values[..., where] += worth * (chance / len(kind.damages))
        later, positions = values, here
    return {fellowship: later[index, :, 0].tolist() for index, fellowship in enumerate(fellowships)}


class _Choices:
    """Meeting a tile's damage, over arrays of chances by Fellowship, Corruption and pool."""

    def __init__(self, fellowships: list[Levels]) -> None:
        import numpy as np

        self._np = np
        index = {fellowship: n for n, fellowship in enumerate(fellowships)}
        # For each Level: the Fellowships that have it, what is left of each, its share, and where it guides.
        self._losses = []
        for level in set(fellowships[-1]):
            having = [fellowship for fellowship in fellowships if level in fellowship]
            rows = np.array([index[each] for each in having])
            left = np.array([index[without_one(each, level)] for each in having])
            share = np.array([each.count(level) / len(each) for each in having])[:, None, None]
            self._losses.append((level, rows, left, share, np.array([each[0] == level for each in having])))

    def _taken(self, values: Any, damage: int, gollum: bool) -> Any:
        """The chances when the damage becomes Corruption. Gollum acts in the first row, which has no Companion."""
        if damage <= 0:
            return values[:, self._np.maximum(0, self._np.arange(MOST_CORRUPTION) + damage)] if damage else values
        taken = self._np.zeros_like(values)
        taken[:, : max(0, MOST_CORRUPTION - damage)] = values[:, damage:]
        if gollum:
            taken[0, : max(0, MOST_CORRUPTION - damage + 1)] = values[0, damage - 1 :]
        return taken

    def best(self, values: Any, damage: int, gollum: bool) -> Any:
        best = self._taken(values, damage, gollum)
        if damage <= 0 or not self._losses:
            return best
        by_lot = self._np.zeros_like(values)
        for level, rows, left, share, guides in self._losses:
            lost = self._taken(values, max(0, damage - level), gollum)[left]
            by_lot[rows] += share * lost
            best[rows[guides]] = self._np.maximum(best[rows[guides]], lost[guides])
        return self._np.maximum(best, by_lot, out=best)


def destroyed(table: Chances, levels: Levels, corruption: int) -> float:
    return table[levels][corruption] if corruption < MOST_CORRUPTION else 0.0
