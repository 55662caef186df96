"""Rest, the calendar, Shadow, training and undertakings."""

import pytest
from eriador import BEST, FAIL, GREAT, ORCS, PASS, ROLES, SHEET, fight, pair, tor

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Began
from redbook.rules.tor.field import throws

HURT = ("set endurance.Ann 4", "set wounded.Ann yes", "set days.Ann 3")
SONG = ("fellowship", "undertake Ann write-a-song text=Lay occasion={}")


def chapters(table):
    return [event.chapter for event in table.happened(Began)]


def test_days_mend_a_wound_and_give_another_try_at_first_aid():
    table = pair(*HURT, "set first-aid.Ann failed")
    assert table.changes("wait 1") == {"campaign.day": 2, "Ann.days": 2, "Ann.first_aid": None}
    assert table.after("set first-aid.Ann given").changes("wait 1") == {"campaign.day": 3, "Ann.days": 1}
    assert table.changes("wait 5") == {"campaign.day": 8, "Ann.days": 0, "Ann.wounded": False, "Ann.first_aid": None}
    assert pair(*HURT, "set dying.Ann yes").changes("wait 1") == {"campaign.day": 2}
    fight("o").refuses("wait 1", Illegal, "fight")


def test_nights_of_rest():
    table = pair(*HURT, "set hope.Ann 0", "set fatigue.Bo 3", "set first-aid.Ann failed")
    night = {"campaign.day": 2, "campaign.resting": True, "Ann.endurance": 9, "Ann.days": 2, "Ann.hope": 1}
    assert table.changes("rest long") == night | {"Ann.first_aid": None}
    assert table.said == "A long rest. Ann: Endurance 9, Hope 1."
    mended = {"campaign.day": 4, "Ann.endurance": 19, "Ann.days": 0, "Ann.wounded": False, "Bo.fatigue": 1}
    assert table.changes("rest long days=2 safe") == mended
    assert table.said == "2 nights of rest. Ann: Endurance 19, the Wound is mended. Bo: Endurance 25, Fatigue 1."
    assert table.changes("rest short days=3") == {"Ann.endurance": 24, "campaign.short_rest": 4} and not table.warnings
    assert table.after("rest short").warnings and not table.after("rest long", "rest short").warnings
    assert pair(*HURT, "set first-aid.Ann given", "rest long").state.hero("Ann").first_aid == "given"
    assert pair("damage Ann 25").changes("rest hour") == {"Ann.endurance": 1}
    assert "by hand" in tor("hero Ann endurance=9", "damage Ann 1", "rest short").said
    assert "by hand" not in tor("hero Ann endurance=9", "rest short").said


def test_a_rest_on_the_road_sheds_no_fatigue_and_counts_no_day():
    table = pair(*ROLES, *HURT, "journey 9", "cancel")
    table.refuses("rest long safe", Illegal, "journey")
    assert table.changes("rest long") == {"Ann.endurance": 9, "campaign.resting": True}
    assert not table.after("rest short", "rest short").warnings
    assert table.changes("onward") == {"campaign.resting": False}


def test_the_dying_are_offered_healing_before_a_rest():
    table = pair("damage Ann 25", "set dying.Ann yes")
    assert table.refuses("rest hour", Illegal).first.command == "aid Bo Ann"
    assert table.changes("!rest hour") == {"Ann.dying": False, "Ann.dead": True} and "Ann dies" in table.said
    table.refuses("aid Bo Ann", Illegal, "dead")


@pytest.mark.parametrize(
    ("degree", "dice", "left"),
    [("moderate", "3,9", 16), ("severe", "7", 18), ("grievous", "3,9", 22), ("severe", "e", 0), ("severe", "g", 25)],
)
def test_harm_costs_a_feat_die(degree, dice, left):
    table = pair(f"harm Ann {degree}")
    assert table.question.prompt.startswith(f"Ann: {degree} harm: ") and table.offers == ["space: auto"]
    assert table.after(f"dice {dice}")["endurance.Ann", "conditions.Bo", "asks"] == (left, [], None)
    assert "table counts" in tor("hero Ann", "harm Ann severe", "dice 4").said


def test_poison_is_rolled_each_day_and_gives_no_rest():
    table = pair("set hope.Ann 0", "harm Ann severe poison", "dice 5", "harm Ann severe", "dice g")
    assert "poisoned" in table["conditions.Ann"] and "poisoned" in table.reminders
    assert table.after("rest short")["endurance.Ann", "asks"] == (20, None) and "no rest" in table.said
    assert table.after("rest long days=2", "dice 1", "dice 2")["endurance.Ann", "hope.Ann", "asks"] == (17, 0, None)
    assert table.after("harm Ann moderate poison", "dice 1").state.hero("Ann").poison == "severe"
    assert table.after("wait 9").changes("dice g") == {"Ann.poison": None} and table["asks"] is None
    assert pair("set poison.Ann severe", "absent Ann", "wait 1")["asks"] is None


