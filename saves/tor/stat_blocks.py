"""Adversaries from Roll20's JSON, Obsidian's blocks and pasted text, which differ only in their keys."""

import re
from collections.abc import Mapping
from textwrap import shorten

from msgspec.structs import replace

from redbook.rules.core.names import fold, slug
from redbook.rules.core.objections import Invalid
from redbook.rules.core.words import listed
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.skills import MOST_RANKS
from redbook.rules.tor.content.statistics import ABILITY_LENGTH, Foe, Strike
from redbook.saves.tor.fields import Field, ability
from redbook.saves.tor.haul import CHECK, GUESSED, UNREAD, Haul

_LEVEL, _HATE, _ARMOUR = "level|attribute_level", "hate|hate_resolve", "armour|armor"
_ATTACKS, _ABILITIES = "proficiencies|combat_proficiencies|weapon_proficiencies", "abilities|fell_abilities"
_FIGURES = (_LEVEL, "endurance", "might", _HATE, "resolve", "parry", _ARMOUR)
_STRIKE = ("name|weaponname|weapon", "rating", "damage", "injury", "special|special_damage")
_FEATURES = "features|distinctive_features|traits"


def strike(entry: Field, owner: str, haul: Haul) -> Strike:
    if isinstance(entry.value, str):
        try:
            return gear.read_strike(entry.text())
        except Invalid as refusal:
            raise entry.misfit(str(refusal)) from None
    name, rating, damage, injury, special = (entry[key] for key in _STRIKE)
    words = [word.strip() for word in re.split("[,;]| and ", special.text()) if word.strip(" -–—")]
    found = [key for key in gear.SPECIALS if any(fold(key) in fold(word) for word in words)]
    known = [*gear.SPECIALS, "heavy-blow", "none"]
    strange = [word for word in words if not any(fold(key) in fold(word) for key in known)]
    for word in [*strange, *entry.others(*_STRIKE)]:
        haul.note(CHECK, owner, f"{word[:40]}, on the {name.text()[:40]}, is not applied")
    if not (rating and damage):
        haul.note(CHECK, owner, f"the {name.text()[:40]} lacks its rating or Damage")
    figures = rating.number(0, MOST_RANKS), damage.number(0, 99), injury.number(0, 99)
    return Strike(name.name(), *figures, gear.specials(found), gear.looks_ranged(name.name()))


def _as_written(value: object) -> str:
    """YAML reads an unquoted [[link]] as a list in a list."""
    return f"[{', '.join(map(_as_written, value))}]" if isinstance(value, list) else str(value)


def _ability(entry: Field, owner: str, haul: Haul, sections: Mapping[str, str]) -> str:
    """`sections` are the texts under the headings of the same note, which an ability may link to."""
    if not isinstance(entry.value, dict):
        name, text, link = entry.text(), "", entry
    else:
        name, text, link = entry["name|abilityname"].text(), entry["description|desc|text"].text(), entry["embed"]
        if not (name or text or link) and len(entry.value) == 1:  # `- Name: what it does`
            ((key, value),) = entry.value.items()
            name, text = Field(key).text(), Field(value, *entry.path, key).text()
        name, link = name or link.text(), link or entry["name|abilityname"]
    if not text and (target := re.fullmatch(r"!?\[\[(?:[^\[\]|]*#)?([^\[\]|#]*)[^\[\]]*\]\]", _as_written(link.value))):
        text = Field(sections.get(slug(target[1]))).text()
        if not text:
            haul.note(CHECK, owner, "abilities whose text is in other notes have only their names")
    return ability(name, text, haul)


def described(foe: Foe, features: tuple[str, ...], description: str) -> Foe:
    large = any(fold(feature) in ("large", "huge") for feature in features)
    return replace(
        foe, large=large, features=features, description=shorten(description, ABILITY_LENGTH, placeholder="…")
    )


def note_gaps(foe: Foe, haul: Haul) -> None:
    figures = {"Attribute Level": foe.level, "Endurance": foe.endurance, "Armour": foe.armour, "Hate": foe.hate}
    lacking = [name for name, value in figures.items() if value is None]
    if not foe.attacks:
        lacking.append("attacks")
    if lacking:
        haul.note(CHECK, foe.name, f"the file gives no {listed(lacking, 'or')}")


def adversary(block: Field, haul: Haul, sections: Mapping[str, str] | None = None) -> Foe:
    name = block["name"].name()
    if not any(block[key] for key in _FIGURES):
        raise Invalid("it has no figures, so it is no adversary.")
    hate, resolve = block[_HATE].number(0, 99), block["resolve"].number(0, 99)
    if hate and resolve:
        raise block["resolve"].misfit("an adversary has Hate or Resolve, not both.")
    might, parry = block["might"].number(0, 20), block["parry"].number(-20, 20)
    for guess, gap in (("Might 1", not might), ("Parry 0", parry is None)):
        if gap:
            haul.note(GUESSED, name, f"{guess}, as the file gives none")
    rows = [entry for entry in block[_ATTACKS] if not isinstance(entry.value, dict) or any(entry.value.values())]
    foe = Foe(
        name,
        level=block[_LEVEL].number(0, 99),
        endurance=block["endurance"].number(1, 999),
        might=might or 1,
        hate=resolve if resolve or hate is None else hate,
        resolve=bool(resolve) or (hate is None and resolve is not None),
        parry=parry or 0,
        armour=block[_ARMOUR].number(0, MOST_RANKS),
        abilities=tuple(filter(None, (_ability(entry, name, haul, sections or {}) for entry in block[_ABILITIES]))),
        attacks=tuple(strike(entry, name, haul) for entry in rows),
    )
    for key in block.others("name", "description", *_FIGURES, _ATTACKS, _ABILITIES, _FEATURES):
        # A key that holds a figure or a list may be a misspelling of one that matters.
        value = block.value.get(key)
        weighty = key != "tags" and (isinstance(value, list) or re.fullmatch(r"[+-]?\d+d?", str(value)))
        haul.note(CHECK if weighty else UNREAD, name, f"the key {key} is not known")
    note_gaps(foe, haul)
    if any(each.ranged for each in foe.attacks):
        haul.note(GUESSED, name, "which attacks are missiles, by their names")
    features = [word.strip() for word in block[_FEATURES].text().split(",") if word.strip()]
    return described(foe, tuple(features), block["description"].text())
