"""Chances as bars, the same in every game."""

from collections.abc import Iterable, Mapping

from textual.content import Content

from redbook.rules.core.words import percent
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, fit, ink

_LEVELS = " ▁▂▃▄▅▆▇█"


def bar(chance: float, width: int, style: str = GOLD) -> Content:
    filled = round(chance * width)
    return ink(("▇" * filled, style), ("▁" * (width - filled), FAINT))


def chance_rows(chances: Iterable[tuple[str, float, str]], width: int, places: int = 0) -> list[Content]:
    """A labelled bar for each `(label, chance, style)`."""
    rows = [*chances]
    labels = min(width * 3 // 5, max((len(label) for label, _, _ in rows), default=0))
    figures = 5 + (places and places + 1)
    return [
        ink(
            fit(label, labels),
            " ",
            bar(chance, max(1, width - labels - figures - 1), style),
            (f"{percent(chance, places):>{figures}}", "bold"),
        )
        for label, chance, style in rows
    ]


def spread(chances: Mapping[int, float], style: str = GOLD) -> Content:
    """A distribution in one line, from its lowest likely value to its highest: `2▁▃█▅▁6`."""
    values = [value for value, chance in chances.items() if chance >= 0.005]
    if not values:
        return ink()
    low, high, top = min(values), max(values), max(chances.values())
    columns = "".join(_LEVELS[-(-round(chances.get(v, 0) / top * 80) // 10)] for v in range(low, high + 1))
    return ink((str(low), MUTED), (columns, style), (str(high), MUTED))
