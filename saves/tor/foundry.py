"""Heroes and adversaries as Foundry VTT exports its actors."""

import re
from typing import cast

from msgspec.structs import replace

from redbook.rules.core.names import fold, slug
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.skills import ATTRIBUTE, MOST_RANKS, PROFICIENCIES
from redbook.rules.tor.content.statistics import Foe, Piece, Proficiency, Strike, Weapon
from redbook.rules.tor.state.sheets import Hero
from redbook.saves.tor.fields import Field, Haul, ability
from redbook.saves.tor.stat_blocks import note_gaps

_SYSTEM = "system|data"
_GRIP = re.compile(r"[\s,(-]+(?:1|one|(2|two))[\s-]*h(?:and(?:s|ed)?)?\b[\s).]*$", re.IGNORECASE)
_SLOTS = {"leather": "armour", "mail": "armour", "head": "helm", "shield": "shield"}
_WORKED_OUT = ("weary", "miserable")


def is_actor(data: Field) -> bool:
    return bool(data["type"]) and isinstance(data[_SYSTEM].value, dict)


def actor(data: Field, haul: Haul) -> None:
    kind = data["type"].word()
    if kind == "character":
        haul.heroes.append(_hero(data, haul))
    elif kind == "adversary":
        haul.adversaries.append(_adversary(data, haul))
    else:
        haul.skipped.append(f"{data['name'].name()}, an actor of type {kind[:40]}")


def _items(data: Field, *kinds: str) -> list[Field]:
    return [item for item in data["items"] if item["type"].word() in kinds]


def _abilities(data: Field, haul: Haul, *kinds: str) -> tuple[str, ...]:
    items = _items(data, *kinds)
    return tuple(ability(item["name"].name(), item[f"{_SYSTEM}.description"].text(), haul) for item in items)


def _group(item: Field) -> str:
    return item[f"{_SYSTEM}.group"].word()


def _weapon(item: Field, keen: bool, haul: Haul) -> Weapon:
    system, full = item[_SYSTEM], item["name"].name()
    name, grip, group = _GRIP.sub("", full) or full, _GRIP.search(full), _group(item)
    if group not in PROFICIENCIES:
        group = gear.WEAPON.get(slug(name), gear.UNARMED).proficiency
        haul.guessed.append(f"{group.title()} for the {name}")
    if (damage := system["damage"].number(0, 99)) is None:
        raise system["damage"].misfit("it is missing.")
    return Weapon(
        name,
        cast(Proficiency, group),
        damage,
        system["injury"].number(0, 99) or 0,
        system["load"].number(0, 99) or 0,
        two_handed=group != "bows" and (system["twoHandWeapon"].switch() or bool(grip and grip[1])),
        thrown=group != "bows" and system["ranged"].switch(),
        keen=keen,
        dropped=system["dropped"].switch(),
    )


def _weapons(data: Field, haul: Haul) -> tuple[Weapon, ...]:
    """The one in hand comes first. One that is listed for each grip is one weapon, and weighs once."""
    keen = (data[f"{_SYSTEM}.bonuses.combat.piercingBlow"].number(0, 12) or 10) < 10
    found: dict[str, Weapon] = {}
    for item in sorted(_items(data, "weapon"), key=lambda item: not item[f"{_SYSTEM}.equipped"].switch()):
        weapon = _weapon(item, keen, haul)
        first = found.setdefault(fold(weapon.name), weapon)
        if first.two_handed != weapon.two_handed:
            one, two = sorted([first, weapon], key=lambda each: each.two_handed)
            merged = replace(
                one, two_handed=first.two_handed, injury_two_handed=two.injury, load=max(one.load, two.load)
            )
            found[fold(weapon.name)] = merged
            haul.guessed.append(f"that the {weapon.name}, listed for each grip, is one weapon")
        elif first is not weapon:
            haul.skipped.append(f"a second {weapon.name}")
    return tuple(sorted(found.values(), key=lambda weapon: weapon.dropped))


def _pieces(data: Field, haul: Haul) -> dict[str, Piece]:
    worn: dict[str, Piece] = {}
    for item in _items(data, "armour"):
        system, name, slot = item[_SYSTEM], item["name"].name(), _SLOTS.get(_group(item))
        dropped = system["dropped"].switch()
        if not slot:
            raise system["group"].misfit(f"it must be {', '.join(_SLOTS)}.")
        if slot in worn or not (dropped or system["equipped"].switch(default=True)):
            haul.skipped.append(f"the {name}, which is not worn")
            continue
        rating, load = system["protection"].number(0, MOST_RANKS), system["load"].number(0, 99)
        worn[slot] = Piece(name, rating or 0, load or 0, dropped=dropped)
    return {"armour": Piece("No armour", 0)} | worn


