"""Two phones and the terminal play a stretch of each game, through a dropped connection and a restart."""

from playwright.async_api import expect

from support import accepted_commands

TABLET = (1024, 768)


def test_war_of_the_ring(evening):
    async def play(table):
        free, shadow = await table.join("free"), await table.join("shadow", "dark")
        await free.tap("Note cards", "Athelas", "Close")
        await free.sees("Athelas", "#hand")
        free.taps = 0
        await free.tap("Move")
        await free.sees("Waiting for Shadow", "#ask")
        await shadow.sees("Your turn", "#ask")
        await shadow.tap("2", "No success")
        assert table["progress", "asks"] == (1, None) and free.taps + shadow.taps == 3

        shadow.taps = 0
        await shadow.tap("Map", "@barad-dur", "@gorgoroth")
        assert table["army.gorgoroth", "army.barad-dur"] == (["sauron:7/1/1"], []) and shadow.taps == 3

        await shadow.offline()
        await shadow.is_out_of_touch()
        await table.terminal.press("m")
        await shadow.offline(False)
        await shadow.tap("5", "1")
        await shadow.audit()
        await table.restart(free, shadow)
        await shadow.tap("Enter", "3")
        await free.sees("Ring destroyed", "#decision")
        await expect(shadow.page.locator("#decision")).to_be_empty()
        await free.audit_every_tab()
        await free.tap("Take 3 Corruption")
        assert table.commands[-4:] == ["move", "dice 51", "tile 3", "take"] and table["corruption"] == 3
        assert "Athelas" not in await shadow.page.content()
        screen = await table.watch("Corruption 3")
        assert (await screen.page.locator(".land").bounding_box())["width"] > 900

    evening(play, "wotr", "board on")


def test_a_battle_on_the_map(evening):
    async def play(table):
        free, shadow = await table.join("free", "dark", TABLET), await table.join("shadow")
        await shadow.tap("Map", "@north-ithilien")
        await expect(shadow.button("Attack Osgiliath")).to_contain_text("% to win")
        await expect(shadow.page.locator("polygon.target, polygon.attack")).to_have_count(6)
        await shadow.audit()
        await shadow.tap("@osgiliath", "Hits", "1")
        await free.tap("Hits", "2")
        await free.sees("Attacker wins", "#counsel")
        await free.audit()
        await shadow.audit()
        assert table.commands[-3:] == ["attack north-ithilien osgiliath", "hits 1", "hits 2"]

    evening(play, "wotr", "board on", "advance sauron", "march minas-morgul north-ithilien")


def test_a_television_fits_a_crowded_battle_beside_the_map(evening):
    async def play(table):
        screen = await table.watch("Attacker wins")
        await screen.sees("Deadly Strife")

    evening(play, "wotr", *accepted_commands("events-recorded-game")[:66])


def test_the_one_ring(evening):
    async def play(table):
        master, beli = await table.join("loremaster", "dark"), await table.join("Beli")
        await master.sees("Wake the troll")
        await beli.sees("a secret purpose")
        await beli.tap("No stance", "Forward")
        await beli.tap("Act", "Attack$", "Hope", "7", "4")
        await table.restart(master, beli)
        await beli.audit()
        await beli.tap("5", "3", "1", "Enter")
        assert table.commands[-3:] == ["attack Beli", "boost hope", "dice 7:4531"]
        await beli.sees("9/10", "#hero")

        await master.offline()
        await master.is_out_of_touch()
        await table.terminal.press("+")
        await master.offline(False)
        await master.sees("Company 1", "#head")
        await master.audit()
        await beli.audit_every_tab()
        assert "Wake the troll" not in await beli.page.content()
        await table.watch("Goblins")

    hero = "hero Beli strength=6 heart=4 wits=4 endurance=26 hope=10 weapon=axe skill=2"
    evening(play, "tor", hero, "secret Wake the troll", "fetch Ditch Goblin", "muster Goblins minions=ditch count=3")


def test_sid_s_war(evening):
    async def play(table):
        companions, mordor = await table.join("companions"), await table.join("mordor", "dark")
        await companions.tap("Choose the Ringbearer")
        await table.restart(companions, mordor)
        await companions.tap("Hobbits 2")
        await companions.sees("Hobbits 2 your secret", "#ring")
        await mordor.sees("the bearer is secret", "#ring")
        assert "your secret" not in table.terminal.text

        await mordor.offline()
        await mordor.is_out_of_touch()
        await mordor.touch(mordor.button("4"))
        await mordor.sees("Not through yet")
        await mordor.offline(False)
        await mordor.at_rest()
        await table.terminal.press("3")
        assert table.commands[-2:] == ["reinforce mordor 4", "reinforce allies 3"]
        await table.terminal.press("':!combat_aragorn_nazgul enter")
        await mordor.tap("6", "1", "Enter")
        await companions.sees("Total", "#attacker")
        await mordor.audit_every_tab()
        await table.watch("Strongholds")

    evening(play, "hott", "rate aragorn hero", "rate nazgul flyer")


def test_five_armies(evening):
    async def play(table):
        free, shadow = await table.join("free", "dark"), await table.join("shadow")
        await shadow.tap("6", "6", "1", "Enter")
        await free.offline()
        await free.is_out_of_touch()
        await table.terminal.press("0")
        await free.offline(False)
        await table.restart(free, shadow)
        await free.sees("2 hits", "#fight")
        await free.tap("Take it")
        assert table.commands[-3:] == ["dice 661", "hits 0", "take"]
        await shadow.audit_every_tab()
        await free.audit()
        await table.watch("Attacker wins")

    evening(play, "bofa", "battle 3/0/0/0 3/0/0/0")


def test_two_towers(evening):
    async def play(table):
        ann, bob = await table.join("Ann"), await table.join("Bob", "dark")
        await ann.tap("City", *["Tiles: one more"] * 3, "Bob: one more")
        await ann.sees("3 × 2 = 6", ".foreseen")
        await bob.offline()
        await bob.is_out_of_touch()
        await table.terminal.press("r 4 space 1 enter")
        await bob.offline(False)
        await bob.sees("4 Ann", "#scores")
        await table.restart(ann, bob)
        await ann.audit()
        await ann.tap("Pennants: one more", "Score")
        assert table["score.Ann", "score.Bob"] == (4, 8)
        await bob.audit_every_tab()
        await table.watch("8 Bob")

    evening(play, "towers", "players Ann Bob")
