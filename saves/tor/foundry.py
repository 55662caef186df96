"""Heroes and adversaries as Foundry VTT exports its actors."""

import re
from typing import cast

from msgspec.structs import replace

from redbook.rules.core.names import fold, slug
from redbook.rules.core.objections import Invalid
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.skills import ATTRIBUTE, MOST_RANKS, PROFICIENCIES
from redbook.rules.tor.content.statistics import Foe, Piece, Proficiency, Strike, Weapon
from redbook.rules.tor.state.sheets import Hero
from redbook.saves.tor.fields import Field, ability
from redbook.saves.tor.foundry_effects import SYSTEM, Effects
from redbook.saves.tor.haul import CHECK, GUESSED, UNREAD, Haul
from redbook.saves.tor.stat_blocks import described, note_gaps

_GRIP = re.compile(
    r"[\s,(-]+(?:1|one|(2|two))[\s-]*h(?:and(?:s|ed)?)?\b\)?(?=(?:\s*[(\[][^()]*[)\]])*[\s.]*$)", re.IGNORECASE
)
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
    injury, pierces = system["injury"].number(0, 99), effects.number(_PIERCES, 0, 12, item, usual=10) or 10
    if pierces not in (9, 10):
        haul.note(CHECK, owner, f"the {name} pierces on {pierces} in the file, but only 9 and 10 can be kept")
    return Weapon(
        name,
        cast(Proficiency, group),
        damage,
        injury + (effects.number(_INJURY, -20, 20, item) or 0) if injury else 0,
        system["load"].number(0, 99) or 0,
        two_handed=group != "bows" and (system["twoHandWeapon"].switch() or bool(grip and grip[1])),
        thrown=group != "bows" and system["ranged"].switch(),
        keen=pierces < 10,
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


def _always_favoured(rolls: list[str], owner: str, haul: Haul) -> tuple[str, ...]:
    for roll in rolls:
        haul.note(CHECK, owner, f"{roll} is always Favoured, which is kept as a reminder")
    return tuple(f"Favoured {roll}: This roll is always Favoured." for roll in rolls)


def _ranks(effects: Effects, places: dict[str, str], name: str, haul: Haul) -> dict[str, int]:
    ranks = {}
    for skill, key in places.items():
        rank, bonus = effects.number(key, 0, MOST_RANKS), effects.number(f"bonuses.{key}", -MOST_RANKS, MOST_RANKS)
        if bonus:
            haul.note(GUESSED, name, f"that the bonus of {bonus:+} to {skill.title()} counts as ranks")
        if rank is not None or bonus:
            ranks[skill] = max(0, (rank or 0) + (bonus or 0))
    return ranks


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
    favoured = ["Protection"] if _favoured(system["combatAttributes.armour"]) else []
    hero = Hero(
        name,
        endurance=resources["endurance"].number(0, 999),
        max_endurance=effects.number("resources.endurance.max", 0, 999) or None,
        hope=resources["hope"].number(0, 99),
        max_hope=effects.number("resources.hope.max", 0, 99) or None,
        shadow=sum(resources[f"shadow.{each}"].number(0, 49) or 0 for each in ("temporary", "shadowScars")),
        fatigue=resources["travelLoad"].number(0, 99) or 0,
        parry=parry + (effects.number("bonuses.defense.shieldParry", -20, 20) or 0) if parry else None,
        protection_bonus=effects.number("bonuses.defense.protection", 0, 99) or 0,
        favoured=tuple(skill for skill, key in places.items() if _favoured(system[key])),
        virtues=(*_abilities(data, haul, "virtue", "virtues", "reward"), *_always_favoured(favoured, name, haul)),
        wounded=wounded,
        days=days_left if wounded else 0,
        skills=_ranks(effects, places, name, haul),
        weapons=_weapons(data, name, effects, haul),
    )
    hero = replace(hero, **ratings, **targets, **_pieces(data, haul))
    pack = [item[SYSTEM] for item in _items(data, "miscellaneous")]
    if load := sum(item["load"].number(0, 99) or 0 for item in pack if not item["dropped"].switch()):
        hero = replace(hero, load=load + sum(item.load for item in hero.gear))
    if treasure := system["treasure"].number(0, 999_999):
        haul.note(CHECK, name, f"{treasure} Treasure is not counted in Load")
    effects.note_the_rest(name, haul, _PIERCES, _INJURY, "bonuses.tn", "bonuses.defense", "bonuses.commonSkills")
    _note_unread(data, haul, "weapon", "armour", "virtue", "virtues", "reward", "miscellaneous")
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
    return Strike(name, *figures, ranged=system["ranged"].switch() or _group(item) == "bows" or gear.looks_ranged(name))


def _adversary(data: Field, haul: Haul) -> Foe:
    name, system = data["name"].name(), data[SYSTEM]
    pieces = [
        (_group(item), item[f"{SYSTEM}.protection"].number(0, MOST_RANKS) or 0) for item in _items(data, "armour")
    ]
    armour = [rating for group, rating in pieces if group != "shield"]
    favoured = [item["name"].name() for item in _items(data, "weapon") if _favoured(item[f"{SYSTEM}.skill"])]
    if _favoured(system["armour"]):
        favoured.append("Protection")
    foe = Foe(
        name,
        level=system["attributeLevel"].number(0, 99),
        endurance=_whole(system["endurance"], 999) or None,
        might=_whole(system["might"], 20) or 1,
        hate=_whole(system["hate"], 99),
        resolve=not system["isHateMode"].switch(default=True),
        parry=(system["parry"].number(-20, 20) or 0) + sum(rating for group, rating in pieces if group == "shield"),
        armour=sum(armour) if armour else None,
        abilities=(*_abilities(data, haul, "fell-ability"), *_always_favoured(favoured, name, haul)),
        attacks=tuple(map(_strike, _items(data, "weapon"))),
    )
    if not _whole(system["might"], 20):
        haul.note(GUESSED, name, "Might 1, as the file gives none")
    if foe.attacks:
        haul.note(CHECK, name, "Foundry exports no special damage")
    Effects(data).note_the_rest(name, haul)
    _note_unread(data, haul, "weapon", "armour", "fell-ability", "trait")
    note_gaps(foe, haul)
    return described(foe, [item["name"].name() for item in _items(data, "trait")], system["description"].text(), haul)
