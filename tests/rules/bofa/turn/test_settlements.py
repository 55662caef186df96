"""Captures, and what a settlement remembers."""

from redbook.rules import Ambiguous, Illegal, Invalid
from support import Table

ASSAULT = ("battle 4/1/1/0 3/0/0/0 at=ravenhill fortification=3", "hits 2", "hits 2", "take")


def test_a_capture_calls_for_a_control_marker():
    assert "Control marker" in Table("bofa").do("capture camp")


def test_a_capture_scores_and_clears_recruit_tokens():
    table = Table("bofa")
    assert "Recruit tokens" in table.do("capture Tower fortified", "capture dale")
    assert table["vp.shadow", "captured"] == (6, ["ruins-of-dale", "Tower"])


def test_a_settlement_remembers_wear_and_damage():
    table = Table("bofa", *ASSAULT, "fight", "hits 3", "hits 0", "take", "cease", "turn")
    assert table["fortification.ravenhill", "printed.ravenhill", "free.ravenhill"] == (0, 3, "3/0/0/2")
    table.do("battle 4/1/1 3/0/1 at=raven")
    assert table["battle.attacker", "battle.defender", "roll.target"] == ("4/1/1/2", "3/0/1/2", 5)
    table.do("cancel", "battle 5/0/0 3/0/1/0 at=raven")
    assert table["battle.attacker", "battle.defender"] == ("5/0/0/0", "3/0/1/0")


def test_a_strength_is_never_invented():
    table = Table("bofa")
    table.refuses("battle 3 3 at=ravenhill", Illegal, "How strong")
    assert table["fortification.ravenhill", "tokens.ring", "printed.rout", "printed.beorn"] == (None,) * 4


def test_the_free_peoples_attack_what_the_shadow_holds():
    table = Table("bofa", *ASSAULT, "retreat", "advance", "battle 5 4/1/1 at=ravenhill")
    assert table["battle.side", "battle.fortification", "battle.defender"] == ("free", 1, "4/1/1/2")
    table.do("hits 0", "hits 0", "rout", "advance")
    assert table["vp.shadow", "free.ravenhill"] == (0, "5/0/0/0")


def test_a_fallen_fortification_does_not_teach_its_strength():
    table = Table("bofa", "battle 3 3 at=ravenhill fortification=0", "cancel")
    assert table["printed.ravenhill", "fortification.ravenhill"] == (None, 0)


def test_a_misspelt_settlement_is_pointed_out():
    assert "Did you mean Ravenhill?" in Table("bofa").do("capture Ravenhll")
    assert "Did you mean" not in Table("bofa").do("capture Tower")


def test_settlements_by_name():
    table = Table("bofa", "capture camp", "capture Bob[/]", "capture E")
    assert table["captured", "vp.shadow"] == (["camp", "Bob[/]", "E"], 6)
    table.refuses("capture CAMP", Invalid, "already")
    table.refuses("retake ravenhill", Invalid)
    Table("bofa", "capture Ravenspur").refuses("capture raven", Ambiguous)
