"""Who can do what to whom, what each picker offers, and what the log says has followed."""

import pytest
from msgspec import to_builtins

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Reminded, Rolled
from screenless import Desk

SHADOW = ["mordor", "easterlings", "southrons"]
FREE = ["gondor", "rohan", "elves", "dwarves", "companions"]
SARUMAN_OUT = ["wormtongue", "capture isengard by=rohan", "destroy saruman by=rohan"]
ROHAN_OUT = ["destroy theoden by=mordor", "destroy eomer by=mordor"]
SARUMANS_WARS = ["gondor:saruman", "mordor:rohan", "rohan:saruman"]


def game(*commands):
    return Desk("hott", "bearer 1", *commands)


@pytest.mark.parametrize("players", [3, 4])
def test_rohan_does_not_defect_to_a_saruman_who_is_out(players):
    said = game(f"players {players}", *SARUMAN_OUT, *ROHAN_OUT).do("turn")
    assert "Take every element of Rohan off the table" in said and "join Saruman" not in said


def test_only_rohan_defects_and_the_setting_adds_five_players():
    assert "join" not in game("players 3", "capture minas-tirith by=mordor").do("turn")
    said = [game(f"players {n}", "set five-player-defection yes", *ROHAN_OUT).do("turn") for n in (2, 3, 4, 5)]
    assert ["join Saruman" in each for each in said] == [False, True, True, True]


@pytest.mark.parametrize(
    ("before", "line", "saying", "remedy"),
    [
        ([], "attack gondor saruman", "until they are at war", "attack saruman gondor"),
        ([], "attack elves saruman", "until they are at war", "attack saruman companions"),
        ([], "attack rohan southrons", "at peace", "attack mordor rohan"),
        ([], "attack southrons mordor", "same side", None),
        ([], "attack ents saruman", "no Ents", "enter fangorn"),
        (["enter fangorn"], "attack ents saruman", "until they are at war", "attack saruman companions"),
        (["enter fangorn"], "attack ents mordor", "only Saruman", None),
        (["destroy elf-general by=mordor", "turn"], "attack elves mordor", "out of the game", None),
        (["destroy elf-general by=mordor", "turn"], "attack mordor elves", "out of the game", None),
        (SARUMAN_OUT, "cross isen", "out of the game", None),
        (SARUMAN_OUT, "capture isengard by=saruman", "out of the game", None),
        ([], "capture isengard by=saruman", "already", None),
        (["ensorcel wormtongue"], "wormtongue", "not on the table", None),
        ([], "arrive galadriel", "Lórien", None),
        ([], "arrive grey-company", "Paths", None),
        ([], "arrive ents-2", "Fangorn", None),
        (["enter fangorn"], "arrive ents-2", "for a 6", None),
        (["enter fangorn", "set stronghold.isengard razed"], "arrive ents-2", "left the war", None),
        *(([], f"arrive {name}", "encounter", None) for name in ("gollum", "balrog", "shelob")),
        ([], "arrive mouth", "after the Witch King", None),
        ([], "arrive gandalf-white", "after Gandalf the Grey", None),
        (["destroy gandalf-grey by=mordor"], "arrive gandalf-white", "for a 6", None),
        (["wormtongue", "destroy saruman by=rohan"], "arrive saruman", "roll of 6", None),
        ([], "arrive faramir", "is on the table", None),
        (["destroy faramir by=mordor"], "arrive faramir", "individual", None),
        (["destroy faramir by=mordor"], "ensorcel faramir", "already destroyed", None),
        (["set sixes 2", "destroy nazgul by=gondor"], "arrive nazgul", "can't return", None),
        ([], "destroy balrog by=gondor", "encounter", None),
        ([], "free faramir", "not ensorcelled", None),
        ([], "capture edoras by=gondor", "same side", None),
        ([], "capture mount-doom by=gondor", "Only the Ringbearer", None),
        (["ring denethor"], "capture mount-doom by=companions", "Denethor has the Ring", None),
        (["capture edoras by=mordor"], "capture edoras by=mordor", "razed already", None),
        ([], "capture osgiliath by=mordor garrison=faramir", "not destroyed with it", None),
        ([], "capture edoras by=mordor garrison=galadriel", "Lórien", "enter lorien"),
        (["!capture mount-doom by=gondor"], "claim 1", "fallen already", None),
        (["ensorcel hobbits-2"], "claim 2", "ensorcelled", None),
        (["ring denethor"], "claim 1", "Denethor has the Ring", None),
        (["destroy aragorn by=mordor"], "enter paths-of-the-dead", "Only Aragorn", None),
        ([], "leave misty", "No Companions", None),
        ([], "ring back", "doesn't have", None),
        (["ring denethor"], "ring denethor", "has the Ring", None),
        (["ring denethor"], "bearer 2", "has the Ring", None),
        (["ensorcel denethor"], "ring denethor", "ensorcelled", None),
        (["capture minas-tirith by=mordor"], "ring denethor", "Gondor is out", None),
        (["ring use", "ensorcel hobbits-2"], "bearer 2", "both hobbit", None),
        (["ring use", "ensorcel hobbits-1"], "ring use", "ensorcelled", None),
        (["destroy boromir by=mordor", "destroy denethor by=mordor"], "general boromir", "destroyed", None),
    ],
)
def test_what_the_rules_forbid_can_be_forced(before, line, saying, remedy):
    table = game(*before)
    first = table.refuses(line, Illegal, saying).first
    assert (first and first.command) == remedy and "Forced" in table.do(f"!{line}")


