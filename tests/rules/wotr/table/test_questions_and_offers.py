"""What each step of a Hunt, a battle and a card asks, and what is offered and recalled between them."""

import pytest
from arda import MISSES, MIXED, SIEGE, mapped, rolled, standing, typed, wotr

from redbook.rules.core.questions import FACES, Typed
from redbook.rules.wotr.state.hosts import Troops
from screenless import keys, labels, listed, notes, open_ids

ROLL = ["0: hits 0", "s: hits", "space: auto"]
HUNTERS = ["z: hunters nazgul", "y: hunters army"]
FOUND = ("eyes 2", "move", "hits 1")
CASUALTY = ["k: take *", "g: lose gandalf", "d: lose", "space: auto"]
WALLS = "besiege 4/2/1 3/1/1 minas-tirith"
AT_THE_FORDS = ("place gap-of-rohan isengard:3/0/0", "attack gap-of-rohan fords-of-isen")


def asked(table):
    return table.question.name, table.question.seat, table.offers


@pytest.mark.parametrize(
    ("steps", "name", "seat", "offers"),
    [
        (["move"], "eyes", "shadow", [f"{n}: eyes {n}" for n in range(8)]),
        (["set hunt.must-allocate yes", "move"], "eyes", "shadow", [f"{n}: eyes {n}" for n in range(1, 8)]),
        (FOUND[:2], "dice", "shadow", [*ROLL, *HUNTERS]),
        (["board on", "play flocks", *FOUND[:2]], "dice", "shadow", [*ROLL, "f: crebain @shadow"]),
        (["allocate 2", "move rerolls=2", "dice 61"], "dice", "shadow", ["0: hits 1", *ROLL[1:]]),
        ([*FOUND, "tile 3"], "damage", "free", [*CASUALTY, "c: reduce"]),
        ([*FOUND, "tile 3", "reduce 1"], "damage", "free", CASUALTY),
        ([*FOUND, "tile 3", "lose gimli"], "damage", "free", ["k: take *"]),
        (["draw bane", "tile 3"], "damage", "free", ["k: take *"]),
        (["draw foul", "tile 3"], "damage", "free", ["d: lose", "space: auto", "c: reduce"]),
        (["set companions none", *FOUND, "tile 3"], "damage", "free", ["k: take *", "v: gollum", "c: reduce"]),
        (
            ["set companions merry", *FOUND, "tile 3"],
            "damage",
            "free",
            listed("k: take * | g: lose merry to=? | d: lose | space: auto | h: separate merry to=? | c: reduce"),
        ),
        (
            ["play horn", "play mithril", "play Lamp", *FOUND, "tile 3"],
            "damage",
            "free",
            [*CASUALTY, "1: reduce 1 card=horn-of-gondor", "2: reduce card=Lamp", "c: reduce", "r: redraw @free"],
        ),
        (["play worn", *FOUND, "tile 3", "lose gimli"], "damage", "free", ["k: take *", "S: weary @shadow"]),
        (
            ["play worn", "play mithril", *FOUND, "tile 3", "lose gimli"],
            "damage",
            "free",
            ["k: take *", "S: weary ? @shadow"],
        ),
        (
            ["play mithril", *FOUND, "tile 0r"],
            "region",
            "free",
            ["1: at fords-of-bruinen *", "2: at trollshaws", "r: redraw @free"],
        ),
    ],
)
def test_each_step_of_a_hunt(steps, name, seat, offers):
    assert asked(wotr(*steps)) == (name, seat, offers)


