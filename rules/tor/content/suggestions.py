"""A first reading of an ability's text. It does nothing until the Loremaster confirms it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from redbook.rules.tor.content.abilities import ROLLS, Ability, named
from redbook.rules.tor.content.skills import SKILLS

_IT = "(?:it|him|her|them|you|(?:the|this) creature)"
_TRIGGERS = {
    "felled": r"(?:reduced?|brought|brings?|drops?|falls?)\b[^.]{0,30} to (?:0|zero) endurance",
    "intimidated": "intimidat",
    "wounded": r"(?:cancel|ignore)s? (?:a|1|the) wound",
    "severity": "severity",
    "wounds": r"(?:results? in|causes?|inflicts?) a wound|\bit wounds|wounded by",
    "pierces": r"(?:target|victim)'?s? protection",
    "protection": "protection (?:roll|test)",
    "attacked": rf"attack(?:s| rolls?)? (?:made |aimed )?(?:against|on|at) {_IT}"
    r"|when (?:\w+ ){0,3}(?:attacked|targeted)",
    "struck": r"when (?:\w+ ){0,3}(?:is|are) hit",
    "kill": r"when (?:\w+ ){1,2}(?:kills?|slays?|fells?)\b",
    "hit": r"on a hit|when (?:\w+ ){1,2}hits?\b",
    "turn": r"(?:second|another|extra|additional) attack|rearward",
    "attack": "attack|damage",
    "round": "(?:each|every) round",
    "end": "(?:end of|after) (?:a|the|each) (?:fight|combat|battle)",
    "rest": r"\b(?:short|long|prolonged|at a) rest",
}
_BOONS = {
    "reroll": r"re-?roll|roll again",
    "again": r"(?:second|another|extra|additional) attack",
    "reach": r"(?:reach|attack)[^.]{0,50}rearward",
    "poison": "poison",
    "knockback": r"knock(?:s|ed)? ?back",
    "inspired": "inspired",
    "sorcery": r"shadow[^.]{0,20}sorcery",
}
_BY_MOMENT = {"felled": ("survive",), "wounded": ("survive",), "intimidated": ("cancel",)}
_SCENES = {"dark": r"in (?:the )?dark", "sunlight": r"sunlight|(?:the|full) sun\b", "underground": "underground"}
_LIMITS = {"fight": "(?:fight|combat|battle)", "round": "round", "session": "session", "phase": "adventuring phase"}
_NARROWED = r"\b(?:if|when|while|unless|against)\b"


def _first(patterns: Mapping[str, str], text: str, lead: str = "") -> str:
    return next((name for name, pattern in patterns.items() if re.search(f"{lead}(?:{pattern})", text)), "")


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return min(9, int(found[1])) if found else 0


def _change(unit: str, text: str) -> int:
    gained = _number(rf"(?:\+|\b(?:gains?|regains?|adds?|recovers?|restores?) )\(?(\d{{1,2}}) ?{unit}", text)
    return gained - _number(rf"(?:[-–−]|\b(?:loses?) )\(?(\d{{1,2}}) ?{unit}", text)


@lru_cache(maxsize=1024)
def suggest(text: str) -> Ability | None:
    name, rule = named(text)
    rule = re.sub(r"\b(?:one|a point of)\b", "1", rule.lower().replace("’", "'")).replace(" point of ", " ")
    skill = next((skill for skill in SKILLS if re.search(rf"\b{skill} (?:roll|test)", rule)), "")
    on = _first(_TRIGGERS, rule) or ("skill" if skill else "turn")
    besides = re.sub(rf"(?:(?:if|when) [^.,]{{0,30}})?(?:{_TRIGGERS.get(on, '^')})", "", rule)
    judged = "judged" if re.search(_NARROWED, besides) else ""
    does = [boon for boon, pattern in _BOONS.items() if re.search(pattern, rule)]
    does += [*_BY_MOMENT.get(on, ()), *(["piercing"] if on == "felled" and "piercing blow" in rule else [])]
    ability = Ability(
        name,
        on,
        _first(_SCENES, rule) or judged or (skill if on == "skill" else "always"),
        min(3, _number(r"spends? (\d) (?:hate|resolve|hope)", rule)),
        dice=_change(r"d\b", rule),
        favour=-1 if re.search("ill.favou?red", rule) else int(bool(re.search("favou?red", rule))),
        damage=_change("damage", rule),
        injury=_change("injury", rule),
        endurance=_change("endurance", rule),
        drive=_change("(?:hate|resolve|hope)", rule),
        dread=_number(r"(\d) shadow", rule) if re.search("dread|sorcery", rule) else 0,
        does=tuple(does),
        limit=_first(_LIMITS, rule, "once (?:a|an|per|each|in a) ") or "none",
    )
    if on == "felled" and (refill := _first({"half": "half", "whole": "full|maximum"}, rule)):
        ability = replace(ability, endurance=1, times=refill)
    if not ability.dread and re.search(r"(?:each|every|all) (?:player-)?hero", rule) and on not in ROLLS:
        ability = replace(ability, whom="engaged" if "engage" in rule else "enemies")
    aimless = on in ("turn", "round") and not (ability.on_a_pool or does)  # the text doesn't say which roll
    return ability if ability.acts and not (aimless or ability.fault) else None
