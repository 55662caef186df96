"""What the panes show, and the figures that can be corrected."""

import pytest

from redbook.rules import Invalid
from redbook.rules.hott.table import combat_views, views
from screenless import Desk


def game(*commands):
    return Desk("hott", "bearer 1", *commands)


def test_the_turn_shows_each_die_or_what_stands_in_its_place():
    table = game()
    shown = table.pane(views.turn)
    assert shown[:4] == (
        "mordor",
        "Mordor player",
        "reinforcements",
        (("mordor", "[ ] +1", None, 0), ("allies", "[ ]", None, 0)),
    )
    assert "Anduin" in shown.duties[0].brief
    mordor, _ = table.after("reinforce mordor 3", "pips mordor 4", "spend mordor 1").pane(views.turn).dice
    assert (mordor.recruits.roll, mordor.pips, mordor.pips_left) == (4, 4, 3)
    assert table.after("set challenged saruman", "turn").pane(views.turn).dice == (("saruman", "none", 1, 1),)
    assert table.after("turn").pane(views.turn).whose == "Gondor and Rohan players"
    assert table.after("seat gondor Ann").pane(views.turn).whose == "Ann and Rohan player"
    assert table.after("players 3").pane(views.turn).whose == "Companions player"
    assert table.after("turn").pane(views.turn).dice[1] == ("free-peoples", "", None, 0)
    assert table.after("destroy hobbits-1 by=mordor").pane(views.turn).duties == ()


def test_the_wars_and_the_strongholds():
    table = game("attack saruman companions", "capture caves by=mordor")
    fought = (("gondor", "mordor"), ("companions", "mordor"), ("companions", "saruman"))
    assert table.pane(views.fronts) == (fought, ("elves", "dwarves"))
    assert table.pane(views.strongholds)[-2:] == (("helms-deep", "held", None), ("thranduils-caves", "razed", "mordor"))


@pytest.mark.parametrize(
    ("commands", "seat", "shown"),
    [
        ([], None, ("No bearer yet", "", None)),
        (["bearer 2"], None, ("Hobbits ?", "the bearer is secret", None)),
        (["bearer 2"], "companions", ("Hobbits 2", "your secret", None)),
        (["bearer 2", "ring use"], None, ("Hobbits 2", "revealed; +1 at will", None)),
        (["bearer 2", "destroy hobbits-2 by=mordor"], None, ("Hobbits 2", "destroyed", None)),
        (["bearer 2", "ring denethor"], None, ("Denethor, a hero", "the Ringbearer is removed", 0)),
        (["bearer 2", "ring denethor", "set sixes 2"], None, ("Denethor, a hero", "Denethor is corrupted", 2)),
        (["bearer 2", "ring denethor", "set sixes 3"], None, ("Denethor, a hero", "", 3)),
    ],
)
def test_who_has_the_ring(commands, seat, shown):
    assert Desk("hott", *commands).at(seat).pane(views.the_ring) == shown


def test_how_near_each_ending_is():
    table = game("destroy theoden by=saruman", "destroy aragorn by=mordor", "capture edoras by=saruman")
    table.do(
        "destroy witch-king by=gondor",
        "capture minas-morgul by=gondor",
        "capture gates by=gondor",
        "set element.witch-king on-table",
    )
    table.do("set stronghold.gates-of-mordor held", "set stronghold.minas-morgul held")
    shown = table.pane(views.progress)
    assert shown.sarumans == ("Théoden", "Edoras")
    assert [(each.done, len(each.steps)) for each in shown.progress.values()] == [
        (0, 1),
        (2, 4),
        (1, 3),
        (0, 3),
        (0, 1),
        (0, 3),
    ]
    assert shown.progress[3].steps == (("Edoras", True), ("Helm's Deep", False), ("Minas Tirith", False))
    assert [number for number, each in shown.progress.items() if each.counted] == [4]
    assert [figure for _, figure in table.game.large(table.state)] == [1, 2, 1, 0]
    charts = {line: value for line, value in table.game.charts(table.state).items() if value}
    assert charts == {
        ("Strongholds taken", "Saruman"): 1,
        **{("Named elements destroyed", by): 1 for by in ("Saruman", "Mordor")},
    }


@pytest.mark.parametrize(
    ("commands", "closed"),
    [
        ([], []),
        (["ring denethor", "pips gondor 6"], [1, 5]),
        (["destroy denethor by=mordor"], [4]),
        (["ring denethor", "destroy denethor by=mordor"], []),
        (["capture minas-tirith by=mordor", "turn"], [2, 4]),
        (["!capture mount-doom by=gondor"], [5]),
        (["capture mount-doom by=companions"], []),
    ],
)
def test_endings_that_can_no_longer_happen(commands, closed):
    assert [number for number, each in game(*commands).pane(views.progress).progress.items() if each.closed] == closed


