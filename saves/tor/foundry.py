"""Heroes and adversaries as Foundry VTT exports its actors."""

import re
from typing import cast

from msgspec.structs import replace

from redbook.rules.core import limits
from redbook.rules.core.names import fold, slug
from redbook.rules.core.objections import Invalid
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.abilities import Ability
from redbook.rules.tor.content.skills import ATTRIBUTE, MOST_RANKS, PROFICIENCIES
from redbook.rules.tor.content.statistics import Foe, Piece, Proficiency, Strike, Weapon
from redbook.rules.tor.state.sheets import Hero
from redbook.saves.tor.fields import Field, ability
from redbook.saves.tor.foundry_effects import SYSTEM, Effects
from redbook.saves.tor.haul import CHECK, GUESSED, UNREAD, Haul
from redbook.saves.tor.stat_blocks import described, note_gaps
from redbook.saves.tor.updating import skill_bonus

_GRIP = re.compile(
    r"[\s,(-]+(?:1|one|(2|two))[\s-]*h(?:and(?:s|ed)?)?\b\)?(?=(?:\s*[(\[][^()]*[)\]])*[\s.]*$)", re.IGNORECASE
)
_ON_A_ROLL = re.compile(r"\b(?:rolls?|favou?red|bane|\dd)\b", re.IGNORECASE)
_SLOTS = {"leather": "armour", "mail": "armour", "head": "helm", "shield": "shield"}
_ATTRIBUTES = ("strength", "heart", "wits")
_PIERCES, _INJURY = "bonuses.combat.piercingBlow", "bonuses.combat.injury"


def is_actor(data: Field) -> bool:
    return bool(data["type"]) and isinstance(data[SYSTEM].value, dict)


def actor(data: Field, haul: Haul) -> Hero | Foe:
    kind = data["type"].word()
    if kind not in ("character", "adversary"):
        raise Invalid(f"it is of type {kind[:40]}, not a character or an adversary.")
    return _hero(data, haul) if kind == "character" else _adversary(data, haul)


def _items(data: Field, *kinds: str) -> list[Field]:
    return [item for item in data["items"] if item["type"].word() in kinds]


def _abilities(data: Field, haul: Haul, *kinds: str) -> tuple[str, ...]:
    items = _items(data, *kinds)
    return tuple(ability(item["name"].name(), item[f"{SYSTEM}.description"].text(), haul) for item in items)


def _group(item: Field) -> str:
    return item[f"{SYSTEM}.group"].word()


def _weapon(item: Field, owner: str, effects: Effects, haul: Haul) -> Weapon:
    system, full = item[SYSTEM], item["name"].name()
    name, grip, group = _GRIP.sub("", full) or full, _GRIP.search(full), _group(item)
    if group not in PROFICIENCIES:
        group = gear.WEAPON.get(slug(name), gear.UNARMED).proficiency
        haul.note(GUESSED, owner, f"{group.title()} for the {name}")
    if (damage := system["damage"].number(0, 99)) is None:
        raise system["damage"].misfit("it is missing.")
    injury, pierces = system["injury"].number(0, 99), effects.number(_PIERCES, 0, 10, item, usual=10) or 10
    return Weapon(
        name,
        cast(Proficiency, group),
        damage,
        injury + (effects.number(_INJURY, -20, 20, item) or 0) if injury else 0,
        system["load"].number(0, 99) or 0,
        two_handed=group != "bows" and (system["twoHandWeapon"].switch() or bool(grip and grip[1])),
        thrown=group != "bows" and system["ranged"].switch(),
        keen=pierces < 10,
        pierce=pierces if pierces < 9 else None,
        dropped=system["dropped"].switch(),
    )


def _weapons(data: Field, owner: str, effects: Effects, haul: Haul) -> tuple[Weapon, ...]:
    """The one in hand comes first. One that is listed for each grip is one weapon, and weighs once."""
    found: dict[str, Weapon] = {}
    for item in sorted(_items(data, "weapon"), key=lambda item: not item[f"{SYSTEM}.equipped"].switch()):
        weapon = _weapon(item, owner, effects, haul)
        first = found.setdefault(fold(weapon.name), weapon)
        if first.two_handed != weapon.two_handed:
            one, two = sorted([first, weapon], key=lambda each: each.two_handed)
            merged = replace(
                one,
                two_handed=first.two_handed,
                injury_two_handed=two.injury,
                load=max(one.load, two.load),
                keen=one.keen or two.keen,
                pierce=one.pierce or two.pierce,
            )
            found[fold(weapon.name)] = merged
            if one.damage != two.damage:
                haul.note(CHECK, owner, f"the {weapon.name} does {one.damage} Damage in either grip, not {two.damage}")
            haul.note(GUESSED, owner, f"that the {weapon.name}, listed for each grip, is one weapon")
        elif first is not weapon:
            haul.note(CHECK, owner, f"a second {weapon.name} is left out, with its Load")
    return tuple(sorted(found.values(), key=lambda weapon: weapon.dropped))


