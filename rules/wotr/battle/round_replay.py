"""How far a round has come: what the table entered, played through the round's machine.

An entry that no longer fits, as five faces after Daylight, is passed over, and so is asked again.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from redbook.rules.core.combat import ROLES, Role, Throw
from redbook.rules.core.dice import hits_in
from redbook.rules.wotr.battle import rounds
from redbook.rules.wotr.battle.round_state import Scene, opening, restored, volley
from redbook.rules.wotr.battle.rounds import Halt, Part
from redbook.rules.wotr.state import armies
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.combat import Battle, Casualties, Counted, Faces, Force, Units, other


class Thrown(NamedTuple):
    halt: Halt
    faces: Faces  # none where only the hits were given
    hits: int  # the army's so far, before the cards that add or cancel any


class Progress(NamedTuple):
    halt: Halt
    thrown: dict[tuple[Role, Part], Thrown]
    chosen: dict[Role, Casualties]  # each army's latest

    @property
    def scene(self) -> Scene:
        return self.halt.scene

    @property
    def role(self) -> Role:
        return self.halt.role

    @property
    def asks(self) -> Literal["dice", "left", "next"]:
        return "next" if self.halt.part == "over" else "left" if self.halt.part == "left" else "dice"

    @property
    def throw(self) -> Throw | None:
        return self.halt.throw if self.asks == "dice" else None

    @property
    def wounds(self) -> int:
        return self.scene[self.role].wounds

    @property
    def untouched(self) -> bool:
        """No die of this round has been rolled."""
        return self.asks == "dice" and not self.thrown

    @property
    def withdrawn(self) -> bool:
        return self.scene.attacker.withdraws or self.scene.defender.withdraws

    def has_rolled(self, role: Role) -> bool:
        return (role, "roll") in self.thrown and (self.halt.part, self.role) != ("reroll", role)

    def score(self, role: Role) -> int | None:
        """The army's hits this round, with its card's; None before it has any to show."""
        taken = self.scene[other(role)].taken
        if not self.has_rolled(role) and not taken:
            return None
        return taken + (0 if all(map(self.has_rolled, ROLES)) else rounds.hits_on(self.scene, other(role)))


def units(army: Army) -> Units:
    return Units(army.regulars, army.elites)


def _counted(halt: Halt) -> Counted:
    if halt.part != "roll":
        return Counted(halt.part, *halt.throw)
    again = volley(halt.scene, halt.role).reroll(0)
    rerolled = bool(again.dice) and rounds.reads_rerolls(halt.scene.battle, halt.role)
    target = again.target if again.dice else 6
    return Counted("roll", *halt.throw, again.dice, target, halt.scene[halt.role].backfires, rerolled)


def hits_given(halt: Halt, force: Force) -> int | None:
    """For those dice, without their faces, whether or not they still fit."""
    return {"attack": force.attack_hits, "roll": force.hits, "reroll": force.reroll_hits}.get(halt.part)


def _read(halt: Halt, force: Force) -> tuple[Scene, Faces] | None:
    """The round after the entry for those dice, if there is one that fits."""
    dice, target = halt.throw
    faces = {"attack": force.attack, "roll": force.faces, "reroll": force.reroll}[halt.part]
    if len(faces) == dice:
        return rounds.rolled(halt, hits_in(faces, target), faces.count(1)), faces
    hits = hits_given(halt, force)
    changed = any(old.part == halt.part and old != _counted(halt) for old in force.counted or ())
    if hits is None or hits > dice or changed:
        return None
    if halt.part != "roll":
        return rounds.rolled(halt, hits), ()
    # One figure stands for roll and re-roll together.
    again = min(hits, force.reroll_hits or 0)
    first = rounds.rolled(halt, hits - again, min(force.ones or 0, dice - hits))
    reroll = rounds.reroll_after(first, halt.role)
    return rounds.rolled(reroll, min(again, reroll.throw.dice)), ()


@lru_cache(maxsize=64)
def progress(battle: Battle) -> Progress:
    halt, so_far = rounds.run(opening(battle)), Progress(Halt(opening(battle), "over"), {}, {})
    while halt.part != "over":
        role, force, fighter = halt.role, battle.force(halt.role), halt.scene[halt.role]
        if halt.part == "left":
            fits = (each for each in force.casualties if (each.had, each.hits) == (units(fighter.army), fighter.wounds))
            if not (chosen := next(fits, None)):
                break
            so_far.chosen[role] = chosen
            kept = fighter.army.reduced_to(chosen.left.regulars, chosen.left.elites)
            if chosen.isengard is not None:
                kept = replace(kept, isengard=min(chosen.isengard, kept.elites))
            scene = rounds.with_left(halt.scene, role, kept)
        elif entered := _read(halt, force):
            scene, faces = entered
            hits = scene[role].extra if halt.part == "attack" else scene[role].hits
            so_far.thrown[role, halt.part] = Thrown(halt, faces, hits)
        else:
            break
        halt = rounds.run(scene)
    for role in ROLES:
        if (left := battle.force(role).left) is not None and (halt.part == "over" or battle.result):
            halt = halt._replace(scene=rounds.with_left(halt.scene, role, left))
    return so_far._replace(halt=halt)


def standing(battle: Battle, role: Role) -> Army:
    """The army as it is on the board now."""
    return progress(battle).scene[role].army


def casualty_options(halt: Halt) -> list[Army]:
    fighter = halt.scene[halt.role]
    return armies.casualty_options(fighter.army, fighter.wounds, halt.scene.battle.besieging(halt.role))


def at_the_roll(battle: Battle) -> Scene:
    """The round with its cards in force, if any early attack still to come misses and casualties are the usual."""
    halt = progress(battle).halt
    while halt.part in ("attack", "left") and (("attacker", "roll") not in progress(battle).thrown):
        left = casualty_options(halt)[0]
        halt = rounds.run(
            rounds.rolled(halt, 0) if halt.part == "attack" else rounds.with_left(halt.scene, halt.role, left)
        )
    return halt.scene


def rescored(battle: Battle, role: Role, **fields: object) -> Battle:
    """With a change to the round, which voids any correction made after it."""
    return battle.with_force("attacker", left=None).with_force("defender", left=None).with_force(role, **fields)


def replayed(battle: Battle, role: Role, **fields: object) -> Battle:
    """With another card or modifier. Hits without faces can't be scored again, so note what they were counted for."""
    for (roller, part), thrown in progress(battle).thrown.items():
        if not thrown.faces:
            others = [old for old in battle.force(roller).counted or () if old.part != part]
            battle = battle.with_force(roller, counted=(*others, _counted(thrown.halt)))
    return rescored(battle, role, **fields)


