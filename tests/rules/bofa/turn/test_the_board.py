"""The turn, Fate, the characters and the players' own copy, at both sides of each limit."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.bofa.state.combat import Maneuver
from redbook.rules.bofa.state.position import Printed
from redbook.rules.core.events import Began, Reminded
from screenless import Desk

TWO = ("capture camp", "capture dale")


def game(*commands):
    return Desk("bofa", *commands)


def test_a_turn_gives_the_action_dice_and_takes_the_bats_off():
    table = game("bats 2")
    assert table.do("turn") == "Turn 2 begins. Action dice: Free Peoples 5, Shadow 6."
    assert table["tokens.bats"] is None and table.happened(Began)[0].chapter == "Turn 2"
    assert "takes 7 if" in game(*TWO).do("turn")
    assert game("fate +15", "!turn")["turn"] == 2


def test_fate_runs_from_0_to_15_and_says_who_is_reached():
    table = game("learn bilbo=2 thorin=3")
    table.refuses("fate -1", Invalid, "start")
    assert table.do("fate +2") == "Fate advances to 2. Bilbo can now enter play."
    assert table.do("fate +1") == "Fate advances to 3. Thorin can now enter play."
    assert table.do("fate -5") == "Fate goes back to 0."
    table.after("fate +14", "fate +3").refuses("!fate +1", Invalid, "end")


def test_bats_and_leadership_tokens_come_to_the_shadows_dice():
    table = game()
    assert table.notes("bats") == {str(n): f"and {6 - n} Leadership token{'' if n == 5 else 's'}" for n in range(7)}
    assert table.do("bats 2").endswith("4 Leadership tokens.") and table.do("bats 6").endswith("0 Leadership tokens.")
    table.refuses("bats 7", Illegal, "come to 6")
    assert " 0 Leadership" in table.do("!bats 7") and game(*TWO, "territory yes", "bats 7")["tokens.bats"] == 7


def test_a_capture_cannot_break_a_pair_and_a_loss_cannot_make_one():
    def pair(*commands):
        return game(*TWO, "capture fallen-bridge", *commands).state.two_in_a_territory

    assert [pair("territory yes", then) for then in ("capture lower-slopes", "retake camp")] == [True, None]
    assert [pair("territory no", then) for then in ("capture lower-slopes", "retake camp")] == [None, False]
    game("capture camp", "territory no").refuses("territory yes", Invalid, "fewer than two")
    assert game("capture camp", "set territory yes")["dice.shadow"] == 6 and "7 action" in game(*TWO).do(
        "territory yes"
    )


def test_characters_enter_once_and_fall_once():
    table = game(*TWO, "capture fallen-bridge")
    assert (
        table.do("enter eagles") == "The Eagles enter play." and table.do("kill eagles") == "The Eagles are eliminated."
    )
    assert table.do("enter thorin").startswith("Thorin enters play. The Free Peoples are due 6")
    assert table.do("enter beorn") == "Beorn enters play." and table.do("kill beorn") == "Beorn is eliminated."
    assert table.after("retake camp", "!enter beorn")["winner"] is None
    table.refuses("enter thorin", Invalid, "already")
    table.refuses("enter eagles", Illegal, "eliminated")
    table.refuses("kill eagles", Invalid, "already")
    assert table.refuses("kill bilbo", Illegal, "not in play").first.command == "enter bilbo"
    game().refuses("enter bolg", Illegal, "taken a settlement")


def test_settlements_are_offered_by_who_holds_them():
    table = game("capture ravenhill", "capture Tower")
    assert table.notes("retake") == {"ravenhill": "4 VP, fortification ?", "Tower": "2 VP"}
    assert "camp" in table.words("capture") and "ravenhill" not in table.words("capture")
    assert table.after("retake tower")["captured"] == ["ravenhill"] and "new to this game" in table.do("capture Mill")
    assert "Camp is captured: +2, Shadow 8 VP." in table.do("capture ca") and len(table.happened(Reminded)) == 1
    assert "sources differ" in game().do("capture gate") and "only scores" in game("learn gate=points").do(
        "capture gate"
    )


def test_there_are_forty_settlements_at_most():
    table = game(*(line for n in range(33) for line in (f"capture {n:02}x", f"retake {n:02}x")))
    table.refuses("capture Tower", Invalid, "40")
    assert table.after("capture camp")["vp.shadow"] == 2


def test_each_figure_of_the_players_copy_is_kept_under_its_own_name():
    figures = {"bilbo": 3, "thorin": 6, "eagles": 9, "beorn": 12, "ring": 2, "bodyguard": 4, "rout": 1}
    figures |= {"eastern-spur": 5, "ravenhill": 7, "front-gate": 8, "gate": "at-once"}
    table = game(" ".join(["learn", *(f"{name}={value}" for name, value in figures.items())]))
    assert {name: table[f"printed.{name}"] for name in figures} == figures
    assert table.do("learn ring=2 rout=3") == "Units lost in a rout: 3."
    assert table.do("learn gate=at-once") == "The Front Gate wins at once." and "No figure" in table.do("learn")
    assert table.after("battle 3 5", "hits 0", "hits 0", "rout cost=1")["printed.rout", "battle.defender"] == (
        3,
        "4/0/0/0",
    )


@pytest.mark.parametrize(
    ("commands", "left"),
    [
        (["set tokens.ring 1", "learn ring=3"], 1),
        (["learn ring=3", "set tokens.ring 1", "learn ring=0"], 0),
        (["learn ring=1", "set tokens.ring 20", "learn ring=2"], 20),
    ],
)
def test_tokens_that_were_counted_stay_counted(commands, left):
    assert game(*commands)["tokens.ring"] == left


def test_cards_are_remembered_one_by_one():
    table = game("battle 4 4", "card attacker orcs black=1", "hits 1")
    memory, before = table.game.memory, table.state
    kept = Printed(rout=2, black={"wargs": 3, "orcs": 4}, maneuvers={"wargs": Maneuver(1)})
    after = table.after("card attacker orcs black=2", "maneuver attacker cancels=1", "learn ring=1").state
    both = Printed(1, rout=2, black={"wargs": 3, "orcs": 2}, maneuvers={"wargs": Maneuver(1), "orcs": Maneuver(0, 1)})
    assert memory.keep(kept, before, after) == both and memory.lesson(after) != memory.lesson(before)
    assert memory.keep(both, after, before).maneuvers == kept.maneuvers
    assert memory.begin(both, table.game.new(1)).printed == both and memory.file == "bofa"
