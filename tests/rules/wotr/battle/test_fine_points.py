"""What each Combat card needs and tells, a round's luck, and how typed battles begin and end."""

import pytest
from arda import MISSES, SIEGE, mapped, standing, typed, wotr

from redbook.rules import Illegal, Invalid
from redbook.rules.core.events import Rolled
from redbook.rules.wotr.battle import card_play, recall, round_replay
from redbook.rules.wotr.content.combat_cards import CARDS, DECK

PLAIN = {"daylight", "confusion", "no-quarter", "shield-wall", "swarm-of-bats", "deadly-strife", "desperate-battle"}
PLAIN |= {"relentless-assault", "great-host", "onslaught", "scouts"}
UNNAMED = "daring-defiance sudden-strike brave-stand anduril mighty-attack heroic-death fateful-strike"
LEADERS = "sudden-strike heroic-death fateful-strike"
COMPANION = f"{LEADERS} daring-defiance brave-stand mighty-attack"
NAZGUL = "words-of-power black-breath dread-and-despair foul-stench they-are-terrible"


def alone(*commands):
    return wotr("set calculator yes", *commands)


def playable(table):
    battle = table.state.battle
    return {
        name for name, card in DECK.items() if card_play.playable(table.state, battle, battle.role_of(card.side), name)
    }


@pytest.mark.parametrize(
    ("armies", "cards"),
    [
        ("1/0 1/0 nurn", ""),
        ("0/1 0/1 nurn", "charge valour we-come-to-kill mumakil"),
        ("0/1+isengard 1/0 nurn", "we-come-to-kill"),
        ("1/0/1 1/0 nurn", NAZGUL),
        ("1/0/2 1/0 nurn", f"{NAZGUL} cruel-as-death"),
        ("1/0/2 1/0 nurn nazgul=0", ""),
        ("1/0+witch-king 1/0 nurn", f"{NAZGUL} cruel-as-death"),
        ("1/0 1/0/1 nurn", f"{UNNAMED} servant-of-the-secret-fire blade-of-westernesse"),
        ("1/0 1/0/0/1 nurn", f"{UNNAMED} servant-of-the-secret-fire"),
        ("1/0 1/0+gimli nurn", COMPANION),
        ("1/0 1/0+merry nurn", f"{COMPANION} blade-of-westernesse"),
        ("1/0 1/0+aragorn nurn", f"{COMPANION} anduril"),
        ("1/0 1/0+gandalf nurn", f"{COMPANION} servant-of-the-secret-fire"),
        (
            "1/0/2 1/0+gandalf-white nurn",
            f"{LEADERS} brave-stand servant-of-the-secret-fire words-of-power black-breath",
        ),
        ("1/0 1/0 dale", "advantageous-position"),
        ("1/0 1/0 folde", "advantageous-position huorn-dark ents-rage nameless-wood"),
        ("1/0 1/0 fangorn", "huorn-dark ents-rage nameless-wood"),
        ("1/0 1/0 orthanc", "huorn-dark ents-rage nameless-wood devilry-of-orthanc"),
        ("1/0 1/0 fords-of-bruinen", "durins-bane"),
        ("1/0 1/0 rivendell", "advantageous-position devilry-of-orthanc it-is-a-gift one-for-the-dark-lord"),
    ],
)
def test_what_each_card_needs(armies, cards):
    table = typed("set in-play gandalf,gimli,merry,aragorn,saruman,witch-king")
    if "white" in armies:
        table.do("set in-play gandalf-white")
    assert playable(table.after(f"battle {armies}")) - PLAIN == {*cards.split()}


def test_the_map_knows_who_is_there():
    def cards(*steps):
        return (
            playable(mapped(*steps, "attack orthanc fords-of-isen"))
            - PLAIN
            - {"advantageous-position", "huorn-dark", "ents-rage", "nameless-wood"}
        )

    assert cards() == {*LEADERS.split(), "we-come-to-kill"}
    assert cards("place orthanc southrons:0/1/0", *standing("merry@fords-of-isen")) - cards() == {
        *("mumakil", "daring-defiance", "brave-stand", "mighty-attack", "blade-of-westernesse")
    }
    assert {"anduril", "servant-of-the-secret-fire"} < cards(
        *standing("strider@fords-of-isen", "gandalf-white@fords-of-isen")
    )
    assert "devilry-of-orthanc" not in playable(mapped(SIEGE, "assault"))
    assert "devilry-of-orthanc" in playable(mapped(SIEGE, "place minas-tirith isengard:1/0/0", "assault"))
    assert [
        "devilry-of-orthanc" in playable(alone(f"battle 1/0 1/0 {kind}")) for kind in ("city", "fortification", "siege")
    ] == [False, False, True]


