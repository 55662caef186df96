"""The players' lists and chart, the secret in the save, and random play."""

import re
from pathlib import Path

import pytest

from redbook.rules import Illegal, Invalid, Refusal
from redbook.rules.hott.tables import Tables
from redbook.saves import SaveError, Session, memory
from redbook.saves.hott import commands as kept
from support import Table, play_at_random, saved, shell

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


def test_without_a_chart_the_points_are_asked_once():
    table = Table("hott", "reinforce mordor 3")
    assert table["reinforce.roll", "reinforce.points"] == (4, None)
    table.do("points 5", "reinforce mordor 5 east")
    assert table["reinforce.roll", "reinforce.points"] == (4, 5)
    table.do("reinforce mordor 4")
    assert table["reinforce.points"] is None


def test_a_roll_off_the_chart_takes_the_nearest_row():
    table = Table("hott", "chart rohan 2,3,4 first=2")
    assert [table.do(f"reinforce rohan {die}") and table["reinforce.points"] for die in range(1, 7)] == [
        2,
        2,
        2,
        3,
        4,
        4,
    ]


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


def test_keeping_carries_over_only_what_changed(path):
    first = Table("hott", "enlist gondor Levy hordes unrestricted", "enlist gondor Guards spears unrestricted")
    kept.keep(Tables(), before := first.state.tables)
    first.do("unlist gondor levy")
    kept.keep(before, first.state.tables)
    kept.keep(Tables(), Table("hott", "reinforce gondor 2 points=1").state.tables)
    assert "outcomes" not in memory.path_of(kept.KEPT).read_text("utf-8")
    tables = Session.read(saved(path, "hott", "recall")).state.tables
    assert [entry.name for entry in tables.lists["gondor"]] == ["Guards"] and tables.points("gondor", 2) == 1


def test_a_damaged_memory_is_not_written_over():
    file = memory.path_of(kept.KEPT)
    file.parent.mkdir(parents=True)
    file.write_text("[chart")
    with pytest.raises(SaveError):
        kept.keep(Tables(), Tables(types={"aragorn": "hero"}))
    assert file.read_text("utf-8") == "[chart"


UNREVEALING = [
    *(
        "reinforce mordor 6",
        "turn",
        "enter lorien",
        "destroy boromir by=saruman",
        "ensorcel hobbits-1",
        "claim hobbits-1",
        "free hobbits-1",
    ),
    *("combat hobbits-1 blades", "dice 34", "stand", "combat hordes hobbits-2", "auto", "stand"),
    *("set element.hobbits-2 removed", "set element.hobbits-2 on-table", "set bearer none", "undo", "redo"),
    *("bearer 1", "bearer 2", "bearer 7", "ring back", "destroy hobbits-1 by=gondor", "destroy hobbits-2 by=gondor"),
    *("capture mount-doom by=gondor", "set element.denethor waiting", "ring denethor"),
]


def everything_seen(folder, bearer):
    seen = []
    with Session.create("hott", folder / f"{bearer}.toml", seed=5) as session:
        for command in [f"bearer {bearer}", *UNREVEALING]:
            try:
                seen.append(session.do(command))
            except Refusal as refusal:
                seen.append((type(refusal), str(refusal), refusal.first))
            game, state = session.game, session.state
            seen += [session.table, [(figure.key, figure.value) for figure in game.figures(state)]]
            seen += [show(state) for show in (game.public, game.question, game.offers, game.reminders, game.headline)]
        assert session.table["bearer"] is None
    return seen


def test_two_games_that_differ_only_in_the_bearer_look_the_same(tmp_path):
    assert everything_seen(tmp_path, 1) == everything_seen(tmp_path, 2)
    files = [tmp_path / f"{bearer}.toml" for bearer in (1, 2)]
    one, two = (file.read_text("utf-8") for file in files)
    assert one != two and re.sub("[0-9a-f]{32}", "", one) == re.sub("[0-9a-f]{32}", "", two)
    for words in (["show"], ["export", "--format", "html"]):
        first, second = (shell(*words, file) for file in files)
        assert first.returncode == 0 and first.stdout == second.stdout


def test_the_veil_differs_between_games_and_between_choices():
    table = Table("hott", "bearer 1")
    lifted = table.state.ring.secret
    table.do("ring use", "bearer 1")
    others = [table.state.ring.secret, Table("hott", "bearer 1", seed=2).state.ring.secret]
    assert all(sum(a == b for a, b in zip(lifted, other, strict=True)) < 12 for other in others)


@pytest.mark.parametrize(
    ("old", "new", "saying"),
    [
        ("seed = 1", "seed = 2", "by hand"),
        ('eomer = "on-table"', "", "elements.eomer"),
        ("sixes = 0", "sixes = 4", "0 to 3"),
    ],
)
def test_bad_hand_edits_are_named(old, new, saying, path):
    path.write_text(saved(path, "hott", "bearer 1").read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(SaveError, match=saying):
        Session.read(path)


def test_a_hand_edit_has_its_consequences(path):
    text = saved(path, "hott", "bearer 1").read_text("utf-8")
    path.write_text(text.replace('hobbits-1 = "on-table"', 'hobbits-1 = "Destroyed"', 1), "utf-8")
    assert Session.read(path).table["ending"] == 1


@pytest.mark.parametrize("seed", range(3))
def test_random_play(seed, path):
    def invariant(table):
        assert (table["place.mordor"] is None) == (table["ending"] is None)
        assert "rohan:saruman" not in table["wars"] or "mordor:rohan" in table["wars"]
        assert all(table[f"general.{army}"] is None for army in table["out"])

    samples = ["1", "2", "3", "43", "Guards", "Éomer", "Bob[/]", "general", "0,1,2"]
    assert len(play_at_random(path, "hott", seed, samples, ["bearer 1"] * bool(seed), invariant, 200)) > 40


def test_the_manuals_file_loads(path, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "sids-war.md").read_text("utf-8")
    (tmp_path / "lists.toml").write_text(manual.split("```toml")[1].split("```")[0], "utf-8")
    tables = Session.read(saved(path, "hott", f"load {tmp_path / 'lists.toml'}")).state.tables
    assert (tables.points("rohan", 3), tables.entry("gondor", "guards").max, len(tables.outcomes)) == (2, 4, 1)