def _pieces(data: Field, haul: Haul) -> dict[str, Piece]:
    worn: dict[str, Piece] = {}
    for item in _items(data, "armour"):
        system, name, slot = item[SYSTEM], item["name"].name(), _SLOTS.get(_group(item))
        dropped = system["dropped"].switch()
        if not slot:
            raise system["group"].misfit(f"it must be {', '.join(_SLOTS)}.")
        if slot in worn or not (dropped or system["equipped"].switch(default=True)):
            haul.note(CHECK, data["name"].name(), f"the {name} is not worn, and is left out with its Load")
            continue
        rating, load = system["protection"].number(0, MOST_RANKS), system["load"].number(0, 99)
        worn[slot] = Piece(name, rating or 0, load or 0, dropped=dropped)
    return {"armour": Piece("No armour", 0)} | worn


def _favoured(place: Field) -> bool:
    return isinstance(place.value, dict) and place["favoured"].switch()


def _skill_bonuses(effects: Effects) -> tuple[Ability, ...]:
    bonuses = {skill: effects.number(f"bonuses.commonSkills.{skill}", -20, 20) for skill in ATTRIBUTE}
    return tuple(Ability(skill_bonus(skill), "skill", skill, dice=dice) for skill, dice in bonuses.items() if dice)


def _traits(data: Field, flaws: bool = False) -> tuple[str, ...]:
    return tuple(item["name"].name() for item in _items(data, "trait") if ("flaw" in _group(item)) == flaws)


def _flaws(data: Field, haul: Haul) -> tuple[str, ...]:
    """Some sheets list the whole Shadow Path by number, before any of it is taken."""
    listed = _traits(data, flaws=True)
    if path := [flaw for flaw in listed if re.match(r"\d ?[-–.:)]", flaw)]:
        haul.note(CHECK, data["name"].name(), "numbered Flaws are taken for the Shadow Path, and none as suffered")
    return tuple(flaw for flaw in listed if flaw not in path)


def _blessings(data: Field, haul: Haul) -> tuple[str, ...]:
    """A Cultural Blessing comes as a trait, and a useful item as baggage: only the text says what each does."""
    blessing, found = fold(data[f"{SYSTEM}.biography.culturalBlessing"].text()), []
    for item in _items(data, "trait", "miscellaneous", "weapon", "armour"):
        name, text = item["name"].name(), item[f"{SYSTEM}.description"].text()
        blessed = item["type"].word() == "trait" and blessing and fold(name).startswith(blessing)
        if blessed or (_ON_A_ROLL.search(text) and not item["effects"] and "flaw" not in _group(item)):
            found.append(ability(name, text, haul))
    return tuple(found)


def _note_states(data: Field, haul: Haul, places: dict[str, str]) -> None:
    name, system = data["name"].name(), data[SYSTEM]
    if taint := system["resources.shadow.taint"].number(0, 99):
        haul.note(CHECK, name, f"{taint} Shadow from Taint is not counted")
    if system["stateOfHealth.poisoned"].leaf.value not in (None, 0, "0", ""):
        haul.note(CHECK, name, "the poison is not taken, as the file gives no degree")
    for skill, key in places.items():
        if isinstance(system[key].value, dict) and system[key]["magical"].switch():
            haul.note(CHECK, name, f"Magical successes in {skill.title()} are not applied")


