"""Each Combat card, worked by hand from its rule. The Shadow attacks unless a battle says otherwise."""

import pytest

from redbook.rules import Illegal, Invalid
from redbook.rules.wotr.content.combat_cards import DECK, cards_of
from support import Table, check_claims


def played(script):
    """Commands and `?` claims, with semicolons between them, at the battle calculator."""
    table = Table("wotr", "set calculator yes")
    for step in map(str.strip, script.split(";")):
        if step.startswith("?"):
            check_claims(table.game.table(table.state), step[1:])
        else:
            table.do(step)
    return table


WORKED = {
    # Of Leadership 4 only the Leader's 1 is left, and the Shadow's +2 is gone.
    "daring-defiance": """battle 5/0/0 3/0/1+aragorn+gimli field; card attacker deadly-strife;
        card defender daring-defiance; ? roll.target=5; hits 0; dice 11111; ? roll.dice=1 roll.target=5""",
    "scouts": """battle 5/0/0 3/0/0 field; card defender scouts; ? asks=next; retreat;
        ? battle.result=retreated battle.defender=3/0/0""",
    # The hits fall before the Shadow rolls, so it has 3 dice.
    "charge": """battle 5/0/0 1/2/2 field; card defender charge; ? roll.dice=2 roll.target=5; dice 56;
        ? asks=left battle.hits=2; left 3/0; ? asks=dice roll.dice=3""",
    "sudden-strike": """battle 5/0/0 1/0/1+aragorn field; card defender sudden-strike; ? roll.dice=3; dice 541;
        ? battle.hits=1; left 4/0; ? roll.dice=4""",
    "advantageous-position": """battle 3/0/1 5/0/0 field; card defender advantageous-position; ? roll.target=6;
        dice 655; ? roll.dice=1 roll.target=5""",
    "brave-stand": "battle 8/0/0 3/0/0+gimli+merry field; card defender brave-stand; ? roll.dice=3",
    "daylight": "battle 8/0/5 3/0/0 field; card defender daylight; ? roll.dice=3; dice 111; ? roll.dice=3",
    "huorn-dark": "battle 8/0/0 3/0/0 fangorn; card defender huorn-dark; ? roll.dice=2",
    "ents-rage": """battle 5/0/0 3/0/1 folde; card defender ents-rage; hits 0; ? roll.target=3; dice 321;
        ? roll.target=5""",
    "it-is-a-gift": """battle 5/0/0 3/0/1 field; card defender it-is-a-gift; hits 0; ? roll.target=4; dice 321;
        ? roll.target=4""",
    "servant-of-the-secret-fire": """battle 5/0/0 3/0/0+gandalf field; card defender servant; hits 0;
        ? roll.dice=4 roll.target=4; dice 3211; ? roll.target=5""",
    "valour": "battle 5/0/0 2/1/1 field; card defender valour; hits 0; ? roll.target=4; dice 321; ? roll.target=5",
    # Two of four misses become hits, and only the Leader re-rolls.
    "anduril": """battle 5/0/0 3/0/1+aragorn field; card defender anduril; hits 0; dice 1111; ? roll.dice=1; dice 1;
        ? battle.hits=2""",
    "mighty-attack": """battle 5/0/0 2/0/0+aragorn+merry field; card defender mighty-attack; hits 0; dice 111;
        ? roll.dice=2; dice 61; ? battle.hits=2""",
    # Two dice backfire, one hits, and so two are left to re-roll. A 1 in the re-roll is harmless.
    "confusion": """battle 5/0/5 5/0/0 field; card defender confusion; dice 11623; ? roll.dice=2; dice 12; hits 1;
        ? battle.hits=3""",
    "no-quarter": """battle 5/0/0 5/0/0 field; card defender no-quarter; hits 0; hits 1; ? battle.hits=2; left 3/0;
        fight; card defender no-quarter; hits 0; hits 0; ? asks=next""",
    "nameless-wood": "battle 5/0/0 5/0/0 orthanc; card defender nameless-wood; hits 0; hits 1; ? battle.hits=3",
    "shield-wall": """battle 5/0/0 5/0/0 field; card defender shield-wall; hits 2; hits 0; ? battle.hits=1; left 4/0;
        fight; card defender shield-wall; hits 1; hits 0; ? battle.hits=1""",
    "heroic-death": """battle 5/0/0 5/0/1+boromir field; card defender heroic-death; hits 3; hits 0;
        ? battle.hits=2 battle.defender=5/0/0+boromir; card defender heroic-death who=boromir;
        ? battle.hits=1 battle.defender=5/0/1; card defender heroic-death who=nobody; ? battle.hits=3""",
    # Two hits, of which the re-roll's is spent.
    "blade-of-westernesse": """battle 5/0/0+witch-king 3/0/0+merry field; card defender blade; hits 0; dice 611;
        dice 6; ? battle.hits=1 battle.attacker=5/0/0""",
    "fateful-strike": """battle 5/0/2+mouth 3/0/2 field; card defender fateful-strike; hits 0; dice 111; dice 61;
        ? battle.hits=1 battle.attacker=5/0/1+mouth; left 4/0; fight; card defender fateful-strike; hits 0;
        hits 2 rerolled=2; ? battle.hits=2 battle.attacker=4/0/1""",
    "swarm-of-bats": """battle 5/0/1 3/0/0 field; card attacker swarm-of-bats; dice 11111; ? roll.target=4;
        card defender daylight; ? roll.dice=1 roll.target=5""",
    # Aragorn's die and two re-rolls go; Gimli's stay.
    "words-of-power": """battle 5/0/1 2/0/0+aragorn+gimli field; card attacker words-of-power; hits 0; ? roll.dice=3;
        dice 111; ? roll.dice=1""",
    "durins-bane": """battle 5/0/5 4/0/0 lorien kind=siege; card attacker durins-bane; ? roll.dice=3 roll.target=4;
        dice 443; ? battle.hits=2; left 2/0; hits 0; ? roll.dice=2""",
    # Leadership 7, less 2, is still 5 re-rolls.
    "cruel-as-death": """battle 5/0/5+witch-king 3/0/0 field; card attacker cruel-as-death; ? roll.target=4;
        dice 11111; ? roll.dice=5 roll.target=5; set battle.attacker 5/0/3; ? roll.dice=1""",
    "deadly-strife": """battle 2/0/1 2/0/1 city; card attacker deadly-strife; ? roll.target=4; dice 11;
        ? roll.target=4; dice 1; ? roll.target=3; dice 11; ? roll.target=3""",
    "desperate-battle": """battle 2/0/1 2/0/1 city; card attacker desperate-battle; ? roll.target=5; dice 11;
        ? roll.target=5; dice 1; ? roll.target=4; dice 11; ? roll.target=4""",
    "devilry-of-orthanc": "battle 2/0/1 2/0/0 siege; card attacker devilry; ? roll.target=5; dice 11; ? roll.target=6",
    # Seven units and two Captains, less four, rolled one die in a recorded game.
    "dread-and-despair": """battle 5/0/5+witch-king 7/0/0/2 field; card attacker dread spend=4; dice 11111;
        ? roll.dice=3; dice 111; ? roll.dice=1""",
    "foul-stench": """battle 5/0/2 3/0/2 field; card attacker foul-stench; hits 0; dice 111; ? asks=next;
        fight; set battle.defender 3/0/3; card attacker foul-stench; hits 0; dice 111; ? asks=dice roll.dice=3""",
    "one-for-the-dark-lord": """battle 2/0/1 2/0/0 field; card attacker one-for; ? roll.target=4; dice 11;
        ? roll.target=4; dice 1; ? roll.target=5""",
    "relentless-assault": """battle 5/0/1 5/0/0 siege; card attacker relentless-assault; ? asks=left battle.hits=2;
        left 3/0; ? roll.dice=3 roll.target=4; dice 111; ? roll.target=6""",
    "mumakil": """battle 4/1/0 9/0/0 field; card attacker mumakil; ? roll.target=4; hits 2; hits 1; left 5/0;
        ? battle.hits=3; left 6/0; fight; set battle.attacker 4/1/0; card attacker mumakil; hits 1; hits 1; left 5/0;
        ? battle.hits=1""",
    "they-are-terrible": """battle 5/0/3 3/0/0 field; card attacker they-are-terrible; ? roll.target=5; dice 11111;
        ? roll.dice=2 roll.target=4""",
    # Two re-roll hits reach Gimli's Level and not Aragorn's, though four were scored in all.
    "black-breath": """battle 5/0/3 9/0/1+aragorn+gimli field; card attacker black-breath; dice 66111; dice 661;
        hits 0; ? battle.hits=4 battle.defender=9/0/1+aragorn; card attacker black-breath who=leader;
        ? battle.defender=9/0/0+gimli+aragorn; card attacker black-breath all-hits; ? battle.defender=9/0/1+gimli""",
    # Six against four is not double, but after the casualties six against three is.
    "great-host": """battle 6/0/0 4/0/0 field; card attacker great-host; hits 1; hits 0; left 3/0;
        ? asks=left battle.hits=1; left 2/0; ? asks=next; fight; card attacker great-host; set battle.attacker 5/0/0;
        hits 0; hits 2; left 3/0;
        ? asks=next""",
    "onslaught": """battle 8/0/5 5/0/0 siege; card attacker onslaught spend=3; hits 0; hits 1; left 7/0;
        ? battle.hits=3; left 4/0; ? roll.dice=3 roll.target=4; dice 443; ? battle.hits=2""",
    # One of three Elites is reduced first. It hits on 5+ even in a siege.
    "we-come-to-kill": """battle 2/3/5 5/0/0 siege; card attacker we-come-to-kill; hits 0; hits 1; left 3/2;
        ? roll.dice=2 roll.target=5; dice 54; ? battle.hits=1""",
}


