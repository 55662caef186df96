"""The commands that `rules/tor/conflict/files.py` declares, with the files that they need."""

import json
import re
from functools import partial
from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import replace

from redbook.rules.core.events import Reminded
from redbook.rules.core.limits import printable
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.schema import build
from redbook.rules.tor.conflict import aftermath, enemy, files, gifts, roster
from redbook.rules.tor.content.abilities import named
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.field.arguments import everyone
from redbook.rules.tor.state.library import examples
from redbook.rules.tor.state.position import LOREMASTER, State, change_hero
from redbook.rules.tor.state.sheets import Hero
from redbook.saves.disk import expanded
from redbook.saves.errors import SaveError
from redbook.saves.reading import decode, read_bytes
from redbook.saves.tor import foundry, handwritten, library, obsidian, pasted, stat_blocks, updating
from redbook.saves.tor.fields import Field, once_each
from redbook.saves.tor.haul import CHECK, GUESSED, SKIPPED, Haul, Lines, few

_MOST_LISTED = 12


def _entry(entry: Field, haul: Haul) -> Hero | Foe:
    if entry["wizardStep"]:
        raise Invalid("this character builder's format isn't known: its files leave out the culture's ranks.")
    return foundry.actor(entry, haul) if foundry.is_actor(entry) else stat_blocks.adversary(entry, haul)


def _entries(data: Field, haul: Haul, lines: Lines | None = None) -> None:
    for number, entry in enumerate(data, 1):
        name = entry.value.get("name") if isinstance(entry.value, dict) else None
        haul.attempt(str(name or f"entry {number}")[:60], partial(_entry, entry, haul), lines)


def _others_file(text: str, path: Path, haul: Haul) -> bool:
    """Whether it is in another tool's format, which is then read into the haul."""
    suffix = path.suffix.lower()
    if suffix == ".json" or re.match(r"\s*(\[\s*)?\{", text):
        try:
            data = json.loads(text, object_pairs_hook=once_each, parse_constant=str)
        except ValueError as error:
            raise Invalid(f"it is not valid JSON: {error}.") from None
        _entries(Field(data), haul)
    elif suffix == ".toml":
        return False
    elif obsidian.has_blocks(text):
        obsidian.read_note(text, haul)
    elif suffix in (".yaml", ".yml") or text.lstrip().startswith("name:"):
        lines: dict[tuple[str | int, ...], int] = {}
        _entries(Field(obsidian.read_yaml(text, 0, lines)), haul, lines)
    elif pasted.has_blocks(text):
        pasted.read_blocks(text, haul)
    elif suffix == ".md" or not re.search(r"^[^\n=]+=", text, re.MULTILINE):
        raise Invalid("it has no ```tor2e block, and no stat block with Endurance, Might, Parry and the like.")
    else:
        return False
    return True


def untouched(hero: Hero) -> bool:
    """Foundry leaves current Endurance and Hope at 1 until somebody sets them."""
    return (hero.endurance, hero.hope) == (1, 1) and (hero.max_endurance or 0) > 1


def read_file(file: str) -> tuple[Haul, Field | None]:
    """What another tool's file holds, or the tables of a hand-written one."""
    path, haul = expanded(file), Haul()
    try:
        text = decode(read_bytes(path))
        return haul, None if _others_file(text, path, haul) else handwritten.parsed(text, path, haul)
    except SaveError as error:
        raise Invalid(error.problem) from None
    except RecursionError:
        raise Invalid("it is nested too deeply.") from None


def changes_in(file: str, state: State) -> tuple[list[str], list[str]]:
    """What `update` would change in the game's heroes, and what `condition` would besides."""
    haul, tables = read_file(file)
    if tables is not None:
        handwritten.enter(Play(state), tables, haul)
    sheets, conditions = [], []
    for sheet in haul.heroes:
        if old := updating.namesake(state.heroes, sheet):
            new = updating.updated(old, sheet, sheet.name in haul.whole, False)
            wholly = updating.updated(
                old, _at_full(sheet) if untouched(sheet) else sheet, sheet.name in haul.whole, True
            )
            sheets += [f"{old.name}: {change}" for change in updating.differences(old, new)]
            conditions += [f"{old.name}: {change}" for change in updating.differences(new, wholly)]
    return sheets, conditions


def _at_full(hero: Hero) -> Hero:
    return replace(hero, endurance=hero.max_endurance or hero.endurance, hope=hero.max_hope or hero.hope)


def _update(play: Play[State], old: Hero, sheet: Hero, haul: Haul, update: bool, condition: bool) -> list[str]:
    new = updating.updated(old, sheet, sheet.name in haul.whole, condition)
    changes = "; ".join(updating.differences(old, new))
    if new == old or not update:
        advice = f"; `update` would change {changes}" if changes else ""
        haul.note(SKIPPED, old.name, f"already in the game{advice}")
        return []
    play.change(heroes=tuple(new if hero is old else hero for hero in play.state.heroes))
    return [f"a newer sheet for {old.name} ({changes})" if changes else f"a newer sheet for {old.name}"]


