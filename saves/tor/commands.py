"""The commands that `rules/tor/conflict/files.py` declares, with the files that they need."""

import json
import os
import re
from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import replace

from redbook.rules.core.events import Reminded
from redbook.rules.core.limits import printable
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.schema import build
from redbook.rules.core.words import listed
from redbook.rules.tor.conflict import aftermath, enemy, files, roster
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.field.arguments import everyone
from redbook.rules.tor.state.library import examples
from redbook.rules.tor.state.position import LOREMASTER, State
from redbook.rules.tor.state.sheets import Hero
from redbook.saves.errors import SaveError
from redbook.saves.reading import decode, parse_toml, read_bytes
from redbook.saves.tor import foundry, handwritten, library, stat_blocks
from redbook.saves.tor.fields import Field, Haul

_MOST_LISTED = 12


def _others_file(text: str, path: Path, haul: Haul) -> bool:
    """Whether it is in another tool's format, which is then read into the haul."""
    suffix = path.suffix.lower()
    if suffix == ".json" or re.match(r"\s*(\[\s*)?\{", text):
        try:
            entries = [*Field(json.loads(text, object_pairs_hook=stat_blocks.once_each, parse_constant=str))]
        except ValueError as error:
            raise Invalid(f"it is not valid JSON: {error}.") from None
    elif suffix in (".yaml", ".yml"):
        entries = [*Field(stat_blocks.read_yaml(text))]
    elif suffix != ".toml" and (blocks := stat_blocks.blocks(text)):
        entries = [Field(stat_blocks.read_yaml(body, line), "block", n) for n, (line, body) in enumerate(blocks)]
        entries = [stat_blocks.with_front_matter(entry, text) for entry in entries]
    elif suffix == ".md":
        raise Invalid("it has no ```tor2e or ```tor2e-adversary block.")
    else:
        return False
    for entry in entries:
        (foundry.actor if foundry.is_actor(entry) else stat_blocks.adversary)(entry, haul)
    return True


def untouched(hero: Hero) -> bool:
    """Foundry leaves current Endurance and Hope at 1 until somebody sets them."""
    return (hero.endurance, hero.hope) == (1, 1) and (hero.max_endurance or 0) > 1


def read_file(file: str) -> tuple[Haul, Field | None]:
    """What another tool's file holds, or the tables of a hand-written one."""
    path, haul = Path(os.path.expanduser(file)), Haul()  # noqa: PTH111  (pathlib's raises on an unknown ~name)
    try:
        text = decode(read_bytes(path))
        return haul, None if _others_file(text, path, haul) else Field(parse_toml(text, path))
    except SaveError as error:
        raise Invalid(error.problem) from None
    except RecursionError:
        raise Invalid("it is nested too deeply.") from None


def _take(play: Play[State], haul: Haul, full: bool, as_is: bool) -> list[str]:
    taken = []
    for hero in haul.heroes:
        if everyone(play.state).exactly(hero.name):
            haul.skipped.append(f"{hero.name}, already in the game")
            continue
        if untouched(hero) and not (full or as_is):
            haul.guessed.append(f"that {hero.name} starts at full Endurance and Hope, where the file has 1 of each")
        if full or (untouched(hero) and not as_is):
            hero = replace(hero, endurance=hero.max_endurance or hero.endurance, hope=hero.max_hope or hero.hope)
        play.change(heroes=(*play.state.heroes, hero))
        taken.append(f"the hero {hero.name}")
    for foe in haul.adversaries:
        if f"the adversary {foe.name}" in taken:
            haul.skipped.append(f"a second {foe.name}")
            continue
        enemy.know(play, foe)
        taken.append(f"the adversary {foe.name}")
    return taken


def _few(items: list[str]) -> list[str]:
    items = [*dict.fromkeys(items)]
    return [*items[:_MOST_LISTED], f"{len(items) - _MOST_LISTED} more"] if len(items) > _MOST_LISTED else items


def _some(items: list[str]) -> str:
    return "; ".join(_few(items))


def import_(play: Play[State], file: str, *, full: bool = False, as_is: bool = False) -> None:
    trial = Play(play.state)  # its own log lines are dropped for one report
    try:
        haul, tables = read_file(file)
        taken = _take(trial, haul, full, as_is) if tables is None else handwritten.enter(trial, tables, haul)
        if not taken:
            raise Invalid(f"there is nothing to take.{f' Skipped: {_some(haul.skipped)}.' if haul.skipped else ''}")
        roster.check_names(build(State, to_builtins(trial.state)))
    except Invalid as refusal:
        raise Invalid(printable(f"{file}: {refusal}")) from None
    too_late = play.state.result and trial.state.retinues != play.state.retinues
    play.require(not too_late, "This conflict is over.", Remedy("Next conflict first", "conflict"))
    play.state = trial.state
    seen = [each for each in taken if not each.startswith("the adversary ")]
    play.confide(LOREMASTER, f"Took {listed(_few(taken))}.", f"Took {listed(_few(seen))}." if seen else "")
    for heading, items in (("Guessed", haul.guessed), ("Skipped", haul.skipped)):
        if items:
            play.record(Reminded(printable(f"{heading}: {_some(items)}."), seat=LOREMASTER))


def keep(play: Play[State], who: str) -> None:
    heroes = [aftermath.off_the_field(hero) for hero in play.state.heroes]
    entries: list[Hero | Foe] = [*heroes, *play.state.adversaries]
    library.replace_entry(who, next(each for each in entries if each.name == who))
    play.confide(LOREMASTER, f"{who} is kept in your library.")


def _find(who: str, entries: list[Hero | Foe]) -> Hero | Foe:
    named = {entry.name: entry for entry in entries}
    return named[Names("library entry", [*named]).find(who)]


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