@pytest.mark.parametrize("card", DECK)
def test_a_card_by_its_rule(card):
    assert "?" in WORKED[card] and played(WORKED[card])


def test_the_decks():
    assert (len(cards_of("free")), len(cards_of("shadow"))) == (21, 17)


MEETINGS = {
    "the defender's cancel goes first": """battle 5/0/1 3/0/0+gimli field; card attacker swarm; card defender daring;
        dice 11111; ? roll.target=5; dice 1; dice 1111; ? asks=next""",
    "and so does the Shadow's when it defends": """battle 3/0/0+gimli 5/0/1 field side=free; card attacker daring;
        card defender swarm; dice 1111; ? asks=dice roll.dice=1""",
    "bats catch the scouts": "battle 5/0/0 3/0/0 field; card defender scouts; card attacker swarm; ? asks=dice",
    "the defender's early attack thins the other": """battle 1/2/0 4/0/0 moria side=free; card attacker charge;
        card defender durins-bane; ? roll.dice=3; hits 1; left 2/1; ? roll.dice=1 roll.target=5""",
    "a card lapses with its Elite": """battle 5/0/0 2/1/0 field; card attacker durins-bane; card defender valour;
        hits 1; left 3/0; hits 0; ? roll.target=5""",
    "an early attack can end the battle": """battle 1/0/5 1/2/0 field; card defender charge; dice 61;
        ? battle.result=held battle.defender=1/2/0""",
    "an extra attack ignores the enemy's card": """battle 1/2/0 5/0/0 siege side=free; card attacker charge;
        card defender deadly-strife; ? roll.dice=2 roll.target=6""",
    "early hits count against the Mûmakil": """battle 3/3/0 4/1/0 field; card attacker mumakil; card defender charge;
        hits 1; left 4/2; hits 1; hits 0; ? battle.hits=1""",
    "the Mûmakil's hit meets the Shield-wall": """battle 4/1/0 5/0/0 field; card attacker mumakil;
        card defender shield-wall; hits 1; hits 0; ? battle.hits=1""",
    "the stench is judged before the forfeit": """battle 5/0/2 3/0/1+aragorn field; card attacker foul-stench;
        card defender anduril; hits 0; dice 1111; ? asks=dice roll.dice=1""",
    "a silenced heir has no sword": """battle 5/0/1 3/0/0+aragorn field; card attacker words-of-power;
        card defender anduril; hits 0; dice 111; ? asks=next""",
    "modifiers add up": """battle 5/0/0 3/0/0 field; card attacker desperate-battle; card defender advantageous;
        ? roll.target=5""",
    "a 6 always hits": "battle 1/0/0 3/0/0 siege; card defender advantageous; dice 6; hits 0; ? battle.hits=1",
    "a 1 always misses": """battle 5/0/0 2/0/0 field; card attacker deadly-strife; card defender ents-rage; hits 0;
        dice 12; ? battle.hits=1""",
    "one die always stays": "battle 2/0/0 1/0/0+gimli+merry+pippin field; card defender brave-stand; ? roll.dice=1",
    "hits alone say how many ones": """battle 5/0/0 5/0/0 field; card defender confusion; hits 0 ones=2; hits 0;
        ? battle.hits=2""",
    "hits alone leave out the card's": """battle 5/0/0 3/0/1/1 field; card defender mighty-attack; hits 0; hits 1;
        ? battle.hits=2""",
    "the least hero who saves the army falls": """battle 5/0/0 2/0/1+aragorn+boromir field; card defender heroic-death;
        hits 3; hits 0; ? battle.hits=1 battle.defender=2/0/1+aragorn""",
    "an army never bleeds to death": "battle 2/0/0 5/0/0 field; card attacker relentless; ? battle.hits=1",
    "a late card scores the faces again": """battle 4/0/0 9/0/0 city; dice 6541; dice 11111; left 8/0;
        card attacker deadly-strife; ? asks=left battle.hits=3; card attacker none; ? asks=next""",
    "a late card asks for dice that no longer fit": """battle 5/0/0 5/0/0 field; dice 66666; card defender daylight;
        ? roll.dice=3; dice 611; hits 0; ? battle.hits=1""",
    "a late card takes a re-roll back": """battle 5/0/2 3/0/1 field; hits 0; dice 111; dice 6; ? asks=left;
        card attacker foul-stench; ? asks=next battle.attacker=5/0/2""",
    "a card lasts a round": """battle 5/0/0 5/0/0 field; card defender daylight; hits 0; hits 0; fight;
        ? roll.dice=5 battle.card.defender=null""",
    "a correction keeps a card's victim": """battle 5/0/0 5/0/2 field; card defender heroic-death; hits 3; hits 0;
        set battle.defender 6/0/1; ? battle.defender=6/0/1 battle.hits=2""",
    "the White Rider": """battle 5/0/3+witch-king+mouth 2/0/1+gandalf-white field; dice 11111; ? roll.dice=2; dice 11;
        ? roll.dice=2; dice 11; ? roll.dice=1; white-rider no; ? roll.dice=5""",
    "Words of Power dims him": """battle 5/0/3 2/0/0+gandalf-white+aragorn field; card attacker words-of-power;
        dice 11111; ? roll.dice=3""",
    "Saruman's Elites lead while they last": """battle 2/3/0+saruman 5/0/0 field; dice 11111; ? roll.dice=4;
        dice 1111; hits 2; left 4/1; fight; dice 11111; ? roll.dice=2""",
    "an Elite with no Regular still buys a round": """battle 3/1/0 2/0/0 siege; hits 0; hits 0; fight short;
        ? battle.attacker=3/0/0 battle.round=2""",
}


