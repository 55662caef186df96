"""What holds on every game's screen, tried on its example."""

import shutil
import unicodedata

import pytest
from textual import events
from textual.geometry import Size

from redbook.rules import catalogue
from redbook.saves import shelf
from redbook.tui.terminal.widgets.pane import Pane
from support import drive

EXAMPLES = pytest.mark.parametrize("game", catalogue.GAMES)
SIZES = [(80, 24), (200, 50), (80, 35), (109, 34), (110, 24), (160, 35), (120, 40), (80, 24)]


@pytest.fixture
def example(game, tmp_path):
    return type(tmp_path)(shutil.copy(shelf.EXAMPLES / f"{game}.toml", tmp_path))


async def resize(player, size):
    player.app._driver._size = size
    player.app.post_message(events.Resize(Size(*size), Size(*size)))
    while player.app.screen.size != size:
        await player.settle()
    await player.settle()


@EXAMPLES
def test_it_fits_at_any_size_with_the_log_in_view(example):
    async def play(player):
        for size in SIZES:
            await resize(player, size)
            for _ in range(2):
                log = player.app.screen.log_pane
                assert not player.cut_off() and log.size.height >= 2, size
                assert player.app.screen.query_one("#stage").region.contains_region(log.region), size
                await player.press("tab")

    drive(example, play)


@EXAMPLES
@pytest.mark.parametrize("watch", [False, True])
def test_ascii_mode_draws_only_ascii_and_letters(example, watch, monkeypatch):
    async def play(player):
        for keys in ("", "tab", "O", "escape ?"):
            await player.press(keys)
            assert {c for c in player.text if not c.isascii() and unicodedata.category(c)[0] != "L"} == set()

    monkeypatch.setenv("REDBOOK_ASCII", "1")
    drive(example, play, (120, 40), watch=watch)


@EXAMPLES
def test_a_window_that_is_too_small_does_no_harm(example):
    async def play(player):
        for size, keys in [((40, 12), "tab"), ((9, 4), "tab O"), ((30, 40), "escape ?"), ((170, 6), "escape b")]:
            await resize(player, size)
            await player.press(keys)
        await resize(player, (80, 24))
        assert "Redbook" in player.lines[0]

    drive(example, play)


@EXAMPLES
def test_a_spectator_changes_nothing(example):
    async def play(player):
        assert not player.cut_off()
        await player.press("+ t u enter 1 enter space b enter l enter escape x")
        await player.pilot.click(offset=(22, 10))
        await player.settle()
        assert not player.app.screen.dialogs

    before = example.read_bytes()
    drive(example, play, watch=True)
    assert example.read_bytes() == before


@EXAMPLES
def test_what_games_have_in_common_has_the_same_key(example):
    usual = {"turn": "t", "round": "t", "battle": "b", "combat": "b", "capture": "c", "retake": "C", "page": "tab"}
    usual |= {"chances": "O", "setup": "P", "characters": "f", "elements": "f"}

    async def play(player):
        own = {key.id.partition(".")[2]: key.key for key in player.app.screen.keys}
        shared = own.keys() & usual.keys()
        assert len(shared) >= 2 and {name: own[name] for name in shared} == {name: usual[name] for name in shared}

    drive(example, play)


@EXAMPLES
def test_every_pane_draws_one_of_the_games_views(example):
    async def play(player):
        screen = player.app.screen
        assert {pane.look for pane in screen.board.query(Pane)} == {*screen.game.panes}

    drive(example, play)


@EXAMPLES
def test_no_two_actions_share_a_key(example):
    async def play(player):
        keys = [key.key for key in player.app.screen.keys if key.key]
        assert len(keys) == len(set(keys))

    drive(example, play)
