"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

from redbook.rules.core.limits import shown
from redbook.rules.core.objections import Ambiguous, Invalid
from redbook.rules.core.words import listed

# Phones and word processors type these for a hyphen or a minus.
DASHES = str.maketrans("‐‑‒–—−", "------")


def _bare(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)).casefold()


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What is left of a name without case, accents, spaces, hyphens and apostrophes."""
    return re.sub(r"[\s\-_'’‘]", "", _bare(name).translate(DASHES)) or name


def slug(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", re.sub("['’]", "", _bare(name))))


def nearest(word: str, among: Iterable[str]) -> str:
    """A sentence that says what would have been right."""
    from difflib import get_close_matches  # only typos pay for it

    folded = {fold(name): name for name in among}
    if close := get_close_matches(fold(word[:80]), folded, n=3, cutoff=0.6):
        return f"Did you mean {listed((folded[name] for name in close), 'or')}?"
    if not folded:
        return "There is none yet."
    if len(folded) <= 16:
        return f"It can be {listed(folded.values(), 'or')}."
    return f"It can be one of {len(folded)}, such as {listed([*folded.values()][:4], 'or')}."


def closeness(typed: str, label: str) -> int | None:
    """How well a few letters fit a label in a picker: lower is better, None is not at all."""
    want, whole = fold(typed), fold(label)
    parts = slug(label).split("-")
    fits = (
        whole == want,
        whole.startswith(want),
        "".join(part[:1] for part in parts).startswith(want),
        any("".join(parts[start:]).startswith(want) for start in range(1, len(parts))),
        want in whole,
    )
    return fits.index(True) if any(fits) else None


class Names(Mapping[str, str]):
    """Things of one sort: each one's name in commands and saves, and its label on screen."""

    def __init__(self, sort: str, names: Mapping[str, str] | Iterable[str], aliases: Mapping[str, str] | None = None):
        self.sort = sort
        self._labels = dict(names) if isinstance(names, Mapping) else {name: name for name in names}
        self._aliases = aliases or {}

    def __getitem__(self, name: str) -> str:
        return self._labels[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._labels)

    def __len__(self) -> int:
        return len(self._labels)

    # By identity, so that a set of names can stand in a type annotation.
    __hash__ = object.__hash__
    __eq__ = object.__eq__

    @cached_property
    def _spellings(self) -> dict[str, str]:
        spellings = {fold(label): name for name, label in self._labels.items()}
        spellings |= {fold(alias): name for alias, name in self._aliases.items()}
        return spellings | {fold(name): name for name in self._labels}

    def exactly(self, word: str) -> str | None:
        """The name that the word spells in full, if any."""
        return word if word in self._labels else self._spellings.get(fold(word))

    def find(self, word: str) -> str:
        """The name that the word spells or uniquely begins."""
        if (name := self.exactly(word)) is not None:
            return name
        start = fold(word)
        found = [*dict.fromkeys(name for text, name in self._spellings.items() if start and text.startswith(start))]
        if len(found) == 1:
            return found[0]
        if found:
            others = [f"{len(found) - 6} more"] if len(found) > 7 else found[6:]
            raise Ambiguous(f"{shown(word)} could be {listed(found[:6] + others, 'or')}.")
        raise Invalid(f"There is no {self.sort} {shown(word)}. {nearest(word, self)}")

    def ordered(self, names: Iterable[str]) -> tuple[str, ...]:
        """Those names once each, in this set's order."""
        wanted = set(names)
        return tuple(name for name in self if name in wanted)

    def only(self, sort: str, names: Iterable[str]) -> "Names":
        labels = {name: self[name] for name in names}
        return Names(sort, labels, {alias: name for alias, name in self._aliases.items() if name in labels})

    def listed(self, names: Iterable[str], joiner: str = "and") -> str:
        return listed((self[name] for name in names), joiner)
