"""What the foot of the table says, besides the open question."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from textual.content import Content

from redbook.rules import Illegal, Refusal
from redbook.rules.core.deeds import Intent
from redbook.rules.core.game import Game
from redbook.tui.terminal.widgets.ink import BAD, BLANK, GOLD, MUTED, WARN, at_most, flow, ink, key_hint, wrap

TALL = 3  # its least rows on a tall screen


def news(
    trouble: str | None, refusal: Refusal | None, message: str, warnings: Sequence[str], width: int
) -> list[Content]:
    lines: list[Content] = []
    if trouble:
        ways = [key_hint("ctrl+r", "retry"), key_hint("ctrl+s", "save as")]
        lines += flow([(f"Not saved: {trouble}", f"bold {BAD}"), *ways], width)
    if refusal:
        ways = [key_hint("y", refusal.first.label)] if refusal.first else []
        if isinstance(refusal, Illegal):
            ways.append(key_hint("!", "do it anyway"))
        *said, last = at_most(wrap((f"✗ {refusal}", BAD), width, 2), 3, width)
        lines += said + flow([last, *ways], width)
    elif message:
        lines += at_most(wrap((message, WARN), width), 3, width)
    if warnings:
        warned = ink((" Warning ", f"bold reverse {WARN}"), (f" {' '.join(warnings)}", f"bold {WARN}"))
        lines += at_most(wrap(warned, width), 3, width)
    return lines


@lru_cache(maxsize=8)  # few commands change it
def key_bar(keys: tuple[tuple[str, str, Intent], ...], width: int, plain: bool) -> list[Content]:
    """`plain` changes how Enter is spelled."""
    return flow([key_hint(*key) for key in keys], width)


def lull(game: Game[Any], state: Any, width: int, most: int) -> list[Content]:
    """With no news and no question: the ending, or what people forget."""
    if ending := game.ending(state):
        return [ink((f" {ending} ", f"bold reverse {GOLD}"))]
    recalled = game.reminders(state)[:most]
    return [line for text in recalled for line in wrap((text, f"italic {MUTED}"), width)]


def steady(lines: list[Content], rows: int) -> list[Content]:
    """A foot that changes its height moves the log, and costs the key a whole layout."""
    return [BLANK] * (rows - len(lines)) + lines
