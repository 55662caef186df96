"""Around the battles: what is remembered, the turn, victory, corrections and bad input."""

import random

import pytest
from msgspec import to_builtins

from redbook.rules import Ambiguous, Illegal, Invalid, Refusal
from redbook.rules.core.events import Rolled
from support import Table, play_at_random

ASSAULT = ("battle 4/1/1/0 3/0/0/0 at=ravenhill fortification=3", "hits 2", "hits 2", "take")


def offered(table):
    return [answer.command for answer in table.game.offers(table.state)]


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


def test_a_late_modifier_scores_the_round_again():
    table = Table("bofa", "battle 3 3", "dice 441", "dice 111")
    assert table["asks"] == "next"
    table.do("modify attacker roll=+1")
    assert table["asks", "damage.defender"] == ("damage", 2)
    table.do("take", "modify attacker hits=+1", "take")
    assert table["battle.defender"] == "3/0/0/1"
    table.do("modify defender dice=-1")
    assert table["asks", "roll.dice"] == ("dice", 2)


@pytest.mark.parametrize(
    ("late", "role", "hits"),
    [
        ("modify attacker roll=+1", "attacker", 3),
        ("set battle.ford yes", "attacker", 3),
        ("set battle.characters thorin", "defender", 1),
    ],
)
def test_hits_without_faces_are_asked_again_when_their_dice_change(late, role, hits):
    table = Table("bofa", "battle 4 3/0/0/2 fortification=1" if "ford" not in late else "battle 4 3/0/0/1")
    table.do("hits 3", "hits 1", "take")
    before = table["battle.defender", "battle.fortification"]
    said = table.do(late)
    assert f"The {role}'s hits came without their faces" in said and "Put the defender back to 3/0/0/" in said
    assert [a.command for a in table.game.question(table.state).answers if a.default] == [f"hits {hits}"]
    table.do(f"hits {hits}")
    assert not any(isinstance(event, Rolled) for event in table.events)
    table.do("take")
    assert table["battle.defender", "battle.fortification"] == before


@pytest.mark.parametrize("late", ["modify attacker hits=+1", "modify attacker reroll=+1", "modify attacker dice=+1"])
def test_hits_without_faces_stand_while_their_dice_do(late):
    assert Table("bofa", "battle 5 5", "hits 2", "hits 1", late)["asks"] == "damage"


def test_a_card_is_entered_late_corrected_or_taken_back():
    table = Table("bofa", "battle 3 3", "dice 611")
    assert "6 1 are taken to be black" in table.do("card attacker orcs black=2")
    table.do("card defender dwarves", "hits 0", "maneuver attacker hits=+1", "take")
    table.do("card defender regroup late")
    assert table["asks", "out.defender", "battle.defender"] == ("next", [], "3/0/0/2")
    table.do("card attacker none", "take", "retreat")
    assert table["out.attacker", "battle.defender"] == ([], "3/0/0/1")


def test_bolgs_fall_is_not_forgotten_after_an_advance():
    table = Table("bofa", "battle 3 1 side=free bolg", "hits 2", "hits 0", "take", "advance")
    assert "Bolg lost his army" in table.game.reminders(table.state)[0]


def test_the_turns_reminder_moves_on_from_fate_to_the_bats():
    table = Table("bofa")
    for command, first in (("fate +1", "Great Bats come to 6"), ("turn", "only the last counts")):
        table.do(command)
        assert first in table.game.reminders(table.state)[0]


def test_a_fallen_fortification_does_not_teach_its_strength():
    table = Table("bofa", "battle 3 3 at=ravenhill fortification=0", "cancel")
    assert table["printed.ravenhill", "fortification.ravenhill"] == (None, 0)


def test_a_misspelt_settlement_is_pointed_out():
    assert "Did you mean Ravenhill?" in Table("bofa").do("capture Ravenhll")
    assert "Did you mean" not in Table("bofa").do("capture Tower")


@pytest.mark.parametrize(("army", "expected"), [("5/0/0", 1.667), ("5/0/2", 2.317), ("5/0/5", 2.778)])
def test_luck_is_measured_against_the_mean(army, expected):
    table = Table("bofa", f"battle {army} 1", "hits 4")
    (rolled,) = [event for event in table.events if isinstance(event, Rolled)]
    assert (rolled.side, rolled.got, rolled.expected) == ("shadow", 4, pytest.approx(expected, abs=5e-4))


def test_dice_due():
    table = Table("bofa", "capture camp")
    table.refuses("territory yes", Invalid)
    table.do("capture dale")
    assert table["dice.free", "dice.shadow"] == (5, 6) and offered(table) == ["territory yes", "territory no"]
    table.do("territory yes", "capture lower", "enter thorin", "enter beorn")
    assert "Free Peoples 6, Shadow 7" in table.do("turn")
    table.refuses("bats 8", Illegal)
    assert "3 Great Bats and 4 Leadership tokens" in table.do("bats 3")
    table.do("retake dale")
    assert table["dice.shadow"] == 6 and offered(table) == ["territory yes", "territory no"]


