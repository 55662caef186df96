"""A roll: one Feat die, or two to choose from, and any Success dice."""

import re
from typing import NamedTuple

from redbook.rules.dice import read_faces
from redbook.rules.limits import shown
from redbook.rules.objections import Invalid

EYE, RUNE = 11, 12


class Roll(NamedTuple):
    feats: tuple[int, ...]
    dice: tuple[int, ...]

    def __str__(self) -> str:
        feats = ",".join({EYE: "E", RUNE: "G"}.get(feat, str(feat)) for feat in self.feats)
        return f"{feats}:{''.join(map(str, self.dice))}" if self.dice else feats


class Reading(NamedTuple):
    success: bool
    icons: int
    eye: bool  # the kept Feat die


def read_roll(text: str) -> Roll:
    feats, _, dice = text.strip().upper().partition(":")
    words = [word.strip() for word in feats.split(",")]
    if len(words) > 2 or not all(re.fullmatch("[1-9]|1[0-2]|E|G", word) for word in words):
        raise Invalid(f"{shown(text)} is not a roll. Type the Feat die (1 to 10, E or G), then the rest: 7:46, E,9:15.")
    faces = tuple(int({"E": EYE, "G": RUNE}.get(word, word)) for word in words)
    return Roll(faces, read_faces(dice) if dice.strip() else ())


def judge(roll: Roll, target: int, favour: int = 0) -> Reading:
    """A hero's roll. `favour` is 1 when Favoured and -1 when Ill-favoured."""
    if len(roll.feats) != 1 + abs(favour):
        raise Invalid("A Favoured or Ill-favoured roll has two Feat dice, and any other has one.")
    feat = (min if favour < 0 else max)(roll.feats, key=lambda face: 0 if face == EYE else face)
    success = feat == RUNE or sum(roll.dice) + (0 if feat == EYE else feat) >= target
    return Reading(success, roll.dice.count(6) if success else 0, feat == EYE)
