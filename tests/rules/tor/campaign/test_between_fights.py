"""Councils, journeys, Shadow and the calendar. Every TN is 15, so 7:44 succeeds and 2:11 fails."""

from itertools import product

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.tor.campaign.prospects import prospect, reach
from redbook.rules.tor.content.rolls import Roll, Terms, judge
from support import Table, play_at_random

SKILLS = "travel 2, hunting 2, awareness 2, explore 2, courtesy 2, persuade 2, valour 2, wisdom 2, swords 1"
HEROES = [
    f'hero {name} culture={culture} strength=5 heart=5 wits=5 skills="{SKILLS}"'
    for name, culture in (("Ann", "bree"), ('"Bo Bell"', "ranger"))
]
ROLES = ("role Ann guide", "role Ann hunter", "role Bo scout", "role Bo look-out")
PASS, GREAT, FAIL = "dice 7:44", "dice 7:46", "dice 2:11"


def company(*commands):
    return Table("tor", *HEROES, *commands)


@pytest.mark.parametrize(
    ("limit", "introduction", "rolls"),
    [("resistance", GREAT, 7), ("resistance", FAIL, 6), ("fixed", GREAT, 5), ("fixed", PASS, 4), ("fixed", FAIL, 3)],
)
def test_the_introduction_sets_the_time_limit(limit, introduction, rolls):
    table = company(
        f"council 6 limit={limit} audience=friendly", "roll Ann courtesy", introduction, "roll Ann persuade"
    )
    assert table["council.left", "council.score", "roll.dice"] == (rolls, 0, 3)


@pytest.mark.parametrize(
    ("limit", "rolls", "result"),
    [
        ("resistance", [PASS, PASS, FAIL, FAIL], "failure"),
        ("resistance", [PASS, FAIL, FAIL, FAIL], "disaster"),
        ("resistance", [FAIL, PASS, PASS, FAIL], "disaster"),
        ("resistance", [FAIL, PASS, PASS, PASS], "success"),
        ("fixed", [FAIL, FAIL, FAIL, FAIL], "failure"),
    ],
)
def test_how_a_council_ends(limit, rolls, result):
    table = company(f"council 3 limit={limit}")
    for roll in rolls:
        table.do("roll Ann persuade", roll)
    assert table["council.result"] == result


def test_endeavours_remember_the_printing_and_a_foolish_one_ends_on_a_failure():
    table = company("endeavour 9 limit=fixed time=plenty")
    assert table["endeavour.left"] == 6
    table.do("roll Ann explore aside", FAIL, "abandon", "endeavour 9 time=enough risk=foolish")
    assert table["endeavour.left"] == 5
    table.do("roll Ann explore", FAIL)
    assert table["endeavour.result"] == "disaster"


def test_the_chance_of_a_council_is_that_of_every_way_the_dice_can_fall():
    readings = [judge(Roll((f,), (a, b)), 15, Terms()) for f, a, b in product(range(1, 13), range(1, 7), range(1, 7))]
    scores = [1 + each.icons if each.success else 0 for each in readings]
    table = company("council 3", "roll Ann courtesy", PASS, "roll Ann persuade", FAIL)
    expected = sum(a + b >= 3 for a, b in product(scores, repeat=2)) / len(scores) ** 2
    assert prospect(table.state, table.state.venture)[0] == pytest.approx(expected)
    assert reach(2, None, (0.5, 0.5), foolish=True) == 0.25


@pytest.mark.parametrize(
    ("feat", "rolls", "fatigue", "shadow", "days"),
    [
        ("1", [FAIL, FAIL, FAIL], (2, 2), (1, 1), 6),
        ("3", [FAIL, FAIL], (2, 2), (1, 0), 6),
        ("4", [FAIL], (3, 2), (0, 0), 7),
        ("7", [PASS], (2, 2), (0, 0), 6),
        ("8", [PASS], (1, 1), (0, 0), 5),
        ("10", [PASS], (0, 0), (0, 0), 6),
        ("10", [FAIL], (1, 1), (0, 0), 6),
        ("E", [FAIL, "dice 9"], (3, 3), (0, 0), 6),
        ("G", [PASS], (0, 0), (0, 0), 6),
    ],
)
def test_journey_events(feat, rolls, fatigue, shadow, days):
    table = company(*ROLES, "set hope.Ann 5", "journey 5 hard=1", PASS, "dice 6", f"dice {feat}", *rolls)
    table.do(PASS, FAIL, FAIL)
    assert table["fatigue.Ann", "fatigue.Bo Bell"] == fatigue and table["shadow.Ann", "shadow.Bo Bell"] == shadow
    assert table["journey.days", "day", "asks"] == (days, 1 + days, None)
    assert table["days.Ann", "hope.Ann"] == (6 if feat == "E" else None, 6 if feat == "G" else 5)


