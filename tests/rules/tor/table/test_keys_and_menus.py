"""The keys and menus of the manual, as plain data."""

import pytest
from eriador import ORCS, PASS, ROLES, WARGS, fight, pair, tor

from redbook.rules.core.deeds import NOTHING, Says
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.state.library import Library, examples
from redbook.rules.tor.state.sheets import Hero
from redbook.rules.tor.table.library_menus import Shelf
from redbook.rules.tor.table.topics import FiguresOf, Page, SheetOf, Stances
from screenless import keys, listed, notes, row, rows

FORD = (ORCS, "prepare Ford")
HIDE = '"Hide: Spend 1 Hate to gain 2d on a Protection roll."'


def closed(menu):
    """The keys that keep their place but lead nowhere."""
    return "".join(deed.key for deed in menu.deeds if deed.intent == NOTHING and deed.why_not)


def boxes(menu):
    return "".join(deed.label[0] for deed in menu.deeds)


def test_the_keys():
    anyones = {"stances": "s: menu", "attack": "a: menu", "actions": "m: menu", "abilities": "A: menu"}
    anyones |= {"up": "+: objective company +1", "down": "-: objective company -1", "in-play": "I: page"}
    anyones |= {"chances": "O: menu", "hero-1": "1: menu @Ann", "hero-2": "2: menu @Bo"}
    menus = "defend d, surge g, work w, foe f, hate H, effect c, purpose p, hero h, retinue r, prepare i, battle b"
    his = {
        name: f"{key}: menu" for name, key in map(str.split, f"{menus}, campaign C, shadow S, encounters P".split(","))
    }
    his |= {"enemy-up": "]: objective enemy +1", "enemy-down": "[: objective enemy -1", "round": "t: round"}
    table = pair()
    assert {name: row(deed) for name, deed in table.deeds.items()} == anyones | {
        name: f"{deed} @loremaster" for name, deed in his.items()
    }
    assert table.press("I").topic == Page.IN_PLAY
    many = tor(*(f"hero H{n}" for n in range(10)))
    assert [many.deeds[f"hero-{n}"].key for n in (9, 10)] == ["9", ""] and keys(many.press("S")) == "c123456789"
    assert keys(many.after("retinue Mob").press("a")) == "123456789"
    assert [fight("o", *steps).deeds["actions"].label for steps in ([], ["attack Ann"])] == ["actions", "modify"]
    assert [tor(*steps).deeds["battle"].label for steps in ([], ["end victory"])] == ["battle", "rest, next conflict"]


@pytest.mark.parametrize(
    ("table", "bar"),
    [
        (lambda: tor(), "up round purpose hero retinue prepare battle campaign"),
        (lambda: tor("round"), "up round retinue prepare battle campaign"),
        (
            lambda: tor(ORCS, "objective Orcs +2"),
            "up round purpose hero retinue battle campaign enemy-up surge work foe",
        ),
        (
            lambda: pair(ORCS, "objective Orcs +3"),
            "up round retinue battle campaign enemy-up surge work foe effect stances",
        ),
        (lambda: fight("o"), "up round battle stances attack actions defend surge foe hate"),
        (lambda: fight("o", "attack Ann"), "actions hate chances"),
        (lambda: pair("odds no", "roll Ann awe"), "actions"),
        (lambda: fight("o", "end victory"), "battle campaign"),
        (lambda: pair("council 3"), "battle campaign shadow encounters"),
        (lambda: tor("draft Ford"), "up round purpose hero retinue prepare battle encounters"),
        (lambda: tor(*FORD), "up round purpose hero retinue prepare battle campaign encounters"),
    ],
)
def test_the_key_bar_follows_the_game(table, bar):
    assert table().key_bar == {*bar.split()}


