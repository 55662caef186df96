"""Virtues and Fell Abilities: each moment, condition, effect and limit."""

import pytest
from eriador import FAIL, GREAT, ORCS, PASS, PIERCES, ROLES, ROLL, WARGS, fight, pair

from redbook.rules import Illegal, Invalid, Refusal
from redbook.rules.core.events import Forced
from redbook.rules.tor.content.abilities import Ability
from redbook.rules.tor.field import throws

HIT, MISS, STAND = "outcome hit", "outcome miss", "knockback no"
SAVING_ANN = ("defend Ann", PIERCES, STAND)
SAVING_ORC = ("attack Ann", PIERCES)


def gifted(who, how, *commands, stances="od"):
    return fight(stances, f"power {who} Gift {how}", *commands)


def felt(table):
    """Whether the Gift is on the open roll."""
    return any(extra.source == "Gift" for extra in table.state.top.extras)


def refusal(table, seat, command):
    with pytest.raises(Refusal) as caught:
        table.game.apply(table.state, command, None, table.game.seat(table.state, seat))
    return str(caught.value)


ROLLS = {
    "Ann attacks": ["attack Ann"],
    "Bo attacks": ["attack Bo"],
    "Ann is attacked": ["defend Ann"],
    "Ann saves": SAVING_ANN,
    "an Orc saves": SAVING_ORC,
    "Ann tries": ["roll Ann awe"],
    "severity": [*SAVING_ANN, FAIL],
}


@pytest.mark.parametrize(
    ("who", "how", "rolls"),
    [
        ("Ann", "attack", ["Ann attacks"]),
        ("Ann", "attack whom=allies", ["Ann attacks", "Bo attacks"]),
        ("Ann", "attacked", ["Ann is attacked"]),
        ("Ann", "protection", ["Ann saves"]),
        ("Ann", "skill", ["Ann tries"]),
        ("Ann", "roll", ["Ann attacks", "Ann saves", "Ann tries"]),
        ("Ann", "pierces", ["an Orc saves"]),
        ("Ann", "severity", ["severity"]),
        ("Orcs", "attack", ["Ann is attacked"]),
        ("Orcs", "attacked", ["Ann attacks", "Bo attacks"]),
        ("Orcs", "roll", ["Ann is attacked", "an Orc saves"]),
        ("Orcs", "opposed", ["Ann tries"]),
        ("Orcs", "pierces", ["Ann saves"]),
        ("Orcs", "severity", ["severity"]),
        ("Wargs", "attack", []),
        ("Wargs", "attack whom=allies", ["Ann is attacked"]),
    ],
)
def test_the_rolls_that_a_moment_bears_on(who, how, rolls):
    begun = (WARGS, f"power {who} Gift favoured on={how}")
    assert [name for name, steps in ROLLS.items() if felt(fight("od", *begun, *steps))] == rolls


@pytest.mark.parametrize(
    ("who", "when", "makes_it_so", "roll"),
    [
        ("Ann", "dark", ["scene dark,fire"], "attack Ann"),
        ("Ann", "forward", ["stance Ann forward"], "attack Ann"),
        ("Ann", "weary", ["set pack.Ann 30"], "attack Ann"),
        ("Ann", "miserable", ["set hope.Ann 0"], "attack Ann"),
        ("Ann", "wounded", ["set wounded.Ann yes"], "attack Ann"),
        ("Ann", "shield", ["wear Ann buckler"], "attack Ann"),
        ("Ann", "two-handed", ["set weapon.Ann great-axe", "set axes.Ann 1"], "attack Ann"),
        ("Ann", "axes", ["set weapon.Ann axe", "set axes.Ann 1"], "attack Ann"),
        ("Ann", "ranged", ["arm Ann bow skill=1", "stance Ann rearward"], "attack Ann"),
        ("Ann", "large", ["set minion-large.Orcs yes"], "attack Ann"),
        ("Ann", "mighty", ["set minion-might.Orcs 2"], "attack Ann"),
        ("Ann", "council", ["council 3"], "roll Ann awe"),
        ("Orcs", "dwarf", ['set culture.Ann "Folk of Durin"'], "defend Ann"),
        ("Orcs", "elf", ["set culture.Ann Elves"], "defend Ann"),
        ("Orcs", "hobbit", ["set culture.Ann Hobbit"], "defend Ann"),
        ("Orcs", "weary", ["set weary.Orcs yes"], "defend Ann"),
        ("Orcs", "wounded", ["set minion-wounds.Orcs 1"], "defend Ann minion"),
    ],
)
def test_a_condition_of_the_bearer_or_the_field(who, when, makes_it_so, roll):
    how = f"on=roll dice=1 when={when}"
    assert not felt(gifted(who, how, roll)) and felt(gifted(who, how, *makes_it_so, roll))


