"""The few things that every game's page is made of. Each has a macro of its name in templates/blocks.html.

A tone is a colour of static/page.css: free, shadow, gold, good, warn, bad, muted, or a player's own.
A block with an intent can be tapped, except by spectators.
"""

from collections.abc import Iterable, Iterator
from typing import Literal

from markupsafe import Markup
from msgspec import Struct

from redbook.rules.core.deeds import Intent

Shape = Literal["", "key", "die", "tile", "lit", "struck"]


class Block(Struct, frozen=True):
    def __bool__(self) -> bool:
        """Whether there is anything to draw."""
        return True


class Note(Block, frozen=True):
    text: str
    tone: str = "muted"

    def __bool__(self) -> bool:
        return bool(self.text)


class Row(Block, frozen=True):
    label: str
    value: str = ""
    note: str = ""
    tone: str = ""
    intent: Intent = ""
    starred: bool = False


class Track(Block, frozen=True):
    label: str
    value: int
    most: int | None
    tone: str = "gold"
    note: str = ""
    intent: Intent = ""
    nudges: tuple[str, ...] = ()  # the commands for one less and one more


class Bar(Block, frozen=True):
    label: str
    chance: float
    tone: str = "gold"
    note: str = ""
    intent: Intent = ""
    figure: str = ""  # in place of the chance as a percentage
    starred: bool = False


class Chip(Block, frozen=True):
    text: str
    tone: str = ""
    intent: Intent = ""
    shape: Shape = ""
    note: str = ""


class Chips(Block, frozen=True):
    label: str
    chips: tuple[Chip, ...]

    def __bool__(self) -> bool:
        return bool(self.chips)


class Stat(Block, frozen=True):
    label: str
    value: int | str
    tone: str = ""
    intent: Intent = ""


class Stats(Block, frozen=True):
    """Figures to read from across the table."""

    stats: tuple[Stat, ...]

    def __bool__(self) -> bool:
        return bool(self.stats)


class Button(Block, frozen=True):
    """It begins its intent or, with a `field`, gives its word as that field's answer."""

    label: str
    intent: Intent = ""
    note: str = ""
    why_not: str = ""
    shape: Shape = ""
    tone: str = ""
    figure: str = ""  # what advice makes of it
    place: str = ""  # tapping this region of the map taps it
    field: str = ""
    word: str = ""


class Buttons(Block, frozen=True):
    buttons: tuple[Button, ...]
    listed: bool = False  # one to a line

    def __bool__(self) -> bool:
        return bool(self.buttons)


class Card(Block, frozen=True):
    title: str
    blocks: tuple[Block, ...]
    aside: str = ""
    tone: str = ""
    paired: bool = False  # its blocks are short enough to stand two abreast
    folded: bool = False

    def __bool__(self) -> bool:
        return bool(self.blocks)


class Picture(Block, frozen=True):
    svg: Markup


class Pad(Block, frozen=True):
    """Keys that spell out a roll or a figure, as the last word of a command."""

    verb: str
    keys: tuple[Chip, ...]  # each spells its note, or else its text
    leading: int = 0  # so many faces come first, from other keys, as in 7,E:46
    lead_keys: tuple[Chip, ...] = ()


# The fields of a form. Each is sent back under its name, as a list of words.


class Count(Block, frozen=True):
    name: str
    label: str
    value: str = ""
    low: int = 0
    high: int = 99
    signed: bool = False
    tone: str = ""


class Words(Block, frozen=True):
    name: str
    label: str
    value: str = ""
    hint: str = ""
    secret: bool = False
    suggested: tuple[tuple[str, str], ...] = ()  # word and label
    adding: bool = False  # a suggestion is added to what is there


class Options(Block, frozen=True):
    name: str
    label: str
    options: tuple[tuple[str, str], ...]  # word and label
    held: tuple[str, ...] = ()
    several: bool = False
    figures: tuple[str, ...] = ()  # what advice makes of each

    def __bool__(self) -> bool:
        return bool(self.options)


class Sheet(Struct, frozen=True):
    """What opens over the foot of the page: a menu, a form or something to read."""

    title: str
    blocks: tuple[Block, ...]
    about: str = ""
    submit: str = ""  # the label of the button that enters its fields
    foreseen: tuple[Block, ...] = ()  # what entering it would do
    live: bool = False  # it is drawn again as its fields change
    stays: bool = False  # open after a command, and up to date
    search: bool = False
    pending: bool = False  # its odds are yet to be worked out
    centre: str | None = None  # it goes with the map, at this region if any


class Tab(Struct, frozen=True):
    """In place of a sheet, for what the page always holds."""

    name: str


def card(
    title: str, *blocks: Block | None, aside: str = "", tone: str = "", paired: bool = False, folded: bool = False
) -> Card:
    return Card(title, drawn(*blocks), aside, tone, paired, folded)


def drawn(*blocks: Block | None) -> tuple[Block, ...]:
    return tuple(block for block in blocks if block)


def within(blocks: Iterable[Block | None]) -> Iterator[Block]:
    """With those that cards hold, in place of the cards."""
    for block in drawn(*blocks):
        yield from within(block.blocks) if isinstance(block, Card) else (block,)


def chips(label: str, *each: Chip | None) -> Chips:
    return Chips(label, tuple(chip for chip in each if chip))


def dice(faces: tuple[int, ...], target: int = 7) -> list[Chip]:
    return [Chip(str(face), "good" if face >= target else "", shape="die") for face in faces]


def throw(label: str, faces: tuple[int, ...], target: int, to_come: int = 0) -> Chips:
    """A roll's faces, or the dice that are still to be thrown."""
    return Chips(label, tuple(dice(faces, target) or [Chip("?", "muted", shape="key")] * to_come))


def joined(*facts: str) -> str:
    return " · ".join(filter(None, facts))
