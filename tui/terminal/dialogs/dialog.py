"""What a dialog is, and the line of text that most of them edit.

Dialogs are plain objects drawn by one widget. They take keys the instant they open and in the order typed,
which pushed screens and focused inputs don't promise to a fast typist, and they cost no mounting.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Literal, Protocol

from textual.content import Content

from redbook.rules import Refusal
from redbook.rules.core import limits
from redbook.rules.core.deeds import Deed, Intent
from redbook.rules.core.drafts import Draft, Wanted
from redbook.rules.core.game import Game, Outcome
from redbook.rules.core.parsing import Call
from redbook.rules.core.questions import Question
from redbook.rules.core.seats import Sight
from redbook.saves import Session
from redbook.tui.terminal.widgets.ink import BAD, FAINT, Part, ink, wrap

MOVES = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1, "pageup": -10, "pagedown": 10}


class Stage(Protocol):
    """The screen that a dialog is open on."""

    def open(self, dialog: "Dialog") -> None: ...
    def close(self, dialog: "Dialog") -> None: ...
    def say(self, message: str) -> None: ...


class Table(Stage, Protocol):
    """The table screen, as boards and their dialogs know it."""

    session: Session

    @property
    def game(self) -> Game[Any]: ...
    @property
    def sight(self) -> Sight[Any]: ...
    @property
    def state(self) -> Any: ...
    @property
    def question(self) -> Question | None: ...
    @property
    def watching(self) -> bool: ...
    @property
    def keys(self) -> list[Deed]: ...

    def start(self, intent: Intent) -> None: ...
    def send(self, line: str) -> Refusal | None: ...
    def jump(self, done: int) -> None: ...
    def take_key(self, key: str) -> None: ...
    def key_for(self, usual: str) -> str: ...
    def picker(self, draft: Draft, wanted: Wanted, then: Callable[[str], None]) -> "Dialog | None": ...
    def preview(self, call: Call, outcome: Outcome | None, width: int) -> Sequence[Part]: ...


class Dialog:
    title: str = ""
    place: Literal["box", "page", "foot"] = "box"
    stage: Stage
    problem: str = ""
    help: str = ""  # for the foot, while it is open
    verbs: Collection[str] = ()  # the commands that it is about; it keeps clear of the panes that show them
    row: int | None = None  # where the screen put it
    takes_text = False  # a player with only a mouse is then given keys to click

    def draw(self, width: int, height: int) -> Sequence[Part]:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """A printable key arrives as its character, the space bar as `space`, others by Textual's names."""

    def paste(self, text: str) -> bool:
        """Whether it takes a paste whole, with its line breaks, and not as keys."""
        return False

    def click(self, row: int) -> None:
        """A click on text with the intent `row:N`."""

    def hints(self) -> list[tuple[str, str]]:
        return []

    def close(self) -> None:
        self.stage.close(self)

    def complaint(self, width: int) -> list[Content]:
        return wrap((f"✗ {self.problem}", BAD), width, 2) if self.problem else []


class Scroll(Dialog):
    """Lines to read."""

    def __init__(self, title: str, lines: Callable[[int], list[Content]]) -> None:
        self.title, self.lines, self.top = title, lines, 0

    def press(self, key: str) -> None:
        if key in MOVES:
            self.top += MOVES[key]
        else:
            self.close()

    def draw(self, width: int, height: int) -> Sequence[Part]:
        lines = self.lines(width)
        self.top = max(0, min(self.top, len(lines) - height))
        return lines[self.top : self.top + height]

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "close"), ("up", ""), ("down", "scroll")]


class Line:
    def __init__(self, text: str = "", masked: bool = False) -> None:
        self.text, self.cursor, self.masked = text, len(text), masked
        self.fresh = bool(text)  # a suggestion, which the first letter typed replaces

    def set(self, text: str) -> None:
        self.text, self.cursor, self.fresh = text, len(text), False

    def press(self, key: str) -> bool:
        """Whether the key was one of a text's."""
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        letter = " " if key == "space" else key
        if len(letter) == 1:
            before, after = (letter, "") if self.fresh else ((before + letter)[: limits.COMMAND + 1], after)
        elif key == "backspace":
            before = before[:-1]
        elif key == "delete":
            after = after[1:]
        elif key == "ctrl+u":
            before = ""
        elif key == "ctrl+w":
            before = before.rstrip()[: before.rstrip().rfind(" ") + 1]
        elif key in ("left", "right", "home", "end", "ctrl+a", "ctrl+e"):
            cursor = {"left": max(0, self.cursor - 1), "right": self.cursor + 1, "home": 0, "ctrl+a": 0}.get(key)
            before, after = (self.text, "") if cursor is None else (self.text[:cursor], self.text[cursor:])
        else:
            return False
        self.text, self.cursor, self.fresh = before + after, len(before), False
        return True

    def draw(self, width: int, hint: str = "", active: bool = True) -> Content:
        text = "•" * len(self.text) if self.masked else self.text
        if not active:
            return ink((text, "bold") if text else (hint, FAINT))
        before, after = text[: self.cursor][-width:], text[self.cursor :]
        while before and Content(before).cell_length >= width:
            before = before[1:]
        style = "bold underline" if self.fresh else "bold"
        return ink((before, style), (after[:1] or " ", "reverse"), (after[1:], style), ("" if text else hint, FAINT))

    def hints(self) -> list[tuple[str, str]]:
        return []
