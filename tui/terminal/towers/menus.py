"""The menus behind the keys and clicks. Each item's word is an intent."""

from collections.abc import Callable

from redbook.rules.core.arguments import Choice
from redbook.rules.core.parsing import quote, spell
from redbook.rules.towers import maps, tower
from redbook.rules.towers.quest_tiles import label
from redbook.rules.towers.state import CHALLENGES, FEATURES, MAP_GIFTS, Piece, State
from redbook.tui.terminal.towers.library import printed
from redbook.tui.terminal.towers.style import ARROW_GLYPHS

SIDE_KEYS = {"city": "c", "road": "r", "farm": "f", "cloister": "m"}
BARNS = [
    Choice("@score placed", "A barn is placed", "its farmers score now"),
    Choice("@score joined", "Farmers are joined to a barn's field", "they score 1 a city"),
    Choice("@score barn", "A barn at the end", "4 a city"),
]


def players(state: State, intent: Callable[[int, str], str]) -> list[Choice]:
    """By the same digits as everywhere else."""
    return [Choice(intent(n, p.name), p.name, p.colour, str(n + 1)) for n, p in enumerate(state.players)]


def setup(state: State) -> list[Choice]:
    ruling = f"now: {CHALLENGES[state.challenge_winner]}"
    return [
        Choice("@modules", "Modules, and the tiles to prepare"),
        Choice("@seating", "Add or remove a player"),
        Choice("rename", "Rename a player"),
        Choice("colour", "Change a colour"),
        *[Choice("set challenge-winner", "Winning a challenge by a map", ruling)] * state.uses("shrines"),
    ]


def quests_out(state: State) -> str:
    """On a small screen the pane has no room for them."""
    laid = [f"{label(quest.tile)} {ARROW_GLYPHS[quest.arrow]}" for quest in state.quests if quest.arrow]
    aside = [label(quest.tile) for quest in state.quests if not quest.arrow]
    return " ".join(f"{lead}: {', '.join(tiles)}." for lead, tiles in (("Laid", laid), ("Set aside", aside)) if tiles)


def gifts(state: State) -> list[Choice]:
    """Lettered, so that each keeps its key whatever else is on offer."""
    laid, held = len(state.gifts), any(player.map for player in state.players)
    return [
        *(Choice(f"@side {f}", f"A {f} side is finished", "", key) for f, key in SIDE_KEYS.items()),
        *[Choice("gift", "A map gift tile is laid", f"{laid} of {MAP_GIFTS} so far", "g")] * (laid < MAP_GIFTS),
        *[Choice("@surround", "The tower gift tile is surrounded", "", "w")]
        * (state.uses("tower") and not state.tower_gift_taken),
        *[Choice("@wrong_piece", "Correct a player's piece", "", "z")] * held,
        Choice("@forget", "Forget a remembered piece", "", "F"),
    ]


def spell_piece(name: str, feature: str, piece: Piece, tile: int | None) -> str:
    options = {
        "bonus": piece.bonus,
        "per-tile": piece.per_tile,
        "strength": "yes" * piece.strength,
        "no-pigs": "yes" * piece.no_pigs,
        "wins-challenges": "yes" * piece.wins_challenges,
        "note": piece.note,
        "tile": tile,
    }
    return spell("map", name, feature, piece.number, **{key: value for key, value in options.items() if value})


def pieces(state: State, name: str, feature: str, tile: int | None, known: tuple[Piece, ...]) -> list[Choice]:
    """Those seen in earlier games by digit, then the effects of a new one by letter."""
    start, unit = spell("map", name, feature, tile=tile), "city" if feature == "farm" else "tile"
    # Two printed pieces may be alike, so one that is held stays on offer.
    held = {printed(player.map[feature]): f"{player.name} holds one" for player in maps.holders(state, feature)}
    seen = [
        Choice(
            spell_piece(name, feature, p, tile),
            f"Number {p.number}: {maps.effects(feature, p)}",
            held.get(p, "seen before"),
            key,
        )
        for p, key in zip(known, [*"123456789", *[""] * len(known)], strict=False)
    ]
    return [
        *seen,
        Choice(f"{start} bonus=?", f"Points on each {feature}", "won or lost", "p"),
        Choice(f"{start} per-tile=?", f"Points for each {unit} of a {feature}", "won or lost", "t"),
        *[Choice(f"{start} strength=yes", "+0.5 follower strength", "breaks ties", "s")] * (feature != "cloister"),
        *[Choice(f"{start} no-pigs=yes", "Pigs and herds do nothing", "", "n")] * (feature == "farm"),
        *[Choice(f"{start} wins-challenges=yes", "Wins challenges unfinished", "", "w")] * (feature == "cloister"),
        Choice(start, "Blank", "only a number", "b"),
        Choice(f"{start} note=?", "Something else", "a note, recalled when it scores", "e"),
        Choice(f"{start} ...", "Several of these", "", "a"),
    ]


def held_pieces(state: State) -> list[Choice]:
    return [
        Choice(f"@piece {seat} {f}", f"{player.name}: {f}", maps.effects(f, player.map[f]))
        for seat, player in enumerate(state.players)
        for f in FEATURES.ordered(player.map)
    ]


def piece(name: str, feature: str) -> list[Choice]:
    parts = {"number": "its number", "bonus": f"its points on each {feature}", "per-tile": "its points a tile"}
    return [
        *(Choice(spell("set", f"{feature}.{key}.{name}"), f"Correct {what}") for key, what in parts.items()),
        Choice(spell("unmap", name, feature), "Take it back", "it was entered by mistake"),
    ]


def towers(state: State) -> list[Choice]:
    return [
        *players(state, lambda _, name: spell("build", name)),
        Choice("build captures=?", "A piece is built, and captures", key="c"),
        *[Choice("build black=yes captures=?", "A black piece is built", key="b")] * state.uses("black-tower"),
        Choice("ransom", "A ransom is paid", f"{tower.RANSOM} points, once a turn", "r"),
        *[Choice("@surround", "The tower gift tile is surrounded", f"{tower.GIFT} pieces", "g")]
        * (not state.tower_gift_taken),
    ]


def challenge(cloister: str, shrine: str) -> list[Choice]:
    start = f"challenge {quote(cloister)} {quote(shrine)} finished="
    return [
        Choice(f"{start}cloister", "The cloister is finished"),
        Choice(f"{start}shrine", "The shrine is finished"),
        Choice(f"{start}both", "Both at once"),
        Choice(f"{start}neither", "It has only begun"),
    ]