def test_each_force_with_its_general():
    table = game("destroy denethor by=mordor", "general aragorn", "destroy elf-general by=mordor", "ensorcel saruman")
    forces = {
        force.name: force
        for force in table.after("destroy theoden by=mordor", "destroy eomer by=mordor").pane(views.forces)
    }
    assert [*forces] == ["mordor", "allies", "saruman", "gondor", "rohan", "free-peoples", "companions"]
    assert forces["gondor"].pieces[:2] == (
        ("aragorn", "on-table", True, None),
        ("denethor", "destroyed", False, "mordor"),
    )
    assert [piece.name for piece in forces["allies"].pieces] == ["easterling-general", "southron-general"]
    notes = {name: force.notes for name, force in forces.items() if force.notes}
    assert notes == {"saruman": ("out of command",), "rohan": ("knocked out",), "free-peoples": ("Elves out",)}


def test_each_armys_modifiers_points_and_wares():
    table = game("chart mordor 0,1,2,3,4,5", "capture minas-morgul by=gondor", "enlist mordor Orcs hordes unrestricted")
    table.do("enlist southrons Mûmak behemoth unrestricted", "enlist gondor Guards spears unrestricted")
    mordor, allies, _, gondor, *_ = table.pane(views.musters)
    restrictions, wares = ("Nothing arrives at Minas Morgul.",), (("mordor", "Orcs", "Orcs 1 AP"),)
    assert mordor == ("mordor", True, ((1, "Dol Guldur held"),), restrictions, (1, 2, 3, 4, 5, 5), wares)
    assert allies.wares == (("southrons", "Mûmak", "Mûmak 4 AP"),)
    assert gondor == ("gondor", False, (), (), (None,) * 6, ())


def test_the_places_by_player():
    table = game("players 2", "seat rohan Ann")
    assert table.pane(views.places) == (None, ())
    assert table.game.headline(table.state) == "Turn 1, Mordor to play"
    assert "First: Ann." in table.do("capture mount-doom by=companions")
    assert all(
        line in table.game.standings(table.state)[n]
        for n, line in ((0, "Companions first"), (2, "Rohan second"), (4, "Mordor fifth"))
    )
    ending, standings = table.pane(views.places)
    assert ending == 5 and [(each.place, each.player, [name for name, _ in each.factions]) for each in standings] == [
        (1, "Ann", ["companions", "gondor", "rohan"]),
        (2, "Mordor player", ["saruman", "mordor"]),
    ]
    assert "Mount Doom" in table.game.headline(table.state) and "destroyed the Ring" in table["reason.companions"]
    assert table.reminders == ""


def test_each_side_of_a_combat_with_what_its_factors_are_worth():
    assert game().pane(combat_views.attacker) is None and game().pane(combat_views.chances) == (
        "melee",
        (),
        None,
        False,
    )
    table = game("combat knights hobbits-1 defending=overlap,overlap,bad-going", "dice 25", "ring use")
    attacker, defender = table.pane(combat_views.attacker), table.pane(combat_views.defender)
    assert attacker._replace(toggles=()) == (
        "attacker",
        "Knights",
        1,
        (3, "knights", True),
        (),
        (-2, "into bad going", True),
        False,
        2,
    )
    assert (defender.role, defender.bonus, defender.derived, defender.ring, defender.die) == (
        "defender",
        0,
        None,
        True,
        5,
    )
    assert [(*toggle[:4], toggle.term.amount) for toggle in defender.toggles] == [
        ("general", "G", 0, 1, 1),
        ("uphill", "H", 0, 1, 1),
        ("inside", "I", 0, 1, 1),
        ("overlap", "V", 2, 3, -2),
        ("bad-going", "D", 1, 1, -2),
    ]
    assert attacker.toggles[0].key == "g"


def test_the_five_outcomes_with_their_chances():
    table = game("combat hobbits-1 mount-doom")
    assert table.pane(combat_views.chances) == (
        "melee",
        (
            ("doubles", "Mount Doom: taken", False, 0, 0, "outcome stronghold doubled sneakers"),
            ("wins", "Mount Doom: taken", True, 10, 15, "outcome stronghold beaten sneakers"),
            ("ties", "no effect", True, 5, 6, ""),
            ("loses", "Hobbits 1: flees 600p", True, 20, 15, "outcome sneakers beaten stronghold"),
            ("doubled", "Hobbits 1: destroyed", True, 1, 0, "outcome sneakers doubled stronghold"),
        ),
        None,
        True,
    )
    shown = game("odds no", "combat hero hero", "dice 21").pane(combat_views.chances)
    assert (shown.rolled, shown.odds, shown.lines[2].with_ring) == ("wins", False, None) and "odd" in shown.lines[
        2
    ].effect


