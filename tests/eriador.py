"""A Company and its foes for the tests of The One Ring. Every attribute is 5, so each TN is 15."""

from screenless import Desk

NAMES = ("Ann", "Bo", "Cy", "Di", "Eo", "Fay")
RANKS = "travel 2, hunting 2, awareness 2, explore 2, courtesy 2, persuade 2, valour 2, wisdom 2, battle 2, awe 2"
SHEET = f'strength=5 heart=5 wits=5 endurance=25 hope=10 parry=15 protection=2 skills="{RANKS}, healing 2, song 2"'
ORCS = 'retinue Orcs leader=20 minions=3x12 hate=5 parry=1 armour=2 level=3 attacks="Blade 2 6/16; Bow 2 3/14"'
WARGS = 'retinue Wargs minions=2x9 hate=2 armour=1 level=4 attacks="Bite 2 3/14 seize"'
ROLES = ("role Ann guide", "role Ann hunter", "role Bo scout", "role Bo look-out")
PASS, GREAT, BEST, FAIL = "outcome success", "outcome great", "outcome extraordinary", "outcome failure"
PIERCES = 'outcome "hit, piercing"'
ROLL = ("roll.dice", "roll.target")


def tor(*commands):
    return Desk("tor", *commands)


def pair(*commands):
    """Ann and Bo, with no foe in sight."""
    return tor(f"hero Ann {SHEET}", f"hero Bo {SHEET}", *commands)


def fight(stances, *commands):
    """A hero for each letter, in that stance against the Orcs: a bow in Rearward, and otherwise a sword."""
    placed = [*zip(NAMES, stances, strict=False)]
    heroes = [f"hero {name} {SHEET} weapon={'bow' if s == 'r' else 'sword'} skill=2" for name, s in placed]
    return tor(*heroes, ORCS, *(f"stance {name} {s} Orcs" for name, s in placed if s != "-"), *commands)