def test_marching_by_season_and_events_by_land():
    table = company(*ROLES, "journey 9 season=winter land=dark", FAIL)
    assert table["journey.left"] == 8
    table.refuses("dice 7", Invalid, "1 to 6")
    assert "Despair" in table.do("dice 1", "dice 1,G")
    table.do("cancel", "onward land=border", GREAT, "dice 3")
    assert table["journey.left"] == 4 and "Joyful Sight" in table.do("dice 1,G")


@pytest.mark.parametrize(("pace", "days", "fatigue"), [("foot", 5, 1), ("mounted", 3, 1), ("forced", 3, 4)])
def test_days_and_fatigue_on_arrival(pace, days, fatigue):
    table = company(*ROLES, "set fatigue.Ann 4", "set vigour.Ann 1", f"journey 3 hard=2 pace={pace}", PASS, GREAT)
    assert table["journey.days", "fatigue.Ann"] == (days, fatigue)


def test_a_journey_needs_its_roles_and_has_one_guide():
    company("role Ann guide").refuses("journey 4", Illegal, "Hunter")
    assert company(*ROLES, "role Bo guide")["roles.Ann"] == ["hunter"]


def test_the_apps_dice_take_a_journey_to_its_end():
    table = company(*ROLES, "journey 20 land=dark")
    while table["asks"]:
        table.do("auto")
    assert table["journey.left"] == 0 and table["day"] == 1 + table["journey.days"]


def test_shadow_is_capped_by_hope_and_madness_keeps_the_scars():
    table = company("set calling.Ann Warden", "shadow 4 misdeed Bo Bell Ann", "harden Ann")
    assert table["shadow.Ann", "scars.Ann", "shadow.Bo Bell"] == (0, 1, 4)
    table.do("shadow 9 misdeed Ann", "shadow 9 misdeed Ann")
    assert table["shadow.Ann", "conditions.Ann"] == (14, ["miserable"])
    table.refuses("harden Ann", Illegal)
    assert "Troubled" in table.do("madness Ann") and table["shadow.Ann", "scars.Ann"] == (0, 1)


def test_rests_and_fellowship_points():
    table = company("set hope.Ann 0", "set fatigue.Ann 3", "rest long")
    assert table["hope.Ann", "fatigue.Ann", "fellowship"] == (1, 3, 3)
    table.do("rest long days=2 safe", "hearten Ann 3")
    assert table["hope.Ann", "fatigue.Ann", "fellowship", "day"] == (4, 1, 0, 4)
    table.refuses("hearten Ann", Illegal)
    table.do("absent Bo", "session")
    assert table["fellowship", "points.skill.Ann", "points.skill.Bo Bell"] == (3, 3, 0)


def test_the_fellowship_phase_and_yule():
    table = company("set hope.Ann 2", 'set "hope.Bo Bell" 2', "shadow 3 misdeed", "harden Bo", "session points=40")
    table.refuses("train Ann swords", Illegal, "Fellowship phase")
    table.do("fellowship shadow=2", "train Ann swords", "train Ann valour")
    assert table["hope.Ann", "hope.Bo Bell", "shadow.Ann", "points.adventure.Ann"] == (7, 5, 1, 20)
    table.refuses("train Ann swords", Illegal, "one rank")
    table.refuses("train Ann wisdom", Illegal, "not both")
    table.refuses("undertake Bo heal-scars", Illegal, "Yule")
    table.do("fellowship yule", "undertake Bo heal-scars", "train Ann swords")
    assert table["hope.Ann", "points.skill.Ann", "scars.Bo Bell", "points.adventure.Bo Bell"] == (15, 45, 0, 35)


def test_a_new_conflict_leaves_the_campaign_alone():
    table = company(*ROLES, "journey 9", PASS, "cancel", "retinue Orcs", "absent Bo", "end victory", "conflict")
    assert table["journey.left", "conditions.Bo Bell", "roles.Ann"] == (6, ["absent"], ["guide", "hunter"])


def test_a_night_on_the_road_is_counted_once():
    table = company(*ROLES, "set wounded.Ann yes", "set days.Ann 9", "journey 3", "cancel", "rest long", "onward", PASS)
    assert table["days.Ann", "day"] == (6, 4)


@pytest.mark.parametrize("start", ["journey 12 land=dark", "council 6", "fellowship yule"])
def test_random_play_between_fights(start, path):
    setup = [*HEROES, *ROLES, "retinue Orcs leader=9 hate=3", "power Orcs Howl dread=1", "prepare Ford", start]
    assert play_at_random(path, "tor", 1, ["7:44", "3", "E", "great", "miss", "Ford"], setup)
