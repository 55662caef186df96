"""Attacks, Wounds and retinues. A number in a test's name is that of a ruling in docs/the-one-ring.md."""

import pytest

from redbook.rules import Illegal, Invalid
from support import Table

ROLL = ("roll.dice", "roll.target")
ORCS = 'retinue Orcs leader=20 minions=3x12 hate=5 parry=1 armour=2 level=3 attacks="Blade 2 5/16; Bow 2 3/14"'


def hero(name, weapon="sword", more=""):
    """Strength TN 14, Heart and Wits TN 16, and two ranks with the weapon."""
    figures = "strength=6 heart=4 wits=4 endurance=28 hope=8 load=15 parry=14 protection=3"
    return f"hero {name} {figures} weapon={weapon} skill=2 {more}"


def fight(*commands, weapon="sword", stance="open", more="", orcs=ORCS):
    return Table("tor", hero("Ann", weapon, more), orcs, f"stance Ann {stance} Orcs", *commands)


def struck(*commands, **options):
    """Ann takes a Piercing Blow and is about to roll Protection."""
    return fight(*commands, "defend Ann", "dice 10:55", "knockback no", **options)


@pytest.mark.parametrize(("stance", "dice"), [("forward", 3), ("open", 2), ("defensive", 1)])
def test_stances_move_the_dice_of_both_sides(stance, dice):
    table = fight("attack Ann", stance=stance)
    assert table[ROLL] == (dice, 15)
    table.do("cancel", "defend Ann")
    assert table[ROLL] == (dice, 14)  # the adversary's TN is the hero's Parry, and nothing more
    table.do("cancel", "defend Ann weapon=bow")
    assert table[ROLL] == (2, 14)


def test_stance_dice_stay_out_of_skill_rolls_and_go_with_the_stance():
    table = fight("task Ann intimidate", stance="forward", more='skills="awe 2"')
    assert table["roll.dice"] == 2
    table.do("cancel", "stance Ann open", "attack Ann")
    assert table["roll.dice"] == 2


def test_1_defensive_can_cost_a_die_for_each_foe():
    table = fight("set swords.Ann 5", "attack Ann", stance="defensive")
    assert table["roll.dice"] == 4
    table.do("set rule.defensive-per-foe yes")
    assert table["roll.dice"] == 2


def test_16_rearward_is_for_missiles_both_ways():
    fight(stance="rearward").refuses("attack Ann", Illegal, "needs a bow")
    fight(weapon="bow").refuses("attack Ann", Illegal, "Rearward")
    table = fight(weapon="bow", stance="rearward")
    table.refuses("defend Ann weapon=blade", Illegal, "only missiles")
    assert table.do("defend Ann", "dice 9:55", "knockback no") and table["endurance.Ann"] == 25


def test_16_one_attack_a_hero_and_might_attacks_a_foe():
    table = fight(hero("Bo"), "stance Bo open Orcs", "defend Ann leader", "outcome miss")
    table.refuses("defend Ann minion", Illegal, "has received")
    table.refuses("defend Bo leader", Illegal, "no attack is left")
    table.do("set rule.one-attack-each no", *["defend Ann minion", "outcome miss"] * 3)
    table.refuses("defend Ann", Illegal, "no attack is left")


def test_engaged_foes_cannot_shoot():
    table = fight(orcs='retinue Orcs leader=20 attacks="Bow 2 3/14"')
    table.refuses("defend Ann", Illegal, "can't shoot")


def test_one_main_action_a_round():
    table = fight("attack Ann", "outcome miss")
    assert table.refuses("attack Ann", Illegal).first.command == "round"
    table.do("round")
    assert table["to-act", "stance.Ann", "target.Ann"] == (["Ann"], "open", "Orcs")


def test_the_number_of_dice_is_checked_but_can_be_forced():
    table = fight("attack Ann")
    table.refuses("dice 9:555", Illegal, "2 Success dice")
    table.do("!dice 9:555")
    assert table["minions.Orcs"] == 32


