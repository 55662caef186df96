"""Mixed minions, each shape of ability, Perilous areas and undertakings, by keys at 80x24."""

from evenings import COMPANY, ORCS, checked

from support import drive, saved

BESTIARY = """
[[adversary]]
name = "Reed Chief"
endurance = 9
hate = 4
armour = 1
attacks = ["Hook 2 4/14"]
abilities = [
    "Slippery: Spend 1 Hate when it is attacked, and the roll is Ill-favoured.",
    "Bounding: Spend 1 Hate to reach a hero in Rearward.",
    "Wail: Spend 1 Hate: all gain 2 Shadow (Dread).",
    "Venom: If its blow results in a Wound the hero is poisoned.",
]
[[adversary]]
name = "Mudlark"
endurance = 7
hate = 1
[[adversary]]
name = "Slinger"
endurance = 5
hate = 1
"""
ROLES = ("role Ann guide", "role Bo hunter", "role Cy look-out", "role Di scout")


def test_from_a_bestiary_to_a_fight_with_mixed_minions(path, tmp_path, monkeypatch):
    (tmp_path / "fen.toml").write_text(BESTIARY)
    monkeypatch.chdir(tmp_path)

    async def play(player):
        press = checked(player)
        await press("i i 'fen enter", "e confirm effects")
        await press("e", "4 to go", "Ill-favoured for 1 Hate")
        await press("y y y y", "All are confirmed")
        await press("P n 'Fen enter  r 1 'Foes enter 1 2 2 enter  f j 3 enter 3", minions_Foes=29, hate_Foes=6)
        await press("y P o", "All of them")
        await press("b s f f o o enter", "V at the Slinger")
        await press("V s 1", "●● 14 ●●◎ 11")
        await press("v a", hate_Foes=5)
        await press("0 y 0 y 0", "e Bounding", "z Wail")
        await press("e", "z Wail", hate_Foes=4)  # a second press must not wail
        await press("e", "e does nothing", hate_Foes=4)
        await press("y s 5 s 0", "severe poison", conditions_Ann=["poisoned"])
        await press("3 enter 6 enter", conditions_Ann=["wounded", "poisoned"], endurance_Ann=20, days_Ann=6)
        await press("t 2 j s 1", "cured", conditions_Ann=["wounded"])

    drive(saved(path, "tor", *COMPANY), play)


def test_a_re_roll_and_a_further_action_are_used_up(path):
    async def play(player):
        press = checked(player)
        await press("enter", "with Luck")
        await press("0", "a Luck: roll again, once a fight")
        await press("a 0", "Bo attacks", asks=None)
        await press("e y 0", "Bo may act again")
        await press("y 0 t y 0", asks=None)
        assert "Haste" not in "".join(player.lines[-4:])

    gifts = ("power Ann Luck on=attack does=reroll limit=fight", "power Bo Haste does=again limit=session")
    drive(saved(path, "tor", *COMPANY[:2], ORCS, *gifts, "stance Ann forward", "stance Bo open"), play)


def test_a_perilous_area_and_a_fellowship_focus(path):
    async def play(player):
        press = checked(player)
        await press("2 g f 3", focus_Bo="Cy")
        await press("C j j 9 enter  p 2 down 2 enter", "Peril 2 at hex 2")
        await press("'766 enter", "1 event of Peril to come", journey_left=7)
        await press("3 enter e enter  m s 2", roll_dice=4)
        await press("0 5 enter", "Whom does it befall?", shadow_Bo=1, journey_left=7)
        await press("1 enter 9 enter 0", "Marching test", fatigue_Ann=4, journey_left=7)

    drive(saved(path, "tor", *COMPANY, *ROLES), play)


def test_the_undertakings_of_yule(path):
    async def play(player):
        press = checked(player)
        await press("C f down down space enter  v 1 6 3", "What is the song called?")
        await press("'The_Road enter  v 1 8 'Dori enter 4 enter  1 w", "Dori, 4 experience", points_adventure_Ann=2)
        await press("escape v 2 9 1 'Wary enter", "now Wary, and no longer Bold")
        await press("v 3 1 'A_troll enter  v 4 2 'A_map enter  C w", "Rumour: A troll", "Patron: A map")
        await press("escape v 4", "Di has had one")
        await press("escape C j j 5 enter  C o", "Ann: A song")
        await press("s 1", "Ann ignores Weariness")

    purse = ("set calling.Ann Champion", "set treasure.Ann 9", "set points.adventure.Ann 6", "set features.Bo Bold")
    drive(saved(path, "tor", *COMPANY, *ROLES, *purse), play)


def test_using_one_ability_moves_no_other_to_its_key(path):
    async def play(player):
        press = checked(player)
        await press("enter a", "b Dodge", hate_Orcs=2)
        await press("b", hate_Orcs=1, roll_target=17)

    gifts = ("power Orcs Duck on=attacked cost=1 dice=-1", "power Orcs Dodge on=attacked cost=1 tn=2")
    drive(saved(path, "tor", COMPANY[0], ORCS, *gifts, "stance Ann open"), play)
