"""Formations, tasks, the onset, gear and rest. A number in a test's name is that of a ruling."""

import pytest

from redbook.rules import Illegal, Invalid
from support import Table, play_at_random

ROLL = ("roll.dice", "roll.target")
NAMES = ("Ann", "Bo", "Cy", "Di")
SHEET = 'strength=6 heart=4 wits=4 endurance=28 hope=8 parry=14 protection=3 skills="awe 1, battle 3, athletics 2"'
ORCS = 'retinue Orcs leader=20 minions=3x12 hate=5 parry=1 armour=2 level=3 attacks="Blade 3 5/16; Bow 3 3/14"'
WEAPONS = {"f": "sword", "o": "sword", "d": "sword", "r": "bow"}


def company(stances, *commands):
    """A hero for each letter, in that stance against the Orcs."""
    heroes = [f"hero {name} {SHEET} weapon={WEAPONS[s]} skill=2" for name, s in zip(NAMES, stances, strict=False)]
    taken = [f"stance {name} {s} Orcs" for name, s in zip(NAMES, stances, strict=False)]
    return Table("tor", *heroes, ORCS, *taken, *commands)


def warned(table, *commands):
    table.do(*commands)
    return " ".join(table.warnings)


def asked(table, command):
    """The dice and TN of a roll, which is then not made."""
    table.do(command)
    found = table[ROLL]
    table.do("cancel")
    return found


def test_43_formations_need_two_with_one_stance_and_target():
    table = company("ffo", "retinue Wargs")
    assert table["formation.Ann", "formation.Bo", "formation.Cy"] == ("vanguard", "vanguard", None)
    for parting in ("stance Bo forward Wargs", "stance Bo forward Orcs alone", "set endurance.Bo 0"):
        assert table.do("stance Bo forward Orcs") and table["formation.Ann"] == "vanguard"
        assert table.do(parting) and table["formation.Ann"] is None


@pytest.mark.parametrize(("stances", "dice"), [("f", 3), ("ff", 4), ("fff", 5), ("ffff", 5)])
def test_42_44_the_vanguard_stacks_with_forward_on_attacks_only(stances, dice):
    table = company(stances)
    assert asked(table, "attack Ann")[0] == dice and asked(table, "task Ann intimidate")[0] == 1


def test_42_a_table_may_count_oneself():
    assert asked(company("ff", "set rule.count-oneself yes"), "attack Ann")[0] == 5


def test_45_the_skirmish_line_raises_numbered_faces_to_ten_at_most():
    read = ("roll.total", "roll.piercing")
    assert company("ooo", "attack Ann", "dice 8:32")[read] == (15, True)
    assert company("ooo", "attack Ann", "dice 9:55")[read] == (20, True)
    assert company("ooo", "attack Ann", "dice E:55")[read] == (10, False)
    assert company("ooo", "set rule.skirmish-pierces no", "attack Ann", "dice 8:32")[read] == (15, False)


def test_46_the_wall_needs_no_shield_and_stacks():
    table = company("ddd", "wear Ann shield")
    assert "No shield" in table.do("stance Cy defensive")
    table.do("attack Ann", "dice 9:6", "spend fend")
    assert asked(table, "defend Ann") == (2, 14 + 2 + 2 + 2)


def test_41_48_the_battery_costs_the_next_attack_once():
    table = company("rro", "attack Ann", "outcome hit", "attack Bo", "outcome hit")
    assert table.do("defend Cy") and table["roll.dice"] == 1
    assert table.do("outcome miss", "defend Ann") and table["roll.dice"] == 3


def test_12_47_55_the_rearward_limits_warn_and_allies_count():
    table = company("oor")
    assert "Rearward needs" not in warned(table, "stance Cy rearward")
    assert "two heroes in close combat" in warned(table, "hero Eo ally", "stance Eo rearward")
    assert table["formation.Cy", "to-act", "allies"] == ("battery", ["Ann", "Bo", "Cy"], ["Eo"])
    assert "twice" in warned(table, "stance Eo open", "reinforce Orcs 5", "stance Cy rearward")
    assert "Rearward needs" not in warned(table, "set rule.rearward-limits no", "stance Cy rearward")


def test_13_heroes_act_by_stance():
    assert company("rdof")["to-act"] == ["Di", "Cy", "Bo", "Ann"]


