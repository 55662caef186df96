"""Which action dice pay for each deed, and the dice themselves."""

import pytest
from arda import MISSES, SIEGE, mapped, rolled, standing, typed, wotr

from redbook.rules import Illegal, Invalid, Refusal
from redbook.rules.core.events import Rolled

FACES = {"c": "character", "a": "army", "m": "muster", "e": "event", "h": "army-muster", "w": "will"}
WALLS = "besiege 4/2/0 3/1/1 minas-tirith"
GONDOR = "set steps.gondor 0"


def payers(table, side, line):
    """The letters of the side's dice that are accepted for it."""
    table.do("set dice.free 5", *rolled("cmehw", "camehh"), *(["pass"] if side == "shadow" else []))
    found = ""
    for letter, face in FACES.items():
        try:
            after = table.game.apply(table.state, f"{line} by={face}").state
        except Refusal:
            continue
        assert len(after.action_dice.unused(side)) == len(table.state.action_dice.unused(side)) - 1
        found += letter
    return found


@pytest.mark.parametrize(
    ("begun", "steps", "side", "line", "letters"),
    [
        (mapped, [], "shadow", "march nurn gorgoroth", "ah"),
        (mapped, [], "shadow", "march morannon dagorlad", "cah"),
        (mapped, [], "shadow", "march morannon dagorlad 2/0/0", "ah"),
        (mapped, [], "free", "march dale erebor", ""),
        (mapped, [], "free", "march minas-tirith osgiliath", "chw"),
        (mapped, ["enter saruman"], "shadow", "march orthanc gap-of-rohan 0/1", "cah"),
        (mapped, standing("mouth@moria"), "shadow", "march nurn gorgoroth", "amh"),
        (mapped, [], "shadow", "attack orthanc fords-of-isen", "ah"),
        (mapped, [SIEGE], "shadow", "assault", "cah"),
        (mapped, [SIEGE], "shadow", "assault army=2/0/0", "ah"),
        (mapped, [SIEGE, GONDOR], "free", "sortie", "chw"),
        (mapped, [], "shadow", "muster nurn 1/0/0", "mh"),
        (mapped, [GONDOR], "free", "muster pelargir 0/1/0", "mhw"),
        (mapped, ["enter saruman"], "shadow", "upgrade orthanc", "mh"),
        (mapped, [], "shadow", "enter saruman", "mh"),
        (mapped, standing("strider@pelargir"), "free", "enter aragorn", "w"),
        (mapped, standing("gimli@dale"), "free", "travel erebor gimli", "cw"),
        (mapped, standing("gimli@erebor"), "free", "advance dwarves", "cmehw"),
        (mapped, [], "shadow", "fly morannon hollin", "c"),
        (typed, standing("gimli@dale"), "free", "arrive gimli erebor", "cw"),
        (typed, [], "shadow", "battle 2/0 1/0 dale", "ah"),
        (typed, [], "shadow", "battle 2/0/1 1/0 dale", "cah"),
        (typed, standing("mouth@moria"), "shadow", "battle 2/0 1/0 dale with=mouth", "camh"),
        (typed, [GONDOR], "free", "battle 2/0/0/1 1/0 moria side=free", "chw"),
        (typed, [GONDOR, WALLS], "free", "battle 2/0 4/2 minas-tirith kind=relief", "hw"),
        (typed, [WALLS], "shadow", "assault", "ah"),
        (typed, [GONDOR, WALLS], "free", "sortie", "chw"),
        (typed, [GONDOR, WALLS], "free", "sortie army=1/0/0", "hw"),
        (typed, [GONDOR, WALLS], "free", "relieve 2/0", "hw"),
        (typed, [WALLS], "shadow", "lift", "cah"),
        (typed, [], "shadow", WALLS, "cah"),
        (typed, [], "free", "capture moria", "chw"),
        (typed, ["capture dale"], "free", "retake dale", "chw"),
        (typed, [], "shadow", "attacked rohan", "cah"),
        (typed, [], "free", "advance elves", "mhw"),
        (typed, [], "shadow", "advance gondor back", "cameh"),
        (typed, [], "free", "move", "cw"),
        (typed, [], "free", "move card", "cmehw"),
        (typed, ["set hidden no"], "free", "hide", "cw"),
        (typed, [], "free", "separate gimli", "cw"),
        (typed, [], "shadow", "play Lamp", "cameh"),
        (typed, [], "free", "special 0", "cmehw"),
        (typed, ["play Lamp"], "free", "discard Lamp", "cmehw"),
        (typed, [], "free", "deal free strategy", "ew"),
        (typed, [], "free", "event elven-rope", "cew"),
        (typed, [], "shadow", "event olog-hai", "aeh"),
        (typed, [], "shadow", "event monsters", "meh"),
        (typed, ["enter saruman", "play palantir"], "free", "discard palantir ransom=will", "w"),
        (typed, ["enter saruman", "play palantir"], "free", "discard palantir", "cmehw"),
    ],
)
def test_the_dice_that_pay(begun, steps, side, line, letters):
    assert payers(begun(*steps), side, line) == letters


def test_a_ransom_costs_a_ring_only_without_a_will():
    def rings(free, by):
        return typed("enter saruman", "play palantir", *rolled(free), f"discard palantir by={by}")["rings.free"]

    assert [rings("cmew", "will"), rings("cmew", "cheapest"), rings("cmee", "cheapest"), rings("cmew", "event")] == [
        3,
        3,
        2,
        2,
    ]


