"""What the panes, the charts and the table's keys show, and the figures that can be corrected."""

import pytest
from msgspec import to_builtins

from redbook.rules import Invalid
from redbook.rules.towers.state.position import Entry, Gift, Quest
from redbook.rules.towers.table import views
from redbook.rules.towers.table.library import Known, Library
from screenless import Desk

SCORED = ("road 3 Ann", "city 2 Bob", "points Ann 9", "strike 3")


def game(*commands):
    return Desk("towers", "players Ann Bob", *commands)


def test_the_scores_as_cards_standings_and_a_chart():
    table = game(*SCORED)
    assert table.pane(views.cards) == (table.state.players, {"Ann": 3, "Bob": 4}, False, (), False)
    assert table.pane(views.chart) == ({"Ann": "red", "Bob": "blue"}, table.state.pad[:2])
    assert table.pane(views.standings) == (
        False,
        ((1, 2, "Bob", "blue", 4, {"city": 4}), (2, 1, "Ann", "red", 3, {"road": 3})),
    )
    assert table.game.colours(table.state) == {"Ann": "red", "Bob": "blue"}
    table.do("modules tower,goods", "set stage over")
    assert table.pane(views.cards)[2:] == (True, ("wine", "grain", "cloth"), True) and table.pane(views.standings).final


def test_the_last_hundred_lines_of_the_pad():
    table = game("road 3 Bob Ann", "road 2 Ann:0")
    first = Entry("road", "Road of 3", {"Ann": 3, "Bob": 3})
    assert table.pane(views.last_lines) == ((1, first, "Ann +3, Bob +3"), (2, Entry("road", "Road of 2"), "nobody"))
    table.state = table.game.read_state(to_builtins(table.state) | {"pad": [to_builtins(first)] * 102})
    assert [line.number for line in table.pane(views.last_lines)] == [*range(3, 103)]


def test_the_chain_of_quest_tiles_and_the_gift_tiles():
    assert game().pane(views.chain)._replace(to_come=()) == ((), None, "", (), 0, ("anywhere that it fits",))
    table = game(
        "use part-1", "use part-3", "quest helms-deep south", "aside Moria", "aside isengard", "gift", "side road"
    )
    out = (Quest("helms-deep", "down"), Quest("Moria"), Quest("isengard"))
    to_come = ("dead-marshes", "ithilien", "henneth-annun", "edoras")
    assert table.pane(views.chain)[:5] == (out, out[0], "Its city is besieged.", to_come, 15)
    assert table.words("quest") == table["quests.to-come"] == [*to_come] and table.words("unquest") == [
        q.tile for q in out
    ]
    assert table.pane(views.gifts) == ((Gift(("road",)),), None)
    assert [table.after(line).pane(views.gifts).tower for line in ("use tower", "surround Ann")] == [False, True]


@pytest.mark.parametrize(
    ("stage", "always", "by_module"),
    [
        ("roads", "1 a tile", {"inns": "inn"}),
        ("cities", "1 a pennant", {"cathedrals": "cathedral", "sieges": "Besieged, nothing. Helm's Deep"}),
        ("cloisters", "each tile around", {"shrines": "Shrines too"}),
        (
            "farms",
            "3 for each",
            {"pigs": "pig +1. The Dead Marshes", "herds": "Herd +1. The Dead Marshes", "sieges": "double"},
        ),
        ("barns", "4 for each", {"sieges": "double"}),
        (
            "others",
            "plain points",
            {
                name: name.capitalize().replace("-", " ")
                for name in (
                    "forests",
                    "mountains",
                    "fishermen",
                    "outposts",
                    "wells",
                    "lavender",
                    "dragon-hunters",
                    "chivalry",
                    "reservoirs",
                )
            },
        ),
        ("goods", "10 for the most", {"goods": "Most wine: Bob."}),
    ],
)
def test_each_step_of_the_count_says_what_applies(stage, always, by_module):
    table = game("quest marshes up", "quest helms-deep up", "!goods Bob wine=1", "modules none", f"set stage {stage}")
    steps, step, plain = table.pane(views.progress)
    assert step == stage and stage in steps and always in plain and "Marshes" not in plain and "Deep" not in plain
    for module, words in by_module.items():
        assert words not in plain and words in table.after(f"modules {module}").pane(views.progress).guidance


def test_a_tile_that_was_set_aside_has_no_part_in_the_count():
    table = game("aside marshes", "aside helms-deep")
    assert table.pane(views.progress) is None and table.reminders == ""
    assert (
        "Deep" not in table.after("set stage cities").question.rule
        and "Marshes" not in table.after("set stage farms").question.rule
    )


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        (["use river"], ["the spring"]),
        (["use river", "quest henneth-annun up"], []),
        (["gift"], ["line of 5"]),
        (["gift", "side road", "side city", "side field", "side cloister"], []),
        (["quest helms-deep up"], ["besieged"]),
        (["quest helms-deep up", "use sieges off"], []),
        (["gift", "count"], []),
    ],
)
def test_what_is_recalled(commands, words):
    table = game(*commands)
    reminders = table.game.reminders(table.state)
    assert len(reminders) == len(words) and all(map(str.__contains__, reminders, words))


