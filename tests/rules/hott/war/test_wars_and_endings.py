"""Rules 48 to 79 of the scenario's 79: successions, wars, knock-outs, endings and places."""

import pytest

from redbook.rules import Illegal, Invalid
from support import Table

FACTIONS = ("mordor", "saruman", "gondor", "rohan", "companions")
WITH_BOTH = ["gondor:saruman", "mordor:rohan", "rohan:saruman"]


def game(*commands):
    return Table("hott", "bearer 1", *commands)


def reminded(table):
    return " ".join(table.game.reminders(table.state))


def places(table, key="place"):
    return "".join(str(table[f"{key}.{faction}"]) for faction in FACTIONS)


def test_48_gondors_succession():
    table = game("destroy boromir by=mordor", "destroy denethor by=mordor")
    offered = [answer.intent.split()[1] for answer in table.game.question(table.state).answers]
    assert offered == ["aragorn", "faramir", "imrahil", "gandalf-grey", "none"]
    table.refuses("general boromir", Illegal, "destroyed")
    table.do("general faramir", "destroy imrahil by=mordor")
    assert table["general.gondor", "asks"] == ("faramir", None)
    table.refuses("general aragorn", Invalid, "no new general")
    table.do("destroy faramir by=mordor")
    assert table["asks"] == "general"
    table.do("cancel")
    assert table["asks", "out", "out-of-command"] == (None, [], ["gondor"])
    table.do("general aragorn")
    assert table["general.gondor"] == "aragorn"


def test_49_rohan_at_peace():
    assert "Rohan can't move" in game("turn").do("turn")
    table = game()
    first = table.refuses("capture dol-guldur by=rohan", Illegal, "at peace").first
    assert "Rohan may move" in table.do(first.command)
    table.do("capture dol-guldur by=rohan")


@pytest.mark.parametrize(
    ("event", "wars"),
    [
        ("enter edoras", ["mordor:rohan", "rohan:saruman"]),
        ("attack mordor rohan", ["mordor:rohan"]),
        ("attack easterlings rohan", ["mordor:rohan"]),
        ("destroy eomer by=mordor", ["mordor:rohan"]),
        ("attack mordor gondor", []),
        ("set wars rohan:saruman", ["mordor:rohan", "rohan:saruman"]),
    ],
)
def test_50_and_51_rohans_wars(event, wars):
    assert game(event)["wars"] == wars


def test_52_eomer():
    assert game("destroy theoden by=mordor")["general.rohan", "out-of-command"] == ("eomer", [])
    table = game("set element.eomer waiting", "destroy theoden by=mordor", "turn")
    assert "Rohan is out of command" in table.do("turn")
    assert table["out"] == []
    table.do("reinforce rohan 4", "recruit rohan eomer")
    assert table["out-of-command"] == []


def test_53_saruman_at_peace():
    for event in ("attack mordor saruman", "destroy wormtongue by=rohan", "capture isengard by=companions"):
        game().refuses(event, Illegal, "can't be attacked")
    game("enter fangorn").refuses("capture isengard by=ents", Illegal, "can't be attacked")
    table = game("enter edoras", "attack rohan saruman")
    table.refuses("attack gondor saruman", Illegal)
    assert "gondor:saruman" in game("!attack gondor saruman")["wars"]


@pytest.mark.parametrize(
    ("event", "wars"),
    [
        ("attack saruman companions", ["companions:saruman"]),
        ("destroy boromir by=saruman", ["companions:saruman"]),
        ("attack saruman mordor", ["mordor:saruman"]),
        ("capture dol-guldur by=saruman", ["mordor:saruman"]),
        ("attack saruman gondor", WITH_BOTH),
        ("attack saruman rohan", WITH_BOTH),
        ("cross isen", WITH_BOTH),
        ("cross misty-mountains", WITH_BOTH),
        ("wormtongue", WITH_BOTH),
    ],
)
def test_54_to_56_sarumans_wars(event, wars):
    assert game(event)["wars"] == wars