@pytest.mark.parametrize(
    ("battle", "steps", "told"),
    [
        ("3/0 3/0", ["card defender daylight", "card attacker swarm"], "Daylight is cancelled."),
        ("3/0/1 3/0+gimli", ["card defender mighty", "card attacker words"], "Mighty Attack lacks what it needs now."),
        ("3/0/1 3/0+merry+gimli", ["card attacker words"], "Words of Power silences Gimli."),
        ("3/0/3 3/0+aragorn+gandalf-white", ["card attacker words"], "Words of Power silences Gandalf the White."),
        ("3/0/1 3/0+merry+gimli", ["card attacker words who=merry"], "Words of Power, Merry."),
        ("3/0 3/0", ["card defender confusion", "dice 112"], "Confusion: 2 hits on the Shadow."),
        ("3/0 3/0", ["card defender no-quarter", "hits 0", "hits 1"], "No Quarter adds 1 hit."),
        ("3/0 3/0", ["card defender shield-wall", "hits 2", "hits 0"], "Shield-wall cancels 1 hit."),
        (
            "3/0 3/0/1+gimli",
            ["card defender heroic", "hits 3", "hits 0"],
            "a Leader falls. Heroic Death cancels 1 hit.",
        ),
        ("3/0 2/0/1+gimli", ["card defender heroic", "hits 3", "hits 0"], "Gimli falls. Heroic Death cancels 2 hits."),
        ("3/0 3/0/1/1", ["card defender heroic", "hits 3", "hits 0"], "a Captain falls. Heroic Death cancels 2 hits."),
        ("3/0/1+mouth 3/0/2", ["card defender fateful", "hits 0", "hits 2 rerolled=2"], "Mouth of Sauron falls."),
        ("3/0/1+mouth 3/0/2", ["card defender fateful", "hits 0", "hits 2 rerolled=1"], "a Nazgûl falls."),
        ("3/0/1 3/0/1+gimli", ["card attacker black all-hits", "hits 2 rerolled=1", "hits 0"], "Gimli falls."),
        ("3/0/1 3/0/1+gimli", ["card attacker black", "hits 2 rerolled=1", "hits 0"], "a Leader falls."),
        ("3/0/2 3/0", ["card attacker dread spend=2"], "Dread and Despair, spending 2."),
        ("3/0 3/0", ["dice 445", "modify attacker roll=1"], "The attacker now scores 3 hits, not 1."),
        ("3/0 3/0", ["dice 445", "modify attacker dice=-1"], "another number of dice"),
        ("3/0 3/0", ["hits 1", "modify attacker roll=1"], "count them again"),
        ("3/0 3/0", ["dice 556", "hits 0", "card defender shield-wall"], "Back to round 1."),
        ("3/0 3/0", ["dice 551", "hits 0", "left 1/0", "modify attacker hits=-1"], "Put the defender back to 3/0/0."),
        ("3/0 1/0/1", ["hits 1", "hits 0"], "The defender's Leaders and Characters fall"),
        ("3/0 1/0+gimli", ["hits 1", "hits 0"], "Gimli is eliminated."),
        ("3/0/1 3/0", ["dice 111", "dice 5"], "Attacker re-rolls 5. Attacker (Shadow) scores 1 hit."),
    ],
)
def test_what_the_table_is_told(battle, steps, told):
    assert told in alone(f"battle {battle} field", *steps).said


@pytest.mark.parametrize(
    ("battle", "steps", "luck"),
    [
        ("3/0 3/0", ["dice 155"], [("shadow", 2, 1, (1, 5, 5))]),
        ("3/0/1 3/0", ["dice 155"], []),
        ("1/0/1 3/0", ["dice 1", "dice 6"], [("shadow", 1, 1 - (2 / 3) ** 2, (1, 6))]),
        ("1/0/1 3/0", ["card defender confusion", "hits 0 ones=1"], [("shadow", 0, 1 / 3 + 1 / 2 / 3, ())]),
        ("4/0 3/0", ["card attacker durins", "hits 1"], [("shadow", 1, 1.5, ())]),
        ("3/0 3/0", ["hits 1", "modify attacker roll=1", "hits 2"], []),
    ],
)
def test_a_rolls_luck_is_counted_once(battle, steps, luck):
    found = alone(f"battle {battle} field", *steps).happened(Rolled)
    assert [(each.side, each.got, pytest.approx(each.expected), each.faces) for each in found] == luck
    assert {each.what for each in found} <= {"combat hits"}


