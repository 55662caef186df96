"""The deeds and menus, as a front end without the terminal's editors follows them."""

import pytest

from redbook.rules.core import offering
from redbook.rules.core.deeds import Menu, Shows
from redbook.rules.core.drafts import Draft
from redbook.rules.towers.table.library import Library
from seating import reachable, sight_of
from support import Table

EVERYTHING = "modules inns,cathedrals,pigs,herds,sieges,goods,barns,shrines,black-tower,part-1"


def enter(table, key, *replies, memory=None):
    """A deed's key, then a key for each menu and a word for each argument that is asked for."""
    game, replies = table.game, iter(replies)
    sight = sight_of(game, table.state, memory=memory)
    led = next(deed.intent for deed in offering.open_deeds(game, sight) if deed.key == key)
    while not isinstance(led := offering.follow(game, sight, led), str):
        if isinstance(led, Menu):
            led = {deed.key or str(n): deed.intent for n, deed in enumerate(led.deeds, 1)}[next(replies)]
        else:
            led = led.otherwise
    draft = Draft.of(game, sight, led)
    while wanted := draft.wanted():
        draft = draft.given(wanted, next(replies))
    assert next(replies, None) is None
    table.do(draft.line)


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        (("r", "3", "Ann", "yes", ""), {"score.Ann": 6}),
        (("c", "3", "Ann:2 Bob", "1", "", "", ""), {"score.Ann": 8, "score.Bob": 0}),
        (("m", "Ann"), {"score.Ann": 9}),
        (("b", "2", "2", "Ann", "Ann", "", "", ""), {"score.Ann": 4}),
        (("d", "Bob", "2", "", ""), {"goods.wine.Bob": 2}),
        (("2", "7", "forest"), {"score.Bob": 7}),
        (("-", "2", "3", ""), {"score.Bob": -3}),
        (("a", "1", "left"), {"arrow": "left"}),
        (("a", "9", "1", "s"), {"quests.aside": ["Moria"]}),
        (("P", "1", "2", "river"), {"modules": ["river"]}),
        (("P", "2", "Ann Bob Cy"), {"players": ["Ann", "Bob", "Cy"]}),
    ],
)
def test_every_editor_has_another_way(replies, expected):
    table = Table("towers", "players Ann Bob", EVERYTHING)
    enter(table, *replies, memory=Library(quest_tiles=("Moria",)))
    assert {key: table[key] for key in expected} == expected


def test_the_final_count_takes_features_as_unfinished():
    table = Table("towers", "players Ann Bob", "modules none", "count")
    enter(table, "c", "3", "Ann", "")
    enter(table, "m", "Bob", "4")
    enter(table, "z", "1", "2")
    assert table["score.Ann", "score.Bob"] == (3, 0)


def test_nothing_is_left_to_the_terminal_alone():
    table = Table("towers", "players Ann Bob", EVERYTHING, "gift", "gift", "map Ann road 1")
    shown = [led for led in reachable(table.game, sight_of(table.game, table.state)).values() if isinstance(led, Shows)]
    assert shown and all(each.otherwise for each in shown)


def test_the_last_table_is_seated_and_then_offered_its_modules():
    table = Table("towers")
    sight = sight_of(table.game, table.state, memory=Library(("Ann", "Bob"), ("pink", "red"), ("barns",)))
    menu = offering.follow(table.game, sight, table.game.deeds(sight)[0].intent)
    seat, modules = menu.deeds[0].intent.intents
    table.do(seat)
    editor = offering.follow(table.game, sight_of(table.game, table.state), modules)
    table.do(offering.follow(table.game, sight, editor.otherwise).deeds[0].intent)
    assert table["colour.Ann", "modules"] == ("pink", ["barns"])
