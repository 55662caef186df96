"""What the Loremaster knows, and what the heroes and spectators don't."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.core import offering
from redbook.rules.core.deeds import Says
from redbook.rules.tor.table import views
from redbook.saves.history import said
from seating import all_seen, assert_twins_look_alike, reachable, sight_of
from support import Table

SHEET = 'strength=6 heart=4 wits=4 endurance=28 hope=8 parry=14 protection=3 skill=2 skills="battle 2" shield=shield'
HEROES = [f"hero Ann weapon=sword {SHEET}", f"hero Bo weapon=spear {SHEET}"]
FIGURES = 'leader=20 minions=3x12 hate=5 parry=1 armour=2 level=3 attacks="Blade 2 5/16 pierce"'
OTHERS = ["Ann", "watch"]
PROBES = [
    "!dice 746",
    "!dice 7:4",
    "!outcome hit",
    "!auto",
    "!boost hate",
    "!spend pierce",
    "spend thrust",
    "!figure 2",
]
PROBES += ["!surge Orcs", "damage Orcs 5", "set hate.Orcs -5", "ability Troll x", "dismiss Tr", "reveal", "round"]


def fight(*commands, figures=FIGURES):
    return Table("tor", *HEROES, f"retinue Orcs {figures}", "stance Ann open Orcs", *commands)


def alike(one, other, seats=OTHERS):
    assert_twins_look_alike(one.game, one.state, other.state, seats, ["7:46", "hit", "x"], PROBES, tries=25)


def do(table, seat, line):
    sitting = table.game.seat(table.state, seat)
    table.state, events, _ = table.game.apply(table.state, line, None, sitting)
    return said(sitting.hears(events))


def asked(table, seat):
    return offering.question_for(table.game, sight_of(table.game, table.state, seat))


def heard(table, seat):
    return table.game.seat(table.state, seat).hears(table.events)


def test_each_hero_has_a_seat_unless_an_ally_or_named_like_another():
    table = fight("hero Cy ally", "hero Watch", "hero loremaster")
    assert [*table.game.seats(table.state)] == ["loremaster", "Ann", "Bo", "watch"]


def test_the_secret_purpose_is_the_loremasters():
    table = fight("secret Sound the horn")
    alike(table, fight("secret Wake the troll that sleeps under the bridge"))
    purposes = {seat: views.race(sight_of(table.game, table.state, seat)) for seat in ("loremaster", "Ann", None)}
    assert [race.enemy_purpose for race in purposes.values()] == ["Sound the horn", "", ""]
    assert all(race.secret for race in purposes.values()) and "horn" not in repr(table.events)
    assert (
        Says("Until the next key: Sound the horn") in reachable(table.game, sight_of(table.game, table.state)).values()
    )


@pytest.mark.parametrize(
    ("commands", "old", "new"),
    [
        ([], "leader=20 minions=3x12 hate=5", "leader=9 minions=3x30 hate=1 might=2"),
        (["attack Ann"], "parry=1 armour=2", "parry=3 armour=1"),
        (["attack Ann", "dice 8:66"], "parry=1 armour=2 level=3", "parry=2 armour=2 level=9"),
        (["attack Ann", "dice 8:66", "spend thrust"], "level=3", "level=3 might=3"),
        (["attack Ann", "outcome hit piercing"], "armour=2", "armour=4"),
        (["defend Ann hate"], "Blade 2 5/16 pierce", "Maul 4 7/20"),
        (["defend Ann", "outcome hit one six"], "Blade 2 5/16 pierce", "Maul 4 7/20 seize"),
        (["defend Ann", "outcome hit piercing"], "Blade 2 5/16", "Maul 4 5/20"),
        (["defend Ann", "outcome hit piercing", "knockback no"], "Blade 2 5/16", "Maul 4 5/20"),
    ],
    ids=["idle", "attack", "icons", "thrust", "armour", "defence", "special", "knockback", "protection"],
)
def test_the_foes_figures_show_at_no_step(commands, old, new):
    one, other = fight(*commands), fight(*commands, figures=FIGURES.replace(old, new))
    alike(one, other)
    assert heard(one, "Ann") == heard(other, "Ann")
    assert (
        all_seen(one.game, one.state, "loremaster")["panes"] != all_seen(one.game, other.state, "loremaster")["panes"]
    )


@pytest.mark.parametrize(
    "commands",
    [
        ["adversary SECRET level=3", "ability SECRET Hard: a thick hide"],
        ["adversary SECRET"],
        ["adversary SECRET", "adversary Troll", "ability Orcs SECRET", "dismiss SECRET"],
        ["ability Orcs SECRET. Spend 1 Hate to flee", 'hate Orcs "SECRET. Spend 1 Hate to flee"'],
        ["ability Orcs SECRET: hampers", "attack Ann", "modify SECRET dice=-1"],
        ["attack Ann", "modify SECRET tn=2"],
        ["defend Ann", "modify SECRET dice=2"],
    ],
)
def test_abilities_and_stat_blocks_are_confided(commands):
    one, other = (fight(*(line.replace("SECRET", name) for line in commands)) for name in ("Troll", "Wight"))
    if one.state != other.state:
        alike(one, other)
    assert "Troll" in said(heard(one, "loremaster"))
    assert all(heard(one, seat) == heard(other, seat) for seat in OTHERS)


def test_others_hear_no_statistic_in_the_log():
    table, told = Table("tor", HEROES[0]), {"Ann": "", "watch": "", "loremaster": ""}
    commands = ['retinue Orcs leader=87 minions=3x91 hate=73 parry=2 attacks="Blade 2 5/16"', "surge Orcs"]
    commands += ["set hate.Orcs 64", "attack Ann called", "dice 10:55", "figure 2", "dice 9:55", "defend Ann hate"]
    commands += ["!dice 1:11111", "set hate.Orcs 0", "!hate Orcs"]
    for command in commands:
        table.do(command)
        told = {seat: text + repr(heard(table, seat)) for seat, text in told.items()}
    for seat in OTHERS:
        seen = sight_of(table.game, table.state, seat).state
        for figure in ("87", "83", "91", "273", "73", "72", "64", "63", "18", "111", "Forced", "Rolled", "Armour"):
            assert figure not in told[seat] + repr(seen.retinues) + repr(seen.last)
        assert seen.retinues[0].number("minion") == 3
    assert all(text in told["loremaster"] for text in ("64, was 72", "3 Success dice", "no Hate is left"))


def test_a_hero_answers_every_question_of_an_attack_without_its_target_number():
    table = fight()
    do(table, "Ann", "attack Ann")
    assert asked(table, "Ann").prompt == "Ann: Feat die and 2d." and "TN 15" in asked(table, "loremaster").prompt
    assert not asked(table, "Bo").answers and not asked(table, "Bo").typed
    sight = sight_of(table.game, table.state, "Ann")
    assert table.game.table(sight.state)["roll.target"] is None and not views.roll(sight).chances
    assert table.game.preview(sight, "dice 746") is None
    with pytest.raises(Illegal, match="whoever plays Ann"):
        do(table, "Bo", "dice 746")
    with pytest.raises(Illegal, match="2 Success dice"):
        do(table, "Ann", "dice 7:4")
    assert "a hit with 2 icons" in do(table, "Ann", "dice 10:66")
    with pytest.raises(Invalid, match="for the Loremaster"):
        do(table, "Ann", "!spend thrust")
    do(table, "Ann", "spend fend")
    assert asked(table, "Ann").prompt == "Orcs: Protection, the Loremaster rolls." and asked(table, "loremaster").typed


def test_a_hero_answers_every_question_of_a_blow():
    table = fight("defend Ann", "dice 10:55")
    assert [answer.label for answer in asked(table, "Ann").answers] == ["stand and lose 5", "knocked back, lose 3"]
    do(table, "Ann", "knockback yes")
    assert asked(table, "Ann").prompt == "Ann: Protection, Feat die and 3d."
    assert "Wounded" in do(table, "Ann", "dice 1111") and "Severe" in do(table, "Ann", "dice 4")


def test_a_missing_figure_is_asked_of_whoever_knows_it():
    table = Table("tor", "hero Ann", "retinue Orcs", "defend Ann")
    assert asked(table, "Ann").prompt == "The Loremaster looks up a figure."
    with pytest.raises(Invalid, match="for the Loremaster"):
        do(table, "Ann", "!figure 2")
    do(table, "loremaster", "figure 2")
    assert asked(table, "Ann").prompt == "Ann: Parry without a shield?"
    assert "14" in do(table, "Ann", "figure 14") and table["asks"] == "dice"


def test_a_skill_roll_keeps_its_target_number_and_odds():
    table = fight("roll Ann battle")
    assert "TN 16" in asked(table, "Ann").prompt
    odds = [bool(views.roll(sight_of(table.game, table.state, seat)).chances) for seat in ("Ann", "Bo", "watch")]
    assert odds == [True, False, False]


def test_what_is_said_aloud_cannot_be_written_into_a_save():
    with pytest.raises(Invalid, match="screen"):
        fight().game.read_state({"screen": {"loss": 3}})


def test_stances_can_be_taken_by_menus_alone():
    table = fight("retinue Wargs")
    lines = reachable(table.game, sight_of(table.game, table.state, "Ann"))
    wanted = {"stance Ann forward Orcs", "stance Ann open Wargs", "stance Ann open Orcs alone=yes"}
    assert wanted <= lines.keys() and not any(str(line).startswith(("stance Bo", "surge")) for line in lines)
