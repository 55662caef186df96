"""The exact odds of a battle from any step.

What is left of this round is `round_odds`, with its cards; later rounds are `attrition`.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.wotr.battle.round_replay import progress
from redbook.rules.wotr.battle.round_state import bare
from redbook.rules.wotr.odds.attrition import (
    Allowance,
    Ending,
    Field,
    Future,
    Pair,
    Pause,
    Worth,
    margin,
    no_pause,
    verdict,
)
from redbook.rules.wotr.odds.round_odds import BestPlay, Hits, Later, Round, Stand
from redbook.rules.wotr.state.armies import STACK
from redbook.rules.wotr.state.combat import Battle, Force, base_target, destruction

MOST_UNITS = 2 * STACK  # far beyond the rules, which a player can force
Spread = dict[int, float]


class Result(NamedTuple):
    won: float = 0
    held: float = 0
    both_destroyed: float = 0
    retreated: float = 0  # by Scouts


def within_reach(battle: Battle, most: int = MOST_UNITS) -> bool:
    return all(
        army.units <= most for role in ROLES for army in (battle.force(role).army, progress(battle).scene[role].army)
    )


def chance_for(role: Role, worth: Worth) -> float:
    """The attacker's to win, or the defender's to hold."""
    return worth.real if role == "attacker" else worth.imag


def _summed(chances: Iterable[tuple[int, float]]) -> Spread:
    spread: Spread = defaultdict(float)
    for value, chance in chances:
        spread[value] += chance
    return dict(sorted(spread.items()))


@lru_cache(maxsize=128)
def _known(unrolled: Battle, allowance: Allowance) -> dict[Stand, Worth]:
    """The odds before a roll meet every choice that it can lead to, so the key that enters it finds its own here."""
    return {}


class Forecast:
    """Each figure is worked out when it is first asked for. `most_rounds` counts this round."""

    def __init__(self, battle: Battle, pause: Pause = no_pause, most_rounds: int | None = None) -> None:
        self.battle, self.halt, self.retreated = battle, progress(battle).halt, progress(battle).withdrawn
        self._pause, self._more = pause, None if most_rounds is None else most_rounds - 1
        self.future = self._future(verdict)
        self._plays: dict[int, BestPlay] = {}

    def _future(self, ending: Ending) -> Future:
        battle, fewer = self.battle, self.battle.terms.fewer
        # Every step of a battle, and every card in it, meets armies with the same Leaders.
        kin = tuple((force.army.leadership, force.army.characters) for force in (battle.attacker, battle.defender))
        return Future(self._pause, ending, (fewer, 0) if battle.side == "shadow" else (0, fewer), kin)

    def _allowance(self, attacks: int = 1) -> Allowance:
        return Allowance(attacks, max(0, self.battle.terms.rounds - self.battle.round), self._more)

    def _later(self, future: Future, attacks: int = 1) -> Later:
        if self.battle.kind == "siege":
            allowance = self._allowance(attacks)
            return lambda besieger, garrison: future.after_assault(besieger, garrison, allowance)
        return future.field

    @cached_property
    def _round(self) -> Round:
        return Round(self.halt, self.future.tick)

    def _play(self, attacks: int = 1) -> BestPlay:
        if attacks not in self._plays:
            known = _known(self._round.battle, self._allowance(attacks))
            self._plays[attacks] = BestPlay(self._round, self._later(self.future, attacks), known)
        return self._plays[attacks]

    def worth(self, attacks: int = 1) -> Worth:
        """For a siege, with so many attacks to spend, this one among them."""
        return 0j if self.retreated else self._play(attacks).worth()

    def margin(self) -> float:
        """How many units more the attacker has than the defender when the battle ends, with an Elite as two."""
        later = margin if self.retreated else self._later(self._future(margin))
        return sum(chance * later(*pair).imag for pair, chance in self._standing.items())

    @cached_property
    def _round_ends(self) -> dict[tuple[Pair, Hits], float]:
        return self._play().ends()

    def hits(self, role: Role) -> Spread:
        """All that the army scores in this round, its card's hits among them."""
        enemy = 1 - ROLES.index(role)
        return _summed((taken[enemy], chance) for (_, taken), chance in self._round_ends.items())

    @cached_property
    def _standing(self) -> dict[Pair, float]:
        standing: dict[Pair, float] = defaultdict(float)
        for (pair, _), chance in self._round_ends.items():
            standing[pair] += chance
        return standing

    def _by_round(self, negligible: float) -> Iterable[dict[Pair, float]]:
        if self.retreated:
            return [self._standing]
        if self.battle.kind == "siege":
            return self.future.siege_rounds(self._standing, self._allowance())
        return Field(self._standing, self.future).rounds(999 if self._more is None else self._more, negligible)

    @cached_property
    def _endings(self) -> list[tuple[Pair, float]]:
        battle, scene = self.battle, self.halt.scene
        if battle.kind == "siege" or self._more is not None or self.retreated:
            return [ending for ended in self._by_round(1e-15) for ending in ended.items()]
        untouched = all(battle.force(r) == Force(battle.force(r).army) and not scene[r].army.isengard for r in ROLES)
        if untouched and base_target(battle, "attacker") == 5:  # this round is like any later one
            return [*Field({(bare(scene, "attacker"), bare(scene, "defender")): 1}, self.future).endings().items()]
        return [*Field(self._standing, self.future).endings().items()]

    @cached_property
    def result(self) -> Result:
        if self.retreated:
            return Result(retreated=1)
        chances = {"won": 0.0, "held": 0.0, "both-destroyed": 0.0}
        for pair, chance in self._endings:
            chances[destruction(*pair) or "held"] += chance
        return Result(*chances.values())

    def survivors(self, role: Role) -> Spread:
        """The army's units when the battle ends."""
        return _summed((pair[ROLES.index(role)].units, chance) for pair, chance in self._endings)

    def last_round(self) -> Spread:
        """The round in which the battle ends. A field battle has no last possible one, so the remotest are left out."""
        return {self.battle.round + more: sum(ended.values()) for more, ended in enumerate(self._by_round(1e-4))}
