"""The Hunt tiles. A tile is spelled as its value (E Eye, D die), then r for Reveal and s for Stop."""

import re
from collections import Counter
from collections.abc import Iterable

from redbook.rules.core.limits import shown
from redbook.rules.core.names import DASHES, Names
from redbook.rules.core.objections import Invalid
from redbook.rules.wotr.content.boxes import BOXES
from redbook.rules.wotr.content.events import EVENTS

STANDARD = tuple(tile for contents in BOXES.values() for tile in contents.get("tiles", ()))
_BRINGERS = [card for card in EVENTS.values() if card.tile]
BLUE = tuple(card.tile or "" for card in _BRINGERS if card.side == "free")
RED = tuple(card.tile or "" for card in _BRINGERS if card.side == "shadow")
SPECIAL = BLUE + RED
CARDS = {tile: " or ".join(card.title for card in _BRINGERS if card.tile == tile) for tile in SPECIAL}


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
