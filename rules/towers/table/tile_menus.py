"""The menus for quest tiles, gift tiles, map pieces and towers."""

from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, Says, Shows, opens
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import listed, sentence
from redbook.rules.towers.content.box import FEATURES, MAP_GIFTS, OF_A_TYPE
from redbook.rules.towers.content.quest_tiles import ARROW_GLYPHS, ARROWS, SPRING, TILES, label
from redbook.rules.towers.state.position import Piece, State
from redbook.rules.towers.table.editors import DrawnQuest, OtherQuest, ScoringPiece
from redbook.rules.towers.table.library import printed
from redbook.rules.towers.table.menus import by_digit
from redbook.rules.towers.tiles import maps, quests, tower

_SIDE_KEYS = {"city": "c", "road": "r", "farm": "f", "cloister": "m"}


# Quest tiles


def quest_tiles(sight: Sight[State]) -> Menu | Intent:
    state = sight.state
    if quests.awaits_spring(state):
        return drawn(SPRING)
    to_come = quests.to_come(state)
    deeds = [
        Deed(drawn(tile), sentence(label(tile)), quests.own_rule(state, tile), str(digit))
        if tile in to_come
        else Deed(NOTHING, sentence(label(tile)), "", str(digit), "drawn already, or left out")
        for digit, tile in enumerate(TILES, 1)
    ]
    if quests.others_to_come(state):
        deeds.append(Deed(Shows(OtherQuest(), opens(_other_tiles)), "Another part's tile", key="9"))
    if state.quests:
        deeds.append(Deed("unquest", "Take one back", "it was entered by mistake", "z"))
    return Menu("Which quest tile is drawn?", deeds, _tiles_out(state))


def _tiles_out(state: State) -> str:
    """On a small screen the pane has no room for them."""
    laid = [f"{label(quest.tile)} {ARROW_GLYPHS[quest.arrow]}" for quest in state.quests if quest.arrow]
    aside = [label(quest.tile) for quest in state.quests if not quest.arrow]
    return " ".join(f"{lead}: {', '.join(tiles)}." for lead, tiles in (("Laid", laid), ("Set aside", aside)) if tiles)


def named_before(sight: Sight[State]) -> list[str]:
    """The other parts' quest tiles that are remembered, and not out."""
    return [tile for tile in sight.memory.quest_tiles if tile not in quests.drawn_names(sight.state)]


def _other_tiles(sight: Sight[State]) -> Menu:
    known = [Deed(drawn(tile), tile) for tile in named_before(sight)]
    new = [Deed("quest", "A new one is placed"), Deed("aside", "A new one is set aside")]
    return Menu("Another part's quest tile", known + new)


def drawn(name: str) -> Shows:
    tile = TILES.exactly(name) or name
    return Shows(DrawnQuest(tile), opens(placing, tile))


def placing(sight: Sight[State], tile: str) -> Menu:
    """Its `about` is the tile's own rule and then the places for it, one a line."""
    rule = quests.own_rule(sight.state, tile) or "It has no rule of its own with the modules in use."
    first, *fallbacks = quests.where(sight.state)
    about = [rule, f"Place it: {first}.", *(f"If it can't go there: {way}." for way in fallbacks)]
    arrows = [Deed(spell("quest", tile, arrow), arrow, key=arrow) for arrow in ARROWS]
    return Menu(sentence(label(tile)), [*arrows, Deed(spell("aside", tile), "set aside", key="s")], "\n".join(about))


# Gift tiles and map pieces


def gifts(sight: Sight[State]) -> Menu:
    """Lettered, so that each keeps its key whatever else is on offer."""
    state = sight.state
    deeds = [
        Deed(opens(side, feature), f"A {feature} side is finished", key=key) for feature, key in _SIDE_KEYS.items()
    ]
    if len(state.gifts) < MAP_GIFTS:
        deeds.append(Deed("gift", "A map gift tile is laid", f"{len(state.gifts)} of {MAP_GIFTS} so far", "g"))
    if state.uses("tower") and not state.tower_gift_taken:
        deeds.append(_surround(state, "w"))
    if any(player.map for player in state.players):
        deeds.append(Deed(opens(_held_pieces), "Correct a player's piece", key="z"))
    if sight.seat.name is None:
        deeds.append(Deed(opens(_remembered), "Forget a remembered piece", key="F"))
    return Menu("Gift tiles", deeds, maps.LINE_RULE)


def side(sight: Sight[State], feature: str, tile: int | None = None, name: str | None = None) -> Menu | Intent:
    """Asks for the player and the gift tile, where they aren't known, and then for the piece."""
    state = sight.state
    holders, candidates = [p.name for p in maps.holders(state, feature)], maps.open_tiles(state, feature)
    if name is None:
        deeds = by_digit(state, lambda who: opens(side, feature, tile, who))
        deeds = [deed._replace(note="holds one already: no draw") if deed.label in holders else deed for deed in deeds]
        return Menu(f"Who finished the {feature} side?", deeds, maps.LINE_RULE)
    if tile is None and len(candidates) > 1:
        spent = {n: f"finished: {listed(state.gifts[n - 1].finished)}" for n in candidates}
        deeds = [Deed(opens(side, feature, n, name), f"Gift tile {n}", spent[n], str(n)) for n in candidates]
        return Menu(f"Which of the {MAP_GIFTS} gift tiles, in the order laid?", deeds)
    if name in holders:
        return spell("side", feature, tile=tile)
    left, player = max(0, OF_A_TYPE - len(holders)), state.player(name)
    about = f"Draw at random from the {left} {feature} pieces that are left. What does it say?"
    if len(player.map) == len(FEATURES) - 1:
        about += f" It completes the map, whose other numbers make {maps.total(player):+}."
    return Menu(f"{name}'s {feature} piece", _seen(sight, name, feature, tile) + _new(name, feature, tile), about)


