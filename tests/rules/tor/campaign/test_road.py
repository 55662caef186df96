"""Journeys, Councils and Skill Endeavours, step by step."""

from fractions import Fraction
from itertools import product
from math import prod

import pytest
from eriador import BEST, FAIL, GREAT, ORCS, PASS, ROLES, SHEET, pair, tor

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Began
from redbook.rules.tor.campaign.prospects import joint_race, prospect, race, reach
from redbook.rules.tor.field import throws


def road(*commands):
    return pair(*ROLES, *commands)


def rolling(table):
    return table.state.top.hero, table.state.top.aim, table.state.top.skill


def chance(dice, icons=None):
    """Of a success against TN 15, with exactly so many sixes if that is given."""
    won = [
        faces.count(6)
        for feat, *faces in product(range(1, 13), *[range(1, 7)] * dice)
        if feat == 12 or sum(faces) + (feat if feat < 11 else 0) >= 15
    ]
    return Fraction(len(won) if icons is None else won.count(icons), 12 * 6**dice)


def test_roles_are_given_and_given_up():
    table = road()
    assert table.changes("role Bo hunter") == {"Bo.roles": ("scout", "look-out", "hunter")}
    assert table.changes("role Bo guide off") == {}
    assert table.changes("role Ann hunter off") == {"Ann.roles": ("guide",)}
    assert table.changes("role Bo guide") == {"Ann.roles": (), "Bo.roles": ("scout", "look-out", "hunter", "guide")}
    table.after("absent Bo").refuses("journey 5", Illegal, "Guide")
    tor().refuses("!journey 5", Invalid, "no hero")
    assert rolling(pair("absent Ann", "!journey 5")) == ("Bo", "march", "travel")


def test_what_a_journey_may_be():
    road("journey 20 hard=20", "cancel").refuses("journey 1", Illegal, "already")
    road().refuses("journey 21", Illegal, "legs")
    road().refuses("journey 4 hard=5", Invalid, "hard")
    road().refuses("onward", Invalid, "not on a journey")
    road("journey 5", "cancel", "role Bo scout off").refuses("onward", Illegal, "Scout")
    table = road("journey 7")
    way = table.state.journey
    assert (way.land, way.cold, way.hard, way.road, way.pace, way.passed) == ("wild", False, 0, False, "foot", 0)
    assert [event.chapter for event in table.happened(Began)] == ["A journey"]
    assert table.changes("cancel", "onward land=dark") == {"campaign.journey.land": "dark"}
    assert table.changes("cancel", "onward") == {} and rolling(table) == ("Ann", "march", "travel")
    assert table.after("cancel", "abandon").state.campaign.journey is None
    table.refuses("abandon", Invalid)


@pytest.mark.parametrize(
    ("season", "roll", "left"),
    [("spring", FAIL, 8), ("summer", FAIL, 8), ("autumn", FAIL, 9), ("winter", FAIL, 9), ("winter", BEST, 5)],
)
def test_a_march_and_its_days(season, roll, left):
    table = road(f"journey 10 season={season}", roll)
    assert table["journey.left", "day", "journey.days"] == (left, 1 + 10 - left, None)


@pytest.mark.parametrize(
    ("die", "hero", "skill"),
    [*product("12", ["Bo"], ["explore"]), *product("34", ["Bo"], ["awareness"]), *product("56", ["Ann"], ["hunting"])],
)
def test_whom_an_event_befalls(die, hero, skill):
    table = road("journey 10", PASS)
    table.refuses("dice 7", Invalid, "1 to 6")
    table.refuses("dice 3:4", Invalid, "1 to 6")
    table.refuses("boost hope", Invalid, "table")
    assert rolling(table.after(f"dice {die}")) == (hero, "event", skill)
    table.refuses("dice 3:4", Invalid, "The event is a Feat die alone")
    table.refuses(PASS, Invalid)


