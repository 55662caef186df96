from pathlib import Path

import pytest
from click.testing import CliRunner

from redbook.saves import Session
from redbook.tui.shell.cli import redbook
from support import accepted_commands, drive, mash_keys, saved, snapshot_of

TESTS = Path(__file__).parents[3]
EXAMPLE = (TESTS / "examples" / "tor.txt").read_text("utf-8").splitlines()[1:]


def hero(name, culture, weapon):
    """Strength 6, Heart 4, Wits 4, two ranks and a mail-shirt, through the form."""
    return f"h '{name} down '{culture} down 6 down 4 down 4 down '{weapon} down 2 down 'mail enter"


def test_the_tracker_by_keys_alone_with_no_statistics(path):
    async def play(player):
        await player.press("h 'Beli enter escape  r 'Orcs enter  p 3 'Horn enter  b b 1 s 4")
        assert player["objective.company", "objective.Orcs"] == (1, 2) and "Horn" not in player.text
        await player.press("g")
        assert "Escalation" in player.text and "c complication" in player.text
        await player.press("f s  t y  ]  ] [  + -  + + + + + +")
        assert player["result", "objective.Orcs", "hate.Orcs"] == ("victory", 4, None)

    drive(saved(path, "tor"), play)


def test_four_heroes_against_two_retinues_to_the_end_by_keys_alone(path):
    async def play(player):
        async def press(keys, **expected):
            await player.press(keys)
            assert not player.app.screen.refusal and not player.cut_off(), player.text
            assert {key: player[key.replace("_", ".")] for key in expected} == expected, player.text

        for fields in ("Ann dwarf axe", "Bo bard sword", "Cy rang spear", "Di hob bow"):
            await press(hero(*fields.split()))
        await press("r 'Orcs down 3 down '20 down '3x12 down 1 down 2 down 3 down down 'Blade_2_5/16 enter")
        await press("r 'Wargs down 2 down down '2x8 down down 1 down 3 down down 'Bite_2_3/14 enter")
        await press("p 1 'The_gate enter  b b 1 2 enter '8_44 enter", objective_company=1)
        await press("b v 1  y '9:55 enter", volleys=1)  # Cy throws the spear
        await press("enter 0  y", volleys=0, round=1, minions_Orcs=32)
        await press("s f f right o r enter", formation_Ann="vanguard", target_Cy="Wargs")
        await press("enter '3:6621 enter h m", minions_Orcs=21, objective_company=2)
        await press("v h '10:55321 enter '4:23 enter", leader_Orcs=0, hope_Bo=11)
        await press("enter s 2 h", minions_Wargs=6)
        await press("m f 'craft enter 1  2 enter '9:61 enter", objective_company=4)
        await press("g 2  y '9:551 enter b  y 0", objective_Wargs=1, endurance_Ann=25)
        await press("y 'e:11 enter enter '1:111 enter 3 enter", endurance_Cy=23, days_Cy=3)
        await press("enter enter", round=2, leader_Orcs=12, hate_Orcs=2)
        await press("enter  enter '9:5555 enter  enter '9:61 enter m", minions_Orcs=5, objective_company=5)
        await press("4 f 'craft enter 1 'g:61 enter", result="victory")
        await press("b r 'short enter  b n", conflict=2, endurance_Ann=28, endurance_Cy=23, retinues=[])

    drive(saved(path, "tor"), play)


def test_an_ordinary_attack_takes_few_keys_besides_its_dice(path):
    async def play(player):
        assert await player.press("enter '9:555 enter") - len("9:555") == 2
        assert await player.press("d 1 '9:5555 enter enter") - len("9:5555") == 4
        assert player["minions.Goblins", "endurance.Beli", "asks"] == (21, 8, None)
        assert await player.press("v '96551 enter h") - len("96551") == 3  # a Called Shot, and an icon
        assert player["leader.Goblins", "asks"] == (2, None)

    drive(saved(path, "tor", *EXAMPLE), play)


