"""The map: its land, drawn once; the pieces on it; and what a tap on a region leads to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from textwrap import wrap

from markupsafe import Markup
from msgspec.structs import replace

from redbook.rules.core import offering
from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, Shows, opens
from redbook.rules.core.game import Game
from redbook.rules.core.seats import WATCH, Sight
from redbook.rules.core.words import percent
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import army_menus, battle_counsel
from redbook.rules.wotr.table.atlas import Browsing, OnMap, atlas, attacks, place, ring_region
from redbook.tui.phone.pages import reading
from redbook.tui.phone.pages.blocks import Block, Buttons, Picture, Row, Sheet, drawn
from redbook.tui.phone.pages.drawing import Recent, macro
from redbook.tui.phone.pages.look import Entered
from redbook.tui.phone.pages.wotr.land import HEIGHT, MIDDLES, WIDTH, land

BROWSING = Shows(Browsing())
_regions = {name: Recent[str]() for name in MAP}
_LETTERS = 10  # to a line of a region's name


@cache
def backdrop() -> str:
    names = {name: wrap(region.name, _LETTERS, break_long_words=False) for name, region in MAP.items()}
    return macro("map", "backdrop")(WIDTH, HEIGHT, land(), MAP, MIDDLES, names, BROWSING)


@dataclass(frozen=True)
class Position:
    """Equal for as long as the pieces stand still, which spares most commands a drawing."""

    pieces: tuple[object, ...]
    state: State = field(compare=False)


def position(sight: Sight[State]) -> Position:
    state = sight.state
    return Position((state.board, state.captured, state.sieges, state.region, state.in_mordor), state)


def _pieces_in(state: State, name: str) -> str:
    """A march changes two regions, and the rest are drawn already."""
    people = [who for who, where in state.board.characters.items() if where == name]
    facts = (
        state.board.followed,
        state.board.figures.get(name),
        people,
        name in state.captured,
        state.siege_of(name),
        ring_region(state) == name,
    )
    return _regions[name].get(facts, lambda: macro("map", "region")(name, place(state, name), MIDDLES[name]))


def pieces(view: Position) -> Iterator[Block]:
    state = view.state
    held = {*state.board.figures, *state.board.characters.values(), *(siege.region for siege in state.sieges)}
    marked = [_pieces_in(state, name) for name in MAP if name in held or name in (*state.captured, ring_region(state))]
    yield Picture(macro("map", "pieces")(WIDTH, HEIGHT, Markup("".join(marked))))


def on_map(game: Game[State], sight: Sight[State], topic: OnMap, entered: Entered) -> Sheet | Intent:
    """Each deed that stands for a region is also tapped there."""
    if not isinstance(menu := offering.follow(game, sight, topic.menu), Menu):
        return menu
    battles = attacks(sight, topic.origin, topic.side) if topic.side else {}
    odds = dict.fromkeys(battles, "…")
    if battles and entered.pause:
        chances = battle_counsel.attack_chances(tuple(battles.values()), entered.pause)
        odds = {region: f"{percent(chance)} to win" for region, chance in zip(battles, chances, strict=True)}
    deeds = [*menu.deeds]
    if topic.side:
        deeds.append(Deed(opens(army_menus.region, topic.origin), f"More in {REGIONS[topic.origin]}…"))
    each = [replace(reading.button(deed), place=deed.id if deed.id in MAP else "") for deed in deeds]
    each = [replace(one, figure=odds[one.place], tone="bad") if one.place in odds else one for one in each]
    pending, search = bool(battles) and not entered.pause, len(each) > 2 * reading.MANY
    blocks = drawn(Buttons(tuple(each), listed=True))
    return Sheet(menu.title, blocks, menu.about, search=search, pending=pending, centre=topic.origin)


def tapped(game: Game[State], sight: Sight[State], name: str) -> Sheet | Intent:
    """The orders of the seat's army there or, if it has none, what stands there and what can be done."""
    there = place(sight.state, name)
    menu = offering.follow(game, sight, opens(army_menus.region, name))
    deeds = menu.deeds if isinstance(menu, Menu) and sight.seat.name != WATCH else ()
    orders = [d.intent for d in deeds if isinstance(d.intent, Shows) and isinstance(d.intent.topic, OnMap)]
    if len(orders) == 1 and any(stack.units and sight.seat.plays(stack.side) for stack in there.stacks):
        return orders[0]
    stacks = (Row(stack.figures, tone=stack.side) for stack in there.stacks)
    ring = Row("The Fellowship", note=atlas(sight.state).fellowship, tone="gold") if there.fellowship else None
    blocks = drawn(*stacks, ring, reading.buttons(reading.button(d) for d in deeds if d.intent != NOTHING))
    return Sheet(there.name, blocks, there.about, centre=name)