@pytest.mark.parametrize(
    ("faces", "name", "fatigue", "passed", "failed"),
    [
        ("e", "Terrible Misfortune", 3, {}, {"Bo.wounded": True}),
        ("1", "Despair", 2, {}, {}),
        ("2 3", "Ill Choices", 2, {}, {}),
        ("4 5 6 7", "Mishap", 2, {}, {"Bo.fatigue": 3, "campaign.journey.delay": 1}),
        ("8 9", "Short Cut", 1, {"campaign.journey.delay": -1}, {}),
        ("10", "Chance-meeting", 1, {"Ann.fatigue": 0, "Bo.fatigue": 0}, {}),
        ("g", "Joyful Sight", 0, {"Ann.hope": 5}, {}),
    ],
)
def test_the_table_of_events(faces, name, fatigue, passed, failed):
    for face, (roll, besides) in product(faces.split(), [(PASS, passed), (FAIL, failed)]):
        table = road("set hope.Ann 4", "journey 10", PASS, "dice 1", f"dice {face}")
        assert throws.title(table.state, table.state.top) == f"Bo: {name} (Explore)"
        expected = {"Ann.fatigue": fatigue, "Bo.fatigue": fatigue} | besides
        assert table.changes(roll) == {key: value for key, value in expected.items() if value}
        assert ("helpful" in table.said) == (face == "10" and roll == PASS)
        tests = [(step.hero, step.skill, step.stake) for step in table.state.stack if step.aim == "shadow"]
        dreading = {"Despair": ["Bo", "Ann"], "Ill Choices": ["Bo"]}.get(name, []) if roll == FAIL else []
        assert tests == [(hero, "valour", 1) for hero in dreading]


def test_a_wound_on_the_road_has_its_severity_and_mends_from_there():
    table = road("set pack.Ann 22", "journey 12", PASS, "dice 1", "dice e", FAIL)
    assert "Now Weary: Ann." in table.said
    assert table.changes("dice 8") == {"Bo.days": 8} and rolling(table) == ("Ann", "march", "travel")
    assert table.after(PASS)["days.Bo", "day"] == (5, 7)


@pytest.mark.parametrize(("face", "read"), [("1", 2), ("9", 10), ("10", 10), ("e", 11), ("g", 12)])
def test_pondered_maps_raise_the_numbered_faces(face, read):
    table = road("fellowship", "undertake Ann ponder-maps", "journey 10", PASS, "dice 1", f"dice {face}")
    assert table.state.top.stake == read and table["campaign.phase"] == "adventuring"


@pytest.mark.parametrize(("land", "faces", "kept"), [("border", "3,9", 9), ("dark", "3,9", 3), ("wild", "9", 9)])
def test_the_land_favours_the_event(land, faces, kept):
    assert road(f"journey 10 land={land}", PASS, "dice 1", f"dice {faces}").state.top.stake == kept


@pytest.mark.parametrize(
    ("way", "dice", "unsaid"),
    [
        ("", 2, ["r: ground road"]),
        ("road", 3, []),
        ("hard=10", 1, ["r: ground road"]),
        ("hard=10 road", 2, []),
        ("hard=1", 2, ["r: ground road", "t: ground hard"]),
        ("hard=9 road", 3, ["t: ground hard"]),
    ],
)
def test_the_ground_is_asked_only_where_the_journey_does_not_settle_it(way, dice, unsaid):
    table = road(f"journey 10 {way}", PASS, "dice 1", "dice 5")
    assert (table["roll.dice"], table.offers[4:]) == (dice, unsaid)


def test_another_of_the_role_meets_an_event_on_the_same_ground():
    table = road("role Ann scout", "set explore.Bo 3", f"hero Cy {SHEET}", "journey 10 hard=2")
    table.refuses("ground road", Invalid, "No journey event")
    table.do(PASS, "dice 1", "dice 5", "ground hard", "modify Map dice=2")
    assert table["roll.dice"] == 4 and table.offers[4:] == ["v: instead Ann", "r: ground road"]
    table.refuses("ground hard", Illegal)
    table.refuses("instead Cy", Illegal, "role")
    assert table.after("instead Ann")["roll.dice"] == 1 and table.after("ground road")["roll.dice"] == 2
    table.after("boost hope").refuses("instead Bo", Illegal, "Hope")


