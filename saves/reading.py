"""Reading a TOML file as people and their editors leave it."""

import re
import stat
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import Any

import tomli

from redbook.saves.errors import Damaged, SaveError, reason

MOST_BYTES = 32 * 2**20
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]  # the last reads any bytes
_CONTROLS = bytes(range(32)).translate(None, b"\t\n\r")
_STRINGS = re.compile(r"""'''(?:[^']++|'(?!''))*+(?:''')?|'[^'\n]*+'?|"(?:[^"\\\n]++|\\.)*+"?|#[^\n]*+""")
_TYPOGRAPHY = rf'({_STRINGS.pattern})|[“„]([^“”"\n]*+)[“”"]|\xa0'
# Parsing time is quadratic in the parts of a dotted key and in the digits of a number.
_MONSTERS = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){20}|(?<![\w-])[\w-]{300}")
_MOST_DEPTH = 20


def read_bytes(path: Path) -> bytes:
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            raise SaveError(path, "this is not a file.")
        if facts.st_size > MOST_BYTES:
            raise Damaged(path, f"it is over {MOST_BYTES // 2**20} MB, the limit for a file.")
        return path.read_bytes()
    except OSError as error:
        raise SaveError(path, f"it can't be read: {reason(error)}.") from None


def decode(raw: bytes) -> str:
    """For saves, imports, settings and standard input alike."""
    return _text(raw).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _text(raw: bytes) -> str:
    if b"\0" not in raw:  # UTF-16 and UTF-32 are full of them
        with suppress(UnicodeDecodeError):
            return raw.decode("utf-8-sig")
    import charset_normalizer  # slow to import, and what Redbook wrote itself never gets here

    matches = charset_normalizer.from_bytes(raw, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    return max((str(each) for match in matches for each in (match, *match.submatch)), key=_plainness)


def _plainness(text: str) -> float:
    """Our keys and verbs are ASCII. The library ranks by natural language, and takes `Zoë ½` for UTF-16."""
    plain = text.encode("ascii", "ignore")
    controls = len(plain) - len(plain.translate(None, _CONTROLS))
    return (len(plain) - 2 * controls) / max(1, len(text))


def _straightened(text: str) -> str:
    """Without the curly quotes and hard spaces that some editors type, except inside strings."""
    return re.sub(_TYPOGRAPHY, lambda found: found[1] or (" " if found[2] is None else f'"{found[2]}"'), text)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        return _parse(text, path)
    except Damaged:
        if (mended := _straightened(text)) == text:
            raise
    return _parse(mended, path)


def _too_deep(data: dict[str, Any]) -> bool:
    level: list[Any] = [data]
    for _ in range(_MOST_DEPTH):
        inside = (part for each in level for part in (each.values() if type(each) is dict else each))
        level = [part for part in inside if type(part) in (dict, list)]
    return bool(level)


def _parse(text: str, path: Path) -> dict[str, Any]:
    try:
        bare = _STRINGS.sub("x", text)  # a long history then has only a few different lines
        if any(map(_MONSTERS.search, set(bare.split("\n")))) or _too_deep(data := tomli.loads(text)):
            raise RecursionError
        return data
    except RecursionError:
        raise Damaged(path, "it is nested too deeply, or holds a number or key that is too long.") from None
    except ValueError as error:
        where = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(where[1]) - 1].strip()[:60] if where else ""
        hint = f" The line is: {line}" if line else " It may have been cut short."
        if re.match(r"""[\w.-]+\s*=\s*[^\s"'\[{\d+-]""", line):
            hint += ' (names go in straight "quotes"; true and false are in lower case)'
        raise Damaged(path, f"it is not valid TOML: {error}.{hint}") from None


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(decode(read_bytes(path)), path)
