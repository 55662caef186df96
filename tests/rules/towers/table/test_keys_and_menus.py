"""The keys, editors and menus of the manual, as plain data."""

import pytest

from redbook.rules.core.deeds import NOTHING, Says
from redbook.rules.core.parsing import parse
from redbook.rules.towers.table import tallies, tile_menus
from redbook.rules.towers.table.editors import DrawnQuest, ModuleList, OtherQuest, PadLines, PlainPoints, Seats
from redbook.rules.towers.table.library import Known, Library
from screenless import Desk, row, rows

EVERYTHING = "modules inns,cathedrals,pigs,herds,sieges,honey,barns,shrines,black-tower,part-1"
USUAL = {
    "road": "r",
    "city": "c",
    "cloister": "m",
    "farm": "f",
    "points": "+",
    "minus": "-",
    "seat-1": "1",
    "seat-2": "2",
}
USUAL |= {"quest": "a", "gift": "g", "pad": "z", "setup": "P", "count": "e"}


def game(*commands):
    return Desk("towers", "players Ann Bob", *commands)


def test_the_keys_of_a_module_that_is_off_only_say_so():
    def keys(*commands):
        return {name: deed.key for name, deed in game(*commands).deeds.items() if deed.intent != NOTHING}

    modules = {
        "shrines": {"shrine": "s", "challenge": "v"},
        "barns": {"barn": "b"},
        "goods": {"goods": "d"},
        "tower": {"tower": "w"},
    }
    assert keys() == USUAL and game().deeds["barn"].why_not == "The set-up leaves out Barns."
    for module, own in modules.items():
        assert keys(f"use {module}") == USUAL | own
    assert (game().press("e"), game("set stage over").press("e")) == ("count", "reopen")


def test_an_empty_table_only_asks_who_plays():
    table = Desk("towers")
    assert {name: row(deed) for name, deed in table.deeds.items()} == {"begin": "enter: menu", "setup": "P: menu"}
    seats, modules = table.press("P").intents
    assert (table.key_bar, seats.topic, seats.otherwise) == ({"begin"}, Seats(), "players")
    assert table.follow(modules).topic == ModuleList(("inns", "cathedrals", "pigs", "herds", "sieges"))
    table.at(memory=Library(("Ann", "Bob")))
    assert table.menu("enter") == ["players Ann Bob; menu", "page; menu"]
    assert table.follow(table.press("enter", 1).intents[1], 1) == "modules none"


@pytest.mark.parametrize(
    ("commands", "bar"),
    [
        ([], "road city cloister farm points quest gift setup count"),
        (
            ["points Ann 1", "use shrines", "use tower"],
            "road city cloister farm points shrine tower quest gift pad count",
        ),
        (["use shrines", "use barns", "use goods"], "road city cloister shrine barn goods quest gift setup count"),
        ([EVERYTHING, "points Ann 1", "count"], "road pad"),
        ([EVERYTHING, "set stage cities"], "city"),
        ([EVERYTHING, "set stage cloisters"], "cloister shrine"),
        ([EVERYTHING, "set stage farms"], "farm"),
        ([EVERYTHING, "set stage barns"], "barn"),
        ([EVERYTHING, "set stage others"], "points"),
        ([EVERYTHING, "set stage goods"], "goods"),
        ([EVERYTHING, "set stage over"], "count"),
    ],
)
def test_the_key_bar_has_what_is_scored_now(commands, bar):
    table = game(*commands)
    assert table.key_bar == {*bar.split()} and bool(table.deeds["road"].why_not) == (table["stage"] == "over")


def editor(shown):
    layout = shown.topic
    keys = " ".join(f"{field.key}:{field.name}" for field in layout.figures + layout.flags)
    return (
        shown.otherwise,
        keys,
        layout.feature,
        [word for word in ("contested", "alone", "pigs") if getattr(layout, word)],
    )


FARM = (":cities s:besieged h:herd m:marshes", "farm", ["contested", "pigs"])


@pytest.mark.parametrize(
    ("stage", "keys", "expected"),
    [
        ("play", "r", ("road inn=? unfinished=?", ":tiles i:inn u:unfinished", "road", ["contested"])),
        ("roads", "r", ("road inn=? unfinished=yes", ":tiles i:inn u:unfinished", "road", ["contested"])),
        (
            "play",
            "c",
            (
                "city pennants=? cathedral=? besieged=? unfinished=?",
                ":tiles p:pennants c:cathedral s:besieged u:unfinished",
                "city",
                ["contested"],
            ),
        ),
        ("play", "m", ("cloister", "", "cloister", ["contested", "alone"])),
        ("roads", "s", ("shrine neighbours=?", ":neighbours", "cloister", ["contested", "alone"])),
        ("play", "f", ("farm besieged=? herd=? marshes=? pig=?", *FARM)),
        ("play", ("b", 1), ("farm besieged=? herd=? marshes=? pig=? barn=yes", *FARM)),
        ("play", ("b", 2), ("farm besieged=? herd=? marshes=? pig=? joined=yes", *FARM)),
        ("play", ("b", 3), ("barn besieged=?", ":cities s:besieged", "farm", [])),
        ("barns", "b", ("barn besieged=?", ":cities s:besieged", "farm", [])),
        (
            "play",
            "d",
            ("goods wine=? grain=? cloth=? honey=?", "w:wine g:grain c:cloth h:honey", "", ["contested", "alone"]),
        ),
    ],
)
def test_each_features_editor(stage, keys, expected):
    assert editor(game(EVERYTHING, f"set stage {stage}").press(*keys)) == expected


