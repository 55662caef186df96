import pytest

from redbook.rules import Illegal, Invalid
from support import Table, play_at_random

ROLLED = ("allocate 1", "roll free ccmw", "roll shadow camehy")


def test_declaring_in_a_haven_heals_once_a_turn_and_activates():
    table = Table("wotr", "set corruption 3", "set region folde", "set progress 1", "declare edoras")
    assert table["corruption", "progress", "hidden"] == (2, 0, True) and "rohan" in table["active"]
    table.refuses("declare edoras", Illegal)
    table.do("capture edoras", "turn", "declare edoras")
    assert table["corruption"] == 2


@pytest.mark.parametrize(
    ("before", "command", "first"),
    [
        (["set hidden no"], "declare rivendell", "set hidden yes"),
        (["set hidden no"], "move", "hide"),
        (["advance gondor"], "declare rivendell", "turn"),
        (["set region dagorlad", "set progress 1"], "mordor", "declare morannon"),
        ([], "enter saruman", "advance isengard"),
        ([], "enter aragorn", "separate strider"),
    ],
)
def test_a_forgotten_entry_is_offered(before, command, first):
    table = Table("wotr", *before)
    assert table.refuses(command, Illegal).first.command == first
    assert table.do(first, command)


def test_separation_reaches_progress_plus_the_highest_level():
    # Rivendell to Bree is 3 regions.
    table = Table("wotr", "set progress 1")
    table.refuses("separate merry to=bree", Illegal, "3 regions")
    table.do("separate merry gimli to=bree")
    assert table["in-play"] == ["gimli", "merry"] and "north" not in table["active"]  # a Town


@pytest.mark.parametrize(
    ("name", "active"), [("boromir", True), ("pippin", True), ("gimli", False), ("strider", False)]
)
def test_only_an_able_companion_activates_a_nation(name, active):
    assert ("gondor" in Table("wotr", f"separate {name}", f"arrive {name} pelargir")["active"]) is active


def test_in_mordor_separation_and_a_lost_hobbit_are_final():
    assert Table("wotr", "set mordor 0", "separate gimli", "kill merry")["eliminated"] == ["gimli", "merry"]


def test_dice_come_and_go_with_characters_from_the_next_turn():
    table = Table("wotr", "separate strider", "enter aragorn", "advance isengard", "enter saruman")
    assert (
        table["dice.free", "dice.shadow", "in-play"] == (4, 7, ["aragorn", "saruman"]) and "gondor" in table["active"]
    )
    table.do("turn", "kill saruman")
    assert table["dice.free", "dice.shadow"] == (5, 8)
    table.do("kill gandalf", "enter gandalf-white", "turn")
    assert table["dice.free", "dice.shadow"] == (6, 7)


@pytest.mark.parametrize("name", ["gandalf-white", "witch-king", "mouth"])
def test_latecomers_have_conditions(name):
    Table("wotr").refuses(f"enter {name}", Illegal, "needs")


def test_hiding_in_mordor_is_not_idling():
    assert Table("wotr", "set mordor 1", "set hidden no", "hide", "turn")["corruption"] == 0


def test_action_dice_alternate_and_the_last_come_in_a_row():
    table = Table("wotr", *ROLLED)
    assert table["action", "hunt.eyes"] == ("free", 2)
    table.do("pass")
    table.refuses("pass", Illegal, "fewer")
    table.do("use army", "use will", "use muster", "use character", "use event", "use character", "use character")
    table.do("use muster")
    assert table["action", "unused.free", "unused.shadow"] == ("shadow", [], ["army-muster"])


def test_action_dice_never_block_an_entry_and_can_be_dropped():
    assert Table("wotr", *ROLLED, "advance sauron", "capture dale", "drop")["action", "hunt.eyes"] == (None, 2)


def test_an_action_roll_must_fit_the_dice():
    Table("wotr").refuses("roll free ccma", Invalid, "no Army face")
    Table("wotr", "allocate 2").refuses("roll shadow cccccc", Illegal, "5 are rolled")
    assert Table("wotr", "allocate 2", "eyes 2", "roll shadow ccc")["hunt.eyes"] == 4
    assert Table("wotr", "allocate 2", "eyes 2", "roll shadow cccyy")["hunt.eyes"] == 4


def test_a_ring_changes_a_die():
    table = Table("wotr", *ROLLED)
    table.refuses("ring free change=muster to=will", Illegal)
    table.do("ring free change=muster to=event", "ring shadow change=army to=eye")
    assert table["unused.free", "hunt.eyes", "action"] == (["character", "character", "event", "will"], 3, "free")
    assert table["rings.free", "rings.shadow"] == (2, 0)


def test_every_figure_can_be_set_to_what_it_is():
    from redbook.rules.core.figures import spell_value

    table = Table("wotr", "allocate 1", "besiege 5/0/1 2/0/0 lorien", "battle 3/1/0 2/0/0 field", "set hunt.drawn 3,Er")
    before = table.game.table(table.state)
    for figure in table.game.figures(table.state):
        table.do(f"set {figure.key} {spell_value(figure.value)}")
    assert table.game.table(table.state) == before


@pytest.mark.parametrize("seed", range(8))
def test_random_play(seed, path):
    def invariant(table):
        tiles = table["hunt.pool"] + table["hunt.drawn"] + table["hunt.removed"] + table["hunt.waiting"]
        standard = [tile for tile in tiles if tile in ("3", "2", "2r", "1", "1r", "0r", "Er")]
        assert sorted(standard) == sorted("3 3 3 2 2 2r 1 1 1r 1r 0r 0r Er Er Er Er".split())  # noqa: SIM905
        assert len(tiles) <= 24 and 0 <= table["corruption"] <= 12 and table["mordor"] in (None, *range(6))
        assert all(0 <= value <= 3 for key, value in table.items() if key.startswith(("steps.", "rings.")))
        assert table["guide"] in (table["companions"] or ["gollum"])

    samples = ["4/2/2", "2/1/1", "1/0/0", "5/5/5/1", "1/1", "66", "531", "3,Er", "0,-1", "none", "ccmw", "Bob[/]"]
    setup = ["set mordor 0", "special Ds"] if seed % 4 == 3 else []
    assert len(play_at_random(path, "wotr", seed, samples, setup, invariant, commands=250)) > 30


def test_joining_a_game_draws_what_must_follow():
    table = Table("wotr", "set steps.gondor 0", "set in-play aragorn")
    assert "gondor" in table["active"] and "strider" not in table["companions"]
