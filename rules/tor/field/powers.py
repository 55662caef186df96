"""Which abilities have their moment now, and how often each has been used."""

from collections.abc import Callable, Collection
from typing import NamedTuple, get_args

from msgspec.structs import replace

from redbook.rules.core.play import Play
from redbook.rules.tor.content.abilities import AMOUNTS, FOLK, ON_A_ROLL, ROLLS, Ability
from redbook.rules.tor.field import modifiers
from redbook.rules.tor.state.position import LOREMASTER, Attack, Extra, Pause, State, Trial, change_hero, change_troop
from redbook.rules.tor.state.sheets import Hero, Part, Retinue

# By a roll's step: the moments of whoever strikes or rolls, and those of the other side.
_OF_AN_ATTACK = {
    "roll": ({"attack", "roll"}, {"attacked"}),
    "failed": ({"attack", "roll"}, set()),
    "hit": ({"hit"}, {"struck"}),
    "felled": (set(), {"felled", "mortal"}),
    "protection": ({"pierces"}, {"protection", "roll"}),
    "unprotected": (set(), {"protection", "roll", "wounded", "mortal"}),
    "wounds": ({"wounds"}, set()),
    "severity": ({"severity"}, {"severity"}),
    "kill": ({"kill"}, set()),
}
_OF_A_TRIAL = {
    "roll": ({"skill", "roll"}, {"opposed"}),
    "failed": ({"skill", "roll"}, set()),
    "severity": ({"severity"}, set()),
}
PAUSES = get_args(Pause)


class Power(NamedTuple):
    owner: str
    ability: Ability
    drive: str = "Hope"  # what it is paid with
    part: Part | None = None  # of the retinue, for a Fell Ability

    @property
    def fell(self) -> bool:
        return self.part is not None

    @property
    def seat(self) -> str:
        return LOREMASTER if self.fell else self.owner


def _of_hero(hero: Hero) -> list[Power]:
    return [Power(hero.name, ability) for ability in hero.powers]


def _of_part(foes: Retinue, part: Part) -> list[Power]:
    return [Power(foes.name, ability, foes.drive, part) for ability in foes.foe(part).powers]


def _once_each(found: list[Power]) -> list[Power]:
    first: dict[tuple[str, str], Power] = {}
    for each in found:
        first.setdefault((each.owner, each.ability.name), each)
    return [*first.values()]


def of_all(state: State) -> list[Power]:
    fell = [each for foes in state.standing for part in foes.parts for each in _of_part(foes, part)]
    return _once_each([*fell, *(each for hero in state.fighters for each in _of_hero(hero))])


