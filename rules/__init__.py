"""The games' rules. Pure: no terminal, no files but their own data, no clock, no global randomness.

Public: the names in `__all__`. Every module below this one is internal and may change in any release.
"""

from redbook.rules.core.objections import Ambiguous, Illegal, Invalid, Refusal

__all__ = ["Ambiguous", "Illegal", "Invalid", "Refusal"]