def test_a_heros_menu():
    assert fight("dd").menu("1") == listed(
        "a: attack Ann | v: attack Ann called=yes | A: attack Ann ... | t: task Ann protect ? |"
        "y: task Ann hold-the-line |"
        "f: focus Ann | c: tactic Ann ... | m: move Ann ? | e: escape Ann | z: act Ann ? | n: menu | s: menu |"
        "k: roll Ann |"
        "w: page | g: menu | u: menu | x: menu",
        "Ann",
    )
    needy = ("set knocked-back.Ann yes", "drop Ann sword", "damage Bo 25", "set wounded.Bo yes", "set poison.Bo severe")
    more = {*fight("oo", *needy).menu("1")} - {*fight("oo").menu("1")}
    assert more == {*listed("r: recover Ann | h: aid Ann | j: cure Ann | p: recover Ann ? | b: carry Ann", "Ann")}
    assert fight("oo", *needy).words("carry Ann") == ["Bo"] and fight("oo", *needy).notes("aid Ann") == {"Bo": "0 days"}
    assert fight("-", WARGS).menu("1")[:2] == listed("a: attack Ann ? | v: attack Ann called=yes ?", "Ann")
    assert [any("-2d" in note for note in notes(fight(stance).press("1"))) for stance in "or"] == [True, False]


@pytest.mark.parametrize(
    ("steps", "open_keys"),
    [
        (["stance Ann rearward"], "avAtfcmeznskwgux"),
        (["slay Orcs"], "aAtfcmznskwgux"),
        ([WARGS, "stance Ann open Wargs"], "aAtfcmznskwgux"),
        (["volleys"], "avAznskwgux"),
        (["end victory", "set dying.Bo yes"], "hnskwgux"),
        (["end victory", "set wounded.Bo yes", "set dead.Bo yes"], "nskwgux"),
        (["set away.Bo yes"], "avAtfcmznskwgux"),
        (["damage Ann 25"], "wgux"),
        (["rout Orcs", "set ally.Ann yes"], "nskwgu"),
    ],
)
def test_a_heros_menu_has_only_what_applies(steps, open_keys):
    assert keys(fight("of", *steps).press("1")) == open_keys


def test_the_menus_behind_a_heros():
    table = fight("oo", "arm Ann spear", "role Ann guide")
    assert table.menu("1", "n") == listed(
        "draw Ann | draw Ann Spear two-handed | drop Ann | secondary Ann advance | secondary Ann retreat |"
        "secondary Ann locate"
    )
    assert table.menu("1", "g") == listed(
        "k: page | d: damage Ann | h: harm Ann ... @loremaster | w: arm Ann ... | a: wear Ann ... | v: menu | c: menu |"
        "f: menu | l: keep Ann @loremaster | o: dismiss Ann @loremaster"
    )
    assert table.menu("1", "g", "f") == ["1: bond Ann Ann", "2: bond Ann Bo", "0: bond Ann"]
    story = ["calling", "culture", "features", "flaws", "favoured", "poison", "heir", "heir-points"]
    assert table.menu("1", "g", "c") == [f"set {key}.Ann" for key in story]
    assert (table.press("1", "w").topic, table.press("1", "g", "k").topic) == (SheetOf("Ann"), FiguresOf("Ann"))
    columns = [" ".join(each[4:-4] for each in table.menu("1", "w", n)) for n in "1234"]
    assert columns == [
        "strength awe athletics awareness hunting song craft axes bows spears swords",
        "heart enhearten travel insight healing courtesy battle valour points.skill points.adventure treasure",
        "wits persuade stealth scan explore riddle lore wisdom parry protection age",
        "endurance max-endurance fatigue pack days hope max-hope shadow scars vigour shield",
    ]
    assert table.menu("1", "w", "5") == table.menu("1", "g") and notes(table.press("1", "w", "1"))[:2] == ["5", "2"]
    assert table.menu("1", "x") == listed(
        "f: hearten Ann | h: harden Ann | b: madness Ann | j: menu | s: nothing | t: nothing | u: nothing"
    )
    assert table.menu("1", "x", "j") == listed(
        "g: role Ann guide off=yes | h: role Ann hunter | l: role Ann look-out | s: role Ann scout"
    )
    assert boxes(table.press("1", "x", "j")) == "■□□□" and notes(table.press("1", "x"))[3] == "Guide"
    table = pair("fellowship", "undertake Ann write-a-song text=Lay occasion=combat", ORCS)
    assert table.menu("1", "x")[-3:] == ["s: sing", "t: train Ann", "u: menu"] and "o: sing" in table.menu("C")


