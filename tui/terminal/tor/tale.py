"""A Council, a Skill Endeavour, a journey or the Fellowship phase, in the place of the objectives."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.core.parsing import spell
from redbook.rules.core.words import count, percent
from redbook.rules.tor.campaign import journeys, ventures
from redbook.rules.tor.state.campaign import Journey, Venture
from redbook.rules.tor.state.position import State
from redbook.rules.tor.table import campaign_menus
from redbook.rules.tor.table.tale import Tale
from redbook.tui.terminal.widgets.ink import (
    BAD,
    FAINT,
    FREE,
    GOLD,
    GOOD,
    MUTED,
    Part,
    at_most,
    chip,
    clickable,
    clipped,
    fit,
    flow,
    ink,
    track,
)
from redbook.tui.terminal.widgets.odds import bar
from redbook.tui.terminal.widgets.pane import Pane

ROWS = 5  # with the border
_LABEL = 11


def _row(label: str, *parts: Part) -> Content:
    return ink(fit((label, MUTED), _LABEL), *parts)


def _slots(value: int, length: int, width: int) -> Content:
    cell = min(9, (width - _LABEL - 8) // length - 1)
    if cell < 3:
        slots = track(min(value, length), length, FREE)
    else:
        slots = Content(" ").join(
            chip(f"{n:^{cell}}", FREE) if n <= value else ink((f"[{n:^{cell - 2}}]", FAINT))
            for n in range(1, length + 1)
        )
    return ink(slots, (f" {value}/{length}", "bold"))


def _venture(view: Tale, venture: Venture, width: int) -> Iterable[Content]:
    yield clickable(f"set {venture.kind}.score", _row("Successes", _slots(venture.score, venture.resistance, width)))
    if venture.left is None:
        rolls = ink("the Introduction decides" if venture.introducing else "no limit")
    else:
        rolls = ink(track(venture.left, venture.left, GOLD, "●", gap=" "), (f" {venture.left}", "bold"))
    yield clickable(f"set {venture.kind}.left", _row("Rolls left", rolls))
    if venture.result:
        yield _row("Outcome", (venture.result.title(), f"bold {GOOD if venture.result == 'success' else BAD}"))
    elif view.chance is not None:
        figure, assuming = f" {percent(view.chance)}", f" if the rest are like {view.assuming}, without Hope"
        yield _row("Chance", bar(view.chance, max(5, width // 8), GOOD), (figure, "bold"), (assuming, MUTED))


def _journey(view: Tale, way: Journey, width: int) -> Iterable[Content]:
    yield clickable("set journey.left", _row("Hexes", _slots(max(0, way.hexes - way.left), way.hexes, width)))
    changed = f"{way.delay:+} from events" if way.delay else ""
    facts = [changed, f"{way.hard} hard" if way.hard else "", "by road" if way.road else ""]
    facts += [f"Peril {each.rating} at hex {each.at}" for each in way.perils]
    facts.append(f"{count(way.dangers, 'event')} of Peril to come" if way.dangers else "")
    arrived = ("  Arrived", f"bold {GOOD}") if way.days is not None else ""
    yield _row("Takes", (count(view.days, "day"), "bold"), (f"  {', '.join(filter(None, facts))}", MUTED), arrived)
    roles = [ink((f"{role} ", MUTED), (names or "nobody", FREE)) for role, names in view.roles]
    yield clickable(opens(campaign_menus.setting_out), Content("  ").join(roles))


def _purses(view: Tale, width: int) -> Iterable[Content]:
    yield ink(("Skill and Adventure points", MUTED))
    chunks = [clickable(spell("train", name), (name, FREE), f" {s} and {a}") for name, s, a in view.purses]
    undertaken = [_row("Undertaken", ", ".join(view.undertakings))] if view.undertakings else []
    yield from at_most(flow(chunks, width, "   "), 2 - len(undertaken), width) + undertaken


class TalePane(Pane[State, Tale]):
    verbs = ("roll", "abandon", "onward", "train")

    def title(self, view: Tale) -> Part:
        if venture := view.venture:
            attitude = next(name for name, dice in ventures.AUDIENCES.items() if dice == venture.audience)
            about = f"{attitude.title()} audience" if venture.kind == "council" else f"{venture.risk.title()} risk"
            return f"{ventures.NAMES[venture.kind]} · {about}"
        if view.journey:
            return f"Journey · {journeys.LANDS[view.journey.land]}"
        return "Yule" if view.phase == "yule" else f"{view.phase.title()} phase"

    def caption(self, view: Tale) -> Part:
        return f"Fellowship {view.fellowship}"

    def draw(self, view: Tale, width: int, height: int) -> Iterable[Part]:
        if view.venture:
            lines = _venture(view, view.venture, width)
        else:
            lines = _journey(view, view.journey, width) if view.journey else _purses(view, width)
        return [clipped(line, width) for line in lines]