@pytest.mark.parametrize(
    ("steps", "line", "saying"),
    [
        ([], "hits 4", "0 to 3"),
        ([], "hits 2 rerolled=2", "1 hit at most"),
        ([], "hits 2 ones=2", "1 of the dice"),
        (["dice 511"], "hits 0", "1 to 2"),
        (["dice 511"], "hits 1 ones=1", "whole roll"),
        (["hits 1", "hits 0"], "!left 2/2", "can't add"),
        (["hits 1", "hits 0"], "!left 3/1", "can't add"),
        (MISSES, "fight short", "Only a besieger"),
        (MISSES, "fight nation=sauron", "No besieging army"),
        ([], "finish 1/0 1/0 fallen=gimli", "without Gimli"),
        ([], "finish 1/0 1/0 inside retreated", "either"),
        ([], "white-rider yes", "not in this battle"),
        ([], "card attacker relentless spend=3", "0 to 2"),
        ([], "card attacker swarm spend=1", "nothing to spend"),
        ([], "card attacker swarm event=olog-hai", "is We Come to Kill"),
        (["finish 1/0 1/0"], "modify attacker dice=1", "closed"),
    ],
)
def test_what_makes_no_sense_in_a_battle(steps, line, saying):
    typed("battle 3/0/1 2/1 field", *steps).refuses(line, Invalid, saying)


def test_a_modifier_changes_dice_targets_and_hits():
    table = alone("battle 3/0/1 4/0 field", "modify attacker dice=1 roll=1 rerolls=1 reroll=-1 hits=1")
    assert table["roll.dice", "roll.target"] == (4, 4) and table.after("dice 1114")["roll.dice", "roll.target"] == (
        2,
        6,
    )
    assert table.after("hits 2", "hits 0")["battle.hits"] == 3


def test_a_siege_in_bare_numbers():
    table = typed("battle 6/1/2 6/2/1 lorien nazgul=1", "inside 4/1/1")
    assert table["besieger.lorien", "garrison.lorien"] == ("6/1/2", "4/1/1") and "Return 3 units" in table.said
    assert (
        table.after("assault").state.battle.other_leadership == 1 and table.after("cancel")["battle.result"] == "ceased"
    )
    table.refuses("sortie army=5/0/0", Illegal, "only 4/1/1")
    table.refuses("sortie army=4/1/0", Illegal, "rearguard")
    assert table.after("relieve 2/0").state.battle.other_leadership == 1
    assert table.after("cancel", "sortie army=2/0/0", "finish 1/0 5/1/2")["garrison.lorien", "besieger.lorien"] == (
        "3/1/1",
        "5/1/2",
    )
    assert table.after("assault", "finish 1/1 1/0")["battle.result"] == "held"
    assert "lifted" in table.after("sortie", "finish 1/0 1/1 retreated").said and table["sieges"] == []
    table = typed("battle 6/1 6/2 lorien")
    table.refuses("inside 6/0", Illegal, "5 units")
    assert table.after("finish 6/1 6/1 inside")["garrison.lorien"] == "4/1/0"
    assert typed("battle 6/1 6/2 lorien", "inside stay")["sieges", "battle.defender"] == ([], "6/2/0")
    typed("battle 6/1 6/2 lorien", "hits 0").refuses("inside", Illegal, "before a round")
    typed("battle 6/1 6/2 dale").refuses("finish 1/0 1/0 inside", Illegal, "Stronghold")
    typed("battle 6/1 2/2 siege", *MISSES).refuses("retreat", Illegal, "can't retreat")
    assert typed("battle 6/1 2/0 siege", *MISSES, "fight short")["battle.attacker"] == "6/0/0"
    assert typed("besiege 11/0 1/0 lorien").warnings and not typed("besiege 10/0 5/0 lorien").warnings
    typed().refuses("besiege 1/0 6/0 lorien", Illegal, "5 units")
    typed().refuses("besiege 1/0 0/0/1 lorien", Invalid, "needs a Regular")
    typed("besiege 1/0 1/0 lorien").refuses("lift erebor", Invalid, "Erebor is not under siege. Besieged: Lórien.")
    typed("besiege 1/0 1/0 lorien", "besiege 1/0 1/0 moria").refuses("assault", Invalid, "Name a Stronghold")
    assert typed("besiege 1/0 1/0 moria", "lift").state.sieges == ()


