"""What is remembered for later games: the printed map pieces, other parts' quest tiles, and the last table."""

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.towers.quest_tiles import TILES
from redbook.rules.towers.state import Feature, Piece, State
from redbook.saves import memory

_FILE = "two-towers"


class Library(Struct, frozen=True):
    table: tuple[str, ...] = ()  # the last game's players
    colours: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()
    quest_tiles: tuple[str, ...] = ()
    pieces: dict[Feature, tuple[Piece, ...]] = {}


def recall() -> Library:
    return memory.recall(Library, _FILE)


def printed(piece: Piece) -> Piece:
    """Without what belongs to one game."""
    return replace(piece, tile=None)


def _pieces(state: State) -> list[tuple[str, Piece]]:
    return [(feature, printed(piece)) for player in state.players for feature, piece in player.map.items()]


def _noted(state: State) -> Library:
    return Library(
        tuple(player.name for player in state.players),
        tuple(player.colour for player in state.players),
        state.modules,
        tuple(quest.tile for quest in state.quests if quest.tile not in TILES),
    )


def learn(before: State, after: State) -> None:
    drawn = [each for each in _pieces(after) if each not in _pieces(before)]
    if not drawn and _noted(before) == _noted(after):
        return
    known, noted = recall(), _noted(after)
    pieces = dict(known.pieces)
    for feature, piece in drawn:
        pieces[feature] = tuple(dict.fromkeys([*pieces.get(feature, ()), piece]))
    tiles = tuple(dict.fromkeys(known.quest_tiles + noted.quest_tiles))
    memory.remember(_FILE, replace(noted if noted.table else known, quest_tiles=tiles, pieces=pieces))


def forget(feature: str, piece: Piece) -> None:
    known = recall()
    kept = tuple(each for each in known.pieces.get(feature, ()) if each != piece)
    memory.remember(_FILE, replace(known, pieces=known.pieces | {feature: kept}))