@pytest.mark.parametrize(
    ("steps", "prompt"),
    [
        (FOUND[:2], "Hunt: roll 2 dice, 6 succeeds."),
        (["set hunt.moves 1", "allocate 1", "move rerolls=3"], "Hunt: roll 1 die, 5+ succeeds, 1 re-roll."),
        (["allocate 3", "move rerolls=1", "dice 611"], "Hunt: after 6 1 1, re-roll 1 die, 6 succeeds."),
        (["allocate 2", "move", "hits 2"], "Draw a tile. An Eye is worth 2."),
        ([*FOUND, "redraw 3"], "Draw a tile in place of 3. An Eye is worth 1."),
        (["draw"], "Draw a tile. An Eye has no effect."),
        (["set region moria", "reveal", "at moria"], "Draw a tile for Moria. An Eye is worth 0."),
        (["set mordor 0", "set hunt.moves 1", *FOUND[:2]], "Draw a tile. An Eye is worth 3."),
        (["set progress 2", "reveal"], "Revealed: where, up to 2 regions from Rivendell?"),
        (["players 4", *FOUND, "tile 2r"], "Gondor player. Tile 2, Reveal: 2 damage."),
        (["players 3", "move"], "Witch-king player. How many Shadow dice are in the Hunt Box?"),
    ],
)
def test_what_a_hunt_says(steps, prompt):
    assert wotr(*steps).question.prompt == prompt


def test_the_tiles_that_can_be_drawn_and_the_places_of_a_reveal():
    table = wotr("special Ds", "set mordor 0", "play wizard", "play mithril", *FOUND[:2])
    tiles = [f"tile {tile}" for tile in ("3", "2", "2r", "1", "1r", "0r", "Er", "Ds die=?")]
    assert asked(table) == ("tile", "shadow", [*tiles, "space: auto", "w: prevent @free", "m: redraw ? @free"])
    assert table.question.typed == Typed("tile", "Tile", "0123-eEdDrs")
    assert table.captions[-1] == "Mithril Coat and Sting"
    assert table.notes("tile")["3"] == "3 ×3" and table.notes("tile")["Ds"] == "die, Stop ×1"
    table = wotr("hunters army", *FOUND[:2])
    assert table.captions[-2:] == ["Nazgûl?", "army✓"] and table.question.typed == FACES
    table = typed("set region hollin", "set progress 2", "play balrog", "reveal")
    assert (
        table.offers[-1] == "a: at"
        and len(table.offers) == 4
        and table.notes("at")["dimrill-dale"].endswith("to go, +1 tile")
    )
    assert table.after("at dimrill-dale").offers[-1] == "B: draw balrog @shadow"
    assert table.after("tile 3").offers[-1] == "c: reduce" and table.after("take").offers == ["B: draw balrog @shadow"]
    table = wotr("allocate 3", "move rerolls=2", "dice 611")
    assert [(each.key, each.word) for each in table.choices("hits")] == [("0", "1"), ("1", "2"), ("2", "3")]
    assert table.choices("hits")[1].label == "1 more, 2 in all" and wotr().words("hits") == []
    assert wotr(*FOUND, "tile 3").words("reduce") == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("steps", "prompt", "seat", "offers"),
    [
        (["battle 4/1/2 3/0 city"], "Attacker (Shadow): roll 5 dice, hitting on 6, 2 re-rolls.", "shadow", ROLL),
        (["battle 4/1/2 3/0 city", "hits 0"], "Defender (Free Peoples): roll 3 dice, hitting on 5+.", "free", ROLL),
        (
            ["battle 3/0/2 3/0 field", "dice 611"],
            "Attacker (Shadow): re-roll 2 dice, hitting on 5+.",
            "shadow",
            ["0: hits 1", *ROLL[1:]],
        ),
        (
            ["battle 1/0 3/0 stronghold"],
            "Attacker (Shadow): roll 1 die, hitting on 5+.",
            "shadow",
            [*ROLL, "i: inside @free"],
        ),
        (
            ["battle 3/0/2 1/2 field", "card defender charge"],
            "Defender (Free Peoples), Charge: roll 2 dice, hitting on 5+.",
            "free",
            ROLL,
        ),
        (
            ["battle 2/0/1 1/0/1 field", "card defender confusion", "card attacker black-breath"],
            "Attacker (Shadow): roll 2 dice, hitting on 5+, 1 re-roll.",
            "shadow",
            ["0: hits 0 ones=?", "s: hits rerolled=? ones=?", "space: auto"],
        ),
        (
            ["battle 3/0 3/0 field", "hits 2", "modify attacker roll=1"],
            "Attacker (Shadow): roll 3 dice, hitting on 4+.",
            "shadow",
            ["hits 2 *", *ROLL],
        ),
        (
            ["battle 3/0 3/0 field", "hits 2", "hits 0"],
            "Defender (Free Peoples) takes 2 hits. What is left?",
            "free",
            ["1: left 1/0 *"],
        ),
        (
            ["battle 3/0 2/1 field", "hits 1", "hits 0"],
            "Defender (Free Peoples) takes 1 hit. What is left?",
            "free",
            ["1: left 3/0 *", "2: left 1/1", "s: left short=yes"],
        ),
        (
            ["battle 3/0 1/1 field", "card defender charge", "hits 1"],
            "Attacker (Shadow) takes 1 hit from Charge. What is left?",
            "shadow",
            ["1: left 2/0 *"],
        ),
        (
            ["battle 3/0 1/1 field", "card attacker relentless-assault spend=1"],
            "Attacker (Shadow) takes 1 hit for Relentless Assault. What is left?",
            "shadow",
            ["1: left 2/0 *"],
        ),
        (
            ["battle 3/0 3/0 field", *MISSES],
            "Round 1 is over.",
            "shadow",
            ["f: fight *", "c: cease", "r: retreat @free"],
        ),
        ([WALLS, "assault", *MISSES], "Round 1 is over.", "shadow", ["f: fight *", "c: cease", "s: fight short"]),
        (["battle 0/1 1/0 siege", *MISSES], "Round 1 is over.", "shadow", ["f: fight *", "c: cease"]),
        (
            ["battle 3/0 3/0 stronghold", "card defender scouts"],
            "Scouts: the army slips away.",
            "free",
            ["r: retreat *", "i: inside @free"],
        ),
        (
            ["battle 3/0/1 3/0/1 field", "card attacker onslaught spend=0", "card defender heroic-death", *MISSES],
            "Round 1 is over.",
            "shadow",
            listed(
                "f: fight * | c: cease | r: retreat @free | p: card attacker onslaught spend=? @shadow |"
                "P: card defender heroic-death who=? @free"
            ),
        ),
    ],
)
def test_each_step_of_a_battle(steps, prompt, seat, offers):
    table = typed("odds no", *steps)
    assert (table.question.prompt, table.question.seat, table.offers) == (prompt, seat, offers)


