"""Importing and the library. Every file here was written for these tests."""

import json
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from redbook.rules import Illegal, Invalid
from redbook.rules.tor.content.statistics import Foe, Strike
from redbook.saves import Session, memory

FILES = Path(__file__).parent / "files"
BOATHOOK = Strike("Boathook", 3, 5, 16, ("break-shield", "seize"))
UNDERTOW = ("Undertow: Drags a hero into the water.",)


@pytest.fixture
def session(path):
    with Session.create("tor", path) as opened:
        yield opened


def figures(session, *keys):
    return tuple(session.table[key] for key in keys)


def changed(tmp_path, name, old, new):
    text = (FILES / name).read_text("utf-8")
    assert old in text
    (tmp_path / name).write_text(text.replace(old, new, 1), "utf-8")
    return tmp_path / name


def test_a_hand_written_encounter(session):
    said = session.do(f"import {FILES / 'encounter.toml'}")
    assert (
        "the hero Beli" in said and "the retinue Eels" in said and "horn" not in said + session.path.read_text("utf-8")
    )
    assert figures(session, "heroes", "endurance.Beli", "load.Beli") == (["Beli", "Ósk"], 28, 2 + 2 + 5 + 2)
    assert figures(session, "leader.Wardens", "minions.Wardens", "hate.Wardens", "minions.Eels") == (21, 28, 5, 15)
    assert session.state.retinue("Wardens").abilities[0].startswith("Undertow")
    session.do("undo")
    assert figures(session, "heroes", "retinues", "purpose.company") == ([], [], None)


def test_a_hero_who_is_in_the_game_is_left_as_they_are(session):
    session.do("hero beli endurance=3")
    assert "Skipped: beli: already in the game" in session.do(f"import {FILES / 'encounter.toml'}")
    assert session.table["endurance.beli"] == 3


def test_no_retinue_is_lost_to_a_conflict_that_is_over(session):
    session.do("end victory")
    with pytest.raises(Illegal, match="over"):
        session.do(f"import {FILES / 'encounter.toml'}")


def test_a_foundry_hero_with_its_traps(session):
    said = session.do(f"import {FILES / 'foundry-hero.json'}")
    assert "starts at full" in said and "listed for each grip" in said and "items of type skill" in said
    assert figures(session, "endurance.Nár", "hope.Nár", "load.Nár") == (29, 11, 17)
    hero = session.state.hero("Nár")
    assert (hero.shadow, hero.scars) == (1, 1)
    assert (hero.favoured, hero.virtues) == (("battle",), ("Stubborn: Never gives ground & says so.",))
    assert (hero.weapons[0].injury, hero.weapons[0].injury_two_handed) == (14, 16)
    rolls = []
    for commands in (['retinue Orcs attacks="Claw 1 1/16"', "attack Nár"], ["cancel", "defend Nár"]):
        assert all(map(session.do, commands))
        rolls.append(figures(session, "roll.dice", "roll.target"))
    assert session.do("dice E:1") and session.do("knockback no")
    assert [*rolls, session.table["roll.dice"]] == [(2, 13), (1, 17), 5]


def test_a_foundry_hero_as_it_is_from_an_older_export_and_wounded(session, tmp_path):
    text = (FILES / "foundry-hero.json").read_text("utf-8").replace('"system"', '"data"')
    (tmp_path / "old.json").write_text(text.replace('"effects": []', '"effects": [{"statuses": ["wounded"]}]'), "utf-8")
    session.do(f"import {tmp_path / 'old.json'} as-is")
    assert figures(session, "endurance.Nár", "conditions.Nár") == (1, ["wounded", "weary", "miserable"])


def test_a_foundry_adversary(session):
    assert "special damage" in session.do(f"import {FILES / 'foundry-adversary.json'}")
    attacks = (replace(BOATHOOK, special=()),)
    assert session.state.adversaries == (Foe("Weir Warden", 5, 21, 2, 4, True, 2, 3, False, UNDERTOW, attacks),)


