"""The menus behind the keys and clicks. Each item's word is an intent."""

from redbook.rules.core.arguments import Choice
from redbook.rules.core.parsing import spell
from redbook.rules.hott import duties, journeys, losses, recruiting, ring
from redbook.rules.hott.armies import ARMIES, ROLLERS, the
from redbook.rules.hott.cast import CAST, ELEMENTS, PASSES, RANGES
from redbook.rules.hott.state import STATUSES, State

WAR = [
    Choice("attack", "One army attacks another"),
    Choice("cross isen", "Saruman crosses the Isen", "war with Rohan and Gondor"),
    Choice("cross misty-mountains", "Saruman goes east of the mountains", "war with Rohan and Gondor"),
    Choice("wormtongue", "Wormtongue moves", "war with Rohan and Gondor"),
    Choice("cross anduin", "Mordor crosses the Anduin", "one a turn until Osgiliath falls"),
    Choice("east", "Gondor is east of the Anduin, or back", "-2 to Mordor's reinforcements"),
]


def _yes_no(value: bool) -> str:
    return "yes" if value else "no"


def setup(state: State, kept: bool) -> list[Choice]:
    eomer = "waiting" if state.on_table("eomer") else "on-table"
    return [
        Choice("players", "Number of players", str(state.players)),
        Choice("seat", "Name a player", ", ".join(state.names.values())),
        Choice("bearer", "Choose the Ringbearer", "chosen" if state.ring.chosen else "in secret"),
        Choice("@lists", "Army lists and chart", "yours are kept from an earlier game" * kept),
        Choice(f"set element.eomer {eomer}", "Éomer is deployed", _yes_no(state.elements["eomer"] != "waiting")),
        Choice(
            f"set free-peoples-die {_yes_no(not state.free_peoples_die)}",
            "Free Peoples have their own PIP die",
            _yes_no(state.free_peoples_die),
        ),
        Choice(
            f"set five-player-defection {_yes_no(not state.five_player_defection)}",
            "Rohan joins Saruman with 5 players too",
            _yes_no(state.five_player_defection),
        ),
    ]


def lists(state: State, kept: bool) -> list[Choice]:
    """Lettered, so that each keeps its key whatever else is on offer."""
    return [
        *[Choice("recall", "Use those kept from earlier games", key="r")] * kept,
        Choice("@chart", "The reinforcement chart", "a column an army", "c"),
        Choice("@list", "The army lists", "add, change or drop a line", "a"),
        *[Choice("lose", "A listed element is lost", "so that it can be replaced", "d")] * bool(state.tables.lists),
        Choice("rate", "The type of a named element", key="t"),
        Choice("@outcomes", "The combat outcome table", key="z"),
        Choice("load", "Read them from a TOML file", key="f"),
    ]


def chart(state: State) -> list[Choice]:
    items = []
    for roller, label in ROLLERS.items():
        column = state.tables.chart.get(roller)
        points = ",".join(map(str, column.points)) if column else ""
        intent = spell("chart", roller, *[points] * bool(column), first=column.first if column else None)
        items.append(Choice(f"{intent} ...", label, f"{points} from a roll of {column.first}" if column else ""))
    return items


def armies(state: State) -> list[Choice]:
    return [
        Choice(f"@list {army}", label, ", ".join(entry.name for entry in state.tables.lists.get(army, ())))
        for army, label in ARMIES.items()
    ]


def army_list(state: State, army: str) -> list[Choice]:
    listed = [ware for ware in recruiting.wares(state, army).values() if ware.entry]
    items = [Choice(f"enlist {army} ...", "Add a line", key="+")]
    items += [Choice(f"unlist {army}", "Drop a line", key="-")] * bool(listed)
    for ware in listed:
        if entry := ware.entry:
            line = spell(
                "enlist", army, entry.name, entry.type, entry.sort, max=entry.max, start=entry.start, cost=entry.cost
            )
            items.append(Choice(f"{line} ...", entry.name, recruiting.describe(state, army, ware)))
    return items


def the_ring(state: State) -> list[Choice]:
    verb = "@reveal" if state.ring.secret else "ring"
    items = [Choice(f"{verb} {deed.word}", deed.label, deed.note, deed.word[0]) for deed in ring.deeds(state, {})]
    if not ring.may_choose(state):
        again = "if both hobbit elements touch as a turn opens" if state.ring.chosen else "in secret"
        items.append(Choice("bearer", "Choose the bearer", again, "c"))
    return [*items, *[Choice("set sixes", "Correct Denethor's sixes", key="s")] * state.ring.with_denethor]


def mountains(state: State) -> list[Choice]:
    items = [
        Choice(
            duties.check_command(group), f"Check the group in {journeys.where(group)}", "+1: an encounter" * group.met
        )
        for group in state.groups
        if not group.checked
    ]
    for name, label in RANGES.items():
        items += [Choice(f"mountains {name}", label), Choice(f"mountains {name} pass", PASSES[name], "the pass: +2")]
    return [*dict.fromkeys(items), *[Choice("leave", "A group leaves the mountains")] * bool(state.groups)]


def elements(state: State) -> list[Choice]:
    credits = {name: f" by {the(by)}" for name, by in state.destroyed_by.items()}
    return [
        Choice(f"@element {name}", label, STATUSES[state.status(name)] + credits.get(name, ""))
        for name, label in ELEMENTS.items()
    ]


def element(state: State, name: str) -> list[Choice]:
    items = []
    if state.on_table(name):
        items += [
            Choice(f"destroy {name}", "Is destroyed", key="d"),
            Choice(f"combat {name}", "Attacks", "opens the combat helper", "b"),
            Choice(f"ensorcel {name}", "Is ensorcelled", key="e"),
        ]
    elif state.status(name) == "ensorcelled":
        items.append(Choice(f"free {name}", "Is freed", "6 PIPs", "f"))
    elif not losses.unbuyable(state, name):
        items += [
            Choice(spell("recruit", CAST[name].army, _word(state, name)), "Is recruited", key="y"),
            Choice(f"arrive {name}", "Arrives", "without counting points", "a"),
        ]
    items += [Choice(f"set destroyed-by.{name}", "Correct who destroyed it", key="w")] * state.dead(name)
    kind = state.tables.type_of(name) or "not known"
    return [*items, Choice(f"rate {name}", "Its type", kind, "t"), Choice(f"set element.{name}", "Correct it", key="k")]


def _word(state: State, name: str) -> str:
    entry = state.tables.entry_for(name)
    return entry.name if entry else name


def stronghold(state: State, name: str) -> list[Choice]:
    items = [Choice(f"capture {name} garrison=?", "Is taken", key="c")] * (state.strongholds[name] != "razed")
    items += [Choice(f"set taken-by.{name}", "Correct who took it", key="w")] * state.fallen(name)
    return [*items, Choice(f"set stronghold.{name}", "Correct it", state.strongholds[name], "k")]
