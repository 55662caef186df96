"""An attack once its dice have fallen: icons, knockback, Endurance loss, Protection."""

from typing import Annotated, cast

from msgspec.structs import replace

from redbook.rules.core.arguments import SWITCH, Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.tor.conflict import harm, tracker
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.rolls import Reading, raised_to_pierce
from redbook.rules.tor.field import engagement, modifiers, powers, throws
from redbook.rules.tor.field.arguments import require_loremaster
from redbook.rules.tor.field.throws import Items, known
from redbook.rules.tor.state.position import LOREMASTER, Attack, Extra, Modifier, State, Use, change_hero, change_troop
from redbook.rules.tor.state.sheets import LAST_SLOT, headcount_key

USES = Names(
    "use of an icon",
    {
        "heavy": "Heavy Blow",
        "fend": "Fend Off",
        "pierce": "Pierce",
        "thrust": "Shield Thrust",
        "seize": "Seize",
        "break-shield": "Break Shield",
        "break-free": "Break free",
        "none": "None",
    },
)
_HEROES: tuple[Use, ...] = ("heavy", "fend", "pierce", "thrust", "seize", "break-free")
_FOES: tuple[Use, ...] = ("heavy", "pierce", "break-shield", "seize")


def open_attack(state: State) -> Attack:
    return cast(Attack, state.stack[-1])


def attack_rolled(play: Play[State], attack: Attack, reading: Reading) -> None:
    state = play.state
    hero, foes = state.hero(attack.hero), state.retinue(attack.retinue)
    if attack.by_foe:
        meant = state.hero(attack.meant_for or attack.hero)
        if engagement.beyond_the_limits(state, meant, foes, attack.part, attack.ranged):
            modifiers.use(play, modifiers.on(state, foes.name, "action")[:1])
        change_hero(play, meant.name, attacked=meant.attacked + 1)
        change_troop(play, foes.name, attack.part, attacks=foes.troop(attack.part).attacks + 1)
    else:
        change_hero(play, hero.name, acted=True)
    if not reading.success or attack.escape:
        play.pop()
        if reading.success:
            harm.leave(play, hero.name, "escapes")
        return
    if not attack.by_foe and (members := engagement.bonus(state, hero, "battery")):
        modifiers.grant(play, Modifier("Battery", foes.name, "attack", -members, uses=1))
        play.tell(f"The Battery costs the next attack of {foes.name} {members}d.")
    play.change_top(feat=reading.feat, icons=reading.icons, piercing=reading.piercing, was_weary=hero.weary)
    play.change_top(step="hit")


def _go_on(play: Play[State]) -> None:
    attack = open_attack(play.state)
    hero = play.state.hero(attack.hero)
    may_give_ground = attack.by_foe and hero.standing and not hero.gave_ground
    play.change_top(step="knockback" if may_give_ground else "damage")


def heavy_blow(state: State, attack: Attack) -> int:
    if attack.by_foe:
        return known(state.retinue(attack.retinue).foe(attack.part).level, f"{attack.part}-level", attack.retinue)
    return known(state.hero(attack.hero).strength, "strength", attack.hero) + throws.weapon_of(state, attack).two_handed


def loss_items(state: State, attack: Attack) -> Items:
    if attack.by_foe:
        items = [(throws.strike_of(state, attack).name, throws.strike_figure(state, attack, "damage"))]
    else:
        weapon = throws.weapon_of(state, attack)
        items = [(weapon.name, weapon.damage)]
    items += [("Heavy Blow", heavy_blow(state, attack)) for use in attack.spent if use == "heavy"]
    return items + [(extra.source, extra.damage) for extra in attack.extras if extra.damage]