def _factor(state: State, power: Power) -> int:
    """A rating that is not known counts as 1."""
    if power.part:
        foe = state.retinue(power.owner).foe(power.part)
        ratings = {"level": foe.level, "might": foe.might, "whole": foe.endurance}
    else:
        hero = state.hero(power.owner)
        ratings = {"strength": hero.strength, "heart": hero.heart, "wits": hero.wits, "whole": hero.max_endurance}
        ratings |= hero.skills
    ratings["half"] = -(-(ratings["whole"] or 0) // 2)
    ratings["icons"] = 1 + (state.top.icons + len(state.top.spent) if isinstance(state.top, Attack) else 0)
    return ratings.get(power.ability.times) or 1


def sized(state: State, power: Power) -> Ability:
    """With its amounts worked out."""
    factor, ability = _factor(state, power), power.ability
    return replace(ability, times="one", **{n: max(-999, min(999, getattr(ability, n) * factor)) for n in AMOUNTS})


def as_extra(ability: Ability, fell: bool) -> Extra:
    does = tuple(boon for boon in ability.does if boon in (*ON_A_ROLL, "secondary", "survive"))
    return Extra(ability.name, ability.dice, ability.tn, ability.damage, ability.favour, ability.injury, does, fell)


def extra(state: State, power: Power) -> Extra:
    """What it puts on the open roll. Once the dice have fallen, that is only what bears on the blow."""
    whole = as_extra(sized(state, power), power.fell)
    if power.ability.on in ROLLS:
        return whole
    blow = {"damage": whole.damage, "injury": whole.injury} if power.ability.on in ("hit", "struck") else {}
    return replace(Extra(whole.source, does=("survive",) if "survive" in whole.does else (), fell=power.fell), **blow)


def _own_state(state: State, power: Power) -> dict[str, object]:
    if power.part:
        foes = state.retinue(power.owner)
        return {"weary": foes.weary, "wounded": foes.troop(power.part).wounds}
    hero = state.hero(power.owner)
    gear = {"shield": hero.shield_parry, "two-handed": any(weapon.two_handed for weapon in hero.weapons[:1])}
    return gear | dict.fromkeys([hero.stance or "", *hero.conditions], True)


def _of_the_roll(state: State, power: Power, step: Attack | Trial) -> dict[str, object]:
    hero = state.hero(step.hero)
    found: dict[str, object] = {folk: power.fell and hero.is_of(folk) for folk in FOLK}
    if isinstance(step, Trial):
        council = step.aim == "venture" and state.venture and state.venture.kind == "council"
        source = {step.other: True} if step.aim == "shadow" else {}
        return found | source | {step.skill: True, "council": council, "event": step.aim == "event"}
    foe = state.retinue(step.retinue).foe(step.part)
    found |= {"ranged": step.ranged, "close": not step.ranged}
    if not power.fell:
        found |= {"large": foe.large, "mighty": foe.might > 1}
    return found | {weapon.proficiency: True for weapon in hero.weapons[:1]}


def holds(state: State, power: Power, step: Attack | Trial | None = None) -> bool:
    found = _own_state(state, power) | (_of_the_roll(state, power, step) if step else {})
    return power.ability.when in ("always", "judged", *state.scene) or bool(found.get(power.ability.when))


def _sides(state: State, step: Attack | Trial) -> tuple[list[Power], list[Power]]:
    """The hero's abilities and the foe's, each with those that their whole side shares."""
    everyone = [each for each in of_all(state) if not (each.fell and state.result)]
    shared = [each for each in everyone if each.ability.whom == "allies" and each.ability.on in ROLLS]
    own = _of_hero(state.hero(step.hero)) + [each for each in shared if not each.fell]
    if isinstance(step, Trial):
        return own, [each for each in everyone if each.fell]
    return own, _of_part(state.retinue(step.retinue), step.part) + [each for each in shared if each.fell]


def bearing(state: State, step: Attack | Trial) -> list[Power]:
    """Those whose moment this is, and that are not on the roll yet. The heroes' come first."""
    moments = (_OF_A_TRIAL if isinstance(step, Trial) else _OF_AN_ATTACK).get(step.step)
    if not moments:
        return []
    by_foe, failed = isinstance(step, Attack) and step.by_foe, step.step in ("failed", "unprotected")
    found = [
        each
        for side, its in zip(_sides(state, step), moments[::-1] if by_foe else moments, strict=True)
        for each in side
        if each.ability.on in its and (each.ability.on not in ROLLS or failed == ("reroll" in each.ability.does))
    ]
    taken = {each.source for each in step.extras}
    return [each for each in _once_each(found) if each.ability.name not in taken and holds(state, each, step)]


def within_means(state: State, power: Power) -> bool:
    left = state.retinue(power.owner).hate if power.fell else state.hero(power.owner).hope
    return not power.ability.spent and (left is None or left >= power.ability.cost)


def offered(state: State, step: Attack | Trial) -> list[Power]:
    """Those that take a key, and can be paid for."""
    return [each for each in bearing(state, step) if not each.ability.standing and within_means(state, each)]


def unasked(state: State, step: Attack | Trial) -> list[Extra]:
    """What goes on a roll by itself: standing abilities, and what others have left behind."""
    standing = [
        extra(state, each) for each in bearing(state, step) if each.ability.standing and each.ability.on in ROLLS
    ]
    taken = {each.source for each in (*step.extras, *standing)}
    left = [each.extra for each in modifiers.lingering(state, step) if each.extra and each.source not in taken]
    return standing + left


def _recount(play: Play[State], used: Callable[[str, Ability], int]) -> None:
    def counted(owner: str, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
        return tuple(replace(each, used=used(owner, each)) for each in abilities)

    for hero in play.state.heroes:
        change_hero(play, hero.name, powers=counted(hero.name, hero.powers))
    for foes in play.state.retinues:
        for part, troop in foes.troops.items():
            change_troop(play, foes.name, part, foe=replace(troop.foe, powers=counted(foes.name, troop.foe.powers)))


def use_up(play: Play[State], power: Power) -> None:
    if power.ability.limit != "none":
        this = power.owner, power.ability.name
        _recount(play, lambda owner, each: min(each.uses, each.used + ((owner, each.name) == this)))


def refresh(play: Play[State], limits: Collection[str]) -> None:
    _recount(play, lambda _, each: 0 if each.limit in limits else each.used)
