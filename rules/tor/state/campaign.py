"""What goes on between fights: the calendar, a Council or Skill Endeavour, a journey, and encounters to come."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from redbook.rules.core.names import Names
from redbook.rules.core.schema import one_of, within
from redbook.rules.tor.content.abilities import SCENES
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.content.statistics import Small
from redbook.rules.tor.state.sheets import Large, Occasion, Retinue

UNDERTAKINGS = Names(
    "undertaking",
    {
        "gather-rumours": "Gather Rumours",
        "meet-patron": "Meet Patron",
        "ponder-maps": "Ponder Maps",
        "strengthen-fellowship": "Strengthen Fellowship",
        "study-magical-items": "Study Magical Items",
        "write-a-song": "Write a Song",
        "heal-scars": "Heal Scars",
        "raise-an-heir": "Raise an Heir",
        "recount-a-story": "Recount a Story",
    },
)
Count = Annotated[int, within(1, 999_999)]
Scene = tuple[Annotated[str, one_of(SCENES)], ...]
Veiled = Annotated[str, Meta(max_length=2000)]


class Venture(Struct, frozen=True):
    """A Council or a Skill Endeavour."""

    kind: Literal["council", "endeavour"]
    resistance: Annotated[int, within(1, 20)]
    left: Small | None = None  # rolls; None before the Introduction, or with no limit
    score: Large = 0
    audience: Annotated[int, within(-1, 1)] = 0
    botched: bool = False  # the Introduction failed
    risk: Literal["standard", "hazardous", "foolish"] = "standard"
    result: Literal["success", "failure", "disaster"] | None = None
    hero: str = ""  # who rolled last, and what
    skill: Annotated[str, one_of(SKILLS)] = "persuade"

    @property
    def introducing(self) -> bool:
        return self.kind == "council" and self.left is None


class Peril(Struct, frozen=True):
    at: Annotated[int, within(1, 99)]  # the hex of the path where the area is entered
    rating: Annotated[int, within(1, 9)]


class Journey(Struct, frozen=True):
    hexes: Annotated[int, within(1, 99)]
    left: Small
    land: Literal["border", "wild", "dark"] = "wild"
    cold: bool = False  # autumn or winter
    hard: Small = 0
    road: bool = False
    pace: Literal["foot", "mounted", "forced"] = "foot"
    delay: Annotated[int, within(-99, 99)] = 0  # days, from events
    days: Large | None = None  # once arrived
    passed: Large = 0  # the days that the calendar has counted
    perils: tuple[Peril, ...] = ()  # still ahead
    dangers: Small = 0  # the events still to come in the Perilous area that the Company is in


class Song(Struct, frozen=True):
    title: str
    occasion: Occasion
    sung: bool = False  # in this Adventuring phase


class Effect(Struct, frozen=True):
    """A complication or advantage that lasts until it is cleared."""

    text: str
    dice: Annotated[int, within(-2, 2)] = 0
    enemy: bool = False  # the dice are on the enemy's attacks, not the heroes' rolls


class Cue(Struct, frozen=True):
    """What the Loremaster has planned for a phase or a round."""

    at: Annotated[str, Meta(pattern="^(escalation|climax|[1-9][0-9]?)$")]
    text: str
    dice: Annotated[int, within(-2, 2)] = 0
    retinue: Retinue | None = None  # held back until then


class Encounter(Struct, frozen=True):
    """A field as it was laid out before the fight."""

    name: str
    company_purpose: str = ""
    enemy_purpose: str = ""
    secret_purpose: Veiled = ""
    retinues: Annotated[tuple[Retinue, ...], Meta(max_length=30)] = ()
    cues: tuple[Cue, ...] = ()
    effects: tuple[Effect, ...] = ()
    scene: Scene = ()


class Campaign(Struct, frozen=True):
    session: Count = 1
    day: Count = 1
    phase: Literal["adventuring", "fellowship", "yule"] = "adventuring"
    fellowship_bonus: Small = 0  # from a Patron and Virtues
    fellowship_spent: Small = 0
    fixed_limits: bool | None = None  # which printing's time limits; None until asked
    undertakings: tuple[Annotated[str, one_of(UNDERTAKINGS)], ...] = ()  # of the last Fellowship phase
    undertakers: tuple[str, ...] = ()  # who have had one in this phase, besides the Calling's
    free_undertaking: bool = True  # a Calling's is still to be had
    songs: tuple[Song, ...] = ()
    lore: tuple[Annotated[str, Meta(max_length=400)], ...] = ()  # rumours, meetings and what was learnt of items
    short_rest: Annotated[int, within(0, 999_999)] = 0  # the day of the last
    resting: bool = False  # nothing has happened since a rest
    venture: Venture | None = None
    journey: Journey | None = None