def test_no_war_is_announced_for_an_army_that_is_out():
    said = game("set element.theoden destroyed", "set element.eomer destroyed", "turn").do("cross isen")
    assert "War between Gondor and Saruman" in said and "Rohan" not in said


def test_57_isengard():
    table = game("cross isen", "enter fangorn", "capture isengard by=gondor")
    assert table["stronghold.isengard"] == "captured"
    table.refuses("reinforce saruman 6", Illegal, "Isengard is captured")
    table.do("capture isengard by=saruman", "reinforce saruman 3")
    assert table["stronghold.isengard", "taken-by.isengard"] == ("held", None)
    table.do("capture isengard by=ents")
    table.refuses("capture isengard by=saruman", Illegal, "razed")
    table.refuses("reinforce saruman 3", Illegal, "Isengard is razed")


def test_58_saruman_returns():
    table = game("cross isen", "destroy saruman by=rohan", "reinforce saruman 5")
    assert table["general.saruman", "out-of-command", "out"] == (None, ["saruman"], [])
    table.do("reinforce saruman 6")
    assert table["general.saruman", "out-of-command", "destroyed-by.saruman"] == ("saruman", [], None)


def test_59_the_anduin():
    table = game("cross anduin")
    table.refuses("cross anduin", Illegal, "Only one")
    assert "may cross the Anduin" in table.do(*["turn"] * 4)
    assert "bridge" in table.do("cross anduin", "capture osgiliath by=mordor")
    table.do("cross anduin")
    assert "Anduin" not in table.do(*["turn"] * 4)


def test_60_the_allies_pips():
    table = game("pips mordor 2", "pips easterlings 5")
    assert table["pips.mordor", "pips.allies"] == (2, 5)
    assert "Mordor may give them its own. The three armies never move as one group" in reminded(table)


def test_61_the_mouth():
    table = game("reinforce mordor 3")
    table.refuses("recruit mordor mouth", Illegal, "after the Witch King")
    table.do("destroy witch-king by=gondor", "recruit mordor mouth")
    assert table["general.mordor"] == "mouth"
    table.do("destroy mouth by=gondor")
    assert table["general.mordor"] is None
    table.refuses("destroy mouth by=gondor", Illegal, "already destroyed")
    table.do("recruit mordor mouth")
    assert table["general.mordor"] == "mouth"


def test_62_mordor_without_a_general():
    table = game("destroy witch-king by=gondor", "reinforce mordor 3", "reinforce allies 3")
    table.refuses("recruit mordor hordes", Illegal, "only the Mouth")
    table.do("recruit southrons hordes", "destroy faramir by=mordor")
    assert "can't choose to move" in table.do(*["turn"] * 4)


def test_63_the_land_of_mordor():
    assert "Only aerials and sneakers may enter" in reminded(game("set phase movement"))
    game().refuses("capture mount-doom by=gondor", Illegal, "Only the Ringbearer")
    assert game("!capture mount-doom by=gondor")["ending", "bearer"] == (None, None)


@pytest.mark.parametrize(
    ("general", "by", "army"),
    [
        ("elf", "mordor", "elves"),
        ("dwarf", "mordor", "dwarves"),
        ("easterling", "dwarves", "easterlings"),
        ("southron", "gondor", "southrons"),
    ],
)
def test_64_four_armies_go_with_their_generals(general, by, army):
    assert game(f"destroy {general}-general by={by}")["out"] == [army]


def test_65_the_caves():
    assert game("capture thranduils-caves by=mordor")["out"] == ["elves", "dwarves"]


@pytest.mark.parametrize(
    ("setting", "defects"),
    [("players 2", 0), ("players 3", 1), ("players 4", 1), ("players 5", 0), ("set five-player-defection yes", 1)],
)
def test_66_rohan_is_knocked_out(setting, defects):
    table = game(setting, "destroy theoden by=mordor", "destroy eomer by=mordor")
    assert table["out"] == ["rohan"]
    assert ("join Saruman" in table.do("turn")) == defects


