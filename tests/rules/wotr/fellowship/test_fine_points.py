"""The lesser rules of the Hunt, the Characters, politics and the turn, and what each says."""

import pytest
from arda import WAR, mapped, rolled, standing, typed, wotr

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Began, Rolled
from redbook.rules.wotr.cards import wording

FOUND = ("allocate 2", "move", "hits 1")
ALL_AT_WAR = tuple(f"set steps.{nation} 0" for nation in ("dwarves", "elves", "gondor", "north", "rohan"))


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (["advance elves"], "The Elves advance: 2 steps from war."),
        (["advance north"], "The North advances: 2 steps from war."),
        (["advance gondor back"], "Gondor falls back: 3 steps from war."),
        (["advance southrons back"], "The Southrons fall back: 3 steps from war."),
        (
            ["attacked dwarves"],
            "The Dwarves are attacked. The Dwarves are now active. The Dwarves advance: 2 steps from war.",
        ),
        (["advance sauron"], "Sauron goes to war."),
        (["activate elves"], "The Elves are active already."),
        (["capture moria", "retake moria"], "Moria retaken. Free Peoples 0 VP."),
        (["corruption -1"], "Corruption stays at 0."),
        (
            ["set corruption 2", "declare rivendell"],
            "The Fellowship is declared in Rivendell, 10 regions from Mordor. "
            "The Ring-bearers rest: Corruption falls to 1.",
        ),
        (["advance isengard", "enter saruman", "turn"], "Turn 2 begins. The Shadow gained 1 action die: 8 now."),
        (
            ["set dice.free 6", "players 3", "turn"],
            "Turn 2 begins. Saruman leads. The Free Peoples lost 2 action dice: 4 now.",
        ),
        ([*FOUND, "tile Er"], "Tile drawn: Eye, Reveal, worth 1."),
        ([*FOUND, "tile 2r"], "Tile drawn: 2, Reveal."),
        (["draw breaking", "tile 2"], "Tile drawn: 2. Separate 2 Companions."),
        (
            ["set hunt.must-allocate yes", "set hunt.eyes 0", "hunt"],
            "A card calls for a Hunt roll. No Shadow die is in the Hunt Box, so there is no roll. "
            "Warning: The Fellowship moved last turn, so the Shadow must allocate at least 1 die.",
        ),
        (["kill merry"], "Merry is lost to the Fellowship, but lives. Place him up to 1 region from Rivendell."),
        (["kill merry to=trollshaws"], "Merry is lost to the Fellowship, but lives, in Trollshaws."),
        (
            ["set in-play mouth", "kill mouth"],
            "Mouth of Sauron is eliminated. The Shadow will have one action die fewer from next turn.",
        ),
        (
            ["board on", *WAR, "enter saruman"],
            "Saruman enters play in Orthanc: one more Shadow action die from next turn.",
        ),
        (
            ["guide strider", "event elven-rope"],
            "The Free Peoples play Elven Rope. The special tile 0 waits for Mordor.",
        ),
        (
            ["set mordor 0", "event give-it"],
            "The Shadow plays Give it to Uss! The special tile 1rs goes into the Hunt Pool.",
        ),
        (["play Lamp", "discard Lamp"], "Lamp is discarded."),
    ],
)
def test_what_is_said(steps, said):
    assert wotr(*steps).said == said


@pytest.mark.parametrize(
    ("steps", "luck"),
    [
        (["allocate 3", "move", "dice 611"], ("shadow", "Hunt successes", 1, 0.5)),
        (["allocate 1", "move rerolls=1", "hits 0"], ("shadow", "Hunt successes", 0, 11 / 36)),
        (["allocate 2", "move", "hits 2", "tile 3"], ("shadow", "Hunt damage", 3, (19 + 4 * 2) / 16)),
        (["draw", "tile Er"], ("shadow", "Hunt damage", 0, 19 / 16)),
        (
            ["special Ds", "special -2", "set mordor 0", "draw", "tile Ds die=5"],
            ("shadow", "Hunt damage", 5, 22.5 / 18),
        ),
        (["event athelas", "dice 561"], ("free", "successes of cards", 2, 1)),
        (
            ["board on", "place north-ithilien sauron:1/0/0", "event faramir", "hits 0"],
            ("free", "successes of cards", 0, 1),
        ),
        (
            [
                "board on",
                *standing("strider@folde"),
                "place erech sauron:3/0/0",
                "event dead-men target=erech",
                "dice 2",
            ],
            ("free", "successes of cards", 2, 3.5),
        ),
    ],
)
def test_the_luck_of_a_roll_or_a_tile(steps, luck):
    assert [
        (each.side, each.what, each.got, pytest.approx(each.expected)) for each in wotr(*steps).happened(Rolled)
    ] == [luck]


