"""The position: the whole state of a game, and the frames of its stack."""

from typing import Annotated, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from redbook.rules.core.play import Frame, GameState
from redbook.rules.core.schema import one_of, within
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.boxes import BASE, BOXES, EXPANSIONS
from redbook.rules.wotr.content.characters import CAST, COMPANIONS, GUIDES
from redbook.rules.wotr.content.nations import FIRST_ACTIVE, FIRST_STEPS, Side, enemy_of
from redbook.rules.wotr.content.regions import MAP, SETTLEMENTS, STRONGHOLDS
from redbook.rules.wotr.content.teams import PLAYERS
from redbook.rules.wotr.state.action_dice import ActionDice
from redbook.rules.wotr.state.armies import Army, Figures
from redbook.rules.wotr.state.board import Board, Region
from redbook.rules.wotr.state.card_piles import Decks, EventCard, Resolving
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.habits import Habits
from redbook.rules.wotr.state.hosts import Character, Host, Nation
from redbook.rules.wotr.state.manoeuvres import Engagement, Following, Placing, Retreating, Survivors, Trimming

MOST_CORRUPTION = 12
CRACK_OF_DOOM = 5
MOST_PROGRESS = 12
MOST_IN_BOX = 20

Phase = Literal["recovery", "fellowship", "allocation", "roll", "actions", "victory"]
Victory = Literal["corruption", "ring", "shadow-conquest", "free-conquest"]
Source = Literal["hunt", "mordor", "stronghold", "card", "bane", "foul", "breaking"]
Means = Literal["card", "hobbit", "gollum", "casualty"]
Tile = Annotated[str, one_of(tiles.TILES)]
Settlement = Annotated[str, one_of(SETTLEMENTS)]
Few = Annotated[int, within(0, MOST_IN_BOX)]


class _Step(Struct, frozen=True, tag_field="asks"):
    """One question of a Hunt."""


class Eyes(_Step, frozen=True, tag="eyes"):
    """The Fellowship moved before the Hunt Box was entered."""


class Roll(_Step, frozen=True, tag="dice"):
    rerolls: Annotated[int, within(0, 5)] | None = None  # None: as the hunters in the region give
    crebain: bool = False
    faces: tuple[Annotated[int, within(1, 6)], ...] = ()  # of the first roll, while the re-roll is asked


class Draw(_Step, frozen=True, tag="tile"):
    source: Source
    successes: Few = 0
    stronghold: Region | None = None
    aside: Tile | None = None  # goes back once its replacement is drawn


class Damage(_Step, frozen=True, tag="damage"):
    draw: Draw
    tile: Tile
    damage: Annotated[int, within(0, 2 * MOST_IN_BOX)]
    used: tuple[Means, ...] = ()


class Reveal(_Step, frozen=True, tag="region"):
    cause: Damage | None = None  # while its tile can still be replaced


Step = Eyes | Roll | Draw | Damage | Reveal


class Hunting(Frame, frozen=True, tag="hunt"):
    steps: tuple[Step, ...] = ()  # the first is asked
    moving_die: bool = False  # enters the box when this Hunt ends


class Fighting(Frame, frozen=True, tag="battle"):
    """`State.battle` has the armies, since they are shown after it too."""


class Hunt(Struct, frozen=True):
    allocated: Few | None = None  # None until entered this turn
    eyes: Few | None = None
    moves: Few = 0
    must_allocate: bool = False
    nazgul: bool = False  # in the Ring-bearers' region
    army: bool = False
    drawn: tuple[Tile, ...] = ()
    specials: tuple[Annotated[str, one_of(tiles.SPECIAL_TILES)], ...] = ()  # all that were ever played
    removed: tuple[Tile, ...] = ()

    @property
    def shadow_dice(self) -> int:
        return (self.allocated or 0) + (self.eyes or 0)

    @property
    def entered(self) -> bool:
        return self.allocated is not None or self.eyes is not None


class Dice(Struct, frozen=True):
    free: Annotated[int, within(1, 12)] = 4
    shadow: Annotated[int, within(1, 12)] = 7


class Rings(Struct, frozen=True):
    free: Annotated[int, within(0, 3)] = 3
    shadow: Annotated[int, within(0, 3)] = 0
    used: tuple[Side, ...] = ()  # this turn


class Siege(Struct, frozen=True):
    side: Side  # the besieger's
    besieger: Army
    garrison: Army
    region: Annotated[str, one_of(STRONGHOLDS)] | None = None
    other_leadership: Figures | None = None  # the part of the Shadow's typed Leadership that is not Nazgûl


class Politics(Struct, frozen=True):
    captured: tuple[Settlement, ...]
    active: tuple[Nation, ...]
    steps: dict[Nation, Annotated[int, within(0, 3)]]


class LastRound(Struct, frozen=True):
    """What the end of a battle changed, kept until play moves on so that a late card can take it back."""

    sieges: tuple[Siege, ...] = ()
    fallen: tuple[Character, ...] = ()
    survivors: tuple[Survivors, ...] = ()
    politics: Politics | None = None  # if it took a Stronghold


