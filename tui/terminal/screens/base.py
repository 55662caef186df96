"""What both screens are: a header, a stage with dialogs over it, and a foot that shows the keys."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Protocol, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

from redbook.rules.core.deeds import Intent
from redbook.rules.core.limits import COMMAND, printable
from redbook.rules.core.words import sentence
from redbook.saves import Session
from redbook.tui.settings import Settings
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog
from redbook.tui.terminal.widgets.ink import GOLD, Part, clickable, flow, ink, key_hint, key_name
from redbook.tui.terminal.widgets.pane import Sheet

_BOX_WIDTH = 84
_LEAST_ROOM = 8  # a dialog gives up rows to keep clear of its subject, but no more than this
_PAD = ("1234567890/+-,:", "abcdefghijklmnopqrstuvwxyz")


class RedbookApp(Protocol):
    """The app, as its screens know it."""

    settings: Settings

    def play(self, session: Session) -> None: ...
    def show_start(self) -> None: ...
    def switch_theme(self) -> str: ...


class Strip(Sheet):
    """Lines that it is handed. It asks for a new layout only when their number changes."""

    _lines: Sequence[Part] = ()

    def show(self, lines: Sequence[Part], frame: int = 0) -> None:
        self._lines = lines
        self.styles.height = len(lines) + frame
        self.redraw()

    def lines(self, width: int, height: int) -> Iterable[Part]:
        return self._lines


class Stage(Container):
    BLANK = True


class BaseScreen(Screen[None]):
    BLANK = True
    HORIZONTAL_BREAKPOINTS: ClassVar = [(0, "-narrow"), (110, "-wide"), (160, "-vast")]  # type: ignore[misc]
    VERTICAL_BREAKPOINTS: ClassVar = [(0, "-short"), (35, "-tall")]  # type: ignore[misc]

    def __init__(self) -> None:
        super().__init__()
        self.dialogs: list[Dialog] = []
        self.message = ""  # shown in the foot until the next key
        self.drawn: object = None  # to tell whether a key did anything
        self.by_mouse = False  # since the last key; what must be typed can then be clicked
        self.head, self.box, self.ask, self.keybar = (Strip(id=name) for name in ("head", "dialog", "ask", "keys"))
        # Known from the start, the size spares the first frame a second styling and layout.
        for extent, steps in zip(self.app.size, (self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS), strict=True):
            self.add_class(max(step for step in steps if step[0] <= extent)[1], update=False)

    @property
    def redbook(self) -> RedbookApp:
        return cast(RedbookApp, self.app)

    @property
    def plain(self) -> bool:
        return self.redbook.settings.plain

    @property
    def watching(self) -> bool:
        return False

    def key_for(self, usual: str) -> str:
        """What to press for the action that usually has that key, for text that names it."""
        return usual

    def pad(self) -> Sequence[str]:
        """The rows of characters that could be typed now."""
        return _PAD if self.dialogs and self.dialogs[-1].takes_text else ()

    def stage(self) -> Iterable[Widget]:
        raise NotImplementedError

    def head_line(self, width: int) -> Content:
        raise NotImplementedError

    def ask_lines(self, width: int) -> Sequence[Part]:
        raise NotImplementedError

    def key_lines(self, width: int) -> Sequence[Part]:
        raise NotImplementedError

    def take_key(self, key: str) -> None:
        """A key that no dialog is open to take."""

    def begin(self, intent: Intent) -> None:
        """Does what a click stands for."""

    def click_row(self, row: int) -> None:
        """A click on a row that no dialog is open to take."""

    def compose(self) -> ComposeResult:
        yield self.head
        yield Stage(*self.stage(), self.box, id="stage")
        yield self.ask
        yield self.keybar

    def on_mount(self) -> None:
        self.redraw()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # a screen is shown only once, and was styled as it was mounted

    def on_resize(self) -> None:
        self.redraw()

    def open(self, dialog: Dialog) -> None:
        dialog.stage = self
        self.dialogs.append(dialog)

    def close(self, dialog: Dialog) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)

    def say(self, message: str) -> None:
        self.message = message

    def press(self, *keys: str) -> None:
        for key in keys:
            said = self.has_news
            if said and self.dialogs:
                self.say("")
                self.redraw()  # the dialog gets those rows back, which is not the key's doing
            before = self.drawn
            if not self.dialogs:
                self.take_key(key)
            elif key == "escape":
                self.dialogs.pop()
            else:
                self.dialogs[-1].press(key)
            self.after_key(key)
            self.redraw()
            if self.drawn == before and not self.has_news and not (said and key == "escape"):
                self.say(self.idle(key))
                self.redraw()

    def after_key(self, key: str) -> None:
        """Whoever took it."""

    @property
    def has_news(self) -> bool:
        return bool(self.message)

    @property
    def can_escape(self) -> bool:
        return bool(self.dialogs)

    def looks(self) -> object:
        """Whatever a key can change besides the dialogs."""
        return self.app.theme

    def idle(self, key: str) -> str:
        """Why the key did nothing."""
        if key in MOVES and self.dialogs:
            return "There is nothing further that way."
        return f"{sentence(key_name(key)) if len(key) > 1 else key} does nothing here. The keys that work are below."

    def paste(self, text: str) -> None:
        """Only into the dialog that is open: anywhere else its letters would be commands."""
        opened = self.dialogs[-1:]
        whole = opened and opened[0].paste(text)
        for letter in "" if whole else printable(" ".join(text.split()))[: COMMAND + 1]:
            if opened and self.dialogs[-1:] == opened:
                opened[0].press("space" if letter == " " else letter)
        self.redraw()

    def clicked(self, intent: Intent) -> None:
        kind, _, value = intent.partition(":") if isinstance(intent, str) else ("", "", "")
        self.by_mouse = True
        if kind == "key":
            self.press(value)
            return
        self.say("")
        if kind == "row":
            (self.dialogs[-1].click if self.dialogs else self.click_row)(int(value))
        else:
            self.dialogs.clear()
            self.begin(intent)
        self.redraw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.scrolled("down")

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.scrolled("up")

    def scrolled(self, key: str) -> None:
        if self.dialogs:
            self.press(key)

    def _pad_lines(self, width: int) -> list[Content]:
        rows = [[clickable(f"key:{letter}", (f" {letter} ", f"bold {GOLD}")) for letter in row] for row in self.pad()]
        if rows:
            rows[0] += [clickable("key:space", " space "), clickable("key:backspace", " erase ")]
        return [line for row in rows for line in flow(row, width, "")]

    def redraw(self) -> None:
        width, height = max(20, self.app.size.width - 2), self.app.size.height
        dialog = self.dialogs[-1] if self.dialogs else None
        ask = dialog.draw(width, 3) if dialog and dialog.place == "foot" else self.ask_lines(width)
        hints = [key_hint(*hint) for hint in [*dialog.hints(), ("escape", "back")]] if dialog else []
        keys = flow(hints, width) if dialog else self.key_lines(width)
        keys = [*self._pad_lines(width), *keys] if self.by_mouse else keys
        self.head.show([self.head_line(width)])
        self.ask.show(ask)
        self.keybar.show(keys)
        self.box.display = bool(dialog and dialog.place != "foot")
        lines = self._show_box(dialog, width, height - len(ask) - len(keys) - 1) if dialog and self.box.display else []
        shown = [(line.plain, line.spans) for line in map(ink, ask if dialog and dialog.place == "foot" else lines)]
        self.drawn = (self.looks(), [*self.dialogs], shown)

    def subjects(self, dialog: Dialog) -> Sequence[Region]:
        """Where what the dialog asks about is shown."""
        return ()

    def _show_box(self, dialog: Dialog, width: int, stage: int) -> list[Part]:
        """At the top of the stage, or at its foot if that covers less of the subject."""
        page, room = dialog.place == "page", max(3, stage - 2)
        outer = width + 2 if page or width < _BOX_WIDTH + 8 else _BOX_WIDTH
        rows = {y - 1 for region in ([] if page else self.subjects(dialog)) for y in region.line_range}
        if rows and (clear := max(min(rows), stage - max(rows) - 1) - 2) >= _LEAST_ROOM:
            room = clear
        lines = [*dialog.draw(outer - 4, room)][:room]
        tall = len(lines) + 2
        if dialog.row is None:  # once, so that it doesn't jump as typing narrows it
            dialog.row = min((0, stage - tall), key=lambda top: len(rows & {*range(top, top + tall)}))
        self.box.styles.width, self.box.border_title = outer, ink(dialog.title)
        self.box.styles.offset = (0, max(0, min(dialog.row, stage - tall)))
        self.box.show(lines + [""] * (room - len(lines)) if page else lines, frame=2)
        return lines
