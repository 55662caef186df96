"""What an open game remembers for later ones. Trouble with that file never stops play."""

from typing import Any

from redbook.rules.core.memory import Memory
from redbook.rules.core.seats import Seat
from redbook.saves import memory
from redbook.saves.errors import SaveError


class Remembering:
    def __init__(self, rules: Memory[Any, Any] | None, notices: list[str]) -> None:
        self._rules, self._notices, self._told = rules, notices, ""

    def recall(self, seat: Seat | None = None) -> Any:
        if not self._rules:
            return None
        if seat and not seat.knows(self._rules.seat):
            return self._rules.kind()
        try:
            return memory.recall(self._rules.kind, self._rules.file)
        except SaveError as problem:
            if self._told != str(problem):
                self._told = str(problem)
                self._notices.append(self._told)
            return self._rules.kind()

    def begin(self, state: Any) -> Any:
        return self._rules.begin(self.recall(), state) if self._rules else state

    def learn(self, before: Any, after: Any, undone: bool = False) -> None:
        rules = self._rules
        if not rules or rules.lesson(before) == rules.lesson(after):
            return
        try:
            kept = memory.recall(rules.kind, rules.file)
            if (new := (rules.take_back if undone else rules.keep)(kept, before, after)) != kept:
                memory.remember(rules.file, new)
        except SaveError as problem:
            self._told = str(problem)
            self._notices.append(f"This game has it, but it isn't kept for later ones. {problem}")
