import pytest

from redbook.rules import Illegal
from support import Table

WAR = [f"set steps.{nation} 0" for nation in ("sauron", "isengard", "southrons", "gondor", "rohan")]
ROLLS = ["allocate 1", "roll free hhmm", "roll shadow aamhcm"]


def test_the_seats_of_each_number():
    def seats(players):
        table = Table("wotr", f"players {players}")
        return {*table.game.seats(table.state)} - {"free", "shadow", "watch"}

    assert [seats(n) for n in (2, 3, 4)] == [
        set(),
        {"witch-king", "saruman"},
        {"gondor", "rohan", "witch-king", "saruman"},
    ]


def test_the_lead_changes_hands_each_turn():
    table = Table("wotr", "players 4")
    assert table["lead.free", "lead.shadow"] == ("gondor", "witch-king")
    assert "Rohan and Saruman lead" in table.do("turn")


def test_the_order_of_actions_and_who_acts_after_a_pass():
    table, order = Table("wotr", "players 4", *ROLLS), []
    for line in ("use muster", "use army", "pass", "use army", "use muster", "use muster"):
        order.append(table["acting"])
        table.do(line)
    assert [*order, table["acting"]] == ["rohan", "saruman", "gondor", "witch-king", "gondor", "saruman", "rohan"]


def test_a_player_acts_only_with_his_own_nations():
    table = Table("wotr", "players 4", "board on", *ROLLS)
    table.refuses("advance elves by=muster", Illegal, "Rohan player's action")
    table.do("advance dwarves by=muster")
    table.refuses("march nurn gorgoroth by=army", Illegal, "Saruman player's action")
    with pytest.raises(Illegal, match="whoever plays Witch-king"):
        table.game.apply(table.state, "march nurn gorgoroth", None, table.game.seat(table.state, "saruman"))


@pytest.mark.parametrize(
    ("army", "turns", "commander"),
    [
        ("sauron:2/0/3+southrons:3/0/0", 0, "saruman"),
        ("sauron:2/1/0+southrons:3/0/0", 0, "witch-king"),
        ("sauron:2/0/0+southrons:1/0/0+isengard:1/0/0", 0, "witch-king"),
        ("sauron:2/0/0+southrons:2/0/0", 1, "saruman"),
    ],
)
def test_who_commands_a_mixed_army(army, turns, commander):
    table = Table("wotr", "players 3", "board on", *WAR, *["turn"] * turns, f"place north-ithilien {army}")
    table.do("attack north-ithilien osgiliath")
    assert table.game.question(table.state).seat == commander


def test_the_leader_meets_hunt_damage():
    table = Table("wotr", "players 4", "turn", "allocate 1", "move", "dice 6", "tile 2")
    assert table.game.question(table.state).seat == "rohan"


def test_southron_elites_are_leaders_under_saruman_in_a_team_game():
    played = [
        "board on",
        *WAR,
        "enter saruman",
        "place north-ithilien southrons:1/2/0",
        "attack north-ithilien osgiliath",
    ]
    two, three = (Table("wotr", f"players {n}", *played, "dice 111") for n in (2, 3))
    assert (two["roll.dice", "roll.target"], three["roll.dice", "roll.target"]) == ((2, 5), (2, 6))


def test_a_lone_free_peoples_player_cannot_use_a_nation_twice_running():
    table = Table("wotr", "players 3", "board on", *ROLLS, "advance elves by=muster", "use army")
    table.refuses("advance elves by=muster", Illegal, "can't act with Elves twice running")
    table.do("advance north by=muster", "use army", "advance elves by=army-muster")


def test_each_players_result():
    table = Table("wotr", "players 4", "board on", *WAR, "place pelargir gondor:0/0/0", "place edoras rohan:0/0/0")
    table.do("place west-harondor southrons:2/0/0+sauron:1/0/0", "march west-harondor pelargir")
    table.do("place lorien elves:0/0/0", "march moria dimrill-dale", "march dimrill-dale lorien", "capture angmar")
    assert table["result.saruman", "result.witch-king", "result.gondor", "result.rohan"] == (1, 1, -3, 0)
    said = table.do("set corruption 12")
    assert "Rohan is the better Free Peoples player" in said and "The Shadow players are level" in said
