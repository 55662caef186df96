"""The entries of every turn, with their keys counted."""

from redbook.rules.hott.content.factors import FIGHTERS, SHORT_NAMES
from support import drive, saved

PAIR = ("combat.attacker", "combat.defender")


def test_a_combat_takes_seven_keys_and_the_same_pair_one(path):
    async def play(player):
        assert len({*SHORT_NAMES.values()}) == len(FIGHTERS)
        assert await player.press(f"b '{SHORT_NAMES['beasts']} enter 'bl enter") == 7
        await player.press("v '34 enter")
        assert player[PAIR] == ("beasts", "blades") and player["combat.outcome"] == "loses"
        assert await player.press(".") == 1
        assert player["asks", "combat.attacker.factor"] == ("dice", 3 - 1)
        await player.press("'34 enter t .")
        assert player[PAIR] == ("beasts", "blades") and player["asks"] == "dice"

    drive(saved(path, "hott", "bearer 1"), play)


def test_a_forgotten_factor_scores_the_same_dice_again(path):
    async def play(player):
        await player.press("'33 enter")
        assert player["combat.outcome"] == "ties"
        assert await player.press("z H") == 2
        assert player["combat.outcome", "combat.defender.factor", "asks"] == ("loses", 5, None)

    drive(saved(path, "hott", "bearer 1", "combat spears spears"), play)


def test_no_enter_ends_the_turn(path):
    async def play(player):
        await player.press("'33 enter enter enter")
        assert player["player-turn"] == "mordor" and "t end the turn" in player.text

    drive(saved(path, "hott", "bearer 1", "pips mordor 3", "pips allies 2", "combat spears spears"), play)


def test_an_encounter_is_fought_by_companions(path):
    async def play(player):
        await player.press("F")
        assert "Aragorn" in player.text and "Blades" not in player.text and "Witch King" not in player.text

    drive(
        saved(path, "hott", "bearer 1", "turn", "turn", "turn", "mountains misty", "dice 5", "dice 2", "dice 1"), play
    )


def test_pips_are_spent_and_passed(path):
    async def play(player):
        assert await player.press("> 2") == 2 and await player.press("s 'all enter 3") == 6
        assert player["pips-left.mordor", "pips-left.allies"] == (5 - 2, 1 + 2 - 3)
        assert await player.press("s 2") == 2
        assert player["pips-left.mordor"] == 1 and "[5] →1" in player.text and not player.cut_off()

    drive(saved(path, "hott", "bearer 1", "pips mordor 5", "pips allies 1"), play)


def test_the_reference_is_searched(path):
    async def play(player):
        assert await player.press("K 'kni") == 4
        assert "2 AP  +3/+4  400/300/200/100" in player.text and "Blades" not in player.text
        await player.press("ctrl+u 'spell")
        assert "600p" in player.text and "PIPs: spell" in player.text

    drive(saved(path, "hott", "bearer 1"), play)


def test_a_stronghold_is_found_by_the_name_on_the_screen(path):
    async def play(player):
        for shown, name in (("Gates of Mordor", "gates-of-mordor"), ("Thranduil's caves", "thranduils-caves")):
            assert shown in player.text
            await player.press(f"c '{shown.split()[0]} enter enter enter")
            assert player[f"stronghold.{name}"] != "held" and f" {shown.split()[0]} " in player.text

    drive(saved(path, "hott", "bearer 1"), play)
