"""The whole board and the action dice by real keys, within their budgets."""

import pytest

from redbook.rules.core import offering
from redbook.rules.core.deeds import opens
from redbook.rules.core.parsing import narrowed
from redbook.rules.wotr.table import army_menus
from redbook.saves import Session
from redbook.tui.terminal.dialogs.menu import MenuPicker
from seating import sight_of
from support import Table, accepted_commands, drive, keystrokes, mash_keys, saved, snapshot_of

WAR = ["board on", *(f"set steps.{nation} 0" for nation in ("sauron", "isengard", "southrons"))]
SHADOW_ACTS = [*WAR, "allocate 1", "roll free ccmw", "roll shadow aacmhe", "pass"]
FRONT = "place north-ithilien sauron:4/1/1+southrons:2/1/0"

# The source doesn't give the faces, so these are dice that can pay for its ten actions.
BEFORE_THE_ACTIONS = "1  g 2  w 0 'cmew enter 'mmmhaey enter"
FIRST_TURN = [
    "m 6 enter '0r enter enter",
    "a 6",
    "h W m",
    "f 1 3",
    "a 7",
    "r 1 4 1  s 1 5 6 enter 'moria enter",
    "y 'bar enter 1  y 'nur enter 1",
    "w w 2",
    "a 8",
    "w e j",
]


def test_the_first_recorded_turn(path):
    async def play(player):
        for keys in (BEFORE_THE_ACTIONS, *FIRST_TURN):
            await player.press(keys)
            assert not player.cut_off() and not player.app.screen.has_news, (keys, player.text)
        assert player["unused.free", "unused.shadow"] == ([], [])
        await player.press("t")

    drive(saved(path, "wotr"), play)
    expected = Table("wotr", *accepted_commands("board-recorded-turn"))
    assert Session.read(path).table == expected.game.table(expected.state)
    assert sum(len(keystrokes(keys)) for keys in FIRST_TURN) / len(FIRST_TURN) <= 6


@pytest.mark.parametrize(
    ("keys", "budget", "key", "value", "die"),
    [
        ("y 'bar enter 1", 8, "army.gorgoroth", ["sauron:7/1/1"], "army"),
        ("w c y 'bar enter 1", 8, "army.gorgoroth", ["sauron:7/1/1"], "character"),
        ("i o e", 8, "army.orthanc", ["isengard:4/2/0"], "muster"),
        ("w h i o r d n", 8, "army.dol-guldur", ["sauron:5/1/2"], "army-muster"),
        ("b 'ort enter 1", 9, "asks", "dice", "army"),
        ("w h b 'ort enter 1", 9, "battle.region", "fords-of-isen", "army-muster"),
    ],
)
def test_budgets_with_the_die_counted(keys, budget, key, value, die, path):
    async def play(player):
        left = player["unused.shadow"]
        left.remove(die)
        assert await player.press(keys) <= budget
        assert player[key, "unused.shadow"] == (value, left)

    drive(saved(path, "wotr", *SHADOW_ACTS), play)


def test_a_new_turn_takes_a_key_a_die_and_six_more(path):
    async def play(player):
        assert await player.press("t w 2 'cchw enter 'aamey enter") <= 9 + 6
        assert player["turn", "hunt.eyes", "unused.shadow"] == (2, 3, ["army", "army", "muster", "event"])

    drive(saved(path, "wotr", "board on", "advance sauron"), play)


def test_three_letters_and_at_most_one_arrow_pick_any_army_of_the_set_up():
    table = Table("wotr", "board on")
    menu = offering.follow(table.game, sight_of(table.game, table.state), opens(army_menus.armies))
    choices = MenuPicker(menu, print).choices
    for choice in choices:
        words = choice.label.replace("-", " ").split()
        tries = [text[:3] for text in (choice.label, "".join(word[0] for word in words), words[-1])]
        assert any(choice in narrowed(choices, typed)[:2] for typed in tries), choice.label


