"""The choices that the Ring's chance compares, as every front end gets them."""

import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

import ring_recursion
from redbook.rules.core.deeds import NOTHING
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.events import TABLE_CARDS
from redbook.rules.wotr.odds.journey import Journey, journey
from redbook.rules.wotr.table import habits, journey_advice
from redbook.rules.wotr.table.journey_advice import advise, ask
from redbook.tui.shell.cli import redbook
from seating import sight_of
from support import Table, saved

AT_A_TILE = "set mordor 3; set companions gimli,pippin; set corruption 7; allocate 0; eyes 0; move; tile 3"
NEAR = "set region dagorlad; set companions gimli,legolas,merry; set corruption 6"
BY_MORIA = "set region hollin; set progress 1; set corruption 3; allocate 1"


def table_at(commands):
    return Table("wotr", *filter(None, commands.split("; ")))


def advice(commands, topic=None):
    table = table_at(commands)
    return advise(table.game, ask(Sight(table.state)), topic)


def chances(found):
    return {option.label: option.journey.destroyed for option in found.options}


def starred(found):
    return [option.label for option in found.options if option.starred]


DECISIONS = [
    ("damage", AT_A_TILE, {"take 3": "take", "lose Gimli": "lose gimli", "lose by lot": "lose gimli|lose pippin"}),
    (
        "damage",
        "board on; set companions merry; play mithril-coat-and-sting; set corruption 5; eyes 1; move; hits 1; tile 2r",
        {
            "take 2": "take",
            "lose Merry": "lose merry to=trollshaws",
            "lose by lot": "lose merry to=rivendell",
            "Merry leaves": "separate merry to=trollshaws",
            "redraw": "redraw",
        },
    ),
    (
        "damage",
        "set mordor 3; set companions none; set corruption 8; eyes 1; move; tile 2",
        {"take 2": "take", "Gollum reveals": "gollum"},
    ),
    (
        "damage",
        "set mordor 3; set companions gimli; play axe-and-bow; set corruption 8; eyes 1; move; tile 1",
        {
            "take 1": "take",
            "lose Gimli": "lose gimli",
            "lose by lot": "lose gimli",
            "Axe and Bow": "reduce 1 card=axe-and-bow",
        },
    ),
    (
        "route",
        f"{BY_MORIA}; move; hits 1; tile 0r",
        {"Hollin": "at hollin", "Dimrill Dale": "at dimrill-dale", "Moria": "at moria"},
    ),
    (
        "route",
        "set region dimrill-dale; set progress 1; set corruption 4",
        {
            "don't declare": "set phase allocation",
            "Parth Celebrant": "declare parth-celebrant",
            "South Anduin Vale": "declare south-anduin-vale",
            "North Anduin Vale": "declare north-anduin-vale",
            "Lórien": "declare lorien",
        },
    ),
    ("move", f"{BY_MORIA}; move; hits 0", {"move again": "move", "wait": "turn"}),
    ("move", f"{NEAR}; allocate 1; eyes 0; roll free cmme", {"move": "move by=character", "wait": "!turn"}),
    ("move", "set mordor 3; set corruption 9; set hidden no; eyes 1", {"hide": "hide", "wait": "turn"}),
    (
        "separate",
        f"{NEAR}; allocate 1; eyes 1",
        {
            "nobody": "advance gondor",
            "Legolas": "separate legolas",
            "Gimli": "separate gimli",
            "Merry": "separate merry",
        },
    ),
    (
        "allocate",
        f"{NEAR}; set hunt.must-allocate yes",
        {"1 die": "allocate 1", "2 dice": "allocate 2", "3 dice": "allocate 3"},
    ),
]


@pytest.mark.parametrize(("topic", "position", "taking"), DECISIONS)
def test_the_chance_shown_for_a_choice_is_the_chance_shown_once_it_is_taken(topic, position, taking):
    found = advice(position, topic)
    assert chances(found).keys() == taking.keys() and len({*chances(found).values()}) > 1
    for option in found.options:
        after = [advice(f"{position}; {command}").journey for command in taking[option.label].split("|")]
        assert option.journey.destroyed == pytest.approx(sum(each.destroyed for each in after) / len(after), abs=1e-12)
        assert len(after) > 1 or option.journey == after[0]


