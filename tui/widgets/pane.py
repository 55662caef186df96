"""Widgets that draw lines of ink. One widget for many values paints far faster than one for each."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from redbook.tui.widgets.ink import Part, clipped, ink

if TYPE_CHECKING:
    from redbook.tui.screens.desk import Desk

S = TypeVar("S")
V = TypeVar("V")


class Sheet(Widget):
    ALLOW_SELECT = False

    @property
    def desk(self) -> "Desk":
        return cast("Desk", self.screen)

    def lines(self, width: int, height: int) -> Iterable[Part]:
        raise NotImplementedError

    def render(self) -> Content:
        width, height = self.content_size
        return Content("\n").join(clipped(line, width) for line in self.lines(max(width, 8), height))

    def on_click(self, event: events.Click) -> None:
        if intent := event.style.meta.get("intent"):
            event.stop()
            self.desk.clicked(intent)


class Pane(Sheet, Generic[S, V]):
    """Bound to the screen's reactive state through a frozen view, so it redraws only when its part changes."""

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
    view: reactive[Any] = reactive(None, init=False)

    def look(self, state: S) -> V:
        """The part of the state that it shows. It must compare equal when nothing visible changed."""
        raise NotImplementedError

    def draw(self, view: V, width: int, height: int) -> Iterable[Part]:
        raise NotImplementedError

    def title(self, view: V) -> Part:
        return self.heading

    def caption(self, view: V) -> Part:
        """For the bottom border."""
        return ""

    def on_mount(self) -> None:
        self.watch(self.screen, "state", self._follow)

    def _follow(self, state: S) -> None:
        self.view = self.look(state)

    def watch_view(self, view: V) -> None:
        if view is not None:
            self.border_title, self.border_subtitle = ink(self.title(view)), ink(self.caption(view))

    def lines(self, width: int, height: int) -> Iterable[Part]:
        return () if self.view is None else self.draw(self.view, width, height)
