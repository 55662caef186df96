"""What is due in each phase of each player turn, and only then."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Began
from redbook.rules.hott.turn import duties
from screenless import Desk

MORDOR, SARUMAN, GONDOR, COMPANIONS = (["turn"] * turns for turns in range(4))
MOVING, FIGHTING = "set phase movement", "set phase combat"
ANY_MOVE = "One march, aerials and sneakers, hold two"
ROHAN_OUT = ["destroy theoden by=mordor", "destroy eomer by=mordor"]
MET = ["mountains misty pass", "dice 6", "dice 1", "dice 1"]


def game(*commands):
    return Desk("hott", "bearer 1", *commands)


@pytest.mark.parametrize(
    ("commands", "due"),
    [
        # Each duty is some words of its brief, and after a > the command that sees to it.
        (MORDOR, "Anduin>cross anduin"),
        (["capture osgiliath by=mordor"], ""),
        (["enter paths-of-the-dead"], "Southrons lose>desert, Anduin>cross anduin, Southron recruits"),
        (["enter paths-of-the-dead", "desert"], "Anduin>cross anduin, Southron recruits, Southrons lose>desert"),
        (["enter paths-of-the-dead", "desert general"], "clear Southrons, Anduin>cross anduin, Southrons are out"),
        (["destroy witch-king by=gondor"], "No general, Anduin>cross anduin, only the Mouth"),
        (
            ["destroy witch-king by=gondor", "set challenged mordor", "capture osgiliath by=mordor"],
            "challenge, No general",
        ),
        (["ensorcel southron-general", "set phase pips"], "Southrons are out of command, Anduin>cross anduin"),
        (["ring use"], "Anduin>cross anduin, Hobbits touching>bearer"),
        (["ring use", "pips mordor 1"], "Anduin>cross anduin"),
        (["destroy denethor by=mordor", "cancel"], "needs a general>general, Anduin>cross anduin"),
        ([MOVING], f"Anduin>cross anduin, PIPs to the Allies, {ANY_MOVE}, Witch King"),
        ([FIGHTING], "Anduin>cross anduin, may support, Saruman is at peace, Garrisons"),
        (SARUMAN, "crosses the Isen>cross"),
        ([*SARUMAN, "wormtongue", "set phase pips"], ""),
        ([*SARUMAN, "wormtongue", "capture isengard by=rohan", "set phase pips"], "Isengard is captured"),
        ([*SARUMAN, "wormtongue", "ring denethor", MOVING], ANY_MOVE),
        ([*SARUMAN, "wormtongue", "set element.ents-2 on-table", FIGHTING], "No army supports, Ents attack, Garrisons"),
        (GONDOR, "Rohan is at peace, Rangers"),
        ([*GONDOR, "enter edoras", "capture minas-tirith by=mordor"], "clear Gondor, Gondor is out"),
        ([*GONDOR, *ROHAN_OUT, "set wars none"], "clear Rohan, Rohan is out, Rangers"),
        ([*GONDOR, "enter edoras", MOVING], f"Denethor can't move, {ANY_MOVE}"),
        ([*GONDOR, "enter edoras", "ring denethor"], "take the Ring back>ring back, bearer is removed, Rangers"),
        ([*GONDOR, "enter edoras", "ring denethor", MOVING], f"bearer is removed, only with Denethor, {ANY_MOVE}"),
        ([*GONDOR, "enter edoras", "ring denethor", "pips gondor 6", MOVING], f"Witch King and the Nazgûl, {ANY_MOVE}"),
        ([*GONDOR, "enter edoras", "ring denethor", FIGHTING], "PIP 6, may support, 600p of Denethor, Garrisons"),
        ([*GONDOR, "enter edoras", "destroy denethor by=mordor", "general faramir", MOVING], ANY_MOVE),
        (
            [*GONDOR, "enter edoras", "destroy denethor by=mordor", "general boromir", MOVING],
            f"Boromir moves, {ANY_MOVE}",
        ),
        ([*SARUMAN, "wormtongue", "destroy denethor by=mordor", "general boromir", MOVING], ANY_MOVE),
        (COMPANIONS, "Any Companions in the mountains>mountains pass=?"),
        ([*COMPANIONS, "pips companions 1"], ""),
        ([*MET, *COMPANIONS], "check: Moria>mountains misty pass again=yes"),
        (["enter mountains-of-mordor", *COMPANIONS], "Mountains of Mordor>mountains mordor again=no"),
        ([*COMPANIONS, "mountains misty", "dice 4"], "blocked"),
        (["mountains misty", "dice 4", *COMPANIONS], "Misty Mountains>mountains misty again=no"),
        ([*COMPANIONS, "mountains misty", "dice 3"], ""),
        ([*COMPANIONS, MOVING], f"march freely, {ANY_MOVE}, Gandalf the Grey"),
        (
            [*COMPANIONS, "enter lorien", "set element.gandalf-white on-table", "ring denethor", MOVING],
            f"only with Denethor, march freely, Boats, {ANY_MOVE}, the Grey, the White, Galadriel",
        ),
        (
            [
                *COMPANIONS,
                "destroy denethor by=mordor",
                "general gandalf",
                "set element.gandalf-grey ensorcelled",
                MOVING,
            ],
            f"Gandalf the Grey moves, march freely, {ANY_MOVE}",
        ),
        (["enter lorien", *SARUMAN, "wormtongue", MOVING], ANY_MOVE),
    ],
)
def test_what_is_due(commands, due):
    found, wanted = duties.duties(game(*commands).state), [each.partition(">") for each in due.split(", ") if each]
    assert len(found) == len(wanted), found
    for duty, (words, _, command) in zip(found, wanted, strict=True):
        assert words in duty.brief and duty.command == command and duty.text, duty


def test_the_bearer_comes_first_and_what_is_done_is_no_reminder():
    assert duties.duties(Desk("hott").state)[0].command == "bearer"
    table = game()
    assert "Anduin" in table.reminders and table.after("cross anduin").reminders == ""
    assert "Anduin" in table.after(*COMPANIONS, "turn").reminders


def test_a_player_turn_opens_with_its_duties():
    assert "Allies are unaffected" in game(*COMPANIONS, "set challenged mordor").do("turn")
    said = game("set challenged mordor,saruman").do("turn")
    assert "Saruman has no reinforcements" in said and "Allies" not in said
    assert "+1 for its last encounter" in game(*MET, *GONDOR).do("turn")
    assert "last encounter" not in game("enter misty-mountains", *GONDOR).do("turn")


def test_phases_step_both_ways_within_a_player_turn():
    table = game()
    table.refuses("phase back", Invalid, "first phase")
    assert [table.do("phase") for _ in range(3)] == ["Phase: PIPs.", "Phase: movement.", "Phase: combat."]
    table.refuses("phase", Invalid, "last phase")
    assert table.after("phase back")["phase"] == "movement"
    table = game(*GONDOR, "phase")
    assert [table.do("phase") for _ in range(2)] == ["Phase: Gondor's movement.", "Phase: Rohan's movement."]
    assert table.after("set player-turn mordor")["phase"] == "movement"


def test_a_new_turn_is_a_chapter_and_forgets_the_last():
    table = game("east yes", "reinforce mordor 1", "combat blades spears", "dice 11", *GONDOR, *MET)
    assert not table.happened(Began) and table["encounter", "combat.attacker"] == ("goblins", None)
    assert table.after("turn")["encounter"] is None
    assert [event.chapter for event in table.after("turn").happened(Began)] == ["Turn 2"]
    assert table["gondor-east"] and not table.after("capture minas-tirith by=mordor", "turn")["gondor-east"]


def test_who_shares_a_seat_is_said_before_the_choice():
    notes = game().notes("players")
    assert [*notes] == [*"2345"] and notes["5"] == "a faction each" and notes["4"] == "one plays Rohan and Companions"
    assert notes["2"].count("one plays") == 2
    assert game("players 3", "seat gondor Ann").notes("seat") == {"mordor": "", "saruman": "", "companions": "Ann"}


def test_the_southrons_lose_one_element_a_turn_after_the_paths():
    game().refuses("desert", Illegal, "until Aragorn")
    table = game("enter paths-of-the-dead", "cross anduin", "desert")
    table.refuses("desert", Illegal, "already")
    table.refuses("cross anduin", Illegal, "Only one")
    assert table["element.southron-general"] == "on-table"
    table.do(*COMPANIONS, "turn", "desert general")
    assert table["element.southron-general", "out"] == ("removed", ["southrons"])
    table.after("turn").refuses("desert", Illegal, "out of the game")


@pytest.mark.parametrize(("sixes", "said"), [([], "stays with its bearer"), (["pips gondor 6"], "leaves the game")])
def test_the_ring_when_gondor_is_cleared(sixes, said):
    table = game("ring denethor", *sixes, "capture minas-tirith by=mordor")
    assert said in table.do("turn") and not table["ring.with-denethor"]
