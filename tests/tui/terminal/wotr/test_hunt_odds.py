import threading

import ring_recursion
from redbook.rules.core.words import percent
from redbook.rules.wotr.odds import ring_odds
from redbook.saves import Session
from support import drive, saved, snapshot_of

LATE = ("set companions gimli,pippin", "set corruption 7", "set mordor 2", "allocate 2")


async def worked_out(player):
    await player.app.workers.wait_for_complete()
    await player.settle()


def test_the_eyes_can_be_changed_and_one_key_hides_it_all(path):
    async def play(player):
        for keys, eye in [("O", 2), ("+ +", 4), ("b", 2)]:
            await player.press(keys)
            await worked_out(player)
            assert percent(ring_recursion.destroyed(ring_recursion.STANDARD, [2, 1], 2, 7, eye, True)) in player.text
        await player.press("escape o")
        assert "%" not in player.text and not Session.read(path).state.odds

    drive(saved(path, "wotr", *LATE), play)


def test_slow_odds_neither_delay_a_key_nor_show_stale(path, monkeypatch):
    go, chances = threading.Event(), ring_odds.chances

    def slow(climb, pause):
        while climb.step == 3 and not go.wait(0.002):
            pause()
        return chances(climb, pause)

    async def play(player):
        await worked_out(player)
        assert "Ring destroyed" in player.text
        await player.press("m 3 enter")
        assert player["damage"] == 3 and "Working out" in player.text and "%" not in player.text
        go.set()
        await worked_out(player)
        assert "lose by lot" in player.text and "%" in player.text

    monkeypatch.setattr(ring_odds, "chances", slow)
    drive(saved(path, "wotr", *LATE), play)


def test_looks(path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "wotr", *LATE), "m 3 enter")