def test_a_task_needs_its_stance_or_formation():
    table = company("f")
    table.refuses("task Ann rally", Illegal, "Open stance")
    table.refuses("task Ann cut-a-path", Illegal, "Vanguard")


@pytest.mark.parametrize(("outcome", "leader"), [("success", 10), ("great", 1)])
def test_4_intimidate_reaches_by_might_for_the_round(outcome, leader):
    table = company("ff", "set leader-might.Orcs 2", "task Ann intimidate", f"outcome {outcome}")
    assert table.do("attack Bo", "dice 10:5555", "dice 1:33") and table["roll.total"] == 1  # Protection too
    assert table.do("defend Ann leader", "dice 1:3321") and table["roll.total"] == leader
    assert table.do("round", "defend Ann minion", "dice 1:3321") and table["roll.total"] == 10


@pytest.mark.parametrize(("icons", "reached"), [(0, ["Ann"]), (1, ["Ann", "Bo"]), (2, [*NAMES])])
def test_5_rally_spreads_with_icons(icons, reached):
    table = company("fodr", "task Bo rally", f"outcome success {icons}")
    assert table["modifiers"] == [f"{name}: Rally Comrades" for name in reached]


def test_5_rally_is_fixed_at_the_roll_does_not_stack_and_is_used_up():
    table = company("fo", *["task Bo rally", "outcome success", "round"] * 2, "stance Ann defensive", "attack Ann")
    assert table["roll.dice"] == 2
    assert table.do("outcome miss") and table["modifiers"] == []


def test_6_protect_companion():
    table = company("dor")
    table.refuses("task Ann protect Cy", Illegal, "close combat")
    table.refuses("task Ann protect Ann", Illegal, "another hero")
    assert asked(table, "task Ann protect Bo") == (2, 14)
    table.do("task Ann protect Bo", "dice 9:61", "defend Bo")
    assert table["roll.dice"] == 1
    assert table.do("outcome miss") and table["modifiers"] == []


def test_prepare_shot_waits_for_a_ranged_attack():
    table = company("r", "arm Ann sword skill=2", "task Ann prepare", "outcome great", "round")
    assert asked(table, "attack Ann")[0] == 4
    assert table.do("stance Ann open") and asked(table, "attack Ann")[0] == 2


def test_50_51_cut_a_path_displaces_members_and_icons():
    table = company("ff", "task Ann cut-a-path", "dice 5:641")
    table.refuses("defend Ann minion weapon=blade", Illegal, "no attack is left")
    assert asked(table, "defend Ann leader") == (4, 14)
    table.do("task Bo cut-a-path", "outcome success, two sixes")
    assert table["engaged.Orcs", "minions.Orcs"] == ([], 36)
    assert table.do("work Orcs", "round") and table["engaged.Orcs"] == ["Ann", "Bo"]


def test_52_create_an_opening():
    table = company("ooff", "retinue Wargs leader=9 parry=3", "task Ann create-an-opening", "outcome success")
    table.refuses("choose Bo Cy Di", Illegal, "reaches 2")
    table.do("choose Bo Cy")
    assert [asked(table, f"attack {how}")[1] for how in ("Bo", "Cy called", "Di", "Cy Wargs")] == [14, 16, 15, 17]


def test_53_hold_the_line_moves_attacks_to_the_wall():
    table = company("ddf", "task Ann hold-the-line", "outcome success")
    assert table["modifiers"] == ["Cy: Hold the Line"]
    table.do("defend Cy")
    assert table[ROLL] == (2, 15)
    table.do("outcome hit", "knockback no", "defend Ann", "outcome miss", "round")
    assert table["endurance.Ann", "endurance.Cy", "modifiers"] == (23, 28, [])


def test_49_54_cover_fire_gives_places_for_the_next_round_and_does_not_stack():
    table = company("rroo", "task Ann cover-fire", "outcome success", "task Bo cover-fire", "outcome success", "round")
    assert "Rearward needs" in warned(table, "stance Cy rearward")
    assert "Rearward needs" not in warned(table, "stance Cy open", "stance Bo rearward")
    assert asked(table, "task Ann prepare skill=scan") and "Cover Fire is over" in warned(table, "round")


def test_28_objective_focus():
    table = company("or", "objective Orcs +3")
    assert (asked(table, "focus Ann battle"), asked(table, "focus Bo battle")) == ((1, 16), (3, 16))
    table.do("focus Bo battle", "dice 5:661", "stance Ann open unengaged", "focus Ann battle enemy", "dice 9:611")
    assert table["objective.company", "objective.Orcs"] == (3, 1)


