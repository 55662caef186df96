"""What each pane, the headline and the table keys show."""

import pytest
from eriador import FAIL, GREAT, ORCS, PASS, PIERCES, ROLES, WARGS, fight, pair, tor

from redbook.rules import Invalid
from redbook.rules.tor.state.position import LastRoll
from redbook.rules.tor.table import tale, views
from redbook.rules.tor.table.views import Ability, Lasting, OpenRoll, Race


def test_the_race_shows_a_secret_only_in_private():
    table = tor(ORCS, "objective company +2", "objective Orcs +3", "purpose company Hold", "purpose enemy Burn")
    assert table.pane(views.race) == Race(2, 3, "escalation", "Hold", "Burn", False)
    assert table.game.large(table.state) == [("Round", 1), ("The Company", 2), ("The enemy", 3)]
    assert table.game.headline(table.state) == "Round 1, Company 2, enemy 3" and table.game.pages(table.state) == [
        "board"
    ]
    table.do("secret Steal", "purpose enemy Eat retinue=Orcs hidden")

    def seen(seat):
        return table.at(seat).pane(views.race)[4:], table.pane(views.enemy).bands[0].retinue.purpose

    hidden, shown = (("", True), ""), (("Steal", True), "Eat")
    assert [seen(seat) for seat in (None, "loremaster", "watch")] == [hidden, shown, hidden]
    table.do("set rule.screened yes")
    assert [seen(seat) for seat in (None, "watch")] == [shown, hidden]


def test_the_company_in_the_order_of_action():
    table = fight("dffo", "damage Di 25", "act Bo")
    shown = table.pane(views.company)
    assert [(each.hero.name, *each[1:]) for each in shown.fighters] == [
        ("Bo", 2, "2", "vanguard", ("Bo", "Cy"), 1),
        ("Cy", 3, "3", "vanguard", ("Bo", "Cy"), 1),
        ("Ann", 1, "1", None, (), 0),
        ("Di", 4, "4", None, (), 0),
    ]
    assert shown[1:] == (True, False, "Cy", ("Cy", "Ann"), ("Bo", "Cy", "Ann"), False)
    assert table.after("defend Ann").pane(views.company).up_next == "Ann"
    assert {each.key for each in table.at("Bo").pane(views.company).fighters} == {""}
    assert table.after("cancel", "end victory").pane(views.company)[1:5] == (True, True, "", ())
    assert table.after("council 3").pane(views.company)[1::5] == (False, True)
    assert pair().pane(views.company)[1:] == (False, False, "", (), (), False)
    assert [each.key for each in tor(*(f"hero H{n}" for n in range(10))).pane(views.company).fighters][-2:] == ["9", ""]


def test_the_enemy():
    table = fight("fr", WARGS, "retinue Bats", "rout Bats", "set weary.Wargs yes", "stance Bo rearward Wargs")
    shown = table.pane(views.enemy)
    assert [(band.retinue.name, *band[1:]) for band in shown.bands] == [("Orcs", ("Ann",), False), ("Wargs", (), True)]
    assert (
        shown[1:] == (("Bats",), True, False, "Orcs") and table.after("act Ann").pane(views.enemy).in_focus == "Wargs"
    )
    assert table.after("defend Bo Orcs").at("Bo").pane(views.enemy)[3:] == (True, "Orcs")
    assert tor().pane(views.enemy) == ((), (), False, False, "")


def test_what_heroes_see_of_a_retinue():
    table = fight(
        "f", "retinue Men leader=9 minions=2x9 large resolve might=2", "slay Men", "defend Ann Orcs minion", FAIL
    )
    table.do("set minion-wounds.Men 1", "task Ann intimidate", PASS)
    orcs, men = table.at("Ann").sight.state.retinues
    assert (orcs.members, orcs.troop("minion").attacks, orcs.hate, orcs.troop("leader").pool) == (4, 1, None, None)
    assert (men.members, men.drive, men.foe("minion").large, men.troop("minion").wounds) == (2, "Resolve", True, 1)
    assert [band.weary for band in table.pane(views.enemy).bands] == [True, False]


def test_an_attack_is_itemised():
    assert tor().pane(views.roll) == OpenRoll("The roll", "", None, False, False, None, (), None, None, "", 0, ())
    table = fight("ff", "effect Mud dice=-2", "attack Ann called", "modify Fury damage=2")
    shown = table.pane(views.roll)
    assert shown[:5] == ("Ann attacks Orcs (leader)", "roll", None, True, False)
    assert shown.throw.dice_items == (("Swords", 2), ("Forward", 1), ("Vanguard", 1), ("Mud", -2))
    assert shown.throw.target_items == (("Strength", 15), ("Parry", 1), ("Called Shot", 2))
    assert (shown.damage, shown.injury, shown.spendable) == ((("Sword", 4), ("Fury", 2)), 16, "Hope")
    assert table.at("Ann").pane(views.roll)[6:9] == (shown.damage, 16, None)
    last = LastRoll("Ann attacks Orcs (leader)", True, 0, True, 20, 18, "10:55")
    assert table.after("dice 10:55").at().pane(views.roll)[:3] == ("Orcs (leader): Protection", "protection", last)
    assert table.after("cancel").pane(views.roll)[:3] == (last.title, "", last)
    assert table["roll.total", "roll.success", "roll.icons", "roll.piercing"] == (20, True, 0, True)
    shown = fight("dd", "wear Ann shield", "defend Ann").pane(views.roll)
    assert (shown.title, shown.damage, shown.spendable) == ("Orcs (leader) attacks Ann", (("Blade", 6),), "Hate")
    assert shown.throw[:2] == (
        (("Blade", 2), ("Defensive target", -1)),
        (("Parry", 15), ("shield", 2), ("Shield Wall", 1)),
    )
    assert fight("o", "defend Ann").at("Ann").pane(views.roll)[5:8] == (None, (), None)
    shown = fight("d", "escape Ann").pane(views.roll)
    assert (shown.title, shown.damage, shown.chances.piercing) == ("Ann tries to escape from Orcs", (), 0)
    assert tor("hero Ann", "roll Ann awe").pane(views.roll)[:6] == (
        "Ann: Skill roll (Awe)",
        "roll",
        None,
        False,
        True,
        None,
    )
    assert pair("shadow 2 dread").pane(views.roll).title == "Ann: Shadow test against 2 (Valour)"


