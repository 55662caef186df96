"""The keys, menus, questions and offers of the manual, as plain data."""

import pytest

from redbook.rules import Invalid
from redbook.rules.bofa.state.position import Printed
from redbook.rules.bofa.table.views import Page
from redbook.rules.core.deeds import NOTHING, Says
from screenless import Desk, row, rows

BOARD = {
    "fate": "a: menu",
    "capture": "c: capture @shadow",
    "retake": "C: retake @free",
    "settlements": "s: menu",
    "bats": "g: bats @shadow",
    "characters": "f: menu",
    "movement": "m: page",
    "stack": "S: stack ...",
    "victory": "v: menu",
    "setup": "P: menu",
    "turn": "t: turn",
    "forward": "+: fate +1",
    "back": "-: fate -1",
    "territory": "territory",
}
EVERY_FIGURE = (
    "learn bilbo=3 thorin=6 eagles=9 beorn=12 ring=2 bodyguard=3 eastern-spur=4 ravenhill=5 front-gate=7 rout=1 "
    "gate=points"
)
QUIET = ("hits 0", "hits 0")


def game(*commands):
    return Desk("bofa", *commands)


def test_the_keys():
    table = game()
    assert {name: row(deed) for name, deed in table.deeds.items()} == {"battle": "b: menu", **BOARD}
    assert table.press("m").topic == Page.MOVEMENT
    battle = {"attacker": "a: menu @free", "defender": "d: menu @shadow", "battle": "b: menu", "chances": "O: page"}
    table.do("battle 3 3 side=free")
    assert {name: row(deed) for name, deed in table.deeds.items()} == battle | BOARD | {"fate": "menu"}
    assert table.press("O").topic == Page.ODDS and not table.deeds["chances"].why_not
    assert isinstance(table.after("odds no").press("O"), Says) and table.deeds["chances"].why_not


def test_the_key_bar_follows_the_game():
    usual = {"battle", "fate", "capture", "bats", "characters", "movement", "victory", "turn"}
    assert game().key_bar == usual | {"setup"} and game("fate +15").key_bar == usual
    assert game(EVERY_FIGURE, "capture camp").key_bar == usual | {"retake"}
    assert game("battle 3 3").key_bar == {"battle", "chances"} and game("odds no", "battle 3 3").key_bar == {"battle"}
    assert not game("battle 3 3").deeds["attacker"].likely


def test_each_fate_tile_says_whom_it_brings():
    table = game("learn bilbo=2 thorin=4 eagles=5 beorn=0", "fate +2")
    assert table.menu("a") == ["1: fate +1", "2: fate +2", "3: fate +3", "a: fate", "c: set fate"]
    assert [deed.note for deed in table.press("a").deeds[:3]] == ["to 3", "to 4: Thorin", "to 5: Thorin and Eagles"]
    assert ["win" in deed.note for deed in table.after("set fate 13").press("a").deeds[:3]] == [False, True, True]


@pytest.mark.parametrize(
    ("commands", "place", "items"),
    [
        ([], 1, ["enter bilbo @free", "menu", "learn bilbo=?"]),
        ([], 4, ["enter beorn @free", "learn beorn=?"]),
        ([], 5, ["enter bolg @shadow", "menu"]),
        (["!enter bolg"], 5, ["kill bolg", "menu"]),
        ([], 6, ["kill gandalf"]),
    ],
)
def test_what_can_befall_a_character(commands, place, items):
    assert game(*commands).menu("f", place) == [*items, "set in-play"]


def test_tokens_are_asked_for_once_and_then_corrected():
    assert [game("learn ring=2").press("f", place, 2) for place in (1, 5)] == ["set tokens.ring", "learn bodyguard=?"]


