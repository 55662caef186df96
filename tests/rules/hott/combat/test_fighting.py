"""The combat helper."""

import pytest
from icepool import d6

from redbook.rules import Illegal, Invalid
from redbook.rules.core.combat import ROLES
from redbook.rules.hott.combat import outcomes
from redbook.rules.hott.content.factors import MANNERS
from redbook.rules.hott.content.troops import TROOPS
from redbook.rules.hott.state.combat import Combat, Fighter
from redbook.rules.hott.state.players_tables import MARGINS, RESULTS, Tables
from support import Table


def game(*commands):
    return Table("hott", "bearer 1", *commands)


def ways(table):
    return tuple(outcomes.ways(table.state.combat).values())


@pytest.mark.parametrize(
    ("commands", "expected"),
    [
        (["combat spears hordes"], (9, 17, 4, 6, 0)),
        (["combat hobbits-1 mount-doom"], (0, 10, 5, 20, 1)),
        (["combat hobbits-1 mount-doom", "ring use"], (0, 15, 6, 15, 0)),
        (["combat hobbits-1 mount-doom defending=garrisoned"], (0, 6, 4, 24, 2)),
        (["combat hobbits-1 mount-doom", "factor defender garrisoned", "ring use"], (0, 10, 5, 21, 0)),
    ],
)
def test_reference_odds(commands, expected):
    assert ways(game(*commands)) == expected


@pytest.mark.parametrize(("own", "enemy"), [("god", "hordes"), ("knights", "blades"), ("lurkers", "paladin")])
def test_odds_against_icepool(own, enemy):
    table = game(f"combat {own} {enemy} attacking=overlap")
    one, two = d6 + table["combat.attacker.factor"], d6 + table["combat.defender.factor"]
    counts = [test.quantity(True) for test in (one >= two * 2, one > two, one == two, one < two, one * 2 <= two)]
    assert ways(table) == (counts[0], counts[1] - counts[0], counts[2], counts[3] - counts[4], counts[4])


@pytest.mark.parametrize(
    ("combat", "factors"),
    [
        ("blades spears", (5, 4)),
        ("blades knights", (3, 3)),
        ("knights flyers", (4, 2)),
        ("behemoth stronghold", (4, 6)),
        ("spears warband attacking=general,uphill,rear-rank defending=overlap,overlap", (7, 1)),
        ("spears stronghold attacking=rear-rank defending=outnumbered", (4, 5)),
        ("blades warband attacking=bad-going defending=bad-going", (3, 3)),
        ("knights shooters defending=bad-going", (1, 4)),
        ("knights shooters attacking=bad-going defending=bad-going", (1, 4)),
        ("beasts shooters defending=bad-going", (3, 4)),
        ("shooters blades manner=shooting defending=woods,outnumbered,outnumbered,outnumbered", (3, 5)),
        ("witch-king cleric manner=spell attacking=near-stronghold", (2, 6)),
    ],
)
def test_factors(combat, factors):
    assert game(f"combat {combat}")["combat.attacker.factor", "combat.defender.factor"] == factors


@pytest.mark.parametrize(
    ("combat", "dice", "results"),
    [
        ("warband blades", "52", "nothing destroyed"),
        ("spears blades", "53", "nothing recoils"),
        ("knights spears", "53", "nothing destroyed"),
        ("knights spears defending=bad-going", "53", "nothing recoils"),
        ("knights shooters attacking=charged", "33", "destroyed nothing"),
        ("knights shooters", "33", "recoils nothing"),
        ("riders shooters", "53", "nothing destroyed"),
        ("hero stronghold", "33", "flees nothing"),
        ("magician hero", "53", "nothing ensorcelled"),
        ("hero hero", "22", "destroyed destroyed"),
        ("hero hero", "33", "nothing nothing"),
        ("paladin magician", "13", "destroyed destroyed"),
        ("blades lurkers", "13", "nothing leaves"),
        ("blades hordes", "61", "nothing destroyed"),
        ("blades flyers", "61", "nothing flees"),
        ("sneakers blades", "61", "nothing nothing"),
        ("sneakers blades defending=general", "64", "nothing recoils"),
        ("shooters god manner=shooting", "16", "nothing nothing"),
        ("shooters shooters manner=shooting defending=shoots-back", "16", "destroyed nothing"),
        ("magician blades manner=spell", "16", "nothing nothing"),
        ("magician magician manner=spell", "34", "ensorcelled nothing"),
        ("artillery stronghold manner=shooting", "61", "nothing nothing"),
        ("dragon stronghold", "43", "nothing nothing"),
        ("dragon stronghold attacking=ground-help", "43", "nothing taken"),
    ],
)
def test_outcomes(combat, dice, results):
    table = game(f"combat {combat}", f"dice {dice}")
    assert table["combat.attacker.result", "combat.defender.result"] == tuple(results.split())


def test_every_pairing_has_an_outcome():
    for own in TROOPS:
        for enemy in TROOPS:
            for manner in MANNERS:
                fought = Combat(Fighter(own, own), Fighter(enemy, enemy), manner)
                assert all(outcomes.fate(fought, Tables(), r, m).result in RESULTS for r in ROLES for m in MARGINS)


def test_an_unconfirmed_outcome_says_so_until_it_is_ruled_on():
    fight, table = ("combat blades behemoth", "dice 53"), game()
    assert "Behemoth: recoils (unconfirmed)" in table.do(*fight)
    assert "Behemoth: recoils." in table.do("outcome behemoth beaten any recoils", *fight)
    assert "Behemoth: destroyed." in table.do("outcome behemoth beaten blades destroyed", *fight)
    assert "Behemoth: recoils." in table.do("outcome behemoth beaten blades standard", *fight)


def test_toggles_step_and_return():
    table = game("combat blades spears")
    steps = [table.do("factor defender overlap") and table["combat.defender.factor"] for _ in range(4)]
    assert steps == [3, 2, 1, 4]
    table.refuses("factor attacker rear-rank", Invalid, "can't apply")
    table.refuses("manner spell", Illegal, "only magicians")
    table.refuses("dice 6", Invalid, "2 dice")


def test_a_lost_type_is_asked_for_and_never_invented():
    table = game()
    table.refuses("combat aragorn hordes", Invalid, "rate aragorn")
    table.do("combat aragorn hordes attacker-type=hero", "cancel", "combat aragorn hordes")
    assert table["combat.attacker.factor"] == 5


def test_a_result_is_offered_to_the_campaign():
    table = game("rate theoden hordes", "rate wormtongue hero", "combat wormtongue theoden", "dice 61")
    assert "rohan:saruman" in table["wars"]
    table.do(table.game.offers(table.state)[0].intent)
    assert table["destroyed-by.theoden"] == "saruman"


def test_enter_does_not_guess_who_took_mount_doom():
    table = game("combat hobbits-2 mount-doom", "dice 61", "stand")
    offers = {offer.intent: offer.default for offer in table.game.offers(table.state)}
    assert offers["claim hobbits-2"] is False
    table.do("ring use")
    assert all("capture" not in offer.intent for offer in table.game.offers(table.state))


@pytest.mark.parametrize(("winners", "ending", "condition"), [("hobbits-1", 5, "razed"), ("hobbits-2", None, "held")])
def test_only_the_true_bearer_takes_mount_doom(winners, ending, condition):
    table = game(f"combat {winners} mount-doom", "dice 61", "stand")
    table.do(next(offer.intent for offer in table.game.offers(table.state) if offer.key == "F"))
    assert table["bearer", "ending", "stronghold.mount-doom"] == ("hobbits-1", ending, condition)
