"""Encounters that are laid out ahead, and what is planned for them."""

from eriador import ORCS, ROLES, WARGS, fight, pair

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Began

FORD = ("draft Ford", ORCS, WARGS, "cue 2 Howls retinue=Wargs", "scene dark", "purpose company Cross", "prepare Ford")


def heard_by_all(table):
    return [
        event.overheard if event.seat else event.text for event in table.events if event.overheard or not event.seat
    ]


def test_a_draft_is_unseen_until_it_is_played_on():
    table = pair("draft Ford", ORCS)
    assert not any(heard_by_all(table)) and table.game.headline(table.state) == "Preparing Ford"
    assert table.offers == ["y: prepare Ford @loremaster"] and "No phone" in table.reminders
    assert table.at("Ann").sight.state.retinues == () and table.sight.state.encounter == ""
    for command in ("session", "council 3"):
        table.refuses(command, Illegal, "put it away")
    table.refuses("draft Hill", Illegal, "not put away")
    table.refuses("reset", Invalid)
    assert table.game.charts(table.after("objective company +2").state)["Objectives", "Company"] == 0
    for played in ("stance Ann open", "round", "roll Ann awe", "end victory"):
        assert not pair("draft Ford", ORCS, played).state.preparing
    assert table.after("scrap")["retinues", "encounters", "conflict"] == ([], [], 1) and not table.state.preparing
    table.refuses("scrap", Invalid)
    assert pair("draft Ford", "draft Hill")["conflict"] == 1


def test_an_encounter_is_put_away_whole_and_replaced_by_name():
    pair().refuses("prepare Ford", Invalid, "empty")
    for begun in (fight("o"), pair(ORCS, "round")):
        begun.refuses("prepare Ford", Illegal, "before its fight")
    assert heard_by_all(pair(ORCS, "prepare Ford")) == ["The field is cleared."]
    table = pair(*FORD)
    assert not any(heard_by_all(table)) and table["retinues", "scene", "purpose.company"] == ([], [], None)
    assert table.notes("begin") == {"Ford": "Orcs and Wargs at Round 2"}
    assert table.after("draft ford")["retinues", "scene"] == (["Orcs"], ["dark"]) and table.state.encounter == "Ford"
    assert table.after("uncue Howls", "prepare FORD").notes("begin") == {"FORD": "Orcs and Wargs"}
    assert table.after(ORCS, "prepare Hill", "discard ford")["encounters"] == ["Hill"]
    for line in ("discard Hill", "cue 2 Howls dice=1", "uncue Howls"):
        assert not any(heard_by_all(pair(ORCS, "prepare Hill", "cue 3 Howls", line)))


def test_beginning_and_resetting():
    table = pair(*ROLES, *FORD, "fellowship", "begin Ford")
    assert table["conflict", "campaign.phase", "purpose.company"] == (1, "adventuring", "Cross")
    assert [(event.text, event.chapter) for event in table.happened(Began)] == [
        ("Conflict 1 begins, against Orcs.", "Conflict 1")
    ]
    table.refuses("begin Ford", Illegal, "not decided")
    table.do("damage Ann 5", "damage Orcs 12", "round", "absent Bo", "hero Cy", "reset")
    assert table["endurance.Ann", "headcount.Orcs", "round", "retinues", "conflict"] == (25, 3, 1, ["Orcs"], 1)
    assert table["conditions.Bo", "heroes"] == (["absent"], ["Ann", "Bo", "Cy"])
    assert table.after("end defeat", "begin Ford")["conflict", "result"] == (2, None)
    assert table.after("rout Orcs", "draft Hill")["conflict"] == 3


def test_plans_come_due_once():
    table = pair(ORCS, WARGS, "cue 3 Howls retinue=Wargs", "cue escalation Mud dice=-1", "cue climax Horns", WARGS)
    assert table.after("round")["retinues"] == ["Orcs", "Wargs"]
    table.refuses("cue 2 Late", Illegal, "already")
    assert table.after("round")["retinues", "effects"] == (["Orcs", "Wargs", "More Wargs"], [])
    assert "As planned: Howls" in table.said and not any("Howls" in text for text in heard_by_all(table))
    assert table.after("objective Orcs +3", "roll Ann awe")["effects", "roll.dice"] == (["Mud"], 1)
    assert table.words("uncue") == ["Horns"] and "Horns" not in table.after("cancel", "objective Orcs +4").said
    assert table.words("uncue") == ["Horns"]
