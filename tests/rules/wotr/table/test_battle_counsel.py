"""Battle advice: it looks past this battle, and a figure is the same before a choice, after it, and on every page."""

import json
import random

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from redbook.rules.core.combat import ROLES
from redbook.rules.core.words import percent
from redbook.rules.wotr.battle.round_replay import progress, standing
from redbook.rules.wotr.state.combat import Terms
from redbook.rules.wotr.table import atlas, battle_counsel, battle_menus, card_counsel
from redbook.tui.shell.cli import redbook
from seating import sight_of
from support import Table

CALCULATOR = "set calculator yes"
HELMS_DEEP = "battle 4/2/2+isengard 2/1/1+gandalf-white helms-deep"
AT_WAR = ("board on", "advance isengard", "advance sauron", "enter saruman")
RIDER = ("!enter gandalf-white at=helms-deep",)


def view(table, seat=None):
    return battle_counsel.prospect(sight_of(table.game, table.state, seat))


def counsel(table, seat=None):
    return battle_counsel.counsel(view(table, seat).stakes)


def after(table, *commands):
    other = Table("wotr")
    other.state = table.state
    other.do(*commands)
    return other


def default(table):
    return next((answer.intent for answer in table.game.question(table.state).answers if answer.default), None)


def chances(comparison):
    return [row.chance for row in comparison.rows]


def shell(arguments):
    return json.loads(CliRunner().invoke(redbook, ["odds", "battle", *arguments.split(), "--json"]).output)


def test_the_white_rider_goes_inside_with_the_garrison():
    table = Table("wotr", CALCULATOR, HELMS_DEEP)
    # He gives up his own Leadership and cancels the two Nazgûl's.
    expected = shell("4/2/0+isengard 2/1/1 siege")["won"]
    shown = [
        counsel(after(table, *commands)).stronghold.rows[0] for commands in ([], ["inside"], ["inside", "assault"])
    ]
    assert [row.chance for row in shown] == pytest.approx([expected] * 3) and shown[0].figures == ("27%",)
    assert shell("4/2/2+isengard 2/1/1+gandalf-white siege --white-rider")["won"] == pytest.approx(expected)


def test_the_shell_says_when_the_white_rider_is_left_out():
    arguments = "4/2/2+isengard 2/1/1+gandalf-white siege"
    assert shell(arguments) == pytest.approx(shell("4/2/2+isengard 2/1/2 siege"))
    assert "--white-rider" in CliRunner().invoke(redbook, ["odds", "battle", *arguments.split()]).output


def test_a_battle_that_is_won_keeps_the_army_for_the_next_siege():
    table = Table("wotr", CALCULATOR, "battle 5/2/0+isengard 2/0/0 field", "hits 2", "hits 2")
    compared = counsel(table).decision
    assert compared.columns == ("win", "next siege") and "storm a garrison of 2/1/1" in compared.note
    assert [(row.label, row.starred) for row in compared.rows] == [("3/2", True), ("5/1", False), ("7/0", False)]
    for row in compared.rows:
        assert row.figures == ("100.0%", percent(shell(f"{row.label}/0+isengard 2/1/1 siege")["won"], 1))
    assert default(table) == "left 3/2" and default(after(table, "odds no")) == "left 7/0"
    assert battle_counsel.footnote(view(table)) == compared.note


def test_a_near_tie_goes_to_the_stronger_army_and_a_clear_lead_does_not():
    near = counsel(Table("wotr", CALCULATOR, "battle 3/2/2 2/0/0 field", "hits 0", "hits 2")).decision.rows
    assert not near[0].label.endswith("/0") and 0 < max(row.chance for row in near) - near[0].chance < 0.02
    clear = counsel(Table("wotr", CALCULATOR, "battle 2/2/2 4/0/1 field", "hits 0", "hits 2")).decision.rows
    assert clear[0].label == "4/0" and clear[0].starred and clear[0].chance == max(row.chance for row in clear)


def test_a_garrison_that_has_held_keeps_its_dice_for_the_next_assault():
    table = Table("wotr", CALCULATOR, "battle 5/0/3 1/2/1 siege", "hits 2", "hits 0")
    compared = counsel(table).decision
    assert compared.columns == ("hold", "in two") and default(table) == "left 3/0"
    for row in compared.rows:
        assert row.figures == ("100.0%", percent(shell(f"5/0/3 {row.label}/1 siege")["held"], 1))


