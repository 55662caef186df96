"""A succession interrupts a combat or the mountain dice."""

import pytest

from support import Table


@pytest.mark.parametrize(("start", "dice"), [("combat blades spears", "dice 34"), ("mountains misty", "dice 1")])
@pytest.mark.parametrize("closing", ["general faramir", "cancel", "set element.denethor on-table"])
def test_what_a_succession_interrupts_goes_on(start, dice, closing):
    table = Table("hott", start, "destroy denethor by=mordor")
    assert table["asks"] == "general"
    assert table.do(closing) and table["asks"] == "dice"
    assert table.do(dice) and not table.state.stack


def test_the_ring_settles_a_combat_beneath_a_succession():
    table = Table("hott", "bearer 1", "combat hobbits-1 blades", "dice 33", "destroy denethor by=mordor", "ring use")
    assert table["asks", "combat.outcome"] == ("general", "wins") and len(table.state.stack) == 1


def test_an_ending_puts_the_succession_off():
    table = Table("hott", "bearer 1", "destroy denethor by=mordor", "destroy hobbits-1 by=mordor")
    assert table["asks", "ending"] == (None, 1)
    assert table.do("set element.hobbits-1 on-table").count("The game goes on.") == 1
    assert table.game.offers(table.state)[0].intent == "general"
