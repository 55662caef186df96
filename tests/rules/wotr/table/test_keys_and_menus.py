"""The keys and menus of the manual, as plain data."""

import pytest
from arda import MISSES, SIEGE, WAR, mapped, rolled, standing, typed, wotr

from redbook.rules import Invalid
from redbook.rules.core.deeds import NOTHING, Says, opens
from redbook.rules.wotr.state.hosts import Troops
from redbook.rules.wotr.table import army_menus, battle_menus, card_menus, menus, travel_menus
from redbook.rules.wotr.table.atlas import Browsing
from redbook.rules.wotr.table.counting import Row
from redbook.rules.wotr.table.packing import Packing
from redbook.rules.wotr.table.views import Odds
from screenless import keys, labels, listed, notes, open_ids, row, rows

BOARD = {
    "move": "m: move @free",
    "hide": "h: hide @free",
    "declare": "d: declare @free",
    "mordor": "M: mordor @free",
    "box": "e: menu @shadow",
    "guide": "g: guide @free",
    "separate": "s: separate @free",
    "corrupt": "+: corruption +1",
    "heal": "-: corruption -1",
    "tiles": "menu",
    "habits": "H: menu",
    "advance": "a: advance",
    "nation": "v: menu",
    "army": "y: hunters army",
    "nazgul": "z: hunters nazgul",
    "battle": "b: menu",
    "map": "A: page",
    "war": "V: page",
    "capture": "c: capture",
    "retake": "C: retake",
    "board": "B: menu",
    "card": "p: menu",
    "decks": "L: page",
    "characters": "f: menu",
    "ring": "r: ring",
    "dice": "w: menu",
    "pay": "W: menu",
    "pack": "K: page",
    "turn": "t: turn",
    "chances": "O: page",
}
TWO_SIEGES = ("besiege 5/1/1 2/0/0 lorien", "besiege 4/0/0 3/1/1 minas-tirith")


def deeds(table):
    return {name: row(deed) for name, deed in table.deeds.items()}


def about(table, lead, *given):
    return table.follow(opens(lead, *given))


def test_the_keys():
    assert deeds(wotr()) == BOARD
    assert deeds(mapped()) == BOARD | {"army": "y: page", "muster": "i: menu", "nazgul": "z: page @shadow"}
    assert [wotr().press(key).topic for key in "AVKO"] == [Browsing(), Odds.WAR, Packing(), Odds.HUNT]
    assert wotr().press("K").otherwise == "set"
    paid = {name: deed for name, deed in deeds(wotr(*rolled())).items() if deed != BOARD[name]}
    assert [*paid.values()] == listed(
        "m: move by=cheapest @free | h: hide by=cheapest @free | s: separate by=cheapest @free | a: advance by=cheapest"
    )
    seats = {name: deed.seat for name, deed in wotr("players 4").deeds.items() if deed.seat not in ("", "free")}
    assert seats == {"declare": "gondor", "mordor": "gondor", "guide": "gondor", "box": "witch-king"}
    assert [table.deeds["box"].label for table in (wotr(), wotr("allocate 1"))] == ["allocate", "Eyes"]
    assert [each.deeds["battle"].label for each in (typed(), mapped(), typed("battle 1/0 1/0 field"))] == [
        "battle",
        "attack",
        "modify, finish",
    ]


def test_the_battle_page_takes_the_keys_that_it_needs():
    table = typed("battle 5/0 1/0 field")
    own = {"attacker-card": "a: page @shadow", "defender-card": "d: page @free", "company": "w: characters"}
    assert deeds(table) == BOARD | own | {"advance": "advance", "declare": "declare @free", "dice": "menu"}
    assert table.press("O").topic == Odds.BATTLE and table.key_bar == {"battle", "chances"}
    assert deeds(table.at(page="board")) == BOARD and table.key_bar == {"battle"}
    late = {"late-attacker-card": "A: page @shadow", "late-defender-card": "D: page @free", "map": "page"}
    assert deeds(table.at().after("hits 1", "hits 0")) == BOARD | late
    assert table.key_bar == {"move", "battle", "capture", "turn"}
    assert "company" not in mapped(SIEGE, "assault").deeds
    assert [*wotr("set calculator yes").deeds] == ["battle", "chances"]


