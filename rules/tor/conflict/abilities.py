"""Using a Fell Ability, a Virtue or a Reward at its moment."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Given, Name, Several
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.tor.conflict import boosts, harm, shadow, workings
from redbook.rules.tor.conflict.tracker import spend_hate
from redbook.rules.tor.content.abilities import CONDITIONS, LIMITS, ROLLS, SCENES, TRIGGERS, Ability
from redbook.rules.tor.field import engagement, modifiers, powers
from redbook.rules.tor.field.arguments import HERO, everyone, require_loremaster
from redbook.rules.tor.field.powers import Power
from redbook.rules.tor.state.position import LOREMASTER, Attack, Extra, Modifier, State, change_hero, change_troop

BETWEEN_ROLLS = ("turn", "round", "intimidated", "rest", "end")


def _cheat_death(play: Play[State], attack: Attack, endurance: int) -> None:
    """The blow leaves the one struck with that much, and at least 1."""
    if attack.by_foe:
        hero = play.state.hero(attack.hero)
        change_hero(play, hero.name, endurance=max(1, min(hero.max_endurance or 1, endurance)))
        return
    foes = play.state.retinue(attack.retinue)
    others = (foes.troop(attack.part).pool or 0) - (harm.foremost(foes, attack.part) or 0)
    left = max(1, min(foes.foe(attack.part).endurance or 1, endurance))
    change_troop(play, foes.name, attack.part, pool=others + left)


def _on_the_roll(play: Play[State], power: Power, ability: Ability) -> Ability:
    """What is left for others to see to."""
    step = play.state.stack[-1]
    play.change_top(extras=(*step.extras, powers.extra(play.state, power)))
    if "reroll" in ability.does:
        play.change_top(step="protection" if step.step == "unprotected" else "roll")
    if "piercing" in ability.does:
        play.change_top(piercing=True)
    if "cancel" in ability.does:
        play.pop()
        play.tell("The hit comes to nothing.")
    if isinstance(step, Attack) and step.step == "felled" and "survive" in ability.does:
        _cheat_death(play, step, ability.endurance)
        return replace(ability, endurance=0)
    return replace(ability, endurance=0) if ability.on == "mortal" else ability  # a Wound spared refills nothing


def _act(play: Play[State], power: Power, opponent: str = "") -> None:
    state, ability = play.state, powers.sized(play.state, power)
    told = f"{power.owner}, {ability.name}: {ability.summary(power.drive)}."
    if power.fell:
        play.confide(LOREMASTER, told, f"{power.owner}: a Fell Ability is used.")
    else:
        play.tell(told)
    if ability.on not in BETWEEN_ROLLS:
        step = state.stack[-1]
        opponent = step.hero if power.fell else step.retinue if isinstance(step, Attack) else ""
        ability = _on_the_roll(play, power, ability)
    elif "cancel" in ability.does:
        bold = state.retinue(power.owner).parts if power.fell else []
        for part in bold:
            if power.ability in state.retinue(power.owner).foe(part).powers:
                resolved = Modifier(ability.name, power.owner, "fearless", until=state.round, part=part, fell=True)
                play.change(modifiers=(*play.state.modifiers, resolved))
    workings.work(play, power, ability, opponent)


def apply_standing(play: Play[State]) -> bool:
    """Whether one acted, which may have put another roll on top."""
    step = play.state.stack[-1]
    if extras := powers.unasked(play.state, step):
        play.change_top(extras=(*step.extras, *extras))
    due = [each for each in powers.bearing(play.state, step) if each.ability.standing and each.ability.on not in ROLLS]
    if due:
        _act(play, due[0])
    return bool(due)


def trigger(play: Play[State], moment: str) -> None:
    """The standing abilities of a moment between rolls act. One of them may fell the bearer of the next."""
    for each in powers.of_all(play.state):
        due = each.ability.on == moment and each.ability.standing
        due = due and (moment != "intimidated" or _is_time(play.state, each))
        if due and each in powers.of_all(play.state) and powers.holds(play.state, each):
            _act(play, each)


def settle(play: Play[State]) -> None:
    """Round 1 begins with the first stance; and a hero who was granted an action has it once the first is taken."""
    state = play.state
    if state.fighting and state.standing and not (state.joined or state.volleys or state.result):
        play.change(joined=True)
        if state.round == 1:
            trigger(play, "round")
    for hero in play.state.fighters:
        if hero.acted and not play.state.stack and (granted := modifiers.on(play.state, hero.name, "action")):
            modifiers.use(play, granted[:1])
            change_hero(play, hero.name, acted=False)
            play.tell(f"{hero.name} may act again.")


def _is_time(state: State, power: Power) -> bool:
    waiting, live = engagement.to_act(state), state.fighting and bool(state.standing) and not state.result
    if power.ability.on == "turn":
        return live and (not waiting if power.fell else [hero.name for hero in waiting[:1]] == [power.owner])
    if power.ability.on == "round":
        return live and not (state.volleys or any(hero.acted for hero in state.heroes))
    if power.ability.on == "intimidated":
        return live and power.part is not None and engagement.cowed(state, state.retinue(power.owner), power.part)
    return state.campaign.resting if power.ability.on == "rest" else bool(state.result) and power.ability.on == "end"


def timely(state: State) -> list[Power]:
    """Those whose moment it is while no roll is open. One that was just used keeps its place, and so its key."""
    found = (each for each in powers.of_all(state) if not each.ability.standing)
    return [each for each in found if _is_time(state, each) and powers.holds(state, each)]


def is_open(state: State, power: Power) -> bool:
    at_work = any((each.source, each.who) == (power.ability.name, power.owner) for each in state.modifiers)
    return not at_work and powers.within_means(state, power)


def _usable(state: State) -> list[Power]:
    """A hero who has just been felled still has the abilities of that moment."""
    return [*(powers.bearing(state, state.stack[-1]) if state.stack else ()), *powers.of_all(state)]


class _Own(Name):
    def resolve(self, given: Given, state: State) -> Name:
        own = [each.ability.name for each in _usable(state) if each.owner == given.get("who")]
        return Name(Names("ability that acts", own))


@command("Use an ability, and pay for it.", after_end=True)
def use(
    play: Play[State],
    who: Annotated[str, Name(everyone), "Whose ability?"],
    ability: Annotated[str, _Own(Names("ability", ())), "Which?"],
    *,
    on: Annotated[str, HERO, "On which hero?"] = "",
) -> None:
    state = play.state
    power = next(each for each in _usable(state) if (each.owner, each.ability.name) == (who, ability))
    if not play.seat.plays(who):
        require_loremaster(play, "Another's ability")
    secret, its = LOREMASTER if power.fell else "", power.ability
    if its.on in BETWEEN_ROLLS:
        play.require(powers.holds(state, power), f"{ability} needs its condition: {CONDITIONS[its.when]}.", seat=secret)
        early = its.on not in ("turn", "round") and not _is_time(state, power)
        play.require(not early, f"{ability} has its moment: {TRIGGERS[its.on].lower()}.", seat=secret)
    elif not state.stack or power not in powers.bearing(state, state.stack[-1]):
        raise Invalid(f"{ability} counts once on a roll, and only at its moment: {TRIGGERS[its.on].lower()}.")
    play.require(not its.spent, f"{ability} is used up, for {LIMITS[its.limit]}.", seat=secret)
    for _ in range(its.cost):
        if power.fell:
            spend_hate(play, who)
        else:
            boosts.spend_hope(play, who)
    _act(play, power, on if power.fell else "")
    powers.use_up(play, power)
    if "taint" in its.does and not power.fell:
        shadow.gain(play, who, 1)


def choosing(state: State) -> list[Power]:
    """At a step that is there only for abilities: those of the one who is asked first."""
    found = powers.offered(state, state.stack[-1])
    return [each for each in found if each.owner == found[0].owner]


@command("Let the moment pass without using an ability.", answers="ability")
def decline(play: Play[State]) -> None:
    passed = choosing(play.state)
    if not passed or passed[0].fell:
        require_loremaster(play, "A Fell Ability")
    marks = [Extra(each.ability.name, fell=each.fell) for each in passed]
    play.change_top(extras=(*play.state.stack[-1].extras, *marks))
    play.tell("No ability is used.")


@command("Say what the scene is like, for the abilities that turn on it.")
def scene(play: Play[State], tags: Annotated[tuple[str, ...], Several(SCENES), "What is there?"] = ()) -> None:
    play.change(scene=tags)
    play.tell(f"The scene: {SCENES.listed(tags).lower() if tags else 'nothing out of the way'}.")
