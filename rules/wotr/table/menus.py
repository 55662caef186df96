"""The menus behind War of the Ring's deeds, but for its battles'."""

from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, opens, steps
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, LATECOMERS
from redbook.rules.wotr.content.nations import NATIONS
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import travel_menus
from redbook.rules.wotr.table.payment import paying
from redbook.rules.wotr.turn import politics

_LEAVE_IT = Deed(NOTHING, "Not now", key="n")


def box(sight: Sight[State]) -> Menu | Intent:
    held = sight.state.hunt
    if held.allocated is not None and held.moves:
        # This is the first key of most turns, so the end of the last one may have been forgotten.
        new_turn = Deed(steps("turn", opens(allocation)), "New turn first")
        return Menu("The Hunt Box", [new_turn, Deed("eyes", "More Eyes this turn")])
    return "eyes" if held.entered else "allocate"


def allocation(sight: Sight[State]) -> Intent:
    return NOTHING if sight.state.victory else "allocate"


def idle_turn(sight: Sight[State]) -> Menu:
    return Menu("Nothing was entered this turn", [Deed("turn", "End it all the same", key="y"), _LEAVE_IT])


def tiles(sight: Sight[State]) -> Menu:
    deeds = [
        Deed("special", "A special tile enters play"),
        Deed("undraw", "Put a drawn tile back"),
        Deed("remove", "Take a tile out of the game"),
        Deed("remove drawn=yes", "Take a drawn tile out of the game"),
        Deed("set hunt.drawn", "Correct the drawn tiles"),
    ]
    return Menu("Hunt tiles", deeds)


def nations(sight: Sight[State]) -> Menu:
    return Menu(
        "Which nation?", [Deed(opens(nation, n), NATIONS[n], politics.standing(sight.state, n)) for n in NATIONS]
    )


def nation(sight: Sight[State], name: str) -> Menu:
    deeds = [
        Deed(paying(sight.state, f"advance {name}"), "Advance", "a Muster die or a card"),
        Deed(f"activate {name}", "Activate", "an enemy army entered it, or a card"),
        Deed(f"attacked {name}", "Attacked", "activates and advances"),
        Deed(f"advance {name} back", "One step back", "a card"),
        Deed(f"set steps.{name}", "Correct its step"),
        Deed("set active", "Correct who is active"),
    ]
    return Menu(NATIONS[name], deeds, f"{politics.standing(sight.state, name)}. {politics.limits(sight.state, name)}")


def characters(sight: Sight[State]) -> Menu:
    state = sight.state
    deeds = [
        Deed(paying(state, "enter"), "Bring one into play", "Minions, Aragorn, Gandalf the White"),
        Deed(opens(travel_menus.travellers), "One moves, or a group", "a Companion may activate a nation")
        if state.board.followed
        else Deed(paying(state, "arrive"), "A Companion arrives", "may activate a nation", seat="free"),
        Deed("kill", "Eliminate one"),
    ]
    return Menu("Characters", deeds, f"On the map: {CHARACTERS.listed(state.in_play)}." if state.in_play else "")


def character(sight: Sight[State], name: str) -> Menu:
    state, side = sight.state, CAST[name].side
    if name in LATECOMERS and name not in state.in_play:
        deeds = [Deed(paying(state, f"enter {name}"), "Enters play", key="e", seat=side), _LEAVE_IT]
        return Menu(CHARACTERS[name], deeds)
    if name in state.companions:
        deeds = [
            Deed(f"guide {name}", "Becomes the Guide", key="g", seat=side),
            Deed(paying(state, f"separate {name} to=?"), "Leaves the Fellowship", key="s", seat=side),
        ]
    else:
        move = opens(travel_menus.company, name) if state.board.followed else paying(state, f"arrive {name}")
        deeds = [Deed(move, "Moves", key="m", seat=side)] if state.board.followed or side == "free" else []
        deeds.append(Deed(f"set where.{name}", "Correct his place", key="c"))
    return Menu(CHARACTERS[name], [*deeds, Deed(f"kill {name} to=?", "Is eliminated", key="k")])
