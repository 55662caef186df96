"""Whole entries by clicks alone, numbers and names included."""

from support import drive, saved


async def tap(player, text):
    """On the keys that appear at the foot once the mouse is in use."""
    for letter in text:
        await player.click(f" {letter}  ", nth=-1)


def test_a_battle_from_its_form_to_its_dice(path):
    async def play(player):
        await player.click("b battle")
        await tap(player, "dale")
        await player.click("North City")
        for field, text in (("Attacker", "3/0/0"), ("Defender", "1/0/0")):
            await player.click(field)
            await tap(player, text)
        await player.click("done")
        await tap(player, "6612")
        await player.click("erase")
        await player.click("⏎")
        await player.click("no hit")
        assert player["battle.result", "battle.attacker"] == ("won", "3/0/0")

    drive(saved(path, "wotr", "advance sauron"), play)


def test_a_road_is_scored(path):
    async def play(player):
        await player.click("r road")
        await tap(player, "12")
        await player.click("Bob")
        await player.click("take it")
        assert player["score.Bob"] == 12

    drive(saved(path, "towers", "players Ann Bob"), play)


def test_a_figure_is_corrected_and_the_keys_go_with_the_next_key_press(path):
    async def play(player):
        await player.click("k check")
        await player.click("Corruption")
        await tap(player, "11")
        await player.click("done")
        assert player["corruption"] == 11
        await player.press("enter")
        assert "erase" not in player.text

    drive(saved(path, "wotr"), play)
