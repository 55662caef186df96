"""War of the Ring's pages, and its own sheets."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from redbook.rules.core import offering
from redbook.rules.core.deeds import Intent, verb_of
from redbook.rules.core.game import Game
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.content.regions import MAP as BOARD
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_menus, journey_advice, packing, views
from redbook.rules.wotr.table.atlas import Browsing, OnMap
from redbook.rules.wotr.table.cards_left import CardsLeft
from redbook.rules.wotr.table.counting import Counting
from redbook.tui.phone.pages import reading
from redbook.tui.phone.pages.blocks import Block, Button, Count, Note, Options, Row, Sheet, Tab, drawn
from redbook.tui.phone.pages.fields import foreseen, number
from redbook.tui.phone.pages.look import MAP, Advice, Counsel, Entered, Look, Pane, Pause, Shown
from redbook.tui.phone.pages.wotr import advice, atlas, battle, cards, war


def _fight(sight: Sight[State]) -> tuple[views.Fight, tuple[str, ...]]:
    return views.fight(sight), tuple(filter(sight.seat.plays, SIDES))


def _hunt(sight: Sight[State]) -> views.HuntView:
    """Without what its odds are read from, since they come later."""
    return views.hunt(Sight(replace(sight.state, odds=False), sight.seat))


def _counting(game: Game[State], sight: Sight[State], topic: Counting, entered: Entered) -> Sheet | Intent:
    ticked = topic.ticked if entered.fields is None else tuple(entered.words("with"))
    counts = {
        row: min(row.most, number(entered.word(row.label, start))) if row.rank else int(row.name in ticked)
        for row, start in topic.counts.items()
    }
    intent = topic.intent(counts)
    if entered.done:
        return intent
    counters = [Count(row.label, row.label, str(n), 0, row.most) for row, n in counts.items() if row.rank]
    company = Options("with", "With", tuple((row.name, row.label) for row in counts if not row.rank), ticked, True)
    outcome = foreseen(game, sight, intent) if isinstance(intent, str) else ()
    return Sheet(topic.title, drawn(*counters, company), "", "Enter", outcome, live=True)


def _packing(state: State) -> Sheet:
    rows = ((item.group, Row(item.label, item.value, intent=item.edit)) for item in packing.items(state))
    return Sheet("Pack up, or lay out again", reading.grouped(rows), stays=True, search=True)


def _hand(game: Game[State], sight: Sight[State], hand: battle_menus.Hand, pause: Pause | None) -> Sheet:
    menu = battle_menus.hand(sight, hand.role, hand.card)
    menu = menu._replace(deeds=offering.with_reasons(game, sight, menu.deeds))
    sheet = reading.menu(menu, advice.card_figures(sight, hand, pause) if pause else ())
    return replace(sheet, pending=not pause)


def _slowly(title: str, blocks: Callable[[Pause], Iterable[Block]], pause: Pause | None) -> Sheet:
    found = drawn(*blocks(pause)) if pause else (Note(reading.WORKING_OUT),)
    return Sheet(title, found, stays=True, pending=not pause)


class WotrLook(Look[State]):
    pages: ClassVar = {
        "board": (
            Advice("decision", advice.decision),
            Pane("fellowship", views.fellowship, war.fellowship),
            Pane("hand", cards.held, cards.hand, own=True),
            Pane("hunt", _hunt, war.hunt),
            Advice("journey", advice.journey),
            Pane("sides", views.sides, war.sides),
            Pane("victory", views.conquests, war.victory),
            Pane("politics", views.politics, war.politics),
            Pane("cast", views.cast, war.cast),
        ),
        "battle": (Pane("armies", _fight, battle.armies, own=True), Advice("counsel", advice.battle)),
        MAP: (Pane("pieces", atlas.position, atlas.pieces),),
    }
    labels: ClassVar = {"board": "Table"}
    fixed = (atlas.BROWSING,)

    def tabs(self, game: Game[State], sight: Sight[State]) -> Sequence[str]:
        return [*game.pages(sight.state), *([] if sight.state.calculator else [MAP])]

    def backdrop(self) -> str:
        return atlas.backdrop()

    def dressed(self, button: Button) -> Button:
        if verb_of(button.intent) == "tile" and button.label in tiles.TILES:
            return replace(button, shape="tile", tone=war.tile_tone(button.label))
        return replace(button, place=button.word) if button.word in BOARD else button

    def counsel(self, game: Game[State], sight: Sight[State], verb: str) -> Callable[[Pause], Counsel] | None:
        asked, topic = journey_advice.ask(sight), journey_advice.TOPICS.get(verb)
        return partial(advice.beside_choices, game, asked, topic) if asked and topic in asked.topics else None

    def sheet(self, game: Game[State], sight: Sight[State], topic: Hashable, entered: Entered) -> Shown:
        pause = entered.pause
        match topic:
            case Browsing():
                region = entered.word("place")
                return atlas.tapped(game, sight, REGIONS.find(region)) if region else Tab(MAP)
            case OnMap():
                return atlas.on_map(game, sight, topic, entered)
            case Counting():
                return _counting(game, sight, topic, entered)
            case cards.Noting():
                return cards.noting(sight)
            case CardsLeft():
                return cards.left(sight)
            case packing.Packing():
                return _packing(sight.state)
            case battle_menus.Hand():
                return _hand(game, sight, topic, pause)
            case views.Odds.HUNT:
                return _slowly("The Hunt and the Ring", lambda p: advice.journey_in_full(game, sight, p), pause)
            case views.Odds.BATTLE:
                return _slowly("The odds of the battle", lambda p: advice.battle_in_full(game, sight, p), pause)
            case views.Odds.WAR:
                return _slowly("The ways to a conquest", lambda p: advice.conquests(sight, p), pause)
        return None


LOOK = WotrLook()
