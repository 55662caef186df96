"""The exact chance to destroy the Ring, with the best choice made at every tile.

Only the tiles left matter, not the order in which the others came. So the pools are walked a draw at a
time, and each layer is solved backwards for every Fellowship and every Corruption at once.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.state.position import CRACK_OF_DOOM, MOST_CORRUPTION

Levels = tuple[int, ...]  # of the Companions, highest first
Chances = dict[Levels, list[float]]  # for each Fellowship that could be left, by Corruption
_RADIX = 16  # a pool is one integer, with a digit for each kind of tile
_AT_ONCE = 64  # pools: so few stay in the processor's cache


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
    finishes = np.array([meet.worth(meet.at_the_crack, kind)[:, 0] for kind in kinds])
    later = np.empty((0, meet.size))
    for here, draws in reversed(layers):
        # Most draws are the last, and what those leave doesn't depend on the pool.
        last = np.zeros((len(here), len(kinds)))
        for place, (_, where, chance, after) in enumerate(draws):
            last[where, place] = chance * (after >= CRACK_OF_DOOM * one_step)
        values = np.empty((len(here), meet.size))
        for at in range(0, len(here), _AT_ONCE):
            np.matmul(last[at : at + _AT_ONCE], finishes, out=values[at : at + _AT_ONCE])
        for kind, where, chance, after in draws:
            going_on = np.count_nonzero(after < CRACK_OF_DOOM * one_step)  # they sort first
            reached = np.searchsorted(positions, after)
            for at in range(0, going_on, _AT_ONCE):
                pause()
                some = slice(at, min(going_on, at + _AT_ONCE))
                worth = meet.worth(np.ascontiguousarray(later.take(reached[some], axis=0).T), kind)
                worth *= chance[some]
                values[where[some]] += worth.T
        later, positions = values, here
    return dict(zip(fellowships, later[0, :-1].reshape(-1, MOST_CORRUPTION).tolist(), strict=True))


class _Choices:
    """Meeting a tile, over chances with a column for each pool.

    They have a row for each Fellowship and Corruption, and a last one of zeros for a Ring-bearer who is corrupted.
    So each choice is a list of the rows that it leads to.
    """

    def __init__(self, fellowships: list[Levels]) -> None:
        import numpy as np

        self._np, self._fellowships = np, fellowships
        self.size = len(fellowships) * MOST_CORRUPTION + 1
        self.at_the_crack = np.append(np.ones(self.size - 1), 0)[:, None]
        self._most = max(fellowships[-1], default=0)
        # For each Level: its share of the lot, and the rows where it guides, which `_fellowships` keeps together.
        self._losses = []
        for level in set(fellowships[-1]):
            share = np.repeat([each.count(level) / max(1, len(each)) for each in fellowships], MOST_CORRUPTION)
            guided = [n * MOST_CORRUPTION for n, each in enumerate(fellowships) if each[:1] == (level,)]
            self._losses.append((level, np.append(share, 0)[:, None], slice(guided[0], guided[-1] + MOST_CORRUPTION)))
        self._rows = cache(self._rows_after)

    def _rows_after(self, damage: int, gollum: bool, lost: int = 0) -> Any:
        """`lost` is the casualty's Level. Gollum acts once no Companion is left."""
        np = self._np
        left = [without_one(each, lost) if lost in each else each for each in self._fellowships]
        taken = [max(0, damage - lost - (gollum and not each)) if damage > 0 else damage for each in left]
        corruption = np.maximum(0, np.add.outer(taken, np.arange(MOST_CORRUPTION)))
        first = np.array([*map(self._fellowships.index, left)])[:, None] * MOST_CORRUPTION
        return np.append(np.where(corruption < MOST_CORRUPTION, first + corruption, -1), -1)

    def _best(self, values: Any, damage: int, gollum: bool) -> Any:
        np, best, by_lot = self._np, values.take(self._rows(damage, gollum), axis=0), None
        for level, share, guided in self._losses if damage > 0 else ():
            lost = values.take(self._rows(damage, gollum, level), axis=0)
            np.maximum(best[guided], lost[guided], out=best[guided])
            lost *= share
            by_lot = lost if by_lot is None else np.add(by_lot, lost, out=by_lot)
        return best if by_lot is None else np.maximum(best, by_lot, out=best)

    def worth(self, values: Any, kind: _Kind) -> Any:
        """The chances before the tile is met in the best way, from those after it."""
        total = best = self._best(values, kind.damages[0], kind.gollum_helps)
        for damage in kind.damages[1:]:
            if damage > self._most + 1:
                # Every choice leaves some damage, so one more is like one more Corruption beforehand.
                best = best.take(self._rows(1, False), axis=0)
            else:
                best = self._best(values, damage, kind.gollum_helps)
            total += best
        return total / len(kind.damages) if kind.damages[1:] else total


def destroyed(table: Chances, levels: Levels, corruption: int) -> float:
    return table[levels][corruption] if corruption < MOST_CORRUPTION else 0.0