def test_67_gondor_is_knocked_out():
    assert game("capture minas-tirith by=mordor garrison=denethor")["out", "asks"] == (["gondor"], None)
    assert game("destroy denethor by=mordor", "general none")["out"] == ["gondor"]
    doomed = ("aragorn", "boromir", "faramir", "imrahil", "gandalf-grey", "denethor")
    assert game(*(f"destroy {name} by=mordor" for name in doomed))["out", "asks"] == (["gondor"], None)


def test_68_saruman_is_knocked_out():
    death, capture = "destroy saruman by=rohan", "capture isengard by=rohan"
    assert game("players 2", "cross isen", death)["out"] == ["saruman"]
    for players in (3, 4, 5):
        for first, second in ((death, capture), (capture, death)):
            table = game(f"players {players}", "cross isen", first)
            assert table["out"] == []
            table.do(second)
            assert table["out"] == ["saruman"]


def test_69_an_army_is_cleared_when_the_player_turn_ends():
    table = game("capture minas-tirith by=mordor", "destroy witch-king by=gondor")
    assert table["element.faramir"] == "on-table"
    assert "Take every element of Gondor off the table" in table.do("turn")
    assert table["element.faramir", "element.denethor", "element.boromir"] == ("removed", "removed", "on-table")
    table.refuses("capture minas-morgul by=gondor", Illegal, "out of the game")
    table.refuses("pips gondor 3", Illegal, "out of the game")


def test_the_turn_of_one_who_is_out_is_skipped():
    assert game("players 2", "cross isen", "destroy saruman by=rohan", "turn")["player-turn"] == "gondor-rohan"


def lords(*by):
    killed = zip(("aragorn", "theoden", "gandalf-white", "denethor"), by, strict=True)
    return ["destroy gandalf-grey by=mordor", *(f"destroy {name} by={army}" for name, army in killed)]


def citadels(*by):
    return [
        f"capture {name} by={army}" for name, army in zip(("edoras", "helms-deep", "minas-tirith"), by, strict=True)
    ]


def mordor_falls(*by):
    targets = ("destroy witch-king", "capture minas-morgul", "capture gates-of-mordor")
    return ["attack mordor rohan", *(f"{target} by={army}" for target, army in zip(targets, by, strict=True))]


M, S, G = "mordor", "saruman", "gondor"
ROHAN_OUT = ["destroy theoden by=mordor", "destroy eomer by=mordor"]
SARUMAN_OUT = ["cross isen", "destroy saruman by=rohan", "capture isengard by=rohan"]
# Places in the order Mordor, Saruman, Gondor, Rohan, Companions: of the factions, which are the players when
# there are five, and then of each faction's player when there are four, three and two.
RESULTS = {
    "70 bearer by Mordor": (["destroy hobbits-1 by=mordor"], 1, "12333 12333 12333 11222"),
    "70 77 bearer by Saruman": (["destroy hobbits-1 by=saruman"], 1, "21333 21333 21333 11222"),
    "77 the other hobbits": (
        ["destroy hobbits-2 by=saruman", "destroy hobbits-1 by=mordor"],
        1,
        "12333 12333 12333 11222",
    ),
    "71 one lord by Saruman": (lords(S, M, M, M), 2, "12333 12333 12333 11222"),
    "71 77 two lords by Saruman": (lords(S, M, S, M), 2, "21333 21333 21333 11222"),
    "72 76 one citadel by Saruman": (citadels(S, M, M), 3, "12533 12433 12333 11222"),
    "72 77 two citadels by Saruman": (citadels(S, M, S), 3, "21533 21433 21333 11222"),
    "77 one of each is not two": (
        ["destroy aragorn by=saruman", "capture osgiliath by=saruman", *citadels(S, M, M)],
        3,
        "12533 12433 12333 11222",
    ),
    "73 Denethor slain": (["ring denethor", "destroy denethor by=mordor"], 4, "12333 12333 12333 11222"),
    "73 Denethor corrupted": (["ring denethor", *["pips gondor 6"] * 3], 4, "12333 12333 12333 11222"),
    "73 77 with two lords": (
        ["ring denethor", "destroy theoden by=saruman", "destroy denethor by=saruman"],
        4,
        "21333 21333 21333 11222",
    ),
    "74 78 Mount Doom": (["capture mount-doom by=companions"], 5, "54221 43211 32111 22111"),
    "75 79 all three by Gondor": (mordor_falls(G, G, G), 6, "54123 43122 32111 22111"),
    "79 Denethor has the Ring": (["ring denethor", *mordor_falls("elves", "rohan", G)], 6, "54123 43122 32111 22111"),
    "79 otherwise Rohan": (mordor_falls("companions", G, G), 6, "54213 43211 32111 22111"),
    "76 Rohan out": ([*ROHAN_OUT, *mordor_falls("elves", G, G)], 6, "43152 43122 32111 22111"),
    "76 Saruman out": ([*SARUMAN_OUT, "capture mount-doom by=companions"], 5, "45221 34211 23111 22111"),
    "76 overrides his claim": (
        ["destroy aragorn by=saruman", "destroy theoden by=saruman", *SARUMAN_OUT, "destroy hobbits-1 by=mordor"],
        1,
        "15222 14222 13222 11222",
    ),
    "76 two share last": ([*ROHAN_OUT, *citadels(M, M, M)], 3, "12443 12433 12333 11222"),
}


