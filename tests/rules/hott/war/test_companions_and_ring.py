"""Rules 29 to 47 of the scenario's 79: the Companions, the mountains and the Ring."""

import pytest

from redbook.rules import Illegal, Invalid
from support import Table

COMPANIONS_TURN = ("turn",) * 3


def game(*commands):
    return Table("hott", "bearer 1", *commands)


def reminded(table):
    return " ".join(table.game.reminders(table.state))


def test_29_who_leads_the_companions():
    table = game("destroy gandalf-grey by=mordor", "reinforce companions 6", "trade gandalf-white")
    assert table["general.companions"] == "aragorn"
    table.do("destroy aragorn by=mordor")
    assert table["general.companions", "out", "out-of-command"] == (None, [], [])


def test_30_a_companion_who_leads_gondor():
    table = game("destroy denethor by=mordor")
    assert "moves only in the Gondor/Rohan turn" in table.do("general gandalf")
    assert table["general.gondor", "general.companions"] == ("gandalf-grey", "gandalf-grey")


def test_31_galadriel():
    table = game()
    first = table.refuses("destroy galadriel by=mordor", Illegal, "Lórien").first
    assert "can't leave Lórien" in table.do(first.command)
    table.do("destroy galadriel by=mordor", "enter lorien")
    assert table["element.galadriel"] == "destroyed"


def test_32_boats():
    said = game().do("enter lorien")
    assert all(part in said for part in ("1200p", "downstream", "Rauros", "far bank"))


def test_33_ents():
    table = game("enter edoras")
    table.refuses("capture isengard by=ents", Illegal, "Fangorn")
    table.do("enter fangorn", "reinforce companions 6", "trade ent")
    table.refuses("destroy witch-king by=ents", Illegal, "only Saruman")
    table.do("capture isengard by=ents")
    assert table["element.ents-1", "element.ents-2"] == ("removed", "removed")


def test_34_paths_of_the_dead():
    game("destroy aragorn by=mordor").refuses("enter paths-of-the-dead", Illegal, "Only Aragorn")
    table = game(*COMPANIONS_TURN, "enter paths-of-the-dead")
    assert table["element.grey-company"] == "on-table"
    assert "The Southrons lose one element" in table.do("turn")
    table.refuses("reinforce southrons 3", Illegal, "Paths of the Dead")
    table.do("desert", "reinforce allies 3", "recruit easterlings riders")
    table.refuses("recruit southrons riders", Illegal, "Paths of the Dead")
    table.refuses("desert", Illegal, "already")
    table.do(*["turn"] * 4, "desert general")
    assert table["out"] == ["southrons"]


@pytest.mark.parametrize(
    ("options", "clear", "encounters"), [("", 3, 2), ("again=yes", 2, 3), ("pass", 1, 4), ("pass again=yes", 0, 5)]
)
def test_35_and_36_the_check(options, clear, encounters):
    results = [game(f"mountains misty {options}", f"dice {face}")["encounter", "asks"] for face in range(1, 7)]
    assert results == [(None, None)] * clear + [("blocked", None)] + [(None, "dice")] * encounters


def test_35_each_group_is_due_and_remembers_its_encounter():
    table = game(*COMPANIONS_TURN, "mountains misty", "dice 5", "dice 1", "dice 1", "mountains mordor", "dice 4")
    said = table.do(*["turn"] * 4)
    assert "the Misty Mountains, +1 for its last encounter" in said and "the Mountains of Mordor." in said
    table.do("mountains misty", "dice 3")
    assert table["encounter"] == "blocked"
    table.do("mountains mordor", "dice 3")  # a blocked route is no encounter
    assert table["encounter"] is None and len(table.state.groups) == 2


@pytest.mark.parametrize(
    ("place", "met"),
    [
        ("misty", "eagles goblins goblins spiders spiders balrog"),
        ("mordor pass", "goblins goblins spiders spiders shelob shelob"),
    ],
)
def test_37_the_encounter(place, met):
    assert [game(f"mountains {place}", "dice 6", f"dice {face}")["encounter"] for face in range(1, 7)] == met.split()


def test_38_the_creature_stays_until_killed_or_left():
    table = game(*COMPANIONS_TURN, "mountains misty", "dice 6")
    assert "Fight at once" in table.do("dice 6")
    table.do("dice 1")
    assert table.game.offers(table.state)[0].intent == "combat balrog"
    table.do("leave misty")
    assert table["element.balrog"] == "waiting"
    table.do("mountains misty", "dice 6", "dice 6", "dice 1", "destroy balrog by=companions")
    table.do("mountains misty", "dice 6", "dice 6")
    assert table["encounter"] == "spiders"


def test_38_an_encounter_entered_after_the_turns_dice_is_fought_before_moving():
    dice = ("reinforce companions 1", "pips companions 1", "pips elves 1")
    table = game(*COMPANIONS_TURN, *dice, "mountains mordor", "dice 5", "dice 2", "dice 1")
    assert "combat goblins" in [offer.intent for offer in table.game.offers(table.state)]
    table.do("combat goblins blades")
    assert table["phase"] == "movement"


