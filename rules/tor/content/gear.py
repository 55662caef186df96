"""The tables of weapons, armour and cultures, and the notation of an adversary's attacks."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple, cast

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice
from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names, slug
from redbook.rules.core.objections import Invalid
from redbook.rules.tor.content.skills import MOST_RANKS
from redbook.rules.tor.content.statistics import Foe, Piece, Special, Strike, Weapon

UNARMED = Weapon("Unarmed", "brawling", 1)
WEAPON = {
    slug(weapon.name): weapon
    for weapon in (
        UNARMED,
        Weapon("Dagger", "brawling", 2, 14),
        Weapon("Cudgel", "brawling", 3, 12),
        Weapon("Club", "brawling", 4, 14, 1),
        Weapon("Short sword", "swords", 3, 16, 1),
        Weapon("Sword", "swords", 4, 16, 2),
        Weapon("Long sword", "swords", 5, 16, 3, injury_two_handed=18),
        Weapon("Short spear", "spears", 3, 14, 2, thrown=True),
        Weapon("Spear", "spears", 4, 14, 3, injury_two_handed=16, thrown=True),
        Weapon("Great spear", "spears", 5, 16, 4, two_handed=True),
        Weapon("Axe", "axes", 5, 18, 2),
        Weapon("Long-hafted axe", "axes", 6, 18, 3, injury_two_handed=20),
        Weapon("Great axe", "axes", 7, 20, 4, two_handed=True),
        Weapon("Mattock", "axes", 7, 18, 3, two_handed=True),
        Weapon("Bow", "bows", 3, 14, 2),
        Weapon("Great bow", "bows", 4, 16, 4),
    )
}
_ARMOUR = (
    Piece("Leather shirt", 1, 3),
    Piece("Leather corslet", 2, 6),
    Piece("Mail-shirt", 3, 9),
    Piece("Coat of mail", 4, 12),
)
_SHIELDS = (Piece("Buckler", 1, 2), Piece("Shield", 2, 4), Piece("Great shield", 3, 6))
PIECE = {slug(piece.name): piece for piece in (*_ARMOUR, *_SHIELDS, Piece("Helm", 1, 4))}
WEAPONS = Names("weapon", {key: weapon.name for key, weapon in WEAPON.items()})
ARMOURS = Names("armour", {slug(piece.name): piece.name for piece in _ARMOUR})
SHIELDS = Names("shield", {slug(piece.name): piece.name for piece in _SHIELDS})
REWARDS = Names("Reward", ["keen", "fell", "grievous", "close-fitting", "cunning-make", "reinforced"])
SPECIALS = Names("special damage", {"pierce": "Pierce", "break-shield": "Break Shield", "seize": "Seize"})
FEND_OFF = {"axes": 1, "brawling": 1, "swords": 2, "bows": 2, "spears": 3}
PIERCE = {"swords": 1, "bows": 2, "spears": 3}
FOE_PIERCE = 2


class Culture(NamedTuple):
    """What is added to Strength, Heart and Wits."""

    endurance: int
    hope: int
    parry: int


CULTURE = {
    "barding": Culture(20, 8, 12),
    "bree": Culture(20, 10, 10),
    "dwarf": Culture(22, 8, 10),
    "elf": Culture(20, 8, 12),
    "hobbit": Culture(18, 10, 12),
    "ranger": Culture(20, 6, 14),
}
CULTURES = Names("culture", {name: name.title() for name in CULTURE})


def describe(weapon: Weapon) -> str:
    marks = [mark for mark, holds in (("two-handed", weapon.two_handed), ("keen", weapon.keen)) if holds]
    return " ".join([f"{weapon.damage}/{weapon.injury_now or '-'}", *marks])


def weapon_choices(*_: object) -> list[Choice]:
    return [Choice(key, w.name, f"{describe(w)}, Load {w.load}, {w.proficiency.title()}") for key, w in WEAPON.items()]


def rewarded_weapon(weapon: Weapon, rewards: Collection[str]) -> Weapon:
    fell = 2 if "fell" in rewards and weapon.injury else 0
    return replace(
        weapon,
        keen=weapon.keen or "keen" in rewards,
        damage=weapon.damage + ("grievous" in rewards),
        injury=weapon.injury + fell,
        injury_two_handed=weapon.injury_two_handed and weapon.injury_two_handed + fell,
    )


def worn(key: str, dwarf: bool) -> Piece:
    """Dwarves halve the Load of armour and helms, but not of shields."""
    piece = PIECE[key]
    return replace(piece, load=-(-piece.load // 2)) if dwarf and key not in SHIELDS else piece


def looks_ranged(name: str) -> bool:
    return bool(re.search(r"(?<!\bel)bows?\b|\b(?:arrow|sling|dart|javelin|thrown|throwing|hurled)", name.lower()))


def specials(words: Iterable[str]) -> tuple[Special, ...]:
    return cast(tuple[Special, ...], SPECIALS.ordered(words))


def read_strike(text: str) -> Strike:
    found = re.fullmatch(r"(.*?)\s*\b([0-9]{1,2})d?[\s(/]+([0-9]{1,2})\s*/\s*([0-9]{1,2}\b|[-–—])(.*)", text.strip())
    if not found or int(found[2]) > MOST_RANKS:
        raise Invalid(f"{shown(text)} is not an attack. Type name, rating and Damage/Injury: Spear 3 4/14 pierce.")
    rest = re.sub(r"break[\s-]*shield", "break-shield", re.sub(r"heavy[\s-]*blow", "", found[5].lower()))
    known = Names("special damage", [*SPECIALS, "ranged", "close"])
    words = [known.find(word) for word in re.findall(r"[^\s,.()]+", rest)]
    ranged = "ranged" in words or ("close" not in words and looks_ranged(found[1]))
    injury = int(found[4]) if found[4].isdigit() else 0
    return Strike(found[1] or "Attack", int(found[2]), int(found[3]), injury, specials(words), ranged)


def read_strikes(text: str) -> tuple[Strike, ...]:
    """With semicolons between them, or commas, as books print them."""
    text = re.sub(r"(/[^;/]*?),(?=[^,;/]*/)", r"\1;", text)
    return tuple(read_strike(part.strip()) for part in text.split(";") if part.strip())


def spell_strike(strike: Strike) -> str:
    figures = ["?" if n is None else n for n in (strike.rating, strike.damage, strike.injury)]
    reach = [] if strike.ranged == looks_ranged(strike.name) else ["ranged" if strike.ranged else "close"]
    return " ".join([strike.name, "{} {}/{}".format(*figures), *strike.special, *reach])


def stat_line(foe: Foe) -> list[str]:
    figures = {"Level": foe.level, "Might": foe.might, "Parry": f"{foe.parry:+}", "Armour": foe.armour}
    return [f"{name} {value}" for name, value in figures.items() if value is not None]
