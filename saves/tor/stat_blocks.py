"""Adversaries from Roll20's JSON and from the two kinds of Obsidian block, which differ only in their keys."""

import re
from typing import Any

from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.schema import Misfit
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.skills import MOST_RANKS
from redbook.rules.tor.content.statistics import Foe, Strike
from redbook.saves.tor.fields import Field, Haul, ability

_LEVEL, _HATE, _ARMOUR = "level|attribute_level", "hate|hate_resolve", "armour|armor"
_ATTACKS, _ABILITIES = "proficiencies|combat_proficiencies|weapon_proficiencies", "abilities|fell_abilities"
_FIGURES = (_LEVEL, "endurance", "might", _HATE, "resolve", "parry", _ARMOUR)
_STRIKE = ("name|weaponname|weapon", "rating", "damage", "injury", "special|special_damage")
_FENCE = re.compile(r"([ >]*)(`{3,}|~{3,})\s*tor2e(?:-adversary)?\s*", re.IGNORECASE)
_MOST_YAML = 200_000


def blocks(markdown: str) -> list[tuple[int, str]]:
    """Each stat block of a note, with the number of the line before it."""
    found, lines = [], enumerate(markdown.split("\n"), 1)
    for start, line in lines:
        if not (fence := _FENCE.fullmatch(line)):
            continue
        body = []
        for _, inner in lines:
            if inner.lstrip(" >").startswith(fence[2]):
                break
            body.append(inner.removeprefix(fence[1]).removeprefix(">"))
        else:
            raise Invalid(f"the block at line {start} is never closed, so the file may have been cut short.")
        found.append((start, "\n".join(body)))
    return found


def with_front_matter(block: Field, markdown: str) -> Field:
    """A block may take its figures from the note's properties, and override some."""
    if not (source := block["data"]):
        return block
    if source.word() != "frontmatter":
        raise source.misfit("the figures are in another note. Import that one, with a block of `data: frontmatter`.")
    found = re.match(r"\s*---[ \t]*\n(.*?)\n---", markdown, re.DOTALL)
    if not found or not isinstance(front := read_yaml(found[1], 1), dict):
        raise source.misfit("the note has no properties at its top.")
    own = {key: value for key, value in block.value.items() if fold(key) != "data"}
    shared = {key: value for key, value in front.items() if fold(key) not in map(fold, own)}
    return Field(shared | own, *block.path)


def read_yaml(text: str, offset: int = 0) -> Any:
    """Every value as text, so that YAML guesses nothing and builds no object."""
    import yaml  # only this format pays for it

    def plain(node: yaml.Node) -> Any:
        if id(node) in seen:
            raise Invalid(f"line {node.start_mark.line + 1 + offset} is used again through an alias. Write it out.")
        seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            return once_each([(str(key.value), plain(value)) for key, value in node.value])
        if isinstance(node, yaml.SequenceNode):
            return [plain(item) for item in node.value]
        return None if node.value in ("null", "~") else node.value

    if len(text) > _MOST_YAML:
        raise Invalid(f"a stat block can have {_MOST_YAML:,} characters at most.")
    seen: set[int] = set()
    # To YAML a bare dash would begin a list; in a stat block it is a Parry of 0.
    text = re.sub(r": +- *$", ': "-"', text.expandtabs(2).replace("\xa0", " "), flags=re.MULTILINE)
    try:
        node = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1 + offset}" if mark else ""
        raise Invalid(f"it is not valid YAML{where}: {getattr(error, 'problem', 'a control character')}.") from None
    return node and plain(node)


def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table and table[key] != value:
            raise Misfit("it is given twice. Keep one.", key[:40])
        table[key] = value
    return table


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
    haul.skipped += [f"{owner}'s special damage {word[:40]}" for word in strange]
    haul.skipped += [f"{owner}'s attack key {key}" for key in entry.others(*_STRIKE)]
    figures = rating.number(0, MOST_RANKS), damage.number(0, 99), injury.number(0, 99)
    return Strike(name.name(), *figures, gear.specials(found), gear.looks_ranged(name.name()))


def _ability(entry: Field, haul: Haul) -> str:
    if not isinstance(entry.value, dict):
        return ability(entry.text(), "", haul)
    name, text = entry["name|abilityname"].text(), entry["description|desc|text"].text()
    if not text and (link := entry["embed"].text()):
        haul.skipped.append("the text of abilities that are in other notes")
        return ability(name or link, "", haul)
    if not name and not text and len(entry.value) == 1:  # `- Name: what it does`
        ((key, value),) = entry.value.items()
        name, text = Field(key).text(), Field(value, *entry.path, key).text()
    return ability(name, text, haul)


def note_gaps(foe: Foe, haul: Haul) -> None:
    figures = {"Attribute Level": foe.level, "Endurance": foe.endurance, "Armour": foe.armour, "Hate": foe.hate}
    lacking = [name for name, value in figures.items() if value is None]
    if not foe.attacks:
        lacking.append("attacks")
    haul.skipped += [f"{foe.name}'s {name}, not in the file" for name in lacking]
    if any(each.ranged for each in foe.attacks):
        haul.guessed.append(f"which of {foe.name}'s attacks are missiles, by their names")


def adversary(block: Field, haul: Haul) -> None:
    name = block["name"].name()
    if not any(block[key] for key in _FIGURES):
        raise block["endurance"].misfit("it is missing, like every other figure, so this is no adversary.")
    hate, resolve = block[_HATE].number(0, 99), block["resolve"].number(0, 99)
    if hate and resolve:
        raise block["resolve"].misfit("an adversary has Hate or Resolve, not both.")
    might, parry = block["might"].number(0, 20), block["parry"].number(-20, 20)
    haul.guessed += [f"{name}'s {figure}" for figure, gap in (("Might", not might), ("Parry", parry is None)) if gap]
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
        abilities=tuple(filter(None, (_ability(entry, haul) for entry in block[_ABILITIES]))),
        attacks=tuple(strike(entry, name, haul) for entry in rows),
    )
    haul.adversaries.append(foe)
    haul.skipped += [f"{name}'s {key}" for key in block.others("name", *_FIGURES, _ATTACKS, _ABILITIES)]
    note_gaps(foe, haul)
