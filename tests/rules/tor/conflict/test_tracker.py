"""The tracker with no statistics. A number in a test's name is that of a ruling."""

import pytest

from redbook.rules import Illegal, Invalid
from support import Table

FIELD = ("hero Beli heart=4", "retinue Orcs hate=3", "retinue Wargs")


def test_17_18_the_seventh_point_wins_at_once_and_tracks_are_clamped():
    table = Table("tor", *FIELD, "objective company -3", "objective company +6")
    assert table["objective.company", "result", "phase"] == (6, None, "opening")
    table.do("objective company +5")
    assert table["objective.company", "result"] == (7, "victory")


def test_19_each_prompt_fires_once_and_a_jump_fires_both():
    table = Table("tor", *FIELD)
    said = table.do("objective Orcs +6")
    assert "Escalation" in said and "Climax" in said
    table.do("objective Orcs -6")
    assert table["phase"] == "opening" and "Escalation" not in table.do("objective Orcs +3")


@pytest.mark.parametrize(
    ("roll", "company", "enemy"),
    [
        ("8:44", 1, 0),
        ("4:66", 2, 0),
        ("3:66", 0, 0),
        ("G", 1, 0),
        ("E:12", 0, 2),
        ("E,9:34 favoured", 1, 0),
        ("great eye", 2, 2),
    ],
)
def test_21_24_the_opening_roll(roll, company, enemy):
    table = Table("tor", *FIELD, f"opening Beli {roll}")
    assert table["objective.company", "objective.Orcs", "objective.Wargs"] == (company, enemy, enemy)
    table.refuses("opening Beli success", Illegal, "one opening")


def test_a_missing_heart_is_asked_when_needed():
    table = Table("tor", "hero Ann", "opening Ann 7:44")
    assert table["asks"] == "figure"
    table.do("figure 5")
    assert table["asks", "objective.company"] == (None, 1)


def test_23_a_retinue_advances_once_a_round_by_either_means():
    table = Table("tor", *FIELD, "work Orcs", "surge Wargs")
    table.refuses("surge Orcs", Illegal, "once a round")
    table.do("round", "surge Orcs")
    assert table["objective.Orcs", "hate.Orcs", "hate.Wargs"] == (2, 2, None)


def test_25_a_frozen_tracker_can_fall_but_not_rise():
    table = Table("tor", *FIELD, "objective Orcs +2", "slay Orcs", "objective enemy -1")
    table.refuses("objective Orcs +1", Illegal, "frozen")
    table.refuses("command Orcs", Illegal, "next round")
    table.do("work Wargs", "round", "command Orcs", "work Orcs")
    assert table["objective.Orcs", "hate.Orcs"] == (2, 2)


def test_26_a_routed_retinue_drops_out_of_the_maximum():
    assert Table("tor", *FIELD, "objective Orcs +5", "work Wargs", "rout Orcs")["objective.enemy"] == 1


def test_30_a_secret_purpose_is_nowhere_until_revealed(path):
    from redbook.saves import Session

    with Session.create("tor", path) as session:
        assert "horn" not in session.do("secret Sound the horn") + session.do("undo") + session.do("redo")
        assert session.table["purpose.enemy"] is None and "horn" not in path.read_text("utf-8")
        session.do("reveal")
        assert session.table["purpose.enemy"] == "Sound the horn"


@pytest.mark.parametrize("name", ["beli", "ORCS", "company"])
def test_names_cannot_collide(name):
    Table("tor", *FIELD).refuses(f"retinue {name}", Invalid, "taken")


@pytest.mark.parametrize(("slot", "phase"), [*enumerate(["opening"] * 3 + ["escalation"] * 3 + ["climax"])][1:])
def test_the_phase_of_each_slot_and_its_prompt(slot, phase):
    table = Table("tor", *FIELD, f"set objective.Wargs {slot - 1}")
    said = table.do("objective Wargs +1")
    assert table["phase"] == phase and (phase.title() in said) == (slot in (3, 6))


def test_21_an_eye_before_any_retinue_is_entered_is_not_lost_in_silence():
    assert "tracker to 2" in Table("tor", "hero Ann").do("opening Ann failure eye")


def test_38_command_is_seized_without_statistics():
    table = Table("tor", "retinue Orcs minions=3", "slay Orcs", "round")
    assert table.refuses("surge Orcs", Illegal, "frozen").first.command == "command Orcs"
    assert table.do("command Orcs", "surge Orcs") and table["headcount.Orcs", "objective.Orcs"] == (2, 1)


def test_both_purposes():
    table = Table("tor", "purpose company The lever", "purpose enemy The horn")
    assert table["purpose.company", "purpose.enemy"] == ("The lever", "The horn")
    assert table.do("secret The drum") and table["purpose.enemy"] is None