@pytest.mark.parametrize("line", ["arrive galadriel", "recruit companions grey-company"])
def test_one_who_comes_with_a_place_is_not_said_to_be_there_already(line):
    assert "on the table" not in str(game("reinforce companions 1").refuses(line, Illegal))


def test_nothing_touches_the_ring_until_it_has_a_bearer():
    table = Desk("hott")
    for line, sort in (("ring use", Invalid), ("claim 1", Invalid), ("destroy hobbits-1 by=mordor", Illegal)):
        table.refuses(line, sort, "No Ringbearer")
    table.refuses("bearer 3", Invalid)
    assert table.words("ring") == [] and "anew" not in table.do("bearer hobbits-2") and not table.happened(Reminded)
    assert "anew" in table.do("ring use", "bearer 1") and table.happened(Reminded)
    game().refuses("general aragorn", Invalid, "needs no new general")


@pytest.mark.parametrize(
    ("commands", "said"),
    [
        (["enter edoras", "destroy theoden by=mordor"], "Éomer is now general of Rohan."),
        (
            ["enter edoras", "set element.eomer waiting", "destroy theoden by=mordor"],
            "Rohan is out of command: Éomer is not yet in play.",
        ),
        (["destroy gandalf-grey by=mordor"], "Aragorn is now general of the Companions."),
        (["destroy aragorn by=mordor", "destroy gandalf-grey by=mordor"], "go on without a general."),
        (["destroy witch-king by=gondor"], "only the Mouth of Sauron."),
        (["destroy witch-king by=gondor", "arrive mouth"], "Mouth of Sauron is now general of Mordor."),
        (["wormtongue", "destroy saruman by=rohan"], "on a reinforcement roll of 6."),
        (["destroy nazgul by=elves"], "Nazgûl destroyed by the Elves."),
        (["destroy denethor by=mordor"], "Denethor destroyed by Mordor."),
        (["destroy dwarf-general by=mordor"], "The Dwarves are knocked out: their general is lost."),
        (["destroy dwarf-general by=mordor", "set element.dwarf-general on-table"], "are back in the game."),
        (["destroy denethor by=mordor", "general faramir"], "Faramir is now general of Gondor."),
        (["destroy denethor by=mordor", "general aragorn"], "measured from him."),
        (["ensorcel denethor"], "Gondor is out of command."),
        (["ensorcel gandalf-grey"], "6 PIPs undo it."),
        (["ensorcel denethor", "ensorcel faramir"], "6 PIPs undo it."),
        (["attack mordor rohan"], "War between Mordor and Rohan. Rohan may move."),
        (["attack mordor rohan", "enter edoras"], "War between Rohan and Saruman."),
        (["attack saruman mordor"], "War between Mordor and Saruman."),
        ([*ROHAN_OUT, "set wars none", "enter edoras"], "enters Edoras."),
        (["capture edoras by=mordor"], "Its garrison is destroyed with it."),
        (["capture osgiliath by=mordor"], "may cross the Anduin."),
        (["wormtongue", "capture isengard by=rohan"], "until he retakes it."),
        (
            ["wormtongue", "enter fangorn", "capture isengard by=ents"],
            "The Ents leave the table. Its garrison is destroyed with it.",
        ),
        (["enter lorien", "enter lorien"], "on the far bank."),
        (["enter misty-mountains"], "enters the Misty Mountains. Its group rolls as each Companions turn opens."),
        (["combat hobbits-2 hordes", "ring use"], "so it gains nothing."),
        (["combat hobbits-1 mount-doom"], "Only the Ringbearer can take it."),
    ],
)
def test_the_log_says_what_has_followed_and_no_more(commands, said):
    text = game(*commands[:-1]).do(commands[-1])
    assert " ".join(text.split()).endswith(said)


