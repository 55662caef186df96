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


class Learner:
    """Keeps the library in step with one sitting, so that a piece that was mistyped and mended isn't offered later."""

    def __init__(self) -> None:
        self.new: dict[tuple[str, Piece], bool] = {}  # first seen in this sitting, and whether each is held

    def learn(self, before: State, after: State) -> None:
        held, earlier = _pieces(after), _pieces(before)
        drawn = [each for each in held if not self.new.get(each, each in earlier)]
        wrong = [each for each, was_held in self.new.items() if was_held and each not in held]
        if not drawn and not wrong and _noted(before) == _noted(after):
            return
        known, noted = recall(), _noted(after)
        old = [(feature, piece) for feature, pieces in known.pieces.items() for piece in pieces]
        kept = [each for each in dict.fromkeys(old + drawn) if each not in wrong]
        pieces = {feature: tuple(piece for f, piece in kept if f == feature) for feature, _ in kept}
        tiles = tuple(dict.fromkeys(known.quest_tiles + noted.quest_tiles))
        memory.remember(_FILE, replace(noted if noted.table else known, quest_tiles=tiles, pieces=pieces))
        self.new |= {each: True for each in drawn if each not in old} | dict.fromkeys(wrong, False)

    def forget(self, feature: str, piece: Piece) -> None:
        known = recall()
        kept = tuple(each for each in known.pieces.get(feature, ()) if each != piece)
        memory.remember(_FILE, replace(known, pieces=known.pieces | {feature: kept}))
        self.new.pop((feature, piece), None)