@pytest.mark.parametrize(
    ("steps", "bar"),
    [
        ([], "move declare box guide capture"),
        (["board on"], "move declare box guide army muster map war"),
        (["board on", "odds no", "advance elves"], "move box separate ring army muster map"),
        (["allocate 1", "advance elves"], "move separate nation ring capture"),
        (["set hidden no", "set companions gimli"], "hide box capture"),
        (["set companions gimli,merry", "set region morannon"], "move declare mordor box guide capture"),
        (["set mordor 0", "allocate 1"], "move box guide capture"),
        (["set mordor 0", "allocate 1", "advance elves"], "move nation ring capture"),
        (["set companions none", "allocate 1", "advance elves"], "move nation ring capture"),
    ],
)
def test_the_key_bar_follows_the_turn(steps, bar):
    assert wotr(*steps).key_bar == {*f"{bar} advance battle card characters dice turn".split()}


def test_a_forgotten_or_an_idle_turn_is_asked_about():
    assert [wotr(*steps).press("e") for steps in ([], ["allocate 1"])] == ["allocate", "eyes"]
    table = wotr("allocate 1", "move")
    assert table.key_bar == {"card"} and table.after("hits 0").menu("e") == ["turn; menu", "eyes"]
    then = table.press("e", 1).intents[1]
    assert (table.follow(then), wotr("set corruption 12").follow(then)) == ("allocate", NOTHING)
    assert table.after("turn").menu("t") == ["y: turn", "n: nothing"] and table.after("allocate 1").press("t") == "turn"


def test_the_small_menus():
    table = wotr()
    assert rows(table.follow(table.deeds["tiles"].intent).deeds) == listed(
        "special | undraw | remove | remove drawn=yes | set hunt.drawn"
    )
    assert table.menu("v", 5) == listed(
        "advance rohan | activate rohan | attacked rohan | advance rohan back | set steps.rohan | set active"
    )
    assert notes(table.press("v"))[1:3] == ["3 steps from war, active", "2 steps from war, passive"]
    assert ["While passive" in table.press("v", n).about for n in (2, 3)] == [False, True]
    assert typed().press("v", 7).about.startswith("At War. A Muster die recruits")
    assert table.menu("f") == ["enter", "arrive @free", "kill"] and mapped().menu("f")[1] == "menu"
    assert table.menu("B") == listed(
        "f: board on | l: board off | c: page | s: besiege ... | 2: players 2 | 3: players 3 | 4: players 4"
    )
    assert [bool(note) for note in notes(table.press("B"))[4:]] == [True, False, False]
    assert notes(table.press("H")) == ["1", "2", "1", "0", "10", "2"]


def test_a_characters_menu():
    def menu(table, name):
        return rows(about(table, menus.character, name).deeds)

    assert menu(wotr(), "aragorn") == ["e: enter aragorn @free", "n: nothing"]
    assert menu(wotr(), "gimli") == ["g: guide gimli @free", "s: separate gimli to=? @free", "k: kill gimli to=?"]
    out = standing("gimli@dale", "mouth@nurn")
    assert menu(typed(*out), "gimli") == ["m: arrive gimli @free", "c: set where.gimli", "k: kill gimli to=?"]
    assert menu(typed(*out), "mouth")[0] == "c: set where.mouth" and menu(mapped(*out), "mouth")[0] == "m: menu @shadow"


def test_which_army():
    table = mapped(SIEGE, "place south-ithilien sauron:1/0/0")
    menu = table.opened("y")
    assert open_ids(menu)[:2] == ["dol-guldur", "minas-tirith"] and rows(menu.deeds)[0] == "page @shadow"
    assert (labels(menu)[-1], notes(menu)[-1]) == ("Minas Tirith, inside", "Gondor 3/1/1")
    attackers = table.opened("b")
    assert open_ids(attackers) == ["minas-tirith", "orthanc", "south-ithilien"] and attackers.deeds[3].why_not
    assert notes(attackers)[2] == "Sauron 1/0/0 · can attack Osgiliath"
    assert table.press("y", "nurn").topic.origin == "nurn" and table.press("y", "nurn").topic.side == "shadow"
    assert notes(table.after("players 3").opened("y"))[0] == "Sauron 5/1/1 · Witch-king player's"
    assert mapped(*rolled()).opened("y").deeds[0].id == "minas-tirith"
    led = {"erebor", "grey-havens", "lorien", "rivendell", "woodland-realm", "minas-tirith", "dale", "fords-of-isen"}
    assert {*open_ids(mapped(*rolled()).opened("w", "c", "y"))} == led
    table = mapped(*rolled(), "use event", "march nurn gorgoroth by=army", "place osgiliath sauron:0/0/1")
    assert table.opened("y").deeds[0].seat == "shadow"
    assert table.press("y", "gorgoroth", "1") == "march gorgoroth barad-dur sauron:3/0/0 by=cheapest"


