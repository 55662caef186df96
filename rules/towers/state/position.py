"""A game of Carcassonne as its score pad knows it."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from redbook.rules.core.names import Names
from redbook.rules.core.play import Frame, GameState, Play
from redbook.rules.core.schema import one_of, within
from redbook.rules.towers.content.box import COLOURS, FEATURES, GOODS, MAP_GIFTS, SEATS
from redbook.rules.towers.content.modules import MODULES, USUAL
from redbook.rules.towers.content.quest_tiles import ARROWS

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
STEPS = Names(
    "step of the final count",
    {
        "roads": "unfinished roads",
        "cities": "unfinished cities",
        "cloisters": "unfinished cloisters",
        "farms": "farms",
        "barns": "barns",
        "others": "other modules",
        "goods": "trade goods",
    },
)
STAGES = Names("stage", ["play", *STEPS, "over"])
CHALLENGES = Names("ruling", {"later": "stays, and scores as usual later", "at-once": "scores 9 at once"})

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


class Counting(Frame, frozen=True, tag="count"):
    """The final count."""

    step: Annotated[str, one_of(STEPS)]


class State(GameState, frozen=True):
    stack: Annotated[tuple[Counting, ...], Meta(max_length=1)] = ()
    over: bool = False
    modules: tuple[Annotated[str, one_of(MODULES)], ...] = USUAL
    challenge_winner: Annotated[str, one_of(CHALLENGES)] = "later"  # when one who wins by a map piece scores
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
    def stage(self) -> str:
        return self.stack[-1].step if self.stack else "over" if self.over else "play"


def player_names(state: State) -> Names:
    return Names("player", [player.name for player in state.players])


def change_player(play: Play[State], who: str, /, **fields: object) -> None:
    play.change(players=tuple(replace(p, **fields) if p.name == who else p for p in play.state.players))
