"""Phones at the terminal's table. Imported only once the game is served."""

import math
import time
from collections.abc import Callable
from typing import Any, Protocol

from redbook.rules import Invalid, Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.parsing import parse
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, listed, sentence
from redbook.tui.phone.network import CannotListen
from redbook.tui.phone.server import Server
from redbook.tui.phone.staleness import answering, moved_on
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.dialogs.phones import PhonesPage
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.screens.question_bar import QuestionBar
from redbook.tui.terminal.widgets.ink import BAD, GOOD, MUTED, Part

REACTION_SECONDS = 0.5  # a key that comes sooner after a new question was meant for the one before


class Screen(Table, Protocol):
    bar: QuestionBar
    dialogs: list[Dialog]
    message: str
    refusal: Refusal | None
    refused: str
    phones: "Phones | None"

    @property
    def plain(self) -> bool: ...

    def follow(self, page: str = "") -> None: ...
    def fresh_bar(self, sight: Sight[Any]) -> QuestionBar: ...
    def redraw(self) -> None: ...


class Phones:
    """The server, and what keeps a phone's entry from spoiling one that is being made at the keys."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self.server = screen, Server(screen.session)
        self.server.on_news, self.server.host.on_entry = self._tell_news, self._entered
        self._address = self.server.address  # as the links were last shown
        self._stale: set[str] = set()  # verbs for which the entry in hand was overtaken
        self._held = False  # the bar still shows a question that has gone, with what was typed for it
        self._asked_at = -math.inf

    @classmethod
    def show(cls, screen: Screen) -> None:
        """Serves the game, unless it is being served, and shows the links."""

        def stop() -> None:
            phones.server.stop()
            screen.phones = None
            if phones._held:
                screen.bar = screen.fresh_bar(screen.sight)
            screen.say("Nothing is served now. The links will work again once it is.")

        try:
            phones = screen.phones = screen.phones or cls(screen)
        except CannotListen as error:
            screen.say(str(error))
            return
        screen.follow()
        screen.open(PhonesPage(phones.server, stop, screen.plain))

    def badge(self) -> Part:
        """For the header, where a changed address stays until the links have been looked at."""
        if any(isinstance(dialog, PhonesPage) for dialog in self._screen.dialogs):
            self._address = self.server.address
        if not self.server.addresses:
            return "NO NETWORK", f"bold reverse {BAD}"
        if self._address != self.server.address:
            return "NEW ADDRESS", f"bold reverse {BAD}"
        pages = self.server.connected.total()
        return count(pages, "phone"), GOOD if pages else MUTED

    def before_leaving(self, leave: Callable[[], None]) -> None:
        seats = [self.server.host.seats[seat] for seat in self.server.connected]
        if not seats:
            leave()
            return
        ways = [Choice("stay", "Stay"), Choice("leave", "Leave, and stop serving")]
        about = f"Connected: {listed(seats)}."
        then = lambda way: leave() if way == "leave" else None  # noqa: E731
        self._screen.open(Picker("Phones are at this game", ways, then, about=about))

    def _tell_news(self) -> None:
        self._screen.follow()
        self._screen.redraw()

    def _entered(self, seat: str, line: str) -> None:
        screen = self._screen
        bar, before = screen.bar, screen.state
        screen.follow(screen.sight.page if screen.dialogs else "")
        same = screen.state.stack == before.stack and not self._held
        who = sentence(self.server.host.seats.get(seat, seat))
        rewound = parse(line, screen.game.commands).command.of_history
        stale = (set() if same else self._overtaken(before)) | ({"amend"} if rewound else set())
        if rewound:
            screen.message = f"{who}, by phone. {self._what_was_rewound(line)}"
        if screen.refusal and self._verb(screen.refused) in stale:
            screen.refusal = None
        if screen.dialogs or bar.typed:
            self._stale |= stale
        if same:
            screen.bar.typed, screen.bar.guarded = bar.typed, bar.guarded
            if bar.moved and bar.answers == screen.bar.answers:
                screen.bar.cursor, screen.bar.moved = bar.cursor, True
        elif bar.typed:
            screen.bar, self._held = bar, True
            screen.message = f"{who} got there first, by phone. Esc drops what you typed."
        if before.stack and not same:
            self._asked_at = time.monotonic()
        screen.redraw()

    def _overtaken(self, before: Any) -> set[str]:
        """What answered the old question, and what would now be taken for an answer though it began as none."""
        game = self._screen.game
        old = answering(game, before)
        new = {verb for verb in answering(game, self._screen.state) if verb and game.commands[verb].starts}
        return {*old, *new, *(("auto", "cancel") if old else ())}

    def _what_was_rewound(self, line: str) -> str:
        record, verb = self._screen.session.record, self._verb(line)
        label = record.entries[record.done - (verb != "undo")].label(self._screen.sight.seat)
        return {"undo": "Undone: ", "redo": "Redone: "}.get(verb, "") + label

    def _verb(self, line: str) -> str:
        try:
            return parse(line, self._screen.game.commands).command.verb
        except Refusal:
            return ""

    def admit(self, line: str) -> None:
        """Refuses an entry that was begun for a question which a phone has dealt with since. Once is enough."""
        self.server.streams.spare_time.give_way()
        if (verb := self._verb(line)) and verb in self._stale:
            self._stale.clear()
            raise Invalid(moved_on(self._screen.game.commands[verb]))

    def too_soon(self, key: str) -> bool:
        """Only once, so that a second press is taken."""
        fresh, self._asked_at = time.monotonic() - self._asked_at < REACTION_SECONDS, -math.inf
        return fresh and key in ("enter", "space") and not self._screen.bar.typed

    def after_key(self) -> None:
        screen = self._screen
        self.server.streams.spare_time.give_way()
        if self._held and not screen.bar.typed:
            screen.bar, self._held = screen.fresh_bar(screen.sight), False
        if not screen.dialogs and not self._held:
            self._stale.clear()
