"""What each army may buy, what its rolls are worth, and how its PIPs are spent."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Reminded, Rolled
from redbook.rules.hott.content.cast import CAST, ELEMENTS, GENERALS, MAP
from redbook.rules.hott.muster import lists
from redbook.rules.hott.state.players_tables import Column, Entry, Ruling, Tables
from screenless import Desk

GUARDS = "enlist gondor Guards spears restricted max=2 start=1"
GONDORS_TURN = ("turn", "turn")


def game(*commands):
    return Desk("hott", "bearer 1", *commands)


def test_each_armys_named_elements_and_strongholds():
    """A * marks one that is not deployed, and a type follows where the scenario gives it."""
    scenario = {
        "mordor": "witch-king:magician nazgul mouth* gollum* balrog* shelob*",
        "easterlings": "easterling-general",
        "southrons": "southron-general",
        "saruman": "saruman wormtongue",
        "gondor": "denethor:cleric faramir imrahil",
        "rohan": "theoden eomer",
        "elves": "elf-general",
        "dwarves": "dwarf-general",
        "companions": "gandalf-grey:cleric gandalf-white:hero* aragorn boromir hobbits-1:sneakers hobbits-2:sneakers "
        "galadriel* grey-company:knights* ents-1:behemoth* ents-2:behemoth*",
    }
    table = game()
    for army, line in scenario.items():
        own = {name: each for name, each in CAST.items() if each.army == army}
        late = {name: "*" if table[f"element.{name}"] == "waiting" else "" for name in own}
        assert [
            f"{name}{f':{each.type}' if each.type else ''}{late[name]}" for name, each in own.items()
        ] == line.split()
        assert table[f"general.{army}"] == next(iter(own)) and {*GENERALS[army]} <= {*own}
    assert [each.army for each in MAP.values()] == [
        *["mordor"] * 4,
        "saruman",
        *["gondor"] * 2,
        *["rohan"] * 2,
        "elves",
    ]


def test_the_scenarios_other_spellings():
    names = ["grey riders", "Easterlings general", "Southrons general", "Elves general", "Dwarves general"]
    meant = ["grey-company", "easterling-general", "southron-general", "elf-general", "dwarf-general"]
    assert [*map(ELEMENTS.exactly, names)] == meant
    assert game("capture Dol Guldor by=elves")["stronghold.dol-guldur"] == "razed"


def test_without_a_list_any_type_is_offered_as_far_as_the_points_go():
    table = game()
    assert len(table.words("recruit")) == 9 and len(table.words("recruit gondor")) == 21
    assert table.after("reinforce gondor 1").notes("recruit") == {"gondor": ""}
    assert table.after("points 1").notes("recruit gondor") == {"hordes": "1 AP", "lurkers": "1 AP"}
    assert table.notes("recruit") == {"gondor": "1 left"}
    assert table.after("reinforce allies 2 points=2").words("recruit") == ["easterlings", "southrons", "gondor"]
    assert table.after("capture osgiliath by=mordor").words("recruit gondor hordes", "at") == ["minas-tirith"]
    assert table.game.commands["recruit"].parameters[1].kind.closed


def test_with_a_list_only_its_lines_are_offered():
    table = game(GUARDS, "enlist gondor Spears spears unrestricted cost=1", "enlist gondor Beregond blades individual")
    table.do("set element.faramir waiting", "set element.imrahil waiting", "rate imrahil hero")
    assert table.notes("recruit gondor") == {
        "Guards": "2 AP, spears, restricted, 1 of 2 in play",
        "Spears": "1 AP, unrestricted",
        "Beregond": "2 AP, blades, individual",
        "faramir": "cost unknown, individual",
        "imrahil": "4 AP, hero, individual",
    }
    assert table.notes("unlist gondor") == {"Guards": "spears", "Spears": "spears", "Beregond": "blades"}
    assert (table.words("lose"), table.words("lose gondor")) == (["gondor"], ["Guards"])
    table.refuses("recruit gondor hordes", Invalid, "no element of Gondor")
    table.refuses("lose gondor faramir", Invalid, "no element of Gondor")
    table.refuses("unlist gondor faramir", Invalid, "no element of Gondor")


def test_a_restricted_force_may_be_replaced_up_to_its_maximum():
    table = game(GUARDS, "reinforce gondor 3 points=9")
    assert table.refuses("recruit gondor Guards number=2", Illegal, "2 at most").first.command == "lose gondor Guards"
    assert "0 in play" in table.do("lose gondor Guards")
    table.refuses("lose gondor Guards", Illegal, "no Guards in play")
    assert table.after("!lose gondor Guards")["troops.gondor.Guards"] == 0
    assert table.refuses("recruit gondor Guards number=3", Illegal).first is None
    assert "2 × Guards at Osgiliath for 4 points; 5 left." in table.do("recruit gondor Guards number=2 at=osgiliath")
    assert table["troops.gondor.Guards", "reinforce.left"] == (2, 5)


def test_a_count_goes_with_its_line():
    table = game(
        GUARDS, "enlist gondor Rangers lurkers unrestricted start=3", "lose gondor Guards", "lose gondor Rangers"
    )
    table.do("unlist gondor Guards", GUARDS)
    assert table["troops.gondor.Guards", "troops.gondor.Rangers"] == (1, 2)
    state = table.after("unlist gondor Guards", "unlist gondor Rangers").state
    assert (state.tables, state.troops) == (Tables(), {})


def test_a_cost_may_be_given_or_unknown():
    table = game("set element.eomer waiting", "set element.theoden waiting", "reinforce rohan 3 points=5")
    assert table.do("recruit rohan eomer").endswith("recruits Éomer, at a cost that the app doesn't know.")
    assert table["element.eomer", "reinforce.left"] == ("on-table", 5)
    assert table.do("recruit rohan riders cost=1") == "Rohan recruits Riders for 1 point; 4 left."
    table.refuses("recruit rohan riders number=3", Illegal, "costs 6, and 4 points are left")
    assert table.after("recruit rohan riders number=2", "recruit rohan theoden")["reinforce.left"] == 0
    assert game("reinforce allies 3").do("recruit southrons hordes") == "The Southrons recruit Hordes for 1 point."


def test_nazgul_are_counted_unless_the_list_has_one():
    table = game("enlist mordor Nazgul flyers restricted max=8 start=2", "reinforce mordor 3 points=9")
    assert table.after("recruit mordor Nazgul number=2")["troops.mordor.Nazgul"] == 4
    assert table.after("set sixes 1", "recruit mordor Nazgul")["troops.mordor.Nazgul"] == 5
    table.after("set sixes 2").refuses("recruit mordor Nazgul", Illegal, "can't return")
    table = game("destroy nazgul by=gondor", "arrive nazgul", "enlist mordor Nazgul flyers individual")
    table.refuses("lose mordor Nazgul", Invalid, "named element")
    table.after("destroy nazgul by=gondor").refuses("arrive nazgul", Illegal, "individual")


@pytest.mark.parametrize(
    ("before", "line", "saying"),
    [
        ([], "recruit gondor hordes", "has not rolled"),
        (["reinforce gondor 6 points=1"], "recruit gondor hero number=2", "costs 8"),
        (["set element.faramir waiting"], "recruit gondor faramir number=2", "only one"),
        (["enlist gondor Beregond blades individual"], "recruit gondor Beregond number=2", "only one"),
        (["enlist gondor Beregond blades individual start=1"], "recruit gondor Beregond", "in play"),
        (
            ["enlist gondor Beregond blades individual start=1", "lose gondor Beregond"],
            "recruit gondor Beregond",
            "for good",
        ),
        ([], "recruit gondor hordes at=minas-morgul", "not a friendly"),
        (["capture edoras by=mordor", "capture helms-deep by=mordor"], "recruit rohan hordes", "no stronghold"),
        (["enter paths-of-the-dead"], "reinforce southrons 1", "Paths of the Dead"),
        (["enter paths-of-the-dead", "destroy easterling-general by=gondor"], "reinforce allies 1", "Neither"),
        (["destroy elf-general by=mordor"], "pips elves 1", "out of the game"),
    ],
)
def test_what_cannot_be_recruited_or_rolled(before, line, saying):
    game(*before).refuses(line, Illegal, saying)


@pytest.mark.parametrize(
    ("line", "reminded"),
    [("gondor lurkers", True), ("gondor hordes", False), ("mordor lurkers", False), ("gondor RANGERS", True)],
)
def test_rangers_are_gondors_lurkers_or_whatever_is_called_so(line, reminded):
    listed = ["enlist gondor Rangers shooters unrestricted"] * ("RANGERS" in line)
    assert (
        bool(game(*listed, "reinforce gondor 1", "reinforce mordor 1", f"recruit {line}").happened(Reminded))
        == reminded
    )


def test_a_line_that_starts_at_0_keeps_its_element_off_the_table_in_turn_1():
    def status(name, army, start, *before):
        return game(*before, f"enlist {army} {name} hero individual start={start}")[f"element.{name}"]

    assert status("eomer", "rohan", 0) == "waiting"
    assert (
        status("eomer", "rohan", 1)
        == status("theoden", "rohan", 0)
        == status("eomer", "rohan", 0, "set turn 2")
        == "on-table"
    )
    assert status("eomer", "rohan", 0, "destroy eomer by=mordor") == "destroyed"


def test_the_players_tables_are_entered_and_summed_up():
    table = game("reinforce rohan 3 points=2", "reinforce rohan 4 points=3", GUARDS, "rate eomer hero")
    assert "2 gives 0, 3 gives 1" in table.do("outcome god beaten any flees", 'chart gondor "0, 1" first=2')
    assert table.after("reinforce gondor 1 points=7").state.tables == Tables(
        {"gondor": Column((0, 1), 2)},
        {"rohan": {"2": 2, "3": 3}},
        {"gondor": (Entry("Guards", "spears", "restricted", None, 2, 1),)},
        {"eomer": "hero"},
        (Ruling("god", "beaten", "any", "flees"),),
    )
    assert (
        lists.summary(table.state.tables) == "1 army list, 1 chart column, 2 chart cells, 1 element type and 1 outcome"
    )
    assert table.after("enlist rohan Eomer riders individual", "combat eomer hordes")["combat.attacker.factor"] == 5
    for line in ("chart gondor ,", "chart gondor 100", "enlist gondor A spears restricted", "load x", "recall"):
        table.refuses(line, Invalid)


@pytest.mark.parametrize(
    ("tables", "saying"),
    [
        (Tables(chart={"gondor": Column(())}), "one row"),
        (Tables(lists={"gondor": (Entry("", "spears", "individual"),)}), "needs a name"),
        (Tables(lists={"gondor": (Entry("A", "spears", "individual"), Entry("a", "hero", "individual"))}), "twice"),
        (Tables(lists={"gondor": (Entry("A", "spears", "restricted"),)}), "needs a max"),
    ],
)
def test_tables_that_make_no_sense(tables, saying):
    with pytest.raises(Invalid, match=saying):
        tables.check()


def test_the_rolls_run_from_minus_three_to_eight():
    table = game("capture edoras by=mordor", "capture helms-deep by=mordor", "set wars none")
    assert table.after("reinforce rohan 1 points=0")["reinforce.roll"] == -3
    assert table.after("capture osgiliath by=mordor", "reinforce mordor 6 points=5")["reinforce.roll"] == 8


def test_those_of_this_player_turn_are_offered_first_with_their_modifiers():
    table = game(*GONDORS_TURN, "set challenged saruman")
    notes = table.notes("reinforce")
    assert [*notes] == ["gondor", "rohan", "mordor", "allies", "saruman", "companions"]
    assert (notes["gondor"], notes["rohan"]) == ("", "-1 at peace") and "challenge" in notes["saruman"]
    assert table.words("pips") == ["gondor", "rohan", "mordor", "allies", "saruman", "companions", "free-peoples"]
    assert [(c.word, c.key) for c in table.choices("pips gondor")] == [
        *zip("123456", "123456", strict=True),
        ("auto", "space"),
    ]


@pytest.mark.parametrize("verb", ["reinforce", "pips"])
def test_each_new_die_counts_towards_luck_and_a_correction_does_not(verb):
    table = game("turn", f"{verb} saruman 4")
    assert [(e.side, e.got, e.expected, e.faces) for e in table.happened(Rolled)] == [("saruman", 4, 3.5, (4,))]
    assert (
        "corrects this turn's 4" in table.do(f"{verb} saruman 2") and not table.happened(Rolled) and not table.warnings
    )
    (rolled,) = game(f"{verb} saruman AUTO").happened(Rolled)
    assert rolled.got in range(1, 7) and game(f"{verb} saruman auto").state.dice_rolled == 1


def test_a_roll_says_what_it_is_worth_and_what_narrows_it():
    assert game().do("reinforce gondor 3") == "Gondor reinforces: 3; read the points off your chart."
    assert game().do("reinforce rohan 3 points=1") == "Rohan reinforces: 3 (-1 at peace) makes 2, for 1 point."
    assert "Elves are out" in game("destroy elf-general by=mordor").do("reinforce companions 1")
    assert "Southron recruits" in game("enter paths-of-the-dead").do("reinforce allies 1")
    assert "only the Mouth" in game("destroy witch-king by=gondor").do("reinforce mordor 1")
    assert "Mouth" not in game().do("reinforce mordor 1") + game("destroy witch-king by=gondor").do(
        "reinforce allies 1"
    )
    assert "traded: Eagles carry a group." in game().do("reinforce companions 6")
    assert "traded" not in game().do("reinforce saruman 6") and "returns" not in game().do("reinforce saruman 6")


def test_the_points_belong_to_the_last_roll_unless_another_is_named():
    table = game("reinforce allies 3", "reinforce gondor 2", "points 4 army=southrons")
    assert table["reinforce.army", "reinforce.die", "reinforce.points"] == ("allies", 3, 4)
    table.refuses("points 1 army=rohan", Invalid, "not been entered")
    table.after("turn").refuses("points 1", Invalid, "not been entered")
    assert table["reinforce.army", "reinforce.die"] == (None, None)


def test_a_trade_stays_made_when_its_die_is_entered_again():
    table = game("turn", "turn", "turn", "reinforce companions 6 points=3", "trade eagles", "reinforce companions 6")
    assert table["reinforce.left"] == 0 and table.warnings
    assert game("reinforce companions 6", "trade eagles", "reinforce companions 6").warnings
    assert not game("reinforce companions 6", "reinforce companions 6").warnings


def test_the_trades_that_are_open_come_first():
    def trades(*commands):
        choices = game(*commands).choices("trade")
        assert [bool(c.why_not) for c in choices] == sorted(bool(c.why_not) for c in choices) and len(choices) == 5
        return [c.word for c in choices if not c.why_not]

    assert trades() == ["eagles"]
    assert trades("enter fangorn", "destroy gandalf-grey by=mordor") == ["gandalf-white", "eagles", "ent"]
    assert trades("enter lorien") == ["challenge-sauron", "challenge-saruman", "eagles"]
    assert trades("enter lorien", "players 2", "set element.saruman destroyed") == ["challenge-sauron", "eagles"]
    assert trades("enter fangorn", "set element.ents-1 on-table", "set element.ents-2 destroyed") == ["eagles"]


def test_gandalf_returns_only_where_a_stronghold_stands():
    table = game("destroy gandalf-grey by=mordor", "capture edoras by=mordor", "reinforce companions 6")
    assert "returns at Minas Tirith or where Gandalf the Grey fell" in table.do("trade gandalf-white")


def test_pips_are_spent_and_mordor_may_pass_its_own():
    table = game("pips mordor 5", "pips easterlings 2")
    assert table.notes("spend") == {"mordor": "5 left", "allies": "2 left"}
    assert (table.words("spend southrons"), table.words("pass")) == (["1", "2"], [*"12345"])
    table.do("pass 1", "pass 2", "spend southrons 1", "spend easterlings 1")
    assert table["pips-left.mordor", "pips-left.allies", "pips-left.gondor"] == (2, 3, 0)
    table.refuses("pass 3", Illegal, "2 PIPs left")
    table.refuses("spend allies 4", Illegal, "3 PIPs left")
    assert table.after("spend allies 3", "!spend mordor 3")["pips-left.mordor", "pips-left.allies"] == (0, 0)
    out = game("destroy easterling-general by=gondor", "destroy southron-general by=gondor", "pips mordor 5")
    out.refuses("pass 1", Illegal, "out of the game")


def test_a_new_pip_die_starts_afresh_and_a_corrected_one_keeps_what_was_spent():
    table = game("pips mordor 5", "pips allies 2", "pass 1", "spend mordor 1", "spend allies 1", "pips gondor 1")
    assert table["pips-left.mordor", "pips-left.allies"] == (3, 2)
    assert table.after("pips mordor 4")["pips-left.mordor", "pips-left.allies"] == (4, 1)
    assert game("turn", "pips saruman 5", "spend saruman 2", "pips saruman 4")["pips-left.saruman"] == 2
    table.do("pass 1", "spend mordor 1", "turn", "turn", "turn", "turn")
    assert (table.state.pips, table.state.pips_spent, table.state.pips_passed) == ({}, {}, 0)


def test_a_challenged_army_has_one_pip_whatever_it_rolls():
    table = game("set challenged saruman")
    assert table["pips.saruman"] is None and table.after("pips saruman 5")["pips.saruman"] == 1
    assert table.after("turn")["phase", "pips.saruman"] == ("movement", 1)


def test_a_pip_die_of_this_player_turn_ends_the_reinforcing():
    assert [game(f"pips {army} 3")["phase"] for army in ("mordor", "gondor")] == ["pips", "reinforcements"]
    assert game("set phase combat", "pips mordor 3")["phase"] == "combat"
    assert ["split" in game().do(f"pips {army} 3") for army in ("elves", "rohan")] == [True, False]
