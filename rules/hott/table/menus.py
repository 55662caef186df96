"""The menus behind the keys and clicks."""

from enum import Enum, auto

from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, Shows, only_if, opens
from redbook.rules.core.figures import spell_value
from redbook.rules.core.parsing import FORM, spell
from redbook.rules.core.seats import MAIN_SCREEN, Sight
from redbook.rules.hott.combat import outcomes
from redbook.rules.hott.content.armies import ARMIES, FACTIONS, ROLLERS, the
from redbook.rules.hott.content.cast import CAST, ELEMENTS, PASSES, RANGES, STRONGHOLDS
from redbook.rules.hott.content.troops import ALL_TYPES
from redbook.rules.hott.muster import recruiting
from redbook.rules.hott.muster.memory import Kept
from redbook.rules.hott.state.players_tables import MARGINS
from redbook.rules.hott.state.position import STATUSES, State
from redbook.rules.hott.turn import duties
from redbook.rules.hott.war import journeys, losses, ring


class Page(Enum):
    """What a front end draws in its own way."""

    DUE = auto()
    ENDINGS = auto()
    CHANCES = auto()
    OUTCOMES = auto()


_PROVOCATIONS = (
    Deed("cross isen", "Saruman crosses the Isen", "war with Rohan and Gondor"),
    Deed("cross misty-mountains", "Saruman goes east of the mountains", "war with Rohan and Gondor"),
    Deed("wormtongue", "Wormtongue moves", "war with Rohan and Gondor"),
)


def war(sight: Sight[State]) -> Menu:
    anduin = Deed("cross anduin", "Mordor crosses the Anduin", "one a turn until Osgiliath falls")
    east = Deed("east", "Gondor is east of the Anduin, or back", "-2 to Mordor's reinforcements")
    return Menu("War", [Deed("attack", "One army attacks another"), *_PROVOCATIONS, anduin, east])


def peace(sight: Sight[State], enemy: str, other: str) -> Menu:
    begun = Deed(f"attack {enemy} {other}", f"{FACTIONS[enemy]} attacks {the(other)}")
    return Menu("War", [begun, *(_PROVOCATIONS if enemy == "saruman" else ()), Deed("set wars", "Correct the wars")])


def anything_kept(sight: Sight[State]) -> bool:
    return sight.memory not in (None, Kept())


def _switch(key: str, label: str, value: bool) -> Deed:
    return Deed(f"set {key} {spell_value(not value)}", label, spell_value(value))


def setup(sight: Sight[State]) -> Menu:
    state = sight.state
    eomer = "waiting" if state.on_table("eomer") else "on-table"
    items = [
        Deed("players", "Number of players", str(state.players), seat=MAIN_SCREEN),
        Deed("seat", "Name a player", ", ".join(state.names.values())),
        Deed("bearer", "Choose the Ringbearer", "chosen" if state.ring.chosen else "in secret", seat=ring.KEEPER),
        Deed(
            opens(lists), "Army lists and chart", "yours are kept from an earlier game" if anything_kept(sight) else ""
        ),
        Deed(f"set element.eomer {eomer}", "Éomer is deployed", spell_value(state.elements["eomer"] != "waiting")),
        _switch("free-peoples-die", "Free Peoples have their own PIP die", state.free_peoples_die),
        _switch("five-player-defection", "Rohan joins Saruman with 5 players too", state.five_player_defection),
    ]
    return Menu("Setting up", items)


def lists(sight: Sight[State]) -> Menu:
    """Lettered, so that each keeps its key whatever else is on offer."""
    items = [Deed("recall", "Use those kept from earlier games", key="r")] if anything_kept(sight) else []
    items.append(Deed(opens(_chart), "The reinforcement chart", "a column an army", "c"))
    items.append(Deed(opens(_armies), "The army lists", "add, change or drop a line", "a"))
    if sight.state.tables.lists:
        items.append(Deed("lose", "A listed element is lost", "so that it can be replaced", "d"))
    items += [
        Deed("rate", "The type of a named element", key="t"),
        Deed(OUTCOME_TABLE, "The combat outcome table", key="z"),
        Deed("load", "Read them from a TOML file", key="f"),
    ]
    return Menu(
        "Army lists and chart", items, "The scenario's own are lost. What you enter here is kept for later games."
    )


def _chart(sight: Sight[State]) -> Menu:
    items = []
    for roller, label in ROLLERS.items():
        if column := sight.state.tables.chart.get(roller):
            points = spell_value(column.points)
            line = spell("chart", roller, points, first=column.first)
            items.append(Deed(f"{line} {FORM}", label, f"{points} from a roll of {column.first}"))
        else:
            items.append(Deed(f"chart {roller} {FORM}", label))
    return Menu("Whose column?", items)


def _armies(sight: Sight[State]) -> Menu:
    lines = {army: ", ".join(entry.name for entry in entries) for army, entries in sight.state.tables.lists.items()}
    return Menu("Whose list?", [Deed(opens(_army_list, army), ARMIES[army], lines.get(army, "")) for army in ARMIES])


def _army_list(sight: Sight[State], army: str) -> Menu:
    lines = sight.state.tables.lists.get(army)
    drop = only_if(lines, Deed(f"unlist {army}", "Drop a line", key="-"), "It has none yet.")
    items = [Deed(f"enlist {army} {FORM}", "Add a line", key="+"), drop]
    for ware in recruiting.wares(sight.state, army).values():
        if entry := ware.entry:
            line = spell(
                "enlist", army, entry.name, entry.type, entry.sort, max=entry.max, start=entry.start, cost=entry.cost
            )
            items.append(Deed(f"{line} {FORM}", entry.name, recruiting.describe(sight.state, army, ware)))
    return Menu(ARMIES[army], items)


