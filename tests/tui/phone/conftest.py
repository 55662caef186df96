import os
import shutil

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "/Applications/Chromium.app/Contents/MacOS/Chromium")


@pytest.fixture(scope="session")
def chromium():
    """The browser's path. `.ci/run` names it in REDBOOK_CHROMIUM, and then no test is skipped."""
    if named := os.environ.get("REDBOOK_CHROMIUM"):
        return shutil.which(named) or pytest.fail(f"REDBOOK_CHROMIUM is {named}, which can't be run.")
    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    return found or pytest.skip("Browser tests need Chromium: install it, or give its path in REDBOOK_CHROMIUM.")
