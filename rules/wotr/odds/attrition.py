"""The rounds still to come, with no cards and no retreat, between armies that are numbers alone.

An army that reduces its Elites first goes down one fixed ladder, a rung a hit, so a field battle is a small
chain. A besieger chooses its losses, so a siege is a dynamic program over its Regulars and Elites.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from redbook.rules.core.combat import MOST_DICE
from redbook.rules.core.dice import hit_chances
from redbook.rules.wotr.state.armies import Army, after_hits, casualty_options

# A position's worth is two figures that always add and scale together, so one complex number carries both.
# The real part is the attacker's chance to win, by which a besieger chooses. An `Ending` says what the other is.
Worth = complex
Pair = tuple[Army, Army]
Chances = Mapping[Pair, float]
Ending = Callable[[Army, Army], Worth]
Pause = Callable[[], None]
TIE = 1e-12


def no_pause() -> None:
    pass


def verdict(attacker: Army, defender: Army) -> Worth:
    """Whether the attacker has won, and whether the defender has held."""
    return 1j if defender.units else complex(attacker.units > 0)


def margin(attacker: Army, defender: Army) -> Worth:
    """Whether the attacker has won, and how many units more he has left, with an Elite as two."""
    return complex(verdict(attacker, defender).real, attacker.hits_to_destroy - defender.hits_to_destroy)


class Allowance(NamedTuple):
    """What a besieger can spend, besides the round that is being fought."""

    attacks: int = 1  # this one among them
    free: int = 0  # further rounds that cost no Elite
    rounds: int | None = None  # further rounds at most


ONE_ATTACK = Allowance()


@lru_cache(maxsize=4096)
def scoring(army: Army, target: int = 5, fewer: int = 0) -> tuple[float, ...]:
    dice = max(1, min(MOST_DICE, army.strength) - fewer)
    return hit_chances(dice, target, min(MOST_DICE, army.all_leadership))


@lru_cache(maxsize=4096)
def rungs(army: Army) -> tuple[Army, ...]:
    """What each number of hits leaves of an army that reduces its Elites first."""
    return tuple(after_hits(army, hits)[0] for hits in range(MOST_DICE + 1))


@lru_cache(maxsize=4096)
def ways_to_lose(army: Army, hits: int, besieging: bool) -> list[Army]:
    return casualty_options(army, hits, besieging)


@lru_cache(maxsize=4096)
def _next_round(besieger: Army, allowance: Allowance) -> tuple[Army, Allowance] | None:
    """The besieger once he has paid for another round, if he can have one."""
    attacks, free, rounds = allowance
    if rounds == 0 or not (free or besieger.elites):
        return None
    army = besieger if free else besieger.reduced_to(besieger.regulars + 1, besieger.elites - 1)
    return army, Allowance(attacks, max(0, free - 1), None if rounds is None else rounds - 1)


class _Known(NamedTuple):
    field: dict[Army, dict[Army, Worth]]
    assaults: dict[tuple[Army, Army, Allowance], Worth]
    between: dict[tuple[Army, Allowance], dict[Army, Worth]]  # by the garrison, and then by the besieger
    losses: dict[tuple[Army, Allowance], dict[Army, tuple[list[Army], list[Worth]]]]  # the other way round


@lru_cache(maxsize=12)
def _known(ending: Ending, fewer: tuple[int, int], kin: Hashable) -> _Known:
    return _Known(defaultdict(dict), {}, defaultdict(dict), defaultdict(dict))


class Future:
    """Worths, for armies that roll so many dice `fewer`. `pause` is called every millisecond or so.

    What is worked out is kept a while for any other Future of the same `kin`. So the key that enters a roll finds
    the work that was done behind the screen before it.
    """

    def __init__(
        self, pause: Pause = no_pause, ending: Ending = verdict, fewer: tuple[int, int] = (0, 0), kin: Hashable = None
    ) -> None:
        self._pause, self._work, self.ending, self.fewer = pause, 0, ending, fewer
        self._field, self._assaults, self._between, self._losses = _known(ending, fewer, kin)

    def tick(self) -> None:
        self._work += 1
        if not self._work % 32:
            self._pause()

    def field(self, attacker: Army, defender: Army) -> Worth:
        if (worth := self._field[attacker].get(defender)) is not None:
            return worth
        if attacker.units and defender.units:
            self.tick()
            deals, takes, worth = scoring(attacker, 5, self.fewer[0]), scoring(defender, 5, self.fewer[1]), 0j
            blows = [*zip(rungs(defender), deals, strict=False)]
            for hits, (left, chance) in enumerate(zip(rungs(attacker), takes, strict=False)):
                known = self._field[left]
                for enemy, dealt in blows if hits else blows[1:]:
                    worth += chance * dealt * (known[enemy] if enemy in known else self.field(left, enemy))
            worth /= 1 - deals[0] * takes[0]  # a round without a hit is simply fought again
        else:
            worth = self.ending(attacker, defender)
        self._field[attacker][defender] = worth
        return worth

    def assault(self, besieger: Army, garrison: Army, allowance: Allowance = ONE_ATTACK) -> Worth:
        """Before a round of a siege."""
        if (worth := self._assaults.get(key := (besieger, garrison, allowance))) is None:
            self.tick()
            worth, takes, known = 0j, scoring(garrison, 5, self.fewer[1]), self._losses[besieger, allowance]
            for enemy, dealt in zip(rungs(garrison), scoring(besieger, 6, self.fewer[0]), strict=False):
                losses = known.get(enemy) or self._best_losses(besieger, enemy, allowance)
                worth += dealt * sum(map(mul, takes, losses[1]))
            self._assaults[key] = worth
        return worth

    def _best_losses(self, besieger: Army, garrison: Army, allowance: Allowance) -> tuple[list[Army], list[Worth]]:
        """For each number of hits: what the besieger does best to keep, and its worth."""
        if (found := self._losses[besieger, allowance].get(garrison)) is None:
            found, known = ([], []), self._between[garrison, allowance]
            for options in _ways_by_hits(besieger):
                kept, best = besieger, -1 + 0j
                for left in options:
                    if (worth := known.get(left)) is None:
                        worth = self.after_assault(left, garrison, allowance)
                    if worth.real > best.real + TIE:
                        kept, best = left, worth
                found[0].append(kept)
                found[1].append(best)
            self._losses[besieger, allowance][garrison] = found
        return found

    def after_assault(self, besieger: Army, garrison: Army, allowance: Allowance = ONE_ATTACK) -> Worth:
        """After a round's casualties: the better of another round and of beginning the next attack."""
        known = self._between[garrison, allowance]
        if (worth := known.get(besieger)) is not None:
            return worth
        worth = self.ending(besieger, garrison)
        if besieger.units and garrison.units:
            if allowance.attacks > 1:
                worth = self.assault(besieger, garrison, Allowance(allowance.attacks - 1))
            if onward := _next_round(besieger, allowance):
                longer = self.assault(onward[0], garrison, onward[1])
                worth = longer if longer.real >= worth.real else worth
        known[besieger] = worth
        return worth

    def siege_rounds(self, standing: Chances, allowance: Allowance) -> Iterator[dict[Pair, float]]:
        """From the end of a round: how the attack ends there, then after one round more, and so on."""
        while standing:
            ended: dict[Pair, float] = {}
            later: dict[Pair, float] = defaultdict(float)
            then = allowance
            for (army, garrison), chance in standing.items():
                if not (army.units and garrison.units and (onward := _next_round(army, allowance))):
                    ended[army, garrison] = chance
                    continue
                self.tick()
                besieger, then = onward
                takes = scoring(garrison, 5, self.fewer[1])
                for enemy, dealt in zip(rungs(garrison), scoring(besieger, 6, self.fewer[0]), strict=False):
                    for left, taken in zip(self._best_losses(besieger, enemy, then)[0], takes, strict=False):
                        later[left, enemy] += chance * dealt * taken
            yield ended
            standing, allowance = later, then


@lru_cache(maxsize=1024)
def _ways_by_hits(besieger: Army) -> list[list[Army]]:
    return [ways_to_lose(besieger, hits, True) for hits in range(MOST_DICE + 1)]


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
            [(scoring(army, 5, fewer), [place[left] for left in rungs(army)]) for army in ladder[:-1]]
            for ladder, place, fewer in zip(self._armies, places, future.fewer, strict=True)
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