def _wounded(data: Field, name: str, haul: Haul) -> bool:
    wounded = False
    for effect in (effect for effect in data["effects"] if not effect["disabled"].switch()):
        words = " ".join(effect[key].text() for key in ("name", "label", "statuses", "flags.core.statusId")).lower()
        if "wounded" in words:
            wounded = True
            haul.guessed.append(f"that {name}'s Wound is Moderate, as the file gives no days")
        elif not any(word in words for word in _WORKED_OUT):
            haul.skipped.append(f"{name}'s effect {words.strip()[:40]}")
    return wounded


def _hero(data: Field, haul: Haul) -> Hero:
    name, system = data["name"].name(), data[_SYSTEM]
    resources, defense = system["resources"], system["bonuses.defense"]
    places = {skill: system[f"commonSkills.{skill}"] for skill in ATTRIBUTE}
    places |= {skill: system[f"stature.{skill}"] for skill in ("valour", "wisdom")}
    places |= {skill: system[f"combatProficiencies.{skill}"] for skill in PROFICIENCIES if skill != "brawling"}
    ranks = {skill: place.number(0, MOST_RANKS) for skill, place in places.items()}
    attributes = [system[f"attributes.{each}"].number(0, 20) or None for each in ("strength", "heart", "wits")]
    if not any(attributes):
        raise system["attributes"].misfit("they are missing, so this is no hero of The One Ring.")
    if any(system[f"bonuses.tn.{each}"].number(-20, 20) for each in ("strength", "heart", "wits")):
        haul.skipped.append(f"{name}'s TN bonuses, which can be entered as special TNs")
    parry = system["combatAttributes.parry"].number(0, 79)
    strength, heart, wits = attributes
    figures = {"Strength": strength, "Heart": heart, "Wits": wits, "Parry": parry}
    haul.skipped += [f"{name}'s {figure}, not in the file" for figure, value in figures.items() if not value]
    hero = Hero(
        name,
        strength=strength,
        heart=heart,
        wits=wits,
        endurance=resources["endurance"].number(0, 999),
        max_endurance=resources["endurance.max"].number(0, 999) or None,
        hope=resources["hope"].number(0, 99),
        max_hope=resources["hope.max"].number(0, 99) or None,
        shadow=sum(resources[f"shadow.{each}"].number(0, 49) or 0 for each in ("temporary", "shadowScars")),
        fatigue=resources["travelLoad"].number(0, 99) or 0,
        parry=parry + (defense["shieldParry"].number(0, 20) or 0) if parry else None,
        protection_bonus=defense["protection"].number(0, 99) or 0,
        favoured=tuple(
            s for s, place in places.items() if isinstance(place.value, dict) and place["favoured"].switch()
        ),
        virtues=_abilities(data, haul, "virtue", "virtues"),
        wounded=_wounded(data, name, haul),
        skills={skill: rank for skill, rank in ranks.items() if rank is not None},
        weapons=_weapons(data, haul),
    )
    _note_unread(data, haul, "weapon", "armour", "virtue", "virtues")
    return replace(hero, **_pieces(data, haul))


def _note_unread(data: Field, haul: Haul, *read: str) -> None:
    kinds = dict.fromkeys(item["type"].word()[:40] for item in data["items"])
    if unread := [kind for kind in kinds if kind not in read]:
        haul.skipped.append(f"{data['name'].name()}'s items of type {', '.join(unread)}")


def _whole(figure: Field, most: int) -> int | None:
    """The maximum, unless it was left at 0."""
    return (isinstance(figure.value, dict) and figure["max"].number(0, most)) or figure.number(0, most)


def _strike(item: Field) -> Strike:
    system, name = item[_SYSTEM], item["name"].name()
    figures = system["skill"].number(0, MOST_RANKS), system["damage"].number(0, 99), system["injury"].number(0, 99)
    return Strike(name, *figures, ranged=_group(item) == "bows" or gear.looks_ranged(name))


def _adversary(data: Field, haul: Haul) -> Foe:
    name, system = data["name"].name(), data[_SYSTEM]
    pieces = [
        (_group(item), item[f"{_SYSTEM}.protection"].number(0, MOST_RANKS) or 0) for item in _items(data, "armour")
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
        attacks=tuple(map(_strike, _items(data, "weapon"))),
    )
    if not _whole(system["might"], 20):
        haul.guessed.append(f"{name}'s Might")
    if foe.attacks:
        haul.skipped.append(f"{name}'s special damage, which Foundry doesn't export")
    _note_unread(data, haul, "weapon", "armour", "fell-ability")
    note_gaps(foe, haul)
    return foe
