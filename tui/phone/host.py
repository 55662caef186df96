"""The open game as phones meet it: who has a seat, which step it is at, and commands that count once.

Nothing here waits, and all of it runs on the event loop that takes the terminal's keys. That puts commands in order.
"""

import hashlib
import hmac
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from redbook.rules import Illegal, Invalid, Refusal
from redbook.rules.core.objections import refused
from redbook.rules.core.parsing import parse
from redbook.rules.core.seats import WATCH
from redbook.saves import Session, Unsaved
from redbook.tui.phone import limits
from redbook.tui.phone.ledger import Ledger, path_for
from redbook.tui.phone.scene import Scene
from redbook.tui.phone.staleness import answering, goes_stale, moved_on

_STEPS_RECALLED = 200
_LEAP = 1000  # steps; more than a power cut can have taken from the ledger
_CUT_OFF = "Redbook was interrupted while that was being entered, and the game has changed since. Check the log."


class Order(Struct, frozen=True):
    """The body of `POST URL/do`."""

    command: str
    id: Annotated[str, Meta(max_length=limits.ID)] | int | None = None
    step: int | None = None


class Stale(Invalid):
    """Made for a moment that has passed."""


def refusal_reply(refusal: Refusal) -> dict[str, Any]:
    return {
        "ok": False,
        "said": refused(refusal),
        "reason": str(refusal),
        "forcible": isinstance(refusal, Illegal),
        "first": refusal.first and refusal.first._asdict(),
        "stale": isinstance(refusal, Stale),
        "unsaved": False,
    }


def _mark(session: Session) -> str:
    """It differs whenever the game does, and is the same after a restart."""
    record = session.record
    last = record.entries[record.done - 1].command if record.done else ""
    return hashlib.sha256(msgspec.json.encode([record.done, len(record.entries), last, record.state])).hexdigest()


class Host:
    def __init__(self, session: Session) -> None:
        self.session, self.ledger = session, Ledger(path_for(session), session.notices)
        self.on_change: Callable[[], None] = lambda: None  # of anything that a page shows
        self.on_entry: Callable[[str, str], None] = lambda seat, command: None  # a phone changed the game
        self.seats: dict[str, str] = {}  # each one's label
        self._mark, self._path, self._done = _mark(session), session.path, session.record.done
        self._shown = session.title, session.trouble
        step, _, mark = (self.ledger["place"] or "").partition(" ")
        self.step = session.record.done if not step else int(step) + (0 if mark == self._mark else _LEAP)
        self._answers: dict[int, frozenset[str]] = {}  # by step
        self._take_step()
        self._settle_what_was_cut_off()
        self.ledger.trim()

    def _settle_what_was_cut_off(self) -> None:
        for seat, id, mark in self.ledger.unfinished():
            if mark == self._mark:
                self.ledger.forget(seat, id)
            else:
                self.ledger.finish(seat, id, self._encoded(seat, {"ok": True, "said": _CUT_OFF}))

    # Following the game

    def notice(self) -> None:
        """To be called after anything that may have changed the session."""
        session = self.session
        if session.path != self._path:
            self._path = session.path
            self.ledger.move(path_for(session))
        mark, shown = _mark(session), (session.title, session.trouble)
        if (mark, shown) == (self._mark, self._shown):
            return
        if mark != self._mark:
            self._mark, self.step = mark, self.step + 1
            self._take_step()
        self._shown = shown
        self.on_change()

    def _take_step(self) -> None:
        game, state = self.session.game, self.session.state
        self.ledger["place"] = f"{self.step} {self._mark}"
        self._answers[self.step] = answering(game, state)
        self._answers.pop(self.step - _STEPS_RECALLED, None)
        before, self.seats = self.seats, dict(game.seats(state))
        left, came = before.keys() - self.seats.keys(), self.seats.keys() - before.keys()
        if len(left) == len(came) == 1 and self._was_renaming():
            self.ledger.rename(*left, *came)
        for seat in came - self.ledger.secrets.keys():
            self.ledger.renew(seat)
        self._done = self.session.record.done
        if not self.step % limits.REPLIES:
            self.ledger.trim()

    def _was_renaming(self) -> bool:
        record = self.session.record
        crossed = record.entries[min(self._done, record.done) : max(self._done, record.done)]
        return any(entry.command.lstrip("! ").lower().startswith("rename ") for entry in crossed)

    # Seats

    def seat_of(self, secret: str) -> str | None:
        """A seat that has left the game keeps its secret, for undo can bring it back, but isn't let in."""
        given = secret.encode(errors="replace")
        return next((s for s in self.seats if hmac.compare_digest(self.ledger.secrets[s].encode(), given)), None)

    def path_of(self, seat: str) -> str:
        return f"/{self.ledger.secrets[seat]}"

    def renew(self, seat: str) -> None:
        self.ledger.renew(seat)
        self.on_change()

    def scene(self, seat: str, asked: Mapping[str, str]) -> Scene:
        return Scene.of(self.session, seat, self.step, self.path_of(seat), asked)

    def table(self, seat: str) -> dict[str, Any]:
        return {"step": self.step, "table": self.session.table_for(seat)}

    # Commands

    def enter(self, seat: str, order: Order) -> bytes:
        """The reply, as JSON."""
        id = None if order.id in (None, "") else str(order.id)
        if id and (first := self.ledger.reply(seat, id)):
            return first
        self._catch_up()
        step, secret = self.step, self.ledger.secrets[seat]
        try:
            self._admit(seat, order)
            if id:
                self.ledger.begin(seat, id, self._mark)
            outcome = self._do(seat, order.command)
        except Refusal as refusal:
            outcome = refusal_reply(refusal)
        except Exception:  # a fault of ours, after which a retry must still count once
            self.notice()
            self._settle_what_was_cut_off()
            raise
        self.notice()
        seat = self.seat_of(secret) or seat  # the command may have renamed its own seat
        reply = self._encoded(seat, outcome)
        if id:
            self.ledger.finish(seat, id, reply)
        if self.step != step:
            self.on_entry(seat, order.command)
        return reply

    def _catch_up(self) -> None:
        with suppress(Unsaved):
            if self.session.trouble:
                self.session.save()
        self.notice()

    def _admit(self, seat: str, order: Order) -> None:
        game = self.session.game
        command = parse(order.command, game.commands).command
        game.permit(game.seat(self.session.state, seat), command)
        if order.step is not None and order.step != self.step:
            # Of a step that is forgotten, any question may have been open.
            then = self._answers.get(order.step, [command.verb] if command.answers else [])
            if goes_stale(command, {*then, *self._answers[self.step]}):
                raise Stale(moved_on(command))
        if trouble := self.session.trouble:
            raise Invalid(f"Nothing was entered, because the game can't be saved: {trouble} See the main screen.")

    def _do(self, seat: str, command: str) -> dict[str, Any]:
        try:
            said = self.session.do(command, seat)
        except Unsaved:
            said = f"That is entered, but not saved: {self.session.trouble} See the main screen."
            return refusal_reply(Invalid(said)) | {"unsaved": True}
        return {"ok": True, "said": said, "warnings": self.session.warnings}

    def _encoded(self, seat: str, outcome: dict[str, Any]) -> bytes:
        return msgspec.json.encode({"warnings": [], **outcome, **self.table(seat if seat in self.seats else WATCH)})