def test_each_victory_leads_to_what_brings_it():
    table = game()
    assert [table.press("v", place) for place in (1, 2, 6)] == ["capture", "learn gate=?", "annihilate"]
    assert [table.press("v", place) for place in (3, 4, 5)] == [
        table.press("a"),
        table.press("f", 5),
        table.press("f", 4),
    ]
    assert "win" in table.press("f", 4).deeds[0].note and not table.press("f", 1).deeds[0].note


def test_a_settlements_menu_keeps_its_digits():
    table = game("capture camp", "capture Tower fortified")
    assert table.menu("s", 2) == [
        "1: capture ravenhill @shadow",
        "2: menu",
        "3: learn ravenhill=?",
        "6: set fortified.ravenhill no",
    ]
    assert table.menu("s", 5) == ["1: retake camp @free", "2: menu", "6: set fortified.camp yes"]
    assert table.menu("s", 8)[2] == "3: set fortification.Tower"
    table.do("battle 4 3/0/1 at=ravenhill fortification=2", "cancel")
    assert table.menu("s", 2)[2:5] == [
        "3: set fortification.ravenhill",
        "4: set free.ravenhill",
        "5: set shadow.ravenhill",
    ]
    notes = [deed.note for deed in table.press("s").deeds]
    assert (
        notes[:2] == ["4 VP, fortification ?", "4 VP, fortification 2, Free 3/0/1/0, Shadow 4/0/0/0"]
        and notes[3] == "2 VP"
    )
    assert table.press("s", 2, "2") == table.press("b", "3")


def test_the_movement_card_and_the_form_for_the_players_own_copy():
    table = game("learn ring=2").at(memory=Printed(ring=5, front_gate=4))
    menu = table.follow(table.press("m").otherwise)
    assert rows(menu.deeds) == ["s: stack ...", "c: capture @shadow"] and "Fast move: " in menu.about
    assert table.press("P") == "learn ring=2 front-gate=4 ..."


def test_a_battle_begins_with_where():
    table = game()
    assert table.menu("b") == [
        "1: battle ...",
        *(f"{digit}: menu" for digit in range(2, 9)),
        "9: nothing",
        "0: nothing",
    ]
    assert [bool(deed.why_not) for deed in table.press("b").deeds[-3:]] == [False, True, True]
    assert table.press("b", "6") == 'battle "" "" side=shadow at=Camp ...'
    ask, form = table.press("b", "3").intents
    assert (ask, table.after("learn ravenhill=3").follow(form)) == ("learn ravenhill=?", table.press("b", "3"))
    assert table.press("b", "3") == 'battle "" "" side=shadow fortification=3 at=Ravenhill ...'
    assert (
        table.after("capture Tower").press("b", 9) == 'battle "" "" side=free at=Tower ...'
        and table.menu("b")[8] == "menu"
    )


def test_a_settlement_fills_in_the_form_with_what_the_last_battle_left():
    table = game("battle 4/1/1 3 at=camp ford thorin", "hits 1", "hits 2", "take", "cease")
    assert table.press("b", "6") == "battle 4/1/1/2 3/0/0/1 side=shadow at=Camp ford thorin ..."
    assert (
        table.press("b", "5") == 'battle "" "" side=shadow at="Ruins of Dale" ...' and table.press("b", "9") == NOTHING
    )


def test_the_last_battle_in_the_open_can_be_taken_up_again():
    table = game("battle 4 3 side=free uphill bilbo thorin fortification=2", *QUIET, "cease", "kill thorin")
    assert table.press("b", "9") == "battle 4/0/0/0 3/0/0/0 side=free fortification=2 uphill bilbo ..."
    assert not table.press("b").deeds[-2].why_not
    assert game("battle 4 3", "cancel").press("b", "9") == "battle 4/0/0/0 3/0/0/0 side=shadow ..."
    assert (
        game("battle 4 3", "finish 4 0").press("b", "9") == game("battle 4 3", "finish 0 3").press("b", "9") == NOTHING
    )


