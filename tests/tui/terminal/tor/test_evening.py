"""A whole evening by keys at 80x24, and what the commonest entries cost."""

from evenings import COMPANY, ORCS, checked

from support import drive, saved


def test_an_evening_and_the_next_week(path):
    async def evening(player):
        press = checked(player)
        await press("P p 'The_ford enter", encounters=["The ford"], retinues=[])
        await press("C j g 1 h 2 l 3 s 4 j 5 enter", "Journey", "Marching test", journey_left=5)
        await press("'744 enter", "Scout", journey_left=2)
        await press("1 enter", "What befalls Di", "Joyful Sight")
        await press("5 enter", "Mishap")
        await press("0", "Fatigue 3", fatigue_Ann=2, fatigue_Di=3)
        await press("'744 enter  '746 enter 0 0 '744 enter", "Arrived", journey_days=6, fatigue_Ann=0, fatigue_Di=2)
        await press("C c r 3 2", "Council", "Chance", council_left=None)
        await press("r 1 c '746 enter", council_left=4)
        await press("r 2 p '766 enter", "Success", council_result="success")
        await press("P 1", "Objectives", retinues=["Orcs"])
        await press("s f f o o enter  a 1 '74441 enter", leader_Orcs=4)
        await press("enter '74441 enter", retinues=[])
        await press("v", result="victory")
        await press("C s", session=2, points_skill_Ann=3)

    async def next_week(player):
        press = checked(player)
        await press("C a 4", day=7, session=2, fatigue_Di=2, conditions_Di=["absent"])
        await press("C f enter", "Fellowship phase", "Ann 3 and 3", day=14, fatigue_Di=0)
        await press("P 1", conflict=2, leader_Orcs=8, conditions_Di=["absent"])

    drive(saved(path, "tor", *COMPANY, ORCS), evening)
    drive(path, next_week)


def test_a_shadow_point_takes_four_keys_and_an_ability_one(path):
    async def play(player):
        press = checked(player)
        await press("S 2 m 1", shadow_Bo=1)
        await press("A 5 1 enter")  # the suggestion is confirmed
        await press("d 1", "with Fury", roll_dice=2, hate_Orcs=3)
        await press("a", roll_dice=4, hate_Orcs=2)

    fury = 'ability Orcs "Fury. Spend 1 Hate to gain (2d) on its attack roll."'
    drive(saved(path, "tor", *COMPANY, ORCS, fury, "stance Ann open"), play)


def test_the_sheet_is_corrected_in_place(path):
    async def play(player):
        press = checked(player)
        await press("1 w", "Ann · Dwarf", "Enhearten", "Sword 4/16")
        await press("down 3 up f", "Awe ★")
        await press("up left - -", endurance_Ann=25)
        await press("enter 9 enter", "Enhearten", endurance_Ann=9)
        assert player.app.screen.state.hero("Ann").skills["awe"] == 3

    drive(saved(path, "tor", *COMPANY), play)