@pytest.mark.parametrize(
    ("battle", "hits", "kept"),
    [("battle 1/0/0 5/2/0 field", (1, 1), "4/2"), ("battle 1/0/0 2/1/0 field", (1, 1), "3/0")],
)
def test_a_defender_is_measured_behind_walls_which_hold_five(battle, hits, kept):
    table = Table("wotr", CALCULATOR, battle, *(f"hits {n}" for n in hits))
    best = counsel(table).decision.rows[0]
    garrison = {"4/2": "3/2", "3/0": "3/0"}[kept]
    assert (best.label, best.figures[1]) == (kept, percent(shell(f"5/1/1 {garrison}/0 siege")["held"], 1))


def test_a_besieger_who_beats_off_a_sortie_is_measured_as_a_besieger():
    table = Table("wotr", CALCULATOR, "battle 1/0/0 5/2/0 sortie side=free", "hits 1", "hits 1")
    assert "storm" in counsel(table).decision.note and default(table) == "left 4/2"


@pytest.mark.parametrize(
    ("battle", "usual"),
    [
        ("battle 1/0/0 5/0/0 field", "cease"),
        ("battle 2/0/0 3/0/0 field", "fight"),
        ("battle 3/1/0 5/0/0 siege", "fight"),
        ("battle 8/1/5 2/3/0 siege", "fight"),
    ],
)
def test_a_hopeless_attack_is_not_starred(battle, usual):
    table = Table("wotr", CALCULATOR, battle, "hits 0", "hits 0")
    assert [row.intent for row in counsel(table).decision.rows if row.starred] == [usual] == [default(table)]
    assert default(after(table, "odds no")) == "fight"


def test_an_army_that_has_landed_is_not_advised_to_cease():
    table = Table("wotr", CALCULATOR, "battle 1/0/0 5/0/0 field", "hits 0", "hits 0")
    table.state = replace(table.state, battle=replace(table.state.battle, terms=Terms(landing=True)))
    assert [row.intent for row in counsel(table).decision.rows] == ["fight", "retreat"]
    assert [answer.intent for answer in table.game.question(table.state).answers] == ["fight", "retreat"]


def cards(table, role="attacker"):
    return card_counsel.valued(view(table).hands[ROLES.index(role)])


def test_in_a_lopsided_battle_cards_are_worth_units():
    valued = cards(Table("wotr", CALCULATOR, "battle 10/0/0 1/0/0 field"))
    # The defender rolls once a round until he falls, and 5 dice all miss him with (2/3)^5.
    lost = 1 / 3 / (1 - (2 / 3) ** 5)
    assert valued.in_units and valued.base.lead == pytest.approx(10 - lost, abs=1e-4)
    # Durin's Bane slays him before he rolls, 7 times in 8.
    name, best = next(iter(valued.best.items()))
    assert (name, valued.figure(best)) == ("durins-bane", f"+{7 / 8 * lost:.1f} units")
    assert valued.comparison.rows[0][:2] == ("Durin's Bane", ("+0.0%", "+0.3"))
    assert valued.changes(best).startswith("Win >99% → >99% · +0.3 units")


def test_a_lost_cause_is_told_in_units_and_an_even_battle_in_chance():
    hopeless = cards(Table("wotr", CALCULATOR, "battle 10/0/0 1/0/0 field"), "defender")
    # It Is a Gift raises his one die from a third to a half.
    assert hopeless.figure(hopeless.best["it-is-a-gift"]) == "+0.2 units"
    assert hopeless.figure(hopeless.best["scouts"]) == "escapes"
    even = cards(Table("wotr", CALCULATOR, "battle 1/0/0 1/0/0 field"))
    assert not even.in_units and even.figure(even.best["durins-bane"]) == f"{7 / 8 + 0.4 / 8 - 0.4:+.1%}"


@pytest.mark.parametrize(
    ("seat", "intents", "titles"),
    [
        (None, ["fight", "cease", "retreat", "inside"], ["What now", "The battle", "Taken, once inside"]),
        ("shadow", ["fight", "cease", ""], ["What now", "The battle", "Taken, once inside"]),
        ("free", ["", "retreat", "inside"], ["What now", "The battle", "Taken, once inside"]),
        ("watch", [], ["The battle", "Taken, once inside"]),
    ],
)
def test_a_seat_is_advised_on_its_own_choices(seat, intents, titles):
    table = Table("wotr", "advance sauron", "battle 5/1/2 2/1/1 lorien", "hits 0", "hits 0")
    found = battle_counsel.advice(view(table, seat))
    assert [each.title for each in found] == titles
    assert [row.intent for each in found if each.title == "What now" for row in each.rows] == intents
    assert any(row.starred for row in found[0].rows) == (seat in (None, "shadow"))
    assert battle_counsel.advice(view(after(table, "odds no"), seat)) == ()


