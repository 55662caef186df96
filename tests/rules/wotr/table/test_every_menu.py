"""What holds of every menu that can be reached, in positions where each has something to offer."""

import re
from collections import Counter

import pytest
from arda import SIEGE, mapped, rolled, standing, typed

from redbook.rules.core import offering
from redbook.rules.core.deeds import Deed, Intent, Menu, Opens, Says, Shows, Steps, opens
from redbook.rules.core.parsing import intended
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.table import army_menus, dice_menus, packing
from redbook.rules.wotr.table.counting import Counting
from screenless import fits

ABROAD = (
    *standing("strider@pelargir", "boromir@pelargir", "witch-king@minas-morgul", "mouth@barad-dur", "saruman@orthanc"),
    "set steps.gondor 0",
    "set progress 2",
    SIEGE,
    "play palantir",
)
ALIKE = 3  # of one kind of menu: the map has a hundred regions
NAMED = {label: region for region, label in REGIONS.items()}


def reached(table, *intents):
    """The menus and the commands that lie behind the intents. Counters are taken as they start."""
    sight, waiting, opened, seen, menus, lines = table.sight, [*intents], Counter(), set(), [], []
    while waiting:
        match led := waiting.pop(0):
            case Menu():
                menus.append(led)
                waiting += [deed.intent for deed in led.deeds if not deed.why_not]
            case Opens(lead, about):
                if led not in seen and opened[lead] < ALIKE:
                    seen.add(led)
                    opened[lead] += 1
                    waiting.append(lead(sight, *about))
            case Shows(Counting() as counting):
                waiting.append(counting.intent(counting.counts))
            case Shows(_, otherwise):
                waiting += [otherwise] if otherwise else []
            case Steps(steps):
                waiting += steps[:1]
            case str():
                lines.append(led)
            case _:
                assert isinstance(led, Says) and led.text
    return menus, lines


def assert_whole(table, menus, lines):
    for menu in menus:
        assert menu.title and fits(menu.about, str)
        for deed in menu.deeds:
            assert fits(deed, Deed) and deed.label and not re.search(r"\bNone\b.", f"{deed.label}{deed.note}"), deed
            assert deed.id in ("", NAMED.get(deed.label, deed.id)), deed
    for line in lines:
        intended(line, table.game.commands).call.read(table.state, partly=True)


@pytest.mark.parametrize("board", [mapped, typed])
@pytest.mark.parametrize(
    ("side", "face"),
    [("free", face) for face in ("character", "muster", "army-muster", "event", "will")]
    + [("shadow", face) for face in ("character", "army", "muster", "army-muster", "event")],
)
def test_whatever_is_reached_from_a_die_is_paid_by_that_die_and_is_its_sides(board, side, face):
    table = board(*ABROAD, "allocate 1", "!roll free cmhew", "!roll shadow camhee")
    menus, lines = reached(table, opens(dice_menus.die, side, face))
    assert_whole(table, menus, lines)
    for line in lines:
        call = intended(line, table.game.commands).call
        for_nothing = call.command.verb == "discard" and "ransom" not in call.words
        if any(p.name == "by" for p in call.command.parameters) and not for_nothing:
            assert call.words.get("by") == [face], line
        if call.command.verb == "travel":
            assert ({"strider", "boromir"} >= {*call.words["names"]}) == (side == "free"), line


@pytest.mark.parametrize("board", [mapped, typed])
@pytest.mark.parametrize("dice", [(), rolled()])
def test_every_key_leads_to_whole_menus(board, dice):
    table = board(*ABROAD, *dice)
    for deed in table.deeds.values():
        assert_whole(table, *reached(table, deed.intent))


@pytest.mark.parametrize("region", ["pelargir", "minas-morgul", "minas-tirith", "orthanc", "eastemnet"])
def test_a_regions_menu_is_about_that_region(region):
    table = mapped(*ABROAD, *rolled())
    menu = table.follow(opens(army_menus.region, region))
    for deed in menu.deeds:
        menus, lines = reached(table, deed.intent)
        assert_whole(table, menus, lines)
        moves = [line.split() for line in lines if line.startswith(("march ", "fly ", "attack ", "muster "))]
        assert not moves or moves[0][1] == region, deed


@pytest.mark.parametrize("board", [mapped, typed])
def test_every_item_of_the_packing_list_can_be_corrected(board):
    table = board(*ABROAD, *rolled())
    intents = [item.edit for item in packing.items(table.state)]
    assert all(fits(intent, Intent) for intent in intents)
    assert all(offering.follow(table.game, table.sight, intent) for intent in intents)