def test_objective_focus_needs_no_statistics():
    table = Table("tor", "hero Ann", "retinue Orcs", "focus Ann craft", "outcome great")
    assert table["objective.company", "asks"] == (2, None)


def test_10_20_advantages_and_complications():
    table = company("fod", "effect Smoke dice=-1", "effect Ledge dice=2 enemy")
    assert (asked(table, "attack Bo")[0], asked(table, "defend Bo")[0]) == (1, 5)
    table.do("tactic Ann advantage dice=2", "outcome great", "choose Bo", "tactic Bo remove", "outcome success")
    table.do("tactic Cy complication", "outcome success", "clear Ledge", "round")
    assert [asked(table, c)[0] for c in ("attack Ann", "attack Bo", "attack Cy", "defend Cy")] == [4, 4, 0, 1]


def test_support_costs_the_helper_hope():
    table = company("oo", "roll Ann battle", "support Bo")
    assert table["roll.dice", "hope.Bo"] == (4, 7)
    table.refuses("support Bo", Illegal, "One hero")


def test_22_23_40_only_an_unengaged_retinue_works_and_then_does_not_attack():
    company("o").refuses("work Orcs", Illegal, "unengaged")
    assert company("o", "surge Orcs", "defend Ann")["asks"] == "dice"
    company("r", "work Orcs").refuses("defend Ann", Illegal, "at work")
    assert company("r", "set rule.one-advance no", "work Orcs", "surge Orcs", "surge Orcs")["objective.Orcs"] == 3


def test_22_work_and_a_surge_are_offered_as_defense_begins():
    def offered():
        return [answer.intent for answer in table.game.offers(table.state)]

    table = company("o", "retinue Wargs")
    assert offered() == ["attack Ann Orcs", "attack Ann Orcs called"]
    table.do("act Ann")
    attacks = ["defend Ann Orcs weapon=Blade leader", "defend Ann Orcs weapon=Blade minion"]
    assert offered() == [*attacks, "work Wargs"]
    assert table.do("work Wargs", "defend Ann", "outcome miss") and offered() == ["round"]
    table = company("o", "act Ann")
    assert offered() == [*attacks, "surge Orcs"]


def test_a_fourth_hero_on_one_foe_is_warned_of():
    assert "Three heroes" in warned(company("oooo", "set minions.Orcs 0"), "stance Di open")
    assert "Three" not in warned(company("oooo", "set minions.Orcs 0", "set leader-large.Orcs yes"), "stance Di open")


def test_those_who_fail_to_spot_an_ambush_lose_the_volleys_and_round_1():
    table = company("rr", "wear Ann shield", "wear Bo shield", "ambushed", "outcome failure", "outcome success")
    table.do("volleys")
    assert (asked(table, "defend Ann")[1], asked(table, "defend Bo")[1]) == (16, 18)
    for _ in range(2):
        table.refuses("attack Ann", Illegal, "surprised")
        assert table["to-act", "round"] == (["Bo"], 1)
        table.do("round")
    assert table["to-act", "round"] == (["Ann", "Bo"], 2)


def test_11_an_ambush_needs_every_hero_to_succeed():
    assert company("oo", "ambush", "outcome success", "outcome failure", "defend Ann")["asks"] == "dice"
    table = company("oo", "ambush hunting", "outcome success", "outcome success")
    table.refuses("defend Ann", Illegal, "surprised")
    assert table.do("round", "defend Ann") and table["asks"] == "dice"
    company("o", "ambush no-roll").refuses("defend Ann", Illegal, "surprised")


def test_volleys_are_missiles_without_stances_or_formations():
    table = company("ff", "arm Ann bow skill=1", "volleys 2")
    assert asked(table, "attack Ann") == (1, 15) and table["formation.Ann"] is None
    table.refuses("attack Bo", Illegal, "needs a bow")
    table.refuses("defend Bo weapon=blade", Illegal, "Only missiles")
    assert table.do("round", "round") and table["round", "volleys"] == (1, 0) and asked(table, "attack Ann")[0] == 4


def test_21_the_opening_roll_can_ask_for_its_dice():
    table = company("o", "opening Ann")
    assert table[ROLL] == (3, 16)
    assert table.do("dice E:665") and table["objective.company", "objective.Orcs", "to-act"] == (2, 2, ["Ann"])


