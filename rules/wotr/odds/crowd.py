"""Many journeys at once, as columns of small numbers. At each roll or draw they all split, or each takes one way."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import cache
from typing import Any

import numpy as np

from redbook.rules.wotr.content import tiles

Column = Any  # an array, with a value for each journey
Who = Any  # an array of the places of some journeys in the columns

SAMPLES = 10_000  # a margin of 1 point at 95% confidence takes 9,604
MOST_BRANCHES = 40_000
_SEED = 3019
_DEPTH = 64  # rolls of one kind before a journey's luck repeats


class Luck(IntEnum):
    """Each has a sequence of its own, so that two choices meet the same luck and differ by less than their margins."""

    ACTION_DICE = auto()
    EYES = auto()
    HUNT = auto()
    TILE = auto()
    SHELOB = auto()
    LOT = auto()
    CARD = auto()


class TooMany(Exception):
    """The branches are more than can be followed in time."""


class Crowd:
    stage: Column
    corruption: Column
    hidden: Column
    region: Column
    progress: Column
    step: Column  # on the Mordor Track; -1 before it
    company: Column  # a bit for each Companion
    guide: Column
    cards: Column  # a bit for each
    # This turn. A count of dice is -1 until it is needed, and then rolled.
    allocated: Column
    eyes: Column
    moving: Column  # unused dice that can move the Fellowship
    others: Column
    moves: Column
    acted: Column
    must_allocate: Column
    # This Hunt.
    moving_die: Column
    throw: Column
    source: Column
    eye: Column
    tile: Column
    aside: Column
    damage: Column
    used: Column  # a bit for each means
    owed: Column  # Strongholds' tiles
    # How far into its luck a sampled journey is.
    hunts: Column
    draws: Column

    def __init__(self, size: int) -> None:
        self._hold(np.zeros((len(Crowd.__annotations__) + len(tiles.TILES), size), np.int16))

    def _hold(self, columns: Any) -> None:
        self._columns = columns
        vars(self).update(zip(Crowd.__annotations__, columns, strict=False))
        self.pool = columns[-len(tiles.TILES) :]  # a row for each kind of tile

    def __len__(self) -> int:
        return len(self.stage)

    def where(self, which: Column) -> Who:
        return which.nonzero()[0]

    def fork(self, who: Who, odds: Any, luck: Luck, nth: Column | int) -> tuple[Who, Column]:
        """`odds` has a row for each outcome and a column for each of `who`. Gives them again, with their outcomes."""
        raise NotImplementedError

    def share(self, which: Column) -> float:
        raise NotImplementedError

    def keep(self, which: Column) -> None:
        raise NotImplementedError


@cache
def _luck(luck: Luck) -> Any:
    """Every roll's numbers are evenly spread over the journeys, in an order of their own."""
    rng = np.random.default_rng([_SEED, luck])
    return rng.permuted(np.tile(np.arange(SAMPLES, dtype=np.int16), (_DEPTH, 1)), axis=1)


class Sample(Crowd):
    def __init__(self) -> None:
        super().__init__(SAMPLES)
        self._numbers = np.arange(SAMPLES)

    def fork(self, who: Who, odds: Any, luck: Luck, nth: Column | int) -> tuple[Who, Column]:
        left = (_luck(luck)[nth % _DEPTH, self._numbers[who]] + 0.5) / SAMPLES * odds.sum(axis=0)
        outcome = np.zeros(len(who), np.int16)
        for row in odds[:-1]:
            left -= row
            outcome += left >= 0
        return who, outcome

    def share(self, which: Column) -> float:
        return int(np.count_nonzero(which)) / SAMPLES

    def keep(self, which: Column) -> None:
        if not which.all():
            self._numbers = self._numbers[which]
            self._hold(self._columns.compress(which, axis=1))


class Tree(Crowd):
    """Every way that the journey can go, with its chance."""

    def __init__(self) -> None:
        super().__init__(1)
        self._chances = np.ones(1)

    def fork(self, who: Who, odds: Any, luck: Luck, nth: Column | int) -> tuple[Who, Column]:
        of, outcome = odds.T.nonzero()
        if len(self) + len(of) - len(who) > MOST_BRANCHES:
            raise TooMany
        chances = self._chances[who[of]] * odds[outcome, of] / odds.sum(axis=0)[of]
        # A journey's first outcome keeps its place, and the others are added.
        branches, added = who[of], np.diff(of, prepend=-1) == 0
        copied = branches[added]
        branches[added] = np.arange(len(self), len(self) + len(copied))
        self._hold(np.concatenate([self._columns, self._columns.take(copied, axis=1)], axis=1))
        self._chances = np.resize(self._chances, len(self))
        self._chances[branches] = chances
        return branches, outcome

    def share(self, which: Column) -> float:
        return float(self._chances[which].sum())

    def keep(self, which: Column) -> None:
        """Branches that have come to the same position are one again."""
        self.hunts[:] = self.draws[:] = 0
        columns = self._columns.compress(which, axis=1)
        if columns.size:
            columns = columns.take(order := np.lexsort(columns), axis=1)
            (firsts,) = np.diff(columns, prepend=-2).any(axis=0).nonzero()
            self._chances, columns = np.add.reduceat(self._chances[which][order], firsts), columns.take(firsts, axis=1)
        self._hold(columns)


def looked_up(keys: Column, value: Callable[[int], Any]) -> Any:
    """The value of each key, which is worked out once however many journeys have it."""
    (present,) = np.bincount(keys).nonzero()
    values = np.array([value(key) for key in present.tolist()])
    table = np.zeros((present[-1] + 1, *values.shape[1:]), values.dtype)
    table[present] = values
    return table.T.take(keys, axis=-1)