def keeps_dice(before: Battle, after: Battle) -> bool:
    """Whether the changed round is still as far on, with no dice to enter first or again."""
    now = progress(after)
    asked = now.asks == "dice" and (now.role, now.halt.part) in progress(before).thrown
    return not asked and (now.asks == "next" or progress(before).thrown.keys() <= now.thrown.keys())


def corrected(battle: Battle, role: Role, army: Army) -> Battle:
    """With the army made to stand so now, whatever it has lost this round."""
    now, force = progress(battle), battle.force(role)
    if now.asks == "next" and not now.withdrawn:
        return battle.with_force(role, left=army)
    for name in now.scene[role].fallen if now.scene[role].army.units else ():
        army = restored(army, name)  # the card will take him again
    if not (chosen := now.chosen.get(role)):
        return rescored(battle, role, army=army)
    casualties = tuple(replace(each, left=units(army)) if each == chosen else each for each in force.casualties)
    began = replace(army, regulars=force.army.regulars, elites=force.army.elites)
    return rescored(battle, role, army=began.reduced_to(began.regulars, began.elites), casualties=casualties)


def next_round(battle: Battle, short: bool = False) -> Battle:
    attacker, defender = (standing(battle, role) for role in ROLES)
    if battle.kind == "siege" and attacker.elites and not battle.free_round:
        attacker = attacker.reduced_to(attacker.regulars + (not short), attacker.elites - 1)
    return replace(battle, round=battle.round + 1, attacker=Force(attacker), defender=Force(defender))
