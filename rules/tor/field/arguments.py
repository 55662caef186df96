"""The arguments and objections that many commands share."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.field import engagement
from redbook.rules.tor.state.position import LOREMASTER, State, hero_names, retinue_names

NEXT_ROUND = Remedy("Next round first", "round")


def _next_first(state: State, given: Given) -> list[Choice]:
    waiting = engagement.to_act(state)
    heroes = waiting + [hero for hero in state.heroes if hero not in waiting]
    return [
        Choice(h.name, h.name, ", ".join([*h.conditions, "has acted"] if h.acted else h.conditions)) for h in heroes
    ]


def _skills(state: State, given: Given) -> list[Choice]:
    ranks = state.hero(given["hero"]).skills if "hero" in given else {}
    order = sorted(SKILLS, key=lambda skill: -ranks.get(skill, 0))
    return [Choice(skill, SKILLS[skill], f"{ranks[skill]}d" if skill in ranks else "") for skill in order]


def require_loremaster(play: Play[State], what: str) -> None:
    """For a command that touches a secret only with some arguments. Like `only=`, it can't be forced."""
    if not play.seat.plays(LOREMASTER):
        raise Invalid(f"{what} is for the Loremaster to enter.")


def everyone(state: State) -> Names:
    return Names("hero or retinue", [*hero_names(state), *retinue_names(state)])


HERO, RETINUE, SKILL = Name(hero_names), Name(retinue_names), Name(SKILLS, _skills)
HeroName = Annotated[str, HERO, "Which hero?"]
Actor = Annotated[str, Name(hero_names, _next_first), "Who acts?"]
RetinueName = Annotated[str, RETINUE, "Which retinue?"]
Hope = Annotated[bool, "Spend 1 Hope for +1d"]
