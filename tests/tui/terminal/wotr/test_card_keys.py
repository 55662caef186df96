"""Event cards by real keys, within their budgets."""

import re

import pytest

from card_cases import EFFECTS, ON_THE_ROAD, SARUMAN, run
from redbook.rules.core.names import slug
from redbook.rules.core.parsing import narrowed
from redbook.rules.wotr.table import card_menus
from redbook.tui.terminal.dialogs.menu import MenuPicker
from seating import sight_of
from support import Table, accepted_commands, drive, keystrokes, mash_keys, saved, snapshot_of

ROLLED = "allocate 0; roll free cemw; roll shadow aacmehc"

# A line an action, with each turn's upkeep. Letters are typed until the right row is on top.
# Dice faces are in brackets.
RECORDED_GAME = """
1  g 2  e 0 e 1  m [6] enter '0r enter enter
a 6
h
f 1 3
a 7
r 1  s 1 5 6 enter 'mor enter
y 'b enter 1  y 'nu enter 1
f 1 2
a 8  t
e 1  m [2] enter
p 'fo enter '0r enter enter
h
a 8
y 'f enter 2  y 's enter 2
y 'm enter 2  y 'g enter 2
a 3
y 'n enter 5  y 'm enter 3
a 5
b 'w enter 4  d 's enter r 3 a
i f d e
f 1 4 6  t
e 2  m [56] enter 3 enter k
z 'm enter 'h enter  z 'd enter 's enter  z 'n enter 's enter
m [22] enter [1] enter
p 'worn enter
i s h e
i s h e
f 2 5 1 'nav enter  f 2 w 2 'fa enter
b 's enter 4  a 'd enter d 'c enter [12226] enter [156] enter [543] enter 2 a
i f m e
y 'o enter 0 3 1 0 0 0 enter  y 'n enter 5
p 'da enter e
p 'g enter  t
d 'd enter  e 1 e 1  i f m l d l
b 'o enter 4 i a
m [31] enter
i s i n d n
p 'kb enter
p 'd enter
y 'mori enter 0 1 1 1 enter  y 'mo enter 1
p 'str enter z 'h enter 'n enter z 'dg enter 'n enter n h [61] enter [4] enter '1r enter k a 'p enter
h
p 'eo enter 1 e
r 2 enter  b 'm enter 9  a 'f enter [44656] enter [323] enter [62563] enter 1 2 \
    f a 'd enter [41534] enter [61] enter [3226] enter [3] enter 1 1  t
e 2  m [54] enter
y 'p enter 1  y 'dd enter 5
i f d e
b 'm enter 9 0 0
p 'at enter [246] enter
b 'm enter 9 0 s 1 1
i s m e
y 'da enter 5  y 'mm enter 2
p 'e enter
p 'le enter y 'n enter 'm enter y 'd enter 0 'p enter 4 enter
m [11] enter [46] enter 'er enter k a 'd enter
p 'ho enter 1  t
"""


def game(path, script):
    return saved(path, "wotr", *map(str.strip, script.split(";")))


def test_five_recorded_turns_take_at_most_eight_keys_an_action(path):
    async def play(player):
        await player.press("o")  # working out the odds would be most of the test's time
        for line in RECORDED_GAME.splitlines():
            await player.press(re.sub(r"\[(\d+)\]", r"'\1", line))
        return player.app.session.table

    entered, typed = drive(saved(path, "wotr"), play), Table("wotr", *accepted_commands("events-recorded-game"))
    for key, value in typed.game.table(typed.state).items():
        # The record gives only the survivors of its last assaults, and no faces.
        assert key.startswith("battle.") or entered[key] == value, key
    actions = RECORDED_GAME.strip().splitlines()
    assert len(keystrokes(re.sub(r"\[\d+\]", "", RECORDED_GAME))) <= 8 * len(actions)


@pytest.mark.parametrize("title", EFFECTS)
def test_three_letters_find_any_card_so_it_takes_five_keys(title):
    table = run(EFFECTS[title][0].partition("EVENT")[0])
    choices = MenuPicker(card_menus.playable(sight_of(table.game, table.state)), print).choices
    words = slug(title).split("-")
    starts = (word[:letters] for letters in (1, 2, 3) for word in [*words, "".join(word[0] for word in words)])
    assert any(found[0].label == title for typed in starts if (found := narrowed(choices, typed)))


@pytest.mark.parametrize(
    ("keys", "left"), [("p 'ec enter", "character,muster,will"), ("w c p 'ec enter", "event,muster,will")]
)
def test_a_card_and_its_die_are_one_entry_either_way_round(keys, left, path):
    async def play(player):
        assert await player.press(keys) <= 6
        assert player["played", "hunt.waiting", "action"] == (["elven-cloaks"], ["0"], "shadow")
        assert sorted(player["unused.free"]) == left.split(",")

    drive(game(path, ROLLED), play)


def test_a_card_that_cannot_be_played_says_why_and_can_be_forced(path):
    async def play(player):
        await player.press("p 'woses")
        assert "needs Rohan At War" in player.text
        await player.press("enter")
        assert player["played"] == []
        await player.press("!")
        assert player["played"] == ["paths-of-the-woses"]

    drive(game(path, "board on"), play)


def test_a_table_card_shows_its_ransom_and_is_bought_off(path):
    async def play(player):
        await player.press("p 'palan enter")
        assert "Will of the West" in player.text and "Elven Ring" in player.text
        await player.press("2")
        assert player["cards", "rings.free", "rings.shadow"] == ([], 2, 1)

    drive(game(path, f"{SARUMAN}; event palantir-of-orthanc"), play)


def test_the_page_finds_notes_and_plays_a_card(path):
    async def play(player):
        await player.press("L 'bilbo enter h")
        assert player["noted.free"] == ["bilbos-song"] and "♠ Bilbo's Song" in player.text
        await player.press("'hand")
        assert "Bilbo's Song" in player.text and "Athelas" not in player.text
        await player.press("enter p")
        assert player["corruption", "played", "noted.free"] == (2, ["bilbos-song"], [])

    drive(game(path, "set corruption 3"), play)


def test_in_a_battle_the_page_begins_with_the_combat_cards_that_could_apply(path):
    async def play(player):
        await player.press("L 'charge")
        assert "fits this battle" not in player.text  # it needs a Free Peoples Elite
        await player.press("escape L 'shield")
        assert "fits this battle" in player.text

    drive(game(path, "battle 4/0/0 2/0/0 pelargir"), play)


@pytest.mark.parametrize("seed", [1, 2])
def test_random_keys_in_an_open_card(seed, path):
    mash_keys(game(path, f"board on; {ON_THE_ROAD}; event the-nazgul-strike"), seed, bursts=8)


@pytest.mark.parametrize(
    ("script", "keys"),
    [(f"{ROLLED}; event worn; hold athelas; event elven-cloaks", "L"), ("board on; event eomer", "")],
    ids=["page", "choice"],
)
def test_looks(script, keys, path, snap_compare):
    assert snapshot_of(snap_compare, game(path, script), keys)
