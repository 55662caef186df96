"""What each pane shows, as plain data."""

from enum import Enum, auto
from typing import NamedTuple

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.battle.amendments import amendable
from redbook.rules.wotr.battle.begin import assault_on
from redbook.rules.wotr.battle.card_play import playable
from redbook.rules.wotr.content.characters import LATECOMERS
from redbook.rules.wotr.content.combat_cards import cards_of
from redbook.rules.wotr.content.nations import NATIONS, SIDES
from redbook.rules.wotr.fellowship import hunt_box, latecomers
from redbook.rules.wotr.state.action_dice import ActionDice
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.position import Dice, Hunt, Rings, Roll, Siege, State
from redbook.rules.wotr.turn import teams
from redbook.rules.wotr.turn.endings import POINTS_TO_WIN
from redbook.rules.wotr.turn.phases import dice_due


class Odds(Enum):
    """The pages that give the odds in full."""

    HUNT = auto()
    BATTLE = auto()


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
    waiting = [name for name in LATECOMERS if name not in state.in_play + state.eliminated]
    ready = tuple(name for name in waiting if not latecomers.hindrance(state, name))
    return Cast(state.in_play, ready, state.eliminated, state.board.characters)


class HuntView(NamedTuple):
    hunt: Hunt
    limits: tuple[int, int]
    target: int | None  # None in Mordor, where nothing is rolled
    stronghold: bool
    pool: tuple[str, ...]
    waiting: tuple[str, ...]
    cards: tuple[str, ...]
    position: State | None  # what the odds are read from; None while they are hidden
    advised: bool  # on how to meet a tile
    mapped: bool  # the hunters are read from the map


_POSITION = ("stack", "corruption", "hidden", "region", "mordor", "guide", "companions", "captured", "cards")


def hunt(sight: Sight[State]) -> HuntView:
    state = sight.state
    target = None if state.in_mordor else hunt_box.hunt_roll(state, Roll()).target
    limits, stronghold = hunt_box.allocation_limits(state), hunt_box.in_shadow_stronghold(state)
    position = State(
        assumed_eye=state.assumed_eye, hunt=state.hunted, **{name: getattr(state, name) for name in _POSITION}
    )
    shown = position if state.odds and not state.victory else None
    piles = state.pool, state.waiting, state.cards
    return HuntView(
        state.hunted, limits, target, stronghold, *piles, shown, sight.advised("free"), bool(state.board.followed)
    )


class Fight(NamedTuple):
    battle: Battle | None
    on_map: bool


def fight(sight: Sight[State]) -> Fight:
    return Fight(sight.state.battle, bool(sight.state.engaged))


class Prospect(NamedTuple):
    battle: Battle | None
    odds: bool
    amendable: bool  # a forgotten card can still be entered
    next_assault: Battle | None
    advised: dict[Role, tuple[str, ...]]  # the roles that get advice, with the cards that each could play


def next_assault(state: State) -> Battle | None:
    """On the Stronghold that the last battle has left under siege."""
    battle = state.battle
    walled = battle and battle.kind in ("siege", "stronghold", "sortie", "relief")
    siege = state.siege_of(battle.region) if battle and walled else None
    return assault_on(siege) if siege else None


def prospect(sight: Sight[State]) -> Prospect:
    state, battle = sight.state, sight.state.battle
    advised = {
        role: tuple(name for name in cards_of(battle.side_of(role)) if playable(state, battle, role, name))
        for role in ROLES
        if battle and not battle.result and sight.advised(battle.side_of(role))
    }
    return Prospect(battle, state.odds, bool(amendable(state)), next_assault(state), advised)


PANES = (sides, phase, politics, at_war, conquests, fellowship, cast, hunt, fight, prospect)