def test_an_armys_orders():
    table = mapped("place west-harondor sauron:2/0/1", "place pelargir 0/0/0", "set region umbar")
    orders = table.opened("y", "west-harondor")
    assert rows(orders.deeds) == listed(
        "1: march west-harondor east-harondor | 2: march west-harondor near-harad |"
        "3: attack west-harondor osgiliath | 4: march west-harondor pelargir |"
        "5: march west-harondor south-ithilien | 6: march west-harondor umbar | 0: page",
        "shadow",
    )
    said = ["", "joins Southrons 3/1/0", "Gondor 2/0/0", "takes the City, activates Gondor", ""]
    assert notes(orders)[:6] == [*said, "joins Southrons 3/0/0, hunts the Ring-bearers"]
    assert (orders.title, labels(orders)[2]) == ("Sauron 2/0/1, from West Harondor", "Attack Osgiliath")
    assert table.opened("y", "west-harondor", "0").title.startswith("Some of")
    assert [table.press("y", "west-harondor", *["0"] * n).topic.side for n in (1, 2)] == ["", "shadow"]
    for key, line in (("1", "march west-harondor east-harondor"), ("3", "attack west-harondor osgiliath")):
        page = table.press("y", "west-harondor", "0", key)
        regulars, nazgul = Row("sauron", "regulars", 2), Row("sauron", "leaders", 1)
        assert page.topic.counts == {regulars: 2, nazgul: 1} and page.otherwise == f"{line} ?"
        assert page.topic.intent({regulars: 1, nazgul: 0}) == f"{line} sauron:1/0/0"
    table = mapped("place gorgoroth southrons:1/0/0", "set steps.southrons 1")
    assert table.press("y", "gorgoroth", "4") == "march gorgoroth nurn sauron:3/0/0"
    assert notes(table.opened("y", "gorgoroth"))[3] == "only Sauron 3/0/0, joins Sauron 2/0/0"


def test_orders_in_a_siege():
    table = mapped(SIEGE)
    outside, inside = (about(table, army_menus.orders, "minas-tirith", side) for side in ("shadow", "free"))
    assert rows(outside.deeds)[0] == "9: attack minas-tirith minas-tirith side=shadow @shadow"
    assert rows(inside.deeds)[2] == "2: march minas-tirith lossarnach side=free @free"
    assert [(each.label, each.id) for each in (outside.deeds[0], inside.deeds[0])] == [
        ("Assault Minas Tirith", "minas-tirith"),
        ("Sortie from Minas Tirith", "minas-tirith"),
    ]
    assert notes(about(mapped(SIEGE), army_menus.orders, "osgiliath", "free"))[2] == ""


def test_a_regions_menu():
    table = mapped(SIEGE, *standing("gimli@minas-tirith", "merry@dale"))
    menu = about(table, army_menus.region, "minas-tirith")
    assert rows(menu.deeds) == listed(
        "f: page @free | s: page @shadow | i: menu @free | z: menu @shadow | 5: menu | c: menu | n: nothing"
    )
    assert menu.about == "Gondor Stronghold" and about(table, battle_menus.siege, "minas-tirith") == menu
    assert (
        keys(about(table, army_menus.region, "hollin")) == "cn"
        and about(table, army_menus.region, "hollin").about == ""
    )
    assert rows(about(typed(), army_menus.region, "dale").deeds) == ["t: capture dale", "c: menu", "n: nothing"]
    menu = about(typed("capture dale"), army_menus.region, "dale")
    assert (row(menu.deeds[0]), labels(menu)[0], menu.about) == (
        "t: retake dale",
        "It is retaken",
        "North City and captured",
    )
    with pytest.raises(Invalid, match="over"):
        about(table, battle_menus.siege, "lorien")


