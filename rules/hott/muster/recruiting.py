"""Spending a reinforcement roll, and what is left of each line of an army list."""

from typing import Annotated, Any, NamedTuple

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Kind, Name, Number
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.parsing import spell
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.hott.content.armies import ARMIES, does, roller_of, the
from redbook.rules.hott.content.cast import CAST, ELEMENTS, MAP, STRONGHOLDS
from redbook.rules.hott.content.troops import TROOPS, TYPES
from redbook.rules.hott.muster import reinforcements
from redbook.rules.hott.state.players_tables import MOST, Entry
from redbook.rules.hott.state.position import State, Stock
from redbook.rules.hott.war import generals, losses, wars

RANGERS = "Rangers appear only in the woods south and north-east of Minas Tirith."


class Ware(NamedTuple):
    """Something that an army might recruit."""

    label: str
    type: str | None
    cost: int | None
    entry: Entry | None = None
    element: str | None = None  # the named element that it is


def element_of(entry: Entry) -> str | None:
    """A list may have several Nazgûl, which are then counted like any troops."""
    name = ELEMENTS.exactly(entry.name)
    return None if name == "nazgul" and entry.sort != "individual" else name


def wares(state: State, army: str) -> dict[str, Ware]:
    """Its list and its named elements. Without a list, any type at the usual cost is taken on trust."""
    entries = state.tables.lists.get(army, ())
    found = {entry.name: Ware(entry.name, entry.type, entry.points, entry, element_of(entry)) for entry in entries}
    for name, element in CAST.items():
        if element.army == army and not state.tables.entry_for(name):
            kind = state.tables.type_of(name)
            found[name] = Ware(element.label, kind, TROOPS[kind].cost if kind else None, element=name)
    return found if entries else found | {kind: Ware(TYPES[kind], kind, TROOPS[kind].cost) for kind in TYPES}


def stock(state: State, army: str, entry: Entry) -> Stock:
    return state.troops.get(army, {}).get(entry.name) or Stock(entry.start or 0)


def restock(play: Play[State], army: str, entry: Entry, **fields: Any) -> None:
    troops, new = play.state.troops, replace(stock(play.state, army, entry), **fields)
    play.change(troops=troops | {army: troops.get(army, {}) | {entry.name: new}})


def unavailable(state: State, army: str, ware: Ware, number: int = 1) -> tuple[str, Remedy | None] | None:
    entry = ware.entry
    if why := reinforcements.barred(state, army):
        return why, None
    if army == "mordor" and ware.element != "mouth" and not generals.general_of(state, army):
        return "Without a general Mordor can recruit only the Mouth of Sauron.", None
    if number > 1 and (ware.element or (entry and entry.sort == "individual")):
        return f"There is only one {ware.label}.", None
    if ware.element:
        return losses.unbuyable(state, ware.element)
    if not entry:
        return None
    held = stock(state, army, entry)
    if ELEMENTS.exactly(entry.name) == "nazgul" and state.ring.sixes >= 2:
        return losses.unavailable(state, "nazgul")
    if entry.sort == "individual" and (held.in_play or held.lost):
        return f"{entry.name} is an individual, and {'in play' if held.in_play else 'lost for good'}.", None
    if entry.max is not None and held.in_play + number > entry.max:
        first = Remedy("one was lost", spell("lose", army, entry.name)) if held.in_play else None
        return f"{entry.name}: {entry.max} at most may be in play, and {held.in_play} are.", first
    return None


def unaffordable(state: State, army: str, cost: int, number: int = 1) -> str | None:
    roller = roller_of(army)
    allowance = state.reinforcements.get(roller)
    if not allowance:
        return f"{does(roller, 'has', 'have')} not rolled for reinforcements in this player turn."
    if allowance.left is None or cost * number <= allowance.left or (allowance.open_six and number == 1):
        return None
    return f"That costs {cost * number}, and {count(allowance.left, 'point is', 'points are')} left."


def describe(state: State, army: str, ware: Ware) -> str:
    parts = [f"{ware.cost} AP" if ware.cost is not None else "cost unknown"]
    parts += [TYPES[ware.type].lower()] if ware.type and TYPES[ware.type] != ware.label else []
    if ware.element or (ware.entry and ware.entry.sort == "individual"):
        parts.append("individual")
    elif ware.entry and ware.entry.max is not None:
        parts.append(f"restricted, {stock(state, army, ware.entry).in_play} of {ware.entry.max} in play")
    elif ware.entry:
        parts.append("unrestricted")
    return ", ".join(parts)


def on_offer(state: State, army: str) -> list[Choice]:
    """What may be bought now."""
    rolled = roller_of(army) in state.reinforcements
    return [
        Choice(word, ware.label, describe(state, army, ware))
        for word, ware in wares(state, army).items()
        if not unavailable(state, army, ware) and not (rolled and unaffordable(state, army, ware.cost or 0))
    ]


