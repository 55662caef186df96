"""The page of the cheapest ways to a conquest, by keys and by mouse."""

from support import drive, saved, snapshot_of

CAPTURED = "!set captured grey-havens,rivendell,the-shire"
LATE = ("board on", CAPTURED, "advance sauron", "advance isengard", "place dimrill-dale sauron:6/2/2")


async def worked_out(player, keys=""):
    await player.press(keys)
    await player.app.workers.wait_for_complete()
    await player.settle()
    return player.text


def test_one_key_opens_it_and_the_ways_and_sides_can_be_chosen(path):
    async def play(player):
        text = await worked_out(player, "V")
        assert "Shadow: 5 of 10 points" in text and "no cards and no reply" in text and "Lórien +2" in text
        assert "Dol Guldur +2" in await worked_out(player, "tab")
        assert "10 actions" in await worked_out(player, "down")
        assert "9 actions" in await worked_out(player, "up up")
        await player.click("Shadow: 5")
        assert "Lórien +2" in player.text
        assert "%" not in await worked_out(player, "o")
        assert "no reply" not in await worked_out(player, "o V")

    drive(saved(path, "wotr", *LATE), play)


def test_with_the_board_off_it_says_so(path):
    async def play(player):
        assert "isn't following" in await worked_out(player, "V")

    drive(saved(path, "wotr", "board off"), play)


def test_looks(path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "wotr", *LATE), "V")
