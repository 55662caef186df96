"""The state of the campaign, and the procedures that can be under way in it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from redbook.rules.core.names import Names
from redbook.rules.core.play import Frame, GameState, Play
from redbook.rules.core.schema import one_of, within
from redbook.rules.hott.content.armies import FACTIONS, PHASES, PIP_ROLLERS, PLAYER_TURNS, VICTORS, turn_of
from redbook.rules.hott.content.cast import CAST, ELEMENTS, HOBBITS, LANDMARKS, MAP, RANGES, STRONGHOLDS, SUCCESSORS
from redbook.rules.hott.state.combat import Combat
from redbook.rules.hott.state.players_tables import HIGHEST_ROLL, LOWEST_ROLL, Army, Few, Named, Roller, Tables

LAST_TURN = 999
MOST_GROUPS = 9

# Mordor is at war with Gondor and the Companions from the start.
WARS = Names("war", ("companions:saruman", "gondor:saruman", "mordor:rohan", "mordor:saruman", "rohan:saruman"))
STATUSES = Names(
    "status",
    {
        "on-table": "on the table",
        "waiting": "not yet in play",
        "ensorcelled": "ensorcelled",
        "destroyed": "destroyed",
        "removed": "removed from play",
    },
)
CONDITIONS = Names("condition", ("held", "captured", "razed"))
GONDOR_GENERALS = ELEMENTS.only("general of Gondor", ("denethor", *SUCCESSORS))
CHALLENGED = FACTIONS.only("army", ("mordor", "saruman"))
ONCE_A_TURN = Names("deed", ("southron-loss", "anduin-crossing"))
ENCOUNTERS = Names("encounter", ("blocked", "eagles", "goblins", "spiders", "balrog", "shelob"))

Hold = Annotated[str, one_of(STRONGHOLDS)]
Victor = Annotated[str, one_of(VICTORS)]
Die = Annotated[int, within(1, 6)]


class Ring(Struct, frozen=True):
    bearer: Annotated[str, one_of(HOBBITS)] | None = None  # once revealed
    secret: str | None = None  # veiled, until then; UNSEEN in another seat's view
    choices: Annotated[int, within(0, 10**6)] = 0  # each is veiled differently
    with_denethor: bool = False
    denethor_mobile: bool = False
    sixes: Annotated[int, within(0, 3)] = 0

    @property
    def chosen(self) -> bool:
        return bool(self.bearer or self.secret)


class Allowance(Struct, frozen=True):
    """A reinforcement roll of this player turn."""

    die: Die
    roll: Annotated[int, within(LOWEST_ROLL, HIGHEST_ROLL)]
    points: Few | None = None  # None until the chart is read
    spent: Annotated[int, within(0, 10**6)] = 0
    traded: bool = False

    @property
    def open_six(self) -> bool:
        return self.die == 6 and not self.spent and not self.traded

    @property
    def left(self) -> int | None:
        return 0 if self.traded else None if self.points is None else max(0, self.points - self.spent)


class Stock(Struct, frozen=True):
    """How a line of an army list stands."""

    in_play: Annotated[int, within(0, 999)] = 0
    lost: bool = False


class Group(Struct, frozen=True):
    """Companions in the mountains."""

    range: Annotated[str, one_of(RANGES)]
    in_pass: bool = False
    encounter: Annotated[str, one_of(ENCOUNTERS)] | None = None  # what its last check brought
    checked: bool = False  # this turn

    @property
    def met(self) -> bool:
        return self.encounter not in (None, "blocked")


class Check(Frame, frozen=True, tag="mountains"):
    """The mountain dice being rolled, for the last of the groups."""

    die: Literal["check", "encounter", "gollum"]
    again: bool = False


class Fighting(Frame, frozen=True, tag="combat"):
    """The combat is not over. Its figures are in the state, since they are still shown afterwards."""


class Succession(Frame, frozen=True, tag="succession"):
    """Gondor's next general is asked for."""


