"""The one mover of armies: for a die, a card, an advance and a retreat."""

from functools import cache, partial
from itertools import pairwise
from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name, Several
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.armies import stacking
from redbook.rules.wotr.armies.choosing import FIGURES, Whose, army_in, part_of
from redbook.rules.wotr.armies.terms import ONE_STEP, Marching
from redbook.rules.wotr.content.characters import CAST, CHARACTERS
from redbook.rules.wotr.content.nations import NATIONS, SIDES, acts, enemy_of, side_of
from redbook.rules.wotr.content.regions import MAP, REGIONS, SETTLEMENTS, distances
from redbook.rules.wotr.fellowship import character_moves
from redbook.rules.wotr.fellowship.paths import shut_in
from redbook.rules.wotr.state.hosts import Host, Listed, Troops, host_of
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import settlements, table_cards
from redbook.rules.wotr.turn.objections import require_board
from redbook.rules.wotr.turn.phases import reach
from redbook.rules.wotr.turn.politics import rouse


def mobile(host: Host) -> Host:
    """Without the Characters of Level 0, who never move."""
    return Host(host.troops, tuple(name for name in host.characters if CAST[name].level != 0))


def at_peace(state: State, host: Host) -> Host:
    """Its figures that are bound by their nation's not being At War. Nazgûl never are."""
    bound = host_of({nation: troops for nation, troops in host.troops.items() if not state.at_war(nation)})
    return bound - host_of({"sauron": Troops(leaders=bound.of("sauron").leaders)})


def kept_out(state: State, host: Host, region: str) -> Host:
    """Its figures that can't cross that region's border."""
    bound = at_peace(state, host).troops
    return host_of({nation: troops for nation, troops in bound.items() if MAP[region].nation not in (None, nation)})


def blocked(state: State, region: str, side: str) -> bool:
    """By an enemy army in the field."""
    siege = state.siege_of(region)
    return siege.side != side if siege else bool(state.board.units(region, enemy_of(side)))


def split_objection(whole: Host, part: Host) -> str | None:
    rest = whole - part
    if not part.units:
        return f"An army needs a Regular or an Elite, and this is only {part.in_words}."
    if stuck := (part - mobile(part)).characters:
        return f"{CHARACTERS.listed(stuck)} has Level 0, and never moves."
    if whole.side == "free" and rest.total.leaders and not rest.units:
        return f"A Free Peoples Leader can't be left without a unit: that strands {Host(rest.troops).in_words}."
    return None


def entry_objection(state: State, host: Host, region: str) -> str | None:
    if blocked(state, region, host.side):
        enemy = state.board.host(region, enemy_of(host.side))
        return f"An enemy army can only be attacked, and {REGIONS[region]} has {enemy.in_brief}."
    if closed := table_cards.closure(state, region, host.side):
        return closed
    if barred := kept_out(state, host, region):
        peaceful, nation = acts(next(iter(barred.troops)), "is", "are"), NATIONS[MAP[region].nation or ""]
        return f"{peaceful} not At War, so {barred.in_words} can't cross the border of {nation}."
    return None


def routes(state: State, origin: str, host: Host, terms: Marching = ONE_STEP) -> list[tuple[str, ...]]:
    """Every way that those figures can go, as the regions that it enters. The shortest come first."""
    if shut_in(state, origin, host.side) and not terms.garrisons:
        return []
    if not terms.steps:
        return [(region,) for region in MAP if region != origin and not entry_objection(state, host, region)]
    found: list[tuple[str, ...]] = [(origin,)]
    barred = cache(partial(entry_objection, state, host))
    for path in found:
        onward = (there for there in MAP[path[-1]].borders if len(path) <= terms.steps and there not in path)
        found += [(*path, there) for there in onward if not barred(there)]
    return [path[1:] for path in found[1:]]


def able(state: State, origin: str, host: Host, target: str) -> Host | None:
    """As much of the host as can take that step, if any of it can."""
    part = mobile(host) - kept_out(state, host, target)
    stopped = shut_in(state, origin, host.side) or entry_objection(state, part, target)
    return None if stopped or split_objection(state.board.host(origin, host.side), part) else part


def destinations(state: State, origin: str, host: Host) -> list[str]:
    """The neighbours to which the host can march, or at least its figures that may cross the border."""
    return [target for target in MAP[origin].borders if able(state, origin, host, target)]