def test_armies_of_earlier_battles_keep_their_digits():
    table = game("battle 4 3", "cancel", "battle 2/1 5", "finish 2/1/0/1 0")
    assert table.menu("b", "0") == ["1: menu", "2: menu", "s: menu", "5: menu", "f: menu"]
    assert table.menu("b", "0", "5") == ["1: menu", "2: menu", "s: menu"]
    assert table.press("b", "0", "2", "5", "1") == "battle 2/1/0/1 3/0/0/0 side=shadow ..."
    assert table.press("b", "0", "f", "s", "1") == 'battle "" "" side=free ...'
    assert table.press("b", "0", "5", "1", "6") == "battle 3/0/0/0 4/0/0/0 side=free at=Camp ..."
    table.do("battle 3/0/0/2 4 side=free", "finish 0 0")
    assert table.menu("b", "0") == ["2: menu", "s: menu", "f: menu"]
    assert table.press("b", "0", "2", "1") == 'battle 2/1/0/1 "" side=shadow ...'


def test_a_fifth_army_takes_the_place_of_the_smallest():
    table = game(*(line for units in (3, 2, 4, 5, 6) for line in (f"battle {units} 1", f"finish {units} 0")))
    assert [deed.note for deed in table.press("b", "0").deeds[:5]] == [*(f"{n}/0/0/0" for n in (3, 6, 4, 5)), ""]


def test_in_a_battle_b_modifies_corrects_or_finishes():
    table = game("battle 4 3 thorin", "modify defender roll=+1 hits=-2")
    corrections = [f"set battle.{part}" for part in ("attacker", "defender", "fortification", "characters")]
    assert table.menu("b") == [
        "menu",
        "menu",
        "finish 4/0/0/0 3/0/0/0 ...",
        *corrections,
        "maneuver ...",
        "strokes @free",
    ]
    assert [table.press("b", place) for place in (1, 2)] == [
        "modify attacker ...",
        "modify defender roll=+1 hits=-2 ...",
    ]
    modify = table.press("b").deeds[0].intent
    assert table.after(*QUIET).menu("b")[-1] == game("battle 4 3").menu("b")[-1] == "maneuver ..."
    with pytest.raises(Invalid, match="No battle"):
        table.after("cease").follow(modify)


def test_a_card_asks_for_its_black_dice_once():
    table = game("battle 3/1 2")
    assert table.menu("a") == [
        "1: card attacker regroup",
        "2: card attacker event; menu",
        *(f"{n}: menu" for n in range(3, 8)),
    ]
    assert table.follow(table.press("d", "2").intents[1]) == "modify defender ..."
    assert table.menu("a", "3") == [f"{n}: card attacker orcs black={n}" for n in range(5)]
    assert [table.press("a", key).at for key in "347"] == [2, 1, 0]
    assert [bool(deed.note) for deed in table.press("a", "3").deeds] == [False, False, True, False, False]
    assert ["retreat" in table.press(key).deeds[0].note for key in "ad"] == [False, True]
    table.do("card attacker orcs black=4", "card defender event")
    assert table.menu("a")[2] == "3: card attacker orcs black=4" and table.menu("a")[7:] == [
        "b: menu",
        "0: card attacker none",
    ]
    assert table.press("a", "b", "1") == "card attacker orcs black=1" and table.menu("d")[8:] == [
        "0: card defender none"
    ]
    assert table.after("cancel", "battle 2 2").press("a", "3") == "card attacker orcs black=2"
    assert table.press("a").deeds[2].note.startswith("2 black")


def test_a_card_after_the_round_is_the_next_ones_or_a_late_one():
    table = game("battle 3 2", "card attacker orcs", *QUIET)
    assert (
        table.menu("d") == ["fight; menu @shadow", "menu"] and table.press("d", 2, "1") == "card defender regroup late"
    )
    then = table.press("a", 1).intents[1]
    hand = table.after("fight").follow(then)
    assert [deed.label for deed in hand.deeds if deed.why_not] == ["Orcs"]


