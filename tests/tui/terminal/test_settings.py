"""The settings file: keys, the theme and the ASCII mode."""

import pytest

from redbook.saves import memory
from support import drive, saved, shell


def settle_on(text):
    memory.write("settings", text)
    return memory.path_of("settings")


def test_a_key_is_remapped_in_the_key_bar_and_in_the_panes(path):
    async def play(player):
        await player.press("t N")
        assert player["turn"] == 2 and "N end turn" in player.text and "f2 odds" in player.text

    settle_on('[keys]\n"wotr.turn" = "N"\n"wotr.chances" = "f2"\n')
    drive(saved(path, "wotr"), play)


def test_a_key_in_capitals_and_an_id_without_quotes(path):
    async def play(player):
        await player.press("+ + ctrl+n N")
        assert player["corruption", "turn"] == (1, 2)

    settle_on('[keys]\nundo = "Ctrl+N"\nwotr.turn = "N"\n')
    drive(saved(path, "wotr"), play)


def test_an_action_whose_key_is_taken_gets_the_one_given_up(path):
    async def play(player):
        await player.press("+ z u")
        assert player["corruption", "hunt.nazgul"] == (0, True)

    settle_on('[keys]\nundo = "z"\n')
    drive(saved(path, "wotr"), play)


@pytest.mark.parametrize(
    ("keys", "saying"),
    [
        ('undoo = "z"', "Did you mean undo"),
        ('undo = "control-k"', '"control-k" is no key'),
        ('undo = "ctrl+h"', "terminals send it for Backspace"),
        ('undo = "Ctrl+C"', "it quits"),
        ('undo = "z"\nredo = "z"', "are both"),
    ],
)
def test_a_bad_key_is_named_and_the_usual_ones_work(path, keys, saying):
    async def play(player):
        assert saying in " ".join(player.text.split())
        await player.press("+ + u")
        assert player["corruption"] == 1

    settle_on(f"[keys]\n{keys}\n")
    drive(saved(path, "wotr"), play)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# mine\nTheme = 'dark'  # at night\n", '# mine\nTheme = "light"  # at night\n'),
        ('[keys]  # mine\ntheme = "f2"\n', 'theme = "light"\n[keys]  # mine\ntheme = "f2"\n'),
    ],
)
def test_switching_the_theme_leaves_the_rest_of_the_file(before, after):
    file = settle_on(before)
    drive(None, lambda player: player.press("T"))
    assert file.read_text("utf-8") == after


def test_ascii_keeps_elites_and_tall_digits_readable(path):
    async def play(player):
        assert "* * * * @ @" in player.text and " _| " in player.text
        assert player.text.replace("û", "u").isascii()

    settle_on("ascii = true\n")
    drive(saved(path, "wotr", "corruption +3", "battle 4/2/2 2/1/1 field"), play, watch=True)


def test_the_shell_follows_the_ascii_setting_and_the_variable_overrides_it(monkeypatch):
    settle_on("ascii = true\n")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    assert shell("odds", "hunt", 2).stdout.isascii()
    monkeypatch.setenv("REDBOOK_ASCII", "0")
    assert "█" in shell("odds", "hunt", 2).stdout