def test_the_headline_and_the_pages():
    table = Desk("towers", "use river")

    def after(*commands, page="chart"):
        before, rules = table.state, table.game
        state = table.after(*commands).state
        return rules.headline(state), rules.pages(state), rules.page_for(before, state, page)

    both = ["scores", "chart"]
    assert table.reminders == "" and after() == ("Nobody is seated yet", ["scores"], "chart")
    assert after("players Ann Bob", "set stage over", page="scores") == (
        "Ann and Bob share the win with 0.",
        both,
        "chart",
    )
    assert after("set stage play", "points Bob 2") == ("Bob 2, Ann 0", both, "scores")
    assert after("count") == ("Final count: Bob 2, Ann 0", both, "chart")
    assert (
        after("set stage over")[0] == "Bob wins with 2." and table.game.page_for(None, table.state, "scores") == "chart"
    )


def test_a_charted_line_is_there_before_it_can_fall_back_to_nothing():
    def lines(*commands):
        table = game(*commands)
        return {
            line: value for (chart, line), value in table.game.charts(table.state).items() if chart.startswith("Ann")
        }

    pieces = ["map Ann road 1", "map Ann city 1", "map Ann farm 1"]
    assert lines("road 3 Ann", "city 2 Bob") == {"Roads": 3, "Cities": 0} and lines(*pieces[:2]) == {}
    assert lines("!goods Bob wine=1", *pieces) == {"Goods": 0, "Map": 0}


def test_the_tables_keys():
    table = game(*SCORED, "modules goods,black-tower,river", "map Bob road 1 bonus=5", "build Ann captures=Bob")
    keys = (
        "entries gifts gift.1 tower-gift spring winners place.Ann points.road.Ann map.Bob piece.road.Bob goods.wine.Ann"
    )
    assert table[keys.split()] == (3, 1, ["road"], False, "henneth-annun", [], 2, 3, ["road"], "+5 on each road", 0)
    assert table["towers.Ann", "prisoners.Ann", "black-towers.Ann"] == (9, ["Bob"], 0)
    assert not any("towers" in key for key in game().game.table(game().state)) and game()["spring"] is None
    table = Desk("towers", "players ann watch")
    assert [*table.game.seats(table.state)] == ["ann", "Watch", "watch"]
    for key in ("place.ann", "winners"):
        table.refuses(f"set {key} 1", Invalid, "score.NAME")


@pytest.mark.parametrize(
    ("before", "key", "value", "expected"),
    [
        ([], "name.Ann", "Cy", {"players": ["Cy", "Bob"]}),
        ([], "colour.Ann", "blue", {"colour.Ann": "blue", "colour.Bob": "red"}),
        ([], "score.Ann", 0, {"entries": 0}),
        (["use tower"], "towers.Bob", 3, {}),
        (["use black-tower"], "black-towers.Bob", 3, {}),
        (["use tower"], "prisoners.Ann", "Bob,Bob", {"prisoners.Ann": ["Bob", "Bob"]}),
        (["use tower", "build Ann captures=Bob"], "prisoners.Ann", "none", {"prisoners.Ann": []}),
        (["use honey", "goods Ann wine=2"], "goods.honey.Ann", 3, {"goods.honey.Ann": 3, "goods.wine.Ann": 2}),
        (["map Ann city 1"], "city.per-tile.Ann", 2, {"piece.city.Ann": "+2 for each tile of a city"}),
        (["map Ann city 1"], "city.strength.Ann", "yes", {"piece.city.Ann": "+0.5 strength in each city"}),
        (["map Ann city 1"], "city.note.Ann", "hi", {"piece.city.Ann": "hi"}),
        (["map Ann farm 1"], "farm.no-pigs.Ann", "yes", {"piece.farm.Ann": "pigs and herds do nothing"}),
        (
            ["map Ann cloister 1"],
            "cloister.wins-challenges.Ann",
            "yes",
            {"piece.cloister.Ann": "wins challenges unfinished"},
        ),
        (["map Ann city 1 no-pigs"], "city.no-pigs.Ann", "no", {"piece.city.Ann": "no effect"}),
        (["quest edoras up"], "arrow.edoras", "east", {"arrow": "right"}),
        (["side road"], "gifts", 3, {"gifts": 3, "gift.1": ["road"], "gift.3": []}),
        (["gift", "gift"], "gifts", 1, {}),
        (["gift", "gift"], "gift.2", "farm", {"gift.2": ["farm"], "gift.1": []}),
        ([], "tower-gift", "yes", {"tower-gift": True}),
        ([], "modules", "barns", {"modules": ["barns"]}),
    ],
)
def test_each_figure_can_be_corrected(before, key, value, expected):
    table, expected = game(*before, f"set {key} {value}"), expected or {key: value}
    assert {name: table[name] for name in expected} == expected