def test_the_dice_are_asked_with_their_number_colours_and_target():
    table = game("battle 3/1/2 2 ford thorin", "card attacker orcs")
    assert table.question.prompt == "Attacker (Shadow): roll 4 dice (2 black first), hitting on 6, 2 re-rolls."
    assert (
        table.offers == ["0: hits 0", "s: hits", "space: auto", "m: strokes @free"]
        and "The ford" in table.question.rule
    )
    assert (table.question.seat, table.question.typed.verb) == ("shadow", "dice")
    assert [(choice.key, choice.word, choice.label) for choice in table.choices("hits")] == [(n, n, n) for n in "01234"]
    assert (
        table.after("dice 6111").question.prompt == "Attacker (Shadow): re-roll 2 dice (1 black first), hitting on 6."
    )
    assert table.offers[0] == "0: hits 1" and [(c.key, c.word) for c in table.choices("hits")] == [
        *zip("012", "123", strict=True)
    ]
    assert table.choices("hits")[1].label == "1 more, 2 in all"
    assert table.after("dice 11").question.prompt == "Defender (Free Peoples): roll 2 dice, hitting on 4+."
    assert "ford" not in table.question.rule and table.after("hits 0").words("hits") == []
    assert game("battle 3/0/1 2 side=free thorin", "dice 111").offers == ["0: hits 0", "s: hits", "space: auto"]


def test_hits_that_can_no_longer_be_are_not_offered_again():
    assert game("battle 3 3", "hits 3", "modify attacker dice=-1").offers[0] == "0: hits 0"
    assert game("battle 3 3", "hits 2", "modify attacker dice=-1").offers[0] == "hits 2 *"


@pytest.mark.parametrize(
    ("commands", "between"),
    [
        (["battle 3 3", "hits 0", "hits 1"], []),
        (
            ["battle 3 3 bilbo bolg", "hits 1", "hits 1"],
            ["g: vampire @shadow", "r: bilbo tokens=? @free", "y: bodyguard tokens=? @shadow"],
        ),
        (
            ["learn ring=1 bodyguard=1", "bats 0", "battle 3 3 bilbo bolg", "hits 1", "hits 1"],
            ["r: bilbo @free", "y: bodyguard @shadow"],
        ),
        (["battle 3 3 bilbo bolg", "hits 1", "hits 0", "vampire"], ["r: bilbo tokens=? @free"]),
        (["battle 3 3 bilbo bolg", "hits 0", "hits 1"], ["y: bodyguard tokens=? @shadow"]),
        (
            ["battle 3 3", "card attacker orcs", "card defender dwarves", "hits 1", "hits 1"],
            ["m: maneuver attacker ... @shadow", "M: maneuver defender ... @free"],
        ),
        (["battle 3 3", "card attacker orcs", "hits 1", "hits 0", "maneuver attacker hits=+2 cancels=1"], []),
    ],
)
def test_what_can_be_done_about_the_damage(commands, between):
    assert game(*commands).offers == ["t: take *", *between, "v: lose"]


def test_a_maneuver_is_remembered_and_says_when_only_the_table_saw_the_dice():
    table = game("battle 3 3", "card attacker orcs black=1", "hits 1", "hits 0")
    assert table.question.answers[1].label == "attacker's maneuver, if black hit"
    table.do("maneuver attacker hits=+2 cancels=1", "cancel", "battle 3 3", "card attacker orcs", "hits 1", "hits 0")
    assert table.offers[1] == "m: maneuver attacker hits=2 cancels=1 @shadow"
    assert table.question.answers[1].label == "attacker's maneuver (+2 hits, cancels 1)"


