"""The rounds still to come, with no cards and no retreat, between armies that are numbers alone.

An army that reduces its Elites first goes down one fixed ladder, a rung a hit, so a field battle is a small
chain. A besieger chooses its losses, so a siege is a dynamic program over its Regulars and Elites.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

from redbook.rules.core.combat import MOST_DICE
from redbook.rules.core.dice import hit_chances
from redbook.rules.wotr.state.armies import Army, after_hits, casualty_options

# A position's worth is two chances that always add and scale together, so one complex number carries both:
# the real part is the attacker's to win, and the imaginary part the defender's to hold.
Worth = complex
WON, HELD = 1 + 0j, 1j
Pair = tuple[Army, Army]
Chances = Mapping[Pair, float]
T = TypeVar("T")
_TIE = 1e-12


@lru_cache(maxsize=4096)
def scoring(army: Army, target: int = 5) -> tuple[float, ...]:
    return hit_chances(min(MOST_DICE, army.strength), target, min(MOST_DICE, army.all_leadership))


@lru_cache(maxsize=4096)
def rungs(army: Army) -> tuple[Army, ...]:
    """What each number of hits leaves of an army that reduces its Elites first."""
    return tuple(after_hits(army, hits)[0] for hits in range(MOST_DICE + 1))


@lru_cache(maxsize=4096)
def _options(army: Army, hits: int) -> list[Army]:
    return casualty_options(army, hits, besieging=True)


@lru_cache(maxsize=4096)
def extended(army: Army) -> Army:
    return army.reduced_to(army.regulars + 1, army.elites - 1)


def first_best(scores: Mapping[T, float]) -> T:
    top = max(scores.values())
    return next(option for option, score in scores.items() if score >= top - _TIE)


def _decided(attacker: Army, defender: Army) -> Worth | None:
    if attacker.regulars or attacker.elites:
        return None if defender.regulars or defender.elites else WON
    return HELD if defender.units else 0j


class Future:
    """Worths, remembered for one piece of work. `pause` is called every millisecond or so."""

    def __init__(self, pause: Callable[[], None] = lambda: None) -> None:
        self._pause, self._work = pause, 0
        self._field: dict[Army, dict[Army, Worth]] = defaultdict(dict)
        self._assaults: dict[tuple[Army, Army, int, int], Worth] = {}
        self._losses: dict[tuple[Army, int, Army, int, int], tuple[Army, Worth]] = {}

    def tick(self) -> None:
        self._work += 1
        if not self._work % 32:
            self._pause()

    def field(self, attacker: Army, defender: Army) -> Worth:
        if (worth := self._field[attacker].get(defender)) is not None:
            return worth
        if (worth := _decided(attacker, defender)) is None:
            self.tick()
            deals, takes, worth = scoring(attacker), scoring(defender), 0j
            blows = [*zip(rungs(defender), deals, strict=False)]
            for hits, (left, chance) in enumerate(zip(rungs(attacker), takes, strict=False)):
                known = self._field[left]
                for enemy, dealt in blows if hits else blows[1:]:
                    worth += chance * dealt * (known[enemy] if enemy in known else self.field(left, enemy))
            worth /= 1 - deals[0] * takes[0]  # a round without a hit is simply fought again
        self._field[attacker][defender] = worth
        return worth

    def assault(self, besieger: Army, garrison: Army, attacks: int = 1, extensions: int = 99) -> Worth:
        """Before a round of a siege, with so many attacks to spend, this one among them."""
        extensions = min(extensions, besieger.elites)
        key = besieger, garrison, attacks, extensions
        if (worth := self._assaults.get(key)) is None:
            self.tick()
            worth = 0j
            for enemy, dealt in zip(rungs(garrison), scoring(besieger, 6), strict=False):
                for hits, chance in enumerate(scoring(garrison)):
                    worth += dealt * chance * self.losses(besieger, hits, enemy, attacks, extensions)[1]
            self._assaults[key] = worth
        return worth

    def losses(self, besieger: Army, hits: int, garrison: Army, attacks: int, extensions: int) -> tuple[Army, Worth]:
        """The besieger's best casualties."""
        key = besieger, hits, garrison, attacks, extensions
        if (found := self._losses.get(key)) is None:
            for left in _options(besieger, hits):
                worth = self.after_assault(left, garrison, attacks, extensions)
                if found is None or worth.real > found[1].real + _TIE:
                    found = left, worth
            assert found
            self._losses[key] = found
        return found

    def after_assault(self, besieger: Army, garrison: Army, attacks: int = 1, extensions: int = 99) -> Worth:
        """After a round's casualties: the better of extending and of beginning the next attack."""
        if (worth := _decided(besieger, garrison)) is not None:
            return worth
        worth = self.assault(besieger, garrison, attacks - 1) if attacks > 1 else HELD
        if besieger.elites and extensions:
            longer = self.assault(extended(besieger), garrison, attacks, extensions - 1)
            return longer if longer.real >= worth.real else worth
        return worth

    def siege_rounds(self, standing: Chances, extensions: int) -> Iterator[dict[Pair, float]]:
        """From the end of a round: how the attack ends there, then after one round more, and so on."""
        while standing:
            going = {p: c for p, c in standing.items() if extensions and p[0].elites and p[1].units}
            yield {pair: chance for pair, chance in standing.items() if pair not in going}
            extensions -= 1
            later: dict[Pair, float] = defaultdict(float)
            for (army, garrison), chance in going.items():
                self.tick()
                army = extended(army)
                for enemy, dealt in zip(rungs(garrison), scoring(army, 6), strict=False):
                    for hits, taken in enumerate(scoring(garrison)):
                        left, _ = self.losses(army, hits, enemy, 1, min(extensions, army.elites))
                        later[left, enemy] += chance * dealt * taken
            standing = later


