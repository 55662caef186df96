"""A game of Carcassonne as its score pad knows it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from redbook.rules.core.names import Names
from redbook.rules.core.play import GameState, Play
from redbook.rules.core.schema import one_of, within

FEATURES = Names("type", ["city", "road", "farm", "cloister"], {"field": "farm"})
KINDS = Names(
    "kind of score",
    {
        "road": "Roads",
        "city": "Cities",
        "cloister": "Cloisters",
        "farm": "Farms",
        "barn": "Barns",
        "goods": "Goods",
        "map": "Map",
        "other": "Other",
    },
)
COLOURS = Names("colour", ["red", "blue", "green", "yellow", "black", "grey", "pink"], {"gray": "grey"})
GOODS = Names("trade good", ["wine", "grain", "cloth", "honey"])
ARROWS = Names(
    "direction", ["up", "right", "down", "left"], {"north": "up", "east": "right", "south": "down", "west": "left"}
)
MODULES = Names(
    "module",
    {
        "inns": "Inns",
        "cathedrals": "Cathedrals",
        "pigs": "Pigs",
        "herds": "Pig herds",
        "sieges": "Siege or Cathars",
        "goods": "Trade goods",
        "barns": "Barns",
        "shrines": "Shrines",
        "tower": "The Tower",
        "river": "A River",
        "forests": "Forests",
        "mountains": "Mountains",
        "fishermen": "Fishermen",
        "outposts": "Outposts",
        "wells": "Wells",
        "lavender": "Lavender",
        "dragon-hunters": "Dragon hunters",
        "chivalry": "Chivalry",
        "reservoirs": "Reservoirs",
        "black-tower": "Black tower",
        "honey": "Honey",
        "part-1": "Part 1: Fellowship",
        "part-3": "Part 3: the King",
    },
)
STAGES = Names("stage", ["play", "roads", "cities", "cloisters", "farms", "barns", "others", "goods", "over"])
CHALLENGES = Names("ruling", {"later": "stays, and scores as usual later", "at-once": "scores 9 at once"})

SEATS = 6
MAP_GIFTS = 3
MOST = 99  # of anything that is counted in tokens
NOTE = 120

Feature = Annotated[str, one_of(FEATURES)]
Count = Annotated[int, within(0, MOST)]
Signed = Annotated[int, within(-MOST, MOST)]


class Piece(Struct, frozen=True, omit_defaults=True):
    """A quarter of a map. Its points and its strength are for features of its own type."""

    number: Signed
    bonus: Signed = 0
    per_tile: Signed = 0  # on a farm, for each city
    strength: bool = False
    no_pigs: bool = False
    wins_challenges: bool = False
    note: Annotated[str, Meta(max_length=NOTE)] = ""
    tile: Annotated[int, within(1, MAP_GIFTS)] | None = None  # the gift tile that gave it


class Player(Struct, frozen=True):
    name: str
    colour: Annotated[str, one_of(COLOURS)]
    towers: Count = 0  # pieces in hand
    black_towers: Count = 0
    prisoners: tuple[str, ...] = ()  # their owners' names
    goods: dict[Annotated[str, one_of(GOODS)], Count] = {}
    map: dict[Feature, Piece] = {}

    @property
    def no_pigs(self) -> bool:
        return any(piece.no_pigs for piece in self.map.values())

    @property
    def wins_challenges(self) -> bool:
        return any(piece.wins_challenges for piece in self.map.values())


class Entry(Struct, frozen=True, omit_defaults=True):
    """A line of the pad. It holds what was scored then, so a later map piece never changes it."""

    kind: Annotated[str, one_of(KINDS)]
    what: str
    points: dict[str, Annotated[int, within(-(10**9), 10**9)]] = {}
    struck: bool = False


class Quest(Struct, frozen=True):
    tile: str
    arrow: Annotated[str, one_of(ARROWS)] | None = None  # None: it was set aside


class Gift(Struct, frozen=True):
    """A map gift tile on the table."""

    finished: tuple[Feature, ...] = ()


class State(GameState, frozen=True):
    stage: Annotated[str, one_of(STAGES)] = "play"
    modules: tuple[Annotated[str, one_of(MODULES)], ...] = ("inns", "cathedrals", "pigs", "herds", "sieges")
    challenge_winner: Literal["later", "at-once"] = "later"  # when one who wins by a map piece scores
    tower_gift_taken: bool = False
    players: Annotated[tuple[Player, ...], Meta(max_length=SEATS)] = ()
    quests: tuple[Quest, ...] = ()
    gifts: Annotated[tuple[Gift, ...], Meta(max_length=MAP_GIFTS)] = ()
    pad: Annotated[tuple[Entry, ...], Meta(max_length=20_000)] = ()

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)

    def uses(self, module: str) -> bool:
        # Honey is a trade good and the black tower a tower, so each brings the other with it.
        return module in self.modules or {"goods": "honey", "tower": "black-tower"}.get(module) in self.modules

    @property
    def counting(self) -> bool:
        return self.stage not in ("play", "over")


def player_names(state: State) -> Names:
    return Names("player", [player.name for player in state.players])


def change_player(play: Play[State], who: str, /, **fields: object) -> None:
    play.change(players=tuple(replace(p, **fields) if p.name == who else p for p in play.state.players))
