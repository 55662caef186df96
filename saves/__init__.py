"""A game in progress: its history, its file, and everything that keeps the file safe.

Public: the names in `__all__`, and those members of `Session` that docs/interface.md lists.
Every module below this one is internal and may change in any release.
"""

from redbook.saves.errors import Busy, Damaged, SaveError, TooNew, Unsaved
from redbook.saves.session import Session

__all__ = ["Busy", "Damaged", "SaveError", "Session", "TooNew", "Unsaved"]
