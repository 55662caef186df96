"""Two Towers on a phone: the scores, the tiles and the pad, and a sheet for each thing that scores."""

from collections.abc import Hashable, Iterator
from typing import ClassVar

from redbook.rules import Invalid
from redbook.rules.core.deeds import Intent, opens
from redbook.rules.core.game import Game
from redbook.rules.core.parsing import FORM, spell
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, sentence
from redbook.rules.towers.content.box import FEATURES
from redbook.rules.towers.content.quest_tiles import ARROW_GLYPHS, label
from redbook.rules.towers.state.position import MOST, Player, State
from redbook.rules.towers.table import editors, menus, tile_menus, views
from redbook.rules.towers.table.tallies import Layout, tally_line
from redbook.rules.towers.tiles import maps
from redbook.tui.phone.pages.blocks import (
    Bar,
    Block,
    Chip,
    Count,
    Note,
    Options,
    Row,
    Sheet,
    Stat,
    Stats,
    card,
    chips,
    drawn,
    joined,
)
from redbook.tui.phone.pages.fields import foreseen, number
from redbook.tui.phone.pages.look import Entered, Look, Pane, Shown

_LAST_LINES = 8


def _holdings(view: views.Cards, player: Player) -> str:
    facts = [f"{feature} {maps.effects(feature, piece, True)}" for feature, piece in player.map.items()]
    if view.towers:
        facts += [count(player.towers, "tower"), f"{player.black_towers} black" if player.black_towers else ""]
        facts.append(count(len(player.prisoners), "prisoner") if player.prisoners else "")
    return joined(*facts, *(f"{n} {good}" for good in view.goods if (n := player.goods.get(good))))


def _scores(view: views.Cards) -> Iterator[Block]:
    scores = Stats(tuple(Stat(p.name, view.scores[p.name], p.colour, menus.points(p.name)) for p in view.players))
    yield card("Scores", scores or Note("Nobody is seated yet."), aside="final" if view.over else "")


def _held(view: views.Cards) -> Iterator[Block]:
    held = [Row(p.name, note=facts, tone=p.colour) for p in view.players if (facts := _holdings(view, p))]
    yield card("Map pieces and holdings", *held)


def _count(view: views.Progress | None) -> Iterator[Block]:
    if view:
        steps = (Chip(step, "gold", shape="lit") if step == view.step else Chip(step) for step in view.steps)
        yield card("Final count", chips("", *steps), Note(view.guidance, ""))


def _quest(view: views.Chain) -> Iterator[Block]:
    out = (Chip(f"{ARROW_GLYPHS[q.arrow]} {label(q.tile)}" if q.arrow else label(q.tile), "gold") for q in view.out)
    ways = zip(("Next", "Or else", "Or else"), view.where if view.to_come or view.others_to_come else (), strict=False)
    yield card(
        "Quest",
        chips("", *out, *(Chip(label(tile), "muted") for tile in view.to_come)),
        *(Row(lead, note=sentence(way)) for lead, way in ways),
        Note(f"{sentence(label(view.last.tile))}: {view.rule}" if view.last and view.rule else ""),
        aside=f"{len(view.out)} out, {len(view.to_come) + view.others_to_come} to come",
    )


def _gifts(view: views.Gifts) -> Iterator[Block]:
    def side(name: str, gift: int) -> Chip:
        if name in view.tiles[gift - 1].finished:
            return Chip(name, "muted", f"set gift.{gift}", "struck")
        return Chip(name, "gold", opens(tile_menus.side, name, gift))

    laid = (chips(str(n), *(side(name, n) for name in FEATURES)) for n in range(1, len(view.tiles) + 1))
    tower = "" if view.tower is None else f"tower gift {'taken' if view.tower else 'still to win'}"
    yield card("Map gift tiles", *laid, aside=tower)


def _line(line: views.PadLine, intent: Intent = "") -> Row:
    what = f"{line.number}. {line.entry.what}"
    return (
        Row(what, "struck out", tone="muted", intent=intent)
        if line.entry.struck
        else Row(what, line.gains, "", "", intent)
    )


