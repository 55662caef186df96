"""The open roll, itemised: its dice, its Target Number and how it is read."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from redbook.rules.core.objections import Unseen
from redbook.rules.tor.content import gear, lore
from redbook.rules.tor.content.rolls import MOST_DICE, Chances, Terms, chances
from redbook.rules.tor.content.skills import ATTRIBUTE, PROFICIENCIES, RANKED
from redbook.rules.tor.content.statistics import Strike, Weapon
from redbook.rules.tor.field import engagement, modifiers
from redbook.rules.tor.state.position import LOREMASTER, Attack, Modifier, State, Trial
from redbook.rules.tor.state.sheets import Hero, Occasion

T = TypeVar("T")
Items = Sequence[tuple[str, int]]
AIMS = {
    "intimidate": "Intimidate Foe",
    "rally": "Rally Comrades",
    "protect": "Protect Companion",
    "prepare": "Prepare Shot",
    "cut-a-path": "Cut a Path",
    "create-an-opening": "Create an Opening",
    "hold-the-line": "Hold the Line",
    "cover-fire": "Cover Fire",
    "advantage": "Gain an advantage",
    "complication": "Impose a complication",
    "remove": "Remove a complication",
    "focus": "Objective Focus",
    "opening": "Opening roll",
    "ambushed": "Spot the ambush",
    "ambush": "Lay the ambush",
    "aid": "First Aid",
    "skill": "Skill roll",
    "venture": "For the Company",
    "shadow": "Shadow test",
    "march": "Marching test",
    "event": "Journey event",
    "arrival": "Arrival",
    "harm": "Harm",
    "poison": "Poison",
    "cure": "Curing poison",
    "song": "A song",
}
TABLE_STEPS = ("severity", "target", "event", "harm")  # one die, read on a table
DICE_STEPS = ("roll", "protection", *TABLE_STEPS)
_LAND_FAVOUR = {"border": 1, "wild": 0, "dark": -1}
_STANCE_DICE = {"forward": 1, "defensive": -1}


class Unknown(Exception):
    """A figure that was never entered is needed now. `key` is its name for `set`."""

    def __init__(self, key: str) -> None:
        self.key = key


class Throw(NamedTuple):
    dice_items: Items
    target_items: Items  # none for Wound severity, or where the TN is hidden
    terms: Terms
    pierce_step: int = 0

    @property
    def dice(self) -> int:
        return max(0, min(MOST_DICE, sum(number for _, number in self.dice_items)))

    @property
    def target(self) -> int:
        return max(0, min(999, sum(number for _, number in self.target_items)))

    def chances(self, more_dice: int = 0) -> Chances:
        dice = max(0, min(MOST_DICE, sum(number for _, number in self.dice_items) + more_dice))
        return chances(dice, self.target, self.terms, self.pierce_step)


def known(value: T | None, figure: str, owner: str) -> T:
    if value is None:
        raise Unknown(f"{figure}.{owner}")
    return value


def weapon_of(state: State, attack: Attack) -> Weapon:
    hero = state.hero(attack.hero)
    found = [weapon for weapon in (*hero.weapons, gear.UNARMED) if weapon.name == attack.weapon] or hero.weapons
    return known(next(iter(found), None), "weapon", hero.name)


def strike_of(state: State, attack: Attack) -> Strike:
    strikes = engagement.strikes(state.retinue(attack.retinue), attack.part)
    return next((strike for strike in strikes if strike.name == attack.weapon), strikes[0])


def strike_figure(state: State, attack: Attack, figure: str) -> int:
    strike = strike_of(state, attack)
    number = engagement.strikes(state.retinue(attack.retinue), attack.part).index(strike) + 1
    value: int | None = getattr(strike, figure)
    return known(value, f"{attack.part}-{figure}-{number}", attack.retinue)


def injury_of(state: State, attack: Attack) -> int:
    plain = strike_figure(state, attack, "injury") if attack.by_foe else weapon_of(state, attack).injury_now
    return plain and plain + sum(extra.injury for extra in attack.extras)


def does(step: Attack | Trial, boon: str) -> bool:
    return any(boon in extra.does for extra in step.extras)


def pierce_on(state: State, attack: Attack) -> int | None:
    keener = sum("keen" in extra.does for extra in attack.extras)
    if attack.by_foe:
        return None if strike_of(state, attack).injury == 0 else 10 - keener
    weapon = weapon_of(state, attack)
    return max(1, (weapon.pierce or 10 - weapon.keen) - keener) if weapon.injury_now else None


def pierce_step(state: State, attack: Attack) -> int:
    if attack.by_foe:
        return gear.FOE_PIERCE if "pierce" in strike_of(state, attack).special else 0
    return gear.PIERCE.get(weapon_of(state, attack).proficiency, 0)


def foe_rolls(step: Attack | Trial) -> bool:
    return isinstance(step, Attack) and step.by_foe == (step.step in ("roll", "failed", "icons"))


def roller(step: Attack | Trial) -> str:
    """The part whose dice they are."""
    return LOREMASTER if foe_rolls(step) else step.hero


def _trial_title(state: State, trial: Trial) -> str:
    if trial.step == "harm":
        return f"{trial.hero}: {trial.other} {trial.aim}"
    if trial.step in TABLE_STEPS:
        return f"{trial.hero}: Wound severity" if trial.step == "severity" else AIMS[trial.aim]
    aim = AIMS[trial.aim]
    if trial.aim == "event" and trial.stake in lore.HAPPENING:
        aim = lore.HAPPENING[trial.stake].name
    elif trial.aim == "shadow":
        aim = f"{aim} against {trial.stake}"
    elif trial.aim == "venture" and (venture := state.venture):
        aim = "Introduction" if venture.introducing else venture.kind.title()
    return f"{trial.hero}: {aim} ({RANKED[trial.skill]})"


def title(state: State, step: Attack | Trial) -> str:
    if isinstance(step, Trial):
        return _trial_title(state, step)
    foe = state.retinue(step.retinue).called(step.part)
    if step.step in ("protection", "severity"):
        return f"{step.hero if step.by_foe else foe}: {'Protection' if step.step == 'protection' else 'Wound severity'}"
    if step.escape:
        return f"{step.hero} tries to escape from {step.retinue}"
    return f"{foe} attacks {step.hero}" if step.by_foe else f"{step.hero} attacks {foe}"


def attribute_tn(state: State, hero: Hero, attribute: str) -> tuple[str, int]:
    base = 18 if state.rules.short_campaign else 20
    number = getattr(hero, f"{attribute}_tn") or base - known(getattr(hero, attribute), attribute, hero.name)
    return attribute.title(), number


def _ranks(hero: Hero, skill: str) -> tuple[str, int]:
    others = [hero.skills[name] for name in PROFICIENCIES if name in hero.skills]
    fallback = max(0, max(others) - 1) if skill == "brawling" and others else None
    return RANKED[skill], known(hero.skills.get(skill, fallback), skill, hero.name)


def applying(state: State, step: Attack | Trial) -> list[Modifier]:
    """The modifiers that bear on an attack roll, one from each source."""
    if not isinstance(step, Attack) or step.step != "roll":
        return []
    if step.by_foe:
        found = [each for each in modifiers.on(state, step.retinue, "attack") if each.part in (None, step.part)]
        found += modifiers.on(state, step.hero, "incoming")
    else:
        found = modifiers.on(state, step.hero, "attack", "unhindered")
        found += modifiers.on(state, step.hero, "shot") if step.ranged else []
        found += [each for each in modifiers.on(state, step.hero, "opening") if each.against == step.retinue]
    return [*{each.source: each for each in reversed(found)}.values()][::-1]


def _favour(step: Attack | Trial, *others: int) -> int:
    """Any mix of both cancels, however many sources each has."""
    signs = {*others, *(extra.favour for extra in step.extras)}
    return (1 in signs) - (-1 in signs)


def hero_terms(hero: Hero, step: Attack | Trial, skill: str = "") -> Terms:
    favoured = hero.favoured_protection if step.step == "protection" else skill in hero.favoured
    return Terms(_favour(step, favoured, -hero.overcome), hero.weary, hero.miserable)


def _effects(state: State, enemy: bool) -> Items:
    return [(effect.text, effect.dice) for effect in state.effects if effect.enemy == enemy and not state.result]


def _hero_attack(state: State, attack: Attack) -> Throw:
    hero, retinue, weapon = state.hero(attack.hero), state.retinue(attack.retinue), weapon_of(state, attack)
    bearing = {each.on for each in applying(state, attack)}
    dice = [_ranks(hero, weapon.proficiency)]
    if hero.stance in _STANCE_DICE and not state.volleys:
        times = engagement.foes_on(state, hero) if hero.stance == "defensive" and state.rules.defensive_per_foe else 1
        dice.append((hero.stance.title(), _STANCE_DICE[hero.stance] * times))
    dice.append(("Vanguard", engagement.bonus(state, hero, "vanguard")))
    dice += [(each.source, each.amount) for each in applying(state, attack)]
    dice += [item for item in _effects(state, enemy=False) if item[1] > 0 or "unhindered" not in bearing]
    parry = retinue.foe(attack.part).parry
    target = [attribute_tn(state, hero, "strength"), ("Parry", parry), ("Called Shot", 2 if attack.called else 0)]
    target.append((AIMS["create-an-opening"], -max(0, parry) if "opening" in bearing else 0))
    terms = hero_terms(hero, attack, weapon.proficiency)._replace(
        pierce=None if attack.escape else pierce_on(state, attack),
        feat_bonus=engagement.bonus(state, hero, "skirmish-line"),
        bonus_pierces=state.rules.skirmish_pierces,
    )
    return Throw(dice, target, terms, pierce_step(state, attack))


def parry_items(state: State, hero: Hero) -> Items:
    doubled = state.volleys and not hero.surprised
    return [
        ("Parry", known(hero.parry, "parry", hero.name)),
        ("shield doubled", 2 * hero.shield_parry) if doubled else ("shield", hero.shield_parry),
        ("Shield Wall", engagement.bonus(state, hero, "shield-wall")),
        *((each.source, each.amount) for each in modifiers.on(state, hero.name, "parry")),
    ]


def _foe_attack(state: State, attack: Attack) -> Throw:
    hero, retinue = state.hero(attack.hero), state.retinue(attack.retinue)
    dice = [(strike_of(state, attack).name, strike_figure(state, attack, "rating"))]
    if hero.stance in _STANCE_DICE and not attack.ranged:
        dice.append((f"{hero.stance.title()} target", _STANCE_DICE[hero.stance]))
    dice += [(each.source, each.amount) for each in applying(state, attack)]
    dice += _effects(state, enemy=True)
    favour = _favour(attack, strike_of(state, attack).favoured)
    terms = Terms(favour, engagement.weary(state, retinue, attack.part), foe=True, pierce=pierce_on(state, attack))
    return Throw(dice, parry_items(state, hero), terms, pierce_step(state, attack))


def _protection(state: State, attack: Attack) -> Throw:
    hero, retinue = state.hero(attack.hero), state.retinue(attack.retinue)
    target = [] if state.screen else [("Injury", injury_of(state, attack))]
    if not attack.by_foe:
        armour = known(retinue.foe(attack.part).armour, f"{attack.part}-armour", retinue.name)
        favour = _favour(attack, retinue.foe(attack.part).favoured_protection)
        terms = Terms(favour, engagement.weary(state, retinue, attack.part), foe=True)
        return Throw([("Armour", armour)], target, terms)
    pieces = [known(hero.armour, "protection", hero.name), hero.helm]
    dice = [(piece.name, 0 if piece.dropped else piece.rating) for piece in pieces if piece]
    terms = hero_terms(hero, attack)._replace(weary=attack.was_weary)
    return Throw(dice, [*target, ("Close-fitting", -hero.protection_bonus)], terms)


def _trial(state: State, trial: Trial) -> Throw:
    hero = state.hero(trial.hero)
    target = [attribute_tn(state, hero, ATTRIBUTE[trial.skill])]
    dice = [("", 0) if trial.typed else _ranks(hero, trial.skill)]
    if trial.aim == "focus" and engagement.engaged(state, hero):
        dice.append(("engaged", -2))
    if trial.aim == "venture" and (venture := state.venture) and not venture.introducing:
        dice.append(("audience", venture.audience))
    if trial.aim == "cure" and (poison := state.hero(trial.other).poison):
        dice.append((f"{poison} poison", lore.CURE_DICE[poison]))
    if trial.aim == "event" and (way := state.journey):
        dice += [("road", int(way.road)), ("hard terrain", -(way.hard == way.hexes))]
    return Throw([*dice, *_effects(state, enemy=False)], target, hero_terms(hero, trial, trial.skill))


def _that_count(items: Iterable[tuple[str, int]]) -> Items:
    return tuple(item for index, item in enumerate(items) if item[1] or not index)


def _with_extras(own: Items, step: Attack | Trial) -> Items:
    items, sources = [*own, *((extra.source, extra.dice) for extra in step.extras)], {e.source for e in step.extras}
    if does(step, "inspired") and "Hope" in sources and "Inspired" not in sources:
        items.append(("Inspired", 1))
    return [item for item in items if item[1] >= 0] if does(step, "unhindered") else items


def occasion(state: State) -> Occasion | None:
    """The venture that a song could be sung in now."""
    if state.standing and not state.result and (state.fighting or not (state.venture or state.journey)):
        return "combat"
    if state.venture:
        return "council" if state.venture.kind == "council" else None
    return "journey" if state.journey else None


def _in_song(state: State, step: Attack | Trial) -> bool:
    now = "journey" if isinstance(step, Trial) and step.aim == "arrival" else occasion(state)
    return now is not None and state.hero(step.hero).song == now


def throw(state: State, step: Attack | Trial) -> Throw:
    """Raises Unknown for the first figure that it lacks, and Unseen for an adversary's roll in a player's view."""
    if state.screen and foe_rolls(step):
        raise Unseen
    if step.step in TABLE_STEPS:
        land = _LAND_FAVOUR[state.journey.land] if step.step == "event" and state.journey else 0
        harm = lore.HARM_FAVOUR.get(step.other, 0) if isinstance(step, Trial) and step.step == "harm" else 0
        return Throw((), (), Terms(0 if step.step == "target" else _favour(step, land, harm)))
    if isinstance(step, Trial):
        found = _trial(state, step)
    elif step.step == "protection":
        found = _protection(state, step)
    else:
        found = (_foe_attack if step.by_foe else _hero_attack)(state, step)
    target = _that_count([*found.target_items, *((extra.source, extra.tn) for extra in step.extras)])
    spared = does(step, "unwearied") or (not foe_rolls(step) and _in_song(state, step))
    weary = (found.terms.weary or does(step, "weary")) and not spared
    return found._replace(
        dice_items=_that_count(_with_extras(found.dice_items, step)),
        target_items=() if state.screen and isinstance(step, Attack) else target,
        terms=found.terms._replace(weary=weary, sure=does(step, "succeeds")),
    )


def open_throw(state: State) -> Throw | None:
    """The roll that is asked for now."""
    if not state.stack or state.stack[-1].step not in DICE_STEPS or (state.screen and state.screen.wanted):
        return None
    try:
        return throw(state, state.stack[-1])
    except (Unknown, Unseen):
        return None
