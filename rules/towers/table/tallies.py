"""What is asked to score each kind of feature. Modules that aren't in use are left off."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from redbook.rules.core.commands import Command
from redbook.rules.core.deeds import Shows
from redbook.rules.core.parsing import Call
from redbook.rules.core.seats import Sight
from redbook.rules.towers.scoring import trade
from redbook.rules.towers.state.arguments import spell_claim
from redbook.rules.towers.state.position import State


class Field(NamedTuple):
    name: str  # the command's parameter
    label: str
    key: str = ""  # counts it up, or ticks it


class Layout(Struct, frozen=True):
    """The topic of an editor that scores."""

    verb: str
    title: str
    about: str
    figures: tuple[Field, ...] = ()  # one without a key must be typed, first
    flags: tuple[Field, ...] = ()
    ticked: tuple[str, ...] = ()  # flags that start ticked, or are always sent if they aren't offered
    feature: str = ""  # the type of map piece that bears on it
    who: str = "Followers"
    contested: bool = True  # a digit pressed again adds strength
    alone: bool = False  # one player only
    pigs: bool = False

    def repeats(self, state: State) -> bool:
        """Whether it is what the open step of the final count scores, one after another."""
        return _STEP_OF.get(self.verb) == state.stage


_STEP_OF = {
    "road": "roads",
    "city": "cities",
    "cloister": "cloisters",
    "shrine": "cloisters",
    "farm": "farms",
    "barn": "barns",
}
_TILES, _CITIES = Field("tiles", "Tiles"), Field("cities", "Completed cities")
_UNFINISHED = Field("unfinished", "unfinished", "u")
_FARMERS = {
    "farm": ("Farm", "Farms are scored at the end. A city pays every farm that touches it.", ()),
    "placed": ("Farmers, as a barn is placed", "A barn needs four corners of field with no barn in it.", ("barn",)),
    "joined": ("Farmers joined to a barn's field", "They score 1 for each city, and go home.", ("joined",)),
}


def tally(sight: Sight[State], what: str) -> Shows:
    """Without the editor, the command asks for the same fields one at a time."""
    layout = _layout(sight.state, what)
    options = [field.name for field in layout.figures + layout.flags if field not in (_TILES, _CITIES)]
    words = dict.fromkeys([*options, "pig"] if layout.pigs else options, "?") | dict.fromkeys(layout.ticked, "yes")
    return Shows(layout, " ".join([layout.verb, *(f"{name}={word}" for name, word in words.items())]))


def tally_line(
    commands: Mapping[str, Command],
    state: State,
    layout: Layout,
    typed: Mapping[str, str],
    ticked: Iterable[str],
    strengths: Mapping[str, int],
    pigs: Collection[str],
) -> str | None:
    """The command for what an editor holds, once that is enough."""
    names = [player.name for player in state.players if strengths.get(player.name)]
    if not names or any(not field.key and not typed[field.name] for field in layout.figures):
        return None
    command = commands[layout.verb]
    words = {name: [text] for name, text in typed.items() if text} | {flag: ["yes"] for flag in ticked}
    players = next(p.name for p in command.parameters if p.name in ("who", "player"))
    words[players] = [spell_claim(state, name, strengths[name]) for name in names]
    if owners := [name for name in names if name in pigs]:
        words["pig"] = [",".join(owners)]
    return Call(command, words).line()


def layout_of(state: State, call: Call) -> Layout | None:
    """The editor in which that command would have been entered."""
    verb, given = call.command.verb, call.read(state)
    if verb == "farm":
        return _layout(state, "placed" if given.get("barn") else "joined" if given.get("joined") else verb)
    return _layout(state, verb) if verb in _STEP_OF else None


def _layout(state: State, what: str) -> Layout:
    def under(module: str, field: Field) -> tuple[Field, ...]:
        return (field,) if state.uses(module) else ()

    # In the final count, whatever is still to be scored is unfinished.
    late = state.stage != "play"
    ticked = (_UNFINISHED.name,) if late else ()
    besieged = under("sieges", Field("besieged", "besieged", "s"))
    match what:
        case "road":
            flags = (*under("inns", Field("inn", "inn", "i")), _UNFINISHED)
            return Layout("road", "Road", "Count each tile once.", (_TILES,), flags, ticked, "road")
        case "city":
            flags = (*under("cathedrals", Field("cathedral", "cathedral", "c")), *besieged, _UNFINISHED)
            about = "Count each tile once."
            if state.uses("goods") and not late:
                about += " Whoever closes it takes its goods."
            return Layout("city", "City", about, (_TILES, Field("pennants", "pennants", "p")), flags, ticked, "city")
        case "cloister" | "shrine":
            around = (Field("neighbours", "Tiles around it"),) if late else ()
            about = "1, and 1 for each of the 8 tiles around it."
            if state.uses("shrines") and not late:
                about += " For a challenge, go back and press v."
            return Layout(what, what.title(), about, around, feature="cloister", who="Whose?", alone=True)
        case "barn":
            about = "Every barn in the field scores in full. Pigs and herds add nothing."
            return Layout(what, "Barn", about, (_CITIES, *besieged), feature="farm", who="Barns", contested=False)
        case "goods":
            goods = tuple(Field(good, good, good[0]) for good in trade.traded(state))
            about = "Press a good's letter once for each token."
            return Layout(what, "Trade goods", about, goods, who="Who closed the city?", alone=True)
    flags = under("herds", Field("herd", "herd", "h"))
    if state.uses("pigs") or state.uses("herds"):
        flags += (Field("marshes", "Dead Marshes", "m"),)
    title, about, fixed = _FARMERS[what]
    return Layout("farm", title, about, (_CITIES, *besieged), flags, fixed, "farm", "Farmers", pigs=state.uses("pigs"))
