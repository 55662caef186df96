"""The arguments and objections that many commands share."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.field import engagement
from redbook.rules.tor.state.position import LOREMASTER, State, hero_names, retinue_names
from redbook.rules.tor.state.sheets import Part, Retinue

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


class Kin(Name):
    """One kind of a retinue's minions, by its stat block's name."""

    def __init__(self) -> None:
        super().__init__(Names("kind of minion", ()))

    def resolve(self, given: Given, state: State) -> Name:
        named = given.get("retinue") or given.get("who")
        retinues = [foes for foes in state.standing if foes.name == named] or state.standing
        return Name(Names("kind of minion", [foes.label(part) for foes in retinues for part in foes.kinds]))


def kind_of(foes: Retinue, label: str) -> Part:
    """The front, if none is named."""
    found = [part for part in foes.kinds if foes.label(part) == label]
    if label and not found:
        raise Invalid(f"{foes.name}: no {label} stands among them.")
    return found[0] if label else foes.front


HERO, RETINUE, SKILL = Name(hero_names), Name(retinue_names), Name(SKILLS, _skills)
HeroName = Annotated[str, HERO, "Which hero?"]
Actor = Annotated[str, Name(hero_names, _next_first), "Who acts?"]
RetinueName = Annotated[str, RETINUE, "Which retinue?"]
Hope = Annotated[bool, "Spend 1 Hope for +1d"]