@pytest.mark.parametrize(
    ("when", "so", "not_so"),
    [
        ("awe", ["roll Ann awe"], ["roll Ann song"]),
        ("close", ["attack Ann"], ["arm Ann bow skill=1", "stance Ann rearward", "attack Ann"]),
        ("swords", ["attack Ann"], ["set weapon.Ann axe", "set axes.Ann 1", "attack Ann"]),
        ("greed", ["shadow 1 greed"], ["shadow 1 sorcery"]),
        ("council", ["council 3", "roll Ann awe"], ["endeavour 3", "roll Ann awe"]),
        ("event", [*ROLES, "journey 9", PASS, "dice 6", "dice 5"], [*ROLES, "journey 9"]),
    ],
)
def test_a_condition_of_the_roll(when, so, not_so):
    how = f"on=roll dice=1 when={when}"
    assert felt(gifted("Ann", how, *so)) and not felt(gifted("Ann", how, *not_so))


@pytest.mark.parametrize(
    ("who", "times", "factor"),
    [
        *(("Ann", *each) for each in [("one", 1), ("strength", 6), ("heart", 4), ("wits", 5), ("valour", 2)]),
        *(("Ann", *each) for each in [("whole", 25), ("half", 13), ("might", 1), ("icons", 1)]),
        *(("Orcs", *each) for each in [("level", 3), ("might", 2), ("whole", 20), ("half", 10)]),
    ],
)
def test_a_rating_multiplies_the_amounts(who, times, factor):
    table = fight("od", "set strength.Ann 6", "set heart.Ann 4", "set leader-might.Orcs 2")
    table.do(f"power {who} Gift on=attack tn=2 times={times}", "attack Ann" if who == "Ann" else "defend Ann leader")
    assert table["roll.target"] == 15 + 2 * factor


def test_what_an_ability_does_to_a_roll():
    def throw(how, *commands):
        return throws.open_throw(gifted("Ann", f"on=attack {how}", *commands, "attack Ann").state)

    assert (throw("dice=2 tn=-3").dice, throw("tn=-3").target, throw("ill-favoured").terms.favour) == (4, 13, -1)
    assert throw("does=keen").terms.pierce == 9 and throw("does=weary").terms.weary
    assert not throw("does=unwearied", "set pack.Ann 30").terms.weary
    assert throw("does=unhindered", "effect Mud dice=-1", "effect Sun dice=1", "stance Ann defensive").dice == 3
    assert gifted("Ann", "on=attack does=succeeds", "attack Ann", "dice 1:16")["roll.success", "roll.icons"] == (
        True,
        1,
    )
    assert throws.open_throw(gifted("Orcs", "on=attack does=keen", "defend Ann").state).terms.pierce == 9
    table = gifted("Ann", "on=attack does=inspired", "attack Ann")
    assert (table["roll.dice"], table.after("boost hope")["roll.dice"]) == (2, 4) and len(table.offers) == 3
    table = gifted("Orcs", "on=attacked does=hopeless", "attack Ann")
    table.refuses("boost hope", Illegal, "no Hope")
    assert len(table.offers) == 3
    assert gifted("Ann", "on=attack damage=3 injury=2", *SAVING_ORC)["minions.Orcs", "roll.target"] == (29, 18)


