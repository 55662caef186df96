"""The table: one game's panes bound to its state, with the log, the open question and the keys."""

import asyncio
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from textual.content import Content
from textual.geometry import Region
from textual.reactive import var
from textual.widget import Widget

from redbook.rules import Illegal, Refusal
from redbook.rules.core import offering
from redbook.rules.core.deeds import Deed, Intent, Menu, Says, Shows, Steps, Topic
from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.game import Game, Outcome
from redbook.rules.core.parsing import Call, parse
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.seats import WATCH, Sight
from redbook.saves import SaveError, Session, Unsaved
from redbook.saves.glances import Glances
from redbook.tui.terminal import keys
from redbook.tui.terminal.board import board_of
from redbook.tui.terminal.dialogs.complete_intent import complete
from redbook.tui.terminal.dialogs.dialog import Dialog
from redbook.tui.terminal.dialogs.menu import MenuPicker
from redbook.tui.terminal.keys import Own
from redbook.tui.terminal.screens import filing, foot
from redbook.tui.terminal.screens.base import BaseScreen
from redbook.tui.terminal.screens.question_bar import QuestionBar
from redbook.tui.terminal.widgets.ink import (
    BAD,
    GOLD,
    GOOD,
    MUTED,
    Part,
    apart,
    clickable,
    clipped,
    ink,
    key_name,
)
from redbook.tui.terminal.widgets.log import LogPane
from redbook.tui.terminal.widgets.pane import Pane

if TYPE_CHECKING:
    from redbook.tui.terminal.screens.phones import Phones

_LOG_TAIL = 60
_GLANCE_SECONDS = 1.0
_PAINT_SECONDS = 0.05


def _after_the_paint(work: Callable[[], None]) -> None:
    with suppress(RuntimeError):  # once the app has stopped, closing the session does it
        asyncio.get_running_loop().call_later(_PAINT_SECONDS, work)


