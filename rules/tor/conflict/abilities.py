"""Giving a Fell Ability, a Virtue or a Reward its effects, and using it."""

from typing import Annotated, TypeVar, cast

from msgspec.structs import replace

from redbook.rules.core.arguments import Given, Name, Number, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.tor.conflict import boosts, harm, roster, shadow
from redbook.rules.tor.conflict.tracker import spend_hate
from redbook.rules.tor.content.abilities import CONDITIONS, TRIGGERS, Ability, Trigger, named
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.field import powers
from redbook.rules.tor.field.arguments import everyone, require_loremaster
from redbook.rules.tor.field.powers import Power
from redbook.rules.tor.state.position import LOREMASTER, State, change_retinue
from redbook.rules.tor.state.sheets import Hero

Bearer = TypeVar("Bearer", Hero, Foe)
_AMOUNT = Number(-20, 20)


def _has(texts: tuple[str, ...], name: str) -> bool:
    return any(fold(named(text)[0]) == fold(name) for text in texts)


def _gifted(bearer: Bearer, ability: Ability) -> Bearer:
    """One with no effect takes the old one away, and leaves its text."""
    others: tuple[Ability, ...] = tuple(each for each in bearer.powers if fold(each.name) != fold(ability.name))
    place = "virtues" if isinstance(bearer, Hero) else "abilities"
    texts: tuple[str, ...] = getattr(bearer, place)
    acting = (*others, ability) if ability.on_a_roll or ability.on_a_pool else others
    return replace(bearer, powers=acting, **{place: texts if _has(texts, ability.name) else (*texts, ability.name)})


def _give(play: Play[State], who: str, ability: Ability) -> None:
    state, sort = play.state, roster.sort_of(play.state, who)
    if sort == "hero":
        play.change(heroes=tuple(_gifted(hero, ability) if hero.name == who else hero for hero in state.heroes))
    elif sort == "retinue":
        foes = state.retinue(who)
        parts = [part for part in foes.parts if _has(foes.foe(part).abilities, ability.name)] or foes.parts
        change_retinue(play, who, **{part: _gifted(foes.foe(part), ability) for part in parts})
    else:
        play.change(adversaries=tuple(_gifted(foe, ability) if foe.name == who else foe for foe in state.adversaries))
        for foes in state.standing:
            mustered = [part for part in foes.parts if foes.foe(part).name == who]
            change_retinue(play, foes.name, **{part: _gifted(foes.foe(part), ability) for part in mustered})


@command(
    "Say what an ability does. A free one applies by itself; any other is offered at its moment.",
    after_end=True,
    only=LOREMASTER,
)
def power(
    play: Play[State],
    who: Annotated[str, Name(roster.bearers), "Whose?"],
    name: Annotated[str, Text("its name", 60), "The ability's name"],
    *,
    on: Annotated[str, Name(TRIGGERS), "Its moment"] = "turn",
    when: Annotated[str, Name(CONDITIONS), "Its condition"] = "always",
    cost: Annotated[int, Number(0, 3), "Hope, Hate or Resolve that it costs"] = 0,
    dice: Annotated[int, Number(-9, 9), "Dice that the roll gains or loses"] = 0,
    favoured: Annotated[bool, "The roll is Favoured"] = False,
    ill_favoured: Annotated[bool, "The roll is Ill-favoured"] = False,
    tn: Annotated[int, _AMOUNT, "Added to the roll's TN"] = 0,
    damage: Annotated[int, _AMOUNT, "Added to the damage of a hit"] = 0,
    endurance: Annotated[int, _AMOUNT, "Endurance that its bearer gains or loses"] = 0,
    drive: Annotated[int, _AMOUNT, "Hope or Hate that its bearer gains or loses"] = 0,
    dread: Annotated[int, Number(0, 9), "Shadow that every hero tests against"] = 0,
) -> None:
    favour = favoured - ill_favoured
    ability = Ability(name, cast(Trigger, on), when, cost, dice, favour, tn, damage, endurance, drive, dread)
    if ability.on_a_roll and on in ("turn", "round"):
        raise Invalid("Dice, a TN, damage or favour need a roll as its moment: an attack, Protection or a skill.")
    _give(play, who, ability)
    hero = roster.sort_of(play.state, who) == "hero"
    does = ability.does("Hope" if hero else "Hate") if ability.on_a_roll or ability.on_a_pool else "only a reminder"
    play.confide("" if hero else LOREMASTER, f"{who}, {name}: {does}.")


