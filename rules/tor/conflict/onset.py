"""Before close quarters: the opening Battle roll, ambushes and volleys."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Name, Number, Parsed
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.tor.conflict import tasks
from redbook.rules.tor.conflict.tracker import move_company, move_retinue
from redbook.rules.tor.content.rolls import Reading, Roll, judge, read_either
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.field import throws
from redbook.rules.tor.field.arguments import HERO
from redbook.rules.tor.state.position import Aim, Extra, State, Trial, change_hero, change_retinue

_NoRoll = Annotated[bool, "The Loremaster asks for no roll: the surprise is complete"]


def _skill(*usual: str) -> Name:
    return Name(SKILLS, lambda *_: [Choice(skill, SKILLS[skill]) for skill in usual])


def _require_onset(play: Play[State], what: str) -> None:
    play.require(play.state.round == 1, f"{what} before the rounds.")


@command("The opening Battle roll. Without ROLL it asks for the dice.", starts=True)
def opening(
    play: Play[State],
    hero: Annotated[str, HERO, "Who makes the Battle roll?"],
    roll: Annotated[
        Roll | Reading | None, Parsed("dice such as 7:46, or failure, success or great", read_either), "The roll"
    ] = None,
    *,
    favoured: bool = False,
    ill_favoured: bool = False,
) -> None:
    play.require(not play.state.opened, "There is one opening Battle roll in a fight.")
    _require_onset(play, "The opening Battle roll comes")
    if isinstance(roll, Reading):
        play.tell(f"{hero}'s opening Battle roll {'succeeds' if roll.success else 'fails'}.")
        opened(play, roll)
        return
    favours = {Extra("Favoured", favour=1): favoured, Extra("Ill-favoured", favour=-1): ill_favoured}
    extras = tuple(extra for extra, given in favours.items() if given)
    trial = Trial(hero, "opening", "battle", typed=str(roll or ""), extras=extras)
    if roll:  # a roll that can't be read must not wait for Heart
        judge(roll, 0, throws.hero_terms(play.state.hero(hero), trial, "battle"))
    tasks.begin(play, trial)


def opened(play: Play[State], reading: Reading) -> None:
    play.change(opened=True)
    if reading.success:
        move_company(play, 2 if reading.icons else 1)
    if reading.eye:
        play.tell("The Eye gives the enemy 2.")
        if not play.state.standing:
            play.remind("No retinue is entered yet: move each one's tracker to 2 when you add it.")
        for retinue in play.state.standing:
            if not retinue.frozen:
                move_retinue(play, retinue.name, 2)


def _all_roll(play: Play[State], aim: Aim, skill: str) -> None:
    heroes = [hero.name for hero in play.state.fighters if not hero.ally]
    if not heroes:
        raise Invalid("There is no hero to roll. Add the Company first.")
    play.push(*(Trial(name, aim, skill) for name in heroes))
    play.tell(f"Every hero rolls {SKILLS[skill]}.")


def still_to_roll(state: State) -> bool:
    """Whether the next frame is a hero's roll in an ambush."""
    return isinstance(state.top, Trial) and state.top.aim in ("ambush", "ambushed")


def call_off(play: Play[State]) -> None:
    while still_to_roll(play.state):
        play.pop()


@command("The Company is ambushed. Whoever fails a roll loses the volleys and round 1.", starts=True)
def ambushed(
    play: Play[State],
    skill: Annotated[str, _skill("awareness", "hunting", "battle"), "With which skill?"] = "awareness",
    *,
    no_roll: _NoRoll = False,
) -> None:
    _require_onset(play, "An ambush comes")
    play.tell("The Company is ambushed.")
    if no_roll:
        for hero in play.state.fighters:
            surprise(play, hero.name)
    else:
        _all_roll(play, "ambushed", skill)


def surprise(play: Play[State], hero: str) -> None:
    change_hero(play, hero, surprised=True)
    play.tell(f"{hero} is surprised: no volley, and no action in round 1.")


@command("The Company lays an ambush. If all succeed, the enemy loses the volleys and round 1.", starts=True)
def ambush(
    play: Play[State],
    skill: Annotated[str, _skill("stealth", "hunting", "battle", "lore"), "With which skill?"] = "stealth",
    *,
    no_roll: _NoRoll = False,
) -> None:
    _require_onset(play, "An ambush comes")
    if not play.state.standing:
        raise Invalid("No retinue is on the field. Add one first.")
    play.tell("The Company lies in wait.")
    if no_roll:
        spring(play)
    else:
        _all_roll(play, "ambush", skill)


def spring(play: Play[State]) -> None:
    for retinue in play.state.standing:
        change_retinue(play, retinue.name, surprised=True)
    play.tell("The enemy is surprised: no volley, and no action in round 1.")


@command("Allow opening volleys before close quarters.", starts=True)
def volleys(play: Play[State], number: Annotated[int, Number(1, 9), "How many volleys?"] = 1) -> None:
    _require_onset(play, "The volleys come")
    play.require(not any(hero.acted for hero in play.state.heroes), "The volleys come before anyone acts.")
    play.change(volleys=number)
    play.tell(f"{count(number, 'opening volley')}, heroes first. A shield counts double for a hero who sees it coming.")
