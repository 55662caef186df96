"""Replacing an old entry, and working out again everything after it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from redbook.rules.core.common import STRIKE, rolled_answer
from redbook.rules.core.events import Corrected, Ended, Tracked
from redbook.rules.core.game import Game, Outcome
from redbook.rules.core.objections import Illegal, Invalid, Refusal, Veiled
from redbook.rules.core.parsing import MASK, Call, parse
from redbook.rules.core.play import Play
from redbook.rules.core.seats import Seat
from redbook.rules.core.words import count
from redbook.saves import changes, hand_edits
from redbook.saves.history import STRUCK, Entry, Record, amending, said, warnings


class Amended(NamedTuple):
    entry: Entry
    state: Any
    said: str
    warnings: list[str]


def amend(record: Record, call: Call, seat: Seat) -> Amended:
    """All or nothing: it only reads the record."""
    given = call.read(record.state)
    flat = record.flattened()
    number, line, game, old = given["entry"], given["command"], record.game, flat.entries[: flat.done]
    _check(game, old, number, line, seat)
    replay = _Replay(game, flat.state_at(number - 1), record.state, seat, call.forced)
    replay.replace(old[number - 1], f"!{line}" if call.forced and line.lower() != STRIKE else line)
    for later, entry in enumerate(old[number:], number + 1):
        try:
            replay.again(entry)
        except Refusal as refusal:
            raise _misfit(later, entry, refusal, seat) from None

    first, state = replay.entries[0], replace(replay.state, dice_rolled=replay.next_die)
    struck = first.command == STRUCK
    told = Corrected(f"Entry {number} is {'struck out' if struck else 'amended'}.")
    command = f"amend {number} {STRIKE if struck else first.command}"
    own_place = Entry.between(command, [told], changes.plain(replay.state), changes.plain(state))
    entry = amending(record.entry_for(command, [told], state), old, [*old[: number - 1], *replay.entries, own_place])

    news = [told.text, "" if struck else said(e for e in seat.hears(first.events) if not isinstance(e, Ended))]
    if altered := sum(now.events != was.events for now, was in zip(replay.entries[1:], old[number:], strict=True)):
        news.append(f"That changes {count(altered, 'later entry', 'later entries')}.")
    if game.ending(state) != game.ending(record.state):
        news.append(game.ending(state) or "The game goes on.")
    pairs = zip(replay.entries, old[number - 1 :], strict=True)
    fresh = [event for now, was in pairs for event in now.events if now is first or event not in was.events]
    return Amended(entry, state, " ".join(filter(None, news)), warnings(seat.hears(fresh)))


def _check(game: Game[Any], log: list[Entry], number: int, line: str, seat: Seat) -> None:
    if number > len(log):
        raise Invalid(f"There is no entry {number}: the log has {count(len(log), 'entry', 'entries')}.")
    entry = log[number - 1]
    if entry.is_amendment:
        raise Invalid(f"Entry {number} only amends entry {entry.command.split()[1]}, so amend that one again.")
    command = None if line.lower() == STRIKE else parse(line, game.commands).command
    if command and (command.of_history or command.reads_files):
        # What a command does to other files could not be taken back if a later entry didn't fit.
        raise Invalid(f"{command.verb} can't stand in the log in place of another entry.")
    if not all(seat.plays(event.seat) for event in entry.events):
        raise Invalid(f"Entry {number} is another seat's secret.")
    permit_undoing(game, entry, seat)


def permit_undoing(game: Game[Any], entry: Entry, seat: Seat) -> None:
    """A seat may take back only what it could have entered."""
    words = entry.command.lstrip("! ").lower().split()
    if command := game.commands.get(words[2].lstrip("!") if entry.is_amendment else words[0]):
        game.permit(seat, command)
    if not all(seat.plays(event.seat) for event in entry.events if isinstance(event, Corrected)):
        raise Invalid("That entry is another seat's secret.")


def _same_place(old: list[Any], new: list[Any], index: int) -> int:
    """Where an item of a list stands, now that the amendment may have added or removed others."""
    if len(old) == len(new):
        return index
    places = [place for place, item in enumerate(new) if item == old[index]]
    if len(places) != old.count(old[index]):
        raise Invalid("What it was about would no longer be there, or could not be told from the rest.")
    return places[old[:index].count(old[index])]


def _misfit(number: int, entry: Entry, refusal: Refusal, seat: Seat) -> Refusal:
    """A seat is not told the command or the reason, either of which may hold a secret."""
    if seat.name:
        return Invalid(f"Entry {number} would no longer fit, so nothing was changed. It was: {entry.label(seat)}")
    sort = Illegal if isinstance(refusal, Illegal) else Invalid
    return sort(f"Entry {number} ({entry.command}) would no longer fit, so nothing was changed. {refusal}")


class _Replay:
    """Walks the old line and the new one side by side. The count of dice rolled stays the old line's."""

    def __init__(self, game: Game[Any], state: Any, last: Any, seat: Seat, forced: bool) -> None:
        self.game, self.state, self.seat, self.forced = game, state, seat, forced
        self.next_die: int = last.dice_rolled
        self._secrets = self._hidden(last)
        self.entries: list[Entry] = []
        self._old = changes.plain(state)

    def replace(self, entry: Entry, line: str) -> None:
        if line.lower() == STRIKE:
            self._take(entry, lambda state: Outcome(state, (Corrected("Struck out."),), STRUCK))
            return

        def play(state: Any) -> Outcome:
            self._guard_secrets(line, state)
            outcome = self.game.apply(state, line, None, self.seat)
            return outcome._replace(command=self._spelled_out(outcome.command, state))

        self._take(entry, play, fresh=True)

    def again(self, entry: Entry) -> None:
        if entry.is_amendment or entry.command == STRUCK:
            self._take(entry, lambda state: Outcome(state, entry.events, entry.command))
        elif self._cannot_be_typed(entry):
            change = [[self._moved(path), *edit] for path, *edit in msgspec.json.decode(entry.change)]
            self._take(entry, lambda state: self._patched(entry, change, state))
        elif entry.command.lstrip("! ").lower() == "auto":
            line = self._spelled_out(entry.command, self.game.read_state(self._old))
            self._take(entry, lambda state: self._rolled(line, entry.command, state))
        else:
            line = self._renumbered(entry.command)
            self._take(entry, lambda state: self._typed(line, state))

    def _moved(self, path: list[Any]) -> list[Any]:
        old: Any = self._old
        new: Any = changes.plain(self.state)
        moved: list[Any] = []
        try:
            for part in path:
                moved.append(_same_place(old, new, part) if isinstance(part, int) else part)
                old, new = old[part], new[moved[-1]]
        except (LookupError, TypeError):
            raise Invalid("What it changed would no longer be there.") from None
        return moved

    def _renumbered(self, line: str) -> str:
        call = parse(line, self.game.commands)
        counting = [p for p in call.command.parameters if p.kind.numbers and p.name in call.words]
        for p in counting:
            call.words[p.name] = [str(self._moved([p.kind.numbers, int(n) - 1])[1] + 1) for n in call.words[p.name]]
        return call.line() if counting else line

    def _rolled(self, spelled: str, auto: str, state: Any) -> Outcome:
        """With another number of dice, the app's own fall as far as they did before."""
        try:
            return self._typed(spelled, state)
        except Invalid:
            if self.game.table(state)["asks"] != "dice" or not spelled.lstrip("!").startswith("dice "):
                raise
        return self._typed(auto, state)

    def _cannot_be_typed(self, entry: Entry) -> bool:
        """The history lacks its words, or it read a file that may be gone."""
        if entry.command == hand_edits.COMMAND:
            return True
        command = parse(entry.command, self.game.commands).command
        return command.reads_files or (MASK in entry.command and any(p.secret for p in command.parameters))

    def _spelled_out(self, line: str, state: Any) -> str:
        """`auto` as the faces or the tile that it came to, which another pool or number of dice must not change."""
        call = parse(line, self.game.commands)
        if call.command.verb != "auto":
            return line
        return ("!" if call.forced else "") + rolled_answer(self.game, Play(state))

    def _hidden(self, state: Any) -> changes.Change:
        view = replace(self.game.view(state, self.seat), seed=state.seed)
        return [] if view == state else changes.difference(changes.plain(view), changes.plain(state))

    def _guard_secrets(self, line: str, state: Any) -> None:
        """Whether later entries still fit would give away a secret that stands, and leave no trace."""
        if not self._secrets or (self.forced and not self.seat.name) or self._hidden(state) != self._secrets:
            return
        try:
            self.game.apply(self.game.view(state, self.seat), f"!{line}")
        except Veiled:
            raise Illegal("That would lift a secret which is still kept.") from None
        except Refusal:
            pass  # the true state will say

    def _typed(self, line: str, state: Any) -> Outcome:
        self._guard_secrets(line, state)
        try:
            return self.game.apply(state, line)
        except Illegal:
            if not self.forced:
                raise
        return self.game.apply(state, f"!{line}")

    def _patched(self, entry: Entry, change: changes.Change, state: Any) -> Outcome:
        def patch(play: Play[Any]) -> None:
            try:
                play.state = self.game.read_state(changes.apply(changes.plain(state), change))
            except changes.Mismatch:
                raise Invalid("What it changed would no longer be as it found it.") from None
            play.events += [event for event in entry.events if not isinstance(event, Tracked | Ended)]

        play = self.game.carry_out(Play(state), patch)
        return Outcome(play.state, tuple(play.events), entry.command)

    def _take(self, entry: Entry, act: Callable[[Any], Outcome], fresh: bool = False) -> None:
        before, first_die = self.state, entry.first_die
        self._old = entry.applied(self._old)
        rolled = self._old["dice_rolled"]
        if fresh and first_die is None and rolled == before.dice_rolled:
            first_die = self.next_die  # it had no dice, and the ones that come next were seen in later entries
        start = before.dice_rolled if first_die is None else first_die
        outcome = act(replace(before, dice_rolled=start))
        self.next_die = max(self.next_die, outcome.state.dice_rolled)
        self.state = replace(outcome.state, dice_rolled=rolled)
        made = Entry.between(outcome.command, outcome.events, changes.plain(before), changes.plain(self.state))
        self.entries.append(replace(made, first_die=first_die) if outcome.state.dice_rolled > start else made)
