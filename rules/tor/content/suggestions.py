"""A first reading of an ability's text. It only fills in a form, which the Loremaster confirms."""

import re

from redbook.rules.tor.content.abilities import Ability, Trigger, named
from redbook.rules.tor.content.skills import SKILLS

_TRIGGERS: tuple[tuple[str, Trigger], ...] = (
    (r"protection (?:roll|test)", "protection"),
    (r"attack(?:s| rolls?)? (?:made |aimed )?(?:against|on|at) (?:it|him|her|them|you|the creature)", "attacked"),
    (r"when (?:\w+ ){0,3}(?:attacked|targeted)", "attacked"),
    (r"attack|damage", "attack"),
    (r"(?:each|every) round", "round"),
)
_NARROWED = r"\b(?:if|when|while|unless|against|in (?:the )?(?:dark|sun|full))"


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return min(9, int(found[1])) if found else 0


def _change(unit: str, text: str) -> int:
    gained = _number(rf"(?:\+|\b(?:gains?|regains?|adds?|recovers?) )\(?(\d{{1,2}}) ?{unit}", text)
    return gained - _number(rf"(?:[-–−]|\b(?:loses?) )\(?(\d{{1,2}}) ?{unit}", text)


def suggest(text: str) -> Ability | None:
    name, rule = named(text)
    rule = re.sub(r"\b(?:one|a point of)\b", "1", rule.lower()).replace(" point of ", " ")
    skill = next((skill for skill in SKILLS if re.search(rf"\b{skill} (?:roll|test)", rule)), "")
    on: Trigger = next((on for pattern, on in _TRIGGERS if re.search(pattern, rule)), "skill" if skill else "turn")
    cost = min(3, _number(r"spends? (\d) (?:hate|resolve|hope)", rule))
    judged = "judged" if re.search(_NARROWED, rule) else ""
    ability = Ability(
        name,
        on,
        judged or (skill if on == "skill" else "always"),
        cost,
        dice=_change(r"d\b", rule),
        favour=-1 if re.search("ill.favou?red", rule) else int(bool(re.search("favou?red", rule))),
        damage=_change("damage", rule),
        endurance=_change("endurance", rule),
        drive=_change("(?:hate|resolve|hope)", rule),
        dread=_number(r"(\d) shadow", rule) if "dread" in rule else 0,
    )
    return ability if ability.on_a_pool or (ability.on_a_roll and on not in ("turn", "round")) else None
