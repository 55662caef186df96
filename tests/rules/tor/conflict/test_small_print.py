"""Who may enter each command and when, the figures that it takes, and the lesser actions of a round."""

import pytest
from eriador import FAIL, GREAT, ORCS, PASS, PIERCES, ROLL, WARGS, fight, pair, tor
from msgspec.structs import astuple

from redbook.rules import Illegal, Invalid, catalogue
from redbook.rules.core.events import Began, Rolled
from redbook.rules.tor.content.statistics import Piece
from redbook.rules.tor.field import modifiers, throws
from redbook.rules.tor.state.sheets import Hero

HIT, MISS = "outcome hit", "outcome miss"


def verbs(holds):
    commands = catalogue.game("tor").commands.values()
    return {each.verb for each in commands if holds(each) and ".tor." in each.run.__module__}


def test_what_is_the_loremasters_alone():
    enemy = "ability adversary command confirm defend dismiss hate muster reinforce retinue rout slay surge work"
    plans = "begin conflict cue discard draft end prepare reset reveal scrap secret uncue"
    campaign = "abandon absent adventure council endeavour fellowship harm journey onward peril session shadow wait"
    assert verbs(lambda command: command.only == "loremaster") == {*f"{enemy} {plans} {campaign}".split()}


def test_what_a_decided_conflict_has_no_use_for():
    heroes = "act attack carry escape focus move recover secondary stance tactic task"
    enemy = "command defend hate muster reinforce retinue rout slay surge work"
    field = "ambush ambushed cue effect end objective opening prepare purpose round scene scrap secret uncue volleys"
    assert verbs(lambda each: not (each.after_end or each.answers)) == {*f"{heroes} {enemy} {field}".split()}


def test_what_waits_for_the_open_roll():
    rolls = "aid ambush ambushed attack cure defend escape focus opening roll tactic task"
    times = "begin conflict draft end prepare reset rest round session volleys wait"
    campaign = "abandon absent council dismiss endeavour fellowship journey onward"
    assert verbs(lambda command: command.starts) == {*f"{rolls} {times} {campaign}".split()}
    assert verbs(lambda command: command.reads_files) == {"import", "keep", "fetch", "forget"}


@pytest.mark.parametrize(
    ("limits", "lines"),
    [
        ((1, 20), ["hero Cy strength=", "adversary Rat might=", "council "]),
        ((0, 12), ["hero Cy skill=", "adversary Rat armour="]),
        ((0, 99), ["hero Cy hope=", "adversary Rat level=", "journey 9 hard=", "session points=", "check "]),
        ((1, 99), ["journey ", "peril ", "reinforce Orcs ", "muster Mob count=", "muster Mob more="]),
        ((0, 999), ["hero Cy load=", "retinue Mob leader="]),
        ((1, 999), ["hero Cy endurance=", "adversary Rat endurance=", "damage Ann "]),
        ((1, 365), ["wait ", "rest long days=", "fellowship days="]),
        ((1, 9), ["hearten Ann ", "peril 1 ", "shadow ", "volleys ", "power Ann X uses="]),
        ((0, 3), ["fellowship shadow=", "power Ann X cost="]),
        ((0, 9), ["power Ann X dread="]),
        ((1, 2), ["tactic Ann advantage dice="]),
        ((1, 5), ["undertake Ann raise-an-heir points="]),
        ((1, 12), ["check 9 9 pierce="]),
        ((-2, 2), ["effect Mud dice=", "cue 2 Mud dice="]),
        ((-9, 9), ["modify X dice=", "power Ann X dice="]),
        ((-20, 20), ["modify X tn=", "modify X damage=", "power Ann X tn=", "adversary Rat parry="]),
    ],
)
def test_the_numbers_that_a_command_takes(limits, lines):
    assert {line: fight("o").limits(f"{line}?") for line in lines} == dict.fromkeys(lines, limits)


