"""What each entry of a battle tells the table to do, and what it leaves behind."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.bofa.battle import scoring
from redbook.rules.core.events import Reminded, Rolled
from screenless import Desk

QUIET = ("hits 0", "hits 0")


def fight(armies, *commands):
    return Desk("bofa", f"battle {armies}", *commands)


@pytest.mark.parametrize(
    ("armies", "commands", "said"),
    [
        ("4 3", ["dice 5611"], "Attacker rolls 5 6 1 1. Attacker (Shadow) scores 2 hits."),
        ("2/0/1 3", ["dice 11", "dice 5"], "Attacker re-rolls 5. Attacker (Shadow) scores 1 hit."),
        ("4 3", ["card attacker orcs black=1"], "Attacker (Shadow) plays Orcs: 1 black, 3 white."),
        ("4 3", ["card defender event"], "Defender (Free Peoples) plays an Event."),
        (
            "4 3",
            ["card attacker orcs", *QUIET, "fight", "card attacker regroup"],
            "Attacker (Shadow) plays Regroup. Back in hand: Orcs.",
        ),
        ("4 3", ["card attacker regroup"], "Attacker (Shadow) plays Regroup."),
        ("2 3", ["dice 11", "card attacker orcs"], "Attacker (Shadow) plays Orcs: 2 black, 0 white."),
        ("2 3", ["dice 11", "card attacker bats"], "Attacker (Shadow) plays Great Bats."),
        (
            "4 3",
            ["modify defender dice=1 roll=2 rerolls=3 reroll=4 hits=-5"],
            "Defender (Free Peoples) this round: +1 dice, +2 on the roll, +3 re-rolls, +4 on the re-roll, -5 hits.",
        ),
        ("4 3", ["hits 1", "maneuver attacker cancels=2"], "Attacker (Shadow) triggers its maneuver: cancels 2."),
        (
            "5 3/1 fortification=1",
            ["hits 5", "hits 1", "take"],
            "The fortification takes 1 and falls. Attacker takes 1: now 5/0/0/1. "
            "Defender takes 4: remove 1 ordinary unit, now 2/1/0/2.",
        ),
        ("5 3 fortification=3", ["hits 2", "hits 0", "take"], "The fortification takes 2 and stands at 1."),
        ("3/3 5", ["hits 0", "hits 4", "take"], "Attacker takes 4: remove 1 Great Orc, now 2/2/0/2."),
        (
            "3 3/1/0/2",
            ["hits 0", "hits 1", "lose defender two-dice"],
            "Defender will remove 1 Dwarf Veteran, leaving 2/0/0/0.",
        ),
        (
            "3 3/1/0/2",
            ["hits 0", "hits 1", "lose defender two-dice", "take"],
            "Attacker takes 1: now 3/0/0/1. Defender takes 0: remove 1 Dwarf Veteran, now 2/0/0/0.",
        ),
        ("3 3/0/0/2", [*QUIET, "lose defender ordinary"], "Defender removes 1 ordinary unit, leaving 2/0/0/0."),
        ("3 3 bolg", ["hits 0", "hits 1", "bodyguard", "take"], "No damage gets through."),
        (
            "3 3 bolg",
            ["hits 0", "hits 1", "bodyguard tokens=3"],
            "Bolg's Bodyguard prevents all the damage. Spend a Bodyguard token: 2 left.",
        ),
        (
            "3 3 bilbo",
            ["hits 1", "hits 0", "bilbo"],
            "Bilbo's ring prevents up to 2 damage. Spend a Ring token. Take Bilbo off the board.",
        ),
        ("3 3 ford", [*QUIET, "fight"], "Round 2: 3/0/0/0 against 3/0/0/0. The attacker no longer needs a 6."),
        ("3 3 uphill", [*QUIET, "fight"], "Round 2: 3/0/0/0 against 3/0/0/0."),
        ("3 3", [*QUIET, "fight"], "Round 2: 3/0/0/0 against 3/0/0/0."),
        ("3 3", ["card defender regroup", *QUIET, "retreat"], "The defender retreats: 3/0/0/0 against 3/0/0/0."),
        (
            "3 2/2",
            [*QUIET, "rout cost=1"],
            "Units lost in a rout: 1. Defender: remove 1 Dwarf Veteran. "
            "The defender is routed: 3/0/0/0 against 1/1/0/0.",
        ),
        ("3 3", ["finish 2 0", "advance"], "The attacker advances with 2/0/0/0."),
    ],
)
def test_the_log_says_what_to_do_on_the_board(armies, commands, said):
    assert fight(armies, *commands[:-1]).do(commands[-1]).removeprefix("Bodyguard tokens at the start: 3. ") == said


@pytest.mark.parametrize(
    ("armies", "commands", "reminded"),
    [
        ("5 5", [], []),
        ("3 3", [*QUIET, "retreat"], ["Regroup"]),
        ("3 3", [*QUIET, "rout"], ["your rulebook"]),
        ("3 3 bolg thorin", ["finish 1 0"], ["Thorin lost"]),
        ("3 3", ["card attacker orcs black=1", "dice 511"], ["black die hit"]),
        ("3 3", ["card attacker orcs black=1", "dice 155"], []),
        ("3 3", ["dice 111", "modify attacker dice=+1"], ["enter them again"]),
        (
            "3 3 fortification=1",
            ["dice 611", "dice 111", "take", "modify attacker hits=-1"],
            ["worked out again", "fortification back to 1"],
        ),
        (
            "3 3",
            ["dice 611", "dice 111", "take", "modify defender hits=+1"],
            ["worked out again", "defender back to 3/0/0/0"],
        ),
        ("3 3", ["dice 611", "dice 111", "take", "modify defender roll=+1"], []),
        (
            "4/0/0/3 1",
            ["finish 4/0/0/3 0", "advance 3/0/0/1"],
            ["1/0/0/2 has more damage than units: remove 1 ordinary unit"],
        ),
    ],
)
def test_reminders_come_only_when_they_apply(armies, commands, reminded):
    texts = [event.text for event in Desk("bofa", f"battle {armies}", *commands).happened(Reminded)]
    assert len(texts) == len(reminded) and all(map(str.__contains__, texts, reminded))


@pytest.mark.parametrize(
    ("before", "line", "sort", "saying"),
    [
        ([], "battle 0 3", Invalid, "needs a unit"),
        ([], "battle 21 3", Invalid, "20 at most"),
        ([], "battle 2/0/0/3 3", Illegal, "casualties are due"),
        (["set eliminated thorin"], "battle 3 3 thorin", Illegal, "eliminated"),
        (["battle 3 3"], "card attacker event black=1", Invalid, "Only a unit card"),
        (["battle 3 3"], "card attacker orcs black=4", Invalid, "rolls 3"),
        (["battle 3 3"], "card attacker great-orcs", Illegal, "no Great Orcs"),
        (["battle 3 3"], "strokes roll", Invalid, "needs Thorin"),
        (["battle 3 3"], "maneuver attacker", Illegal, "black die"),
        (["battle 3 3", "card attacker event", "hits 3"], "maneuver attacker", Illegal, "black die"),
        (["battle 3/0/1 3", "dice 611"], "hits 0", Invalid, "1 to 2 hits"),
        (["battle 3 3 bilbo", "hits 0", "hits 1"], "bilbo", Illegal, "no new damage"),
        (["battle 3 3 bolg", "hits 1", "hits 0"], "bodyguard", Illegal, "no new damage"),
        (["battle 3 3 bilbo", "hits 1", "hits 0"], "bilbo tokens=0", Illegal, "No Ring token"),
        (
            ["battle 2/1 3", "hits 1", "hits 1", "lose attacker ordinary"],
            "lose attacker ordinary",
            Invalid,
            "no ordinary",
        ),
        ([], "advance", Invalid, "No attacker"),
        (["battle 3 3", "finish 0 1"], "advance", Invalid, "No attacker"),
        (["battle 6 3", "finish 6 0"], "advance", Illegal, "5 units at most"),
        (["battle 3 3", "finish 3 0"], "advance 0", Invalid, "no part"),
        (["battle 3 3", "finish 3/1 0"], "advance 3/0", Invalid, "no part"),
        ([], "stack 7/1 two-dice=2", Invalid, "1 two-dice unit"),
    ],
)
def test_what_cannot_be_done(before, line, sort, saying):
    Desk("bofa", *before).refuses(line, sort, saying)


@pytest.mark.parametrize(
    ("ending", "result", "free", "shadow", "walls"),
    [
        ("finish 2/0/0/3 1", "ceased", "1/0/0/0", "1/0/0/1", 2),
        ("finish 2 1 retreated fortification=1", "retreated", None, "2/0/0/0", 1),
        ("finish 0 1/0/0/1", "held", "1/0/0/1", None, 2),
        ("finish 2 1/0/0/2 retreated", "won", None, "2/0/0/0", 2),
        ("rout cost=3", "routed", None, "3/0/0/0", 2),
    ],
)
def test_what_each_ending_leaves_at_a_settlement(ending, result, free, shadow, walls):
    table = fight("3 3 at=camp fortification=2", *QUIET, ending)
    keys = table.game.table(table.state)
    assert [keys.get(key) for key in ("battle.result", "free.camp", "shadow.camp", "fortification.camp")] == [
        result,
        free,
        shadow,
        walls,
    ]


def test_an_open_settlement_stays_unfortified_unless_walls_are_entered():
    assert fight("3 3 at=camp", "cancel").state.places["camp"].fortification is None
    assert fight("3 3 at=camp", "cancel", "capture camp")["vp.shadow"] == 2
    assert fight("3 3 at=camp", "finish 3 3 fortification=1", "capture camp")["vp.shadow", "printed.ravenhill"] == (
        4,
        None,
    )
    assert fight("3 3 at=camp fortification=1", "finish 3 3 fortification=0", "capture camp")["vp.shadow"] == 4
    assert Desk("bofa", "learn ravenhill=4", "battle 3 3 at=ravenhill fortification=2")["printed.ravenhill"] == 4
    assert Desk("bofa", "!battle 3 3 at=ravenhill")["battle.fortification"] == 0
    assert (
        Desk("bofa")
        .do("battle 3 2 at=camp fortification=1")
        .startswith("Battle at Camp: Shadow 3/0/0/0 against 2/0/0/0 behind")
    )
    assert Desk("bofa").do("battle 3 2") == "Battle: Shadow 3/0/0/0 against 2/0/0/0."
    assert Desk("bofa").words("battle 3 3", "at")[:2] == ["Eastern Spur", "Ravenhill"]


def test_old_damage_is_never_more_than_the_units():
    assert fight("3 4/0/0/4 at=camp", "cancel", "battle 3 2 at=camp")["battle.defender"] == "2/0/0/2"
    assert fight("20 3/3/20/3")["battle.attacker", "battle.defender"] == ("20/0/0/0", "3/3/20/3")


def test_taking_a_settlement_clears_the_other_sides_army():
    table = fight("3 2 at=camp", "cancel", "capture camp")
    assert (table.state.places["camp"].free, table["shadow.camp"]) == (None, "3/0/0/0")
    assert table.after("retake camp").state.places["camp"].shadow is None
    assert fight("3 2 at=camp side=free", "finish 3 0", "advance")["captured", "free.camp"] == ([], "3/0/0/0")
    assert fight("3/0/0/2 2 at=camp", "finish 3/0/0/2 0", "advance 1/0/0/2").state.places["camp"].shadow is None
    assert fight("5 1", "finish 5 0", "advance")["captured"] == []


def test_a_character_named_in_a_battle_is_in_play_until_he_falls():
    table = fight("3 3 thorin bolg")
    assert len(table.warnings) == 2 and table["dice.free"] == 6
    assert table.after("kill thorin")["battle.characters"] == ["bolg"]
    assert not table.after("cancel", "battle 3 3 bolg").warnings


@pytest.mark.parametrize(
    ("army", "black", "throws", "hit"),
    [
        ("4", 2, ["hits 2"], None),
        ("4", 2, ["hits 3"], True),  # two white dice can't make three hits
        ("4", 0, ["hits 4"], False),
        ("4/0/2", 1, ["dice 1116", "hits 2"], None),
        ("4/0/2", 1, ["dice 1116", "hits 3"], True),
        ("4/0/2", 1, ["dice 1116", "hits 1"], False),
        ("4/0/2", 1, ["dice 1116", "dice 15"], False),
    ],
)
def test_a_total_settles_whether_a_black_die_hit_where_it_can(army, black, throws, hit):
    assert (
        scoring.black_hit(fight(f"{army} 3", f"card attacker orcs black={black}", *throws).state.battle, "attacker")
        is hit
    )


def test_a_maneuver_stays_with_its_card():
    table = fight(
        "3 5", "card attacker orcs", "hits 1", "hits 0", "maneuver attacker hits=+2", "card attacker orcs black=1"
    )
    assert table["damage.defender"] == 3 and table.after("card attacker wargs")["damage.defender"] == 1
    table.do("card attacker event black=0", "!maneuver attacker hits=+1")
    assert (table.state.printed.black, [*table.state.printed.maneuvers]) == ({"orcs": 1}, ["orcs"])
    assert fight("3 3", "card attacker orcs", "card attacker none")["roll.black"] == 0


def test_a_smaller_army_does_not_teach_a_card_fewer_black_dice():
    table = fight("4 3", "card attacker orcs black=4", "cancel", "battle 2 3", "card attacker orcs black=2")
    assert table.state.printed.black == {"orcs": 4}


def test_damage_is_never_below_nothing_and_a_bat_adds_only_to_the_shadows():
    table = fight("3 3 side=free", "hits 1", "hits 1", "vampire")
    assert table["damage.attacker", "damage.defender"] == (2, 1) and not table.after("card attacker archers").warnings
    table.do("modify defender hits=-1", "modify attacker hits=-3")
    assert table["damage.attacker", "damage.defender"] == (0, 0)
    table = fight("3 3", "hits 1", "hits 1", "maneuver attacker cancels=3", "maneuver defender cancels=3")
    assert table["damage.attacker", "damage.defender"] == (0, 0)
    assert fight("3 3", "bats 0", "hits 1", "hits 0", "!vampire")["tokens.bats"] == 0


def test_casualties_are_offered_with_what_they_leave():
    table = fight("4/2 3", "hits 0", "hits 3")
    assert table.notes("lose attacker") == {"ordinary": "leaves 3/2/0/1", "two-dice": "leaves 3/1/0/1"}
    assert [choice.label for choice in table.choices("lose attacker")] == ["Ordinary unit", "Great Orc"]
    assert table.words("lose defender") == ["ordinary"]
    table.do("lose attacker great-orcs", "lose attacker dwarf-veterans", "lose attacker ordinary", "take")
    assert table["battle.attacker"] == "1/0/0/0"


def test_each_sides_cards():
    table = fight("3 3")
    assert table.words("card attacker") == [
        "regroup",
        "event",
        "orcs",
        "great-orcs",
        "goblins",
        "wargs",
        "great-bats",
        "none",
    ]
    units = ["elven-archers", "elven-spearmen", "dwarves", "dwarf-veterans", "lake-men", "eagles"]
    assert (
        table.words("card defender")[2:-1] == units
        and table.after("card defender spearmen")["card.defender"] == units[1]
    )
    assert table.words("card defender dwarves", "black") == [*"0123"]


def test_luck_keeps_the_faces_of_both_throws():
    (rolled,) = fight("2/0/1 3", "dice 61", "dice 2").happened(Rolled)
    assert (rolled.got, rolled.faces) == (1, (6, 1, 2))
    assert fight("3 4", "auto", "auto").state.dice_rolled == 7


def test_the_stacking_limit_is_five():
    assert Desk("bofa").do("stack 5") == "The army stands at 5/0/0/0."
    assert (
        Desk("bofa")
        .do("stack 7/3/0/4 two-dice=1")
        .endswith("2 units, which cancels 4 damage. The army stands at 5/2/0/0.")
    )