@pytest.mark.parametrize(
    ("steps", "line", "sort", "saying"),
    [
        ([], "advance rohan back", Invalid, "top of the track"),
        (WAR, "advance sauron back", Illegal, "can't be moved back"),
        (WAR, "advance sauron", Invalid, "At War already"),
        ([], "capture osgiliath", Invalid, "no Town"),
        ([], "retake dale", Invalid, "not captured"),
        (["capture dale"], "capture dale", Invalid, "already"),
        ([], "hide", Invalid, "already"),
        (["set hidden no"], "reveal", Invalid, "already"),
        (["set hidden no", "draw"], "hide", Invalid, "Finish the Hunt"),
        (["set mordor 0"], "mordor", Invalid, "already"),
        (["set mordor 0"], "declare morannon", Invalid, "no region"),
        (["set mordor 0"], "hunt", Illegal, "no Hunt roll"),
        (["set mordor 0"], "hunters army", Invalid, "no Hunt roll"),
        (["set mordor 0", "move"], "tile Er", Invalid, "Say first"),
        (["move"], "tile 3", Invalid, "Say first"),
        ([], "guide gimli", Illegal, "Gandalf or Strider"),
        ([], "guide gollum", Invalid, "not in the Fellowship"),
        ([], "kill gimli to=dale", Invalid, "Only a Hobbit"),
        ([], "kill mouth", Invalid, "not in play"),
        (["kill gimli"], "separate gimli", Invalid, "not in the Fellowship"),
        (["allocate 4"], "eyes 4", Illegal, "7 dice, and 4"),
        (["roll shadow aaaaaaa"], "allocate 1", Illegal, "7 of them"),
        (FOUND[:2], "hits 1 ones=1", Invalid, "Combat cards"),
        ([*FOUND[:2], "crebain"], "crebain", Invalid, "once"),
        (["allocate 2", "move rerolls=1", "dice 11"], "crebain", Illegal, "before the dice"),
        (FOUND, "tile 3 die=2", Invalid, "Only the tile Ds"),
        (FOUND, "tile 4", Invalid, "no Hunt tile"),
        (FOUND, "tile 3s", Illegal, "No 3s tile"),
        (FOUND, "draw", Invalid, "asked for already"),
        (FOUND, "redraw", Invalid, "Name the tile"),
        ([*FOUND, "tile 3"], "redraw 2", Invalid, "was 3"),
        ([*FOUND, "tile 3", "reduce 1"], "redraw", Invalid, "taken effect"),
        ([*FOUND, "tile 3"], "gollum", Illegal, "not the Guide"),
        (["set companions none", "draw", "tile 3", "gollum"], "gollum", Illegal, "already"),
        (["set companions none", "eyes 1", "move", "hits 1", "tile Er"], "gollum", Illegal, "anyway"),
        (["board on", "play flocks", *FOUND, "tile 3"], "reduce 1 card=flocks", Illegal, "doesn't reduce"),
        ([], "undraw 3", Invalid, "No 3 tile"),
        ([], "remove 3 drawn", Invalid, "among the drawn"),
        ([], "remove 3s", Invalid, "in the game"),
        (["special 3s"], "special 3s", Invalid, "no further"),
        (["play Lamp"], "play Lamp", Invalid, "already"),
        (["play horn"], "discard horn ransom=will", Invalid, "Nothing buys it off"),
        (["play a-power"], "discard a-power ransom=will", Invalid, "It takes"),
        ([], "weary", Illegal, "needs Worn"),
        (["play worn", "play flocks", *FOUND, "tile 3", "lose gimli"], "weary flocks", Illegal, "no Free Peoples"),
        ([], "seen athelas no", Invalid, "not played"),
        (["set in-play saruman"], "enter saruman", Invalid, "already"),
        (["set eliminated mouth", "set mordor 0"], "enter mouth", Illegal, "don't return"),
        (["board on", *standing("strider@bree")], "enter aragorn", Illegal, "Strider is in Bree"),
        (
            ["set in-play strider", "set captured minas-tirith,dol-amroth,pelargir"],
            "enter aragorn",
            Illegal,
            "needs Strider",
        ),
        (["set mordor 0"], "enter mouth at=nurn", Illegal, "not in Nurn"),
        (["set in-play saruman", "kill gandalf"], "enter gandalf-white at=erebor", Illegal, "not in Erebor"),
        (standing("gimli@dale", "mouth@nurn"), "travel bree gimli mouth", Invalid, "one side"),
    ],
)
def test_what_is_refused(steps, line, sort, saying):
    wotr(*steps).refuses(line, sort, saying)


