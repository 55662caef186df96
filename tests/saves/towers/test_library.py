"""What is remembered for later games, with no screen and nothing kept between commands."""

import pytest

from redbook.rules import Invalid
from redbook.saves import Session, memory
from support import saved

RELEASED = 'table = ["Cy", "Dee"]\nquest_tiles = ["The Shire"]\n\n[[pieces.road]]\nnumber = 2\nbonus = 5\n'


def played(path, *commands):
    """Each command in a session of its own, as `redbook do` has it."""
    saved(path, "towers", "players Ann Bob")
    for command in commands:
        with Session.open(path) as session:
            session.do(command)
    return Session.read(path).sight().memory


def roads(library):
    return [piece.number for piece in library.pieces.get("road", ())]


def written(text):
    memory.write("two-towers", text)
    return memory.path_of("two-towers")


def test_the_table_the_pieces_and_other_parts_tiles_are_kept(path):
    kept = played(path, "modules part-1", "colour Bob pink", "map Ann road 2 bonus=5", "quest Moria up", "aside edoras")
    assert (kept.table, kept.colours, kept.modules) == (("Ann", "Bob"), ("red", "pink"), ("part-1",))
    assert kept.quest_tiles == ("Moria",) and [(p.bonus, p.tile) for p in kept.pieces["road"]] == [(5, None)]


@pytest.mark.parametrize(
    ("mending", "numbers"),
    [
        (["undo"], []),
        (["undo", "redo"], [22]),
        (["unmap Ann road"], []),
        (["unmap Ann road", "undo"], [22]),
        (["set road.number.Ann 2"], [2]),
        (["set road.number.Ann 2", "undo"], [22]),
        (["road 3 Ann", "amend 2 map Ann road 2"], [2]),
        (["amend 2 map Ann road 2", "undo"], [22]),
        (["amend 2 none"], []),
        (["amend 2 map Bob road 22", "rename Bob Rob"], [22]),
        (["map Bob road 22", "undo"], [22]),
    ],
)
def test_a_mistyped_piece_is_not_offered_once_it_is_mended(mending, numbers, path):
    assert roads(played(path, "map Ann road 22", *mending)) == numbers


def test_going_back_in_the_log_and_a_hand_edit_mend_it_too(path):
    played(path, "map Ann road 22")
    with Session.open(path) as session:
        assert [session.jump(done) or roads(session.sight().memory) for done in (1, 2)] == [[], [22]]
    path.write_text(path.read_text("utf-8").replace("number = 22", "number = 2"), "utf-8")
    with Session.open(path) as session:
        assert roads(session.sight().memory) == [2]


def test_a_piece_of_an_earlier_game_outlives_a_slip(path):
    played(path, "map Ann road 3")
    assert roads(played(path.with_name("next.toml"), "map Bob road 3", "undo", "redo", "unmap Bob road")) == [3]


def test_a_file_of_the_release_is_read_and_its_pieces_stay(path):
    written(RELEASED)
    kept = played(path, "map Ann road 2 bonus=5", "undo", "map Ann road 1")
    assert roads(kept) == [2, 1] and kept.quest_tiles == ("The Shire",)


def test_playing_an_old_game_brings_back_nothing_old(path):
    played(path, "map Ann road 3", "forget road 3")
    saved(path.with_name("next.toml"), "towers", "players Cy Dee")
    with Session.open(path) as session:
        session.do("map Bob city 1")
        assert session.sight().memory.table == ("Cy", "Dee") and roads(session.sight().memory) == []


def test_forgetting_asks_which_where_two_share_a_number(path):
    played(path, "map Ann road 2 bonus=5", "map Bob road 2 bonus=-5")
    with Session.open(path) as session:
        for line, seat, saying in [
            ("forget road 7", None, "No road piece with the number 7"),
            ("forget road 2", None, 'or effect="-5 on each road"'),
            ("forget road 2 effect=blank", None, "Say which"),
            ("forget road 2", "Ann", "main screen only"),
        ]:
            with pytest.raises(Invalid, match=saying):
                session.do(line, seat)
        session.do('forget road 2 effect="-5 on each road"')
        assert [p.bonus for p in session.sight().memory.pieces["road"]] == [5] and session.table["map.Bob"] == ["road"]


def test_forgetting_leaves_a_damaged_file_alone(path):
    file = written("pieces = [")
    with pytest.raises(Invalid, match="two-towers"):
        played(path, "forget road 2")
    assert file.read_text("utf-8") == "pieces = ["