def test_the_words_of_a_battles_answers():
    table = typed("odds no", "battle 5/0 2/2 field", "hits 2", "hits 0")
    assert table.captions[:3] == ["4/0: reduce 2 Elites", "2/1: remove 1 Elite", "0/2: remove 2 Regulars"]
    assert table.notes("left") == {"4/0": "reduce 2 Elites", "2/1": "remove 1 Elite", "0/2": "remove 2 Regulars"}
    assert table.words("left short=yes") == ["3/0", "2/0", "1/1"]
    assert typed(WALLS, "assault", *MISSES).captions[0] == "reduce an Elite and fight on"
    assert typed(WALLS, "sortie", *MISSES).captions[:2] == ["fight on", "back inside"]
    table = typed("battle 4/0/2 1/0/1 field", "card defender confusion", "card attacker black-breath")
    assert (table.words("hits 1 rerolled=?"), table.words("hits 1 ones=?")) == ([*"01"], [*"0123"])
    table.do("card defender none", "card attacker black-breath all-hits", *MISSES)
    assert table.offers[-1] == "p: card attacker black-breath who=? all-hits @shadow"


def test_the_questions_of_a_battle_on_the_map():
    table = mapped("odds no", MIXED, "attack north-ithilien osgiliath", "hits 0", "hits 1")
    assert table.offers[0].startswith("1: left sauron:") and table.offers[0].endswith(" *")
    ways = [f"reduce 1 {nation} Elite" for nation in ("Sauron", "Southron")]
    ways += [f"remove 1 {nation} Regular" for nation in ("Sauron", "Southron")]
    assert sorted(each[5:] for each in table.captions[:4]) == ways == sorted(table.notes("left").values())
    assert [each[:3] for each in table.captions[:4]] == ["6/1", "6/1", "4/2", "4/2"] and table.offers[-1] == "s: page"
    page = table.press("s")
    assert (page.otherwise, page.topic.most) == ("left ?", (("sauron", Troops(4, 1, 2)), ("southrons", Troops(3, 1))))
    table = mapped(*AT_THE_FORDS, *MISSES, "retreat")
    assert asked(table) == (
        "region",
        "free",
        listed("1: at druwaith-iaur | 2: at fangorn | 3: at helms-deep | 4: at westemnet"),
    )
    assert table.notes("at")["helms-deep"] == "Rohan 1/0/0"
    assert asked(table.after("at fangorn")) == ("follow", "shadow", ["a: follow *", "s: page", "n: follow none"])
    assert (
        table.question.prompt == "Who advances into Fords of Isen, of Isengard 3/0/0?"
        and table.press("s").otherwise == "follow ?"
    )
    assert (
        "to besiege"
        in mapped("place westemnet isengard:3/0/0", "attack westemnet helms-deep", "inside").question.prompt
    )
    table = mapped("odds no", "besiege isengard:2/1/0+sauron:1/1/0 1/0/0 helms-deep", "assault", *MISSES)
    assert table.offers == ["f: fight *", "c: cease", "1: fight nation=isengard"] and table.words("fight nation=?") == [
        "sauron",
        "isengard",
    ]
    table = mapped("players 4", *AT_THE_FORDS)
    assert [table.question.seat, table.after("hits 0").question.seat] == ["saruman", "rohan"]
    assert table.after("hits 0").offers[-1] == "r: retreat @rohan" and table.after("retreat").question.seat == "rohan"


