"""What a game remembers for later ones. The session reads and writes its file."""

from typing import Generic, TypeVar

from msgspec import Struct

from redbook.rules.core.play import S

M = TypeVar("M", bound=Struct)


class Memory(Generic[S, M]):
    file: str  # in the configuration folder, without `.toml`
    kind: type[M]  # every field has a default, for the first time
    seat: str = ""  # the part whose secret it is, if any

    def lesson(self, state: S) -> object:
        """The part of a state that is worth remembering. The file is touched only when this changes."""
        return None

    def keep(self, kept: M, before: S, after: S) -> M:
        """Takes only what a command changed, so that playing an old game brings back nothing old."""
        return kept

    def take_back(self, kept: M, before: S, after: S) -> M:
        """The same for an undo."""
        return kept

    def begin(self, kept: M, state: S) -> S:
        """A new game's state, with whatever it takes unasked."""
        return state
