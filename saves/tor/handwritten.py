"""A Company or an encounter in TOML. Its keys are the options of the commands that it stands for."""

import re
from collections.abc import Callable
from typing import Any

from redbook.rules.commands import Command
from redbook.rules.limits import shown
from redbook.rules.names import fold, nearest
from redbook.rules.objections import Invalid
from redbook.rules.play import Play
from redbook.rules.schema import Misfit
from redbook.rules.tor import roster, tracker
from redbook.rules.tor.kinds import everyone
from redbook.rules.tor.state import State
from redbook.saves.tor.fields import Field, Haul, plainly

_TABLES = {"hero": "hero|heroes", "adversary": "adversary|adversaries", "retinue": "retinue|retinues"}
_PURPOSES: dict[str, tuple[Callable[..., None], tuple[str, ...]]] = {
    "purpose": (tracker.purpose, ("company",)),
    "enemy_purpose": (tracker.purpose, ("enemy",)),
    "secret_purpose": (tracker.secret, ()),
}
_LISTS = {"hero": ("weapons", "virtues"), "adversary": ("abilities",), "retinue": ("abilities",)}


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


def _enter(play: Play[State], sort: str, run: Callable[..., None], table: Field) -> str:
    names = [each.name for each in run.__dict__["command"].parameters]
    _refuse_strangers(table, [*names, *_LISTS[sort]])
    if not table["name"]:
        raise table["name"].misfit("it is missing.")
    options = {name: _read(play, run, name, table[name]) for name in names if table[name]}
    name: str = options.pop("name")
    try:
        run(play, name, **options)
    except Invalid as refusal:
        raise table.misfit(str(refusal)) from None
    for weapon in table["weapons"]:
        roster.arm(play, name, _read(play, roster.arm, "weapon", weapon))
    for text in table[_LISTS[sort][-1]]:
        roster.note_ability(play, sort, name, _read(play, roster.ability, "text", text))
    return name


def _is_mustered(table: Field) -> bool:
    """A retinue names adversaries, or else gives figures in the short form."""
    return any(re.match(r"\s*[^\d\s]", _word(table[key])) for key in ("leader", "minions") if table[key])


def enter(play: Play[State], data: Field, haul: Haul) -> list[str]:
    """What was taken. Heroes and retinues that the game has already are left as they are."""
    _refuse_strangers(data, [*_PURPOSES, *_TABLES.values()])
    if data["enemy_purpose"] and data["secret_purpose"]:
        raise data["secret_purpose"].misfit("the enemy has one purpose: keep this or enemy_purpose.")
    taken, present = [], everyone(play.state)
    for sort, keys in _TABLES.items():
        seen = set()
        for table in data[keys]:
            name = _word(table["name"])
            if fold(name) in seen:
                raise table["name"].misfit(f"{shown(name)} is given twice.")
            seen.add(fold(name))
            if sort != "adversary" and present.exactly(name):
                haul.skipped.append(f"{present.find(name)}, already in the game")
                continue
            run = roster.muster if sort == "retinue" and _is_mustered(table) else getattr(roster, sort)
            taken.append(f"the {sort} {_enter(play, sort, run, table)}")
    for key, (run, side) in _PURPOSES.items():
        if data[key]:
            run(play, *side, _read(play, run, "text", data[key]))
            taken.append("the Company's purpose" if key == "purpose" else "the enemy's purpose")
    return taken