@pytest.mark.parametrize(("topic", "position", "taking"), DECISIONS)
def test_a_position_has_the_same_odds_for_every_seat_and_in_the_shell(topic, position, taking, path):
    table, found = table_at(position), advice(position, topic)
    for seat in ("free", "shadow", "watch"):
        seen = advise(table.game, ask(sight_of(table.game, table.state, seat)), topic)
        assert seen == (found if seat == ("shadow" if topic == "allocate" else "free") else (found.journey, "", (), ""))
    saved(path, "wotr", *position.split("; "))
    printed = json.loads(shell(path, "--json", "--compare", topic).stdout)
    assert (printed["destroyed"], printed["margin"]) == (found.journey.destroyed, found.journey.margin)
    assert {choice["label"]: choice["destroyed"] for choice in printed["choices"]} == chances(found)
    assert [choice["label"] for choice in printed["choices"] if choice["starred"]] == starred(found)


def shell(path, *words):
    return CliRunner().invoke(redbook, ["odds", "journey", "--save", str(path), *words], catch_exceptions=False)


def test_the_shell_prints_the_journey_and_says_what_it_cannot_compare(path):
    saved(path, "wotr", "set mordor 4", "set turn 9", "roll free cmme", "odds off")
    assert json.loads(shell(path, "--json").stdout) == {"destroyed": 1, "margin": 0, "turns": [1], "first_turn": 9}
    assert all(words in shell(path).stdout for words in ("destroyed, exact", "by turn 9", "in Mordor: 2"))
    assert "* move, turn 9.0" in shell(path, "--compare", "move").stdout
    assert "damage is not being decided now. Open now: allocate and move." in shell(path, "--compare", "damage").stderr
    assert "not a game of War of the Ring" in shell(saved(path.with_name("other.toml"), "towers")).stderr


def test_each_choice_at_the_last_tile():
    # 10 Corruption and 3 damage: only Gimli's 2 keeps it under 12, and the lot is Gimli or Pippin.
    found = advice("set companions gimli,pippin; set corruption 10; set mordor 4; eyes 1; move; tile 3", "damage")
    assert chances(found) == {"take 3": 0, "lose Gimli": 1, "lose by lot": 0.5} and found.star == "lose gimli"


def test_the_first_tile_of_a_game_is_a_real_choice():
    found = advice("allocate 1; move; hits 1; tile 3", "damage")
    assert chances(found)["take 3"] + 0.05 < chances(found)["lose Gandalf"] < 0.99
    assert starred(found) == ["lose Gandalf"]


def test_an_empty_box_does_not_make_later_eyes_harmless():
    now = "set mordor 2; set companions none; set corruption 6; allocate 0; eyes 0; move; tile 3"
    promised = chances(advice(now, "damage"))["take 3"]
    assert promised == advice(f"{now}; take").journey.destroyed
    # Later Eyes are worth what later boxes hold. Were they all worth this turn's, as in `odds ring`, it would be more.
    pool = tiles.without(tiles.STANDARD, "3")
    assert promised + 0.1 < ring_recursion.destroyed(pool, (), 3, 9, eye=0, gollum=True)


def test_the_star_weighs_the_chance_against_the_delay():
    position = f"{BY_MORIA}; set companions gimli; eyes 1; move; hits 0; move; hits 0"
    found = advice(position, "move")
    assert chances(found)["move again"] < chances(found)["wait"]
    assert found.options[0].journey.turn < found.options[1].journey.turn
    assert [starred(advice(f"{position}; set habits.war {risk}", "move")) for risk in (0, 30)] == [
        ["wait"],
        ["move again"],
    ]


def test_a_star_that_lacks_the_best_chance_says_why():
    moved = f"{BY_MORIA}; set companions gimli; eyes 1; move; hits 0; move; hits 0"
    for position, topic, words in [(moved, "move", "sooner"), (NEAR, "allocate", "cheaper")]:
        found = [advice(f"{position}; set habits.war {risk}", topic) for risk in (0, 50)]
        assert ["".join(option.because for option in each.options) for each in found] == ["", words]


def test_the_odds_are_those_of_the_choice_that_the_policy_makes():
    found = advice(f"{BY_MORIA}; set companions gimli; eyes 1; roll free ccmm; move; hits 0", "move")
    assert found.options[0].label == "move again" and found.journey == found.options[0].journey


