"""Making up retinues, of one kind of minion or several, and their losses."""

import pytest
from eriador import FAIL, PASS, PIERCES, SHEET, fight, pair, tor

from redbook.rules import Illegal, Invalid
from redbook.rules.tor.content.statistics import Foe, Strike

BLOCKS = (
    'adversary Chief level=5 endurance=20 hate=5 parry=3 armour=3 attacks="Axe 3 5/18"',
    'adversary Goblin level=2 endurance=8 hate=2 armour=1 attacks="Knife 2 3/14"',
    'adversary Soldier level=3 endurance=12 hate=3 parry=1 armour=2 attacks="Spear 3 4/14"',
)
HOST = "muster Host leader=Chief minions=Goblin count=2 others=Soldier more=2"
FIGURES = ("leader.Host", "minions.Host", "headcount.Host", "hate.Host")


def host(*commands):
    return tor(f"hero Ann {SHEET} weapon=sword skill=2", *BLOCKS, HOST, "stance Ann open", *commands)


def pools(table):
    return [troop.pool for troop in table.state.retinue("Host").troops.values()]


@pytest.mark.parametrize(
    ("given", "figures"),
    [
        ("", (None, None, None, None)),
        ("leader=20", (20, 0, 0, None)),
        ("minions=3", (None, None, 3, None)),
        ("minions=0", (None, 0, 0, None)),
        ('minions=" 3 × 12"', (0, 36, 3, None)),
        ("leader=0 hate=4", (0, None, None, 4)),
        ("leader=9 minions=2X7", (9, 14, 2, None)),
    ],
)
def test_the_short_form(given, figures):
    assert tor(f"retinue Host {given}")[FIGURES] == figures


def test_a_stat_block_is_kept_as_entered():
    given = (
        'level=7 might=2 parry=-1 armour=4 large resolve attacks="Club 3 6/- seize, break shield; Rock 2 5/12 ranged"'
    )
    strikes = (Strike("Club", 3, 6, 0, ("break-shield", "seize")), Strike("Rock", 2, 5, 12, ranged=True))
    table = tor(f"adversary Troll endurance=48 hate=6 {given}", f"retinue Host leader=48 {given}", "adversary Rat")
    assert table.state.adversaries == (Foe("Troll", 7, 48, 2, 6, True, -1, 4, True, (), strikes), Foe("Rat"))
    assert table.state.retinues[0].foe("leader") == Foe("", 7, 48, 2, None, True, -1, 4, True, (), strikes)
    assert tor("retinue Host").state.retinues[0].foe("leader") == Foe() and Foe().might == 1
    assert table.events[0].seat == "loremaster"
    assert table.after("ability Rat Small", "adversary RAT level=1").state.adversaries[1] == Foe(
        "RAT", 1, abilities=("Small",)
    )
    assert table.state.adversaries[0].abilities == () and table.after("dismiss Troll")["adversaries"] == ["RAT"]
    assert table.events[0].seat == "loremaster" and table.after("dismiss Host").events[0].seat == ""
    for nonsense in ("minions=x3", "minions=3x0", "leader=0 minions=0", 'attacks="Club 13 6/14"'):
        table.refuses(f"retinue Mob {nonsense}", Invalid)


@pytest.mark.parametrize(
    ("rule", "muster", "figures"),
    [
        ("no", HOST, (20, 40, 4, 10)),
        ("yes", HOST, (20, 40, 4, 15)),
        ("no", f"{HOST} hate=1", (20, 40, 4, 1)),
        ("no", "muster Host leader=Chief", (20, 0, 0, 5)),
        ("no", "muster Host minions=Goblin others=Goblin", (0, 16, 2, 2)),
        ("no", "muster Host minions=Rat", (0, None, 1, None)),
    ],
)
def test_36_mustering_and_the_pool_of_hate(rule, muster, figures):
    assert tor(*BLOCKS, "adversary Rat", f"set rule.hate-of-all {rule}", muster)[FIGURES] == figures


def test_reinforcements():
    table = host("reinforce Host 2", "reinforce Host 1 kind=Soldier")
    assert (pools(table), table["hate.Host"]) == ([20, 32, 36], 10)
    table.do(
        "adversary Rat hate=1", "reinforce Host 2 kind=Chief", "reinforce Host 1 kind=Rat", "reinforce Host 2 kind=Rat"
    )
    assert table["headcount.Host", "hate.Host"] == (12, 16)
    table.after("adversary Bat").refuses("reinforce Host 1 kind=Bat", Invalid, "4 kinds")
    assert tor("retinue Host leader=9 hate=1", "reinforce Host 2")[FIGURES] == (9, 18, 2, 1)
    assert tor("retinue Host", "reinforce Host 2")["headcount.Host"] is None
    assert tor("retinue Host hate=0").state.retinues[0].weary and not tor("retinue Host hate=1").state.retinues[0].weary


