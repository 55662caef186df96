"""Taking up the whole board, leaving it, and correcting it."""

from collections.abc import Container
from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import SWITCH, Name
from redbook.rules.core.commands import command
from redbook.rules.core.events import Corrected
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.armies import stacking
from redbook.rules.wotr.armies.choosing import FIGURES, newcomers
from redbook.rules.wotr.armies.losses import fitted, main_nation
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.nations import NATIONS, SIDES, enemy_of, side_of
from redbook.rules.wotr.content.regions import MAP, REGIONS, STRONGHOLDS, distances
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.board import Board
from redbook.rules.wotr.state.hosts import Host, Listed, Troops, host_of
from redbook.rules.wotr.state.manoeuvres import Placing
from redbook.rules.wotr.state.position import State


def _likeliest_nation(board: Board, region: str, side: str) -> str:
    nearest = (main_nation(board.host(r, side)) if board.units(r, side) else MAP[r].nation for r in distances(region))
    return next(nation for nation in nearest if nation and side_of(nation) == side)


def _borrowed(board: Board, host: Host, lenders: list[str]) -> Board:
    """With what the reinforcements lack of the host taken from those regions, the first first."""
    for region in lenders:
        lacking = host - host_of({nation: board.pool(nation) for nation in host.troops})
        if not lacking.troops:
            break
        board = board.minus(region, Host(lacking.troops))
        if host.side == "free" and not board.units(region, "free"):
            board = board.cleared(region, "free")
    return board


def _as_told(board: Board, region: str, side: str, army: Army, guessed: Container[str] = ()) -> Board:
    """With an army that was typed without its nations, as far as the reinforcements and `guessed` have the figures."""
    there = board.host(region, side)
    host = fitted(there, army, Host(), _likeliest_nation(board, region, side))
    board = _borrowed(board.cleared(region, side), host, [near for near in distances(region) if near in guessed])
    troops = {nation: each - (each - board.pool(nation)) for nation, each in host.troops.items()}
    return board.plus(region, host_of(troops))


def remembered(state: State, guessed: Container[str] = ()) -> Board:
    """The set-up, with the captures, the last survivors and the sieges that the app was told of.

    An army that it was told of may take its figures from the `guessed` regions.
    """
    board = state.board
    if board.followed:
        return board
    for region in state.captured:
        if not state.siege_of(region):
            board = board.cleared(region, MAP[region].owner or "")
    for each in state.survivors:
        board = _as_told(board, each.region, each.side, each.army if each.stands else Army(), guessed)
    for region in [*board.figures]:
        if len(board.sides_in(region)) > 1 and not state.siege_of(region):
            board = _as_told(board, region, enemy_of(state.holder(region) or "free"), Army())
    for siege in state.sieges:
        if siege.region:
            board = _as_told(board, siege.region, enemy_of(siege.side), siege.garrison, guessed)
            board = _as_told(board, siege.region, siege.side, siege.besieger, guessed)
    return board


@command("Follow every figure on the board, from what the app remembers, or stop.", starts=True, verb="board")
def follow_board(play: Play[State], followed: Annotated[bool, SWITCH, "Follow every figure on the board?"]) -> None:
    state = play.state
    if followed == state.board.followed:
        raise Invalid(f"The board is {'on' if followed else 'off'} already.")
    if not followed:
        # A siege stands for its own hunters, who must leave with it.
        hunt = state.hunt if state.siege_of(state.region) else state.hunted
        play.change(board=replace(state.board, followed=False), sieges=state.besieged, hunt=hunt, engaged=None)
        play.change(last_round=None)
        play.tell("The armies are left to the table.")
        return
    guessed = state.board.figures.keys() - {s.region for s in state.survivors} - {s.region for s in state.sieges}
    board, unlent = remembered(state, guessed), remembered(state)
    play.change(board=replace(board, followed=True), sieges=(), survivors=(), last_round=None)
    play.change_in("hunt", nazgul=False, army=False)
    play.tell("The app follows every figure on the board.")
    if state.turn > 1 or state.phase == "actions":
        play.remind("It has the armies as it last knew them: correct those that have moved since, and the casualties.")
    if lent := sorted(region for region in guessed if board.figures.get(region) != unlent.figures.get(region)):
        play.remind(f"The armies of its battles needed figures, which it took from {REGIONS.listed(lent)}.")
    for siege in state.sieges:
        if not play.state.siege_of(siege.region):
            play.remind(f"The siege of {siege.besieger} against {siege.garrison} is not on the map: enter it again.")
    play.push(*(Placing((name,), "unknown") for name in state.in_play if name not in state.board.characters))


def put(play: Play[State], region: str, troops: dict[str, Troops], names: tuple[str, ...] = ()) -> None:
    """The nations named have just these figures there. The difference is the reinforcements'."""
    board = play.state.board
    for name in names:
        if name not in play.state.in_play:
            raise Invalid(f"{CHARACTERS[name]} is not in play.")
    for nation, wanted in troops.items():
        if lacking := wanted - board.figures.get(region, {}).get(nation, Troops()) - board.pool(nation):
            short = host_of({nation: lacking}).in_words
            raise Invalid(
                f"The reinforcements lack {short}. First correct the region or the casualties that have them."
            )
    play.change(board=board.with_troops(region, troops).plus(region, Host({}, names)), last_round=None)


def require_lawful(play: Play[State], region: str) -> None:
    state = play.state
    if len(state.board.sides_in(region)) > 1 and region not in STRONGHOLDS:
        raise Invalid(f"Both sides would have an army in {REGIONS[region]}, and only a siege allows that.")
    free = state.board.host(region, "free")
    play.require(free.units or not free.troops, f"A Free Peoples Leader needs a unit, and {REGIONS[region]} has none.")
    for side in SIDES:
        over = (
            f"{stacking.rule(state, region, side)}, and {REGIONS[region]} would have {state.board.units(region, side)}."
        )
        play.require(not stacking.excess(state, region, side), over)


@command("Correct a region: the nations named have these figures there, and the Characters named.", starts=True)
def place(
    play: Play[State],
    region: Annotated[str, Name(REGIONS), "Which region?"],
    figures: Annotated[Listed, FIGURES, "What stands there?"],
) -> None:
    state = play.state
    troops = newcomers(state, region, figures)
    put(play, region, troops, figures.characters)
    if troops:
        sides = {*map(side_of, troops)}
        play.change(survivors=tuple(s for s in state.survivors if s.region != region or s.side not in sides))
    if state.board.followed:
        require_lawful(play, region)
    named = [*(f"{NATIONS[n]} {each}" for n, each in troops.items()), *map(CHARACTERS.__getitem__, figures.characters)]
    play.record(Corrected(f"Corrected {REGIONS[region]}: {', '.join(named)}."))
