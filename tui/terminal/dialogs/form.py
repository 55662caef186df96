"""Any command as a form, made from its declaration, with what it would do shown before it is sent."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.content import Content

from redbook.rules import Illegal, Refusal
from redbook.rules.core.arguments import Choice, Several
from redbook.rules.core.commands import Parameter
from redbook.rules.core.parsing import Call, narrowed, quote, split
from redbook.rules.core.seats import Sight
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Line, Table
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

_CHOICES = 1000  # a click on a choice is `row:` this and up


class Form(Dialog):
    takes_text = True

    def __init__(self, table: Table, call: Call, sight: Sight[Any], send: Callable[[str], Refusal | None]) -> None:
        self.table, self.command, self.sight, self.state, self.send = table, call.command, sight, sight.state, send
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
        self.move(empty)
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
            self.move((self.cursor + MOVES[key]) % len(self.fields))
        elif p.flag:
            flip = key in ("space", "left", "right")
            ticked = not line.text if flip else key == "y" or (line.text and key not in ("n", "backspace"))
            line.set("yes" if ticked else "")
        elif key in ("left", "right") and not p.many and (line.fresh or not line.text) and self._suggested():
            words = ["", *(choice.word for choice in self._suggested())]
            at = words.index(line.text) if line.text in words else 0
            line.set(words[(at + (1 if key == "right" else -1)) % len(words)])
            line.fresh = True
        else:
            line.press(key)

    def move(self, to: int) -> None:
        self.cursor: int = to
        self.lines[to].fresh = bool(self.lines[to].text)

    def click(self, row: int) -> None:
        if row < _CHOICES:
            self.move(row)
            if self.fields[row].flag:
                self.press("space")
            return
        p, line, word = self.fields[self.cursor], self.lines[self.cursor], self._suggested()[row - _CHOICES].word
        joiner = " " if p.many else "," if isinstance(p.kind, Several) else ""
        word = quote(word) if p.many else word
        line.set(f"{line.text}{joiner}{word}" if joiner and line.text else word)

    def _submit(self, forced: bool = False) -> None:
        if (missing := self._first_missing()) is not None:
            self.move(missing)
            return
        self.close()
        if refusal := self.send(("!" if forced else "") + self.call().line()):
            self.problem, self.objected = str(refusal), isinstance(refusal, Illegal)
            self.table.say("")
            self.table.open(self)

    def _outcome(self, call: Call, width: int) -> list[Part]:
        outcome, lines = None, self.complaint(width)
        if not call.missing and not lines and not call.command.of_history:
            try:
                outcome = self.table.game.preview(self.sight, call.line())
                lines = wrap(ink(("→ ", GOLD), told(outcome.events)), width, 2) if outcome else []
            except Refusal as refusal:
                lines = wrap((str(refusal), MUTED), width)
        return [*at_most(lines, 3, width), *self.table.preview(call, outcome, width)]

    def draw(self, width: int, height: int) -> Sequence[Part]:
        call = self.call()
        labels = max(len(p.word) for p in self.fields) + 1
        rows = [self._field(index, call, labels, width) for index in range(len(self.fields))]
        chips = [clickable(f"row:{_CHOICES + n}", (c.label, MUTED)) for n, c in enumerate(self._suggested()[:30])]
        about = at_most(flow(chips, width, " · "), 1, width) or [ink((self.fields[self.cursor].kind.hint, MUTED))]
        foot = [*about, *self._outcome(call, width)]
        room = max(2, height - len(foot) - 1)
        rule = f" {self.cursor + 1} of {len(rows)} " if len(rows) > room else ""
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
            ("▸ " if active else "  ", GOLD),
            (p.word.capitalize(), f"bold {GOLD}" if active else "bold" if p.required else ""),
        )
        return clickable(f"row:{index}", fit(label, labels + 3), fit(value, room))

    def hints(self) -> list[tuple[str, str]]:
        p = self.fields[self.cursor]
        hints = [("enter", "done" if self._first_missing() is None else "next"), ("up", ""), ("down", "field")]
        if p.flag:
            hints.append(("space", "tick"))
        elif self._suggested() and not p.many:
            hints += [("left", ""), ("right", "choose")]
        return [("!", "do it anyway"), *hints] if self.objected else hints
