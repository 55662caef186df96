"""The action dice of a table that enters its rolls."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Struct, field
from msgspec.structs import replace

from redbook.rules.core.schema import within
from redbook.rules.wotr.content.nations import Side
from redbook.rules.wotr.state.board import Region
from redbook.rules.wotr.state.hosts import Host, Nation

Face = Literal["character", "army", "muster", "event", "army-muster", "will", "eye"]
# "die": it was spent before any deed was entered. "card": deeds followed that the die itself doesn't allow.
Purpose = Literal["die", "card", "march", "characters", "muster", "other"]


class Action(Struct, frozen=True):
    """What the last die has paid for so far."""

    side: Side
    face: Face
    purpose: Purpose = "die"
    parts: Annotated[int, within(0, 99)] = 0
    arrived: dict[Region, Host] = field(default_factory=dict)  # moved or recruited, by where they now stand
    faces: tuple[Face, ...] = ()  # all that could have paid for it; none: any
    reward: Literal["character", "strategy", "either"] | None = None  # the draw that it earns, by an Event die


class Acted(Struct, frozen=True):
    """An action of the lone Free Peoples player, in a game for three."""

    nations: tuple[Nation, ...] = ()
    mixed: tuple[Region, ...] = ()  # where the mixed armies that acted now stand


class ActionDice(Struct, frozen=True):
    """The unused dice. None: not rolled yet."""

    free: tuple[Face, ...] | None = None
    shadow: tuple[Face, ...] | None = None
    acting: Side = "free"
    action: Action | None = None
    messenger: bool = False  # the Mouth of Sauron has made an Army result of a Muster this turn
    leaders_next: tuple[Side, ...] = ()  # the teams whose next action is their leader's
    acted: Acted = Acted()
    acted_before: Acted = Acted()

    def unused(self, side: str) -> tuple[Face, ...]:
        return (self.free if side == "free" else self.shadow) or ()

    def keeping(self, side: str, faces: Iterable[str]) -> "ActionDice":
        return replace(self, **{side: tuple(sorted(faces, key=get_args(Face).index))})
