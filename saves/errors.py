"""What can go wrong with a save. Each error's text names the file and says what to do."""

from pathlib import Path

from redbook.rules.core.limits import printable


class SaveError(Exception):
    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(printable(f"{path}: {problem}"))
        self.path, self.problem = path, printable(problem)


class Damaged(SaveError):
    """The file can't be read as a game. It is left as it is."""


class TooNew(SaveError):
    """A later version of Redbook wrote the file. It is left as it is."""


class Busy(SaveError):
    """Another process has the file open."""


class Unsaved(SaveError):
    """The game moved on in memory, but the file could not be written."""


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
