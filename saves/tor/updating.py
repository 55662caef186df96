"""Bringing a hero of the game up to a newer sheet."""

from msgspec.structs import replace

from redbook.rules.core.names import fold
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.skills import ATTRIBUTE
from redbook.rules.tor.content.statistics import Piece
from redbook.rules.tor.state.sheets import Hero

_SHEET = {
    **{name: name.title() for name in ("strength", "heart", "wits", "parry", "armour", "helm", "shield")},
    **{f"{name}_tn": f"{name.title()} TN" for name in ("strength", "heart", "wits")},
    "max_endurance": "Maximum Endurance",
    "max_hope": "Maximum Hope",
    "protection_bonus": "Protection bonus",
    "favoured_protection": "Favoured Protection",
    "pack": "Load of the pack",
    **{name: name.title() for name in ("culture", "calling", "age", "treasure", "features", "flaws")},
    "skill_points": "Skill points",
    "adventure_points": "Adventure points",
}
_LISTS = ("favoured", "virtues", "weapons", "load")
_CONDITION = {
    **{name: name.title() for name in ("endurance", "hope", "shadow", "scars", "fatigue", "wounded")},
    "days": "Days",
}


def skill_bonus(skill: str) -> str:
    """The name of the power that a sheet's bonus becomes."""
    return f"{skill.title()} bonus"


def updated(old: Hero, sheet: Hero, whole: bool, condition: bool) -> Hero:
    """What a sheet leaves out stays, unless it is a whole one. So does the hero's condition, unless asked for."""
    blank = Hero("")
    names = [*_SHEET, *_LISTS, *(_CONDITION if condition else ())]
    given = {name: getattr(sheet, name) for name in names if whole or getattr(sheet, name) != getattr(blank, name)}
    replaced = {*(power.name for power in sheet.powers), *(map(skill_bonus, ATTRIBUTE) if whole else ())}
    powers = (*(power for power in old.powers if power.name not in replaced), *sheet.powers)
    new = replace(old, skills=old.skills | sheet.skills, powers=powers, **given)
    endurance = new.endurance and min(new.endurance, new.max_endurance or new.endurance)
    return replace(new, endurance=endurance, hope=new.hope and min(new.hope, new.max_hope or new.hope))


def _shown(value: object) -> str:
    if isinstance(value, Piece):
        return f"{value.name} {value.rating}"
    if isinstance(value, tuple | str):
        return (value if isinstance(value, str) else ", ".join(value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _figures(hero: Hero) -> dict[str, str]:
    figures = {label: _shown(getattr(hero, name)) for name, label in (_SHEET | _CONDITION).items()}
    figures |= {skill.title(): str(rank) for skill, rank in hero.skills.items()}
    figures |= {weapon.name: gear.describe(weapon) for weapon in hero.weapons}
    figures |= {f"Favoured {skill.title()}": "yes" for skill in hero.favoured}
    figures |= {text.partition(":")[0][:40]: text.partition(":")[2].strip() or "yes" for text in hero.virtues}
    figures |= {f"{power.name}, in play": power.in_full("Hope") for power in hero.powers}
    return figures | {"Load": str(hero.carried)}


def differences(old: Hero, new: Hero) -> list[str]:
    before, after = _figures(old), _figures(new)
    pairs = {label: (before.get(label, "none"), after.get(label, "none")) for label in before | after}
    return [f"{label} {was[:30]} → {now[:30]}" for label, (was, now) in pairs.items() if was != now]


def namesake(heroes: tuple[Hero, ...], sheet: Hero) -> Hero | None:
    return next((hero for hero in heroes if fold(hero.name) == fold(sheet.name)), None)
