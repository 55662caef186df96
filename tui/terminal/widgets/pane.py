"""Widgets that draw lines of ink. One widget for many values paints far faster than one for each."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar, cast

from rich.segment import Segment
from textual import events
from textual.cache import LRUCache
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from redbook.rules.core.deeds import Intent
from redbook.rules.core.seats import Sight
from redbook.tui.terminal.widgets.ink import BLANK, Part, fit, ink, key_hint

S = TypeVar("S")
V = TypeVar("V")
_LEAST_WIDTH = 18  # a pane squeezed below this in mid-resize is cropped, so its sums never go negative


class Host(Protocol):
    """The screen, as its widgets know it."""

    @property
    def dialogs(self) -> Sequence[object]: ...
    @property
    def plain(self) -> bool: ...
    @property
    def watching(self) -> bool: ...

    def key_for(self, usual: str) -> str: ...
    def clicked(self, intent: Intent) -> None: ...
    def redraw(self) -> None: ...


class Sheet(Widget):
    ALLOW_SELECT = False

    _drawn: list[Strip] | None = None
    _drawn_at = Size()
    _framed: tuple[Region, list[Strip]] | None = None  # with the border, as last asked for
    _strips: LRUCache[object, Strip] | None = None

    @property
    def host(self) -> Host:
        return cast(Host, self.screen)

    def hint(self, usual: str, label: str, intent: Intent = "", style: str = "") -> Content:
        """A key as the player has it, and what it does. Spectators have no such key, and see nothing."""
        return BLANK if self.host.watching else key_hint(self.host.key_for(usual), label, intent, style)

    def lines(self, width: int, height: int) -> Iterable[Part]:
        raise NotImplementedError

    def _draw(self) -> list[Strip]:
        width, height = self._drawn_at = self.size
        lines = [*self.lines(max(width, _LEAST_WIDTH), max(height, 1))] if width else []
        return [self._rendered(ink(line), width) for line in (lines + [BLANK] * height)[:height]]

    def _rendered(self, line: Content, width: int) -> Strip:
        """Kept, since most lines outlast a key, and the log's only move up a row."""
        if self._strips is None:
            self._strips = LRUCache(256)
        if (strip := self._strips.get(key := (line.plain, tuple(line.spans), width))) is None:
            runs = fit(line, width).render(self.visual_style, end="", parse_style=self.app.stylesheet.parse_style)
            strip = self._strips[key] = Strip([Segment(text, style.rich_style) for text, style in runs], width)
        return strip

    def redraw(self) -> None:
        """Repaints only the lines that changed."""
        old, width = self._drawn, self.size.width
        if old is None:
            return  # a repaint is due already; asking again for a hidden pane would cost a whole layout
        if self.size != self._drawn_at:
            self.refresh()
            return
        self._drawn = new = self._draw()
        if changed := [Region(0, y, width, 1) for y, (was, now) in enumerate(zip_longest(old, new)) if was is not now]:
            self.refresh(*changed)

    def refresh(self, *regions: Region, **how: bool) -> Self:
        self._framed = None
        if not regions and how.get("repaint", True):
            self._drawn = None
        return super().refresh(*regions, **how)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._drawn = self._framed = self._strips = None

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks every widget whenever one of them is repainted."""
        if self._drawn is None or self.size != self._drawn_at:
            self._drawn, self._framed = self._draw(), None
        if not self._framed or self._framed[0] != crop:
            self._framed = crop, super().render_lines(crop)
        return self._framed[1]

    def render_line(self, y: int) -> Strip:
        return self._drawn[y] if self._drawn else Strip.blank(0)

    def on_click(self, event: events.Click) -> None:
        if intent := event.style.meta.get("intent"):
            event.stop()
            self.host.clicked(intent)


class Pane(Sheet, Generic[S, V]):
    """Bound to the screen's reactive sight through a frozen view, so it redraws only when its part changes."""

    DEFAULT_CSS = """
    Pane {
        width: 1fr;
        height: 1fr;
        padding: 0 1;
        border: round $rule;
        border-title-color: $primary;
        border-title-style: bold;
        border-subtitle-color: $muted;
    }
    """

    heading: ClassVar[str] = ""
    verbs: ClassVar[tuple[str, ...]] = ()  # the commands that it shows the subject of; their dialogs keep clear of it
    view: reactive[Any] = reactive(None, init=False, repaint=False)
    _labels = (BLANK, BLANK)

    def __init__(self, look: Callable[[Sight[S]], V], id: str | None = None) -> None:
        """`look` is one of the game's `panes`. Its result must compare equal when nothing visible changed."""
        super().__init__(id=id)
        self.look = look

    def draw(self, view: V, width: int, height: int) -> Iterable[Part]:
        raise NotImplementedError

    def title(self, view: V) -> Part:
        return self.heading

    def caption(self, view: V) -> Part:
        """For the bottom border."""
        return ""

    def on_mount(self) -> None:
        self.watch(self.screen, "sight", self._follow)

    def _follow(self, sight: Sight[S]) -> None:
        self.view = self.look(sight)

    def watch_view(self, view: V) -> None:
        labels = (BLANK, BLANK) if view is None else (ink(self.title(view)), ink(self.caption(view)))
        if not all(map(Content.is_same, labels, self._labels)):
            self.border_title, self.border_subtitle = self._labels = labels
        self.redraw()

    def lines(self, width: int, height: int) -> Iterable[Part]:
        return () if self.view is None else self.draw(self.view, width, height)