def test_a_hit_may_be_made_worse_or_come_to_nothing():
    table = gifted("Ann", "on=hit damage=1 injury=1 times=icons does=piercing", "attack Ann", GREAT, "spend none")
    assert table["minions.Orcs", "roll.target", "modifiers"] == (30, 18, [])
    assert gifted("Orcs", "on=struck damage=-3", "attack Ann", HIT)["minions.Orcs"] == 35
    assert gifted("Orcs", "on=struck damage=-9", "attack Ann", HIT)["minions.Orcs"] == 36
    table = gifted("Ann", "on=struck does=cancel cost=2", "defend Ann", HIT)
    assert (table.question.prompt, table.question.seat) == ("Ann is hit.", "Ann")
    assert table.offers == ["a: use Ann Gift @Ann", "0: decline"]
    assert table.question.answers[0].label == "Gift: cancels it for 2 Hope"
    assert table.changes("use Ann Gift") == {"Ann.hope": 8} and table["asks"] is None
    assert table.after("defend Bo", HIT)["asks"] == "knockback"
    assert gifted("Ann", "on=struck does=cancel cost=2", "set hope.Ann 1", "defend Ann", HIT)["asks"] == "knockback"


def test_each_side_is_asked_in_turn():
    table = gifted("Ann", "on=hit damage=1 cost=1", "power Ann More on=hit damage=2 cost=1")
    table.do("power Orcs Hide on=struck damage=-1 cost=1", "attack Ann", HIT)
    assert [answer.label for answer in table.question.answers] == ["Gift", "More", "no"]
    assert table.after("use Ann More").offers == ["a: use Ann Gift @Ann", "0: decline"]
    table.refuses("use Ann More", Invalid, "once on a roll")
    assert table.after("decline").offers == ["a: use Orcs Hide @loremaster", "0: decline"]
    assert (table.question.prompt, table.question.seat) == ("Orcs (minion) is hit.", "loremaster")
    assert "loremaster" in refusal(table, "Ann", "decline")
    hidden = table.game.question(table.at("Ann").sight.state)
    assert (hidden.name, hidden.answers, hidden.seat) == ("ability", (), "loremaster")
    assert table.after("use Orcs Hide")["minions.Orcs", "hate.Orcs", "asks"] == (31, 4, None)
    assert [(event.seat, "Hide" in event.overheard) for event in table.events if "Hide" in event.text] == [
        ("loremaster", False)
    ]


@pytest.mark.parametrize(
    ("who", "on", "steps", "dice"),
    [
        ("Ann", "attack", ["attack Ann"], 3),
        ("Ann", "roll", ["attack Ann"], 3),
        ("Ann", "skill", ["roll Ann awe"], 3),
        ("Ann", "roll", ["roll Ann awe"], 3),
        ("Ann", "protection", SAVING_ANN, 3),
        ("Ann", "roll", SAVING_ANN, 3),
        ("Orcs", "attack", ["defend Bo"], 2),
    ],
)
def test_a_failure_may_be_rolled_again_once(who, on, steps, dice):
    how = f"on={on} does=reroll dice=1"
    assert gifted(who, how, *steps, PASS)["asks"] != "ability"
    table = gifted(who, how, *steps, FAIL)
    assert "rolled again" in table.question.prompt
    assert table.after(f"use {who} Gift")["roll.dice"] == dice and table.after(FAIL)["asks"] != "ability"
    assert gifted(who, how, *steps, FAIL, "decline").state.heroes == table.state.heroes


def test_a_declined_second_roll_keeps_the_eye():
    table = gifted("Ann", "on=skill does=reroll", "opening Ann e:11", "decline")
    assert table["objective.company", "objective.enemy"] == (0, 2)
    assert gifted("Ann", "on=skill does=reroll", "opening Ann e:11", "use Ann Gift")["roll.dice"] == 2