def test_correcting_a_region_by_counters():
    table = mapped(SIEGE)
    regions = table.opened("B", "c")
    assert [bool(note) for note in notes(regions)] == [True] * 35 + [False] * 70
    assert next(deed.note for deed in regions.deeds if deed.id == "minas-tirith") == "Gondor 3/1/1; Sauron 4/2/1"
    assert [table.press("B", "c", region).at for region in ("osgiliath", "folde", "hollin")] == [2, 4, 0]
    assert notes(table.press("B", "c", "osgiliath"))[1:3] == ["", "2/0/0"]
    counting = table.press("B", "c", "umbar", 8).topic
    assert counting.counts == {Row("southrons", "regulars", 10): 3, Row("southrons", "elites", 3): 0}
    assert [each.label for each in counting.counts] == ["Southron Regular", "Southron Elite"]
    assert counting.intent(dict.fromkeys(counting.counts, 0)) == "place umbar southrons:0/0/0"
    assert isinstance(mapped("place hollin elves:2/4/0").press("B", "c", "dale", 2), Says)
    counting = mapped(*standing("gimli@dale")).press("y", "dale", "0", "4").topic
    assert [*counting.counts.items()][-1] == (Row("gimli", "", 1), 1) and Row("gimli", "", 1).label == "Gimli"
    assert counting.intent(counting.counts).endswith(" north:1/0/1+gimli")
    assert counting.intent(counting.counts | {Row("gimli", "", 1): 0}).endswith(" north:1/0/1")


def test_mustering():
    assert isinstance(wotr("board on").press("i"), Says)
    table = mapped("set steps.gondor 0", "enter saruman")
    assert table.menu("i") == ["f: menu", "s: menu"] and table.at("free").press("i").title == "Muster where?"
    menu = table.at().press("i", "f")
    assert open_ids(menu) == ["dol-amroth", "minas-tirith", "pelargir", "lamedon", "lossarnach"]
    assert (notes(menu)[1], notes(menu)[3].strip(), menu.about) == (
        "Gondor    3/1/1",
        "Gondor",
        "Reinforcements: Gondor 6/4/3",
    )
    assert table.menu("i", "f", "minas-tirith") == ["r: menu", "e: muster minas-tirith gondor:0/1/0", "l: menu"]
    assert notes(table.press("i", "f", "pelargir"))[:2] == ["of 6, and a second figure", "of 4"]
    assert table.menu("i", "f", "lamedon")[2] == "l: muster lamedon gondor:0/0/1"
    second = table.press("i", "f", "pelargir", "r")
    assert "pelargir" not in open_ids(second) and row(second.deeds[-1]) == "0: muster pelargir gondor:1/0/0"
    first = "muster pelargir gondor:1/0/0 minas-tirith"
    assert table.menu("i", "f", "pelargir", "r", "minas-tirith") == [
        f"r: {first} gondor:1/0/0",
        f"l: {first} gondor:0/0/1",
    ]
    voice = "1: muster north-dunland isengard:1/0/0 orthanc isengard:1/0/0 south-dunland isengard:1/0/0"
    assert table.menu("i", "f", "0")[-3:] == [voice, "2: upgrade orthanc", "0: menu @free"]
    assert [keys(table.press("i", "s", region)) for region in ("moria", "umbar")] == ["ren", "re"]
    assert table.press("i", "s", "moria", "n", "umbar") == "muster moria sauron:0/0/1 umbar southrons:1/0/0"
    assert mapped().press("i").deeds[-1].why_not and isinstance(mapped().press("i", "0"), Says)
    assert "moria" not in open_ids(mapped("set captured moria").press("i"))
    table = mapped("set steps.gondor 0", "players 3", *rolled())
    assert table.press("i", "pelargir", "e") == "muster pelargir gondor:0/1/0 by=cheapest"
    assert {"orthanc", "umbar", "moria"} & {*open_ids(table.press("i", "0"))} == {"orthanc", "umbar"}


