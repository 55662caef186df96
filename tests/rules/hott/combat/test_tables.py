"""Every row of Hordes of the Things' tables, as the reference sheets give them."""

from itertools import product

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Reminded, Rolled
from redbook.rules.hott.combat import outcomes, totals
from redbook.rules.hott.content.factors import FACTOR_RULES, FIGHTERS, SHORT_NAMES
from redbook.rules.hott.content.troops import TROOPS
from redbook.rules.hott.state.combat import Combat, Fighter
from redbook.rules.hott.state.players_tables import Tables
from screenless import Desk

# Class, AP, factor against foot and against others, and paces by road, good going, bad going and river.
SHEET = {
    "god": "aerial 4 6 6 1200/1200/1200/1200",
    "dragon": "aerial 4 6 6 1200/1200/1200/1200",
    "airboat": "aerial 3 5 3 500/500/500/500",
    "flyers": "aerial 2 2 2 1200/1200/1200/1200",
    "aerial-hero": "aerial 6 5 5 1200/1200/1200/1200",
    "hero": "mounted 4 5 5 500/500/200/100",
    "paladin": "mounted 4 6 6 500/500/200/100",
    "knights": "mounted 2 3 4 400/300/200/100",
    "riders": "mounted 2 3 3 500/500/200/100",
    "behemoth": "mounted 4 4 5 400/300/200/100",
    "beasts": "mounted 2 3 4 400/400/400/100",
    "blades": "foot 2 5 3 400/200/200/100",
    "spears": "foot 2 4 4 400/200/200/100",
    "shooters": "foot 2 3 4 400/300/300/100",
    "warband": "foot 2 3 3 400/200/200/100",
    "artillery": "foot 3 4 4 300/200/0/100",
    "hordes": "foot 1 2 2 400/200/200/100",
    "lurkers": "foot 1 2 2 200/200/200/100",
    "sneakers": "foot 3 5 3 400/300/300/100",
    "magician": "foot 4 4 4 500/500/200/100",
    "cleric": "foot 3 4 4 400/200/200/100",
}
MOUNTED = "hero paladin knights riders behemoth beasts"
AERIAL = "god dragon airboat flyers aerial-hero"
HEROES = "hero aerial-hero"


def fight(own, enemy, manner="melee", attacking="", defending=""):
    return Combat(Fighter(own, own, tuple(attacking.split())), Fighter(enemy, enemy, tuple(defending.split())), manner)


def game(*commands):
    return Desk("hott", "bearer 1", *commands)


def test_each_types_cost_factors_and_moves_can_be_looked_up():
    found = {deed.label.lower().replace(" ", "-"): deed for deed in game().press("K").deeds}
    for name, (arm, cost, foot, others, moves) in ((name, line.split()) for name, line in SHEET.items()):
        assert found[name].note.partition(";")[0].split() == [cost, "AP", f"+{foot}/+{others}", moves, arm]
        assert found[name].note in found[name].intent.text
    assert [name for name in SHEET if "some sheets" in found[name].note] == ["shooters", "warband"]
    assert found["range:-shooters"].note.startswith("200p") and found["pips:-desorcel"].note.startswith("6")


def test_the_first_factor_is_against_foot_and_strongholds_and_the_second_against_the_rest():
    for own, enemy in product(SHEET, [*SHEET, "stronghold"]):
        against_others = enemy in f"{MOUNTED} {AERIAL}".split()
        assert totals.base(fight(own, enemy), "attacker").amount == int(SHEET[own].split()[2 + against_others])
        assert totals.base(fight(own, "stronghold"), "defender") == (6, "stronghold", True)