def test_the_chance_with_hope_and_with_each_ability():
    """With no die only the rune succeeds; with one, so do 9 and 6, 10 and 5, and 10 and 6."""
    gifts = (
        "power Ann Aim on=skill dice=1 cost=1",
        "power Ann Luck on=skill does=reroll",
        "power Ann No on=skill damage=1 cost=1",
    )
    table = pair("set awe.Ann 0", *gifts, "roll Ann awe")
    shown = table.pane(views.roll)
    assert (shown.chances.success, shown.with_a_point) == pytest.approx((1 / 12, 9 / 72))
    assert dict(shown.with_abilities) == pytest.approx({"Aim": 9 / 72, "Luck": 1 - (11 / 12) ** 2})
    assert (
        table.at("Ann").pane(views.roll) == shown._replace(last=None)
        and table.at("Bo").pane(views.roll).chances is None
    )
    saving = fight("o", "set minion-armour.Orcs 0", "power Orcs Luck on=protection does=reroll", "attack Ann", PIERCES)
    assert dict(saving.pane(views.roll).with_abilities) == pytest.approx({"Luck": 1 - (11 / 12) ** 2})


def test_all_that_is_in_play():
    table = fight("ff", "effect Mud", "scene dark", "task Ann intimidate", PASS, "tactic Bo advantage", GREAT)
    table.do("ability Orcs Slimy", "power Bo Grit drive=1 limit=life", "power Ann Aim on=attack dice=1", "use Bo Grit")
    shown = table.pane(views.in_play)
    assert shown.modifiers == (
        Lasting("Intimidate Foe", ("Orcs",), "Weary up to Might 1, this round", True),
        Lasting("Advantage", ("Bo", "Ann"), "+1d to attack, once", False),
    )
    assert shown.abilities == (
        Ability("Orcs", "Slimy", True, ""),
        Ability("Ann", "Aim", False, "Its attack: +1d"),
        Ability("Bo", "Grit", False, "used up"),
    )
    assert ([each.text for each in shown.effects], shown.scene) == (["Mud"], ("Darkness",))
    assert table.after("end victory").pane(views.in_play).effects == ()
    table = fight("rr", "task Ann cover-fire", PASS)
    assert table.pane(views.in_play).modifiers[0].bearers == ("the Company",) and table["modifiers"] == [
        "company: Cover Fire"
    ]


@pytest.mark.parametrize(
    ("steps", "told"),
    [
        ([], False),
        (["session"], True),
        *(
            (["session", step], False)
            for step in (ORCS, "objective company +1", "purpose company Hold", "end victory", "draft Ford")
        ),
        ([ORCS, "council 3"], True),
        ([ORCS, "council 3", "stance Ann open"], False),
        ([ORCS, "council 3", "abandon"], False),
        (["council 3", "abandon"], True),
        (["fellowship"], True),
        ([*ROLES, "journey 9", ORCS], True),
        ([*ROLES, "journey 9", ORCS, "cancel"], False),
        ([*ROLES, "journey 9", ORCS, "cancel", "end victory"], True),
    ],
)
def test_when_the_tale_takes_the_place_of_the_objectives(steps, told):
    table = pair(*steps)
    assert tale.is_told(table.state) == told == table.game.headline(table.state).startswith("Session")


def test_the_tale():
    table = pair("session", "fellowship days=2", "undertake Ann ponder-maps", "set points.skill.Bo 1")
    purses = (("Ann", 3, 3), ("Bo", 1, 3))
    assert table.pane(tale.tale) == (2, 3, "fellowship", 2, None, None, "", None, 0, (), purses, ("Ponder Maps",))
    shown = table.after(*ROLES, "journey 9 hard=2").pane(tale.tale)
    assert (shown.journey.left, shown.days) == (9, 11)
    assert shown.roles == (("Guide", "Ann"), ("Hunter", "Ann"), ("Look-out", "Bo"), ("Scout", "Bo"))
    table = pair("set awe.Bo 0", "endeavour 1", "roll Bo awe")
    assert table.pane(tale.tale)[4:7] == (table.state.venture, pytest.approx(1 / 12), "Bo's Awe")
    assert table.at("Bo").pane(tale.tale)[5:7] == table.after(PASS).at().pane(tale.tale)[5:7] == (None, "")


def test_the_charts_and_the_figures_that_are_worked_out():
    table = fight("o", "hero Bo", "objective company +2", "objective Orcs +1")
    assert table.game.charts(table.state) == {
        ("Objectives", "Company"): 2,
        ("Objectives", "Enemy"): 1,
        ("Endurance", "Ann"): 25,
    }
    assert table.game.levels == ("Endurance",) and table.game.key == "tor"
    for key in ("fellowship", "phase", "result", "conditions.ann", "formation.Ann", "engaged.Orcs"):
        table.refuses(f"set {key} 1", Invalid, ", so correct")
    assert table["roll.dice", "roll.target", "roll.total", "journey.left", "days.Ann", "roles.Ann"] == (None,) * 5 + (
        [],
    )