def test_a_perilous_area_stops_the_company_for_its_rating_in_events():
    table = road("journey 10", "peril 4 1", "peril 2 9", "peril 2 2")
    table.refuses("peril 11 1", Invalid, "10 hexes")
    table.do(BEST)
    for more in ("1 more", "no more"):
        assert table["journey.left", "day"] == (8, 3) and more in table.said
        table.do("dice 1", "dice 5", PASS)
    assert rolling(table) == ("Ann", "march", "travel")
    assert table.after("peril 8 1", FAIL)["journey.left"] == 6 and "Perilous" in table.said
    assert table.after("dice 1", "dice 5", PASS, BEST)["journey.left"] == 1
    assert table.after("dice 1", "dice 5", PASS, PASS)["journey.left", "journey.days"] == (0, None)
    assert table.after("dice 1", "dice 5", PASS)["journey.days", "day"] == (10, 11)
    assert rolling(table) == ("Ann", "arrival", "travel")


@pytest.mark.parametrize(
    ("way", "days", "fatigue"),
    [
        ("3", 3, 4),
        ("3 hard=2", 5, 4),
        ("3 pace=mounted", 2, 4),
        ("3 hard=2 pace=forced", 3, 7),
        ("1 pace=mounted", 1, 4),
    ],
)
def test_arrival(way, days, fatigue):
    table = road("set fatigue.Ann 6", "set vigour.Ann 2", "set fatigue.Bo 1", f"journey {way}", PASS)
    assert table["journey.left", "journey.days", "day", "fatigue.Ann"] == (0, days, 1 + days, fatigue)
    assert table.changes(GREAT) == {"Ann.fatigue": fatigue - 2} and table.changes(FAIL) == {}
    assert table["asks"] is None


def test_no_journey_takes_less_than_a_day_and_no_fatigue_is_below_none():
    table = road("journey 2", "set journey.delay -5", PASS, BEST)
    assert table["journey.days", "fatigue.Ann"] == (1, 0)


@pytest.mark.parametrize(
    ("time", "by_resistance", "fixed"),
    [("too-little", 6, 3), ("short", 6, 4), ("enough", 7, 5), ("plenty", 8, 6), ("unlimited", None, None)],
)
def test_the_time_for_an_endeavour(time, by_resistance, fixed):
    left = [pair(f"endeavour 6 time={time} limit={limit}")["endeavour.left"] for limit in ("resistance", "fixed")]
    assert left == [by_resistance, fixed]


def test_an_endeavour_roll_by_roll():
    table = pair("endeavour 3")
    assert [event.chapter for event in table.happened(Began)] == ["A Skill Endeavour"] and "3 rolls" in table.said
    table.refuses("council 3", Illegal, "under way")
    assert "delay" in table.after("roll Bo awe", FAIL).said and table.state.venture.hero == "Bo"
    assert table.after("roll Bo awe", GREAT)["endeavour.score", "endeavour.left", "council.left"] == (2, 1, None)
    assert "delay" not in table.said
    assert table.after("roll Bo awe", FAIL)["endeavour.result"] == "failure" and "price" not in table.said
    table = pair("endeavour 3 risk=hazardous time=unlimited", "roll Bo awe", FAIL)
    assert "woe" in table.said and table["endeavour.left", "endeavour.result"] == (None, None)
    assert pair("endeavour 3 risk=foolish", "roll Bo awe", PASS)["endeavour.result"] is None
    assert pair("endeavour 3", "abandon")["endeavour.result"] == "failure"


@pytest.mark.parametrize(("audience", "dice"), [("audience=reluctant", 1), ("", 2), ("audience=friendly", 3)])
def test_the_audience_bears_on_all_but_the_introduction(audience, dice):
    table = pair(f"council 3 {audience}")
    assert [event.chapter for event in table.happened(Began)] == ["A Council"]
    assert table.after("roll Ann awe")["roll.dice"] == 2 and "Introduction" in table.said
    assert table.after(PASS, "roll Ann awe")["roll.dice"] == dice and "Council" in table.said
    assert "delay" not in table.after(FAIL).said and "price" not in table.after("abandon").said
    assert "price" in pair("council 3", "roll Ann awe", PASS, "roll Ann awe", PASS, "abandon").said