@pytest.mark.parametrize(
    ("how", "hero", "leader", "minions"),
    [("", 1, 1, 25), ("endurance=1 times=half", 13, 10, 30), ("endurance=20 times=whole", 25, 20, 36)],
)
def test_surviving_a_felling_blow(how, hero, leader, minions):
    how = f"on=felled does=survive {how}"
    assert gifted("Ann", how, "set endurance.Ann 6", "defend Ann", HIT, STAND)["endurance.Ann"] == hero
    assert gifted("Ann", how, "set endurance.Ann 7", "defend Ann", HIT, STAND)["endurance.Ann"] == 1
    assert gifted("Orcs", how, "set leader.Orcs 4", "attack Ann called", HIT)["leader.Orcs"] == leader
    assert gifted("Orcs", how, "set minions.Orcs 27", "attack Ann", HIT)["minions.Orcs"] == minions


def test_a_troll_takes_a_piercing_blow_instead_of_falling():
    felled = ("Orcs", "on=felled does=survive,piercing cost=1", "set leader.Orcs 1", "attack Ann called", HIT)
    assert gifted(*felled).question.prompt == "Orcs (leader) would drop to 0 Endurance."
    assert gifted(*felled, "decline")["leader.Orcs", "asks"] == (0, None)
    assert gifted(*felled, "use Orcs Gift", PASS)["leader.Orcs"] == 1
    assert gifted(*felled, "use Orcs Gift", FAIL)["leader.Orcs"] == 0


def test_wounds_are_cancelled_or_bring_more():
    table = gifted("Orcs", "on=wounded does=survive cost=1", *SAVING_ORC, FAIL)
    assert table.question.prompt.endswith("would be Wounded.") and table.changes("use Orcs Gift") == {"Orcs.hate": 4}
    table = gifted("Orcs", "on=wounds does=poison,grievous cost=1", *SAVING_ANN, FAIL)
    assert table.question.prompt.endswith("gives a Wound.")
    table.do("use Orcs Gift", "dice 3,9", "dice 5")
    assert table["endurance.Ann", "days.Ann"] == (16, 5) and table.state.hero("Ann").poison == "grievous"
    table = gifted("Orcs", "on=hit does=fire,knockback", "defend Ann", HIT, "dice 2", STAND)
    assert table["endurance.Ann", "conditions.Ann", "conditions.Bo"] == (17, ["knocked-back"], [])
    assert "says what the fire does" in gifted("Ann", "on=hit does=fire", "attack Ann", HIT).said


@pytest.mark.parametrize(
    ("steps", "kills"),
    [
        (["attack Ann", HIT], 0),
        (["set minions.Orcs 28", "attack Ann", HIT], 1),
        (["set minions.Orcs 0", "set leader.Orcs 4", "attack Ann", HIT], 1),
        ([*SAVING_ORC, FAIL], 1),
        ([*SAVING_ORC, PASS], 0),
        (["set minion-might.Orcs 2", *SAVING_ORC, FAIL], 0),
        (["set endurance.Ann 6", "defend Ann", HIT, STAND], 1),
        ([*SAVING_ANN, FAIL, "dice 4"], 0),
        ([*SAVING_ANN, FAIL, "dice e"], 1),
        (["set endurance.Ann 6", *SAVING_ANN, FAIL, "dice 4"], 1),
        (["set wounded.Ann yes", *SAVING_ANN, FAIL], 1),
    ],
)
def test_what_counts_as_felling_someone(steps, kills):
    table = gifted("Ann", "on=kill drive=1", "power Orcs Gift on=kill drive=1", "set hope.Ann 5", *steps)
    assert table["hope.Ann"] + table["hate.Orcs"] == 10 + kills and table["asks"] is None


@pytest.mark.parametrize(
    ("who", "whom", "hurt"),
    [
        ("Ann", "self", "Ann"),
        ("Ann", "allies", "Ann Bo Cy"),
        ("Ann", "enemies", "Orcs Wargs"),
        ("Ann", "opponent", "Orcs"),
        ("Orcs", "self", "Orcs"),
        ("Orcs", "allies", "Orcs Wargs"),
        ("Orcs", "enemies", "Ann Bo Cy"),
        ("Orcs", "engaged", "Ann Bo"),
        ("Orcs", "opponent", "Cy"),
    ],
)
def test_whom_an_ability_reaches(who, whom, hurt):
    table = gifted(who, f"endurance=-2 whom={whom}", WARGS, stances="odr")
    before = table.game.table(table.state)
    table.do(f"use {who} Gift on=Cy")
    lost = {key: before[key] - table[key] for key in before if key.startswith(("endurance", "minions", "leader"))}
    assert " ".join(key.partition(".")[2] for key in lost if lost[key]) == hurt and {*lost.values()} == {0, 2}


