"""Made-up files in the shapes that other tools and PDFs really give."""

import json
from pathlib import Path

import pytest

from redbook.rules import Invalid
from redbook.rules.tor.content.abilities import Ability
from redbook.rules.tor.content.statistics import Foe, Strike
from redbook.saves import Session
from support import SCENARIOS

FILES, REAL = Path(__file__).parent / "files", SCENARIOS / "files"
PASTED = (REAL / "pasted-block.txt").read_text("utf-8")
FIGURES = PASTED[PASTED.index("ATTRIBUTE") : PASTED.index("COMBAT")]
MUD_SKIN = "Mud Skin: Spend 1 Hate to add 2d to a Protection roll."
ATTACKS = (Strike("Hook", 2, 3, 13, ("pierce",)), Strike("Sling", 2, 2, 10, ranged=True))
STALKER = Foe("Reed Stalker", 3, 11, 1, 3, False, 1, 1, False, (MUD_SKIN,), ATTACKS, features=("Sly", "Quiet"))


@pytest.fixture
def session(path):
    with Session.create("tor", path) as opened:
        yield opened


@pytest.fixture
def take(session, tmp_path):
    def imported(text, name="x.txt", flags=""):
        (tmp_path / name).write_text(text if isinstance(text, str) else json.dumps(text), "utf-8")
        return session.do(f"import {tmp_path / name} {flags}")

    return imported


def real(name):
    return json.loads((REAL / name).read_text("utf-8"))


@pytest.mark.parametrize(
    "text",
    [
        PASTED,
        " ".join(PASTED.split()),
        PASTED.replace("\n", ""),
        PASTED.replace("\n", "\r\n\r\n"),
        PASTED.replace("Protection", "Pro-\ntection").replace("3/13, ", "3/13,\n"),
        PASTED.replace(FIGURES, "Attribute Level: 3, Endurance: 11, Might: 1, Hate: 3, Parry: +1, Armor: 1d\n"),
        PASTED.replace(FIGURES, "ATTRIBUTE LEVEL\n3\nENDURANCE MIGHT HATE PARRY ARMOUR\n11 1 3 +1 1\n"),
        PASTED.replace("COMBAT PROFICIENCIES:", "**Combat Proﬁciencies:**").replace("REED STALKER", "## Reed Stalker"),
    ],
)
def test_a_pasted_block_in_any_layout(text, session, take):
    take(text)
    assert session.state.adversaries == (STALKER,)


def test_a_pasted_page_keeps_each_foe_s_own_text(session, take):
    second = PASTED.replace("REED STALKER", "Reed Chief\nHe leads them.\nREED CHIEF")
    said = take(f"{PASTED}It cannot swim. Fear of Fire. It flees.\n{second}BAD ONE\nMIGHT HATE ARMOUR\n1 2\n5 6 7")
    first, chief = session.state.adversaries
    assert first.abilities[:2] == (f"{MUD_SKIN} It cannot swim.", "Fear of Fire: It flees.")
    assert (chief.abilities, chief.description) == ((MUD_SKIN,), "He leads them.")
    assert "Skipped: Bad One, line 37: might, hate and armour came with 5 figures" in said


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("armour: 4d", "armour: much", "Weir Warden, line 30: armour"),
        ("level: 2", "level: [2", "Mudlark, line 3: it is not valid YAML at line"),
        ("level: 2\nendurance: 7", "level: &a 2\nendurance: *a", "alias"),
        ("level: 2", r'level: "\U00110000"', "not valid YAML"),
        ("water.\n```", "wat", "never closed"),
        ("hold.\n```", "hold.", "never closed"),
    ],
)
def test_one_odd_block_is_skipped_by_name_and_line(old, new, named, session, take):
    assert named in take((FILES / "obsidian.md").read_text("utf-8").replace(old, new), "x.md")
    assert len(session.state.adversaries) == 1


def test_links_features_and_size(session):
    for name in ("obsidian-same-note-links.md", "obsidian-no-damage-and-large.md"):
        said = session.do(f"import {REAL / name}")
    stalker, weaver = session.state.adversaries
    assert stalker.abilities[0] == MUD_SKIN and not stalker.large
    assert weaver.large and (weaver.features, weaver.description) == (("Large",), "Made up") and "Snare" in said


def test_real_problems_come_first_in_a_long_report(take):
    foes = [{"name": f"Foe {n}", "endurance": 9, "source": "p. 3", "weaponProficiencies": [[]]} for n in range(150)]
    foes[140]["endurance"], foes[149]["armuor"] = "lots", 3
    said = take(foes, "x.json")
    places = [said.index(part) for part in ("149 adversaries", "Foe 140", "armuor", "gives no", "Guessed", "source")]
    assert places == sorted(places) and len(said) < 1000