def test_roll20_with_a_dash_for_parry_and_three_attacks(session):
    said = session.do(f"import {FILES / 'roll20.json'}")
    assert "Trip" in said and "missiles" in said and "21" not in said
    attacks = (BOATHOOK, Strike("Horn bow", 2, 3, 14, ("pierce",), True), Strike("Kick", 1, 1, 0))
    warden = Foe("Weir Warden", 5, 21, 2, 4, True, 0, 3, False, UNDERTOW, attacks, features=("Patient", "Damp"))
    assert session.state.adversaries == (warden,)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_both_obsidian_blocks_with_one_attack_each(encoding, session, tmp_path):
    (tmp_path / "a note.md").write_text((FILES / "obsidian.md").read_text("utf-8"), encoding, newline="\r\n")
    session.do(f"import {tmp_path / 'a note.md'}")
    knife = (Strike("Knife", 2, 2, 12, ("pierce",)),)
    assert session.state.adversaries == (
        Foe("Mudlark", 2, 7, 1, 1, False, 0, 1, False, ("Slippery: Hard to hold.",), knife),
        Foe("Weir Warden", 5, 21, 2, 4, False, 3, 4, False, UNDERTOW, (BOATHOOK,)),
    )


def imported(session, path, text):
    path.write_text(text, "utf-8")
    return session.do(f"import {path}")


def test_an_obsidian_block_that_takes_its_figures_from_the_note_s_properties(session, tmp_path):
    note = """---
name: Mudlark
endurance: 7
might: 1
fell_abilities:
  - embed: "[[Abilities#Slippery]]"
  - "**Wet**: Hides in [[Places#^a1|the reeds]]."
---
```tor2e-adversary
data: frontmatter
might: 2
```
"""
    assert "in other notes" in imported(session, tmp_path / "x.md", note)
    abilities = ("Slippery", "Wet: Hides in the reeds.")
    assert session.state.adversaries == (Foe("Mudlark", endurance=7, might=2, abilities=abilities),)
    for old, new, why in (("frontmatter", '"[[Mudlark]]"', "another note"), ("---", "", "no properties")):
        with pytest.raises(Invalid, match=f"data: .*{why}"):
            imported(session, tmp_path / "x.md", note.replace(old, new))


def test_a_whole_bestiary_in_roll20_s_older_keys_is_reported_briefly(session, tmp_path):
    ability = {"abilityname": "Slippery.", "description": "Hard to hold."}
    foes = [{"name": f"FOE {n}", "endurance": "9", "hateresolve": "3", "fellAbilities": [ability]} for n in range(150)]
    said = imported(session, tmp_path / "x.json", json.dumps(foes))
    assert "150 adversaries" in said and len(said) < 2000
    assert session.state.adversaries[-1] == Foe("FOE 149", None, 9, hate=3, abilities=("Slippery: Hard to hold.",))


@pytest.mark.parametrize("grips", [("(one-handed)", "(Two Handed)"), ("1H", "2H"), ("- 1 hand", "- 2 hands")])
def test_a_foundry_weapon_weighs_once_however_its_grips_are_named(grips, session, tmp_path):
    text = (FILES / "foundry-hero.json").read_text("utf-8").replace("(1h)", grips[0]).replace("(2h)", grips[1])
    imported(session, tmp_path / "x.json", text.replace("gives ground", "<b>gives</b> @UUID[Item.a1]{ground}"))
    assert session.table["load.Nár"] == 17
    assert session.state.hero("Nár").virtues == ("Stubborn: Never gives ground & says so.",)


def test_other_natural_ways_to_write_a_file_by_hand(session, tmp_path):
    text = """retinues = ["Eels", "Rats"]
[heroes.Ann]
strength = 14
weapons = "sword, bow"
armor = "mail shirt"
[[adversary]]
name = "Ruffian"
resolve = 1
armour = "2d"
[[adversary.attacks]]
name = "Club"
rating = 2
damage = 3
injury = 12
"""
    assert "Strength 14 is the rating" in imported(session, tmp_path / "x.toml", text)
    assert figures(session, "retinues", "load.Ann") == (["Eels", "Rats"], 2 + 2 + 9)
    club = (Strike("Club", 2, 3, 12),)
    assert session.state.adversaries == (Foe("Ruffian", hate=1, resolve=True, armour=2, attacks=club),)


