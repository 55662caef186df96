"""What the scoring dialog asks for each feature. Modules that aren't in use are left off."""

from redbook.rules.towers import trade
from redbook.rules.towers.state import State
from redbook.tui.terminal.towers.tally import Field, Layout

_TILES, _CITIES = Field("tiles", "Tiles"), Field("cities", "Completed cities")


def layout(state: State, what: str) -> Layout:
    def under(module: str, field: Field) -> list[Field]:
        return [field] * state.uses(module)

    # In the final count, whatever is still to be scored is unfinished.
    late = state.stage != "play"
    ticked, unfinished = ["unfinished"] * late, [Field("unfinished", "unfinished", "u")]
    besieged = under("sieges", Field("besieged", "besieged", "s"))
    match what:
        case "road":
            flags = under("inns", Field("inn", "inn", "i")) + unfinished
            return Layout("road", "Road", [_TILES], flags, ticked, "road", about="Count each tile once.")
        case "city":
            flags = under("cathedrals", Field("cathedral", "cathedral", "c")) + besieged + unfinished
            about = "Count each tile once." + " Whoever closes it takes its goods." * (state.uses("goods") and not late)
            figures = [_TILES, Field("pennants", "pennants", "p")]
            return Layout("city", "City", figures, flags, ticked, "city", about=about)
        case "cloister" | "shrine":
            around = [Field("neighbours", "Tiles around it")] * late
            about = "1, and 1 for each of the 8 tiles around it."
            about += " For a challenge, go back and press v." * (state.uses("shrines") and not late)
            return Layout(what, what.title(), around, feature="cloister", who="Whose?", alone=True, about=about)
        case "barn":
            about = "Every barn in the field scores in full. Pigs and herds add nothing."
            figures = [_CITIES, *besieged]
            return Layout(what, "Barn", figures, feature="farm", who="Barns", contested=False, about=about)
        case "goods":
            figures = [Field(good, good, good[0]) for good in trade.traded(state)]
            about = "Press a good's letter once for each token."
            return Layout(what, "Trade goods", figures, who="Who closed the city?", alone=True, about=about)
    flags = under("herds", Field("herd", "herd", "h"))
    flags += [Field("marshes", "Dead Marshes", "m")] * (state.uses("pigs") or state.uses("herds"))
    title, fixed, about = {
        "farm": ("Farm", [], "Farms are scored at the end. A city pays every farm that touches it."),
        "placed": ("Farmers, as a barn is placed", ["barn"], "A barn needs four corners of field with no barn in it."),
        "joined": ("Farmers joined to a barn's field", ["joined"], "They score 1 for each city, and go home."),
    }[what]
    return Layout(
        "farm", title, [_CITIES, *besieged], flags, fixed, "farm", "Farmers", pigs=state.uses("pigs"), about=about
    )
