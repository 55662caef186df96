"""The keys, menus and offers of the manual, as plain data."""

import pytest

from redbook.rules import Invalid
from redbook.rules.core.deeds import NOTHING
from redbook.rules.hott.muster.memory import Kept
from redbook.rules.hott.table.menus import Page, peace
from screenless import Desk, row, rows

KEPT = Kept(types={"aragorn": "hero"})
OVER = "destroy hobbits-1 by=mordor"
KEYS = {
    "destroy": "d: destroy",
    "capture": "c: capture garrison=?",
    "war": "a: menu",
    "enter": "e: enter @companions",
    "mountains": "m: menu @companions",
    "ring": "R: menu @companions",
    "combat": "b: combat",
    "elements": "f: menu",
    "strongholds": "menu",
    "endings": "v: page",
    "pips": "p: pips",
    "spend": "s: spend",
    "pass": ">: pass @mordor",
    "turn": "t: turn",
    "reinforce": "r: reinforce",
    "recruit": "y: recruit",
    "due": "w: page",
    "next-phase": "+: phase",
    "last-phase": "-: phase back",
    "setup": "P: menu",
    "lists": "L: menu",
    "chances": "O: page",
    "outcomes": "Z: page",
    "look-up": "K: menu",
    "again": ".: nothing",
    "late-factor": "z: nothing",
}


def game(*commands):
    return Desk("hott", "bearer 1", *commands)


def turn_of(player, *commands):
    return game(*["turn"] * ["mordor", "saruman", "gondor", "companions"].index(player), *commands)


def dice(line, seat):
    faces = [f"{face}: {line} {face} @{seat}" for face in range(1, 7)]
    return [f"{line} * @{seat}", *faces, f"space: {line} auto @{seat}"]


def test_the_keys():
    table = game()
    assert {name: row(deed) for name, deed in table.deeds.items()} == KEYS
    assert [table.press(key).topic for key in "vwOZ"] == [Page.ENDINGS, Page.DUE, Page.CHANCES, Page.OUTCOMES]
    assert [name for name, deed in table.deeds.items() if deed.why_not] == ["chances", "again", "late-factor"]


def test_the_key_bar_follows_the_game():
    events = {"destroy", "capture", "war", "enter", "mountains", "ring", "combat"}
    assert game().key_bar == events | {"turn", "setup", "lists"}
    assert game("turn").key_bar == game("set turn 2").key_bar == events | {"turn", "pips", "reinforce"}
    assert game(OVER).key_bar == {"turn"}
    fought = game("turn", "combat blades spears").at(page="combat")
    assert fought.key_bar == {"chances", "outcomes", "look-up"}
    afterwards = {"destroy", "capture", "ring", "combat", "turn", "pips", "reinforce", "again", "late-factor"}
    assert fought.after("dice 11", "odds no").key_bar == afterwards
    assert "hidden" in fought.deeds["chances"].why_not and not fought.after("odds yes").deeds["chances"].why_not
    assert "late-factor" in game("combat hobbits-1 spears", "dice 11").at(page="combat").key_bar


def test_kept_lists_are_pointed_out_until_the_game_has_its_own():
    tables = [game().at(memory=KEPT), game(), game("turn").at(memory=KEPT), game("rate eomer hero").at(memory=KEPT)]
    assert [table.deeds["lists"].label for table in tables] == ["your lists", "lists", "lists", "lists"]


