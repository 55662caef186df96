"""What each step of a roll asks, and what is offered and recalled between rolls."""

import pytest
from eriador import FAIL, GREAT, ORCS, PASS, PIERCES, ROLES, SHEET, WARGS, fight, pair, tor

from redbook.rules.core.questions import Typed

HIT, MISS = "outcome hit", "outcome miss"
USUAL = ["0: outcome miss", "s: outcome", "space: auto"]
ACTED = ("act Ann", "act Bo")
KINDS = ("adversary Rat", "adversary Bat", "adversary Boss", "muster Mob leader=Boss minions=Rat others=Bat")


def his(*offers):
    return [f"{offer} @loremaster" for offer in offers]


@pytest.mark.parametrize(
    ("steps", "prompt", "seat", "offers"),
    [
        (["attack Ann"], "Ann: Feat die and 2d, TN 16.", "Ann", [*USUAL, "h: boost hope"]),
        (["attack Ann hope"], "Ann: Feat die and 3d, TN 16.", "Ann", [*USUAL, "i: boost inspired"]),
        (["attack Ann", "boost inspired", "boost favoured"], "Ann: 2 Feat dice and 4d, TN 16.", "Ann", USUAL),
        (["set hope.Ann 0", "set awe.Ann 0", "roll Ann awe"], "Ann: Feat die, TN 15.", "Ann", USUAL),
        (["defend Ann"], "Orcs: Feat die and 2d, TN 15.", "loremaster", [*USUAL, "h: boost hate"]),
        (["defend Ann hate"], "Orcs: Feat die and 3d, TN 15.", "loremaster", USUAL),
        (["set hate.Orcs 0", "attack Ann", PIERCES], "Orcs: Protection, Feat die and 2d, TN 16.", "loremaster", USUAL),
        (["defend Ann", PIERCES], "Ann is hit by a Piercing Blow.", "Ann", ["s: knockback no *", "b: knockback yes"]),
        (["defend Ann", PIERCES, "knockback no", FAIL], "Ann's Wound severity: Feat die.", "Ann", ["space: auto"]),
        (
            ["defend Ann", 'outcome "great, piercing"'],
            "1 icon to spend, and it pierces.",
            "loremaster",
            ["h: spend heavy more", "0: spend none"],
        ),
        (
            ["power Ann Aim on=attack dice=1 cost=1", "attack Ann"],
            "Ann: Feat die and 2d, TN 16.",
            "Ann",
            [*USUAL, "h: boost hope", "a: use Ann Aim @Ann"],
        ),
        (
            [*ROLES, "journey 9"],
            "Ann: Feat die and 2d, TN 15.",
            "Ann",
            [*USUAL, "h: boost hope", "p: peril ... @loremaster"],
        ),
        ([*ROLES, "journey 9", PASS], "Whom does it befall? One Success die.", "Ann", ["space: auto"]),
        ([*ROLES, "journey 9 land=dark", PASS, "dice 1"], "What befalls Bo? 2 Feat dice.", "Bo", ["space: auto"]),
    ],
)
def test_each_step(steps, prompt, seat, offers):
    table = fight("od", *steps)
    assert (table.question.prompt, table.question.seat, table.offers) == (prompt, seat, offers)


def test_what_is_typed():
    assert fight("o", "attack Ann").question.typed == Typed("dice", "Dice (as 7 46)", "0123456789eEgG")
    assert fight("o", "attack Ann hope", "boost favoured").question.typed.label == "Dice (as 7,e 461)"
    assert pair(*ROLES, "journey 9", PASS).question.typed == Typed("dice", "Die (1 to 6)", "123456")
    assert (
        pair("harm Ann severe").question.typed.verb
        == pair(*ROLES, "journey 9", PASS, "dice 1").question.typed.verb
        == "dice"
    )
    assert [table.captions[::3] for table in (fight("o", "defend Ann"), pair("roll Ann awe"))] == [
        ["miss", "Hate"],
        ["failure", "Hope"],
    ]
    hidden = fight("o", "defend Ann").at("Ann")
    assert hidden.game.question(hidden.sight.state).prompt == "Orcs: the Loremaster rolls."