def _ladder(armies: set[Army]) -> list[Army]:
    """All that they can become, the strongest first and the empty army last."""
    found = {*armies}
    for army in armies:
        while army.units and (army := rungs(army)[1]) not in found:
            found.add(army)
    return sorted(found, key=lambda army: (-army.hits_to_destroy, army.regulars, army.leadership, army.captains))


class Field:
    """Chances spread over every pair of armies that a field battle can come to."""

    def __init__(self, standing: Chances, future: Future) -> None:
        self._tick = future.tick
        self._armies = [_ladder({pair[side] for pair in standing} | {Army()}) for side in (0, 1)]
        places = [{army: place for place, army in enumerate(ladder)} for ladder in self._armies]
        # For each living army: how it scores, and where each number of hits puts it.
        self._moves = [
            [(scoring(army), [place[left] for left in rungs(army)]) for army in ladder[:-1]]
            for ladder, place in zip(self._armies, places, strict=True)
        ]
        self._start = self._empty()
        for (attacker, defender), chance in standing.items():
            self._start[places[0][attacker]][places[1][defender]] += chance

    def _empty(self) -> list[list[float]]:
        return [[0.0] * len(self._armies[1]) for _ in self._armies[0]]

    def _fight(self, grid: list[list[float]], into: list[list[float]]) -> None:
        """One round. Into the same grid it is every round, since chance only ever flows to later cells."""
        for row, (deals, falls) in zip(grid, self._moves[0], strict=False):
            self._tick()
            for column, (takes, sinks) in enumerate(self._moves[1]):
                if not (chance := row[column]):
                    continue
                if into is grid:
                    chance /= 1 - deals[0] * takes[0]
                blows = [*zip(sinks, deals, strict=False)]
                for fall, taken in zip(falls, takes, strict=False):
                    target, share = into[fall], chance * taken
                    for sink, dealt in blows:
                        target[sink] += share * dealt

    def _cells(self, grid: list[list[float]], decided: bool) -> dict[Pair, float]:
        attackers, defenders = self._armies
        rows, columns = len(attackers) - 1, len(defenders) - 1
        return {
            (attackers[row], defenders[column]): chance
            for row, cells in enumerate(grid)
            for column, chance in enumerate(cells)
            if chance and (row == rows or column == columns) == decided
        }

    def endings(self) -> dict[Pair, float]:
        grid = [[*row] for row in self._start]
        self._fight(grid, grid)
        return self._cells(grid, decided=True)

    def rounds(self, most: int, negligible: float) -> Iterator[dict[Pair, float]]:
        """How the battle ends where it stands, then after one round more, and so on up to `most` more."""
        grid = self._start
        for _ in range(most):
            yield self._cells(grid, decided=True)
            if sum(sum(row[:-1]) for row in grid[:-1]) <= negligible:
                return
            before, grid = grid, self._empty()
            self._fight(before, grid)
        yield self._cells(grid, decided=True) | self._cells(grid, decided=False)
