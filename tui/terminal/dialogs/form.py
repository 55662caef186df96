"""Any command as a form, made from its declaration, with what it would do shown before it is sent."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.content import Content

from redbook.rules import Illegal, Refusal
from redbook.rules.core.arguments import Change, Choice, Number, Several
from redbook.rules.core.commands import Parameter
from redbook.rules.core.parsing import Call, narrowed, quote, split
from redbook.rules.core.seats import Sight
from redbook.tui.terminal.dialogs.counters import Counters
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Line, Table
from redbook.tui.terminal.widgets.ink import (
    CHOSEN,
    FAINT,
    GOLD,
    MUTED,
    Part,
    at_most,
    clickable,
    fit,
    flow,
    ink,
    key_name,
    window,
    wrap,
)
from redbook.tui.terminal.widgets.log import told

_CHOICES = 1000  # a click on a choice is `row:` this and up
# Letters are for typing. The other control keys edit a line, or are taken by tmux or the terminal.
_FIELD_KEYS = [*(f"ctrl+{letter}" for letter in "dfgklnoprtxy"), *(f"f{n}" for n in (2, 3, 4, 5, 6, 7, 8, 9, 12))]


def field_keys(fields: Sequence[Parameter]) -> list[str]:
    """A key for each field, from its own letters where one is free."""
    keys: list[str] = []
    for p in fields:
        own = (key for letter in p.word if (key := f"ctrl+{letter}") in _FIELD_KEYS and key not in keys)
        keys.append(next(own, ""))
    free = (key for key in _FIELD_KEYS if key not in keys)
    return [key or next(free, "") for key in keys]


def _line(p: Parameter, words: list[str]) -> Line:
    text = " ".join(map(quote, words) if p.many else words)
    if p.secret or p.many:
        return Line(text, p.secret)
    if isinstance(p.kind, Number) and not isinstance(p.kind, Change):
        return Counters(text, [""], p.kind.low, p.kind.high)
    return Counters(text, p.kind.counted) if p.kind.counted else Line(text)


def _ticked(p: Parameter) -> bool:
    """Whether it takes several of a list."""
    return isinstance(p.kind, Several) or (p.many and p.kind.closed)


class Form(Dialog):
    takes_text = True
    chip = 0  # the choice that space ticks

    def __init__(self, table: Table, call: Call, sight: Sight[Any], send: Callable[[str], Refusal | None]) -> None:
        self.table, self.command, self.sight, self.state, self.send = table, call.command, sight, sight.state, send
        title, _, self.help = call.command.help.partition(". ")
        self.title, self.verbs = title.rstrip("."), (call.command.verb,)
        self.fields = call.command.parameters
        self.keys = field_keys(self.fields)
        self.lines = [_line(p, call.words.get(p.name, [])) for p in self.fields]
        self.move(next((n for n, line in enumerate(self.lines) if not line.text and not self.fields[n].flag), 0))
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
        return choices if _ticked(p) or line.fresh or not p.kind.closed else narrowed(choices, line.text.strip())

    def _names(self, p: Parameter, call: Call) -> list[str]:
        """Those that a closed field holds, if it can be read."""
        value = call.read(self.state, partly=True).get(p.name, ())
        return [*value] if isinstance(value, tuple) else call.words[p.name]

    def press(self, key: str) -> None:
        p, line = self.fields[self.cursor], self.lines[self.cursor]
        objected, self.objected, self.problem = self.objected, False, ""
        picking = (line.fresh or not line.text) and not p.kind.counted and self._suggested()
        if key == "!" and objected:
            self._submit(forced=True)
        elif key == "enter":
            self._submit()
        elif key in MOVES:
            self.move((self.cursor + MOVES[key]) % len(self.fields))
        elif key in self.keys:
            self.click(self.keys.index(key))
        elif p.flag:
            flip = key in ("space", "left", "right")
            ticked = not line.text if flip else key == "y" or (line.text and key not in ("n", "backspace"))
            line.set("yes" if ticked else "")
        elif picking and key in ("left", "right"):
            self._step(picking, 1 if key == "right" else -1)
        elif picking and key == "space" and _ticked(p):
            self.click(_CHOICES + self.chip % len(picking))
        else:
            line.press(key)

    def _step(self, choices: list[Choice], step: int) -> None:
        p, line = self.fields[self.cursor], self.lines[self.cursor]
        if _ticked(p):
            self.chip = (self.chip + step) % len(choices)
        elif not p.many:
            words = ["", *(choice.word for choice in choices)]
            line.set(words[((words.index(line.text) if line.text in words else 0) + step) % len(words)])
            line.fresh = True

    def move(self, to: int) -> None:
        self.cursor: int = to
        self.chip = 0
        self.lines[to].fresh = bool(self.lines[to].text)

    def click(self, row: int) -> None:
        if row < _CHOICES:
            self.move(row)
            if self.fields[row].flag:
                self.press("space")
            return
        p, line, word = self.fields[self.cursor], self.lines[self.cursor], self._suggested()[row - _CHOICES].word
        if _ticked(p):
            names = self._names(p, self.call())
            names = [name for name in names if name != word] if word in names else [*names, word]
            line.set(" ".join(map(quote, names)) if p.many else ",".join(names))
        else:
            line.set(f"{line.text} {quote(word)}".strip() if p.many else word)
        line.fresh = not p.many or _ticked(p)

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
        labels = max(len(p.label) for p in self.fields) + 1
        rows = [self._field(index, call, labels, width) for index in range(len(self.fields))]
        foot = [self._about(call, width), *self._outcome(call, width)]
        room = max(2, height - len(foot) - 1)
        rule = f" {self.cursor + 1} of {len(rows)} " if len(rows) > room else ""
        return [*window(rows, self.cursor, room), (f"{rule:─^{width}}", FAINT), *foot]

    def _about(self, call: Call, width: int) -> Content:
        """The field's choices or, without any, what it asks for."""
        p, choices = self.fields[self.cursor], self._suggested()
        held, first = self._names(p, call) if _ticked(p) else [], max(0, self.chip - 2)
        chips = [
            clickable(
                f"row:{_CHOICES + n}",
                (f"{'■' if c.word in held else '□'} {c.label}", CHOSEN if n == self.chip else MUTED)
                if _ticked(p)
                else (c.label, MUTED),
            )
            for n, c in enumerate(choices[first : first + 30], first)
        ]
        plain = p.help if p.flag or p.kind.counted else p.kind.hint
        return next(iter(at_most(flow(chips, width, " · "), 1, width)), ink((plain, MUTED)))

    def _value(self, index: int, call: Call, room: int) -> Content:
        p, line, active = self.fields[index], self.lines[index], index == self.cursor
        if p.flag:
            return ink(("■ " if line.text else "□ ", "bold"), (p.help, "" if line.text else FAINT))
        typed = line.draw(room, p.help or p.kind.hint, active)
        if p.secret or not p.kind.closed or not (names := self._names(p, call)):
            return typed
        named = ", ".join(p.kind.label(name, self.state) for name in names)
        if active and not line.fresh:
            return ink(typed, (f" → {named}", MUTED))
        return ink((named, "bold underline" if active else "bold"))

    def _field(self, index: int, call: Call, labels: int, width: int) -> Content:
        p, active = self.fields[index], index == self.cursor
        room, style = width - labels - 5, f"bold {GOLD}" if active else "bold" if p.required else ""
        key = ("▸", GOLD) if active else (key_name(self.keys[index]), MUTED)
        label = ink(fit(key, 3), " ", fit((p.label, style), labels + 1))
        value = fit(self._value(index, call, room), room)
        # The active field's own signs take their clicks.
        return ink(
            clickable(f"row:{index}", label), value if active and not p.flag else clickable(f"row:{index}", value)
        )

    def hints(self) -> list[tuple[str, str]]:
        p, line = self.fields[self.cursor], self.lines[self.cursor]
        hints = [("enter", "done" if self._first_missing() is None else "next"), ("up", ""), ("down", "field")]
        hints += line.hints()
        if self._suggested() and not p.kind.counted and (_ticked(p) or not p.many):
            hints += [("left", ""), ("right", "choose")]
        if p.flag or _ticked(p):
            hints.append(("space", "tick"))
        return [("!", "do it anyway"), *hints] if self.objected else hints
