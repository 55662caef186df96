"""The war beside the Ring: each side's cheapest ways to a military victory, in words and figures."""

from typing import NamedTuple

from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, percent
from redbook.rules.wotr.content.nations import NATIONS, SIDES, Side, side_of
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.odds.attrition import Pause, no_pause
from redbook.rules.wotr.odds.campaigns import Campaign, Leg
from redbook.rules.wotr.odds.war_plans import Plan, War
from redbook.rules.wotr.state.board import Board
from redbook.rules.wotr.state.hosts import Troops
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table.comparisons import NO_FIGURE, Comparison, Row
from redbook.rules.wotr.turn.endings import POINTS_TO_WIN

ASSUMED = (
    "Assumes no cards and no reply: dice fit, battles are won, defenders go inside. "
    "Armies go whole and apart, and odds are for each as it stands now."
)
THEN = "then"  # in place of the army, where it is that of the row above
_SIDES: tuple[Side, ...] = ("shadow", "free")


class Front(NamedTuple):
    """All of the position that a side's ways depend on."""

    side: Side
    figures: tuple[tuple[str, tuple[tuple[str, Troops], ...]], ...]
    characters: tuple[tuple[str, str], ...]
    steps: tuple[tuple[str, int], ...]
    active: tuple[str, ...]
    captured: tuple[str, ...]
    in_play: tuple[str, ...]
    cards: tuple[str, ...]
    players: int

    @property
    def state(self) -> State:
        board = Board(True, {region: dict(troops) for region, troops in self.figures}, dict(self.characters))
        same = {name: getattr(self, name) for name in _AS_THEY_ARE}
        return State(board=board, steps=dict(self.steps), **same)

    @property
    def title(self) -> str:
        return f"{SIDES[self.side]}: {self.state.points(self.side)} of {POINTS_TO_WIN[self.side]} points"


_AS_THEY_ARE = ("active", "captured", "in_play", "cards", "players")


class Report(NamedTuple):
    side: Side
    title: str
    ways: tuple[Comparison, ...]  # a row for each battle, and for each target that needs none
    summary: Comparison  # a row for each way
    note: str = ""  # why there is none


def why_not(sight: Sight[State]) -> str:
    if not sight.state.board.followed:
        return "The ways to a conquest are read from the map, and the app isn't following the board."
    if not sight.state.odds:
        return "Odds and advice are hidden."
    return "The game is over." if sight.state.victory else ""


def fronts(sight: Sight[State]) -> tuple[Front, ...]:
    """The map is no secret, so every seat may see both; its own side comes first."""
    if why_not(sight):
        return ()
    state, board = sight.state, sight.state.board
    figures = tuple((region, tuple(troops.items())) for region, troops in sorted(board.figures.items()))
    places, steps = tuple(sorted(board.characters.items())), tuple(sorted(state.steps.items()))
    same = [getattr(state, name) for name in _AS_THEY_ARE]
    sides = sorted(_SIDES, key=lambda side: not sight.seat.plays(side))
    return tuple(Front(side, figures, places, steps, *same) for side in sides)


def _deed(leg: Leg, besieged: bool) -> str:
    if leg.deed == "assault":
        assaults = "assault" if leg.attacks == 1 else count(leg.attacks, "assault")
        return f"siege, {assaults}" if besieged else assaults
    return {"march": "undefended", "attack": "battle", "besiege": "besiege, pass on", "sortie": "sortie"}[leg.deed]


def _rows(campaign: Campaign, side: Side) -> list[Row]:
    """A siege and its assault are one row, and a site that is only marched through is none."""
    column, rows = campaign.column, list[Row]()
    army = f"{REGIONS[column.origin]} {column.theatre.state.army(column.host).figures}"
    moves, besieged = 0, False
    for leg, following in zip(campaign.legs, (*campaign.legs[1:], None), strict=True):
        moves += leg.moves
        if following and following.deed == "assault":
            besieged = leg.deed == "besiege"
        elif leg.wins or leg.attacks:
            points = f"+{leg.site.points}" if leg.wins and leg.site.points else ""
            chance = leg.chance if leg.wins and leg.attacks else None
            figures = str(moves or NO_FIGURE), _deed(leg, besieged), NO_FIGURE if chance is None else percent(chance)
            label = f"{REGIONS[leg.site.region]} {points}".strip()
            rows.append(Row(label, figures, chance, note=THEN if rows else army, side=side))
            moves, besieged = 0, False
    return rows


def _way(plan: Plan, side: Side) -> Comparison:
    joining = ", ".join(NATIONS[nation] for nation in plan.joining)
    politics = f"{plan.politics} politics ({joining})" if plan.politics else ""
    marching = f"{plan.marches} marching ({count(plan.moves, 'move')})" if plan.moves else ""
    parts = ", ".join(filter(None, [politics, marching, count(plan.attacks, "attack") if plan.attacks else ""]))
    rows = tuple(row for campaign in plan.campaigns for row in _rows(campaign, side))
    return Comparison(f"{count(plan.actions, 'action')}: {parts}", ("moves", "by", "odds"), rows)


def _in_brief(plan: Plan, plans: list[Plan], side: Side) -> Row:
    """The targets that set it apart come first, since a narrow screen cuts the list short."""
    sites = sorted(plan.targets, key=lambda site: sum(site in other.targets for other in plans))
    targets = ", ".join(REGIONS[site.region] for site in sites)
    return Row(targets, (str(plan.actions), percent(plan.worst)), plan.worst, side=side)


def _why_none(state: State, side: Side) -> str:
    if state.points(side) >= POINTS_TO_WIN[side]:
        return "That is enough, if it still stands at the Victory Check."
    passive = [nation for nation in NATIONS if side_of(nation) == side and nation not in state.active]
    stay_out = f" While passive, {NATIONS.listed(passive)} can't go to war." if passive else ""
    return f"There is no way with the armies as they stand.{stay_out}"


def report(front: Front, pause: Pause = no_pause) -> Report:
    state, side = front.state, front.side
    plans = War(state, side, pause).ways()
    summary = Comparison("Targets", ("actions", "worst odds"), tuple(_in_brief(plan, plans, side) for plan in plans))
    ways = tuple(_way(plan, side) for plan in plans)
    return Report(side, front.title, ways, summary, "" if plans else _why_none(state, side))