@pytest.mark.parametrize(
    ("blow", "left", "fallen"),
    [
        ("7", [20, 9, 24], ""),
        ("30", [20, 0, 10], ": 3 minions fall"),
        ("26 kind=Soldier", [20, 14, 0], ": 2 minions fall"),
        ("45", [15, 0, 0], ": 4 minions fall"),
        ("19 leader", [1, 16, 24], ""),
    ],
)
def test_31_a_surplus_spills_through_the_minions_to_the_leader(blow, left, fallen):
    table = host(f"damage Host {blow}")
    assert pools(table) == left and table.said.endswith(f"takes {blow.split()[0]}{fallen}.")


def test_33_each_kind_has_its_own_figures():
    table = host("attack Ann kind=Soldier")
    assert table["roll.target"] == 16 and table.said == "Ann attacks Host (Soldier)."
    assert table.after(PIERCES)["roll.dice"] == 2 and pools(table.after(FAIL)) == [20, 16, 12]
    assert table.after("defend Ann kind=Soldier")["roll.dice"] == 3
    assert host("defend Ann minion")["roll.dice"] == 2 and host("attack Ann called")["roll.target"] == 20
    host("damage Host 16").refuses("attack Ann kind=Goblin", Invalid)
    host().refuses("defend Ann leader weapon=Knife", Invalid, "no such attacker")
    host("slay Host").refuses("attack Ann called", Invalid, "no leader")


def test_a_wound_stays_with_the_minion_who_took_it():
    table = fight("o", "set minion-might.Orcs 2", "attack Ann", PIERCES, FAIL, "damage Orcs 7")
    assert table.state.retinues[0].troop("minion").wounds == 1
    assert table.after("damage Orcs 1").state.retinues[0].troop("minion").wounds == 0
    table = pair("retinue Mob minions=3 armour=1", "arm Ann sword skill=1", "attack Ann", PIERCES)
    assert table.question.name == "figure" and table.after("figure 9", FAIL)["minions.Mob"] == 18


def test_38_the_next_in_rank_seizes_command():
    table = host("damage Host 1 kind=Soldier")
    table.refuses("command Host", Invalid, "still stands")
    table.after("slay Host").refuses("slay Host", Invalid, "already")
    assert table.refuses("command Host", Illegal).first.command == "round"
    assert "they flee, unless" in table.after("round").said
    assert table.offers == ["y: command Host * @loremaster", "v: rout Host @loremaster"]
    assert table.refuses("objective Host +1", Illegal).first.command == "command Host"
    assert pools(table.after("command Host")) == [12, 16, 11] and table["hate.Host", "frozen"] == (9, [])
    assert table.state.retinues[0].foe("leader").name == "Soldier"
    assert host("slay Host", "round", "round")["retinues"] == []
    assert host("slay Host", "set hate.Host 0", "round").offers == ["v: rout Host * @loremaster"]
    assert host("set rule.command-thaws no", "slay Host", "round", "command Host")["frozen"] == ["Host"]
    assert pools(host("damage Host 20 kind=Soldier", "slay Host", "round", "command Host")) == [4, 16, 0]
    assert tor("retinue Mob minions=3", "slay Mob", "round", "command Mob")["headcount.Mob"] == 2


def test_51_a_path_is_cut_through_the_first_minions():
    table = host(f"hero Bo {SHEET}", "stance Ann forward", "stance Bo forward", "task Ann cut-a-path", PASS)
    table.refuses("defend Ann kind=Goblin", Illegal, "no attack")
    assert table.after("defend Ann minion").state.top.part == "minion2"


def test_losses_that_need_a_figure_and_those_that_may_be_a_misdeed():
    table = tor("hero Ann", "retinue Mob", "retinue Men leader=5 resolve", "retinue Orcs leader=5")
    table.refuses("damage Ann 1", Invalid, "not known")
    table.refuses("damage Mob 1", Invalid, "not known")
    assert "Misdeed" in table.after("damage Men 5").said and "Misdeed" not in table.after("damage Orcs 5").said
    assert table.after("hate Mob +2", "hate Mob")["hate.Mob"] is None


def test_hate_is_spent_in_secret_and_its_lack_is_told_once():
    table = fight("o", 'hate Orcs "a howl"')
    assert [(event.seat, event.overheard) for event in table.events] == [("loremaster", "Orcs: 1 Hate is spent.")]
    assert table.after("hate Orcs +12")["hate.Orcs"] == 16 and table.events[0].seat == "loremaster"
    assert "Weary" in table.after("set hate.Orcs 0", "round").said and "Weary" not in table.after("round").said
    assert table.after("!hate Orcs")["hate.Orcs"] == 0 and table.events[-1].seat == "loremaster"
