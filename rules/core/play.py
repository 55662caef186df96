"""One command being carried out: the state so far and what has happened."""

from collections.abc import Sequence
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from redbook.rules.core.dice import seeded
from redbook.rules.core.events import Event, Forced, Reminded, Told
from redbook.rules.core.objections import Illegal, Remedy


class GameState(Struct, frozen=True, kw_only=True):
    """What every game's state holds besides its own figures."""

    odds: bool = True  # some tables ban odds and advice
    # The app's dice: undo and `auto` again gives the same roll.
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0
    dice_rolled: Annotated[int, Meta(ge=0, le=2**53)] = 0


S = TypeVar("S", bound=GameState)
T = TypeVar("T")


class Play(Generic[S]):
    """States are frozen, so a refusal at any point just drops the play and nothing has changed."""

    def __init__(self, state: S, forced: bool = False) -> None:
        self.state = state
        self.forced = forced
        self.events: list[Event] = []

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def change_in(self, part: str, /, **fields: object) -> None:
        self.change(**{part: replace(getattr(self.state, part), **fields)})

    def require(self, holds: object, rule: str, first: Remedy | None = None) -> None:
        """Objects unless the rule holds. A forced play goes on, so what follows must cope."""
        if holds:
            return
        if not self.forced:
            raise Illegal(rule, first)
        self.record(Forced(f"Forced: {rule}"))

    def record(self, event: Event) -> None:
        self.events.append(event)

    def tell(self, text: str) -> None:
        self.record(Told(text))

    def remind(self, text: str) -> None:
        self.record(Reminded(text))

    def roll(self, dice: int, sides: int = 6) -> tuple[int, ...]:
        start = self.state.dice_rolled
        self.change(dice_rolled=start + dice)
        return tuple(seeded(self.state.seed, start + die, sides) for die in range(dice))

    def pick(self, among: Sequence[T]) -> T:
        return among[self.roll(1, len(among))[0] - 1]