def test_the_same_action_goes_on_only_where_the_die_allows():
    table = mapped(*rolled(), *standing("gimli@dale", "merry@bree"))
    table.refuses("advance elves by=same", Invalid, "No action")
    table.refuses("pay muster", Invalid, "No die has paid")
    wotr().refuses("advance elves by=muster", Invalid, "No action roll")
    assert wotr("advance elves by=cheapest")["steps.elves"] == 2
    table.after("travel erebor gimli by=character").refuses("travel dale gimli by=same", Illegal, "twice")
    table.refuses("move by=same", Illegal, "has paid")
    table.refuses("advance southrons back by=same", Refusal)
    assert table.after("travel buckland merry by=same").words("move by=?")[:4] == [
        "cheapest",
        "same",
        "character",
        "army",
    ]
    table.after("fly morannon minas-morgul by=character", "fly minas-morgul hollin 1 by=same")
    table.refuses("fly minas-morgul hollin 1 by=same", Illegal, "twice")
    table.after("use event").refuses("move by=same", Illegal, "can't move")
    table.refuses("advance dwarves by=muster", Illegal, "It was the action of the Shadow")
    assert mapped(*rolled()).refuses("march nurn gorgoroth by=army", Illegal).first.command == "pass"


def test_another_die_takes_over_the_mouths_favour_and_gandalfs_draw():
    table = mapped(*standing("mouth@moria"), *rolled(), "pass", "march nurn gorgoroth by=army")
    assert table.words("pay") == ["army-muster", "muster", "none"]
    table.refuses("pay event", Illegal)
    assert [table.after(f"pay {face}").state.action_dice.messenger for face in ("muster", "army")] == [True, False]
    assert table.after("march morannon dagorlad by=same").words("pay") == ["army-muster", "muster", "none"]
    assert len(table.after("pay none")["unused.shadow"]) == 6 and table["action"] == "shadow"


def test_whose_deed_it_is_in_a_team():
    table = mapped("players 3", *rolled(), "pass", *standing("mouth@moria"))
    for his in ("muster nurn 1/0/0 by=muster", "travel hollin mouth by=character", "march nurn gorgoroth by=army"):
        table.refuses(his, Illegal, "Saruman player's action")
    table.refuses("muster nurn 1/0/0 umbar 1/0/0 by=muster", Illegal, "only with his own")
    assert table.after("march nurn gorgoroth by=cheapest").warnings
    with pytest.raises(Illegal, match="whoever plays Saruman"):
        table.game.apply(table.state, "enter saruman", None, table.game.seat(table.state, "witch-king"))
    table = mapped("players 3", GONDOR, "set steps.rohan 0", "place osgiliath rohan:1/0/0", *rolled("hhhh"))
    table.do("march osgiliath lossarnach by=army-muster", "use event")
    table.refuses("march lossarnach pelargir by=army-muster", Illegal, "the army in Lossarnach")
    assert not table.after("advance elves by=army-muster").warnings


def test_a_roll_is_typed_by_letter_or_by_name_and_counts_towards_luck():
    table = wotr("allocate 1", 'roll shadow "hybrid, palantir yy ca"')
    assert table["unused.shadow", "hunt.eyes"] == (["character", "army", "event", "army-muster"], 3)
    luck = [(each.side, each.got, each.expected) for each in table.happened(Rolled)]
    assert luck == [("shadow", 1, 1), ("shadow", 1, 2), ("shadow", 2, 1)]
    luck = [(each.got, each.expected * 6) for each in table.after("roll free mmhw").happened(Rolled)]
    assert luck == pytest.approx([(0, 8), (3, 8), (1, 4)])
    assert table.refuses("roll free mmhw", Illegal).first.command == "turn"
    assert wotr("allocate 1", "eyes 2", "roll shadow caam")["hunt.eyes"] == 3
    assert wotr("allocate 1", "eyes 2", "roll shadow caamey")["hunt.eyes"] == 2
    for line, saying in (
        ("roll free aaaa", "no Army face"),
        ("roll shadow wwwwwww", "no Will"),
        ("roll free q", "no die result"),
    ):
        wotr().refuses(line, Invalid, saying)
    assert wotr("set hunt.must-allocate yes").refuses("roll shadow", Illegal).first.command == "allocate 1"
    table = wotr("allocate 3", "roll shadow", "roll free")
    assert len(table["unused.shadow"]) + table["hunt.eyes"] == 7 and len(table["unused.free"]) == 4
    assert "app rolls" in table.said


def test_what_a_die_and_a_ring_offer():
    table = wotr(*rolled("ccmw", "camehh"))
    assert [each.label for each in table.choices("use")] == ["Character ×2", "Muster ×1", "Will of the West ×1"]
    assert "hide the Fellowship" in table.notes("use")["character"] and table.notes("use")["muster"].startswith(
        "advance"
    )
    shadow = table.notes("use side=shadow", "result")
    assert "Nazgûl" in shadow["character"] and "Minion" in shadow["muster"]
    assert table.notes("ring") == {"free": "3 Rings", "shadow": "0 Rings"}
    assert table.words("ring free change=muster to=?") == ["character", "event", "army-muster"]
    assert table.words("ring shadow to=?") == ["eye"] and table.notes("ring free change=?") == dict.fromkeys(
        ["character", "muster", "will"], ""
    )
    table.refuses("ring free change=muster", Invalid, "becomes")
    table.refuses("ring free to=eye", Invalid, "no Eye face")
    table.refuses("ring shadow", Invalid, "No Elven Ring")
    assert table.after("ring free change=muster to=army")["unused.free"] == ["character", "character", "army", "will"]
    assert "passes to the Shadow" in table.said and table.refuses("ring free", Illegal).first.command == "turn"
    assert table.after("ring shadow change=army to=eye")["hunt.eyes", "rings.free", "rings.shadow"] == (2, 2, 0)
    assert "leaves the game" in table.said and len(table["unused.shadow"]) == 5
    assert typed(*rolled(), "battle 1/0 1/0 field", *MISSES).deeds["move"].intent == "move"
