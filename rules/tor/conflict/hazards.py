"""Harm that is no blow: falls, fire, cold and poison. Each costs one Feat die of Endurance."""

from typing import Annotated

from redbook.rules.core.arguments import Name
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.play import Play
from redbook.rules.tor.conflict import harm
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.rolls import EYE, RUNE, Reading
from redbook.rules.tor.field.arguments import HeroName
from redbook.rules.tor.state.position import LOREMASTER, State, Trial, change_hero

DEGREES = Names("degree of harm", {degree: degree.title() for degree in lore.HARM_FAVOUR})


@command("A fall, fire or poison costs a hero one Feat die of Endurance.", verb="harm", after_end=True, only=LOREMASTER)
def suffer(
    play: Play[State],
    hero: HeroName,
    degree: Annotated[str, Name(DEGREES), "How bad is it?"],
    *,
    poison: Annotated[bool, "It is poison: no rest, and the same roll each day"] = False,
) -> None:
    if poison:
        degree = max(degree, play.state.hero(hero).poison or degree, key=[*DEGREES].index)
        change_hero(play, hero, poison=degree)
    play.tell(f"{hero} suffers {degree} {'poison' if poison else 'harm'}.")
    play.push(Trial(hero, "poison" if poison else "harm", "healing", degree, step="harm"))


def fester(play: Play[State], days: int) -> None:
    """Each who is poisoned rolls for every day that has passed."""
    sick = [hero for hero in play.state.heroes if hero.poison and not (hero.dead or hero.absent)] if days else []
    play.push(*(Trial(h.name, "poison", "healing", h.poison or "", step="harm", stake=min(99, days)) for h in sick))


def rolled(play: Play[State], trial: Trial, face: int) -> None:
    hero = play.state.hero(trial.hero)
    play.pop()
    if face == RUNE:
        change_hero(play, hero.name, poison=None if trial.aim == "poison" else hero.poison)
        play.tell(f"{hero.name} {'throws off the poison' if trial.aim == 'poison' else 'is unhurt'}.")
        return
    if hero.endurance is None:
        play.remind(f"{hero.name} loses {'all' if face == EYE else face} Endurance, which the table counts.")
    else:
        harm.hurt_hero(play, hero.name, hero.endurance if face == EYE else face)
    if trial.stake > 1:
        play.push(Trial(hero.name, trial.aim, trial.skill, trial.other, step="harm", stake=trial.stake - 1))


def treated(play: Play[State], trial: Trial, reading: Reading) -> None:
    if reading.success:
        change_hero(play, trial.other, poison=None)
    play.tell(f"{trial.other} is {'cured of the poison' if reading.success else 'still poisoned'}.")
