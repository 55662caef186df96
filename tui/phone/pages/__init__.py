"""What a seat sees and taps. The server draws it all; the page holds no rule and no flow."""

from pathlib import Path

from redbook.tui.phone.pages.following import Tap, follow
from redbook.tui.phone.pages.table import later, page, parts

STATIC = Path(__file__).parent / "static"

__all__ = ["STATIC", "Tap", "follow", "later", "page", "parts"]