def _pad(view: tuple[views.PadLine, ...]) -> Iterator[Block]:
    yield card("The pad", *map(_line, reversed(view[-_LAST_LINES:])))


def _standings(view: views.Standings) -> Iterator[Block]:
    best = max((row.total for row in view.rows), default=0)
    for row in view.rows:
        kinds = (Chip(kind, note=str(points)) for kind, points in row.kinds.items() if points)
        total = Bar("Points", max(0, row.total) / max(1, best), row.colour, figure=str(row.total))
        yield card(f"{row.place}. {row.name}", total, chips("", *kinds), tone=row.colour)


def _whole_pad(state: State) -> Sheet:
    lines = [views.pad_line(state, n) for n in range(len(state.pad), 0, -1)]
    rows = (_line(line, spell("restore" if line.entry.struck else "strike", line.number)) for line in lines)
    blocks = drawn(*rows) or (Note("Nothing is scored yet."),)
    return Sheet("The pad", blocks, "Tap an entry to strike it out, or to restore it.", stays=True, search=True)


def _who(state: State, layout: Layout, entered: Entered) -> Block:
    if layout.contested and not layout.alone:
        counts = [
            Count(f"who {p.name}", p.name, entered.word(f"who {p.name}"), 0, MOST, tone=p.colour) for p in state.players
        ]
        return card(layout.who, *counts)
    names = tuple((player.name, player.name) for player in state.players)
    return Options("who", layout.who, names, tuple(entered.words("who")), several=not layout.alone)


def _tally(game: Game[State], sight: Sight[State], layout: Layout, entered: Entered) -> Sheet | Intent:
    state, names = sight.state, [player.name for player in sight.state.players]
    typed = {field.name: entered.word(field.name) for field in layout.figures}
    flags = {field.name: sentence(field.label) for field in layout.flags}
    ticked = [*layout.ticked]
    if entered.fields is not None:
        ticked = [flag for flag in layout.ticked if flag not in flags] + entered.words("flags")
    strengths = {name: number(entered.word(f"who {name}")) or int(name in entered.words("who")) for name in names}
    line = tally_line(game.commands, state, layout, typed, ticked, strengths, entered.words("pigs"))
    if entered.done:
        if not line:
            lacking = [field.label for field in layout.figures if not field.key and not typed[field.name]]
            raise Invalid(f"Still to be filled in: {(lacking or [layout.who])[0]}")
        return line
    blocks = drawn(
        *(Count(field.name, sentence(field.label), typed[field.name], 0, 999) for field in layout.figures),
        Options("flags", "", tuple(flags.items()), tuple(ticked), several=True),
        _who(state, layout, entered),
        Options("pigs", "Pigs", tuple((n, n) for n in names if layout.pigs), tuple(entered.words("pigs")), True),
    )
    return Sheet(layout.title, blocks, "", "Score", foreseen(game, sight, line) if line else (), live=True)


class TowersLook(Look[State]):
    pages: ClassVar = {
        "scores": (
            Pane("scores", views.cards, _scores),
            Pane("count", views.progress, _count),
            Pane("pad", lambda sight: views.last_lines(sight)[-_LAST_LINES:], _pad),
            Pane("held", views.cards, _held),
            Pane("quest", views.chain, _quest),
            Pane("gifts", views.gifts, _gifts),
        ),
        "chart": (Pane("standings", views.standings, _standings),),
    }
    labels: ClassVar = {"chart": "Standings"}

    def sheet(self, game: Game[State], sight: Sight[State], topic: Hashable, entered: Entered) -> Shown:
        match topic:
            case Layout():
                return _tally(game, sight, topic, entered)
            case editors.PlainPoints(player, False):
                return f"{spell('points', player)} {FORM}"
            case editors.PadLines():
                return _whole_pad(sight.state)
        return None


LOOK = TowersLook()