@pytest.mark.parametrize("players", [5, 4, 3, 2])
@pytest.mark.parametrize("case", RESULTS)
def test_70_to_79_endings_and_places(case, players):
    (*events, last), ending, orders = RESULTS[case]
    table = game(f"players {players}", *events)
    assert table["ending", "place.mordor"] == (None, None)
    table.do(last)
    assert table["ending", "asks"] == (ending, None)
    assert places(table) == orders.split()[0]
    assert places(table, "player-place") == orders.split()[5 - players]
    assert all(table[f"reason.{faction}"] for faction in FACTIONS)


def test_the_verdict_is_told_once_and_before_the_places():
    said = Table("hott", "bearer 1").do("destroy hobbits-1 by=mordor")
    assert said.count("First:") == 1 and "First: Mordor player. Mordor first (the Shadow won). Saruman second" in said


def test_the_four_lords_include_a_gandalf_who_came_back():
    table = game(*(f"destroy {name} by=mordor" for name in ("aragorn", "theoden", "gandalf-grey", "denethor")))
    assert table["ending"] is None
    game().refuses("destroy gandalf-white by=mordor", Illegal, "after Gandalf the Grey")


def test_the_ensorcelled_are_not_destroyed():
    table = game("ensorcel witch-king", "ensorcel denethor")
    assert table["general.mordor", "out-of-command", "asks"] == ("witch-king", ["mordor", "gondor"], None)
    table.do("free witch-king")
    assert table["out-of-command"] == ["gondor"]


def test_the_first_ending_stands_until_it_is_corrected():
    table = game("capture mount-doom by=companions")
    table.refuses("destroy hobbits-1 by=mordor", Illegal, "The game is over")
    table.do("!destroy hobbits-1 by=mordor")
    assert table["ending"] == 5
    table.do("set stronghold.mount-doom held")
    assert table["ending"] == 1
    assert "goes on" in table.do("set element.hobbits-1 on-table")


def test_a_correction_brings_an_army_back_and_moves_credit():
    table = game(*ROHAN_OUT, "turn", "set element.eomer on-table", "set destroyed-by.theoden saruman")
    assert table["out", "general.rohan", "destroyed-by.eomer", "destroyed-by.theoden"] == ([], "eomer", None, "saruman")


def test_killing_the_dead_is_refused_and_can_be_forced():
    table = game("destroy boromir by=mordor")
    table.refuses("destroy boromir by=saruman", Illegal, "already destroyed")
    table.do("!destroy boromir by=saruman")
    assert table["destroyed-by.boromir"] == "saruman"
