"""A letter for each item of a list that never changes, so that it keeps its key all game."""

from collections.abc import Iterable
from itertools import groupby
from string import ascii_lowercase

from redbook.rules.wotr.content.regions import MAP


def lettered(regions: Iterable[str]) -> dict[str, str]:
    """The greatest choose first: an initial if one is free, and otherwise another letter of the name."""
    ranked = sorted(regions, key=lambda region: -MAP[region].points)
    letters: dict[str, str] = {}
    for _, peers in groupby(ranked, key=lambda region: MAP[region].points):
        words = {region: region.split("-") for region in peers}
        initials = [(region, word[0]) for region in words for word in words[region]]
        others = [(region, letter) for region in words for letter in "".join(words[region]) + ascii_lowercase]
        for region, letter in initials + others:
            if region not in letters and letter not in letters.values():
                letters[region] = letter
    return letters
