"""What goes on between fights: the calendar, a Council or Skill Endeavour, a journey, and encounters to come."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from redbook.rules.core.names import Names
from redbook.rules.core.schema import one_of, within
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.content.statistics import Small
from redbook.rules.tor.state.sheets import Large, Retinue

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


class Campaign(Struct, frozen=True):
    session: Count = 1
    day: Count = 1
    phase: Literal["adventuring", "fellowship", "yule"] = "adventuring"
    fellowship_bonus: Small = 0  # from a Patron and Virtues
    fellowship_spent: Small = 0
    fixed_limits: bool | None = None  # which printing's time limits; None until asked
    undertakings: tuple[Annotated[str, one_of(UNDERTAKINGS)], ...] = ()  # of the last Fellowship phase
    venture: Venture | None = None
    journey: Journey | None = None
