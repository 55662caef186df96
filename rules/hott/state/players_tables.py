"""What the players supply because the scenario's copy lacks it. A save and a lists file hold it in the same shape."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, field

from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.schema import one_of, within
from redbook.rules.hott.content.armies import ARMIES, ROLLERS
from redbook.rules.hott.content.cast import CAST, ELEMENTS
from redbook.rules.hott.content.troops import ALL_TYPES, TROOPS, TYPES

LOWEST_ROLL, HIGHEST_ROLL = -3, 8
MOST = 99

SORTS = Names("sort", ("individual", "restricted", "unrestricted"))
MARGINS = Names("margin", ("beaten", "doubled"))
RESULTS = Names(
    "result",
    {
        "destroyed": "destroyed",
        "recoils": "recoils",
        "flees": "flees 600p",
        "ensorcelled": "ensorcelled",
        "leaves": "leaves the table",
        "taken": "taken",
        "nothing": "no effect",
    },
)
WINNERS = Names("element type", {"any": "Any type", **ALL_TYPES})
_ROLLS = Names("modified roll", map(str, range(LOWEST_ROLL, HIGHEST_ROLL + 1)))

Army = Annotated[str, one_of(ARMIES)]
Roller = Annotated[str, one_of(ROLLERS)]
Named = Annotated[str, one_of(ELEMENTS)]
Type = Annotated[str, one_of(TYPES)]
Few = Annotated[int, within(0, MOST)]
V = TypeVar("V")


class Column(Struct, frozen=True):
    """One army's whole column of the reinforcement chart."""

    points: Annotated[tuple[Few, ...], Meta(max_length=20)]
    first: Annotated[int, within(-9, 9)] = 1  # the modified roll of its top row


class Entry(Struct, frozen=True):
    """A line of an army list."""

    name: str
    type: Type
    sort: Literal["individual", "restricted", "unrestricted"]
    cost: Few | None = None  # None: what its type costs
    max: Few | None = None
    start: Few | None = None  # how many are deployed

    @property
    def points(self) -> int:
        return TROOPS[self.type].cost if self.cost is None else self.cost


class Ruling(Struct, frozen=True):
    """A cell of the outcome table as the players' rulebook has it."""

    loser: Annotated[str, one_of(ALL_TYPES)]
    margin: Annotated[str, one_of(MARGINS)]
    winner: Annotated[str, one_of(WINNERS)]
    result: Annotated[str, one_of(RESULTS)]

    @property
    def cell(self) -> str:
        return f"{self.loser} {self.margin} {self.winner}"


class Tables(Struct, frozen=True):
    chart: dict[Roller, Column] = field(default_factory=dict)
    # Single cells that were read off the chart during play.
    readings: dict[Roller, dict[Annotated[str, one_of(_ROLLS)], Few]] = field(default_factory=dict)
    lists: dict[Army, Annotated[tuple[Entry, ...], Meta(max_length=MOST)]] = field(default_factory=dict)
    types: dict[Named, Type] = field(default_factory=dict)
    outcomes: tuple[Ruling, ...] = ()

    def points(self, roller: str, roll: int) -> int | None:
        if column := self.chart.get(roller):
            return column.points[max(0, min(len(column.points) - 1, roll - column.first))]
        return self.readings.get(roller, {}).get(str(roll))

    def entry(self, army: str, name: str) -> Entry | None:
        return next((entry for entry in self.lists.get(army, ()) if fold(entry.name) == fold(name)), None)

    def entry_for(self, element: str) -> Entry | None:
        listed = (entry for army in ARMIES for entry in self.lists.get(army, ()))
        return next((entry for entry in listed if ELEMENTS.exactly(entry.name) == element), None)

    def type_of(self, element: str) -> str | None:
        entry = self.entry_for(element)
        return self.types.get(element) or (entry.type if entry else CAST[element].type)

    def check(self) -> None:
        for roller, column in self.chart.items():
            if not column.points:
                raise Invalid(f"chart.{roller}.points: it needs at least one row.")
        for army, entries in self.lists.items():
            for entry in entries:
                if not entry.name:
                    raise Invalid(f"lists.{army}: every entry needs a name.")
                if self.entry(army, entry.name) is not entry:
                    raise Invalid(f"lists.{army}: {shown(entry.name)} is there twice.")
                if (entry.sort == "restricted") != (entry.max is not None):
                    raise Invalid(f"lists.{army}: {shown(entry.name)} needs a max if it is restricted, and only then.")


def _carried(kept: dict[str, V], old: dict[str, V], new: dict[str, V]) -> dict[str, V]:
    changed = {key: value for key, value in new.items() if old.get(key) != value}
    return {key: value for key, value in kept.items() if key in new or key not in old} | changed


def carry_over(kept: Tables, old: Tables, new: Tables) -> Tables:
    """`kept` with whatever changed from `old` to `new`, and nothing else of its own lost."""

    def entries(army: str) -> tuple[Entry, ...]:
        by_name = ({fold(entry.name): entry for entry in each.lists.get(army, ())} for each in (kept, old, new))
        return tuple(_carried(*by_name).values())

    def readings(roller: str) -> dict[str, int]:
        return _carried(*(each.readings.get(roller, {}) for each in (kept, old, new)))

    rulings = ({ruling.cell: ruling for ruling in each.outcomes} for each in (kept, old, new))
    return Tables(
        chart=_carried(kept.chart, old.chart, new.chart),
        readings={roller: cells for roller in ROLLERS if (cells := readings(roller))},
        lists={army: listed for army in ARMIES if (listed := entries(army))},
        types=_carried(kept.types, old.types, new.types),
        outcomes=tuple(_carried(*rulings).values()),
    )