def buyers(state: State) -> list[Choice]:
    """The armies that have rolled and can still buy something."""
    found = []
    for army, label in ARMIES.items():
        allowance = state.reinforcements.get(roller_of(army))
        if allowance and on_offer(state, army):
            found.append(Choice(army, label, "" if allowance.left is None else f"{allowance.left} left"))
    return found


def _recruiters(state: State, given: Given) -> list[Choice]:
    return buyers(state) or wars.standing(state, given)


def in_play(state: State, army: str) -> list[Choice]:
    return [
        Choice(word, ware.label, describe(state, army, ware))
        for word, ware in wares(state, army).items()
        if ware.entry and not ware.element and stock(state, army, ware.entry).in_play
    ]


class OfTheArmy(Kind):
    """A name that depends on the army given before it."""

    closed = True

    def __init__(self, listed_only: bool, offer: Any) -> None:
        super().__init__("an element of that army")
        self.listed_only, self.offered = listed_only, offer

    def read(self, word: str, state: Any, given: Given) -> str:
        raise Invalid("Name the army first.")

    def resolve(self, given: Given, state: Any) -> Kind:
        if "army" not in given:
            return self
        army = given["army"]
        labels = {word: ware.label for word, ware in wares(state, army).items() if ware.entry or not self.listed_only}
        return Name(Names(f"element of {the(army)}", labels), lambda state, _: self.offered(state, army))


def _arrivals(state: State, given: Given) -> list[Choice]:
    army = given.get("army")
    return [Choice(name, each.label) for name, each in MAP.items() if each.army == army and not state.fallen(name)]


def _require_ground(play: Play[State], army: str, at: str | None) -> None:
    state, own = play.state, [name for name in MAP if MAP[name].army == army]
    if at:
        rule = f"{STRONGHOLDS[at]} is {state.strongholds[at]}, so no reinforcements arrive there."
        play.require(not state.fallen(at), rule)
        play.require(not wars.may_be_enemies(army, MAP[at].army), f"{STRONGHOLDS[at]} is not a friendly stronghold.")
    elif own:
        play.require(not all(map(state.fallen, own)), f"{does(army, 'has', 'have')} no stronghold left to recruit at.")


@command("Spend reinforcement points on an element.")
def recruit(
    play: Play[State],
    army: Annotated[str, Name(ARMIES, _recruiters), "Which army recruits?"],
    name: Annotated[str, OfTheArmy(False, on_offer), "What does it recruit?"],
    *,
    number: Annotated[int, Number(1, MOST), "How many"] = 1,
    at: Annotated[str | None, Name(STRONGHOLDS, _arrivals), "Where it arrives"] = None,
    cost: Annotated[int | None, Number(0, MOST), "Points for each, if not as listed"] = None,
) -> None:
    state, ware, roller = play.state, wares(play.state, army)[name], roller_of(army)
    _require_ground(play, army, at)
    if found := unavailable(state, army, ware, number):
        play.require(False, *found)
    cost = ware.cost if cost is None else cost
    if why := unaffordable(state, army, cost or 0, number):
        play.require(False, why)
    text = f"{does(army, 'recruits', 'recruit')} {f'{number} × ' if number > 1 else ''}{ware.label}"
    text += f" at {STRONGHOLDS[at]}" if at else ""
    text += ", at a cost that the app doesn't know" if cost is None else f" for {count(cost * number, 'point')}"
    if allowance := state.reinforcements.get(roller):
        allowance = replace(allowance, spent=min(10**6, allowance.spent + (cost or 0) * number))
        play.change(reinforcements=state.reinforcements | {roller: allowance})
        if allowance.left is not None and cost is not None:
            text += f"; {allowance.left} left"
    if ware.element:
        losses.bring_on(play, ware.element, f"{text}.")
    else:
        play.tell(f"{text}.")
        if ware.entry:
            restock(play, army, ware.entry, in_play=min(999, stock(state, army, ware.entry).in_play + number))
    if army == "gondor" and (ware.type == "lurkers" or "ranger" in ware.label.lower()):
        play.remind(RANGERS)


def _fielding(state: State, given: Given) -> list[Choice]:
    return [Choice(army, label) for army, label in ARMIES.items() if in_play(state, army)]


@command("An element of an army list is lost. It matters only for individuals and restricted forces.")
def lose(
    play: Play[State],
    army: Annotated[str, Name(ARMIES, _fielding), "Which army loses an element?"],
    name: Annotated[str, OfTheArmy(True, in_play), "Which?"],
) -> None:
    ware = wares(play.state, army)[name]
    if ware.element or not ware.entry:
        raise Invalid(f"{ware.label} is a named element: `destroy` records who did it.")
    held = stock(play.state, army, ware.entry).in_play
    play.require(held, f"{does(army, 'has', 'have')} no {ware.label} in play.")
    restock(play, army, ware.entry, in_play=max(0, held - 1), lost=True)
    play.tell(f"{does(army, 'loses', 'lose')} {ware.label}: {max(0, held - 1)} in play.")
