"""What each pane and page shows, and what `set` corrects."""

import pytest
from arda import MISSES, SIEGE, mapped, rolled, standing, typed, wotr

from redbook.rules import Invalid
from redbook.rules.core.deeds import Says
from redbook.rules.wotr.content import layout
from redbook.rules.wotr.content.regions import MAP
from redbook.rules.wotr.state.position import Dice
from redbook.rules.wotr.table import atlas, cards_left, packing, views
from screenless import labels, notes, spelled


def test_the_headline_the_tall_digits_and_the_pages():
    table = typed("corruption +3", "capture dale", "capture moria", "turn")
    game, state = table.game, table.state
    assert game.headline(state) == "Turn 2, Corruption 3, VP Shadow 1, Free 2" and game.pages(state) == ["board"]
    assert game.large(state) == [("Corruption", 3), ("Free Peoples VP", 2), ("Shadow VP", 1)]
    points = {("Victory points", "Free Peoples"): 2, ("Victory points", "Shadow"): 1}
    assert game.charts(state) == {("Corruption", "Ring-bearers"): 3} | points
    assert game.pages(table.after("battle 1/0 1/0 field").state) == ["board", "battle"]
    steps = ["hits 1", "hits 0", "advance elves"]
    assert [table.after(step).sight.page for step in steps] == ["battle", "battle", "board"]
    state = wotr("set calculator yes").state
    assert (game.headline(state), game.large(state), game.pages(state)) == ("No battle yet", [], ["battle"])


@pytest.mark.parametrize(
    ("place", "title"),
    [
        *[
            ("city", "City battle"),
            ("siege", "Siege"),
            ("sortie", "Sortie"),
            ("relief", "Relief"),
            ("town", "Field battle"),
        ],
        *[("shire", "Battle of The Shire"), ("erebor kind=siege", "Assault on Erebor")],
        *[("erebor kind=sortie", "Sortie from Erebor"), ("erebor kind=relief", "Relief of Erebor")],
    ],
)
def test_a_battles_title(place, title):
    table = wotr("set calculator yes", f"battle 1/0 1/0 {place}")
    assert table.game.headline(table.state) == title


def test_the_panes_of_the_board():
    table = mapped("players 4", "enter saruman", SIEGE, "capture lamedon", "separate gimli to=hollin", "kill boromir")
    sides = table.pane(views.sides)
    assert (sides[:2], sides.unused, sides.players) == (
        (Dice(4, 7), Dice(4, 8)),
        None,
        {"free": "Gondor", "shadow": "Witch-king"},
    )
    assert (
        table.after(*rolled()).pane(views.sides).players == {"free": "Rohan", "shadow": "Saruman"}
        and wotr().pane(views.sides).players == {}
    )
    assert table.pane(views.politics)[:3] == (("dwarves", 3, False), ("elves", 3, True), ("gondor", 1, True))
    assert (table.pane(views.at_war), table.pane(views.phase)) == (("isengard", "sauron", "southrons"), "actions")
    conquests = table.pane(views.conquests)
    assert (
        conquests.sides == (("shadow", 0, ("lamedon",)), ("free", 0, ()))
        and conquests.sieges[0].region == "minas-tirith"
    )
    assert table.pane(views.fellowship) == (
        0,
        0,
        True,
        "rivendell",
        None,
        "gandalf",
        ("gandalf", "strider", "legolas", "merry", "pippin"),
    )
    cast = table.after("advance gondor").pane(views.cast)
    assert cast == (("gimli", "saruman"), ("witch-king",), ("boromir",), {"gimli": "hollin", "saruman": "orthanc"})
    assert table.pane(views.fight) == (None, False) and table.after("assault").pane(views.fight) == (
        table.state.battle,
        True,
    )


def test_the_hunt_pane():
    shown = mapped(
        "special 0", "play Lamp", "set region morannon", "set hunt.moves 2", "set hunt.must-allocate yes"
    ).pane(views.hunt)
    assert shown[1:4] == ((1, 7), 4, True) and (len(shown.pool), shown.waiting, shown.cards) == (16, ("0",), ("Lamp",))
    assert shown.hunt.nazgul and shown.hunt.army and shown.mapped and shown.odds
    shown = wotr("odds no", "set mordor 1").pane(views.hunt)
    assert (shown.target, shown.stronghold, shown.odds, shown.mapped) == (None, False, None, False)


