"""Texts of our own, built the way that bestiaries build theirs. Each could be read for its opposite."""

import pytest

from redbook.rules.tor.content.abilities import Ability, named
from redbook.rules.tor.content.suggestions import suggest
from support import Table

UNDYING = "Undying: Spend 1 Hate to ignore a Wound, or to rise at full strength when it would go to zero Endurance."
REFILL = {"endurance": 1, "times": "whole"}
DAUNTS = {"does": ("hopeless",), "whom": "enemies", "lasts": "fight"}


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Timid: If Intimidated it loses 1 Hate.", {"on": "intimidated", "drive": -1}),
        ("Tough: A blow that makes it go to zero Endurance only staggers it.", {"on": "felled", "does": ("survive",)}),
        (UNDYING, {"on": "mortal", "cost": 1, "does": ("survive",)} | REFILL),
        ("Shy: It loses 1 Hate each round that a torch is near.", {"on": "round", "when": "fire", "drive": -1}),
        ("Hatred (Hobbits): All its rolls are Favoured.", {"on": "roll", "when": "hobbit", "favour": 1}),
        (
            "Hatred (Elves & Men): When it meets them, its attacks gain 1d.",
            {"on": "attack", "when": "judged", "dice": 1},
        ),
        ("Hooked: Attacks with the hook are Favoured.", {"on": "attack", "when": "judged", "favour": 1}),
        ("Drum: Spend 1 Hate to restore 2 Hate to all other foes.", {"cost": 1, "drive": 2, "whom": "allies"}),
        ("Wail: All gain 2 Shadow (Dread); who fails cannot spend Hope.", {"dread": 2} | DAUNTS),
        ("Pall: In the first round all gain 1 Shadow (Dread).", {"on": "round", "dread": 1, "limit": "fight"}),
        (
            "Lull: One hero gains 2 Shadow (Sorcery), and sleeps until a Song roll.",
            {"dread": 2, "does": ("sorcery",), "whom": "opponent"},
        ),
        ("Twist: When it scores a Piercing Blow, raise the Injury by 3.", {"on": "pierces", "injury": 3}),
        ("Reedy: While in the fen it gains +2 Parry.", {"on": "attacked", "when": "judged", "tn": 2}),
        ("Fog: Near this creature, Scan rolls are Ill-favoured.", {"on": "opposed", "when": "scan", "favour": -1}),
        ("Fumes: Each hero makes a Protection roll against TN 12 or is poisoned.", None),
        ("Vain: A hero may make a Courtesy roll, and it loses 1 Hate.", None),
        ("Gloat: Whenever a hero is reduced to 0 Endurance it gains 1 Hate.", None),
        ("Numb: The victim is Weary until the poison is cured.", None),
    ],
)
def test_it_is_read_for_what_it_says_or_not_at_all(text, read):
    assert suggest(text) == (read and Ability(named(text)[0], **read))


def test_one_ability_can_spare_both_a_wound_and_a_fall():
    hero = "hero Ann strength=5 heart=5 wits=5 weapon=sword skill=2"
    table = Table("tor", hero, "retinue Wight leader=9 hate=3 armour=1", f'ability Wight "{UNDYING}"')
    table.do("confirm Wight Undying", "attack Ann", 'outcome "hit, piercing"', "outcome failure")
    assert "would be Wounded" in table.game.question(table.state).prompt
    table.do("use Wight Undying")
    assert table["leader.Wight", "hate.Wight", "asks"] == (5, 2, None)
    table.do("damage Wight 2", "round", "attack Ann", "outcome hit")
    assert "would drop to 0" in table.game.question(table.state).prompt
    table.do("use Wight Undying")
    assert table["leader.Wight", "hate.Wight"] == (9, 1)
