"""The Hunt Box, the pool tile by tile, and the cards on the table."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from textual.content import Content

from redbook.rules.core.deeds import Intent, Shows, opens
from redbook.rules.core.dice import spell_target
from redbook.rules.core.words import count, percent
from redbook.rules.wotr.game import GAME
from redbook.rules.wotr.odds import hunt_odds
from redbook.rules.wotr.state.position import Damage, Reveal, State
from redbook.rules.wotr.table import card_menus, journey_advice, menus, views
from redbook.rules.wotr.table.journey_advice import Advice, Asked
from redbook.rules.wotr.table.views import (
    HuntView,
    Odds,
)
from redbook.rules.wotr.turn import table_cards
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    FAINT,
    FREE,
    MUTED,
    SHADOW,
    WARN,
    Part,
    apart,
    at_most,
    clickable,
    clipped,
    flow,
    ink,
)
from redbook.tui.terminal.widgets.odds import bar
from redbook.tui.terminal.widgets.pane import Pane
from redbook.tui.terminal.wotr.journey import WORKING, comparison, headline
from redbook.tui.terminal.wotr.style import tile_chip, tile_face

_TILES, _ODDS = opens(menus.tiles), Shows(Odds.HUNT)


def _advise(question: tuple[Asked, str | None], pause: Callable[[], None] = lambda: None) -> Advice:
    return journey_advice.advise(GAME, *question, pause)


def _move_line(state: State) -> Content:
    if not state.hunt.entered:
        moves = [move for _, move in hunt_odds.move_rows(state)]
        if state.in_mordor:
            return ink(("Damage with 1, 2, 3 dice: ", MUTED), " ".join(f"{move.damage:.1f}" for move in moves))
        return ink(("Found with 1, 2, 3 dice: ", MUTED), " ".join(percent(move.found) for move in moves))
    move = hunt_odds.move(state)
    figures: list[Part] = [(" revealed ", MUTED), percent(move.revealed), (" damage ", MUTED), f"{move.damage:.1f}"]
    if state.in_mordor:
        return ink(("Stopped ", MUTED), (percent(move.stopped), "bold"), *figures)
    return ink(("Found ", MUTED), bar(move.found, 6, SHADOW), (f" {percent(move.found)}", "bold"), *figures)


def _at_a_choice(asked: Asked | None) -> bool:
    return bool(asked and isinstance(asked.state.hunt_step, Damage | Reveal))


class HuntPane(Pane[State, HuntView]):
    heading = "Hunt"
    verbs = ("allocate", "eyes", "tile", "hits", "special", "undraw", "remove", "redraw", "discard")

    def __init__(self) -> None:
        super().__init__(views.hunt)
        # A dialog may ask about another decision than the one that the pane shows.
        self._pressing, self._other = BackgroundOdds(self, _advise), BackgroundOdds(self, _advise)

    def advice(self, topic: str | None) -> Advice | None:
        """None while it is worked out."""
        if not (asked := self.view and self.view.odds):
            return None
        return (self._pressing if topic == asked.pressing else self._other).get((asked, topic))

    def starred(self, wait: bool) -> Intent | None:
        """Of the answers to a Hunt's question."""
        asked = self.view and self.view.odds
        if not (asked and asked.pressing and asked.state.hunting):
            return None
        advice = self.advice(asked.pressing) or (_advise((asked, asked.pressing)) if wait else None)
        return advice.star if advice else None

    def advises_in(self, verb: str) -> Callable[[], Advice | None] | None:
        """For that command's picker, if its decision is open."""
        asked, topic = self.view and self.view.odds, journey_advice.TOPICS.get(verb)
        return partial(self.advice, topic) if asked and topic in asked.topics else None

    def caption(self, view: HuntView) -> Part:
        tiles, hint = f"{count(len(view.pool), 'tile')} in the pool", self.hint("O", "odds", _ODDS)
        return ink(tiles, " · ", hint) if hint and view.odds else tiles

    def draw(self, view: HuntView, width: int, height: int) -> Iterable[Part]:
        asked, roomy = view.odds, height >= 9
        piles = [("Waiting", view.waiting), ("Drawn", view.hunt.drawn), ("Out", view.hunt.removed)]
        cards = [clickable(opens(card_menus.card, card), (table_cards.title(card), WARN)) for card in view.cards]
        aside = [part for title, tiles in piles if tiles for part in _pile(title, tiles)]
        on_table = flow([("Cards", MUTED), *cards], width) if cards else []
        if len(on_table) > (3 if roomy else 1):
            on_table = flow([clipped(card, max(4, (width + 1) // len(cards) - 1)) for card in cards], width, " ")[:1]
        # On a small screen the piles give way first, and then the odds shrink; the pool and the cards stay in view.
        spare = height - 1 - len(_chips(view.pool, width, roomy)) - len(on_table)
        most = 6 if height > 11 and _at_a_choice(asked) else 4 if roomy or not aside or _at_a_choice(asked) else 3
        odds = [clickable(_ODDS, line) for line in self._odds(asked, width, max(1, min(spare, most)))]
        room = height - len(odds) - len(on_table)
        box, below, faces = self._box(view, width), flow(aside, width, " "), _faces(view.pool, width)
        tiles = faces if roomy and 1 + len(faces) + len(below) <= room else _chips(view.pool, width, roomy)
        lines = [box, *tiles, *at_most(below, room - 1 - len(tiles), width)] if room > 1 + len(tiles) else [box, *tiles]
        lines = at_most(lines, room, width)
        return [*lines, *on_table, *[ink()] * (room - len(lines)), *odds]

    def _odds(self, asked: Asked | None, width: int, height: int) -> list[Content]:
        """Always that many lines, so that nothing jumps when the advice comes in."""
        if not self.host.dialogs:
            self._other.cancel()
        if not asked:
            self._pressing.cancel()
            return []
        lines = (
            [_move_line(asked.state)] if height > 2 and asked.pressing != "route" and not _at_a_choice(asked) else []
        )
        if not (advice := self.advice(asked.pressing)):
            lines.append(WORKING)
        elif height <= 2 and _at_a_choice(asked) and advice.options:
            lines += comparison(advice, width, height)
        else:
            lines += [headline(advice.journey, width), *comparison(advice, width, height - len(lines) - 1)]
        return lines + [BLANK] * (height - len(lines))

    def _box(self, view: HuntView, width: int) -> Content:
        held = view.hunt
        dice = ink(("◉" * held.shadow_dice, SHADOW), ("◇" * held.moves, f"bold {FREE}"))
        least, most = view.limits
        empty = ink(("empty" if held.entered else f"allocate {least}–{most}", FAINT))
        box = clickable(opens(menus.box), "Box ", dice or empty)
        if view.target is None:
            return apart(box, (f"an Eye is worth {held.shadow_dice + held.moves}", MUTED), width)
        toggles = [
            clickable(
                _ODDS if view.mapped else f"hunters {who}",
                (f" ■{label}", SHADOW) if getattr(held, who) else (f" □{label}", FAINT),
            )
            for who, label in (("nazgul", "Nazgûl"), ("army", "army"))
        ]
        walls = (" ■Stronghold" if width > 50 else " ■hold") if view.stronghold else ""
        return apart(
            ink(box, (f" on {spell_target(view.target)}" if dice else "", MUTED)), ink(*toggles, (walls, SHADOW)), width
        )


@lru_cache(maxsize=4)  # the pane is drawn far more often than the pool changes
def _chips(tiles: tuple[str, ...], width: int, roomy: bool) -> list[Content]:
    return flow([clickable(_TILES, tile_chip(tile, roomy)) for tile in tiles], width, " ")


@lru_cache(maxsize=4)
def _faces(tiles: tuple[str, ...], width: int) -> list[Content]:
    faces, across = [tile_face(tile) for tile in tiles], width // 5
    rows = [faces[start : start + across] for start in range(0, len(faces), across)]
    return [clickable(_TILES, *parts) for row in rows for parts in zip(*row, strict=True)]


def _pile(title: str, tiles: tuple[str, ...]) -> list[Content]:
    shown = [tile_chip(tile) if title == "Waiting" else ink(tile) for tile in tiles]
    return [clickable(_TILES, part) for part in (ink((title, MUTED)), *shown)]
