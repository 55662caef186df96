"""Any command as a form, made from its declaration, with what it would do shown before it is sent."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.content import Content

from redbook.rules import Illegal, Refusal
from redbook.rules.core.arguments import Choice, Several
from redbook.rules.core.commands import Parameter
from redbook.rules.core.game import Game, Outcome
from redbook.rules.core.parsing import Call, narrowed, quote, split
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Line
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    FAINT,
    GOLD,
    MUTED,
    Part,
    at_most,
    clickable,
    fit,
    flow,
    ink,
    window,
    wrap,
)
from redbook.tui.terminal.widgets.log import told

Preview = Callable[[Call, Outcome | None, int], Sequence[Part]]
_CHOICES = 1000  # a click on a choice is `row:` this and up


class Form(Dialog):
    takes_text = True

    def __init__(self, call: Call, game: Game[Any], state: Any, send: Callable[[str], None], preview: Preview) -> None:
        self.command, self.game, self.state, self.send, self.preview = call.command, game, state, send, preview
        self.title = call.command.help.split(". ")[0].rstrip(".")
        self.fields = call.command.parameters
        typed = [call.words.get(p.name, []) for p in self.fields]
        self.lines = [
            Line(" ".join(map(quote, words) if p.many else words), p.secret)
            for p, words in zip(self.fields, typed, strict=True)
        ]
        empty = next(
            (index for index, line in enumerate(self.lines) if not line.text and not self.fields[index].flag), 0
        )
        self._move(empty)
        self.objected = False

    def _first_missing(self) -> int | None:
        return next((n for n, p in enumerate(self.fields) if p.required and not self.lines[n].text.strip()), None)

    def call(self) -> Call:
        call = Call(self.command)
        for p, line in zip(self.fields, self.lines, strict=True):
            if text := line.text.strip():
                call.words[p.name] = [word.text for word in split(text)] if p.many else [self._meant(p, text, call)]
        return call

    def _choices(self, p: Parameter, call: Call, every: bool = False) -> list[Choice]:
        given = call.read(self.state, partly=True)
        kind = p.kind.resolve(given, self.state)
        return [*kind.choices(self.state, given), *(kind.everything(self.state, given) if every else ())]

    def _meant(self, p: Parameter, text: str, call: Call) -> str:
        """A few letters stand for the best fit, which the form shows beside them."""
        if p.kind.closed and not p.flag and not isinstance(p.kind, Several):
            return next((choice.word for choice in narrowed(self._choices(p, call, every=True), text)), text)
        return text

    def _suggested(self) -> list[Choice]:
        p, line = self.fields[self.cursor], self.lines[self.cursor]
        choices = [] if p.flag else self._choices(p, self.call())
        several = p.many or isinstance(p.kind, Several)
        return choices if several or line.fresh or not p.kind.closed else narrowed(choices, line.text.strip())

    def press(self, key: str) -> None:
        p, line = self.fields[self.cursor], self.lines[self.cursor]
        objected, self.objected, self.problem = self.objected, False, ""
        if key == "!" and objected:
            self._submit(forced=True)
        elif key == "enter":
            self._submit()
        elif key in MOVES:
            self._move((self.cursor + MOVES[key]) % len(self.fields))
        elif p.flag:
            flip = key in ("space", "left", "right")
            line.set(
                "yes" * (not line.text if flip else key == "y" or (bool(line.text) and key not in ("n", "backspace")))
            )
        elif key in ("left", "right") and not p.many and (line.fresh or not line.text) and self._suggested():
            words = ["", *(choice.word for choice in self._suggested())]
            at = words.index(line.text) if line.text in words else 0
            line.set(words[(at + (1 if key == "right" else -1)) % len(words)])
            line.fresh = True
        else:
            line.press(key)

    def _move(self, to: int) -> None:
        self.cursor: int = to
        self.lines[to].fresh = bool(self.lines[to].text)

    def click(self, row: int) -> None:
        if row < _CHOICES:
            self._move(row)
            if self.fields[row].flag:
                self.press("space")
            return
        p, line, word = self.fields[self.cursor], self.lines[self.cursor], self._suggested()[row - _CHOICES].word
        joiner = " " if p.many else "," if isinstance(p.kind, Several) else ""
        word = quote(word) if p.many else word
        line.set(f"{line.text}{joiner}{word}" if joiner and line.text else word)

    def _submit(self, forced: bool = False) -> None:
        if (missing := self._first_missing()) is not None:
            self._move(missing)
            return
        line = "!" * forced + self.call().line()
        try:
            self.game.apply(self.state, line)
        except Refusal as refusal:
            self.problem, self.objected = str(refusal), isinstance(refusal, Illegal)
            return
        self.close()
        self.send(line)

    def _outcome(self, call: Call, width: int) -> list[Part]:
        outcome, lines = None, self.complaint(width)
        if not call.missing and not lines:
            try:
                outcome = self.game.apply(self.state, call.line())
            except Refusal as refusal:
                lines = wrap((str(refusal), MUTED), width)
            else:
                # Showing the app's dice before the command is sent would let a player shop for them.
                rolls = outcome.state.dice_rolled != self.state.dice_rolled
                secret = any(p.secret for p in self.fields)
                outcome = None if rolls or secret else outcome
                lines = wrap(ink(("→ ", GOLD), told(outcome.events)), width, 2) if outcome else []
        return [*at_most(lines, 3, width), *self.preview(call, outcome, width)]

    def draw(self, width: int, height: int) -> Sequence[Part]:
        call = self.call()
        labels = max(len(p.word) for p in self.fields) + 1
        rows = [self._field(index, call, labels, width) for index in range(len(self.fields))]
        chips = [clickable(f"row:{_CHOICES + n}", (c.label, MUTED)) for n, c in enumerate(self._suggested()[:30])]
        about = at_most(flow(chips, width, " · "), 1, width) or [ink((self.fields[self.cursor].kind.hint, MUTED))]
        foot = [*about, *self._outcome(call, width)]
        room = max(2, height - len(foot) - 1)
        rule = f" {self.cursor + 1} of {len(rows)} " * (len(rows) > room)
        return [*window(rows, self.cursor, room), (f"{rule:─^{width}}", FAINT), *foot]

    def _field(self, index: int, call: Call, labels: int, width: int) -> Content:
        p, line, active = self.fields[index], self.lines[index], index == self.cursor
        room = width - labels - 3
        if p.flag:
            value = ink(("■ " if line.text else "□ ", "bold"), (p.help, "" if line.text else FAINT))
        else:
            meant = call.words.get(p.name, [""])[0]
            guess = (
                ink((f" → {meant}", MUTED)) if p.kind.closed and not p.many and meant != line.text.strip() else BLANK
            )
            value = ink(line.draw(room, p.help or p.kind.hint, active), BLANK if p.secret else guess)
        label = ink(
            ("▸ " if active else "  ", GOLD), (p.word.capitalize(), f"bold {GOLD}" if active else "bold" * p.required)
        )
        return clickable(f"row:{index}", fit(label, labels + 3), fit(value, room))

    def hints(self) -> list[tuple[str, str]]:
        p = self.fields[self.cursor]
        pick = (
            [("space", "tick")]
            if p.flag
            else [("left", ""), ("right", "choose")] * bool(self._suggested() and not p.many)
        )
        enter = ("enter", "done" if self._first_missing() is None else "next")
        return [*[("!", "do it anyway")] * self.objected, enter, ("up", ""), ("down", "field"), *pick]
