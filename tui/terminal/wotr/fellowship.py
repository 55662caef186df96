"""The Fellowship, and the Characters outside it."""

from collections.abc import Iterable
from functools import lru_cache

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.core.words import count
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, GUIDES, level
from redbook.rules.wotr.content.regions import REGIONS, to_mordor
from redbook.rules.wotr.state.position import CRACK_OF_DOOM, MOST_CORRUPTION, MOST_PROGRESS, State
from redbook.rules.wotr.table import menus
from redbook.rules.wotr.table.views import (
    Cast,
    Fellowship,
)
from redbook.tui.terminal.widgets.ink import (
    FAINT,
    FREE,
    GOLD,
    GOOD,
    MUTED,
    SHADOW,
    SIDE_STYLES,
    Part,
    at_most,
    clickable,
    fit,
    flow,
    ink,
    track,
    wrap,
)
from redbook.tui.terminal.widgets.large import tall
from redbook.tui.terminal.widgets.pane import Pane


class FellowshipPane(Pane[State, Fellowship]):
    heading = "Fellowship"
    verbs = ("declare", "guide", "separate", "lose", "corruption")

    def draw(self, view: Fellowship, width: int, height: int) -> Iterable[Part]:
        lines = [*self._tracks(view, width, height)]
        if height < len(lines) + 3:
            return lines
        step = ("Progress", view.progress, FREE) if view.mordor is None else ("on the Mordor Track", view.mordor, FREE)
        figures, plain = [("Corruption", view.corruption, SHADOW), step], self.host.plain
        rows = [
            ink(
                *(
                    fit(ink((tall(value, plain)[row], f"bold {style}"), (f" {label}" if row == 1 else "", MUTED)), 26)
                    for label, value, style in figures
                )
            )
            for row in range(3)
        ]
        return [*lines, *[""] * (height - len(lines) - 3), *(row.rstrip() for row in rows)]

    def _tracks(self, view: Fellowship, width: int, height: int) -> Iterable[Part]:
        gap = " " if width >= 52 else ""
        boxes = track(view.corruption, MOST_CORRUPTION, SHADOW, gap=gap)
        nudges = [
            clickable(f"corruption {sign}1", (f" {sign} ", f"bold {GOLD}"))
            for sign in ("" if self.host.watching else "-+")
        ]
        yield ink(
            clickable("set corruption", "Corruption ", boxes, (f"{view.corruption:>3}", "bold"), ("/12 ", MUTED)),
            *nudges,
        )
        seen = (
            clickable("set hidden", ("hidden", GOOD))
            if view.hidden
            else clickable("hide", ("REVEALED", f"bold reverse {SHADOW}"))
        )
        if view.mordor is None:
            steps = track(view.progress, MOST_PROGRESS, FREE, "◆", "·", gap)
            yield ink(clickable("set progress", "Progress   ", steps, (f"{view.progress:>3}", "bold")), "     ", seen)
            far = (
                f" · {count(to_mordor(view.region), 'region')} to Mordor"
                if width > 46
                else f" · {to_mordor(view.region)} to Mordor"
            )
            yield clickable("set region", (REGIONS[view.region], "bold"), (far, MUTED))
        else:
            here = ink(("●", f"bold {FREE}"))
            marks = [
                here if step == view.mordor else ink(("▲", SHADOW) if step == CRACK_OF_DOOM else (str(step), FAINT))
                for step in range(CRACK_OF_DOOM + 1)
            ]
            yield ink(
                clickable("set mordor", "Mordor     ", ink(("────" if gap else "──", FAINT)).join(marks)), "    ", seen
            )
            yield (f"{count(CRACK_OF_DOOM - view.mordor, 'step')} to the Crack of Doom", "bold")
        if height > 6:
            yield ""
        yield from _company(view.companions, view.guide, width)
        if height > 6 and (ability := CAST[view.guide].as_guide):
            yield from wrap((f"Guide: {ability}.", MUTED), width)


def _companion(name: str, guides: bool) -> Content:
    label = (f"★{GUIDES[name]}", f"bold {GOLD}") if guides else GUIDES[name]
    return clickable("guide" if name == "gollum" else opens(menus.character, name), label, (f" {level(name)}", MUTED))


@lru_cache(maxsize=4)  # the tracks change far more often
def _company(companions: tuple[str, ...], guide: str, width: int) -> list[Content]:
    return flow([_companion(name, name == guide) for name in companions or ("gollum",)], width)


def _cast(view: Cast, placed: bool) -> dict[str, list[Content]]:
    def standing(name: str) -> Content:
        place = f" {REGIONS[view.places[name]]}" if placed and name in view.places else ""
        return clickable(opens(menus.character, name), (CHARACTERS[name], SIDE_STYLES[CAST[name].side]), (place, MUTED))

    groups = {
        "On the map": [*map(standing, view.in_play)],
        "Can enter": [clickable(opens(menus.character, name), CHARACTERS[name]) for name in view.ready],
        "Fallen": [clickable("set eliminated", (CHARACTERS[name], f"strike {MUTED}")) for name in view.eliminated],
    }
    return {title: names for title, names in groups.items() if names}


class CastPane(Pane[State, Cast]):
    heading = "Characters"
    verbs = ("enter", "kill")

    def draw(self, view: Cast, width: int, height: int) -> Iterable[Part]:
        for placed in (True, False):
            groups = _cast(view, placed).items()
            if (
                len(lines := [line for title, names in groups for line in flow([(title, MUTED), *names], width)])
                <= height
            ):
                break
        return at_most(lines, height, width) or [("Nobody is on the map yet.", FAINT)]


class CastLine(Pane[State, Cast]):
    """The Characters, where there is only a row for them. Who can enter comes first, since that is news."""

    def draw(self, view: Cast, width: int, height: int) -> Iterable[Part]:
        title = clickable(opens(menus.characters), ("Characters", "bold $primary"))
        for placed in (True, False):
            groups = _cast(view, placed)
            ready = [ink(("(", GOLD), name, (" can enter)", GOLD)) for name in groups.get("Can enter", [])]
            fallen = [ink(("✗", MUTED), name) for name in groups.get("Fallen", [])]
            names: list[Part] = [*ready, *groups.get("On the map", []), *fallen]
            if len(lines := flow([title, *(names or [("none is on the map yet", FAINT)])], width)) == 1:
                break
        return at_most(lines, 1, width)
