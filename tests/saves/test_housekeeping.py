import pytest

from redbook.saves import Busy, SaveError, Session, backups, shelf
from support import saved


def test_restore_takes_the_newest_good_backup_and_keeps_the_damaged_file(path):
    saved(path, "wotr", "corruption +1", "corruption +1", "corruption +1")
    for broken, corruption in [(b"cut", 3), (b"", 2)]:
        path.write_bytes(broken)
        backups.restore(path)
        assert Session.read(path).table["corruption"] == corruption
        assert backups.listed(path)[0].path.read_bytes() == broken
        next(backup for backup in backups.listed(path) if backup.sort == "backup").path.write_text("rotten")


def test_restore_leaves_a_good_save_alone(path):
    with pytest.raises(SaveError, match="opens as it is"):
        backups.restore(saved(path, "wotr", "turn"))


def test_backups_roll_over(path):
    saved(path, "wotr", *["note x"] * 120)
    assert [backup.number for backup in backups.listed(path)] == [121, 120, 119, 100, 75, 50]


def test_a_new_game_is_not_offered_an_old_games_backups(path):
    saved(path, "wotr", "corruption +5").unlink()
    saved(path, "tor").write_text("cut")
    backups.restore(path)
    assert Session.read(path).game.key == "tor"


def test_going_on_after_a_jump_keeps_the_abandoned_line(path):
    with Session.open(saved(path, "wotr", "corruption +1", "corruption +2", "corruption +3")) as session:
        session.jump(1)
        session.do("turn")
        assert session.table["corruption"] == 1
    (line,) = [backup.path for backup in backups.listed(path) if backup.sort == "abandoned"]
    assert Session.read(line).table["corruption"] == 6


def test_one_bad_file_hides_no_other(path):
    saved(path, "wotr", "turn", title="Friday")
    path.with_name("cut.toml").write_bytes(path.read_bytes()[:-40])
    path.with_name("folder.toml").mkdir()
    found = {save.path.name: (save.title, bool(save.problem)) for save in shelf.saves()}
    assert found == {
        "game.toml": ("Friday", False),
        "cut.toml": ("cut.toml", True),
        "folder.toml": ("folder.toml", True),
    }


def test_a_deleted_game_comes_back_whole_even_if_its_name_was_reused(path):
    binned = shelf.delete(saved(path, "wotr", "corruption +2"))
    assert shelf.saves() == [] and [save.path for save in shelf.deleted()] == [binned]
    saved(path, "tor")
    back = shelf.undelete(binned)
    assert Session.read(back).table["corruption"] == 2 and backups.listed(back)
    assert Session.read(path).game.key == "tor"


def test_an_open_game_cannot_be_deleted(path):
    with Session.create("wotr", path), pytest.raises(Busy):
        shelf.delete(path)


def test_a_backup_holds_the_last_command_of_a_game_that_was_never_closed(path):
    session = Session.create("wotr", path)
    session.do("corruption +2")
    assert backups.newest_good(path)[1].record.state.corruption == 2
    session.close()


def test_a_save_of_any_name_is_listed(path):
    saved(path.with_name("friday"), "wotr")
    path.with_name("friday.html").write_text("a chronicle")
    assert [save.path.name for save in shelf.saves()] == ["friday"]