def test_stacking_and_places_are_asked():
    table = mapped("place gorgoroth sauron:6/1/0", "march barad-dur gorgoroth")
    assert asked(table) == (
        "left",
        "shadow",
        listed("1: left sauron:8/2/1 * | 2: left sauron:9/1/1 | 3: left sauron:10/0/1 | s: page"),
    )
    assert (
        table.question.prompt == "Gorgoroth has 12 units, 2 too many. What goes?"
        and "Team-mates" not in table.question.rule
    )
    assert "over its limit" in table.after("cancel").said
    assert (
        "Team-mates"
        in mapped("players 3", "place gorgoroth southrons:3/0/0", "march barad-dur gorgoroth").question.rule
    )
    assert asked(mapped("separate merry")) == (
        "region",
        "free",
        listed("1: at fords-of-bruinen | 2: at trollshaws | 3: at rivendell"),
    )
    table = mapped("separate gandalf")
    assert table.offers == ["a: at *", "x: cancel"] and "without Gandalf" in table.after("cancel").said
    assert table.offers == ["P: set where.gandalf"]
    table = mapped("set mordor 0", "enter mouth")
    strongholds = ["barad-dur", "dol-guldur", "minas-morgul", "morannon", "moria", "mount-gundabad"]
    assert (
        sorted(table.words("at")) == strongholds
        and table.question.seat == "shadow"
        and table.notes("at")["moria"] == "Sauron 2/0/0"
    )
    assert len(typed("separate gimli", "board on").words("at")) == 105