@pytest.mark.parametrize(
    ("steps", "keys", "values"),
    [
        (["set hunt.drawn 2r", "remove 2r"], "hunt.drawn hunt.removed", ([], ["2r"])),
        (["set hunt.drawn 3,2", "remove 3", "remove 2 drawn", "undraw 3"], "hunt.drawn hunt.removed", ([], ["3", "2"])),
        (["special 0", "special 3s", "remove 0"], "hunt.waiting played", (["3s"], ["on-on-they-went"])),
        ([*FOUND, "!tile 3s"], "hunt.drawn hunt.waiting damage", (["3s"], [], 3)),
        (["set hunt.drawn 2r", *FOUND, "!tile 2r"], "hunt.drawn hunt.size", (["2r"], 15)),
        ([*FOUND, "redraw 3", "prevent"], "hunt.drawn asks hunt.moves", ([], None, 1)),
        ([*FOUND, "tile 0r", "redraw", "tile 1", "take"], "hidden hunt.drawn corruption", (True, ["1"], 1)),
        (
            ["set corruption 11", "set mordor 4", "eyes 1", "move", "tile 1r", "take"],
            "mordor hidden winner",
            (4, True, "shadow"),
        ),
        (["set progress 12", "set hunt.moves 20", "eyes 0", "move"], "progress hunt.moves", (12, 20)),
        (["draw bane", "tile 3", "take"], "played corruption hunt.moves", (["isildurs-bane"], 3, 0)),
        (["draw", "cancel"], "played asks", ([], None)),
        (["set companions merry", "draw bane", "tile 3", "separate merry"], "damage", 3),
        (["besiege 1/0/1 1/0 rivendell", "hunters nazgul", "hunters nazgul"], "hunt.nazgul hunt.army", (True, True)),
        (["battle 1/0/1 1/0 rivendell nazgul=0", "inside"], "hunt.nazgul hunt.army", (False, True)),
        (
            ["hunters army", "set region morannon", "hunters army", "hunters nazgul", "mordor"],
            "hunt.army hunt.nazgul",
            (False, False),
        ),
        ([*ALL_AT_WAR, "enter mouth at=moria", "board on"], "where.mouth", "moria"),
        (
            ["board on", "set eliminated saruman", "kill gandalf", "enter gandalf-white", "at lorien"],
            "where.gandalf-white eliminated",
            ("lorien", ["gandalf", "saruman"]),
        ),
        (
            ["board on", *standing("gandalf@bree", "saruman@orthanc"), "enter gandalf-white"],
            "where.gandalf-white in-play",
            ("bree", ["gandalf-white", "saruman"]),
        ),
        (["set in-play strider", "enter aragorn"], "active", ["elves", "gondor", "isengard", "sauron", "southrons"]),
        (["set steps.rohan 1", "!advance rohan"], "steps.rohan", 0),
        (["play worn", *FOUND, "tile 3", "lose gimli", "weary"], "hand.free", 1),
        (
            ["play worn", "play horn", *FOUND, "tile 3", "lose gimli", "weary horn"],
            "cards hand.free",
            (["worn-with-sorrow-and-toil"], 1),
        ),
        (["set in-play saruman", "play wor", "play the"], "cards", ["wormtongue", "the-last-battle"]),
        (["play ax"], "cards", ["ax"]),
        (["turn", "play a-power", "discard a-power ransom=cards"], "hand.shadow hand.free", (2, 3)),
        (["ring free", "turn", "ring free"], "rings.free rings.shadow", (1, 2)),
        (["players 3", *rolled(), "pass", "capture dale by=army"], "result.saruman result.witch-king", (1, 0)),
        (
            ["players 3", "capture dale", "set captor.dale saruman", "retake dale", "capture moria"],
            "result.saruman result.witch-king",
            (0, -2),
        ),
    ],
)
def test_what_follows(steps, keys, values):
    assert wotr(*steps)[tuple(keys.split()) if " " in keys else keys] == values