def test_undertakings_ask_what_each_needs():
    table = pair("set calling.Bo Scholar", "fellowship")
    assert table.menu("v") == table.menu("C", "u") == ["1: menu @Ann", "2: menu @Bo"] and notes(table.press("v")) == [
        "",
        "Scholar",
    ]
    asked = "gather-rumours text=? | meet-patron text=? | ponder-maps | strengthen-fellowship |"
    asked += "study-magical-items text=? |"
    asked += (
        "write-a-song occasion=? text=? | heal-scars | raise-an-heir points=? text=? | recount-a-story instead=? text=?"
    )
    assert table.menu("v", "2") == [f"{n}: undertake Bo {what}" for n, what in enumerate(listed(asked), 1)]
    menu = table.press("1", "x", "u")
    assert [bool(deed.why_not) for deed in menu.deeds] == [False] * 6 + [True] * 3
    assert [note.startswith("free") for note in notes(menu)] == [False, False, True] + [False] * 6


def test_whose_actions_and_which_attack():
    assert [fight("fo", *steps).press("m").title for steps in ([], ["act Ann"])] == ["Ann", "Bo"]
    assert pair().menu("m") == ["menu", "menu"] and fight("fo").at("Bo").press("m").title == "Bo"
    assert fight("fo", "attack Ann").at("Bo").press("m").title == "Bo" and isinstance(tor().press("m"), Says)
    table = fight("fo", WARGS, "stance Bo open Wargs", "act Ann")
    assert table.menu("a") == [
        *listed("2: attack Bo Wargs | attack Bo Orcs | attack Bo Orcs called", "Bo"),
        *listed("1: attack Ann Orcs | attack Ann Orcs called | attack Ann Wargs", "Ann"),
    ]
    assert notes(table.press("a")) == [""] * 3 + ["has acted"] * 3 and len(table.at("Ann").menu("a")) == 3
    table = pair("adversary Rat", "adversary Bat", "muster Mob minions=Rat others=Bat")
    assert table.menu("a")[:2] == ["1: attack Ann Mob @Ann", "attack Ann Mob kind=Bat @Ann"]


def test_stances_without_the_editor():
    assert isinstance(tor().press("s"), Says)
    table = fight("o-", WARGS, "retinue Bats", "rout Bats")
    assert (table.press("s").topic, table.press("2", "s").topic) == (Stances(""), Stances("Bo"))
    assert rows(table.follow(table.press("s").otherwise).deeds) == ["1: menu @Ann", "2: menu @Bo"]
    four = [f"{stance[0]}: stance {{0}} {stance} {{1}}" for stance in ("forward", "open", "defensive", "rearward")]
    assert table.menu("s", "2") == [each.format("Bo", "Orcs") for each in four]
    assert table.menu("s", "1")[4:] == listed(
        "1: stance Ann open Orcs | 2: stance Ann open Wargs | 3: nothing | 0: stance Ann open unengaged=yes |"
        "a: stance Ann open Orcs alone=yes"
    )
    menu = table.after("stance Ann forward unengaged alone").menu("s", "1")
    assert menu[:4] == [each.format("Ann", "unengaged=yes alone=yes") for each in four]
    assert menu[4] == "1: stance Ann forward Orcs alone=yes" and menu[-1] == "a: stance Ann forward unengaged=yes"