def test_pools_are_filled_no_further_than_whole():
    table = gifted("Ann", "endurance=3 drive=2 fatigue=-2", "damage Ann 4", "set hope.Ann 7", "set fatigue.Ann 3")
    assert table.changes("use Ann Gift") == {"Ann.endurance": 24, "Ann.hope": 9, "Ann.fatigue": 1}
    assert table.changes("use Ann Gift") == {"Ann.endurance": 25, "Ann.hope": 10, "Ann.fatigue": 0}
    table = gifted("Orcs", "endurance=3 drive=-4", "damage Orcs 4 leader")
    assert table.after("use Orcs Gift")["leader.Orcs", "hate.Orcs"] == (19, 1)
    assert table.after("use Orcs Gift")["leader.Orcs", "hate.Orcs"] == (20, 0)
    assert gifted("Orcs", "on=struck endurance=9", "damage Orcs 14", "attack Ann", HIT)["minions.Orcs"] == 20
    table = gifted("Ann", "on=hit whom=opponent endurance=-1", "attack Ann called", HIT)
    assert table["leader.Orcs", "minions.Orcs"] == (15, 36)
    assert gifted("Ann", "does=taint", "use Ann Gift")["shadow.Ann"] == 1


def test_dread_is_tested_and_only_a_failure_suffers_the_rest():
    table = gifted("Orcs", "dread=2 whom=enemies drive=-1 dice=-1 lasts=fight does=knockback", "use Orcs Gift")
    assert table.state.top.skill == "valour" and table.at("Ann").sight.state.top.penalty is None
    assert table.after(FAIL, PASS)["shadow.Ann", "hope.Ann", "shadow.Bo", "hope.Bo"] == (2, 9, 1, 10)
    assert table["modifiers", "conditions.Ann", "conditions.Bo"] == (["Ann: Gift"], ["knocked-back"], [])
    assert [each.source for each in table.sight.state.modifiers] == ["Modifier"]
    refusal(table, "Ann", "clear Gift")
    assert table.after("clear Gift").events[0].seat == "loremaster" and table["modifiers"] == []
    table = gifted("Orcs", "dread=1 does=sorcery drive=1", "use Orcs Gift")
    assert table.state.top.skill == "wisdom" and table.after(FAIL, FAIL)["hate.Orcs", "hope.Ann", "shadow.Bo"] == (
        6,
        10,
        1,
    )
    assert [step.hero for step in gifted("Orcs", "dread=1 whom=opponent", "use Orcs Gift on=Bo").state.stack] == ["Bo"]


@pytest.mark.parametrize(
    ("lasts", "dice", "said"),
    [("roll", [3, 2, 2], "once"), ("round", [3, 3, 2], "this round"), ("fight", [3, 3, 3], "this fight")],
)
def test_how_long_an_ability_stays_on_the_rolls(lasts, dice, said):
    table, found = gifted("Ann", f"dice=1 lasts={lasts}", "use Ann Gift"), []
    assert [each.does for each in table.pane(table.game.panes[-1]).modifiers] == [f"+1d, {said}"]
    for before in ([], [], ["round"]):
        found.append(table.after(*before, "roll Ann awe")["roll.dice"])
        table.do(PASS)
    assert found == dice and table.after("end victory", "roll Ann awe")["roll.dice"] == 2