def test_each_settlement_has_a_letter_of_its_own_and_the_strongholds_choose_first():
    table = mapped(*(f"set steps.{nation} 0" for nation in ("dwarves", "elves", "gondor", "north", "rohan")))
    letters = {deed.id: deed.key for side in "fs" for deed in table.press("i", side).deeds if deed.id}
    assert len(letters) == 36 and all(map(str.islower, letters.values()))
    assert [letters[each] for each in ("erebor", "dol-amroth", "minas-tirith", "orthanc", "barad-dur", "pelargir")] == [
        *"edmobp"
    ]


def test_characters_on_the_move():
    assert isinstance(mapped("enter saruman").press("f", 2), Says)
    table = mapped(*standing("gandalf@bree", "gimli@bree", "merry@bree", "mouth@nurn"), "set region gorgoroth")
    assert table.menu("f", 2) == listed("1: menu @free | 5: menu @free | 6: menu @free | m: menu @shadow")
    assert notes(table.press("f", 2)) == ["Bree"] * 3 + ["Nurn"]
    groups = table.press("f", 2, "6")
    assert labels(groups) == ["Merry", "Gandalf, Gimli and Merry", "Gandalf and Merry", "Gimli and Merry"]
    assert [note[6] for note in notes(groups)] == [*"1332"]
    alone = table.opened("f", 2, "6", 1)
    assert open_ids(alone) == ["north-downs", "buckland", "south-downs", "weather-hills"] and len(alone.deeds) == 105
    assert table.press("f", 2, "6", 4, "the-shire") == "travel the-shire gimli merry"
    assert notes(table.opened("f", 2, "6", 4))[:2] == ["North 0/1/0", "North 1/0/0, activates North"]
    mouth = table.opened("f", 2, "m")
    assert (mouth.deeds[0].id, notes(mouth)[0]) == ("gorgoroth", "the Ring-bearers, Sauron 3/0/0")
    assert mapped(*standing("merry@bree")).opened("f", 2).title == "Merry: where to?"


def test_nazgul_in_flight():
    table = mapped("place nurn sauron:2/0/2", *standing("witch-king@nurn"), "set region hollin")
    assert open_ids(table.opened("z")) == ["nurn", "barad-dur", "dol-guldur", "minas-morgul", "morannon"]
    assert notes(table.opened("z"))[:2] == ["2 Nazgûl, Witch-king", "1 Nazgûl"] and isinstance(
        table.press("z", "bree"), Says
    )
    assert table.menu("z", "nurn") == ["2: page", "1: page", "k: page"]
    assert (
        table.press("z", "nurn", "2", "dale") == "fly nurn dale 2"
        and table.press("z", "morannon", 1) == "fly morannon hollin 1"
    )
    assert table.press("z", "nurn", "k", 1) == "travel hollin witch-king"
    landings = open_ids(table.opened("z", "nurn", "1"))
    assert landings[:2] == ["hollin", "dol-guldur"] and len(landings) == 105 - 8 - 1 == len(
        open_ids(table.opened("z", "nurn", "k"))
    )
    grounded = (f"place {region} sauron:1/0/0" for region in ("barad-dur", "dol-guldur", "minas-morgul", "morannon"))
    assert isinstance(about(mapped(*grounded), travel_menus.roosts), Says)


def test_the_rolls_and_the_dice_that_are_left():
    assert wotr().press("w").intents == ("allocate", "roll free ?", "roll shadow ?")
    assert [wotr().at(seat).press("w").intents for seat in ("free", "shadow")] == [
        ("roll free ?",),
        ("allocate", "roll shadow ?"),
    ]
    table = wotr("allocate 1", "roll free cmhw")
    assert table.menu("w") == listed(
        "r: menu | c: menu @free | m: menu @free | h: menu @free | w: menu @free | p: pass @free | s: drop"
    )
    assert table.press("w", "r").intents == ("roll shadow ?",) and table.press("W") == "pay none"
    assert table.press("w").title == "Free Peoples to act"
    table.do("roll shadow aaaaaa", "advance elves by=muster")
    assert table.menu("w") == listed("a: menu @shadow | p: pass @shadow | o: menu | s: drop")
    assert table.menu("w", "o") == listed(
        "m: pay muster @free | h: pay army-muster @free | w: pay will @free | n: pay none"
    )
    assert [bool(note) for note in notes(table.press("w", "o"))[:3]] == [True, False, False]