def test_a_name_alone_makes_a_blank_sheet():
    table = tor("hero Ann")
    assert table.state.heroes == (Hero("Ann"),) and table["conditions.Ann", "load.Ann", "shadow.Ann"] == ([], 0, 0)
    held = {name: getattr(Hero("Ann"), name) for name in Hero.__struct_fields__}
    assert {name for name, value in held.items() if value} == {"name"}
    ann = tor(
        "hero Ann culture=dwarf strength=6 wits=4 endurance=30 parry=9 shadow=2 load=7 armour=mail-shirt protection=4"
    ).state.heroes[0]
    assert (ann.max_endurance, ann.max_hope, ann.parry, ann.shadow, ann.carried, ann.culture) == (
        30,
        None,
        9,
        2,
        7,
        "Dwarf",
    )
    assert ann.armour == Piece("Mail-shirt", 4, 5)
    assert "taken as the rating" in tor("hero Ann wits=11").said and "rating" not in tor("hero Ann wits=10").said


def test_rewards_on_gear():
    table = pair("arm Ann long-sword rewards=keen,fell,grievous name=Bane skill=3", "arm Ann unarmed rewards=fell")
    bane, fists = table.state.heroes[0].weapons
    assert (bane.name, bane.keen, bane.damage, bane.injury, bane.injury_two_handed, fists.injury) == (
        "Bane",
        True,
        6,
        18,
        20,
        0,
    )
    assert table.notes("draw Ann") == {"Bane": "6/18 keen", "Unarmed": "1/-"}
    table.do("wear Ann buckler rewards=cunning-make,reinforced", "wear Ann helm dwarf rewards=close-fitting")
    ann, bo = table.after("wear Ann mail-shirt rewards=cunning-make").state.heroes
    assert (ann.shield, ann.helm.load, ann.armour.load) == (Piece("Buckler", 2, 0, rewarded=True), 2, 7)
    assert (ann.protection_bonus, bo.shield) == (2, None)
    for unfit in (
        "arm Ann axe rewards=reinforced",
        "wear Ann helm rewards=reinforced",
        "wear Ann shield rewards=close-fitting",
    ):
        table.refuses(unfit, Invalid, "no Reward")


def test_dropping_and_taking_up():
    table = fight("o", "wear Ann helm", "wear Ann shield", "arm Ann dagger", "damage Ann 15")
    assert table.words("drop Ann") == ["Sword", "Dagger", "Helm", "Shield"]
    assert table.after("drop Ann sword").said.endswith("Load 8, and is no longer Weary.")
    assert table.state.heroes[0].weapons[0].name == "Dagger" and table.words("recover Ann ?") == ["Sword"]
    assert table.refuses("attack Ann weapon=sword", Illegal).first.command == "recover Ann Sword"
    assert table.after("recover Ann sword").said.endswith("Load 10, and is Weary.")
    assert table.after("round", "set pack.Ann 9", "drop Ann helm").said.endswith("Load 15.")
    table.refuses("draw Ann sword two-handed", Invalid, "grip")
    table.refuses("recover Ann", Invalid, "not knocked back")
    table.do("end victory", "drop Ann shield", "drop Ann dagger", "conflict")
    assert not any(item.dropped for item in table.state.heroes[0].gear)
    assert [event.chapter for event in table.happened(Began)] == ["Conflict 2"]
    assert [event.chapter for event in table.after("round").happened(Began)] == ["Conflict 2, round 2"]
    assert [event.chapter for event in tor("round").happened(Began)] == ["Round 2"]


def test_a_new_round_gives_everyone_a_fresh_start():
    table = fight("o", "secondary Ann advance", "attack Ann", GREAT, "spend seize", "surge Orcs", "defend Ann leader")
    fresh = ["Ann.acted", "Ann.secondary", "Ann.attacked", "Ann.gave_ground", "Ann.seized_moment", "Orcs.advanced"]
    changes = table.after(HIT, "knockback yes").changes("round")
    assert changes == {"round": 2} | dict.fromkeys([*fresh, "Orcs.leader.attacks"], 0)


def test_what_a_stance_says():
    table = fight("d-", "wear Ann shield", "stance Bo defensive")
    assert (
        table.said.partition(";")[0]
        == "Bo: Defensive against Orcs, in the Shield Wall with Ann. No shield is held by Bo"
    )
    assert table.after("stance Bo open unengaged").said == "Bo: Open."
    assert table.after(WARGS, "stance Bo open")["target.Bo"] is None
    assert not table.after("act Bo", "stance Bo open Wargs").warnings and table.after("stance Bo forward").warnings
    assert {choice.key: choice.word[0] for choice in table.choices("stance Ann")} == dict(
        zip("fodr", "fodr", strict=True)
    )
    assert table.after("round", "attack Ann Wargs").warnings and not fight("o", "attack Ann").warnings
    assert fight("oo", "act Ann").notes("attack") == {"Bo": "", "Ann": "has acted"}
    assert fight("oo", "act Ann").words("attack") == ["Bo", "Ann"]
    assert pair("set lore.Ann 4").words("roll Ann")[0] == "lore" and pair().notes("roll Ann")["awe"] == "2d"