def test_a_general_who_is_forced_on_comes_back():
    table = game("destroy boromir by=mordor", "destroy denethor by=mordor", "!general boromir")
    assert table["element.boromir", "general.gondor", "asks"] == ("on-table", "boromir", None)
    table = game(
        "destroy gandalf-grey by=mordor", "!arrive gandalf-white", "destroy denethor by=mordor", "general gandalf"
    )
    assert (
        table["general.gondor"] == "gandalf-white"
        and table.after("set element.gandalf-white removed")["asks"] == "general"
    )
    assert game("set element.gandalf-grey removed")["general.companions"] == "aragorn"


def test_a_failed_succession_stays_failed_until_it_is_corrected():
    table = game(
        "destroy denethor by=mordor",
        "general none",
        "capture minas-tirith by=mordor",
        "set stronghold.minas-tirith held",
    )
    assert table["out", "asks"] == (["gondor"], None)
    assert table.after("set general.gondor faramir")["out"] == []


@pytest.mark.parametrize(
    ("commands", "wars", "word"),
    [
        (["turn", "combat hordes edoras"], SARUMANS_WARS, None),
        (["turn", "combat shooters edoras manner=shooting"], [], "enter the attack"),
        (["turn", "combat hordes spears"], [], "enter the attack"),
        (["turn", "combat witch-king spears"], [], "enter the attack"),
        (["turn", "turn", "combat hordes isengard"], [], "enter the attack"),
        (["turn", "turn", "turn", "combat hordes isengard"], [], "until they are at war"),
        (["turn", "turn", "turn", "combat hordes edoras"], [], "enter the attack"),
        (["combat hordes spears"], [], None),
        (
            ["attack saruman mordor", "attack mordor rohan", "combat witch-king spears"],
            ["mordor:rohan", "mordor:saruman"],
            None,
        ),
        (["combat witch-king edoras"], ["mordor:rohan"], None),
        (["wormtongue", "enter fangorn", "set element.ents-1 on-table", "combat ents-1 isengard"], SARUMANS_WARS, None),
    ],
)
def test_a_combat_starts_a_war_where_the_armies_are_known(commands, wars, word):
    table = game(*commands[:-1])
    said = f"{table.do(commands[-1])} {table.warnings}"
    assert table["wars"] == wars and [
        each for each in ("enter the attack", "until they are at war") if each in said
    ] == [word] * bool(word)


def test_a_garrison_of_another_army_brings_that_army_into_the_war():
    table = game("capture edoras by=saruman garrison=aragorn")
    assert table["wars", "destroyed-by.aragorn"] == (["companions:saruman", *SARUMANS_WARS], "saruman")


def test_isengard_is_held_by_its_captor_until_the_ents_raze_it():
    table = game("attack saruman mordor", "capture isengard by=mordor", "enter fangorn", "set element.ents-1 destroyed")
    assert table.notes("capture")["isengard"] == "Mordor" and table.words("capture isengard") == ["saruman", *FREE]
    table.do("capture isengard by=gondor", "capture isengard by=ents")
    assert table["stronghold.isengard", "element.ents-1", "element.ents-2"] == ("razed", "destroyed", "removed")
    assert "isengard" not in table.words("capture")


def test_each_army_keeps_its_digit_and_is_marked_if_at_peace():
    table = game("enter fangorn", "attack saruman mordor", "destroy elf-general by=mordor", "turn")
    slayers = [(c.key, c.word, c.note) for c in table.choices("destroy saruman")]
    at_war = [(key, army, "") for key, army in zip("123", SHADOW, strict=True)]
    at_peace = [
        (key, army, "at peace") for key, army in zip("5689", ["gondor", "rohan", "dwarves", "companions"], strict=True)
    ]
    assert slayers == [*at_war, *at_peace, ("0", "ents", "")]
    assert "".join(c.key for c in table.choices("attack")) == "12345689"
    assert table.notes("attack gondor") == dict.fromkeys(SHADOW, "at war") | {"saruman": "at peace"}
    assert table.words("destroy witch-king") == ["saruman", "gondor", "rohan", "dwarves", "companions"]
    assert "ents" not in game().words("destroy saruman") and len(game().words("destroy", "by")) == 9


