"""The one recruiter, and what a Muster die gives."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name, Number
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.armies import losses, stacking
from redbook.rules.wotr.armies.choosing import FIGURES, newcomers
from redbook.rules.wotr.armies.terms import BY_MUSTER, Recruiting
from redbook.rules.wotr.content.nations import NATIONS, acts, enemy_of, side_of
from redbook.rules.wotr.content.regions import MAP, REGIONS, SETTLEMENTS, STRONGHOLDS
from redbook.rules.wotr.fellowship.paths import shut_in
from redbook.rules.wotr.state.hosts import Host, Listed, Troops, host_of
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn.objections import require_board
from redbook.rules.wotr.turn.phases import reach

Levy = tuple[str, Host]  # a region and its recruits
OF_ISENGARD = tuple(region for region in SETTLEMENTS if MAP[region].nation == "isengard")
_URUK = host_of({"isengard": Troops(1)})


def shortage(state: State, host: Host) -> str | None:
    lacking = host - host_of({nation: state.board.pool(nation) for nation in host.troops})
    return f"The reinforcements lack {lacking.in_words}." if lacking else None


def objection(state: State, region: str, host: Host, terms: Recruiting = BY_MUSTER) -> str | None:
    """Why those figures can't be recruited there, even if the reinforcements have them."""
    side, name = host.side, REGIONS[region]
    for nation, troops in host.troops.items():
        if terms.at_war and not state.at_war(nation):
            return f"{acts(nation, 'is', 'are')} not At War, and only a nation At War musters."
        if terms.at_home and (region not in SETTLEMENTS or MAP[region].nation != nation):
            return f"A nation musters in its own Towns, Cities and Strongholds, and {name} is not {NATIONS[nation]}'s."
        if terms.at_home and nation == "sauron" and troops.leaders and region not in STRONGHOLDS:
            return f"Nazgûl muster in Sauron's Strongholds, and {name} is none."
    if terms.at_home and region in state.captured:
        return f"{name} is captured, and nobody musters there."
    if shut_in(state, region, side) and not terms.garrisons:
        return f"{name} is besieged, and nobody musters there."
    held = region in SETTLEMENTS and state.holder(region) != side and not terms.retakes
    if not state.board.units(region, side) and (held or state.board.units(region, enemy_of(side))):
        return f"The enemy holds {name}."
    if side == "free" and not host.units and not state.board.units(region, side):
        return f"A Free Peoples Leader needs a unit to lead, and {name} has none."
    return None


def recruit(play: Play[State], region: str, host: Host, terms: Recruiting = BY_MUSTER) -> None:
    state = play.state
    if host.characters or not host:
        raise Invalid("Recruits are Regulars, Elites and Leaders. A Character comes by `enter`.")
    nation, rule = next(iter(host.troops)), objection(state, region, host, terms)
    near = terms.at_war and state.steps[nation] == 1 and nation in state.active
    play.require(
        not rule, rule or "", Remedy(f"Advance {NATIONS[nation]} first", f"advance {nation}") if near else None
    )
    if lacking := shortage(state, host):
        raise Invalid(lacking)
    reach(play)
    play.change(board=state.board.plus(region, host))
    play.tell(f"Mustered in {REGIONS[region]}: {host.in_words}.")
    stacking.enforce(play, region)


def silenced(state: State) -> str | None:
    """Why the Voice of Saruman can't be used, if it can't."""
    if "saruman" not in state.in_play:
        return "The Voice of Saruman needs him in play."
    if "orthanc" in state.captured or state.siege_of("orthanc"):
        return "The Voice of Saruman needs Orthanc held and not besieged."
    return None


def beyond_a_die(state: State, levies: list[Levy]) -> str | None:
    """Why one Muster die doesn't give all of these, if it doesn't."""
    regions, recruits = [region for region, _ in levies], sum((host for _, host in levies), Host())
    if len(recruits.sides) > 1:
        return f"{recruits.in_words} are not all of one side."
    if len({*regions}) < len(regions) or any(sum(host.total.counts) > 1 for _, host in levies):
        return f"A Muster die gives one figure to a Settlement, not {recruits.in_words} as named here."
    if recruits.total.elites and len(levies) > 1:
        return f"An Elite takes the whole Muster die, so it can't give {recruits.in_words}."
    if len(levies) > 2 and any(region not in OF_ISENGARD or host != _URUK for region, host in levies):
        return "A Muster die gives two figures, or by the Voice of Saruman a Regular in each Settlement of Isengard."
    return silenced(state) if len(levies) > 2 else None


