"""Sid's War of the Ring by keys and by mouse, without the prompt."""

from pathlib import Path

import pytest

from redbook.saves import Session
from support import Table, accepted_commands, drive, mash_keys, saved, snapshot_of

EXAMPLE = (Path(__file__).parents[3] / "examples" / "hott.txt").read_text("utf-8").splitlines()[1:]
CAMPAIGN = [
    ("P 3  enter enter 2 enter", {"players": 3, "bearer": None, "ring.chosen": True}),
    ("A 4 = 3 enter y 'warb enter", {"reinforce.roll": 3, "reinforce.left": 1}),
    ("2 5 3  c 'osg enter 1", {"phase": "movement", "pips.allies": 3, "stronghold.osgiliath": "razed"}),
    ("t 3 6 a 2", {"wars": ["gondor:saruman", "mordor:rohan", "rohan:saruman"]}),
    ("c 'helm enter 4 'theo enter enter", {"destroyed-by.theoden": "saruman", "general.rohan": "eomer"}),
    ("t 1 2 3 4  d 'dene enter 1", {"asks": "general"}),
    ("3 t  m 2 3 2 5", {"general.gondor": "faramir", "encounter": "goblins", "gollum": True}),
    ("F 'arag enter 'hero enter '61 enter", {"combat.outcome": "wins", "combat.defender.result": "recoils"}),
    ("e 2  6 i 2  5 2 t", {"challenged": ["mordor"], "turn": 2, "pips.mordor": 1}),
    ("3 2 t 1 1 t 1 1 1 1 t V 1 1 1", {"player-turn": "companions", "phase": "movement"}),
    ("b 'hobbits_2 enter 'mount enter G '53 enter", {"asks": "ring", "bearer": None}),
    ("R", {"bearer": "hobbits-2", "combat.defender.result": "taken"}),
    ("F", {"ending": 5, "place.companions": 1, "player-place.gondor": 1, "player-place.mordor": 3}),
]


def test_a_campaign_by_keys_alone(path):
    async def play(player):
        for keys, expected in CAMPAIGN:
            await player.press(keys)
            assert {key: player[key] for key in expected} == expected, player.text
            assert not player.cut_off() and len(player.app.screen.key_lines(78)) <= 2
        assert "Final places" in player.text and "destroyed the Ring" in player.text

    drive(saved(path, "hott"), play)


def test_keys_reach_the_same_table_as_commands(path):
    async def play(player):
        await player.press("enter 1 enter  R d y  r 'gon enter 2  p 'gon enter 6  p 'gon enter 5  p 'gon enter 6  e 1")
        await player.press("c 'morg enter 'roh enter enter  c 'gates enter 'gon enter enter")

    drive(saved(path, "hott"), play)
    expected = Table("hott", *accepted_commands("hott-denethor"))
    assert Session.read(path).table == expected.game.table(expected.state)


def test_no_screen_tells_the_bearers_apart(tmp_path):
    def screens(bearer):
        steps = ["enter", bearer, "enter", "u", "U", f": 'bearer_{bearer}", "enter", ": up", "escape R", "escape l"]
        steps += ["escape k 'bearer", "escape tab", "/ 'capture enter 'mount tab 'comp"]
        steps += ["escape b 'hobbits_1 enter 'blades enter", "'34 enter", "enter"]

        async def play(player):
            seen = []
            for keys in steps:
                await player.press(keys)
                strips = player.app.screen._compositor.render_strips()
                seen.append([[(part.text, str(part.style)) for part in strip] for strip in strips])
                assert "revealed:" not in player.text
                seen.append("Stronghold  Mount Doom" in player.text)
            assert True in seen and player["bearer", "ring.chosen", "combat.outcome"] == (None, True, "loses")
            return seen

        return drive(saved(tmp_path / f"{bearer}.toml", "hott"), play)

    assert screens("1") == screens("2")


@pytest.mark.parametrize("slip", ["R u u escape", "R enter enter", "R d enter", "R d d escape"])
def test_no_slip_of_the_finger_reveals_the_bearer(slip, path):
    async def play(player):
        await player.press(slip)
        assert player["bearer", "ring.chosen"] == (None, True) and not player.app.screen.dialogs
        await player.press("d 'hobbits_1 enter")
        assert "reveals the bearer" in player.text
        await player.press("escape R u y")
        assert player["bearer"] == "hobbits-2"

    drive(saved(path, "hott", "bearer 2"), play)


