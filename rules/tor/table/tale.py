"""What the pane for the time between fights shows."""

from typing import NamedTuple

from redbook.rules.core.seats import Sight
from redbook.rules.core.words import listed
from redbook.rules.tor.campaign import journeys, prospects
from redbook.rules.tor.conflict import aftermath
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.state.campaign import UNDERTAKINGS, Journey, Venture
from redbook.rules.tor.state.position import LOREMASTER, State


class Tale(NamedTuple):
    session: int
    day: int
    phase: str
    fellowship: int
    venture: Venture | None = None
    chance: float | None = None
    assuming: str = ""  # the roll that the chance takes for every one to come
    journey: Journey | None = None
    days: int = 0  # that the journey takes, as things stand
    roles: tuple[tuple[str, str], ...] = ()
    purses: tuple[tuple[str, int, int], ...] = ()  # Skill and Adventure points
    undertakings: tuple[str, ...] = ()  # of the last Fellowship phase


def is_told(state: State) -> bool:
    """Whether it has the place of the objectives."""
    campaign, foes = state.campaign, bool(state.retinues) and not state.result
    if aftermath.under_way(state) or state.preparing:
        return False
    if state.venture or (state.journey and state.stack):
        return True
    idle = campaign.session > 1 and not (state.retinues or state.company or state.company_purpose or state.result)
    return not foes and bool(campaign.venture or campaign.journey or campaign.phase != "adventuring" or idle)


def tale(sight: Sight[State]) -> Tale:
    state, campaign = sight.state, sight.state.campaign
    view = Tale(campaign.session, campaign.day, campaign.phase, state.fellowship)
    if venture := campaign.venture:
        found = prospects.prospect(state, venture) if state.venture and sight.advised(LOREMASTER) else None
        assuming = f"{found[1].hero}'s {SKILLS[found[1].skill]}" if found else ""
        return view._replace(venture=venture, chance=found[0] if found else None, assuming=assuming)
    if way := campaign.journey:
        roles = [(label, listed(h.name for h in journeys.holders(state, role))) for role, label in lore.ROLES.items()]
        return view._replace(journey=way, days=journeys.days_of(way), roles=tuple(roles))
    purses = tuple((hero.name, hero.skill_points, hero.adventure_points) for hero in state.present)
    return view._replace(purses=purses, undertakings=tuple(UNDERTAKINGS[each] for each in campaign.undertakings))