def test_the_map():
    shown = atlas.atlas(mapped(SIEGE, "capture lamedon", *standing("gimli@hollin"), "set progress 2").state)
    assert (len(shown.places), len(shown.borders), shown.followed) == (105, 232, True)
    city = shown.places["minas-tirith"]
    assert city[3:] == (
        "gondor",
        "stronghold",
        "free",
        False,
        True,
        False,
        (("free", 4, "Gondor 3/1/1"), ("shadow", 6, "Sauron 4/2/1")),
    )
    abouts = [shown.places[name].about for name in ("minas-tirith", "lamedon", "osgiliath", "anfalas", "hollin")]
    assert abouts == [
        "Gondor Stronghold, under siege",
        "Gondor Town, captured by the Shadow",
        "Fortification",
        "Gondor",
        "",
    ]
    assert (
        shown.places["hollin"].stacks == (("free", 0, "Gimli"),)
        and shown.fellowship == "Hidden in Rivendell, Progress 2"
    )
    assert [name for name, place in shown.places.items() if place.fellowship] == ["rivendell"]
    shown = atlas.atlas(typed("besiege 4/2/1 3/1/1 moria", "set mordor 2", "set hidden no").state)
    assert [place.stacks for place in shown.places.values() if place.stacks] == [
        (("shadow", 4, "3/1/1"), ("free", 6, "4/2/1"))
    ]
    assert (shown.fellowship, shown.places["gorgoroth"].fellowship, shown.followed) == (
        "Revealed on step 2 of the Mordor Track",
        True,
        False,
    )
    assert atlas.atlas(mapped("besiege gondor:1/0/0 2/0/0 moria").state).places["moria"].stacks[0].side == "shadow"
    assert [
        [*atlas.attacks(each.sight, "orthanc", "shadow")]
        for each in (mapped(), mapped().at("free"), mapped("odds no"), typed())
    ] == [["fords-of-isen"], [], [], []]


def test_the_arrows_go_the_way_that_they_point_and_reach_every_region():
    ways, reached = [(1, 0), (-1, 0), (0, 1), (0, -1)], ["rivendell"]
    for here in reached:
        for east, south in ways:
            there = layout.toward(here, east, south)
            dx, dy = (b - a for a, b in zip(layout.POINTS[here], layout.POINTS[there], strict=True))
            assert there == here or dx * east + dy * south >= abs(dx * south + dy * east) / 2
            reached += [there] * (there not in reached)
    assert (
        {*reached} == {*MAP}
        and layout.toward("minas-tirith", 1, 0) == "osgiliath"
        and layout.toward("forlindon", -1, 0) == "forlindon"
    )


def test_packing_up():
    def lines(table):
        return {(item.group, item.label): (item.value, spelled(item.edit)) for item in packing.items(table.state)}

    shown = lines(typed())
    assert [*dict.fromkeys(group for group, _ in shown)] == [
        "Turn",
        "Fellowship",
        "Hunt",
        "Cards",
        "Politics",
        "Settlements",
        "Habits, for the odds",
        "Table",
        "Figures",
    ]
    assert [value for (group, _), (value, _) in shown.items() if group == "Table"] == [
        "none",
        "not entered",
        "not entered",
        "2",
    ]
    table = mapped(
        SIEGE, "set casualties.gondor 1/0/0", "play Lamp", "play horn", *standing("gimli@dale"), "roll free cccm"
    )
    shown = lines(table)
    assert [value for (group, _), (value, _) in shown.items() if group == "Table"] == [
        *("Lamp, Horn of Gondor", "Character, Character, Character, Muster", "not entered", "Free Peoples", "2")
    ]
    assert shown["Gondor", "Minas Tirith, inside"] == ("3 Regulars, 1 Elite and 1 Leader", "menu")
    assert shown["Sauron", "Minas Tirith, besieging"][0] == "4 Regulars, 2 Elites and 1 Nazgûl"
    assert shown["Gondor", "Reinforcements"] == ("5 Regulars, 4 Elites and 3 Leaders", "message")
    assert [shown[nation, "Casualties"] for nation in ("Gondor", "Rohan")] == [
        ("1 Regular", "set casualties.gondor"),
        ("none", "set casualties.rohan"),
    ]
    assert ("Sauron", "Casualties") not in shown and shown["Figures", "Gimli is in"] == ("Dale", "set where.gimli")
    edit = next(item.edit for item in packing.items(table.state) if item.label == "Pelargir")
    assert table.follow(edit).otherwise == "place pelargir ?"
    edits = [item.edit for item in packing.items(table.after("assault").state) if item.label == "Casualties"]
    assert len(edits) == 1 and isinstance(edits[0], Says)