@pytest.mark.parametrize(
    ("before", "key", "value", "expected"),
    [
        ([], "turn", 7, {}),
        ([], "player-turn", "saruman", {}),
        ([], "challenged", "mordor", {"challenged": ["mordor"], "pips.mordor": 1}),
        (["reinforce gondor 3"], "points.gondor", 4, {"reinforce.left": 4}),
        (["reinforce gondor 3 points=4"], "spent.gondor", 1, {"reinforce.left": 3}),
        (["pips rohan 3"], "pips.rohan", 5, {}),
        (["pips rohan 3", "spend rohan 1"], "pips-spent.rohan", 2, {"pips-left.rohan": 1}),
        (["pips mordor 3", "pass 1"], "pips-passed", 2, {"pips-left.allies": 2}),
        ([], "wars", "rohan:saruman", {"wars": ["mordor:rohan", "rohan:saruman"]}),
        ([], "gondor-east", "yes", {"gondor-east": True}),
        ([], "entered", "lorien", {"entered": ["lorien"]}),
        ([], "general.gondor", "faramir", {}),
        ([], "gollum", "yes", {"gollum": True, "element.gollum": "on-table"}),
        (["set gollum yes"], "gollum", "no", {"gollum": False, "element.gollum": "waiting"}),
        ([], "bearer", "hobbits-2", {}),
        (["ring use"], "bearer", "none", {"bearer": None, "ring.chosen": True}),
        ([], "ring.with-denethor", "yes", {"ring.with-denethor": True, "bearer": "hobbits-1"}),
        (["capture edoras by=mordor"], "taken-by.edoras", "saruman", {}),
        (["capture edoras by=mordor"], "taken-by.edoras", "none", {"taken-by.edoras": None}),
        (["capture edoras by=mordor"], "stronghold.edoras", "held", {"taken-by.edoras": None}),
        (["destroy eomer by=mordor"], "destroyed-by.eomer", "ents", {}),
        (["destroy eomer by=mordor"], "element.eomer", "waiting", {"destroyed-by.eomer": None}),
        (["enlist gondor Guards spears unrestricted"], "troops.gondor.Guards", 3, {}),
        ([], "players", 3, {"players": 3, "seat.gondor": "companions"}),
    ],
)
def test_each_figure_can_be_corrected(before, key, value, expected):
    table, expected = game(*before, f"set {key} {value}"), expected or {key: value}
    assert {name: table[name] for name in expected} == expected


def test_a_corrected_count_brings_an_individual_back():
    table = game("enlist gondor Beregond blades individual start=1", "lose gondor Beregond", "reinforce gondor 3")
    assert table.after("set troops.gondor.Beregond 0", "recruit gondor Beregond")["troops.gondor.Beregond"] == 1


@pytest.mark.parametrize(
    ("key", "source"),
    [
        ("out-of-command", "element.NAME"),
        ("pips-left.mordor", "pips-spent.ARMY"),
        ("place.rohan", "the ending"),
        ("player-place.rohan", "the ending"),
        ("reason.rohan", "the ending"),
        ("seat.rohan", "number of players"),
        ("combat.outcome", "`factor`"),
    ],
)
def test_what_follows_from_other_figures_says_which(key, source):
    game().refuses(f"set {key} 1", Invalid, source)


@pytest.mark.parametrize(
    ("line", "limits"),
    [
        ("players", (2, 5)),
        ("set players", (2, 5)),
        ("set sixes", (0, 3)),
        ("set turn", (1, 999)),
        ("set pips.mordor", (1, 6)),
        ("set spent.mordor", (0, 99)),
        ("pips mordor", (1, 6)),
        ("pass", (1, 12)),  # two dice
        ("points", (0, 99)),
        ("reinforce mordor 1 points=?", (0, 99)),
        ("recruit mordor hordes number=?", (1, 99)),
        ("recruit mordor hordes cost=?", (0, 99)),
        ("chart mordor 1 first=?", (-9, 9)),
    ],
)
def test_the_range_of_each_number(line, limits):
    assert game("reinforce mordor 1", "pips mordor 1").limits(line) == limits


def test_only_the_lists_the_names_and_the_combat_helper_work_after_the_end():
    common = {"undo", "redo", "amend", "set", "auto", "cancel", "note", "odds"}
    own = {verb for verb, command in game().game.commands.items() if command.after_end} - common
    assert own == {"chart", "enlist", "unlist", "rate", "outcome", "load", "recall", "seat", "combat", "factor"}


def test_what_waits_for_an_open_question_and_what_is_one_seats():
    commands = game().game.commands.values()
    assert {command.verb for command in commands if command.starts} == {
        "turn",
        "general",
        "mountains",
        "leave",
        "combat",
    }
    assert {command.verb for command in commands if command.only == "companions"} == {
        "bearer",
        "ring",
        "claim",
        "stand",
    }
    assert {command.verb for command in commands if command.reads_files} == {"load", "recall"}
    assert game().game.commands["pass"].only == "mordor"
