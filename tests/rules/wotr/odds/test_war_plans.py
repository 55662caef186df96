"""The cheapest ways to a conquest, against the rules: played out die by die, and searched by brute force."""

import random

import pytest
from msgspec.structs import replace

from redbook.rules import Refusal
from redbook.rules.wotr.content.nations import NATIONS, enemy_of, side_of
from redbook.rules.wotr.content.regions import MAP, distances
from redbook.rules.wotr.odds.battle_advice import taken_within
from redbook.rules.wotr.odds.battle_odds import Forecast
from redbook.rules.wotr.odds.war_plans import War
from redbook.rules.wotr.state.action_dice import ActionDice
from redbook.rules.wotr.state.board import Board
from redbook.rules.wotr.state.hosts import Host, Troops
from redbook.rules.wotr.turn.endings import has_conquered
from support import Table

AT_WAR = [f"set steps.{nation} 0" for nation in NATIONS]
MIDGAME = [
    "board on",
    *AT_WAR[1:3],
    *AT_WAR[4:],
    "enter saruman",
    *(f"place {region} sauron:0/0/0" for region in ("morannon", "gorgoroth", "barad-dur", "dol-guldur")),
    *(f"place {region} southrons:0/0/0" for region in ("far-harad", "near-harad", "south-rhun")),
    "place north-ithilien sauron:8/2/4",
    "place dimrill-dale sauron:8/2/3",
    "place orthanc isengard:6/3/0",
    "place west-harondor southrons:8/2/0",
    "place north-rhun southrons:5/2/0",
]


def at(state):
    table = Table("wotr")
    table.state = state
    return table


def win(table):
    """The attacker loses nobody. A defender goes inside if it can."""
    battle = table.state.battle
    if battle.kind == "stronghold":
        table.do("inside")
    else:
        table.do(f"finish {table.state.engaged.now.attacker} 0/0/0")
    while table.state.stack:
        table.do(next(answer.intent for answer in table.game.question(table.state).answers if answer.default))


def orders(campaign):
    """Each as the command, and the leg if it has odds."""
    here, host = campaign.column.origin, campaign.column.host
    for leg in campaign.legs:
        for n, there in enumerate(leg.road):
            if n < leg.moves:
                yield f"march {here} {there} {(host := host - Host({}, ('saruman',)))}", None
            else:
                yield f"attack {here} {there} {host}", leg if leg.wins else None
            here, host = there, host - Host({}, ("saruman",))
        if not leg.road:
            yield f"{leg.deed} {here} army={host}", leg


def play_out(state, side, plan):
    """Spends a real die on each action, and checks each battle's odds as it begins. Returns the dice spent."""
    table, spent = at(state), 0

    def pay(*commands):
        nonlocal spent
        spent += 1
        table.state = replace(table.state, action_dice=ActionDice(**{side: ("army-muster",)}, acting=side))
        for command, by in zip(commands, ("army-muster", "same"), strict=False):
            table.do(f"{command} by={by}")
        assert not table.state.action_dice.unused(side)

    for nation in plan.joining:
        while not table.state.at_war(nation):
            pay(f"advance {nation}")
    queues = [[*orders(campaign)] for campaign in plan.campaigns]
    while queues := [queue for queue in queues if queue]:
        if not (fighting := next((queue for queue in queues if not queue[0][0].startswith("march")), None)):
            queues.sort(key=lambda queue: -sum(command.startswith("march") for command, _ in queue))
            pay(*(queue.pop(0)[0] for queue in queues[:2]))
            continue
        command, leg = fighting.pop(0)
        pay(command)
        if leg:
            battle = table.state.battle
            shown = taken_within(battle)[leg.attacks - 1] if battle.kind == "siege" else Forecast(battle).result.won
            assert shown == pytest.approx(leg.chance), command
            for _ in range(leg.attacks - 1):
                table.do("cancel")
                pay(command)
        win(table)
    assert has_conquered(table.state, side)
    return spent


@pytest.mark.parametrize(
    ("commands", "side"), [(["board on"], "shadow"), (["board on"], "free"), (MIDGAME, "shadow"), (MIDGAME, "free")]
)
def test_every_way_wins_in_its_number_of_dice(commands, side):
    state = Table("wotr", *commands).state
    ways = War(state, side).ways()
    assert len(ways) >= 3 and [way.actions for way in ways] == [play_out(state, side, way) for way in ways]


