"""Applying the conditions and places that cards and Characters state as data."""

from collections.abc import Iterable, Iterator

from redbook.rules.wotr.content.characters import CAST
from redbook.rules.wotr.content.conditions import COMPANION, LESSER_NAZGUL, NAZGUL, Condition, Where
from redbook.rules.wotr.content.nations import NATIONS, SIDES, enemy_of
from redbook.rules.wotr.content.regions import MAP, SETTLEMENTS, STRONGHOLDS
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import State

_SORTS = {
    "settlement": {*SETTLEMENTS},
    "city-or-stronghold": {region for region, place in MAP.items() if place.points},
    "stronghold": {*STRONGHOLDS},
}


def has(host: Host, wanted: Iterable[str]) -> bool:
    """Any one of them."""

    def present(name: str) -> bool:
        if name == COMPANION:
            return any(CAST[each].side == "free" for each in host.characters)
        if name in (NAZGUL, LESSER_NAZGUL):
            return bool(host.nazgul if name == NAZGUL else host.of("sauron").leaders)
        return bool(host.of(name).units) if name in NATIONS else name in host.characters

    return any(map(present, wanted))


def is_free(state: State, region: str, side: str) -> bool:
    """Of enemy armies and enemy Settlements. A Stronghold is free for whoever besieges it."""
    if siege := state.siege_of(region):
        return siege.side == side
    held = region in SETTLEMENTS and state.holder(region) != side
    return not held and not state.board.units(region, enemy_of(side))


def _on_the_map(state: State, where: Where, region: str) -> bool:
    """All that can be told without the figures."""
    place, card = MAP[region], state.open_card
    return bool(
        (not where.nations or place.nation in where.nations)
        and (not where.land_of or place.owner == where.land_of)
        and (not where.not_land_of or place.owner != where.not_land_of)
        and (not where.at_peace or (place.nation and not state.at_war(place.nation)))
        and (not where.holds or region in _SORTS[where.holds])
        and (not where.held_by or state.holder(region) == where.held_by)
        and (not where.ring_bearers or (region == state.region and not state.in_mordor))
        and (where.siege != "outside" or (region in STRONGHOLDS and state.holder(region) != where.army))
        and (not where.there or (card and card.target == region))
    )


def _with_figures(state: State, where: Where, region: str) -> bool:
    if where.army and not state.board.units(region, where.army):
        return False
    if where.has and not any(has(state.board.host(region, s), where.has) for s in SIDES if where.army in (None, s)):
        return False
    if where.mixed and sum(bool(each.units) for each in state.board.host(region, where.army or "").troops.values()) < 2:
        return False
    if where.siege:
        stands = (
            "none" if not (siege := state.siege_of(region)) else "outside" if siege.side == where.army else "inside"
        )
        if stands == "inside" or where.siege not in (stands, "not-inside"):
            return False
    return not where.free_for or is_free(state, region, where.free_for)


def _could_be(state: State, wanted: tuple[str, ...]) -> bool:
    return not wanted or has(Host({}, state.in_play), wanted) or any(name not in (*CAST, COMPANION) for name in wanted)


def _fitting(state: State, where: Where) -> Iterator[str]:
    mapped = state.board.followed
    candidates: Iterable[str] = (where.regions or MAP) if mapped or _could_be(state, where.has) else ()
    if mapped and where.army:
        candidates = filter(state.board.figures.__contains__, candidates)
    found = (r for r in candidates if _on_the_map(state, where, r) and (not mapped or _with_figures(state, where, r)))
    if other := where.beside or where.near:
        centres = regions(state, other)
        close = {border for centre in centres for border in MAP[centre].borders} | {*(centres if where.near else ())}
        found = (region for region in found if region in close)
    yield from found
    if where.or_:
        yield from _fitting(state, where.or_)


def regions(state: State, where: Where) -> list[str]:
    """With the board off, those that may fit for all that the app knows."""
    return [*dict.fromkeys(_fitting(state, where))]


def anywhere(state: State, where: Where) -> bool:
    return any(_fitting(state, where))


def _somewhere(state: State, where: Where) -> bool | None:
    found = regions(state, where)
    if state.board.followed or not found or not where.reads_figures:
        return bool(found)
    told = where.siege == "outside" and not where.has and any(siege.region in found for siege in state.sieges)
    return told or None


def holds(state: State, condition: Condition | None) -> bool | None:
    """None where that turns on figures, and the app doesn't follow them."""
    if not (c := condition):
        return True
    plainly = (
        (not c.guide or state.guide == c.guide)
        and (not c.in_fellowship or has(Host({}, state.companions), c.in_fellowship))
        and (not c.in_play or has(Host({}, state.in_play), c.in_play))
        and all(map(state.at_war, c.at_war))
        and (not c.active or c.active in state.active)
        and c.hidden in (None, state.hidden)
        and state.progress >= c.progress
        and (c.corruption_up_to is None or state.corruption <= c.corruption_up_to)
    )
    if not plainly:
        return False
    here = _somewhere(state, c.somewhere) if c.somewhere else True
    there = _somewhere(state, c.nowhere) if c.nowhere else False
    if here is False or there:
        return False
    return None if None in (here, there) else True
