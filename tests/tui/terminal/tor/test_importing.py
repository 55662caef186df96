import json

from support import SCENARIOS, drive, saved

REAL = SCENARIOS / "files"


def test_a_block_is_pasted_seen_taken_and_mustered(path):
    async def play(player):
        await player.press("i p")
        player.app.screen.paste((REAL / "pasted-block.txt").read_text("utf-8"))
        await player.settle()
        assert "Hook 2 3/13 pierce" in player.text and not player["adversaries"]
        await player.press("enter b enter m 3 enter")
        assert player["minions.Reed Stalker"] == 33

    drive(saved(path, "tor"), play)


def test_a_long_bestiary_is_searched_by_what_is_in_it(path, tmp_path, monkeypatch):
    foes = [{"name": f"Foe {n}", "endurance": n} for n in range(151)]
    foes[77]["abilities"] = ["Venom: It stings."]
    (tmp_path / "beasts.json").write_text(json.dumps(foes))
    monkeypatch.chdir(tmp_path)

    async def play(player):
        await player.press("i i 'beasts enter")
        assert "Skipped: Foe 0" in player.text
        await player.press("b 'venom")
        assert "Foe 77" in player.text and "It stings." in player.text and "Foe 78" not in player.text

    drive(saved(path, "tor"), play)


def test_a_newer_sheet_waits_until_its_differences_are_seen(path, tmp_path, monkeypatch):
    (tmp_path / "newer.toml").write_text("[hero.Odo]\nwits = 6\nshadow = 2")
    monkeypatch.chdir(tmp_path)

    async def play(player):
        await player.press("i i 'newer enter")
        assert "Odo: Wits 5 → 6" in player.text and "Odo: Shadow 0 → 2" in player.text
        assert player.app.screen.state.hero("Odo").wits == 5
        await player.press("enter")
        odo = player.app.screen.state.hero("Odo")
        assert (odo.wits, odo.shadow) == (6, 0)

    drive(saved(path, "tor", f"import {REAL / 'foundry-grip-suffix.json'}"), play)