def test_an_outcome_stands_for_the_dice():
    table = fight("attack Ann", "outcome hit, one six, piercing", "spend heavy")
    assert table["minions.Orcs", "asks", "roll.total", *ROLL] == (26, "dice", None, 2, 16)


def test_the_app_rolls_every_step():
    table = fight("attack Ann", "boost favoured", "auto")
    assert len(table.state.last.faces.split(":")[1]) == 2 and "," in table.state.last.faces


def test_hope_and_inspiration():
    table = fight("attack Ann hope")
    assert table["roll.dice", "hope.Ann"] == (3, 7)
    table.refuses("boost hope", Illegal, "once")
    assert fight("attack Ann", "boost inspired")["roll.dice", "hope.Ann"] == (4, 7)
    fight("set hope.Ann 0", "attack Ann").refuses("boost inspired", Illegal, "no Hope")


def test_undo_refunds_hope_and_hate(path):
    from redbook.saves import Session
    from support import saved

    saved(path, "tor", hero("Ann"), ORCS, "attack Ann hope", "dice 9:555", "defend Ann hate")
    with Session.open(path) as session:
        assert [session.table[key] for key in ("hope.Ann", "hate.Orcs", "minions.Orcs")] == [7, 4, 32]
        for _ in range(3):
            session.do("undo")
        assert [session.table[key] for key in ("hope.Ann", "hate.Orcs", "minions.Orcs")] == [8, 5, 36]


def test_a_free_modifier_has_a_label_and_dice_never_go_below_none():
    table = fight("attack Ann", "modify Mud dice=-5 tn=-6 damage=2")
    assert table[ROLL] == (0, 9)
    assert table.do("dice 9") and table["minions.Orcs"] == 30


def test_13_weary_miserable_and_overcome():
    assert fight("set endurance.Ann 15", "attack Ann", "dice 9:33")["roll.total"] == 9
    assert fight("set endurance.Ann 16", "attack Ann", "dice 9:33")["roll.total"] == 15
    table = fight("set hope.Ann 3", "set shadow.Ann 3", "set swords.Ann 3", "attack Ann", "dice E:556")
    assert table["roll.success", "conditions.Ann"] == (False, ["miserable"])
    table = fight("set shadow.Ann 8", "attack Ann", "dice G,2:11")
    assert table["roll.success"] is False
    assert fight("set shadow.Ann 8", "attack Ann", "boost favoured", "boost favoured", "dice G:11")["roll.success"]


@pytest.mark.parametrize(("weapon", "left"), [("sword", 36 - 4 - 12), ("great-axe", 36 - 7 - 14)])
def test_heavy_blow_adds_strength_and_one_for_two_hands(weapon, left):
    assert fight("attack Ann", "dice 5:66", "spend heavy heavy", weapon=weapon)["minions.Orcs"] == left


@pytest.mark.parametrize(("weapon", "parry"), [("axe", 15), ("club", 15), ("sword", 16), ("spear", 17)])
def test_fend_off_lasts_the_round(weapon, parry):
    table = fight("attack Ann", "dice 5:65", "spend fend", "defend Ann", weapon=weapon)
    assert table["roll.target"] == parry
    assert table.do("cancel", "round", "defend Ann") and table["roll.target"] == 14


def test_2_a_bow_fends_off():
    shot = ("attack Ann", "dice 5:66")
    assert fight(*shot, "spend fend fend", "defend Ann", weapon="bow", stance="rearward")["roll.target"] == 18
    fight("set rule.bows-fend-off no", *shot, weapon="bow", stance="rearward").refuses("spend fend", Illegal)


@pytest.mark.parametrize(("weapon", "feat"), [("sword", 9), ("bow", 8), ("spear", 7)])
def test_pierce_raises_the_feat_die(weapon, feat):
    stance = "rearward" if weapon == "bow" else "open"
    for face, asks in ((feat, "dice"), (feat - 1, None)):
        assert fight("attack Ann", f"dice {face}:65", "spend pierce", weapon=weapon, stance=stance)["asks"] == asks