def test_an_editor_leaves_off_the_modules_that_are_not_in_use():
    table = game("modules none")
    assert [table.press(key).otherwise for key in "rcf"] == [
        "road unfinished=?",
        "city pennants=? unfinished=?",
        "farm",
    ]
    assert table.after("modules pigs").press("f").otherwise == "farm marshes=? pig=?"
    assert table.after("modules herds").press("f").otherwise == "farm herd=? marshes=?"
    abouts = [
        game(*commands).press("c").topic.about + game(*commands).press("m").topic.about
        for commands in ([], [EVERYTHING], [EVERYTHING, "count"])
    ]
    assert [("goods" in about, "challenge" in about) for about in abouts] == [
        (False, False),
        (True, True),
        (False, False),
    ]


def test_an_editor_stays_open_in_its_own_step_of_the_count():
    steps = {"r": "roads", "c": "cities", "m": "cloisters", "s": "cloisters", "f": "farms", "b": "barns"}
    for stage in {*steps.values()}:
        table = game(EVERYTHING, f"set stage {stage}")
        assert {key for key in steps if table.press(key).topic.repeats(table.state)} == {
            k for k in steps if steps[k] == stage
        }


def test_a_command_is_edited_where_it_would_have_been_entered():
    table = game(EVERYTHING)
    lines = {"road 2 Ann": ["r"], "farm 1 Ann": ["f"], "farm 1 Ann barn": ["b", 1], "farm 1 Ann joined": ["b", 2]}
    for line, keys in lines.items():
        assert tallies.layout_of(table.state, parse(line, table.game.commands)) == table.press(*keys).topic
    assert tallies.layout_of(table.state, parse("points Ann 1", table.game.commands)) is None


def test_plain_points_and_the_pad():
    table = game("points Ann 1", "points Bob 2")
    assert table.press("2") == table.press("+", "2") and table.press("2").topic == PlainPoints("Bob", False)
    lost = table.press("-", "1")
    assert lost.topic == PlainPoints("Ann", True) and table.follow(lost, "m") == table.press("1")
    assert rows(table.follow(lost.otherwise).deeds) == [
        *(f"{n}: points Ann -{n} note=?" for n in range(1, 10)),
        "m: page",
    ]
    assert table.press("z").topic == PadLines(2) and [table.press("z", n) for n in (1, 2)] == ["strike", "restore"]
    assert ["loses" in table.press(key).title for key in "+-"] == [False, True]


def test_the_set_up_has_the_challenge_ruling_only_with_shrines():
    assert game().menu("P") == ["menu", "page", "rename", "colour"]
    assert game("use shrines").menu("P")[4:] == ["set challenge-winner"]
    assert game("modules barns,inns").press("P", 1, 1) == "modules inns,barns"


def test_a_challenge_shows_what_each_outcome_would_score():
    table = game("use shrines")
    assert ["shrine" in table.press("v", *picks).title for picks in ("", "2")] == [False, True]
    assert table.menu("v", "2", "1") == [
        f"challenge Bob Ann finished={each}" for each in ("cloister", "shrine", "both", "neither")
    ]
    notes = [deed.note for deed in table.press("v", "2", "1").deeds]
    assert [("Bob +9" in note, "Ann +9" in note) for note in notes] == [
        (True, False),
        (False, True),
        (True, True),
        (False, False),
    ]


def test_each_quest_tile_keeps_its_digit():
    table = game()
    assert table.menu("a") == [f"{n}: {'nothing' if n in (2, 5) else 'page'}" for n in range(1, 9)]
    assert table.press("a", "7").topic == DrawnQuest("helms-deep") and table.press("a").about == ""
    table.do("quest marshes north", "aside ithilien", "quest edoras west", "use part-3")
    assert table.menu("a")[7:] == ["8: page", "9: page", "z: unquest"] and table.press("a", "9").topic == OtherQuest()
    assert [deed.key for deed in table.press("a").deeds if deed.why_not] == [*"12356"]
    assert table.press("a").about == "Laid: the Dead Marshes ↑, Edoras ←. Set aside: Ithilien."
    placing = table.follow(table.press("a", "7").otherwise)
    assert rows(placing.deeds) == [
        *(f"{way}: quest helms-deep {way}" for way in ("up", "right", "down", "left")),
        "s: aside helms-deep",
    ]
    assert all(
        map(str.__contains__, placing.about.split("\n"), ["besieged", "left of Edoras", "row or column", "aside"])
    )
    assert "no rule" in table.follow(table.press("a", "4").otherwise).about
    assert game("use river").press("a").topic == tile_menus.drawn("Henneth Annun").topic == DrawnQuest("henneth-annun")