def levies_of(state: State, *named: tuple[str | None, Listed | None]) -> list[Levy]:
    require_board(state)
    levies = []
    for region, listed in named:
        if region and not listed:
            raise Invalid(f"Say what is mustered in {REGIONS[region]}, as in 1/0/0 for a Regular.")
        if region and listed:
            own = MAP[region].nation
            if own and listed.unnamed is not None and not listed.named:
                listed = Listed({own: listed.unnamed}, listed.characters)
            levies.append((region, host_of(newcomers(state, region, listed), listed.characters)))
    return levies


def recruits_for(region: str) -> dict[str, Host]:
    """Each single figure of the Settlement's nation, by rank."""
    nation = MAP[region].nation or ""
    ranks = ["regulars", "elites", *(["leaders"] if nation == "sauron" or side_of(nation) == "free" else [])]
    return {rank: host_of({nation: Troops(**{rank: 1})}) for rank in ranks}


def can_muster(state: State, region: str) -> list[Host]:
    return [h for h in recruits_for(region).values() if not objection(state, region, h) and not shortage(state, h)]


def _open(state: State, given: Given) -> list[Choice]:
    return [Choice(r, REGIONS[r], NATIONS[MAP[r].nation or ""]) for r in SETTLEMENTS if can_muster(state, r)]


_WHERE = Name(REGIONS, _open)


@command("One Muster die's recruits. Three regions are for the Voice of Saruman.", starts=True)
def muster(
    play: Play[State],
    region: Annotated[str, _WHERE, "Muster where?"],
    figures: Annotated[Listed, FIGURES, "Which figure?"],
    second: Annotated[str | None, _WHERE, "A second Settlement"] = None,
    second_figures: Annotated[Listed | None, FIGURES, "Its figure"] = None,
    third: Annotated[str | None, _WHERE, "A third Settlement"] = None,
    third_figures: Annotated[Listed | None, FIGURES, "Its figure"] = None,
) -> None:
    levies = levies_of(play.state, (region, figures), (second, second_figures), (third, third_figures))
    rule = beyond_a_die(play.state, levies)
    play.require(not rule, rule or "")
    for place, host in levies:
        recruit(play, place, host)


def promote(play: Play[State], region: str, nation: str, number: int) -> None:
    """The Free Peoples' Regulars are casualties."""
    board = play.state.board
    regulars, elites = host_of({nation: Troops(number)}), host_of({nation: Troops(0, number)})
    if lacking := regulars - board.host(region, side_of(nation)):
        raise Invalid(f"{REGIONS[region]} lacks {lacking.in_words}.")
    if short := shortage(play.state, elites):
        raise Invalid(short)
    reach(play)
    play.change(board=losses.booked(board, region, regulars, elites))
    play.tell(f"In {REGIONS[region]}, {elites.in_words} in place of {count(number, 'Regular')}.")


@command("Regulars become Elites, by the Voice of Saruman.", starts=True)
def upgrade(
    play: Play[State],
    region: Annotated[str, Name(REGIONS, lambda *_: [Choice("orthanc", "Orthanc")]), "Where?"],
    number: Annotated[int | None, Number(1, 10), "How many, if not two"] = None,
    *,
    nation: Annotated[str | None, Name(NATIONS), "Whose, if not the region's own"] = None,
) -> None:
    state = play.state
    require_board(state)
    there = Host(state.board.figures.get(region, {}))
    nation = nation or MAP[region].nation or next(iter(there.troops), "isengard")
    number = number or max(1, min(2, there.of(nation).regulars, state.board.pool(nation).elites))
    voiced = (region, nation) == ("orthanc", "isengard") and number <= 2
    play.require(voiced, "The Voice of Saruman upgrades two Isengard Regulars in Orthanc, and no others.")
    play.require(not silenced(state), silenced(state) or "")
    promote(play, region, nation, number)