def _change_pools(play: Play[State], power: Power) -> None:
    name, ability = power.owner, power.ability
    if power.fell:
        if ability.drive:
            harm.gain_hate(play, name, ability.drive)
        foes = play.state.retinue(name)
        part = next((part for part in foes.parts if ability in foes.foe(part).powers), foes.parts[0])
        place, whole = "leader_endurance" if part == "leader" else "pool", foes.foe(part).endurance
        if (now := getattr(foes, place)) is not None and ability.endurance < 0:
            harm.hurt_retinue(play, name, part, -ability.endurance)
        elif now is not None and whole:
            change_retinue(play, name, **{place: min(whole * (foes.number(part) or 1), now + ability.endurance)})
    else:
        harm.restore(play, name, hope=ability.drive, endurance=max(0, ability.endurance))
        if ability.endurance < 0 and play.state.hero(name).endurance is not None:
            harm.hurt_hero(play, name, -ability.endurance)
    if ability.dread and (names := [hero.name for hero in play.state.present if hero.standing]):
        shadow.call_tests(play, ability.dread, "dread", names)


def _act(play: Play[State], power: Power) -> None:
    told = f"{power.owner}, {power.ability.name}: {power.ability.does(power.drive)}."
    if power.fell:
        play.confide(LOREMASTER, told, f"{power.owner}: a Fell Ability is used.")
    else:
        play.tell(told)
    _change_pools(play, power)


def apply_standing(play: Play[State]) -> None:
    step = play.state.stack[-1]
    if extras := [each.extra for each in powers.bearing(play.state, step) if each.ability.standing]:
        play.change_top(extras=(*step.extras, *extras))


def begin_round(play: Play[State]) -> None:
    for each in powers.of_all(play.state):
        due = each.ability.on == "round" and each.ability.standing
        if due and each in powers.of_all(play.state) and powers.holds(play.state, each):
            _act(play, each)


class _Own(Name):
    def resolve(self, given: Given, state: State) -> Name:
        own = [each.ability.name for each in powers.of_all(state) if each.owner == given.get("who")]
        return Name(Names("ability that acts", own))


@command("Use an ability, and pay for it.", after_end=True)
def use(
    play: Play[State],
    who: Annotated[str, Name(everyone), "Whose ability?"],
    ability: Annotated[str, _Own(Names("ability", ())), "Which?"],
) -> None:
    state = play.state
    bearing = powers.bearing(state, state.stack[-1]) if state.stack else []
    power = next(p for p in (*bearing, *powers.of_all(state)) if (p.owner, p.ability.name) == (who, ability))
    if not play.seat.plays(who):
        require_loremaster(play, "Another's ability")
    secret = LOREMASTER if power.fell else ""
    if power.ability.on in ("turn", "round"):
        condition = f"{ability} needs its condition: {CONDITIONS[power.ability.when]}."
        play.require(powers.holds(state, power), condition, seat=secret)
    elif power in bearing:
        play.change_top(extras=(*state.stack[-1].extras, power.extra))
    else:
        raise Invalid(f"{ability} counts once on a roll, and only at its moment: {TRIGGERS[power.ability.on].lower()}.")
    for _ in range(power.ability.cost):
        if power.fell:
            spend_hate(play, who)
        else:
            boosts.spend_hope(play, who)
    _act(play, power)
