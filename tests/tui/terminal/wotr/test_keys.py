"""War of the Ring by keys and by mouse, without the prompt."""

import pytest

from redbook.rules.wotr.content.regions import REGIONS, SETTLEMENTS
from redbook.saves import Session
from support import Table, accepted_commands, drive, mash_keys, saved, snapshot_of

RECORDED_GAME = """
g 2  e 0 e 1  m 6 enter '0r enter enter  a 6  h  f 1 'sar enter  a 7  r 1  s 1 5 6 enter enter  f 1 'gan enter  a 8  t
e 1  m 2 enter  p enter t 1 '0r enter a 'hollin enter  h  a 8  a 3  a 5  v 3 3  c 'pel enter  f 1 'wit enter  t
e 2  m '56 enter 3 enter k  m z '22 enter 1 enter  c 'los enter  p enter s 'give enter  t
d 'dim enter  e 1 e 1  m '31 enter  z y p enter h '61 enter 4 enter '1r enter k 'a 'parth enter  h  r 2 enter  t
e 2  m '54 enter  c 'lam enter  - -  p enter s 'elven enter  m z y '11 enter '46 enter 'er enter k a 'druadan enter
"""
WORKED_BATTLE = """
a 7  b 'pel enter '4/2/2 down '2/1/1 enter  '66531 enter '64 enter '521 enter 6 enter  3 1  f  s 1 0  c
"""


@pytest.mark.parametrize(
    ("keys", "name"),
    [(RECORDED_GAME, "wotr-recorded-game"), (WORKED_BATTLE, "wotr-worked-battle")],
    ids=["game", "battle"],
)
def test_keys_alone_reach_the_same_table(keys, name, path):
    async def play(player):
        for line in keys.strip().splitlines():
            await player.press(line)
            assert not player.cut_off()

    drive(saved(path, "wotr"), play)
    expected = Table("wotr", *accepted_commands(name))
    assert Session.read(path).table == expected.game.table(expected.state)


def test_few_keys(path):
    events = [
        ("+", 1, "corruption", 1),
        ("u", 1, "corruption", 0),
        ("a 7", 2, "steps.sauron", 0),
        ("m 0", 3, "hunt.moves", 1),
        ("m s 1 '2r enter k", 7, "corruption", 2),
        ("1 c 'mt enter", 1 + 6, "vp.shadow", 2),
        ("t", 2, "turn", 2),
        ("b 'field enter '5/1/0 enter '5/1/0 enter", 99, "battle.round", 1),
        ("s 2 s 1 1 1 f", 8, "battle.round", 2),
    ]

    async def play(player):
        for keys, most, key, value in events:
            assert await player.press(keys) <= most and player[key] == value, keys

    drive(saved(path, "wotr", "allocate 2"), play)


def test_four_letters_single_out_any_settlement():
    from redbook.rules.core.parsing import narrowed

    table = Table("wotr")
    choices = table.game.commands["capture"].parameters[0].kind.choices(table.state, {})
    for region in SETTLEMENTS:
        words = region.split("-")
        tries = [text[:n] for text in (REGIONS[region], "".join(w[0] for w in words), words[-1]) for n in (2, 3, 4)]
        assert any(narrowed(choices, typed)[0].word == region for typed in tries), region


def test_a_forgotten_end_of_turn_is_offered_and_a_doubled_one_is_caught(path):
    async def play(player):
        await player.press("e 1 2")
        assert player["turn", "hunt.eyes", "hunt.moves"] == (2, 2, 0)
        await player.press("t t t escape")
        assert player["turn"] == 3

    drive(saved(path, "wotr", "allocate 1", "move", "hits 0"), play)


def test_a_turn_by_mouse(path):
    async def play(player):
        for text in (
            "Gondor",
            "Advance",
            "Box",
            " 2  ",
            "□Nazgûl",
            "m move",
            "s successes",
            " 1   2",
            "[3]",
        ):
            await player.click(text)
        await player.click("lose Gandalf", -1)
        assert player["steps.gondor", "hunt.nazgul", "guide", "hunt.drawn"] == (1, True, "strider", ["3"])

    drive(saved(path, "wotr"), play)


def test_a_siege_needs_no_retyping(path):
    async def play(player):
        await player.press("b 'lor enter '7/1/2 down '3/0/1 enter i  b 2  s 1 0 1 c  b 6 '1/0/1 enter  b 2 s 1 0")
        assert "capture Lórien" in player.text
        await player.press("c")
        assert player["vp.shadow", "sieges"] == (2, []) and "Political Track" in player.text

    drive(saved(path, "wotr"), play)


def test_a_battle_is_modified_and_finished_early(path):
    async def play(player):
        await player.press("b 1 down '+1 enter")
        assert player["roll.target"] == 4
        await player.press("b 3 down '0/0 enter")
        assert player["battle.result", "battle.attacker"] == ("won", "4/0/1")

    drive(saved(path, "wotr", "battle 4/0/1 2/0/0 field"), play)


def test_action_dice_and_a_ring(path):
    async def play(player):
        await player.press("w 1 'ccmw enter 'camehy enter  r 1 'must enter 'event enter  w w j")
        assert player["action", "unused.free", "hunt.eyes"] == ("shadow", ["character", "character", "event"], 2)

    drive(saved(path, "wotr"), play)


def test_cards_on_the_table_are_recalled_at_the_damage(path):
    async def play(player):
        await player.press("p enter p 'axe enter  p enter p 'Bob[/] enter  m s 1 3 enter")
        assert "1 Axe and Bow -1" in player.text and "2 Bob[/]" in player.text
        await player.press("2 2")
        assert player["damage", "cards"] == (1, ["axe-and-bow"])

    drive(saved(path, "wotr", "allocate 1"), play)


def test_shelobs_die_is_asked(path):
    async def play(player):
        await player.press("m 'ds enter 5")
        assert player["damage"] == 5

    drive(saved(path, "wotr", "special Ds", "set mordor 0", "eyes 1"), play)


@pytest.mark.parametrize("seed", range(2))
def test_random_keys(seed, path):
    mash_keys(saved(path, "wotr", *["battle 9/1/5 3/2/1 lorien"] * seed), seed)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])
@pytest.mark.parametrize(
    ("name", "commands", "keys"),
    [("wotr-recorded-game", None, "h m s 1"), ("wotr-worked-battle", 6, "")],
    ids=["hunt", "battle"],
)
def test_looks(name, commands, keys, size, path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "wotr", *accepted_commands(name)[:commands]), keys, size)
