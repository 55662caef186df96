"""What the panes and the table's keys show, and the figures that can be corrected."""

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from redbook.rules import Invalid
from redbook.rules.bofa.state.position import Printed, Settlement, Tokens
from redbook.rules.bofa.table import views
from screenless import Desk

TAKEN = ("battle 4 3 at=ravenhill fortification=3", "hits 1", "hits 1", "take")


def game(*commands):
    return Desk("bofa", *commands)


def test_fate_and_the_turn():
    table = game("learn thorin=4", "turn", "fate +5", "enter thorin", "capture camp", "bats 2")
    assert table.pane(views.fate) == (5, (("bilbo", None), ("thorin", 4), ("eagles", None), ("beorn", None)))
    assert table.pane(views.turn) == (2, 6, 6, 2) and game().pane(views.turn) == (1, 5, 6, None)
    assert [figure for _, figure in table.game.large(table.state)] == [2, 5, 2]
    assert table.game.charts(table.state) == {("Fate", "Fate"): 5, ("Victory points", "Shadow"): 2}
    assert table.game.headline(table.state) == "Turn 2, Fate 5, Shadow 2 VP"
    assert "Fate has run" in table.game.headline(table.after("fate +10").state)


def test_three_settlements_are_fortified_and_show_their_wear_in_mid_battle():
    vp, beorn_would_win, places = game("capture camp", *TAKEN).pane(views.holdings)
    assert (vp, beorn_would_win) == (2, True) and places[1] == ("ravenhill", Settlement(True), 2, 3)
    assert [(place.name, place.settlement.points, place.walls) for place in places] == [
        ("eastern-spur", 4, None),
        ("ravenhill", 4, 2),
        ("front-gate", 4, None),
        *((name, 2, 0) for name in ("ruins-of-dale", "camp", "fallen-bridge", "lower-slopes")),
    ]


def test_where_each_character_is():
    table = game(
        "learn bilbo=0 thorin=4 ring=3", "set tokens.ring 1", "kill bard", "set in-play gandalf,dain", "capture camp"
    )
    shown = table.pane(views.forces)
    waiting = {
        "bilbo": "can enter",
        "thorin": "at Fate 4",
        "eagles": "at Fate ?",
        "beorn": "at Fate ?",
        "bolg": "not yet",
    }
    generals = {"gandalf": "in play", "bard": "eliminated", "dain": "in play", "thranduil": "off the board"}
    assert shown[1:] == (False, False, waiting | generals, {"ring": (1, 3), "bodyguard": (None, None)}, False)
    assert table.notes("enter") == waiting | {"thranduil": "off the board"} and table.words("kill") == [
        "gandalf",
        "dain",
    ]
    assert table.after("capture dale").pane(views.forces)[1:3] == (True, True)
    assert [table.at(memory=kept).pane(views.forces).remembered for kept in (Printed(ring=1), Printed(rout=1))] == [
        False,
        True,
    ]


def test_how_near_each_victory_is():
    table = game("capture camp", "fate +4")
    near = {
        "points": "8 to go",
        "gate": "ask the table",
        "fate": "11 to go",
        "bolg": "not in play",
        "beorn": "4 VP short",
    }
    assert table.pane(views.race) == (near | {"annihilation": "if you play it"}, None)
    table.do("enter bolg", "learn gate=points", "capture gate")
    near = table.pane(views.race).nearness
    assert (near["gate"], near["bolg"], near["beorn"]) == ("only scores points", "in play", "out of reach")
    near, won = table.after("capture dale", "capture ravenhill").pane(views.race)
    assert (near["points"], won) == ("WON", "points")


def test_the_battle_and_its_odds():
    table = game("bats 2", "battle 3 3")
    battle = table.state.battle
    assert (table.pane(views.fight), table.pane(views.chances)) == ((battle, Tokens(bats=2)), (battle,))
    assert (
        table.after("odds no").pane(views.chances) == table.after("odds yes", "cancel").pane(views.chances) == (None,)
    )
    card = dict(table.pane(views.movement))
    assert [*card] == ["Move", "Strategic move", "Fast move", "Stacking", "Settlements"] and "river border" in card[
        "Move"
    ]


def test_the_battles_keys_are_there_before_any_battle():
    before, table = game(), game("battle 4/1 3 at=camp thorin", "card attacker orcs")
    assert before.game.table(before.state).keys() == table.game.table(table.state).keys()
    assert table["battle.round", "battle.at", "battle.characters", "card.attacker"] == (1, "camp", ["thorin"], "orcs")
    assert table["damage.attacker", "battle.result"] == (None, None)
    assert table.after("hits 1", "hits 1", "cancel")["damage.attacker", "roll.dice"] == (None, None)


