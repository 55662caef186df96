"""The Battle of Five Armies by keys and by mouse, without the prompt."""

from pathlib import Path

import pytest

from redbook.saves import Session, memory
from support import drive, mash_keys, saved, snapshot_of

EXAMPLE = Path(__file__).with_name("assault.txt").read_text("utf-8").splitlines()[1:]


def follow(path, steps, size=(80, 24)):
    """Each step is keys, then what the table holds or the screen shows after them."""

    async def play(player):
        for keys, expected in steps:
            await player.press(keys)
            assert not player.cut_off() and player.app.screen.keybar.size.height <= 2, keys
            if isinstance(expected, str):
                assert expected in player.text, player.text
            else:
                assert player[tuple(expected)] == tuple(expected.values()), player.text

    drive(path, play, size)


def test_a_battle_of_several_rounds_by_keys_alone(path):
    steps = [
        ("g 2  b 2", "How strong is the Eastern Spur"),
        ("2 enter '5/1/1 enter '3/0/0/1 down down down down space down space", "Attacker wins"),
        ("enter", "Attacker needs 6: fortification"),
        ("a 3 2  d 5 enter", {"card.attacker": "orcs", "card.defender": "dwarves", "roll.black": 2}),
        ("'16611 enter 6 enter  s 2", "maneuver!"),
        ("m '+1 enter", {"damage.defender": 4, "damage.attacker": 2}),
        ("r 1 enter", {"damage.defender": 2, "tokens.ring": 0}),
        ("enter", {"battle.fortification": 0, "battle.attacker": "5/1/1/2", "battle.defender": "3/0/0/1"}),
        ("enter", "✗Orcs"),
        ("a 2 down '+1 enter", {"card.attacker": "event", "roll.target": 4}),
        (
            "s 2  s 3  g  y 2 enter  enter",
            {"battle.attacker": "5/1/1/2", "battle.defender": "2/0/0/2", "tokens.bats": 1},
        ),
        ("a enter 1  0  s 2  v 1 2 t", {"battle.attacker": "4/0/1/2", "out.attacker": [], "battle.round": 3}),
        ("R 1 enter", {"battle.result": "routed", "battle.defender": "1/0/0/0"}),
        ("enter", "clear the Recruit"),
        ("t", {"vp.shadow": 4, "turn": 2, "shadow.eastern-spur": "4/0/1/2", "tokens.bodyguard": 1}),
    ]
    follow(saved(path, "bofa"), steps)


def test_the_next_battle_there_needs_no_retyping(path):
    saved(path, "bofa", "battle 4/1/1/0 3/0/0/1 at=ravenhill fortification=3 uphill", "hits 2", "hits 2", "take")
    again = {"battle.attacker": "4/1/1/2", "battle.defender": "3/0/0/1", "roll.reasons": ["fortification", "mountain"]}
    steps = [
        ("c t", "fort 1 ■□□"),
        ("b 3 enter", again | {"battle.fortification": 1}),
        ("b 3 enter  b 1 '2 enter '2 enter  x  b 9 enter", {"battle.attacker": "2/0/0/0", "asks": "dice"}),
    ]
    follow(path, steps)


def test_a_wrong_card_is_corrected_after_its_round(path):
    saved(path, "bofa", "battle 3 3", "card attacker orcs", "card defender dwarves", "hits 1", "hits 0", "take")
    steps = [
        ("a 2 0", "a play one"),
        ("a 2 2 down '+1 enter", "still 1 hit"),
        ("s 2 t  d 2 1  r", {"battle.result": "retreated", "battle.defender": "3/0/0/2"}),
    ]
    follow(path, steps)


def test_a_split_advance_and_the_fall_of_bolg(path):
    saved(path, "bofa", "battle 4/1/1/2 1/0/0/1 side=free bolg", "hits 1", "hits 0")
    follow(path, [("enter p '2/1/1/0 enter", "2/0/0/2 stays behind"), ("u 1", {"victory": "bolg"})])


def test_the_rest_of_the_game_by_keys(path):
    steps = [
        ("m", "impassable"),
        ("s '4/0/0/3 down '3/0/0/2", "stands at 5/0/0/1"),
        ("escape a 2", "arrival spaces"),
        (
            "enter enter 2 enter 5 enter enter 9 enter",
            {"available": ["bilbo"], "printed.beorn": 9, "printed.eagles": None},
        ),
        ("f 1 1  + + + + -  f 2 1", {"fate": 5, "dice.free": 6}),
        ("c 'gate enter", "The Gate wins now"),
        ("2  c 'camp enter  1", {"dice.shadow": 7, "vp.shadow": 6, "winner": None}),
        ("C 'camp enter  v", "2 VP short"),
        ("escape t", "The Shadow wins"),
        ("u  a 3  + enter enter", {"victory": "beorn"}),
    ]
    follow(saved(path, "bofa"), steps)