def test_a_bare_name_leads_on_to_the_sheet_once():
    form, then = tor().press("h").intents
    assert form == "hero ..." and pair("hero Cy").follow(then).topic == SheetOf("Cy")
    assert (
        pair().follow(then)
        == tor("hero Cy", "hero Di").follow(then)
        == tor("hero Cy", "hero Di heart=3").follow(then)
        == NOTHING
    )


def test_modifying_the_open_roll():
    usual = listed(
        '+: modify "Advantage" dice=1 | -: modify "Hindrance" dice=-1 | m: modify ... | f: boost favoured |'
        "i: boost ill-favoured"
    )
    noted = (
        "ability Ann Brave:stout",
        "ability Orcs Slimy",
        "set flaws.Ann Idle",
        "set features.Ann Bold",
        "hero Cy",
        "bond Bo Ann",
    )
    table = fight("oo", *noted, "attack Ann")
    assert table.menu("m") == [*usual, "h: boost inspired", "1: modify Brave ...", "5: modify Slimy ..."]
    assert notes(table.press("m"))[4:7] == ["Idle", "+2d, Bold", "stout"]
    assert keys(table.after("cancel", "defend Ann").press("m")) == "+-mfi15" and notes(table.press("m"))[4] == ""
    assert keys(table.after("cancel", "roll Ann awe").press("m")) == "+-mfihs1"
    assert table.menu("m", "s") == ["1: support Ann", "2: support Bo", "3: support Cy"]
    assert notes(table.press("m", "s"))[1:] == ["+2d, has 2 in it", "+1d"]


def test_the_odds_in_full_need_a_roll_that_the_seat_may_weigh():
    assert fight("o", "attack Ann").press("O").topic == pair("roll Ann awe").at("Ann").press("O").topic == Page.ODDS
    assert "hidden" in pair("odds no", "roll Ann awe").press("O").text
    assert all("none is open" in table.press("O").text for table in (pair(), pair("harm Ann severe")))
    assert all(
        "this seat" in table.press("O").text
        for table in (fight("o", "attack Ann").at("Ann"), pair("roll Ann awe").at("Bo"))
    )


def test_the_enemys_menus():
    table = fight("or", f"ability Orcs {HIDE}", "power Orcs Howl dread=1 whom=opponent")
    assert table.menu("f") == listed(
        "g: surge Orcs | w: work Orcs | o: objective Orcs | a: menu | h: menu | s: slay Orcs | r: rout Orcs |"
        "d: damage Orcs ... |"
        "p: purpose enemy retinue=Orcs | P: purpose enemy retinue=Orcs hidden=yes | m: reinforce Orcs | n: menu |"
        "k: page"
    )
    assert (
        table.menu("H")
        == table.menu("f", "h")
        == listed("hate Orcs Hide | use Orcs Howl on=? | hate Orcs | set hate.Orcs")
    )
    assert [table.follow(table.deeds[verb].intent) for verb in ("surge", "work")] == ["surge Orcs", "work Orcs"]
    attacks = table.menu("d")
    assert attacks[:2] == ["1: defend Ann Orcs weapon=Blade leader", "defend Ann Orcs weapon=Blade minion"]
    assert attacks[2] == "2: defend Bo Orcs weapon=Bow leader" and attacks[-1] == "0: defend ..." and len(attacks) == 7
    assert notes(table.press("d"))[:3] == ["Blade 2 6/16", "Blade 2 6/16", "Bow 2 3/14"]
    table.do("adversary Rat", "slay Orcs", "retinue Mob leader=3")
    assert table.menu("g") == ["surge Orcs", "surge Mob"] and table.menu("H", 2) == ["hate Mob", "set hate.Mob"]
    assert {*table.menu("f", 1)} >= {"c: command Orcs", "j: reinforce Orcs kind=?"} and "s" not in keys(
        table.press("f", 1)
    )
    assert table.menu("f", 2, "a") == ["1: defend Ann Mob leader", "0: defend ..."] and notes(
        table.press("f", 2, "a")
    ) == ["", ""]
    assert "set hate.Mob @loremaster" in rows(table.follow(table.press("f", 2, "k").otherwise).deeds)
    assert "a" not in keys(tor(ORCS).press("f")) and isinstance(tor().press("f"), Says)