def test_what_is_left_of_the_decks():
    table = typed("hold athelas", "play horn", "event elven-rope", "turn")
    rows = {row.name: row for row in cards_left.rows(table.sight)}
    assert rows["athelas"][:10] == (
        "athelas",
        "Athelas",
        "free",
        "Character",
        "Character",
        "Andúril",
        False,
        True,
        True,
        "playable now",
    )
    assert rows["athelas"].tags == ("Free Peoples", "Character", "Character", "Andúril", "unseen", "playable", "hand")
    assert rows["elven-rope"].tags[4:] == ("played", "", "") and rows["olog-hai"].text.startswith("Army die. Needs")
    assert [rows[name].status[:12] for name in ("horn-of-gondor", "elven-rope")] == ["on the table", "played"]
    assert rows["wormtongue"].status.startswith("needs Saruman") and not rows["wormtongue"].ready
    assert cards_left.counts(table.state, "free") == "hand 2 of 6 · to draw: Character 22, Strategy 22"
    assert (
        cards_left.counts(wotr("players 4", "turn").state, "free")
        == "hand 6 of 8 · to draw: Character 22, Strategy 22, less 2 from either"
    )
    menu = table.opened("L")
    assert (
        notes(menu)[labels(menu).index("Athelas")] == "in your hand · playable now · Andúril"
        and notes(menu)[1] == "played · It Is a Gift"
    )
    assert table.press("L", 2).title == "Elven Rope"
    found = cards_left.rows(table.after("play balrog", "battle 2/0 1/0 hollin").sight)
    assert [row.ready for row in found] == sorted((row.ready for row in found), reverse=True)
    status = {row.name: row.status for row in found}
    assert [status[name] for name in ("balrog-of-moria", "the-red-arrow", "athelas", "elven-rope")] == [
        *["fits this battle"] * 2,
        "no use here",
        "played",
    ]


@pytest.mark.parametrize(
    ("before", "correction", "after"),
    [
        (["hunters army", "set progress 2"], "region hollin", {"region": "hollin", "hunt.army": False}),
        (["set mordor 2"], "region rivendell", {"mordor": None}),
        (["set progress 2", "set hunt.drawn 3,Er"], "mordor 1", {"mordor": 1, "progress": 0, "hunt.drawn": ("3",)}),
        (["set mordor 1", "set hunt.drawn 3,Er"], "mordor 2", {"mordor": 2}),
        (["allocate 2", "eyes 2"], "hunt.eyes 3", {"hunt.eyes": 1}),
        (["allocate 2", "eyes 2"], "hunt.eyes 1", {"hunt.allocated": 1, "hunt.eyes": 0}),
        ([], "hunt.eyes 2", {"hunt.eyes": 2}),
        ([], "hunt.drawn 3s,eye", {"hunt.drawn": ("Er", "3s"), "hunt.specials": ("3s",)}),
        (["special 0"], "hunt.removed 0,1sr", {"hunt.removed": ("0", "1rs"), "hunt.specials": ("0", "1rs")}),
        (["set hunt.removed 3"], "hunt.pool 3,3,2,2,2r,1,1,1r,1r,0r,0r,E,E", {"hunt.drawn": ("Er", "Er")}),
        (
            ["set companions gandalf,gimli"],
            "companions gandalf",
            {"companions": ("gandalf",), "in_play": ("strider", "boromir", "legolas", "gimli", "merry", "pippin")},
        ),
        ([], "rings.used shadow", {"rings.used": ("shadow",)}),
        ([], "dice.shadow 9", {"dice.shadow": 9}),
        ([], "odds.eye 3", {"assumed_eye": 3}),
        (
            ["board on"],
            "casualties.rohan 2/1",
            {"board.casualties.rohan.regulars": 2, "board.casualties.rohan.elites": 1},
        ),
        (["battle 1/0/3 1/0 field"], "battle.nazgul 1", {"battle.other_leadership": 2}),
        (["battle 1/0 1/0 field"], "battle.round 2", {"battle.round": 2}),
        (["players 3", "capture dale"], "captor.dale saruman", {"captors.dale": "saruman"}),
    ],
)
def test_a_correction(before, correction, after):
    assert wotr(*before).changes(f"set {correction}") == after


