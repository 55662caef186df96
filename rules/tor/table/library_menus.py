"""Bringing heroes and adversaries in: by hand, from a file or from the library."""

from enum import Enum, auto

from redbook.rules.core.deeds import Deed, Menu, Says, Shows, opens
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.state.library import examples
from redbook.rules.tor.state.position import State
from redbook.rules.tor.table.ability_menus import CONFIRM
from redbook.rules.tor.table.listing import menu, those
from redbook.rules.tor.table.topics import IMPORT


class Shelf(Enum):
    PASTE = auto()
    BESTIARY = auto()


def prepare(sight: Sight[State]) -> Menu:
    anyone = sight.state.adversaries or sight.state.heroes
    deeds = those(
        (True, Deed(IMPORT, "Import a file", "TOML, Foundry, Roll20 or Obsidian", "i")),
        (True, Deed(Shows(Shelf.PASTE, "import ..."), "Paste a stat block", "as copied from a PDF", "p")),
        (sight.state.adversaries, Deed(Shows(Shelf.BESTIARY, "muster ..."), "Search the bestiary", key="b")),
        (True, Deed(opens(_library, "fetch"), "Fetch from your library", "and a few example foes", "l")),
        (True, Deed("hero ...", "Add a hero", key="h")),
        (True, Deed("hero ally=yes ...", "Add a Loremaster character", key="c")),
        (True, Deed("adversary ...", "Enter an adversary", key="a")),
        (sight.state.adversaries, Deed("muster ...", "Muster a retinue", "of the adversaries entered", "m")),
        (True, Deed("retinue ...", "Add a retinue", "the short form", "r")),
        (anyone, Deed("ability", "Note a Virtue or Fell Ability", key="n")),
        (anyone, Deed(CONFIRM, "Confirm suggested effects", "of the abilities' texts", "e")),
        (anyone, Deed("keep", "Keep in your library", key="k")),
        (True, Deed(opens(_library, "forget"), "Take out of your library", key="f")),
        (True, Deed("dismiss", "Take out of the game", key="d")),
    )
    return Menu("Heroes and adversaries", deeds)


def _library(sight: Sight[State], verb: str) -> Menu | Says:
    entries = sight.memory.entries
    if verb == "fetch":
        entries += [foe for foe in examples() if all(foe.name != each.name for each in entries)]
    notes = [", ".join(gear.stat_line(each)) if isinstance(each, Foe) else "a hero" for each in entries]
    deeds = [Deed(spell(verb, each.name), each.name, note) for each, note in zip(entries, notes, strict=True)]
    return menu("Who, from your library?", deeds)
