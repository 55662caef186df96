"""What is left of a round, with every fall of the dice in place of the one entered.

The stepper's own machine carries out the cards. It is run from one taking of casualties to the next, and only once
for each pair of armies that get there, since the dice that brought them no longer matter.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cache

from msgspec.structs import replace

from redbook.rules.core.combat import ROLES, Role, Throw
from redbook.rules.core.dice import hit_chances
from redbook.rules.wotr.battle import rounds
from redbook.rules.wotr.battle.round_state import Fighter, Scene, bare, volley
from redbook.rules.wotr.battle.rounds import Halt
from redbook.rules.wotr.odds.attrition import TIE, Pair, Worth, ways_to_lose
from redbook.rules.wotr.state.armies import Army

Later = Callable[[Army, Army], Worth]  # of the armies that a round leaves, in numbers alone
Hits = tuple[int, int]  # on the attacker and on the defender
# The hits to take, those that the enemy has scored, and the chance. A card's own price is nobody's score.
Blow = tuple[Hits, Hits, float]
# The round from there on without its armies, or None at its end; and the two armies.
Stand = tuple[Scene | None, Army, Army]
Clashes = dict[Stand, list[Blow]]
_NOBODY = Army()


def _spent(fighter: Fighter) -> Fighter:
    """Without its army, and without all that its casualties settle."""
    return replace(
        fighter, army=_NOBODY, hits=0, reroll_hits=0, ones=0, wounds=0, taken=0, fallen=(), added=0, felled=""
    )


def _tallies(halt: Halt) -> dict[Fighter, float]:
    """The army after each fall of its roll and its re-roll."""
    role, fighter = halt.role, halt.scene[halt.role]
    if halt.part == "roll" and not (fighter.sure or fighter.backfires or rounds.reads_rerolls(halt.scene.battle, role)):
        throw, *again = volley(halt.scene, role)
        return {replace(fighter, hits=hits): chance for hits, chance in enumerate(hit_chances(*throw, *again))}
    found: dict[Fighter, float] = defaultdict(float)
    for scene, chance in rounds.chances(halt):
        for last, share in rounds.chances(rounds.reroll_after(scene, role)) if halt.part == "roll" else [(scene, 1)]:
            found[last[role]] += chance * share
    return found


def _blow(scene: Scene, chance: float) -> Blow:
    attacker, defender = scene.attacker, scene.defender
    return (attacker.wounds, defender.wounds), (attacker.taken, defender.taken), chance


@cache
def _struck_by(role: Role, throw: Throw) -> list[Blow]:
    """The blows of a card's own attack."""
    hits = [(0, n) if role == "attacker" else (n, 0) for n in range(throw.dice + 1)]
    return [*zip(hits, hits, hit_chances(*throw), strict=True)]


class Round:
    """The ways in which a round can go on from where it has halted."""

    def __init__(self, halt: Halt, tick: Callable[[], None]) -> None:
        self.battle, self.tick = halt.scene.battle.unrolled(), tick
        self._steps = steps = rounds.agenda(self.battle)
        self._rolled = 1 + max(at for at, step in enumerate(steps) if step.does == "reroll")
        self._struck = 1 + next(at for at, step in enumerate(steps) if step.does == "casualties")
        self._after: dict[Stand, Clashes] = {}
        self.elites_matter = [[self._elites_matter(role, at) for role in ROLES] for at in range(len(steps) + 1)]
        self.first = self._clashes(halt, counted=False)

    def _elites_matter(self, role: Role, at: int) -> bool:
        """Where they don't, an Elite is only a hit in hand, and the most units are the most dice."""
        carded = any(step.does == "roll" or (step.role == role and "elite" in step.needs) for step in self._steps[at:])
        return carded or self.battle.besieging(role)

    def after(self, stand: Stand) -> Clashes:
        """The next casualties that the armies can come to."""
        if (clashes := self._after.get(stand)) is None:
            self.tick()
            rest, attacker, defender = stand
            assert rest
            fighters = replace(rest.attacker, army=attacker), replace(rest.defender, army=defender)
            halt = rounds.run(Scene(rest.battle, *fighters, rest.at))
            clashes = self._after[stand] = self._clashes(halt, counted=rest.at >= self._struck)
        return clashes

    def _clashes(self, halt: Halt, counted: bool) -> Clashes:
        """Once the round's own hits have fallen, cards read only numbers, and the armies are `counted` as those."""
        scene, last = halt.scene, halt.scene.at == len(self._steps)
        if halt.part == "attack" and last and counted:
            return {(None, scene.attacker.army, scene.defender.army): _struck_by(halt.role, halt.throw)}
        if halt.part in ("roll", "reroll") and self._struck == self._rolled + 1:
            return {self._stand(replace(scene, at=self._struck), False, counted): self._exchange(halt)}
        if halt.part in ("left", "over"):
            return {self._stand(scene, halt.part == "over", counted): [_blow(scene, 1.0)]}
        clashes: Clashes = defaultdict(list)
        stands: dict[Hashable, Stand] = {}
        for (then, part, *_), chance in self._halts(halt):
            attacker, defender = then.attacker, then.defender
            # Black Breath has hundreds of falls, which come to a few pairs of armies.
            key = attacker.army, defender.army, attacker.extra, defender.extra, then.at, part
            if key not in stands:
                stands[key] = self._stand(then, part == "over", counted)
            clashes[stands[key]].append(_blow(then, chance))
        return clashes

    def _stand(self, scene: Scene, over: bool, counted: bool) -> Stand:
        over = over or scene.at == len(self._steps)
        rest = None if over else Scene(self.battle, _spent(scene.attacker), _spent(scene.defender), scene.at)
        if counted or not (over or scene.at >= self._struck):
            return rest, scene.attacker.army, scene.defender.army
        return rest, bare(scene, "attacker"), bare(scene, "defender")

    def _both_tallies(self, halt: Halt) -> tuple[dict[Fighter, float], dict[Fighter, float]]:
        """Neither army's dice depend on the other's."""
        scene = halt.scene
        if halt.role == "defender":
            return {scene.attacker: 1.0}, _tallies(halt)
        return _tallies(halt), _tallies(Halt(scene, "roll", "defender", volley(scene, "defender").roll))

    def _exchange(self, halt: Halt) -> list[Blow]:
        """Of the two rolls, where no card comes between them and the casualties."""
        scene, (attackers, defenders) = halt.scene, self._both_tallies(halt)
        by_hand, against = self.battle.attacker.modifier.hits, self.battle.defender.modifier.hits
        replies = [(max(0, each.hits + against), each.ones, share) for each, share in defenders.items()]
        blows = []
        for attacker, chance in attackers.items():
            dealt = max(0, attacker.hits + by_hand)
            for taken, ones, share in replies:
                hits = taken + attacker.ones, dealt + ones
                blows.append((hits, (hits[0] + scene.attacker.taken, hits[1] + scene.defender.taken), chance * share))
        return blows

    def _halts(self, halt: Halt) -> Iterable[tuple[Halt, float]]:
        """Where the machine next stops for casualties, or at the round's end."""
        if halt.part in ("left", "over"):
            return [(halt, 1.0)]
        falls = rounds.chances(halt) if halt.part == "attack" else self._rolls(halt)
        found = []
        for scene, chance in falls:
            self.tick()
            found += [(then, chance * share) for then, share in self._halts(rounds.run(scene))]
        return found

    def _rolls(self, halt: Halt) -> list[tuple[Scene, float]]:
        attackers, defenders = self._both_tallies(halt)
        return [
            (Scene(self.battle, attacker, defender, self._rolled), chance * share)
            for attacker, chance in attackers.items()
            for defender, share in defenders.items()
        ]