def test_the_conflicts_menus():
    table = pair(ORCS)
    assert table.menu("b") == listed(
        "b: menu | a: ambush ... | d: ambushed ... | v: volleys ? | p: menu | r: rest ... | e: end | l: menu |"
        "c: check ... | i: menu | s: menu"
    )
    assert table.menu("b", "b") == ["opening Ann", "opening Bo"] and table.menu("b", "p") == table.menu("p")
    assert keys(tor().press("b")) == "pelcis" and keys(fight("o", "round").press("b")) == "pelcis"
    assert keys(pair("opening Ann success").press("b")) == "advprelcis"
    assert fight("o", "set wounded.Ann yes", "end victory").menu("b")[:3] == ["n: conflict", "h: aid", "r: rest ..."]
    flipped = "defensive-per-foe yes | bows-fend-off no | rearward-limits no | one-attack-each no |"
    flipped += "one-advance no | command-thaws no |"
    flipped += "seize-per-hero yes | hate-of-all yes | count-oneself yes | skirmish-pierces no | short-campaign yes"
    assert (
        table.menu("b", "s") == [f"set rule.{each}" for each in listed(flipped)]
        and boxes(table.press("b", "s"))[:2] == "□■"
    )
    assert table.menu("p") == listed(
        "purpose company | purpose enemy | secret | nothing | nothing | set rule.screened yes"
    )
    assert table.after("purpose enemy Burn retinue=Orcs hidden").press("p", 4).text.endswith(": Orcs: Burn")
    assert table.after("secret Steal", "set rule.screened yes").menu("p")[3:] == [
        "menu",
        "reveal",
        "set rule.screened no",
    ]
    assert table.press("p", 4).text.endswith(": Steal; Orcs: Burn")
    assert (table.press("c"), table.press("r")) == ("effect ...", "retinue ...")
    assert (
        table.after("effect Mud").menu("c")
        == fight("o", "tactic Ann advantage", PASS).menu("c")
        == ["effect ...", "clear"]
    )
    assert table.after("adversary Rat").menu("r") == ["muster leader=? minions=? count=?", "retinue ...", "muster ..."]
    assert table.after("scene fire").menu("b", "l") == listed(
        "1: scene dark,fire | 2: scene sunlight,fire | 3: scene none | 4: scene fire,underground"
    )


def test_heroes_and_adversaries_from_files_and_the_library():
    table = tor("adversary Rat").at(memory=Library((Hero("Ann"),), (Foe(examples()[0].name, 2, parry=1, armour=3),)))
    assert table.menu("i") == listed(
        "i: page | p: page | b: page | l: menu | h: hero ... | c: hero ally=yes ... | a: adversary ... |"
        "m: muster ... |"
        "r: retinue ... | n: ability | e: menu | k: keep | f: menu | d: dismiss"
    )
    pages = [(Page.FILES, "import ..."), (Shelf.PASTE, "import ..."), (Shelf.BESTIARY, "muster ...")]
    assert [(table.press("i", key).topic, table.press("i", key).otherwise) for key in "ipb"] == pages
    assert table.menu("i", "l")[0] == "fetch Ann" and len(table.menu("i", "l")) == 1 + len(examples())
    assert table.menu("i", "f")[0] == "forget Ann"
    assert notes(table.press("i", "f")) == ["a hero", "Level 2, Might 1, Parry +1, Armour 3"]
    assert keys(tor().press("i")) == "iplhcarfd" and keys(pair().press("i")) == "iplhcarnekfd"
    assert isinstance(tor().press("i", "f"), Says) and pair("adversary Rat").words("keep") == ["Ann", "Bo", "Rat"]