@pytest.mark.parametrize(
    ("factor", "worth", "applies", "does_not"),
    [
        # Each case is the attacker, the defender and the manner; a * marks whose factor it is.
        ("general", 1, "*blades spears, shooters *blades shooting", "*shooters blades shooting, blades *stronghold"),
        ("uphill", 1, "*blades knights, blades *spears", "*blades flyers, dragon *spears, shooters *blades shooting"),
        ("uphill", 1, "*flyers blades", "blades *stronghold"),
        ("rear-rank", 1, "*spears blades, blades *warband", "*blades spears, shooters *spears shooting"),
        ("inside", 1, "blades *spears, shooters *spears shooting", "*blades spears, blades *stronghold"),
        ("garrisoned", 1, "blades *stronghold", "*blades stronghold, blades *spears"),
        ("denethor", 1, "*blades spears, blades *spears", "blades *stronghold"),
        ("woods", 2, "shooters *blades shooting, magician *blades spell", "blades *spears, *shooters blades shooting"),
        ("woods", 2, "artillery *hordes shooting", "artillery *stronghold shooting"),
        ("warded", 2, "magician *blades spell", "*magician blades spell, shooters *blades shooting"),
        ("overlap", -1, "*blades spears, blades *spears", "blades *stronghold, shooters *blades shooting"),
        ("outnumbered", -1, "blades *stronghold, magician *blades spell", "blades *spears, *shooters blades shooting"),
        ("bad-going", -2, "*blades spears, blades *spears", "blades *stronghold"),
        ("bad-going", -2, "*hordes spears", "*shooters spears, *warband spears, *beasts spears, *lurkers spears"),
        ("near-stronghold", -2, "*magician blades spell", "magician *blades spell, *magician blades"),
    ],
)
def test_what_each_tactical_factor_is_worth_and_to_whom(factor, worth, applies, does_not):
    for cases, expected in ((applies, worth), (does_not, 0)):
        for case in cases.split(", "):
            role, words = "attacker" if case[0] == "*" else "defender", case.replace("*", "").split()
            plain = fight(*words)
            with_it = plain.with_fighter(role, factors=(factor,))
            assert totals.bonus(with_it, role) - totals.bonus(plain, role) == expected, case


def test_a_hill_is_of_no_use_against_aerials():
    for aerial in AERIAL.split():
        game().refuses(f"combat {aerial} spears defending=uphill", Invalid, "can't apply")
    assert game("combat riders spears defending=uphill")["combat.defender.factor"] == 5


def test_the_factors_that_change_only_an_outcome():
    def having(factor, *cases):
        fights = [fight(*case.split()).with_fighter(role, factors=(factor,)) for role, case in cases]
        assert all(totals.term(each, "attacker", factor).amount == 0 for each in fights)
        return [each.has(role, factor) for each, (role, _) in zip(fights, cases, strict=True)]

    targets = ("shooters", "artillery", "magician", "blades")
    assert having("charged", *(("attacker", f"knights {enemy}") for enemy in targets)) == [1, 1, 1, 0]
    assert having("charged", ("attacker", "riders shooters"), ("defender", "shooters knights shooting")) == [0, 0]
    assert having("shoots-back", *(("defender", f"shooters {own} shooting") for own in targets)) == [1, 1, 0, 0]
    assert having("shoots-back", ("attacker", "shooters shooters shooting"), ("defender", "blades shooters")) == [0, 0]
    cases = ("dragon stronghold", "blades stronghold", "dragon blades", "dragon stronghold spell")
    assert having("ground-help", *(("attacker", case) for case in cases)) == [1, 0, 0, 0]


def test_three_overlaps_and_two_extra_enemies_count_at_most():
    assert {name: rule.most for name, rule in FACTOR_RULES.items() if rule.most != 1} == {
        "overlap": 3,
        "outnumbered": 2,
    }


@pytest.mark.parametrize(
    ("fought", "role", "factor", "expected"),
    [
        (fight("spears", "blades"), "attacker", "rear-rank", (1, True)),
        (fight("spears", "stronghold"), "attacker", "rear-rank", (0, False)),
        (fight("spears", "blades", attacking="bad-going"), "attacker", "rear-rank", (0, False)),
        (fight("magician", "blades", "spell"), "defender", "woods", (2, True)),
        (fight("magician", "blades", "spell", defending="warded"), "defender", "woods", (2, False)),
        (fight("magician", "blades", "spell"), "attacker", "near-stronghold", (-2, False)),
        (fight("magician", "blades", "spell"), "defender", "outnumbered", (-1, True)),
        (fight("blades", "stronghold"), "defender", "outnumbered", (-1, False)),
        (fight("warband", "blades"), "attacker", "bad-going", (0, True)),
    ],
)
def test_what_no_sheet_confirmed_is_marked(fought, role, factor, expected):
    assert totals.term(fought, role, factor) == (expected[0], FACTOR_RULES[factor].label, expected[1])


def test_mounted_and_aerials_suffer_for_fighting_into_bad_going():
    def term(own, manner="melee", attacking="", defending="bad-going"):
        found = totals.into_bad_going(fight(own, "blades", manner, attacking, defending), "attacker")
        return found and (found.amount, found.sure)

    assert [term(own) for own in ("riders", "flyers", "beasts", "spears")] == [(-2, True), (-2, True), (0, False), None]
    assert term("riders", attacking="bad-going") is term("riders", defending="") is term("riders", "spell") is None


