"""The exact odds of a battle from any step.

What is left of this round runs through the stepper's own machine, with its cards; later rounds are `attrition`.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.wotr.battle import rounds
from redbook.rules.wotr.battle.round_replay import casualty_options, progress
from redbook.rules.wotr.battle.round_state import Fighter, Scene, bare
from redbook.rules.wotr.battle.rounds import Halt
from redbook.rules.wotr.odds.attrition import Field, Future, Pair, Worth, first_best
from redbook.rules.wotr.state.armies import STACK, Army
from redbook.rules.wotr.state.combat import Battle, Force, base_target, destruction, other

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


def _withdrawn(scene: Scene) -> bool:
    return scene.attacker.withdraws or scene.defender.withdraws


@lru_cache(maxsize=128)
def _choices_made(unrolled: Battle) -> dict[tuple[Fighter, Fighter, int], Army]:
    """The best casualties found so far in a round, by where the round stands.

    The odds before a roll meet every choice that the roll can lead to, so the key that enters it finds its own here.
    """
    return {}


class Forecast:
    """Each figure is worked out when it is first asked for. `most_rounds` counts this round."""

    def __init__(self, battle: Battle, future: Future | None = None, most_rounds: int | None = None) -> None:
        self.battle, self.future, self.halt = battle, future or Future(), progress(battle).halt
        self._more = None if most_rounds is None else most_rounds - 1
        self._extensions = 99 if self._more is None else self._more
        self._worths: dict[tuple[Scene, int], Worth] = {}
        self._choices = _choices_made(battle.unrolled()) if most_rounds is None else {}
        self._halts: dict[Scene, Halt] = {}
        self._rolls: dict[Scene, list[tuple[Halt, float]]] = {}

    def _run(self, scene: Scene) -> Halt:
        if scene not in self._halts:
            self.future.tick()
            self._halts[scene] = rounds.run(scene)
        return self._halts[scene]

    def _rolled(self, halt: Halt) -> list[tuple[Halt, float]]:
        if halt.scene not in self._rolls:
            self._rolls[halt.scene] = [(self._run(scene), chance) for scene, chance in rounds.chances(halt)]
        return self._rolls[halt.scene]

    def worth(self, attacks: int = 1) -> Worth:
        """For a siege, with so many attacks to spend, this one among them."""
        return self._worth(self.halt, attacks)

    def _worth(self, halt: Halt, attacks: int) -> Worth:
        if (worth := self._worths.get((halt.scene, attacks))) is not None:
            return worth
        if halt.part == "over":
            worth = self._later(halt.scene, attacks)
        elif halt.part == "left":
            worth = self._worth(self._after(halt, self._best(halt, attacks)), attacks)
        else:
            worth = sum((chance * self._worth(then, attacks) for then, chance in self._rolled(halt)), 0j)
        self._worths[halt.scene, attacks] = worth
        return worth

    def _later(self, scene: Scene, attacks: int) -> Worth:
        if _withdrawn(scene):
            return 0j
        attacker, defender = bare(scene, "attacker"), bare(scene, "defender")
        if self.battle.kind == "siege":
            return self.future.after_assault(attacker, defender, attacks, self._extensions)
        return self.future.field(attacker, defender)

    def _after(self, halt: Halt, left: Army) -> Halt:
        return self._run(rounds.with_left(halt.scene, halt.role, left))

    def _best(self, halt: Halt, attacks: int = 1) -> Army:
        options, role = casualty_options(halt), halt.role
        if len(options) == 1 or not self._elites_matter(halt):
            return options[0]
        key = halt.scene.attacker, halt.scene.defender, halt.scene.at
        known = self._choices if attacks == 1 else {}
        if key not in known:
            known[key] = first_best({a: chance_for(role, self._worth(self._after(halt, a), attacks)) for a in options})
        return known[key]

    def _elites_matter(self, halt: Halt) -> bool:
        """Where they don't, an Elite is only a hit in hand, and the most units are the most dice."""
        to_come = rounds.agenda(self.battle)[halt.scene.at :]
        carded = any(step.does == "roll" or (step.role == halt.role and "elite" in step.needs) for step in to_come)
        return carded or self.battle.besieging(halt.role) or halt.scene[halt.role].army.isengard > 0

    def best_casualties(self) -> Army:
        return self._best(self.halt)

    def casualties(self) -> dict[Army, float]:
        """Each choice that is open now, with the chance that it leaves to the army that makes it."""
        halt = self.halt
        return {a: chance_for(halt.role, self._worth(self._after(halt, a), 1)) for a in casualty_options(halt)}

    @cached_property
    def _round_ends(self) -> dict[Scene, float]:
        ends: dict[Scene, float] = defaultdict(float)
        going = {self.halt: 1.0}
        while going:
            later: dict[Halt, float] = defaultdict(float)
            for halt, chance in going.items():
                if halt.part == "over":
                    ends[halt.scene] += chance
                elif halt.part == "left":
                    later[self._after(halt, self._best(halt))] += chance
                else:
                    for then, share in self._rolled(halt):
                        later[then] += chance * share
            going = later
        return ends

    def hits(self, role: Role) -> Spread:
        """All that the army scores in this round, its card's hits among them."""
        return _summed((scene[other(role)].taken, chance) for scene, chance in self._round_ends.items())

    @cached_property
    def _retreated(self) -> bool:
        return _withdrawn(self.halt.scene)

    @cached_property
    def _standing(self) -> dict[Pair, float]:
        standing: dict[Pair, float] = defaultdict(float)
        for scene, chance in self._round_ends.items():
            standing[bare(scene, "attacker"), bare(scene, "defender")] += chance
        return standing

    def _by_round(self, negligible: float) -> Iterable[dict[Pair, float]]:
        if self._retreated:
            return [self._standing]
        if self.battle.kind == "siege":
            return self.future.siege_rounds(self._standing, self._extensions)
        return Field(self._standing, self.future).rounds(999 if self._more is None else self._more, negligible)

    @cached_property
    def _endings(self) -> list[tuple[Pair, float]]:
        battle, scene = self.battle, self.halt.scene
        if battle.kind == "siege" or self._more is not None or self._retreated:
            return [ending for ended in self._by_round(1e-15) for ending in ended.items()]
        untouched = all(battle.force(r) == Force(battle.force(r).army) and not scene[r].army.isengard for r in ROLES)
        if untouched and base_target(battle, "attacker") == 5:  # this round is like any later one
            return [*Field({(bare(scene, "attacker"), bare(scene, "defender")): 1}, self.future).endings().items()]
        return [*Field(self._standing, self.future).endings().items()]

    @cached_property
    def result(self) -> Result:
        if self._retreated:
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


@lru_cache(maxsize=16)
def best_casualties(battle: Battle) -> Army:
    """Looked up where the odds have met it, and else worked out, so that Enter means the same however soon it comes."""
    if not within_reach(battle, STACK):
        return casualty_options(progress(battle).halt)[0]
    return Forecast(battle).best_casualties()