def test_a_picker_warns_before_the_bearer_is_revealed():
    table = game()
    assert [name for name, note in table.notes("destroy").items() if "reveals" in note] == ["hobbits-1", "hobbits-2"]
    assert table.notes("destroy hobbits-2") == dict.fromkeys([*SHADOW, "saruman"], "reveals the bearer")
    assert table.notes("destroy aragorn") == dict.fromkeys([*SHADOW, "saruman"], "")
    assert ["reveals" in note for note in table.notes("ring").values()] == [True, True]
    assert [(c.word, bool(c.why_not)) for c in table.choices("capture mount-doom")] == [
        ("companions", False),
        ("mordor", True),
    ]
    table.do(*SARUMAN_OUT, "destroy easterling-general by=gondor", "destroy southron-general by=gondor", "turn")
    assert [(c.word, bool(c.why_not)) for c in table.choices("destroy hobbits-2")] == [
        ("mordor", False),
        ("companions", True),
    ]
    assert table.words("destroy aragorn") == table.after("ring use").words("destroy hobbits-2") == ["mordor"]
    assert table.notes("destroy")["hobbits-2"] == "Companions" and "reveals" not in str(table.notes("ring"))


def test_a_garrison_is_picked_among_friends_the_owners_first():
    table = game("wormtongue", "enter fangorn")
    assert table.words("capture edoras by=mordor", "garrison")[:4] == ["theoden", "eomer", "denethor", "faramir"]
    assert table.words("capture isengard by=ents", "garrison") == ["saruman", "wormtongue"]
    for line in ("capture isengard by=rohan", "capture osgiliath by=mordor", "capture mount-doom by=companions"):
        assert table.words(line, "garrison") == []


def test_who_can_arrive_be_ensorcelled_or_be_freed():
    table = game("destroy witch-king by=gondor", "set element.eomer waiting", "ensorcel saruman")
    assert (table.words("arrive"), table.words("free")) == (["mouth", "eomer"], ["saruman"])
    assert not {"saruman", "eomer", "witch-king"} & {*table.words("ensorcel")}
    assert table.after("free saruman", "destroy eomer by=mordor")["element.saruman", "element.eomer"] == (
        "on-table",
        "destroyed",
    )


def test_each_place_says_what_it_brings_until_it_is_entered():
    notes = game().notes("enter")
    assert [*notes] == ["edoras", "lorien", "fangorn", "paths-of-the-dead", "misty-mountains", "mountains-of-mordor"]
    brings = ["Rohan", "Galadriel", "Ents", "Grey Company", "check", "check"]
    assert all(word in note for word, note in zip(brings, notes.values(), strict=True))
    notes = game("enter edoras", "enter fangorn").notes("enter")
    assert [place for place, note in notes.items() if note == "entered"] == ["edoras", "fangorn"]


def groups(table):
    return [(group.range, group.in_pass, group.checked) for group in table.state.groups]


def test_a_check_is_taken_for_the_group_that_it_fits():
    met_in_the_open, clear_in_moria = (
        ["mountains misty", "dice 5", "dice 1", "dice 1"],
        ["mountains misty pass", "dice 1"],
    )
    start = [*met_in_the_open, *clear_in_moria, "enter mountains-of-mordor", "turn", "turn", "turn"]
    assert "+1 for last turn's encounter" in game(*start).do("mountains misty")
    assert game(*start).do("mountains misty pass") == "Mountain check in Moria, +2 for the pass."
    assert groups(game(*start, "mountains misty again=no")) == [
        ("misty", False, False),
        ("mordor", False, False),
        ("misty", False, True),
    ]
    assert groups(game(*start, *clear_in_moria, "leave misty")) == [("mordor", False, False), ("misty", True, True)]
    assert game(*start, "leave mordor").words("leave") == ["misty"]


def test_a_group_that_enters_meanwhile_does_not_take_the_dice():
    table = game("mountains misty pass", "enter mountains-of-mordor", "dice 2")
    assert groups(table) == [("mordor", False, True), ("misty", True, True)] and table["encounter"] == "blocked"
    assert table.after("mountains mordor")["encounter"] is None
    assert len(game(*["enter misty-mountains"] * 10, "mountains mordor", "enter misty-mountains").state.groups) == 9


