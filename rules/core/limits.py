"""Bounds on what a player can enter, far above real use."""

import re

from redbook.rules.core.objections import Invalid

NAME = 200
COMMAND = 1000
LIST = 1000

# Control characters, line separators, direction overrides and the halves of undecodable bytes.
# Nearly all text passes `isprintable`, so this slow pattern is seldom compiled.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """The text with anything that could drive a terminal replaced, for quoting bad input."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, "\ufffd", text)


def shown(value: object) -> str:
    """A bad value as a message quotes it."""
    text = printable(str(value))
    return f'"{text if len(text) <= 40 else text[:39] + "…"}"'


def check_text(text: str, what: str, limit: int) -> str:
    if len(text) > limit:
        raise Invalid(f"{what} can have {limit:,} characters at most, not {len(text):,}.")
    if not text.isprintable() and (found := re.search(_UNPRINTABLE, text)):
        raise Invalid(f"{what} can't hold the control character U+{ord(found[0]):04X}.")
    return text
