"""The menus behind War of the Ring's deeds, but for its battles'."""

from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, opens, steps
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, LATECOMERS, highest
from redbook.rules.wotr.content.nations import NATIONS, SIDES
from redbook.rules.wotr.fellowship import hunt, latecomers, pool
from redbook.rules.wotr.state.action_dice import ActionDice
from redbook.rules.wotr.state.position import Damage, Draw, Reveal, Roll, State
from redbook.rules.wotr.table import action_dice
from redbook.rules.wotr.turn import politics

# For a card that the app was never told is on the table.
_AT_THE_STEP: dict[type, list[Deed]] = {
    Roll: [Deed("crebain", "+1 on this Hunt roll", key="1")],
    Draw: [Deed("prevent", "It prevents this draw", key="1"), Deed("redraw ?", "It replaces the tile", key="2")],
    Damage: [Deed("reduce", "It reduces this damage", key="1"), Deed("redraw", "It replaces this tile", key="2")],
    Reveal: [Deed("redraw", "It replaces this tile", key="2")],
}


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
    return Menu("Nothing was entered this turn", [Deed("turn", "End it all the same", key="y")])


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
        Deed(f"advance {name}", "Advance", "a Muster die or a card"),
        Deed(f"activate {name}", "Activate", "an enemy army entered it, or a card"),
        Deed(f"attacked {name}", "Attacked", "activates and advances"),
        Deed(f"advance {name} back", "One step back", "a card"),
        Deed(f"set steps.{name}", "Correct its step"),
        Deed("set active", "Correct who is active"),
    ]
    return Menu(NATIONS[name], deeds, f"{politics.standing(sight.state, name)}. {politics.limits(sight.state, name)}")


def characters(sight: Sight[State]) -> Menu:
    deeds = [
        Deed("enter", "Bring one into play", "Minions, Aragorn, Gandalf the White"),
        Deed("arrive", "A Companion arrives", "may activate a nation", seat="free"),
        Deed("kill", "Eliminate one"),
    ]
    out = sight.state.in_play
    return Menu("Characters", deeds, f"On the map: {CHARACTERS.listed(out)}." if out else "")


def character(sight: Sight[State], name: str) -> Menu:
    state, side = sight.state, CAST[name].side
    if name in LATECOMERS and name not in state.in_play:
        entering = Deed(f"enter {name}", "Enters play", latecomers.hindrance(state, name) or "", seat=side)
        return Menu(CHARACTERS[name], [entering])
    deeds = []
    if name in highest(state.companions):
        deeds.append(Deed(f"guide {name}", "Becomes the Guide", seat=side))
    if name in state.companions:
        deeds.append(Deed(f"separate {name} to=?", "Leaves the Fellowship", seat=side))
    elif side == "free":
        deeds.append(Deed(f"arrive {name}", "Arrives in a City or Stronghold", seat=side))
    return Menu(CHARACTERS[name], [*deeds, Deed(f"kill {name}", "Is eliminated")])


def cards(sight: Sight[State]) -> Menu:
    """Lettered, so that each keeps its key whatever else is on offer."""
    bare = "" if sight.state.cards else "No card is on the table."
    deeds = [
        *_AT_THE_STEP.get(type(hunt.asked(sight.state)), []),
        Deed("play", "Put a card on the table", key="p"),
        Deed("discard", "Discard one from the table", key="d", why_not=bare),
        Deed("special", "A special tile enters play", key="s"),
        Deed("corruption", "Corruption up or down", key="c"),
        Deed("draw ?", "It draws a Hunt tile", key="t"),
        Deed("hunt", "It calls for a Hunt roll", key="h"),
        Deed("move card", "It moves the Fellowship", "no die enters the box", "m"),
        Deed("reveal", "It reveals the Fellowship", key="r"),
        Deed("eyes", "It puts dice in the Hunt Box", key="e"),
        Deed("undraw", "It puts a drawn tile back", key="b"),
        Deed("remove", "It takes a tile out of the game", key="o"),
    ]
    return Menu("An Event card", deeds)


def card(sight: Sight[State], name: str) -> Menu:
    return Menu(pool.title(name), [Deed(spell("discard", name), "Discard it")])


def dice(sight: Sight[State]) -> Menu:
    state = sight.state
    unused = state.action_dice or ActionDice()
    acting, faces = unused.acting, unused.unused(unused.acting)
    deeds = [
        Deed(f"roll {side} ?", f"Enter the {label} roll", f"{action_dice.dice_to_roll(state, side)} dice", seat=side)
        for side, label in SIDES.items()
        if getattr(unused, side) is None
    ]
    deeds += [
        Deed(f"use {face}", action_dice.FACES[face], action_dice.uses(acting, face), seat=acting)
        for face in dict.fromkeys(faces)
    ]
    if faces and action_dice.may_pass(unused):
        deeds.append(Deed("pass", "Pass", "fewer dice than the opponent", seat=acting))
    if state.action_dice:
        deeds.append(Deed("drop", "Stop following the dice"))
    return Menu(f"{SIDES[acting]} to act" if faces else "Action dice", deeds)