@pytest.mark.parametrize(
    ("steps", "name", "seat", "offers"),
    [
        (["event athelas"], "dice", "free", ROLL),
        (
            ["event wisdom"],
            "card",
            "free",
            listed("1: advance dwarves | 2: advance elves | 3: advance gondor | 4: advance north | 5: advance rohan"),
        ),
        (
            ["event guards"],
            "card",
            "free",
            ["r: muster minas-tirith gondor:1/0/1", "e: muster minas-tirith gondor:0/1/1"],
        ),
        (["event i-will-go"], "card", "free", ["s: separate *"]),
        ([*standing("gimli@dale"), "event gwaihir"], "card", "free", ["s: separate", "f: menu"]),
        (
            [*standing("gimli@dale", "merry@dale"), "event book", "travel erebor gimli"],
            "card",
            "free",
            ["f: menu", "n: skip"],
        ),
        (["set companions none", "event there-is-another"], "card", "free", ["m: move", "n: skip"]),
        (["set companions none", "set hidden no", "event there-is-another"], "card", "free", ["h: hide", "n: skip"]),
        (["event lidless"], "card", "shadow", listed("1: eyes 1 | 2: eyes 2 | 3: eyes 3 | n: skip")),
        (
            [*rolled(shadow="cchhhh"), "event lidless"],
            "card",
            "shadow",
            ["c: use character", "h: use army-muster", "n: skip"],
        ),
        (["set progress 1", "event cruel"], "region", "shadow", ["1: at fords-of-bruinen", "2: at trollshaws"]),
        (["set progress 1", "event nazgul-search"], "card", "shadow", ["z: page", "n: skip"]),
        (
            ["set progress 1", "set region morannon", "play mithril", "event nazgul-strike", "skip"],
            "card",
            "shadow",
            ["h: hunt", "1: discard mithril-coat-and-sting", "n: skip"],
        ),
        (
            ["set companions gimli,merry", "set hidden no", "event lure"],
            "lot",
            "",
            ["5: lot gimli", "6: lot merry", "space: auto"],
        ),
        (["set companions gimli", "set hidden no", "event lure"], "card", "free", ["k: take", "g: lose gimli"]),
        (["set companions merry", "set hidden no", "event lure"], "card", "free", ["k: take", "g: lose merry to=?"]),
        (
            ["set companions gimli,merry", "set hidden no", "event breaking", "tile 1"],
            "card",
            "free",
            ["5: separate gimli", "6: separate merry"],
        ),
        (["event olog-hai"], "card", "shadow", ["i: page *"]),
        (["event hill-trolls"], "card", "shadow", ["i: page *"]),
        (["event shadows-gather"], "card", "shadow", ["y: page", "n: skip"]),
        (
            [*standing("strider@folde", "gimli@folde"), "event dead-men", "at erech"],
            "card",
            "free",
            ["1: travel erech strider gimli", "2: travel erech strider"],
        ),
        (
            [*standing("strider@folde"), "place erech sauron:3/0/0", "event dead-men", "at erech"],
            "dice",
            "free",
            ["space: auto"],
        ),
        ([MIXED, "event faramir", "hits 2"], "left", "shadow", None),
        (["set region erebor", "event stormcrow", "at erebor"], "left", "free", None),
        (
            [SIEGE, *standing("witch-king@minas-tirith"), "event grond"],
            "card",
            "shadow",
            ["1: attack minas-tirith minas-tirith", "0: menu"],
        ),
        (["board off", "set progress 1", "event nazgul-search"], "ruling", "shadow", ["y: ruling yes", "n: ruling no"]),
    ],
)
def test_each_step_of_a_card(steps, name, seat, offers):
    table = mapped(*steps)
    assert asked(table) == (name, seat, offers or table.offers)


def test_what_a_card_says_and_rolls():
    table = mapped("event athelas")
    assert (table.question.prompt, table["roll.dice", "roll.target"]) == ("Athelas · roll 3 dice, 5+ counts.", (3, 5))
    assert table.words("hits") == [*"0123"] and table.question.typed == FACES and table.after("auto")["asks"] is None
    table = mapped(MIXED, "event faramir")
    assert (
        "against North Ithilien" in table.question.prompt and "takes 2 hits" in table.after("dice 561").question.prompt
    )
    assert table.offers[0].endswith(" *") and table.captions[0].startswith("7/0")
    table = mapped(*standing("strider@edoras"), "event challenge", "tile 2r")
    assert (table.question.name, table.question.typed.verb) == (
        "tile",
        "tile",
    ) and "tile 2 of 3" in table.question.prompt
    assert table.offers == [*(f"tile {tile}" for tile in ("3", "2", "1", "1r", "0r", "Er")), "space: auto"]
    assert table.after("auto", "auto")["asks"] is None
    assert mapped("set hidden no", "event lure", "auto").offers[0] == "k: take"
    assert "2 Companions must" in mapped("set hidden no", "event breaking", "tile 3", "separate gimli").question.prompt
    assert [mapped("event lidless").captions[-1], mapped(*rolled(), "event lidless", "use army").captions[-1]] == [
        "do without",
        "no more",
    ]


