"""A Company or an encounter in TOML. Its keys are the options of the commands that it stands for."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from redbook.rules.core import limits
from redbook.rules.core.commands import Command
from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names, fold, nearest
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.schema import Misfit, build
from redbook.rules.tor.conflict import company, enemy, gifts, roster, tracker
from redbook.rules.tor.content.abilities import Ability
from redbook.rules.tor.field.arguments import everyone
from redbook.rules.tor.state.position import State
from redbook.saves.errors import Damaged
from redbook.saves.reading import parse_toml
from redbook.saves.tor import stat_blocks
from redbook.saves.tor.fields import Field, plainly
from redbook.saves.tor.haul import GUESSED, SKIPPED, Haul

_TABLES = {"hero": "hero|heroes", "adversary": "adversary|adversaries", "retinue": "retinue|retinues"}
_PURPOSES: dict[str, tuple[Callable[..., None], tuple[str, ...]]] = {
    "purpose": (tracker.purpose, ("company",)),
    "enemy_purpose": (tracker.purpose, ("enemy",)),
    "secret_purpose": (tracker.secret, ()),
}
_COMMANDS: dict[str, Callable[..., None]] = {
    "hero": company.hero,
    "adversary": enemy.adversary,
    "retinue": enemy.retinue,
}
_LISTS = {
    "hero": ("weapons", "powers", "virtues"),
    "adversary": ("powers", "abilities"),
    "retinue": ("powers", "abilities"),
}
_HEAD = re.compile(  # not that of a table inside one, such as [[adversary.attacks]] or [hero.Beli.skills]
    r"^[ \t]*\[(?P<many>\[)?[ \t]*(?P<key>hero(?:es)?|adversar(?:y|ies)|retinues?)[ \t]*"
    r"(?(many)\]|\.(?!skills\b)[^.\]\n]+\])",
    re.IGNORECASE | re.MULTILINE,
)
_SPELLINGS = {"armour": "armour|armor", "level": "level|attribute_level", "favoured": "favoured|favored"}


def _word(given: Field, joiner: str = ", ") -> str:
    """A value as it would be typed."""
    if isinstance(given.value, list):
        return joiner.join(map(_word, given))
    if isinstance(given.value, dict):
        return ", ".join(f"{key} {value}" for key, value in given.value.items())
    if isinstance(given.value, bool):
        return "yes" if given.value else "no"
    return re.sub(r"(?<=\d)\.0$", "", str(given.value)) if isinstance(given.value, float) else plainly(str(given.value))


def _read(play: Play[State], run: Callable[..., None], name: str, given: Field) -> Any:
    command: Command = run.__dict__["command"]
    parameter = next(each for each in command.parameters if each.name == name)
    word = _word(given, "; " if name == "attacks" else ", ")
    if name == "parry" and word in ("-", "–", "—"):
        word = "0"
    if name in ("armour", "protection", "skill"):
        word = re.sub(r"^(\d+) ?d$", r"\1", word)
    try:
        if isinstance(given.value, bool | list | dict) and name in ("name", "text"):
            raise Invalid(f"{shown(given.value)} is not text in quotes.")
        return parameter.kind.read(word, play.state, {})
    except Invalid as refusal:
        raise given.misfit(str(refusal)) from None


def _refuse_strangers(table: Field, known: list[str]) -> None:
    if not isinstance(table.value, dict):
        raise table.misfit(f"{shown(table.value)} is not a table of keys.")
    if strange := table.others(*known):
        hint = nearest(strange[0], [key.split("|")[0] for key in known])
        raise Misfit(f"there is no such key. {hint}", *table.path, strange[0])


def _options(play: Play[State], sort: str, run: Callable[..., None], table: Field, haul: Haul) -> dict[str, Any]:
    keys = {each.name: _SPELLINGS.get(each.name, each.name) for each in run.__dict__["command"].parameters}
    _refuse_strangers(table, [*keys.values(), *_LISTS[sort]])
    if not table["name"]:
        raise table["name"].misfit("it is missing.")
    given, options = {name: table[key] for name, key in keys.items() if table[key]}, dict[str, Any]()
    if "resolve" in given and _word(given["resolve"]).isdigit():  # the points themselves, as a stat block has them
        if "hate" in given:
            raise given["resolve"].misfit("an adversary has Hate or Resolve, not both.")
        given["hate"], options["resolve"] = given.pop("resolve"), True
    if any(isinstance(each.value, dict) for each in table["attacks"]):
        options["attacks"] = tuple(
            stat_blocks.strike(each, _word(table["name"]), haul) for each in given.pop("attacks")
        )
    return options | {name: _read(play, run, name, field) for name, field in given.items()}


def _enter(play: Play[State], sort: str, run: Callable[..., None], table: Field, haul: Haul) -> str:
    options = _options(play, sort, run, table, haul)
    name: str = options.pop("name")
    try:
        run(play, name, **options)
    except Invalid as refusal:
        raise table.misfit(str(refusal)) from None
    for rating in company.like_target_numbers(play.state.hero(name)) if sort == "hero" else ():
        haul.note(GUESSED, name, f"that {rating} is the rating, not the TN")
    weapons = table["weapons"]
    for weapon in Field(weapons.value.split(","), *weapons.path) if isinstance(weapons.value, str) else weapons:
        company.arm(play, name, _read(play, company.arm, "weapon", weapon))
    for text in table[_LISTS[sort][-1]]:
        roster.note_ability(play, sort, name, _read(play, roster.ability, "text", text))
    for power in table["powers"]:
        gifts.give(play, sort, name, _power(power))
    return name


def _power(table: Field) -> Ability:
    """With the options of the command `power`."""
    flags = {"favoured|favored": 1, "ill_favoured|ill_favored": -1}
    favour = sum(sign for key, sign in flags.items() if table[key].switch())
    fields = {key: table.value[key] for key in table.value if not any(table[flag].path[-1] == key for flag in flags)}
    if isinstance(table["does"].value, str):
        fields[table["does"].path[-1]] = table["does"].value.split(",")
    try:
        ability = build(Ability, fields)
    except Misfit as misfit:
        raise Misfit(misfit.problem, *table.path, *misfit.path) from None
    if ability.fault:
        raise table["does"].misfit(ability.fault)
    return replace(ability, favour=favour or ability.favour)


def _is_mustered(table: Field) -> bool:
    """A retinue names adversaries, or else gives figures in the short form."""
    return any(re.match(r"\s*[^\d\s]", _word(table[key])) for key in ("leader", "minions") if table[key])


def _tables(given: Field) -> list[Field]:
    """Besides `[[hero]]` there are `[hero.Beli]` and a list of bare names."""
    if given and isinstance(given.value, dict) and all(isinstance(each, dict) for each in given.value.values()):
        return [Field({"name": name} | table, *given.path, name) for name, table in given.value.items()]
    return [Field({"name": each.value}, *each.path) if isinstance(each.value, str) else each for each in given]


def _take(play: Play[State], sort: str, table: Field, haul: Haul, present: Names, seen: set[str]) -> list[str]:
    """A hero whom the game has already goes into the haul, as a newer sheet."""
    name, taken = _word(table["name"]), list[str]()
    if fold(name) in seen:
        raise table["name"].misfit(f"{shown(name)} is given twice.")
    if sort == "hero" and present.exactly(name):
        apart = Play(replace(play.state, heroes=(), retinues=()))
        entered = _enter(apart, sort, company.hero, table, haul)
        haul.heroes.append(apart.state.hero(entered))
    elif sort == "retinue" and present.exactly(name):
        haul.note(SKIPPED, present.find(name), "already in the game")
    else:
        run = enemy.muster if sort == "retinue" and _is_mustered(table) else _COMMANDS[sort]
        taken = [f"the {sort} {_enter(play, sort, run, table, haul)}"]
    seen.add(fold(name))
    return taken


def parsed(text: str, path: Path, haul: Haul) -> Field:
    """Where the file is not valid TOML, each table that spoils it is left out, if that leaves any."""
    heads = [*_HEAD.finditer(text)]
    ends = [*(head.start() for head in heads[1:]), len(text)]
    try:
        data = parse_toml(text, path)
    except Damaged:
        sound, text = _sound_tables(text, [*zip(heads, ends, strict=False)], path, haul)
        if not sound:
            raise
        data, heads = parse_toml(text, path), [*_HEAD.finditer(text)]
    numbers: Counter[str] = Counter()
    for head in (head for head in heads if head["many"]):
        haul.lines[head["key"], numbers[head["key"]]] = text.count("\n", 0, head.start()) + 1
        numbers[head["key"]] += 1
    return Field(data)


def _sound_tables(text: str, tables: list[tuple[re.Match[str], int]], path: Path, haul: Haul) -> tuple[int, str]:
    """How many are sound, and the text with the others blanked out. Every line keeps its number."""
    kept, sound = text[: tables[0][0].start()] if tables else text, 0
    for head, end in tables[: limits.LIST]:
        table, before = text[head.start() : end], kept.count("\n")
        try:
            parse_toml("\n" * before + table, path)
            kept, sound = kept + table, sound + 1
        except Damaged as error:
            name = re.search(r"""(?mi)^\s*name\s*=\s*["'“]?([^"'”\n]{1,60})""", table)
            haul.note(SKIPPED, f"{name[1] if name else head[0].strip()[:60]}, line {before + 1}", error.problem)
            kept += "\n" * table.count("\n")
    return sound if len(tables) <= limits.LIST else 0, kept


def enter(play: Play[State], data: Field, haul: Haul) -> list[str]:
    """What was taken. A table with a mistake in it is skipped whole."""
    _refuse_strangers(data, [*_PURPOSES, *_TABLES.values()])
    if data["enemy_purpose"] and data["secret_purpose"]:
        raise data["secret_purpose"].misfit("the enemy has one purpose: keep this or enemy_purpose.")
    taken, present = [], everyone(play.state)
    for sort, keys in _TABLES.items():
        seen: set[str] = set()
        for table in _tables(data[keys]):
            state, remarks = play.state, len(haul.remarks)
            try:
                taken += _take(play, sort, table, haul, present, seen)
            except Invalid as refusal:
                play.state, haul.remarks = state, haul.remarks[:remarks]
                name = table.value.get("name") if isinstance(table.value, dict) else None
                line = haul.lines.get(tuple(table.path))
                who = plainly(name)[:60] if isinstance(name, str) and name.strip() else f"one {sort}"
                haul.note(SKIPPED, f"{who}, line {line}" if line else who, str(refusal))
    for key, (run, side) in _PURPOSES.items():
        if data[key]:
            run(play, *side, _read(play, run, "text", data[key]))
            taken.append("the Company's purpose" if key == "purpose" else "the enemy's purpose")
    return taken