@pytest.mark.parametrize(("large", "most"), [("", 3), ("large", 6)])
def test_how_many_can_engage_one_foe(large, most):
    table = tor(*(f"hero H{n}" for n in range(7)), f"retinue Foe leader=9 {large}")
    assert [bool(table.after(f"stance H{n} open").warnings) for n in range(7)].index(True) == most


@pytest.mark.parametrize(("foes", "dice"), [("leader=9", 3), ("minions=5x9", 1), ("minions=5x9 large", 2)])
def test_1_a_hero_faces_three_foes_at_most_or_two_large(foes, dice):
    table = pair(
        "arm Ann sword skill=4", f"retinue Foe {foes}", "set rule.defensive-per-foe yes", "stance Ann defensive"
    )
    assert table.after("attack Ann")["roll.dice"] == dice


def test_49_the_end_of_cover_fire_is_warned_of():
    table = fight("rro", "task Ann cover-fire", PASS, "round")
    assert (
        not table.warnings and "Cover Fire is over" in table.after("round").said and not table.after("round").warnings
    )


@pytest.mark.parametrize(
    ("stances", "steps", "said"),
    [
        ("f", ["task Ann intimidate", GREAT], "Weary up to Might 2, this round"),
        ("o", ["task Ann rally", PASS], None),
        ("do", ["task Ann protect Bo", GREAT], "-2d when attacked, once"),
        ("r", ["task Ann prepare", GREAT], "+2d to shoot, once"),
        ("ff", ["task Ann cut-a-path", GREAT], "3 displaced, this round"),
        ("oo", ["task Ann create-an-opening", PASS], "ignores the Parry of Orcs, once"),
        ("ddo", ["task Ann hold-the-line", PASS], "behind the wall, this round"),
        ("rr", ["task Ann cover-fire", PASS], "2 more Rearward places, next round"),
        ("o", ["tactic Ann advantage dice=2", PASS], "+2d to attack, once"),
        ("o", ["tactic Ann complication", PASS], "-1d when attacked, once"),
        ("o", ["tactic Ann remove", PASS], "ignores complications, once"),
        ("o", ["attack Ann", GREAT, "spend fend"], "+2 Parry, this round"),
        ("o", ["wear Ann shield", "attack Ann", GREAT, "spend thrust"], "-1d to minion attack, this round"),
    ],
)
def test_what_each_gain_is_said_to_do(stances, steps, said):
    table = fight(stances, *steps)
    assert {modifiers.describe(each, 1) for each in table.state.modifiers} == ({said} if said else set())


def test_a_task_takes_the_better_skill_and_its_places_are_given_out():
    table = fight("ff", "set athletics.Ann 2")
    assert table.words("task Ann") == ["intimidate", "cut-a-path"]
    assert table.after("set favoured.Ann athletics", "task Ann cut-a-path").state.top.skill == "athletics"
    assert fight("ff", "set battle.Ann 0", "task Ann cut-a-path").state.top.skill == "battle"
    table = fight("dofr", WARGS, "stance Cy forward Wargs", "tactic Ann advantage", "outcome extraordinary")
    assert table.words("choose") == ["Bo", "Di", "Cy"] and table.offers == ["y: choose Bo Di *", "c: choose"]
    table.refuses("choose Bo Cy Di", Illegal, "reaches 2")
    table.refuses("choose Ann", Illegal, "can go to")
    assert table.after("choose Cy Di")["modifiers"] == ["Ann: Advantage", "Cy: Advantage", "Di: Advantage"]
    fight("do").refuses("task Ann protect", Invalid, "Name")
    table = fight("o", WARGS, "retinue Bats", "objective Orcs +1", "objective Wargs +2")
    assert table.words("focus Ann awe ?") == ["company", "Wargs", "Orcs"]


