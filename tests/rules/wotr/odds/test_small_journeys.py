"""The journey's model and policy, on positions so small that their odds can be worked out by hand."""

from math import comb, sqrt

import pytest
from arda import standing, wotr

from redbook.rules.wotr.content.tiles import STANDARD, without
from redbook.rules.wotr.odds import hunt_odds, routes
from redbook.rules.wotr.odds.journey import Journey, by_lot, exactly, journey, sampled
from redbook.rules.wotr.odds.outset import country, outset
from redbook.rules.wotr.odds.routes import Country

ONE_DIE = ("allocate 1", "eyes 0", "roll free cmmm")


def only(*tiles):
    """No other standard tile is in the game."""
    specials = [tile for tile in tiles if tile not in STANDARD]
    return (
        f"set hunt.removed {','.join(without(STANDARD, *tiles))}",
        f"set hunt.specials {','.join(specials) or 'none'}",
    )


def last_step(tiles, company, corruption, *commands):
    table = wotr("set mordor 4", *only(*tiles.split()), f"set companions {company}", f"set corruption {corruption}")
    return journey(table.after(*commands).state)


@pytest.mark.parametrize(
    ("tiles", "company", "most", "commands"),
    [
        ("3", "none", 9, []),
        ("3", "gandalf", 11, []),
        ("3", "gimli", 11, []),
        ("3", "merry", 10, []),
        ("3", "gimli,legolas", 10, []),
        ("3", "merry,pippin", 11, []),
        ("3", "gimli,legolas", 11, ["play axe"]),
        ("3", "boromir,legolas", 11, ["play horn"]),
        ("3", "gandalf", 11, ["play wizard"]),
        ("Er", "none", 10, []),
        ("Er", "none", 8, ["eyes 1", "set hunt.moves 1"]),
        ("2r", "none", 10, []),
    ],
)
def test_the_most_corruption_with_which_the_last_tile_is_borne(tiles, company, most, commands):
    found = [last_step(tiles, company, corruption, *ONE_DIE, *commands).turns[0] for corruption in range(most, 12)[:2]]
    assert found == [1, 0][: len(found)]


def test_mithril_redraws_and_shelob_rolls_her_die():
    assert [last_step("3 1", "none", 10, *ONE_DIE, *card).destroyed for card in ([], ["play mithril"])] == [0.5, 1]
    assert last_step("2 1", "none", 11, *ONE_DIE, "play mithril").destroyed == 0.5
    # She stops the Fellowship, whom Gollum reveals. Up to 4 is borne; a die hides, and another moves.
    found = last_step("Ds 1", "none", 8, "allocate 1", "eyes 0", "roll free cccc")
    assert (found.turns, found.margin) == (pytest.approx((1 / 2 + 1 / 2 * 4 / 6,)), 0)


def test_a_turn_without_a_die_that_moves_costs_corruption():
    found, idle = last_step("1", "none", 9), 1 / 16
    assert found.turns == pytest.approx([(1 - idle) * idle**turn for turn in range(3)]) and found.first_turn == 1
    assert last_step("1", "none", 11, "set dice.free 2").turns == (3 / 4,)
    revealed = ("set hidden no", *ONE_DIE)
    assert [last_step("1", guide, 0, *revealed).turns[0] for guide in ("strider", "gandalf")] == [1, 0]


def test_an_eye_in_mordor_is_worth_the_box_that_is_still_to_be_rolled():
    for habit in (0, 1):
        eyes = [comb(7 - habit, n) * 5 ** (7 - habit - n) / 6 ** (7 - habit) for n in range(3 - habit)]
        found = last_step("Er", "none", 9, "roll free cmmm", f"set habits.in-mordor {habit}")
        assert found.destroyed == pytest.approx(sum(eyes))


def test_what_is_known_of_this_turn():
    blind = outset(wotr(*ONE_DIE).state)
    assert (blind.allocated, blind.eyes, blind.unused, blind.may_declare, blind.may_enter) == (
        1,
        0,
        (1, 3),
        False,
        False,
    )
    assert outset(wotr().state)[16:22] == (None, True, True, False, None, None)
    assert outset(wotr("declare rivendell", "allocate 1").state)[17:22] == (False, False, False, 1, None)
    assert outset(wotr("allocate 1", "move").state).eyes == 0 and outset(wotr("set habits.war 30").state) == outset(
        wotr().state
    )


