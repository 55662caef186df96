import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.wotr.state.armies import Army, after_hits
from support import Table

NO_HITS = ("hits 0", "hits 0")


def offered(table):
    return [offer.intent for offer in table.game.offers(table.state)]


@pytest.mark.parametrize(
    ("place", "first", "second"),
    [
        ("field", 5, 5),
        ("bree", 5, 5),
        ("dale", 6, 5),
        ("osgiliath", 6, 5),
        ("erebor", 5, 5),
        ("siege", 6, 6),
        ("sortie", 5, 5),
    ],
)
def test_what_the_attacker_needs(place, first, second):
    table = Table("wotr", f"battle 3/1/0 2/0/0 {place}")
    assert table["roll.target"] == first
    table.do("hits 0")
    assert table["roll.target"] == 5
    table.do("hits 0", "fight")
    assert table["roll.target"] == second


def test_captains_add_dice_up_to_five_and_take_no_hits():
    table = Table("wotr", "battle 6/0/0 1/0/1/2 field", "hits 1")
    assert table["roll.dice"] == 3
    table.do("hits 0")
    assert table["battle.result", "battle.defender"] == ("won", "0/0/0")


def test_casualty_options_agree_with_taking_hits_one_at_a_time():
    def one_by_one(regulars, elites, hits):
        if not hits or not regulars + elites:
            return {(regulars, elites)}
        ways = one_by_one(regulars - 1, elites, hits - 1) if regulars else set()
        return ways | (one_by_one(regulars + 1, elites - 1, hits - 1) if elites else set())

    for regulars, elites, hits in [(r, e, h) for r in range(5) for e in range(5) for h in range(7)]:
        found = {(army.regulars, army.elites) for army in after_hits(Army(regulars, elites), hits)}
        assert found == one_by_one(regulars, elites, hits)


def test_an_elite_with_no_regular_to_replace_it_is_lost():
    table = Table("wotr", "battle 2/0/0 1/2/0 field", "hits 1", "hits 0")
    table.refuses("left 1/1", Illegal, "2/1 or 0/2")
    offers = table.game.commands["left"].parameters[0].kind.choices(table.state, {"short": True})
    assert [choice.word for choice in offers] == ["1/1"]
    table.do("left 1/1 short")
    assert table["battle.defender"] == "1/1/0"


def test_mutual_destruction_captures_nothing():
    table = Table("wotr", "battle 1/0/0 1/0/0 bree", "hits 1", "hits 1")
    assert table["battle.result"] == "both-destroyed" and not offered(table)


@pytest.mark.parametrize("ending", [["hits 2", "hits 0"], [*NO_HITS, "retreat"], ["finish 3/0/0 0/0/0"]])
def test_an_emptied_settlement_is_offered_for_capture(ending):
    assert offered(Table("wotr", "battle 3/0/0 2/0/0 dale", *ending)) == ["capture dale"]


def test_politics_move_once_a_battle_for_each_defender():
    table = Table("wotr", "battle 3/0/0 2/0/0 osgiliath defenders=gondor,rohan", *NO_HITS, "fight")
    assert table["steps.gondor", "steps.rohan"] == (1, 2)
    assert Table("wotr", "battle 3/0/0 2/0/0 orthanc side=free")["steps.isengard"] == 0
    assert Table("wotr", "battle 3/0/0 2/0/0 folde side=free")["steps.rohan"] == 3


def test_a_siege_from_going_inside_to_the_capture():
    table = Table("wotr", "battle 8/1/2 5/2/1 minas-tirith", "inside")
    assert table["battle.result", "garrison.minas-tirith"] == ("retreated", "3/2/1") and not offered(table)
    table.do("assault", "hits 4", "hits 0", "left 3/0")
    table.refuses("retreat", Illegal)
    table.do("fight", *NO_HITS)
    assert table["asks", "battle.result", "besieger.minas-tirith"] == (None, "held", "9/0/2")
    table.do("set garrison.minas-tirith 1/0/0", "assault minas-tirith", "hits 1", "hits 0")
    assert table["sieges"] == [] and offered(table) == ["capture minas-tirith"]


def test_a_siege_remembers_that_its_leadership_is_not_nazgul():
    table = Table("wotr", "battle 5/0/2 3/0/0 helms-deep nazgul=0", "inside")
    for attack, role in (("assault", "attacker"), ("sortie", "defender"), ("relieve 3/0/0", "defender")):
        table.do(attack)
        table.refuses(f"card {role} cruel-as-death", Illegal, "Nazgûl")
        table.do("cancel")


def test_a_sortie_returns_to_its_rearguard():
    table = Table(
        "wotr", "besiege 4/0/1 3/1/1 lorien", "sortie army=2/1/1", "hits 1", "hits 1", "left 3/0", "left 3/0", "cease"
    )
    assert table["garrison.lorien", "besieger.lorien"] == ("4/0/1", "3/0/1")


def test_a_relief_lifts_the_siege_only_if_the_besieger_goes():
    table = Table("wotr", "besiege 4/0/1 3/1/1 lorien", "relieve 5/0/0", "hits 1", "hits 0", "left 3/0", "cease")
    assert table["besieger.lorien", "garrison.lorien"] == ("3/0/1", "3/1/1")
    table.do("relieve 5/0/0", *NO_HITS, "retreat")
    assert table["sieges"] == [] and not offered(table)


def test_a_modifier_lasts_a_round_and_scores_it_again():
    table = Table("wotr", "battle 4/0/0 9/0/0 city", "dice 6541", "hits 0")
    assert table["battle.hits"] == 1
    table.do("modify attacker roll=+2 hits=+1")
    assert table["battle.hits"] == 4
    table.do("left 5/0", "fight")
    assert table["roll.target"] == 5
    table.do("modify attacker roll=+9 dice=+4")
    assert table["roll.dice", "roll.target"] == (5, 2)


def test_impossible_armies():
    Table("wotr").refuses("battle 0/0/1 1/0/0 field", Invalid)
    Table("wotr").refuses("battle 11/0/0 1/0/0 field", Illegal, "10 units")
    Table("wotr").refuses("battle 1/0/0 6/0/0 siege", Illegal, "5 units")