def test_purposes_and_their_secrets():
    table = fight("o", WARGS, "purpose enemy Eat retinue=Wargs", "purpose enemy Burn retinue=Orcs hidden")
    assert table.events[0].seat == "loremaster" and [r.purpose for r in table.at("Ann").sight.state.retinues] == [
        "",
        "Eat",
    ]
    table.refuses("purpose company Run retinue=Orcs", Invalid)
    table.refuses("purpose enemy Run hidden", Invalid)
    assert table.changes("reveal") == {"Orcs.secretive": False}
    table.refuses("reveal", Invalid)
    assert table.after("purpose enemy Hunt", "secret Steal")["purpose.enemy"] is None
    assert table.after("reveal")["purpose.enemy"] == "Steal" and not table.state.secret_purpose
    with pytest.raises(Invalid, match="Loremaster"):
        table.game.apply(table.state, "purpose enemy Run", None, table.sight.seat)


def test_20_an_effect_bears_on_one_side_until_it_is_cleared_or_the_fight_ends():
    table = fight("o", "effect Fog", "effect Mud dice=-1", "effect Drums dice=2 enemy")
    assert "(+2d for the enemy)" in table.said and table.words("effect X dice=?") == ["-1", "-2", "1", "2"]
    assert table.after("attack Ann")["roll.dice"] == 1 and table.after("cancel", "defend Ann")["roll.dice"] == 4
    assert table.after("cancel", "clear Drums")["effects"] == ["Fog", "Mud"] and table.events[0].seat == ""
    assert table.after("end defeat", "roll Ann awe")["roll.dice"] == 2


def test_boosts_and_who_hears_of_them():
    table = fight("oo", "ability Orcs Slime", "attack Ann")
    table.refuses("boost hate", Invalid)
    table.refuses("modify Nothing", Invalid)
    heard = {
        line: table.after(f"modify {line}").events[0].seat
        for line in ("Sun dice=1", "Sun damage=2", "Sun tn=1", "slime dice=1")
    }
    assert [*heard.values()] == ["", "", "loremaster", "loremaster"] and table[ROLL] == (4, 17)
    assert table.after("modify Moon dice=-1 tn=2 damage=3").said == "Moon: -1d, +2 TN, +3 damage."
    assert table.after("boost hope").said == "Ann spends 1 Hope (9 left) for +1d."
    assert throws.open_throw(table.after("boost ill-favoured").state).terms.favour == -1
    table = fight("oo", "defend Ann", PIERCES, "knockback no", FAIL, "boost favoured")
    for boost in ("boost hope", "support Bo", "modify Sun dice=1"):
        table.refuses(boost, Invalid, "Feat die alone")
    assert table.after("dice 3,9")["days.Ann"] == 9


def test_luck_is_recorded_by_side_and_an_attacks_chance_is_a_secret():
    def luck(*commands):
        (event,) = fight("o", "set awe.Ann 0", *commands).happened(Rolled)
        return event.side, event.what, event.got, event.seat, event.expected

    assert luck("roll Ann awe", "dice g") == ("company", "successes", 1, "", 1 / 12)
    assert luck("attack Ann", "dice 1:11")[:4] == ("company", "successes", 0, "loremaster")
    assert luck("defend Ann", "dice e:11")[:4] == ("enemy", "successes", 1, "loremaster")


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (["attack Ann", "dice 9:46"], "9:46 makes 19: a hit with 1 icon."),
        (["defend Ann", "dice 1:11"], "A miss."),
        (["roll Ann awe", "dice 1:11"], "Ann, 1:11 makes 3: a failure."),
        (["attack Ann", PIERCES, PASS], "Orcs (minion): Protection: a success."),
        (["check 10 9,3:16 favoured pierce=9"], "9,3:16 makes 16 against 10: a success with 1 icon, and it pierces."),
        (["check 10 9:16"], "9:16 makes 16 against 10: a success with 1 icon."),
        (["check 10 9,3:16 ill-favoured weary"], "9,3:16 makes 9 against 10: a failure."),
        (["damage Ann 23"], "Ann loses 23 Endurance, down to 2, and is Weary."),
        (["damage Ann 23", "damage Ann 1"], "Ann loses 1 Endurance, down to 1."),
    ],
)
def test_what_is_said_of_a_roll_or_a_blow(steps, said):
    assert fight("o", *steps).said == said


