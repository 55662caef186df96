"""Whatever a release stored opens whole."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest

from redbook.rules import catalogue
from redbook.saves import Session, backups, changes, format, migrations, salvage, shelf
from redbook.saves.wotr import formats
from support import saved

# These files are never changed. Beside each of format 1 is what 0.1.0 showed after each entry: the keys that changed.
FOLDER = Path(__file__).parent / "frozen"
FROZEN = pytest.mark.parametrize("frozen", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.stem)
RELEASED = pytest.mark.parametrize("frozen", sorted(FOLDER.glob("1-*.toml")), ids=lambda path: path.stem)


@FROZEN
def test_a_frozen_save_opens_whole(frozen, tmp_path):
    written = tomllib.loads(frozen.read_text("utf-8"))
    with Session.open(shutil.copy(frozen, tmp_path)) as session:
        state, record = session.state, session.record
        commands = [row["command"].replace("set corruption +5", "set corruption 5") for row in written["history"]]
        assert [entry.command for entry in record.entries] == commands
        if written["format"] == migrations.format_of(written["game"]):
            assert format.without_nulls(changes.plain(state)) == written["state"], "a new shape needs a new format"
        done = record.done
        for verb in ("undo", "redo"):
            for _ in range(done):
                session.do(verb)
        assert session.state == state


@RELEASED
def test_every_step_of_its_history_is_as_the_release_showed_it(frozen, tmp_path):
    with Session.open(copy := shutil.copy(frozen, tmp_path)) as session:
        session.jump(0)
    shown = {}
    with Session.open(copy) as session:
        for done, changed in enumerate(json.loads(frozen.with_suffix(".json").read_text("utf-8"))):
            if done:
                session.do("redo")
            shown |= changed
            table = session.table
            assert changed.keys() <= table.keys(), done
            assert {key: table[key] for key in shown if key in table} == {k: shown[k] for k in shown if k in table}
            assert bool(session.state.stack) == bool(table["asks"])
        assert session.record.done == len(session.record.entries)


@RELEASED
def test_its_open_question_can_be_closed(frozen, tmp_path):
    with Session.open(shutil.copy(frozen, tmp_path)) as session:
        session.do("cancel" if session.table["asks"] else "note nothing was open")
        assert session.table["asks"] is None
    assert [b.path.read_bytes() for b in backups.listed(session.path) if b.sort == "migrated"] == [frozen.read_bytes()]


@RELEASED
def test_it_opens_in_capitals_and_with_its_figures_in_quotes(frozen, path):
    state, mark, rest = frozen.read_text("utf-8").partition("[[history]]")
    state = re.sub(r"(?m)^[a-z_]+ =", lambda found: found[0].upper(), state)
    path.parent.mkdir()
    path.write_text(re.sub(r"(?m)= (\d+|true|false)$", r'= "\1"', state) + mark + rest, "utf-8")
    record, expected = Session.read(path).record, Session.read(frozen).record
    assert (record.state, len(record.entries)) == (expected.state, len(expected.entries))


@RELEASED
def test_its_position_is_salvaged_when_it_is_cut_short(frozen, path):
    path.parent.mkdir()
    path.write_bytes(frozen.read_bytes()[:-40])
    assert salvage.position(path).state == Session.read(frozen).state


def test_a_hand_edit_made_under_the_release_is_taken(path):
    path.parent.mkdir()
    text = (FOLDER / "1-wotr-hunt.toml").read_text("utf-8")
    path.write_text(text.replace("corruption = 0", "corruption = 4"), "utf-8")
    with Session.open(path) as session:
        assert (session.table["corruption"], session.table["asks"]) == (4, "damage")
        assert session.do("undo") == "Undone: Edited by hand: corruption 4, was 0."


def test_a_released_set_with_a_plus_still_sets_when_it_is_played_again(tmp_path):
    with Session.open(shutil.copy(FOLDER / "1-wotr-signed.toml", tmp_path)) as session:
        session.do("amend 1 advance elves")
        assert session.table["corruption"] == 5


def test_a_migration_carries_the_history_its_amendments_and_a_hand_edit(path, monkeypatch):
    played = ("note x", "corruption +2", "note y", "amend 2 corruption +3")
    text = saved(path, "wotr", *played).read_text("utf-8")
    old = (
        text.replace("corruption = 3", "taint = 5")
        .replace('"corruption"', '"taint"')
        .replace('"corruption\\"', '"taint\\"')
    )
    path.write_text(old, "utf-8")

    def rename(state):
        return {"corruption" if key == "taint" else key: value for key, value in state.items()}

    monkeypatch.setattr(formats, "STEPS", [*formats.STEPS, rename])
    with Session.open(path) as session:
        assert session.record.flattened().state_at(2).corruption == 3
        seen = [session.table["corruption"]] + [session.do("undo") and session.table["corruption"] for _ in range(5)]
    assert seen == [5, 3, 2, 2, 0, 0] and f"format = {len(formats.STEPS) + 1}" in path.read_text("utf-8")
    assert [b.path.read_text("utf-8") for b in backups.listed(path) if b.sort == "migrated"] == [old]
    assert migrations.format_of("towers") < migrations.format_of("wotr"), "each game has its own format"


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_every_game_has_an_example_and_a_frozen_save_of_each_format(game):
    assert Session.read(shelf.EXAMPLES / f"{game}.toml").game.key == game
    for version in range(1, migrations.format_of(game) + 1):
        assert any(Session.read(file).table["asks"] for file in FOLDER.glob(f"{version}-{game}*.toml")), version