@pytest.mark.parametrize("case", MEETINGS)
def test_cards_and_characters_together(case):
    assert "?" in MEETINGS[case] and played(MEETINGS[case])


@pytest.mark.parametrize(
    ("battle", "card"),
    [
        ("5/0/0 3/0/0 field", "defender valour"),
        ("5/0/0 3/0/0 field", "defender brave-stand"),
        ("5/0/1 3/0/0 field", "attacker cruel-as-death"),
        ("5/0/3 3/0/0 field nazgul=0", "attacker black-breath"),
        ("5/0/0 3/0/0 siege", "defender scouts"),
        ("5/0/0 3/0/0 pelargir", "defender ents-rage"),
        ("5/0/0 3/0/0 pelargir", "attacker durins-bane"),
        ("5/0/0 3/0/0 pelargir", "attacker devilry"),
        ("5/0/0 3/0/0 pelargir", "defender it-is-a-gift"),
        ("5/0/0 3/0/0 dagorlad", "defender advantageous"),
    ],
)
def test_a_condition_that_is_known_to_fail_can_only_be_forced(battle, card):
    table = Table("wotr", f"battle {battle}")
    table.refuses(f"card {card}", Illegal, "needs")
    table.do(f"!card {card}")
    assert table[f"battle.card.{card.split()[0]}"].startswith(card.split()[1])