def _bond(play: Play[State], sheet: Hero, haul: Haul, update: bool) -> None:
    """A sheet names its Fellowship Focus in the player's own way, as by a first name."""
    hero = updating.namesake(play.state.heroes, sheet)
    if not hero or (updating.namesake(play.before.heroes, sheet) and not update):
        return
    try:
        others = Names("hero", [each.name for each in play.state.heroes if each is not hero])
        change_hero(play, hero.name, focus=others.find(sheet.focus))
    except Invalid:
        haul.note(CHECK, hero.name, f"the Fellowship Focus, {sheet.focus}, is not in the Company: name it when it is")


def _take(play: Play[State], haul: Haul, full: bool, as_is: bool, update: bool, condition: bool) -> list[str]:
    taken = []
    for hero in haul.heroes:
        old = updating.namesake(play.state.heroes, hero)
        if not old and everyone(play.state).exactly(hero.name):
            haul.note(SKIPPED, hero.name, "a retinue has that name")
            continue
        if untouched(hero) and not (full or as_is) and (condition or not old):
            haul.note(GUESSED, hero.name, "starts at full Endurance and Hope, where the file has 1 of each")
        if full or (untouched(hero) and not as_is):
            hero = _at_full(hero)
        if old:
            taken += _update(play, old, hero, haul, update or condition, condition)
            continue
        play.change(heroes=(*play.state.heroes, replace(hero, focus="")))
        taken.append(f"the hero {hero.name}")
    for hero in (hero for hero in haul.heroes if hero.focus):
        _bond(play, hero, haul, update or condition)
    seen = set()
    for foe in haul.adversaries:
        if fold(foe.name) in seen:
            haul.note(SKIPPED, foe.name, "a second block of the same name")
            continue
        seen.add(fold(foe.name))
        known = (each for each in play.state.adversaries if fold(each.name) == fold(foe.name))
        if powers := tuple(power for each in known for power in each.powers):
            haul.note(GUESSED, foe.name, "that the effects entered for the earlier stat block still hold")
            foe = replace(foe, powers=powers)
        try:
            enemy.know(play, foe)
            taken.append(f"the adversary {foe.name}")
        except Invalid as refusal:
            haul.note(SKIPPED, foe.name, str(refusal))
    return taken


def import_(
    play: Play[State],
    file: str,
    *,
    full: bool = False,
    as_is: bool = False,
    update: bool = False,
    condition: bool = False,
) -> None:
    trial = Play(play.state)  # its own log lines are dropped for one report
    try:
        haul, tables = read_file(file)
        taken = [] if tables is None else handwritten.enter(trial, tables, haul)
        taken += _take(trial, haul, full, as_is, update, condition)
        if not taken:
            raise Invalid(" ".join(["there is nothing to take.", *haul.report()[:_MOST_LISTED]]))
        roster.check_names(build(State, to_builtins(trial.state)))
    except Invalid as refusal:
        raise Invalid(printable(f"{file}: {refusal}")) from None
    too_late = play.state.result and trial.state.retinues != play.state.retinues
    play.require(not too_late, "This conflict is over.", Remedy("Next conflict first", "conflict"))
    waiting, play.state = gifts.unconfirmed(play.state), trial.state
    seen = [each for each in taken if not each.startswith("the adversary ")]
    foes = [each.removeprefix("the adversary ") for each in taken if each not in seen]
    told = [*seen, f"{len(foes)} adversaries ({few(foes, 3)})"] if len(foes) > 3 else taken
    play.confide(LOREMASTER, f"Took {few(told, _MOST_LISTED)}.", f"Took {few(seen, _MOST_LISTED)}." if seen else "")
    for text in gifts.unconfirmed(play.state):
        if text not in waiting:
            haul.note(CHECK, named(text)[0], "an effect is suggested, and does nothing until it is confirmed")
    for line in haul.report():
        play.record(Reminded(line, seat=LOREMASTER))


def keep(play: Play[State], who: str) -> None:
    heroes = [aftermath.off_the_field(hero) for hero in play.state.heroes]
    entries: list[Hero | Foe] = [*heroes, *play.state.adversaries]
    library.replace_entry(who, next(each for each in entries if each.name == who))
    play.confide(LOREMASTER, f"{who} is kept in your library.")


def _find(who: str, entries: list[Hero | Foe]) -> Hero | Foe:
    kept = {entry.name: entry for entry in entries}
    return kept[Names("library entry", [*kept]).find(who)]


def fetch(play: Play[State], who: str) -> None:
    entry = _find(who, [*examples(), *library.kept()])
    if isinstance(entry, Hero):
        play.change(heroes=(*play.state.heroes, entry))
        roster.check_names(play.state)
        play.tell(f"{entry.name} joins the Company, from your library.")
    else:
        enemy.know(play, entry)
        play.confide(LOREMASTER, f"{entry.name}: the stat block is entered, from your library.")


def forget(play: Play[State], who: str) -> None:
    entry = _find(who, library.kept())
    library.replace_entry(entry.name, None)
    play.confide(LOREMASTER, f"{entry.name} is no longer in your library.")


TWINS = {files.import_: import_, files.keep: keep, files.fetch: fetch, files.forget: forget}