class TableScreen(BaseScreen):
    sight: var[Sight[Any]] = var(Sight(None), init=False)

    def __init__(self, session: Session, seat: str = WATCH) -> None:
        """The seat is whose eyes a session that is only read is watched with."""
        super().__init__()
        self.session, self._seat = session, seat if session.read_only else None
        self.refusal: Refusal | None = None
        self.warnings: Sequence[str] = ()  # until the next key
        self.refused = ""  # the command that it refused
        self._lost = ""  # why a watched game can't be followed
        self._entered = False  # by the key that is being handled
        self._then: list[Intent] = []  # the steps that wait for the next command to be accepted
        self._deeds: list[Deed] = []
        self._glances = Glances()
        self.phones: Phones | None = None  # while the game is served
        self.board, self.log_pane = board_of(self.game.key)(self), LogPane()
        self.bar = QuestionBar(None, ())
        self.follow()

    @property
    def game(self) -> Game[Any]:
        return self.session.game

    @property
    def state(self) -> Any:
        return self.sight.state

    @property
    def watching(self) -> bool:
        return self.session.read_only

    @property
    def question(self) -> Question | None:
        return self.bar.question

    def stage(self) -> Iterable[Widget]:
        if self.watching and self.game.large(self.state):
            from redbook.tui.terminal.widgets.large import LargePane

            yield LargePane(self.game.large)
        yield self.board
        yield self.log_pane

    def on_mount(self) -> None:
        self.set_interval(_GLANCE_SECONDS, self.glance)
        self.session.soon = _after_the_paint

    async def on_unmount(self) -> None:
        if self.phones:
            self.phones.server.stop()
            await self.phones.server.stopped()

    def on_resize(self) -> None:
        self.follow()
        self.board.lay_out(self.sight)

    # Intents

    def begin(self, intent: Intent) -> None:
        self._then = []
        self.start(intent)

    def start(self, intent: Intent) -> None:
        if self.watching and not any(intent == key.intent for key in self.keys):
            self.say("This game is being watched, not played.")
            return
        led: Menu | Intent = intent
        try:
            self._lead(led := offering.follow(self.game, self.sight, intent))
        except Refusal as refusal:
            self.refusal, self.refused = refusal, led if isinstance(led, str) else ""

    def _lead(self, led: Menu | Intent) -> None:
        match led:
            case Menu():
                self.open(MenuPicker(led, self.start))
            case Says(text):
                self.say(text)
            case Steps((first, *later)):
                self._then[:0] = later
                self.start(first)
            case Shows(topic, otherwise):
                self._show(topic, otherwise)
            case str():
                draft = Draft.of(self.game, self.sight, led)
                if draft.form:
                    from redbook.tui.terminal.dialogs.form import Form

                    self.open(Form(self, draft.call, self.sight, self.send))
                else:
                    complete(self, draft)

    def _show(self, topic: Hashable, otherwise: Intent | None) -> None:
        # Like the form, these are imported once the first frame is out of the way.
        from redbook.tui.terminal.dialogs.log import LogPage
        from redbook.tui.terminal.dialogs.pages import CheckPage, HelpPage
        from redbook.tui.terminal.dialogs.prompt import Prompt

        own: dict[Hashable, Callable[[], object]] = {
            Topic.CHECK: lambda: self.open(CheckPage(self)),
            Topic.LOG: lambda: self.open(LogPage(self)),
            Own.HELP: lambda: self.open(HelpPage(self)),
            Own.PROMPT: lambda: self.open(Prompt(self)),
            Own.PALETTE: lambda: self.open(MenuPicker(keys.palette(self.game, self.sight, self.keys), self.start)),
            Own.PAGE: lambda: self.follow(self._next_page()),
            Own.THEME: lambda: self.say(self.redbook.switch_theme()),
            Own.EXPORT: lambda: filing.export(self),
            Own.SAVE_AS: lambda: filing.save_as(self),
            Own.PHONES: self._show_phones,
            Own.LEAVE: self._leave_for_the_list,
        }
        if topic in own:
            own[topic]()
        elif dialog := self.board.dialog(topic):
            self.open(dialog)
        elif otherwise:
            self.start(otherwise)

    def _show_phones(self) -> None:
        from redbook.tui.terminal.screens.phones import Phones

        Phones.show(self)

    def _leave_for_the_list(self) -> None:
        if self.phones:
            self.phones.before_leaving(lambda: self.leave(self.redbook.show_start))
        else:
            self.leave(self.redbook.show_start)

    def picker(self, draft: Draft, wanted: Wanted, then: Callable[[str], None]) -> Dialog | None:
        return self.board.picker(draft, wanted, then)

    def preview(self, call: Call, outcome: Outcome | None, width: int) -> Sequence[Part]:
        return self.board.preview(call, outcome, width)

    def leave(self, leave: Callable[[], object]) -> None:
        if self.session.trouble:
            self._keeping(self.session.save)
        if self.session.trouble:
            filing.leave_unsaved(self, leave)
        else:
            leave()

    # Commands

    def send(self, line: str) -> Refusal | None:
        if not (refusal := self._do(line)) and self._then:
            self.start(self._then.pop(0))
        return refusal

    def _do(self, line: str) -> Refusal | None:
        self.say("")
        with suppress(Unsaved):  # the foot says so until it is mended
            try:
                if self.phones:
                    self.phones.admit(line)
                told = self.session.do(line, meanwhile=self._look)  # nothing is painted until this returns
                self._entered = not parse(line, self.game.commands).command.of_history
                self.message = "" if self._entered else told
            except Refusal as refusal:
                self.refusal, self.refused = refusal, line
        self.warnings = () if self.refusal else self.session.warnings
        self.log_pane.warned = bool(self.warnings)
        self.follow()
        return self.refusal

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
        self.follow()

    def follow(self, page: str = "") -> None:
        self._look(page)
        if self.session.notices:
            self.message = " ".join(self.session.notices)
            self.session.notices.clear()
        if self.phones:
            self.phones.server.host.notice()

    def _look(self, page: str = "") -> None:
        """Brings the reactive sight, and so every pane, up to the session."""
        game, before = self.game, self.sight
        if self._seat and not game.seats(self.session.state).exactly(self._seat):
            self._seat = WATCH  # whoever sat there has left the game
        sight = self.session.sight(self._seat)
        page = page or before.page or game.pages(sight.state)[0]
        if sight.state != before.state:
            self.bar = self.fresh_bar(sight)
            page = game.page_for(before.state, sight.state, page)
        pages = self._pages(sight.state)
        sight = replace(sight, page=page if page in pages else pages[0])
        if sight != before:
            self._deeds = [] if self.watching else offering.open_deeds(game, sight)
        if self.is_mounted:
            self.sight = sight
        else:
            self.set_reactive(TableScreen.sight, sight)
        self.log_pane.seat, self.log_pane.entries = sight.seat, self.session.record.latest(_LOG_TAIL)

    def fresh_bar(self, sight: Sight[Any]) -> QuestionBar:
        return QuestionBar(offering.question_for(self.game, sight), offering.offers_for(self.game, sight))

    def _pages(self, state: Any) -> list[str]:
        return [page for page in self.game.pages(state) if page not in self.board.always_shown()]

    def _next_page(self) -> str:
        pages = self._pages(self.state)
        return pages[(pages.index(self.sight.page) + 1) % len(pages)] if self.sight.page in pages else pages[0]

    def glance(self) -> None:
        if not self._glances.changed(self.session.path, at_once=self.watching):
            return
        if self.watching:
            self._read_again()
        else:
            self._keeping(self.session.notice_outside_edit)
        self.redraw()

    def _read_again(self) -> None:
        try:
            session, self._lost = Session.read(self.session.path), ""
        except SaveError as error:
            self._lost = f"This is the game as it was last seen: {error.problem}"
            return
        if session.game is not self.game:
            self.redbook.play(session)
            return
        self.session = session
        self.follow()

    # Keys

    @property
    def usual_keys(self) -> list[Deed]:
        flip = keys.flip(self.game.key, self._next_page(), likely=self._next_page() != self.sight.page)
        if self.watching:
            return [flip, *keys.looking(watching=True)]
        over = bool(self.game.ending(self.state))
        return [flip, *self._deeds, *keys.playing(over), *keys.looking()]

    @property
    def keys(self) -> list[Deed]:
        chosen = self.redbook.settings.keys
        return keys.remapped(self.usual_keys, chosen) if chosen else self.usual_keys

    def key_for(self, usual: str) -> str:
        both = zip(self.usual_keys, self.keys, strict=True) if self.redbook.settings.keys else ()
        return key_name(next((now.key for was, now in both if was.key == usual), usual))

    def say(self, message: str) -> None:
        self.message, self.refusal, self.warnings = message, None, ()
        self.log_pane.warned = False

    def take_key(self, key: str) -> None:
        refusal, refused = self.refusal, self.refused
        self.say("")
        # Neither way past a refusal is Enter, which people press from habit after a choice.
        if isinstance(refusal, Illegal) and key == "!":
            self.send(f"!{refused}")
        elif refusal and refusal.first and key == "y":
            if not self._do(refusal.first.command):
                self.send(refused)
        elif key == "ctrl+r" and self.session.trouble:
            self._keeping(self.session.save)
        elif self.phones and self.phones.too_soon(key):
            self.say("A phone has just answered, so that key was not taken. Press it again for this.")
        elif key == "enter" and self.bar.guarded and (picked := self.bar.picked):
            self.say(f"That entry needed no Enter. Press it again for: {picked.label}.")
        elif key == "enter" and not self.watching and (starred := self._star_unseen()):
            self.say(f"The advice has just come. Press Enter again for: {starred.label}.")
        elif not self.watching and (intent := self.bar.press(key)) is not None:
            self.begin(intent)
        elif (bound := keys.bound(self.keys, key)) and bound.barred:
            self.say(bound.why_not)
        elif bound:
            self.begin(bound.intent)

    def _star_unseen(self) -> Answer | None:
        """Waits for the advice, and gives its star if that is not the answer that was highlighted."""
        highlighted = self.bar.picked
        if not self.bar.typed:
            self.bar.star(self.board.starred(wait=True))
        return None if self.bar.picked is highlighted else self.bar.picked

    def clicked(self, intent: Intent) -> None:
        super().clicked(intent)
        self._entered = False  # or the next key would be taken to have made the entry
        if self.phones:
            self.phones.after_key()

    def after_key(self, key: str) -> None:
        """People end an entry with Enter from habit, and it must not answer the next question unseen."""
        entered, self._entered = self._entered, False
        self.bar.guarded = entered and key not in ("enter", "space")
        if self.phones:
            self.phones.after_key()

    @property
    def has_news(self) -> bool:
        return bool(self.message or self.refusal or self.warnings)

    @property
    def can_escape(self) -> bool:
        return bool(self.dialogs or self.bar.typed or self.refusal)

    def looks(self) -> object:
        record = self.session.record
        return super().looks(), record.done, self.sight.page, self.bar.typed, self.bar.cursor, self.session.trouble

    def idle(self, key: str) -> str:
        if self.dialogs:
            return super().idle(key)
        if self.watching:
            return "This game is being watched, not played."
        if key == "tab":
            return "There is no other page now."
        if key == "enter" and self.question:
            return "Enter has nothing to take yet: type an answer, or press its key."
        return f"{super().idle(key)} {self.key_for('/')} finds any action."

    def subjects(self, dialog: Dialog) -> Sequence[Region]:
        panes = self.board.query(Pane) if dialog.verbs else ()
        return [pane.region for pane in panes if pane.region.area and {*pane.verbs} & {*dialog.verbs}]

    # Drawing

    def head_line(self, width: int) -> Content:
        saved = ("NOT SAVED", f"bold reverse {BAD}") if self.session.trouble else ("saved ✓", GOOD)
        if self._seat:
            seats = self.game.seats(self.state)
            saved = ("watching" if self._seat == WATCH else f"watching as {seats[seats.find(self._seat)]}", MUTED)
        if self._lost:
            saved = ("OUT OF TOUCH", f"bold reverse {BAD}")
        home = clickable(Shows(Own.LEAVE), ("‹ Redbook", f"bold {GOLD}"))
        served = ink(clickable(Shows(Own.PHONES), self.phones.badge()), "  ") if self.phones else ""
        status = ink(self.board.status(self.state), "  ", served, saved)
        return apart(ink(home, (" · ", MUTED), self.session.title), status, width)

    def ask_lines(self, width: int) -> Sequence[Part]:
        lines = foot.news(self.session.trouble, self.refusal, self.message or self._lost, self.warnings, width)
        if self.dialogs or self.watching or (self.refusal and self.refusal.first):
            lines += [ink((self.question.prompt, "bold"))] if self.question else []
            if self.dialogs:
                return lines or [clipped((self.dialogs[-1].help, f"italic {MUTED}"), width)]
        else:
            self.bar.star(self.board.starred(wait=False))
            lines += self.bar.lines(width)
        rows = foot.TALL if self.has_class("-tall") else 1
        return foot.steady(lines or foot.lull(self.game, self.state, width, rows), rows)

    def pad(self) -> Sequence[str]:
        typed = self.question and self.question.typed
        if self.dialogs or self.watching or not typed:
            return super().pad()
        return ["".join(dict.fromkeys(typed.letters.lower()))]

    def key_lines(self, width: int) -> Sequence[Part]:
        """While a question is open its answers have the room, and the game's other keys go unlisted."""
        taken = set() if self.watching else {answer.key for answer in self.bar.answers}
        listed = [k for k in self.keys if k.key and k.likely and k.key not in taken and (k.asking or not self.question)]
        return foot.key_bar(tuple((key.key, key.label, key.intent) for key in listed), width, self.plain)
