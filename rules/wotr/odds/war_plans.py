"""The fewest actions in which a side can win by conquest, if no card is played and the enemy does nothing.

Each army acts whole, and no two enter the same site. Within that the search is exact: it tries ever more actions,
and leaves out only what `Bounds` shows to need more.
"""

from collections.abc import Iterator
from math import ceil, inf
from typing import NamedTuple

from redbook.rules.wotr.content.nations import Side
from redbook.rules.wotr.odds.attrition import Pause, no_pause
from redbook.rules.wotr.odds.campaigns import Bounds, Campaign, campaigns
from redbook.rules.wotr.odds.theatre import Column, Site, Theatre
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn.endings import POINTS_TO_WIN

MOST_ACTIONS = 40
RUNNERS_UP = 2
SAFER = (0.25, 0.5, 0.75)  # the least chances that a safer way's battles are to have
SAFETY_COSTS = 6  # actions at most, over the cheapest way


class Plan(NamedTuple):
    joining: tuple[str, ...]  # the nations that must go to war
    politics: int
    campaigns: tuple[Campaign, ...] = ()
    entered: int = 0
    won: int = 0
    points: int = 0
    moves: int = 0
    longest: int = 0  # of one army's marches
    attacks: int = 0
    chance: float = 1  # the product of its battles', which tells plans of one cost apart

    @property
    def marches(self) -> int:
        """An Army die moves two different armies."""
        return max(ceil(self.moves / 2), self.longest)

    @property
    def actions(self) -> int:
        return self.politics + self.marches + self.attacks

    @property
    def targets(self) -> list[Site]:
        return [leg.site for each in self.campaigns for leg in each.legs if leg.wins and leg.site.points]

    @property
    def worst(self) -> float:
        return min(leg.chance for each in self.campaigns for leg in each.legs)

    def joined_by(self, more: Campaign) -> "Plan":
        return Plan(
            self.joining,
            self.politics,
            (*self.campaigns, more),
            self.entered | more.entered,
            self.won | more.won,
            self.points + more.points,
            self.moves + more.moves,
            max(self.longest, more.moves),
            self.attacks + more.attacks,
            self.chance * more.chance,
        )


def _waste(campaign: Campaign, bounds: Bounds) -> float:
    """What it costs over the least that its targets could."""
    return campaign.halves - sum(cost for site, cost in bounds.cheapest.items() if site.bit & campaign.won)


def _within(start: Plan, columns: list[Column], bounds: Bounds, actions: int) -> Iterator[Plan]:
    """The conquests that take no more actions. Of those that enter the same sites at one cost, only the likeliest."""
    budget = 2 * (actions - start.politics)
    plans = {(0, 0, 0, 0, 0): start}
    for column in columns if bounds.rest(0) <= budget else ():
        options = sorted(((_waste(each, bounds), each) for each in campaigns(column, bounds, budget)), key=_first)
        for index, plan in enumerate([*plans.values()] if options else ()):
            if not index % 8:
                column.theatre.pause()
            spent = plan.moves + 2 * plan.attacks
            spare = budget - spent - bounds.rest(plan.won)
            for waste, more in options:
                if waste > spare:
                    break
                if plan.entered & more.entered or spent + more.halves + bounds.rest(plan.won | more.won) > budget:
                    continue
                if (both := plan.joined_by(more)).actions > actions:
                    continue
                key = both.entered, both.won, both.moves, both.longest, both.attacks
                if both.points >= bounds.wanted:
                    yield both
                elif key not in plans or both.chance > plans[key].chance:
                    plans[key] = both


def _first(option: tuple[float, Campaign]) -> float:
    return option[0]


def _distinct(plans: list[Plan]) -> list[Plan]:
    """The best for each set of targets, but none that only adds to a better one's."""
    kept: list[Plan] = []
    for plan in sorted(plans, key=lambda plan: (plan.actions, -round(plan.worst, 12), -plan.chance, plan.moves)):
        if not any({*better.targets} <= {*plan.targets} for better in kept):
            kept.append(plan)
        if len(kept) > RUNNERS_UP:
            break
    return kept


class War:
    def __init__(self, state: State, side: Side, pause: Pause = no_pause) -> None:
        self.theatre, self.wanted = Theatre(state, side, pause), POINTS_TO_WIN[side] - state.points(side)

    def cheapest(self, least: float = 0, tried: range = range(1, MOST_ACTIONS + 1), over: int = 0) -> list[Plan]:
        """With no battle worse than `least`: the cheapest plans, and those that cost up to `over` more."""
        theatre, searches = self.theatre, []
        for joining in theatre.alliances():
            columns, politics = theatre.columns(joining), sum(theatre.state.steps[nation] for nation in joining)
            if (bounds := Bounds(theatre, columns, self.wanted, least)).rest(0) < inf:
                searches.append((Plan(joining, politics), columns, bounds))

        def within(actions: int) -> list[Plan]:
            return _distinct([plan for search in searches for plan in _within(*search, actions)])

        for actions in tried if self.wanted > 0 else ():
            if found := within(actions):
                return within(actions + over) if over and len(found) <= RUNNERS_UP else found
        return []

    def ways(self) -> list[Plan]:
        """The cheapest at any odds, with its runners-up; and dearer ones whose worst battle is better."""
        found = self.cheapest(over=1)
        last = found[0] if found else None
        for least in SAFER:
            if last and last.worst < least:
                safer = self.cheapest(least, range(last.actions, found[0].actions + SAFETY_COSTS + 1))
                last = safer[0] if safer else None
                found += [plan for plan in safer[:1] if plan not in found]
        return sorted(found, key=lambda plan: plan.actions)
