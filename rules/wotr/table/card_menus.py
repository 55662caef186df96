"""The menus of Event cards: choosing one to play, and what can be done with each."""

from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, opens
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import sentence
from redbook.rules.wotr.cards import resolving, wording
from redbook.rules.wotr.content.events import EVENTS, TITLES
from redbook.rules.wotr.content.nations import SIDES, enemy_of
from redbook.rules.wotr.fellowship import hunt
from redbook.rules.wotr.state.position import Damage, Draw, Reveal, Roll, State
from redbook.rules.wotr.table import payment, prices
from redbook.rules.wotr.table.payment import CHEAPEST, paying
from redbook.rules.wotr.turn import decks, table_cards, tabling

_LEAVE_IT = Deed(NOTHING, "Not now", key="n")
# For a card that the app was never told is on the table.
_AT_THE_STEP: dict[type, list[Deed]] = {
    Roll: [Deed("crebain", "+1 on this Hunt roll", key="1")],
    Draw: [Deed("prevent", "It prevents this draw", key="1"), Deed("redraw ?", "It replaces the tile", key="2")],
    Damage: [Deed("reduce", "It reduces this damage", key="1"), Deed("redraw", "It replaces this tile", key="2")],
    Reveal: [Deed("redraw", "It replaces this tile", key="2")],
}


def unplayable(state: State, name: str, by: str = CHEAPEST) -> str:
    """Why not, with the dice that are left; or nothing."""
    if rule := resolving.objection(state, name):
        return rule
    dice, price = state.action_dice, prices.of_card(state, name)
    if not dice or state.stack or getattr(dice, price.side) is None:
        return ""
    if by == CHEAPEST:
        return "" if payment.cheapest(state, price) else "no die that is left can play it"
    return "" if payment.pays(by, price) else f"it is played by {EVENTS[name].die.title()} or Event"


def playable(sight: Sight[State], by: str = CHEAPEST, side: str = "", deck: str = "") -> Menu | Intent:
    """Those of the side that is to act come first, and of them the ones noted in the hand."""
    state = sight.state
    if state.stack and not deck:
        return opens(by_hand)
    first = side or (state.action_dice.acting if state.action_dice else "")
    sides = [each for each in SIDES if side in ("", each) and sight.seat.plays(each)]
    held = {name for each in sides for name in decks.noted(state, each)}
    deeds = []
    for name in (name for each in sides for name in decks.cards_of(state, each, deck)):
        text = wording.in_full(name) if resolving.taken_on_trust(state, name) else wording.text(name)
        note = f"in your hand · {text}" if name in held else text
        deed = Deed(
            paying(state, f"event {name}", by), TITLES[name], note, why_not=unplayable(state, name, by), id=name
        )
        if name in state.cards:
            deed = Deed(opens(card, name, by), TITLES[name], "on the table: discard it, or buy it off", id=name)
        deeds.append(deed)
    deeds.sort(key=lambda d: (bool(d.why_not), first not in ("", EVENTS[d.id].side), d.id not in held, d.label))
    other = [] if deck else [Deed(opens(by_hand, by), "Another card, by hand…", "one of your own, or just an effect")]
    return Menu("Play which Event card?", [*other, *deeds])


def by_hand(sight: Sight[State], by: str = CHEAPEST) -> Menu:
    """Lettered, so that each keeps its key whatever else is on offer."""
    state = sight.state
    bare = "" if state.cards else "No card is on the table."
    deeds = [
        *_AT_THE_STEP.get(type(hunt.asked(sight.state)), []),
        Deed(paying(state, "play", by), "Put a card on the table", key="p"),
        Deed("discard", "Discard one from the table", key="d", why_not=bare),
        Deed(paying(state, "deal", by), "Draw a card", key="w"),
        Deed(paying(state, "special", by), "A special tile enters play", key="s"),
        Deed("corruption", "Corruption up or down", key="c"),
        Deed("draw ?", "It draws a Hunt tile", key="t"),
        Deed("hunt", "It calls for a Hunt roll", key="h"),
        Deed(paying(state, "move card", by), "It moves the Fellowship", "no die enters the box", "m"),
        Deed("reveal", "It reveals the Fellowship", key="r"),
        Deed("eyes", "It puts dice in the Hunt Box", key="e"),
        Deed("undraw", "It puts a drawn tile back", key="b"),
        Deed("remove", "It takes a tile out of the game", key="o"),
    ]
    return Menu("A card's effect, by hand", deeds)


def ransoms(state: State, name: str, by: str = CHEAPEST) -> list[Deed]:
    side = enemy_of(EVENTS[name].side) if name in EVENTS else ""
    return [
        Deed(
            paying(state, f"discard {name} ransom={way}", by),
            f"Buy off {TITLES[name]}",
            sentence(ransom.say),
            why_not=tabling.ransom_objection(state, name, way) or "",
            seat=side,
        )
        for way, ransom in table_cards.ransoms(name).items()
    ]


def buy_off(sight: Sight[State], side: str, by: str) -> Menu | Intent:
    deeds = [deed for name in sight.state.cards for deed in ransoms(sight.state, name, by) if deed.seat == side]
    return Menu("Which card, and how?", deeds) if deeds[1:] else deeds[0].intent


def card(sight: Sight[State], name: str, by: str = CHEAPEST) -> Menu:
    state = sight.state
    if name not in EVENTS:
        return Menu(name, [Deed(spell("discard", name), "Discard it", key="d"), _LEAVE_IT])
    side = EVENTS[name].side
    if name in state.cards:
        deeds = [deed._replace(label="Buy it off", key=str(n)) for n, deed in enumerate(ransoms(state, name, by), 1)]
        deeds.append(Deed(f"discard {name}", "Discard it", "for nothing", "d"))
    elif name in decks.seen(state):
        deeds = [Deed(f"seen {name} no", "It has not been played", "a correction", "s")]
    else:
        noting = (
            (" gone", "It is gone from the hand") if name in decks.noted(state, side) else ("", "Note it in the hand")
        )
        deeds = [
            Deed(paying(state, f"event {name}"), "Play it", key="p", why_not=unplayable(state, name), seat=side),
            Deed(f"hold {name}{noting[0]}", noting[1], "a secret of this screen", "h", seat=side),
            Deed(f"seen {name} yes", "It has been played", "a correction", "s"),
        ]
    return Menu(TITLES[name], [*deeds, _LEAVE_IT], wording.in_full(name))