@pytest.mark.parametrize(
    ("steps", "asked"),
    [
        ("card attacker relentless", "(Shadow) takes 2 hits for Relentless Assault."),
        ("card defender charge; hits 1", "(Shadow) takes 1 hit from Charge."),
        ("card attacker great-host; hits 0; hits 1", "(Shadow) takes 1 hit. "),
        ("card attacker great-host; hits 0; hits 0", "(Free Peoples) takes 1 hit from Great Host."),
    ],
)
def test_casualties_name_the_card_that_causes_them(steps, asked):
    table = played(f"battle 6/0/0 2/1/0 field; {steps}")
    assert asked in table.game.question(table.state).prompt


def test_the_witch_king_draws_after_a_card_in_the_first_round():
    table = played("battle 5/0/0+witch-king 3/0/0 field")
    assert "may draw" not in table.do("card defender daylight") and "may draw" in table.do("card attacker great-host")
    assert "may draw" not in table.do("hits 0", "hits 0", "fight", "card attacker great-host")


def test_a_forced_card_works():
    assert Table("wotr", "battle 5/0/0 3/0/0 field", "!card defender valour", "hits 0")["roll.target"] == 4


@pytest.mark.parametrize(
    "command",
    [
        "card attacker valour",
        "card attacker great-host spend=1",
        "card attacker onslaught spend=5",
        "card attacker black-breath who=gimli",
        "card attacker great-host all-hits",
        "hits 1 rerolled=2",
        "hits 4 ones=2",
        "white-rider yes",
        "set battle.attacker 5/0/0+gimli",
        "set battle.defender 5/0/0+strider+aragorn",
        "set battle.attacker 5/1/0+isengard:2",
        "set battle.nazgul 3",
    ],
)
def test_nonsense(command):
    Table("wotr", "battle 5/0/2 3/0/1 field").refuses(f"!{command}", Invalid)


