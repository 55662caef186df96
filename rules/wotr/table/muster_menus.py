"""The menus of a Muster die's recruits: a letter for the Settlement, and a letter for the figure."""

from redbook.rules.core.deeds import Deed, Intent, Menu, Says, opens
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.armies import mustering
from redbook.rules.wotr.content.nations import NATIONS, SIDES, enemy_of, side_of
from redbook.rules.wotr.content.regions import MAP, REGIONS, SETTLEMENTS
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table.lettering import lettered
from redbook.rules.wotr.table.payment import CHEAPEST, paying
from redbook.rules.wotr.turn import teams

_KEYS = {side: lettered(region for region in SETTLEMENTS if MAP[region].owner == side) for side in SIDES}
_VOICE = "muster " + " ".join(f"{region} isengard:1/0/0" for region in mustering.OF_ISENGARD)


def _warring(state: State, side: str) -> list[str]:
    return [nation for nation in NATIONS if side_of(nation) == side and state.at_war(nation)]


def at_peace(state: State, side: str) -> str:
    """Why the side can't muster, if it can't."""
    return "" if _warring(state, side) else f"Only a nation At War musters, and none of the {SIDES[side]} is."


def recruits(sight: Sight[State], by: str = CHEAPEST) -> Menu | Intent:
    sides = [side for side in SIDES if _warring(sight.state, side) and sight.seat.plays(side)]
    if not sides:
        return Says("Only a nation At War musters, and none is. Enter a card's recruits by correcting the region.")
    acting = sight.state.action_dice.acting if sight.state.action_dice else None
    if (side := sides[0] if len(sides) == 1 else acting) in sides:
        return opens(settlements, side or "", by)
    return Menu("Who musters?", [Deed(opens(settlements, side, by), SIDES[side], key=side[0]) for side in sides])


def _settlement(state: State, region: str, by: str, first: str) -> Deed:
    nation, there = MAP[region].nation or "", state.board.host(region, MAP[region].owner or "")
    regular = mustering.recruits_for(region)["regulars"]
    objection = mustering.objection(state, region, regular) or mustering.shortage(state, regular) or ""
    note = f"{NATIONS[nation]:<10}{there.total if there.troops else ''}"
    why_not = "" if mustering.can_muster(state, region) else objection
    player, key = teams.player_of(state, nation), _KEYS[side_of(nation)][region]
    if state.action_dice and player != teams.next_to_act(state, side_of(nation)):
        why_not = why_not or f"It is the {teams.name(player)} player's."
    # A nation without Leaders has only a Regular to give as the second figure.
    only = first and "leaders" not in mustering.recruits_for(region)
    intent = paying(state, f"muster {first} {region} {regular}", by) if only else opens(figure, region, by, first)
    return Deed(intent, REGIONS[region], note, key, why_not, id=region)


def settlements(sight: Sight[State], side: str, by: str = CHEAPEST, first: str = "") -> Menu | Intent:
    """`first` is the region and figure that are chosen already."""
    state, taken = sight.state, first.partition(" ")[0]
    if why_not := at_peace(state, side):
        return Says(why_not)
    regions = [r for nation in _warring(state, side) for r in SETTLEMENTS if MAP[r].nation == nation and r != taken]
    regions.sort(key=lambda region: -MAP[region].points)
    deeds = [_settlement(state, region, by, first) for region in regions]
    if first:
        deeds.append(Deed(paying(state, f"muster {first}", by), "No second figure", key="0"))
        return Menu("And a second figure, where?", deeds)
    if side == "shadow" and "saruman" in state.in_play:
        deeds.append(Deed(paying(state, _VOICE, by), "Voice: three Regulars", "one in each Isengard Settlement", "1"))
        deeds.append(Deed(paying(state, "upgrade orthanc", by), "Voice: two Elites", "for Regulars in Orthanc", "2"))
    other = enemy_of(side)
    deeds.append(
        Deed(
            opens(settlements, other, by),
            f"The {SIDES[other]} instead",
            key="0",
            why_not=at_peace(state, other),
            seat=other,
        )
    )
    pools = " · ".join(f"{NATIONS[nation]} {state.board.pool(nation)}" for nation in _warring(state, side))
    return Menu("Muster where?", deeds, f"Reinforcements: {pools}")


def figure(sight: Sight[State], region: str, by: str = CHEAPEST, first: str = "") -> Menu:
    state, deeds = sight.state, []
    for rank, host in mustering.recruits_for(region).items():
        levy, whole = f"{first} {region} {host}".strip(), rank == "elites"
        if whole and first:
            continue
        why_not = mustering.objection(state, region, host) or mustering.shortage(state, host) or ""
        done = first or whole or why_not
        intent = paying(state, f"muster {levy}", by) if done else opens(settlements, host.side, by, levy)
        left = getattr(state.board.pool(MAP[region].nation or ""), rank)
        key = "n" if host.nazgul else rank[0]
        deeds.append(
            Deed(intent, host.in_words, f"of {left}" + ("" if done else ", and a second figure"), key, why_not)
        )
    return Menu(f"Muster in {REGIONS[region]}", deeds)