def disturbs(state: State, region: str, side: str) -> bool:
    """Whether passing through would capture a Settlement or activate a nation."""
    nation, taken = MAP[region].nation, region in SETTLEMENTS and state.holder(region) != side
    return bool(
        (taken and not state.siege_of(region)) or (nation and side_of(nation) != side and nation not in state.active)
    )


def shift(play: Play[State], origin: str, target: str, host: Host, retreating: bool = False) -> None:
    """Moves the figures, with all that follows from leaving one region and entering the other."""
    side, besieged = host.side, play.state.siege_of(origin)
    play.change(board=play.state.board.minus(origin, host).plus(target, host), last_round=None)
    if besieged and not play.state.siege_of(origin):
        play.tell(f"The siege of {REGIONS[origin]} is {'lifted' if besieged.side == side else 'over'}.")
        occupy(play, origin)
    if not retreating:
        if (nation := MAP[target].nation) and side_of(nation) != side:
            rouse(play, nation)
        occupy(play, target)


def occupy(play: Play[State], region: str) -> None:
    """A Settlement falls to an enemy army that has it to itself."""
    present = play.state.board.sides_in(region)
    if region in SETTLEMENTS and len(present) == 1 and present[0] != play.state.holder(region):
        settlements.change_hands(play, region)


def _length(origin: str, path: tuple[str, ...]) -> int:
    return sum(distances(here)[there] for here, there in pairwise((origin, *path)))


def move(
    play: Play[State], origin: str, target: str, host: Host, terms: Marching = ONE_STEP, via: tuple[str, ...] = ()
) -> None:
    state, side = play.state, host.side
    if origin == target:
        raise Invalid(f"The army is in {REGIONS[origin]} already.")
    ways = (way for way in routes(state, origin, host, terms) if way[-1] == target and {*via} <= {*way})
    path = next(ways, (*via, target))
    for region in path:
        # Forcing can't put two armies in one field.
        if blocked(state, region, side):
            raise Invalid(entry_objection(state, host, region) or "")
    free = terms.garrisons or not shut_in(state, origin, side)
    play.require(free, f"The garrison of {REGIONS[origin]} is besieged, and can't move.")
    if terms.steps:
        far, by = _length(origin, path), f" by {REGIONS.listed(via)}" if via else ""
        way = f"{REGIONS[target]} is {count(far, 'region')} from {REGIONS[origin]}{by}"
        play.require(far <= terms.steps, f"{way}, and an army moves {terms.steps}.")
        play.require(
            far == len(path) or far > terms.steps, f"No way from {REGIONS[origin]} to {REGIONS[target]} is open."
        )
    whole = state.board.host(origin, side)
    for objection in (split_objection(whole, host), *(entry_objection(state, host, region) for region in path)):
        play.require(not objection, objection or "")
    reach(play)
    play.tell(f"{SIDES[side]} march from {REGIONS[origin]} to {REGIONS[target]}: {host.in_brief}.")
    for here, there in pairwise((origin, *path)):
        shift(play, here, there, host)
    character_moves.settle_in(play, host.characters, target)
    stacking.enforce(play, target)


def marchers(state: State, origin: str, figures: Listed | None, side: str | None) -> Host:
    require_board(state)
    whole = army_in(state, origin, figures, side)
    return part_of(whole, figures, REGIONS[origin]) if figures else mobile(whole)


def armies(state: State, given: Given) -> list[Choice]:
    board, regions = state.board, sorted(region for region in state.board.figures if state.board.sides_in(region))
    return [Choice(r, REGIONS[r], "; ".join(board.host(r, s).in_brief for s in board.sides_in(r))) for r in regions]


def _destinations(state: State, given: Given) -> list[Choice]:
    if not state.board.sides_in(origin := given.get("origin", "")) or not state.board.followed:
        return []
    return [Choice(region, REGIONS[region]) for region in destinations(state, origin, army_in(state, origin))]


Origin = Annotated[str, Name(REGIONS, armies), "Which army?"]
Part = Annotated[Listed | None, FIGURES, "Which figures, if not all"]


@command("Move an army. Captures, politics and lifted sieges follow.", starts=True)
def march(
    play: Play[State],
    origin: Origin,
    target: Annotated[str, Name(REGIONS, _destinations), "Where to?"],
    figures: Part = None,
    *,
    via: Annotated[tuple[str, ...], Several(REGIONS), "Regions on the way, on a longer move"] = (),
    side: Whose = None,
) -> None:
    move(play, origin, target, marchers(play.state, origin, figures, side), via=via)