@pytest.mark.parametrize(
    ("armies", "hits", "prompt"),
    [
        ("5 5", (1, 0), "The attacker takes 0; the defender takes 1."),
        ("5 2", (3, 1), "The attacker takes 1; the defender takes 3 and loses 1 unit."),
        (
            "5 1 fortification=1",
            (3, 1),
            "The attacker takes 1; the fortification takes 1; the defender takes 2 and is destroyed.",
        ),
        ("5 1 fortification=3", (2, 0), "The attacker takes 0; the fortification takes 2; the defender takes 0."),
        ("5 1 fortification=3", (0, 1), "The attacker takes 1; the defender takes 0."),
    ],
)
def test_the_damage_is_shown_before_it_is_taken(armies, hits, prompt):
    assert game(f"battle {armies}", *(f"hits {n}" for n in hits)).question.prompt == prompt


def test_the_choices_between_rounds():
    attackers = ["f: fight * @shadow", "c: cease @shadow"]
    assert game("battle 3 3", *QUIET).offers == [*attackers, "r: retreat @free", "R: rout cost=? @free"]
    table = game("learn rout=1", "battle 3 3/0/0/1", "card defender event", *QUIET)
    assert table.offers == [*attackers, "R: rout @free", "v: lose"]


@pytest.mark.parametrize(
    ("commands", "offers"),
    [
        ([], []),
        (["battle 2 3", "finish 2 0"], ["advance * @shadow", "p: advance ? @shadow"]),
        (["battle 1 3 bilbo thorin bolg", "finish 1 0"], ["advance * @shadow", "1: kill bilbo", "2: kill thorin"]),
        (["battle 1 3 bolg", "finish 0 1"], ["1: kill bolg"]),
        (["battle 1 3 bolg", "finish 0 1", "turn"], []),
        (["capture gate"], ["1: learn gate=at-once", "2: learn gate=turn-end", "3: learn gate=points"]),
        (["capture gate", "learn gate=points"], []),
        (["capture camp", "capture dale"], ["1: territory yes", "2: territory no"]),
        (["capture camp", "capture dale", "fate +15"], []),
        (["learn beorn=2", "fate +2"], ["enter beorn * @free"]),
        (["learn beorn=2", "fate +2", "capture camp", "capture ravenhill", "territory no"], []),
        *(([f"fate +{n}"], ["learn bilbo=? thorin=? eagles=? beorn=? *"]) for n in (1, 3)),
        (["fate +4"], []),
        (["learn eagles=9", "fate +1"], []),
    ],
)
def test_one_matter_is_offered_at_a_time(commands, offers):
    assert game(*commands).offers == offers


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        ([], ["one tile", "come to 6"]),
        (["fate +1"], ["come to 6"]),
        (["bats 1"], []),
        (["battle 1 1"], []),
        (["fate +15"], []),
        (["bats 1", "capture gate", "learn gate=turn-end"], ["Front Gate"]),
        (["bats 1", "learn gate=turn-end"], []),
        (["bats 1", "learn beorn=3"], ["Beorn comes at Fate 3"]),
        (["bats 1", "learn beorn=6", "fate +2"], []),
        (["bats 1", "learn beorn=3", "capture camp", "capture ravenhill"], []),
        (["bats 1", "learn bilbo=1 thorin=2 eagles=3", "fate +2"], ["Bilbo and Thorin can enter"]),
    ],
)
def test_what_is_recalled(commands, words):
    table = game(*commands)
    reminders = table.game.reminders(table.state)
    assert len(reminders) == len(words) and all(map(str.__contains__, reminders, words))


def test_the_battle_has_a_page_until_play_moves_on():
    def pages(*commands):
        table = game(*commands)
        return table.sight.page, table.game.pages(table.state)

    assert pages() == ("board", ["board"])
    assert pages("battle 3 3") == pages("battle 3 3", "cancel") == ("battle", ["board", "battle"])
    for entry in ("turn", "fate +1", "capture camp", "retake dale", "enter bilbo"):
        assert pages("capture dale", "battle 3 3", "cancel", entry) == ("board", ["board", "battle"])