def test_corrections_of_characters_cards_and_armies():
    table = wotr("set in-play aragorn,gimli", "set eliminated gimli", "set in-play none")
    assert table["in-play", "eliminated"] == ([], ["gimli"]) and table["companions"] == [
        "gandalf",
        "boromir",
        "legolas",
        "merry",
        "pippin",
    ]
    table = wotr("players 4", "turn", "deal free strategy", "set deck.free.strategy 10")
    assert table["deck.free.strategy", "deck.free.character", "hand.free"] == (
        10,
        22,
        7,
    ) and "either" not in cards_left.counts(table.state, "free")
    assert table.after("set hand.free 3")["hand.free"] == 3
    assert [table.limits(f"set {key} ?") for key in ("hand.free", "deck.shadow.character", "hunt.eyes")] == [
        (0, 8),
        (0, 24),
        (0, 20),
    ]
    assert typed("besiege 4/0 2/0 lorien", "set garrison.lorien 1/1/1")["garrison.lorien", "besieger.lorien"] == (
        "1/1/1",
        "4/0/0",
    )
    typed("battle 1/0/3 1/0 field").refuses("set battle.nazgul 4", Invalid, "which is 3")
    assert typed("battle 1/0/3 1/0 field", "set battle.nazgul 3").limits("set battle.nazgul ?") == (0, 40)
    mapped().refuses("set casualties.rohan rohan:1/0/0", Invalid, "alone")
    wotr().refuses("set hunt.pool 3,3,3,3", Invalid, "Too many: 3")
    for key in (
        "vp.free",
        "army.dale",
        "pool.north",
        "sieges",
        "to-mordor",
        "played",
        "noted.free",
        "unused.free",
        "result.saruman",
    ):
        mapped("players 3").refuses(f"set {key} 1", Invalid, "follows from the")


@pytest.mark.parametrize(
    ("steps", "correction", "then", "defender"),
    [
        ([], "4/0/1", [], "4/0/1"),
        (MISSES, "4/0/1", ["fight"], "4/0/1"),
        (["card attacker onslaught spend=1", "hits 1", "hits 0", "left 2/0"], "1/1/2", [], "1/1/2"),
        (["card attacker onslaught spend=1", "card defender heroic-death", "hits 1", "hits 0"], "2/0/0", [], "2/0/0"),
    ],
)
def test_an_army_is_corrected_as_it_stands_now(steps, correction, then, defender):
    table = typed("battle 4/0 3/0/1 field", *steps, f"set battle.defender {correction}", *then)
    assert table["battle.defender"] == defender


@pytest.mark.parametrize(
    ("limits", "keys"),
    [
        ((0, 12), "corruption progress odds.eye"),
        ((1, 12), "dice.free dice.shadow"),
        ((0, 3), "rings.free rings.shadow steps.rohan"),
        ((0, 5), "mordor"),
        ((1, 999), "turn"),
        ((0, 7), "habits.allocates habits.in-mordor"),
        ((0, 2), "habits.rerolls"),
        ((0, 10), "habits.cards"),
        ((0, 50), "habits.war"),
        ((1, 6), "habits.pace"),
    ],
)
def test_the_range_of_each_track(limits, keys):
    assert {wotr().limits(f"set {key} ?") for key in keys.split()} == {limits}


def test_the_keys_of_a_battle_and_of_teams():
    table = typed("battle 4/0 3/0/1 dale", "card defender daylight", "hits 2", "hits 0")
    keys = ("round", "kind", "region", "hits", "result", "card.attacker", "card.defender")
    assert table[tuple(f"battle.{key}" for key in keys)] == (1, "city", "dale", 2, None, None, "daylight")
    assert {wotr()[f"battle.{key}"] for key in (*keys, "attacker", "defender")} == {None}
    assert (
        wotr("set mordor 0")["region", "to-mordor", "board", "players"] == (None, 0, False, 2)
        and wotr()["to-mordor"] == 10
    )
    assert wotr("players 3")["lead.free", "lead.shadow", "acting", "result.saruman"] == ("free", "witch-king", None, 0)
    assert not {"lead.free", "army.dale"} & wotr().game.table(wotr().state).keys()