def test_mount_doom_says_what_it_reveals_before_it_is_taken(path):
    async def play(player):
        await player.press("c 'mount enter")
        assert "reveals him" in player.text and player["bearer", "ending"] == (None, None)

    drive(saved(path, "hott", "bearer 2"), play)


def test_all_the_companions_options_are_listed_with_what_bars_them(path):
    async def play(player):
        await player.press("6 i")
        assert all(text in player.text for text in ("4 Eagles", "Gandalf the White", "Galadriel is not in", "An Ent"))

    drive(saved(path, "hott", "bearer 2", "turn", "turn", "turn"), play)


def test_a_spectator_is_not_given_the_secret(path):
    async def play(player):
        assert "the bearer is secret" in player.text and not player.cut_off()
        assert player.app.screen.state.ring.secret != player.app.session.state.ring.secret

    drive(saved(path, "hott", "bearer 2"), play, watch=True)


@pytest.mark.parametrize(("seat", "shown"), [("rohan", "Hobbits 2"), ("gondor", "Hobbits ?")])
def test_only_the_companions_player_watches_the_bearer(seat, shown, path):
    async def play(player):
        assert shown in player.text and "reminders" not in player.text and not player.cut_off()

    drive(saved(path, "hott", "players 4", "bearer 2"), play, watch=True, seat=seat)


def test_lists_are_entered_once_and_offered_to_the_next_game(path):
    async def enter(player):
        await player.press("L c 1 '0,1,2,3,4,5 enter  L a 1 + 'Orcs[/] tab 'hor tab 'unr enter")

    async def reuse(player):
        assert "L your lists" in player.text
        await player.press("L r  3 y  tab tab")
        assert player["reinforce.points", "reinforce.left", "troops.mordor.Orcs[/]"] == (3, 2, 1)
        assert "3→3" in player.text and "Orcs[/] 1 AP" in player.text

    drive(saved(path, "hott"), enter)
    drive(saved(path.with_name("next.toml"), "hott", "bearer 1"), reuse)


def test_a_refusal_offers_what_was_forgotten(path):
    async def play(player):
        await player.press("d 'worm enter 'roh enter")
        assert "Saruman attacked first" in player.text and "do it anyway" in player.text
        await player.press("y")
        assert player["destroyed-by.wormtongue"] == "rohan"

    drive(saved(path, "hott", "bearer 1"), play)


def test_outcomes_are_marked_and_edited_and_odds_hide(path):
    async def play(player):
        await player.press("b 'blades enter 'behem enter")
        assert "Behemoth: recoils ?" in player.text and "/36" in player.text
        await player.press("Z enter 1 enter 1")
        assert "by any type: destroyed  your ruling" in player.text
        await player.press("escape o O")
        assert "Behemoth: recoils" not in player.text and "/36" not in player.text and "%" not in player.text

    drive(saved(path, "hott", "bearer 1"), play)


def test_clicks(path):
    async def play(player):
        await player.click("Dol Guldur")
        await player.click("Is taken")
        await player.click("Elves")
        await player.press("enter tab")
        await player.click("Boromir")
        await player.click("Is ensorcelled")
        assert player["taken-by.dol-guldur", "element.boromir"] == ("elves", "ensorcelled")

    drive(saved(path, "hott", "bearer 1"), play)


def test_every_page_fits_every_size(path):
    async def play(player):
        for size in ((80, 24), (100, 32), (80, 44), (130, 24), (200, 50)):
            await player.pilot.resize_terminal(*size)
            seen = ""
            for _ in range(4):
                await player.press("tab")
                assert not player.cut_off(), player.text
                seen += player.text
            assert all(title in seen for title in ("Strongholds", "named elements", "Reinforcements", "Attacker"))

    drive(saved(path, "hott", *EXAMPLE, "combat knights spears"), play)


@pytest.mark.parametrize("seed", range(2))
def test_random_keys(seed, path):
    mash_keys(saved(path, "hott", *EXAMPLE * seed), seed, bursts=25)


@pytest.mark.parametrize(
    ("size", "keys"),
    [((80, 24), ""), ((120, 40), ""), ((80, 24), "b 'witch enter 'denethor enter I")],
    ids=["war-small", "war-large", "combat-small"],
)
def test_looks(size, keys, path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "hott", *EXAMPLE), keys, size)


def test_a_lost_type_cannot_be_skipped(path):
    async def play(player):
        await player.press("b 'arag enter 'hordes enter")
        assert "type (asked once)" in player.text and "skip" not in player.text

    drive(saved(path, "hott"), play)