def test_another_parts_tiles_are_offered_until_they_are_out():
    table = game("use part-1", "quest Moria up").at(memory=Library(quest_tiles=("Moria", "Bree")))
    menu = table.follow(table.press("a", "9").otherwise)
    assert rows(menu.deeds) == ["page", "quest", "aside"] and menu.deeds[0].intent.topic == DrawnQuest("Bree")


def test_the_gift_tiles_keep_their_letters():
    sides = [f"{key}: menu" for key in "crfm"]
    assert game().menu("g") == [*sides, "g: gift", "F: menu"]
    table = game("gift", "gift", "gift", "use tower", "map Ann road 1").at("Bob")
    assert table.menu("g") == [*sides, "w: surround", "z: menu"]
    assert table.after("surround Ann").menu("g") == [*sides, "z: menu"]


def test_a_finished_side_asks_who_which_tile_and_what_the_piece_says():
    table = game("gift", "gift", "gift", "map Ann road 1 tile=2", "map Ann city 2", "map Ann farm -7")
    assert ["no draw" in deed.note for deed in table.press("g", "r").deeds] == [True, False]
    assert table.menu("g", "r", "1") == ["1: menu", "3: menu"] and table.press("g", "r", "1", "3") == "side road tile=3"
    start = "map Bob road tile=3"
    rest = [f"s: {start} strength=yes", f"b: {start}", f"e: {start} note=?", f"a: {start} ..."]
    assert table.menu("g", "r", "2", "3") == ["p: page", "t: page", *rest]
    assert (
        "the 4 road pieces" in table.press("g", "r", "2", "3").about
        and "completes" not in table.press("g", "r", "2", "3").about
    )
    assert "numbers make -4" in table.press("g", "m", "1", "1").about
    shown = [table.press("g", "r", "2", "3", key) for key in "pt"]
    assert [(each.topic.start, each.topic.option, each.otherwise) for each in shown] == [
        (start, o, f"{start} {o}=?") for o in ("bonus", "per-tile")
    ]
    table = game("gift")
    assert table.menu("g", "m", "2")[2:4] == ["w: map Bob cloister wins-challenges=yes", "b: map Bob cloister"]
    assert table.menu("g", "f", "2")[2:4] == ["s: map Bob farm strength=yes", "n: map Bob farm no-pigs=yes"]
    assert ["city" in table.press("g", side, "2").deeds[1].label for side in "fr"] == [True, False]


def test_a_remembered_piece_is_offered_by_a_digit_with_all_its_effects():
    every = Known(-2, 3, 4, True, True, True, "hi", draws=1)
    table = game("map Ann farm 1").at(memory=Library(pieces={"farm": (every, *map(Known, range(1, 10)))}))
    seen = table.press("g", "f", "2").deeds
    assert row(seen[0]) == "1: map Bob farm -2 bonus=3 per-tile=4 note=hi strength=yes no-pigs=yes wins-challenges=yes"
    assert [deed.key for deed in seen[:10]] == [*"123456789", ""] and [deed.note for deed in seen[:2]] == [
        "seen before",
        "Ann holds one",
    ]
    assert table.after("gift", "gift").press("g", "f", "2", "3", "2") == "map Bob farm 1 tile=3"
    assert table.menu("g", "F")[-2:] == ['forget farm 9 effect="no effect"', "nothing"]
    assert isinstance(game().press("g", "F"), Says)


def test_a_held_piece_is_corrected_and_one_answer_is_not_asked():
    table = game("map Bob road 1")
    corrections = [*(f"set road.{part}.Bob" for part in ("number", "bonus", "per-tile")), "unmap Bob road"]
    assert table.menu("g", "z") == corrections
    assert table.after("map Bob cloister 2").menu("g", "z") == ["r: menu", "m: menu"]
    assert table.after("map Ann city 2").menu("g", "z", "2", "r") == corrections


def test_the_tower():
    builds = ["1: build Ann", "2: build Bob", "c: build captures=?"]
    assert game("use tower").menu("w") == [*builds, "r: ransom", "g: surround"]
    table = game("use black-tower")
    assert table.menu("w") == [*builds, "b: build black=yes captures=?", "r: ransom", "g: surround black=?"]
    assert table.after("surround Ann").menu("w")[-1] == "r: ransom"


def test_enter_steps_through_the_count_but_does_not_end_the_game():
    table = game("count")
    assert (table.offers, table.question.prompt) == (
        ["t: next *"],
        "Final count, step 1 of 4: score the unfinished roads.",
    )
    assert table.after("next").offers == ["t: next *", "B: back"] and "pennant" in table.question.rule
    assert table.after("next", "next").offers == ["t: next", "B: back"]
