"""Styled text. All of it is built from parts and none is parsed as markup, so players' text stays text."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from textual.content import Content
from textual.style import Style

from redbook.rules.core.deeds import Intent

Part = str | Content | tuple[str, str]
T = TypeVar("T")

MUTED, FAINT, GOLD, FREE, SHADOW = "$muted", "$faint", "$primary", "$free", "$shadow"
GOOD, BAD, WARN = "$success", "$error", "$warning"
SIDE_STYLES = {"free": FREE, "shadow": SHADOW}
CHOSEN = "bold reverse $primary"  # reversed, so that it shows without colour
BLANK = Content("")
_KEY_NAMES = {"enter": "⏎", "escape": "esc", "up": "↑", "down": "↓", "left": "←", "right": "→"}


def ink(*parts: Part) -> Content:
    """Plain strings, `(text, style)` pairs and other ink, one after another."""
    return parts[0] if len(parts) == 1 and isinstance(parts[0], Content) else Content.assemble(*parts)


def clickable(intent: Intent, *parts: Part) -> Content:
    """A click starts the intent, just as a key would. `key:K` presses a key, and `row:N` picks a row."""
    return ink(*parts).stylize(_starting(intent))


@lru_cache(maxsize=1024)
def _starting(intent: Intent) -> Style:
    return Style.from_meta({"intent": intent})


def fit(text: Part, width: int) -> Content:
    """Exactly that wide: padded, or cut with an ellipsis."""
    return ink(text).truncate(max(1, width), ellipsis=True, pad=True)


def clipped(text: Part, width: int) -> Content:
    return ink(text).truncate(max(1, width), ellipsis=True)


def apart(left: Part, right: Part, width: int) -> Content:
    """One text at each end of a line. The left one gives way."""
    right = ink(right)
    return ink(fit(left, width - right.cell_length - 1), " ", right)


def wrap(text: Part, width: int, indent: int = 0) -> list[Content]:
    whole, room = ink(text), max(2, width - indent)
    fits = whole.cell_length <= room and "\n" not in whole.plain
    first, *rest = [line.rstrip() for line in ([whole] if fits else whole.wrap(room))] or [BLANK]
    return [first, *(ink(" " * indent, line) for line in rest)]


def flow(chunks: Iterable[Part], width: int, gap: str = "  ") -> list[Content]:
    """As many chunks on each line as fit, never breaking one."""
    lines: list[list[Part]] = []
    used = 0
    for chunk in (clipped(each, width) for each in chunks):
        used += len(gap) + chunk.cell_length
        if lines and used <= width:
            lines[-1] += [gap, chunk]
        else:
            lines.append([chunk])
            used = chunk.cell_length
    return [ink(*parts) for parts in lines]


def at_most(lines: list[Content], height: int, width: int) -> list[Content]:
    """The lines that fit, with a mark where more were left out."""
    if len(lines) <= height:
        return lines
    return [*lines[: height - 1], ink(lines[height - 1].truncate(max(1, width - 2)), (" …", MUTED))][: max(0, height)]


def window(rows: Sequence[T], cursor: int, height: int) -> Sequence[T]:
    """The rows around the cursor that fit."""
    start = max(0, min(cursor - height // 2, len(rows) - height))
    return rows[start : start + max(1, height)]


@lru_cache(maxsize=256)
def key_hint(key: str, label: str, intent: Intent = "", style: str = "") -> Content:
    """A key and what it does. Clicking it presses the key, unless it has an intent of its own."""
    name = key_name(key)
    return clickable(intent or f"key:{key}", (name, f"bold {GOLD}"), " " if name and label else "", (label, style))


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key.replace("ctrl+", "^"))


def spell_out_enter(plainly: bool) -> None:
    """No single ASCII character says Enter."""
    _KEY_NAMES["enter"] = "enter" if plainly else "⏎"
    key_hint.cache_clear()


def track(value: int, length: int, style: str, full: str = "■", empty: str = "□", gap: str = "") -> Content:
    """A row of boxes, filled up to the value."""
    filled = max(0, min(value, length))
    return ink(((full + gap) * filled, style), ((empty + gap) * (length - filled), FAINT))


def chip(text: str, style: str) -> Content:
    """A tile, a die or a token."""
    return ink((text, f"bold reverse {style}"))
