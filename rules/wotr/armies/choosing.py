"""From FIGURES as they were typed to figures on the map."""

from typing import Annotated

from redbook.rules.core.arguments import Name, Parsed
from redbook.rules.core.objections import Invalid
from redbook.rules.wotr.content.nations import NATIONS, SIDES, Side, side_of
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.hosts import RANKS, Host, Listed, Troops, host_of, read_figures
from redbook.rules.wotr.state.position import State

COUNTED = ("Regulars", "Elites", "Leaders")
FIGURES = Parsed("figures, such as gondor:3/1/1+boromir", read_figures, counted=COUNTED)
Whose = Annotated[Side | None, Name(SIDES), "Whose, where both sides have an army"]


def apportioned(listed: Listed, among: Host) -> Host:
    """A part that names no nation is shared among the host's, if there is only one way."""
    host = host_of(listed.named, listed.characters)
    among -= host_of({nation: among.of(nation) for nation in listed.named})
    for rank, number in zip(RANKS, (listed.unnamed or Troops()).counts, strict=True):
        has = {nation: getattr(troops, rank) for nation, troops in among.troops.items() if getattr(troops, rank)}
        if number and number != sum(has.values()):
            # An Elite can have become a Regular, so any nation with units may have more than it had.
            fitting = [*has] if number < sum(has.values()) else [n for n in among.troops if among.of(n).units]
            has = {_one_of(fitting or [*among.troops], listed): number}
        if number:
            host += host_of({nation: Troops(**{rank: some}) for nation, some in has.items()})
    if len(host.sides) > 1:
        raise Invalid(f"{host.in_words} are not all of one side.")
    return host


def _one_of(nations: list[str], listed: Listed) -> str:
    if len(nations) != 1:
        which = f": {NATIONS.listed(nations, 'or')}" if nations else ""
        raise Invalid(
            f"Say which nation's {listed.unnamed} it is{which}. For example, {[*nations, 'gondor'][0]}:1/0/0."
        )
    return nations[0]


def part_of(host: Host, listed: Listed, where: str) -> Host:
    part = apportioned(listed, host)
    if lacking := part - host:
        raise Invalid(f"{where} lacks {lacking.in_words}: it has {host.in_brief}.")
    if not part:
        raise Invalid("Name at least one figure.")
    return part


def side_named(listed: Listed | None) -> Side | None:
    sides = host_of(dict.fromkeys(listed.named, Troops(1)), listed.characters).sides if listed else set()
    return sides.pop() if len(sides) == 1 else None


def army_in(state: State, region: str, listed: Listed | None = None, side: str | None = None) -> Host:
    """Under a siege it is the besieger, unless the figures or `side` say otherwise."""
    present, siege = state.board.sides_in(region), state.siege_of(region)
    side = side or side_named(listed) or (siege.side if siege else next(iter(present), None))
    if side not in present:
        raise Invalid(f"{REGIONS[region]} has no {f'{SIDES[side]} ' if side else ''}army.")
    return state.board.host(region, side or "")


def newcomers(state: State, region: str, listed: Listed, side: str | None = None) -> dict[str, Troops]:
    """Figures that come from off the map. Without a nation they are of the only one there, or else the region's."""
    if listed.unnamed is None:
        return listed.named
    side = side or side_named(listed)
    there, own = (
        [nation for nation in nations if nation and nation not in listed.named and side in (None, side_of(nation))]
        for nations in (state.board.figures.get(region, {}), [MAP[region].nation])
    )
    return listed.named | {_one_of(there or own, listed): listed.unnamed}
