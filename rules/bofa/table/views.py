"""What each pane shows, as plain data."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from redbook.rules.bofa.battle import scoring
from redbook.rules.bofa.content.pieces import CHARACTERS, FATED, TOKEN_OF
from redbook.rules.bofa.state.combat import Battle
from redbook.rules.bofa.state.position import Settlement, State, Tokens, Victory
from redbook.rules.bofa.turn import characters, endings, phases, printed
from redbook.rules.core.combat import Role
from redbook.rules.core.data import shipped
from redbook.rules.core.seats import Sight

Card = tuple[tuple[str, str], ...]  # each topic, and its rule
ASSUMED = (
    "Exact, fought to the end. This round counts as it stands. After it: no cards, tokens or leaving; "
    "only forced casualties, ordinary units first."
)
_USES = {"vampire": ("shadow", "Bat +1"), "bilbo": ("free", "Ring -2"), "bodyguard": ("shadow", "Bodyguard")}


class Page(Enum):
    """Those to read."""

    ODDS = auto()
    MOVEMENT = auto()


class Fate(NamedTuple):
    space: int
    arrivals: tuple[tuple[str, int | None], ...]


def fate(sight: Sight[State]) -> Fate:
    return Fate(sight.state.fate, tuple((name, sight.state.printed.figure(name)) for name in FATED))


class Holding(NamedTuple):
    name: str
    settlement: Settlement
    walls: int | None  # what stands of its fortification, even in mid-battle
    full_strength: int | None


class Holdings(NamedTuple):
    vp: int
    beorn_would_win: bool
    places: tuple[Holding, ...]


def holdings(sight: Sight[State]) -> Holdings:
    state = sight.state
    places = (Holding(n, each, state.fortification(n), state.full_strength(n)) for n, each in state.places.items())
    return Holdings(state.vp, endings.beorn_would_win(state), tuple(places))


class Turn(NamedTuple):
    number: int
    free_dice: int
    shadow_dice: int
    bats: int | None


def turn(sight: Sight[State]) -> Turn:
    state = sight.state
    return Turn(state.turn, phases.dice_due(state, "free"), phases.dice_due(state, "shadow"), state.tokens.bats)


class Forces(NamedTuple):
    turn: Turn
    several_held: bool  # so that two may share a territory
    territory_in_doubt: bool
    whereabouts: dict[str, str]
    tokens: dict[str, tuple[int | None, int | None]]  # how many are left, and of how many
    remembered: bool  # earlier games gave figures that this one lacks


def forces(sight: Sight[State]) -> Forces:
    state = sight.state
    return Forces(
        turn(sight),
        len(state.captured) > 1,
        phases.territory_in_doubt(state),
        {name: characters.whereabouts(state, name) for name in CHARACTERS},
        {token: (getattr(state.tokens, token), state.printed.figure(token)) for token in TOKEN_OF.values()},
        bool(printed.lacking(state.printed, sight.memory)),
    )


class Race(NamedTuple):
    nearness: dict[Victory, str]
    won: Victory | None


def race(sight: Sight[State]) -> Race:
    return Race(endings.nearness(sight.state), sight.state.victory)


@cache
def _movement_card() -> Card:
    rules = shipped("redbook.rules.bofa", "reference.toml")
    topics = ("Move", "Strategic move", "Fast move", "Stacking", "Settlements")
    return tuple((topic, " ".join(rules[topic].split())) for topic in topics)


def movement(sight: Sight[State]) -> Card:
    """The app holds no map, so this is all that it knows of a move."""
    return _movement_card()


class Fight(NamedTuple):
    battle: Battle | None
    tokens: Tokens


def fight(sight: Sight[State]) -> Fight:
    return Fight(sight.state.battle, sight.state.tokens)


def modifiers(battle: Battle, role: Role) -> str:
    """All that bears on that army's round, besides its card."""
    force, side = battle.force(role), battle.side_of(role)
    parts = [
        str(force.modifier),
        f"maneuver {force.maneuver}".strip() if force.maneuver else "",
        *(label for use, (user, label) in _USES.items() if use in battle.used and user == side),
        "" if scoring.strokes_of(battle, role) == "none" else "Mighty Strokes",
    ]
    return ", ".join(filter(None, parts))


class Chances(NamedTuple):
    battle: Battle | None  # None while there are no odds to show


def chances(sight: Sight[State]) -> Chances:
    return Chances(sight.state.fighting if sight.state.odds else None)


PANES = (fate, holdings, turn, forces, race, movement, fight, chances)
