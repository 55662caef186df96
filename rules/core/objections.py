"""Why a command is refused."""

from typing import NamedTuple


class Remedy(NamedTuple):
    """An entry that the table may have forgotten, after which the refused one makes sense."""

    label: str
    command: str


class Refusal(Exception):
    """A command that changed nothing. Its text says what is wrong and what would be right."""

    def __init__(self, reason: str, first: Remedy | None = None) -> None:
        super().__init__(reason)
        self.first = first


class Invalid(Refusal):
    """Nonsense, such as a d6 showing 7. It can't be forced."""


class Ambiguous(Invalid):
    """A name that could mean several things."""


class Illegal(Refusal):
    """Against the rules. Cards and house rules break every rule, so `!` forces it."""


class Unseen(Invalid):
    """Raised where a view is asked for what it doesn't hold: the app's next dice, or a secret."""

    def __init__(self, reason: str = "That can't be done now, for a reason that this seat can't see.") -> None:
        super().__init__(reason)


class Veiled(Unseen):
    """The case of a secret."""


def refused(refusal: Refusal) -> str:
    """With the ways past it, as they are typed."""
    first = f" ({refusal.first.label}: `{refusal.first.command}`.)" if refusal.first else ""
    return f"{refusal}{first}{' A leading ! does it anyway.' if isinstance(refusal, Illegal) else ''}"
