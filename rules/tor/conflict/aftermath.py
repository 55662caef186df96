"""Healing, rest, and the next conflict."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Number
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Remedy
from redbook.rules.core.parsing import spell
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.tor.conflict import abilities, harm, hazards, tasks
from redbook.rules.tor.conflict.actions import require_action
from redbook.rules.tor.content.rolls import Reading
from redbook.rules.tor.field import powers
from redbook.rules.tor.field.arguments import HERO, Hope
from redbook.rules.tor.state.position import LOREMASTER, Lasting, State, Trial, change_hero, put_away
from redbook.rules.tor.state.sheets import Hero, Sheet

_RESTS = Names("rest", {"hour": "An hour passes", "short": "A short rest", "long": "A long rest"})


def under_way(state: State) -> bool:
    return state.fighting and bool(state.standing) and not (state.result or harm.stalemate(state))


def _patients(state: State, given: Given) -> list[Choice]:
    hurt = [hero for hero in state.heroes if (hero.wounded or hero.dying) and not hero.dead]
    return [Choice(hero.name, hero.name, "Dying" if hero.dying else count(hero.days, "day")) for hero in hurt]


def _require_healer(play: Play[State], healer: Hero) -> None:
    play.require(healer.endurance != 0 and not (healer.dead or healer.dying), f"{healer.name} is in no state to help.")
    if under_way(play.state) and not healer.away:
        require_action(play, healer)


@command("A Healing roll: First Aid for a Wound, or to save a Dying hero.", starts=True, after_end=True)
def aid(
    play: Play[State],
    hero: Annotated[str, HERO, "Who rolls Healing?"],
    patient: Annotated[str, Name(HERO.names, _patients), "For whom?"],
    *,
    hope: Hope = False,
) -> None:
    _require_healer(play, play.state.hero(hero))
    hurt = play.state.hero(patient)
    play.require(not hurt.dead, f"{patient} is dead.")
    if not hurt.dying:
        play.require(hurt.wounded, f"{patient} is not Wounded.")
        play.require(hurt.first_aid != "given", f"{patient} has had First Aid for this Wound.")
        play.require(hurt.first_aid != "failed", f"First Aid for {patient} can be tried again after a day.")
    tasks.begin(play, Trial(hero, "aid", "healing", patient), hope)


def _poisoned(state: State, given: Given) -> list[Choice]:
    return [Choice(hero.name, hero.name, hero.poison) for hero in state.heroes if hero.poison]


@command("A Healing roll to cure poison: -1d if it is severe, -2d if grievous.", starts=True, after_end=True)
def cure(
    play: Play[State],
    hero: Annotated[str, HERO, "Who rolls Healing?"],
    patient: Annotated[str, Name(HERO.names, _poisoned), "For whom?"],
    *,
    hope: Hope = False,
) -> None:
    _require_healer(play, play.state.hero(hero))
    play.require(play.state.hero(patient).poison, f"{patient} is not poisoned.")
    tasks.begin(play, Trial(hero, "cure", "healing", patient), hope)


def aided(play: Play[State], name: str, reading: Reading) -> None:
    hero = play.state.hero(name)
    if hero.dying and reading.success:
        days = min(999, hero.days + 10 if hero.wounded else hero.days)
        change_hero(play, name, dying=False, endurance=1, days=days, away=hero.away or under_way(play.state))
        play.tell(f"{name} is saved, and comes to in an hour at 1 Endurance, with {count(days, 'day')} to mend.")
        play.remind("The injury leaves a lasting mark.")
    elif hero.dying:
        play.tell(f"{name} is still Dying.")
    elif reading.success:
        days = hero.days and max(1, hero.days - 1 - reading.icons)
        change_hero(play, name, first_aid="given", days=days)
        play.tell(f"{name} has {count(days, 'day')} to mend.")
    else:
        change_hero(play, name, first_aid="failed")
        play.tell("It can be tried again after a day.")


def _rested(hero: Hero, kind: str, safe: bool, dawns: bool) -> Hero:
    if hero.dead or hero.dying:
        return replace(hero, dead=True, dying=False)
    moderate, endurance = hero.wounded and not hero.days, hero.endurance
    if endurance is not None and not hero.poison:
        wounded, full = hero.wounded and not (moderate and kind == "long"), hero.max_endurance or endurance
        strength, woken = hero.strength or 0, endurance or int(not wounded)
        gained = {"hour": 0, "short": 0 if wounded else strength, "long": strength if wounded else full}[kind]
        hero = replace(hero, endurance=min(full, woken + gained))
    if kind == "long" and not hero.poison:
        hope = 1 if hero.hope == 0 and hero.max_hope else hero.hope
        hero = replace(hero, hope=hope, fatigue=max(0, hero.fatigue - safe))
    if dawns:
        hero = replace(hero, days=max(0, hero.days - 1), first_aid="given" if hero.first_aid == "given" else None)
    return replace(hero, wounded=False, first_aid=None) if kind != "hour" and not hero.days else hero


@command("The Company rests. A long rest is a night, and mends a day of each Wound.", starts=True, after_end=True)
def rest(
    play: Play[State],
    kind: Annotated[str, Name(_RESTS), "How long?"],
    *,
    days: Annotated[int, Number(1, 365), "Nights of long rest"] = 1,
    safe: Annotated[bool, "In a safe refuge, where each night sheds 1 Fatigue"] = False,
) -> None:
    state = play.state
    play.require(not under_way(state), "Nobody can rest while the fight goes on.")
    play.require(not (safe and state.journey), "No Fatigue is shed during a journey.")
    dying, healers = [hero.name for hero in state.heroes if hero.dying], [h.name for h in state.heroes if h.endurance]
    first = Remedy("Healing first", spell("aid", healers[0], dying[0])) if dying and healers else None
    play.require(not dying, f"Without a Healing roll within the hour, {listed(dying)} will die.", first)
    if kind == "short" and state.campaign.short_rest == state.campaign.day and not state.journey:
        play.warn("The Company has had this day's short rest.")
    dawns = kind == "long" and not state.journey  # a journey counts its own days
    for _ in range(days if kind == "long" else 1):
        play.change(heroes=tuple(_rested(hero, kind, safe, dawns) for hero in play.state.heroes))
    if dawns:
        play.change_in("campaign", day=state.campaign.day + days)
    play.tell(f"{count(days, 'night')} of rest." if kind == "long" and days > 1 else f"{_RESTS[kind]}.")
    for before, after in zip(state.heroes, play.state.heroes, strict=True):
        if before.dying:
            play.tell(f"{after.name} dies.")
        elif any(getattr(after, each) != getattr(before, each) for each in ("endurance", "wounded", "hope", "fatigue")):
            news = [] if after.endurance is None else [f"Endurance {after.endurance}"]
            news += [
                f"{n.title()} {getattr(after, n)}"
                for n in ("hope", "fatigue")
                if getattr(after, n) != getattr(before, n)
            ]
            if before.wounded and not after.wounded:
                news.append("the Wound is mended")
            play.tell(f"{after.name}: {', '.join(news)}.")
        if kind != "hour" and after.strength is None and after.endurance != after.max_endurance:
            play.remind(f"{after.name}'s Strength is not known: add what it restores by hand.")
    if kind != "hour":
        _after_rest(play, kind, days if dawns else 0)


def _after_rest(play: Play[State], kind: str, days: int) -> None:
    campaign = play.state.campaign
    play.change_in("campaign", resting=True, short_rest=campaign.day if kind == "short" else campaign.short_rest)
    if sick := [hero.name for hero in play.state.heroes if hero.poison and not hero.dead]:
        play.tell(f"Poison gives {listed(sick)} no rest.")
    abilities.trigger(play, "rest")
    hazards.fester(play, days)


def off_the_field(hero: Hero) -> Hero:
    """The hero with all that lasts beyond a fight, and gear picked up."""
    helm, shield = (piece and replace(piece, dropped=False) for piece in (hero.helm, hero.shield))
    weapons = tuple(replace(weapon, dropped=False) for weapon in hero.weapons)
    sheet = {name: getattr(hero, name) for name in Sheet.__struct_fields__}
    return replace(
        Hero(**sheet), song=None if hero.song == "combat" else hero.song, helm=helm, shield=shield, weapons=weapons
    )


def cleared(state: State, conflict: int) -> State:
    return State(**{name: getattr(state, name) for name in Lasting.__struct_fields__}, conflict=conflict)


def clear_the_field(play: Play[State], conflict: int) -> None:
    play.state = cleared(play.state, conflict)
    play.change(heroes=tuple(map(off_the_field, play.state.heroes)))
    put_away(play)
    powers.refresh(play, ["round", "fight", "venture"])


@command("Begin the next conflict. The heroes stay as they are.", starts=True, after_end=True, only=LOREMASTER)
def conflict(play: Play[State]) -> None:
    state = play.state
    play.require(state.result or harm.stalemate(state) or not state.standing, "This conflict is not decided yet.")
    clear_the_field(play, state.conflict + 1)
    play.change(secret_purpose=state.secret_purpose)
    play.record(Began(f"Conflict {state.conflict + 1} begins.", f"Conflict {state.conflict + 1}"))
    if state.secret_purpose:
        play.remind("The enemy keeps its secret purpose, until it is revealed or replaced.")
