"""What each pane shows, as plain data."""

from typing import NamedTuple

from redbook.rules.core.seats import Sight
from redbook.rules.towers.scoring import final_count, pad, trade
from redbook.rules.towers.state.position import Entry, Gift, Player, Quest, State
from redbook.rules.towers.tiles import quests

_LAST_LINES = 100  # of the pad: more than a pane has room for


class Cards(NamedTuple):
    players: tuple[Player, ...]
    scores: dict[str, int]
    towers: bool
    goods: tuple[str, ...]
    over: bool


def cards(sight: Sight[State]) -> Cards:
    state = sight.state
    return Cards(state.players, pad.scores(state), state.uses("tower"), tuple(trade.traded(state)), state.over)


class Chart(NamedTuple):
    colours: dict[str, str]  # by player, in the order of their digits
    entries: tuple[Entry, ...]  # those that count


def chart(sight: Sight[State]) -> Chart:
    state = sight.state
    return Chart({p.name: p.colour for p in state.players}, tuple(entry for entry in state.pad if not entry.struck))


class Standing(NamedTuple):
    place: int
    digit: int
    name: str
    colour: str
    total: int
    kinds: dict[str, int]


class Standings(NamedTuple):
    final: bool
    rows: tuple[Standing, ...]  # best first


def standings(sight: Sight[State]) -> Standings:
    state = sight.state
    totals, kinds = pad.scores(state), pad.by_kind(state)
    places = pad.places(totals)
    rows = [
        Standing(places[p.name], digit, p.name, p.colour, totals[p.name], kinds[p.name])
        for digit, p in enumerate(state.players, 1)
    ]
    return Standings(state.over, tuple(sorted(rows)))


class PadLine(NamedTuple):
    number: int
    entry: Entry
    gains: str


def pad_line(state: State, number: int) -> PadLine:
    return PadLine(number, state.pad[number - 1], pad.gains(state, state.pad[number - 1]))


def last_lines(sight: Sight[State]) -> tuple[PadLine, ...]:
    return tuple(pad_line(sight.state, number) for number in range(1, len(sight.state.pad) + 1)[-_LAST_LINES:])


class Chain(NamedTuple):
    out: tuple[Quest, ...]
    last: Quest | None  # whose arrow stands
    rule: str  # that tile's own
    to_come: tuple[str, ...]
    others_to_come: int
    where: tuple[str, ...]  # the next goes, and the fallbacks


def chain(sight: Sight[State]) -> Chain:
    state, last = sight.state, quests.last(sight.state)
    rule, to_come = quests.own_rule(state, last.tile) if last else "", tuple(quests.to_come(state))
    return Chain(state.quests, last, rule, to_come, quests.others_to_come(state), tuple(quests.where(state)))


class Gifts(NamedTuple):
    tiles: tuple[Gift, ...]
    tower: bool | None  # whether it is surrounded; None while it gives nothing


def gifts(sight: Sight[State]) -> Gifts:
    return Gifts(sight.state.gifts, sight.state.tower_gift_taken if sight.state.uses("tower") else None)


class Progress(NamedTuple):
    steps: tuple[str, ...]
    step: str
    guidance: str


def progress(sight: Sight[State]) -> Progress | None:
    """Of the final count, while it is open."""
    state = sight.state
    return Progress(tuple(final_count.steps(state)), state.stage, final_count.guidance(state)) if state.stack else None


PANES = (cards, chart, standings, last_lines, chain, gifts, progress)
