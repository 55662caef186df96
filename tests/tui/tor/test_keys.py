import pytest

from support import accepted_commands, drive, mash_keys, saved, snapshot_of


def test_the_tracker_by_keys_alone(path):
    async def play(player):
        await player.press("h 'Beli enter  r 'Orcs enter 3 enter  p 3 'Horn enter  b 'b enter 'E:665 enter 4 enter")
        assert player["objective.company", "objective.Orcs"] == (2, 2) and "Horn" not in player.text
        await player.press("s 1  f 1 4  t right enter  ]  + + + + +")
        assert player["result", "objective.Orcs", "hate.Orcs"] == ("victory", 4, 1)

    drive(saved(path, "tor"), play)


def test_random_keys(path):
    mash_keys(saved(path, "tor", "hero Beli", "retinue Orcs"), 1)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])
def test_looks(size, path, snap_compare):
    commands = ["purpose company Open the floodgate", *accepted_commands("tracker-objectives")[:11]]
    assert snapshot_of(snap_compare, saved(path, "tor", *commands), "", size)