def _spell_piece(name: str, feature: str, piece: Piece, tile: int | None) -> str:
    figures = {"bonus": piece.bonus, "per-tile": piece.per_tile, "note": piece.note, "tile": tile}
    flags = {"strength": piece.strength, "no-pigs": piece.no_pigs, "wins-challenges": piece.wins_challenges}
    options = {key: value for key, value in figures.items() if value} | {key: "yes" for key in flags if flags[key]}
    return spell("map", name, feature, piece.number, **options)


def _seen(sight: Sight[State], name: str, feature: str, tile: int | None) -> list[Deed]:
    """Two printed pieces may be alike, so one that is held stays on offer."""
    held = {printed(player.map[feature]): f"{player.name} holds one" for player in maps.holders(sight.state, feature)}
    return [
        Deed(
            _spell_piece(name, feature, piece, tile),
            f"Number {piece.number}: {maps.effects(feature, piece)}",
            held.get(printed(piece), "seen before"),
            str(digit) if digit <= 9 else "",
        )
        for digit, piece in enumerate(sight.memory.pieces.get(feature, ()), 1)
    ]


def _new(name: str, feature: str, tile: int | None) -> list[Deed]:
    start, unit = spell("map", name, feature, tile=tile), "city" if feature == "farm" else "tile"
    deeds = [
        Deed(Shows(ScoringPiece(start, option, text), f"{start} {option}=?"), text, "won or lost", option_key)
        for option, text, option_key in (
            ("bonus", f"Points on each {feature}", "p"),
            ("per-tile", f"Points for each {unit} of a {feature}", "t"),
        )
    ]
    if feature == "cloister":
        deeds.append(Deed(f"{start} wins-challenges=yes", "Wins challenges unfinished", key="w"))
    else:
        deeds.append(Deed(f"{start} strength=yes", "+0.5 follower strength", "breaks ties", "s"))
    if feature == "farm":
        deeds.append(Deed(f"{start} no-pigs=yes", "Pigs and herds do nothing", key="n"))
    return [
        *deeds,
        Deed(start, "Blank", "only a number", "b"),
        Deed(f"{start} note=?", "Something else", "a note, recalled when it scores", "e"),
        Deed(f"{start} ...", "Several of these", key="a"),
    ]


def _held_pieces(sight: Sight[State]) -> Menu | Intent:
    players = by_digit(sight.state, lambda name: opens(_pieces_of, name))
    deeds = [deed for deed in players if sight.state.player(deed.label).map]
    return Menu("Whose piece?", deeds) if len(deeds) > 1 else deeds[0].intent


def _pieces_of(sight: Sight[State], name: str) -> Menu | Intent:
    held = sight.state.player(name).map
    deeds = [
        Deed(opens(held_piece, name, feature), sentence(feature), maps.effects(feature, held[feature]), key)
        for feature, key in _SIDE_KEYS.items()
        if feature in held
    ]
    return Menu("Which piece?", deeds) if len(deeds) > 1 else deeds[0].intent


def held_piece(sight: Sight[State], name: str, feature: str) -> Menu:
    piece = sight.state.player(name).map[feature]
    parts = {"number": "its number", "bonus": f"its points on each {feature}", "per-tile": "its points a tile"}
    deeds = [Deed(spell("set", f"{feature}.{key}.{name}"), f"Correct {what}") for key, what in parts.items()]
    deeds.append(Deed(spell("unmap", name, feature), "Take it back", "it was entered by mistake"))
    return Menu(f"{name}'s {feature} piece", deeds, f"Number {piece.number}: {maps.effects(feature, piece)}.")


def _remembered(sight: Sight[State]) -> Menu | Intent:
    known = [(f, piece.number, maps.effects(f, piece)) for f, pieces in sight.memory.pieces.items() for piece in pieces]
    deeds = [Deed(spell("forget", f, n, effect=effect), f"{sentence(f)} {n}", effect) for f, n, effect in known]
    return (
        Menu("Forget which piece?", [*deeds, Deed(NOTHING, "None of them")])
        if deeds
        else Says("No piece is remembered.")
    )


# The Tower


def _surround(state: State, key: str) -> Deed:
    line = "surround black=?" if state.uses("black-tower") else "surround"
    return Deed(line, "The tower gift tile is surrounded", f"{tower.GIFT} pieces", key)


def towers(sight: Sight[State]) -> Menu:
    state = sight.state
    deeds = by_digit(state, lambda name: spell("build", name))
    deeds.append(Deed("build captures=?", "A piece is built, and captures", key="c"))
    if state.uses("black-tower"):
        deeds.append(Deed("build black=yes captures=?", "A black piece is built", key="b"))
    deeds.append(Deed("ransom", "A ransom is paid", f"{tower.RANSOM} points, once a turn", "r"))
    if not state.tower_gift_taken:
        deeds.append(_surround(state, "g"))
    return Menu("The Tower", deeds, "A player's digit builds one of their pieces.")
