"""Keeping a secret from a glance at the save. It is not encryption: the key is in the same file."""

from redbook.rules.core.dice import seeded
from redbook.rules.core.objections import Invalid, Veiled
from redbook.rules.core.play import UNSEEN

_BLOCK = 16


def _mixed(data: bytes, seed: str) -> bytes:
    return bytes(byte ^ (seeded(seed, -1 - index, 256) - 1) for index, byte in enumerate(data))


def veil(secret: str, seed: str) -> str:
    """Padded, so that the length tells little, and different in every game."""
    data = secret.encode()
    return _mixed(data + b"\0" * (-len(data) % _BLOCK), seed).hex()


def unveil(veiled: str, seed: str) -> str:
    if veiled == UNSEEN:
        raise Veiled
    try:
        secret = _mixed(bytes.fromhex(veiled), seed).rstrip(b"\0").decode()
    except ValueError:
        secret = "\0"
    if any(letter < " " or "\x7f" <= letter <= "\x9f" for letter in secret):
        raise Invalid("A veiled secret can't be read: neither it nor the seed may be edited by hand.")
    return secret
