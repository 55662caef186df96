"""The secret in the save, hand edits, and random play."""

import re

import pytest

from redbook.rules import Refusal
from redbook.saves import SaveError, Session, migrations
from support import Table, play_at_random, saved, shell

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
            game, state = session.game, session.sight().state
            seen += [session.table, [(figure.key, figure.value) for figure in game.figures(state)]]
            seen += [show(state) for show in (repr, game.question, game.offers, game.reminders, game.headline)]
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


@pytest.mark.parametrize("seat", [None, "mordor"])
@pytest.mark.parametrize("line", ["amend 2 destroy hobbits-1 by=mordor", "amend 2 set ring.with-denethor yes"])
def test_a_refused_amendment_does_not_tell_the_bearer(line, seat, tmp_path):
    def refusal(bearer):
        file = saved(tmp_path / f"{bearer}.toml", "hott", f"bearer {bearer}", "note x", "turn")
        with Session.open(file) as session, pytest.raises(Refusal) as caught:
            session.do(line, seat)
        return type(caught.value), str(caught.value)

    assert refusal(1) == refusal(2)


def test_the_veil_differs_between_games_and_between_choices():
    table = Table("hott", "bearer 1")
    lifted = table.state.ring.secret
    table.do("ring use", "bearer 1")
    others = [table.state.ring.secret, Table("hott", "bearer 1", seed=2).state.ring.secret]
    assert all(sum(a == b for a, b in zip(lifted, other, strict=True)) < 12 for other in others)


@pytest.mark.parametrize(
    ("seed", "veiled"), [(0, "60710f3e7f9d9ada8984e209f1a632b7"), (2**53, "112b055e56b26c78a2973b0e1dd6624e")]
)
def test_the_veil_is_the_one_that_the_release_wrote(seed, veiled):
    table = Table("hott", "bearer 2", seed=seed)
    assert table.state.ring.secret == veiled
    assert "Hobbits 2" in table.do("ring use") and table.state.dice_rolled == 1


@pytest.mark.parametrize(
    ("old", "new", "saying"),
    [
        ('seed = "1"', 'seed = "2"', "by hand"),
        ('eomer = "on-table"', "", "elements.eomer"),
        ('seed = "1"', 'seed = "unseen"', "by hand"),
        ("stack = []", 'stack = [{ procedure = "combat" }]', "not over"),
        ("stack = []", 'stack = [{ procedure = "mountains", die = "check" }]', "groups is empty"),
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


def test_a_succession_that_the_release_left_open_stands_above_what_it_interrupted():
    old = {"succession": "Asked", "check": {"die": "gollum", "again": False}}
    new = migrations.migrate_state("hott", old, 1)
    assert new["succession"] == "vacant" and "check" not in new
    assert new["stack"] == [{"procedure": "mountains", **old["check"]}, {"procedure": "succession"}]