@pytest.mark.parametrize(
    ("combat", "attacker", "defender", "other"),
    [
        (
            "knights shooters",
            "g general h uphill v overlap d bad-going j charged",
            "G general H uphill I inside V overlap D bad-going",
            "",
        ),
        ("spears stronghold", "g general h uphill r rear-rank v overlap d bad-going", "G garrisoned V outnumbered", ""),
        (
            "flyers stronghold",
            "g general h uphill v overlap d bad-going y ground-help",
            "G garrisoned V outnumbered",
            "",
        ),
        (
            "shooters shooters manner=shooting",
            "d bad-going",
            "G general I inside W woods V outnumbered D bad-going Y shoots-back",
            "melee",
        ),
        (
            "magician blades manner=spell",
            "d bad-going m near-stronghold",
            "G general I inside W woods P warded V outnumbered D bad-going",
            "melee",
        ),
        ("artillery stronghold", "g general h uphill v overlap d bad-going", "G garrisoned V outnumbered", "shooting"),
    ],
)
def test_small_letters_are_the_attackers_factors_and_capitals_the_defenders(combat, attacker, defender, other):
    deeds = game(f"combat {combat}").at(page="combat").deeds
    for role, keys in (("attacker", attacker.split()), ("defender", defender.split())):
        own = {name: row(deed) for name, deed in deeds.items() if name.startswith(role)}
        pairs = zip(keys[::2], keys[1::2], strict=True)
        assert own == {f"{role}.{factor}": f"{key}: factor {role} {factor}" for key, factor in pairs}
    assert [(row(d), d.asking) for name, d in deeds.items() if name == "manner"] == [
        (f"z: manner {other}", True)
    ] * bool(other)


def test_factors_have_the_letters_only_while_their_combat_is_in_view_and_waits_for_dice():
    table = game("ring denethor", "combat blades spears")
    assert "destroy" in table.at(page="war").deeds
    assert row(table.at(page="combat").deeds["attacker.denethor"]) == "a: factor attacker denethor"
    assert not any(deed.likely for name, deed in table.deeds.items() if "." in name)
    assert "destroy" in table.after("dice 11").deeds and table.press("z", "G") == "factor defender general"


def test_the_last_pair_fights_again_with_its_factors_but_for_a_charge():
    table = game("combat knights shooters attacking=charged,general defending=overlap,overlap", "dice 11")
    again = "combat knights shooters manner=melee attacking=general defending=overlap,overlap"
    assert table.deeds["again"][:1] == table.after("turn", "turn").deeds["again"][:1] == (again,)
    assert not table.deeds["again"].why_not and table.deeds["late-factor"].intent == NOTHING
    table = game("combat magician hordes attacking=uphill", "manner spell", "dice 11")
    assert table.press(".") == "combat magician hordes manner=spell"


def test_what_starts_a_war():
    table, provocations = game(), ["cross isen", "cross misty-mountains", "wormtongue"]
    assert table.menu("a") == ["attack", *provocations, "cross anduin", "east"]
    assert rows(peace(table.sight, "saruman", "rohan").deeds) == ["attack saruman rohan", *provocations, "set wars"]
    assert rows(peace(table.sight, "mordor", "rohan").deeds) == ["attack mordor rohan", "set wars"]


def test_setting_up():
    table = game("turn")
    assert table.menu("P") == [
        "players @at the main screen",
        "seat",
        "bearer @companions",
        "menu",
        "set element.eomer waiting",
        "set free-peoples-die no",
        "set five-player-defection yes",
    ]
    assert table.press("P", 4) == table.press("L")
    table.do(*(table.press("P", place) for place in (5, 6, 7)))
    assert table.menu("P")[4:] == [
        "set element.eomer on-table",
        "set free-peoples-die yes",
        "set five-player-defection no",
    ]


def test_lists_and_the_chart():
    table = game()
    assert table.menu("L") == ["c: menu", "a: menu", "t: rate", "z: page", "f: load"]
    assert table.menu("L", "a", 5) == ["+: enlist gondor ...", "-: nothing"]
    assert table.press("L", "a", 5).deeds[1].why_not
    table.at(memory=KEPT).do(
        "chart gondor 0,1,2 first=2", "enlist gondor Guards spears restricted max=4 start=2 cost=3"
    )
    assert table.menu("L") == ["r: recall", "c: menu", "a: menu", "d: lose", "t: rate", "z: page", "f: load"]
    assert table.menu("L", "c")[2:4] == ["chart saruman ...", "chart gondor 0,1,2 first=2 ..."]
    assert [deed.note for deed in table.press("L", "a").deeds][3:5] == ["", "Guards"]
    line = "enlist gondor Guards spears restricted max=4 start=2 cost=3 ..."
    assert table.menu("L", "a", 5) == ["+: enlist gondor ...", "-: unlist gondor", line]


