"""The odds of the Hunt, the Ring and a battle, with the advice that is this seat's."""

from collections.abc import Iterator

from msgspec.structs import replace

from redbook.rules.core.deeds import NOTHING, Shows
from redbook.rules.core.game import Game
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import percent, sentence
from redbook.rules.wotr.odds import hunt_odds
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_counsel, battle_menus, card_counsel, conquest, journey_advice
from redbook.rules.wotr.table.comparisons import Comparison
from redbook.rules.wotr.table.views import Odds
from redbook.tui.phone.pages.blocks import Bar, Block, Card, Note, Row, card, joined
from redbook.tui.phone.pages.look import Counsel, Pause

_BEST_CARDS, _TURNS = 4, 5


def compared(table: Comparison, most: int | None = None, lead: int = 0) -> Card:
    """The figure in a row's `lead` column stands out, and the others follow its label."""
    rows: list[Block] = []
    for row in table.rows[:most]:
        others = [*zip(table.columns, row.figures, strict=True)]
        _, first = others.pop(lead)
        note = joined(*(f"{column}: {figure}" for column, figure in others if figure), row.note)
        label, tone = sentence(row.label), row.side or "gold"
        if row.chance is None:
            rows.append(Row(label, first, note, tone, row.intent, row.starred))
        else:
            rows.append(Bar(label, row.chance, tone, note, row.intent, first, row.starred))
    return card(table.title, *rows, Note(table.note), aside=table.columns[lead] if table.rows else "")


def battle(game: Game[State], sight: Sight[State], pause: Pause) -> Iterator[Block]:
    for table in battle_counsel.advice(battle_counsel.prospect(sight), pause):
        yield compared(table, _BEST_CARDS)


def battle_in_full(game: Game[State], sight: Sight[State], pause: Pause) -> Iterator[Block]:
    tables = battle_counsel.advice(battle_counsel.prospect(sight), pause)
    yield from map(compared, tables)
    yield Note(battle_counsel.ASSUMED if tables else "There are no odds to show now.")


def conquests(sight: Sight[State], pause: Pause) -> Iterator[Block]:
    for front in (each for each in conquest.fronts(sight) if sight.advised(each.side)):
        report = conquest.report(front, pause)
        summary = compared(report.summary._replace(title=report.title, note=report.note), lead=-1)
        yield replace(summary, tone=report.side)
        for brief, way in zip(report.summary.rows, report.ways, strict=True):
            yield card(f"How to take {brief.label}", Note(way.title), *compared(way, lead=-1).blocks, folded=True)
    yield Note(conquest.why_not(sight) or conquest.ASSUMED)


def card_figures(sight: Sight[State], hand: battle_menus.Hand, pause: Pause) -> list[str]:
    """What each deed of that menu of Combat cards is worth."""
    if not (holding := card_counsel.holding(sight, battle_menus.open_to_cards(sight.state), hand.role)):
        return []
    valued = card_counsel.valued(holding, pause)
    deeds = battle_menus.hand(sight, hand.role, hand.card).deeds
    worths = valued.for_menu(deeds, hand.card)
    return [valued.figure(worth) if worth else "" for worth in worths]


def _choices(advice: journey_advice.Advice) -> Card:
    bars = (
        Bar(
            sentence(label),
            journey.destroyed,
            "free",
            joined(journey_advice.turn_words(journey), because),
            "" if intent == NOTHING else intent,
            percent(journey.destroyed, 1),
            starred,
        )
        for label, intent, journey, starred, because in advice.options
    )
    return card(advice.title, *bars, Note(advice.note), aside="Ring destroyed")


def beside_choices(game: Game[State], asked: journey_advice.Asked, topic: str | None, pause: Pause) -> Counsel:
    def figure(option: journey_advice.Option) -> str:
        star = " ★" if option.starred else ""
        return f"{percent(option.journey.destroyed, 1)}{star}"

    options = journey_advice.advise(game, asked, topic, pause).options
    rest = (f"{option.label}: {figure(option)}" for option in options if not option.word)
    return Counsel(
        joined("The chance that the Ring is destroyed", *rest), {option.word: figure(option) for option in options}
    )


def _next_moves(state: State) -> Iterator[Bar]:
    for label, move in hunt_odds.move_rows(state):
        what, chance = ("stopped", move.stopped) if state.in_mordor else ("found", move.found)
        yield Bar(f"{label}: {what}", chance, "shadow", f"revealed {percent(move.revealed)} · damage {move.damage:.1f}")


def decision(game: Game[State], sight: Sight[State], pause: Pause) -> Iterator[Block]:
    """For a question that is open, so it stands above the tracks."""
    if sight.state.stack and (asked := journey_advice.ask(sight)) and asked.pressing:
        yield _choices(journey_advice.advise(game, asked, asked.pressing, pause))


def journey(game: Game[State], sight: Sight[State], pause: Pause) -> Iterator[Block]:
    if asked := journey_advice.ask(sight):
        found = journey_advice.advise(game, asked, None, pause).journey
        ring = Bar("Ring destroyed", found.destroyed, "free", journey_advice.turn_words(found), Shows(Odds.HUNT))
        yield card("Odds", next(_next_moves(asked.state)), ring)


def journey_in_full(game: Game[State], sight: Sight[State], pause: Pause) -> Iterator[Block]:
    if not (asked := journey_advice.ask(sight)):
        yield Note("There are no odds to show now.")
        return
    found = journey_advice.advise(game, asked, None, pause).journey
    turns = (Bar(f"By turn {turn}", chance, "free") for turn, chance in journey_advice.by_turn(found, _TURNS))
    ring = Bar("Ring destroyed", found.destroyed, "free", journey_advice.margin_words(found))
    yield from (_choices(journey_advice.advise(game, asked, topic, pause)) for topic in asked.topics)
    yield card("The Hunt", *_next_moves(asked.state))
    yield card("The Ring", ring, *turns, Note(journey_advice.assumed(asked.state)))