@pytest.mark.parametrize(
    ("steps", "letter", "on_map", "off_map"),
    [
        ([], "c", "msybpj", "msybcpj"),
        ([], "m", "aipj", "aipj"),
        ([], "e", "pdej", "pdej"),
        (["set hidden no"], "w", "hsybaipdej", "hsybcaipdej"),
        (["set hidden no"], "m", "aipj", "aipj"),
        (["set hidden no", "set guide strider"], "m", "haipj", "haipj"),
        (["set mordor 0"], "c", "mybpj", "mybcpj"),
        (standing("strider@pelargir"), "w", "msf1ybaipdej", "msf1ybcaipdej"),
        (standing("gimli@erebor"), "e", "apdej", "apdej"),
        (["play threats-and-promises", "play a-power-too-great"], "e", "pdej", "pdej"),
        (["play a-power-too-great", "pass"], "a", "ybpoj", "ybcpoj"),
        (["pass"], "c", "zybpj", "zybcpj"),
        (["enter saruman", "pass"], "c", "zybpj", "zybcpj"),
        (["pass"], "h", "3ybaipj", "3ybcaipj"),
        ([*standing("mouth@nurn"), "pass"], "c", "zfybpj", "zfybcpj"),
        ([*standing("mouth@nurn"), "pass"], "m", "3ybaipj", "3ybcaipj"),
    ],
)
def test_what_each_die_can_do(steps, letter, on_map, off_map):
    assert [keys(begun(*rolled(), *steps).press("w", letter)) for begun in (mapped, typed)] == [on_map, off_map]


def test_a_die_pays_for_what_is_chosen_from_its_menu():
    table = typed(*rolled(), *standing("strider@pelargir"))
    assert table.menu("w", "w") == listed(
        "m: move by=will | s: separate by=will | f: menu | 1: enter aragorn by=will | y: use will side=free |"
        "b: menu | c: capture by=will | a: menu | i: use will side=free | p: menu | d: deal free character by=will |"
        "e: deal free strategy by=will | j: use will side=free",
        "free",
    )
    nations = ("dwarves", "elves", "gondor", "north", "rohan")
    assert table.menu("w", "m", "a") == [f"{n}: advance {nation} by=muster" for n, nation in enumerate(nations, 1)]
    assert table.press("w", "m").deeds[1].why_not and table.press("w", "c", "f", 1).endswith(" strider by=character")
    assert table.press("w", "c", "b", "moria").otherwise.endswith(" moria side=free by=character ...")
    assert table.after("set hidden no").press("w", "w", "h") == "hide by=will"
    assert (
        table.after("pass").press("w", "c", "z") == "use character side=shadow"
        and keys(table.press("w", "m", "a")) == "678"
    )
    table = mapped(*rolled(), "play the-power-of-tom-bombadil", "pass", "place south-ithilien sauron:1/0/0")
    assert table.press("w", "a", "o") == "discard the-power-of-tom-bombadil ransom=cards by=army"
    assert table.press("w", "h", "y", "nurn", "1") == "march nurn gorgoroth by=army-muster"
    assert table.press("w", "h", "y", "nurn", "0", "1").otherwise == "march nurn gorgoroth ? by=army-muster"
    assert table.press("w", "a", "b", "south-ithilien", "osgiliath") == "attack south-ithilien osgiliath by=army"
    assert table.press("w", "h", "i", "umbar", "r", "0") == "muster umbar southrons:1/0/0 by=army-muster"
    assert table.press("w", "h", "i", "umbar", "r", "moria", "n").endswith("sauron:0/0/1 by=army-muster")
    assert table.press("w", "c", "z", "morannon", "dale") == "fly morannon dale 1 by=character"
    assert table.press("w", "e", "p", "olog-hai") == "event olog-hai by=event"


