"""Small pieces of English for log lines and refusals."""

from collections.abc import Iterable


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = [*items] or ["none"]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float, places: int = 0) -> str:
    """Never 0% or 100% for what is only nearly so."""
    least = 0.01 / 10**places
    if 1e-12 < chance < least / 2:
        return f"<{least:.{places}%}"
    if 1 - least / 2 <= chance < 1 - 1e-12:
        return f">{1 - least:.{places}%}"
    return f"{max(0.0, chance):.{places}%}"
