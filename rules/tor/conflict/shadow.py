"""Shadow: tests, Scars, Harden Will and Bouts of Madness."""

from collections.abc import Sequence
from typing import Annotated, Any

from redbook.rules.core.arguments import Given, Name, Number, Several
from redbook.rules.core.commands import command
from redbook.rules.core.names import fold, slug
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.rolls import Reading
from redbook.rules.tor.field.arguments import HeroName
from redbook.rules.tor.state.position import LOREMASTER, State, Trial, change_hero, hero_names


class _Heroes(Several):
    """Spaces part them too, where they aren't inside a name."""

    def read(self, word: str, state: State, given: Given) -> Any:
        whole, found = {fold(name) for name in hero_names(state)}, []
        for words in (part.split() for part in word.split(",")):
            while words:
                size = next((n for n in range(len(words), 0, -1) if fold(" ".join(words[:n])) in whole), 1)
                found.append(" ".join(words[:size]))
                del words[:size]
        names = self.names(state)
        return names.ordered([word] if word in names else [names.find(each) for each in found])


def gain(play: Play[State], name: str, points: int) -> None:
    before = play.state.hero(name)
    room = max(0, (before.max_hope or 99) - before.scars - before.shadow)
    change_hero(play, name, shadow=before.shadow + min(points, room))
    hero = play.state.hero(name)
    worse = ", and is Miserable" if hero.miserable and not before.miserable else ""
    play.tell(f"{name} gains {min(points, room) or 'no'} Shadow, and has {hero.shadow}{worse}.")
    if hero.overcome and not before.overcome:
        lost = len(hero.flaws) >= lore.MOST_FLAWS
        fate = "with four Flaws, is lost to the Shadow" if lost else "is Ill-favoured until a Bout of Madness"
        play.remind(f"{name} has as much Shadow as Hope can bear and, from now on, {fate}.")


def call_tests(play: Play[State], points: int, source: str, names: Sequence[str]) -> None:
    play.tell(f"{lore.SOURCES[source]} {points}: {listed(names)}.")
    if skill := lore.TESTED_BY.get(source):
        play.push(*(Trial(name, "shadow", skill, stake=points) for name in names))
    else:
        for name in names:
            gain(play, name, points)


def tested(play: Play[State], trial: Trial, reading: Reading) -> None:
    gain(play, trial.hero, max(0, trial.stake - (1 + reading.icons if reading.success else 0)))


@command(
    "Shadow for the whole Company, or for those named. Each tests, but for a Misdeed.", after_end=True, only=LOREMASTER
)
def shadow(
    play: Play[State],
    points: Annotated[int, Number(1, 9), "How many points?"],
    source: Annotated[str, Name(lore.SOURCES), "From what?"],
    heroes: Annotated[tuple[str, ...], _Heroes(hero_names), "Who, if not everyone?"] = (),
) -> None:
    names = [*heroes] or [hero.name for hero in play.state.present]
    if not names:
        raise Invalid("There is no hero to test. Add the Company first.")
    call_tests(play, points, source, names)


@command("Harden Will: all of a hero's Shadow points become one Scar.", after_end=True)
def harden(play: Play[State], hero: HeroName) -> None:
    sheet = play.state.hero(hero)
    called = any(isinstance(step, Trial) and (step.aim, step.hero) == ("shadow", hero) for step in play.state.stack)
    play.require(sheet.shadow, f"{hero} has no Shadow points.")
    play.require(not sheet.overcome, f"{hero}'s Shadow is at its maximum: only a Bout of Madness clears it.")
    play.require(not called, "The will can't be hardened once a test is called.")
    change_hero(play, hero, shadow=0, scars=sheet.scars + 1)
    play.tell(f"{hero} hardens the will: no Shadow points, and {count(sheet.scars + 1, 'Scar')}.")


@command("A Bout of Madness clears a hero's Shadow points, and leaves the next Flaw.", after_end=True)
def madness(play: Play[State], hero: HeroName) -> None:
    sheet = play.state.hero(hero)
    play.require(sheet.overcome, f"{hero}'s Shadow has not reached the maximum of Hope.")
    play.require(len(sheet.flaws) < lore.MOST_FLAWS, f"{hero} has four Flaws, and is lost to the Shadow.")
    path = lore.FLAWS.get(slug(sheet.calling), ())[len(sheet.flaws) :]
    flaw = path[0] if path else f"Flaw {len(sheet.flaws) + 1} of the Shadow Path"
    change_hero(play, hero, shadow=0, flaws=(*sheet.flaws, flaw))
    play.tell(f"{hero} suffers a Bout of Madness, which clears the Shadow points. It leaves: {flaw}.")
