"""Abilities that act, and encounters laid out ahead."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.tor.campaign import prospects
from redbook.rules.tor.content.abilities import Ability, named
from redbook.rules.tor.content.suggestions import suggest
from redbook.rules.tor.field import throws
from support import Table

FIELD = (
    'hero Ann culture=bree strength=5 heart=5 wits=5 weapon=sword skill=2 protection=2 skills="battle 2, valour 1"',
    'retinue Orcs leader=20 hate=2 armour=2 level=3 attacks="Blade 2 4/14"',
)


def field(*commands):
    return Table("tor", *FIELD, *commands)


def seen_by(table, name):
    return table.game.view(table.state, table.game.seat(table.state, name))


def test_a_standing_ability_needs_no_key_and_keeps_to_its_condition():
    table = field("power Ann Veteran on=skill when=battle dice=1", "roll Ann battle")
    assert table["roll.dice"] == 3
    table.do("cancel", "roll Ann valour")
    assert table["roll.dice"] == 1
    table.do("cancel", "power Ann Bold on=attack when=forward damage=2", "stance Ann forward", "attack Ann", "dice hit")
    assert table["leader.Orcs"] == 14


def test_a_paid_ability_counts_once_and_only_at_its_moment():
    table = field("power Orcs Hide on=protection cost=1 dice=2", "attack Ann")
    table.refuses("use Orcs Hide", Invalid, "protection")
    table.do('outcome "hit, piercing"', "use Orcs Hide")
    assert table["roll.dice", "hate.Orcs"] == (4, 1)
    table.refuses("use Orcs Hide", Invalid, "once")


def test_a_fell_ability_changes_a_heros_dice_without_being_named():
    table = field("power Orcs Slippery on=attacked dice=-1 ill-favoured", "power Orcs Dodge on=attacked cost=1 tn=2")
    table.do("attack Ann", "use Orcs Dodge")
    view = seen_by(table, "Ann")
    assert (throws.open_throw(view).dice, throws.open_throw(view).terms.favour) == (1, -1)
    assert "Slippery" not in repr(view) and "Dodge" not in repr(view)


def test_abilities_on_pools():
    table = field("power Orcs Sunlight on=round drive=-1", "power Orcs Knit on=round endurance=3", "damage Orcs 4")
    table.do("power Orcs Howl cost=1 dread=2", "use Orcs Howl", "dice miss", "round")
    assert table["shadow.Ann", "hate.Orcs", "leader.Orcs"] == (2, 0, 19) and table.state.retinue("Orcs").weary
    table.do("round")
    assert table["leader.Orcs"] == 20
    table.refuses("use Orcs Howl", Illegal, "no Hate")


@pytest.mark.parametrize(
    ("text", "ability"),
    [
        ("Fury. Spend 1 Hate to gain (1d) on an attack.", Ability("Fury", "attack", cost=1, dice=1)),
        ("Bark: spend one Resolve for +2d on a Protection roll", Ability("Bark", "protection", cost=1, dice=2)),
        ("Shy - It loses 1 Hate each round in sunlight.", Ability("Shy", "round", "sunlight", drive=-1)),
        ("Wail: Spend 1 Hate: all gain 2 Shadow (Dread).", Ability("Wail", cost=1, dread=2)),
        ("Keen Ears: Awareness rolls are Favoured.", Ability("Keen Ears", "skill", "awareness", favour=1)),
        ("Climber: It can walk on walls.", None),
    ],
)
def test_suggestions(text, ability):
    assert suggest(text) == ability


def test_a_name_is_never_cut_in_a_word():
    assert named("Mud Skin. It is hard to hold: -1d.") == ("Mud Skin", "It is hard to hold: -1d.")
    assert named("It slips away from anyone who has no light, " * 2)[0] == "It slips away"


def test_an_encounter_keeps_its_plans_and_secrets_and_can_be_reset():
    table = field("retinue Wargs", "cue 2 Howls retinue=Wargs", "cue escalation Smoke dice=-1", "secret Horn")
    table.do("purpose enemy Burn retinue=Orcs", "prepare Ford")
    assert table["retinues", "encounters"] == ([], ["Ford"]) and "Wargs" not in repr(seen_by(table, "watch"))
    table.do("begin Ford")
    assert table["retinues"] == ["Orcs"] and "Smoke" not in repr(seen_by(table, "Ann"))
    table.do("round", "objective Orcs +3", "damage Ann 9")
    assert table["retinues", "effects"] == (["Orcs", "Wargs"], ["Smoke"])
    table.refuses("begin Ford", Illegal, "not decided")
    table.do("reset", "reveal")
    assert table["retinues", "effects", "round", "endurance.Ann", "purpose.enemy"] == (["Orcs"], [], 1, 25, "Horn")
    assert table.state.retinue("Orcs").purpose == "Burn"


def test_slips_in_a_fight_are_warned_of_and_hate_can_be_gained():
    table = field("retinue Wargs", "hate Orcs +1", "stance Ann open Orcs", "defend Ann", "dice miss", "surge Orcs")
    assert table["hate.Orcs"] == 2 and "before the retinue attacks" in table.warnings[0]
    table.do("attack Ann Wargs")
    assert "engaged with Orcs" in table.warnings[0]


def test_a_secret_purpose_outlasts_its_conflict():
    assert field("secret Horn", "end victory", "conflict", "reveal")["purpose.enemy"] == "Horn"


def test_the_joint_race_is_that_of_so_many_more_rolls():
    """Two like heroes in the 3 rounds that are left are one hero in 6, as nothing is won by ending early."""
    bo = FIELD[0].replace("Ann", "Bo")
    state = field(bo, "objective Orcs +4", "prepare Late", "retinue Wargs", "objective Wargs +1", "prepare Early").state
    late, early = state.encounters
    skill, *alone = prospects.race(state, early, "Ann")
    assert prospects.joint_race(state, late, {"Ann": skill, "Bo": skill}) == pytest.approx(alone) and alone[0] > 0
