"""The recruits and upgrades that cards grant."""

from typing import NamedTuple

from redbook.rules.core.arguments import Given
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.wotr.armies import marching, mustering
from redbook.rules.wotr.armies.terms import Recruiting
from redbook.rules.wotr.cards.kinds import Kind, note_part
from redbook.rules.wotr.content import effects
from redbook.rules.wotr.content.events import EVENTS
from redbook.rules.wotr.content.nations import NATIONS
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.state import judging
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.hosts import Host, Listed, Troops, host_of
from redbook.rules.wotr.state.position import State


def _terms(recruit: effects.Recruit) -> Recruiting:
    return Recruiting(at_war=False, at_home=False, garrisons=True, retakes=recruit.retakes)


def _places(state: State, recruit: effects.Recruit) -> list[str]:
    frame, unit = opened(state), host_of({recruit.nation: Troops(1)})
    fitting = [region for region in judging.regions(state, recruit.where) if region not in frame.places]
    open_to = [region for region in fitting if not mustering.objection(state, region, unit, _terms(recruit))]
    return [frame.target] if frame.target in open_to and recruit.times == 1 else open_to


def _shares(state: State, recruit: effects.Recruit, later: int) -> list[Troops]:
    """What one region can get, if the card is to give all that it can. `later` Regulars could go elsewhere."""
    pool = state.board.pool(recruit.nation)
    most = min(recruit.regulars, pool.regulars)
    least = 1 if recruit.up_to else max(min(1, most), min(most, pool.regulars - later))
    fixed = [
        Troops(n, min(recruit.elites, pool.elites), min(recruit.leaders, pool.leaders))
        for n in range(most, least - 1, -1)
    ]
    units = min(recruit.units, pool.units)
    chosen = [Troops(units - n, n) for n in range(units + 1) if n <= pool.elites and units - n <= pool.regulars]
    return [each + more for each in fixed for more in chosen if each + more]


def _regulars_of_later_steps(state: State, nation: str) -> int:
    frame, elites = opened(state), state.board.pool(nation).elites
    steps = (EVENTS[frame.card].steps[place] for place in frame.todo[1:])
    recruits = (step for step in steps if isinstance(step, effects.Recruit) and step.nation == nation)
    return sum(each.regulars * each.times + max(0, each.units - elites) for each in recruits if _places(state, each))


def levies(state: State, recruit: effects.Recruit) -> list[mustering.Levy]:
    """Every legal next one."""
    places = _places(state, recruit)
    later = (min(recruit.times - opened(state).parts, len(places)) - 1) * recruit.regulars
    later += _regulars_of_later_steps(state, recruit.nation)
    hosts = [host_of({recruit.nation: troops}) for troops in _shares(state, recruit, later)]
    return [(r, host) for r in places for host in hosts if not mustering.objection(state, r, host, _terms(recruit))]


def _raise(play: Play[State], recruit: effects.Recruit, region: str, host: Host) -> None:
    note_part(play, region, target=region)
    mustering.recruit(play, region, host, _terms(recruit))
    marching.occupy(play, region)


def _raise_the_fixed(play: Play[State], recruit: effects.Recruit) -> None:
    state = play.state
    found, left = levies(state, recruit), recruit.times - opened(state).parts
    regions = {region for region, _ in found}
    enough = len(regions) == 1 or len(regions) * recruit.regulars <= state.board.pool(recruit.nation).regulars
    if len(found) == len(regions) <= left and enough and not recruit.up_to:
        _raise(play, recruit, *found[0])


def as_levy(recruit: effects.Recruit, figures: Listed) -> Host:
    troops = figures.named if figures.unnamed is None else figures.named | {recruit.nation: figures.unnamed}
    return host_of(troops, figures.characters)


def _muster(play: Play[State], recruit: effects.Recruit, given: Given) -> None:
    region, host = given["region"], as_levy(recruit, given["figures"])
    found = levies(play.state, recruit)
    places, there = [*dict.fromkeys(place for place, _ in found)], [each for place, each in found if place == region]
    if not there:
        fits = region in judging.regions(play.state, recruit.where) and region not in opened(play.state).places
        rule = mustering.objection(play.state, region, host, _terms(recruit)) if fits else None
        where = REGIONS.listed(places, "or") if len(places) <= 4 else f"one of {len(places)} regions"
        play.require(False, rule or f"The card recruits in {where} now, not in {REGIONS[region]}.")
    else:
        gives = listed((each.in_words for each in there), "or")
        play.require(host in there, f"In {REGIONS[region]} the card gives {gives}.")
    _raise(play, recruit, region, host)


class Promotion(NamedTuple):
    region: str
    nation: str
    most: int


def promotions(state: State, upgrade: effects.Upgrade) -> list[Promotion]:
    left, board = upgrade.times - opened(state).parts, state.board
    found = (
        Promotion(region, nation, min(left, troops.regulars, board.pool(nation).elites))
        for region in judging.regions(state, upgrade.where)
        for nation, troops in board.host(region, upgrade.where.army or "").troops.items()
        if upgrade.nation in ("", nation)
    )
    return [each for each in found if each.most]


def _promote_the_only(play: Play[State], upgrade: effects.Upgrade) -> None:
    if len(found := promotions(play.state, upgrade)) == 1:
        note_part(play, parts=found[0].most)
        mustering.promote(play, *found[0])


def _upgrade(play: Play[State], upgrade: effects.Upgrade, given: Given) -> None:
    region = given["region"]
    there = [
        each
        for each in promotions(play.state, upgrade)
        if each.region == region and given["nation"] in (None, each.nation)
    ]
    if len(there) != 1:
        nations = NATIONS.listed((each.nation for each in there), "or")
        raise Invalid(
            f"Say whose, with nation=: {nations}."
            if there
            else f"The card upgrades no such Regular in {REGIONS[region]}."
        )
    number = given["number"] or there[0].most
    play.require(number <= there[0].most, f"The card upgrades {count(there[0].most, 'more Regular')} there at most.")
    note_part(play, parts=number)
    mustering.promote(play, region, there[0].nation, number)


KINDS: dict[type, Kind] = {
    effects.Recruit: Kind(_raise_the_fixed, {"muster": _muster}, levies, needs_armies=True),
    effects.Upgrade: Kind(_promote_the_only, {"upgrade": _upgrade}, promotions, needs_armies=True),
}