def test_the_outcome_table_has_a_menu_too():
    behemoth = game().press("Z", 10)
    assert rows(behemoth.deeds) == ["outcome behemoth beaten", "outcome behemoth doubled"]
    assert [deed.note.count("unconfirmed") for deed in behemoth.deeds] == [2, 0]


def test_the_ring_waits_for_a_y_before_it_reveals():
    table, correct = game(), "s: set sixes"
    assert table.menu("R") == [
        "u: menu @companions",
        "d: menu @companions",
        "b: nothing @companions",
        "c: nothing @companions",
        correct,
    ]
    assert [bool(deed.why_not) for deed in table.press("R").deeds] == [False, False, True, True, False]
    assert table.menu("R", "u") == ["n: nothing", "y: ring use"] and table.press("R", "d", "y") == "ring denethor"
    assert "reveals" in table.press("R").deeds[0].note
    table.do("ring use")
    assert [table.press("R", key) for key in "udbc"] == ["ring use", "ring denethor", NOTHING, "bearer"]
    table.do("ring denethor")
    assert [table.press("R", key) for key in "udbc"] == [NOTHING, NOTHING, "ring back", NOTHING]
    assert [Desk("hott").press("R", key) for key in "udbc"] == [NOTHING, NOTHING, NOTHING, "bearer"]


def test_the_mountains_keep_their_digits_and_start_on_a_group_that_is_due():
    places = ["1: mountains misty", "2: mountains misty pass", "3: mountains mordor", "4: mountains mordor pass"]
    table = game()
    assert (table.menu("m"), table.press("m").at) == ([*places, "5: nothing"], None)
    assert table.press("m").deeds[4].why_not
    assert table.after("enter misty-mountains").menu("m") == [*places, "5: leave"]
    table.do("turn", "turn", "turn")
    assert (table.menu("m"), table.press("m").at) == ([*places, "5: leave", "mountains misty again=no"], 5)


@pytest.mark.parametrize(
    ("commands", "place", "name", "items"),
    [
        ([], 1, "witch-king", ["d: destroy witch-king", "b: combat witch-king", "e: ensorcel witch-king"]),
        (["ensorcel witch-king"], 1, "witch-king", ["f: free witch-king"]),
        (["destroy witch-king by=gondor"], 1, "witch-king", ["w: set destroyed-by.witch-king"]),
        (["destroy witch-king by=gondor"], 3, "mouth", ["y: recruit mordor mouth", "a: arrive mouth"]),
        (["enlist rohan Éomer hero individual start=0"], 15, "eomer", ["y: recruit rohan Éomer", "a: arrive eomer"]),
        ([], 3, "mouth", []),
    ],
)
def test_what_can_befall_a_named_element(commands, place, name, items):
    menu = game(*commands).press("f", place)
    assert rows(menu.deeds) == [*items, f"t: rate {name}", f"k: set element.{name}"]
    assert bool(menu.about) == (not items)


def test_each_named_element_is_listed_with_its_fate():
    notes = [deed.note for deed in game("destroy witch-king by=gondor").press("f").deeds]
    assert notes[:3] == ["destroyed by Gondor", "on the table", "not yet in play"]


def test_a_stronghold_is_taken_or_corrected():
    table = game("capture edoras by=mordor", "attack saruman mordor", "capture isengard by=mordor")

    def menu(place):
        return rows(table.follow(table.deeds["strongholds"].intent, place).deeds)

    assert menu(3) == ["c: capture mount-doom garrison=?", "k: set stronghold.mount-doom"]
    assert menu(5) == ["c: capture isengard garrison=?", "w: set taken-by.isengard", "k: set stronghold.isengard"]
    assert menu(8) == ["w: set taken-by.edoras", "k: set stronghold.edoras"]


def test_a_game_opens_with_the_bearer_and_the_players():
    assert Desk("hott").offers == ["bearer * @companions", "P: players @at the main screen"]
    assert Desk("hott", "turn").offers == dice("reinforce saruman", "saruman")
    assert Desk("hott", "reinforce mordor 1 points=0").offers == dice("reinforce allies", "mordor")