def test_reminders_that_come_with_an_entry():
    assert (
        "eliminate him" in typed("enter saruman", "capture orthanc").said
        and "eliminate him" not in typed("capture orthanc").said
    )
    assert ["enough" in wotr("capture moria", f"capture {second}").said for second in ("angmar", "umbar")] == [
        False,
        True,
    ]
    assert (
        "Add to the Hunt Pool: Er 0." in wotr("special 0", "set hunt.drawn 3,Er", "set region morannon", "mordor").said
    )
    assert "3 damage is not taken" in wotr(*FOUND, "tile 3", "cancel").said
    assert [each.chapter for each in wotr("turn").happened(Began)] == ["Turn 2"]
    for start, end, progress, risked in [
        ("hollin", "north-dunland", 2, True),
        ("hollin", "north-dunland", 1, False),
        ("moria", "moria", 2, False),
    ]:
        assert (
            bool(typed("play balrog", f"set region {start}", f"set progress {progress}", f"declare {end}").offers)
            == risked
        )
    assert wotr("set region north-ithilien", "set progress 1").refuses("mordor").first.command == "declare minas-morgul"
    assert wotr("set region north-ithilien").refuses("mordor").first is None
    assert wotr("set hidden no").refuses("declare rivendell").first.command == "set hidden yes"
    assert (
        "Saruman is the better Shadow player: Saruman took 0 VP and lost 0 VP; Witch-king took 0 VP and lost 2 VP."
        in (said := wotr("players 4", "capture moria", "corruption +12").said)
        and "The Free Peoples players are level: Gondor lost 0 VP" in said
    )


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("phial-of-galadriel", "Bring the special tile -2 into play."),
        ("the-ring-is-mine", "Bring the special tile Ers into play (Eye, Reveal, Stop)."),
        ("the-red-arrow", "Advance Rohan. Recruit 1 Rohan unit and 1 Rohan Leader in Edoras."),
        ("king-brands-men", "Recruit 2 North Regulars in Dale. Draw 1 Strategy card."),
        ("orcs-multiplying-again", "Recruit 3 Sauron Regulars in each of Dol Guldur and Mount Gundabad."),
        ("shadows-on-the-misty-mountains", "Recruit 2 Sauron units and 1 Nazgûl in Mount Gram or Moria."),
        ("there-is-another-way", "Heal 1."),
        ("there-and-back-again", "activate the Dwarves and the North; advance the Dwarves, the Elves and the North."),
        ("book-of-mazarbul", "put the Dwarves At War."),
        ("nazgul-search", "Any Nazgûl may move. With "),
        ("dead-men-of-dunharrow", "Recruit up to 3 Gondor Regulars"),
        ("the-ents-awake-huorns", "Saruman is eliminated. With "),
    ],
)
def test_a_card_in_words(card, text):
    assert text in wording.text(card)


def test_how_a_card_leaves_the_table():
    assert wording.leaving("mithril-coat-and-sting") == "" and wording.leaving("flocks-of-crebain").endswith(
        "Free Peoples."
    )
    assert (
        wording.leaving("the-last-battle")
        == "It goes when the Fellowship is declared, the Fellowship is revealed or its condition ends."
    )
    assert wording.in_full("elven-rope") == wording.text("elven-rope") and wording.leaving(
        "a-power-too-great"
    ).startswith("Bought off")


