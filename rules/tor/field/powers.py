"""Which abilities bear on the open roll."""

from typing import NamedTuple

from redbook.rules.tor.content.abilities import Ability
from redbook.rules.tor.state.position import Attack, Extra, State, Trial
from redbook.rules.tor.state.sheets import Hero


class Power(NamedTuple):
    owner: str
    ability: Ability
    drive: str  # what it is paid with

    @property
    def fell(self) -> bool:
        return self.drive != "Hope"

    @property
    def extra(self) -> Extra:
        ability = self.ability
        return Extra(ability.name, ability.dice, ability.tn, ability.damage, ability.favour)


def of_all(state: State) -> list[Power]:
    fell = [Power(r.name, a, r.drive) for r in state.standing for part in r.parts for a in r.foe(part).powers]
    own = [Power(hero.name, ability, "Hope") for hero in state.fighters for ability in hero.powers]
    return [*dict.fromkeys([*fell, *own])]


def _circumstances(hero: Hero) -> set[str]:
    return {hero.stance or "", *hero.conditions}


def holds(state: State, power: Power, *of_the_roll: str) -> bool:
    if power.fell:
        foes = state.retinue(power.owner)
        found = {"weary": foes.weary, "wounded": foes.leader_wounds or foes.minion_wounds}
        own = {name for name, so in found.items() if so}
    else:
        own = _circumstances(state.hero(power.owner))
    return power.ability.when in {"always", "judged", *own, *of_the_roll}


def bearing(state: State, step: Attack | Trial) -> list[Power]:
    """Those whose moment this is, and that are not on the roll yet."""
    if step.step not in ("roll", "protection"):
        return []
    own = [Power(step.hero, ability, "Hope") for ability in state.hero(step.hero).powers]
    if isinstance(step, Trial):
        found = [each for each in own if each.ability.on == "skill" and holds(state, each, step.skill)]
    else:
        foes = state.retinue(step.retinue)
        fell = [Power(foes.name, ability, foes.drive) for ability in foes.foe(step.part).powers]
        striker, struck = (fell, own) if step.by_foe else (own, fell)
        if step.step == "protection":
            found = [each for each in struck if each.ability.on == "protection"]
        else:
            found = [each for each in striker if each.ability.on == "attack"]
            found += [each for each in struck if each.ability.on == "attacked"]
        found = [each for each in found if holds(state, each, "ranged" if step.ranged else "close")]
    return [each for each in found if all(extra.source != each.ability.name for extra in step.extras)]


def offered(state: State, step: Attack | Trial) -> list[Power]:
    """Those that take a key, and can be paid for."""

    def affordable(power: Power) -> bool:
        left = state.retinue(power.owner).hate if power.fell else state.hero(power.owner).hope
        return left is None or left >= power.ability.cost

    return [each for each in bearing(state, step) if not each.ability.standing and affordable(each)]