def _hero(data: Field, haul: Haul) -> Hero:
    name, system, effects = data["name"].name(), data[SYSTEM], Effects(data)
    resources = system["resources"]
    places = {skill: f"commonSkills.{skill}" for skill in ATTRIBUTE}
    places |= {skill: f"stature.{skill}" for skill in ("valour", "wisdom")}
    places |= {skill: f"combatProficiencies.{skill}" for skill in PROFICIENCIES if skill != "brawling"}
    ratings = {each: effects.number(f"attributes.{each}", 0, 20) or None for each in _ATTRIBUTES}
    if not any(ratings.values()):
        raise system["attributes"].misfit("they are missing, so this is no hero of The One Ring.")
    bonuses = {each: effects.number(f"bonuses.tn.{each}", -20, 20) for each in _ATTRIBUTES}
    targets = {
        f"{each}_tn": 20 - rating + bonus for each, rating in ratings.items() if rating and (bonus := bonuses[each])
    }
    parry = effects.number("combatAttributes.parry", 0, 79)
    for figure in (figure for figure, value in (ratings | {"parry": parry}).items() if not value):
        haul.note(CHECK, name, f"the file gives no {figure.title()}")
    wounded, days = any("wounded" in each for each in effects.statuses), system["stateOfHealth.wounded"].leaf
    days_left = 0 if isinstance(days.value, bool) else days.number(0, 999) or 0
    if wounded and not days_left:
        haul.note(GUESSED, name, "that the Wound is Moderate, as the file gives no days")
    if days_left and not wounded:
        haul.note(CHECK, name, f"the file has {days_left} days of a Wound but no Wounded status, so none is taken")
    ranks = {skill: effects.number(key, 0, MOST_RANKS) for skill, key in places.items()}
    pack = [item[SYSTEM] for item in _items(data, "miscellaneous")]
    hero = Hero(
        name,
        endurance=resources["endurance"].number(0, 999),
        max_endurance=effects.number("resources.endurance.max", 0, 999) or None,
        hope=resources["hope"].number(0, 99),
        max_hope=effects.number("resources.hope.max", 0, 99) or None,
        shadow=resources["shadow.temporary"].number(0, 99) or 0,
        scars=resources["shadow.shadowScars"].number(0, 99) or 0,
        fatigue=resources["travelLoad"].number(0, 99) or 0,
        parry=parry + (effects.number("bonuses.defense.shieldParry", -20, 20) or 0) if parry else None,
        protection_bonus=effects.number("bonuses.defense.protection", 0, 99) or 0,
        favoured=tuple(skill for skill, key in places.items() if _favoured(system[key])),
        favoured_protection=_favoured(system["combatAttributes.armour"]),
        virtues=_abilities(data, haul, "virtue", "virtues", "reward") + _blessings(data, haul),
        powers=_skill_bonuses(effects),
        features=_traits(data),
        flaws=_flaws(data, haul),
        focus=system["biography.fellowshipFocus"].text()[: limits.NAME],
        culture=system["biography.culture"].word().title().replace("-", " "),
        calling=system["biography.calling"].word().title().replace("-", " "),
        age=int(age) if re.fullmatch("[0-9]{1,3}", age := system["biography.age"].text()) else None,
        treasure=system["treasure"].number(0, 99_999) or 0,
        skill_points=system["skillPoints"].number(0, 99_999) or 0,
        adventure_points=system["adventurePoints"].number(0, 99_999) or 0,
        pack=sum(item["load"].number(0, 99) or 0 for item in pack if not item["dropped"].switch()),
        wounded=wounded,
        days=days_left if wounded else 0,
        skills={skill: rank for skill, rank in ranks.items() if rank is not None},
        weapons=_weapons(data, name, effects, haul),
    )
    hero = replace(hero, **ratings, **targets, **_pieces(data, haul))
    _note_states(data, haul, places)
    if hero.treasure:
        haul.note(CHECK, name, f"{hero.treasure} Treasure is not counted in Load")
    effects.note_the_rest(name, haul, _PIERCES, _INJURY, "bonuses.tn", "bonuses.defense", "bonuses.commonSkills")
    _note_unread(data, haul, "weapon", "armour", "virtue", "virtues", "reward", "miscellaneous", "trait")
    haul.whole.add(name)
    return hero


def _note_unread(data: Field, haul: Haul, *read: str) -> None:
    kinds = dict.fromkeys(item["type"].word()[:40] for item in data["items"])
    if unread := [kind for kind in kinds if kind not in read]:
        haul.note(UNREAD, data["name"].name(), f"items of type {', '.join(unread)}")


def _whole(figure: Field, most: int) -> int | None:
    """The maximum, unless it was left at 0."""
    return (isinstance(figure.value, dict) and figure["max"].number(0, most)) or figure.number(0, most)


def _strike(item: Field) -> Strike:
    system, name = item[SYSTEM], item["name"].name()
    figures = system["skill"].number(0, MOST_RANKS), system["damage"].number(0, 99), system["injury"].number(0, 99)
    ranged = system["ranged"].switch() or _group(item) == "bows" or gear.looks_ranged(name)
    return Strike(name, *figures, ranged=ranged, favoured=_favoured(system["skill"]))


def _adversary(data: Field, haul: Haul) -> Foe:
    name, system = data["name"].name(), data[SYSTEM]
    pieces = [
        (_group(item), item[f"{SYSTEM}.protection"].number(0, MOST_RANKS) or 0) for item in _items(data, "armour")
    ]
    armour = [rating for group, rating in pieces if group != "shield"]
    foe = Foe(
        name,
        level=system["attributeLevel"].number(0, 99),
        endurance=_whole(system["endurance"], 999) or None,
        might=_whole(system["might"], 20) or 1,
        hate=_whole(system["hate"], 99),
        resolve=not system["isHateMode"].switch(default=True),
        parry=(system["parry"].number(-20, 20) or 0) + sum(rating for group, rating in pieces if group == "shield"),
        armour=sum(armour) if armour else None,
        abilities=_abilities(data, haul, "fell-ability"),
        favoured_protection=_favoured(system["armour"]),
        attacks=tuple(map(_strike, _items(data, "weapon"))),
    )
    if not _whole(system["might"], 20):
        haul.note(GUESSED, name, "Might 1, as the file gives none")
    if foe.attacks:
        haul.note(CHECK, name, "Foundry exports no special damage")
    Effects(data).note_the_rest(name, haul)
    _note_unread(data, haul, "weapon", "armour", "fell-ability", "trait")
    note_gaps(foe, haul)
    return described(foe, _traits(data), system["description"].text())
