"""Characters and Nazgûl moving on their own."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name, Number, digits
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.wotr.content.characters import CAST, CHARACTERS
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import character_moves, paths
from redbook.rules.wotr.state.hosts import Host, Troops, host_of
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn.objections import require_board
from redbook.rules.wotr.turn.phases import reach


def _flight_objection(state: State, target: str) -> str | None:
    if paths.closed_to_the_shadow(state, target):
        return f"Nazgûl can't enter {REGIONS[target]}, a Free Peoples Stronghold that is not besieged."
    return None


def flights(state: State) -> list[str]:
    return [region for region in REGIONS if not _flight_objection(state, region)]


def _walkers(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if CAST[name].level is not None)


def start_of(state: State, names: tuple[str, ...]) -> str | None:
    return next(filter(None, map(state.board.characters.get, names)), None)


def objection(state: State, names: tuple[str, ...], target: str) -> str | None:
    """Why they can't go there as a group. From a place that the app wasn't told, anywhere will do."""
    if still := [name for name in names if CAST[name].level == 0]:
        return f"{CHARACTERS.listed(still)} has Level 0, and never moves."
    places = {state.board.characters.get(name) for name in names} - {None}
    if len(places) > 1:
        return f"A group sets out from one region, and {CHARACTERS.listed(names)} are apart."
    if not (walkers := _walkers(names)):
        return _flight_objection(state, target)
    start = start_of(state, names)
    return paths.obstacle(state, walkers, start, target, paths.stride(state, walkers)) if start else None


def reachable(state: State, names: tuple[str, ...]) -> list[str]:
    start, walkers = start_of(state, names), _walkers(names)
    if not walkers or not start:
        return [region for region in REGIONS if region != start and not objection(state, names, region)]
    return [*paths.walkable(state, start, paths.stride(state, walkers), CAST[names[0]].side)][1:]


def go(play: Play[State], names: tuple[str, ...], target: str, judged: bool = True) -> None:
    state = play.state
    for name in names:
        if name not in state.in_play:
            first = Remedy("Separate him first", f"separate {name}") if name in state.companions else None
            raise Invalid(f"{CHARACTERS[name]} is not on the map.", first)
    if len(Host({}, names).sides) > 1:
        raise Invalid(f"{CHARACTERS.listed(names)} are not all of one side.")
    rule = objection(state, names, target) if judged else None
    play.require(not rule, rule or "")
    reach(play)
    play.tell(f"{CHARACTERS.listed(names)} {'arrives' if len(names) == 1 else 'arrive'} in {REGIONS[target]}.")
    character_moves.settle_in(play, names, target)


def on_the_map(state: State, given: Given) -> list[Choice]:
    places = state.board.characters
    return [Choice(name, CHARACTERS[name], REGIONS.get(places.get(name, ""), "")) for name in state.in_play]


@command("Characters move on their own, as a group.", starts=True)
def travel(
    play: Play[State],
    target: Annotated[str, Name(REGIONS), "Where to?"],
    *names: Annotated[str, Name(CHARACTERS, on_the_map), "Who goes?"],
) -> None:
    go(play, CHARACTERS.ordered(names), target)


def _companions(state: State, given: Given) -> list[Choice]:
    return [choice for choice in on_the_map(state, given) if CAST[choice.word].side == "free"]


def _havens(state: State, given: Given) -> list[Choice]:
    names = (given["name"],) if "name" in given else ()
    havens = (character_moves.destination(state, names, region) for region in REGIONS if state.is_haven(region))
    return sorted(havens, key=lambda choice: not choice.note)


@command("A Companion ends a move in a City or Stronghold, which may activate its nation.")
def arrive(
    play: Play[State],
    name: Annotated[str, Name(CHARACTERS, _companions), "Who arrives?"],
    region: Annotated[str, Name(REGIONS, _havens), "Where?"],
) -> None:
    # Without the board, the moves that brought him near were never entered.
    go(play, (name,), region, judged=bool(play.state.board.followed))


def roosts(state: State) -> dict[str, int]:
    """Where the Nazgûl are, without the Witch-king."""
    found = {region: there.get("sauron", Troops()).leaders for region, there in sorted(state.board.figures.items())}
    return {region: nazgul for region, nazgul in found.items() if nazgul}


def fliers(state: State, origin: str, number: int | None) -> Host:
    require_board(state)
    there = roosts(state).get(origin, 0)
    if not there or (number or 0) > there:
        raise Invalid(f"{REGIONS[origin]} has {there or 'no'} Nazgûl. The Witch-king goes by `travel`.")
    return host_of({"sauron": Troops(leaders=number or there)})


def _roosts(state: State, given: Given) -> list[Choice]:
    return [Choice(region, REGIONS[region], f"{nazgul} Nazgûl") for region, nazgul in roosts(state).items()]


@command("Nazgûl move on their own.", starts=True)
def fly(
    play: Play[State],
    origin: Annotated[str, Name(REGIONS, _roosts), "From where?"],
    target: Annotated[str, Name(REGIONS, lambda s, _: [Choice(r, REGIONS[r]) for r in flights(s)]), "Where to?"],
    number: Annotated[
        int | None, Number(1, 8, lambda s, given: digits(1, roosts(s).get(given.get("origin", ""), 0))), "How many?"
    ] = None,
) -> None:
    nazgul, rule = fliers(play.state, origin, number), _flight_objection(play.state, target)
    if origin == target:
        raise Invalid(f"They are in {REGIONS[origin]} already.")
    play.require(not rule, rule or "")
    reach(play)
    play.change(board=play.state.board.minus(origin, nazgul).plus(target, nazgul))
    play.tell(f"From {REGIONS[origin]} to {REGIONS[target]}: {nazgul.in_words}.")