@pytest.mark.parametrize(
    ("name", "old", "new", "named"),
    [
        ("roll20.json", '"rating": "2"', '"rating": "two"', "weaponProficiencies[2].rating"),
        ("roll20.json", '"name": "Weir Warden",', "", "name: it is missing"),
        ("roll20.json", '"might": "2",', '"might": "2", "might": "3",', "might: it is given twice"),
        ("roll20.json", "]\n}", "", "not valid JSON"),
        ("foundry-hero.json", '"value": 7', '"value": 700', "system.attributes.strength.value"),
        ("foundry-hero.json", '"value": "head"', '"value": "hat"', "items[6].system.group"),
    ],
)
def test_a_bad_file_names_the_field_and_changes_nothing(name, old, new, named, session, tmp_path):
    before = session.path.read_bytes()
    with pytest.raises(Invalid, match=re.escape(named)):
        session.do(f"!import {changed(tmp_path, name, old, new)}")
    assert session.path.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "named", "lost"),
    [
        ("strength = 6", "strenght = 6", "Beli, line 4: hero[1].strenght: there is no such key. Did you", {"Beli"}),
        ("level = 5", 'level = "high"', "Weir Warden, line 19: adversary[1].level", {"Weir Warden", "Wardens"}),
        ('"bow"]', '"bwo"]', "hero[1].weapons[2]", {"Beli"}),
        ('minions = "Mudlark"', 'minions = "Lark"', "Wardens, line 37: retinue[1].minions", {"Wardens"}),
        ("Knife 2 2/12", "Knife", "adversary[2].attacks", {"Mudlark", "Wardens"}),
        ('name = "Ósk"', 'name = "Beli"', "hero[2].name", {"Ósk"}),
        ('name = "Ósk"', "name = Ósk", "Ósk, line 16: it is not valid TOML", {"Ósk"}),
        ("hate = 1", "hate = 1\nhate = 2", "(at line 34", {"Mudlark", "Wardens"}),
        ('"3x5"', '"3x5', "Eels, line 43: it is not valid TOML", {"Eels"}),
    ],
)
def test_a_mistake_in_toml_costs_only_its_own_table(old, new, named, lost, session, tmp_path):
    assert named in session.do(f"import {changed(tmp_path, 'encounter.toml', old, new)}")
    taken = {name for key in ("heroes", "adversaries", "retinues") for name in session.table[key]}
    assert taken == {"Beli", "Ósk", "Weir Warden", "Mudlark", "Wardens", "Eels"} - lost


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b"[1]", b"\xff\x00\x01", b"[" * 5000 + b"{", b'{"name": "x"}'])
def test_files_with_nothing_in_them(content, session, tmp_path):
    for name in ("x.json", "x.md", "x.toml", "x.yaml"):
        (tmp_path / name).write_bytes(content)
        with pytest.raises(Invalid, match=name):
            session.do(f"import {tmp_path / name}")
    for missing in (tmp_path, tmp_path / "none", "~nobody-at-all/x"):
        with pytest.raises(Invalid):
            session.do(f"import {missing}")


def test_no_value_of_the_wrong_sort_crashes_an_import(session, tmp_path):
    from redbook.rules.core.play import Play
    from redbook.saves.tor.commands import import_

    def spoiled(data):
        for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
            kept = data[key]
            yield from spoiled(kept)
            for data[key] in (None, [[1]], {"a": True}, "\x1b"):
                yield
            data[key] = kept

    outcomes = set()
    for name in ("roll20.json", "foundry-adversary.json"):
        data = json.loads((FILES / name).read_text("utf-8"))
        for _ in spoiled(data):
            (tmp_path / name).write_text(json.dumps(data))
            try:
                import_(play := Play(session.state), str(tmp_path / name))
                outcomes.add("\x1b" in repr(play.events).encode().decode("unicode_escape"))
            except Invalid:
                outcomes.add("refused")
    assert outcomes == {False, "refused"}


def test_the_library_carries_heroes_and_adversaries_to_another_save(session, tmp_path):
    for command in (f"import {FILES / 'encounter.toml'}", "stance Beli forward", "keep Beli", "keep Mudlark"):
        session.do(command)
    with Session.create("tor", tmp_path / "other.toml") as other:
        for command in ("fetch bel", "fetch mud", "fetch quarry", "forget Beli"):
            other.do(command)
        assert figures(other, "endurance.Beli", "stance.Beli", "adversaries") == (28, None, ["Mudlark", "Quarry Troll"])
        with pytest.raises(Invalid, match="no library entry"):
            other.do("fetch Beli")


def test_a_damaged_library_is_named_and_never_written_over(session):
    memory.path_of("tor-library").parent.mkdir()
    memory.path_of("tor-library").write_text("heroes = 3")
    session.do("hero Ann")
    with pytest.raises(Invalid, match="heroes"):
        session.do("keep Ann")
    assert memory.path_of("tor-library").read_text("utf-8") == "heroes = 3"