def test_more_actions_and_a_longer_reach():
    table = gifted("Ann", "does=again", "use Ann Gift")
    assert table["to-act"] == ["Ann", "Bo"] and table.after("act Ann")["to-act"] == ["Ann", "Bo"]
    assert table.after("act Ann")["to-act"] == ["Bo"]
    table = gifted("Orcs", "does=again", "use Orcs Gift", "defend Ann", MISS, "defend Ann", MISS)
    table.refuses("defend Ann", Illegal, "received")
    table = gifted("Orcs", "does=reach", "use Orcs Gift", "defend Cy weapon=Blade", MISS, "round", stances="odr")
    table.refuses("defend Cy weapon=Blade", Illegal, "Rearward")
    assert not gifted("Ann", "does=reach", "use Ann Gift", "stance Ann rearward").warnings
    table = gifted("Ann", "on=skill does=secondary", "focus Ann awe", FAIL)
    assert table["to-act"] == ["Ann", "Bo"] and table.after("focus Ann awe", FAIL)["to-act"] == ["Bo"]


def test_the_fearless_are_not_intimidated():
    def weary(table):
        return throws.open_throw(table.after("defend Ann").state).terms.weary

    cowing = ("task Ann intimidate", PASS)
    assert not weary(gifted("Orcs", "on=intimidated does=cancel", *cowing, stances="f"))
    paid = ("Orcs", "on=intimidated does=cancel cost=1")
    gifted(*paid, stances="f").refuses("use Orcs Gift", Illegal, "has its moment")
    table = gifted(*paid, *cowing, stances="f")
    assert table.offers[-1] == "e: use Orcs Gift @loremaster" and weary(table)
    table = gifted(*paid, *cowing, "use Orcs Gift", stances="f")
    assert "e: use Orcs Gift @loremaster" not in table.offers and table.at("Ann").sight.state.modifiers == ()
    assert not weary(table) and table.after(MISS, "round")["modifiers"] == []


def test_the_moments_between_rolls():
    table = pair(
        ORCS,
        "power Orcs Sun on=round drive=-1 when=sunlight",
        "scene sunlight",
        "volleys 2",
        "stance Ann open",
        "round",
    )
    assert [table["hate.Orcs"], table.after("round")["hate.Orcs"]] == [5, 4]
    table = fight("-", "power Orcs Sun on=round drive=-1", "stance Ann open", "act Ann")
    assert [table["hate.Orcs"], table.after("round")["hate.Orcs"]] == [4, 3]
    assert gifted("Orcs", "on=round drive=-1 when=sunlight", "round")["hate.Orcs"] == 5
    assert gifted("Ann", "on=end fatigue=1", "end victory", "note x")["fatigue.Ann"] == 1
    assert pair("power Ann Gift on=rest fatigue=1", "rest hour", "rest short")["fatigue.Ann"] == 1


@pytest.mark.parametrize(
    ("who", "how", "moments"),
    [
        ("Ann", "on=turn", [0, 1]),
        ("Bo", "on=turn", [2]),
        ("Orcs", "on=turn", [3]),
        ("Ann", "on=round", [0, 1]),
        ("Ann", "on=round when=dark", [1]),
        ("Ann", "on=end", [4, 5]),
        ("Ann", "on=rest", [5]),
        ("Ann", "on=hit", []),
    ],
)
def test_when_a_paid_ability_is_offered(who, how, moments):
    table = gifted(who, f"{how} cost=1 fatigue=1")
    steps = ["note x", "scene dark", "act Ann", "act Bo", "end victory", "rest short"]
    assert [n for n, step in enumerate(steps) if any("e: use" in each for each in table.after(step).offers)] == moments


@pytest.mark.parametrize(
    ("limit", "renewed"), [("round", 0), ("fight", 2), ("venture", 1), ("session", 3), ("phase", 4), ("life", 5)]
)
def test_when_a_limited_ability_comes_back(limit, renewed):
    table = gifted(
        "Ann", f"fatigue=1 limit={limit} uses=2", "power Bo Gift fatigue=1 limit=life", *["use Ann Gift"] * 2
    )
    ages = [["round"], ["council 3", "abandon"], ["end victory", "conflict"], ["session"], ["fellowship"]]
    for steps in ages[:renewed]:
        table.after(*steps).refuses("use Ann Gift", Illegal, "used up")
    assert table.after(*[*ages, ["wait 1"]][renewed], "use Bo Gift").state.hero("Ann").powers[0].used == 2 * (
        limit == "life"
    )


