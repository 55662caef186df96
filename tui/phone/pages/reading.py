"""The sheets that every game has: menus, all that can be done, the check against the board, the log and the rules."""

from collections.abc import Hashable, Iterable, Sequence
from enum import Enum, auto
from typing import Any

from msgspec.structs import replace

from redbook.rules.core import offering
from redbook.rules.core.common import STRIKE
from redbook.rules.core.data import shipped
from redbook.rules.core.deeds import Deed, Intent, Menu, Shows, Topic, opens
from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.parsing import FORM
from redbook.rules.core.seats import WATCH, Sight
from redbook.rules.core.words import sentence
from redbook.saves.history import said
from redbook.tui.phone.pages.blocks import Block, Button, Buttons, Card, Note, Row, Sheet, card, drawn
from redbook.tui.phone.scene import Scene

MANY = 12  # a longer list can be searched
_SHORT = 12  # labels this short, and bare, stand side by side
_MOST_ENTRIES = 1000
WORKING_OUT = "Working out the odds…"


class Own(Enum):
    EVERYTHING = auto()
    COMMANDS = auto()
    RULES = auto()


def buttons(each: Iterable[Button]) -> Buttons:
    found = tuple(each)
    return Buttons(found, any(b.note or b.why_not or b.figure or len(b.label) > _SHORT for b in found))


def button(deed: Deed) -> Button:
    return Button(sentence(deed.label), deed.leads_to, deed.note, deed.why_not)


def menu(led: Menu, figures: Sequence[str] = ()) -> Sheet:
    """`figures` are what advice makes of each deed."""
    each = [replace(button(deed), figure=figures[n] if figures else "") for n, deed in enumerate(led.deeds)]
    barred = [one for one in each if one.why_not] if len(each) > 2 * MANY else []
    open_now = [one for one in each if not (barred and one.why_not)]
    blocks = drawn(buttons(open_now), card("Not now", buttons(barred), folded=True)) or (
        Note("Nothing here is for this seat now."),
    )
    return Sheet(led.title, blocks, led.about, search=len(each) > MANY)


def grouped(blocks: Iterable[tuple[str, Block]]) -> tuple[Card, ...]:
    groups: dict[str, list[Block]] = {}
    for group, block in blocks:
        groups.setdefault(group, []).append(block)
    return tuple(card(group, *each) for group, each in groups.items())


def every_deed(game: Game[Any], sight: Sight[Any]) -> list[Deed]:
    """Of every page, since all are a tap away."""
    sights = [replace(sight, page=page) for page in game.pages(sight.state)]
    found = {(deed.id, deed.intent): deed for each in sights for deed in offering.open_deeds(game, each)}
    return offering.with_reasons(game, sight, found.values())


def _everything(game: Game[Any], sight: Sight[Any]) -> Sheet:
    more = [
        Deed(Shows(Own.RULES), "the rules in brief", group="Every game"),
        Deed(Shows(Own.COMMANDS), "any other command", group="Every game"),
    ]
    groups: dict[str, list[Button]] = {}
    for deed in every_deed(game, sight) + more:
        groups.setdefault(deed.group, []).append(button(deed._replace(label=deed.note or deed.label, note="")))
    cards = (card(group, Buttons(tuple(each), listed=True)) for group, each in groups.items())
    return Sheet("All that you can do", tuple(cards), search=True)


def _commands(game: Game[Any], sight: Sight[Any]) -> Sheet:
    deeds = [Deed(f"{verb} {FORM}", verb, each.help) for verb, each in sorted(game.commands.items())]
    return menu(Menu("Which command?", [d for d in deeds if not offering.objection(game, sight, d.intent)]))


def check(title: str, sight: Sight[Any], figures: Iterable[Figure]) -> Sheet:
    own = [figure for figure in figures if sight.seat.plays(figure.seat)]
    rows = ((f.group, Row(f.label, f.shown(sight.state), intent=f.correction)) for f in own)
    return Sheet(title, grouped(rows), "Tap a figure to correct it.", stays=True, search=True)


def _changes(sight: Sight[Any], number: int) -> Menu:
    deeds = [
        Deed(f"amend {number}", "Type another command in its place"),
        Deed(f"amend {number} {STRIKE}", "Strike it out"),
    ]
    return Menu(f"Entry {number}", deeds, "What follows it is worked out again.")


def _log(scene: Scene) -> Sheet:
    live, logged = scene.sight.seat.name != WATCH, reversed(scene.log(last=_MOST_ENTRIES))
    rows = [Row(f"{n}. {said(events)}", intent=opens(_changes, n) if live else "") for n, events in logged]
    cut = f"The last {_MOST_ENTRIES} entries. " if scene.entries > _MOST_ENTRIES else ""
    about = cut + ("Tap an entry to change it." if live and rows else "")
    return Sheet("The log", drawn(*rows) or (Note("Nothing has happened yet."),), about, stays=True, search=True)


def _rules(game: Game[Any]) -> Sheet:
    topics: dict[str, str] = shipped(f"redbook.rules.{game.key}", "reference.toml")
    rows = (Row(topic, note=" ".join(text.split()), tone="gold") for topic, text in topics.items())
    return Sheet("The rules in brief", tuple(rows), search=True)


def sheet(scene: Scene, topic: Hashable) -> Sheet | Intent | None:
    game, sight = scene.game, scene.sight
    match topic:
        case Own.EVERYTHING:
            return _everything(game, sight)
        case Own.COMMANDS:
            return _commands(game, sight)
        case Own.RULES:
            return _rules(game)
        case Topic.CHECK:
            return check("Check against the board", sight, game.figures(sight.state))
        case Topic.LOG:
            return _log(scene)
    return None
