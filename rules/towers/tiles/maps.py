"""The map gift tiles, and the pieces that their sides give."""

from typing import Annotated

from redbook.rules.core.arguments import Name, Number, Text
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed
from redbook.rules.towers.content.box import FEATURES, MAP_GIFTS, OF_A_TYPE
from redbook.rules.towers.scoring import pad
from redbook.rules.towers.state.arguments import Who
from redbook.rules.towers.state.position import MOST, NOTE, Entry, Gift, Piece, Player, State, change_player

LINE = 5
DRAWS = MAP_GIFTS * len(FEATURES)
LINE_RULE = (
    f"A side is finished by an unbroken line of {LINE} tiles running out from it. The gift tile doesn't count, "
    "and the feature needn't continue."
)
BAN = (
    "Only the dragon may stand on it: no follower, pig, builder or barn, not even by magic gate or from the City of "
    "Carcassonne. Its placer may still move the fairy or build a tower."
)

SIGNED = Number(-MOST, MOST)
Type = Annotated[str, Name(FEATURES), "Which type?"]
GiftTile = Annotated[int | None, Number(1, MAP_GIFTS), "Which gift tile, in the order laid"]
Line = Annotated[int, Number(0, MOST), "Tiles in the line, without the gift tile"]


def effects(feature: str, piece: Piece, short: bool = False) -> str:
    unit = "city" if feature == "farm" else "tile"
    wordings = [
        (piece.bonus, f"{piece.bonus:+}", f"{piece.bonus:+} on each {feature}"),
        (piece.per_tile, f"{piece.per_tile:+}/{unit}", f"{piece.per_tile:+} for each {unit} of a {feature}"),
        (piece.strength, "+0.5", f"+0.5 strength in each {feature}"),
        (piece.no_pigs, "no pigs", "pigs and herds do nothing"),
        (piece.wins_challenges, "wins", "wins challenges unfinished"),
        (piece.note, piece.note, piece.note),
    ]
    found = [brief if short else full for holds, brief, full in wordings if holds]
    return ", ".join(found) or ("blank" if short else "no effect")


def holders(state: State, feature: str) -> list[Player]:
    return [player for player in state.players if feature in player.map]


def total(player: Player) -> int:
    return sum(piece.number for piece in player.map.values())


def open_tiles(state: State, feature: str) -> list[int]:
    """The gift tiles on the table that have this side unfinished."""
    return [number for number, gift in enumerate(state.gifts, 1) if feature not in gift.finished]


def _mark(play: Play[State], tile: int, feature: str, finished: bool) -> None:
    gifts = [*play.state.gifts, *[Gift()] * (tile - len(play.state.gifts))]
    others = [side for side in gifts[tile - 1].finished if side != feature]
    gifts[tile - 1] = Gift(FEATURES.ordered([*others, feature] if finished else others))
    play.change(gifts=tuple(gifts))


def _finish(play: Play[State], feature: str, tile: int | None, line: int) -> int | None:
    """Uses a side up. A gift tile that was never entered is taken to be on the table."""
    play.require(line >= LINE, f"A side takes a line of {LINE} tiles, not {line}. The gift tile doesn't count.")
    laid = len(play.state.gifts)
    free = [*open_tiles(play.state, feature), *range(laid + 1, MAP_GIFTS + 1)]
    play.require(tile is None or tile in free, f"The {feature} side of gift tile {tile} is finished already.")
    if tile := tile or next(iter(free), None):
        _mark(play, tile, feature, True)
    return tile


@command("A map gift tile is laid.")
def gift(play: Play[State]) -> None:
    if len(play.state.gifts) == MAP_GIFTS:
        raise Invalid(f"There are {MAP_GIFTS} map gift tiles, and all are on the table.")
    play.change(gifts=(*play.state.gifts, Gift()))
    play.tell(f"Map gift tile {len(play.state.gifts)} is laid, with a city, a road, a field and a cloister side.")
    play.remind(f"{BAN} The placer draws for each line of {LINE} that is there already.")


@command("A side of a gift tile is finished by a player who holds that type, so nobody draws.")
def side(play: Play[State], type_: Type, *, tile: GiftTile = None, line: Line = LINE) -> None:
    used = _finish(play, type_, tile, line)
    if not used:
        raise Invalid(f"All {MAP_GIFTS} {type_} sides are finished already.")
    play.tell(f"The {type_} side of gift tile {used} is used up, with no draw.")


@command("A map piece, as drawn for finishing a side of a gift tile.")
def map_(
    play: Play[State],
    player: Who,
    type_: Type,
    number: Annotated[int, SIGNED, "Its number at the map's centre, which counts for a whole map"],
    *,
    bonus: Annotated[int, SIGNED, "Points on each such feature"] = 0,
    per_tile: Annotated[int, SIGNED, "Points for each tile (for a farm, each city)"] = 0,
    strength: Annotated[bool, "+0.5 follower strength"] = False,
    no_pigs: Annotated[bool, "Pigs and herds do nothing"] = False,
    wins_challenges: Annotated[bool, "Wins challenges unfinished"] = False,
    note: Annotated[str, Text("a few words", NOTE), "Any other effect, to be reminded of"] = "",
    tile: GiftTile = None,
    line: Line = LINE,
) -> None:
    state, held = play.state, play.state.player(player).map
    if old := held.get(type_):
        play.require(False, f"{player} holds a {type_} piece: it is one of each type, with no swapping.")
        tile = old.tile
    else:
        taken = [holder.name for holder in holders(state, type_)]
        play.require(len(taken) < OF_A_TYPE, f"There are {OF_A_TYPE} {type_} pieces, held by {listed(taken)}.")
        drawn = sum(len(each.map) for each in state.players)
        play.require(drawn < DRAWS, f"Three gift tiles give {DRAWS} pieces at most, and all are drawn.")
        tile = _finish(play, type_, tile, line)
    piece = Piece(number, bonus, per_tile, strength, no_pigs, wins_challenges, note, tile)
    change_player(play, player, map=held | {type_: piece})
    play.tell(f"{player} draws a {type_} piece, number {number}: {effects(type_, piece)}.")
    if not tile and not old:
        play.warn(f"All {MAP_GIFTS} {type_} sides were finished already, and each gives only one piece.")


@command("Take back a map piece that was entered by mistake. What it has scored stays on the pad.")
def unmap(play: Play[State], player: Who, type_: Type) -> None:
    held = play.state.player(player).map
    if type_ not in held:
        raise Invalid(f"{player} holds no {type_} piece.")
    if (tile := held[type_].tile) and tile <= len(play.state.gifts):
        _mark(play, tile, type_, False)
    change_player(play, player, map={feature: piece for feature, piece in held.items() if feature != type_})
    play.tell(f"{player}'s {type_} piece is taken back.")


def settle(play: Play[State]) -> None:
    whole = [player for player in play.state.players if len(player.map) == len(FEATURES)]
    pad.keep_in_step(play, "map", [Entry("map", "Whole map", {player.name: total(player)}) for player in whole])
