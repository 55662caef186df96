"""The built-in tables, against the figures of the core rules."""

import pytest

from redbook.rules.tor.content import gear
from redbook.rules.tor.content.statistics import Strike
from support import Table

HERO = "hero Ann strength=6 heart=5 wits=3 endurance=30 parry=10"
ORCS = 'retinue Orcs leader=50 armour=1 attacks="Blade 1 1/16"'


@pytest.mark.parametrize(
    ("weapon", "proficiency", "damage", "injury", "load", "heavy"),
    [
        ("dagger", "brawling", 2, 14, 0, 6),
        ("cudgel", "brawling", 3, 12, 0, 6),
        ("club", "brawling", 4, 14, 1, 6),
        ("short-sword", "swords", 3, 16, 1, 6),
        ("sword", "swords", 4, 16, 2, 6),
        ("long-sword", "swords", 5, 16, 3, 6),
        ("long-sword two-handed", "swords", 5, 18, 3, 7),
        ("short-spear", "spears", 3, 14, 2, 6),
        ("spear", "spears", 4, 14, 3, 6),
        ("spear two-handed", "spears", 4, 16, 3, 7),
        ("great-spear", "spears", 5, 16, 4, 7),
        ("axe", "axes", 5, 18, 2, 6),
        ("long-hafted-axe", "axes", 6, 18, 3, 6),
        ("long-hafted-axe two-handed", "axes", 6, 20, 3, 7),
        ("great-axe", "axes", 7, 20, 4, 7),
        ("mattock", "axes", 7, 18, 3, 7),
        ("bow", "bows", 3, 14, 2, 6),
        ("great-bow", "bows", 4, 16, 4, 6),
    ],
)
def test_weapons(weapon, proficiency, damage, injury, load, heavy):
    table = Table("tor", f'{HERO} weapon={weapon.split()[0]} skills="{proficiency} 1"', ORCS, f"draw Ann {weapon}")
    table.do("attack Ann", "dice 10:6", "spend heavy")
    assert table["leader.Orcs", "roll.target", "load.Ann"] == (50 - damage - heavy, injury, load)


@pytest.mark.parametrize(
    ("piece", "protection", "parry", "load"),
    [
        ("leather-shirt", 1, 0, 3),
        ("leather-corslet", 2, 0, 6),
        ("mail-shirt", 3, 0, 9),
        ("coat-of-mail", 4, 0, 12),
        ("coat-of-mail rewards=cunning-make", 4, 0, 10),
        ("helm", 1, 0, 4),
        ("buckler", 0, 1, 2),
        ("shield dwarf", 0, 2, 4),
        ("great-shield", 0, 3, 6),
        ("great-shield rewards=reinforced", 0, 4, 6),
    ],
)
def test_armour_and_shields(piece, protection, parry, load):
    table = Table("tor", f"{HERO} protection=0", ORCS, f"wear Ann {piece}", "defend Ann")
    assert table["roll.target", "load.Ann"] == (10 + parry, load)
    assert table.do("dice E:1", "knockback no") and table["roll.dice"] == protection


@pytest.mark.parametrize(
    ("culture", "endurance", "hope", "parry"),
    [
        ("barding", 20, 8, 12),
        ("elf", 20, 8, 12),
        ("dwarf", 22, 8, 10),
        ("hobbit", 18, 10, 12),
        ("bree", 20, 10, 10),
        ("ranger", 20, 6, 14),
    ],
)
def test_cultures(culture, endurance, hope, parry):
    table = Table("tor", f"hero Ann culture={culture} strength=6 heart=5 wits=3", ORCS, "defend Ann")
    assert table["endurance.Ann", "hope.Ann", "roll.target"] == (6 + endurance, 5 + hope, 3 + parry)


@pytest.mark.parametrize(
    ("target", "skills"),
    [
        (14, "awe athletics awareness hunting song craft"),
        (15, "enhearten travel insight healing courtesy battle valour"),
        (17, "persuade stealth scan explore riddle lore wisdom"),
    ],
)
def test_the_attribute_of_each_skill(target, skills):
    for skill in skills.split():
        assert Table("tor", HERO, f"roll Ann {skill}", "figure 1")["roll.target"] == target


def test_a_target_number_entered_as_a_rating_is_pointed_out():
    assert "Strength 14: taken as the rating" in Table("tor").do("hero Ann strength=14 heart=7")


def test_attacks_as_a_book_prints_them():
    assert gear.read_strikes("2-handed axe 3 (5/18, Break Shield, Seize), Bite 2d (4/–).") == (
        Strike("2-handed axe", 3, 5, 18, ("break-shield", "seize")),
        Strike("Bite", 2, 4, 0),
    )


def test_a_missile_is_known_by_a_whole_word():
    assert all(map(gear.looks_ranged, ["Crossbow", "Bow of horn", "Black arrows", "Throwing axe", "Sling"]))
    assert not any(map(gear.looks_ranged, ["Barrow-blade", "Narrow sword", "Elbow", "Spear"]))