def test_each_card_on_the_table_that_bears_on_the_hunt_is_counted_or_named():
    start = table_at("set region parth-celebrant; set companions gandalf,boromir,gimli; set corruption 9; eyes 2").state
    counted, named = set(), set()
    for card, title in {**TABLE_CARDS, "House rule": "House rule"}.items():
        state = replace(start, cards=(card,))
        counted |= {card} if journey(state).destroyed != journey(start).destroyed else set()
        named |= {card} if f"Not counted: {title}." in journey_advice.assumed(state) else set()
    assert named == {"balrog-of-moria", "worn-with-sorrow-and-toil", "House rule"}
    assert counted == {
        *("axe-and-bow", "horn-of-gondor", "mithril-coat-and-sting", "wizards-staff"),
        *("the-last-battle", "flocks-of-crebain"),
    }


def test_the_shadows_star_counts_the_actions_that_it_gives_up():
    found = [advice(f"{NEAR}; set habits.war {risk}", "allocate") for risk in (0, 50)]
    assert [*map(starred, found)] == [["3 dice"], ["0 dice"]]


def test_no_star_where_nothing_differs_or_the_map_would_count():
    assert advice("set mordor 4; set companions gimli; eyes 1; move; tile 1", "damage").star is None
    found = advice(f"{NEAR}; eyes 1; roll free cmme", "separate")
    assert found.star is None and [option.intent for option in found.options][:2] == [
        NOTHING,
        "separate legolas to=? by=cheapest",
    ]


@pytest.mark.parametrize(
    ("position", "topics"),
    [
        ("", "allocate move separate"),
        ("set progress 1", "route allocate move separate"),
        ("set corruption 1", "route allocate move separate"),
        ("set corruption 1; set region hollin", "allocate move separate"),
        ("set corruption 2; declare rivendell", "allocate move separate"),
        ("set progress 1; set hidden no", "allocate move separate"),
        ("set progress 1; allocate 1", "move separate"),
        ("advance gondor; set companions none", "move"),
        ("set mordor 0; set progress 1", "allocate move"),
        ("eyes 1; roll free mmee", ""),
        ("eyes 1; roll free mmee; guide strider", ""),
        ("eyes 1; roll free mmee; guide strider; set hidden no", "move"),
        ("eyes 1; roll free mmee; set hidden no", ""),
        ("eyes 1; move", ""),
        ("battle 1/0/0 1/0/0 field", ""),
    ],
)
def test_the_decisions_that_are_open(position, topics):
    asked = ask(Sight(table_at(position).state))
    assert asked.topics == (*topics.split(),) and asked.pressing == (topics.partition(" ")[0] or None)


@pytest.mark.parametrize("position", ["odds off", "set mordor 5", "set calculator yes"])
def test_nothing_is_asked(position):
    assert ask(Sight(table_at(position).state)) is None


@pytest.mark.parametrize(
    ("entry", "same"),
    [("advance gondor", True), ("ring free", True), ("set habits.war 3", False), ("fly barad-dur moria", False)],
)
def test_only_what_bears_on_the_advice_asks_for_it_again(entry, same):
    before, after = (ask(Sight(table_at(f"board on; advance elves; {more}").state)) for more in ("", entry))
    assert (before == after and hash(before) == hash(after)) == same


def test_the_words_of_a_journey():
    found = Journey(4, (0, 0.1, 0.3, 0.2, 0.05), 0.0093)
    assert (journey_advice.turn_words(found), journey_advice.margin_words(found)) == ("turn 6.3", "±0.9")
    assert journey_advice.by_turn(found, 2) == [(6, pytest.approx(0.4)), (7, pytest.approx(0.6))]
    assert [turn for turn, _ in journey_advice.by_turn(found, 9)] == [5, 6, 7, 8]
    lost = Journey(4, (0.0,))
    assert (journey_advice.turn_words(lost), journey_advice.margin_words(lost)) == ("never", "exact")


def test_the_habits_menu_sets_each_habit():
    table = table_at("")
    deeds = habits.menu(Sight(table.state)).deeds
    assert [deed.note for deed in deeds] == ["1", "2", "1", "0", "10", "2"]
    table.do(*(f"{deed.intent} {value}" for deed, value in zip(deeds, (3, 4, 0, 6, 25, 5), strict=True)))
    assert table.state.habits == type(table.state.habits)(allocates=3, in_mordor=4, rerolls=0, cards=6, war=25, pace=5)