class BestPlay:
    """A round in which each army takes the casualties that serve it best, the attacker first."""

    def __init__(self, fought: Round, later: Later, worths: dict[Stand, Worth]) -> None:
        """`worths` are those known already, for that round and what comes later; it adds to them."""
        self._round, self._later, self._worths = fought, later, worths
        self._besieging = fought.battle.besieging("attacker")

    def worth(self) -> Worth:
        return self._expected(self._round.first)

    def _expected(self, clashes: Clashes) -> Worth:
        total = 0j
        for stand, blows in clashes.items():
            for (_, _, chance), (_, worth) in zip(blows, self._best(stand, blows), strict=True):
                total += chance * worth
        return total

    def _worth(self, stand: Stand) -> Worth:
        if (worth := self._worths.get(stand)) is None:
            rest, attacker, defender = stand
            worth = self._expected(self._round.after(stand)) if rest else self._later(attacker, defender)
            self._worths[stand] = worth
        return worth

    def _best(self, stand: Stand, blows: list[Blow]) -> list[tuple[Stand, Worth]]:
        """For each of the blows: where the armies then stand, and its worth."""
        self._round.tick()
        rest, attacker, defender = stand
        matter, known, found = self._round.elites_matter[rest.at if rest else -1], self._worths, []
        choosy, wary = matter[0] or attacker.isengard, matter[1] or defender.isengard
        for (on_attacker, on_defender), _, _ in blows:
            attackers = ways_to_lose(attacker, on_attacker, self._besieging)
            defenders = ways_to_lose(defender, on_defender, False)
            chosen, best = stand, -1 + 0j
            for kept in attackers if choosy else attackers[:1]:
                worth = known.get(then := (rest, kept, defenders[0])) or self._worth(then)
                for reply in defenders[1:] if wary else ():
                    if (held := self._worth((rest, kept, reply))).imag > worth.imag + TIE:
                        then, worth = (rest, kept, reply), held
                if worth.real > best.real + TIE:
                    chosen, best = then, worth
            found.append((chosen, best))
        return found

    def ends(self) -> dict[tuple[Pair, Hits], float]:
        """The armies that the round can leave, with the hits that each was dealt in it."""
        ends: dict[tuple[Pair, Hits], float] = defaultdict(float)
        going = [(self._round.first, (0, 0), 1.0)]
        while going:
            later: dict[tuple[Stand, Hits], float] = defaultdict(float)
            for clashes, before, chance in going:
                for stand, blows in clashes.items():
                    for (_, scored, share), (then, _) in zip(blows, self._best(stand, blows), strict=True):
                        later[then, (before[0] + scored[0], before[1] + scored[1])] += chance * share
            going = []
            for (stand, taken), chance in later.items():
                if stand[0]:
                    going.append((self._round.after(stand), taken, chance))
                else:
                    ends[stand[1:], taken] += chance
        return ends