def position(armies, captured, *commands):
    """With only those armies on the map, and every nation At War."""
    table = Table("wotr", "board on", *AT_WAR)
    figures = {}
    for region, nation, *counts in armies:
        figures.setdefault(region, {})[nation] = Troops(*counts)
    table.state = replace(table.state, board=Board(True, figures), captured=tuple(captured))
    table.do(*commands)
    return table.state


def brute_force(state, side, most, apart=True):
    """The fewest actions, trying every action that the rules accept for each whole army.

    Each army is one nation's. `apart`: no two enter the same region that has an enemy army or points to win.
    """
    board = state.board
    contested = {
        r for r, place in MAP.items() if board.units(r, enemy_of(side)) or (place.points and place.owner != side)
    }
    contested -= {r for r in state.captured if not board.units(r, enemy_of(side))}
    hosts = [Host(board.host(region, side).troops) for region in board.armies(side)]

    def act(node, army, there):
        """None if it is refused."""
        now, places, claims = node
        here, table = places[army], at(now)
        mine = {(region, army) for region in {here, there} & contested} if apart else set()
        if any(region == claimed and other != army for region, _ in mine for claimed, other in claims):
            return None
        verbs = [f"march {here} {there}", f"attack {here} {there}"] if there != here else []
        within = "sortie" if now.holder(here) == side else "assault"
        for command in [f"{verb} {hosts[army]}" for verb in verbs] or [f"{within} {here} army={hosts[army]}"]:
            try:
                table.do(command)
            except Refusal:
                continue
            if table.state.stack:
                win(table)
            moved = (*places[:army], there, *places[army + 1 :])
            return (table.state, moved, claims | mine), command.startswith("march")
        return None

    def actions(node):
        for nation in (nation for nation in NATIONS if side_of(nation) == side and node[0].steps[nation]):
            table = at(node[0])
            table.do(f"advance {nation}")
            yield table.state, *node[1:]
        for army, here in enumerate(node[1]):
            for after, marched in filter(None, (act(node, army, there) for there in (here, *MAP[here].borders))):
                yield after
                for other in range(len(hosts)) if marched else ():
                    seconds = (act(after, other, there) for there in MAP[node[1][other]].borders if other != army)
                    yield from (second for second, marched in filter(None, seconds) if marched)

    def hopeful(node, left):
        """Someone is near enough to some target: no more than the rule that an army moves a region an action."""
        targets = [r for r, place in MAP.items() if place.points and place.owner != side and r not in node[0].captured]
        near = [r for r in targets if min(distances(here)[r] for here in node[1]) <= left]
        return has_conquered(replace(node[0], captured=(*node[0].captured, *near)), side)

    frontier, seen = [(state, tuple(board.armies(side)), frozenset())], set()
    for spent in range(1, most + 1):
        later = []
        for node in (after for each in frontier for after in actions(each)):
            now, places, claims = node
            if has_conquered(now, side):
                return spent
            key = places, claims, now.captured, str(now.steps), tuple(now.board.armies(enemy_of(side)))
            if key not in seen and hopeful(node, most - spent):
                seen.add(key)
                later.append(node)
        frontier = later
    return None


NORTH = ["grey-havens", "rivendell", "woodland-realm", "erebor"]
SOUTH = [region for region, far in distances("minas-tirith").items() if far <= 2]


def small_case(seed):
    """One or two Shadow armies near Gondor, two or three points short, with defenders strewn about."""
    rng = random.Random(seed)
    ours = [
        *zip(
            rng.sample([r for r in SOUTH if MAP[r].points != 1], rng.choice([1, 2, 2])),
            ("sauron", "southrons"),
            strict=False,
        )
    ]
    free = [r for r in SOUTH if r not in dict(ours) and MAP[r].owner != "shadow"]
    theirs = {*rng.sample(free, 4), *rng.sample(["minas-tirith", "dol-amroth", "pelargir"], 2)}
    theirs |= {"minas-tirith"} & dict(ours).keys()
    armies = [(region, nation, 3, 1, 0) for region, nation in ours] + [(r, "gondor", 1, 0, 0) for r in sorted(theirs)]
    captured = rng.choice([NORTH, [*NORTH[:3], "dale"]])
    return position(armies, captured, f"set steps.southrons {rng.choice([0, 0, 1])}")


