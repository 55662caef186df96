import re

import pytest

from redbook.saves import Session
from redbook.saves.chronicle.export import chronicle
from support import saved

HERO = "hero Ann strength=5 heart=5 wits=5"
TWO_WEEKS = (HERO, "council 3", "abandon", "session", "endeavour 3", "abandon", "fellowship", "session")
CHAPTERS = [(2, "Session 1"), (3, "A Council"), (2, "Session 2"), (3, "A Skill Endeavour"), (3, "A Fellowship phase")]


def headings(path, format):
    text = chronicle(Session.read(path).record, format).decode()
    found = re.findall(r"<h([23])>(.*?)<", text) if format == "html" else re.findall(r"(?m)^(#{2,3}) (.*)", text)
    return [(int(mark) if mark.isdigit() else len(mark), title) for mark, title in found]


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_sessions_hold_the_other_chapters_and_one_not_begun_is_left_out(format, path):
    assert headings(saved(path, "tor", *TWO_WEEKS), format) == CHAPTERS


def test_a_campaign_taken_up_midway_keeps_its_numbers(path):
    saved(path, "tor", HERO, "set session 12", "session", "note We met at the ford")
    assert headings(path, "markdown") == [(2, "Session 12"), (2, "Session 13")]