@pytest.mark.parametrize(("degree", "dice"), [("moderate", 2), ("severe", 1), ("grievous", 0)])
def test_a_cure_is_harder_for_worse_poison(degree, dice):
    table = pair(f"set poison.Ann {degree}")
    assert table.notes("cure Bo") == {"Ann": degree}
    table.refuses("cure Ann Bo", Illegal, "not poisoned")
    assert table.after("cure Bo Ann")["roll.dice", "roll.target"] == (dice, 15) and table.changes(FAIL) == {}
    assert table.changes("cure Bo Ann hope", PASS) == {"Ann.poison": None, "Bo.hope": 9}


def test_fellowship_is_a_point_a_hero_and_buys_hope():
    table = pair("hero Cy culture=bree", "hero Di ally", "hero Eo", "set dead.Eo yes", "set hope.Ann 8")
    assert table["fellowship"] == 4 and table.after("set fellowship-bonus 1")["fellowship"] == 5
    table.refuses("hearten Ann 3", Illegal, "lacks 2")
    assert table.changes("hearten Ann") == {"Ann.hope": 9, "campaign.fellowship_spent": 1}
    assert table.changes("hearten Cy 4") == {"campaign.fellowship_spent": 5}
    table.refuses("hearten Ann", Illegal, "0 Fellowship")
    assert table.after("!hearten Ann")["fellowship"] == 0
    fight("o", "set hope.Ann 1").refuses("hearten Ann", Illegal, "rest")


def test_a_session_pays_those_present_and_clears_a_decided_field():
    table = pair("set fellowship-spent 1", "absent Bo", "hero Cy ally")
    paid = {"Ann.skill_points": 3, "Ann.adventure_points": 3, "campaign.session": 2, "campaign.fellowship_spent": 0}
    assert table.changes("session") == paid and chapters(table) == ["Session 2"] and "for Ann" in table.said
    assert table.after("absent Bo back", "session points=4")["points.skill.Ann", "points.adventure.Bo"] == (7, 4)
    assert fight("o", "session")["conflict", "retinues"] == (1, ["Orcs"])
    table = fight("o", "secret Theft", "end victory", "session")
    assert table["conflict", "retinues", "stance.Ann"] == (2, [], None) and table.state.secret_purpose
    assert pair("endeavour 3", "abandon", "session").state.campaign.venture is None
    assert fight("o").changes("absent Ann") == {"Ann.absent": True, "Ann.stance": None, "Ann.target": ""}


@pytest.mark.parametrize(
    ("culture", "hope", "shadow"),
    [("Bree", 6, 1), ("Ranger", 4, 1), ("Elf", 6, 3), ("Lindon", 6, 3), ("Wood-elf", 6, 1)],
)
def test_spiritual_recovery(culture, hope, shadow):
    table = pair(f"set culture.Ann {culture}", "set hope.Ann 1", "set shadow.Ann 4", "set scars.Ann 1")
    assert table.after("fellowship shadow=3")["hope.Ann", "shadow.Ann", "scars.Ann", "day"] == (hope, shadow, 1, 8)
    assert table["shadow.Bo", "points.skill.Ann", "campaign.phase"] == (0, 0, "fellowship")


def test_yule():
    table = pair("set hope.Ann 1", "set age.Ann 30", "set fatigue.Ann 9", "set shadow.Bo 10", "set wits.Bo 3")
    table.do("hero Cy ally wits=4", "hero Di heart=3", "fellowship yule days=4")
    assert table["hope.Ann", "fatigue.Ann", "shadow.Bo", "day", "campaign.phase"] == (10, 5, 10, 5, "yule")
    assert [(hero.skill_points, hero.age) for hero in table.state.heroes] == [(5, 31), (3, None), (0, None), (0, None)]
    assert "Bo ends" in table.said and "Di's Wits is not" in table.said and chapters(table) == ["Yule"]
    assert table.changes("adventure") == {"campaign.phase": "adventuring", "campaign.resting": False}
    table.refuses("adventure", Invalid)
    assert "not known" not in table.after("fellowship").said
    pair("council 3").refuses("fellowship", Illegal, "Finish")