class State(GameState, frozen=True):
    turn: Annotated[int, within(1, 999)] = 1
    phase: Phase = "recovery"
    corruption: Annotated[int, within(0, MOST_CORRUPTION)] = 0
    progress: Annotated[int, within(0, MOST_PROGRESS)] = 0
    hidden: bool = True
    region: Region = "rivendell"  # the last one, once in Mordor
    mordor: Annotated[int, within(0, CRACK_OF_DOOM)] | None = None
    guide: Annotated[str, one_of(GUIDES)] = "gandalf"
    companions: tuple[Annotated[str, one_of(COMPANIONS)], ...] = tuple(n for n in COMPANIONS if CAST[n].box == BASE)
    in_play: tuple[Character, ...] = ()
    eliminated: tuple[Character, ...] = ()
    declared: bool = False  # this turn
    moved_or_hid: bool = False  # this turn
    active: tuple[Nation, ...] = FIRST_ACTIVE
    captured: tuple[Settlement, ...] = ()
    cards: tuple[str, ...] = ()  # on the table: Event cards, or the players' own words
    granted: tuple[EventCard, ...] = ()  # those with something that can be taken up, until play moves on
    expansions: tuple[Annotated[str, one_of(EXPANSIONS)], ...] = ()
    victory: Victory | None = None
    assumed_eye: Annotated[int, within(0, 12)] | None = None  # for the Ring's odds; None: as the box suggests
    calculator: bool = False  # battles only, with no game around them
    steps: dict[Nation, Annotated[int, within(0, 3)]] = field(default_factory=FIRST_STEPS.copy)
    dice: Dice = Dice()
    rings: Rings = Rings()
    hunt: Hunt = Hunt()
    habits: Habits = Habits()
    decks: Decks = field(default_factory=Decks)
    action_dice: ActionDice | None = None
    rolls_entered: bool = False  # last turn, so they are likely to be again
    players: Annotated[int, within(2, 4)] = 2
    captors: dict[Settlement, Annotated[str, one_of(PLAYERS)]] = field(default_factory=dict)  # of three or four players
    board: Board = field(default_factory=Board)
    sieges: tuple[Siege, ...] = ()  # as told; a board that is followed shows its own
    survivors: tuple[Survivors, ...] = ()
    battle: Battle | None = None
    engaged: Engagement | None = None  # if that battle is between armies on the map
    last_round: LastRound | None = None
    stack: tuple[Hunting | Fighting | Trimming | Retreating | Following | Placing | Resolving, ...] = ()

    @property
    def hunting(self) -> Hunting | None:
        return self.top if isinstance(self.top, Hunting) else None

    @property
    def open_card(self) -> Resolving | None:
        """The last that was played, whatever it has begun since."""
        return next((frame for frame in reversed(self.stack) if isinstance(frame, Resolving)), None)

    @property
    def hunt_steps(self) -> tuple[Step, ...]:
        return self.hunting.steps if self.hunting else ()

    @property
    def hunt_step(self) -> Step | None:
        return next(iter(self.hunt_steps), None)

    @property
    def in_mordor(self) -> bool:
        return self.mordor is not None

    @property
    def boxes(self) -> tuple[str, ...]:
        return (BASE, *self.expansions)

    @property
    def standard_tiles(self) -> tuple[str, ...]:
        return tuple(tile for box in self.boxes for tile in BOXES[box].get("tiles", ()))

    @property
    def tiles_in_game(self) -> tuple[str, ...]:
        return self.standard_tiles + (self.hunt.specials if self.in_mordor else ())

    @property
    def pool(self) -> tuple[str, ...]:
        """Derived, so that no tile can be lost or doubled."""
        return tiles.without(self.tiles_in_game, *self.hunt.drawn, *self.hunt.removed)

    @property
    def waiting(self) -> tuple[str, ...]:
        return () if self.in_mordor else tiles.without(self.hunt.specials, *self.hunt.drawn, *self.hunt.removed)

    def at_war(self, nation: str) -> bool:
        return self.steps[nation] == 0

    def holder(self, region: str) -> Side | None:
        owner = MAP[region].owner
        return enemy_of(owner) if owner and region in self.captured else owner

    def is_haven(self, region: str) -> bool:
        """A Free Peoples City or Stronghold that is still theirs."""
        return MAP[region].points > 0 and MAP[region].owner == "free" and region not in self.captured

    def conquests(self, side: str) -> tuple[str, ...]:
        return tuple(region for region in self.captured if MAP[region].owner != side)

    def points(self, side: str) -> int:
        return sum(MAP[region].points for region in self.conquests(side))

    def army(self, host: Host) -> Army:
        """The figures as a battle counts them."""
        total = host.total
        servants = ("isengard", "southrons") if self.players > 2 else ("isengard",)
        led = sum(host.of(nation).elites for nation in servants) if "saruman" in self.in_play else 0
        return Army(total.regulars, total.elites, total.leaders, 0, host.characters, led)

    @property
    def hunted(self) -> Hunt:
        """The Hunt, with the hunters that the map or a siege shows in the Ring-bearers' region."""
        if self.in_mordor:
            return self.hunt
        if self.board.followed:
            host = self.board.host(self.region, "shadow")
            return replace(self.hunt, nazgul=bool(host.nazgul), army=bool(host.units))
        if not (siege := self.siege_of(self.region)):
            return self.hunt
        army = siege.besieger if siege.side == "shadow" else siege.garrison
        nazgul = army.leadership > (siege.other_leadership or 0) or "witch-king" in army.characters
        return replace(self.hunt, nazgul=self.hunt.nazgul or nazgul, army=True)

    @property
    def besieged(self) -> tuple[Siege, ...]:
        if not self.board.followed:
            return self.sieges
        return tuple(filter(None, map(self.siege_of, sorted(STRONGHOLDS))))

    def siege_of(self, region: str | None) -> Siege | None:
        if self.board.followed and region:
            nations = self.board.figures.get(region, ())
            if len(nations) < 2 or region not in STRONGHOLDS or len(self.board.sides_in(region)) < 2:
                return None
            side = enemy_of(self.holder(region) or "")
            besieger, garrison = (self.army(self.board.host(region, each)) for each in (side, enemy_of(side)))
            return Siege(side, besieger, garrison, region)
        return next((siege for siege in self.sieges if siege.region == region), None)
