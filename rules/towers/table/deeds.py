"""What the players can do, with the usual key of each. Anyone may score for anyone."""

from redbook.rules.core.deeds import Deed, Intent, grouped, only_if, opens
from redbook.rules.core.seats import Sight
from redbook.rules.towers.content.modules import MODULES
from redbook.rules.towers.state.position import State
from redbook.rules.towers.table import menus, tile_menus
from redbook.rules.towers.table.tallies import tally

# The deeds that work only while their module is in use.
_MODULE_OF = {"shrine": "shrines", "challenge": "shrines", "barn": "barns", "goods": "goods", "tower": "tower"}


def deeds(sight: Sight[State]) -> list[Deed]:
    state = sight.state
    if not state.players:
        return grouped(
            "Game",
            Deed(opens(menus.begin), "name the players", "", "enter", id="begin"),
            Deed(opens(menus.begin), "players", "", "P", id="setup", likely=False),
        )
    found = _scoring(state)
    if state.over:
        found = [deed._replace(why_not="The game is over.") for deed in found]
    found += _tiles(state) + _game(state)
    return [_as_the_modules_allow(state, deed) for deed in found]


def _as_the_modules_allow(state: State, deed: Deed) -> Deed:
    if not (module := _MODULE_OF.get(deed.id)):
        return deed
    used = state.uses(module)
    return only_if(used, deed._replace(likely=deed.likely and used), f"The set-up leaves out {MODULES[module]}.")


def _scoring(state: State) -> list[Deed]:
    stage, playing = state.stage, state.stage == "play"
    # The key bar has two lines. Farms wait for the final count, and the digits also add points.
    roomy = playing and sum(map(state.uses, {*_MODULE_OF.values()})) < 3

    def scored(intent: Intent, name: str, note: str, key: str, step: str, likely: bool = playing) -> Deed:
        return Deed(intent, name, note, key, id=name, likely=likely or stage == step, asking=True)

    def feature(name: str, key: str, step: str, likely: bool = playing) -> Deed:
        return scored(opens(tally, name), name, f"score a {name}", key, step, likely)

    return grouped(
        "Scoring",
        feature("road", "r", "roads"),
        feature("city", "c", "cities"),
        feature("cloister", "m", "cloisters"),
        feature("farm", "f", "farms", roomy),
        scored(opens(menus.points_for_whom, False), "points", "plain points", "+", "others", roomy),
        Deed(opens(menus.points_for_whom, True), "lose points", "", "-", id="minus", likely=False),
        feature("shrine", "s", "cloisters"),
        Deed(opens(menus.challenge), "challenge", "a shrine challenge", "v", id="challenge", likely=False),
        scored(opens(menus.barns), "barn", "a barn and its farmers", "b", "barns"),
        scored(opens(tally, "goods"), "goods", "trade goods", "d", "goods"),
        *(
            Deed(menus.points(player.name), f"points for {player.name}", "", str(n), id=f"seat-{n}", likely=False)
            for n, player in enumerate(state.players, 1)
        ),
    )


def _tiles(state: State) -> list[Deed]:
    now = state.stage == "play"
    return grouped(
        "Tiles",
        Deed(opens(tile_menus.towers), "tower", "tower pieces, prisoners, the tower gift", "w", id="tower", likely=now),
        Deed(opens(tile_menus.quest_tiles), "quest", "a quest tile is drawn", "a", id="quest", likely=now),
        Deed(opens(tile_menus.gifts), "gift", "gift tiles and map pieces", "g", id="gift", likely=now),
    )


def _game(state: State) -> list[Deed]:
    lines, fresh = opens(menus.pad_lines), state.stage == "play" and not state.pad
    return grouped(
        "Game",
        Deed(lines, "pad", "the pad: edit or strike an entry", "z", id="pad", likely=bool(state.pad), asking=True),
        Deed(opens(menus.setup), "set-up", "players and modules", "P", id="setup", likely=fresh),
        Deed("reopen", "reopen", "open the final count again", "e", id="count")
        if state.over
        else Deed("count", "end", "begin the final count", "e", id="count"),
    )