def fates_of(loser, margin, factors="", manner="melee"):
    """By the winner's type. A general has no way round sneakers, so the row itself shows."""
    fights = {enemy: fight(enemy, loser, manner, defending=f"general {factors}") for enemy in TROOPS}
    return {enemy: outcomes.fate(each, Tables(), "defender", margin).result for enemy, each in fights.items()}


def by(otherwise, **results):
    return dict.fromkeys(TROOPS, otherwise) | {enemy: r for r, enemies in results.items() for enemy in enemies.split()}


BEATEN = {
    "god": by("nothing", leaves="god magician cleric"),
    "dragon": by("leaves", destroyed=f"{HEROES} paladin"),
    "airboat flyers": by("recoils", flees="magician"),
    HEROES: by("recoils", ensorcelled="magician", destroyed=f"{HEROES} paladin artillery", flees="stronghold"),
    "paladin artillery": by("destroyed"),
    "knights": by("recoils", destroyed="behemoth"),
    "riders": by("recoils"),
    "behemoth": by("recoils", flees="artillery dragon magician"),
    "beasts shooters": by("recoils", destroyed=MOUNTED),
    "blades": by("recoils", destroyed="warband"),
    "spears hordes cleric": by("recoils", destroyed="warband knights"),
    "warband": by("recoils", destroyed="behemoth knights"),
    "magician": by("recoils", ensorcelled="magician", destroyed=f"{HEROES} paladin god dragon"),
    "lurkers": by("leaves"),
    "sneakers": by("flees"),
    "stronghold": by("taken", nothing=f"{AERIAL} stronghold"),
}
DOUBLED = {
    "flyers": by("flees", destroyed=f"hero magician shooters {AERIAL}"),
    HEROES: by("destroyed", ensorcelled="magician"),
    "stronghold": BEATEN["stronghold"],
}


@pytest.mark.parametrize(("margin", "sheet"), [("beaten", BEATEN), ("doubled", DOUBLED)])
def test_what_becomes_of_each_loser_in_close_combat_in_good_going(margin, sheet):
    rows = {loser: row for losers, row in sheet.items() for loser in losers.split()}
    for loser in TROOPS:
        assert fates_of(loser, margin) == rows.get(loser, by("destroyed")), loser


def test_bad_going_kills_horsemen_and_shelters_foot_from_knights():
    assert fates_of("knights", "beaten", "bad-going") == fates_of("riders", "beaten", "bad-going") == by("destroyed")
    for loser in ("spears", "hordes", "cleric"):
        assert fates_of(loser, "beaten", "bad-going") == by("recoils", destroyed="warband")
    assert fates_of("warband", "beaten", "bad-going") == by("recoils", destroyed="behemoth")
    assert fates_of("knights", "beaten", "charged") == by("recoils", destroyed="behemoth shooters artillery magician")


def test_what_needs_contact_does_not_happen_at_range():
    losers = ("paladin", "artillery", "stronghold", "beasts")
    assert [fates_of(each, "beaten", manner="shooting")["shooters"] for each in losers] == [*["nothing"] * 3, "recoils"]


@pytest.mark.parametrize(
    ("fought", "loser", "result"),
    [
        (fight("magician", "god", "spell"), "attacker", "destroyed"),
        (fight("magician", "magician", "spell"), "attacker", "destroyed"),
        (fight("magician", "paladin", "spell"), "attacker", "nothing"),
        (fight("magician", "blades", "spell"), "defender", "destroyed"),
        (fight("shooters", "blades", "shooting"), "defender", "destroyed"),
        (fight("blades", "sneakers"), "attacker", "nothing"),
        (fight("sneakers", "sneakers"), "attacker", "destroyed"),
        (fight("sneakers", "stronghold"), "defender", "taken"),
    ],
)
def test_who_ignores_a_bad_result(fought, loser, result):
    assert outcomes.fate(fought, Tables(), loser, "doubled")[:2] == (loser, result)


def test_half_or_less_is_doubled():
    scores = [(8, 4), (7, 4), (5, 4), (4, 4), (4, 5), (4, 7), (4, 8)]
    assert [outcomes.outcome(*each) for each in scores] == [
        "doubles",
        "wins",
        "wins",
        "ties",
        "loses",
        "loses",
        "doubled",
    ]


def test_only_heroes_or_a_paladin_and_a_magician_die_on_a_tie():
    deadly = {(one, other) for one, other in product(TROOPS, repeat=2) if outcomes.deadly_tie(fight(one, other))}
    assert deadly == {*product(HEROES.split(), repeat=2), ("paladin", "magician"), ("magician", "paladin")}
    assert not outcomes.deadly_tie(fight("magician", "paladin", "spell"))