def test_the_roll_is_itemised_and_its_odds_can_be_hidden(path):
    async def play(player):
        await player.press("enter m m 'Rage down 2 enter")
        assert all(text in player.text for text in ("Vanguard +1", "Rage +2", "Strength 14", "with Hope"))
        await player.press("o O")
        assert "%" not in player.text and player["roll.dice"] == 5

    drive(saved(path, "tor", *EXAMPLE), play)


def test_clicks(path):
    async def play(player):
        await player.click("Lash them on")
        await player.press("1")
        await player.click("Forward")
        await player.click("Open", 1)
        assert player["hate.Goblins", "stance.Ósk"] == (0, "open")

    drive(saved(path, "tor", *EXAMPLE), play)


def test_import_library_and_rulings_by_keys(path, monkeypatch):
    async def play(player):
        await player.press("i i 'files enter 'foundry-h enter 2")
        assert "Took the hero Nár" in player.text and player["endurance.Nár"] == 1
        await player.press("enter  i l 'quarry enter  r 1 'Troll enter 1 enter enter  b s down enter")
        assert player["leader.Troll", "hate.Troll"] == (55, 6) and not player.app.session.state.rules.bows_fend_off

    monkeypatch.chdir(TESTS / "saves" / "tor")
    drive(saved(path, "tor"), play)


def test_a_spectator_sees_no_statistic_and_no_secret(path):
    async def play(player):
        for keys in ("", "l"):
            await player.press(keys)
            assert not any(text in player.text for text in ("horn", "Hate 1", "Level", "/22", "Lash them"))
            assert "Goblins" in player.text and not player.cut_off()
            assert keys or "a secret purpose" in player.text

    drive(saved(path, "tor", *EXAMPLE, "attack Beli"), play, watch=True)


@pytest.mark.parametrize("seat", ["Beli", "loremaster"])
def test_only_the_loremasters_seat_shows_the_target_number_and_the_secret(seat, path):
    async def play(player):
        assert "Vanguard +1" in player.text and not player.cut_off()
        assert {text in player.text for text in ("in secret", "TN 14", "Hate 1", "%")} == {seat == "loremaster"}

    drive(saved(path, "tor", *EXAMPLE, "attack Beli"), play, (120, 40), watch=True, seat=seat)


@pytest.mark.parametrize("call", ["show", "show --json", "export --format md", "export --format html"])
def test_the_shell_keeps_a_secret_purpose_until_it_is_revealed(call, path):
    def printed():
        verb, *options = call.split()
        result = CliRunner().invoke(redbook, [verb, str(path), *options])
        assert result.exit_code == 0
        return result.output

    saved(path, "tor", *EXAMPLE, "objective company +7")
    assert "floodgate" in printed() and "wakes the troll" not in printed()
    with Session.open(path) as session:
        session.do("reveal")
    assert "wakes the troll" in printed()


@pytest.mark.parametrize("size", [(80, 24), (110, 32), (200, 50)])
def test_a_crowded_field_is_never_cut_off(size, path):
    async def play(player):
        for keys in ("", "a 1", "x s"):
            await player.press(keys)
            assert not player.cut_off()

    crowd = [f'hero "A ranger of the north {n}" endurance=20' for n in range(6)] + [
        f"retinue Band{n}" for n in range(4)
    ]
    drive(saved(path, "tor", *EXAMPLE, *crowd), play, size)


def test_random_keys(path):
    mash_keys(saved(path, "tor", *EXAMPLE), 1, bursts=25)


@pytest.mark.parametrize(
    ("commands", "keys", "size"),
    [
        (["purpose company Open the floodgate", *accepted_commands("tracker-objectives")[:11]], "", (80, 24)),
        (EXAMPLE, "enter", (80, 24)),
        (EXAMPLE, "enter '4:661 enter", (120, 40)),
    ],
    ids=["tracker", "small", "large"],
)
def test_looks(commands, keys, size, path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "tor", *commands), keys, size)


def test_no_condition_is_lost_on_a_small_screen(path):
    async def play(player):
        assert any("5 Load 13" in line and "Wound Weary Miser Knock" in line for line in player.lines)

    worn = ("set endurance.Haleth 5", "set hope.Haleth 1", "set knocked-back.Haleth yes")
    drive(saved(path, "tor", *EXAMPLE, *worn), play)
