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
from redbook.rules.tor.content.abilities import Ability
from redbook.rules.tor.content.rolls import Reading
from redbook.rules.tor.field.arguments import HERO, HeroName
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


def grieve(play: Play[State], name: str) -> None:
    """Harm to a Fellowship Focus brings 1 Shadow, with no test."""
    for hero in play.state.present:
        if hero.focus == name:
            play.tell(f"{name} is {hero.name}'s Fellowship Focus.")
            gain(play, hero.name, 1)


def call_tests(
    play: Play[State], points: int, source: str, names: Sequence[str], penalty: Ability | None = None
) -> None:
    play.tell(f"{lore.SOURCES[source]} {points}: {listed(names)}.")
    if skill := lore.TESTED_BY.get(source):
        play.push(*(Trial(name, "shadow", skill, source, stake=points, penalty=penalty) for name in names))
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
    *,
    scar: Annotated[bool, "A Scar besides, as for murder or serving the Enemy"] = False,
) -> None:
    names = [*heroes] or [hero.name for hero in play.state.present]
    if not names:
        raise Invalid("There is no hero to test. Add the Company first.")
    for hero in map(play.state.hero, names if scar else ()):
        most = hero.max_hope or 99
        scars = min(most, hero.scars + 1)
        change_hero(play, hero.name, scars=scars, shadow=min(hero.shadow, most - scars))
        play.tell(f"{hero.name} has {count(scars, 'Scar')}.")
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
    grieve(play, hero)


@command("Name a hero's Fellowship Focus, or none.", after_end=True)
def bond(play: Play[State], hero: HeroName, focus: Annotated[str, HERO, "Who is the Fellowship Focus?"] = "") -> None:
    if focus == hero:
        raise Invalid("A Fellowship Focus is another hero.")
    change_hero(play, hero, focus=focus)
    play.tell(f"{hero}'s Fellowship Focus is {focus or 'nobody'}.")
