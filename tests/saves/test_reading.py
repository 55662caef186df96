import io

import pytest

from redbook.saves.reading import decode
from redbook.tui.shell.script import lines

TEXTS = ["hero £5\n", "note Zoë ½ ×3\n", "players ÅÄÖ Ærø\n", "note “Éowyn’s” – €1\n", "x", "# coding: latin-1\nnote é"]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_even_one_short_line_is_read_right(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["", "日本語", "🧙‍♂️", "hero Иван", "!!!??? 日本語 £5"])
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_another_alphabet_in_utf_16_without_its_mark(encoding):
    assert decode("note Фродо и Сэм".encode(encoding)) == "note Фродо и Сэм"


def test_bytes_that_are_no_text_still_give_some():
    assert decode(b"note \x81\x8d").startswith("note ")


@pytest.mark.parametrize("encoding", ENCODINGS[:-1])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_standard_input_as_it_is_saved(encoding, end):
    script = end.join(["# Friday", "note Éowyn", "", "turn", ""]).encode(encoding)
    assert [*lines(io.BytesIO(script))] == ["note Éowyn", "turn"]


def test_a_script_joined_from_two_encodings():
    assert [*lines(io.BytesIO("note é\n".encode() + "note é\n".encode("cp1252")))] == ["note é"] * 2
