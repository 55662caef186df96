"""What is left of a round, with every fall of the dice in place of the one entered.

The stepper's own machine carries out the cards. It is run from one taking of casualties to the next, and only once
for each pair of armies that get there, since the dice that brought them no longer matter.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache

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
Course = tuple[Stand, Hits, float, Worth]  # a blow met in the best way: where it leads, its score, chance and worth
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


class _Ways(dict[int, list[Army]]):
    """By the hits that an army takes, what it may keep; the first way alone, unless it is `choosy`."""

    def __init__(self, army: Army, besieging: bool, choosy: bool) -> None:
        self._army, self._besieging, self._most = army, besieging, None if choosy else 1

    def __missing__(self, hits: int) -> list[Army]:
        self[hits] = ways_to_lose(self._army, hits, self._besieging)[: self._most]
        return self[hits]


_ways = lru_cache(maxsize=1024)(_Ways)


class BestPlay:
    """A round in which each army takes the casualties that serve it best, the attacker first."""

    def __init__(self, fought: Round, later: Later, worths: dict[Stand, Worth]) -> None:
        """`worths` are those known already, for that round and what comes later; it adds to them."""
        self._round, self._later, self._worths = fought, later, worths
        self._besieging = fought.battle.besieging("attacker")
        self._courses: dict[Stand | None, list[Course]] = {}

    def worth(self, stand: Stand | None = None) -> Worth:
        """From there, or from where the round has halted."""
        total = 0j
        for _, _, chance, worth in self._courses_from(stand):
            total += chance * worth
        return total

    def _worth(self, stand: Stand) -> Worth:
        worth = self._worths[stand] = self.worth(stand) if stand[0] else self._later(stand[1], stand[2])
        return worth

    def _courses_from(self, stand: Stand | None) -> list[Course]:
        if (courses := self._courses.get(stand)) is None:
            courses = self._courses[stand] = []
            for clash, blows in (self._round.after(stand) if stand else self._round.first).items():
                courses += self._best(clash, blows)
        return courses

    def _best(self, stand: Stand, blows: list[Blow]) -> list[Course]:
        """One for each of the blows."""
        self._round.tick()
        rest, attacker, defender = stand
        matter, known, found = self._round.elites_matter[rest.at if rest else -1], self._worths, []
        ours = _ways(attacker, self._besieging, bool(matter[0] or attacker.isengard))
        theirs = _ways(defender, False, bool(matter[1] or defender.isengard))
        for (on_attacker, on_defender), scored, chance in blows:
            defenders, chosen, best = theirs[on_defender], stand, -1 + 0j
            for kept in ours[on_attacker]:
                if (worth := known.get(then := (rest, kept, defenders[0]))) is None:
                    worth = self._worth(then)
                if len(defenders) > 1:
                    then, worth = self._reply(then, worth, defenders)
                if worth.real > best.real + TIE:
                    chosen, best = then, worth
            found.append((chosen, scored, chance, best))
        return found

    def _reply(self, stand: Stand, worth: Worth, defenders: list[Army]) -> tuple[Stand, Worth]:
        """The defender's best, given the worth of his first."""
        for defender in defenders[1:]:
            if (held := self._worths.get(then := (stand[0], stand[1], defender))) is None:
                held = self._worth(then)
            if held.imag > worth.imag + TIE:
                stand, worth = then, held
        return stand, worth

    def ends(self) -> dict[tuple[Pair, Hits], float]:
        """The armies that the round can leave, with the hits that each was dealt in it."""
        ends: dict[tuple[Pair, Hits], float] = defaultdict(float)
        going: dict[tuple[Stand | None, Hits], float] = {(None, (0, 0)): 1.0}
        while going:
            later: dict[tuple[Stand | None, Hits], float] = defaultdict(float)
            for (stand, before), chance in going.items():
                for then, scored, share, _ in self._courses_from(stand):
                    taken = before[0] + scored[0], before[1] + scored[1]
                    if then[0]:
                        later[then, taken] += chance * share
                    else:
                        ends[then[1:], taken] += chance * share
            going = later
        return ends
