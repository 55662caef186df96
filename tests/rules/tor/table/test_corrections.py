"""Each key of `set` changes its own figure, and no other."""

import pytest
from eriador import ROLES, fight, pair, tor

CLAD = ("wear Ann helm", "wear Ann shield", "arm Ann axe")
MIXED = ("adversary Rat endurance=3", "adversary Bat endurance=4", "muster Mob minions=Rat others=Bat")


@pytest.mark.parametrize(
    ("correction", "changes"),
    [
        ("round 3", {"round": 3}),
        ("conflict 2", {"conflict": 2}),
        ("objective.company 2", {"company": 2}),
        ("verdict defeat", {"verdict": "defeat", "result": "defeat"}),
        ("day 9", {"campaign.day": 9}),
        ("campaign.phase yule", {"campaign.phase": "yule"}),
        ("target.Ann none", {"Ann.target": ""}),
        ("stance.Ann def", {"Ann.stance": "defensive"}),
        ("favoured.Ann awe,axes", {"Ann.favoured": ("axes", "awe")}),
        ('flaws.Ann "Idle, none, Cruel"', {"Ann.flaws": ("Idle", "Cruel")}),
        ("protection.Ann 4", {"Ann.armour.rating": 4}),
        ("helm.Ann 2", {"Ann.helm.rating": 2}),
        ("shield.Ann 3", {"Ann.shield.rating": 3}),
        ("armour-load.Ann 5", {"Ann.armour.load": 5}),
        ("helm-dropped.Ann yes", {"Ann.helm.dropped": True}),
        ("shield-broken.Ann yes", {"Ann.shield.broken": True}),
        ("weapon-pierce-2.Ann 8", {"Ann.Axe.pierce": 8}),
        ("weapon-damage-1.Ann 8", {"Ann.Sword.damage": 8}),
        ("objective.Orcs 1", {"Orcs.objective": 1}),
        ("leader.Orcs 7", {"Orcs.leader.pool": 7}),
        ("leader-parry.Orcs 4", {"Orcs.leader.foe.parry": 4}),
        ("leader-rating-2.Orcs 4", {"Orcs.leader.foe.Bow.rating": 4}),
        ("leader-favoured-1.Orcs yes", {"Orcs.leader.foe.Blade.favoured": True}),
    ],
)
def test_a_correction(correction, changes):
    assert fight("o", *CLAD).changes(f"set {correction}") == changes


def test_gear_and_ranks_can_be_unknown_again_and_a_known_weapon_is_kept():
    ann = fight(
        "o", *CLAD, "set weapon-damage-2.Ann 9", "set weapon.Ann axe", "set shield.Ann none", "set awe.Ann none"
    ).state.heroes[0]
    assert [(each.name, each.damage) for each in ann.weapons] == [("Axe", 9), ("Sword", 4)]
    assert ann.shield is None and "awe" not in ann.skills and ann.skills["song"] == 2
    assert tor("hero Ann", "set helm.Ann 1").state.heroes[0].helm.name == "Helm"
    assert pair().words("set calling.Ann")[0] == "Captain" and pair().limits("set awe.Ann ?") == (0, 12)


def test_each_kind_of_minion_has_its_keys():
    table = tor(*MIXED, "set headcount2.Mob 3", "set minions.Mob 5", "set minion2-level.Mob 6")
    figures = {each.key: each for each in table.game.figures(table.state)}
    assert [figures[f"{key}.Mob"].value for key in ("minions", "minions2", "headcount", "headcount2")] == [5, 12, 2, 3]
    assert [figures[f"{key}.Mob"].label for key in ("headcount2", "minion2-level")] == [
        "Number of minions (Bat)",
        "Bat's Attribute Level",
    ]
    assert [figures[key].seat for key in ("objective.Mob", "hate.Mob", "rule.one-advance", "rule.screened")] == [
        "",
        "loremaster",
    ] * 2
    figures = {each.key: each for each in fight("o").game.figures(fight("o").state)}
    shown = [
        figures[key]
        for key in ("headcount.Orcs", "minion-might.Orcs", "weapon.Ann", "target.Ann", "protection.Ann", "awe.Ann")
    ]
    assert [each.value for each in shown] == [3, 1, "Sword", "Orcs", 2, 2]
    assert [each.label for each in shown[:2]] == ["Number of minions", "Minion's Might"]


def test_a_venture_and_a_journey_are_corrected_while_they_last():
    table = pair("endeavour 6", "set endeavour.score 2", "set endeavour.left 1")
    assert table["endeavour.score", "endeavour.left"] == (2, 1)
    assert table.after("set endeavour.resistance 2")["endeavour.result"] == "success"
    assert pair(*ROLES, "journey 9", "set journey.left 4")["journey.left"] == 4
