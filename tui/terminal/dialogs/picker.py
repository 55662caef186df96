"""Choosing from a list by a digit, a few letters, the arrows or the mouse; or typing one value."""

from collections.abc import Callable, Collection, Sequence

from textual.content import Content

from redbook.rules import Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.parsing import narrowed, quote
from redbook.tui.terminal.dialogs.counters import Counters
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Line
from redbook.tui.terminal.widgets.ink import (
    BLANK,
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
    window,
    wrap,
)


def _aside(choice: Choice) -> str:
    note = f"✗ {choice.why_not}" if choice.why_not else choice.note
    return f"{choice.figure}  {note}" if choice.figure else note


def _is_letter(key: str) -> bool:
    return len(key) == 1 and key.isalpha()


class Picker(Dialog):
    """`then` gets the chosen word. If it raises a Refusal, the picker stays and shows it."""

    def __init__(
        self,
        title: str,
        choices: Sequence[Choice],
        then: Callable[[str], None],
        *,
        others: Sequence[Choice] = (),  # found only by typing
        hint: str | None = None,  # given when any text may be typed
        line: Line | None = None,
        skip: str = "",  # the label of choosing nothing, where that is allowed
        about: str = "",
        at: str | None = None,  # the word to start on
        numbered: bool = True,  # if it is short and has no keys; not for a list whose lines come and go
    ) -> None:
        self.title, self.then, self.hint, self.skip, self.about = title, then, hint, skip, about
        self.before_drawing: Callable[[], None] = lambda: None  # for figures that are worked out behind the screen
        keyless = not any(c.key or c.label[:1] in "-0123456789" for c in choices)
        if numbered and keyless and hint is None and len(choices) <= 9:
            choices = [c._replace(key=str(n)) for n, c in enumerate(choices, 1)]
        offered = {choice.word for choice in choices}
        self.others = [choice._replace(key="") for choice in others if choice.word not in offered]
        all_keyed = bool(choices) and all(c.key for c in choices) and not self.others
        self.searched = hint is not None or not all_keyed or not any(_is_letter(c.key) for c in choices)
        self.invites = bool(hint) or (
            hint is None and not all_keyed and (keyless or len(choices) + len(self.others) > 9)
        )
        # A box that invites typing takes typing.
        self.choices = [c._replace(key="") if self.invites and _is_letter(c.key) else c for c in choices]
        self.line, self.takes_text = line or Line(), hint is not None or self.invites
        first_open = next((index for index, row in enumerate(self.rows) if not row.why_not), 0)
        self.cursor = next((index for index, row in enumerate(self.rows) if row.word == at), first_open)

    @property
    def rows(self) -> list[Choice]:
        typed = self.line.text.strip()
        if not typed:
            return [Choice("", self.skip), *self.choices] if self.skip else self.choices
        rows = narrowed(self.choices + self.others, typed)
        if self.hint is None or (rows and rows[0].word == typed):
            return rows
        # A figure is meant as typed; letters are more likely the start of something offered.
        as_typed = [Choice(typed, "•" * len(typed) if self.line.masked else typed, "as typed")]
        return rows + as_typed if typed[0].isalpha() and not self.line.fresh else as_typed + rows

    def press(self, key: str) -> None:
        rows, typed = self.rows, self.line.text and not self.line.fresh
        keyed = next((choice for choice in self.choices if choice.key == key), None)
        step = MOVES.get(key) or (self.choices and not self.line.text and {"left": -1, "right": 1}.get(key))
        self.problem = ""
        if keyed and not typed:
            self.take(keyed)
        elif step:
            self.cursor = max(0, min(len(rows) - 1, self.cursor + step))
        elif key == "enter":
            self.enter(rows[self.cursor] if rows else None)
        elif key == "backspace" and not self.line.text:
            self.close()  # tmux holds Escape back
        elif self.searched and self.line.press(key):
            self.cursor = 0

    def enter(self, row: Choice | None) -> None:
        if row:
            self.take(row)

    def click(self, row: int) -> None:
        if row < len(self.rows):
            self.take(self.rows[row])

    def take(self, choice: Choice) -> None:
        self.finish(choice.word)

    def finish(self, word: str) -> None:
        self.close()
        try:
            self.then(word)
        except Refusal as refusal:
            self.problem = str(refusal)
            self.stage.open(self)

    def mark(self, choice: Choice) -> str:
        return ""

    def draw(self, width: int, height: int) -> Sequence[Part]:
        self.before_drawing()
        rows = [row._replace(note=_aside(row)) for row in self.rows]
        hint = self.hint or ("type a few letters" if self.invites else "")
        head = [*wrap(self.about, width), BLANK] if self.about else []
        if isinstance(self.line, Counters):
            hint = " "
        elif len(hint) > width - 3:
            head, hint = [*head, *wrap((hint, MUTED), width)], " "
        if hint or self.line.text:
            head.append(ink(("› ", GOLD), self.line.draw(width - 2, hint)))
        foot = self.complaint(width)
        if not rows or (not self.choices and self.hint is not None and self.line.text):
            return head + ([ink(("Nothing fits.", MUTED))] if self.hint is None else []) + foot
        if all((len(r.label) <= 3 or r.key == "space") and not r.note for r in rows) and not self.mark(rows[0]):
            return head + flow([self._chip(n, row) for n, row in enumerate(rows)], width, " ") + foot
        labels = min(
            max(Content(row.label).cell_length for row in rows), width * 3 // 5 if any(r.note for r in rows) else width
        )
        room_for_notes = width - labels - 4 - len(self.mark(rows[0]))
        if any(Content(row.note).cell_length > room_for_notes for row in rows):
            # A note that is cut off is given in full while its row is picked.
            note = rows[self.cursor].note
            whole = wrap((note if Content(note).cell_length > room_for_notes else "", "italic"), width)
            foot = [*at_most(whole, 2, width), BLANK][:2] + foot
        room = max(1, min(max(12, height - 12) if self.searched else height, height - len(head) - len(foot)))
        more = len(rows) > room > 1
        lines = [self._row(n, row, labels, width) for n, row in window([*enumerate(rows)], self.cursor, room - more)]
        if more:
            lines.append(ink((f"  {self.cursor + 1} of {len(rows)}", FAINT)))
        return head + lines + foot

    def _chip(self, index: int, choice: Choice) -> Content:
        text = f" space: {choice.label} " if choice.key == "space" else f" {choice.label} "
        return clickable(f"row:{index}", (text, CHOSEN if index == self.cursor else f"bold {GOLD}"))

    def _row(self, index: int, choice: Choice, labels: int, width: int) -> Content:
        key = " " if self.line.text or not choice.key else choice.key
        note = "" if choice.key == choice.label else choice.note
        if index == self.cursor:
            return clickable(
                f"row:{index}",
                fit(ink(f"{key} {self.mark(choice)}", fit(choice.label, labels), f"  {note}"), width).stylize(CHOSEN),
            )
        parts: list[Part] = [
            (key, FAINT if choice.why_not else f"bold {GOLD}"),
            f" {self.mark(choice)}",
            fit((choice.label, FAINT if choice.why_not else ""), labels),
            (f"  {note}", FAINT if choice.why_not else MUTED),
        ]
        return clickable(f"row:{index}", fit(ink(*parts), width))

    def hints(self) -> list[tuple[str, str]]:
        return (
            [("enter", "choose"), ("up", ""), ("down", "move")]
            if self.choices
            else [("enter", "done"), *self.line.hints()]
        )


