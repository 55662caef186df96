"""The end of the log, always in view."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from textual.content import Content
from textual.reactive import reactive

from redbook.rules.core import events
from redbook.rules.core.deeds import Shows, Topic
from redbook.rules.core.seats import Seat
from redbook.saves.history import Entry
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, WARN, Part, at_most, clickable, ink, wrap
from redbook.tui.terminal.widgets.pane import Sheet

_STYLES: dict[type, str] = {
    events.Reminded: f"italic {WARN}",
    events.Noted: "italic",
    events.Corrected: WARN,
    events.Forced: WARN,
    events.Warned: f"bold {WARN}",
    events.Began: f"bold {GOLD}",
    events.Ended: f"bold reverse {GOLD}",
}


def told(happened: Iterable[events.Event], plain: str = "") -> Content:
    return Content(" ").join(ink((event.text, _STYLES.get(type(event), plain))) for event in happened if event.text)


@lru_cache(maxsize=128)  # an entry is drawn again at every one that follows it
def _paragraph(happened: tuple[events.Event, ...], newest: bool, width: int, height: int) -> list[Content]:
    first, *rest = wrap(told(happened, "" if newest else MUTED), width - 2)
    said = [ink(("▸ ", GOLD) if newest else ("· ", FAINT), first), *(ink("  ", line) for line in rest)]
    return [clickable(Shows(Topic.LOG), line) for line in (at_most(said, height, width) if newest else said)]


class LogPane(Sheet):
    seat = reactive(Seat())  # the log is told as it hears it
    entries: reactive[Sequence[Entry]] = reactive((), repaint=False)
    warned = reactive(False, repaint=False)  # the foot shows the last entry's warnings, so they are left out here

    def watch_entries(self) -> None:
        self.redraw()

    def watch_warned(self) -> None:
        self.redraw()

    def lines(self, width: int, height: int) -> Iterable[Part]:
        lines: list[Content] = []
        for age, entry in enumerate(reversed(self.entries)):
            if len(lines) >= height:
                break
            heard = self.seat.hears(entry.events)
            if self.warned and not age:
                heard = tuple(each for each in heard if not isinstance(each, events.Warned))
            lines = _paragraph(heard, not age, width, height) + lines
        return lines[-height:] or [("What happens is written here.", FAINT)]
