"""What Combat cards are made of. These are data; `effects` carries them out."""

from typing import Literal

from msgspec import Struct

# "paid" is what the card's Forfeit or Bleed came to. The others are counted in the player's own army.
Amount = int | Literal["paid", "elites", "leadership", "companions"]
Group = Literal["leader", "companion", "nazgul", "minion"]


class _Mechanism(Struct, frozen=True):
    pass


class Cancel(_Mechanism, frozen=True):
    """The enemy's card does nothing."""


class Withdraw(_Mechanism, frozen=True):
    """The army leaves before any dice."""


class Silence(_Mechanism, frozen=True):
    """An enemy Companion has no Leadership and no abilities."""


class Forfeit(_Mechanism, frozen=True):
    """Leadership is given up: so much of the Nazgûl's, or as much of it as is chosen, or some Companions'."""

    what: int | Literal["chosen", "companions", "companion", "heir"]


class Bleed(_Mechanism, frozen=True):
    """The army takes hits of its own choosing. By default it takes all it can, or `sparing` as many as could tell."""

    most: int
    sparing: bool = False


class Alter(_Mechanism, frozen=True):
    """An army's dice are changed."""

    whose: Literal["own", "enemy", "both"] = "own"
    roll: Amount = 0
    reroll: Amount = 0
    fewer: Amount = 0
    cap: int = 5
    sure: Amount = 0  # misses that become hits before the re-roll
    no_reroll: bool = False
    backfires: bool = False  # each natural 1 hits its own army


class Attack(_Mechanism, frozen=True):
    """An extra roll, which nothing modifies and whose casualties fall at once."""

    dice: Amount
    target: int | None = None  # None: the army's base number


class Score(_Mechanism, frozen=True):
    """Hits are added to the army's own or, when negative, taken off the enemy's."""

    hits: int


class Strike(_Mechanism, frozen=True):
    """Hits that fall at once."""

    hits: int


class Sacrifice(_Mechanism, frozen=True):
    """A Leader or a Companion falls to cancel hits."""


class Slay(_Mechanism, frozen=True):
    """Re-roll hits eliminate one figure: of the first group whose price in hits they reach."""

    prices: tuple[tuple[Group, int | Literal["level"]], ...]
    spends: int = 0


Mechanism = Cancel | Withdraw | Silence | Forfeit | Bleed | Alter | Attack | Score | Strike | Sacrifice | Slay
Test = Literal["unopposed", "stench", "scored", "ahead", "hit-twice", "double"]


class If(Struct, frozen=True):
    """A mechanism that works only if the round stands so, and perhaps at an initiative of its own."""

    test: Test
    then: Mechanism
    initiative: int | None = None
