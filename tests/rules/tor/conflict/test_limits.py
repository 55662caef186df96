"""Who may do what and when, and how long a gain lasts. A number in a test's name is that of a ruling."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.tor.field import engagement
from support import Table

ROLL = ("roll.dice", "roll.target")
NAMES = ("Ann", "Bo", "Cy", "Di", "Eo", "Fay")
SHEET = 'strength=6 heart=4 wits=4 endurance=28 hope=8 parry=14 protection=3 skills="awe 1, battle 3, athletics 2"'
ORCS = 'retinue Orcs leader=20 minions=3x12 hate=5 parry=1 armour=2 level=3 attacks="Blade 3 5/16; Bow 3 3/14"'
WARGS = 'retinue Wargs minions=2x9 attacks="Bite 2 3/14"'
MAIN = ("attack Ann", "task Ann protect Bo", "focus Ann battle", "tactic Ann advantage", "escape Ann", "move Ann")
MAIN += ("act Ann", "carry Ann Cy", "aid Ann Cy", "recover Ann helm")


def company(stances, *commands):
    """A hero for each letter, in that stance against the Orcs: a bow in Rearward, and otherwise a sword."""
    pairs = [*zip(NAMES, stances, strict=False)]
    heroes = [f"hero {name} {SHEET} weapon={'bow' if s == 'r' else 'sword'} skill=2" for name, s in pairs]
    return Table("tor", *heroes, ORCS, *(f"stance {name} {s} Orcs" for name, s in pairs), *commands)


def warned(table, *commands):
    table.do(*commands)
    return " ".join(table.warnings)


def asked(table, command):
    table.do(command)
    found = table[ROLL]
    table.do("cancel")
    return found


def due(table):
    return {(threat.hero, threat.retinue, threat.strike.name) for threat in engagement.due(table.state)}


def offered(table):
    return [answer.intent for answer in table.game.question(table.state).answers]


@pytest.mark.parametrize("action", MAIN)
def test_every_main_action_is_the_only_one_of_its_round(action):
    setup = ("wear Ann helm", "drop Ann helm", "damage Cy 28", "set wounded.Cy yes")
    company("doo", *setup, "act Ann").refuses(action, Illegal, "main action")
    table = company("doo", *setup, action)
    if table["asks"]:
        table.do("outcome failure")
    assert table["to-act"] == ["Bo"]


@pytest.mark.parametrize(
    "action", ["secondary Ann advance", "secondary Ann locate", "draw Ann sword", "drop Ann sword"]
)
def test_one_secondary_action_besides_the_main_one(action):
    company("o", "secondary Ann retreat").refuses(action, Illegal, "secondary action")
    company("o", "ambushed no-roll").refuses(action, Illegal, "surprised")
    assert company("o", action)["to-act"] == ["Ann"]


@pytest.mark.parametrize("action", ["task Ann intimidate", "focus Ann battle", "tactic Ann remove", "escape Bo"])
def test_hope_goes_on_any_roll_of_a_hero(action):
    table = company("fd")
    assert asked(table, f"{action} hope")[0] == asked(table, action)[0] + 1


def test_54_a_formation_task_takes_either_of_its_skills_and_no_other():
    table = company("ff")
    assert asked(table, "task Ann cut-a-path") == (3, 16)
    assert asked(table, "task Ann cut-a-path skill=athletics") == (2, 14)
    table.refuses("task Ann cut-a-path skill=awe", Illegal, "Battle or Athletics")


@pytest.mark.parametrize(
    ("stances", "task", "skills"),
    [
        ("f", "intimidate", ["awe"]),
        ("o", "rally", ["enhearten"]),
        ("dd", "protect Bo", ["athletics"]),
        ("r", "prepare", ["scan"]),
        ("oo", "create-an-opening", ["battle", "scan"]),
        ("dd", "hold-the-line", ["battle", "awe"]),
        ("rr", "cover-fire", ["battle", "hunting"]),
    ],
)
def test_the_skills_of_each_task(stances, task, skills):
    for skill in skills:
        assert company(stances, f"set {skill}.Ann 5", f"task Ann {task}")["roll.dice"] == 5


@pytest.mark.parametrize(
    ("stances", "gain", "roll"),
    [
        ("o", "tactic Ann advantage", "attack Ann"),
        ("o", "tactic Ann complication", "defend Ann"),
        ("o", "tactic Ann remove", "attack Ann"),
        ("oo", "task Ann create-an-opening", "attack Ann"),
        ("r", "task Ann prepare", "attack Ann"),
    ],
)
def test_10_52_a_gain_waits_for_one_roll_and_is_used_up(stances, gain, roll):
    table = company(stances, "effect Smoke dice=-1")
    plain = asked(table, roll)
    assert table.do(gain, "outcome success", "round") and asked(table, roll) != plain
    assert table.do(roll, "outcome miss", "round") and asked(table, roll) == plain


def test_10_removing_a_complication_keeps_an_advantage():
    table = company("o", "effect Smoke dice=-2", "effect Ledge dice=1", "tactic Ann remove", "outcome success", "round")
    assert asked(table, "attack Ann")[0] == 3


def test_a_failed_task_gives_nothing():
    assert company("fo", "task Bo rally", "outcome failure")["modifiers", "to-act"] == ([], ["Ann"])


def test_53_the_wall_covers_only_heroes_outside_it_and_only_while_it_stands():
    table = company("ddfff", "task Ann hold-the-line", "outcome success")
    table.refuses("choose Bo", Illegal, "can go to")
    table.do("choose Cy Di")
    assert [asked(table, f"defend {name}") for name in ("Bo", "Cy", "Eo")] == [(2, 15), (2, 15), (4, 14)]
    table.do("defend Cy", "outcome miss", "defend Di", "outcome hit", "knockback no")
    assert table["endurance.Ann", "endurance.Bo"] == (28, 23)
    table = company("ddf", "task Ann hold-the-line", "outcome success", "damage Bo 28")
    assert asked(table, "defend Cy") == (4, 14)


def test_43_whoever_opts_out_falls_or_has_no_target_is_in_no_formation():
    table = company("ffff", "stance Cy forward Orcs alone", "damage Di 28")
    assert table["formation.Ann", "formation.Cy", "formation.Di"] == ("vanguard", None, None)
    assert company("ff", "stance Ann f unengaged", "stance Bo f unengaged")["formation.Ann"] is None


def test_a_target_carries_over_a_change_of_stance():
    table = company("o", WARGS, "stance Ann open Wargs", "stance Ann forward")
    assert table["target.Ann"] == "Wargs" and "Wargs" in table.do("attack Ann")


def test_an_attack_without_a_stance_takes_the_one_that_suits_the_weapon():
    table = Table("tor", f"hero Ann {SHEET} weapon=axe", f"hero Bo {SHEET} weapon=bow", ORCS)
    assert "Open stance" in table.do("attack Ann") and "Rearward stance" in table.do("cancel", "attack Bo")
    assert table["stance.Ann", "stance.Bo", "engaged.Orcs"] == ("open", "rearward", ["Ann"])


def test_a_bow_is_shot_before_a_spear_is_thrown():
    table = company("o", "arm Ann spear skill=1", "volleys")
    assert "is thrown" in table.do("attack Ann") and table["roll.dice"] == 1
    assert "Bow" in table.do("cancel", "arm Ann bow skill=4", "attack Ann") and table["roll.dice"] == 4


def test_a_dropped_weapon_leaves_bare_hands():
    table = company("o", "drop Ann sword")
    table.refuses("attack Ann weapon=sword", Illegal, "dropped")
    assert table.do("attack Ann", "dice 10:5") and table["minions.Orcs", "asks"] == (35, None)


def test_a_seized_hero_can_only_brawl():
    table = company("f", "arm Ann dagger", "set seized.Ann yes")
    table.refuses("attack Ann weapon=sword", Illegal, "only brawl")
    assert table.do("stance Ann forward", "attack Ann", "dice 9:55") and table["minions.Orcs"] == 34


def test_16_the_attacks_that_a_round_waits_for():
    table = company("oor", WARGS, "stance Bo open Wargs")
    assert due(table) == {("Ann", "Orcs", "Blade"), ("Bo", "Wargs", "Bite"), ("Cy", "Orcs", "Bow")}
    assert table.do("defend Ann", "outcome miss") and {hero for hero, _, _ in due(table)} == {"Bo", "Cy"}
    assert due(company("or", "volleys")) == {("Ann", "Orcs", "Bow"), ("Bo", "Orcs", "Bow")}
    assert not due(company("r", "work Orcs")) and not due(company("or", "ambush no-roll"))
    assert due(company("or", "set minions.Orcs 0")) == {("Ann", "Orcs", "Blade")}
    assert not due(company("oo", "set minions.Orcs 0", "defend Ann", "outcome miss"))


def test_16_a_foe_attacks_as_often_as_it_has_might():
    table = company("ooo", "set minions.Orcs 0", "set leader-might.Orcs 2")
    table.do("defend Ann", "outcome miss", "defend Bo", "outcome miss")
    table.refuses("defend Cy", Illegal, "no attack is left")


def test_the_fallen_take_no_stance_and_no_attack_and_only_they_are_carried():
    table = company("odo", "damage Ann 28")
    table.refuses("stance Ann forward", Illegal, "unconscious")
    table.refuses("defend Ann", Illegal, "out of the fight")
    table.refuses("task Bo protect Ann", Illegal, "close combat")
    table.refuses("carry Bo Cy", Illegal, "not lying")


def test_12_rearward_is_allowed_up_to_twice_the_company():
    assert "Rearward needs" not in warned(company("oor", "reinforce Orcs 2"), "stance Cy rearward")
    assert "twice" in warned(company("oor", "reinforce Orcs 3"), "stance Cy rearward")
    assert "Rearward needs" not in warned(company("oooorr"), "stance Fay rearward")


@pytest.mark.parametrize("onset", ["opening Ann success", "ambush", "ambushed", "volleys"])
def test_the_onset_comes_before_the_rounds(onset):
    company("o", "round").refuses(onset, Illegal, "before the rounds")


@pytest.mark.parametrize("entry", ["task Ann prepare", "focus Ann battle", "surge Orcs", "work Orcs"])
def test_22_a_volley_has_only_attacks(entry):
    company("r", "volleys").refuses(entry, Illegal, "volleys")


def test_a_shield_doubles_only_in_the_volleys_and_nobody_is_engaged_in_them():
    table = company("o", "wear Ann great-shield", "volleys")
    assert table["engaged.Orcs"] == [] and asked(table, "defend Ann") == (3, 20)
    assert table.do("round") and asked(table, "defend Ann weapon=bow") == (3, 17)


def test_11_a_surprised_retinue_does_no_work_and_a_surprise_outlasts_the_volleys():
    table = company("r", "ambush no-roll", "volleys", "round")
    table.refuses("work Orcs", Illegal, "surprised")
    assert table.do("round", "work Orcs") and table["objective.Orcs"] == 1


@pytest.mark.parametrize("part", ["leader", "minion"])
def test_23_a_retinue_that_has_attacked_cannot_work(part):
    company("r", f"defend Ann {part}", "outcome miss").refuses("work Orcs", Illegal, "action")


def test_24_28_a_reduction_goes_to_the_furthest_retinue_unless_another_is_chosen():
    table = company("r", WARGS, "objective Orcs +1", "objective Wargs +2", "attack Ann", "dice 9:61")
    assert offered(table)[-3:-1] == ["spend seize more tracker=enemy", "spend seize more tracker=Orcs"]
    assert table.do("spend seize tracker=enemy") and table["objective.Orcs", "objective.Wargs"] == (1, 1)
    table.do("round", "focus Ann battle Wargs", "outcome success, two sixes")
    assert table["objective.Orcs", "objective.Wargs", "objective.company"] == (1, 0, 0)
    assert table.do("round", "focus Ann battle Wargs", "rout Wargs") and table["asks"] is None


def test_29_the_moment_can_be_seized_again_in_the_next_round():
    seizing = ("attack Ann", "dice 9:61", "spend seize", "round")
    assert company("o", *seizing, *seizing)["objective.company"] == 2


def test_33_the_level_and_might_are_those_of_the_part_that_strikes_or_is_struck():
    table = company("o", "set leader-level.Orcs 7", "set minion-might.Orcs 2", "set rule.one-attack-each no")
    table.do("defend Ann minion", "dice 9:611", "spend heavy", "knockback no")
    table.do("defend Ann leader", "dice 9:611", "spend heavy", "knockback no")
    assert table["endurance.Ann"] == 28 - (5 + 3) - (5 + 7)
    wound = ("attack Ann", "dice 10:55", "outcome failure", "round")
    assert company("o", "set minion-might.Orcs 2", *wound)["minions.Orcs"] == 32
    assert company("o", "set minion-might.Orcs 2", *wound, *wound)["minions.Orcs"] == 24
    table = company("o", "set minion-might.Orcs 2", *wound, "damage Orcs 8", *wound)
    assert table["minions.Orcs"] == 20  # the first Wound fell with its minion


def test_31_the_leader_s_endurance_is_asked_only_when_a_blow_reaches_it():
    table = company("o", "retinue Elk", "set minion-endurance.Elk 4", "set headcount.Elk 1")
    assert table.do("attack Ann Elk", "outcome hit") and table["asks", "minions.Elk"] == (None, 0)
    assert table.do("round", "attack Ann", "outcome hit") and table["asks"] == "figure"
    assert table.do("figure 9") and table["leader.Elk"] == 5


def test_pierce_is_offered_only_where_it_would_make_a_piercing_blow():
    for roll, helps in (("9:61", True), ("8:61", False), ("8:66", True), ("10:61", False)):
        assert ("spend pierce more" in offered(company("o", "attack Ann", f"dice {roll}"))) == helps
    assert company("o", "attack Ann", "dice 9:61", "spend pierce")["roll.piercing"]
    assert company("o", "attack Ann", "dice 10:66", "spend pierce")["asks"] == "dice"


def test_shields_that_cannot_thrust_or_be_broken():
    company("r", "wear Ann shield", "attack Ann", "dice 9:61").refuses("spend thrust", Illegal, "close quarters")
    breaker = ("set leader-special-1.Orcs break-shield", "defend Ann", "dice 9:661")
    for before in ([], ["wear Ann shield", "drop Ann shield"]):
        company("o", *before, *breaker).refuses("spend break-shield", Illegal, "no shield")


def test_48_only_a_hit_by_the_battery_hampers_the_enemy():
    assert company("rr", "attack Ann", "outcome miss", "defend Bo", "outcome hit", "knockback no")["modifiers"] == []


def test_first_aid_is_for_the_wounded_and_from_the_conscious():
    table = company("oo", "end victory", "damage Bo 28")
    table.refuses("aid Ann Ann", Illegal, "not Wounded")
    table.do("set wounded.Ann yes", "set wounded.Bo yes")
    table.refuses("aid Bo Ann", Illegal, "no state")
    assert table.do("aid Ann Ann", "outcome success") and table["days.Ann"] == 0  # a Moderate Wound gains no day
    table.do("set dead.Bo yes")
    table.refuses("aid Ann Bo", Illegal, "dead")
    assert table.do("rest long") and table["endurance.Bo", "conditions.Bo"] == (0, ["dead"])


def test_heroes_can_be_hurt_and_shed_gear_after_the_fight():
    table = company("o", "wear Ann helm", "end victory", "damage Ann 3", "drop Ann helm", "draw Ann sword")
    assert table["endurance.Ann", "load.Ann"] == (25, 2)


def test_a_grievous_wound_takes_ten_days_once_the_hero_is_saved():
    table = company("oo", "defend Ann", "dice 10:555", "knockback no", "outcome failure", "dice E", "end defeat")
    assert "lasting mark" in table.do("aid Bo Ann", "outcome success")
    assert table["endurance.Ann", "days.Ann"] == (1, 10)


@pytest.mark.parametrize(("rest", "endurance", "wounded"), [("hour", 18, 1), ("short", 18, 0), ("long", 28, 0)])
def test_a_moderate_wound_clears_within_hours(rest, endurance, wounded):
    table = company("o", "damage Ann 10", "set wounded.Ann yes", "end victory", f"rest {rest}")
    assert table["endurance.Ann", "conditions.Ann"] == (endurance, ["wounded"] * wounded)


def test_25_27_37_the_table_is_told_of_a_slain_leader_a_broken_retinue_and_an_empty_field():
    table = company("o")
    assert "frozen" in table.do("damage Orcs 20 leader") and "they flee" in table.do("round")
    assert [answer.intent for answer in table.game.offers(table.state)] == ["command Orcs", "rout Orcs"]
    assert table.do("set hate.Orcs 0") and [a.intent for a in table.game.offers(table.state)] == ["rout Orcs"]
    table.refuses("command Orcs", Illegal, "no Hate")
    said = table.do("damage Orcs 36")
    assert "broken" in said and "Loremaster says" in said and table["result"] is None
    assert table.do("conflict") and table["conflict"] == 2


def test_victory_routs_the_enemy_and_either_ending_stops_the_fight():
    assert "routs" in (said := company("o").do("objective company +7")) and "parley" in said
    for side in ("company", "Orcs"):
        company("o", f"objective {side} +7").refuses("attack Ann", Illegal, "over")


def test_support_is_from_another_hero_who_stands_and_for_a_skill():
    company("oo", "attack Ann").refuses("support Bo", Illegal, "skill rolls")
    table = company("oo", "damage Bo 28", "roll Ann battle")
    table.refuses("support Ann", Invalid, "another hero")
    table.refuses("support Bo", Illegal, "out of the fight")


def test_a_favoured_skill_rolls_two_feat_dice():
    assert company("o", "set favoured.Ann battle", "roll Ann battle", "dice 2,9:331")["roll.success"]
