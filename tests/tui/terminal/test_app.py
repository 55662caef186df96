"""What the app does for every game."""

import asyncio
import errno
import os
import time

import pytest
from textual import events

from redbook.rules.catalogue import GAMES
from redbook.rules.core.parsing import spell
from redbook.saves import Session, backups, disk, shelf
from redbook.saves.history import said
from redbook.tui.terminal.app import Redbook
from support import drive, saved, snapshot_of


def no_space(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_new_game_is_resumed_with_one_key_at_the_same_question():
    async def begin(player):
        await player.press("enter 'Friday enter e 2 m")

    async def resume(player):
        await player.press("enter")
        assert "Friday" in player.text and "roll 2 dice" in player.text
        await player.press("u")
        assert "Undone: The Fellowship moves" in player.text
        await player.press("U")
        assert "Redone: The Fellowship moves" in player.text

    drive(None, begin)
    drive(None, resume)


@pytest.mark.parametrize("game", GAMES)
def test_a_first_start_offers_an_example_of_each_game_and_plays_a_copy(game):
    async def play(player):
        await player.click(f"  {GAMES[game]}", nth=-1)
        assert player["game"] == game and player.app.session.record.done > 20 and not player.cut_off()
        assert player.app.session.path.parent == shelf.folder()

    drive(None, play)


def test_a_refusal_offers_the_missing_entry_or_to_force(path):
    async def play(player):
        await player.press("m")
        assert "Hidden first" in player.text and "do it anyway" in player.text
        await player.press("y")
        assert player["hidden", "progress"] == (True, 1)
        await player.press("a 3 a 3 !")
        assert player["steps.gondor"] == 0

    drive(saved(path, "wotr", "eyes 0", "set hidden no"), play)


def test_the_prompt_completes_and_keeps_a_typo(path):
    async def play(player):
        await player.press(": 'adv tab 'gon tab enter  : 'capture_peligir enter")
        assert player["steps.gondor"] == 1 and "Did you mean pelargir" in player.text
        await player.press("ctrl+w 'pel enter")
        assert player["vp.shadow"] == 1

    drive(saved(path, "wotr"), play)


def test_the_palette_the_check_page_help_and_the_log(path):
    async def play(player):
        await player.press("/ 'corruption_up enter  k 'corr + + ctrl+u 'drawn enter '3,er enter")
        await player.press("ctrl+u 'companions enter 1 enter escape")
        assert player["corruption", "hunt.drawn", "guide"] == (3, ["3", "Er"], "strider")
        await player.press("? 'sortie")
        assert "In a sortie both hit on 5+" in " ".join(player.text.replace("│", "").split())
        await player.press("escape l home down enter")
        assert player["corruption", "guide"] == (1, "gandalf")

    drive(saved(path, "wotr"), play)


@pytest.mark.parametrize("name", ["Bob[/]", "[@click=app.quit]", 'a"b\\', "日本é🧙"])
def test_names_show_as_typed_everywhere(name, path):
    async def play(player):
        assert name in player.text
        for keys in ("r", "escape enter", "l", "escape k 'obj", "escape u", "U / 'surge enter", "escape : 'surge_"):
            await player.press(keys)
            assert name in player.text, keys

    saved(path, "tor", spell("retinue", name), title=name)
    drive(None, play)


def test_a_failed_write_warns_until_mended_and_quitting_asks_first(path, monkeypatch):
    async def play(player):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", no_space)
            await player.press("+ + ctrl+c")
            assert "This game is not saved" in player.text
            await player.press("1 a escape")
            assert "Not saved: no space left" in player.text and player["corruption"] == 2
        await player.press("ctrl+r")
        assert "saved ✓" in player.text and Session.read(path).table["corruption"] == 2
        await player.press("ctrl+s enter +")
        assert Session.read(player.app.session.path).table["corruption"] == 3 != Session.read(path).table["corruption"]

    drive(saved(path, "wotr"), play)


def test_a_fault_of_ours_leaves_the_game_saved_and_says_where(path, monkeypatch):
    app = Redbook(saved(path, "wotr"))

    async def play():
        async with app.run_test() as pilot:
            with monkeypatch.context() as patch:
                patch.setattr(os, "fsync", no_space)
                await pilot.press("+")
            monkeypatch.setattr(Session, "do", lambda *_, meanwhile: 1 / 0)
            await pilot.press("+")

    with pytest.raises(ZeroDivisionError):
        asyncio.run(play())
    assert str(path) in app.rescue() and Session.read(path).table["corruption"] == 1


def test_a_game_open_elsewhere_can_be_watched(path):
    async def play(player):
        assert "open elsewhere" in player.text
        await player.press("enter + u")
        other.do("capture dale")
        player.app.screen.glance()
        await player.settle()
        assert "Dale captured" in player.text and "watching" in player.text and player["corruption"] == 0

    with Session.create("wotr", path) as other:
        drive(path, play)


def test_an_outside_edit_shows_without_a_key(path):
    async def play(player):
        path.write_text(path.read_text("utf-8").replace("corruption = 0", "corruption = 4"), "utf-8")
        player.app.screen.glance()
        player.app.screen.glance()
        await player.settle()
        assert "Edited by hand: corruption 4, was 0" in player.text and "4/12" in player.text

    drive(saved(path, "wotr"), play)


def test_the_last_key_is_backed_up_while_playing_and_on_leaving(path):
    def backed_up():
        return backups.newest_good(path)[1].record.state.corruption

    async def play(player):
        await player.press("+")
        while backed_up() != 1:
            await asyncio.sleep(0.01)
        await player.press("+ q")
        assert backed_up() == 2

    drive(saved(path, "wotr"), lambda player: asyncio.wait_for(play(player), 60))


def test_a_damaged_game_offers_its_backup(path):
    async def play(player):
        assert "Restore the newest backup" in player.text
        await player.press("enter")
        assert player["turn"] == 2

    path.write_bytes(saved(path, "wotr", "turn").read_bytes()[:900])
    drive(path, play)


def test_a_cut_file_with_no_backup_offers_its_position(path, tmp_path):
    async def play(player):
        await player.press("enter")
        assert player["turn"] == 2 and lone.read_bytes() == cut

    lone, cut = tmp_path / "lone.toml", saved(path, "wotr", "turn").read_bytes()[:-12]
    lone.write_bytes(cut)
    drive(lone, play)


def test_a_game_that_its_folder_cannot_take_is_rescued_where_it_is_listed(path, monkeypatch):
    write = disk.write

    def only_elsewhere(target, *rest):
        return no_space(0) if target.parent == path.parent else write(target, *rest)

    async def play(player):
        await player.press("+")
        player.app.rescue()

    saved(path, "wotr")
    monkeypatch.setattr(disk, "write", only_elsewhere)
    drive(path, play)
    assert sorted(Session.read(save.path).table["corruption"] for save in shelf.saves()) == [0, 1]


def test_a_correction_starts_on_the_present_value(path):
    async def play(player):
        await player.press("k 'known enter enter")
        assert player["region"] == "rivendell"

    drive(saved(path, "wotr"), play)


def test_pasted_text_is_never_taken_as_keys(path):
    async def play(player):
        for keys in ("", "n"):
            await player.press(keys)
            player.app.post_message(events.Paste("that +\nturn"))
        await player.press("enter")
        assert [said(entry.events) for entry in player.app.session.record.entries] == ["that + turn"]

    drive(saved(path, "wotr"), play)


def test_housekeeping(path):
    def titles():
        return sorted(save.title for save in shelf.saves())

    async def play(player):
        await player.press("r 'Friday enter d")
        assert titles() == ["Friday", "Friday (what if)"]
        await player.press("x")
        assert titles() == ["Friday"]
        await player.press("u enter b enter")
        assert titles() == ["Friday", "Friday (what if)", "Friday (what if) (backup)"]

    saved(path, "wotr", "turn")
    drive(None, play)


def test_a_spectator_does_not_read_what_was_undone(path):
    async def play(player):
        await player.press("l")
        assert "secret purpose" in player.text and "horn" not in player.text

    drive(saved(path, "tor", "secret Sound the horn", "reveal", "undo"), play, watch=True)


def test_the_calculator_stands_alone():
    async def play(player):
        await player.click("Battle calculator")
        await player.press("'3/0/0 enter '1/0/0 enter 'dale enter s 1 0")
        assert player["battle.result", "steps.north"] == ("won", 3) and "The attacker wins" in player.text

    drive(None, play)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])
@pytest.mark.parametrize("keys", [None, "k", "?"], ids=["start", "check", "help"])
def test_looks(keys, size, path, snap_compare):
    saved(path, "wotr", "capture pelargir", title="Friday at Ann's")
    os.utime(path, (0, time.mktime((2026, 3, 25, 20, 15, 0, 0, 0, -1))))
    assert snapshot_of(snap_compare, keys and path, keys or "", size)