def test_how_a_typed_battle_begins():
    table = typed("besiege 5/0 2/0 lorien", "battle 2/0 5/0 lorien kind=relief")
    assert (table.state.battle.side, table["steps.elves"]) == ("free", 3) and table.warnings
    assert (
        typed("battle 2/0 1/0 moria")["battle.kind"] == "field"
        and typed("battle 2/0 1/0 bree")["battle.kind"] == "field"
    )
    assert "enter that it was attacked" in typed("battle 1/0 1/0 osgiliath").said
    assert "attacked" not in typed("battle 1/0 1/0 dale").said + typed("battle 1/0 1/0 moria side=free").said
    assert typed("battle 1/0 1/0 dale defenders=elves,dwarves")["steps.north", "steps.elves", "steps.dwarves"] == (
        3,
        2,
        2,
    )
    assert alone("battle 1/0 1/0 dale")["steps.north"] == 3
    assert typed("battle sauron:1/0/1+1/1 north:1/0/0 dale")["battle.attacker"] == "2/1/1"
    mapped().refuses("battle 1/0 1/0 dale", Illegal, "from the map")
    typed("kill gimli").refuses("battle 1/0 1/0+gimli dale", Invalid, "eliminated")
    table = alone("battle 1/0/2 1/0 field", "characters gandalf-white")
    assert table.state.battle.white_rider and not alone("battle 1/0/1 1/0+gandalf-white field").state.battle.white_rider
    table.after(*MISSES, "fight").refuses("white-rider no", Illegal, "as the battle begins")
    assert [
        mapped(
            f"besiege sauron:1/0/{n} 1/0/0 lorien", *standing("gandalf-white@lorien"), "assault"
        ).state.battle.white_rider
        for n in (1, 2)
    ] == [False, True]


def test_the_armies_that_are_remembered():
    def likely(table, region, side="shadow"):
        return [str(find(table.state, region, side)) for find in (recall.likely_attacker, recall.likely_defender)]

    assert likely(typed("enter saruman"), "fords-of-isen") == ["4/1/0+saruman", "2/0/1"]
    assert likely(typed("enter saruman"), "helms-deep") == ["4/1/0+isengard", "1/0/0"]
    assert likely(typed(), "the-shire") == ["0/0/0", "1/0/0"]
    table = typed(*standing("gimli@dale"), "battle 7/1 2/0/1+gimli fords-of-isen", "finish 6/1 1/0/1 to=helms-deep")
    assert likely(table, "helms-deep") == ["6/1/0", "2/0/1+gimli"] and table.state.board.characters == {
        "gimli": "helms-deep"
    }
    assert (
        likely(table.after("kill gimli"), "fords-of-isen")[1] == "0/0/0" and likely(table, "helms-deep")[1] == "2/0/1"
    )
    table = typed(
        "enter saruman", *standing("strider@pelargir", "saruman@orthanc"), "besiege 1/2+isengard 1/0+strider dol-amroth"
    )
    assert table.after("set where.strider dol-amroth", "enter aragorn", "kill saruman")[
        "besieger.dol-amroth", "garrison.dol-amroth"
    ] == ("1/2/0", "1/0/0+aragorn")


def test_which_event_card_a_combat_card_was():
    battle = "battle 3/0+witch-king 3/0 moria"
    table = typed("set in-play witch-king", "turn", battle, "card attacker swarm")
    assert table["played", "hand.shadow", "deck.shadow.strategy"] == ([], 4, 21)
    assert table.after("card attacker swarm event=return-of-the-witch")["played", "hand.shadow"] == (
        ["return-of-the-witch-king"],
        4,
    )
    table = typed("hold the-shadow-is-moving", "battle 3/0 3/0 moria", "card attacker swarm")
    assert table["played"] == ["the-shadow-is-moving"]
    table.after(*MISSES, "fight").refuses("card attacker swarm event=the-shadow-is-moving", Illegal, "played already")
    table = typed("play balrog", "battle 3/0 3/0 moria", "card attacker durins")
    assert table["cards", "hand.shadow"] == ([], 1) and table.after("card attacker none")["cards", "hand.shadow"] == (
        ["balrog-of-moria"],
        1,
    )


def test_a_captain_who_falls_takes_his_extra_die_with_him():
    table = alone("battle 3/0 3/0/1/1 field", "card defender heroic", "hits 3", "hits 0")
    assert table.state.battle and round_replay.standing(table.state.battle, "defender").captains == 0


def test_valour_can_be_spelled_as_on_the_american_card():
    assert CARDS.exactly("valor") == "valour"


def test_an_army_that_retreats_without_the_board_is_remembered_as_its_sides():
    table = typed("battle 5/0/0 2/0/0 osgiliath", *MISSES, "retreat druadan-forest", "board on")
    assert table["army.druadan-forest"] == ["gondor:2/0/0"]


def test_an_advance_may_not_strand_a_free_peoples_leader():
    armies = "place osgiliath gondor:2/0/1", "place north-ithilien sauron:1/0/0", "set steps.gondor 0"
    table = mapped(*armies, "attack osgiliath north-ithilien", "hits 1", "hits 0")
    table.refuses("follow gondor:2/0/0", Illegal, "strands")
    assert table.after("follow gondor:1/0/0")["army.osgiliath"] == ["gondor:1/0/1"]
