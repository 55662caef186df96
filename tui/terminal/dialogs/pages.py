"""Full pages over the table: the check against the board, and help."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.core.arguments import Number
from redbook.rules.core.data import shipped
from redbook.rules.core.deeds import Deed
from redbook.rules.core.figures import Figure
from redbook.rules.core.names import fold
from redbook.rules.core.parsing import spell
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Line, Table
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    CHOSEN,
    FAINT,
    GOLD,
    MUTED,
    Part,
    clickable,
    fit,
    flow,
    ink,
    key_hint,
    key_name,
    window,
    wrap,
)


class SearchPage(Dialog):
    place = "page"

    def __init__(self, table: Table) -> None:
        self.table, self.search, self.cursor = table, Line(), 0

    def found(self, *texts: str) -> bool:
        haystack = fold(" ".join(texts))
        return all(fold(word) in haystack for word in self.search.text.split())

    def press(self, key: str) -> None:
        if key in MOVES:
            self.cursor += MOVES[key]
        elif key == "backspace" and not self.search.text:
            self.close()
        elif self.search.press(key):
            self.cursor = 0

    def clamp(self, rows: int) -> int:
        self.cursor = max(0, min(self.cursor, rows - 1))
        return self.cursor

    def search_line(self, width: int, hint: str) -> Content:
        return ink(("› ", GOLD), self.search.draw(width - 2, hint))


class CheckPage(SearchPage):
    title = "Check against the board"

    @property
    def figures(self) -> list[Figure]:
        return [f for f in self.table.game.figures(self.table.state) if self.found(f.group, f.label, f.key)]

    def press(self, key: str) -> None:
        figures = self.figures
        figure = figures[self.clamp(len(figures))] if figures else None
        if figure and key == "enter":
            self.table.start(figure.correction)
        elif figure and key in ("+", "-") and type(figure.value) is int:
            value = figure.value + (1 if key == "+" else -1)
            if not isinstance(figure.kind, Number) or figure.kind.low <= value <= figure.kind.high:
                self.table.send(spell("set", figure.key, value))
        else:
            super().press(key)

    def click(self, row: int) -> None:
        self.cursor = row
        self.press("enter")

    def draw(self, width: int, height: int) -> Sequence[Part]:
        figures, lines, at = self.figures, list[Content](), 0
        cursor = self.clamp(len(figures))
        for index, figure in enumerate(figures):
            first = not index or figures[index - 1].group != figure.group
            values = wrap((figure.shown(self.table.state), "bold"), width - 43)
            at = len(lines) if index == cursor else at
            for n, text in enumerate(values):
                row = ink(fit("" if n else figure.label, 30), fit(text, width - 43))
                group = fit((figure.group if first and not n else "", f"bold {GOLD}"), 12)
                lines.append(clickable(f"row:{index}", group, " ", row.stylize(CHOSEN) if index == cursor else row))
        return [self.search_line(width, "type to find a figure"), *window(lines, at, height - 1)]

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "correct"), ("+", ""), ("-", "by one"), ("up", ""), ("down", "move")]


def _listed_key(key: Deed) -> Content:
    return ink(" " * (3 - len(key_name(key.key))), key_hint(key.key, key.note or key.label))


class HelpPage(SearchPage):
    title = "Help"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.topics: dict[str, str] = shipped(f"redbook.rules.{table.game.key}", "reference.toml")

    def _sections(self, width: int) -> list[tuple[str, list[Content]]]:
        table, question = self.table, self.table.question
        asked = [question.prompt, question.rule] if question and self.found(question.rule) else []
        recalled = [text for text in table.game.reminders(table.state) if self.found(text)]
        # A search has the room to give each key's id, by which the settings file remaps it.
        ids = bool(self.search.text)
        keys = [
            fit(ink(_listed_key(k), (f"  id {k.id}" if ids else "", FAINT)), 73 if ids else 37)
            for k in table.keys
            if k.key and self.found(k.label, k.note, k.group, k.id)
        ]
        rules = [
            (topic, wrap(" ".join(text.split()), width))
            for topic, text in self.topics.items()
            if self.found(topic, text)
        ]
        commands = [c for c in table.game.commands.values() if self.found(c.usage, c.help) and not table.watching]
        return [
            ("Now", [line for text in asked + recalled for line in wrap(text, width)]),
            ("Keys", flow(keys, width, " ")),
            *rules,
            (
                "Commands, after :",
                [line for c in commands for line in wrap(ink((c.usage, "bold"), (f"  {c.help}", MUTED)), width, 2)],
            ),
        ]

    def draw(self, width: int, height: int) -> Sequence[Part]:
        sections = [
            [ink((title, f"bold {GOLD}")), *body, BLANK] for title, body in self._sections(min(width, 114)) if body
        ]
        lines = [line for section in sections for line in section] or [ink(("Nothing fits.", MUTED))]
        top = self.clamp(len(lines) - height + 2)
        return [self.search_line(width, "type to search the keys, rules and commands"), *lines[top : top + height - 1]]

    def hints(self) -> list[tuple[str, str]]:
        return [("up", ""), ("down", ""), ("pagedown", "scroll")]
