"""The Political Track."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.content.characters import CAST
from redbook.rules.wotr.content.events import TITLES
from redbook.rules.wotr.content.nations import NATIONS, acts, side_of
from redbook.rules.wotr.content.regions import MAP
from redbook.rules.wotr.state import judging
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import table_cards
from redbook.rules.wotr.turn.objections import insist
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


def rouse(play: Play[State], nation: str, surely: bool = False) -> None:
    """`surely` is for a cause that no card on the table can lull."""
    if nation in play.state.active:
        return
    lulling = (card for card in table_cards.with_rule(play.state, "lulls") if _lulled(card) == nation)
    if (card := next(lulling, None)) and not surely:
        play.tell(f"{acts(nation, 'stays', 'stay')} passive, under {table_cards.title(card)}.")
        return
    play.change(active=NATIONS.ordered((*play.state.active, nation)))
    play.tell(f"{acts(nation, 'is', 'are')} now active.")
    if card:
        table_cards.happened(play, "roused")


def _lulled(card: str) -> str | None:
    does = table_cards.lasting(card)
    return MAP[does.regions[0]].nation if does else None


def settle(play: Play[State]) -> None:
    """However a nation came to be At War, it is active."""
    for nation in filter(play.state.at_war, NATIONS):
        rouse(play, nation, surely=True)


def _step(play: Play[State], nation: str, by: int) -> None:
    steps = play.state.steps[nation] + by
    play.change(steps=play.state.steps | {nation: steps})
    if steps:
        moves = acts(nation, "advances", "advance") if by < 0 else acts(nation, "falls back", "fall back")
        play.tell(f"{moves}: {count(steps, 'step')} from war.")
    else:
        play.tell(f"{acts(nation, 'goes', 'go')} to war.")


def may_advance(state: State, nation: str) -> bool:
    return state.steps[nation] > (0 if nation in state.active else 1)


def urge(play: Play[State], nation: str) -> None:
    """A step towards war, if the nation can take one."""
    if may_advance(play.state, nation):
        _step(play, nation, -1)


def provoke(play: Play[State], nation: str, region: str | None = None, attack: bool = True) -> None:
    """An attack or a capture activates first, so it can take a passive nation all the way to war."""
    state = play.state
    # Without the board, a capture stands for the attack that went before it.
    fought = attack or not state.board.followed
    lulling = table_cards.ruling(state, "lulls")
    rouse(play, nation, surely=fought and (not region or bool(table_cards.ruling(state, "lulls", region))))
    if lulling and not region and lulling not in play.state.cards:
        play.remind(f"The app wasn't told where. If it was not an attack that ends {TITLES[lulling]}, undo it.")
    if attack and side_of(nation) == "free" and may_advance(play.state, nation):
        table_cards.happened(play, "provoked")
    urge(play, nation)


def rallier(state: State, nation: str) -> str | None:
    """The Companion who stands where any die can advance that nation."""
    for name, region in state.board.characters.items():
        where = CAST[name].rallies
        if where and MAP[region].nation == nation and region in judging.regions(state, where):
            return name
    return None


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
        rouse(play, nation, surely=True)
    if rallier(play.state, nation):
        table_cards.happened(play, "provoked")
    elif passive and (card := table_cards.ruling(play.state, "holds-back")):
        insist(play, False, table_cards.rule_of(card))
    _step(play, nation, -1)


@command("Activate a nation: an enemy army entered it, or a card says so.")
def activate(play: Play[State], nation: Nation) -> None:
    if nation in play.state.active:
        play.tell(f"{acts(nation, 'is', 'are')} active already.")
    rouse(play, nation, surely=True)


@command("A nation's army was attacked, in a battle fought without the app.")
def attacked(play: Play[State], nation: Nation) -> None:
    reach(play)
    play.tell(f"{acts(nation, 'is', 'are')} attacked.")
    provoke(play, nation)
