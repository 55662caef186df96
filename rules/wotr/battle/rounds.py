"""A round as a machine that runs until it needs dice or a choice of casualties.

The stepper feeds it what the table entered, and the odds feed it everything that could happen.
"""

from functools import cache
from math import comb
from typing import Literal, NamedTuple

from msgspec.structs import replace

from redbook.rules.core.combat import MOST_DICE, ROLES, Role, Throw
from redbook.rules.core.dice import hit_chances
from redbook.rules.wotr.battle import effects
from redbook.rules.wotr.battle.round_state import Scene, has, volley
from redbook.rules.wotr.content.combat_cards import DECK
from redbook.rules.wotr.content.mechanisms import Attack, If, Mechanism, Slay, Test
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.combat import Battle, base_target, other

Part = Literal["attack", "roll", "reroll", "left", "over"]
_ROLLS, _CASUALTIES = 4.5, 6.5  # where they fall among the cards' initiatives


class Step(NamedTuple):
    role: Role
    does: Mechanism | Literal["roll", "reroll", "casualties"]
    test: Test | None = None
    needs: str = ""


class Halt(NamedTuple):
    """Where the machine stopped, and what for."""

    scene: Scene
    part: Part
    role: Role = "attacker"
    throw: Throw = Throw(0, 6)


@cache
def _agenda(attacker: str | None, defender: str | None) -> tuple[Step, ...]:
    timed: list[tuple[float, Step]] = []
    # The sort is stable, so the defender's card goes first in a tie.
    for role, name in zip(ROLES[::-1], (defender, attacker), strict=True):
        for index, effect in enumerate(DECK[name].effects if name else ()):
            card = DECK[name or ""]
            needs = "" if index else card.needs
            if isinstance(effect, If):
                timed.append((effect.initiative or card.initiative, Step(role, effect.then, effect.test, needs)))
            else:
                timed.append((card.initiative, Step(role, effect, None, needs)))
    for role in ROLES:
        timed += [(_ROLLS, Step(role, "roll")), (_ROLLS, Step(role, "reroll"))]
    timed.append((_CASUALTIES, Step("attacker", "casualties")))
    return tuple(step for _, step in sorted(timed, key=lambda each: each[0]))


def agenda(battle: Battle) -> tuple[Step, ...]:
    attacker, defender = battle.attacker.card, battle.defender.card
    return _agenda(attacker.name if attacker else None, defender.name if defender else None)


def reads_rerolls(battle: Battle, role: Role) -> bool:
    played = battle.force(role).card
    return bool(played and _slays(played.name))


@cache
def _slays(card: str) -> bool:
    return any(isinstance(mechanism, Slay) for mechanism in DECK[card].mechanisms)


def hits_on(scene: Scene, role: Role) -> int:
    """What the enemy's roll, and the army's own backfiring, come to so far."""
    by_hand = scene.battle.force(other(role)).modifier.hits
    return max(0, scene[other(role)].hits + by_hand) + scene[role].ones


def with_left(scene: Scene, role: Role, left: Army) -> Scene:
    fighter = scene[role]
    fallen = fighter.fallen if left.units else fighter.fallen + fighter.army.characters
    return scene.changed(role, army=left, wounds=0, fallen=fallen)


def run(scene: Scene) -> Halt:
    steps = agenda(scene.battle)
    while True:
        if scene.attacker.wounds or scene.defender.wounds:
            for role in ROLES:
                if scene[role].wounds >= scene[role].army.hits_to_destroy:
                    scene = with_left(scene, role, Army())
            if waiting := [role for role in ROLES if scene[role].wounds]:
                return Halt(scene, "left", waiting[0])
        attacker, defender = scene.attacker, scene.defender
        gone = not attacker.army.units or not defender.army.units or attacker.withdraws or defender.withdraws
        if gone or scene.at == len(steps):
            return Halt(scene, "over")
        done = _take(replace(scene, at=scene.at + 1), steps[scene.at])
        if isinstance(done, Halt):
            return done
        scene = done


def _take(scene: Scene, step: Step) -> Scene | Halt:
    role, does = step.role, step.does
    fighter = scene[role]
    if does == "roll":
        return Halt(scene, "roll", role, volley(scene, role).roll)
    if does == "reroll":
        throw = volley(scene, role).reroll(fighter.hits + fighter.ones)
        return Halt(scene, "reroll", role, throw) if throw.dice else scene
    if does == "casualties":
        for each in ROLES:
            scene = effects.wounded(scene, each, hits_on(scene, each))
        return scene
    if fighter.void:
        return scene
    played = scene.battle.force(role).card
    if played and not played.forced and not has(scene, role, step.needs):
        return scene.changed(role, void="lapsed")
    if step.test and not effects.passes(scene, role, step.test):
        return scene
    if isinstance(does, Attack):
        dice = min(MOST_DICE, effects.amount(scene, role, does.dice))
        throw = Throw(dice, does.target or base_target(scene.battle, role))
        return Halt(scene, "attack", role, throw) if dice else scene
    return effects.carry_out(scene, role, does)


def rolled(halt: Halt, hits: int, ones: int = 0) -> Scene:
    """The round once the dice that it halted for show so many hits and natural ones."""
    scene, role = halt.scene, halt.role
    fighter = scene[role]
    if halt.part == "attack":
        return effects.wounded(scene.changed(role, extra=hits), other(role), hits)
    if halt.part == "roll":
        return scene.changed(role, hits=min(halt.throw.dice, hits + fighter.sure), ones=ones * fighter.backfires)
    return scene.changed(role, hits=fighter.hits + hits, reroll_hits=hits * reads_rerolls(scene.battle, role))


def chances(halt: Halt) -> list[tuple[Scene, float]]:
    """Every way in which those dice can fall."""
    dice, target = halt.throw
    by_hits = enumerate(hit_chances(dice, target))
    if halt.part != "roll" or not halt.scene[halt.role].backfires:
        return [(rolled(halt, hits), chance) for hits, chance in by_hits]
    one = 1 / (target - 1)  # of the faces that miss
    return [
        (rolled(halt, hits, ones), chance * comb(dice - hits, ones) * one**ones * (1 - one) ** (dice - hits - ones))
        for hits, chance in by_hits
        for ones in range(dice - hits + 1)
    ]


def reroll_after(scene: Scene, role: Role) -> Halt:
    """The re-roll that follows a roll just made, even if it has no dice."""
    throw = volley(scene, role).reroll(scene[role].hits + scene[role].ones)
    return Halt(replace(scene, at=scene.at + 1), "reroll", role, throw)


def expected_hits(halt: Halt) -> float:
    """Of an extra attack, or of a roll together with its re-roll."""
    if halt.part == "attack":
        return halt.throw.dice * (7 - halt.throw.target) / 6
    total = 0.0
    for scene, chance in chances(halt):
        dice, target = reroll_after(scene, halt.role).throw
        total += chance * (scene[halt.role].hits + dice * (7 - target) / 6)
    return total
