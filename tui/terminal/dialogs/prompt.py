"""The `:` prompt."""

import re
from collections.abc import Sequence

from redbook.rules import Invalid
from redbook.rules.core.arguments import Choice
from redbook.rules.core.commands import Command
from redbook.rules.core.parsing import MASK, complete
from redbook.tui.terminal.dialogs.dialog import Dialog, Line, Table
from redbook.tui.terminal.widgets.ink import CHOSEN, GOLD, MUTED, Part, at_most, clickable, flow, ink

_AMENDING = re.compile(r"[! ]*amend +\d+ +", re.IGNORECASE)


class Prompt(Dialog):
    place = "foot"
    takes_text = True

    def __init__(self, table: Table, begun: str = "") -> None:
        self.table, self.line = table, Line()
        self.line.set(begun)
        typed = [entry.command for entry in table.session.record.entries[-200:]]
        self.earlier = [command for command in typed if MASK not in command and not command.startswith("(")]
        self.age = 0
        self.cycle: tuple[int, list[Choice], int] | None = None  # while Tab goes round the completions

    @property
    def _start(self) -> int:
        """Of the command, which is completed and masked alike after `amend N`."""
        return found.end() if (found := _AMENDING.match(self.line.text)) else 0

    def _command(self) -> Command | None:
        verb, space, _ = self.line.text[self._start :].lstrip("! ").partition(" ")
        return self.table.game.commands.get(verb.lower()) if space else None

    def _completions(self) -> tuple[int, list[Choice], int]:
        if self.cycle:
            return self.cycle
        start, choices = complete(self.line.text[self._start :], self.table.game.commands, self.table.state)
        return self._start + start, choices, -1

    def click(self, row: int) -> None:
        start, choices, _ = self._completions()
        if choices:
            word = choices[row % len(choices)].word
            finished = len(choices) == 1 and not word.endswith("=")
            self.line.set(self.line.text[:start] + word + (" " if finished else ""))
            self.cycle = (start, choices, row % len(choices)) if len(choices) > 1 else None

    def press(self, key: str) -> None:
        self.problem = ""
        if key in ("tab", "shift+tab"):
            self.click(self._completions()[2] + (1 if key == "tab" else -1))
            return
        self.cycle = None
        if key in ("enter", "backspace") and not self.line.text.strip():
            self.close()
        elif key == "enter":
            self._send()
        elif key in ("up", "down"):
            self.age = max(0, min(len(self.earlier), self.age + (1 if key == "up" else -1)))
            self.line.set(self.earlier[-self.age] if self.age else "")
        else:
            self.line.press(key)

    def _send(self) -> None:
        self.close()
        refusal = self.table.send(self.line.text)
        if isinstance(refusal, Invalid) and not refusal.first:
            # Nonsense is usually a typo: keep the line for mending.
            self.table.say("")
            self.problem = str(refusal)
            self.table.open(self)

    def draw(self, width: int, height: int) -> Sequence[Part]:
        command, shown = self._command(), self.line
        if command and any(p.secret for p in command.parameters):
            verb, _, rest = self.line.text[self._start :].lstrip("! ").partition(" ")
            shown = Line()
            shown.set(f"{self.line.text[: self._start]}{verb} {'•' * len(rest)}")
        _, choices, at = self._completions()
        first = max(0, at - 3)
        chips = [
            clickable(f"row:{n}", (choice.word, CHOSEN if n == at else MUTED))
            for n, choice in enumerate(choices[first : first + 40], first)
        ]
        usage = [ink((command.usage, "bold"), (f"  {command.help}", MUTED))] if command else []
        above = self.complaint(width) or usage + at_most(flow(chips, width), 2 - len(usage), width)
        return [*above, ink((": ", f"bold {GOLD}"), shown.draw(width - 2))]

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "do it"), ("tab", "complete"), ("up", "earlier")]
