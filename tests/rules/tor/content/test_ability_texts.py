"""Reading an ability's text, and saying what it does. The texts are our own."""

import pytest

from redbook.rules.tor.content.abilities import BOONS, TRIGGERS, Ability, named
from redbook.rules.tor.content.suggestions import suggest

SURVIVES = {"on": "felled", "does": ("survive",)}


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("When it is reduced to 0 Endurance it stays up.", SURVIVES),
        ("If brought to zero Endurance it rises at full strength.", SURVIVES | {"endurance": 1, "times": "whole"}),
        (
            "When it drops to 0 Endurance it takes a Piercing Blow, then has half.",
            {"on": "felled", "does": ("survive", "piercing"), "endurance": 1, "times": "half"},
        ),
        ("It cannot be Intimidated.", {"on": "intimidated", "does": ("cancel",)}),
        ("Spend 1 Hate to cancel a Wound.", {"on": "wounded", "cost": 1, "does": ("survive",)}),
        ("The severity roll is Ill-favoured.", {"on": "severity", "favour": -1}),
        ("If a blow results in a Wound it brings poison.", {"on": "wounds", "does": ("poison",)}),
        ("The target’s Protection roll loses 1d.", {"on": "pierces", "dice": -1}),
        ("Spend 2 Resolve to gain (2d) on a Protection test.", {"on": "protection", "cost": 2, "dice": 2}),
        ("Attacks against it are Ill-favoured.", {"on": "attacked", "favour": -1}),
        ("When it is attacked the roll is at -1d.", {"on": "attacked", "dice": -1}),
        ("When it is hit it gains one Hate.", {"on": "struck", "drive": 1}),
        ("When it slays a foe it regains 3 Endurance.", {"on": "kill", "endurance": 3}),
        ("On a hit, add 2 Injury and knock back the foe.", {"on": "hit", "injury": 2, "does": ("knockback",)}),
        ("Spend a point of Hope for another attack.", {"cost": 1, "does": ("again",)}),
        ("Spend 9 Hate to reach a hero in Rearward.", {"cost": 3, "does": ("reach",)}),
        ("Its attacks are Favoured in the dark.", {"on": "attack", "when": "dark", "favour": 1}),
        ("Underground it has +12 damage.", {"on": "attack", "when": "underground", "damage": 9}),
        ("In sunlight it loses 1 point of Hate each round.", {"on": "round", "when": "sunlight", "drive": -1}),
        ("Every round each hero loses 2 Endurance.", {"on": "round", "endurance": -2, "whom": "enemies"}),
        ("Each round all heroes who engage it lose 1 Hope.", {"on": "round", "drive": -1, "whom": "engaged"}),
        ("After a fight you recover 2 Endurance.", {"on": "end", "endurance": 2}),
        ("At a rest you regain 1 Hope, once a session.", {"on": "rest", "drive": 1, "limit": "session"}),
        ("Re-roll an attack once per combat.", {"on": "attack", "does": ("reroll",), "limit": "fight"}),
        (
            "Once a round an attack gains 1d while you are angry.",
            {"on": "attack", "dice": 1, "limit": "round", "when": "judged"},
        ),
        (
            "Once an Adventuring phase you are Inspired on a Riddle roll.",
            {"on": "skill", "when": "riddle", "does": ("inspired",), "limit": "phase"},
        ),
        ("Every hero gains 2 Shadow (Dread).", {"dread": 2}),
        ("A foe takes 3 Shadow from Sorcery.", {"dread": 3, "does": ("sorcery",)}),
        (
            "If it drops to 0 Endurance, or to cancel a Wound while it can, it rises at full strength.",
            {"on": "mortal", "does": ("survive",), "endurance": 1, "times": "whole"},
        ),
        ("It gains +2 Parry.", {"on": "attacked", "tn": 2}),
        ("Beside a torch all of its rolls are Ill-favoured.", {"on": "roll", "when": "fire", "favour": -1}),
        ("Stealth rolls near the creature are Ill-favoured.", {"on": "opposed", "when": "stealth", "favour": -1}),
        ("It gives +1d on attack rolls to all other Orcs.", {"on": "attack", "dice": 1, "whom": "allies"}),
        ("It attacks with claws for +1 damage.", {"on": "attack", "when": "judged", "damage": 1}),
        ("On a hit a hero gains 1 Shadow (Dread).", {"on": "hit", "dread": 1, "whom": "opponent"}),
        (
            "In the first round all gain 2 Shadow (Dread), and those who fail cannot spend Hope.",
            {"on": "round", "dread": 2, "does": ("hopeless",), "whom": "enemies", "lasts": "fight", "limit": "fight"},
        ),
        ("An attack on every hero gains 1d.", {"on": "attack", "dice": 1}),
    ],
)
def test_what_a_text_suggests(text, read):
    assert suggest(f"Gift: {text}") == Ability("Gift", **read)