def test_figures_are_asked_once_and_remembered(path, tmp_path):
    under_way = saved(tmp_path / "old.toml", "bofa", "learn ring=1")
    follow(saved(path, "bofa"), [("P down down down down 3 enter  b 3 4 enter escape", {"printed.ravenhill": 4})])
    follow(
        saved(tmp_path / "new.toml", "bofa"), [("b 3 '2 enter '2 enter", {"battle.fortification": 4, "tokens.ring": 3})]
    )
    follow(under_way, [("", "Press P"), ("P enter", {"printed.ravenhill": 4, "tokens.ring": 1})])


@pytest.mark.parametrize("commands", [["note x"], ["battle 3 3"]], ids=["board", "battle"])
def test_a_spectator_is_shown_no_key_of_a_players(commands, path, tmp_path):
    async def play(player):
        assert "Press" not in player.text and "play one" not in player.text

    saved(path, "bofa", *commands)
    saved(tmp_path / "other.toml", "bofa", "learn ring=1")
    drive(path, play, watch=True)


def test_a_damaged_memory_is_reported_and_kept(path):
    file = memory.path_of("bofa")
    file.parent.mkdir()
    file.write_text("ring = 99\n")
    follow(saved(path, "bofa"), [("", "ring:"), ("f 1 2 2 enter", "isn't kept for later ones")])
    assert Session.read(path).table["tokens.ring"] == 2 and file.read_text("utf-8") == "ring = 99\n"


def test_one_key_hides_every_odds(path):
    async def play(player):
        await player.press("O")
        assert "40.0%" in player.text
        for keys in ("escape o", "O", "x b 1 '1 enter '1"):
            await player.press(keys)
            assert "%" not in player.text

    drive(saved(path, "bofa", "battle 1/0/0/1 1/0/0/1"), play)


def test_by_mouse(path):
    async def play(player):
        for text in (" 12 ", "Bob[/]", "Retaken", "Thorin at", "Enters play"):
            await player.click(text)
        assert player["fate", "captured", "dice.free"] == (12, [], 6)

    drive(saved(path, "bofa", "capture Bob[/]"), play)


@pytest.mark.parametrize("size", [(80, 24), (80, 32), (160, 32)])
def test_the_largest_figures_fit(size, path):
    name = "Long " * 30
    crowd = [f"!capture Village{n}" for n in range(3)]
    battle = f'battle 20/9/20/19 20/9/20/19 fortification=20 ford uphill bilbo bolg thorin at="{name}"'
    saved(path, "bofa", "learn ring=20 bodyguard=20 ravenhill=20", *crowd, "set tokens.bats 20", battle)
    steps = [("a 3 2 d 4 3", "black"), ("s 5 s 5", "take it"), ("tab", "Village2"), ("tab enter c", "withdraws")]
    follow(path, steps, size)


@pytest.mark.parametrize("seed", range(2))
def test_random_keys(seed, path):
    mash_keys(saved(path, "bofa", *EXAMPLE * seed), seed, bursts=25)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])
@pytest.mark.parametrize("keys", ["'25 enter s 2", "x tab"], ids=["battle", "board"])
def test_looks(keys, size, path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "bofa", *EXAMPLE), keys, size)


def test_armies_are_remembered_from_battle_to_battle(path):
    async def play(player):
        assert await player.press("b 0 1 5 1 enter") == 6
        assert player["battle.attacker", "battle.defender"] == ("4/1/1/1", "3/0/0/2")
        await player.press("x b 0")
        assert "Shadow army 2" in player.text and "Shadow army 3" not in player.text

    drive(saved(path, "bofa", "battle 4/1/1 3", "hits 2", "hits 1", "take", "cease", "battle 2 1", "cancel"), play)


def test_a_cards_black_dice_and_maneuver_are_asked_once(path, tmp_path):
    async def play(player):
        assert await player.press("d 5") == 2
        await player.press("0 '611 enter")
        assert await player.press("M") == 1
        assert player["damage.attacker"] == 1 + 2 and player.app.session.state.battle.defender.black == 1

    follow(saved(path, "bofa", "battle 3 3"), [("d 5 1  0 '611 enter  M '+2 enter", {"damage.attacker": 3})])
    drive(saved(tmp_path / "next.toml", "bofa", "battle 3 3"), play)


def test_the_battle_form_follows_a_skipped_strength_and_has_a_key_for_each_field(path):
    steps = [
        ("b 2 enter", "Begin a battle"),
        ("'3 enter '2 ctrl+f ctrl+n '2", "Eastern Spur"),
        ("enter", {"battle.fortification": 2, "roll.reasons": ["fortification", "ford"]}),
    ]
    follow(saved(path, "bofa"), steps)
