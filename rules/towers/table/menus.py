"""The menus for setting up and for scoring."""

from collections.abc import Callable, Iterable

from redbook.rules.core.deeds import Deed, Intent, Menu, Shows, opens, steps
from redbook.rules.core.parsing import spell
from redbook.rules.core.play import Play
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import listed
from redbook.rules.towers.content.modules import MODULES
from redbook.rules.towers.scoring import features
from redbook.rules.towers.state.position import CHALLENGES, State
from redbook.rules.towers.table.editors import ModuleList, PadLines, PlainPoints, Seats
from redbook.rules.towers.table.library import Library
from redbook.rules.towers.table.tallies import tally

_BARNS = Menu(
    "Barns",
    [
        Deed(opens(tally, "placed"), "A barn is placed", "its farmers score now"),
        Deed(opens(tally, "joined"), "Farmers are joined to a barn's field", "they score 1 a city"),
        Deed(opens(tally, "barn"), "A barn at the end", "4 a city"),
    ],
)
_SEATING = Shows(Seats(), "players")
_OUTCOMES = {
    "cloister": "The cloister is finished",
    "shrine": "The shrine is finished",
    "both": "Both at once",
    "neither": "It has only begun",
}


def by_digit(state: State, intent: Callable[[str], Intent]) -> list[Deed]:
    """The players, by the same digits as everywhere else."""
    return [Deed(intent(p.name), p.name, p.colour, str(digit)) for digit, p in enumerate(state.players, 1)]


# Setting up


def begin(sight: Sight[State]) -> Menu | Intent:
    last: Library = sight.memory
    others = steps(_SEATING, opens(module_list))
    if not last.table:
        return others
    again = steps(
        spell("players", *last.table, colours=",".join(last.colours) or None), opens(module_list, last.modules)
    )
    return Menu("Who plays?", [Deed(again, "As last time", listed(last.table)), Deed(others, "Others")])


def module_list(sight: Sight[State], ticked: tuple[str, ...] | None = None) -> Shows:
    ticked = MODULES.ordered(sight.state.modules if ticked is None else ticked)
    return Shows(ModuleList(ticked), opens(_modules, ticked))


def spell_modules(ticked: Iterable[str]) -> str:
    return spell("modules", ",".join(MODULES.ordered(ticked)) or "none")


def _modules(sight: Sight[State], ticked: tuple[str, ...]) -> Menu:
    these = Deed(spell_modules(ticked), "These", MODULES.listed(ticked))
    return Menu("Modules in use", [these, Deed("modules", "Others")])


def setup(sight: Sight[State]) -> Menu:
    deeds = [
        Deed(opens(module_list), "Modules, and the tiles to prepare"),
        Deed(_SEATING, "Add or remove a player"),
        Deed("rename", "Rename a player"),
        Deed("colour", "Change a colour"),
    ]
    if sight.state.uses("shrines"):
        ruling = f"now: {CHALLENGES[sight.state.challenge_winner]}"
        deeds.append(Deed("set challenge-winner", "Winning a challenge by a map", ruling))
    return Menu("Set-up", deeds)


# Scoring


def points(name: str, lost: bool = False) -> Shows:
    return Shows(PlainPoints(name, lost), opens(_loss, name) if lost else f"{spell('points', name)} note=?")


def _loss(sight: Sight[State], name: str) -> Menu:
    few = [Deed(f"{spell('points', name, -n)} note=?", str(n), key=str(n)) for n in range(1, 10)]
    return Menu(f"How many does {name} lose?", [*few, Deed(points(name), "More", "type it with a minus", "m")])


def points_for_whom(sight: Sight[State], lost: bool) -> Menu:
    title = "Who loses points?" if lost else "Points for whom?"
    return Menu(title, by_digit(sight.state, lambda name: points(name, lost)))


def pad_lines(sight: Sight[State], at: int | None = None) -> Shows:
    return Shows(PadLines(at or len(sight.state.pad)), opens(_striking))


def _striking(sight: Sight[State]) -> Menu:
    return Menu("The pad", [Deed("strike", "Strike an entry out"), Deed("restore", "Restore a struck entry")])


def barns(sight: Sight[State]) -> Menu | Intent:
    return _BARNS if sight.state.stage == "play" else tally(sight, "barn")


def challenge(sight: Sight[State], *owners: str) -> Menu:
    """`owners` are the cloister's and then the shrine's, as far as they are chosen."""
    if len(owners) < 2:
        about = "They touch, corners too. A shrine may not touch several cloisters, nor a cloister several shrines."
        deeds = by_digit(sight.state, lambda name: opens(challenge, *owners, name))
        return Menu(f"Who has the {'shrine' if owners else 'cloister'}?", deeds, about)
    deeds = []
    for finished, text in _OUTCOMES.items():
        features.challenge(foreseen := Play(sight.state), *owners, finished=finished)
        note = " ".join(event.text for event in foreseen.events)
        deeds.append(Deed(spell("challenge", *owners, finished=finished), text, note))
    return Menu("The challenge", deeds)