def test_the_outcomes_that_each_roll_can_have():
    sixes = ["", ", one six", ", two sixes", ", three sixes"]
    hits = [f"hit{icons}{more}" for more in ("", ", piercing") for icons in sixes]
    assert {each.key: each.word for each in fight("o", "attack Ann").choices("outcome")} == dict(
        zip("012345678", ["miss", *hits], strict=True)
    )
    assert pair("roll Ann awe").words("outcome") == ["failure", *(f"success{icons}" for icons in sixes)]
    assert (
        fight("d", "escape Ann").words("outcome")
        == fight("o", "attack Ann", PIERCES).words("outcome")
        == ["failure", "success"]
    )
    plain = ["failure", "success", "success, one six"]
    assert pair("opening Ann").words("outcome") == [*plain, *(f"{each}, Eye" for each in plain)]


def test_a_missing_figure():
    table = tor("hero Ann", "retinue Mob", "attack Ann")
    assert (table.question.prompt, table.question.seat, table.question.typed) == ("Ann: Weapon in hand?", "Ann", None)
    assert table.offers == ["figure *", "s: outcome @Ann"]
    assert table.after("figure axe").question.typed == Typed("figure", "Figure", "0123456789")
    assert table.offers == ["s: outcome @Ann"] and table.limits("figure ?") == (0, 12)
    assert table.after(HIT).offers == [] and table.question.seat == "loremaster"
    hidden = table.game.question(table.at("Ann").sight.state)
    assert (hidden.name, hidden.seat, hidden.typed) == ("figure", "loremaster", None)
    assert table.after("figure 9").events[0].seat == "loremaster" and table["leader.Mob"] is None


def test_what_icons_can_buy():
    table = fight("o", "wear Ann shield", "set seized.Ann yes", "!attack Ann weapon=sword", "dice 9:66")
    bought = [
        "h: spend heavy more",
        "f: spend fend more",
        "p: spend pierce more",
        "s: spend thrust more",
        "m: spend seize more",
    ]
    assert table.offers == [*bought, "b: spend break-free more", "0: spend none"]
    assert table.captions[:5] == ["Heavy Blow +5", "Fend Off +2", "Pierce +1", "Shield Thrust", "Seize the Moment"]
    assert table.words("spend") == ["heavy", "fend", "pierce", "thrust", "seize", "break-free", "none"]
    assert "Ask the Loremaster" in table.game.question(table.at("Ann").sight.state).answers[3].intent.text
    table = fight(
        "o", "wear Ann shield", "set minion-special-1.Orcs pierce,seize,break-shield", "defend Ann minion", "dice 8:66"
    )
    assert table.offers[1:4] == ["p: spend pierce more", "b: spend break-shield more", "m: spend seize more"]
    assert table.captions[:4] == ["Heavy Blow +3", "Pierce +2", "Break Shield", "Seize"]
    table = fight("o", "attack Ann", GREAT, "objective Orcs +1")
    assert table.offers[-2] == "e: spend seize more tracker=enemy"
    assert table.after(WARGS, "objective Wargs +2").offers[-2] == "r: spend seize more tracker=Orcs"
    assert table.after("retinue Bats", "objective Bats +1").offers[-2] == "r: spend seize more tracker=?"


@pytest.mark.parametrize(
    ("endurance", "standing", "giving"),
    [(9, "6", "3"), (8, "6 (Weary)", "3"), (6, "6 (unconscious)", "3"), (5, "6 (unconscious)", "3 (Weary)")],
)
def test_knockback_says_what_each_choice_leaves(endurance, standing, giving):
    table = fight("o", f"set endurance.Ann {endurance}", "defend Ann", HIT)
    assert table.captions == [f"stand and lose {standing}", f"knocked back, lose {giving}"]
    assert table.game.question(table.at("Ann").sight.state) == table.question