def test_a_player_turn_is_a_die_for_each_army_and_then_its_phases():
    table = game()
    assert table.offers == [*dice("reinforce mordor", "mordor"), "A: east yes"]
    assert table.game.offers(table.state)[0].label == "reinforce Mordor +1"
    assert table.after("east yes").offers[-1] == "A: east no"
    table.do("reinforce mordor 1 points=0")
    assert table.game.offers(table.state)[0].label == "reinforce Allies"
    assert table.after("reinforce allies 1 points=0").offers[:8] == dice("pips mordor", "mordor")
    assert table.game.offers(table.state)[0].label == "PIPs for Mordor"
    assert table.after("pips mordor 2").offers == dice("pips allies", "mordor")
    assert table.after("pips allies 1").offers == ["phase *", "s: spend", ">: pass @mordor"]
    assert table.after("spend mordor 2").offers == ["phase *", "s: spend"]
    assert table.after("spend allies 1").offers == ["phase *"]
    assert table.after("phase").offers == ["t: turn"]


def test_nothing_is_offered_for_those_who_are_out_or_after_the_end():
    assert game("capture minas-tirith by=mordor").offers == dice("reinforce mordor", "mordor")
    out = ("destroy easterling-general by=gondor", "destroy southron-general by=gondor")
    assert game(*out, "reinforce mordor 1 points=0", "pips mordor 3").offers == ["phase *", "s: spend"]
    assert game(OVER).offers == []


def test_what_a_reinforcement_roll_leaves_to_do():
    table = turn_of("gondor", "reinforce gondor 3")
    assert table.offers[8:] == ["=: points army=gondor @gondor"]
    assert table.after("points 2").offers[8:] == ["y: recruit gondor @gondor"]
    assert table.after("reinforce rohan 4 points=3").offers[8:] == ["y: recruit"]
    assert table.game.offers(table.state)[-1].label == "spend 5"
    table = turn_of("companions", "reinforce companions 6 points=2")
    assert table.offers[8:] == ["i: trade @companions", "y: recruit @companions"]
    assert table.game.offers(table.state)[-1].label == "spend 2"
    assert table.after("trade eagles").offers[8:] == []


def test_what_comes_before_the_dice():
    table = game("enter paths-of-the-dead")
    assert table.offers == ["desert * @mordor", "S: desert general @mordor"]
    assert table.after("desert").offers[0] == "reinforce mordor * @mordor"
    assert game("destroy denethor by=mordor", "cancel").offers == ["general * @gondor"]
    table = game("enter mountains-of-mordor", "turn", "turn", "turn")
    assert table.offers == ["mountains mordor again=no * @companions", "V: leave mordor @companions"]
    assert table.after("turn").offers[0] == "reinforce mordor * @mordor"
    table = game("ring denethor")
    assert "ring back" not in str(table.offers)
    assert table.after("turn", "turn").offers[-1] == "B: ring back @companions"
    assert "ring back" not in str(table.after("reinforce gondor 1").offers)


@pytest.mark.parametrize(
    ("commands", "first"),
    [
        (["combat witch-king edoras", "dice 61"], ["F: capture edoras by=mordor garrison=? *"]),
        (["combat blades edoras", "dice 61"], ["F: capture edoras garrison=? *"]),
        (["combat blades edoras", "dice 61", "capture edoras by=mordor"], []),
        (["combat blades edoras", "dice 16"], []),
        (["combat blades mount-doom", "dice 61"], []),
        (
            ["outcome stronghold beaten any destroyed", "combat blades edoras", "dice 61"],
            ["F: capture edoras garrison=? *"],
        ),
        (["combat hobbits-1 mount-doom", "dice 61", "ring use"], ["F: capture mount-doom by=companions *"]),
        (["ring use", "combat hobbits-2 mount-doom", "dice 61"], []),
        (["combat dragon denethor", "dice 61"], ["F: destroy denethor *"]),
        (["combat denethor witch-king attacking=overlap", "dice 16"], ["F: destroy denethor by=mordor *"]),
        (["combat dragon witch-king", "dice 61", "destroy witch-king by=gondor"], []),
        (["combat magician witch-king", "dice 63"], ["F: ensorcel witch-king *"]),
        (["combat magician witch-king", "dice 63", "ensorcel witch-king"], []),
        (
            ["rate aragorn paladin", "combat aragorn witch-king", "dice 12"],
            ["F: destroy aragorn by=mordor *", "G: destroy witch-king by=companions"],
        ),
    ],
)
def test_enter_records_what_a_combat_did(commands, first):
    assert [offer for offer in game(*commands).offers if offer[:2] in ("F:", "G:")] == first