def _losers(sight: Sight[State]) -> Menu:
    return Menu("Combat outcomes", [Deed(opens(_outcomes_of, loser), label) for loser, label in ALL_TYPES.items()])


def _outcomes_of(sight: Sight[State], loser: str) -> Menu:
    items = []
    for margin in MARGINS:
        cases = outcomes.cases(sight.state.tables, loser, margin)
        said = [f"{case.when}: {case.result}{'' if case.sure else ' (unconfirmed)'}" for case in cases]
        items.append(Deed(f"outcome {loser} {margin}", margin.title(), "; ".join(said)))
    return Menu(ALL_TYPES[loser], items, "Choose one to correct or confirm it.")


OUTCOME_TABLE = Shows(Page.OUTCOMES, opens(_losers))


def the_ring(sight: Sight[State]) -> Menu:
    state, items = sight.state, []
    notes = {deed.word: deed.note for deed in ring.deeds(state, {})}
    for deed, label in ring.DEEDS.items():
        intent: Intent = opens(_reveal, deed) if state.ring.secret else f"ring {deed}"
        why_not = "" if deed in notes else ring.objection(state, deed) or "No bearer is chosen."
        items.append(Deed(NOTHING if why_not else intent, label, notes.get(deed, ""), deed[0], why_not, ring.KEEPER))
    again = "if both hobbit elements touch as a turn opens" if state.ring.chosen else "in secret"
    barred = ring.may_choose(state) or ""
    items.append(Deed(NOTHING if barred else "bearer", "Choose the bearer", again, "c", barred, ring.KEEPER))
    items.append(Deed("set sixes", "Correct Denethor's sixes", key="s"))
    return Menu("The Ring", items)


def _reveal(sight: Sight[State], deed: str) -> Menu:
    """Undo can't make the table forget, so no stray `u` or Enter may do this."""
    reveal = Deed(f"ring {deed}", ring.DEEDS[deed], "reveals him", "y")
    return Menu("Reveal the Ringbearer?", [Deed(NOTHING, "Keep the secret", key="n"), reveal])


def mountains(sight: Sight[State]) -> Menu:
    due = {duties.check_command(group): group for group in sight.state.groups if not group.checked}
    items = []
    for name, label in RANGES.items():
        items += [Deed(f"mountains {name}", label), Deed(f"mountains {name} pass", PASSES[name], "the pass: +2")]
    items.append(only_if(sight.state.groups, Deed("leave", "A group leaves the mountains"), "No group is there."))
    first = len(items) if due else None
    for line, group in due.items():
        items.append(Deed(line, f"Check the group in {journeys.where(group)}", "+1: an encounter" if group.met else ""))
    return Menu(
        "Where is the group?", [d._replace(key=str(n)) if n <= 5 else d for n, d in enumerate(items, 1)], at=first
    )


def elements(sight: Sight[State]) -> Menu:
    credits = {name: f" by {the(by)}" for name, by in sight.state.destroyed_by.items()}
    notes = {name: STATUSES[sight.state.status(name)] + credits.get(name, "") for name in ELEMENTS}
    return Menu("Which named element?", [Deed(opens(element, name), ELEMENTS[name], notes[name]) for name in ELEMENTS])


def element(sight: Sight[State], name: str) -> Menu:
    state, items = sight.state, []
    status, barred = state.status(name), losses.unbuyable(state, name)
    if status == "on-table":
        items += [
            Deed(f"destroy {name}", "Is destroyed", key="d"),
            Deed(f"combat {name}", "Attacks", "opens the combat helper", "b"),
            Deed(f"ensorcel {name}", "Is ensorcelled", key="e"),
        ]
    elif status == "ensorcelled":
        items.append(Deed(f"free {name}", "Is freed", "6 PIPs", "f"))
    elif not barred:
        entry = state.tables.entry_for(name)
        items += [
            Deed(spell("recruit", CAST[name].army, entry.name if entry else name), "Is recruited", key="y"),
            Deed(f"arrive {name}", "Arrives", "without counting points", "a"),
        ]
    if state.dead(name):
        items.append(Deed(f"set destroyed-by.{name}", "Correct who destroyed it", key="w"))
    items.append(Deed(f"rate {name}", "Its type", state.tables.type_of(name) or "not known", "t"))
    items.append(Deed(f"set element.{name}", "Correct it", key="k"))
    return Menu(f"{ELEMENTS[name]}, {STATUSES[status]}", items, barred[0] if barred and status == "waiting" else "")


def strongholds(sight: Sight[State]) -> Menu:
    items = [Deed(opens(stronghold, name), label, sight.state.strongholds[name]) for name, label in STRONGHOLDS.items()]
    return Menu("Which stronghold?", items)


def stronghold(sight: Sight[State], name: str) -> Menu:
    condition = sight.state.strongholds[name]
    items = [] if condition == "razed" else [Deed(f"capture {name} garrison=?", "Is taken", key="c")]
    if sight.state.fallen(name):
        items.append(Deed(f"set taken-by.{name}", "Correct who took it", key="w"))
    return Menu(STRONGHOLDS[name], [*items, Deed(f"set stronghold.{name}", "Correct it", condition, "k")])
