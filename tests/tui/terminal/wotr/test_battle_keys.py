"""Combat cards, Characters and the battle's odds, by keys and by mouse."""

import pytest

from redbook.rules.core.words import percent
from redbook.saves import Session
from redbook.tui.terminal.app import Redbook
from support import Player, Table, accepted_commands, drive, mash_keys, play_at_random, saved

KINGS = ("separate strider gimli merry", "enter aragorn", "!enter witch-king")
SIEGE = "battle 6/3/3 3/2/1 minas-tirith kind=siege with=aragorn,gimli,witch-king"
RECORDED_SIEGE = """
b 'siege enter '9/1/5 enter '3/2/1 enter  a 'foul enter  '44656 enter '323 enter '62563 enter  enter 2 f
a 'deadl enter  '41534 enter '61 enter '3226 enter 3 enter  enter enter
"""


async def worked_out(player, keys=""):
    await player.press(keys)
    for _ in range(2):  # the cards' worths are asked for once the battle's own are in
        await player.app.workers.wait_for_complete()
        await player.settle()
    assert not player.cut_off()
    return player.text


def test_the_recorded_siege_by_keys(path):
    async def play(player):
        for line in RECORDED_SIEGE.strip().splitlines():
            await worked_out(player, line)

    drive(saved(path, "wotr"), play)
    expected = Table("wotr", *accepted_commands("cards-recorded-siege"))
    assert Session.read(path).table == expected.game.table(expected.state)


def test_odds_follow_the_form_and_every_step_until_hidden(path):
    def shows(text, label, chance):
        return any(label in line and percent(chance) in line[:40] for line in text.splitlines())

    async def play(player):
        assert shows(await worked_out(player, "b 'field enter '1/0/0 enter '1/0/0"), "Attacker wins", 0.4)
        assert shows(await worked_out(player, "down 'siege"), "Attacker wins", 1 / 6 * 2 / 3)
        assert shows(await worked_out(player, "ctrl+u 'field enter 6 enter"), "Attacker wins", 2 / 3)
        assert shows(await worked_out(player, "O"), "Both destroyed", 1 / 3)
        for keys in ("escape o", "a", "escape O"):
            assert "%" not in await worked_out(player, keys)

    drive(saved(path, "wotr"), play)


def test_the_picker_offers_one_sides_cards_with_condition_and_worth(path):
    async def play(player):
        text = await worked_out(player, "d 'gift")
        assert "needs the Fellowship's region" in text and "Hold 40% → 47%" in text
        assert "Nothing fits" in await worked_out(player, "ctrl+u 'onsl")
        await player.press("ctrl+u 'valour enter")
        assert "needs an Elite" in player.text and player["battle.card.defender"] is None
        await player.press("!")
        assert player["battle.card.defender"] == "valour"
        await player.press("d enter")
        assert player["battle.card.defender"] is None

    drive(saved(path, "wotr", "battle 1/0/0 1/0/0 field"), play)


def test_a_cards_choices_are_offered(path):
    async def play(player):
        await player.press("a 'onsl enter enter  d 'heroic enter enter  s 3 s 1")
        assert player["battle.defender"] == "3/2/0+gimli+aragorn"
        await player.press("P 'gimli enter enter enter")
        assert player["battle.defender", "battle.hits"] == ("4/1/1+aragorn", 4)
        await player.press("p 1 1")
        assert player["roll.dice", "roll.target"] == (1, 4)

    drive(saved(path, "wotr", *KINGS, SIEGE), play)


def test_hits_alone_ask_what_a_card_needs(path):
    async def play(player):
        await player.press("a 'black enter enter  d 'conf enter  s 2 1 3  0")
        assert player["battle.hits", "battle.defender"] == (3, "5/0/1")

    drive(saved(path, "wotr", "battle 5/0/2 5/0/2 field"), play)


def test_a_card_forgotten_in_the_last_round_by_keys(path):
    async def play(player):
        assert "A attacker's  D defender's" in await worked_out(player, "s 2 0")
        assert "goes back to round 1" in await worked_out(player, "D")
        assert "still 2 hits" in await worked_out(player, "'dayl enter")
        await player.press("s 1 1")
        assert player["battle.defender", "asks"] == ("1/0/0", "next")

    drive(saved(path, "wotr", "battle 5/0/0 2/0/0 dale"), play)


def test_characters_are_ticked_in(path):
    async def play(player):
        await player.click("name Characters")
        await player.press("'arag enter 'witch enter enter")
        assert player["battle.attacker", "battle.defender"] == ("5/0/1+witch-king", "2/0/0+aragorn")
        await player.press("w 'lego enter enter")
        assert "Separate Legolas first" in player.text
        await player.press("y 0")
        assert player["roll.dice"] == 4
        await player.press("tab a 7")
        assert player["steps.sauron"] == 0

    drive(saved(path, "wotr", *KINGS, "battle 5/0/1 2/0/0 field"), play)


def test_random_keys(path):
    mash_keys(saved(path, "wotr", *KINGS, SIEGE, "card attacker onslaught", "card defender charge"), 5, bursts=20)


@pytest.mark.parametrize("seed", range(3))
def test_random_commands(seed, path):
    setup = [*KINGS, SIEGE, "card attacker black-breath", "card defender heroic-death"]
    samples = ["4/2/1+aragorn", "2/3/2+witch-king+isengard:1", "3/1", "1/0/0", "66531", "65"]
    assert len(play_at_random(path, "wotr", seed, samples, setup, commands=100)) > 20


@pytest.mark.parametrize(("keys", "size"), [("d 'an", (80, 24)), ("O", (120, 40))], ids=["picker-small", "odds-large"])
def test_looks(keys, size, path, snap_compare):
    saved(path, "wotr", *KINGS, SIEGE, "card attacker deadly-strife")
    assert snap_compare(Redbook(path), terminal_size=size, run_before=lambda pilot: worked_out(Player(pilot), keys))