def test_the_abilities_menus():
    assert pair().menu("A") == listed("1: menu | 2: menu | b: nothing | c: nothing | s: menu")
    table = fight("o", "adversary Rat", f"ability Orcs {HIDE}", "ability Orcs Tall", "power Orcs Howl dread=1")
    table.do(
        "power Orcs Sun on=round drive=-1", "power Ann Grit endurance=2", "power Ann Aim on=attack ill-favoured cost=1"
    )
    assert table.menu("A") == listed(
        "a: use Orcs Howl @loremaster | d: use Ann Grit @Ann | 1: menu | 2: menu | b: menu | c: menu | s: menu"
    )
    assert (
        table.menu("A", "2")
        == table.menu("f", "n")
        == listed(
            "a: use Orcs Howl @loremaster | 1: power Orcs Howl dread=1 ... | 2: power Orcs Sun on=round drive=-1 ... |"
            "3: power Orcs Hide on=protection cost=1 dice=2 ... | 4: power Orcs Tall ... | +: power Orcs ... |"
            "0: ability Orcs @loremaster"
        )
    )
    assert notes(table.press("A", "2"))[3:5] == ["to confirm: +2d for 1 Hate", "a reminder"]
    assert table.menu("A", "b", 1) == ["+: power Rat ...", "0: ability Rat @loremaster"]
    assert table.menu("A", "c") == listed(
        "y: confirm Orcs Hide; menu | c: power Orcs Hide on=protection cost=1 dice=2 ...; menu | n: menu"
    )
    assert table.press("A", "c").title == "Orcs · 1 to go" and "1 ability stays" in table.press("A", "c", "n").text
    again = table.press("A", "c", "y").intents[1]
    assert table.after("confirm Orcs Hide").follow(again).text == "All are confirmed."
    assert table.at("Ann").menu("A") == listed(
        "a: use Ann Grit @Ann | 1: power Ann Grit endurance=2 ... |"
        "2: power Ann Aim on=attack cost=1 ill-favoured ... | +: power Ann ..."
    )
    table = fight("ooo", *(f"ability {who} {HIDE}" for who in ("Ann", "Bo", "Cy")))
    assert table.press("A", "c").title.startswith("Ann, Bo and Cy")
    assert table.after(f"ability Orcs {HIDE}").press("A", "c").title.startswith("Ann, Bo and 2 others")


def test_between_fights():
    assert pair().menu("C") == listed(
        "j: menu | c: menu | e: menu | g: abandon | r: rest ... | h: hearten |"
        "b: set fellowship-spent +1 | d: wait | a: menu | s: session | f: fellowship ... |"
        "t: nothing | u: nothing | o: nothing | w: nothing | p: harm ..."
    )
    table = pair(
        "absent Bo",
        "fellowship yule",
        "undertake Ann gather-rumours text=Trolls",
        "undertake Bo meet-patron text=Balin",
    )
    assert table.menu("C")[10:13] == ["f: adventure", "t: train", "u: menu"] and closed(table.press("C")) == "o"
    assert [table.press("C", "w", n).text for n in (1, 2)] == ["Patron: Balin", "Rumour: Trolls"]
    assert table.menu("C", "a") == ["1: absent Ann", "2: absent Bo back=yes"] and notes(table.press("C", "a")) == [
        "",
        "is back",
    ]
    assert all(isinstance(tor().press(*path), Says) for path in ("Cj", "Ca", "S"))


