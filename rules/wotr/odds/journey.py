"""The chance that the Ring is destroyed, and when, from wherever the Fellowship stands."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import zip_longest
from math import sqrt
from typing import NamedTuple

from redbook.rules.wotr.odds.outset import Outset, outset
from redbook.rules.wotr.state.position import State

Pause = Callable[[], None]
_KEPT = 256
_known: dict[Outset, "Journey"] = {}  # not an lru_cache, since `pause` is no part of the key


class Journey(NamedTuple):
    first_turn: int
    turns: tuple[float, ...]  # the chance that the Ring is destroyed in that turn, the next and so on
    margin: float = 0.0  # of `destroyed`, at 95% confidence; 0 where it is exact

    @property
    def destroyed(self) -> float:
        return round(sum(self.turns, 0.0), 12)

    @property
    def turn(self) -> float | None:
        """The mean turn of the journeys that destroy it."""
        later = sum(n * chance for n, chance in enumerate(self.turns))
        return self.first_turn + later / self.destroyed if self.destroyed else None

    def in_time(self, now: int, risk: float) -> float:
        """The chance, if each turn after `now` brings that risk of losing the war first."""
        return sum(chance * (1 - risk) ** (turn - now) for turn, chance in enumerate(self.turns, self.first_turn))


def by_lot(journeys: Sequence[Journey]) -> Journey:
    """One of several that are equally likely, and begin in the same turn."""
    turns = zip_longest(*(each.turns for each in journeys), fillvalue=0.0)
    margin = sum(each.margin for each in journeys) / len(journeys)
    return Journey(journeys[0].first_turn, tuple(sum(turn) / len(journeys) for turn in turns), margin)


def _trimmed(turns: list[float]) -> tuple[float, ...]:
    while len(turns) > 1 and not turns[-1]:
        turns.pop()
    return tuple(round(chance, 14) for chance in turns)


def exactly(start: Outset, pause: Pause = lambda: None) -> Journey | None:
    """None if there are too many ways for it to go."""
    from redbook.rules.wotr.odds import crowd, journey_turns

    with suppress(crowd.TooMany):
        return Journey(start.turn, _trimmed(journey_turns.Journeys(start, crowd.Tree()).play(pause)))
    return None


def sampled(start: Outset, pause: Pause = lambda: None) -> Journey:
    from redbook.rules.wotr.odds import crowd, journey_turns

    turns = _trimmed(journey_turns.Journeys(start, crowd.Sample()).play(pause))
    # Agresti and Coull's interval, which isn't 0 where every sample agrees.
    size = crowd.SAMPLES + 4
    middle = (sum(turns) * crowd.SAMPLES + 2) / size
    return Journey(start.turn, turns, 1.96 * sqrt(middle * (1 - middle) / size))


def journey(state: State, pause: Pause = lambda: None) -> Journey:
    if state.victory:
        return Journey(state.turn, (float(state.victory == "ring"),))
    start = outset(state)
    if not (found := _known.get(start)):
        found = (state.in_mordor and exactly(start, pause)) or sampled(start, pause)
        if len(_known) >= _KEPT:
            _known.clear()
        _known[start] = found
    return found
