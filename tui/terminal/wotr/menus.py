"""The menus behind War of the Ring's keys and clicks. Each item's word is an intent."""

from redbook.rules.core.arguments import Choice
from redbook.rules.core.parsing import spell
from redbook.rules.wotr.battle import card_play, sieges, stepper
from redbook.rules.wotr.content.characters import CAST, LATECOMERS, highest
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.fellowship import character_moves, hunt
from redbook.rules.wotr.state.position import ActionDice, Siege, State
from redbook.rules.wotr.table import action_dice

TILES = [
    Choice("special", "A special tile enters play"),
    Choice("undraw", "Put a drawn tile back"),
    Choice("remove", "Take a tile out of the game"),
    Choice("remove drawn=yes", "Take a drawn tile out of the game"),
]
CHARACTERS = [
    Choice("enter", "Bring one into play", "Minions, Aragorn, Gandalf the White"),
    Choice("arrive", "A Companion arrives", "may activate a nation"),
    Choice("kill", "Eliminate one"),
]


def nation(name: str) -> list[Choice]:
    return [
        Choice(f"advance {name}", "Advance", "a Muster die or a card"),
        Choice(f"activate {name}", "Activate", "an enemy army entered it, or a card"),
        Choice(f"attacked {name}", "Attacked", "activates and advances"),
        Choice(f"advance {name} back", "One step back", "a card"),
        Choice(f"set steps.{name}", "Correct its step"),
        Choice("set active", "Correct who is active"),
    ]


def character(state: State, name: str) -> list[Choice]:
    if name in LATECOMERS and name not in state.in_play:
        return [Choice(f"enter {name}", "Enters play", character_moves.barred(state, name) or "")]
    items = []
    if name in state.companions:
        items += [Choice(f"guide {name}", "Becomes the Guide")] * (name in highest(state.companions))
        items.append(Choice(f"separate {name} to=?", "Leaves the Fellowship"))
    elif CAST[name].side == "free":
        items.append(Choice(f"arrive {name}", "Arrives in a City or Stronghold"))
    return [*items, Choice(f"kill {name}", "Is eliminated")]


def cards(state: State) -> list[Choice]:
    """Lettered, so that each keeps its key whatever else is on offer."""
    items = [
        Choice("play", "Put a card on the table", key="p"),
        *[Choice("discard", "Discard one from the table", key="d")] * bool(state.cards),
        Choice("special", "A special tile enters play", key="s"),
        Choice("corruption", "Corruption up or down", key="c"),
        Choice("draw ?", "It draws a Hunt tile", key="t"),
        Choice("hunt", "It calls for a Hunt roll", key="h"),
        Choice("move card", "It moves the Fellowship", "no die enters the box", "m"),
        Choice("reveal", "It reveals the Fellowship", key="r"),
        Choice("eyes", "It puts dice in the Hunt Box", key="e"),
        Choice("undraw", "It puts a drawn tile back", key="b"),
        Choice("remove", "It takes a tile out of the game", key="o"),
    ]
    # For a card that the app was never told is on the table.
    now = {
        "Roll": [Choice("crebain", "+1 on this Hunt roll", key="1")],
        "Draw": [
            Choice("prevent", "It prevents this draw", key="1"),
            Choice("redraw ?", "It replaces the tile", key="2"),
        ],
        "Damage": [
            Choice("reduce", "It reduces this damage", key="1"),
            Choice("redraw", "It replaces this tile", key="2"),
        ],
        "Reveal": [Choice("redraw", "It replaces this tile", key="2")],
    }
    return now.get(type(hunt.asked(state)).__name__, []) + items


def siege(each: Siege) -> list[Choice]:
    region, name = [each.region] if each.region else [], sieges.name(each)
    named = f" {each.region}" if each.region else ""
    return [
        Choice(spell("assault", *region), f"Assault {name}", f"{each.besieger} against {each.garrison}"),
        Choice(spell("sortie", *region) + " army=?", f"Sortie from {name}"),
        Choice(f"@relieve{named}", f"Relieve {name}"),
        Choice(f"set {sieges.key(each, 'besieger')}", "Change the besiegers"),
        Choice(f"set {sieges.key(each, 'garrison')}", "Change the garrison"),
        Choice(spell("lift", *region), "Lift the siege"),
    ]


def battles(state: State) -> list[Choice]:
    if fought := stepper.fought(state):
        rider = "keeps his Leadership" if fought.white_rider else "cancels the Nazgûl's Leadership"
        gandalf = Choice(f"white-rider {'no' if fought.white_rider else 'yes'}", f"Gandalf the White {rider}", key="g")
        return [
            Choice("modify attacker ...", "Modify the attacker's roll", "by hand", "1"),
            Choice("modify defender ...", "Modify the defender's roll", key="2"),
            Choice("@finish", "Finish now, with what is left on the board", key="3"),
            Choice("set battle.attacker", "Correct the attacker", key="4"),
            Choice("set battle.defender", "Correct the defender", key="5"),
            *[Choice("inside ...", "Go inside with a chosen garrison", key="6")] * stepper.may_go_inside(fought),
            Choice("@hand attacker", "The attacker's Combat card", key="a"),
            Choice("@hand defender", "The defender's Combat card", key="d"),
            Choice("@company", "Characters in the battle", key="w"),
            *[gandalf] * ("gandalf-white" in card_play.joiners(fought)),
        ]
    if len(state.sieges) == 1:
        return [Choice("battle ...", "A new battle"), *siege(state.sieges[0])]
    each = [Choice(f"@siege {s.region or ''}".strip(), f"The siege of {sieges.name(s)}") for s in state.sieges]
    return [Choice("battle ...", "A new battle"), *each]


def dice(state: State) -> list[Choice]:
    unused = state.action_dice or ActionDice()
    rolls = [
        Choice(f"roll {side} ?", f"Enter the {label} roll", f"{action_dice.dice_to_roll(state, side)} dice")
        for side, label in SIDES.items()
        if getattr(unused, side) is None
    ]
    faces = unused.unused(unused.acting)
    uses = [
        Choice(f"use {face}", action_dice.FACES[face], action_dice.uses(unused.acting, face))
        for face in dict.fromkeys(faces)
    ]
    passing = [Choice("pass", "Pass", "fewer dice than the opponent")] * (bool(faces) and action_dice.may_pass(unused))
    return rolls + uses + passing + [Choice("drop", "Stop following the dice")] * bool(state.action_dice)
