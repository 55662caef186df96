"""The stacking limits, and the Leaders that can't stand alone."""

from itertools import product

from msgspec.structs import replace

from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.armies.choosing import part_of
from redbook.rules.wotr.content.nations import FREE_NATIONS
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship.paths import shut_in
from redbook.rules.wotr.state.armies import GARRISON, STACK
from redbook.rules.wotr.state.hosts import Host, Listed, Troops, host_of
from redbook.rules.wotr.state.manoeuvres import Trimming
from redbook.rules.wotr.state.position import State


def limit(state: State, region: str, side: str) -> int:
    return GARRISON if shut_in(state, region, side) else STACK


def excess(state: State, region: str, side: str) -> int:
    return max(0, state.board.units(region, side) - limit(state, region, side))


def rule(state: State, region: str, side: str) -> str:
    place = "A besieged Stronghold" if shut_in(state, region, side) else "A region"
    return f"{place} holds {limit(state, region, side)} units at most"


def enforce(play: Play[State], region: str) -> None:
    """Asks what stays, of each army there that is over its limit."""
    for side in play.state.board.sides_in(region):
        if excess(play.state, region, side) and Trimming(region, side) not in play.state.stack:
            play.push(Trimming(region, side))


def asked(state: State) -> Trimming:
    assert isinstance(state.top, Trimming)
    return state.top


def ways_to_fit(host: Host, units: int) -> list[Host]:
    """Every part of the army that has so many units, those with the most Elites first."""
    shares = [
        [Troops(r, e, troops.leaders) for r in range(troops.regulars + 1) for e in range(troops.elites + 1)]
        for troops in host.troops.values()
    ]
    fitting = (share for share in product(*shares) if sum(troops.units for troops in share) == units)
    ways = [host_of(dict(zip(host.troops, share, strict=True)), host.characters) for share in fitting]
    return sorted(ways, key=lambda way: (-way.total.elites, -len(way.troops)))


def staying(host: Host, listed: Listed, where: str) -> Host:
    """The part that is named, with the army's Characters, and with its Leaders unless they were counted."""
    return part_of(host, listed, where) + listed.unsaid_leaders(host) + Host({}, host.characters)


def require_fit(play: Play[State], host: Host, kept: Host, units: int, rule: str) -> None:
    if not kept.units:
        raise Invalid("At least one unit stays.")
    play.require(kept.units <= units, f"{rule}, and that is {kept.units}.")
    needless = f"Only the excess goes, so {count(min(units, host.units), 'unit')} stay, with every Leader."
    play.require(kept.units >= min(units, host.units) and kept.total.leaders == host.total.leaders, needless)


def send_back(play: Play[State], region: str, gone: Host) -> None:
    if gone:
        play.change(board=play.state.board.minus(region, gone))
        play.tell(f"From {REGIONS[region]} back to the reinforcements: {gone.in_words}.")


def trim(play: Play[State], listed: Listed) -> None:
    state, frame = play.state, asked(play.state)
    region, side = frame.region, frame.side
    host = state.board.host(region, side)
    kept = staying(host, listed, REGIONS[region])
    require_fit(play, host, kept, limit(state, region, side), rule(state, region, side))
    play.pop()
    send_back(play, region, host - kept)
    action = state.action_dice.action if state.action_dice else None
    if action and action.purpose == "march" and region in action.arrived:
        # The excess is taken from those that moved, which leaves the others free for the die's second move.
        arrived = action.arrived | {region: action.arrived[region] - (host - kept)}
        play.change_in("action_dice", action=replace(action, arrived=arrived))


def resume(play: Play[State]) -> None:
    frame = asked(play.state)
    if not excess(play.state, frame.region, frame.side):
        play.pop()


def cancel(play: Play[State]) -> None:
    frame = asked(play.state)
    play.pop()
    play.remind(f"{REGIONS[frame.region]} is left over its limit.")


def settle(play: Play[State]) -> None:
    """A Free Peoples Leader who is ever without a unit is removed."""
    for region, there in play.state.board.figures.items():
        if there.keys() & FREE_NATIONS and not play.state.board.units(region, "free"):
            lost = Host(play.state.board.host(region, "free").troops)
            board = play.state.board.minus(region, lost)
            for nation, troops in lost.troops.items():
                board = board.with_dead(nation, board.dead(nation) + troops)
            play.change(board=board)
            play.tell(f"Left without a unit in {REGIONS[region]}, and so lost: {lost.in_words}.")