@pytest.mark.parametrize("older", [False, True])
def test_an_item_s_effects_count_once_and_a_weapon_s_only_for_it(older, session, take):
    wenna = real("foundry-item-effects.json")
    sword, pennon = wenna["items"]
    wenna["items"].append(sword | {"name": "Spare", "effects": []})
    pennon["_id"], changes = "p1", pennon["effects"][0]["system"]["changes"]
    changes += [{"key": f"system.bonuses.{key}", "value": -1.0, "mode": 2} for key in ("tn.wits", "combat.heavyBlow")]
    wenna["effects"] = [{"label": "Pennon", "origin": "Actor.a.Item.p1", "changes": changes}] if older else []
    assert "heavyBlow -1.0) is not applied" in take(wenna, "x.json")
    hero = session.state.hero("Wenna")
    assert ([weapon.keen for weapon in hero.weapons], hero.wits_tn) == ([True, False], 14)
    assert (hero.skills["battle"], hero.powers) == (2, (Ability("Battle bonus", "skill", "battle", dice=1),))


def test_grips_missiles_and_favoured_rolls(session, take):
    take([real(f"foundry-{name}.json") for name in ("grip-suffix", "favoured-foe", "wound-and-pack")])
    (axe,) = session.state.hero("Odo").weapons
    assert (axe.damage, axe.injury, axe.injury_two_handed, session.table["load.Odo"]) == (6, 20, 22, 3)
    assert [(each.favoured, each.ranged) for each in session.state.adversaries[0].attacks] == [
        (True, False),
        (False, True),
    ]
    assert session.state.adversaries[0].favoured_protection and session.state.hero("Tilda").favoured_protection


def test_a_builder_s_file_is_named_as_unknown(take):
    with pytest.raises(Invalid, match="format isn't known"):
        take(real("builder-hero.json"))


def test_a_newer_sheet_shows_its_differences_and_updates_only_when_told(session, take):
    take(odo := real("foundry-grip-suffix.json"))
    odo["system"]["commonSkills"]["battle"]["value"], odo["system"]["resources"]["hope"]["value"] = 3, 7
    with pytest.raises(Invalid, match="would change Battle 2 → 3"):
        take(odo)
    take(odo, flags="update")
    assert (session.state.hero("Odo").skills["battle"], session.table["hope.Odo"]) == (3, 12)
    assert "Hope 12 → 7" in take(odo, flags="condition")
    assert "(Wits 5 → 6)" in take("[hero.odo]\nwits = 6", "x.toml", "update")


def test_what_an_ability_does_is_written_in_toml_and_outlives_a_newer_block(session, take):
    text = '[adversary."Reed Stalker"]\npowers = [{ name = "Mud Skin", on = "protection", cost = 1, dice = 2 }]'
    take(text, "x.toml")
    assert "still hold" in take(PASTED)
    assert session.state.adversaries[0].powers == (Ability("Mud Skin", "protection", cost=1, dice=2),)
    with pytest.raises(Invalid, match=r"powers\[1\].on"):
        take(text.replace("protection", "never"), "x.toml")


def item(name, kind, text="", group="distinctiveFeature"):
    return {"name": name, "type": kind, "system": {"description": {"value": f"<p>{text}</p>"}, "group": group}}


def test_what_only_a_trait_s_or_an_item_s_text_says_is_kept_and_suggested(session, take):
    odo = real("foundry-grip-suffix.json")
    odo["system"]["biography"] = {"culturalBlessing": {"value": "Fen-wise"}}
    odo["items"] += [
        item("FEN-WISE (Marshmen)", "trait", "Your WISDOM rolls are Favoured."),
        item("BOLD", "trait", "You go first."),
        item("Eel-spear", "miscellaneous", "A Bane of eels."),
        item("Blanket", "miscellaneous", "Warm."),
    ]
    assert "FEN-WISE (Marshmen): an effect is suggested" in take(odo)
    assert [text.partition(":")[0] for text in session.state.hero("Odo").virtues] == [
        "FEN-WISE (Marshmen)",
        "Eel-spear",
    ]
    session.do('confirm Odo "FEN-WISE (Marshmen)"')
    assert session.state.hero("Odo").powers == (Ability("FEN-WISE (Marshmen)", "skill", "wisdom", favour=1),)


def test_taint_poison_magic_and_a_listed_shadow_path_are_reported(session, take):
    odo = real("foundry-grip-suffix.json")
    odo["system"]["resources"]["shadow"] = {"taint": {"value": 2}}
    odo["system"]["stateOfHealth"] = {"poisoned": {"value": 1}}
    odo["system"]["commonSkills"]["battle"]["magical"] = {"value": True}
    odo["items"] += [item(name, "trait", group="flaw") for name in ("1 - Idle", "2 - Forgetful", "Rude")]
    said = take(odo)
    assert all(part in said for part in ("2 Shadow from Taint", "the poison", "Magical successes in Battle", "Path"))
    assert session.state.hero("Odo").flaws == ("Rude",)


def test_a_fellowship_focus_is_found_by_its_first_name_or_reported(session, take):
    odo, tilda = real("foundry-grip-suffix.json"), real("foundry-wound-and-pack.json") | {"name": "Tilda Reed"}
    odo["system"]["biography"] = {"fellowshipFocus": {"value": "tilda"}}
    tilda["system"]["biography"] = {"fellowshipFocus": {"value": "Nob"}}
    assert "the Fellowship Focus, Nob, is not in the Company" in take([odo, tilda])
    assert [hero.focus for hero in session.state.heroes] == ["Tilda Reed", ""]
