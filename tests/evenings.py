"""Four heroes for The One Ring by keys, and a press that checks what it leads to."""

SKILLS = "travel 2, hunting 2, awareness 2, explore 2, courtesy 2, persuade 2, riddle 1, valour 1, wisdom 1"
COMPANY = [
    f'hero {name} culture={culture} strength=5 heart=5 wits=5 weapon=sword skill=2 armour=mail-shirt skills="{SKILLS}"'
    for name, culture in (("Ann", "dwarf"), ("Bo", "barding"), ("Cy", "ranger"), ("Di", "hobbit"))
]
ORCS = 'retinue Orcs leader=8 hate=3 parry=0 armour=1 level=3 attacks="Blade 2 4/14"'


def checked(player):
    async def press(keys, *seen, **expected):
        await player.press(keys)
        assert not player.app.screen.refusal and not player.cut_off(), player.text
        assert {key: player[key.replace("_", ".")] for key in expected} == expected, player.text
        assert all(text in player.text for text in seen), player.text

    return press