def test_the_opening_roll_takes_favour_and_spares_a_frozen_tracker():
    assert pair(ORCS, "opening Ann 9,1:44 favoured")["objective.company"] == 1
    assert pair(ORCS, "opening Ann 9,1:44 ill-favoured")["objective.company"] == 0
    tor("hero Ann").refuses("opening Ann 9,1:44", Invalid, "one Feat die")
    assert pair(ORCS, WARGS, "slay Orcs", 'opening Ann "failure eye"')["objective.Orcs", "objective.Wargs"] == (0, 2)
    assert pair().words("ambushed ?") == ["awareness", "hunting", "battle"]
    assert pair().words("ambush ?") == ["stealth", "hunting", "battle", "lore"]
    assert [pair(ORCS, verb).state.top.skill for verb in ("ambush", "ambushed")] == ["stealth", "awareness"]
    assert pair(ORCS, "ambush", "cancel")["asks"] is None and pair("volleys")["volleys"] == 1
    pair().refuses("ambush", Invalid, "No retinue")
    tor().refuses("ambushed", Invalid, "no hero")


@pytest.mark.parametrize(
    ("steps", "correction"),
    [
        (["focus Ann awe Orcs"], "set fled.Orcs yes"),
        (["task Ann cut-a-path"], "set fled.Orcs yes"),
        (["attack Ann called"], "set leader.Orcs 0"),
        (["stance Ann open", "stance Bo open", "task Ann create-an-opening"], "rout Orcs"),
    ],
)
def test_a_roll_is_dropped_with_whom_it_was_about(steps, correction):
    assert fight("ff", *steps)["asks"] == "dice" and "dropped" in fight("ff", *steps, correction).said


def test_no_flag_is_on_unless_it_is_given():
    for command in catalogue.game("tor").commands.values():
        defaults = command.run.__kwdefaults__ or {}
        assert not any(defaults[each.name] for each in command.parameters if each.flag), command.verb
    assert pair().state.heroes[0].calling == "" and pair(ORCS, "prepare Ford").state.encounters[0].enemy_purpose == ""


def test_a_foes_favoured_attack_and_protection():
    table = fight("o", "set leader-favoured-1.Orcs yes", "set minion-favoured-protection.Orcs yes")
    assert throws.open_throw(table.after("defend Ann leader").state).terms.favour == 1
    assert throws.open_throw(table.after(MISS, "attack Ann", PIERCES).state).terms.favour == 1
    table = fight("o", "set favoured-protection.Ann yes", "defend Ann", PIERCES, "knockback no")
    assert throws.open_throw(table.state).terms.favour == 1


def test_heroes_see_their_own_virtues_on_a_roll_and_only_the_dice_of_a_fell_ability():
    def seen(*steps):
        return [each[:4] for each in map(astuple, fight("o", *steps).at("Ann").sight.state.top.extras)]

    assert seen("power Ann Dodge on=attacked tn=2", "defend Ann") == [("Dodge", 0, 2, 0)]
    assert seen("power Orcs Slime on=attacked dice=-1 tn=2", "attack Ann") == [("Modifier", -1, 0, 0)]
    assert seen("power Orcs Fury on=attack dice=1", "defend Ann") == []


def test_a_leaderless_retinue_does_not_flee_between_volleys():
    assert pair(ORCS, "slay Orcs", "set round 2", "set volleys 2", "round")["retinues"] == ["Orcs"]


def test_icons_are_bought_one_at_a_time():
    table = fight("o", "wear Ann shield", "set seized.Ann yes", "!attack Ann weapon=sword", 'outcome "hit 7"')
    uses = ("heavy", "fend", "pierce", "thrust", "seize", "break-free")
    assert table.after(*(f"spend {use} more" for use in uses)).state.top.spent == uses


def test_the_rulings_that_a_save_begins_with():
    rules = tor().state.rules
    held = {"bows_fend_off", "rearward_limits", "one_attack_each", "one_advance", "command_thaws", "skirmish_pierces"}
    assert {name for name in rules.__struct_fields__ if getattr(rules, name)} == held