@pytest.mark.parametrize(
    ("place", "face", "wars"),
    [("misty", 2, ["companions:saruman"]), ("misty", 4, ["companions:saruman"]), ("misty", 6, []), ("mordor", 2, [])],
)
def test_39_who_runs_it(place, face, wars):
    table = game(f"mountains {place}", "dice 6")
    assert f"run by {'Saruman' if wars else 'Mordor'}" in table.do(f"dice {face}")
    assert table["wars"] == wars


def test_40_gollum():
    rolls = [game("mountains misty", "dice 5", "dice 1", f"dice {face}")["gollum"] for face in range(1, 7)]
    assert rolls == [False] * 4 + [True] * 2
    assert game("set gollum yes", "mountains misty", "dice 5", "dice 1")["asks"] is None
    for name in ("gollum", "balrog", "shelob"):
        game("reinforce mordor 6").refuses(f"recruit mordor {name}", Illegal, "only through an encounter")


def test_the_mountain_dice_can_be_rolled_or_dropped():
    table = game("mountains misty pass again=yes")
    table.refuses("dice 3 4", Invalid, "1 die")
    table.refuses("mountains mordor", Invalid, "A question is open")
    table.do("cancel", "mountains mordor")
    while table["asks"]:
        table.do("auto")
    assert table.state.dice_rolled in (1, 2, 3)


def test_41_the_bearer_is_chosen_once():
    table = Table("hott")
    table.refuses("ring use", Invalid, "No Ringbearer")
    table.refuses("destroy hobbits-1 by=mordor", Illegal, "No Ringbearer")
    assert "3" not in str(table.refuses("bearer 3", Invalid, "1 or 2"))
    table.do("bearer 2")
    assert table["bearer", "ring.chosen"] == (None, True)
    table.refuses("bearer 1", Illegal, "only after")


@pytest.mark.parametrize(
    "event", ["destroy hobbits-2 by=mordor", "capture mount-doom by=companions", "ring use", "ring denethor"]
)
def test_42_what_reveals_him(event):
    assert game(event)["bearer"] == "hobbits-1"


def test_43_the_ring_after_the_dice():
    table = game("combat hobbits-1 mount-doom", "dice 43")
    assert table["asks", "bearer"] == ("ring", None)
    assert "10 to 9, defender beaten. Mount Doom: taken" in game("combat hobbits-1 mount-doom", "dice 43").do(
        "ring use"
    )
    assert "9 to 9, a tie" in table.do("stand")
    assert table["asks", "bearer"] == (None, None)


def test_43_the_other_hobbits_gain_nothing():
    table = game("combat hobbits-2 blades", "dice 33", "ring use")
    assert table["combat.outcome", "bearer"] == ("ties", "hobbits-1")
    assert table.do("combat hobbits-2 blades", "dice 33") and table["asks"] is None


def test_44_a_revealed_bearer_may_be_chosen_anew():
    table = game("ring use")
    assert "base contact" in table.do("turn")
    table.do("bearer 2")
    assert table["bearer"] is None
    table.do("destroy hobbits-1 by=mordor")
    assert table["bearer", "ending"] == ("hobbits-2", None)
    table.refuses("bearer 1", Illegal, "both hobbit elements")


def test_45_denethor_with_the_ring():
    table = game("ring denethor", "combat denethor hordes")
    assert table["combat.attacker.factor"] == 5 + 1 + 1  # a hero, a general, and within 600p of himself
    table.do("cancel", "combat spears hordes attacking=denethor")
    assert table["combat.attacker.factor"] == 4 + 1
    table.refuses("ring use", Illegal, "Denethor has the Ring")
    game().refuses("combat spears hordes attacking=denethor", Invalid, "can't apply")
    assert "moves only with Denethor" in reminded(game("ring denethor", "turn", "turn", "set phase movement"))


def test_46_taking_it_back():
    game().refuses("ring back", Illegal, "doesn't have")
    table = game("ring denethor", "turn")
    assert "may take the Ring back" in table.do("turn")
    table.do("ring back", "pips gondor 6", "set phase movement")
    assert table["sixes"] == 0 and "Denethor can't move" not in reminded(table)
    assert table.do("combat denethor hordes") and table["combat.attacker.factor"] == 4 + 1


@pytest.mark.parametrize(
    ("lines", "warned"),
    [
        (["ring denethor", "turn", "turn", "ring back"], False),
        (["ring denethor", "ring back"], True),
        (["ring denethor", "turn", "turn", "pips gondor 1", "ring back"], True),
        (["ring use", "turn", "bearer 2"], False),
        (["ring use", "pips mordor 1", "bearer 2"], True),
    ],
)
def test_44_and_46_the_ring_changes_hands_only_as_a_turn_opens(lines, warned):
    assert bool(game(*lines).warnings) == warned


def test_47_three_sixes():
    table = game("ring denethor", "pips rohan 6", "reinforce gondor 6", "pips gondor 6")
    assert table["sixes", "element.hobbits-1", "ending"] == (1, "removed", None)
    table.refuses("ring back", Illegal, "removed")
    table.refuses("capture mount-doom by=companions", Illegal)
    table.do("pips gondor 6")
    assert table["destroyed-by.witch-king", "destroyed-by.nazgul", "general.mordor"] == ("gondor", "gondor", None)
    table.do("arrive mouth")
    table.refuses("arrive nazgul", Illegal, "can't return")
    table.do("pips gondor 6")
    assert table["ending"] == 4
