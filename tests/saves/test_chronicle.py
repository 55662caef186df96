from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from redbook.saves import Session, shelf
from redbook.saves.chronicle.export import chronicle
from redbook.saves.chronicle.story import story_of
from support import drive, saved, shell

NASTY = ["<script>alert(1)</script>", "[a](b) ![c](d) *e* _f_ `g` a|b \\", "# 日本 &amp; ~~x~~", "1. one", "- two"]


class Read(HTMLParser):
    """A page as its reader sees it."""

    def __init__(self, record, format):
        super().__init__()
        self.text, self.tags = "", set()
        source = chronicle(record, format).decode()
        self.feed(source if format == "html" else MarkdownIt().enable(["table", "strikethrough"]).render(source))

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)


def test_turns_charts_and_luck(path):
    commands = [
        "allocate 2",
        "move",
        "dice 66",
        "tile 3",
        "take",
        "turn",
        "battle 3/0/0 1/0/0 dale",
        "hits 2",
        "hits 0",
    ]
    story = story_of(Session.read(saved(path, "wotr", *commands, "capture dale", "corruption +5", "undo")).record)
    assert [chapter.title for chapter in story.chapters] == ["Turn 1", "Turn 2"]
    assert story.charts == {
        "Corruption": {"Ring-bearers": [(5, 3)]},
        "Victory points": {"Free Peoples": [], "Shadow": [(10, 1)]},
    }
    assert {(luck.side, luck.what): (luck.got, pytest.approx(luck.expected)) for luck in story.luck} == {
        ("Shadow", "Hunt successes"): (2, 2 / 6),
        ("Shadow", "Hunt damage"): (3, (19 + 4 * 2) / 16),
        ("Shadow", "combat hits"): (2, 3 / 6),
        ("Free Peoples", "combat hits"): (0, 2 / 6),
    }


@pytest.mark.parametrize("format", ["md", "html"])
def test_players_text_stays_text_and_secrets_stay_out(format, path):
    commands = [f"{verb} {text}" for text in NASTY for verb in ("note", "hero")]
    record = Session.read(saved(path, "tor", *commands, "secret Sound the horn", title=NASTY[0])).record
    page = Read(record, format)
    assert all(page.text.count(text) >= 2 for text in NASTY) and "horn" not in page.text
    assert not page.tags & {"script", "a", "img", "s", "ol", "link"}


@pytest.mark.parametrize("example", sorted(shelf.EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
@pytest.mark.parametrize("format", ["md", "html"])
def test_every_example_has_a_chronicle(example, format):
    record = Session.read(example).record
    assert record.title in Read(record, format).text


def test_from_the_shell_and_from_the_app(path):
    async def play(player):
        await player.press("E 2")

    drive(saved(path, "wotr", "capture lorien"), play)
    assert shell("export", path).stdout == path.with_suffix(".md").read_text("utf-8") != ""


def test_endurance_is_charted_from_its_first_value(path):
    story = story_of(Session.read(saved(path, "tor", "note x", "hero Beli endurance=28")).record)
    assert story.charts["Endurance"] == {"Beli": [(0, 28)]}


def test_a_player_is_drawn_in_their_colour(path):
    saved(path, "towers", "players Ann Bob", "set colour.Ann pink", "points Ann 3")
    page = chronicle(Session.read(path).record, "html").decode()
    assert "--pink" in page.partition(" Ann: 3")[0].rpartition("<path")[2]
