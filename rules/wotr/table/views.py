"""What each pane shows, as plain data."""

from enum import Enum, auto
from typing import NamedTuple

from redbook.rules.core.seats import Sight
from redbook.rules.wotr.content.nations import NATIONS, SIDES
from redbook.rules.wotr.fellowship import hunt_box, latecomers
from redbook.rules.wotr.state.action_dice import ActionDice
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.position import Dice, Hunt, Rings, Roll, Siege, State
from redbook.rules.wotr.table import battle_counsel
from redbook.rules.wotr.table.journey_advice import Asked, ask
from redbook.rules.wotr.turn import teams
from redbook.rules.wotr.turn.endings import POINTS_TO_WIN
from redbook.rules.wotr.turn.phases import dice_due


class Odds(Enum):
    """The pages that give the odds in full."""

    HUNT = auto()
    BATTLE = auto()
    WAR = auto()


class Sides(NamedTuple):
    dice: Dice
    due: Dice
    rings: Rings
    unused: ActionDice | None
    players: dict[str, str]  # of each team: who is next to act or, until the dice are rolled, who leads


def sides(sight: Sight[State]) -> Sides:
    state = sight.state
    whose = teams.next_to_act if state.action_dice else teams.leader
    players = {side: teams.name(whose(state, side)) for side in SIDES if teams.team(state, side)[1:]}
    return Sides(state.dice, dice_due(state), state.rings, state.action_dice, players)


def phase(sight: Sight[State]) -> str:
    return sight.state.phase


class Standing(NamedTuple):
    nation: str
    steps: int
    active: bool


def politics(sight: Sight[State]) -> tuple[Standing, ...]:
    return tuple(Standing(nation, sight.state.steps[nation], nation in sight.state.active) for nation in NATIONS)


def at_war(sight: Sight[State]) -> tuple[str, ...]:
    return tuple(filter(sight.state.at_war, NATIONS))


class Conquests(NamedTuple):
    sides: tuple[tuple[str, int, tuple[str, ...]], ...]
    sieges: tuple[Siege, ...]


def conquests(sight: Sight[State]) -> Conquests:
    state = sight.state
    return Conquests(tuple((side, state.points(side), state.conquests(side)) for side in POINTS_TO_WIN), state.besieged)


class Fellowship(NamedTuple):
    corruption: int
    progress: int
    hidden: bool
    region: str
    mordor: int | None
    guide: str
    companions: tuple[str, ...]


def fellowship(sight: Sight[State]) -> Fellowship:
    return Fellowship(*(getattr(sight.state, name) for name in Fellowship._fields))


class Cast(NamedTuple):
    in_play: tuple[str, ...]
    ready: tuple[str, ...]
    eliminated: tuple[str, ...]
    places: dict[str, str]


def cast(sight: Sight[State]) -> Cast:
    state = sight.state
    ready = tuple(name for name in latecomers.to_come(state) if not latecomers.hindrance(state, name))
    return Cast(state.in_play, ready, state.eliminated, state.board.characters)


class HuntView(NamedTuple):
    hunt: Hunt
    limits: tuple[int, int]
    target: int | None  # None in Mordor, where nothing is rolled
    stronghold: bool
    pool: tuple[str, ...]
    waiting: tuple[str, ...]
    cards: tuple[str, ...]
    odds: Asked | None  # what they are read from; None while they are hidden
    mapped: bool  # the hunters are read from the map


def hunt(sight: Sight[State]) -> HuntView:
    state = sight.state
    target = None if state.in_mordor else hunt_box.hunt_roll(state, Roll()).target
    limits, stronghold = hunt_box.allocation_limits(state), hunt_box.in_shadow_stronghold(state)
    piles = state.pool, state.waiting, state.cards
    return HuntView(state.hunted, limits, target, stronghold, *piles, ask(sight), bool(state.board.followed))


class Fight(NamedTuple):
    battle: Battle | None
    on_map: bool


def fight(sight: Sight[State]) -> Fight:
    return Fight(sight.state.battle, bool(sight.state.engaged))


PANES = (sides, phase, politics, at_war, conquests, fellowship, cast, hunt, fight, battle_counsel.prospect)
