"""Counted things, with plus and minus. Their notation, such as 4/2/2, can still be typed over them."""

import re
from collections.abc import Sequence

from textual.content import Content

from redbook.tui.terminal.dialogs.dialog import Line
from redbook.tui.terminal.widgets.ink import CHOSEN, FAINT, GOLD, MUTED, clickable, ink

_STEPS = {"+": 1, "=": 1, "-": -1}


class Counters(Line):
    """One number with the label "", or several with slashes between them."""

    def __init__(self, text: str, labels: Sequence[str], low: int = 0, high: int = 99) -> None:
        super().__init__(text)
        self.labels, self.low, self.high = labels, low, high
        self.part: int | None = None  # once a counter is picked, digits go to it alone

    @property
    def counting(self) -> bool:
        return self.fresh or not self.text

    def _read(self) -> tuple[list[int], str]:
        """The counts, and whatever follows them."""
        found = re.match(r"[+-]?\d{1,9}(?:/\d{1,9})*", self.text)
        counts = [int(each) for each in found[0].split("/")] if found else []
        return counts + [0] * (len(self.labels) - len(counts)), self.text[found.end() if found else 0 :]

    def _put(self, value: int) -> None:
        counts, rest = self._read()
        self.part = self.part or 0
        counts[self.part] = max(self.low, min(self.high, value))
        self.set("/".join(map(str, counts)) + rest)
        self.fresh = True

    def press(self, key: str) -> bool:
        several, now = len(self.labels) > 1, self._read()[0][self.part or 0]
        if not self.counting:
            return super().press(key)
        if key in _STEPS:
            self._put(now + _STEPS[key])
        elif several and key in ("left", "right"):
            self.part = ((self.part or 0) + (1 if key == "right" else -1)) % len(self.labels)
        elif several and self.part is not None and key.isdecimal():
            self._put(int(key))
            self.part = min(self.part + 1, len(self.labels) - 1)
        elif self.part is not None and now < 0 and key.isdecimal():
            self.set(f"-{key}")  # the minus began a negative number after all
        else:
            return super().press(key)
        return True

    def draw(self, width: int, hint: str = "", active: bool = True) -> Content:
        counts, rest = self._read()
        if not self.labels[0]:
            signs = ink(" ", _sign("-"), " ", _sign("+")) if active and self.counting else ""
            return ink(super().draw(width - 4, hint, active), signs)
        if not self.text and not active:
            return ink((hint, FAINT))
        if active and not self.counting:
            spelled = ", ".join(f"{count} {label}" for count, label in zip(counts, self.labels, strict=False))
            return ink(super().draw(width), (f" → {spelled}", MUTED))
        counters = [
            ink(_sign("-"), (f" {count} {label} ", CHOSEN), _sign("+"))
            if active and n == (self.part or 0)
            else ink((f"{count} ", "bold"), label)
            for n, (count, label) in enumerate(zip(counts, self.labels, strict=False))
        ]
        return ink(Content("  ").join(counters), (rest.replace("+", "  with "), MUTED))

    def hints(self) -> list[tuple[str, str]]:
        sideways = [("left", ""), ("right", "which")] if len(self.labels) > 1 else []
        return [("+", ""), ("-", "count"), *sideways] if self.counting else []


def _sign(key: str) -> Content:
    return clickable(f"key:{key}", (key, f"bold {GOLD}"))
