"""What the Ares games' battles share: two roles, each with a Combat roll and a Leader re-roll."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.core.dice import expect_faces, hit_chances, hits_in, needed
from redbook.rules.core.names import Names
from redbook.rules.core.schema import within

MOST_DICE = 5
Role = Literal["attacker", "defender"]
ROLES: tuple[Role, Role] = ("attacker", "defender")
ROLE_NAMES = Names("role", {role: role.title() for role in ROLES})
OPPONENT: dict[Role, Role] = {"attacker": "defender", "defender": "attacker"}
Shift = Annotated[int, within(-10, 10)]
Face = Annotated[int, within(1, 6)]


class Modifier(Struct, frozen=True):
    """A card that the app has no text for, in plain figures."""

    dice: Shift = 0
    roll: Shift = 0
    rerolls: Shift = 0
    reroll: Shift = 0
    hits: Shift = 0

    def __str__(self) -> str:
        wording = ("dice", "on the roll", "re-rolls", "on the re-roll", "hits")
        changes = zip((self.dice, self.roll, self.rerolls, self.reroll, self.hits), wording, strict=True)
        return ", ".join(f"{by:+} {what}" for by, what in changes if by)


class Thrown(Struct, frozen=True):
    """What the table has entered of one army's dice this round."""

    faces: tuple[Face, ...] = ()
    reroll: tuple[Face, ...] = ()
    hits: Annotated[int, within(0, MOST_DICE)] | None = None  # of both throws, when given instead of faces


class Throw(NamedTuple):
    dice: int
    target: int


class Roll(NamedTuple):
    """What one army rolls this round."""

    dice: int
    target: int
    rerolls: int
    reroll_target: int

    @classmethod
    def of(cls, strength: int, leadership: int, target: int, modifier: Modifier) -> "Roll":
        dice = min(MOST_DICE, max(1, min(MOST_DICE, strength) + modifier.dice))
        rerolls = min(dice, max(0, leadership + modifier.rerolls))
        return cls(dice, needed(target, modifier.roll), rerolls, needed(target, modifier.reroll))

    @property
    def first(self) -> Throw:
        return Throw(self.dice, self.target)

    def second(self, thrown: Thrown) -> Throw:
        """As many dice as the roll so far leaves to re-roll."""
        return Throw(max(0, min(self.rerolls, self.dice - hits_in(thrown.faces, self.target))), self.reroll_target)

    def awaited(self, thrown: Thrown) -> Throw | None:
        if thrown.hits is not None or thrown.reroll:
            return None
        throw = self.second(thrown) if thrown.faces else self.first
        return throw if throw.dice else None

    def hits(self, thrown: Thrown) -> int:
        """So far."""
        if thrown.hits is not None:
            return thrown.hits
        return hits_in(thrown.faces, self.target) + hits_in(thrown.reroll, self.reroll_target)

    def possible(self, thrown: Thrown) -> range:
        """The totals that the dice still to be thrown can come to."""
        throw = self.awaited(thrown)
        return range(self.hits(thrown), self.hits(thrown) + (throw.dice if throw else 0) + 1)

    def chances(self, thrown: Thrown) -> tuple[float, ...]:
        """Of each total from 0, given what has been thrown."""
        if thrown == Thrown():
            return hit_chances(*self)
        throw = self.awaited(thrown)
        return (0.0,) * self.hits(thrown) + (hit_chances(*throw) if throw else (1.0,))

    def with_faces(self, thrown: Thrown, faces: tuple[int, ...]) -> Thrown:
        expect_faces(faces, (self.second(thrown) if thrown.faces else self.first).dice)
        return replace(thrown, reroll=faces) if thrown.faces else Thrown(faces)

    def fitted(self, thrown: Thrown) -> Thrown:
        """Without the dice that no longer fit after a late modifier or a correction; they are asked again."""
        if len(thrown.faces) not in (0, self.dice) or (thrown.hits or 0) > self.dice:
            return Thrown()
        fits = thrown.faces and len(thrown.reroll) == self.second(thrown).dice
        return thrown if fits else replace(thrown, reroll=())
