"""The Political Track."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.content.nations import NATIONS, acts
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn.phases import reach

NOT_AT_WAR = "can't attack, recruit by Muster die, or enter another nation except in retreat"
MUSTERING = "an Elite, or two Regulars or Leaders in any mix, each in a different free settlement of its nation"


def standing(state: State, nation: str) -> str:
    if state.at_war(nation):
        return "At War"
    return f"{count(state.steps[nation], 'step')} from war, {'active' if nation in state.active else 'passive'}"


def limits(state: State, nation: str) -> str:
    """What the nation may and may not do."""
    if state.at_war(nation):
        return f"A Muster die recruits {MUSTERING}."
    passive = "" if nation in state.active else " While passive it stops one step short of war."
    return f"Not At War, it {NOT_AT_WAR}.{passive}"


def _nations(state: State, given: Given) -> list[Choice]:
    return [Choice(nation, label, standing(state, nation)) for nation, label in NATIONS.items()]


Nation = Annotated[str, Name(NATIONS, _nations), "Which nation?"]


def rouse(play: Play[State], nation: str) -> None:
    if nation in play.state.active:
        return
    play.change(active=NATIONS.ordered((*play.state.active, nation)))
    play.tell(f"{acts(nation, 'is', 'are')} now active.")
    if nation == "rohan" and "wormtongue" in play.state.cards:
        play.remind("Wormtongue is on the table: check that this activates Rohan, and correct it if not.")


def settle(play: Play[State]) -> None:
    """However a nation came to be At War, it is active."""
    for nation in filter(play.state.at_war, NATIONS):
        rouse(play, nation)


def _step(play: Play[State], nation: str, by: int) -> None:
    steps = play.state.steps[nation] + by
    play.change(steps=play.state.steps | {nation: steps})
    if steps:
        moves = acts(nation, "advances", "advance") if by < 0 else acts(nation, "falls back", "fall back")
        play.tell(f"{moves}: {count(steps, 'step')} from war.")
    else:
        play.tell(f"{acts(nation, 'goes', 'go')} to war.")


def provoke(play: Play[State], nation: str) -> None:
    """An attack or a capture activates first, so it can take a passive nation all the way to war."""
    rouse(play, nation)
    if not play.state.at_war(nation):
        _step(play, nation, -1)


@command("Move a nation one step towards war.")
def advance(play: Play[State], nation: Nation, *, back: Annotated[bool, "A step back, by a card"] = False) -> None:
    reach(play)
    steps, passive = play.state.steps[nation], nation not in play.state.active
    if back:
        if steps == 3:
            raise Invalid(f"{acts(nation, 'is', 'are')} at the top of the track already.")
        play.require(steps, "A nation At War can't be moved back.")
        _step(play, nation, +1)
        return
    if steps == 0:
        raise Invalid(f"{acts(nation, 'is', 'are')} At War already.")
    if passive and steps == 1:
        rule = f"{acts(nation, 'is', 'are')} passive, and a passive nation stops one step short of war."
        play.require(False, rule, Remedy("Activate it first", f"activate {nation}"))
        rouse(play, nation)
    _step(play, nation, -1)
    if passive and "threats-and-promises" in play.state.cards:
        play.remind("Threats and Promises is on the table: a Muster die can't advance a passive nation.")


@command("Activate a nation: an enemy army entered it, or a card says so.")
def activate(play: Play[State], nation: Nation) -> None:
    if nation in play.state.active:
        play.tell(f"{acts(nation, 'is', 'are')} active already.")
    rouse(play, nation)


@command("A nation's army was attacked, in a battle fought without the app.")
def attacked(play: Play[State], nation: Nation) -> None:
    reach(play)
    play.tell(f"{acts(nation, 'is', 'are')} attacked.")
    provoke(play, nation)
