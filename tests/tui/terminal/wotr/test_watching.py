import pytest

from support import drive, saved, snapshot_of

AT_CASUALTIES = ("battle 4/2/2 2/2/1 pelargir", "hits 2", "hits 0")
AT_A_TILE = ("set mordor 1", "set corruption 8", "eyes 2", "move", "tile 3")


def seen(path, seat):
    async def play(player):
        for _ in range(3):  # one result starts the work on the next
            await player.app.workers.wait_for_complete()
            await player.settle()
        return player.text

    return drive(path, play, (120, 40), watch=True, seat=seat)


@pytest.mark.parametrize(
    ("played", "advice", "seat"),
    [
        (AT_CASUALTIES, "What is left  ", "free"),
        (AT_CASUALTIES[:1], "Cards, on the chance to win", "shadow"),
        (AT_A_TILE, "lose Gandalf", "free"),
    ],
)
def test_advice_is_shown_to_its_own_side_alone(played, advice, seat, path):
    saved(path, "wotr", *played)
    assert [each for each in ("free", "shadow", "watch") if advice in seen(path, each)] == [seat]


@pytest.mark.parametrize("played", [(), AT_CASUALTIES[:1], ("battle 4/2/2 1/0/0 field", "hits 2", "hits 0")])
def test_a_spectator_is_shown_no_key_that_does_nothing(played, path):
    text = seen(saved(path, "wotr", *played), "watch")
    assert [
        hint for hint in ("O odds", "play one", "name Characters", "forgotten", "undo", "-  +") if hint in text
    ] == []


def test_looks(path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "wotr", *AT_CASUALTIES), watch=True, seat="free")