@pytest.mark.parametrize("seed", range(6))
def test_no_play_by_the_rules_takes_fewer_actions(seed):
    state = small_case(seed)
    plan, *_ = War(state, "shadow").cheapest()
    assert brute_force(state, "shadow", plan.actions) == plan.actions == play_out(state, "shadow", plan)


def cheapest(state, side="shadow", **options):
    plan, *_ = War(state, side).cheapest(**options)
    assert play_out(state, side, plan) == plan.actions
    return plan.actions, sorted(site.region for site in plan.targets)


def test_an_army_die_moves_two_armies_but_not_one_twice():
    one, other = ("westemnet", "isengard", 1, 0, 0), ("lossarnach", "sauron", 1, 0, 0)
    keeps = [(region, "gondor", 1, 0, 0) for region in ("minas-tirith", "helms-deep", "dol-amroth")]
    assert cheapest(position([one, other, *keeps], NORTH)) == (1, ["edoras", "pelargir"])
    assert cheapest(position([("fords-of-isen", *one[1:])], [*NORTH[1:], "dale"])) == (3, ["edoras", "helms-deep"])


def test_a_siege_that_is_laid_needs_only_its_assault_and_a_garrison_must_first_sortie():
    garrison = ("minas-tirith", "gondor", 2, 0, 0)
    assert cheapest(position([garrison, ("minas-tirith", "sauron", 5, 1, 0)], NORTH)) == (1, ["minas-tirith"])
    assert cheapest(position([garrison, ("osgiliath", "sauron", 5, 1, 0)], NORTH)) == (2, ["minas-tirith"])
    # The sortie; then Osgiliath, Ithilien and Minas Morgul.
    shut_in = position([garrison, ("minas-tirith", "sauron", 1, 0, 0)], ["moria"])
    assert cheapest(shut_in, "free") == (4, ["minas-morgul"])


def test_a_safer_way_counts_more_assaults_or_a_stronger_army():
    armies = [
        ("minas-tirith", "gondor", 1, 0, 0),
        ("minas-tirith", "sauron", 2, 0, 0),
        ("dol-amroth", "gondor", 5, 0, 0),
    ]
    state = position([*armies, ("pelargir", "gondor", 5, 0, 0), ("edoras", "rohan", 5, 0, 0)], NORTH)
    # Two dice on 6 slay him 11 times in 36, and he can't slay both.
    assert War(state, "shadow").cheapest()[0].worst == pytest.approx(11 / 36)
    plan = War(state, "shadow").cheapest(least=0.4)[0]
    again = 25 / 36 * (2 / 3 * 11 / 36 + 1 / 3 * 1 / 6 * 2 / 3)
    assert (plan.actions, plan.worst) == (2, pytest.approx(11 / 36 + again)) and play_out(state, "shadow", plan) == 2


def test_politics_are_paid_for_and_a_passive_nation_stays_out():
    state = position([("dimrill-dale", "dwarves", 1, 0, 0)], ["orthanc"], "set steps.dwarves 2")
    assert cheapest(state, "free") == (3, ["moria"])
    assert War(replace(state, active=("elves",)), "free").ways() == []


def test_an_army_goes_round_a_region_that_it_would_overfill():
    def actions(bystanders):
        armies = [("gorgoroth", "sauron", 5, 0, 0), ("minas-morgul", "southrons", bystanders, 0, 0)]
        return cheapest(position(armies, NORTH, "set steps.southrons 3", "set steps.sauron 0"))[0]

    # By Minas Morgul it is four regions to Minas Tirith, and by Morannon and Dagorlad five.
    assert (actions(5), actions(6)) == (4, 5)


def test_a_card_on_the_table_closes_its_regions():
    state = position([("dimrill-dale", "sauron", 5, 0, 0)], [*NORTH[2:], "helms-deep", "minas-tirith"])
    assert cheapest(state) == (1, ["lorien"])
    assert "lorien" not in cheapest(replace(state, cards=("a-power-too-great",)))[1]


def test_the_search_can_be_cancelled():
    calls = iter(range(50))

    def pause():
        if next(calls, None) is None:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        War(Table("wotr", "board on").state, "shadow", pause).ways()