@pytest.mark.parametrize(("rank", "cost"), [(1, 4), (2, 8), (3, 12), (4, 20), (5, 26), (6, 30)])
def test_what_a_rank_costs(rank, cost):
    table = pair("fellowship", f"set lore.Ann {rank - 1}", f"set points.skill.Ann {cost - 1}")
    assert table.notes("train Ann")["lore"] == f"rank {rank} for {cost} Skill points"
    table.refuses("train Ann lore", Illegal, "costs")
    assert table.after(f"set points.skill.Ann {cost}").changes("train Ann lore") == {
        "Ann.skills.lore": rank,
        "Ann.skill_points": 0,
        "Ann.trained": ("lore",),
    }


def test_what_can_be_trained():
    table = pair("set points.adventure.Ann 40", "set axes.Ann 0", "set awe.Ann 6")
    table.refuses("train Ann axes", Illegal, "Fellowship phase")
    table.after("fellowship").refuses("!train Ann awe", Invalid, "highest")
    table.refuses("!train Ann lore", Invalid, "not known")
    words = table.words("train Ann")
    assert (words[0], words[-1]) == ("axes", "lore") and "brawling" not in words and not table.notes("train Ann")["awe"]
    assert "chooses" not in table.after("train Ann axes").said and "Reward" in table.after("train Ann valour").said
    table.refuses("train Ann axes", Illegal, "one rank")
    table.refuses("train Ann wisdom", Illegal, "not both")
    assert "Virtue" in table.after("fellowship", "train Ann wisdom").said and table["points.adventure.Ann"] == 12


@pytest.mark.parametrize(
    ("calling", "free", "flaws"),
    [
        ("warden", "gather-rumours", "Troubled Wavering Guilt-ridden Fearful"),
        ("messenger", "meet-patron", "Idle Forgetful Uncaring Cowardly"),
        ("scholar", "ponder-maps", "Haughty Scornful Scheming Traitorous"),
        ("captain", "strengthen-fellowship", "Resentful Arrogant Overconfident Tyrannical"),
        ("treasure-hunter", "study-magical-items", "Grasping Mistrustful Deceitful Thieving"),
        ("champion", "write-a-song text=Lay occasion=combat", "Spiteful Brutal Cruel Murderous"),
    ],
)
def test_each_calling_has_a_free_undertaking_and_a_path(calling, free, flaws):
    table = tor(
        f"hero Ann {SHEET} calling={calling}", "hero Bo", "fellowship yule", "undertake Ann recount-a-story text=X"
    )
    table.do(f"undertake Ann {free}")
    table.refuses(f"undertake Bo {free}", Illegal, "once")
    table.do(*["set shadow.Ann 10", "madness Ann"] * 4)
    assert table.state.hero("Ann").flaws == tuple(flaws.split())
    assert "lost to the Shadow" in table.after("set shadow.Ann 9", "shadow 1 misdeed Ann").said
    table.refuses("madness Ann", Illegal, "four Flaws")


def test_the_company_has_one_undertaking_and_one_that_is_free():
    table = pair("set calling.Ann Warden", "set calling.Bo Scholar")
    table.refuses("undertake Ann meet-patron", Illegal, "Fellowship phase")
    table.after("fellowship").refuses("undertake Ann heal-scars", Illegal, "Yule")
    table.do("undertake Bo gather-rumours text=Trolls", "undertake Bo meet-patron text=Balin")
    table.refuses("undertake Ann ponder-maps", Illegal, "The Company has had one")
    table.do("fellowship yule", "undertake Ann study-magical-items text=Sting", "undertake Ann ponder-maps")
    table.refuses("undertake Ann meet-patron", Illegal, "Ann has had one")
    assert table.after("undertake Bo strengthen-fellowship text=Ale")["fellowship"] == 3
    assert table.state.campaign.lore == ("Rumour: Trolls", "Patron: Balin", "Item: Sting")
    assert table.after("fellowship")["fellowship"] == 2


def test_the_undertakings_of_yule():
    def yule(*commands):
        return pair("fellowship yule", "set points.adventure.Ann 5", "set treasure.Ann 3", *commands)

    yule().refuses("undertake Ann heal-scars", Illegal, "no Scar")
    yule("set scars.Ann 1", "set points.adventure.Ann 4").refuses("undertake Ann heal-scars", Illegal, "costs 5")
    assert yule("set scars.Ann 2", "undertake Ann heal-scars")["scars.Ann", "points.adventure.Ann"] == (1, 0)
    yule().refuses("undertake Ann raise-an-heir points=4", Illegal, "Treasure")
    ann = yule(
        "undertake Ann raise-an-heir text=Pip points=2", "fellowship yule", "undertake Ann raise-an-heir"
    ).state.heroes[0]
    assert (ann.heir, ann.heir_points, ann.treasure, ann.adventure_points) == ("Pip", 3, 0, 2)
    table = yule('set features.Ann "Bold, Keen"')
    table.refuses("undertake Ann recount-a-story instead=Bold", Invalid, "new")
    table.refuses("undertake Ann recount-a-story text=Wary", Illegal, "replaces")
    assert table.after("undertake Ann recount-a-story instead=Bold text=Wary").state.heroes[0].features == (
        "Keen",
        "Wary",
    )
    for half in ("text=Lay", "occasion=combat"):
        yule().refuses(f"undertake Ann write-a-song {half}", Invalid, "title")


