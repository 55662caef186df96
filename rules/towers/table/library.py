"""What is remembered for later games: the printed map pieces, other parts' quest tiles, and the last table."""

from collections import Counter
from typing import Annotated, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from redbook.rules.core import limits
from redbook.rules.core.arguments import Text
from redbook.rules.core.commands import command
from redbook.rules.core.memory import Memory
from redbook.rules.core.objections import Invalid
from redbook.rules.core.parsing import quote
from redbook.rules.core.play import Play
from redbook.rules.core.schema import within
from redbook.rules.core.words import listed
from redbook.rules.towers.content.quest_tiles import TILES
from redbook.rules.towers.state.position import Feature, Piece, State
from redbook.rules.towers.tiles import maps


class Known(Piece, frozen=True, omit_defaults=True):
    """A printed piece. It is forgotten when its last draw is taken back; one without a count stays."""

    draws: Annotated[int, within(0, 10**9)] = 0


class Library(Struct, frozen=True):
    table: tuple[str, ...] = ()  # the last game's players
    colours: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()
    quest_tiles: tuple[str, ...] = ()
    pieces: dict[Feature, tuple[Known, ...]] = {}


def printed(piece: Piece) -> Known:
    """Without its gift tile or its draws, so that two that read alike are equal."""
    return replace(Known(**asdict(piece)), tile=None, draws=0)


class _Lesson(NamedTuple):
    table: Library  # with only its players, colours and modules
    quest_tiles: list[str]
    pieces: Counter[tuple[str, Known]]


def _recounted(pieces: tuple[Known, ...], piece: Known, change: int) -> tuple[Known, ...]:
    found = next((each for each in pieces if printed(each) == piece), None)
    if not found:
        return (*pieces, replace(piece, draws=change)) if change > 0 else pieces
    if not found.draws:
        return pieces
    if found.draws + change <= 0:
        return tuple(each for each in pieces if each is not found)
    return tuple(replace(each, draws=each.draws + change) if each is found else each for each in pieces)


class LibraryMemory(Memory[State, Library]):
    """A correction is one piece taken back and another drawn, so a mistyped piece isn't offered later."""

    file = "two-towers"
    kind = Library

    def lesson(self, state: State) -> _Lesson:
        players = state.players
        return _Lesson(
            Library(tuple(p.name for p in players), tuple(p.colour for p in players), state.modules),
            [quest.tile for quest in state.quests if quest.tile not in TILES],
            Counter((feature, printed(piece)) for p in players for feature, piece in p.map.items()),
        )

    def keep(self, kept: Library, before: State, after: State) -> Library:
        was, now, pieces = self.lesson(before), self.lesson(after), dict(kept.pieces)
        now.pieces.subtract(was.pieces)
        for (feature, piece), change in now.pieces.items():
            pieces[feature] = _recounted(pieces.get(feature, ()), piece, change)
        named = [tile for tile in now.quest_tiles if tile not in was.quest_tiles]
        return replace(
            now.table if after.players and now.table != was.table else kept,
            quest_tiles=tuple(dict.fromkeys([*kept.quest_tiles, *named])),
            pieces={feature: known for feature, known in pieces.items() if known},
        )

    take_back = keep


@command("Stop offering a map piece that is remembered from earlier games.", reads_files=True, after_end=True)
def forget(
    play: Play[State],
    type_: maps.Type,
    number: Annotated[int, maps.SIGNED, "Its number"],
    *,
    effect: Annotated[str, Text("its effect", limits.COMMAND), "Its effect, where several have that number"] = "",
) -> None:
    raise Invalid("Only a saved game can read files.")


def without(kept: Library, feature: str, number: int, effect: str) -> Library:
    known = kept.pieces.get(feature, ())
    numbered = {piece: maps.effects(feature, piece) for piece in known if piece.number == number}
    meant = [piece for piece, text in numbered.items() if effect in ("", text)]
    if not numbered:
        raise Invalid(f"No {feature} piece with the number {number} is remembered.")
    if len({numbered[piece] for piece in meant}) != 1:
        raise Invalid(f"Say which: {listed((f'effect={quote(text)}' for text in numbered.values()), 'or')}.")
    return replace(kept, pieces=kept.pieces | {feature: tuple(piece for piece in known if piece not in meant)})
