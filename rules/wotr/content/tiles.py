"""The Hunt tiles. A tile is spelled as its value (E Eye, D die), then r for Reveal and s for Stop."""

import re
from collections import Counter
from collections.abc import Iterable

from redbook.rules.core.limits import shown
from redbook.rules.core.names import DASHES, Names
from redbook.rules.core.objections import Invalid

STANDARD = ("3", "3", "3", "2", "2", "2r", "1", "1", "1r", "1r", "0r", "0r", "Er", "Er", "Er", "Er")
BLUE = ("0", "0", "-1", "-2")
RED = ("Ds", "Ers", "3s", "1rs")
SPECIAL = BLUE + RED
CARDS = {
    "0": "Elven Cloaks or Elven Rope",
    "-1": "Sméagol Helps Nice Master",
    "-2": "Phial of Galadriel",
    "Ds": "Shelob's Lair",
    "Ers": "The Ring is Mine!",
    "3s": "On, On They Went",
    "1rs": "Give it to Uss!",
}


class _Tiles(Names):
    """Tiles match whole: a prefix or a dropped hyphen would turn one tile into another."""

    def exactly(self, word: str) -> str | None:
        spelled = word.strip().lower().translate(DASHES).replace("sr", "rs").replace("eye", "e")
        spelled = {"e": "er", "d": "ds"}.get(spelled, spelled)
        return next((tile for tile in self if tile.lower() == spelled), None)

    def find(self, word: str) -> str:
        if (tile := self.exactly(word)) is None:
            raise Invalid(f"There is no {self.sort} {shown(word)}. It can be {self.listed(self, 'or')}.")
        return tile


TILES = _Tiles("Hunt tile", STANDARD + SPECIAL)
SPECIAL_TILES = _Tiles("special tile", SPECIAL)
_PLACES = {tile: place for place, tile in enumerate(TILES)}


def is_eye(tile: str) -> bool:
    return tile[0] == "E"


def is_die(tile: str) -> bool:
    return tile[0] == "D"


def reveals(tile: str) -> bool:
    return "r" in tile


def stops(tile: str) -> bool:
    return "s" in tile


def damage_of(tile: str, eye: int, die: int = 0) -> int:
    return eye if is_eye(tile) else die if is_die(tile) else int(tile.rstrip("rs"))


def mean_damage(tile: str, eye: int) -> float:
    return 3.5 if is_die(tile) else damage_of(tile, eye)


def describe(tile: str) -> str:
    value = "Eye" if is_eye(tile) else "die" if is_die(tile) else tile.rstrip("rs")
    return value + (", Reveal" if reveals(tile) else "") + (", Stop" if stops(tile) else "")


def in_order(tiles: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(tiles, key=_PLACES.__getitem__))


def without(tiles: Iterable[str], *gone: str) -> tuple[str, ...]:
    return in_order((Counter(tiles) - Counter(gone)).elements())


def read_tiles(text: str) -> tuple[str, ...]:
    words = [word for word in re.split(r"[\s,]+", text) if word and word.lower() != "none"]
    return in_order(map(TILES.find, words))


def check_supply(key: str, tiles: Iterable[str], supply: Iterable[str]) -> None:
    if extra := without(tiles, *supply):
        raise Invalid(f"{key}: there are not that many tiles. Too many: {' '.join(extra)}.")
