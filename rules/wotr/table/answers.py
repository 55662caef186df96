"""`at` and `left`, each of which answers several procedures."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name, Parsed
from redbook.rules.core.commands import command
from redbook.rules.core.play import Play
from redbook.rules.wotr.armies import stacking
from redbook.rules.wotr.battle import aftermath, casualties
from redbook.rules.wotr.battle.forces import names_a_nation
from redbook.rules.wotr.cards import resolving
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import hunt, whereabouts
from redbook.rules.wotr.state.armies import read_units
from redbook.rules.wotr.state.card_piles import Resolving
from redbook.rules.wotr.state.hosts import Listed, Troops, read_figures
from redbook.rules.wotr.state.manoeuvres import Placing, Retreating, Trimming
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import card_choices


def places(state: State, given: Given) -> list[Choice]:
    match state.top:
        case Retreating(region, side):
            return aftermath.refuges(state, region, side)
        case Placing():
            return whereabouts.choices(state)
        case Resolving():
            aiming = (effect for effect in resolving.open_effects(state) if effect.at)
            return [
                Choice(deed.id, deed.label, deed.note) for each in aiming for deed in card_choices.regions(state, each)
            ]
    return hunt.reveal_choices(state, given)


@command("The region that is asked for: of a reveal, a retreat, a Character or a card.", answers="region")
def at(play: Play[State], region: Annotated[str, Name(REGIONS, places), "Where?"]) -> None:
    match play.state.top:
        case Retreating():
            aftermath.fall_back(play, region)
        case Placing():
            whereabouts.stand(play, region)
        case _:
            hunt.stand_revealed(play, region)


class _Left(Parsed):
    def read(self, word: str, state: State, given: Given) -> Listed:
        if state.board.followed or names_a_nation(word):
            return read_figures(word)
        return Listed({}, (), Troops(*read_units(word)), leaders_given=False)


_LEFT = _Left("Regulars and Elites, such as 3/1", read_figures, casualties.offered, counted=("Regulars", "Elites"))


@command("What is left of an army after its casualties, or over its stacking limit.", answers="left")
def left(
    play: Play[State],
    survivors: Annotated[Listed, _LEFT, "What is left?"],
    *,
    short: Annotated[bool, "No Regular was free to replace an Elite"] = False,
) -> None:
    if isinstance(play.state.top, Trimming):
        stacking.trim(play, survivors)
    else:
        casualties.take(play, survivors, short)