def test_a_battle_without_the_board_begins_with_its_place():
    menu = typed().press("b")
    assert len(open_ids(menu)) == 105 and open_ids(menu)[0] == "barad-dur" and open_ids(menu)[16] == "angmar"
    assert labels(menu)[105:] == ["Field", "City", "Fortification", "Stronghold", "Siege", "Sortie", "Relief"]
    page = typed().press("b", 107)
    assert (page.topic.line, page.otherwise) == ('battle "" "" city side=shadow', 'battle "" "" city side=shadow ...')
    assert typed().press("b", "morannon").topic.line.endswith("5/0/1 morannon side=free")
    table = typed("enter saruman", "place orthanc isengard:4/1/0+sauron:0/1/0")
    assert (
        table.press("b", "fords-of-isen").topic.line
        == "battle 4/2/0+isengard:1 2/0/1 fords-of-isen side=shadow with=saruman,isengard"
    )
    assert wotr("set calculator yes").press("b") == "battle ..."


def test_the_sieges_that_are_remembered():
    table = typed(TWO_SIEGES[0])
    assert table.menu("b") == listed(
        '1: menu | 2: assault lorien | 3: sortie lorien army=? | 4: relieve "" lorien ... | 5: set besieger.lorien |'
        "6: set garrison.lorien | 7: lift lorien"
    )
    assert table.press("b", "1", "lorien").topic.line == "battle 5/1/1 2/0/0 lorien side=shadow"
    assert (
        typed(*TWO_SIEGES).menu("b")[:2] == ["1: menu", "l: menu"]
        and typed(*TWO_SIEGES).menu("b", "l") == table.menu("b")[1:]
    )
    assert typed(*TWO_SIEGES, *rolled(), "pass").press("w", "a", "b", "l", "2") == "assault lorien by=army"
    nowhere = typed("battle 5/0 1/0 stronghold", "inside")
    assert (
        nowhere.menu("b")[1:5:3] == ["2: assault", "5: set besieger"]
        and keys(nowhere.after(TWO_SIEGES[0]).press("b")) == "10l"
    )


def test_the_menu_in_a_battle():
    usual = listed(
        "1: modify attacker ... | 2: modify defender ... | 3: menu | 4: set battle.attacker | 5: set battle.defender"
    )
    cards = ["a: page @shadow", "d: page @free"]
    table = typed("set in-play gandalf-white", "battle 5/1/3 2/0+gandalf-white stronghold")
    assert table.menu("b") == [*usual, "6: inside ... @free", *cards, "w: characters", "g: white-rider no @free"]
    assert table.after("white-rider no", "hits 0").menu("b")[5:] == [
        *cards,
        "w: characters",
        "g: white-rider yes @free",
    ]
    assert table.press("b", "3").otherwise == "finish 5/1/3 2/0/0 ..."
    table = mapped(SIEGE, "assault")
    assert table.menu("b") == [*usual, *cards]
    first = table.press("b", "3")
    assert first.topic.most == (("sauron", Troops(6, 2, 1)),) and first.otherwise == "finish"
    second = table.follow(first.topic.intent(first.topic.counts))
    line = "finish sauron:4/2/1 gondor:3/1/1"
    assert rows(table.follow(second.topic.intent(second.topic.counts)).deeds) == [
        f"c: {line}",
        f"r: {line} retreated",
        f"i: {line} inside",
    ]


def test_a_hand_of_combat_cards():
    table = typed("battle 5/1/3 2/0/0 field")
    assert table.press("a").topic == battle_menus.Hand("attacker", "") and len(table.opened("a").deeds) == 17
    hand = table.opened("d")
    closed = {
        "daring-defiance",
        "charge",
        "sudden-strike",
        "brave-stand",
        "servant-of-the-secret-fire",
        "valour",
        "anduril",
    }
    closed |= {"mighty-attack", "heroic-death", "blade-of-westernesse", "fateful-strike"}
    assert {deed.id for deed in hand.deeds[10:]} == closed and len(open_ids(hand)) == 10 and hand.about == ""
    assert next(deed.why_not for deed in hand.deeds if deed.id == "charge") == "needs an Elite"
    assert table.press("d", "daylight") == "card defender daylight"
    assert (
        table.after("card defender daylight").menu("d")[0] == "card defender none"
        and "against Daylight" in table.opened("a").title
    )
    ways = table.opened("a", "dread-and-despair")
    assert rows(ways.deeds) == [f"{n}: card attacker dread-and-despair spend={n}" for n in (1, 2, 3)]
    assert (ways.at, labels(ways)[0]) == (2, "Give up 1 Leadership")
    ways = table.opened("a", "onslaught")
    assert (ways.at, keys(ways), labels(ways)[:3]) == (
        0,
        "01234",
        ["Decide after the dice", "Take 0 hits", "Take 1 hit"],
    )
    assert table.after(*MISSES).opened("a", "onslaught").at == 4 and "fight on first" in table.opened("a").about
    assert "goes back to round 1" in table.after("cease").opened("A").about
    ways = typed("battle 5/1/3 2/0/1 field", "hits 0", "hits 0").opened("d", "heroic-death")
    assert (ways.at, labels(ways)) == (0, ["A Leader", "Nobody"])


