"""A round part-way through: both armies, what the cards have done to them, and what can be read from that."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.core.combat import MOST_DICE, Role, Throw
from redbook.rules.core.dice import needed
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, HOBBITS, level
from redbook.rules.wotr.content.mechanisms import Group
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.combat import Battle, base_target

HEIRS = ("aragorn", "strider")
# The least that a figure without a name can be: every Captain of the West has Level 2 or 3.
_LEVELS = {"leader": 1, "companion": 1, "captain": 2}


class Fighter(Struct, frozen=True, cache_hash=True):
    army: Army
    void: str = ""  # why its card does nothing: "cancelled" or "lapsed"
    withdraws: bool = False
    silenced: str = ""
    forfeited: int = 0
    paid: int = 0
    roll: int = 0
    reroll: int = 0
    fewer: int = 0
    cap: int = MOST_DICE
    sure: int = 0
    no_reroll: bool = False
    backfires: bool = False
    hits: int = 0  # of roll and re-roll, as the cards leave them
    reroll_hits: int = 0  # kept only for a card that reads them
    ones: int = 0  # that backfire
    extra: int = 0  # the hits of its card's own attack
    wounds: int = 0  # hits that it has yet to take
    taken: int = 0  # all the hits that the enemy and its card have scored on it
    fallen: tuple[str, ...] = ()
    added: int = 0  # by its card: to its own hits or, when negative, to the enemy's
    felled: str = ""  # by its card, on either side


class Scene(Struct, frozen=True, cache_hash=True):
    battle: Battle
    attacker: Fighter
    defender: Fighter
    at: int = 0  # the next step of the round's agenda

    def __getitem__(self, role: Role) -> Fighter:
        return self.attacker if role == "attacker" else self.defender

    def changed(self, role: Role, **fields: object) -> "Scene":
        return replace(self, **{role: replace(self[role], **fields)})


def opening(battle: Battle) -> Scene:
    scene = Scene(battle, Fighter(battle.attacker.army), Fighter(battle.defender.army))
    return scene.changed(battle.role_of("shadow"), fewer=battle.terms.fewer) if battle.terms.fewer else scene


def level_of(name: str) -> int:
    return _LEVELS.get(name) or level(name)


def rating(name: str) -> int:
    return CAST[name].leadership if name in CAST else 1


def without(army: Army, name: str) -> Army:
    if name in CAST:
        characters = tuple(each for each in army.characters if each != name)
        return replace(army, characters=characters, isengard=0 if name == "saruman" else army.isengard)
    captains = max(0, army.captains - (name == "captain"))
    return replace(army, leadership=max(0, army.leadership - 1), captains=captains)


def restored(army: Army, name: str) -> Army:
    if name in CAST:
        return replace(army, characters=CHARACTERS.ordered({*army.characters, name}))
    return replace(army, leadership=army.leadership + 1, captains=army.captains + (name == "captain"))


def companions(army: Army) -> tuple[str, ...]:
    """Where none is known, one is taken on trust to stand in the typed Leadership."""
    return army.characters + ("captain",) * army.captains or (("companion",) if army.leadership else ())


def nazgul_figures(scene: Scene) -> int:
    return max(0, scene[scene.battle.role_of("shadow")].army.leadership - scene.battle.other_leadership)


def figures(scene: Scene, role: Role, group: Group) -> tuple[str, ...]:
    """Those of the group who can be picked off, the greatest first."""
    army = scene[role].army
    if group == "leader":
        return ("leader",) if army.leadership > army.captains else ()
    if group == "nazgul":
        return ("nazgul",) if nazgul_figures(scene) else ()
    return tuple(sorted(army.characters, key=lambda name: (-rating(name), not CAST[name].brings_die, -level(name))))


def _acting(fighter: Fighter) -> Army:
    return without(fighter.army, fighter.silenced) if fighter.silenced else fighter.army


def rider_shines(scene: Scene) -> bool:
    return scene.battle.white_rider and "gandalf-white" in _acting(scene[scene.battle.role_of("free")]).characters


def _nazgul_rating(scene: Scene) -> int:
    witch_king = "witch-king" in scene[scene.battle.role_of("shadow")].army.characters
    return nazgul_figures(scene) + witch_king * rating("witch-king")


def nazgul_leadership(scene: Scene) -> int:
    return 0 if rider_shines(scene) else _nazgul_rating(scene)


def leadership(scene: Scene, role: Role) -> int:
    fighter, cancelled = scene[role], 0
    if rider_shines(scene):
        cancelled = rating("gandalf-white") if scene.battle.side_of(role) == "free" else _nazgul_rating(scene)
    return max(0, _acting(fighter).all_leadership - cancelled - fighter.forfeited)


def leading_companions(scene: Scene) -> list[str]:
    """Those whose Leadership is there to be given up."""
    fighter = scene[scene.battle.role_of("free")]
    found = [*companions(fighter.army)]
    for name in (fighter.silenced, "gandalf-white" if rider_shines(scene) else ""):
        if name in found:
            found.remove(name)
    return found


def heir(scene: Scene) -> str | None:
    """Strider or Aragorn, while he has Leadership to give up."""
    army, leading = scene[scene.battle.role_of("free")].army, leading_companions(scene)
    if named := [name for name in HEIRS if name in army.characters]:
        return named[0] if named[0] in leading else None
    unnamed = any(name not in CAST for name in leading) or (army.characters and army.leadership)
    return "strider" if unnamed else None


def has(scene: Scene, role: Role, need: str) -> bool:
    """Whether the army may have what a card needs. Where the battle is fought is not judged here."""
    army = scene[role].army
    match need:
        case "companion":
            return bool(companions(army))
        case "companion-leadership":
            return bool(leading_companions(scene))
        case "heir":
            return bool(heir(scene))
        case "gandalf":
            return bool({"gandalf", "gandalf-white"} & {*army.characters} or army.leadership or army.captains)
        case "hobbit":
            return bool({*HOBBITS} & {*army.characters} or army.leadership)
        case "leader":
            return bool(army.all_leadership or army.captains)
        case "elite":
            return army.elites > 0
        case "southron-elite":
            return army.elites > army.isengard
        case "nazgul":
            return _nazgul_rating(scene) > 0
        case "nazgul-1" | "nazgul-2":
            return nazgul_leadership(scene) >= int(need[-1])
    return True


class Volley(NamedTuple):
    """An army's roll and re-roll."""

    roll: Throw
    rerolls: int
    reroll_target: int

    def reroll(self, settled: int) -> Throw:
        """Of the dice that neither hit nor backfired."""
        return Throw(max(0, min(self.rerolls, self.roll.dice - settled)), self.reroll_target)


def volley(scene: Scene, role: Role) -> Volley:
    fighter, by_hand, base = scene[role], scene.battle.force(role).modifier, base_target(scene.battle, role)
    dice = min(MOST_DICE, _acting(fighter).strength) - fighter.fewer + by_hand.dice
    roll = Throw(max(1, min(fighter.cap, dice)), needed(base, fighter.roll + by_hand.roll))
    rerolls = max(0, (0 if fighter.no_reroll else leadership(scene, role)) + by_hand.rerolls)
    return Volley(roll, rerolls, needed(base, fighter.reroll + by_hand.reroll))


def bare(scene: Scene, role: Role) -> Army:
    """The army as it will fight later rounds, in numbers alone."""
    rested = Scene(scene.battle, Fighter(scene.attacker.army), Fighter(scene.defender.army))
    army = scene[role].army
    leaders, captains = leadership(rested, role) - army.isengard, army.strength - army.units
    return Army(army.regulars, army.elites, min(MOST_DICE, leaders), captains, (), army.isengard)
