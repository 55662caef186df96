"""A seat's page, in parts that are pushed as they change."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

from markupsafe import Markup

from redbook.rules.core.deeds import Shows, Topic
from redbook.rules.core.events import Event
from redbook.rules.core.seats import WATCH, Sight
from redbook.rules.core.words import sentence
from redbook.tui.phone.pages import asking
from redbook.tui.phone.pages.blocks import Note, Stat, Stats, card
from redbook.tui.phone.pages.drawing import Recent, draw, macro
from redbook.tui.phone.pages.look import MAP, Advice, Look, Pane, Pause, look_of
from redbook.tui.phone.pages.marks import OFFERED
from redbook.tui.phone.pages.reading import Own
from redbook.tui.phone.scene import Scene

WORKING = "<!--working-->"  # in place of advice: the page dims what it has until the new comes
_LOG_TAIL = 12
_MOST_REMINDERS = 3
_MORE, _WHOLE_LOG = Shows(Own.EVERYTHING), Shows(Topic.LOG)
_views: defaultdict[tuple[str, str], Recent[object]] = defaultdict(Recent)  # by game and part
_drawings: defaultdict[tuple[str, str], Recent[str]] = defaultdict(Recent)


def _in_view(scene: Scene, look: Look[Any]) -> Iterator[Pane | Advice]:
    for tab in look.tabs(scene.game, scene.sight):
        yield from look.pages.get(tab, ())


def _pane(game: str, pane: Pane, sight: Sight[Any], live: bool) -> str:
    view = _views[game, pane.id].get(sight, lambda: pane.view(sight))
    return _drawings[game, pane.id].get((live, view), lambda: str(draw(pane.draw(view), live)))


@lru_cache(maxsize=256)
def _entry(number: int, events: tuple[Event, ...]) -> str:
    return macro("page", "entry")(number, events)


@lru_cache(maxsize=64)
def _frame(name: str, *about: object) -> str:
    return macro("page", name)(*about)


def parts(scene: Scene) -> dict[str, str]:
    """By the id of the element that each fills."""
    game, sight, state, look = scene.game, scene.sight, scene.sight.state, look_of(scene.game.key)
    live, found = sight.seat.name != WATCH, {}
    for pane in _in_view(scene, look):
        if isinstance(pane, Advice):
            found[pane.id] = WORKING if state.odds else ""
        else:
            found[pane.id] = _pane(game.key, pane, pane.sight(sight), live)
    tabs = tuple((tab, look.labels.get(tab, tab.title())) for tab in (*look.tabs(game, sight), "log"))
    entries = [_entry(*logged) for logged in reversed(scene.log(last=_LOG_TAIL))]
    deeds = asking.likely(game, look, sight)
    reminders = map(Note, game.reminders(state)[:_MOST_REMINDERS] if look.reminds and not game.ending(state) else ())
    found |= {
        "head": _frame("head", scene.title, game.headline(state), sentence(scene.label), scene.trouble),
        "large": "" if live else draw([Stats(tuple(Stat(*each) for each in game.large(state)))]),
        "reminders": draw([card("Remember", *reminders)]),
        "entries": "".join(entries),
        "latest": "".join(entries[:1]),
        "ask": _frame("ask", asking.ask(game, look, sight)),
        "deeds": _drawings[game.key, "deeds"].get(deeds, lambda: draw([asking.deed_bar(deeds)])),
        "tabs": _frame("tabs", tabs, sight.page),
    }
    return {name: str(html) for name, html in found.items()}


def later(scene: Scene, pause: Pause) -> dict[str, str]:
    """The odds and the advice that are this seat's."""
    game, sight, look = scene.game, scene.sight, look_of(scene.game.key)
    slow = [pane for pane in _in_view(scene, look) if isinstance(pane, Advice) and sight.state.odds]
    found = {pane.id: [*pane.draw(game, sight, pause)] for pane in slow}
    OFFERED.keep(scene.base, [*found.values()])
    drawn = {name: str(draw(blocks, sight.seat.name != WATCH)) for name, blocks in found.items()}
    if found and sight.state.stack:
        drawn["ask"] = str(_frame("ask", asking.ask(game, look, sight, chain(*found.values()))))
    return drawn


def page(scene: Scene) -> str:
    look = look_of(scene.game.key)
    filled = defaultdict(Markup, {name: Markup(html) for name, html in parts(scene).items()})
    slots = {tab: [pane.id for pane in panes] for tab, panes in look.pages.items() if tab != MAP}
    live = scene.sight.seat.name != WATCH
    return macro("page", "document")(scene, filled, slots, Markup(look.backdrop()), live, _MORE, _WHOLE_LOG)


def offered(scene: Scene) -> list[object]:
    """All on the page that can be tapped."""
    game, sight, look = scene.game, scene.sight, look_of(scene.game.key)
    everyones: list[object] = [_WHOLE_LOG, look.fixed]
    if sight.seat.name == WATCH:
        return everyones
    panes = [[*pane.draw(pane.view(pane.sight(sight)))] for pane in _in_view(scene, look) if isinstance(pane, Pane)]
    return [*everyones, _MORE, asking.likely(game, look, sight), asking.ask(game, look, sight), panes]
