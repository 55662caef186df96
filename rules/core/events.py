"""What a command made happen. The log, the charts and each side's luck are made from these.

Saves hold them, so a field may be added with a default but never renamed or removed.
"""

from msgspec import Struct


class _Heard(Struct, frozen=True, kw_only=True):
    seat: str = ""  # the part whose secret it is, if any
    overheard: str = ""  # what the other seats hear in its place


class _Event(_Heard, frozen=True, tag_field="kind", tag=str.lower, omit_defaults=True):
    text: str  # the log line; empty for an event that only feeds a chart


class Told(_Event, frozen=True):
    """Something happened."""


class Reminded(_Event, frozen=True):
    """Something that the table must see to itself."""


class Noted(_Event, frozen=True):
    """The players' own words."""


class Corrected(_Event, frozen=True):
    """A figure was set by hand."""


class Forced(_Event, frozen=True):
    """A rule was overridden; the text is its objection."""


class Warned(_Event, frozen=True):
    """The command went through, though a rule speaks against it; the text names the rule."""


class Began(_Event, frozen=True):
    """A turn or round began: a chapter of the chronicle."""

    chapter: str


class Ended(_Event, frozen=True):
    """The game was decided."""


class Rolled(_Event, frozen=True):
    """Dice were rolled or a tile drawn: what a side got, against what it could expect."""

    side: str
    what: str  # the unit, such as "combat hits"; luck is summed by side and unit
    got: float
    expected: float
    faces: tuple[int, ...] = ()


class Tracked(_Event, frozen=True):
    """A charted figure took a new value."""

    chart: str
    line: str
    value: int


Event = Told | Reminded | Noted | Corrected | Forced | Warned | Began | Ended | Rolled | Tracked