def loss(state: State, attack: Attack) -> int:
    """Raises Unknown unless the Endurance that it comes off is known too."""
    whole, foes = max(0, sum(number for _, number in loss_items(state, attack))), state.retinue(attack.retinue)
    if attack.by_foe:
        known(state.hero(attack.hero).endurance, "endurance", attack.hero)
    else:
        surplus = whole
        for part in harm.in_the_way(foes, attack.part):
            if part != "leader":
                known(foes.foe(part).endurance, f"{part}-endurance", foes.name)
            surplus -= known(
                foes.troop(part).pool, "leader-endurance" if part == "leader" else headcount_key(part), foes.name
            )
            if surplus <= 0:
                break
    return -(-whole // 2) if attack.halved else whole


def _fells(state: State, attack: Attack, amount: int) -> bool:
    foes = state.retinue(attack.retinue)
    left = state.hero(attack.hero).endurance if attack.by_foe else harm.foremost(foes, attack.part)
    return 0 < (left or 0) <= amount


def finish(play: Play[State]) -> None:
    if open_attack(play.state).slew:
        play.change_top(step="kill", extras=())
    else:
        play.pop()


def land(play: Play[State], attack: Attack) -> None:
    state, amount = play.state, loss(play.state, attack)
    survives = throws.does(attack, "survive")
    felled = not survives and _fells(state, attack, amount)
    if felled and any(
        powers.within_means(state, each) for each in powers.bearing(state, replace(attack, step="felled"))
    ):
        play.change_top(step="felled")
        return
    if survives:
        play.tell(f"{attack.hero if attack.by_foe else state.retinue(attack.retinue).called(attack.part)} won't fall.")
    elif attack.by_foe:
        harm.hurt_hero(play, attack.hero, amount)
    else:
        felled = harm.hurt_retinue(play, attack.retinue, attack.part, amount)
    play.change_top(slew=felled)
    harmless = throws.pierce_on(play.state, attack) is None
    if attack.piercing and not ((felled and not attack.by_foe) or harmless or play.state.company == LAST_SLOT):
        carried = [Extra(each.source, injury=each.injury, fell=each.fell) for each in attack.extras if each.injury]
        play.change_top(step="protection", extras=tuple(carried))
        play.tell("A Piercing Blow!")
    else:
        finish(play)


def protection_rolled(play: Play[State], reading: Reading) -> None:
    if reading.success:
        finish(play)
    else:
        play.change_top(step="unprotected")


def _wound(play: Play[State], attack: Attack) -> None:
    if not attack.by_foe:
        play.change_top(slew=harm.wound_foe(play, attack.retinue, attack.part))
    elif harm.wound_hero(play, attack.hero):
        play.change_top(step="severity", extras=())
        return
    else:
        play.change_top(slew=True)
    finish(play)


def pass_on(play: Play[State], attack: Attack) -> None:
    """From a step at which no ability is left to use."""
    if attack.step == "hit" and attack.icons:
        play.change_top(step="icons")
    elif attack.step == "hit":
        _go_on(play)
    elif attack.step == "felled":
        play.change_top(step="damage")
    elif attack.step == "unprotected" and throws.does(attack, "survive"):
        play.tell("There is no Wound.")
        finish(play)
    elif attack.step == "unprotected":
        play.change_top(step="wounds")
    elif attack.step == "wounds":
        _wound(play, attack)
    else:
        play.pop()


def _thrusts(state: State, attack: Attack) -> int:
    return sum(each.part == attack.part for each in modifiers.on(state, attack.retinue, "attack"))


def objection(state: State, attack: Attack, use: Use) -> str:
    """Why an icon can't buy that now."""
    hero, foes = state.hero(attack.hero), state.retinue(attack.retinue)
    if attack.by_foe:
        if use != "heavy" and use not in throws.strike_of(state, attack).special:
            return f"This attack has no {USES[use]}."
        if use == "break-shield" and (not hero.shield or hero.shield.dropped or hero.shield.broken):
            return f"{hero.name} holds no shield."
        if use == "break-shield" and hero.shield and hero.shield.rewarded:
            return "A shield with a Reward can't be broken."
        return f"{hero.name} is seized already." if use == "seize" and hero.seized else ""
    proficiency, level = throws.weapon_of(state, attack).proficiency, foes.foe(attack.part).level
    seizers = [hero] if state.rules.seize_per_hero else state.heroes
    rules: dict[Use, list[tuple[object, str]]] = {
        "fend": [(proficiency != "bows" or state.rules.bows_fend_off, "Fend Off needs a close combat weapon.")],
        "pierce": [(proficiency in gear.PIERCE, "Pierce needs a bow, a spear or a sword.")],
        "thrust": [
            (hero.shield_parry and not attack.ranged, "Shield Thrust needs a shield in hand, at close quarters."),
            (None in (level, hero.strength) or (hero.strength or 0) > (level or 0), "This foe is too strong to push."),
            (_thrusts(state, attack) < (foes.number(attack.part) or 99), "Each Shield Thrust needs another target."),
        ],
        "seize": [
            (not state.volleys, "The moment can't be seized in the opening volleys."),
            (not any(each.seized_moment for each in seizers), "The moment can be seized once a round."),
        ],
        "break-free": [(hero.seized, f"{hero.name} is not seized.")],
    }
    return next((rule for holds, rule in rules.get(use, []) if not holds), "")


def uses(state: State, attack: Attack) -> list[Use]:
    return [use for use in (_FOES if attack.by_foe else _HEROES) if not objection(state, attack, use)]


def can_pierce(state: State, attack: Attack) -> bool:
    """Whether the icons that are left could still make a Piercing Blow of it."""
    bonus = throws.pierce_step(state, attack) * (attack.spent.count("pierce") + attack.icons)
    return not attack.piercing and raised_to_pierce(attack.feat, bonus, throws.pierce_on(state, attack))


def _offered(state: State, given: Given) -> list[Choice]:
    step = state.top
    try:
        found = uses(state, step) if isinstance(step, Attack) else []
    except throws.Unknown:
        found = []
    return [Choice(use, USES[use]) for use in (*found, "none")]


def _buy(play: Play[State], attack: Attack, use: Use, where: str) -> None:
    state = play.state
    hero, foes = state.hero(attack.hero), state.retinue(attack.retinue)
    if use == "heavy":
        play.tell("Heavy Blow.")
    elif use == "pierce":
        bonus = throws.pierce_step(state, attack) * attack.spent.count("pierce")
        piercing = attack.piercing or raised_to_pierce(attack.feat, bonus, throws.pierce_on(state, attack))
        play.change_top(piercing=piercing)
        play.change(last=state.last and replace(state.last, piercing=piercing))
        play.tell("Pierce." if piercing else "Pierce, but not far enough.")
    elif use == "fend":
        parry = gear.FEND_OFF[throws.weapon_of(state, attack).proficiency] + modifiers.amount(state, hero.name, "parry")
        modifiers.grant(play, Modifier("Fend Off", hero.name, "parry", parry, until=state.round))
        play.tell(f"Fend Off: {hero.name} has +{parry} Parry this round.")
    elif use == "thrust":
        attacks = foes.foe(attack.part).might
        thrust = Modifier("Shield Thrust", foes.name, "attack", -1, attacks, state.round, attack.part)
        play.change(modifiers=(*state.modifiers, thrust))
        play.tell(f"Shield Thrust: {foes.called(attack.part)} loses 1d this round.")
    elif use == "break-shield":
        change_hero(play, hero.name, shield=hero.shield and replace(hero.shield, broken=True))
        play.tell(f"{hero.name}'s shield is broken.")
    elif use == "break-free":
        change_hero(play, hero.name, seized=False)
        play.tell(f"{hero.name} breaks free.")
    elif attack.by_foe:
        change_hero(play, hero.name, seized=True, stance="forward", target=foes.name)
        play.tell(f"{hero.name} is seized: only Forward stance and Brawling, until an icon is spent to break free.")
    else:
        change_hero(play, hero.name, seized_moment=True)
        play.tell(f"{hero.name} seizes the moment.")
        tracker.gain(play, tracker.tracker_of(state, where), 1)


@command("Spend the icons of a hit.", answers="icons")
def spend(
    play: Play[State],
    *uses: Annotated[str, Name(USES, _offered), "On what?"],
    tracker: Annotated[str, Name(tracker.trackers), "Seize the Moment: a retinue's tracker to lower"] = "company",
    more: Annotated[bool, "Keep the question open for any icons that are left"] = False,
) -> None:
    bought = [cast(Use, use) for use in uses if use != "none"]
    if open_attack(play.state).by_foe:
        require_loremaster(play, "What an adversary's icons buy")
    elif "thrust" in bought:
        require_loremaster(play, "Shield Thrust turns on the foe's Attribute Level, so it")
    if len(bought) > (icons := open_attack(play.state).icons):
        raise Invalid(f"There {'is' if icons == 1 else 'are'} only {count(icons, 'icon')} to spend.")
    for use in bought:
        attack = open_attack(play.state)
        if use not in (_FOES if attack.by_foe else _HEROES):
            raise Invalid(f"{USES[use]} is only for {'heroes' if attack.by_foe else 'adversaries'}.")
        problem = objection(play.state, attack, use)
        play.require(not problem, problem, seat=LOREMASTER if attack.by_foe or use == "thrust" else "")
        play.change_top(icons=attack.icons - 1, spent=(*attack.spent, use))
        _buy(play, open_attack(play.state), use, tracker)
    if not bought:
        play.tell("No more icons are spent." if open_attack(play.state).spent else "No icon is spent.")
    if not (more and bought and open_attack(play.state).icons):
        _go_on(play)


@command("Give ground to halve a blow, at the cost of the next main action; or stand.", answers="knockback")
def knockback(play: Play[State], taken: Annotated[bool, SWITCH, "Knocked back?"]) -> None:
    hero = open_attack(play.state).hero
    play.change_top(halved=taken, step="damage")
    if taken:
        change_hero(play, hero, knocked_back=True, gave_ground=True)
    play.tell(f"{hero} {'is knocked back' if taken else 'stands firm'}.")
