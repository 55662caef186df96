"""Rules 1 to 28 of the scenario's 79: seats, the turn, strongholds, marches and reinforcements."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.hott.armies import ARMIES, FACTIONS, faction_of
from support import Table


def game(*commands):
    return Table("hott", "bearer 1", *commands)


def reminded(table):
    return " ".join(table.game.reminders(table.state))


def test_01_five_factions():
    assert {faction: [a for a in ARMIES if faction_of(a) == faction] for faction in FACTIONS} == {
        "mordor": ["mordor", "easterlings", "southrons"],
        "saruman": ["saruman"],
        "gondor": ["gondor"],
        "rohan": ["rohan"],
        "companions": ["elves", "dwarves", "companions"],
    }
    game().refuses("attack southrons mordor", Illegal, "same side")
    game().refuses("attack elves gondor", Illegal, "same side")


@pytest.mark.parametrize(
    ("players", "seats"),
    [
        (5, "mordor saruman gondor rohan companions"),
        (4, "mordor saruman gondor companions companions"),
        (3, "mordor saruman companions companions companions"),
        (2, "mordor mordor companions companions companions"),
    ],
)
def test_02_seats(players, seats):
    assert game(f"players {players}")[[f"seat.{faction}" for faction in FACTIONS]] == tuple(seats.split())


def test_players_are_named_by_seat():
    table = game("players 3", 'seat rohan "Bob[/]"', "turn")
    assert table.do("turn").startswith("Gondor/Rohan to play (Bob[/]).")


def test_03_who_may_support():
    table = game("set phase combat")
    assert "Mordor, Easterlings and Southrons may support" in reminded(table)
    table.do("turn", "set phase combat")
    assert "No army supports another" in reminded(table)
    table.do("turn", "set phase combat")
    assert "Gondor and Rohan may support" in reminded(table)


def test_04_order_of_turns():
    table = game()
    seen = [table.do("turn") and table["turn", "player-turn"] for _ in range(4)]
    assert seen == [(1, "saruman"), (1, "gondor-rohan"), (1, "companions"), (2, "mordor")]


def test_05_phases():
    table = game("turn")
    assert [table.do("phase") and table["phase"] for _ in range(3)] == ["pips", "movement", "combat"]
    table.refuses("phase", Invalid, "last phase")
    table.do("turn")
    assert [table.do("phase") for _ in range(4)][1:3] == ["Phase: Gondor's movement.", "Phase: Rohan's movement."]


def test_the_phase_follows_the_dice():
    table = game()
    entries = ("reinforce mordor 1", "reinforce allies 1", "pips mordor 1", "pips allies 1", "combat blades hordes")
    assert [table.do(entry) and table["phase"] for entry in entries] == [
        *("reinforcements", "pips", "pips", "movement", "combat")
    ]


def test_06_individual_restricted_and_unrestricted():
    table = game(
        "enlist gondor Captain hero individual",
        "enlist gondor Guards spears restricted max=2 start=1",
        "enlist gondor Levy hordes unrestricted",
        "reinforce gondor 3 points=50",
        "recruit gondor captain",
        "recruit gondor guards",
        "recruit gondor levy number=20",
    )
    assert table["reinforce.left", "troops.gondor.Guards"] == (50 - 4 - 2 - 20, 2)
    full = table.refuses("recruit gondor guards", Illegal, "2 at most")
    table.do(full.first.command, "recruit gondor guards", "lose gondor captain")
    table.refuses("recruit gondor captain", Illegal, "lost for good")
    table.do("destroy faramir by=mordor")
    table.refuses("recruit gondor faramir", Illegal, "can't be replaced")
    assert all(game()[f"general.{army}"] for army in ARMIES)


def test_07_ten_strongholds_and_no_loss_alone_ends_the_game():
    table = game()
    assert sum(key.startswith("stronghold.") for key in table.game.table(table.state)) == 10
    for name in ("minas-tirith", "osgiliath", "edoras", "helms-deep", "thranduils-caves"):
        assert game(f"capture {name} by=mordor")["ending", f"taken-by.{name}"] == (None, "mordor")
        table.refuses(f"capture {name} by=companions", Illegal, "same side")
    for name in ("gates-of-mordor", "minas-morgul", "dol-guldur"):
        assert game(f"capture {name} by=gondor")["ending"] is None
        table.refuses(f"capture {name} by=southrons", Illegal, "same side")


def test_08_a_garrison_of_two():
    game().refuses("capture minas-tirith by=mordor garrison=denethor,faramir,imrahil", Illegal, "two elements")
    assert "picks the stronghold or one defender" in reminded(game("set phase combat"))


def test_09_stronghold_bonuses():
    assert game("combat blades spears defending=inside")["combat.defender.factor"] == 4 + 1
    assert game("combat blades edoras defending=garrisoned")["combat.defender.factor"] == 6 + 1


def test_10_friends_pass_through():
    assert "pushes one out on the far side" in reminded(game("set phase movement"))


def test_11_capture_razes_and_kills():
    table = game("capture helms-deep by=saruman garrison=theoden")
    assert table["stronghold.helms-deep", "destroyed-by.theoden", "general.rohan"] == ("razed", "saruman", "eomer")
    table.refuses("capture helms-deep by=mordor", Illegal, "razed already")
    table.refuses("capture osgiliath by=mordor garrison=faramir", Illegal, "not destroyed")
    table.refuses("capture isengard by=rohan garrison=saruman", Illegal, "not destroyed")


def test_12_and_13_marches():
    said = reminded(game("set phase movement"))
    for part in ("one march", "two PIPs with a magician or aerial", "in column", "slowest", 'within 6"', "roads"):
        assert part in said


def test_14_companions_march():
    said = reminded(game("set player-turn companions", "set phase movement"))
    assert "once for each spare PIP" in said and '6" clear of enemies and of Saruman' in said


def test_15_special_profiles():
    for name, against_foot in (("gandalf-grey", 4), ("witch-king", 4), ("denethor", 4)):
        assert game(f"combat {name} hordes")["combat.attacker.factor"] == against_foot + 1  # each is a general
    table = game("!arrive gandalf-white", "combat magician gandalf-white manner=spell")
    assert table["combat.defender.factor"] == 5 + 2  # a hero, warded as a cleric is
    assert "moves as an aerial" in reminded(game("set phase movement"))
    assert "moves as a hero" in reminded(game("set player-turn companions", "set phase movement"))
    assert "Denethor can't move" in reminded(game("set player-turn gondor-rohan", "set phase movement"))


def test_16_points_are_a_limit_and_are_not_kept():
    table = game("reinforce mordor 2 points=3", "recruit mordor warband")
    table.refuses("recruit mordor warband", Illegal, "1 point is left")
    table.refuses("recruit easterlings hordes", Illegal, "not rolled")
    table.do("turn")
    table.refuses("recruit mordor hordes", Illegal, "not rolled")


def test_17_the_allies_split_a_die_without_mordors_modifiers():
    table = game("reinforce southrons 3 points=4", "recruit easterlings riders", "recruit southrons spears")
    assert table["reinforce.army", "reinforce.roll", "reinforce.left"] == ("allies", 3, 0)


def test_18_nothing_arrives_at_a_fallen_stronghold():
    table = game("capture edoras by=mordor", "reinforce rohan 5")
    table.refuses("recruit rohan riders at=edoras", Illegal, "razed")
    assert "at Edoras" in table.do("!recruit rohan riders at=edoras")
    table.do("recruit rohan riders at=helms-deep", "capture helms-deep by=mordor")
    table.refuses("recruit rohan riders", Illegal, "no stronghold left")


@pytest.mark.parametrize(
    ("events", "roll", "modified"),
    [
        ("", "mordor 3", 4),
        ("", "mordor 3 east", 2),
        ("east yes", "mordor 3", 2),
        ("east yes;capture minas-tirith by=mordor;turn", "mordor 3", 4),
        ("capture osgiliath by=mordor", "mordor 6", 8),
        ("capture dol-guldur by=elves", "mordor 1 east", -1),
        ("capture osgiliath by=mordor", "gondor 1", 0),
        ("ring denethor", "gondor 6", 8),
        ("", "rohan 3", 2),
        ("attack mordor rohan", "rohan 3", 3),
        ("capture edoras by=mordor", "rohan 3", 1),
        ("capture helms-deep by=mordor", "rohan 3", 2),
        ("enter edoras;capture isengard by=rohan", "rohan 6", 7),
        ("enter edoras;enter fangorn;capture isengard by=ents", "rohan 3", 4),
        ("set stronghold.edoras razed;set stronghold.helms-deep razed", "rohan 1", -3),
    ],
)
def test_19_to_21_modifiers(events, roll, modified):
    assert game(*filter(None, events.split(";")), f"reinforce {roll}")["reinforce.roll"] == modified


def test_modifiers_are_itemised():
    said = game("capture osgiliath by=mordor").do("reinforce mordor 3 east")
    assert "3 (+1 Dol Guldur held, +1 Osgiliath taken, -2 Gondor east of the Anduin) makes 3" in said


def test_22_a_natural_six_buys_one_element_of_any_cost():
    table = game("reinforce rohan 6 points=2", "recruit rohan behemoth")
    table.refuses("recruit rohan hordes", Illegal, "0 points")
    game("reinforce mordor 5 points=2").refuses("recruit mordor behemoth", Illegal)  # a modified 6 is not one


def test_23_the_six_is_traded_once_and_instead():
    game("reinforce companions 5").refuses("trade eagles", Illegal, "unspent 6")
    game("reinforce elves 6 points=4", "recruit elves shooters").refuses("trade eagles", Illegal)
    table = game("reinforce companions 6", "trade eagles")
    table.refuses("trade eagles", Illegal)
    table.refuses("recruit dwarves blades", Illegal)


def test_24_gandalf_the_white():
    table = game("reinforce companions 6")
    table.refuses("trade gandalf-white", Illegal, "after Gandalf the Grey")
    said = table.do("destroy gandalf-grey by=mordor", "trade gandalf-white")
    assert "at Minas Tirith, at Edoras or where Gandalf the Grey fell" in said
    assert table["element.gandalf-white"] == "on-table"


def test_25_galadriels_challenge():
    table = game("set player-turn companions", "reinforce companions 6")
    table.refuses("trade challenge-sauron", Illegal, "not in play")
    assert "no reinforcements and 1 PIP" in table.do("enter lorien", "trade challenge-sauron", "turn")
    table.refuses("reinforce mordor 4", Illegal, "challenge")
    table.do("reinforce allies 4", "pips mordor 5", "pips allies 5")
    assert table["pips.mordor", "pips.allies"] == (1, 5)
    table.do("turn")
    assert table["challenged"] == []


def test_26_eagles():
    assert "airboat, for 1 PIP" in game("reinforce companions 6").do("trade eagles")


def test_27_ents_come_one_at_a_time():
    table = game("reinforce companions 6")
    table.refuses("trade ent", Illegal, "Fangorn")
    table.do("enter fangorn")
    table.refuses("recruit companions ents-1", Illegal, "only in exchange")
    table.do("trade ent")
    assert table["element.ents-1", "element.ents-2"] == ("on-table", "waiting")
    table.do("reinforce companions 6", "trade ent", "reinforce companions 6")
    table.refuses("trade ent", Illegal, "No Ent is left")


def test_28_rangers():
    assert "woods south and north-east" in game("reinforce gondor 3").do("recruit gondor lurkers")


def test_the_free_peoples_die_is_a_setting():
    assert game("pips dwarves 2")["pips.free-peoples", "pips.companions"] == (2, None)
    assert game("set free-peoples-die no", "pips dwarves 2")["pips.free-peoples", "pips.companions"] == (None, 2)


def test_nonsense_dice():
    for command in ("!reinforce mordor 7", "!pips gondor 0", "!players 6", "!points 3"):
        game().refuses(command, Invalid)
    assert 1 <= game("pips gondor auto")["pips.gondor"] <= 6