def test_the_tables_make_a_hero():
    dwarf = "hero Ann culture=dwarf strength=7 heart=3 wits=4 weapon=axe skill=2 armour=coat helm shield=shield"
    table = Table("tor", dwarf, ORCS)
    assert table["endurance.Ann", "hope.Ann", "load.Ann"] == (29, 11, 2 + 6 + 2 + 4)
    assert asked(table, "defend Ann")[1] == 16 and asked(table, "attack Ann")[1] == 14
    assert table.do("set rule.short-campaign yes") and asked(table, "attack Ann")[1] == 12
    assert table.do("set strength-tn.Ann 10") and asked(table, "attack Ann")[1] == 11


def test_dropped_gear_leaves_load_and_is_recovered_by_a_main_action():
    table = company("o", "wear Ann helm", "wear Ann shield", "set fatigue.Ann 1", "set endurance.Ann 10")
    assert table["load.Ann", "conditions.Ann"] == (11, ["weary"])
    assert table.do("drop Ann shield") and table["load.Ann", "conditions.Ann"] == (7, [])
    assert asked(table, "defend Ann")[1] == 14
    table.refuses("drop Ann helm", Illegal, "secondary action")
    assert table.do("recover Ann shield") and table["load.Ann", "to-act"] == (11, [])


def test_both_hands_raise_injury_and_forgo_the_shield():
    table = company("o", "wear Ann shield", "arm Ann long-sword", "draw Ann long two-handed")
    assert asked(table, "defend Ann")[1] == 14
    assert table.do("attack Ann", "dice 10:55") and table["roll.target"] == 18
    table.refuses("!draw Ann sword two-handed", Invalid, "no two-handed")


def test_the_other_actions():
    table = company("oooo", "retinue Wargs", "damage Di 28", "carry Ann Di", "move Bo Wargs", "act Cy Bars the door")
    table.do("secondary Ann retreat")
    assert table["to-act", "target.Bo"] == ([], "Wargs") and "away" in table["conditions.Di"]


def test_the_next_conflict_keeps_the_heroes_as_they_are():
    table = company("oo", "damage Ann 9", "set wounded.Ann yes", "set days.Ann 3", "set hope.Ann 2")
    table.refuses("conflict", Illegal, "not decided")
    table.refuses("rest short", Illegal, "fight goes on")
    table.do("objective company +7", "conflict")
    assert table["endurance.Ann", "days.Ann", "hope.Ann", "stance.Ann"] == (19, 3, 2, None)
    assert table["conflict", "result", "objective.company", "retinues"] == (2, None, 0, [])


@pytest.mark.parametrize(
    ("rest", "whole", "wounded", "days"),
    [("hour", 1, 0, 3), ("short", 7, 0, 3), ("long", 28, 6, 2), ("long days=4", 28, 28, None)],
)
def test_rests(rest, whole, wounded, days):
    table = company("oo", "damage Ann 28", "damage Bo 28", "set wounded.Bo yes", "set days.Bo 3", f"rest {rest}")
    assert table["endurance.Ann", "endurance.Bo", "days.Bo"] == (whole, wounded, days)


def test_the_dying_die_within_the_hour():
    table = company("oo", "set dying.Ann yes", "set endurance.Ann 0", "end victory")
    assert table.refuses("rest hour", Illegal, "will die").first.command == "aid Bo Ann"
    assert table.do("!rest hour") and table["conditions.Ann"] == ["dead"]


@pytest.mark.parametrize("seed", range(3))
def test_random_fights(seed, path):
    def invariant(table):
        assert all(0 <= value <= 7 for key, value in table.items() if key.startswith("objective."))
        assert (table["asks"] == "dice") == (table["roll.dice"] is not None)

    setup = [f"hero {name} {SHEET} weapon=spear skill=3 shield=shield" for name in NAMES[:3]]
    setup += ["hero Di", ORCS, "retinue Wargs", *(f"stance {name} open Orcs" for name in NAMES[:2])]
    samples = ["7:46", "E:665", "Bob[/]", "日本", "great", "hit, two sixes, piercing", "3x12", "Claw 3 4/12 seize"]
    assert len(play_at_random(path, "tor", seed, samples, setup, invariant, commands=240)) > 20
