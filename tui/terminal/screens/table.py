"""The table: one game's panes bound to its state, with the log, the open question and the keys."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from textual.content import Content
from textual.reactive import var
from textual.widget import Widget

from redbook.rules import Illegal, Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.game import Game
from redbook.rules.core.parsing import FORM
from redbook.rules.core.questions import Question
from redbook.saves import SaveError, Session, Unsaved, shelf
from redbook.tui.terminal.board import board_of
from redbook.tui.terminal.dialogs import complete_intent, pages
from redbook.tui.terminal.dialogs.dialog import Line
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.dialogs.prompt import Prompt
from redbook.tui.terminal.keys import Key, looking, playing, remapped
from redbook.tui.terminal.screens.base import BaseScreen
from redbook.tui.terminal.screens.question_bar import QuestionBar
from redbook.tui.terminal.widgets.ink import (
    BAD,
    GOLD,
    GOOD,
    MUTED,
    WARN,
    Part,
    apart,
    at_most,
    clickable,
    flow,
    ink,
    key_hint,
    key_name,
    wrap,
)
from redbook.tui.terminal.widgets.log import LogPane

_LOG_TAIL = 60
_GLANCE_SECONDS = 1.0
_PAINT_SECONDS = 0.05


def _after_the_paint(work: Callable[[], None]) -> None:
    with suppress(RuntimeError):  # once the app has stopped, closing the session does it
        asyncio.get_running_loop().call_later(_PAINT_SECONDS, work)


class TableScreen(BaseScreen):
    state: var[Any] = var(None, init=False)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.refusal: Refusal | None = None
        self._refused = ""  # the command that it refused
        self._stamps: list[object] = [None, None]  # of the file: at the last glance, and when last acted on
        self.board, self.log_pane = board_of(self.game.key)(self), LogPane()
        self.asking = QuestionBar(None, ())
        self._follow()

    @property
    def game(self) -> Game[Any]:
        return self.session.game

    @property
    def watching(self) -> bool:
        return self.session.read_only

    @property
    def question(self) -> Question | None:
        return self.asking.question

    def stage(self) -> Iterable[Widget]:
        if self.watching and self.board.large(self.state):
            from redbook.tui.terminal.widgets.large import LargePane

            yield LargePane(self.board.large)
        yield self.board
        yield self.log_pane

    def on_mount(self) -> None:
        self.set_interval(_GLANCE_SECONDS, self.glance)
        self.session.soon = _after_the_paint

    # Commands

    def start(self, intent: str) -> None:
        if self.watching and not any(intent == key.intent and intent.startswith("@") for key in self.keys):
            self.say("This game is being watched, not played.")
        elif intent.startswith("@"):
            super().start(intent)
        else:
            try:
                complete_intent.begin(self, intent)
            except Refusal as refusal:
                self.refusal, self._refused = refusal, intent

    def opener(self, name: str) -> Callable[..., None]:
        return getattr(self.board, f"open_{name}", None) or super().opener(name)

    def send(self, line: str) -> None:
        self.say("")
        before, entries = self.state, self.session.record.done
        try:
            told = self.session.do(line)
        except Refusal as refusal:
            self.refusal, self._refused = refusal, line
            told = ""
        except Unsaved:
            told = ""
        self._follow()
        if told.startswith(("Undone: ", "Redone: ")) and line.split()[0].lower() in ("undo", "redo"):
            self.message = self.message or told
        elif not self.refusal and self.session.record.done > entries:
            self.board.accepted(before, self.state)

    def jump(self, done: int) -> None:
        self._keeping(lambda: self.session.jump(done))
        self.message = self.message or f"At entry {done}. Playing on from here keeps the later ones as a backup."

    def _keeping(self, change: Callable[[], None]) -> None:
        try:
            change()
        except Unsaved:
            pass  # the foot says so until it is mended
        except (Refusal, SaveError) as problem:
            self.say(str(problem))
        self._follow()

    def _follow(self) -> None:
        """Brings the reactive state, and so every pane, up to the session."""
        record = self.session.record
        state = self.game.public(record.state) if self.watching else record.state
        if state != self.state:
            self.asking = QuestionBar(self.game.question(state), self.game.offers(state))
        if self.is_mounted:
            self.state = state
        else:
            self.set_reactive(TableScreen.state, state)
        self.log_pane.entries = record.entries[max(0, record.done - _LOG_TAIL) : record.done]
        if self.session.notices:
            self.message = " ".join(self.session.notices)
            self.session.notices.clear()

    def glance(self) -> None:
        """Notices a change to the file, once whoever writes it has had a moment to finish."""
        stamp = None
        with suppress(OSError):
            facts = self.session.path.stat()
            stamp = (facts.st_ino, facts.st_mtime_ns, facts.st_size)
        settled, self._stamps[0] = stamp == self._stamps[0], stamp
        if stamp == self._stamps[1] or not (settled or self.watching):
            return
        self._stamps[1] = stamp
        if self.watching:
            with suppress(SaveError):
                self.session = Session.read(self.session.path)
            self._follow()
        else:
            self._keeping(self.session.notice_outside_edit)
        self.redraw()

    # Keys

    @property
    def usual_keys(self) -> list[Key]:
        own = [key._replace(id=f"{self.game.key}.{key.id}") for key in self.board.keys(self.state)]
        if self.watching:
            return [key for key in own if key.key == "tab"] + looking(watching=True)
        record, over = self.session.record, bool(self.game.ending(self.state))
        return own + playing(record.done < len(record.entries), bool(self.question), self.state.odds, over) + looking()

    @property
    def keys(self) -> list[Key]:
        chosen = self.redbook.settings.keys
        return remapped(self.usual_keys, chosen) if chosen else self.usual_keys

    def key_for(self, usual: str) -> str:
        keys = zip(self.usual_keys, self.keys, strict=True) if self.redbook.settings.keys else ()
        return key_name(next((now.key for was, now in keys if was.key == usual), usual))

    def say(self, message: str) -> None:
        self.message, self.refusal = message, None

    def take_key(self, key: str) -> None:
        refusal, refused = self.refusal, self._refused
        self.say("")
        # Neither way past a refusal is Enter, which people press from habit after a choice.
        if isinstance(refusal, Illegal) and key == "!":
            self.send(f"!{refused}")
        elif refusal and refusal.first and key == "y":
            self.send(refusal.first.command)
            if not self.refusal:
                self.send(refused)
        elif key == "ctrl+r" and self.session.trouble:
            self._keeping(self.session.save)
        elif not self.watching and (intent := self.asking.press(key)) is not None:
            if intent:
                self.start(intent)
        elif bound := next((each for each in self.keys if each.key == key), None) or self._usual(key):
            self.start(bound.intent)

    def _usual(self, key: str) -> Key | None:
        """What the key means in most programs."""
        meaning = {"ctrl+p": "palette", "ctrl+z": "undo", "ctrl+y": "redo", "f1": "help"}.get(key)
        return next((each for each in self.keys if each.id == meaning), None)

    # What keys open

    def open_prompt(self) -> None:
        self.open(Prompt(self))

    def open_check(self) -> None:
        self.open(pages.CheckPage(self))

    def open_log(self) -> None:
        self.open(pages.LogPage(self))

    def open_help(self) -> None:
        self.open(pages.HelpPage(self))

    def open_theme(self) -> None:
        self.say(self.redbook.switch_theme())

    def open_palette(self) -> None:
        keyed = [Choice(k.intent, k.about or k.label, k.key and f"key {k.key}") for k in self.keys if k.id != "palette"]
        asks = self.question.name if self.question else None
        commands = [
            c for c in self.game.commands.values() if not c.answers or asks in c.answers or (c.starts and not asks)
        ]
        forms = [
            Choice(c.verb + f" {FORM}" * any(not p.required for p in c.parameters), c.verb, c.help) for c in commands
        ]
        self.open(Picker("Find an action", keyed + forms, self.start))

    def open_export(self) -> None:
        from redbook.saves.chronicle.export import write_beside

        def write(format: str) -> None:
            try:
                self.say(f"The chronicle is in {write_beside(self.session.path, self.session.record, format)}")
            except SaveError as error:
                self.say(str(error))

        self.open(Picker("Write the chronicle as", [Choice("html", "A web page"), Choice("md", "Markdown")], write))

    def open_save_as(self) -> None:
        def save(text: str) -> None:
            self._keeping(lambda: self.session.save_as(Path(text).expanduser()))
            self.message = self.message or f"Saving in {self.session.path}."

        path = shelf.new_path(self.game.key)
        if self.session.trouble and path.parent == self.session.path.parent:
            path = shelf.free_path(shelf.rescued(), path.stem)
        self.open(Picker("Save as", [], save, hint="a new file", line=Line(str(path))))

    def open_leave(self, how: str = "") -> None:
        leave = self.redbook.exit if how == "quit" else self.redbook.show_start
        if self.session.trouble:
            self._keeping(self.session.save)
        if not self.session.trouble:
            leave()
            return
        ways = [Choice("stay", "Stay"), Choice("@save_as", "Save as…"), Choice("leave", "Leave without saving")]

        def go(way: str) -> None:
            if way == "leave":
                leave()
            elif way != "stay":
                self.start(way)

        self.open(Picker("This game is not saved", ways, go, about=f"It can't be written: {self.session.trouble}"))

    # Drawing

    def head_line(self, width: int) -> Content:
        saved = (
            ("watching", MUTED)
            if self.watching
            else ("NOT SAVED", f"bold reverse {BAD}")
            if self.session.trouble
            else ("saved ✓", GOOD)
        )
        right = ink(self.board.status(self.state), "  ", saved)
        return apart(
            ink(clickable("@leave", ("‹ Redbook", f"bold {GOLD}")), (" · ", MUTED), self.session.title), right, width
        )

    def ask_lines(self, width: int) -> Sequence[Part]:
        lines: list[Content] = []
        if self.session.trouble:
            lines += flow(
                [
                    (f"Not saved: {self.session.trouble}", f"bold {BAD}"),
                    key_hint("ctrl+r", "retry"),
                    key_hint("ctrl+s", "save as"),
                ],
                width,
            )
        if refusal := self.refusal:
            ways = [key_hint("y", refusal.first.label)] if refusal.first else []
            ways += [key_hint("!", "do it anyway")] * isinstance(refusal, Illegal)
            *said, last = at_most(wrap((f"✗ {refusal}", BAD), width, 2), 3, width)
            lines += said + flow([last, *ways], width)
        elif self.message:
            lines += at_most(wrap((self.message, WARN), width), 3, width)
        if self.dialogs or self.watching or (refusal and refusal.first):
            lines += [ink((self.question.prompt, "bold"))] if self.question else []
        else:
            lines += self.asking.lines(width)
        if lines:
            return lines
        if ending := self.game.ending(self.state):
            return [(f" {ending} ", f"bold reverse {GOLD}")]
        recalled = self.game.reminders(self.state)[: 3 if self.has_class("-tall") else 1]
        return [line for text in recalled for line in wrap((text, f"italic {MUTED}"), width)] or [""]

    def pad(self) -> Sequence[str]:
        typed = self.question and self.question.typed
        if self.dialogs or self.watching or not typed:
            return super().pad()
        return ["".join(dict.fromkeys(typed.letters.lower()))]

    def key_lines(self, width: int) -> Sequence[Part]:
        """While a question is open its answers have the room, and the game's other keys go unlisted."""
        taken = {answer.key for answer in self.asking.answers}
        keys = [
            k
            for k in self.keys
            if k.shown and k.key not in taken and not (self.question and "." in k.id and not k.asking)
        ]
        if self.game.ending(self.state):
            spent = {verb for verb, command in self.game.commands.items() if not command.after_end}
            keys = [key for key in keys if key.intent.partition(" ")[0] not in spent]
        return flow([key_hint(key.key, key.label, key.intent) for key in keys], width)
