"""Everything that the app knows of a conflict. Field names are the keys of the save."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from redbook.rules.core.names import Names
from redbook.rules.core.play import Frame, GameState, Play
from redbook.rules.core.schema import one_of, within
from redbook.rules.tor.content.abilities import Ability, Boon
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.content.statistics import Foe, Small
from redbook.rules.tor.state.campaign import Campaign, Cue, Effect, Encounter, Journey, Scene, Venture
from redbook.rules.tor.state.sheets import Hero, Large, Part, Retinue, Round, Slot

LOREMASTER = "loremaster"  # the seat, and the part whose secrets the enemy's are
MOST_ADVERSARIES = 200

Phase = Literal["opening", "escalation", "climax"]
Result = Literal["victory", "defeat"]
Signed = Annotated[int, within(-999, 999)]
Use = Literal["heavy", "fend", "pierce", "thrust", "seize", "break-shield", "break-free"]
Pause = Literal["failed", "hit", "felled", "unprotected", "wounds", "kill"]  # steps that are there only for abilities
Bearing = Literal[
    "attack",
    "shot",
    "incoming",
    "parry",
    "opening",
    "unhindered",
    "weary",
    "held",
    "displaced",
    "rearward",
    "rolls",
    "action",
    "reach",
    "fearless",
]
Aim = Literal[
    "intimidate",
    "rally",
    "protect",
    "prepare",
    "cut-a-path",
    "create-an-opening",
    "hold-the-line",
    "cover-fire",
    "advantage",
    "complication",
    "remove",
    "focus",
    "opening",
    "ambushed",
    "ambush",
    "aid",
    "skill",
    "venture",
    "shadow",
    "march",
    "event",
    "arrival",
    "harm",
    "poison",
    "cure",
    "song",
]


class Rules(Struct, frozen=True):
    """The rulings that a table may want the other way."""

    defensive_per_foe: bool = False
    bows_fend_off: bool = True
    rearward_limits: bool = True
    one_attack_each: bool = True
    one_advance: bool = True
    command_thaws: bool = True
    seize_per_hero: bool = False
    hate_of_all: bool = False
    count_oneself: bool = False
    skirmish_pierces: bool = True
    short_campaign: bool = False
    screened: bool = False  # the players can't see the main screen, so it may show secrets


class Extra(Struct, frozen=True):
    """Something added to the open roll."""

    source: str
    dice: Signed = 0
    tn: Signed = 0
    damage: Signed = 0
    favour: Annotated[int, within(-1, 1)] = 0
    injury: Signed = 0
    does: tuple[Boon, ...] = ()
    fell: bool = False  # it comes from a Fell Ability, whose name is a secret


class Modifier(Struct, frozen=True):
    source: str
    who: str  # a hero or a retinue; empty for the Company
    on: Bearing
    amount: Signed = 0
    uses: Small = 0  # attacks left, or 0 for any number
    until: Annotated[int, within(1, 1000)] | None = None  # its last round
    part: Part | None = None
    against: str = ""  # a retinue
    extra: Extra | None = None  # what an ability has left on the bearer's rolls
    fell: bool = False


class Attack(Frame, frozen=True, tag="attack"):
    hero: str
    retinue: str
    part: Part
    by_foe: bool = False
    weapon: str = ""
    ranged: bool = False
    called: bool = False
    escape: bool = False
    meant_for: str = ""  # the hero whose attack this is, where the Shield Wall takes it instead
    step: Literal["roll", "icons", "knockback", "damage", "protection", "severity", Pause] = "roll"
    extras: tuple[Extra, ...] = ()
    feat: Annotated[int, within(1, 12)] | None = None
    icons: Small = 0  # not spent yet
    spent: tuple[Use, ...] = ()
    piercing: bool = False
    halved: bool = False
    was_weary: bool = False
    slew: bool = False


class Trial(Frame, frozen=True, tag="skill"):
    """A skill roll."""

    hero: str
    aim: Aim
    skill: Annotated[str, one_of(SKILLS)]
    other: str = ""  # the hero, retinue or tracker that it is for
    size: Annotated[int, within(1, 2)] = 1  # dice of an advantage or complication
    typed: str = ""  # a roll that waits for its Target Number
    step: Literal["roll", "failed", "heroes", "target", "event", "severity", "harm"] = "roll"
    extras: tuple[Extra, ...] = ()
    places: Small = 0  # how many heroes gain by it
    stake: Small = 0  # the Shadow points that are tested, the Feat die of a journey's event, or days of poison
    eye: bool = False  # of a failure that may still be rolled again
    penalty: Ability | None = None  # what a failed Shadow test brings besides


class LastRoll(Struct, frozen=True):
    title: str
    success: bool
    icons: Small = 0
    piercing: bool = False
    total: Large | None = None
    target: Signed | None = None
    faces: str = ""


class Screen(Struct, frozen=True):
    """What the Loremaster says aloud about the open roll, where the players can't work it out."""

    wanted: str = ""  # the key of the figure that it waits for; UNSEEN for one of the enemy's
    loss: int | None = None  # of the blow that a hero may give ground to


