import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.wotr.content.regions import MAP, distances
from support import Table

TEN_POINTS = [f"capture {name}" for name in ("erebor", "lorien", "rivendell", "helms-deep", "minas-tirith")]


def test_the_map_is_whole():
    assert len(MAP) == len(distances("rivendell")) == 105
    assert sum(len(region.borders) for region in MAP.values()) == 2 * 232
    assert all(key in MAP[other].borders for key, region in MAP.items() for other in region.borders)
    assert [sum(r.points for r in MAP.values() if r.owner == side) for side in ("free", "shadow")] == [20, 18]


def test_an_attack_takes_a_passive_nation_one_step_short_to_war():
    assert Table("wotr", "advance gondor", "attacked gondor")["steps.gondor"] == 0


def test_a_passive_nation_offers_activation_first():
    assert Table("wotr", "advance gondor").refuses("advance gondor", Illegal).first.command == "activate gondor"


def test_a_card_moves_back_only_a_nation_not_at_war():
    table = Table("wotr", "advance gondor back", "advance sauron")
    assert table["steps.gondor"] == 3
    table.refuses("advance sauron back", Illegal)


@pytest.mark.parametrize(("region", "points"), [("edoras", 1), ("helms-deep", 2), ("folde", 0)])
def test_a_capture_scores_activates_and_advances(region, points):
    table = Table("wotr", f"capture {region}")
    assert table["vp.shadow", "steps.rohan"] == (points, 2) and "rohan" in table["active"]
    table.do(f"retake {region}")
    assert table["vp.shadow", "steps.rohan"] == (0, 2)


def test_a_fortification_is_no_settlement():
    Table("wotr").refuses("capture osgiliath", Invalid, "no Town, City or Stronghold")


def test_conquest_waits_for_the_victory_check_and_the_shadow_comes_first():
    table = Table("wotr", *TEN_POINTS, "capture moria", "capture orthanc")
    assert table["winner"] is None
    table.do("turn")
    assert table["winner", "victory", "turn"] == ("shadow", "shadow-conquest", 1)


def test_a_settlement_retaken_in_time_saves_the_game():
    assert Table("wotr", *TEN_POINTS, "retake lorien", "turn")["winner", "turn"] == (None, 2)


def test_the_ring_beats_conquest_and_idle_corruption_beats_both():
    mordor = [*TEN_POINTS, "set mordor 4", "eyes 1"]
    assert Table("wotr", *mordor, "move", "tile 1", "take")["victory"] == "ring"
    assert Table("wotr", *mordor, "set corruption 11", "turn")["victory"] == "corruption"


def test_a_correction_reopens_the_game():
    table = Table("wotr", "corruption +12")
    table.refuses("advance gondor", Illegal, "The game is over")
    table.do("set corruption 11", "advance gondor")
    assert table["winner"] is None