def test_what_cannot_pierce_and_what_pierces_sooner():
    fight("attack Ann", "dice 9:65", weapon="axe").refuses("spend pierce", Illegal)
    assert fight("set swords.Ann 3", "attack Ann", "dice E:665", "spend pierce pierce")["asks"] is None
    assert fight("attack Ann", "dice 10:55", weapon="unarmed")["asks", "minions.Orcs"] == (None, 35)
    keen = fight("arm Ann sword rewards=keen,fell,grievous", "attack Ann", "dice 9:55")
    assert keen["asks", "roll.target", "minions.Orcs"] == ("dice", 18, 31)


def test_icons_are_counted_and_can_be_spent_one_by_one():
    table = fight("attack Ann", "dice 5:66")
    table.refuses("!spend heavy heavy heavy", Invalid, "only 2")
    assert table.do("spend heavy more") and table["asks", "minions.Orcs"] == ("icons", 36)
    assert table.do("spend seize more") and table["asks", "minions.Orcs"] == (None, 26)


def test_41_shield_thrust_costs_one_member_a_die():
    fight("attack Ann", "dice 5:66").refuses("spend thrust", Illegal, "needs a shield")
    table = fight("set rule.one-attack-each no", "attack Ann", "dice 5:65", "spend thrust", more="shield=buckler")
    for part, dice in (("leader", 2), ("minion", 1), ("minion", 2)):
        assert table.do(f"defend Ann {part}") and table[ROLL] == (dice, 15)
        table.do("outcome miss")
    table.do("round", "attack Ann called", "dice 9:66")
    table.refuses("spend thrust thrust", Illegal, "another target")
    table.do("set leader-level.Orcs 6")
    table.refuses("spend thrust", Illegal, "too strong")


def test_29_the_moment_is_seized_once_a_round_and_may_win():
    table = fight(hero("Bo"), "objective Orcs +2", "attack Ann", "dice 5:65", "spend seize tracker=enemy")
    table.do("attack Bo", "dice 9:65")
    table.refuses("spend seize", Illegal, "once a round")
    table.do("set rule.seize-per-hero yes", "set objective.company 6", "spend seize")
    assert table["objective.Orcs", "result", "asks"] == (1, "victory", None)
    fight("volleys", "attack Ann", "dice 5:65", weapon="bow").refuses("spend seize", Illegal, "volleys")


def test_7_adversaries_hit_and_pierce_on_the_eye():
    assert fight("defend Ann", "dice E:11", "knockback no")["asks", *ROLL] == ("dice", 3, 16)
    assert fight("defend Ann", "dice G:55")["roll.success", "asks"] == (False, None)


def test_the_special_damage_of_adversaries():
    orcs = 'retinue Orcs leader=20 level=3 attacks="Claw 4 5/16 pierce seize break shield"'
    table = fight("defend Ann", "dice 8:6666", "spend heavy pierce seize break-shield", orcs=orcs, more="shield=shield")
    table.do("knockback no", "outcome success")
    assert table["endurance.Ann", "stance.Ann", "conditions.Ann"] == (20, "forward", ["seized"])
    table.refuses("stance Ann open", Illegal, "seized")
    table.do("attack Ann")
    assert table["roll.dice"] == 2  # Brawling is one less than Swords, and Forward gives one
    table.do("dice 9:61", "spend break-free", "round", "defend Ann")
    assert table["leader.Orcs", "conditions.Ann", "roll.target"] == (19, [], 14)
    fight("defend Ann", "dice 8:66").refuses("spend seize", Illegal, "has no Seize")
    table = fight("wear Ann shield rewards=reinforced", "defend Ann", "dice 8:6611", orcs=orcs)
    table.refuses("spend break-shield", Illegal, "Reward")


def test_8_knockback_rounds_up_once_a_round_and_the_blow_still_pierces():
    table = fight("set rule.one-attack-each no", "defend Ann", "dice 10:55", "knockback yes")
    assert table["endurance.Ann", "asks"] == (25, "dice")
    table.do("outcome success", "defend Ann", "dice 9:55")
    assert table["endurance.Ann", "asks"] == (20, None)
    table.do("round")
    table.refuses("attack Ann", Illegal, "knocked back")
    assert table.do("recover Ann") and table["conditions.Ann", "to-act"] == ([], [])


