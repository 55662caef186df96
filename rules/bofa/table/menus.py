"""The menus of Fate, the characters, the settlements and victory."""

from redbook.rules.bofa.content.pieces import (
    CHARACTERS,
    ENEMY,
    FATE_TILES,
    FATED,
    FORTIFIED,
    SIDES,
    TOKEN_OF,
    place,
    side_of,
)
from redbook.rules.bofa.state.position import FATE_END, State, Victory
from redbook.rules.bofa.table import battle_menus, views
from redbook.rules.bofa.turn import endings, printed, settlements
from redbook.rules.bofa.turn.characters import whereabouts
from redbook.rules.core.deeds import Deed, Intent, Menu, Shows, opens
from redbook.rules.core.parsing import FORM, spell
from redbook.rules.core.seats import Sight

STACK = f"stack {FORM}"
_FREE_WIN = "the Free Peoples win"


def fate(sight: Sight[State]) -> Menu:
    now, arrivals = views.fate(sight)

    def note(step: int) -> str:
        reached = [name for name, space in arrivals if space and now < space <= now + step]
        brings = f": {CHARACTERS.listed(reached)}" if reached else ""
        return f"to {now + step}{brings}" if now + step < FATE_END else _FREE_WIN

    tiles = [Deed(f"fate +{step}", f"+{step}", note(step), str(step)) for step in FATE_TILES]
    others = [Deed("fate", "Another number", key="a"), Deed("set fate", "Correct the marker", key="c")]
    return Menu("The last Fate tile drawn", tiles + others)


def characters(sight: Sight[State]) -> Menu:
    deeds = [Deed(opens(character, name), label, whereabouts(sight.state, name)) for name, label in CHARACTERS.items()]
    return Menu("Characters", deeds)


def tokens(sight: Sight[State], token: str) -> Intent:
    return f"learn {token}=?" if getattr(sight.state.tokens, token) is None else f"set tokens.{token}"


def character(sight: Sight[State], name: str) -> Menu:
    if name in sight.state.in_play:
        deeds = [Deed(f"kill {name}", "Is eliminated", _FREE_WIN if name == "bolg" else "")]
    else:
        wins = name == "beorn" and endings.beorn_would_win(sight.state)
        deeds = [Deed(f"enter {name}", "Enters play", _FREE_WIN if wins else "", seat=side_of(name))]
    if token := TOKEN_OF.get(name):
        deeds.append(Deed(opens(tokens, token), f"{token.title()} tokens"))
    if name in FATED:
        deeds.append(Deed(f"learn {name}=?", "Space on the Fate track"))
    return Menu(CHARACTERS[name], [*deeds, Deed("set in-play", "Correct who is in play")])


def victory(sight: Sight[State]) -> Menu:
    intents: dict[Victory, Intent] = {
        "points": "capture",
        "gate": "learn gate=?",
        "fate": opens(fate),
        "bolg": opens(character, "bolg"),
        "beorn": opens(character, "beorn"),
        "annihilation": "annihilate",
    }
    near = endings.nearness(sight.state)
    deeds = [
        Deed(intents[name], f"{SIDES[ending.winner]}: {ending.condition}", near[name])
        for name, ending in endings.ENDINGS.items()
    ]
    return Menu("Victory", deeds, endings.headline(sight.state))


def places(sight: Sight[State]) -> Menu:
    state = sight.state
    deeds = [Deed(opens(settlement, name), place(name), settlements.left_at(state, name)) for name in state.places]
    return Menu("Settlements", deeds)


def settlement(sight: Sight[State], name: str) -> Menu:
    here, walls = sight.state.places[name], sight.state.fortification(name)
    taken = (
        Deed(spell("retake", name), "Retaken", key="1", seat="free")
        if here.captured
        else Deed(spell("capture", name), "Captured", key="1", seat="shadow")
    )
    deeds = [taken, Deed(opens(battle_menus.attack, name), "A battle here", key="2")]
    if here.fortified:
        strength = f"learn {name}=?" if walls is None and name in FORTIFIED else spell("set", f"fortification.{name}")
        deeds.append(Deed(strength, "Its fortification", "?" if walls is None else str(walls), "3"))
    for side, key in zip(ENEMY, "45", strict=True):
        if army := here.army(side):
            deeds.append(Deed(spell("set", f"{side}.{name}"), f"The {SIDES[side]} army", str(army), key))
    word, label = ("no", "It is not fortified") if here.fortified else ("yes", "It is fortified")
    return Menu(place(name), [*deeds, Deed(spell("set", f"fortified.{name}", word), label, "corrects its points", "6")])


def movement(sight: Sight[State]) -> Menu:
    deeds = [Deed(STACK, "work out a stack", key="s"), Deed("capture", "capture", key="c", seat="shadow")]
    return Menu("Movement", deeds, " ".join(f"{topic}: {rule}" for topic, rule in views.movement(sight)))


MOVEMENT = Shows(views.Page.MOVEMENT, opens(movement))


def own_copy(sight: Sight[State]) -> Intent:
    """The form, with what this game knows and, for the rest, what earlier ones were told."""
    return f"{spell('learn', **printed.known(sight.memory) | printed.known(sight.state.printed))} {FORM}"
