"""What a card or a Character can ask of the game. These are data; `state.judging` applies them."""

from typing import Literal

from msgspec import Struct, field

from redbook.rules.wotr.content.nations import Side

# Besides a Character's name, or a nation's for one of its units, `has` can ask for these.
COMPANION, NAZGUL, LESSER_NAZGUL = "companion", "nazgul", "lesser-nazgul"  # the Witch-king is no lesser one


class Where(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The regions of which all this is true. Of a list, any one will do."""

    named: str = ""  # as a phrase, where the regions' own names won't do
    regions: tuple[str, ...] = ()
    nations: tuple[str, ...] = ()
    land_of: Side | None = None  # in one of that side's nations
    not_land_of: Side | None = None
    at_peace: bool = False  # in a nation that is not At War
    holds: Literal["settlement", "city-or-stronghold", "stronghold"] | None = None
    held_by: Side | None = None
    ring_bearers: bool = False
    there: bool = False  # the one that the open card has chosen
    free_for: Side | None = None  # of enemy armies and enemy Settlements
    has: tuple[str, ...] = ()
    army: Side | None = None
    siege: Literal["outside", "not-inside", "none"] | None = None  # where that army stands
    mixed: bool = False  # that army has units of several nations
    beside: "Where | None" = None
    near: "Where | None" = None  # in or beside
    or_: "Where | None" = field(name="or", default=None)

    @property
    def reads_figures(self) -> bool:
        others = (self.beside, self.near, self.or_)
        return bool(self.has or self.army or self.free_for) or any(each.reads_figures for each in others if each)


class Condition(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All of this must hold. Of a list of Characters any one will do, and every nation listed must be At War."""

    say: str = ""
    guide: str = ""
    in_fellowship: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()
    at_war: tuple[str, ...] = ()
    active: str = ""
    hidden: bool | None = None
    progress: int = 0  # at least
    corruption_up_to: int | None = None
    somewhere: Where | None = None
    nowhere: Where | None = None
