"""The Textual app. The shell and the tests make it the same way."""

import asyncio
import gc
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter, NoColor
from textual.screen import Screen

from redbook.rules.core.seats import WATCH
from redbook.saves import SaveError, Session, memory, shelf
from redbook.tui import settings
from redbook.tui.terminal.keyboard import keys_of
from redbook.tui.terminal.keys import fault_in
from redbook.tui.terminal.screens.base import BaseScreen
from redbook.tui.terminal.screens.table import TableScreen
from redbook.tui.terminal.theme import DARK, LIGHT, Ascii
from redbook.tui.terminal.widgets.background_odds import give_way
from redbook.tui.terminal.widgets.ink import spell_out_enter

_STARTING_SECONDS = 0.5


def _collect_garbage_from_now_on() -> None:
    """What was made at the start stays, so no collection in the middle of a key need look through it."""
    gc.freeze()
    gc.set_threshold(10_000)
    gc.enable()


def _start_screen(path: Path | None = None) -> BaseScreen:
    from redbook.tui.terminal.screens.start import StartScreen  # a game that is opened by name does without it

    return StartScreen(path)


class Redbook(App[None]):
    TITLE = "Redbook"
    CSS_PATH = "app.tcss"
    AUTO_FOCUS = None
    ENABLE_COMMAND_PALETTE = False  # ours is made from the commands' declarations

    def __init__(self, path: Path | None = None, *, watch: bool = False, seat: str = WATCH) -> None:
        self.settings, self._complaint = settings.Settings(), ""
        try:
            self.settings = settings.recall()
        except SaveError as error:
            self._complaint = f"{error} The usual settings are used."
        if fault := fault_in(self.settings.keys):
            self._complaint = f"{memory.path_of(settings.NAME).name}: {fault} The usual keys are used."
            self.settings = replace(self.settings, keys={})
        self._filters_in_use: list[LineFilter] = [Ascii()] if self.settings.plain else []
        if os.environ.get("NO_COLOR"):
            self._filters_in_use.append(NoColor())  # Textual's own answer to it still paints grey backgrounds
        spell_out_enter(self.settings.plain)
        super().__init__()
        self._disable_tooltips = self._disable_notifications = True  # or each screen mounts widgets for them
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        # Set in the usual way, the theme would have every style sheet parsed twice before the first frame.
        self.set_reactive(App.theme, f"redbook-{self.settings.theme}")
        self.stylesheet.set_variables(self.get_css_variables())
        self._path, self._watch, self._seat = path, watch, seat
        self._next: BaseScreen | None = None
        self.session: Session | None = None
        self.crash: str | None = None

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from redbook.tui.terminal import driver  # it needs termios

        return driver.Driver

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Without Textual's own, which turn named colours into the theme's: we use none, and it costs every line."""
        return self._filters_in_use

    def on_mount(self) -> None:
        if self._path:
            with suppress(SaveError):  # the start screen tries again, and offers what can be done
                self.play(Session.read(self._path) if self._watch else Session.open(self._path))
        first = self._next or _start_screen(self._path)
        first.message = first.message or self._complaint
        self._show(first)  # and not pushed here, where Textual would draw it and throw the frame away

    def on_ready(self) -> None:
        if not gc.isenabled():
            self.set_timer(_STARTING_SECONDS, _collect_garbage_from_now_on)

    def play(self, session: Session) -> None:
        self.close_session()
        self.session = session
        self._show(TableScreen(session, self._seat))

    def show_start(self) -> None:
        self.close_session()
        self._show(_start_screen())

    def _show(self, screen: BaseScreen) -> None:
        self._next = screen
        self.call_later(self._switch)

    async def _switch(self) -> None:
        if screen := self._next:
            self._next = None
            await (self.switch_screen(screen) if isinstance(self.screen, BaseScreen) else self.push_screen(screen))

    def close_session(self) -> None:
        if self.session:
            self.session.close()
        self.session = None

    def on_unmount(self) -> None:
        if self.session and not self.session.trouble:
            self.session.close()

    def switch_theme(self) -> str:
        """What there is to say about it, if anything."""
        self.settings = replace(self.settings, theme="light" if self.settings.theme == "dark" else "dark")
        self.theme = f"redbook-{self.settings.theme}"
        try:
            settings.remember_theme(self.settings.theme)
        except SaveError as error:
            return str(error)
        return ""

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the screen, each handled in full before the next, however fast they come."""
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
            return
        give_way()
        await self._switch()
        screen: Screen[object] | BaseScreen = self.screen
        if not isinstance(screen, BaseScreen):
            return
        with screen._context():
            if isinstance(event, events.Paste):
                screen.paste(event.text)
            elif event.key in ("ctrl+c", "ctrl+q"):
                self._quit(screen)
            else:
                screen.by_mouse = False
                screen.press(*keys_of(event, screen.can_escape))
            if "\ufffd" in (event.text if isinstance(event, events.Paste) else event.character or ""):
                screen.say("The terminal sent text that isn't UTF-8, which is shown as \ufffd. Set it to UTF-8.")
                screen.redraw()
        await self._switch()

    def _quit(self, screen: BaseScreen) -> None:
        if isinstance(screen, TableScreen):
            screen.dialogs.clear()
            screen.leave(self._give_up)
            screen.redraw()
        else:
            self.exit()

    def _give_up(self) -> None:
        self.close_session()
        self.exit()

    @property
    def left_unsaved(self) -> bool:
        """Once the app has ended: nobody chose to give this game up."""
        return bool(self.session and self.session.trouble)

    def panic(self, *renderables: object) -> None:
        """Textual calls this by itself, and would exit as if all were well, when it can read no more keys."""
        self.crash = self.crash or "The terminal could not be read."
        super().panic()

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable, the game's secrets among them.
        self.crash = self.crash or "".join(traceback.format_exception(getattr(error, "error", error)))
        super()._handle_exception(error)
        self._exit_renderables.clear()

    def rescue(self) -> str:
        return shelf.rescue(self.session) if self.session else f"Your games are in {shelf.folder()}."


def run(path: Path | None, *, watch: bool = False, seat: str = WATCH) -> int:
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)  # once exported, they would beat the terminal's real size
    if not sys.stderr.isatty():
        sys.__stderr__ = sys.__stdout__  # type: ignore[misc]  # that is where Textual draws
    sys.setswitchinterval(0.0001)  # a key passes through three threads, and each would wait 5 ms behind the odds
    app, where = Redbook(path, watch=watch, seat=seat), ""

    def hang_up(number: int, _: object) -> None:
        """A closed terminal can't be asked where to save a game that is only in memory."""
        nonlocal where
        where = app.rescue() if app.left_unsaved else ""
        signal.signal(number, signal.SIG_DFL)
        if signal.Signals(number).name != "SIGHUP" and app.is_running:
            asyncio.get_running_loop().call_soon_threadsafe(app.exit)  # the terminal is still there to be put right
        else:
            signal.raise_signal(number)

    for name in ("SIGHUP", "SIGTERM", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), hang_up)
    try:
        app.run()
    finally:
        where = app.rescue() if app.crash or app.left_unsaved else where
        app.close_session()
    if where:
        fault = f"{app.crash}\nRedbook stopped on a fault." if app.crash else "Redbook was stopped."
        print(fault, where, file=sys.stderr)
    return 1 if where else 0
