"""The map and the pack-up page, by keys and by mouse."""

import pytest

from redbook.rules.wotr.content.layout import POINTS, toward
from redbook.rules.wotr.content.regions import MAP
from redbook.rules.wotr.table.atlas import atlas
from redbook.tui.terminal.wotr.atlas_drawing import FIRST_ROW, ORDER, WHOLE, drawn
from support import Table, drive, saved

WAR = [
    "board on",
    *(f"set steps.{nation} 0" for nation in ("sauron", "isengard")),
    "place north-ithilien sauron:1/0/0",
    "place osgiliath gondor:1/0/0",
    "place helms-deep isengard:4/2/0",
    "place pelargir gondor:0/0/0",
    "set captured pelargir",
]


def regions_in(lines):
    spans = (span for line in lines for span in line.spans if not isinstance(span.style, str))
    return {ORDER[int(span.style.meta["intent"][4:]) - FIRST_ROW] for span in spans}


def test_every_region_is_drawn_and_every_neighbourhood_is_whole():
    view = atlas(Table("wotr", *WAR).state)
    assert regions_in(drawn(view, WHOLE, "bree", "bree", {}, True, False)) == {*MAP}
    for key, region in MAP.items():
        marks = dict.fromkeys(region.borders, "1")
        assert regions_in(drawn(view, (33, 17), key, key, marks, False, False)) >= {key, *region.borders}


def test_the_arrows_reach_every_region():
    reached = ["rivendell"]
    for here in reached:
        reached += {toward(here, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))} - {*reached}
    assert {*reached} == {*POINTS} == {*MAP}


@pytest.mark.parametrize(
    ("plain", "tokens"), [("", ["◆■(2)", "■(1)×[6]", "▲!", "■[3]"]), ("1", ["@#(2)", "#(1)x[6]", "*!", "#[3]"])]
)
def test_the_war_at_a_glance(plain, tokens, path, monkeypatch):
    monkeypatch.setenv("REDBOOK_ASCII", plain)

    async def play(player):
        await player.press("A")
        assert all(token in player.text for token in tokens), player.text
        assert not plain or all(letter.isascii() or letter.isalpha() for letter in player.text)

    drive(saved(path, "wotr", *WAR), play, (120, 36))


def test_an_attack_shows_its_odds_and_a_click_makes_it(path):
    async def play(player):
        await player.press("A 'north_ith enter s")
        await player.app.workers.wait_for_complete()
        await player.settle()
        # One Regular each: 1/6 against 1/3 in the first round, then 1/3 each. 1/9 + 5/9 * 2/5 = 1/3.
        assert "33%=(1)" in player.text
        await player.click("=(1)")
        assert player["battle.region"] == "osgiliath"

    drive(saved(path, "wotr", *WAR), play)


def test_no_odds_are_shown_while_they_are_hidden(path):
    async def play(player):
        await player.press("A 'north_ith")
        await player.app.workers.wait_for_complete()
        await player.settle()
        assert "→=(1)" in player.text and "%" not in player.text

    drive(saved(path, "wotr", *WAR, "odds no"), play)


def test_a_command_asks_for_its_region_beside_the_map(path):
    async def play(player):
        await player.press("d")
        assert "Trollshaws" in player.text and "◆■(2)" in player.text
        await player.press("'tro enter")
        assert player["region"] == "trollshaws"

    drive(saved(path, "wotr", "board on", "set progress 2"), play)


def test_joining_a_game_under_way(path):
    async def play(player):
        await player.press("K 'corr enter 5 enter")
        await player.press("'edoras enter")
        await player.press("+ enter")
        assert player["corruption", "army.edoras"] == (5, ["rohan:2/1/0"])
        assert "2 Regulars and 1 Elite" in player.text

    drive(saved(path, "wotr", "board on"), play)


def test_one_click_looks_at_a_region_and_a_second_acts_there(path):
    async def play(player):
        await player.press("A")
        await player.click("Umbar")
        assert "Umbar · Southrons Stronghold · Southrons 3/0/0" in player.text and "Angmar" in player.text
        await player.click("Umbar")
        assert "Muster here" in player.text

    drive(saved(path, "wotr", "board on"), play, (120, 36))
