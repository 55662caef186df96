"""Dice: the app's own, the faces that players type, and the chances of a roll with re-rolls."""

import re
from functools import cache
from math import comb

from redbook.rules.core.limits import shown
from redbook.rules.core.objections import Invalid
from redbook.rules.core.words import count

MOST = 50


def seeded(seed: str, counter: int, sides: int) -> int:
    """The same face for the same seed and counter, on any machine and in any version."""
    from hashlib import blake2b  # most commands roll nothing

    return int.from_bytes(blake2b(f"{seed}:{counter}".encode(), digest_size=8).digest()) % sides + 1


def read_faces(text: str) -> tuple[int, ...]:
    digits = re.sub(r"[\s,]", "", text)
    if not re.fullmatch("[1-6]+", digits):
        raise Invalid(f"{shown(text)} is not a roll. Each die shows 1 to 6: type 66531, 6 6 5 3 1 or 6,6,5,3,1.")
    if len(digits) > MOST:
        raise Invalid(f"A roll can have {MOST} dice at most.")
    return tuple(map(int, digits))


def spell_faces(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))


def expect_faces(faces: tuple[int, ...], dice: int) -> None:
    if len(faces) != dice:
        raise Invalid(f"This roll has {count(dice, 'die', 'dice')}, not {len(faces)}.")


def needed(base: int, bonus: int = 0) -> int:
    """The lowest face that hits, where a natural 1 always misses and a natural 6 always hits."""
    return min(6, max(2, base - bonus))


def spell_target(target: int) -> str:
    return "6" if target == 6 else f"{target}+"


def hits_in(faces: tuple[int, ...], target: int) -> int:
    return sum(face >= target for face in faces)


def _binomial(dice: int, target: int) -> list[float]:
    hit = (7 - target) / 6
    return [comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits) for hits in range(dice + 1)]


@cache
def hit_chances(dice: int, target: int, rerolls: int = 0, reroll_target: int | None = None) -> tuple[float, ...]:
    """The chance of each number of hits, from 0, when up to `rerolls` misses are rolled again."""
    chances = [0.0] * (dice + 1)
    for first, chance in enumerate(_binomial(dice, target)):
        for second, again in enumerate(_binomial(min(rerolls, dice - first), reroll_target or target)):
            chances[first + second] += chance * again
    return tuple(chances)


def mean(chances: tuple[float, ...]) -> float:
    return sum(value * chance for value, chance in enumerate(chances))