@pytest.mark.parametrize(
    ("occasion", "begun", "again"),
    [
        ("council", ["council 3"], ["abandon", "council 3"]),
        ("journey", [*ROLES, "journey 9", "cancel"], ["abandon", "journey 9", "cancel"]),
        ("combat", [ORCS], ["end victory", "conflict", ORCS]),
    ],
)
def test_a_song_lifts_weariness_for_one_venture(occasion, begun, again):
    def weary(name):
        return throws.open_throw(table.game.apply(table.state, f"roll {name} awe").state).terms.weary

    table = pair(SONG[0], SONG[1].format(occasion), "set pack.Ann 30", "set pack.Bo 30")
    table.refuses("sing Lay", Illegal, "is for")
    assert table.words("sing") == [] and table.after(*begun).words("sing") == ["Lay"]
    table.do("sing Lay", PASS, FAIL)
    assert [weary("Ann"), weary("Bo")] == [False, True] and table.words("sing") == []
    table.after(*again).refuses("sing Lay", Illegal, "once")
    assert weary("Ann") and not table.after("!fellowship").state.campaign.songs[0].sung


@pytest.mark.parametrize(("source", "skill"), [("dread", "valour"), ("greed", "wisdom"), ("sorcery", "wisdom")])
def test_a_shadow_test_spares_one_and_the_icons(source, skill):
    table = pair(f"shadow 3 {source}")
    assert (table.state.top.hero, table.state.top.skill) == ("Ann", skill)
    assert table.changes(FAIL, GREAT) == {"Ann.shadow": 3, "Bo.shadow": 1}
    assert table.changes(f"shadow 2 {source} Bo", BEST) == {} and table["asks"] is None


def test_shadow_scars_and_a_hardened_will():
    table = pair('hero "Old Tom"', "set hope.Ann 4")
    tor().refuses("shadow 1 dread", Invalid, "no hero")
    assert table.changes('shadow 3 misdeed "old tom ann"') == {"Ann.shadow": 3, "Old Tom.shadow": 3}
    assert "Miserable" not in table.said and "Miserable" in table.after("shadow 1 misdeed Ann,Bo").said
    table.after("shadow 1 dread Ann", "harden Bo").refuses("harden Ann", Illegal, "test is called")
    assert table.changes("cancel", "harden Ann") == {"Ann.shadow": 0, "Ann.scars": 1}
    table.refuses("harden Ann", Illegal, "no Shadow")
    table.refuses("madness Ann", Illegal, "maximum")
    assert table.changes("shadow 9 misdeed Ann scar") == {"Ann.shadow": 8, "Ann.scars": 2} and "Madness" in table.said
    assert table.changes("shadow 1 misdeed Ann scar") == {"Ann.shadow": 7, "Ann.scars": 3}
    table.refuses("harden Ann", Illegal, "maximum")
    assert "Ill-favoured" in table.reminders
    assert table.changes("madness Ann") == {"Ann.shadow": 0, "Ann.flaws": ("Flaw 1 of the Shadow Path",)}


def test_a_fellowship_focus():
    table = fight("oo", "bond Bo Ann")
    table.refuses("bond Ann Ann", Invalid)
    assert table.after("roll Ann awe", "support Bo")["roll.dice", "focus.Bo"] == (4, "Ann")
    assert table.after("cancel", "roll Bo awe", "support Ann")["roll.dice"] == 3
    table.do("cancel", "defend Ann", 'outcome "hit, piercing"', "knockback no", FAIL, "dice 4")
    assert table["shadow.Ann", "shadow.Bo"] == (0, 1)
    assert table.after("set shadow.Ann 10", "madness Ann")["shadow.Bo"] == 2
    assert (
        "serious harm" not in table.after("damage Ann 1").said and "serious harm" in table.after("damage Ann 30").said
    )
    assert table.after("dismiss Ann")["focus.Bo"] is None and pair("bond Bo Ann", "bond Bo")["focus.Bo"] is None