@pytest.mark.parametrize("key", ["towers.Ann", "black-towers.Ann", "road.no-pigs.Ann", "road.wins-challenges.Ann"])
def test_what_is_not_in_the_game_is_no_figure(key):
    game("map Ann road 1").refuses(f"set {key} 1", Invalid, "no figure")


@pytest.mark.parametrize(
    ("line", "limits"),
    [
        ("road", (1, 999)),
        ("farm", (0, 99)),
        ("farm 1 Ann besieged=?", (0, 99)),
        ("city 1 Ann pennants=?", (0, 99)),
        ("cloister Ann neighbours=?", (0, 8)),
        ("points Ann", (-9999, 9999)),
        ("goods Ann wine=?", (0, 99)),
        ("map Ann road", (-99, 99)),
        ("side road tile=?", (1, 3)),
        ("side road line=?", (0, 99)),
        ("surround Ann black=?", (0, 2)),
        ("set gifts", (0, 3)),
        ("set score.Ann", (-99_999, 99_999)),
        ("set towers.Ann", (0, 99)),
        ("set goods.wine.Ann", (0, 99)),
        ("set road.number.Ann", (-99, 99)),
    ],
)
def test_the_range_of_each_number(line, limits):
    assert game("modules tower,goods", "map Ann road 1").limits(line) == limits


def test_after_the_end_only_names_colours_and_the_pad_change():
    commands = game().game.commands.values()
    common = {"undo", "redo", "amend", "set", "auto", "cancel", "note", "odds"}
    assert {each.verb for each in commands if each.after_end} - common == {
        "rename",
        "colour",
        "strike",
        "restore",
        "reopen",
        "forget",
    }
    game().refuses("next", Invalid, "none is open")
    game().refuses("back", Invalid, "none is open")
    game("count").refuses("count", Invalid, "question is open")
    game().refuses("reopen", Invalid, "not over")


ANN = {"name": "Ann", "colour": "red"}


@pytest.mark.parametrize(
    ("edit", "saying"),
    [
        ({"players": [ANN | {"name": ""}]}, "needs a name"),
        ({"players": [ANN, {"name": "ANN", "colour": "blue"}]}, "both be called"),
        ({"players": [ANN, {"name": "Bob", "colour": "red"}]}, "both be red"),
        ({"players": [ANN | {"prisoners": ["Cy"]}]}, "prisoner"),
        ({"players": [ANN] * 7}, "6 at most"),
        ({"players": [ANN | {"map": {"road": {"number": 1, "tile": 4}}}]}, "1 to 3"),
        ({"players": [ANN | {"map": {"road": {"number": 1, "note": "x" * 121}}}]}, "120 characters"),
        ({"players": [], "over": True}, "no players"),
        ({"over": True, "stack": [{"procedure": "count", "step": "roads"}]}, "on the stack"),
        ({"stack": [{"procedure": "count", "step": "roads"}] * 2}, "1 at most"),
        ({"gifts": [{}] * 4}, "3 at most"),
        ({"quests": [{"tile": ""}]}, "name of its own"),
        ({"quests": [{"tile": "Moria"}, {"tile": "moria"}]}, "name of its own"),
        ({"pad": [{"kind": "road", "what": "x", "points": {"Cy": 1}}]}, r"pad\[1\]: .Cy"),
        (
            {"pad": [{"kind": "road", "what": "x", "points": {"Ann": 1, "ann": 1}}]},
            r"pad\[1\] would name one player twice",
        ),
        ({"pad": [{"kind": "road", "what": "x", "points": {"Ann": 10**10}}]}, "-1000000000 to 1000000000"),
        ({"pad": [{}] * 20_001}, "20,000 at most"),
    ],
)
def test_states_that_cannot_be(edit, saying):
    table = game()
    with pytest.raises(Invalid, match=saying):
        table.game.read_state(to_builtins(table.state) | edit)


def test_a_piece_is_remembered_until_its_last_draw_is_taken_back():
    table, kept = game(), Library(("Cy", "Di"), pieces={"city": (Known(7),)})
    found = []
    for line in (
        "map Ann road 2",
        "map Bob road 2",
        "map Ann city 7",
        "unmap Ann city",
        "unmap Bob road",
        "unmap Ann road",
    ):
        kept = table.game.memory.keep(kept, table.state, table.after(line).state)
        found.append([piece.draws for pieces in kept.pieces.values() for piece in pieces])
    assert found == [[0, 1], [0, 2], [0, 2], [0, 2], [0, 1], [0]] and kept.table == ("Cy", "Di")
    assert table.game.memory.keep(kept, table.state, table.game.new(1)) == kept