def test_an_army_is_split_with_counters(path):
    async def play(player):
        await player.press("y 'ni enter 0 1")
        assert "Southron Elite" in player.text
        await player.press("2 0 - down 1 0")
        assert "to Dagorlad: Sauron 2/0/0, Southrons" in player.text
        await player.press("enter")
        assert player["army.north-ithilien"] == ["sauron:2/1/1", "southrons:1/1/0"]

    drive(saved(path, "wotr", *WAR, FRONT), play)


def test_a_battle_from_the_attack_to_the_siege(path):
    async def play(player):
        await player.press("b 'ni enter")
        await player.click("Attack Osgiliath")
        await player.press("s 1 s 1 1 1 r")
        await player.click("Minas Tirith", -1)
        await player.press("a  b 'osg enter")
        await player.click("Attack Minas Tirith")
        await player.press("i a")
        assert player["sieges", "army.minas-tirith"] == (
            ["minas-tirith"],
            ["gondor:4/1/1", "sauron:4/1/1", "southrons:3/0/0"],
        )
        await player.press("b 'mt enter 9  b 3 2 enter n enter c")
        assert player["captured", "army.minas-tirith"] == (["minas-tirith"], ["sauron:2/1/1", "southrons:3/0/0"])

    drive(saved(path, "wotr", *WAR, FRONT), play)


def test_nazgul_and_companions_move_and_a_region_is_corrected(path):
    async def play(player):
        await player.press("z 'dol enter enter")
        assert player["army.hollin", "hunt.nazgul"] == (["sauron:0/0/1"], True)
        await player.press("f 2 5 2 'lor enter")
        assert player["where.gimli", "where.merry"] == ("lorien", "lorien")
        await player.press("B c 'bree enter enter + + enter")
        assert player["army.bree", "pool.north"] == (["north:3/0/0"], "4/4/3")

    drive(saved(path, "wotr", "board on", "set region hollin", "separate gimli merry to=moria"), play)


def test_without_the_board_a_battle_begins_from_what_is_remembered(path):
    async def play(player):
        assert await player.press("b 'hel enter + enter") <= 9
        assert player["battle.attacker", "battle.defender"] == ("5/1/0+isengard", "1/0/0")

    drive(saved(path, "wotr", "advance isengard", "enter saruman"), play)


def test_typing_after_p_never_moves_the_fellowship(path):
    async def play(player):
        await player.press("p 'mor")
        assert player["progress"] == 0 and "Morgul Wound" in player.text

    drive(saved(path, "wotr"), play)


def test_enter_takes_the_star_at_hunt_damage(path):
    async def play(player):
        await player.press("m 3 enter")
        await player.app.workers.wait_for_complete()
        await player.press("enter")
        assert player["corruption"] == 9 and len(player["eliminated"]) == 1

    drive(saved(path, "wotr", "set mordor 3", "eyes 1", "set corruption 9"), play)


def test_the_characters_and_a_full_mordor_pool_fit_the_smallest_screen(path):
    specials = [f"special {tile}" for tile in ("Ds", "1rs", "3s", "Ers", "-1", "-2", "0", "0")]

    async def play(player):
        await player.press("m 3 enter")
        await player.app.workers.wait_for_complete()
        await player.settle()
        hunt = " ".join(line[35:-1] for line in player.lines[8:15]).split()
        assert all(hunt.count(tile) >= player["hunt.pool"].count(tile) for tile in player["hunt.pool"])
        assert "Witch-king" in player.text and "Axe and Bow" in player.text and not player.cut_off()

    drive(saved(path, "wotr", *specials, "play axe", "set mordor 1", "eyes 2", "!enter witch-king"), play)


def test_random_keys(path):
    mash_keys(saved(path, "wotr", *SHADOW_ACTS, FRONT), 3, bursts=25)


def test_looks(path, snap_compare):
    played = [*SHADOW_ACTS, FRONT, "enter saruman", "players 4", "march umbar near-harad by=army"]
    assert snapshot_of(snap_compare, saved(path, "wotr", *played))


def test_enter_after_choosing_who_attacks_attacks_and_does_not_march(path):
    async def play(player):
        await player.press("b enter enter")
        assert player["asks", "army.dagorlad", "battle.defender"] == ("dice", [], "2/0/0")

    drive(saved(path, "wotr", "board on", "advance sauron", "march minas-morgul north-ithilien"), play)