def test_cards_are_advised_before_the_dice_and_only_to_their_side():
    table = Table("wotr", "advance sauron", "battle 5/1/2 2/1/1 dale")
    assert [each.title for each in battle_counsel.advice(view(table, "free"))] == ["The battle", "Defender's card"]
    assert [each.title for each in battle_counsel.advice(view(after(table, "hits 1"), "free"))] == ["The battle"]
    assert card_counsel.holding(sight_of(table.game, table.state, "free"), table.state.battle, "attacker") is None


def test_a_hand_that_is_noted_is_all_that_is_advised_on_and_only_to_its_seat():
    table = Table("wotr", "advance sauron", "battle 5/1/2 2/1/1 dale")
    everything = view(table).hands
    for card in ("grond", "corsairs-of-umbar"):
        table.state = table.game.apply(table.state, f"hold {card}", seat=table.game.seat(table.state, "shadow")).state
    (held,) = view(table, "shadow").hands
    assert held.cards == ("deadly-strife", "dread-and-despair") and view(table).hands == everything
    assert {row.label for row in card_counsel.valued(held).comparison.rows} == {"Deadly Strife", "Dread and Despair"}


def chance_shown(table, role):
    """On the battle page: the odds while it is fought, and then its result."""
    if result := table.state.battle.result:
        return float(result == "won") if role == "attacker" else float(result == "held")
    return counsel(table).result.rows[ROLES.index(role)].chance


def settled(table):
    """With the usual answers to whatever the map asks after a battle."""
    while table.state.stack:
        table.do(default(table) or table.game.question(table.state).answers[0].intent)
    return table


def check_casualties(table, compared, seen):
    role = progress(table.state.battle).role
    for row in compared.rows:
        taken = after(table, row.intent)
        assert chance_shown(taken, role) == pytest.approx(row.chance), row
        seen.add("casualties")


def check_courses(table, compared, seen):
    siege = table.state.battle.kind == "siege"
    for row in compared.rows:
        taken = after(table, *filter(None, [row.intent]))
        if row.intent in ("fight", "") and siege:
            assert row.figures == tuple(each.figures[0] for each in counsel(taken).stronghold.rows)
        elif row.intent in ("fight", ""):
            assert row.figures[:2] == tuple(each.figures[0] for each in counsel(taken).result.rows[:2])
        elif row.intent == "cease" and siege:
            assert row.figures[1:] == tuple(each.figures[0] for each in counsel(taken).stronghold.rows[:2])
        elif row.intent == "inside":
            promised = chances(counsel(table).stronghold)
            assert row.chance == pytest.approx(promised[0])
            assert chances(counsel(settled(taken)).stronghold) == pytest.approx(promised)
            taken.do("assault")
            assert chances(counsel(taken).stronghold) == pytest.approx(promised)
        else:
            assert row.figures[2] == ":".join(str(standing(taken.state.battle, role).units) for role in ROLES)
        seen.add(f"{row.intent}{' a siege' if siege else ''}")


def check_cards(table, rng, seen):
    """Returns the table with one of them played."""
    hand = rng.choice(view(table).hands)
    valued = card_counsel.valued(hand._replace(cards=tuple(rng.sample(hand.cards, 2))))
    assert valued.base.chance == pytest.approx(chance_shown(table, hand.role))
    taken = table
    for row, name in zip(valued.comparison.rows, valued.best, strict=True):
        ways = {row.intent: valued.best[name]}
        if not isinstance(row.intent, str):
            ways = dict(zip(battle_menus.ways_of(hand.battle, hand.role, name), valued.by_choice(name), strict=True))
        for command, worth in ways.items():
            if worth and not worth.escapes:
                taken = after(table, command)
                assert chance_shown(taken, hand.role) == pytest.approx(worth.chance), command
                seen.add("card")
    return taken