def test_a_sample_has_the_margin_of_its_size():
    start = outset(wotr("set mordor 4", *only("3", "1"), "set companions none", "set corruption 10", *ONE_DIE).state)
    assert exactly(start) == Journey(1, (0.5,), 0) and sampled(start) == (
        1,
        (0.5,),
        pytest.approx(1.96 * sqrt(0.25 / 10_004)),
    )
    mixed = by_lot([Journey(3, (0.5, 0.25), 0.02), Journey(3, (0.25,))])
    assert mixed == (3, (0.375, 0.125), 0.01) and (mixed.destroyed, mixed.turn) == (0.5, 3.25)
    assert mixed.in_time(2, 0.5) == 0.375 / 2 + 0.125 / 4 and Journey(3, (0.0,)).turn is None


def test_companions_of_one_level_are_alike_unless_a_card_needs_one():
    assert outset(wotr("set companions gimli,pippin").state)[6:8] == (("boromir", "merry"), "boromir")
    assert outset(wotr("set companions strider,gimli", "play axe").state)[6:8] == (("strider", "gimli"), "strider")


def test_the_hunters_of_each_region():
    hunters = dict(country(wotr("board on", *standing("witch-king@hollin"), "place bree sauron:0/0/1").state).hunters)
    assert [hunters.get(region) for region in ("morannon", "moria", "hollin", "bree", "dale")] == [2, 1, 1, 1, None]
    land = country(wotr("hunters army", "hunters nazgul", "capture moria", "capture lorien").state)
    assert land == Country(frozenset({"moria", "lorien"}), frozenset({("rivendell", 2)}))
    assert [land.rerolls(region, 1) for region in ("rivendell", "erebor", "moria", "lorien", "orthanc", "bree")] == [
        2,
        0,
        1,
        2,
        2,
        1,
    ]
    assert "moria" not in land.watchers and len(land.watchers) == 7 and land.rerolls("bree") == 0


@pytest.mark.parametrize(
    ("start", "progress", "revealed", "declared"),
    [
        ("rivendell", 0, ("rivendell", 0), "rivendell"),
        ("hollin", 1, ("moria", 1), None),
        ("hollin", 2, ("dimrill-dale", 1), "dimrill-dale"),
        ("dagorlad", 1, ("morannon", 1), "morannon"),
        ("dimrill-dale", 0, ("dimrill-dale", 0), "dimrill-dale"),
    ],
)
def test_where_the_policy_takes_the_fellowship(start, progress, revealed, declared):
    found = routes.revealed(Country(), start, progress), routes.declared(Country(), start, progress)
    assert found == (revealed, declared)


def test_the_next_moves_before_the_box_is_filled_and_in_mordor():
    assert [move.found for _, move in hunt_odds.move_rows(wotr().state)] == pytest.approx(
        [1 - (5 / 6) ** n for n in (1, 2, 3)]
    )
    state = wotr("set mordor 0", *only("3s", "Er", "1r", "2"), "set companions none", "eyes 2").state
    assert [move for _, move in hunt_odds.move_rows(state)] == [(1, 1 / 4, 1 / 4, (6 + eye) / 4) for eye in (2, 3, 4)]
    assert [hunt_odds.assumed_eye(each) for each in (state, wotr("eyes 2").state, wotr("set odds.eye 0").state)] == [
        2,
        3,
        0,
    ]


def test_of_regions_as_near_to_mordor_a_haven_comes_first():
    three_away = routes.in_reach(country(wotr().state), "druadan-forest", 1)[2:5]
    assert three_away[0] == "minas-tirith" and {*three_away[1:]} == {"druadan-forest", "western-emyn-muil"}


def test_each_hunt_of_a_sampled_journey_has_luck_of_its_own():
    frail = ("set region dead-marshes", "set companions none", "set corruption 9", "set habits.allocates 2")
    start = outset(wotr(*frail, *only("1", "1r", "2")).state)
    exact, drawn = exactly(start), sampled(start)
    assert 0.05 < exact.destroyed < 0.95
    assert drawn.destroyed == pytest.approx(exact.destroyed, abs=2 * drawn.margin)


def test_a_choice_among_hunt_dice_is_headed_by_their_number():
    assert [label for label, _ in hunt_odds.move_rows(wotr().state)] == ["With 1 die", "With 2 dice", "With 3 dice"]
