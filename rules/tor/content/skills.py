"""The skills, the attribute that each is rolled against, and the combat proficiencies."""

import re

from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid

ATTRIBUTE = {
    skill: attribute
    for attribute, skills in {
        "strength": "awe athletics awareness hunting song craft",
        "heart": "enhearten travel insight healing courtesy battle valour",
        "wits": "persuade stealth scan explore riddle lore wisdom",
    }.items()
    for skill in skills.split()
}
PROFICIENCIES = ("axes", "bows", "spears", "swords", "brawling")
SKILLS = Names("skill", {skill: skill.title() for skill in ATTRIBUTE})
RANKED = Names("skill or proficiency", {name: name.title() for name in (*PROFICIENCIES, *ATTRIBUTE)})
MOST_RANKS = 12


def read_ranks(text: str) -> dict[str, int]:
    ranks = {}
    for part in text.split(","):
        found = re.fullmatch(r"\s*([A-Za-z]+)[\s:=]*([0-9]{1,2})\s*", part)
        if not found or int(found[2]) > MOST_RANKS:
            raise Invalid(f"{shown(part)} is not a skill and its ranks (0 to {MOST_RANKS}), as in awe 2, battle 3.")
        ranks[RANKED.find(found[1])] = int(found[2])
    return ranks
