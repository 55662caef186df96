"""The menus of the action dice: the rolls, the dice that are left, and what each can do."""

from redbook.rules.core.deeds import Deed, Intent, Menu, opens, steps
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.content.characters import CAST, LATECOMERS
from redbook.rules.wotr.content.events import DECKS
from redbook.rules.wotr.content.nations import NATIONS, SIDES, side_of
from redbook.rules.wotr.fellowship import latecomers
from redbook.rules.wotr.state.action_dice import ActionDice
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import action_dice, army_menus, battle_menus, card_menus, muster_menus, travel_menus
from redbook.rules.wotr.table.action_dice import FACES, LETTERS
from redbook.rules.wotr.table.atlas import on_map
from redbook.rules.wotr.table.payment import other_dice, paying
from redbook.rules.wotr.table.prices import CHARACTER, DRAWING, MUSTER, army_dice
from redbook.rules.wotr.turn import politics, teams


def rolls(sight: Sight[State]) -> Intent:
    """Whatever is missing of the allocation and the two rolls, one after the other."""
    state, dice = sight.state, sight.state.action_dice or ActionDice()
    allocation = ["allocate"] if not state.hunt.entered and dice.shadow is None and sight.seat.plays("shadow") else []
    return steps(*allocation, *(f"roll {s} ?" for s in SIDES if getattr(dice, s) is None and sight.seat.plays(s)))


def dice(sight: Sight[State]) -> Menu | Intent:
    state = sight.state
    if not (unused := state.action_dice):
        return opens(rolls)
    side, faces = unused.acting, unused.unused(unused.acting)
    deeds = [Deed(opens(rolls), "Enter the other roll", key="r")] if None in (unused.free, unused.shadow) else []
    deeds += [
        Deed(opens(die, side, face), FACES[face], action_dice.uses(side, face), letter, seat=side)
        for letter, face in LETTERS.items()
        if face in faces
    ]
    deeds.append(Deed("pass", "Pass", "fewer dice than the opponent", "p", seat=side))
    if unused.action:
        deeds.append(Deed(opens(payer), "Another die paid", f"not {FACES[unused.action.face]}", "o"))
    deeds.append(Deed("drop", "Stop following the dice", "for this turn", "s"))
    return Menu(f"{teams.name(teams.next_to_act(state, side))} to act" if faces else "Action dice", deeds)


def payer(sight: Sight[State]) -> Menu | Intent:
    """The die that paid is among them, so that the menu says which it was."""
    action = sight.state.action_dice and sight.state.action_dice.action
    if not action:
        return "pay none"
    able = [action.face, *other_dice(sight.state)]
    deeds = [
        Deed(f"pay {face}", FACES[face], "as it is now" if face == action.face else "", letter, seat=action.side)
        for letter, face in LETTERS.items()
        if face in able
    ]
    return Menu("Which die paid for the last action?", [*deeds, Deed("pay none", "None", "a card did", "n")])


def _with_armies(state: State, side: str, face: str) -> list[Deed]:
    if face not in army_dice(state, side, led=True):
        return []
    note = "one with a Leader or Character" if face == "character" else ""
    if state.board.followed:
        march, attack = (on_map(opens(army_menus.armies, face, attacks, side)) for attacks in (False, True))
        return [Deed(march, "Move an army", note or "and then a second", "y"), Deed(attack, "Attack", note, "b")]
    return [
        Deed(f"use {face} side={side}", "Move armies", note, "y"),
        Deed(opens(battle_menus.battles, face), "Attack", note, "b"),
        Deed(paying(state, "capture", face), "Take an empty Settlement", key="c"),
    ]


def _with_nations(state: State, side: str, face: str) -> list[Deed]:
    if face not in MUSTER:
        rallied = any(politics.rallier(state, nation) for nation in NATIONS if side_of(nation) == side)
        return [Deed(opens(advance, side, face), "Advance a nation", "by a Companion", "a")] if rallied else []
    recruit = opens(muster_menus.settlements, side, face) if state.board.followed else f"use {face} side={side}"
    return [
        Deed(opens(advance, side, face), "Advance a nation", key="a"),
        Deed(recruit, "Muster", key="i", why_not=muster_menus.at_peace(state, side)),
    ]


def advance(sight: Sight[State], side: str, face: str) -> Menu:
    """By the digits of the Political Track."""
    state = sight.state
    deeds = [
        Deed(paying(state, f"advance {nation}", face), NATIONS[nation], politics.standing(state, nation), str(number))
        for number, nation in enumerate(NATIONS, 1)
        if side_of(nation) == side
    ]
    return Menu("Which nation advances?", deeds)


def _entrances(state: State, side: str, face: str) -> list[Deed]:
    able = face in MUSTER if side == "shadow" else face == "will"
    names = [name for name in latecomers.to_come(state) if able and CAST[name].side == side]
    return [
        Deed(paying(state, f"enter {name}", face), f"{LATECOMERS[name]} enters", key=str([*LATECOMERS].index(name) + 1))
        for name in names
        if not latecomers.hindrance(state, name)
    ]


def _with_characters(state: State, side: str, face: str) -> list[Deed]:
    hide = Deed(paying(state, "hide", face), "Hide the Fellowship", key="h")
    may_hide = side == "free" and not state.hidden and (face in CHARACTER or state.guide == "strider")
    deeds = [hide] if may_hide else []
    if face not in CHARACTER:
        return deeds
    if side == "free" and state.hidden:
        deeds.append(Deed(paying(state, "move", face), "Move the Fellowship", key="m"))
    if side == "free" and state.companions and not state.in_mordor:
        deeds.append(Deed(paying(state, "separate", face), "Separate Companions", key="s"))
    if side == "shadow":
        fly = on_map(opens(travel_menus.roosts, face)) if state.board.followed else f"use {face} side={side}"
        deeds.append(Deed(fly, "Move Nazgûl", key="z"))
    if any(CAST[name].side == side and CAST[name].level != 0 for name in state.in_play):
        who = "Companions" if side == "free" else "Minions"
        deeds.append(Deed(opens(travel_menus.travellers, face, side), f"Move {who}", key="f"))
    return deeds


def _with_cards(state: State, side: str, face: str) -> list[Deed]:
    deeds = [Deed(opens(card_menus.playable, face, side), "Play a card", key="p")]
    if face in DRAWING:
        deeds += [
            Deed(f"deal {side} {deck} by={face}", f"Draw a {DECKS[deck]} card", key=key)
            for deck, key in zip(DECKS, "de", strict=True)
        ]
    if any(deed.seat == side for name in state.cards for deed in card_menus.ransoms(state, name)):
        deeds.append(Deed(opens(card_menus.buy_off, side, face), "Buy off a card on the table", key="o"))
    return deeds


def die(sight: Sight[State], side: str, face: str) -> Menu:
    """What it can pay for now, mostly by the keys that those deeds have on the board."""
    state, spend = sight.state, f"use {face} side={side}"
    deeds = [
        deed
        for group in (_with_characters, _entrances, _with_armies, _with_nations, _with_cards)
        for deed in group(state, side, face)
    ]
    deeds.append(Deed(spend, "Just spend it", "to skip", "j"))
    return Menu(f"{SIDES[side]}: {FACES[face]}", [deed._replace(seat=side) for deed in deeds])