def test_a_cards_recruits_and_marches_are_chosen_from_menus():
    table = mapped("event olog-hai")
    assert table.menu("i", "umbar") == ["r: muster umbar sauron:1/0/0", "e: muster umbar sauron:0/1/0"]
    assert labels(table.press("i", "umbar")) == ["Regular", "Elite"] and len(open_ids(table.opened("i"))) == 16
    assert keys(mapped("event shadows-on").press("2")) == "rbe"
    assert mapped("event horde").press("1") == "muster east-rhun southrons:5/0/0"
    assert mapped("event hill-trolls").press("i", "nurn") == "upgrade nurn 1 nation=sauron"
    table = mapped("event shadow-is-moving")
    armies = table.opened("y")
    assert (labels(armies)[0], notes(armies)[0]) == ("Dol Guldur", "Sauron 5/1/1")
    assert table.menu("y", "morannon") == listed(
        "1: march morannon dagorlad sauron:5/0/1 | 2: march morannon gorgoroth sauron:5/0/1 | 0: page"
    )
    assert table.press("y", "morannon", "0", "2").otherwise == "march morannon gorgoroth ?"
    ways = mapped("event shadow-lengthens").opened("y", "nurn")
    assert (keys(ways), open_ids(ways)) == ("12340", ["barad-dur", "gorgoroth", "minas-morgul", "morannon"])
    assert (
        ways.deeds[0].intent == "march nurn barad-dur sauron:2/0/0 via=gorgoroth"
        and notes(ways)[0] == "by Gorgoroth, joins Sauron 4/1/1"
    )
    table = mapped("place north-dunland isengard:5/0/0", "event rage", "muster hollin 2/0/0")
    assert table.press("1", "hollin").topic.start == (("isengard", Troops(4)),)
    table = mapped(SIEGE, *standing("witch-king@minas-tirith"), "event grond")
    assert (
        table.captions[0] == "Attack in Minas Tirith"
        and table.press("0").otherwise == "attack minas-tirith minas-tirith ?"
    )


@pytest.mark.parametrize(
    ("steps", "offers"),
    [
        ([], ["1: board on", "2: board off", "3: players"]),
        (["set calculator yes"], []),
        (["allocate 1"], []),
        (["turn"], []),
        (["board off", "set region morannon"], ["mordor * @free"]),
        (["board off", "set region morannon", "advance elves"], []),
        (["board off", "set region north-ithilien", "set progress 1"], ["M: declare minas-morgul; mordor @free"]),
        (["board off", "set region north-ithilien"], []),
        (["board off", "set region north-ithilien", "set progress 1", "set declared yes"], []),
        (["board off", "set region north-ithilien", "set progress 1", "set hidden no"], []),
        (["board off", "kill merry"], []),
        ([*FOUND, "tile 1", "lose merry"], ["P: set where.merry"]),
        ([*rolled(), "set phase actions", "drop"], []),
        ([*rolled(), "turn"], ["w: menu"]),
        ([*rolled(), "turn", "advance elves"], []),
        ([*rolled(), "use muster"], []),
        ([*rolled(), "advance elves by=muster"], ["W: menu @free"]),
        (["board on", *rolled(shadow="aaaaaa"), "pass", "march nurn gorgoroth by=army"], ["y: page @shadow"]),
        (["battle 3/0 1/0 dale", "hits 1", "hits 0"], ["c: capture dale * @shadow"]),
        (["battle 3/0 1/0 dale", *MISSES, "retreat"], ["c: capture dale * @shadow"]),
        (["battle 3/0 1/0 dale", *MISSES, "cease"], []),
        (["battle 3/0 1/0 dale side=free", "hits 1", "hits 0"], []),
        (["capture dale", "battle 3/0 1/0 dale side=free", "hits 1", "hits 0"], ["C: retake dale * @free"]),
        (["battle 3/0 1/0 osgiliath", "hits 1", "hits 0"], []),
        (["battle 3/0 1/0 erebor", "inside"], []),
        (["besiege 3/0 1/0 erebor", "sortie", "hits 0", "hits 1"], ["c: capture erebor * @shadow"]),
        (["besiege 1/0 1/0 erebor", "sortie", "hits 1", "hits 0"], []),
    ],
)
def test_what_is_offered(steps, offers):
    assert wotr(*steps).offers == offers


