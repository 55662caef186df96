"""A letter for each item of a list that never changes, so that it keeps its key all game."""

from collections.abc import Iterable
from string import ascii_lowercase

from redbook.rules.core.names import slug
from redbook.rules.wotr.content.regions import MAP


def lettered(regions: Iterable[str]) -> dict[str, str]:
    """Each gets an initial if one is free, the greatest first, and otherwise another letter of its name."""
    ranked = sorted(regions, key=lambda region: -MAP[region].points)
    letters: dict[str, str] = {}
    for among in (lambda words: [word[0] for word in words], "".join, lambda _: ascii_lowercase):
        for region in ranked:
            free = (letter for letter in among(slug(region).split("-")) if letter not in letters.values())
            if region not in letters and (letter := next(free, "")):
                letters[region] = letter
    return letters
