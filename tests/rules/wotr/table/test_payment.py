import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Rolled
from support import Table


def rolled(free="ccmw", shadow="caamhe", *played):
    return Table("wotr", "board on", *played, "allocate 1", f"roll free {free}", f"roll shadow {shadow}")


def test_a_deed_and_its_die_are_one_entry():
    table = rolled()
    assert table.do("advance elves by=muster").startswith("Free Peoples action: Muster. The Elves advance")
    assert table["unused.free", "action", "steps.elves"] == (["character", "character", "will"], "shadow", 2)


def test_a_deed_without_by_spends_nothing():
    table = rolled()
    table.do("advance elves", "march nurn gorgoroth")
    assert len(table["unused.free"]) == 4 and len(table["unused.shadow"]) == 6


@pytest.mark.parametrize(
    ("free", "line", "spent"),
    [
        ("mhwc", "advance elves", "muster"),
        ("ehwc", "advance elves", "army-muster"),
        ("eewc", "advance elves", "will"),
        ("mhwc", "move", "character"),
        ("mhwc", "march dale northern-rhovanion", "army-muster"),
        ("mewc", "march dale northern-rhovanion", "character"),
        ("mewc", "march bree weather-hills", "will"),
    ],
)
def test_the_cheapest_die_pays(free, line, spent):
    table = rolled(free)
    before = table["unused.free"]
    table.do(f"{line} by=cheapest")
    before.remove(spent)
    assert table["unused.free"] == before


def test_the_die_can_be_changed_or_given_back():
    table = rolled()
    table.do("advance elves by=cheapest", "pay will")
    assert table["unused.free", "action"] == (["character", "character", "muster"], "shadow")
    table.refuses("pay character", Illegal, "couldn't have paid")
    table.do("pay none")
    assert len(table["unused.free"]) == 4 and table["action", "steps.elves"] == ("free", 2)


def test_a_wrong_die_is_refused():
    table = rolled()
    table.refuses("advance elves by=character", Illegal, "It takes Muster, Army/Muster or Will of the West")
    table.refuses("march bree weather-hills by=character", Illegal, "which has no Leader or Character")
    table.refuses("advance elves by=army-muster", Invalid, "dice left are")
    assert table.refuses("advance sauron by=muster", Illegal, "action of the Free Peoples").first.command == "pass"
    Table("wotr").refuses("advance sauron by=muster", Invalid, "No action roll")


def test_with_no_die_to_pay_the_deed_stands_with_a_warning():
    table = rolled("ccce")
    table.do("advance elves by=cheapest")
    assert table["steps.elves"] == 2 and "No unused die" in table.warnings[0]


def test_acting_out_of_turn_is_the_other_sides_pass_if_it_could():
    table = rolled()
    assert table.do("advance sauron by=cheapest").startswith("Free Peoples action: a pass.")
    table.do("advance elves by=cheapest", "advance elves by=cheapest")
    assert "It was the action of the Shadow" in table.warnings[0]


def test_an_army_die_moves_two_armies_and_no_figure_twice():
    table = rolled()
    table.do("pass", "march nurn gorgoroth by=army")
    table.refuses("march gorgoroth morannon by=same", Illegal, "as 2 Sauron Regulars would")
    table.do("march gorgoroth morannon 3/0/0 by=same")
    table.refuses("march umbar near-harad by=same", Illegal, "two armies, and no more")
    assert table["unused.shadow"].count("army") == 1 and table["action"] == "free"


def test_a_character_die_moves_one_army_or_every_character_once():
    table = rolled("ccmw", "ccamhe")
    table.do("pass", "march barad-dur gorgoroth by=character")
    table.refuses("march umbar near-harad by=same", Illegal, "one army")
    table.do("pass", "fly morannon hollin by=character", "fly gorgoroth hollin by=cheapest")
    table.refuses("fly hollin moria by=same", Illegal, "as 2 Nazgûl would")
    assert "character" not in table["unused.shadow"] and len(table["unused.shadow"]) == 4


def test_a_muster_can_be_entered_a_figure_at_a_time():
    table = rolled("ccmw", "caamhe", "set steps.sauron 0")
    table.do("pass", "muster nurn 1/0/0 by=muster")
    table.refuses("muster nurn 1/0/0 by=same", Illegal, "one figure to a Settlement")
    table.do("muster moria 0/0/1 by=same")
    table.refuses("muster angmar 1/0/0 by=same", Illegal, "two figures")


def test_a_die_that_was_spent_first_pays_for_what_follows():
    table = rolled("cemw")
    table.do("use muster", "advance elves by=cheapest", "use event", "advance sauron by=cheapest")
    assert table["unused.free"] == ["character", "event", "will"] and len(table["unused.shadow"]) == 5


def test_strider_hides_with_any_die():
    table = rolled("cemw", "caamhe", "guide strider", "set hidden no")
    table.do("hide by=cheapest")
    assert "event" not in table["unused.free"]


def test_the_mouth_makes_an_army_of_one_muster_a_turn():
    table = rolled("cemw", "mmmmmm", "!enter mouth at=morannon", "set dice.shadow 7")
    table.do("pass", "march nurn gorgoroth by=muster", "march umbar near-harad by=same", "pass")
    table.refuses("march moria hollin by=muster", Illegal, "not Muster")


def test_a_ring_is_no_action():
    table = rolled("cccc")
    table.do("ring free change=character to=muster", "advance elves by=cheapest")
    assert table["unused.free", "action"] == (["character"] * 3, "shadow")


def test_a_turn_does_not_end_unremarked_with_dice_unspent():
    rolled().refuses("turn", Illegal, "10 are not")
    table = Table("wotr", "roll free ccmw", "turn")
    assert table["turn"] == 2 and "4 are not" in table.warnings[0]


def test_action_dice_count_towards_luck():
    table = Table("wotr", "allocate 1", "roll shadow yyymhc")
    luck = {event.what: (event.got, event.expected) for event in table.events if isinstance(event, Rolled)}
    assert luck == {"Character results": (1, 1), "results that muster": (2, 2), "Eyes rolled": (3, 1)}