class Lasting(GameState, frozen=True):
    """All that outlasts a conflict."""

    rules: Rules = Rules()
    campaign: Campaign = Campaign()
    heroes: Annotated[tuple[Hero, ...], Meta(max_length=30)] = ()
    adversaries: Annotated[tuple[Foe, ...], Meta(max_length=MOST_ADVERSARIES)] = ()
    encounters: Annotated[tuple[Encounter, ...], Meta(max_length=100)] = ()


class State(Lasting, frozen=True):
    stack: Annotated[tuple[Attack | Trial, ...], Meta(max_length=30)] = ()
    conflict: Round = 1
    round: Round = 1
    volleys: Annotated[int, within(0, 9)] = 0  # still to fly, this one included
    company: Slot = 0
    company_purpose: str = ""
    enemy_purpose: str = ""
    secret_purpose: Annotated[str, Meta(max_length=2000)] = ""  # veiled
    opened: bool = False
    prompted: tuple[Phase, ...] = ()  # each phase asks for its complication once a fight
    verdict: Result | None = None  # the Loremaster's, where no tracker was filled
    result: Result | None = None
    retinues: Annotated[tuple[Retinue, ...], Meta(max_length=30)] = ()
    effects: tuple[Effect, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    cues: tuple[Cue, ...] = ()
    encounter: str = ""  # the prepared one that this is
    preparing: bool = False  # it is being laid out, unseen by the players
    scene: Scene = ()
    joined: bool = False  # close quarters have begun
    before: tuple[Hero, ...] = ()  # the Company as that began
    last: LastRoll | None = None
    screen: Screen | None = None  # only in a view that lacks the enemy's figures

    @property
    def standing(self) -> list[Retinue]:
        return [retinue for retinue in self.retinues if not retinue.gone]

    @property
    def fighters(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.standing]

    @property
    def present(self) -> list[Hero]:
        """The players' heroes who are at the table."""
        return [hero for hero in self.heroes if not (hero.ally or hero.absent or hero.dead)]

    @property
    def fellowship(self) -> int:
        """The points that are left in this session."""
        rating = sum(1 + h.is_of("bree") for h in self.heroes if not (h.ally or h.dead))
        rating += "strengthen-fellowship" in self.campaign.undertakings
        return max(0, rating + self.campaign.fellowship_bonus - self.campaign.fellowship_spent)

    @property
    def venture(self) -> Venture | None:
        """The one under way."""
        venture = self.campaign.venture
        return venture if venture and not venture.result else None

    @property
    def journey(self) -> Journey | None:
        """The one under way."""
        journey = self.campaign.journey
        return journey if journey and journey.days is None else None

    @property
    def fighting(self) -> bool:
        """Whether the table runs the rounds here, and not the tracker alone."""
        return bool(self.volleys) or any(hero.stance for hero in self.heroes)

    @property
    def enemy(self) -> int:
        return max((retinue.objective for retinue in self.standing), default=0)

    @property
    def phase(self) -> Phase:
        return "climax" if self.enemy >= 6 else "escalation" if self.enemy >= 3 else "opening"

    def hero(self, name: str) -> Hero:
        return next(hero for hero in self.heroes if hero.name == name)

    def retinue(self, name: str) -> Retinue:
        return next(retinue for retinue in self.retinues if retinue.name == name)


def hero_names(state: State) -> Names:
    return Names("hero", [hero.name for hero in state.heroes])


def retinue_names(state: State) -> Names:
    return Names("retinue", [retinue.name for retinue in state.standing])


def adversary_names(state: State) -> Names:
    return Names("adversary", [foe.name for foe in state.adversaries])


def change_hero(play: Play[State], name: str, /, **fields: object) -> None:
    play.change(heroes=tuple(replace(h, **fields) if h.name == name else h for h in play.state.heroes))


def put_away(play: Play[State]) -> None:
    """A Council, an Endeavour or a journey that is over leaves the table."""
    play.change_in("campaign", venture=play.state.venture, journey=play.state.journey, resting=False)


def change_retinue(play: Play[State], name: str, /, **fields: object) -> None:
    play.change(retinues=tuple(replace(r, **fields) if r.name == name else r for r in play.state.retinues))


def change_troop(play: Play[State], name: str, part: Part, /, **fields: object) -> None:
    play.change(retinues=tuple(r.with_troop(part, **fields) if r.name == name else r for r in play.state.retinues))