def test_a_councils_printing_is_asked_once_and_its_rolls_show_their_chance():
    assert pair().menu("C", "c") == ["r: menu", "f: menu"]
    assert pair().menu("C", "c", "f") == [f"{n}: council {n} limit=fixed audience=?" for n in (3, 6, 9)]
    assert pair().menu("C", "e", "r") == [f"{n}: endeavour {n} limit=resistance ..." for n in (3, 6, 9)]
    assert pair("set fixed-limits no").menu("C", "e") == [f"{n}: endeavour {n} ..." for n in (3, 6, 9)]
    table = pair("set awe.Ann 0", "set courtesy.Ann 1", "set riddle.Ann 1", "hero Cy", "absent Bo", "council 3")
    assert table.menu("r") == ["1: menu @Ann", "2: nothing @Bo", "3: menu @Cy"]
    assert notes(table.press("r"))[0].startswith("Courtesy 1d 12%, Riddle")  # the rune, or 15 on 3 of 72 throws
    assert table.menu("r", "1") == listed("a: roll Ann awe | c: roll Ann courtesy | r: roll Ann riddle | o: roll Ann")
    assert notes(table.press("r", "1"))[0] == "0d 8%" and notes(table.press("r", "3"))[0] == ""
    assert notes(table.after("odds no").press("r", "1"))[0] == "0d"
    skills = ("enhearten", "insight", "persuade", "riddle", "song")
    assert table.after("roll Ann awe", PASS).menu("r", "1")[:5] == [f"{skill[0]}: roll Ann {skill}" for skill in skills]
    assert pair("endeavour 3").press("r", "2") == "roll Bo" and isinstance(tor("council 3").press("r"), Says)


def test_a_journeys_menu_starts_on_the_first_empty_role():
    table = pair("role Ann guide", "role Ann hunter")
    menu = table.press("C", "j")
    assert rows(menu.deeds) == listed("g: menu | h: menu | l: menu | s: menu | j: nothing | p: nothing")
    assert menu.at == 2 and notes(menu)[:3] == ["Ann", "Ann", "none"]
    assert table.menu("C", "j", "h") == ["1: role Ann hunter off=yes; menu", "2: role Bo hunter; menu"]
    assert (
        notes(table.press("C", "j", "h")) == ["Hunting 2d, Guide, Hunter", "Hunting 2d"]
        and boxes(table.press("C", "j", "h")) == "■□"
    )
    assert table.after(*ROLES).menu("C", "j")[4:] == ["j: journey ...", "p: nothing"] and table.press("C", "j").at == 4
    assert table.after("journey 9", "cancel").menu("C", "j")[4:] == ["j: onward ...", "p: peril ..."]


def test_shadow_for_all_or_one():
    table = pair("set shadow.Bo 2", "set scars.Bo 1")
    assert table.menu("S") == ["c: menu", "1: menu", "2: menu"] and notes(table.press("S"))[2] == "Shadow 3"
    assert keys(table.press("S", "c")) == "dgsm" and notes(table.press("S", "c")) == [
        "Valour",
        "Wisdom",
        "Wisdom",
        "no test",
    ]
    assert table.menu("S", "2")[4:] == ["h: harden Bo", "b: madness Bo"]
    assert table.menu("S", "c", "d") == [f"{n}: shadow {n} dread" for n in range(1, 7)]
    assert table.menu("S", "2", "m")[5:] == ["6: shadow 6 misdeed Bo", "s: shadow 4 misdeed Bo scar=yes"]


def test_prepared_encounters():
    assert closed(tor().press("P")) == "boetpd" and closed(tor(ORCS).press("P")) == "boetd"
    assert "p: prepare" in tor(ORCS).menu("P") and "r: reset" in tor().menu("P")
    table = pair(*FORD, "draft Hill", "cue climax Horns")
    assert table.menu("P") == listed(
        "1: begin Ford | b: begin | o: menu | n: draft | e: menu | c: cue ... | t: uncue | s: menu |"
        "p: prepare Hill | r: scrap | d: menu"
    )
    assert table.press("P", "e") == "draft Ford" and table.menu("P", "d") == ["nothing", "discard Ford"]
    assert table.menu("P", "o") == ["nothing"] * 3 + ["b: begin Ford"] and "round 7" in table.press("P", "o").about
    assert table.after("prepare Hill").menu("P", "o", 2)[-1] == "b: begin Hill" and table.menu("P", "e") == [
        "draft Ford",
        "draft Hill",
    ]
    assert isinstance(table.after("odds no").press("P", "o"), Says)