def test_characters_wait_for_fate():
    table = Table("bofa", "learn bilbo=2 thorin=4")
    table.refuses("enter bilbo", Illegal, "Fate 2")
    table.refuses("enter bolg", Illegal, "settlement")
    assert "Bilbo can now enter" in table.do("fate +3") and table["available"] == ["bilbo"]


@pytest.mark.parametrize(
    ("commands", "winner", "victory"),
    [
        (["capture ravenhill", "capture eastern", "capture camp"], "shadow", "points"),
        (["capture gate", "learn gate=at-once"], "shadow", "gate"),
        (["learn gate=turn-end", "capture gate", "turn"], "shadow", "gate"),
        (["set fate 13", "fate +3"], "free", "fate"),
        (["battle 1/0/0/1 3 bolg", "hits 0", "hits 1", "take", "kill bolg"], "free", "bolg"),
        (["capture ravenhill", "enter beorn"], "free", "beorn"),
        (["annihilate"], "free", "annihilation"),
    ],
)
def test_every_victory(commands, winner, victory):
    table = Table("bofa", *commands[:-1])
    assert table["winner"] is None
    table.do(commands[-1])
    assert table["winner", "victory"] == (winner, victory)
    table.refuses("turn", Illegal, "over")


def test_beorn_counts_the_points_only_as_he_enters():
    assert Table("bofa", "capture ravenhill", "capture camp", "enter beorn", "retake camp")["winner"] is None


def test_the_table_is_asked_about_the_gate():
    table = Table("bofa", 'capture "Front Gate" fortified')
    assert table["asks", "winner"] == (None, None)
    assert offered(table) == ["learn gate=at-once", "learn gate=turn-end", "learn gate=points"]
    table.do("learn gate=points", "turn")
    assert table["winner", "vp.shadow"] == (None, 4) and not offered(table)
    assert Table("bofa", "learn gate=turn-end", "capture gate", "retake gate", "turn")["winner"] is None


@pytest.mark.parametrize(
    ("won", "correction"),
    [("set fate 15", "set fate 14"), ("enter beorn", "set in-play none"), ("!kill bolg", "set eliminated none")],
)
def test_a_correction_reopens_the_game(won, correction):
    table = Table("bofa", won)
    assert table["winner"] == "free"
    table.do(correction)
    assert table["winner"] is None


def test_correcting_the_starting_tokens_keeps_what_was_spent():
    table = Table("bofa", "learn ring=3", "battle 2 2 bilbo", "hits 1", "hits 0", "bilbo", "learn ring=2")
    assert table["tokens.ring"] == 1


def test_settlements_by_name():
    table = Table("bofa", "capture camp", "capture Bob[/]", "capture E")
    assert table["captured", "vp.shadow"] == (["camp", "Bob[/]", "E"], 6)
    table.refuses("capture CAMP", Invalid, "already")
    table.refuses("retake ravenhill", Invalid)
    Table("bofa", "capture Ravenspur").refuses("capture raven", Ambiguous)


@pytest.mark.parametrize("armies", ["2/3/0/0 1", "0 1", "1/0/0/0/0 1", "21 1", "-1 1", "x 1", "1 1 fortification=-1"])
def test_nonsense_cannot_be_forced(armies):
    Table("bofa").refuses(f"!battle {armies}", Invalid)


def test_no_edit_of_one_figure_breaks_the_game():
    table = Table("bofa", *ASSAULT, "fight", "card attacker orcs", "dice 61111", "set battle.characters bilbo,thorin")
    game, rng = table.game, random.Random(1)

    def places(holder):
        for key, value in holder.items():
            yield holder, key
            yield from places(value) if isinstance(value, dict) else ()

    accepted = 0
    for holder, key in [*places(data := to_builtins(table.state))]:
        kept = holder[key]
        for holder[key] in (0, 5, 20, True, None, "free", "won", "eagles", [6], ["wargs"], {}):
            try:
                table.state = game.carry_out(game.read_state(data), lambda play: None).state
            except Refusal:
                continue
            accepted += 1
            for _ in range(3):
                assert game.table(table.state) and game.figures(table.state)
                if question := game.question(table.state):
                    table.do(rng.choice([a.command for a in question.answers if a.default or a.key == "space"]))
        holder[key] = kept
    assert accepted > 100


@pytest.mark.parametrize("seed", range(4))
def test_random_play(seed, path):
    def invariant(table):
        assert table["roll.dice"] in (None, 1, 2, 3, 4, 5)
        assert table["winner"] or (table["vp.shadow"] < 10 and table["fate"] < 15)
        assert not (table["asks"] and table["battle.result"])

    samples = ["4/1/1/0", "5/2/2/3", "1/1/0/1", "7/0/1", "2/0/0/4", "Bob[/]", 'a.b "c"', "65", "123", "6"]
    setup = ["battle 5/1/1/0 5/1/1/0 at=ravenhill fortification=3 bilbo bolg thorin"]
    assert len(play_at_random(path, "bofa", seed, samples, setup, invariant)) > 30
