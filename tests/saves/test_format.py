"""Files as editors, accidents and other versions leave them."""

import random
import re
import tomllib
import unicodedata

import pytest
import tomli_w

from redbook.rules import Invalid, Refusal
from redbook.saves import Damaged, SaveError, Session, TooNew, backups, format, shelf
from support import saved

PLAYED = ("play Éowyn's “horn”", "corruption +2", "capture lorien", "allocate 1", "move", "dice 6", "note x", "undo")


@pytest.fixture
def text(path):
    return saved(path, "wotr", *PLAYED).read_text("utf-8")


def reversed_keys(data):
    if isinstance(data, dict):
        return {key: reversed_keys(data[key]) for key in reversed(data)}
    return [*map(reversed_keys, data)] if isinstance(data, list) else data


def in_state(text, pattern, replacement):
    state, mark, rest = text.partition("[[history]]")
    return re.sub(pattern, replacement, state, flags=re.M) + mark + rest


@pytest.mark.parametrize(
    "respelled",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: in_state(text, ' = "(rivendell|wotr)"', " =\xa0“\\1”").encode(),
        lambda text: in_state(text, ".+", lambda line: unicodedata.normalize("NFD", line[0])).encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: tomli_w.dumps(reversed_keys(tomllib.loads(text))).encode(),
        lambda text: text.replace("\n", "  # a comment\n \t").encode(),
        lambda text: re.sub(r"(?m)= (\d+|true|false)$", r'= " \1"', text).encode(),
        lambda text: re.sub(r"(?m)^(\w+ =|\[.*)", lambda found: found[0].upper(), text).encode(),
        lambda text: in_state(text, '"(lorien|wotr|gandalf|rivendell)"', lambda found: found[0].title()).encode(),
        lambda text: in_state(text, '"lorien"', '" Lórien "').encode(),
    ],
)
def test_other_spellings_are_the_same_game(path, text, respelled):
    before = Session.read(path).record
    path.write_bytes(respelled(text))
    assert Session.read(path).record == before


def test_an_edited_figure_is_a_correction_that_can_be_undone(path, text):
    path.write_text(text.replace("corruption = 2", "corruption = 12"), "utf-8")
    with Session.open(path) as session:
        assert session.table["winner"] == "shadow"
    with Session.open(path) as session:
        assert session.do("undo") == "Undone: Edited by hand: corruption 12, was 2."
        assert (session.table["corruption"], session.table["asks"]) == (2, "tile")


@pytest.mark.parametrize(
    ("old", "new", "saying"),
    [
        ("corruption = 2", "corruption = 13", 'state.corruption: "13" is not a whole number from 0 to 12'),
        ("corruption = 2", "corruption = 2.5", "from 0 to 12"),
        ("corruption = 2", "coruption = 3", '"coruption" is no key here. Did you mean corruption'),
        ("corruption = 2", "corruption = 2\nCorruption = 3", "state.corruption: it is given twice"),
        ("corruption = 2\n", "", "state.corruption: it is missing. Put it back; it was 2."),
        ('"rivendell"\n', '"rivendel"\n', 'state.region: "rivendel" is no region. Did you mean rivendell?'),
        ('"rivendell"\n', "rivendell\n", 'names go in straight "quotes"'),
        ("drawn = []", 'drawn = ["2r", "2r"]', "not that many tiles"),
        ("hidden = true", 'hidden = "maybe"', "not true or false"),
        ('title = "War', 'title = "\\u001b', "control character"),
        ('game = "wotr"', 'game = "chess"', 'game: "chess" is no game'),
        ('["corruption"],0,2', '["corruption"],0,3', "history[2]: this entry doesn't fit"),
        ("turn = 1", "turn = " + "[" * 5000, "nested too deeply"),
        ("turn = 1", "turn = " + ("{a" + ".a" * 15 + "=") * 150 + "1" + "}" * 150, "nested too deeply"),
        ("turn = 1", "turn" + ".a" * 100_000 + " = 1", "nested too deeply"),
        ("turn = 1", "turn = 0x" + "f" * 100_000, "too long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_edit_is_named_and_the_file_is_left_alone(path, text, old, new, saying):
    assert old in text
    path.write_text(edited := text.replace(old, new, 1), "utf-8")
    with pytest.raises(Damaged) as caught:
        Session.open(path)
    assert str(path) in str(caught.value) and saying in str(caught.value)
    assert path.read_text("utf-8") == edited


def test_every_prefix_opens_whole_or_is_damaged(path):
    raw = saved(path, "tor", "hero Ósk", *["note x"] * 9).read_bytes()
    whole = format.load(raw, path)
    opened = []
    for length in range(len(raw)):
        try:
            assert format.load(raw[:length], path) == whole
            opened.append(length)
        except Damaged:
            pass
    assert opened == [len(raw) - 1]  # only the last newline is spare


@pytest.mark.parametrize("example", sorted(shelf.EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_a_mangled_save_is_reported_or_playable(example, path):
    rng, lines = random.Random(5), example.read_bytes().split(b"\n")
    values = [
        b"0",
        b"-1",
        b"3",
        b"99999999999999999999",
        b"true",
        b'""',
        b'"x"',
        b"[]",
        b"[[]]",
        b"{}",
        b"1979-05-27",
        b"nan",
    ]
    state_lines = lines.index(b"[[history]]")
    damaged = 0
    for _ in range(200):
        mangled, at = [*lines], rng.randrange(rng.choice([state_lines, state_lines, len(lines)]))
        line, cut = mangled[at], rng.randrange(len(mangled[at]) + 1)
        mangled[at] = rng.choice(
            [
                b"",
                rng.choice(lines),
                line.partition(b"=")[0] + b"= " + rng.choice(values),
                line[:cut] + bytes([rng.randrange(256)]) + line[cut + 1 :],
                re.sub(rb"\d+", rng.choice(values[:4]), line, count=1),
            ]
        )
        try:
            record, edit, _ = format.load(b"\n".join(mangled), path)
            for state in (edit.state if edit else record.state, record.state_at(0)):
                record.game.table(state)
        except (SaveError, Refusal):
            damaged += 1
    assert 0 < damaged < 200


def test_a_newer_format_is_refused_untouched(path, text):
    path.write_text(newer := re.sub(r"format = \d+", "format = 99\nnovelty = 1", text), "utf-8")
    for attempt in (Session.open, backups.restore):
        with pytest.raises(TooNew, match="format 99"):
            attempt(path)
    assert path.read_text("utf-8") == newer


def test_a_file_over_the_limit_is_refused_unread(path, text):
    with path.open("ab") as file:
        file.truncate(32 * 2**20 + 1)
    with pytest.raises(Damaged, match="over 32 MB"):
        Session.read(path)


@pytest.mark.parametrize(
    "name", ["Bob[/]", "[@click=app.quit]", 'say "hi"', "a\\b\\", "'''", "Ósk", "日本語", "🧙‍♂️", "../../x"]
)
def test_names_survive_a_save(name, path):
    from redbook.rules.core.parsing import spell

    session = Session.read(saved(path, "tor", spell("hero", name), title=name))
    assert (session.title, session.table["heroes"]) == (name, [name])
    assert name in session.record.entries[0].label(session.sight().seat)


def test_a_title_cannot_hold_control_characters(path):
    with pytest.raises(Invalid, match="control character"):
        Session.create("wotr", path, title="a\nb")
    assert not path.exists()
