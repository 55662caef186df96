"""A roll: one Feat die, or two to choose from, and any Success dice. How it is typed, read and how likely it is."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from redbook.rules.core.dice import read_faces
from redbook.rules.core.limits import shown
from redbook.rules.core.objections import Invalid
from redbook.rules.core.words import count

EYE, RUNE = 11, 12
MOST_DICE = 30
_FEAT = "(1[0-2]|[1-9]|E|G)"
_ROLL = re.compile(rf"{_FEAT}(?:\s*,\s*{_FEAT})?(?:(?:\s*:|\s)([\s\d,]*))?")
_VERDICTS = {"hit": 0, "success": 0, "great": 1, "extraordinary": 2, "miss": None, "failure": None, "fail": None}
_COUNTS = {word: n for n, word in enumerate(["no", "one", "two", "three", "four", "five"])}
_OUTCOME = re.compile(
    rf"({'|'.join(_VERDICTS)})(?: ([0-9]|{'|'.join(_COUNTS)})(?: (?:six|sixes|icon|icons))?)?( piercing)?( eye)?"
)


class Roll(NamedTuple):
    feats: tuple[int, ...]
    dice: tuple[int, ...]

    def __str__(self) -> str:
        feats = ",".join(map(spell_feat, self.feats))
        return f"{feats}:{''.join(map(str, self.dice))}" if self.dice else feats


class Terms(NamedTuple):
    """How the faces are read."""

    favour: int = 0  # 1 Favoured, -1 Ill-favoured
    weary: bool = False
    miserable: bool = False
    foe: bool = False  # the Eye and the rune change places
    pierce: int | None = None  # the lowest Feat die that pierces, if any does
    feat_bonus: int = 0
    bonus_pierces: bool = True
    sure: bool = False  # it succeeds whatever falls, and the dice give only icons

    @property
    def feats(self) -> int:
        return 1 + abs(self.favour)


class Reading(NamedTuple):
    success: bool
    icons: int = 0
    piercing: bool = False
    eye: bool = False  # the kept Feat die
    total: int | None = None  # unknown when only the outcome was given
    feat: int | None = None  # as it counts towards a Piercing Blow


class Chances(NamedTuple):
    success: float
    piercing: float
    with_pierce: float  # if every icon goes on Pierce
    icons: tuple[float, ...]  # of a success with none, one, and two or more


def spell_feat(face: int) -> str:
    return {EYE: "E", RUNE: "G"}.get(face, str(face))


def spell_icons(icons: int) -> str:
    return f" with {count(icons, 'icon')}" if icons else ""


def read_roll(text: str) -> Roll:
    if not (found := _ROLL.fullmatch(text.strip().upper())):
        raise Invalid(f"{shown(text)} is not a roll. Type the Feat die (1 to 10, E or G), then the rest: 7:46, E,9:15.")
    feats = tuple(_face(word) for word in found.group(1, 2) if word)
    return Roll(feats, read_faces(found[3]) if (found[3] or "").strip() else ())


def _face(word: str) -> int:
    return int({"E": EYE, "G": RUNE}.get(word, word))


def _feat_dice(text: str, number: int) -> tuple[int, ...]:
    """Empty unless the text is that many Feat dice, and can be nothing else."""
    if re.fullmatch(_FEAT, text):
        return (_face(text),) if number == 1 else ()
    if number != 2:
        return ()
    halves = [(text[:cut].strip(" ,"), text[cut:].strip(" ,")) for cut in range(1, len(text))]
    pairs = [tuple(map(_face, pair)) for pair in halves if all(re.fullmatch(_FEAT, half) for half in pair)]
    return pairs[0] if len({frozenset(pair) for pair in pairs}) == 1 else ()


def fit_roll(text: str, feats: int, dice: int) -> Roll | None:
    """With the number of dice known, separators can be left out or be any: 746, e46, 7,4,6, 7 9 46."""
    text = " ".join(text.upper().split())
    if not (found := re.fullmatch(rf"(.{{1,9}}?)((?:[1-6][ ,]*){{{dice}}})", text)):
        return None
    head, tail = found.groups()
    # `11 4` and `12` may be a roll that lacks a die, so no cut goes through what was typed as one figure.
    if tail and head[-1] not in " ,:" and (re.search("[ :]", text) or "," in tail or re.fullmatch(_FEAT, text)):
        return None
    faces = _feat_dice(head.rstrip(" ,:"), feats)
    return Roll(faces, read_faces(tail) if tail else ()) if faces else None


def example(feats: int, dice: int) -> str:
    return f"{'7,e' if feats > 1 else '7'} {('4615' * 8)[:dice]}".strip()


def read_outcome(text: str) -> Reading:
    if not (found := _OUTCOME.fullmatch(" ".join(text.lower().replace(",", " ").split()))):
        raise Invalid(f'{shown(text)} is not an outcome. Type one such as "miss", "hit" or "hit, one six, piercing".')
    least, number = _VERDICTS[found[1]], found[2]
    if least is None and (number or found[3]):
        raise Invalid("A failed roll has no icons and doesn't pierce.")
    icons = int(_COUNTS.get(number, number)) if number else least or 0
    return Reading(least is not None, icons, bool(found[3]), bool(found[4]))


def is_outcome(text: str) -> bool:
    return bool(re.match(r"\s*[A-Za-z]{3}", text))


def read_either(text: str) -> Roll | Reading:
    return read_outcome(text) if is_outcome(text) else read_roll(text)


def kept(feats: tuple[int, ...], terms: Terms) -> int:
    worst = RUNE if terms.foe else EYE
    return (min if terms.favour < 0 else max)(feats, key=lambda face: 0 if face == worst else face)


def judge(roll: Roll, target: int, terms: Terms) -> Reading:
    if len(roll.feats) != terms.feats:
        raise Invalid(
            f"This roll is {'Favoured' if terms.favour > 0 else 'Ill-favoured'}, so it has two Feat dice, as in 3,9:15."
            if terms.favour
            else "This roll has one Feat die: only a Favoured or Ill-favoured roll has two, and both at once cancel."
        )
    worth = sum(face for face in roll.dice if face > 3 or not terms.weary)
    return _judged(kept(roll.feats, terms), worth, roll.dice.count(6), target, terms)


def _judged(face: int, worth: int, sixes: int, target: int, terms: Terms) -> Reading:
    numbered, best = face <= 10, face == (EYE if terms.foe else RUNE)
    raised = min(10, face + terms.feat_bonus) if numbered else 0
    success = terms.sure or best or (worth + raised >= target and (numbered or not terms.miserable))
    feat = raised if numbered and terms.bonus_pierces else face
    piercing = success and terms.pierce is not None and (best or (numbered and feat >= terms.pierce))
    return Reading(success, sixes if success else 0, piercing, face == EYE, worth + raised, feat)


@cache
def _success_dice(dice: int, weary: bool) -> dict[tuple[int, int], int]:
    """The number of ways to roll each worth and count of sixes."""
    if not dice:
        return {(0, 0): 1}
    ways: dict[tuple[int, int], int] = defaultdict(int)
    for ((worth, sixes), number), face in product(_success_dice(dice - 1, weary).items(), range(1, 7)):
        ways[worth + (face if face > 3 or not weary else 0), sixes + (face == 6)] += number
    return ways


@lru_cache(maxsize=256)
def chances(dice: int, target: int, terms: Terms, pierce_step: int = 0) -> Chances:
    """Exact. `pierce_step` is what one icon adds to the Feat die."""
    faces = [kept(feats, terms) for feats in product(range(1, 13), repeat=terms.feats)]
    icons, piercing, with_pierce = [0, 0, 0], 0, 0
    for face, ((worth, sixes), number) in product(range(1, 13), _success_dice(dice, terms.weary).items()):
        reading = _judged(face, worth, sixes, target, terms)
        ways = number * faces.count(face) * reading.success
        icons[min(2, sixes)] += ways
        piercing += ways * reading.piercing
        if reading.piercing or raised_to_pierce(reading.feat, sixes * pierce_step, terms.pierce):
            with_pierce += ways
    every = len(faces) * 6**dice
    return Chances(sum(icons) / every, piercing / every, with_pierce / every, tuple(ways / every for ways in icons))


@lru_cache(maxsize=256)
def scores(dice: int, target: int, terms: Terms) -> tuple[float, ...]:
    """The chance of a failure, then of a success with no icon, with one, and so on."""
    faces = [kept(feats, terms) for feats in product(range(1, 13), repeat=terms.feats)]
    ways = [0] * (dice + 2)
    for face, ((worth, sixes), number) in product(range(1, 13), _success_dice(dice, terms.weary).items()):
        ways[1 + sixes if _judged(face, worth, sixes, target, terms).success else 0] += number * faces.count(face)
    return tuple(each / sum(ways) for each in ways)


def raised_to_pierce(feat: int | None, bonus: int, pierce: int | None) -> bool:
    """Pierce changes only a numbered face. With only the outcome given, the table's word is taken."""
    return bool(bonus and pierce) and (feat is None or (feat <= 10 and feat + bonus >= (pierce or 0)))