class State(GameState, frozen=True, kw_only=True):
    stack: tuple[Check | Fighting | Succession, ...] = ()
    players: Annotated[int, within(2, 5)] = 5
    turn: Annotated[int, within(1, LAST_TURN)] = 1
    player_turn: Annotated[str, one_of(PLAYER_TURNS)] = "mordor"
    phase: Annotated[str, one_of(PHASES)] = "reinforcements"
    ending: Annotated[int, within(1, 6)] | None = None
    wars: tuple[Annotated[str, one_of(WARS)], ...] = ()
    entered: tuple[Annotated[str, one_of(LANDMARKS)], ...] = ()
    challenged: tuple[Annotated[str, one_of(CHALLENGED)], ...] = ()
    done_this_turn: tuple[Annotated[str, one_of(ONCE_A_TURN)], ...] = ()
    gondor_east: bool = False
    gondor_general: Annotated[str, one_of(GONDOR_GENERALS)] = "denethor"  # the latest, living or not
    succession: Literal["settled", "vacant", "failed"] = "settled"
    free_peoples_die: bool = True
    five_player_defection: bool = False
    last_roller: Roller | None = None
    encounter: Annotated[str, one_of(ENCOUNTERS)] | None = None
    names: dict[Annotated[str, one_of(FACTIONS)], str] = field(default_factory=dict)  # of the players, by seat
    ring: Ring = Ring()
    elements: dict[Named, Annotated[str, one_of(STATUSES)]] = field(
        default_factory=lambda: {name: "waiting" if each.late else "on-table" for name, each in CAST.items()}
    )
    destroyed_by: dict[Named, Victor] = field(default_factory=dict)
    strongholds: dict[Hold, Annotated[str, one_of(CONDITIONS)]] = field(
        default_factory=lambda: dict.fromkeys(MAP, "held")
    )
    taken_by: dict[Hold, Victor] = field(default_factory=dict)
    knocked_out: dict[Army, Literal["leaving", "cleared"]] = field(default_factory=dict)
    reinforcements: dict[Roller, Allowance] = field(default_factory=dict)
    pips: dict[Annotated[str, one_of(PIP_ROLLERS)], Die] = field(default_factory=dict)
    pips_spent: dict[Annotated[str, one_of(PIP_ROLLERS)], Few] = field(default_factory=dict)
    pips_passed: Few = 0  # by Mordor to the Allies
    before_six: dict[Named, Annotated[str, one_of(STATUSES)]] | None = None  # those whom this turn's Gondor 6 took
    groups: Annotated[tuple[Group, ...], Meta(max_length=MOST_GROUPS)] = ()
    combat: Combat | None = None
    earlier_combat: Combat | None = None  # the last of an earlier player turn
    troops: dict[Army, dict[str, Stock]] = field(default_factory=dict)
    tables: Tables = field(default_factory=Tables)

    @property
    def check(self) -> Check | None:
        return next((frame for frame in self.stack if isinstance(frame, Check)), None)

    @property
    def open_combat(self) -> Combat | None:
        return self.combat if self.combat and not self.combat.over else None

    @property
    def succession_put_off(self) -> bool:
        return self.succession == "vacant" and Succession() not in self.stack

    @property
    def turns_are_entered(self) -> bool:
        """Until the first `turn`, the table may not be entering them at all."""
        return (self.turn, self.player_turn) != (1, "mordor")

    def known_turn_of(self, force: str) -> bool:
        return self.turns_are_entered and turn_of(force) == self.player_turn

    @property
    def turn_is_opening(self) -> bool:
        return not self.reinforcements and not self.pips and self.phase in ("reinforcements", "pips")

    def status(self, name: str) -> str:
        cleared = self.knocked_out.get(CAST[name].army) == "cleared"
        return "removed" if cleared and self.elements[name] != "destroyed" else self.elements[name]

    def on_table(self, name: str) -> bool:
        return self.status(name) == "on-table"

    def dead(self, name: str) -> bool:
        return self.elements[name] == "destroyed"

    def fallen(self, stronghold: str) -> bool:
        return self.strongholds[stronghold] != "held"


def close(play: Play[State], kind: type[Frame]) -> None:
    """Ends that procedure wherever it stands, since other entries can settle one that is not on top."""
    play.change(stack=tuple(frame for frame in play.state.stack if not isinstance(frame, kind)))