class TickList(Picker):
    """Several at once. `then` gets them as the words of a command, or as one word with commas."""

    def __init__(
        self,
        title: str,
        choices: Sequence[Choice],
        then: Callable[[str], None],
        ticked: Collection[str] | None,
        as_words: bool,
        at: str | None = None,
    ) -> None:
        super().__init__(title, choices, then, at=at, numbered=False)
        self.ticked = dict.fromkeys(ticked or ())
        self.needs_one, self.as_words = ticked is None, as_words

    def mark(self, choice: Choice) -> str:
        return "■ " if choice.word in self.ticked else "□ "

    def press(self, key: str) -> None:
        if key == "space" and not self.line.text and self.rows:
            self.take(self.rows[self.cursor])
        else:
            super().press(key)

    def take(self, choice: Choice) -> None:
        if choice.word in self.ticked:
            del self.ticked[choice.word]
        else:
            self.ticked[choice.word] = None
        self.line.set("")
        self.cursor = self.rows.index(choice)

    def enter(self, row: Choice | None) -> None:
        if self.line.text:
            super().enter(row)
            return
        words = [*self.ticked] or ([row.word] if row and self.needs_one else [])
        self.finish(" ".join(map(quote, words)) if self.as_words else ",".join(words) or "none")

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "tick" if self.line.text else "done"), ("space", "tick"), ("up", ""), ("down", "move")]
