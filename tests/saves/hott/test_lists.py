"""The players' lists and chart, read from files and kept between games."""

from pathlib import Path

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.hott.state.players_tables import Tables
from redbook.saves import Session, memory
from support import saved

# Made up for the tests: the scenario's own are lost.
LISTS = """
[chart.gondor]
first = 1
points = [0, 1, 2, 4, 5, 7]

[[lists.gondor]]
name = "Guards"
type = "Spears"
sort = "restricted"
max = 3
start = 3

[[lists.gondor]]
name = "Levy"
type = "hordes"
sort = "unrestricted"

[[lists.rohan]]
name = "Éomer"
type = "knights"
sort = "individual"
cost = 3
start = 0

[types]
aragorn = "hero"
"""


def test_a_file_gives_points_costs_and_what_may_be_bought(path, tmp_path):
    (tmp_path / "my lists.toml").write_text(LISTS, "utf-8")
    with Session.create("hott", path) as session:
        assert "2 army lists" in session.do(f"load {tmp_path / 'my lists.toml'}")
        assert "for 4 points" in session.do("reinforce gondor 4")
        with pytest.raises(Illegal, match="3 at most"):
            session.do("recruit gondor guards")
        with pytest.raises(Invalid, match="no element of Gondor"):
            session.do("recruit gondor dragon")
        assert "for 3 points; 1 left" in session.do("recruit gondor levy number=3")
        assert session.table["element.eomer"] == "waiting"
        session.do("reinforce rohan 6")
        assert "for 3 points" in session.do("recruit rohan eomer")
    (tmp_path / "my lists.toml").unlink()
    assert Session.read(path).state.tables.type_of("eomer") == "knights"


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        (None, "can't be read"),
        ("", "holds no lists"),
        ("[chart", "not valid TOML"),
        (LISTS.replace("hordes", "hords"), "Did you mean hordes"),
        (LISTS.replace("max = 3", ""), "needs a max"),
        (LISTS.replace("Levy", "guards"), "twice"),
        ("[chart.gondor]\npoints = []", "at least one row"),
    ],
)
def test_a_bad_file_changes_nothing(text, saying, path, tmp_path):
    if text is not None:
        (tmp_path / "bad.toml").write_text(text, "utf-8")
    with Session.create("hott", path) as session:
        with pytest.raises(Invalid, match=f"bad.toml: .*{saying}"):
            session.do(f"load {tmp_path / 'bad.toml'}")
        assert not session.record.entries


def test_keeping_carries_over_only_what_changed(path, tmp_path):
    lines = ("enlist gondor Levy hordes unrestricted", "enlist gondor Guards spears unrestricted", "unlist gondor levy")
    saved(tmp_path / "first.toml", "hott", *lines)
    second = saved(tmp_path / "second.toml", "hott", "reinforce gondor 2 points=1", "undo")
    assert Session.read(second).state.tables == Tables(), "a new game takes nothing unasked"
    assert "outcomes" not in memory.path_of("hott-lists").read_text("utf-8")
    tables = Session.read(saved(path, "hott", "recall")).state.tables
    assert [entry.name for entry in tables.lists["gondor"]] == ["Guards"] and tables.points("gondor", 2) == 1


def test_a_damaged_memory_is_not_written_over(path):
    file = memory.path_of("hott-lists")
    file.parent.mkdir(parents=True)
    file.write_text("[chart")
    with Session.create("hott", path) as session:
        session.do("rate aragorn hero")
        assert "isn't kept for later ones" in session.notices[-1] and session.state.tables.types == {"aragorn": "hero"}
    assert file.read_text("utf-8") == "[chart"


def test_an_amendment_is_as_if_it_had_been_entered_rightly(tmp_path):
    (lists := tmp_path / "lists.toml").write_text(LISTS, "utf-8")
    later = ["bearer 2", f"load {lists}", "reinforce gondor auto", "mountains misty pass again=yes", "auto", "cancel"]
    later += ["combat hobbits-2 blades", "auto", "ring use", "pips mordor auto", "bearer 1", "recall"]
    right = saved(tmp_path / "right.toml", "hott", "capture osgiliath by=mordor", *later)
    wrong = saved(tmp_path / "wrong.toml", "hott", "capture edoras by=saruman", *later)
    lists.unlink()
    with Session.open(wrong) as session:
        session.do("amend 1 capture osgiliath by=mordor")
        assert session.table == Session.read(right).table and session.state == Session.read(right).state
        assert session.table_for("companions")["bearer"] == "hobbits-1"


def test_the_manuals_file_loads(path, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "sids-war.md").read_text("utf-8")
    (tmp_path / "lists.toml").write_text(manual.split("```toml")[1].split("```")[0], "utf-8")
    tables = Session.read(saved(path, "hott", f"load {tmp_path / 'lists.toml'}")).state.tables
    assert (tables.points("rohan", 3), tables.entry("gondor", "guards").max, len(tables.outcomes)) == (2, 4, 1)