def test_which_event_card():
    table = wotr("hold elven-rope", "play axe-and-bow", "seen athelas yes")
    menu = table.press("p")
    assert len(menu.deeds) == 97 and open_ids(menu)[:2] == ["elven-rope", "a-power-too-great"]
    assert notes(menu)[1].startswith("in your hand · Bring the special tile 0") and notes(menu)[2].startswith(
        "Advance the Elves. Stays"
    )
    why = {deed.id: deed.why_not for deed in menu.deeds}
    assert (why["athelas"], why["axe-and-bow"], menu.deeds[-1].why_not[:8]) == ("it has been played", "", "it needs")
    assert (
        table.menu("p", "axe-and-bow") == ["d: discard axe-and-bow", "n: nothing"]
        and len(table.at("free").press("p").deeds) == 49
    )
    table = wotr(*WAR, *rolled("cccc", "aaaaaa"), "pass")
    assert (
        table.press("p").deeds[1].id == "corsairs-of-umbar"
        and table.press("p", "olog-hai") == "event olog-hai by=cheapest"
    )
    assert {"elven-rope", "olog-hai"} <= {*open_ids(table.press("p"))} and "pits-of-mordor" not in open_ids(
        table.press("p")
    )
    assert {"olog-hai", "orc-patrol", "elven-rope"} & {*open_ids(table.press("w", "a", "p"))} == {"olog-hai"}


def test_a_cards_effect_by_hand():
    always = listed(
        "p: play | d: discard | w: deal | s: special | c: corruption | t: draw ? | h: hunt | m: move card |"
        "r: reveal | e: eyes | b: undraw | o: remove"
    )
    table = wotr("allocate 1")
    assert table.menu("p", 1) == always and table.press("p", 1).deeds[1].why_not
    assert not wotr("play Lamp").press("p", 1).deeds[1].why_not
    steps = {
        "move": ["1: crebain"],
        "hits 1": ["1: prevent", "2: redraw ?"],
        "tile 1r": ["1: reduce", "2: redraw"],
        "take": ["2: redraw"],
    }
    for step, first in steps.items():
        assert table.after(step).menu("p") == [*first, *always]


def test_one_cards_menu():
    def menu(table, name):
        return rows(about(table, card_menus.card, name).deeds)[:-1]

    table = mapped("enter saruman", "play palantir", "play Lamp", "hold athelas", "event elven-rope")
    assert menu(table, "Lamp") == ["d: discard Lamp"] and menu(table, "elven-rope") == ["s: seen elven-rope no"]
    assert menu(table, "olog-hai") == ["p: event olog-hai @shadow", "h: hold olog-hai @shadow", "s: seen olog-hai yes"]
    assert menu(table, "athelas")[1] == "h: hold athelas gone @free"
    off = "discard the-palantir-of-orthanc"
    assert menu(table, "the-palantir-of-orthanc") == [
        f"1: {off} ransom=will @free",
        f"2: {off} ransom=ring @free",
        f"d: {off}",
    ]
    menu = about(table.after("set rings.free 0"), card_menus.card, "the-palantir-of-orthanc")
    assert [bool(deed.why_not) for deed in menu.deeds[:2]] == [False, True]
    assert menu.about.startswith("Needs Saruman") and "It goes when its condition ends. Bought off with" in menu.about
    assert table.after(*rolled()).menu("w", "w", "o") == [
        f"{off} ransom={way} by=will @free" for way in ("will", "ring")
    ]