def test_protection_is_rolled_before_weariness_sets_in():
    table = struck("set endurance.Ann 18")
    table.do("dice 7:333")
    assert table["roll.total", "conditions.Ann"] == (16, ["weary"])
    assert struck("set endurance.Ann 15").do("dice 7:333").count("Wounded")


def test_helm_and_close_fitting():
    assert struck("wear Ann helm rewards=close-fitting")[ROLL] == (4, 14)


@pytest.mark.parametrize(
    ("feat", "days", "endurance", "conditions"),
    [("G", 0, 23, ["wounded"]), ("7", 7, 23, ["wounded"]), ("E", 0, 0, ["dying", "unconscious", "wounded"])],
)
def test_13_wound_severity(feat, days, endurance, conditions):
    table = struck()
    table.do("outcome failure", f"dice {feat}")
    assert table["days.Ann", "endurance.Ann", "conditions.Ann"] == (days, endurance, conditions)


def test_a_second_wound_is_dying_and_healing_saves_at_ten_more_days():
    table = struck(hero("Bo"), "set wounded.Ann yes", "set days.Ann 4")
    table.do("outcome failure")
    assert table["asks", "endurance.Ann"] == (None, 0) and "dying" in table["conditions.Ann"]
    table.refuses("aid Ann Ann", Illegal, "no state")
    table.do("aid Bo Ann", "outcome failure", "round", "aid Bo Ann", "outcome success")
    assert table["endurance.Ann", "days.Ann", "to-act"] == (1, 14, []) and "dying" not in table["conditions.Ann"]


def test_14_first_aid_succeeds_once_and_a_failure_waits_a_day():
    table = Table("tor", hero("Ann"), "set wounded.Ann yes", "set days.Ann 6", "aid Ann Ann", "outcome failure")
    table.refuses("aid Ann Ann", Illegal, "after a day")
    table.do("rest long", "aid Ann Ann", "outcome success, one six")
    assert table["days.Ann"] == 6 - 1 - 2
    table.refuses("aid Ann Ann", Illegal, "has had")
    assert table.do("!aid Ann Ann", "outcome success, five sixes") and table["days.Ann"] == 1


def test_27_unconscious_at_none_and_the_loremaster_ends_it():
    table = fight("set endurance.Ann 4", "defend Ann", "outcome hit")
    assert "Loremaster says" in table.do("knockback no")
    assert table["conditions.Ann", "result"] == (["unconscious"], None)
    table.refuses("attack Ann", Illegal, "unconscious")
    assert table.do("end defeat") and table["result"] == "defeat"


def test_31_32_surplus_spills_to_the_leader_but_never_back():
    table = fight("set minions.Orcs 13")
    assert table["headcount.Orcs"] == 2
    table.do("attack Ann", "dice 5:66", "spend heavy heavy")
    assert table["minions.Orcs", "leader.Orcs"] == (0, 17)
    table = fight("set leader.Orcs 1", "attack Ann called", "dice 9:55")
    assert table["minions.Orcs", "leader.Orcs", "frozen"] == (36, 0, ["Orcs"])


def test_33_34_36_the_part_struck_has_its_own_figures():
    blocks = ("adversary Chief endurance=20 hate=5 parry=3 armour=4", "adversary Imp endurance=8 hate=2 armour=1")
    table = Table("tor", hero("Ann"), *blocks, "muster Orcs leader=Chief minions=Imp count=3")
    assert table["hate.Orcs", "minions.Orcs"] == (7, 24)
    for how, target, armour in (("", 14, 1), ("called", 19, 4)):
        assert table.do(f"attack Ann {how}") and table["roll.target"] == target
        assert table.do("dice 10:55") and table["roll.dice"] == armour
        table.do("outcome success", "round")
    assert table.do("set minions.Orcs 0", "attack Ann called") and table["roll.target"] == 17
    assert table.do("set rule.hate-of-all yes", "muster Imps minions=Imp count=4") and table["hate.Imps"] == 8