@pytest.mark.parametrize(
    "text", ["It gains 1d.", "It is Favoured each round.", "It has 2 Shadow.", "Roll again.", "Big."]
)
def test_a_text_that_names_no_roll_or_no_effect_suggests_nothing(text):
    assert suggest(f"Gift: {text}") is None


@pytest.mark.parametrize(
    ("hated", "when"),
    [
        *[
            ("Bardings", "barding"),
            ("Bree-folk", "bree"),
            ("Dwarves", "dwarf"),
            ("Elves", "elf"),
            ("Hobbits", "hobbit"),
        ],
        *[("Dúnedain", "ranger"), ("Elves and Dwarves", "judged")],
    ],
)
def test_a_hatred_is_read_from_its_name(hated, when):
    assert suggest(f"Hatred ({hated}): Its attacks are Favoured against them.").when == when


def test_the_name_ends_at_a_colon_a_stop_or_a_dash():
    assert {named(f"Snake-like{mark}Fast: very. ") for mark in (": ", ". ", " - ", " — ")} == {
        ("Snake-like", "Fast: very.")
    }
    assert named(": Fast") == ("An ability", "Fast") and named("Fast.") == ("Fast", "")
    assert named("x" * 60) == ("x" * 60, "") and named(long := "a b c d " + "x" * 53) == ("a b c", long)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"dice": 1, "tn": -2, "damage": 3}, "+1d, -2 TN, +3 damage"),
        ({"injury": 2, "endurance": -1, "drive": 1, "fatigue": 4}, "+2 Injury, -1 Endurance, +1 Hate, +4 Fatigue"),
        ({"favour": 1, "cost": 2, "limit": "fight"}, "Favoured for 2 Hate, once a fight"),
        ({"favour": -1, "limit": "round", "uses": 2}, "Ill-favoured, 2 times a round"),
        ({"dread": 2, "does": ("poison",), "whom": "opponent"}, "Dread 2, poison, on its opponent"),
        ({"dread": 1, "does": ("sorcery",)}, "Sorcery 1"),
        ({"damage": 1, "times": "might", "lasts": "fight"}, "+1 damage × Might, for the fight"),
    ],
)
def test_a_summary_names_every_effect(fields, said):
    assert Ability("Gift", **fields).summary("Hate") == said
    assert Ability("Gift", "hit", **fields).in_full("Hate") == f"When it hits: {said}"
    assert Ability("Gift", "hit", "dark", **fields).in_full("Hate") == f"When it hits (darkness): {said}"


def test_what_applies_by_itself():
    unasked = [
        {"dice": 1},
        {"does": ("keen", "secondary")},
        {"on": "hit", "drive": 1},
        {"on": "hit", "does": ("fire",)},
    ]
    asked = [{"cost": 1}, {"when": "judged"}, {"limit": "life"}, {"on": "turn"}, {"on": "hit", "does": ("taint",)}]
    asked += [{"does": ("reroll",)}, *({pool: 1} for pool in ("endurance", "drive", "fatigue", "dread"))]
    assert [fields for fields in asked + unasked if Ability("Gift", **{"on": "attack"} | fields).standing] == unasked


def test_the_effects_that_need_their_own_moment():
    moments = {boon: {on for on in TRIGGERS if not Ability("Gift", on, does=(boon,)).fault} for boon in BOONS}
    assert {boon: ons for boon, ons in moments.items() if ons != {*TRIGGERS}} == {
        "reroll": {"attack", "protection", "skill", "roll"},
        "survive": {"felled", "wounded", "mortal"},
        "cancel": {"struck", "intimidated"},
        "secondary": {"skill"},
        "piercing": {"hit", "felled", "mortal"},
    }