@pytest.mark.parametrize(
    ("steps", "line", "sort", "saying"),
    [
        (["event athelas"], "hits 4", Invalid, "can't give 4"),
        (["event athelas"], "move", Invalid, "A card is open"),
        (["event guards"], "skip", Illegal, "compulsory"),
        (["event guards"], "muster pelargir 1/0/1", Illegal, "recruits in Minas Tirith now"),
        (["event guards"], "muster minas-tirith 2/0/1", Illegal, "the card gives"),
        (["event guards"], "muster minas-tirith 1/0/1 by=muster", Invalid, "has paid"),
        (["event olog-hai"], "muster hollin 1/0/0", Illegal, "one of 16 regions"),
        (["event hill-trolls"], "upgrade umbar", Invalid, "no such Regular"),
        (["event hill-trolls"], "upgrade gorgoroth 3", Illegal, "2 more Regulars"),
        (["event shadows-gather"], "march nurn dagorlad", Illegal, "can't end in"),
        (["event corsairs"], "march nurn pelargir", Illegal, "moves no army from"),
        (["event shadow-is-moving", "march morannon dagorlad"], "march dagorlad morannon", Illegal, "twice"),
        (["event ringwraiths"], "march nurn gorgoroth", Illegal, "a Nazgûl must go"),
        (["event ringwraiths", "fly morannon hollin"], "fly hollin bree", Illegal, "twice"),
        ([*standing("gimli@dale"), "event through"], "march dale iron-hills 1/0/0", Illegal, "a Companion must go"),
        (
            ["place north-dunland isengard:5/0/0", "event rage", "muster hollin 2/0/0"],
            "march north-dunland hollin",
            Illegal,
            "4 more units",
        ),
        (
            ["place north-dunland sauron:1/0/0", "event rage", "muster hollin 2/0/0"],
            "march north-dunland hollin sauron:1/0/0",
            Illegal,
            "doesn't move 1 Sauron",
        ),
        (["event corsairs"], "attack orthanc fords-of-isen", Illegal, "grants no attack"),
        ([*standing("gimli@dale"), "event book"], "separate merry", Illegal, "only Companions who are on the map"),
        ([*standing("gimli@dale"), "event i-will-go"], "travel erebor gimli", Illegal, "only Companions who leave"),
        (
            [*standing("gimli@dale", "merry@dale"), "event book", "travel erebor gimli"],
            "travel dale gimli",
            Illegal,
            "can't move Gimli",
        ),
        (["set hidden no", "event breaking", "tile 1"], "separate gimli merry", Illegal, "only 1 more"),
        (["set hidden no", "event breaking", "tile 1"], "separate gimli to=hollin", Invalid, "stay in Rivendell"),
        (["set hidden no", "event lure"], "take", Invalid, "lot"),
        (["set hidden no", "event lure", "lot gimli"], "lose merry", Illegal, "fell on Gimli"),
        ([*standing("strider@edoras"), "event challenge", "tile 2r"], "tile 2r", Invalid, "No 2r tile"),
        ([*standing("strider@folde", "gimli@folde"), "event dead-men"], "travel bree strider", Illegal, "They go to"),
        ([*standing("strider@folde", "gimli@folde"), "event dead-men"], "travel erech gimli", Illegal, "Strider goes"),
        ([*standing("strider@folde"), "event dead-men"], "at bree", Invalid, "can't choose Bree"),
        (["event wisdom"], "advance sauron", Illegal, "This card is for"),
        (["event lidless"], "eyes 4", Illegal, "3 dice at most"),
        ([*rolled(), "event lidless"], "eyes 1", Invalid, "one at a time"),
        ([*rolled(), "event lidless"], "use will", Invalid, "no such die"),
        (["place north-ithilien sauron:2/1/0", "event faramir", "hits 1"], "left 1/0", Invalid, "can be left as"),
    ],
)
def test_what_a_card_does_not_grant(steps, line, sort, saying):
    mapped(*steps).refuses(line, sort, saying)


def test_gollum_takes_over_once():
    table = wotr("set companions gimli")
    assert "Gollum is the Guide" in table.do("kill gimli") and "Guide" not in table.do("advance gondor")


def test_one_companion_leaves_and_two_leave():
    assert wotr().do("separate gimli").startswith("Gimli leaves the")
    assert wotr().do("separate gimli legolas").startswith("Legolas and Gimli leave the")


def test_there_are_three_elven_rings():
    wotr().refuses("set rings.shadow 1", Invalid, "3 Elven Rings")