def test_a_row_of_the_table_in_words_has_the_players_rulings_on_top():
    tables = game("outcome spears beaten any flees", "outcome spears beaten blades destroyed").state.tables
    assert outcomes.cases(tables, "spears", "beaten") == [
        ("by blades", "destroyed", True, True),
        ("by any type", "flees 600p", True, True),
        ("by warband", "destroyed", True, False),
        ("by knights in good going", "destroyed", True, False),
        ("otherwise", "recoils", True, False),
    ]
    assert outcomes.cases(tables, "spears", "doubled") == [("always", "destroyed", True, False)]
    assert outcomes.cases(tables, "behemoth", "beaten")[0] == (
        "by artillery, dragon or magician",
        "flees 600p",
        False,
        False,
    )
    whens = [case.when for loser in ("knights", "stronghold") for case in outcomes.cases(tables, loser, "beaten")]
    assert all(any(words in when for when in whens) for words in ("charged", "bad going", "contact", "the ground"))


def test_a_ruling_holds_for_its_own_cell_alone():
    table = game("outcome spears beaten blades flees", "outcome spears beaten blades leaves")
    cells = [("blades", "beaten"), ("hordes", "beaten"), ("blades", "doubled")]
    found = [outcomes.fate(fight(winner, "spears"), table.state.tables, "defender", margin) for winner, margin in cells]
    assert found == [("defender", result, True) for result in ("leaves", "recoils", "destroyed")]


@pytest.mark.parametrize(
    ("commands", "factors"),
    [
        (["combat witch-king denethor"], (5, 5)),  # both are generals
        (["combat witch-king denethor manner=spell"], (4, 7)),  # a caster has no +1; a cleric is warded
        (["combat magician paladin manner=spell"], (4, 8)),
        (
            ["destroy gandalf-grey by=mordor", "!arrive gandalf-white", "combat magician gandalf-white manner=spell"],
            (4, 7),
        ),
        (["combat witch-king hordes attacking=general"], (5, 2)),
        (["ring denethor", "combat denethor hordes"], (7, 2)),  # a hero, a general, and near himself
        (["ring denethor", "combat spears hordes attacking=denethor"], (5, 2)),
        (["combat goblins spiders"], (2, 2)),
    ],
)
def test_what_the_campaign_knows_is_filled_in(commands, factors):
    assert game(*commands)["combat.attacker.factor", "combat.defender.factor"] == factors


@pytest.mark.parametrize(
    ("before", "line", "sort", "saying"),
    [
        ([], "combat spears hordes attacking=denethor", Invalid, "can't apply"),
        (["ring denethor"], "combat witch-king hordes attacking=denethor", Invalid, "can't apply"),
        ([], "combat edoras blades", Illegal, "only defends"),
        ([], "combat blades spears manner=shooting", Illegal, "Only shooters"),
        ([], "combat shooters spears manner=spell", Illegal, "only magicians"),
        ([], "combat blades spears defender-type=hero", Invalid, "no named element"),
        ([], "combat blades ents-1", Illegal, "not yet in play"),
        ([], "combat denethor gandalf-grey", Illegal, "same side"),
        (["capture edoras by=mordor"], "combat blades edoras", Illegal, "razed"),
        ([], "factor attacker general", Invalid, "No combat"),
        ([], "manner spell", Invalid, "none is open"),
        (["mountains misty"], "manner spell", Invalid, "No combat"),
        (["combat blades spears"], "combat blades spears", Invalid, "question is open"),
        (["combat hobbits-1 spears", "dice 11"], "dice 11", Invalid, "question is open"),
    ],
)
def test_combats_that_cannot_be(before, line, sort, saying):
    game(*before).refuses(line, sort, saying)


@pytest.mark.parametrize(
    ("combat", "dice", "reminded"),
    [
        ("warband spears defending=rear-rank", "61", "rear rank"),
        ("blades spears defending=rear-rank", "43", ""),
        ("warband spears", "61", ""),
        ("blades spears defending=inside", "43", "pushes one out"),
        ("warband spears defending=inside", "61", ""),
        ("blades spears defending=overlap", "15", "friends"),
        ("blades stronghold defending=outnumbered", "14", "friends"),
        ("blades spears defending=overlap", "33", ""),
        ("blades sneakers defending=overlap", "14", ""),
        ("shooters shooters manner=shooting defending=outnumbered,shoots-back", "14", ""),
        ("magician blades manner=spell", "11", "second natural 1"),
        ("magician blades manner=spell", "21", ""),
        ("magician blades", "11", ""),
    ],
)
def test_what_a_result_does_to_those_around(combat, dice, reminded):
    texts = [event.text for event in game(f"combat {combat}", f"dice {dice}").happened(Reminded)]
    assert [reminded in text for text in texts] == [True] * bool(reminded)


