"""War of the Ring on a phone."""

from redbook.tui.phone.pages.wotr.look import LOOK

__all__ = ["LOOK"]
