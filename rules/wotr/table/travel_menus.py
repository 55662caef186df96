"""The menus of Characters and Nazgûl who move on their own. A deed that stands for a region has it as its id."""

from collections.abc import Callable, Sequence
from itertools import combinations

from msgspec.structs import replace

from redbook.rules.core.deeds import Deed, Intent, Menu, Says, opens
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.armies import travelling
from redbook.rules.wotr.content.characters import CAST, CHARACTERS
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import character_moves, paths
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table.atlas import on_map
from redbook.rules.wotr.table.payment import CHEAPEST, paying


def _yet_to_move(state: State) -> State:
    """Without the figures that the open card has moved."""
    board, in_play = state.board, state.in_play
    for region, host in state.open_card.arrived.items() if state.open_card else ():
        board, in_play = board.minus(region, host), tuple(name for name in in_play if name not in host.characters)
    return replace(state, board=board, in_play=in_play)


def travellers(sight: Sight[State], by: str = CHEAPEST, side: str = "") -> Menu | Intent:
    state = _yet_to_move(sight.state)
    names = [name for name in state.in_play if CAST[name].level != 0 and side in ("", CAST[name].side)]
    places = {name: REGIONS.get(state.board.characters.get(name, ""), "") for name in names}
    deeds = [Deed(opens(company, n, by), CHARACTERS[n], places[n], CAST[n].key, seat=CAST[n].side) for n in names]
    if not deeds:
        return Says("No Character who can move is on the map.")
    return Menu("Who moves?", deeds) if deeds[1:] else deeds[0].intent


def company(sight: Sight[State], name: str, by: str = CHEAPEST) -> Menu | Intent:
    """Companions who stand together can go as a group, at the pace of the fastest."""
    board = _yet_to_move(sight.state).board
    place = board.characters.get(name) if CAST[name].side == "free" else None
    mates = [each for each in board.host(place, "free").characters if each != name] if place else []
    if not mates:
        return on_map(opens(journey, (name,), by))
    sizes = dict.fromkeys([0, len(mates), *range(1, len(mates))])
    groups = [CHARACTERS.ordered((name, *others)) for size in sizes for others in combinations(mates, size)]
    deeds = [
        Deed(on_map(opens(journey, g, by)), CHARACTERS.listed(g), f"up to {paths.stride(sight.state, g)} regions")
        for g in groups
    ]
    return Menu("Alone, or with whom?", deeds)


def _regions(title: str, open_to: Sequence[str], deed: Callable[[str], Deed], why_not: str) -> Menu:
    """All of them, so that typing finds any, and one that is out of reach can be forced."""
    closed = [deed(region)._replace(why_not=why_not) for region in REGIONS if region not in open_to]
    return Menu(title, [*map(deed, open_to), *closed])


def _landmark(state: State, region: str, side: str) -> str:
    host, hunted = state.board.host(region, side), side == "shadow" and region == state.region and not state.in_mordor
    return ", ".join(filter(None, ["the Ring-bearers" if hunted else "", host.in_brief if host.units else ""]))


def _by_interest(state: State, regions: Sequence[str], side: str) -> list[str]:
    hunted = state.region if side == "shadow" and not state.in_mordor else None
    return sorted(regions, key=lambda region: (region != hunted, -state.board.units(region, side)))


def journey(sight: Sight[State], names: tuple[str, ...], by: str = CHEAPEST) -> Menu:
    state, side = sight.state, CAST[names[0]].side

    def deed(region: str) -> Deed:
        note = character_moves.destination(state, names, region, _landmark(state, region, side)).note
        return Deed(paying(state, f"travel {region} {' '.join(names)}", by), REGIONS[region], note, id=region)

    reach = _by_interest(state, travelling.reachable(state, names), side)
    return _regions(f"{CHARACTERS.listed(names)}: where to?", reach, deed, "out of reach")


def roosts(sight: Sight[State], by: str = CHEAPEST) -> Menu | Intent:
    state = _yet_to_move(sight.state)
    found = travelling.roosts(state)
    king = [state.board.characters["witch-king"]] if "witch-king" in state.board.characters else []
    if not found and not king:
        return Says("No Nazgûl is on the map.")

    def deed(region: str) -> Deed:
        there = [f"{found[region]} Nazgûl" if region in found else "", "Witch-king" if region in king else ""]
        return Deed(opens(flight, region, by), REGIONS[region], ", ".join(filter(None, there)), id=region)

    return _regions("Nazgûl fly from where?", [*dict.fromkeys([*king, *found])], deed, "no Nazgûl that can fly")


def flight(sight: Sight[State], origin: str, by: str = CHEAPEST) -> Menu | Intent:
    state = _yet_to_move(sight.state)
    there = travelling.roosts(state).get(origin, 0)
    deeds = [Deed(on_map(opens(landing, origin, n, by)), f"{n} Nazgûl", key=str(n)) for n in range(there, 0, -1)]
    if state.board.characters.get("witch-king") == origin:
        deeds.append(Deed(on_map(opens(journey, ("witch-king",), by)), "The Witch-king", key=CAST["witch-king"].key))
    if not deeds:
        return Says(f"{REGIONS[origin]} has no Nazgûl that can fly.")
    return Menu(f"Who flies from {REGIONS[origin]}?", deeds) if deeds[1:] else deeds[0].intent


def landing(sight: Sight[State], origin: str, number: int, by: str = CHEAPEST) -> Menu:
    state = sight.state

    def deed(region: str) -> Deed:
        line = paying(state, f"fly {origin} {region} {number}", by)
        return Deed(line, REGIONS[region], _landmark(state, region, "shadow"), id=region)

    reach = _by_interest(state, [region for region in travelling.flights(state) if region != origin], "shadow")
    return _regions(f"{number} Nazgûl: where to?", reach, deed, "closed to them")