@pytest.mark.parametrize(
    ("before", "key", "value", "expected"),
    [
        (["battle 3 3"], "battle.attacker", "4/1/1/1", {}),
        (["battle 3 3"], "battle.fortification", 2, {"battle.fortification": 2, "roll.target": 6}),
        (TAKEN, "battle.defender", "2/0/0/1", {"battle.defender": "2/0/0/1", "asks": "next"}),
        (["battle 3 3 ford"], "battle.round", 2, {"roll.target": 5}),
        (["battle 3 3"], "battle.uphill", "yes", {"roll.reasons": ["mountain"]}),
        (["battle 3 3 side=free thorin"], "battle.strokes", "none", {"roll.target": 5}),
        (["battle 3 3"], "battle.characters", "bolg", {"in-play": ["bolg", "gandalf", "bard", "dain", "thranduil"]}),
        (["battle 3 3"], "out.defender", "eagles", {"out.defender": ["eagles"]}),
        (["battle 3 3"], "black.attacker", 2, {"roll.black": 2}),
        (TAKEN, "fortification.ravenhill", 1, {"battle.fortification": 1}),
        (TAKEN, "fortification.ravenhill", "none", {"battle.fortification": 3}),
        (TAKEN, "fortification.front-gate", 1, {"battle.fortification": 2, "fortification.front-gate": 1}),
        (["battle 3 3 at=Tower fortification=2"], "fortification.Tower", "none", {"battle.fortification": 0}),
        ([*TAKEN, "cease"], "free.ravenhill", "2/1/0/0", {}),
        (["capture camp"], "fortified.camp", "yes", {"vp.shadow": 4}),
        (["capture camp"], "captured", "dale,gate", {"captured": ["front-gate", "ruins-of-dale"]}),
        (["capture camp", "capture dale"], "territory", "yes", {"dice.shadow": 7}),
        ([], "eliminated", "bard", {"eliminated": ["bard"], "in-play": ["gandalf", "dain", "thranduil"]}),
        (["enter beorn"], "vp.at-beorn", 6, {"winner": None}),
        (["enter beorn"], "in-play", "none", {"winner": None}),
        ([], "annihilated", "yes", {"winner": "free"}),
        ([], "tokens.bodyguard", 2, {}),
        ([], "tokens.bats", 2, {}),
        ([], "printed.front-gate", 2, {"fortification.front-gate": 2}),
        ([], "printed.gate", "turn-end", {}),
        (["learn ring=2"], "printed.ring", "none", {"printed.ring": None, "tokens.ring": 2}),
    ],
)
def test_each_figure_can_be_corrected(before, key, value, expected):
    table, expected = game(*before, f"set {key} {value}"), expected or {key: value}
    assert {name: table[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("key", "source"),
    [("vp.shadow", "`captured`"), ("dice.free", "`in-play`"), ("available", "`fate`"), ("roll.dice", "`modify`")],
)
def test_what_follows_from_other_figures_says_which(key, source):
    game().refuses(f"set {key} 1", Invalid, source)


@pytest.mark.parametrize(
    ("line", "limits"),
    [
        ("set fate", (0, 15)),
        ("fate", (-15, 15)),
        ("set turn", (1, 999)),
        ("set battle.round", (1, 999)),
        ("set black.attacker", (0, 5)),
        ("set tokens.ring", (0, 20)),
        ("set vp.at-beorn", (0, 99)),
        ("learn beorn=?", (0, 15)),
        ("learn rout=?", (0, 20)),
        ("bats", (0, 20)),
        ("hits", (0, 20)),
        ("card attacker orcs black=?", (0, 5)),
        ("modify attacker dice=?", (-10, 10)),
        ("maneuver attacker cancels=?", (0, 10)),
    ],
)
def test_the_range_of_each_number(line, limits):
    assert game("battle 3 3").limits(line) == limits


def test_when_each_command_may_be_entered():
    commands = game().game.commands
    steps = {
        step: {verb for verb, each in commands.items() if step in each.answers} for step in ("dice", "damage", "next")
    }
    any_step = {"card", "modify", "maneuver", "finish"}
    assert steps == {
        "dice": any_step | {"dice", "hits", "strokes"},
        "damage": any_step | {"take", "lose", "vampire", "bilbo", "bodyguard"},
        "next": any_step | {"fight", "cease", "retreat", "rout", "lose"},
    }
    assert {verb for verb, each in commands.items() if each.starts} == {"turn", "battle", "advance"}
    assert game("fate +15", "learn rout=1")["printed.rout"] == 1


@pytest.mark.parametrize(
    ("path", "value", "saying"),
    [
        ("eliminated", ["bard"], "twice"),
        ("settlements", {"": {}}, "no name"),
        ("settlements", {"Camp": {}}, "another spelling"),
        ("settlements", {"camp": {"shadow": {"units": 1, "two_dice": 2}}}, "settlements.camp.shadow: 1/2"),
        ("stack", [], "stack"),
        ("battle.at", "moria", "not among"),
        ("battle.defender.army.two_dice", 4, "battle.defender.army: "),
        ("battle.left.attacker.two_dice", 5, "battle.left.attacker: "),
        ("battle.attacker.out", ["regroup"], "battle.attacker.out"),
        ("battle.attacker.card", "eagles", "battle.attacker.card"),
        ("battle.attacker.thrown.hits", 6, "0 to 5"),
        ("battle.attacker.thrown.faces", [7], "1 to 6"),
        ("battle.attacker.modifier.roll", 11, "-10 to 10"),
        ("survivors", {"free": [{}] * 5}, "4 at most"),
    ],
)
def test_states_that_cannot_be(path, value, saying):
    table = game(*TAKEN)
    data = holder = to_builtins(table.state)
    *steps, last = path.split(".")
    for step in steps:
        holder = holder[step]
    holder[last] = value
    with pytest.raises(Invalid, match=saying):
        table.game.read_state(data)


def test_what_bears_on_an_armys_round():
    table = game("battle 3 3")
    assert [views.modifiers(table.state.battle, role) for role in ("attacker", "defender")] == ["", ""]
    assert table["roll.dice", "roll.reasons"] == (3, [])
    battle = replace(table.state.battle, used=("vampire", "bilbo", "bodyguard"))
    assert [views.modifiers(battle, role) for role in ("attacker", "defender")] == ["Bat +1, Bodyguard", "Ring -2"]
    assert "+1" in views.modifiers(table.after("modify attacker dice=1").state.battle, "attacker")