def test_the_chance_to_reach_a_resistance():
    coin = (0.5, 0.25, 0.25)
    assert [reach(needed, 1, coin) for needed in (0, 1, 2, 3)] == [1, 0.5, 0.25, 0]
    assert reach(2, 2, coin) == 1 - 0.25 - 2 * 0.5 * 0.25 and reach(9, None, coin) == 1
    assert reach(2, None, coin, foolish=True) == reach(2, 2, coin, foolish=True) == 0.25 + 0.25 * 0.5


def test_an_endeavour_is_reckoned_by_its_latest_roll():
    def odds(*commands):
        state = pair("set awe.Bo 3", *commands).state
        return (found := prospect(state, state.venture)) and (found[0], found[1].hero, found[1].skill)

    two, three = float(chance(2)), float(chance(3))
    assert odds("endeavour 1") is None and odds("endeavour 1", "roll Bo lore") is None
    assert odds("endeavour 1 time=enough", "roll Bo awe") == (pytest.approx(1 - (1 - three) ** 2), "Bo", "awe")
    assert odds("endeavour 1 time=enough", "roll Ann awe hope")[0] == pytest.approx(1 - (1 - three) * (1 - two))
    assert odds("endeavour 1 time=enough", "roll Ann awe", FAIL) == (pytest.approx(two), "Ann", "awe")
    assert odds("endeavour 1 time=plenty risk=foolish", "roll Ann awe")[0] == pytest.approx(two)
    foolish = chance(2) - chance(2, 0) + chance(2, 0) * chance(2)
    assert odds("endeavour 2 time=plenty risk=foolish", "roll Ann awe")[0] == pytest.approx(float(foolish))
    assert odds("council 1", "roll Ann awe", PASS) == (pytest.approx(two), "Ann", "persuade")
    assert odds("set song.Bo 3", "council 1", "roll Ann awe", PASS) == (pytest.approx(three), "Bo", "song")
    for begun, dice in (((), 3), (("roll Ann awe",), 2)):
        rolls = [(1 - chance(dice), 1), *((chance(dice, icons), 1 + icons) for icons in range(dice + 1))]
        assert odds("council 1", *begun)[0] == pytest.approx(sum(p * (1 - (1 - two) ** n) for p, n in rolls))


def test_the_race_of_an_encounter_is_run_by_the_best_skill():
    table = pair("set awe.Bo 6", "hero Cy", ORCS, "objective Orcs +6", "prepare Ford", "effect Mud dice=-1")
    (ford,) = table.state.encounters
    assert race(table.state, ford, "Bo") == ("awe", pytest.approx(6**-6), 0)  # six sixes, in the one round
    assert race(table.state, ford, "Ann") is None and race(table.state, ford, "Cy") is None
    table = pair("set awe.Bo 3", ORCS, "objective Orcs +3", "prepare Ford")
    ways = [icons for icons in product((0, 1), repeat=4) if sum(icons) >= 3]  # with 1d, four rolls must all succeed
    engaged = sum(chance(1, 1) ** sum(icons) * chance(1, 0) ** (4 - sum(icons)) for icons in ways)
    assert race(table.state, table.state.encounters[0], "Bo")[2] == pytest.approx(float(engaged))


def test_heroes_who_race_together_add_their_points():
    table = pair("set awe.Ann 1", "set awe.Bo 1", ORCS, "objective Orcs +5", "prepare Ford")
    rolls = [(1 - chance(1), 0), (chance(1, 0), 1), (chance(1, 1), 2)]
    ways = [prod(p for p, _ in way) for way in product(rolls, repeat=4) if sum(points for _, points in way) >= 7]
    found = joint_race(table.state, table.state.encounters[0], {"Ann": "awe", "Bo": "awe"})
    assert found == pytest.approx((float(sum(ways)), 0))
