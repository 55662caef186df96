"""Reading other tools' data: leniently where the meaning is clear, and naming the field where it is not."""

import html
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from redbook.rules.core import limits
from redbook.rules.core.limits import printable, shown
from redbook.rules.core.names import fold, slug
from redbook.rules.core.schema import Misfit
from redbook.rules.tor.content.statistics import ABILITY_LENGTH
from redbook.saves.tor.haul import CHECK, Haul

_DASHES = ("-", "–", "—", "−")
_MARKUP = (
    (r"</?(?:a|b|i|u|em|strong|span)\b[^<>]*>|\*\*", ""),
    (r"</?[a-z][^<>]*>", " "),
    (r"\[\[(?:[^\[\]]*[|#])?([^\[\]|#]*)\]\]", r"\1"),  # Obsidian's
    (r"@\w+\[[^\[\]]*\]\{([^{}]*)\}", r"\1"),  # Foundry's
)


def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table and table[key] != value:
            raise Misfit("it is given twice. Keep one.", key[:40])
        table[key] = value
    return table


def plainly(text: str) -> str:
    """On one line, with its accents and spaces as a keyboard would type them."""
    return " ".join(unicodedata.normalize("NFC", text).split())


class Field:
    """A value and where it stands. A key that is absent gives an empty Field, so paths can be chained."""

    def __init__(self, value: Any, *path: str | int) -> None:
        self.value, self.path = value, path

    def misfit(self, problem: str) -> Misfit:
        return Misfit(problem, *self.path)

    def __bool__(self) -> bool:
        return self.value not in (None, "", [], {})

    def __getitem__(self, keys: str) -> "Field":
        """`a.b` goes down, and `a|b` takes whichever is there."""
        first, _, rest = keys.partition(".")
        if self and not isinstance(self.value, dict):
            raise self.misfit(f"{shown(self.value)} is not a table of keys.")
        wanted = [fold(key) for key in first.split("|")]
        found = [Field(value, *self.path, key) for key, value in (self.value or {}).items() if fold(key) in wanted]
        given = [each for each in found if each]
        if any(each.value != given[0].value for each in given):
            raise given[-1].misfit(f"it is also given as {given[0].path[-1]}. Keep one.")
        child = given[0] if given else Field(None, *self.path, first.split("|")[0])
        return child[rest] if rest else child

    def __iter__(self) -> Iterator["Field"]:
        """A single value stands for a list of one."""
        if not isinstance(self.value, list):
            return iter([self] if self else [])
        if len(self.value) > limits.LIST:
            raise self.misfit(f"there can be {limits.LIST:,} at most, not {len(self.value):,}.")
        return (Field(value, *self.path, index) for index, value in enumerate(self.value) if Field(value))

    def others(self, *known: str) -> list[str]:
        read = {fold(key) for keys in known for key in keys.split("|")}
        return [
            printable(key)[:40] for key, value in (self.value or {}).items() if fold(key) not in read and Field(value)
        ]

    @property
    def leaf(self) -> "Field":
        """Foundry wraps most values as {value, type, label}."""
        return self["value"] if isinstance(self.value, dict) else self

    def number(self, low: int, high: int) -> int | None:
        """Also from "+1", "4d" and a dash, which means 0."""
        leaf = self.leaf
        text = str(leaf.value).strip()
        if not leaf or not text:
            return None
        text = "0" if text in _DASHES else text.replace("−", "-").replace("–", "-")
        found = re.fullmatch(r"([+-]?)\s?([0-9]{1,6})(?:\.0+|\s?d6?)?", text, re.IGNORECASE)
        if not found or not low <= int(found[1] + found[2]) <= high:
            raise leaf.misfit(f"{shown(leaf.value)} is not a whole number from {low} to {high}.")
        return int(found[1] + found[2])

    def switch(self, default: bool = False) -> bool:
        leaf = self.leaf
        word = str(leaf.value).strip().lower()
        if leaf and word not in ("true", "yes", "1", "false", "no", "0"):
            raise leaf.misfit(f"{shown(leaf.value)} is not true or false.")
        return word in ("true", "yes", "1") if leaf else default

    def text(self) -> str:
        """On one line, without markup. A link is the words that it shows."""
        leaf = self.leaf
        if isinstance(leaf.value, list):  # YAML reads an unquoted [[link]] as a list in a list
            return ", ".join(item.text() for item in leaf)
        if isinstance(leaf.value, dict | bool):
            raise leaf.misfit(f"{shown(leaf.value)} is not text.")
        text = str(leaf.value) if leaf else ""
        for markup, plain in _MARKUP:
            text = re.sub(markup, plain, text)
        return printable(plainly(html.unescape(text)))

    def word(self) -> str:
        """One of a format's own words, without the path of a translation key before it."""
        return slug(self.text().rstrip(".").rpartition(".")[2])

    def name(self) -> str:
        if not (text := self.text()):
            raise self.misfit("it is missing.")
        if "\ufffd" in text:
            raise self.misfit(f"{shown(text)} holds a control character, or a letter that can't be read.")
        if len(text) > limits.NAME:
            raise self.misfit(f"it can have {limits.NAME} characters at most.")
        return text


def ability(name: str, description: str, haul: Haul) -> str:
    name = name.rstrip(".:") if description or not re.search(r"[.:] ", name) else name
    text = f"{name}: {description}" if name and description else name or description
    if len(text) <= ABILITY_LENGTH:
        return text
    haul.note(CHECK, text[:30], f"the text is cut at {ABILITY_LENGTH} characters")
    return text[: ABILITY_LENGTH - 1].rstrip() + "…"
