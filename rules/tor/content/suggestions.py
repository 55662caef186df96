"""A first reading of an ability's text. It does nothing until the Loremaster confirms it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from redbook.rules.tor.content.abilities import ROLLS, Ability, named
from redbook.rules.tor.content.skills import SKILLS

_IT = "(?:it|him|her|them|you|(?:the|this) creature)"
_HERO = "(?:player.)?hero"
_TO_ZERO = r"(?:reduced?|brought|brings?|drops?|falls?|go(?:es)?)\b[^.]{0,30} to (?:0|zero) endurance"
_NO_WOUND = r"(?:cancel|ignore)s? (?:a|1|the) wound"
_TRIGGERS = {
    "mortal": f"{_NO_WOUND}.*{_TO_ZERO}|{_TO_ZERO}.*{_NO_WOUND}",
    "felled": _TO_ZERO,
    "intimidated": "intimidat",
    "wounded": _NO_WOUND,
    "severity": "severity",
    "wounds": r"(?:results? in|causes?|inflicts?|deals?) a wound|\bit wounds|wounded by",
    "pierces": r"(?:target|victim)'?s? protection|scor\w+ a piercing blow",
    "protection": "protection (?:roll|test)",
    "attacked": rf"attack(?:s| rolls?)? (?:made |aimed )?(?:against|on|at) {_IT}"
    r"|when (?:\w+ ){0,3}(?:attacked|targeted)|gains? \+\d parry(?! for)",
    "struck": r"when (?:\w+ ){0,3}(?:is|are) hit",
    "kill": r"when (?:\w+ ){1,2}(?:kills?|slays?|fells?)\b",
    "hit": r"on a hit|when (?:\w+ ){1,2}hits?\b",
    "turn": r"(?:second|another|extra|additional) attack|rearward",
    "attack": "attack|damage",
    "roll": r"all (?:of )?(?:its|your|(?:the|this) creature's) rolls",
    "round": "(?:each|every) round",
    "end": "(?:end of|after) (?:a|the|each) (?:fight|combat|battle)",
    "rest": r"\b(?:short|long|prolonged|at a) rest",
}
# Each reads like an effect on its bearer, but is somebody else's roll or misfortune.
_BEYOND_US = (
    r"against (?:tn \d|the weapon)|succeed on a shadow test|may make an? \w+ roll"
    rf"|when(?:ever)? an? {_HERO} is (?:wounded|reduced)"
)
_BOONS = {
    "reroll": r"re-?roll|roll again",
    "again": r"(?:second|another|extra|additional) attack",
    "reach": r"(?:reach|attack)[^.]{0,50}rearward",
    "knockback": r"knock(?:s|ed)? ?back",
    "inspired": "inspired",
}
_SURVIVAL = {"survive": "", "piercing": "piercing blow"}
_BY_MOMENT = {
    "mortal": _SURVIVAL,
    "felled": _SURVIVAL,
    "wounded": {"survive": ""},
    "intimidated": {"cancel": r"not (?:be )?(?:affected|intimidated)|unaffected|immune|ignore"},
    "wounds": {"poison": "poison"},
    "hit": {"poison": "poison"},
}
_SCENES = {
    "dark": r"in (?:the )?dark",
    "sunlight": r"sunlight|(?:the|full) sun\b",
    "fire": r"\b(?:torch|burning)",
    "underground": "underground",
}
_FOLK = {"barding": "barding", "bree": "bree", "dwarf": "dwar[fv]", "elf": "el[fv]", "hobbit": "hobbit"}
_FOLK |= {"ranger": "ranger|d[uú]nedain"}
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


def _terror(ability: Ability, rule: str) -> Ability:
    """Shadow for the heroes. The rolls that such a text names are their way out, and not its moment."""
    boons = {"sorcery": "sorcery", "hopeless": r"(?:cannot|can't) spend hope"}
    does = tuple(boon for boon, pattern in boons.items() if re.search(pattern, rule))
    one, daunts = re.search(rf"\b(?:1|a) {_HERO}\b", rule), "hopeless" in does
    on = _first({"round": "(?:first|each|every) round"}, rule) or _first({"hit": _TRIGGERS["hit"]}, rule) or "turn"
    return replace(
        ability,
        on=on,
        does=does,
        whom="opponent" if one or on == "hit" else "enemies" if daunts else "self",
        lasts="fight" if daunts else "roll",
        limit="fight" if "first round" in rule else ability.limit,
    )


def _condition(name: str, rule: str, on: str) -> str:
    """A hatred of two peoples is more than one condition holds, so the table says."""
    hated = "" if re.search(r"&|,| and ", name) else _first(_FOLK, name.lower(), r"hat\w+ (?:of |\()")
    besides = re.sub(rf"(?:(?:if|when) [^.,]{{0,30}})?(?:{_TRIGGERS.get(on, '^')})", "", rule)
    narrowed = (re.search(_NARROWED, besides) or "attacks with" in rule) and on not in ("felled", "mortal")
    return _first(_SCENES, rule) or hated or ("judged" if narrowed else "")


def _whom(rule: str, on: str) -> str:
    if on not in ROLLS and re.search(f"(?:each|every|all) {_HERO}", rule):
        return "engaged" if "engage" in rule else "enemies"
    return "allies" if "to all other" in rule else "self"


def _effect(ability: Ability, rule: str) -> Ability:
    skill = next((skill for skill in SKILLS if re.search(rf"\b{skill} (?:roll|test)", rule)), "")
    on = _first(_TRIGGERS, rule) or ("skill" if skill else "turn")
    boons = _BOONS | _BY_MOMENT.get(on, {})
    favour = -1 if re.search("ill.favou?red", rule) else int(bool(re.search("favou?red", rule)))
    ability = replace(
        ability,
        on="opposed" if on == "skill" and favour < 0 and "creature" in rule else on,
        when=_condition(ability.name, rule, on) or (skill if on == "skill" else "always"),
        dice=_change(r"d\b", rule),
        favour=favour if on != "wounds" else 0,
        tn=_change("parry", rule) if on == "attacked" else 0,
        damage=_change("damage", rule),
        injury=_change("injury", rule) or _number(r"raises? the injury[^.]{0,30} by (\d)", rule),
        endurance=_change("endurance", rule),
        drive=_change("(?:hate|resolve|hope)", rule),
        does=tuple(boon for boon, pattern in boons.items() if re.search(pattern, rule)),
        whom=_whom(rule, on),
    )
    refill = on in ("felled", "mortal") and _first({"half": "half", "whole": "full|maximum"}, rule)
    return replace(ability, endurance=1, times=refill) if refill else ability


@lru_cache(maxsize=1024)
def suggest(text: str) -> Ability | None:
    name, rule = named(text)
    rule = re.sub(r"\b(?:one|a point of)\b", "1", " ".join(rule.lower().replace("’", "'").split()))
    rule = re.sub(" points? of ", " ", rule)
    ability = Ability(
        name,
        cost=min(3, _number(r"spends? (\d) (?:hate|resolve|hope)", rule)),
        dread=_number(r"(\d) shadow", rule) if re.search("dread|sorcery", rule) else 0,
        limit=_first(_LIMITS, rule, "once (?:a|an|per|each|in a) ") or "none",
    )
    if re.search(_BEYOND_US, rule):
        return None
    ability = _terror(ability, rule) if ability.dread else _effect(ability, rule)
    aimless = ability.on in ("turn", "round") and not (ability.on_a_pool or ability.does)  # it doesn't say which roll
    return ability if ability.acts and not (aimless or ability.fault) else None
