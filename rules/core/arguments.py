"""The kinds of argument that commands take: how each is read, described and offered."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from redbook.rules.core import limits
from redbook.rules.core.dice import read_faces
from redbook.rules.core.limits import check_text, shown
from redbook.rules.core.names import DASHES, Names
from redbook.rules.core.objections import Invalid

Given = Mapping[str, Any]  # the arguments read so far, by parameter name


class Choice(NamedTuple):
    word: str  # as typed in a command
    label: str
    note: str = ""
    key: str = ""  # picks it at once; a short list without keys is numbered
    why_not: str = ""  # dims it; it can still be chosen, and then forced
    figure: str = ""  # stands before the note or the reason


Offer = Callable[[Any, Given], Iterable[Choice]]


class Kind:
    """`offer` gives what makes sense now, for pickers and completion. Reading accepts more."""

    blank = "skip"  # what leaving it out means, where it is optional; empty if, once asked, it is needed
    closed = False  # whether only a known name can be read, so that typing just filters the choices
    numbers = ""  # the list of the state whose items it counts from 1; an amendment may renumber them
    counted: Sequence[str] = ()  # what the numbers between its slashes count, where it is spelled like 4/2/2

    def __init__(self, hint: str, offer: Offer | None = None) -> None:
        self.hint = hint
        self.offer = offer

    def read(self, word: str, state: Any, given: Given) -> Any:
        raise NotImplementedError

    def choices(self, state: Any, given: Given) -> Sequence[Choice]:
        return [*self.offer(state, given)] if self.offer else self.everything(state, given)

    def everything(self, state: Any, given: Given) -> Sequence[Choice]:
        """All that can be read, where that is a list: the rules may object, but a player can force."""
        return ()

    def resolve(self, given: Given, state: Any) -> "Kind":
        """The kind itself, unless it depends on an earlier argument."""
        return self

    def title(self, state: Any, given: Given) -> str:
        """How it is asked for, where that depends on an earlier argument."""
        return ""

    def now(self, state: Any) -> object:
        """The value that it replaces, for a picker to start from."""
        return None

    def label(self, word: str, state: Any) -> str:
        """One of its values as the screen calls it."""
        return word


class Number(Kind):
    def __init__(self, low: int, high: int, offer: Offer | None = None) -> None:
        super().__init__(f"a whole number from {low} to {high}", offer)
        self.low, self.high = low, high

    def read(self, word: str, state: Any, given: Given) -> int:
        digits = word.strip().translate(DASHES)
        if re.fullmatch("[+-]?[0-9]{1,18}", digits) and self.low <= int(digits) <= self.high:
            return int(digits)
        raise Invalid(f"{shown(word)} is not {self.hint}.")

    def everything(self, state: Any, given: Given) -> Sequence[Choice]:
        return digits(self.low, self.high) if self.low >= 0 and self.high <= 9 else ()


class Change(Number):
    """Up or down by so much. The sign is required: a bare 3 could as well mean "make it 3"."""

    def __init__(self, most: int) -> None:
        super().__init__(-most, most)
        self.hint = f"+N or -N, up to {most}"

    def read(self, word: str, state: Any, given: Given) -> int:
        change = super().read(word, state, given)
        if word.strip().translate(DASHES)[0] not in "+-" or not change:
            raise Invalid(f"Say which way, as in +{change or 1} or -{change or 1}. `set` corrects a figure outright.")
        return change


class Name(Kind):
    """One of a set of names, which may depend on the state."""

    closed = True

    def __init__(self, names: Names | Callable[[Any], Names], offer: Offer | None = None) -> None:
        super().__init__(f"the {names.sort}" if isinstance(names, Names) else "a name", offer)
        self._names = names

    def names(self, state: Any) -> Names:
        return self._names if isinstance(self._names, Names) else self._names(state)

    def read(self, word: str, state: Any, given: Given) -> str:
        return self.names(state).find(word)

    def everything(self, state: Any, given: Given) -> Sequence[Choice]:
        return [Choice(name, label) for name, label in self.names(state).items()]

    def label(self, word: str, state: Any) -> str:
        return self.names(state).get(word, word)


class Several(Name):
    """Names with commas between them, or `none`."""

    def read(self, word: str, state: Any, given: Given) -> Any:
        names = self.names(state)
        if word.strip().lower() in ("", "none"):
            return ()
        return names.ordered([names.find(part.strip()) for part in word.split(",") if part.strip()])


class Text(Kind):
    """The players' own words, kept as typed."""

    def __init__(self, hint: str = "any text", limit: int = limits.NAME, offer: Offer | None = None) -> None:
        super().__init__(hint, offer)
        self.limit = limit

    def read(self, word: str, state: Any, given: Given) -> str:
        if not word.strip():
            raise Invalid(f"Type {self.hint}; it can't be empty.")
        return check_text(word.strip(), "This text", self.limit)


class Switch(Kind):
    closed = True

    def __init__(self) -> None:
        super().__init__("yes or no")

    def read(self, word: str, state: Any, given: Given) -> bool:
        spelled = word.strip().lower()
        if spelled not in ("yes", "y", "true", "on", "1", "no", "n", "false", "off", "0"):
            raise Invalid(f"{shown(word)} is not yes or no.")
        return spelled in ("yes", "y", "true", "on", "1")

    def everything(self, state: Any, given: Given) -> Sequence[Choice]:
        return [Choice("yes", "yes", key="y"), Choice("no", "no", key="n")]


class Parsed(Kind):
    """A notation of a game's own, such as an army."""

    def __init__(
        self, hint: str, parse: Callable[[str], Any], offer: Offer | None = None, counted: Sequence[str] = ()
    ) -> None:
        super().__init__(hint, offer)
        self.parse, self.counted = parse, counted

    def read(self, word: str, state: Any, given: Given) -> Any:
        return self.parse(word)


class OrNone(Kind):
    """Another kind, or `none`."""

    def __init__(self, kind: Kind) -> None:
        super().__init__(f"{kind.hint}, or none")
        self.kind, self.closed = kind, kind.closed

    def read(self, word: str, state: Any, given: Given) -> Any:
        return None if word.strip().lower() in ("none", "null") else self.kind.read(word, state, given)

    def everything(self, state: Any, given: Given) -> Sequence[Choice]:
        return [*self.kind.choices(state, given), Choice("none", "none")]

    def label(self, word: str, state: Any) -> str:
        return self.kind.label(word, state)


def digits(low: int, high: int, note: Callable[[int], str] = lambda _: "") -> list[Choice]:
    """Small numbers, each picked by its own key."""
    return [Choice(str(n), str(n), note(n), str(n) if 0 <= n <= 9 else "") for n in range(low, high + 1)]


SWITCH = Switch()
Faces = Annotated[tuple[int, ...], Parsed("the faces, such as 66531", read_faces)]
NewName = Annotated[str, Text("a name")]