@pytest.mark.parametrize(
    ("steps", "beginnings"),
    [
        ([], ["Each side takes back", "The Shadow allocates 0 to 7"]),
        (["players 4"], ["Gondor and Witch-king lead. Team-mates each draw a card from each deck", "The Shadow"]),
        (["players 3", "turn"], ["Saruman leads. Team-mates each draw one card", "The Shadow"]),
        (["set corruption 1", "guide strider"], ["Declaring in Rivendell would heal", "The Shadow allocates"]),
        (["set corruption 2", "declare rivendell"], ["The Shadow allocates"]),
        (["set corruption 1", "set hidden no"], ["Each side", "The Shadow allocates"]),
        (["set region morannon"], ["The Fellowship may enter Mordor", "Each side", "The Shadow"]),
        (["set corruption 1", "allocate 1"], ["Every Eye"]),
        (["allocate 1", "eyes 0"], []),
        (["set captured moria,orthanc", "allocate 1", "eyes 0"], ["The Free Peoples will win"]),
        (["set captured moria,orthanc", "advance elves"], ["The Free Peoples will win", "Gandalf guides"]),
        (["set guide gimli", "set mordor 0", "advance elves", "set hunt.moves 1"], ["Unless the Fellowship moves"]),
        (["set guide gimli", "set hidden no", "advance elves"], ["Revealed: hiding takes a Character die"]),
        (["set guide strider", "set hidden no", "advance elves"], ["Revealed: hiding takes any die", "Strider guides"]),
        (["set guide gimli", "allocate 0", "move"], ["After 1 move, each Hunt die gets +1"]),
        (FOUND, []),
        (["set corruption 12"], []),
        (["set calculator yes"], []),
        (["battle 1/1 1/0 field"], ["Combat cards come first"]),
        (["set in-play saruman", "battle 1/1 1/0 field"], ["Saruman is in play", "Combat cards"]),
        (["set in-play saruman", "battle 1/1+isengard 1/0 field"], ["Combat cards"]),
        (["set in-play saruman", "battle 1/0 1/0 field"], ["Combat cards"]),
        (["battle 1/1 1/0 field", *MISSES], ["A nation not At War may retreat"]),
        (["battle 1/1 1/0 siege", *MISSES], []),
        (
            ["set in-play witch-king", "battle 1/1+witch-king 1/0 siege", "card attacker swarm", *MISSES],
            ["After a first-round"],
        ),
        (["set in-play witch-king", "battle 1/1+witch-king 1/0 siege", *MISSES], []),
        (["battle 2/0 2/0 field", "hits 1", "hits 1"], []),
        (["battle 2/0 2/0 field", "hits 1", "hits 0"], ["Free Peoples casualties"]),
    ],
)
def test_what_is_recalled(steps, beginnings):
    table = wotr(*steps)
    said = table.game.reminders(table.state)
    assert len(said) == len(beginnings) and all(map(str.startswith, said, beginnings)), said
