"""One command being carried out: the state so far and what has happened."""

from collections.abc import Sequence
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from redbook.rules.core.dice import seeded
from redbook.rules.core.events import Event, Forced, Reminded, Told, Warned
from redbook.rules.core.objections import Illegal, Remedy, Unseen
from redbook.rules.core.seats import Seat

UNSEEN = "unseen"  # in a view, in place of the seed or a veiled secret
MAIN = Seat()


class Frame(Struct, frozen=True, tag_field="procedure"):
    """A procedure under way. See `procedures`."""


class GameState(Struct, frozen=True, kw_only=True):
    """What every game's state holds besides its own figures."""

    odds: bool = True  # some tables ban odds and advice
    # The app's dice: undo and `auto` again gives the same roll. The seed is text, since TOML's numbers have 64 bits.
    seed: Annotated[str, Meta(max_length=40)] = "0"
    dice_rolled: Annotated[int, Meta(ge=0, le=2**53)] = 0
    stack: tuple[Frame, ...] = ()  # the last is open; each game narrows this to its own frames

    @property
    def top(self) -> Frame | None:
        return self.stack[-1] if self.stack else None


S = TypeVar("S", bound=GameState)
T = TypeVar("T")


class Play(Generic[S]):
    """States are frozen, so a refusal at any point just drops the play and nothing has changed."""

    def __init__(self, state: S, forced: bool = False, seat: Seat = MAIN) -> None:
        self.before = self.state = state
        self.forced = forced
        self.seat = seat
        self.events: list[Event] = []

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def change_in(self, part: str, /, **fields: object) -> None:
        self.change(**{part: replace(getattr(self.state, part), **fields)})

    def push(self, *frames: Frame) -> None:
        """Starts procedures, of which the first is open."""
        self.change(stack=(*self.state.stack, *reversed(frames)))

    def pop(self, *then: Frame) -> None:
        """Ends the open procedure, and starts any that take its place."""
        self.change(stack=self.state.stack[:-1])
        self.push(*then)

    def change_top(self, **fields: object) -> None:
        self.pop(replace(self.state.stack[-1], **fields))

    def require(self, holds: object, rule: str, first: Remedy | None = None, seat: str = "") -> None:
        """Objects unless the rule holds. A forced play goes on, so what follows must cope.

        `seat` is the part whose secret the objection holds, if any.
        """
        if holds:
            return
        if not self.forced:
            raise Illegal(rule, first)
        self.record(Forced(f"Forced: {rule}", seat=seat))

    def warn(self, rule: str) -> None:
        """The objection to a command that an earlier release accepted, which must still go through."""
        self.record(Warned(f"Warning: {rule}"))

    def record(self, event: Event) -> None:
        self.events.append(event)

    def tell(self, text: str) -> None:
        self.record(Told(text))

    def confide(self, part: str, text: str, overheard: str = "") -> None:
        """Tells one part. The others hear only what is overheard."""
        self.record(Told(text, seat=part, overheard=overheard))

    def remind(self, text: str) -> None:
        self.record(Reminded(text))

    def roll(self, dice: int, sides: int = 6) -> tuple[int, ...]:
        if self.state.seed == UNSEEN:
            raise Unseen
        start = self.state.dice_rolled
        self.change(dice_rolled=start + dice)
        return tuple(seeded(self.state.seed, start + die, sides) for die in range(dice))

    def pick(self, among: Sequence[T]) -> T:
        return among[self.roll(1, len(among))[0] - 1]