@pytest.mark.parametrize(
    ("steps", "offers"),
    [
        ([], ["y: attack Ann Orcs * @Ann", "v: attack Ann Orcs called @Ann"]),
        (["slay Orcs", "act Ann"], ["y: attack Bo Orcs * @Bo"]),
        (["set knocked-back.Ann yes"], ["y: recover Ann * @Ann"]),
        ([WARGS, "stance Ann open unengaged"], ["y: attack Ann Orcs * @Ann", "attack Ann Wargs @Ann"]),
        (
            [*KINDS, "stance Ann open Mob"],
            ["y: attack Ann Mob * @Ann", "v: attack Ann Mob called @Ann", "V: attack Ann Mob kind=Bat @Ann"],
        ),
        (
            ACTED,
            his("y: defend Ann Orcs weapon=Blade leader *", "v: defend Ann Orcs weapon=Blade minion", "g: surge Orcs"),
        ),
        ([*ACTED, "defend Ann leader", MISS], his("y: defend Bo Orcs weapon=Blade minion *")),
        ([*ACTED, "defend Ann", MISS, "defend Bo", MISS, WARGS], his("y: round *", "w: work Wargs")),
        (
            [*KINDS, "stance Ann open Mob", *ACTED],
            his("y: defend Ann Mob leader *", "v: defend Ann Mob kind=Rat", "V: defend Ann Mob kind=Bat"),
        ),
        (["rout Orcs"], his("v: end victory", "d: end defeat")),
        (["end victory"], []),
        (["end victory", "set hope.Ann 9", "rest short"], ["F: hearten"]),
        (["end victory", "rest short"], []),
        (["end victory", "set hope.Ann 9", "set fellowship-spent 2", "rest short"], []),
        (["end victory", "council 3"], ["r: menu *"]),
        (["end victory", *ROLES, "journey 9", "cancel"], his("j: onward *")),
        (["end victory", "fellowship"], ["t: train *", "v: menu"]),
        (["end victory", "session"], []),
    ],
)
def test_what_is_offered(steps, offers):
    assert fight("od", *steps).offers == offers


@pytest.mark.parametrize(
    ("steps", "advances"),
    [
        ([], "wg"),
        (["set hate.Orcs 0"], "w"),
        (["surge Orcs"], ""),
        (["set rule.one-advance no", "surge Orcs"], "w"),
        (["set rule.one-advance no", "work Orcs"], ""),
        (["slay Orcs"], ""),
        (["set surprised.Orcs yes"], ""),
        (["set volleys 1"], ""),
        (["defend Ann", MISS], ""),
    ],
)
def test_when_a_retinue_is_offered_its_advance(steps, advances):
    table = fight("o", "stance Ann open unengaged", "act Ann", *steps)
    assert "".join(offer[0] for offer in table.offers if offer[0] in "wg") == advances
    assert ("As Defense begins" in table.reminders) == ("g" in advances)


def test_what_comes_next_is_named():
    table = pair("retinue Mob leader=9", "volleys 2", *ACTED)
    assert table.captions == ["next volley"] and table.after("round", *ACTED).captions == ["close quarters"]
    assert table.after("round", "stance Ann open unengaged", *ACTED).captions[0] == "round 2"
    assert fight("r", "act Ann").captions[:2] == ["Orcs (leader) shoots Ann", "a minion instead"]
    assert pair("council 3").captions == ["the Introduction"] and pair("endeavour 3").captions == ["the next roll"]
    assert pair(ORCS).offers == []


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ([], "Name each side's"),
        ([ORCS], "One hero may make an opening Battle roll."),
        ([ORCS, "arm Ann axe"], "One hero may make an opening Battle roll. Stances begin"),
        ([ORCS, "arm Ann axe", "round"], "Close quarters begin"),
        ([ORCS, "volleys"], "In a volley"),
        ([ORCS, "opening Ann success"], "As Defense begins"),
        ([ORCS, "stance Ann open", "act Ann"], ""),
        ([ORCS, "end victory"], ""),
        (["council 3"], ""),
    ],
)
def test_reminders_follow_the_fight_and_the_dying_come_first(steps, words):
    said = pair(*steps).reminders
    assert said.startswith(words) and bool(said) == bool(words) and ("Stances" in said) == ("Stances" in words)
    assert pair(f"hero Cy {SHEET}", "set dying.Cy yes", *steps).reminders.startswith("Cy is Dying")