def test_35_a_piercing_blow_on_the_pool():
    assert fight("attack Ann", "dice 10:55", "outcome failure")["minions.Orcs", "leader.Orcs"] == (24, 20)
    assert fight("attack Ann", "dice 10:55", "outcome success")["minions.Orcs"] == 32
    assert fight("set minions.Orcs 27", "attack Ann", "dice 10:55")["asks", "minions.Orcs"] == (None, 23)


def test_9_an_adversary_dies_of_as_many_wounds_as_it_has_might():
    wound = ("attack Ann", "dice 10:55", "dice 1:11")
    table = fight(*wound, orcs="retinue Orcs leader=40 might=2 armour=2")
    assert table["leader.Orcs"] == 36
    assert table.do("round", *wound) and table["leader.Orcs", "retinues"] == (0, [])


def test_3_adversaries_weary_only_when_a_round_starts_without_hate():
    table = fight("set leader.Orcs 1", "set hate.Orcs 1", "defend Ann hate", "dice 1:333")
    assert table["roll.total", "hate.Orcs"] == (10, 0)
    assert table.do("round", "defend Ann", "dice 1:33") and table["roll.total"] == 1
    table.refuses("hate Orcs", Illegal, "no Hate")


def test_26_37_a_broken_retinue_leaves_the_field_and_the_race():
    table = fight("retinue Wargs", "objective Orcs +4", "damage Orcs 56")
    assert table["retinues", "objective.enemy", "target.Ann"] == (["Wargs"], 0, None)


def test_25_38_a_minion_is_promoted_out_of_the_pool():
    table = fight("set minions.Orcs 30", "slay Orcs", "round", "command Orcs", "surge Orcs")
    assert table["leader.Orcs", "minions.Orcs", "hate.Orcs", "objective.Orcs"] == (12, 18, 3, 1)
    fight("set rule.command-thaws no", "slay Orcs", "round", "command Orcs").refuses("surge Orcs", Illegal, "frozen")


def test_39_a_lone_monster_and_a_leaderless_mob():
    table = Table("tor", hero("Ann"), "retinue Troll leader=50", "retinue Mob minions=2x5", "surge Mob")
    assert table["minions.Troll", "leader.Mob", "frozen"] == (0, 0, [])
    table.refuses("attack Ann Mob called", Invalid, "no leader")
    assert table.do("slay Troll") and table["retinues"] == ["Mob"]


def test_15_both_ways_to_escape():
    fight().refuses("escape Ann", Illegal, "Rearward or Defensive")
    assert fight("escape Ann", stance="rearward")["conditions.Ann"] == ["away"]
    table = fight("escape Ann", stance="defensive")
    assert table[ROLL] == (1, 15)
    assert table.do("dice 2:2") and table["engaged.Orcs"] == ["Ann"]
    table.do("round", "escape Ann", "dice 10:6")
    assert table["conditions.Ann", "minions.Orcs", "asks"] == (["away"], 36, None)


def test_missing_figures_are_asked_once_each():
    table = Table("tor", "hero Ann", "retinue Orcs", "attack Ann", "figure axe", "figure 2", "figure 6")
    assert table[ROLL] == (2, 14)
    table.do("dice 10:55", "figure 12", "figure 3", "figure 1")
    assert table["minions.Orcs", *ROLL] == (31, 1, 18)
    table.do("outcome success", "defend Ann", "figure 2", "figure 14", "dice 9:55", "figure 4", "figure 25")
    table.do("knockback no", "round", "defend Ann minion")
    assert table["endurance.Ann", "asks", *ROLL] == (21, "dice", 2, 14)


def test_a_correction_that_removes_the_target_drops_the_roll():
    assert fight("attack Ann", "rout Orcs")["asks"] is None
    assert fight("attack Ann called", "set leader.Orcs 0")["asks"] is None


def test_foes_join_in_mid_fight():
    table = fight("round", "reinforce Orcs 2", "retinue Wargs minions=2x9")
    assert table["minions.Orcs", "headcount.Orcs", "minions.Wargs"] == (60, 5, 18)
