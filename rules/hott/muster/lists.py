"""Entering the army lists, the reinforcement chart and rulings on outcomes."""

from typing import Annotated, Any

from redbook.rules.core import limits
from redbook.rules.core.arguments import Choice, Name, NewName, Number, Parsed, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.hott.content.armies import ARMIES, ROLLERS, the
from redbook.rules.hott.content.cast import ELEMENTS, GENERALS
from redbook.rules.hott.content.troops import ALL_TYPES, TYPES
from redbook.rules.hott.muster import recruiting
from redbook.rules.hott.state.players_tables import (
    MARGINS,
    MOST,
    RESULTS,
    SORTS,
    WINNERS,
    Column,
    Entry,
    Ruling,
    Tables,
    carry_over,
)
from redbook.rules.hott.state.position import State
from redbook.rules.hott.war import losses

_FEW = Number(0, MOST)
_VERDICTS = Names("result", {**RESULTS, "standard": "back to the standard table"})


def take(play: Play[State], new: Tables) -> None:
    """Adds to the game's tables, replacing what they say of the same things."""
    play.change(tables=carry_over(play.state.tables, Tables(), new))
    for entry in (entry for entries in new.lists.values() for entry in entries):
        name = recruiting.element_of(entry)
        first_general = any(name == line[0] for line in GENERALS.values())
        if name and entry.start == 0 and play.state.turn == 1 and play.state.on_table(name) and not first_general:
            losses.put(play, name, "waiting")


def summary(tables: Tables) -> str:
    sizes = [
        (len(tables.lists), "army list"),
        (len(tables.chart), "chart column"),
        (sum(map(len, tables.readings.values())), "chart cell"),
        (len(tables.types), "element type"),
        (len(tables.outcomes), "outcome"),
    ]
    return listed(count(size, what) for size, what in sizes if size)


def _column(text: str) -> tuple[int, ...]:
    return tuple(_FEW.read(word, None, {}) for word in text.replace(",", " ").split() or [text])


@command("Enter an army's whole column of the reinforcement chart.", after_end=True)
def chart(
    play: Play[State],
    army: Annotated[str, Name(ROLLERS), "Whose column?"],
    points: Annotated[tuple[int, ...], Parsed("the points of each row, from the top", _column), "Each row's points"],
    *,
    first: Annotated[int, Number(-9, 9), "The modified roll of the top row, if not 1"] = 1,
) -> None:
    take(play, Tables(chart={army: Column(points, first)}))
    rows = ", ".join(f"{roll} gives {each}" for roll, each in enumerate(points, first))
    play.tell(f"The chart for {the(army)}: {rows}.")


@command("Add a line to an army list, or replace the one of that name.", after_end=True)
def enlist(
    play: Play[State],
    army: Annotated[str, Name(ARMIES), "Whose list?"],
    name: Annotated[NewName, "What your list calls it"],
    type_: Annotated[str, Name(TYPES), "Its element type"],
    sort: Annotated[Any, Name(SORTS), "Individual, restricted or unrestricted"],
    *,
    max_: Annotated[int | None, _FEW, "If restricted: the most in play"] = None,
    start: Annotated[int | None, _FEW, "How many are deployed"] = None,
    cost: Annotated[int | None, _FEW, "Points, if not the type's usual"] = None,
) -> None:
    if (sort == "restricted") != (max_ is not None):
        raise Invalid("Restricted forces need a max, and the others have none.")
    entry = Entry(name, type_, sort, cost, max_, start)
    take(play, Tables(lists={army: (entry,)}))
    ware = recruiting.wares(play.state, army)[name]
    play.tell(f"Listed for {the(army)}: {name}, {recruiting.describe(play.state, army, ware)}.")


def _lines(state: State, army: str) -> list[Choice]:
    return [Choice(entry.name, entry.name, entry.type) for entry in state.tables.lists.get(army, ())]


@command("Take a line off an army list.", after_end=True)
def unlist(
    play: Play[State],
    army: Annotated[str, Name(ARMIES), "Whose list?"],
    name: Annotated[str, recruiting.OfTheArmy(True, _lines), "Which line?"],
) -> None:
    lists = play.state.tables.lists
    lists = lists | {army: tuple(entry for entry in lists[army] if entry.name != name)}
    play.change_in("tables", lists={each: entries for each, entries in lists.items() if entries})
    play.tell(f"{name} is off the list of {the(army)}.")


def settle(play: Play[State]) -> None:
    """Counts go with the lines that they count."""
    state = play.state
    kept = {
        army: {name: stock for name, stock in stocks.items() if state.tables.entry(army, name)}
        for army, stocks in state.troops.items()
    }
    play.change(troops={army: stocks for army, stocks in kept.items() if stocks})


@command("Say which element type a named element is.", after_end=True)
def rate(
    play: Play[State],
    name: Annotated[str, Name(ELEMENTS), "Which named element?"],
    type_: Annotated[str, Name(TYPES), "Which type does your army list give it?"],
) -> None:
    take(play, Tables(types={name: type_}))
    play.tell(f"{ELEMENTS[name]} is rated as {TYPES[type_].lower()}.")


@command("Correct or confirm a cell of the combat outcome table from your rulebook.", after_end=True)
def outcome(
    play: Play[State],
    loser: Annotated[str, Name(ALL_TYPES), "Which type loses?"],
    margin: Annotated[str, Name(MARGINS), "Beaten, or doubled?"],
    winner: Annotated[str, Name(WINNERS), "By which type?"],
    result: Annotated[str, Name(_VERDICTS), "What does your rulebook say?"],
) -> None:
    ruling = Ruling(loser, margin, winner, result)
    others = tuple(each for each in play.state.tables.outcomes if each.cell != ruling.cell)
    play.change_in("tables", outcomes=others if result == "standard" else (*others, ruling))
    play.tell(f"{ALL_TYPES[loser]} {margin} by {WINNERS[winner].lower()}: {_VERDICTS[result]}.")


@command("Read army lists, the chart and outcomes from a TOML file.", after_end=True, reads_files=True)
def load(play: Play[State], file: Annotated[str, Text("a file", limits.COMMAND), "Which file?"]) -> None:
    raise Invalid("Only a saved game can read files.")


@command("Use the army lists, chart and outcomes kept from earlier games.", after_end=True, reads_files=True)
def recall(play: Play[State]) -> None:
    raise Invalid("Only a saved game can read files.")