def test_the_result_in_words():
    assert "11 to 5, defender doubled. Spears: destroyed." in game("combat blades spears").do("dice 61")
    assert "6 to 6, a tie. No effect." in game("combat blades spears").do("dice 12")
    assert "6 to 7, attacker beaten. The attacker: recoils." in game("combat blades blades").do("dice 12")
    assert "destroyed. The defender: destroyed." in game("combat hero hero").do("dice 22")
    assert "Blades +5 against Spears +4" in game().do("combat blades spears")
    table = game("combat blades spears")
    assert [table.do("factor defender overlap").rsplit(", ")[-1] for _ in range(4)] == [
        "on).",
        "× 2).",
        "× 3).",
        "off).",
    ]


def test_a_named_elements_die_counts_towards_its_factions_luck():
    rolled = game("combat witch-king denethor", "dice 52").happened(Rolled)
    assert [(e.side, e.got, e.expected, e.faces) for e in rolled] == [
        ("mordor", 5, 3.5, (5,)),
        ("gondor", 2, 3.5, (2,)),
    ]


def test_a_forgotten_factor_scores_the_same_dice_again():
    table = game("combat blades spears", "dice 12", "factor attacker general")
    assert table["combat.outcome", "combat.attacker", "combat.defender", "asks"] == ("wins", "blades", "spears", None)
    assert not table.happened(Reminded)
    for target, record in (("denethor", "destroy denethor by=mordor"), ("osgiliath", "capture osgiliath by=mordor")):
        table = game(f"combat dragon {target}", "dice 61", record)
        assert "stands until you correct it" in table.do("factor attacker general")


def test_a_bearer_who_declined_the_ring_may_think_again_and_one_who_used_it_may_not():
    assert game("combat hobbits-1 spears", "dice 12", "stand", "factor attacker general")["asks"] == "ring"
    table = game("combat hobbits-1 spears", "dice 12", "ring use", "factor attacker general")
    assert table["asks", "combat.attacker.factor"] == (None, 7)
    assert game("ring use", "combat hobbits-2 spears", "dice 12")["asks"] is None
    assert Desk("hott", "combat hobbits-1 spears", "dice 12")["asks"] is None


def test_an_open_combat_can_change_its_manner_or_be_called_off():
    table = game("combat witch-king hordes", "manner spell")
    assert table["combat.attacker.factor", "combat.outcome", "combat.attacker.result"] == (4, None, None)
    assert table.after("cancel")["combat.attacker", "combat.attacker.factor", "asks"] == (None, None, None)


@pytest.mark.parametrize(
    ("before", "phase"),
    [
        ([], "reinforcements"),
        (["set phase movement"], "combat"),
        (["set player-turn gondor-rohan", "set phase rohan-movement"], "combat"),
    ],
)
def test_a_combat_ends_the_moving(before, phase):
    assert game(*before, "combat blades spears")["phase"] == phase


def test_who_is_offered_as_a_fighter():
    table = game("capture edoras by=mordor")
    attackers, defenders = table.notes("combat"), table.words("combat blades")
    assert [name in attackers for name in ("blades", "aragorn", "balrog", "isengard")] == [True, True, False, False]
    assert [name in defenders for name in ("blades", "isengard", "edoras")] == [True, True, False]
    assert attackers["blades"] == "+5 v foot, +3 v others" and "asked" in attackers["aragorn"]
    assert attackers["hobbits-1"] == "sneakers, +5 v foot, +3 v others"
    assert "hero" in table.words("combat aragorn hordes", "attacker-type")
    assert table.words("combat aragorn hordes", "defender-type") == table.words("combat", "attacker-type") == []
    table.do("mountains mordor", "dice 6", "dice 2", "dice 1")
    assert table.words("combat goblins") == ["gandalf-grey", "aragorn", "boromir", "hobbits-1", "hobbits-2"]
    assert game("combat blades stronghold").words("factor defender") == ["garrisoned", "outnumbered"]


def test_two_letters_pick_each_fighter():
    assert len({*SHORT_NAMES.values()}) == len(FIGHTERS)
    assert all(len(SHORT_NAMES[name]) == 2 and SHORT_NAMES[name][0] == name[0] for name in FIGHTERS)
    assert [SHORT_NAMES[name] for name in ("god", "blades", "hero", "knights")] == ["go", "bl", "he", "kn"]