def test_a_fell_ability_keeps_its_limit_and_its_secrets():
    table = gifted("Orcs", "drive=1 limit=round when=dark")
    assert table.events[0].seat == "loremaster" and "+1 Hate" in table.said
    assert [event.seat for event in table.after("!use Orcs Gift").happened(Forced)] == ["loremaster"]
    table.after("scene dark").refuses("use Orcs Gift", Illegal, "used up")
    assert table.after("round", "use Orcs Gift")["hate.Orcs"] == 7
    table = gifted("Bo", "drive=1")
    assert table.events[0].seat == "" and "+1 Hope" in table.said
    assert all("Loremaster" in refusal(table, "Ann", line) for line in ("use Bo Gift", "power Bo X", "power Orcs X"))
    for line in ("use Bo Gift", "power Bo X"):
        table.game.apply(table.state, line, None, table.game.seat(table.state, "Bo"))


def test_every_field_of_an_ability_is_kept():
    fields = "on=hit when=dark cost=1 dice=2 tn=3 damage=4 endurance=5 drive=6 dread=7 injury=8 fatigue=9 favoured"
    table = pair(f"power Ann Gift {fields} does=fire whom=allies lasts=round times=wits limit=life uses=3")
    whole = Ability(
        "Gift", "hit", "dark", 1, 2, 1, 3, 4, 5, 6, 7, 8, 9, ("fire",), "allies", "round", "wits", "life", 3
    )
    assert table.state.hero("Ann").powers == (whole,) and table.state.hero("Bo").powers == ()
    assert table.after(table.press("1", "u", "1").removesuffix(" ...")).state.hero("Ann").powers == (whole,)
    assert table.after("power Ann gift tn=1").state.hero("Ann").powers == (Ability("gift", tn=1),)
    ann = table.after("power Ann GIFT").state.hero("Ann")
    assert (ann.powers, ann.virtues) == ((), ("Gift",)) and "reminder" in table.said
    table.refuses("power Ann Gift does=reroll", Invalid, "another moment")


def test_a_stat_blocks_ability_reaches_it_wherever_it_is():
    table = pair("adversary Man endurance=9 resolve", "adversary Dog endurance=9", "muster Near leader=Man minions=Dog")
    table.do("muster Far minions=Man", "cue 2 Come retinue=Far", "prepare Ford", "begin Ford", "power Man Gift drive=1")
    assert "+1 Resolve" in table.said
    for field in (table.state, *table.state.encounters):
        near, far = field.retinues[0], field.cues[0].retinue
        assert [len(foe.powers) for foe in (near.foe("leader"), near.foe("minion"), far.foe("minion"))] == [1, 0, 1]
    near = table.after("power Near Gift drive=2", "power Near Howl dread=1").state.retinues[0]
    assert [[each.drive for each in near.foe(part).powers] for part in near.parts] == [[2, 0], [0]]
    assert [len(foe.powers) for foe in table.after("adversary man level=2").state.adversaries] == [0, 1]


def test_a_suggestion_is_confirmed_for_all_who_have_its_text():
    text = '"Hide: Spend 1 Hate to gain 2d on a Protection roll."'
    table = fight(
        "od", "adversary Dog", *(f"ability {who} {text}" for who in ("Ann", "Orcs", "Dog")), "ability Bo Tall"
    )
    table.refuses("confirm Bo Hide", Invalid)
    table.refuses("confirm Ann Tall", Invalid)
    assert table.after("confirm Orcs hide").events[0].seat == "loremaster" and "Orcs and 2 others" in table.said
    bearers = [*table.state.heroes, *table.state.adversaries, table.state.retinues[0].foe("minion")]
    assert [len(each.powers) for each in bearers] == [1, 0, 1, 1]
    table.refuses("confirm Dog Hide", Invalid)
    assert table.after(*SAVING_ORC, "use Orcs Hide")[ROLL] == (4, 16)
    assert pair(f"ability Ann {text}", "confirm Ann Hide").said.startswith("Ann, Hide.")