def test_a_monster_stays_until_the_last_group_leaves_its_range():
    table = game("enter misty-mountains", "mountains misty", "dice 6")
    assert "The Balrog attacks" in table.do("dice 6")
    assert table.after("dice 1", "leave misty")["element.balrog", "encounter"] == ("on-table", None)
    assert game("enter misty-mountains", "set element.balrog destroyed", "leave misty")["element.balrog"] == "destroyed"
    assert table.after("leave misty")["element.balrog"] == "waiting"


@pytest.mark.parametrize(
    ("before", "face", "said"),
    [
        ([], 2, "one element of hordes attacks one of the group, run by Saruman"),
        ([], 5, "one element of lurkers attacks one of the group, run by Saruman"),
        (SARUMAN_OUT, 3, "run by Mordor"),
    ],
)
def test_who_runs_the_creatures_has_their_kills(before, face, said):
    table = game(*before, "mountains misty", "dice 6")
    assert said in table.do(f"dice {face}")
    table.do("dice 1", "rate boromir hordes", f"combat {table['encounter']} boromir", "dice 61")
    assert table.offers[0] == f"F: destroy boromir by={said.split()[-1].lower()} *"


@pytest.mark.parametrize(
    ("options", "face", "text", "safe", "sixths"),
    [
        ("", 3, "3: the way is clear", 1, 3),
        ("pass", 2, "2 + 2 = 4: the route is blocked", 0, 1),
        ("again=yes", 4, "4 + 1 = 5: an encounter", 0, 2),
    ],
)
def test_a_check_counts_towards_the_companions_luck(options, face, text, safe, sixths):
    (rolled,) = game(f"mountains misty {options}", f"dice {face}").happened(Rolled)
    assert (rolled.side, rolled.got, rolled.expected, rolled.faces) == ("companions", safe, sixths / 6, (face,))
    assert rolled.text.startswith(text)


def test_the_second_six_takes_no_credit_for_the_dead():
    table = game("ring denethor", "destroy witch-king by=elves", "pips gondor 6")
    assert "destroys the Nazgûl for good" in table.do("pips gondor 6") and table.happened(Reminded)
    assert table["destroyed-by.witch-king", "destroyed-by.nazgul"] == ("elves", "gondor")
    assert table.after("pips gondor 6", "!pips gondor 6")["sixes"] == 3
    assert game("ring denethor", "pips rohan 6", "pips gondor 5")["sixes"] == game("pips gondor 6")["sixes"] == 0


def test_a_six_is_taken_back_only_if_it_counted_in_this_turn():
    table = game("turn", "turn", "ring denethor", "pips gondor 6")
    assert not table.happened(Reminded) and "put back Hobbits 1" in table.do("pips gondor 2")
    assert table.after("pips gondor 6", "!ring back")["element.hobbits-1", "sixes"] == ("on-table", 1)
    assert table.after("turn", "turn", "turn", "turn", "pips gondor 6", "pips gondor 1")["sixes"] == 1


@pytest.mark.parametrize(
    ("edit", "saying"),
    [
        ({"elements": {}}, "elements.witch-king"),
        ({"strongholds": {}}, "strongholds.gates-of-mordor"),
        ({"stack": [{"procedure": "succession"}] * 2}, "once"),
        ({"stack": []}, "as long as it is not over"),
        (
            {"stack": [{"procedure": "combat"}, {"procedure": "mountains", "die": "check"}], "groups": []},
            "groups is empty",
        ),
        ({"stack": [{"procedure": "combat"}, {"procedure": "mountains", "die": "gollum"}]}, "both be open"),
        ({"ring": {"secret": "00"}}, "can't be read"),
        ({"tables": {"chart": {"gondor": {"points": []}}}}, "one row"),
        ({"ending": 7}, "1 to 6"),
        ({"reinforcements": {"rohan": {"die": 7, "roll": 1}}}, "1 to 6"),
        ({"reinforcements": {"rohan": {"die": 1, "roll": 9}}}, "-3 to 8"),
    ],
)
def test_states_that_cannot_be(edit, saying):
    table = game("enter misty-mountains", "combat blades spears")
    with pytest.raises(Invalid, match=saying):
        table.game.read_state(to_builtins(table.state) | edit)