WITH_KINGS = ("separate strider", "enter aragorn", "!enter witch-king", "turn")


def test_only_characters_on_the_map_can_fight():
    table = Table("wotr", "battle 5/0/0 3/0/0 field")
    assert table.refuses("characters gimli", Illegal).first.command == "separate gimli"
    table.do("separate gimli", "characters gimli", "hits 0")
    assert table["roll.dice", "battle.defender"] == (4, "3/0/0+gimli")
    table.do("kill gimli")
    assert table["roll.dice", "battle.defender"] == (3, "3/0/0")


def test_deaths_reach_the_dice_pools_when_the_round_closes():
    table = Table("wotr", *WITH_KINGS, "battle 5/0/1 4/0/1 field with=aragorn,witch-king")
    assert table["dice.free", "dice.shadow"] == (5, 8)
    table.do("card defender fateful-strike", "hits 0", "hits 2 rerolled=2", "left 3/0")
    assert table["eliminated"] == []
    table.do("fight")
    assert table["eliminated"] == ["witch-king"]
    table.do("set battle.defender 1/0/1+aragorn", "hits 1", "hits 0", "turn")
    assert table["eliminated", "dice.free", "dice.shadow"] == (["aragorn", "witch-king"], 4, 7)


def test_a_siege_remembers_its_characters():
    table = Table("wotr", "separate strider", "battle 8/0/0 6/0/1+strider minas-tirith", "inside", "enter aragorn")
    assert table["garrison.minas-tirith"] == "5/0/1+aragorn"
    table.do("assault", "finish 8/0/0 2/0/1")
    assert table["garrison.minas-tirith"] == "2/0/1+aragorn"
    table.do("assault", "finish 8/0/0 0/0")
    assert table["eliminated"] == ["aragorn"]