def test_an_offer_says_when_it_would_reveal_the_bearer():
    table = game("combat dragon hobbits-2", "dice 61", "stand")
    assert "reveals the bearer" in table.game.offers(table.state)[0].label
    table = game("set phase movement", "set phase combat", "combat hobbits-2 mount-doom", "dice 61", "stand")
    assert table.offers == ["t: turn", "F: claim hobbits-2 @companions"]
    assert table.after("phase back").offers == ["phase", "F: claim hobbits-2 @companions"]


def test_what_is_met_in_the_mountains_is_offered_for_a_fight():
    def offered(*commands, face=2, player="companions"):
        table = turn_of(player, "mountains mordor", "dice 6", f"dice {face}", "dice 1", *commands)
        return [offer for offer in table.offers if offer.startswith("F:")]

    assert offered() == ["F: combat goblins *"] and offered(face=6) == ["F: combat shelob *"]
    assert offered("pips companions 1") == ["F: combat goblins"]
    assert offered(face=1) == offered("set phase combat") == offered(player="saruman") == []
    assert offered(player="mordor") == ["F: combat goblins *"]  # a table that has entered no turn
    assert offered("destroy shelob by=companions", face=6) == offered("combat goblins hero", "dice 11") == []


def test_gondors_successors_are_asked_in_their_order():
    table = game("destroy boromir by=mordor", "destroy denethor by=mordor")
    heirs = ["1: general aragorn", "2: general faramir", "3: general imrahil", "4: general gandalf-grey"]
    assert (table.offers, table.question.seat) == ([*heirs, "0: general none"], "gondor")
    assert table.words("general") == ["aragorn", "faramir", "imrahil", "gandalf-grey", "none"]


def test_each_mountain_die_says_what_its_faces_bring():
    table = game("mountains misty")
    assert table.question.prompt == "Check die: 1-3 clear, 4 blocked, 5-6 encounter."
    assert table.offers == [*(f"{face}: dice {face}" for face in range(1, 7)), "space: auto"]
    assert table.after("dice 5").question.prompt == "Encounter die: 1 eagles, 2-3 goblins, 4-5 spiders, 6 Balrog."
    assert table.after("dice 1").question.prompt == "Gollum die: 1-4 nothing, 5-6 Gollum."
    table.refuses("dice 11", Invalid, "1 die")


def test_a_combat_asks_for_its_dice_and_then_for_the_ring():
    table = game("combat hobbits-1 spears")
    assert (table.offers, table.question.typed.verb) == (["space: auto"], "dice")
    assert table.after("dice 12").offers == ["s: stand *", "R: ring use"]
    assert "6 to 6" in table.question.prompt and "With the Ring: 7 to 6" in table.question.prompt
    table.refuses("auto", Invalid, "can't answer")
    assert game("combat blades spears", "auto")["asks"] is None


def test_the_page_turns_to_a_combat_and_to_the_places():
    table = game()

    def page_after(command, page):
        before = table.state
        return table.game.page_for(before, table.after(command).state, page)

    assert table.game.pages(table.state) == ["war", "armies", "muster"]
    assert [page_after("note x", "muster"), page_after("combat blades spears", "muster")] == ["muster", "combat"]
    assert [page_after("note x", "armies"), page_after("note x", "combat")] == ["armies", "combat"]
    assert table.game.page_for(None, table.state, "war") == page_after("dice 11", "armies") == "combat"
    assert table.game.page_for(None, table.state, "war") == page_after("note x", "combat") == "war"
    assert [page_after(OVER, "war"), page_after("note x", "armies")] == ["places", "armies"]
    assert table.game.pages(table.state) == ["war", "armies", "muster", "combat", "places"]
    assert table.game.page_for(None, table.state, "war") == "places"
