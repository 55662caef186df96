"""Rules 1 to 15 of the scenario's 79: seats, the turn, strongholds and marches."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.hott.content.armies import ARMIES, FACTIONS, faction_of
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