def fight_through(table, rng, seen):
    while not table.state.battle.result:
        now = progress(table.state.battle)
        if now.untouched and rng.random() < 0.5 and not any(table["battle.card.attacker", "battle.card.defender"]):
            table = check_cards(table, rng, seen)
            continue
        compared = counsel(table).decision
        if compared:
            (check_casualties if now.asks == "left" else check_courses)(table, compared, seen)
            assert [row.intent for row in compared.rows if row.starred] == [*filter(None, [default(table)])]
        if now.asks == "dice":
            table.do("dice " + "".join(rng.choice("112346") for _ in range(now.throw.dice)))
        else:
            table.do(rng.choice(compared.rows).intent if now.asks == "left" else "fight")


ON_THE_MAP = (*AT_WAR, "place helms-deep rohan:4/2/1", *RIDER, "place fords-of-isen rohan:0/0/0")
MIXED = "place fords-of-isen isengard:2/2/0+sauron:1/1/2"
FIELD = {"casualties", "card", "", "fight", "cease", "retreat", "inside"}
SIEGE = {"casualties", "card", "fight a siege", "cease a siege"}
BATTLES = {
    "typed": ([CALCULATOR, HELMS_DEEP], FIELD),
    "rider declines": ([CALCULATOR, HELMS_DEEP, "white-rider no"], FIELD),
    "typed siege": ([CALCULATOR, HELMS_DEEP, "inside", "assault"], SIEGE),
    "two nations": ([*ON_THE_MAP, MIXED, "attack fords-of-isen helms-deep"], FIELD),
    "a rearguard": (
        [
            *ON_THE_MAP,
            "besiege isengard:2/2/0+sauron:1/1/2 2/1/1 helms-deep",
            "assault army=isengard:1/2/0+sauron:0/1/2",
        ],
        SIEGE,
    ),
    "Saruman stays behind": (
        [*AT_WAR, "place orthanc isengard:4/2/0", "place helms-deep rohan:2/1/1", "!attack orthanc helms-deep"],
        FIELD,
    ),
    "no Regulars": (
        [*AT_WAR, "place orthanc isengard:6/0/0", "besiege isengard:4/3/0 rohan:1/1/0 helms-deep", "assault"],
        SIEGE,
    ),
}


@pytest.mark.parametrize("name", BATTLES)
def test_the_chance_shown_for_a_choice_is_the_chance_shown_once_it_is_taken(name):
    commands, kinds = BATTLES[name]
    start, seen = Table("wotr", *commands), set()
    for seed in range(4):
        fight_through(after(start), random.Random(seed), seen)
    assert seen >= kinds


def test_the_map_gives_the_odds_that_the_attack_begins_with():
    table = Table("wotr", *ON_THE_MAP, MIXED, "place westemnet rohan:1/1/0", "besiege sauron:5/1/2 1/2/1 lorien")
    table.do("set steps.elves 0", "set steps.rohan 0", "place parth-celebrant rohan:2/1/1")
    kinds = set()
    for side in ("shadow", "free"):
        for origin in table.state.board.armies(side):
            battles = atlas.attacks(sight_of(table.game, table.state, side), origin, side)
            for target, chance in zip(battles, battle_counsel.attack_chances(tuple(battles.values())), strict=True):
                within = f"{'assault' if side == 'shadow' else 'sortie'} {origin}"
                begun = after(table, within if target == origin else f"attack {origin} {target} side={side}")
                assert chance_shown(begun, "attacker") == pytest.approx(chance), (origin, target)
                kinds.add(begun["battle.kind"])
    assert kinds == {"field", "fortification", "stronghold", "siege", "sortie", "relief"}


@pytest.mark.parametrize("terrain", ["field", "city", "siege"])
def test_one_position_has_the_same_odds_in_the_shell_the_form_the_page_and_on_a_phone(terrain):
    armies = "4/2/2+witch-king 2/1/1+aragorn"
    blank, expected = Table("wotr", CALCULATOR), [*shell(f"{armies} {terrain}").values()]
    form = blank.game.preview(sight_of(blank.game, blank.state, None), f"battle {armies} {terrain}").state
    table = after(blank, f"battle {armies} {terrain}")
    assert chances(battle_counsel.counsel(battle_counsel.stakes(form)).result) == pytest.approx(expected)
    assert chances(counsel(table).result) == pytest.approx(expected)
    for seat, role in zip(("shadow", "free"), ROLES, strict=True):
        assert chances(battle_counsel.advice(view(table, seat))[0]) == pytest.approx(expected)
        assert cards(table, role).base.chance == pytest.approx(expected[ROLES.index(role)])
