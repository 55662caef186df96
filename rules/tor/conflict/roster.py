"""What holds for heroes, retinues and stat blocks alike: names, abilities and leaving the game."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.tor.conflict.tracker import SIDES
from redbook.rules.tor.content.statistics import ABILITY_LENGTH, Foe
from redbook.rules.tor.field.arguments import everyone
from redbook.rules.tor.state.position import LOREMASTER, State, adversary_names, change_hero, change_troop, hero_names


def check_names(state: State) -> None:
    taken = set(SIDES)
    for name in [hero.name for hero in state.heroes] + [retinue.name for retinue in state.retinues]:
        if not name or fold(name) in taken:
            raise Invalid(f'The name "{name}" is taken. Heroes, retinues, company and enemy each need their own.')
        taken.add(fold(name))
    known = [fold(foe.name) for foe in state.adversaries]
    if "" in known or len(set(known)) < len(known):
        raise Invalid("Every adversary needs a name of its own.")


def bearers(state: State) -> Names:
    return Names("hero, retinue or adversary", [*hero_names(state), *adversary_names(state), *everyone(state)])


def sort_of(state: State, who: str) -> str:
    return "hero" if who in hero_names(state) else "retinue" if who in everyone(state) else "adversary"


@command(
    "Note a hero's Virtue or an adversary's Fell Ability, in the table's own words.", after_end=True, only=LOREMASTER
)
def ability(
    play: Play[State],
    who: Annotated[str, Name(bearers), "Whose?"],
    text: Annotated[str, Text("its name, a colon, and what it does", ABILITY_LENGTH), "The Virtue or Fell Ability"],
) -> None:
    sort = sort_of(play.state, who)
    note_ability(play, sort, who, text)
    if sort == "hero":
        play.tell(f"{who}: a Virtue is noted.")
    else:
        play.confide(LOREMASTER, f"{who}: a Fell Ability is noted.")


def note_ability(play: Play[State], sort: str, who: str, text: str) -> None:
    def gifted(foe: Foe) -> Foe:
        return replace(foe, abilities=(*foe.abilities, text))

    if sort == "hero":
        change_hero(play, who, virtues=(*play.state.hero(who).virtues, text))
    elif sort == "retinue":
        foes = play.state.retinue(who)
        for part in foes.parts:
            change_troop(play, who, part, foe=gifted(foes.foe(part)))
    else:
        play.change(adversaries=tuple(gifted(foe) if foe.name == who else foe for foe in play.state.adversaries))


@command("Take a hero, a retinue or a stat block out of the game.", starts=True, after_end=True, only=LOREMASTER)
def dismiss(play: Play[State], who: Annotated[str, Name(bearers), "Who?"]) -> None:
    state = play.state
    place = {"hero": "heroes", "retinue": "retinues", "adversary": "adversaries"}[sort_of(state, who)]
    play.change(**{place: tuple(each for each in getattr(state, place) if each.name != who)})
    play.confide(LOREMASTER if place == "adversaries" else "", f"{who} is taken out of the game.")
